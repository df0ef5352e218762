//! The inside of the `boneyard` binary: HTTP and JSON over the crate `boneyard-engine`.
//!
//! **This library is not an interface.** It exists for the binary, the WebAssembly module and their tests, and any item
//! may change in any release. A Rust program uses `boneyard-engine`. `docs/internals/architecture.md` is the map.
#![forbid(unsafe_code)]

#[doc(hidden)]
pub mod api;
#[cfg(feature = "server")]
#[doc(hidden)]
pub mod openapi;
#[cfg(feature = "server")]
#[doc(hidden)]
pub mod server;
