//! The text in drivers' answers.

use super::buffer;
use super::protocol::{self, Call, Start};
use crate::{Error, c_char, c_void, cl_int, size_t};
use alloc::{borrow::Cow, string::String, vec::Vec};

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
    call: impl FnMut(size_t, *mut c_void, *mut size_t) -> cl_int,
) -> Result<String, Error> {
    read(Start::Long, call, |bytes| length(bytes))
}

/// Reads a string. `extract` leaves the text at the front of the value, and gives its length.
#[inline(always)]
pub fn read(
    start: Start,
    call: impl Call,
    extract: impl FnOnce(&mut [u8]) -> usize,
) -> Result<String, Error> {
    let mut is_utf8: bool = false;
    let mut bytes: Vec<u8> = protocol::read(start, call, |bytes| {
        let length: usize = extract(bytes);
        is_utf8 = bytes[..length].is_ascii() || str::from_utf8(&bytes[..length]).is_ok();
        length
    })?;
    if !is_utf8 {
        bytes = buffer::in_registers(lossy(&bytes)?.into_bytes());
    }
    // SAFETY: the bytes kept were valid UTF-8, or have been replaced by a string's.
    Ok(unsafe { String::from_utf8_unchecked(bytes) })
}

/// Whether a list of extensions holds `name` as a whole word.
///
/// ```
/// # use rawcl_sys::*;
/// let list = "cl_khr_fp64 cl_khr_command_buffer_multi_device";
/// assert!(info::has_extension(list, CL_KHR_FP64_EXTENSION_NAME));
/// assert!(!info::has_extension(list, "cl_khr_command_buffer"));
/// ```
pub fn has_extension(list: impl AsRef<[u8]>, name: &str) -> bool {
    let mut words = list.as_ref().split(|&byte| byte == 0 || byte.is_ascii_whitespace());
    !name.is_empty() && words.any(|word| word == name.as_bytes())
}

/// The count of bytes before the first NUL.
#[inline]
pub fn length(bytes: &[u8]) -> usize {
    if bytes.is_empty() {
        return 0; // C wants a valid pointer even for no bytes
    }
    // SAFETY: `strnlen` reads no more than the slice.
    unsafe { libc::strnlen(bytes.as_ptr().cast(), bytes.len()) }
}

/// Moves every byte that is not NUL to the front, and counts them. A log may go on after a NUL.
pub fn drop_nuls(bytes: &mut [u8]) -> usize {
    let first_nul: usize = length(bytes);
    let mut kept: usize = first_nul;
    for index in first_nul..bytes.len() {
        bytes[kept] = bytes[index];
        kept += usize::from(bytes[index] != 0);
    }
    kept
}

/// `String::from_utf8_lossy`, which would abort on a failed allocation and may take twice the room.
#[cold]
pub fn lossy(bytes: &[u8]) -> Result<String, Error> {
    let pieces = bytes.utf8_chunks().flat_map(|chunk| {
        [chunk.valid(), if chunk.invalid().is_empty() { "" } else { "\u{FFFD}" }]
    });
    let size: usize = pieces.clone().fold(0, |size, piece| size.saturating_add(piece.len()));
    let mut text = String::new();
    text.try_reserve_exact(size).map_err(|_| buffer::OUT_OF_MEMORY)?;
    text.extend(pieces);
    Ok(text)
}

/// The text in a struct's `char` array, which need not hold a NUL.
pub fn of_field(field: &[c_char]) -> Cow<'_, str> {
    // SAFETY: `c_char` is `u8` or `i8`, so the slice is as many bytes.
    let bytes: &[u8] = unsafe { core::slice::from_raw_parts(field.as_ptr().cast(), field.len()) };
    String::from_utf8_lossy(&bytes[..length(bytes)])
}
