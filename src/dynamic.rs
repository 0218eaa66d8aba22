//! Loads OpenCL at run time (feature `dynamic`).
//!
//! The first OpenCL call loads the library, which is never unloaded. With no library,
//! `clGetPlatformIDs` gives `CL_PLATFORM_NOT_FOUND_KHR` and a count of 0. Any other missing
//! function gives `CL_INVALID_OPERATION`, as its result or through `errcode_ret`, or else null.
//!
//! ```
//! match rawcl_sys::dynamic::load() {
//!     Ok(library) if library.has_function("clSVMAlloc") => println!("2.0 or later"),
//!     Ok(library) => println!("{} is old", library.name().display()),
//!     Err(error) => println!("{error}"), // each name tried, and why it failed
//! }
//! ```

use crate::{CL_INVALID_OPERATION, CL_PLATFORM_NOT_FOUND_KHR, c_void, cl_int, cl_uint};
use core::sync::atomic::{AtomicPtr, Ordering};
use core::{error::Error, ffi::CStr, fmt, ptr};
use std::path::{Path, PathBuf};
use std::string::{String, ToString};
use std::sync::OnceLock;
use std::vec::Vec;

/// The names to try, in order.
const NAMES: &[&str] = if cfg!(windows) {
    &["OpenCL.dll"]
} else if cfg!(target_vendor = "apple") {
    &["/System/Library/Frameworks/OpenCL.framework/OpenCL"]
} else if cfg!(all(target_os = "android", target_pointer_width = "64")) {
    &["libOpenCL.so", "/vendor/lib64/libOpenCL.so", "libGLES_mali.so", "libPVROCL.so"]
} else if cfg!(target_os = "android") {
    &["libOpenCL.so", "/vendor/lib/libOpenCL.so", "libGLES_mali.so", "libPVROCL.so"]
} else {
    &["libOpenCL.so.1", "libOpenCL.so"]
};

/// Loads the library, once for the process. Later calls give the first call's result.
///
/// If `OPENCL_DYLIB_PATH` is set, it names the only library tried.
pub fn load() -> Result<&'static Library, LoadError> {
    library().as_ref().map_err(LoadError::clone)
}

fn library() -> &'static Result<Library, LoadError> {
    static LIBRARY: OnceLock<Result<Library, LoadError>> = OnceLock::new();
    LIBRARY.get_or_init(|| {
        let names: Vec<PathBuf> = match std::env::var_os("OPENCL_DYLIB_PATH") {
            Some(name) if !name.is_empty() => Vec::from([name.into()]),
            _ => NAMES.iter().map(PathBuf::from).collect(),
        };
        let mut attempts: Vec<(PathBuf, String)> = Vec::new();
        for name in names {
            match Library::open(&name) {
                Ok(library) => return Ok(library),
                Err(error) => attempts.push((name, error.source().unwrap_or(&error).to_string())),
            }
        }
        Err(LoadError { attempts })
    })
}

/// The loaded OpenCL library.
#[derive(Debug)]
pub struct Library {
    name: PathBuf,
    handle: libloading::Library,
}

impl Library {
    fn open(name: &Path) -> Result<Self, libloading::Error> {
        #[cfg(not(windows))]
        // SAFETY: loading runs the library's initialisers, just as linking to it would.
        let handle = unsafe { libloading::Library::new(name) }?;
        #[cfg(windows)]
        let handle: libloading::Library = {
            use libloading::os::windows::*;
            // These search the program's folder and the system's, and not the working directory.
            let own_folder = if name.is_absolute() { LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR } else { 0 };
            // SAFETY: loading runs the library's initialisers, just as linking to it would.
            unsafe {
                Library::load_with_flags(name, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS | own_folder)
            }?
            .into()
        };
        let library = Self { name: name.into(), handle };
        library.address("clGetPlatformIDs")?; // or this is not OpenCL
        Ok(library)
    }

    fn address(
        &self,
        function: impl libloading::AsSymbolName,
    ) -> Result<*mut c_void, libloading::Error> {
        // SAFETY: the symbol is taken only as an address.
        unsafe { self.handle.get::<*mut c_void>(function) }.map(|symbol| *symbol)
    }

    /// The name or path that it was loaded by.
    pub fn name(&self) -> &Path {
        &self.name
    }

    /// Whether it exports a function. A driver behind it may still be too old for that function.
    pub fn has_function(&self, function: &str) -> bool {
        self.address(function).is_ok()
    }
}

/// No OpenCL library could be loaded.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LoadError {
    /// Each name tried, with the system's reason for refusing it.
    pub attempts: Vec<(PathBuf, String)>,
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("cannot load OpenCL; install a loader, or set OPENCL_DYLIB_PATH to one")?;
        let mut attempts = self.attempts.iter();
        attempts.try_for_each(|(name, reason)| write!(f, "\n  tried {}: {reason}", name.display()))
    }
}

impl Error for LoadError {}

/// The address of one function, resolved at its first call.
pub(crate) struct Symbol {
    name: &'static CStr,
    address: AtomicPtr<c_void>,
}

impl Symbol {
    const UNRESOLVED: *mut c_void = ptr::dangling_mut();

    pub(crate) const fn new(name: &'static CStr) -> Self {
        Self { name, address: AtomicPtr::new(Self::UNRESOLVED) }
    }

    /// Null if the function or the library is missing.
    #[inline]
    pub(crate) fn address(&self) -> *mut c_void {
        let address: *mut c_void = self.address.load(Ordering::Acquire);
        if address == Self::UNRESOLVED { self.resolve() } else { address }
    }

    #[cold]
    fn resolve(&self) -> *mut c_void {
        let found = library().as_ref().ok().and_then(|library| library.address(self.name).ok());
        let address: *mut c_void = found.unwrap_or(ptr::null_mut());
        self.address.store(address, Ordering::Release); // racing threads store the same value
        address
    }
}

/// Stands in for a missing `clGetPlatformIDs`.
///
/// # Safety
///
/// `count` must be null or writable.
pub(crate) unsafe fn no_platforms(count: *mut cl_uint) -> cl_int {
    if !count.is_null() {
        // SAFETY: it is not null, so it is writable.
        unsafe { count.write(0) };
    }
    CL_PLATFORM_NOT_FOUND_KHR
}

/// Stands in for a missing function that has an `errcode_ret`.
///
/// # Safety
///
/// `code` must be null or writable.
pub(crate) unsafe fn no_object<T>(code: *mut cl_int) -> *mut T {
    if !code.is_null() {
        // SAFETY: it is not null, so it is writable.
        unsafe { code.write(CL_INVALID_OPERATION) };
    }
    ptr::null_mut()
}
