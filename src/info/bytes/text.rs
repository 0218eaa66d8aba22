//! The text in drivers' answers.

use super::protocol::{self, Call, Guess, Method};
use super::{array, memory::Stack};
use crate::{Error, c_void, cl_int, size_t};
use alloc::{boxed::Box, string::FromUtf8Error, string::String, vec::Vec};
use core::{ffi::CStr, ptr::slice_from_raw_parts};

/// What a NUL in a text means.
#[derive(Clone, Copy)]
pub(crate) enum Nul {
    /// The text ends there.
    Ends,
    /// Nothing: a build log may go on after one.
    IsDropped,
}

/// Reads a string. It ends at the first NUL, is not trimmed, and has invalid UTF-8 replaced.
///
/// ```
#[doc = include_str!("../../doctest_setup.rs.in")]
/// let version = info::string(|size, out, ret| {
///     clGetPlatformInfo(platform, CL_PLATFORM_VERSION, size, out, ret)
/// })?;
/// assert!(version.starts_with("OpenCL "));
/// # }; Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn string(
    mut call: impl FnMut(size_t, *mut c_void, *mut size_t) -> cl_int,
) -> Result<String, Error> {
    read(&mut call, protocol::UNKNOWN, Nul::Ends)
}

#[inline(always)]
pub(crate) fn read(call: &mut dyn Call, method: Method, nul: Nul) -> Result<String, Error> {
    Ok(match shortcut(call, method) {
        Some(text) => text.into_string(),
        None => read_sized(call, nul)?,
    })
}

/// Tries to read the text in one call. The result is a box, which is small enough to be returned in
/// two registers. A `String` would be written to memory and read back, which is slow beside a query
/// of 10 ns.
#[inline(never)]
fn shortcut(call: &mut (impl Call + ?Sized), method: Method) -> Option<Box<str>> {
    let mut stack = Stack::uninit();
    let size: size_t = match method {
        // Most texts are short. In this arm the compiler knows the size of the buffer, and so
        // zeroes it without calling `memset`.
        Method::Guess(Guess::Short) => protocol::shortcut::<u8>(call, &mut stack, Guess::Short),
        Method::Guess(guess) => protocol::shortcut::<u8>(call, &mut stack, guess),
        _ => None,
    }?;
    // SAFETY: the stack holds `size` bytes, of which the last is a NUL.
    unsafe {
        let bytes: &[u8] = &*slice_from_raw_parts(stack.as_ptr().cast(), size - 1);
        // Nearly every text is valid and has no other NUL, so it needs only to be copied.
        if let Ok(text) = str::from_utf8(bytes) {
            // Copy first: `strlen` would wait for the bytes that the driver has only just written.
            let text: Box<str> = text.into();
            if libc::strlen(stack.as_ptr().cast()) == size - 1 {
                return Some(text);
            }
        }
        Some(CStr::from_ptr(stack.as_ptr().cast()).to_string_lossy().into())
    }
}

#[inline]
fn read_sized(call: &mut dyn Call, nul: Nul) -> Result<String, Error> {
    let mut bytes: Vec<u8> = array::read_sized(call)?;
    let length: usize = extract(&mut bytes, nul);
    bytes.truncate(length);
    Ok(String::from_utf8(bytes).unwrap_or_else(FromUtf8Error::into_utf8_lossy))
}

/// Leaves the text at the front of `bytes`, and gives its length.
#[inline]
pub(crate) fn extract(bytes: &mut [u8], nul: Nul) -> usize {
    if bytes.is_empty() {
        return 0; // C wants a valid pointer even for no bytes
    }
    // SAFETY: `strnlen` reads no more than the slice.
    let mut length: usize = unsafe { libc::strnlen(bytes.as_ptr().cast(), bytes.len()) };
    if let Nul::IsDropped = nul {
        for index in length + 1..bytes.len() {
            bytes[length] = bytes[index];
            length += usize::from(bytes[index] != 0);
        }
    }
    length
}
