//! Shared libraries on Windows, which has neither preloading nor setuid programs.

use crate::c_void;
use core::ffi::CStr;
use libloading::os::windows::*;
use std::path::Path;

/// Searches the program's folder and the system's, and not the working directory.
pub(super) fn open(
    name: &Path,
    _is_global: bool,
) -> Result<libloading::Library, libloading::Error> {
    let own_folder: u32 = if name.is_absolute() { LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR } else { 0 };
    // SAFETY: loading runs the library's initialisers, just as linking to it would.
    unsafe { Library::load_with_flags(name, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS | own_folder) }
        .map(Into::into)
}

pub(super) fn preloaded(_function: &CStr) -> *mut c_void {
    core::ptr::null_mut()
}

pub(super) fn is_privileged() -> bool {
    false
}
