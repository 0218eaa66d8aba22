//! Shared libraries on Unix.

use crate::c_void;
use core::{ffi::CStr, mem, ptr::null_mut};
use libloading::os::unix::{Library, RTLD_GLOBAL, RTLD_LAZY, RTLD_LOCAL};
use std::path::{Path, PathBuf};
use std::{env, ffi::OsStr, os::unix::ffi::OsStrExt};

/// The variable in which a user names the libraries to preload.
const PRELOAD: &str =
    if cfg!(target_vendor = "apple") { "DYLD_INSERT_LIBRARIES" } else { "LD_PRELOAD" };

/// Opens a library locally, so that it captures no other library's calls.
pub(super) fn open(name: &Path) -> Result<libloading::Library, libloading::Error> {
    // SAFETY: loading runs the library's initialisers, just as linking to it would.
    unsafe { Library::open(Some(name), RTLD_LAZY | RTLD_LOCAL) }.map(Into::into)
}

/// The function of a tool that the user preloads, or null. If there is one, the open library
/// `loader` becomes global, which is where the tool will look for it to pass the call on.
pub(super) fn preloaded(function: &CStr, loader: Option<&Path>) -> *mut c_void {
    // Inside such a tool, the first function of this name may be our own caller.
    let scope = if is_preloaded(open as _) { libc::RTLD_NEXT } else { libc::RTLD_DEFAULT };
    // SAFETY: the name is a C string.
    let address: *mut c_void = unsafe { libc::dlsym(scope, function.as_ptr()) };
    if !is_preloaded(address) {
        return null_mut();
    }
    if loader.is_some() {
        // SAFETY: it is loaded already, so none of its code runs.
        mem::forget(unsafe { Library::open(loader, RTLD_LAZY | RTLD_GLOBAL) });
    }
    address
}

/// Whether an address lies in a preloaded file. The variable need not give the file's folder.
fn is_preloaded(address: *mut c_void) -> bool {
    let Some(list) = env::var_os(PRELOAD) else { return false };
    let Some(file) = file_of(address) else { return false };
    let entries = list.as_bytes().split(|&byte| byte == b':' || byte == b' ');
    let mut names = entries.filter_map(|entry| Path::new(OsStr::from_bytes(entry)).file_name());
    names.any(|name| file.ends_with(name))
}

/// Whether an address lies in the same file as this code.
pub(super) fn is_ours(address: *mut c_void) -> bool {
    file_of(address).is_some_and(|file| Some(file) == file_of(open as _))
}

/// The loaded file in which an address lies.
fn file_of(address: *mut c_void) -> Option<PathBuf> {
    // SAFETY: zeros make a `Dl_info`. `dladdr` takes any address, and gives null or a C string.
    unsafe {
        let mut place: libc::Dl_info = mem::zeroed();
        let is_found: bool = libc::dladdr(address, &mut place) != 0 && !place.dli_fname.is_null();
        is_found.then(|| OsStr::from_bytes(CStr::from_ptr(place.dli_fname).to_bytes()).into())
    }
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
