//! The inside of the `boneyard` binary.
//!
//! **This library is not an interface.** It exists for the binary, its tests and its benchmarks, and any
//! item may change in any release. The stable interfaces are the HTTP API and the command line.
//!
//! Imports point one way, from `server` through `api` to the rest, which knows nothing of HTTP or JSON.
//! `docs/architecture.md` is the map.

#[doc(hidden)]
pub mod api;
mod bits;
#[doc(hidden)]
pub mod bot;
#[doc(hidden)]
pub mod geometry;
#[doc(hidden)]
pub mod layout;
#[doc(hidden)]
pub mod matches;
#[doc(hidden)]
pub mod names;
#[cfg(feature = "server")]
#[doc(hidden)]
pub mod openapi;
#[doc(hidden)]
pub mod referee;
#[doc(hidden)]
pub mod render;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod screen;
#[cfg(feature = "server")]
#[doc(hidden)]
pub mod server;
#[doc(hidden)]
pub mod tile;
#[doc(hidden)]
pub mod train;
#[doc(hidden)]
pub mod work;
