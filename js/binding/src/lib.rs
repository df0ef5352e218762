//! The exports of the WebAssembly module. JavaScript writes a request into one buffer, and reads the response from it.
//!
//! There is no wasm-bindgen here, because wasm2js cannot translate the reference types that it uses.
#![expect(unsafe_code, reason = "an export needs `no_mangle`")]

mod exchange;

use std::cell::RefCell;

use boneyard::api::transport::MAX_BODY_BYTES;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// The longest body that is not refused. Memory never shrinks, so the caller copies in at most one byte more.
#[unsafe(no_mangle)]
pub extern "C" fn max_body_bytes() -> usize {
    MAX_BODY_BYTES
}

/// Makes room for a request of `length` bytes: its head, and then its body.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) {
    BUFFER.set(vec![0; length]);
}

/// Replaces the request with its response: a line with the status and the media type, and then the body.
#[unsafe(no_mangle)]
pub extern "C" fn respond(head_length: usize) {
    BUFFER.with_borrow_mut(|buffer| {
        let (head, body) = buffer.split_at(head_length.min(buffer.len()));
        *buffer = exchange::respond(head, body);
    });
}

/// Where the buffer begins in the module's memory.
#[unsafe(no_mangle)]
pub extern "C" fn buffer_start() -> *mut u8 {
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

/// How many bytes the buffer has.
#[unsafe(no_mangle)]
pub extern "C" fn buffer_length() -> usize {
    BUFFER.with_borrow(Vec::len)
}
