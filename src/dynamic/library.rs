//! Finds and opens an OpenCL library.

use super::LoadError;
use super::system::{self, is_ours, is_privileged, preloaded};
use crate::{c_char, c_void};
use core::{error::Error, ffi::CStr, fmt, panic::AssertUnwindSafe, ptr::null_mut};
use std::path::{Path, PathBuf};
use std::string::{String, ToString};
use std::{boxed::Box, ffi::CString, vec::Vec};

/// The names to try, in order.
const NAMES: &[&str] = if cfg!(windows) {
    &["OpenCL.dll"]
} else if cfg!(target_os = "macos") {
    &["/System/Library/Frameworks/OpenCL.framework/OpenCL"]
} else if cfg!(target_os = "android") {
    const IS_64: bool = cfg!(target_pointer_width = "64");
    &[
        "libOpenCL.so",
        if IS_64 { "/vendor/lib64/libOpenCL.so" } else { "/vendor/lib/libOpenCL.so" },
        "libOpenCL-pixel.so",
        "libOpenCL-car.so",
        "libGLES_mali.so",
        if IS_64 { "/vendor/lib64/egl/libGLES_mali.so" } else { "/vendor/lib/egl/libGLES_mali.so" },
        "libPVROCL.so",
    ]
} else {
    &["libOpenCL.so.1", "libOpenCL.so"]
};

type Resolve = dyn Fn(&CStr) -> *mut c_void + Send + Sync;

/// A source of OpenCL functions. Dropping it unloads nothing, so its addresses stay valid.
pub struct Library {
    name: PathBuf,
    resolve: AssertUnwindSafe<Box<Resolve>>,
}

impl Library {
    /// Does the usual search, without making its result the process's OpenCL.
    ///
    /// If `OPENCL_DYLIB_PATH` is set, it names the only library tried; a setuid or setgid program
    /// ignores it. Otherwise the system's names are tried, and a function in a file that
    /// `LD_PRELOAD` (on macOS, `DYLD_INSERT_LIBRARIES`) names wins over the library's.
    pub fn find() -> Result<Self, LoadError> {
        let named = std::env::var_os("OPENCL_DYLIB_PATH");
        if let Some(name) = named.filter(|name| !name.is_empty() && !is_privileged()) {
            return Self::named(name.as_ref());
        }
        let mut attempts: Vec<(PathBuf, String)> = Vec::new();
        for name in NAMES.iter().map(Path::new) {
            match Self::open(name) {
                Ok(library) => return Ok(library.behind_tools(name)),
                Err(reason) => attempts.push((name.into(), reason)),
            }
        }
        let tools_alone = Self::new(Path::new(""), preloaded(None));
        tools_alone.checked().map_err(|_| LoadError { attempts })
    }

    fn behind_tools(self, name: &'static Path) -> Self {
        let in_tools = preloaded(Some(name));
        Self::new(name, move |function| match in_tools(function) {
            address if address.is_null() => self.address(function),
            address => address,
        })
    }

    pub(super) fn named(name: &Path) -> Result<Self, LoadError> {
        Self::open(name).map_err(|reason| LoadError { attempts: [(name.into(), reason)].into() })
    }

    pub(super) fn new(
        name: &Path,
        resolve: impl Fn(&CStr) -> *mut c_void + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), resolve: AssertUnwindSafe(Box::new(resolve)) }
    }

    fn open(name: &Path) -> Result<Self, String> {
        // musl could not open it, and under glibc the loader would crash.
        if cfg!(all(unix, target_feature = "crt-static")) {
            return Err("this program has a static C runtime; \
                        build it with RUSTFLAGS=\"-C target-feature=-crt-static\""
                .into());
        }
        let handle = system::open(name).map_err(|it| it.source().unwrap_or(&it).to_string())?;
        let handle = core::mem::ManuallyDrop::new(handle);
        // SAFETY: the first two have these signatures, and any other is taken only as an address.
        let library: Self = unsafe {
            let enable = handle.get::<unsafe extern "C" fn()>(c"enableOpenCL").map(|it| *it);
            let get = handle
                .get::<unsafe extern "C" fn(*const c_char) -> *mut c_void>(c"loadOpenCLPointer");
            match (enable, get.map(|it| *it)) {
                // The libraries of Pixel phones and Android Automotive export only these two.
                (Ok(enable), Ok(get)) => {
                    enable();
                    Self::new(name, move |function| get(function.as_ptr()))
                }
                _ => Self::new(name, move |function| {
                    handle.get(function).map_or(null_mut(), |it| *it)
                }),
            }
        };
        library.checked()
    }

    fn checked(self) -> Result<Self, String> {
        match self.address(c"clGetPlatformIDs") {
            address if address.is_null() => Err("it has no clGetPlatformIDs".into()),
            address if is_ours(address) => Err("it is the library that is calling".into()),
            _ => Ok(self),
        }
    }

    /// The name or path that it was loaded by. That of a resolver, or of preloaded functions with
    /// no library behind them, is empty.
    pub fn name(&self) -> &Path {
        &self.name
    }

    /// The address of a function, or null if it has none of that name.
    pub fn address(&self, function: &CStr) -> *mut c_void {
        (self.resolve.0)(function)
    }

    /// Whether it has a function. That does not make the function safe to call: see
    /// [`platform_version`](crate::info::platform_version).
    pub fn has_function(&self, function: &str) -> bool {
        CString::new(function).is_ok_and(|function| !self.address(&function).is_null())
    }
}

impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Library").field("name", &self.name).finish_non_exhaustive()
    }
}
