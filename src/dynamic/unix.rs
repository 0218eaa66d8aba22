//! Shared libraries on Unix.

use crate::c_void;
use core::ffi::CStr;
use libloading::os::unix::{Library, RTLD_GLOBAL, RTLD_LAZY, RTLD_LOCAL};
use std::path::Path;

/// A global library is where a linked one would be, so a preloaded tool can pass calls on to it.
pub(super) fn open(name: &Path, is_global: bool) -> Result<libloading::Library, libloading::Error> {
    let scope = if is_global { RTLD_GLOBAL } else { RTLD_LOCAL };
    // SAFETY: loading runs the library's initialisers, just as linking to it would.
    unsafe { Library::open(Some(name), RTLD_LAZY | scope) }.map(Into::into)
}

/// The function that a linked call would reach, or null.
pub(super) fn preloaded(function: &CStr) -> *mut c_void {
    // SAFETY: the name is a C string.
    unsafe { libc::dlsym(libc::RTLD_DEFAULT, function.as_ptr()) }
}

/// Whether the process has rights that whoever set its environment lacks.
pub(super) fn is_privileged() -> bool {
    // SAFETY: these are their signatures, and they have no preconditions.
    unsafe extern "C" {
        #[cfg(any(target_os = "linux", target_os = "android"))]
        safe fn getauxval(entry: libc::c_ulong) -> libc::c_ulong;
        #[cfg(not(any(target_os = "linux", target_os = "android")))]
        safe fn issetugid() -> libc::c_int;
    }
    #[cfg(any(target_os = "linux", target_os = "android"))]
    return getauxval(23) != 0; // AT_SECURE
    #[cfg(not(any(target_os = "linux", target_os = "android")))]
    return issetugid() != 0;
}
