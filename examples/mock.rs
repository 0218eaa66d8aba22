//! Tests a wrapper on mocks and on a real driver, in ordinary tests that share one process.
//!
//! ```sh
//! cargo test --features dynamic --example mock
//! ```

#![cfg(test)]
#![allow(clippy::missing_transmute_annotations)]

use rawcl_sys::*;
use std::ffi::{CStr, CString};
use std::ptr::{null, null_mut};
use std::sync::{LazyLock, Once};
use std::{cell::Cell, mem::transmute};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The wrapper under test: opens and closes a context on the first device that there is.
fn open_and_close() -> Result<()> {
    for platform in info::platforms()? {
        // SAFETY: the handles come from OpenCL.
        unsafe {
            if let [device, ..] = info::devices(platform, CL_DEVICE_TYPE_ALL)?[..] {
                let create = |code| clCreateContext(null(), 1, &device, None, null_mut(), code);
                return Ok(Error::check(clReleaseContext(Error::capture(create)?))?);
            }
        }
    }
    Err("no device".into())
}

static REAL: LazyLock<dynamic::Library> = LazyLock::new(|| dynamic::Library::find().unwrap());
thread_local!(static MOCKS: Cell<cl_icd_dispatch> = Cell::default());

macro_rules! switches {
    ($($(#[$doc:meta])* fn $name:ident($($arg:ident: $type:ty),* $(,)?) $(-> $result:ty)?;)*) => {
        /// For each name, a function that calls this thread's mock of it, or else the real one.
        fn switch(name: &CStr) -> *mut c_void {
            $(if name.to_str() == Ok(stringify!($name)) {
                /// # Safety
                ///
                /// As for the function that it stands for.
                unsafe extern "system" fn call($($arg: $type),*) $(-> $result)? {
                    let real = || REAL.address(&CString::new(stringify!($name)).unwrap());
                    // SAFETY: the address is null or this function's, and the arguments are passed on.
                    unsafe { MOCKS.get().$name.or_else(|| transmute(real())).unwrap()($($arg),*) }
                }
                return call as *mut c_void;
            })*
            null_mut()
        }
    };
}
for_each_function!(switches);

/// Gives this thread these mocks. Every test calls it first, even one that has none.
fn use_mocks(mocks: cl_icd_dispatch) {
    static INSTALL: Once = Once::new();
    // SAFETY: each switch has the signature of its name, and the compiler checks those of the mocks.
    INSTALL.call_once(|| _ = unsafe { dynamic::load_with(switch) }.unwrap());
    MOCKS.set(mocks);
}

#[test]
fn with_no_driver() {
    extern "system" fn none(_: cl_uint, _: *mut cl_platform_id, _: *mut cl_uint) -> cl_int {
        CL_PLATFORM_NOT_FOUND_KHR
    }
    use_mocks(cl_icd_dispatch { clGetPlatformIDs: Some(none), ..Default::default() });
    assert_eq!(open_and_close().unwrap_err().to_string(), "no device");
}

#[test]
fn with_one_failure_on_a_real_driver() {
    extern "system" fn fail(_: cl_context) -> cl_int {
        CL_OUT_OF_RESOURCES
    }
    use_mocks(cl_icd_dispatch { clReleaseContext: Some(fail), ..Default::default() });
    assert_eq!(open_and_close().unwrap_err().to_string(), "CL_OUT_OF_RESOURCES");
}

#[test]
fn on_a_real_driver() {
    use_mocks(cl_icd_dispatch::default());
    open_and_close().unwrap();
}
