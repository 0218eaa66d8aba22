//! Loads OpenCL at run time (feature `dynamic`).
//!
//! The first OpenCL call loads the library, unless [`load_from`] or [`load_with`] has chosen one.
//! Nothing is ever unloaded. While there is no library, each call looks for one again, and
//! `clGetPlatformIDs` gives `CL_PLATFORM_NOT_FOUND_KHR` and a count of 0. Any other missing
//! function gives `CL_INVALID_OPERATION`, as its result or through `errcode_ret`, or else null.
//!
//! A loader has every function, whatever its drivers implement, and calling one that the driver
//! lacks crashes: see [`platform_version`](crate::info::platform_version).
//!
//! ```
//! if let Err(error) = rawcl_sys::dynamic::load() {
//!     println!("{error}"); // each name tried, and why it failed
//! }
//! ```

mod library;
pub(crate) mod loaded;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "unix.rs")]
mod system;

pub use library::Library;

use crate::c_void;
use core::{error::Error, ffi::CStr, fmt};
use std::path::{Path, PathBuf};
use std::{string::String, sync::OnceLock, vec::Vec};

/// The process's OpenCL.
static LIBRARY: OnceLock<Library> = OnceLock::new();

/// Gives the process's OpenCL. If there is none yet, it becomes what [`Library::find`] finds.
pub fn load() -> Result<&'static Library, LoadError> {
    match LIBRARY.get() {
        Some(library) => Ok(library),
        None => Library::find().map(|found| LIBRARY.get_or_init(|| found)),
    }
}

/// Makes the library at `path` the process's OpenCL. It is an error if there already is one.
///
/// # Safety
///
/// The library's initialisers run, and each OpenCL function that it has must behave as specified.
///
/// ```
/// // SAFETY: this is the system's loader.
/// let library = unsafe { rawcl_sys::dynamic::load_from("libOpenCL.so.1") }?;
/// # Ok::<(), rawcl_sys::dynamic::LoadError>(())
/// ```
pub unsafe fn load_from(path: impl AsRef<Path>) -> Result<&'static Library, LoadError> {
    choose(|| Library::named(path.as_ref()))
}

/// Makes `resolve` the process's OpenCL, for mocking or tracing. It is an error if there already
/// is one.
///
/// At a function's first call, `resolve` gets its name and gives its address, or null if it is
/// missing. To pass calls on, take their addresses from [`Library::find`]. `examples/mock.rs` gives
/// each test its own mocks in this way.
///
/// Neither `resolve` nor a function that it gives may call [`info::platforms`](crate::info::platforms)
/// or [`info::devices`](crate::info::devices). They may be running inside that call, which would
/// then wait for itself.
///
/// # Safety
///
/// Each address must be that of an `extern "system"` function with the signature of the one named,
/// which behaves as specified and stays valid for the rest of the process.
pub unsafe fn load_with(
    resolve: impl Fn(&CStr) -> *mut c_void + Send + Sync + 'static,
) -> Result<&'static Library, LoadError> {
    choose(|| Ok(Library::new(Path::new(""), resolve)))
}

fn choose(
    make: impl FnOnce() -> Result<Library, LoadError>,
) -> Result<&'static Library, LoadError> {
    if LIBRARY.get().is_none() && LIBRARY.set(make()?).is_ok() {
        return load();
    }
    Err(LoadError { attempts: Vec::new() })
}

/// No OpenCL library could be loaded, or the process already had one.
#[derive(Clone)]
#[non_exhaustive]
pub struct LoadError {
    /// Each name tried, with the reason for refusing it. Empty if the process already had OpenCL.
    pub attempts: Vec<(PathBuf, String)>,
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.attempts.is_empty() {
            return f.write_str("OpenCL is already loaded; choose it once, before the first call");
        }
        f.write_str("cannot load OpenCL; install a loader, or set OPENCL_DYLIB_PATH to one")?;
        let mut attempts = self.attempts.iter();
        attempts.try_for_each(|(name, reason)| write!(f, "\n  tried {}: {reason}", name.display()))
    }
}

// `unwrap` and `main` print with `Debug`.
impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Error for LoadError {}
