//! The text in drivers' answers.

use super::protocol::{self, Call, Method};
use crate::{Error, c_void, cl_int, size_t};
use alloc::{string::String, vec::Vec};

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

pub(super) fn read(call: &mut dyn Call, method: Method) -> Result<String, Error> {
    let mut bytes: Vec<u8> = protocol::read(call, method)?;
    let length: usize = extract(&mut bytes, method);
    bytes.truncate(length);
    Ok(String::from_utf8(bytes).unwrap_or_else(|it| String::from_utf8_lossy(it.as_bytes()).into()))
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
