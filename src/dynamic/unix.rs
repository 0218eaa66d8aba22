//! Shared libraries on Unix.

use crate::c_void;
use core::{ffi::CStr, mem, ptr::null_mut};
use libloading::os::unix::{Library, RTLD_GLOBAL, RTLD_LAZY, RTLD_LOCAL};
use std::{env, ffi::CString, os::unix::ffi::OsStrExt, path::Path, vec::Vec};

/// The variable in which a user names the libraries to preload.
const PRELOAD: &str =
    if cfg!(target_vendor = "apple") { "DYLD_INSERT_LIBRARIES" } else { "LD_PRELOAD" };

/// The bytes at which the system splits that variable.
const SEPARATORS: &[u8] = cfg_select! {
    target_vendor = "apple" => b":",
    target_os = "freebsd" => b": \t;",
    target_env = "musl" => b": \t\n\x0B\x0C\r",
    _ => b": ",
};

/// Opens a library locally, so that it captures no other library's calls.
pub(super) fn open(name: &Path) -> Result<libloading::Library, libloading::Error> {
    // SAFETY: loading runs the library's initialisers, just as linking to it would.
    unsafe { Library::open(Some(name), RTLD_LAZY | RTLD_LOCAL) }.map(Into::into)
}

/// Chooses the tools that the user preloads, and gives a closure that looks a function up in them.
///
/// When a tool has the function, the open library `loader` becomes global, because that is where
/// the tool will look for it to pass the call on. Otherwise the closure gives null.
pub(super) fn preloaded(loader: Option<&Path>) -> impl Fn(&CStr) -> *mut c_void + Send + Sync {
    let tools: Vec<Loaded> = tools();
    move |function| {
        let Some(address) = tools.iter().find_map(|tool| tool.own(function)) else {
            return null_mut();
        };
        // SAFETY: it is loaded already, so none of its code runs. `None` opens the program itself,
        // which changes nothing.
        mem::forget(unsafe { Library::open(loader, RTLD_LAZY | RTLD_GLOBAL) });
        address
    }
}

/// The preloaded files, in order. If this code lies in one of them, only the later ones count:
/// a call has passed through the earlier ones before it reaches us.
fn tools() -> Vec<Loaded> {
    let (list, mut tools) = (env::var_os(PRELOAD).unwrap_or_default(), Vec::new());
    let names = list.as_bytes().split(|it| SEPARATORS.contains(it)).filter(|it| !it.is_empty());
    for tool in names.filter_map(|name| Loaded::find(&CString::new(name).ok()?)) {
        if !tools.contains(&tool) {
            tools.push(tool); // the system too loads a file once, at its first mention
        }
    }
    let ours: Option<usize> = tools.iter().position(|tool| tool.holds(open as _));
    tools.split_off(ours.map_or(0, |at| at + 1))
}

/// The handle of a file that is loaded. A file has one handle, under whatever name it is found.
#[derive(PartialEq)]
struct Loaded(*mut c_void);

// SAFETY: any thread may use a handle from `dlopen`.
unsafe impl Send for Loaded {}
// SAFETY: as for `Send`.
unsafe impl Sync for Loaded {}

impl Loaded {
    fn find(name: &CStr) -> Option<Self> {
        let flags: libc::c_int = RTLD_LAZY | RTLD_LOCAL | libc::RTLD_NOLOAD;
        // SAFETY: the name is a C string, and with these flags nothing is loaded or run.
        let handle: *mut c_void = unsafe { libc::dlopen(name.as_ptr(), flags) };
        (!handle.is_null()).then(|| Self(handle))
    }

    /// A function of this very file. `dlsym` also searches the libraries that the file depends on.
    fn own(&self, function: &CStr) -> Option<*mut c_void> {
        // SAFETY: the handle is open, and the name is a C string.
        Some(unsafe { libc::dlsym(self.0, function.as_ptr()) }).filter(|&it| self.holds(it))
    }

    fn holds(&self, address: *mut c_void) -> bool {
        file_of(address).and_then(|name| Self::find(&name)).as_ref() == Some(self)
    }
}

impl Drop for Loaded {
    fn drop(&mut self) {
        // SAFETY: the handle is open. Whoever loaded the file still holds it.
        unsafe { libc::dlclose(self.0) };
    }
}

/// Whether an address lies in the same file as this code.
pub(super) fn is_ours(address: *mut c_void) -> bool {
    file_of(address).is_some_and(|file| Some(file) == file_of(open as _))
}

/// The name of the loaded file in which an address lies.
fn file_of(address: *mut c_void) -> Option<CString> {
    // SAFETY: zeros make a `Dl_info`. `dladdr` takes any address, and gives null or a C string.
    unsafe {
        let mut place: libc::Dl_info = mem::zeroed();
        let is_found: bool = libc::dladdr(address, &mut place) != 0 && !place.dli_fname.is_null();
        is_found.then(|| CStr::from_ptr(place.dli_fname).into())
    }
}

/// Whether the process has rights that whoever set its environment lacks.
pub(super) fn is_privileged() -> bool {
    cfg_select! {
        any(target_os = "linux", target_os = "android") => {
            // SAFETY: it has no preconditions.
            unsafe { libc::getauxval(libc::AT_SECURE) != 0 }
        }
        any(
            target_vendor = "apple", target_os = "freebsd", target_os = "openbsd",
            target_os = "netbsd", target_os = "dragonfly",
            target_os = "illumos", target_os = "solaris",
        ) => {
            // SAFETY: this is its signature, and it has no preconditions. The libc crate does not
            // declare it for illumos and Solaris.
            unsafe extern "C" {
                safe fn issetugid() -> libc::c_int;
            }
            issetugid() != 0
        }
        // Here we can only compare the real ids with the effective ones. A setuid program that has
        // called `setuid(0)` has equal ids, so we mistake it for an ordinary program.
        // SAFETY: these functions have no preconditions.
        _ => unsafe { (libc::getuid(), libc::getgid()) != (libc::geteuid(), libc::getegid()) },
    }
}
