//! Shared libraries on Windows, which has neither preloading nor setuid programs.

use crate::c_void;
use core::ffi::CStr;
use libloading::os::windows::*;
use std::path::{self, Path};

/// Looks for a bare name in the program's folder and the system's, and not in the working directory.
pub(super) fn open(name: &Path) -> Result<libloading::Library, libloading::Error> {
    let is_bare: bool = name.file_name() == Some(name.as_os_str());
    let (name, own_folder) = match path::absolute(name) {
        // Windows would append a relative path to each of those folders.
        Ok(path) if !is_bare => (path, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR),
        _ => (name.into(), 0),
    };
    // SAFETY: loading runs the library's initialisers, just as linking to it would.
    unsafe { Library::load_with_flags(name, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS | own_folder) }
        .map(Into::into)
}

pub(super) fn preloaded(_loader: Option<&Path>) -> impl Fn(&CStr) -> *mut c_void + Send + Sync {
    |_| core::ptr::null_mut()
}

pub(super) fn is_ours(_address: *mut c_void) -> bool {
    false
}

pub(super) fn is_privileged() -> bool {
    false
}
