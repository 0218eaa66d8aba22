//! The text in drivers' answers.

use super::buffer::Stack;
use super::protocol::{self, Call, Method, SHORT};
use crate::{Error, c_void, cl_int, size_t};
use alloc::{boxed::Box, string::String, vec::Vec};
use core::ptr::slice_from_raw_parts;

/// Reads a string. It ends at the first NUL, is not trimmed, and has invalid UTF-8 replaced.
///
/// ```
#[doc = include_str!("../doctest_setup.rs.in")]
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
    read(&mut call, protocol::UNKNOWN)
}

#[inline(always)]
pub(super) fn read(call: &mut dyn Call, method: Method) -> Result<String, Error> {
    Ok(match shortcut(call, method) {
        Some(text) => text.into_string(),
        None => read_sized(call, method)?,
    })
}

/// The shortcut. A box comes back in registers.
fn shortcut(call: &mut dyn Call, method: Method) -> Option<Box<str>> {
    let mut stack = Stack::uninit();
    let size: size_t = match method {
        Method::Guess(SHORT) => protocol::guess::<u8>(call, &mut stack, SHORT), // zeroed with no call
        Method::Guess(size) => protocol::guess::<u8>(call, &mut stack, size),
        _ => None,
    }?;
    // SAFETY: the stack holds `size` bytes, of which the last is a NUL.
    unsafe {
        let bytes: &[u8] = &*slice_from_raw_parts(stack.as_ptr().cast(), size - 1);
        if let Ok(text) = str::from_utf8(bytes) {
            // In this order, `strlen` does not stall on the driver's fresh stores.
            let text: Box<str> = text.into();
            if libc::strlen(stack.as_ptr().cast()) == size - 1 {
                return Some(text);
            }
        }
        Some(decode(bytes.into(), method).into())
    }
}

fn read_sized(call: &mut dyn Call, method: Method) -> Result<String, Error> {
    Ok(decode(protocol::read_sized(call)?, method))
}

fn decode(mut bytes: Vec<u8>, method: Method) -> String {
    let length: usize = extract(&mut bytes, method);
    bytes.truncate(length);
    String::from_utf8(bytes).unwrap_or_else(|it| String::from_utf8_lossy(it.as_bytes()).into())
}

/// Leaves the text at the front of `bytes`, and gives its length. Only a log goes on after a NUL.
#[inline]
pub(super) fn extract(bytes: &mut [u8], method: Method) -> usize {
    if bytes.is_empty() {
        return 0; // C wants a valid pointer even for no bytes
    }
    // SAFETY: `strnlen` reads no more than the slice.
    let mut length: usize = unsafe { libc::strnlen(bytes.as_ptr().cast(), bytes.len()) };
    if let Method::Log = method {
        for index in length + 1..bytes.len() {
            bytes[length] = bytes[index];
            length += usize::from(bytes[index] != 0);
        }
    }
    length
}
