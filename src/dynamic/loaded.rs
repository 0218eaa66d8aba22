//! The OpenCL functions, each resolved at its first call.

#![allow(non_snake_case, clippy::too_many_arguments)]

use crate::{bindings::*, c_void};
use core::sync::atomic::{AtomicPtr, Ordering};
use core::{ffi::CStr, mem::transmute, ptr::null_mut};

macro_rules! loaded {
    ($($(#[$doc:meta])* fn $name:ident($($arg:ident: $type:ty),*) $(-> $result:ty)?;)*) => {$(
        $(#[$doc])*
        #[doc = include_str!("../safety.md")]
        #[inline]
        pub unsafe extern "system" fn $name($($arg: $type),*) $(-> $result)? {
            static ADDRESS: AtomicPtr<c_void> = AtomicPtr::new(null_mut());
            type Function = Option<unsafe extern "system" fn($($type),*) $(-> $result)?>;
            // SAFETY: an address is null or this function's, and the caller upholds its contract.
            unsafe {
                if let Some(function) = transmute::<*mut c_void, Function>(ADDRESS.load(Ordering::Acquire)) {
                    return function($($arg),*);
                }
                if let Some(function) = transmute::<*mut c_void, Function>(resolve(&ADDRESS, concat!(stringify!($name), "\0"))) {
                    return function($($arg),*);
                }
                $(report_missing!($arg $arg);)*
            }
            Missing::RESULT
        }
    )*};
}

/// Reports a missing function through an argument, if that is `errcode_ret`. The argument is given
/// twice: to be matched by name, and to be used.
macro_rules! report_missing {
    (errcode_ret $code:ident) => {
        if !$code.is_null() {
            $code.write(CL_INVALID_OPERATION);
        }
    };
    ($other:ident $unused:ident) => {};
}

for_each_function!(loaded);

/// Looks a function up, and keeps its address. Null if it or the library is missing, except that
/// no library means no platforms.
#[cold]
fn resolve(kept: &AtomicPtr<c_void>, name: &str) -> *mut c_void {
    let name: &CStr = CStr::from_bytes_until_nul(name.as_bytes()).unwrap_or_default();
    let address: *mut c_void = super::load().map_or(null_mut(), |library| library.address(name));
    if !address.is_null() {
        kept.store(address, Ordering::Release);
    } else if name == c"clGetPlatformIDs" {
        return no_platforms as *mut c_void;
    }
    address
}

/// `clGetPlatformIDs`, as a loader with no driver has it.
///
/// # Safety
///
/// `count` must be null or writable.
unsafe extern "system" fn no_platforms(
    _: cl_uint,
    _: *mut cl_platform_id,
    count: *mut cl_uint,
) -> cl_int {
    if !count.is_null() {
        // SAFETY: it is writable.
        unsafe { count.write(0) };
    }
    CL_PLATFORM_NOT_FOUND_KHR
}

/// What a missing function returns.
trait Missing {
    const RESULT: Self;
}

impl Missing for cl_int {
    const RESULT: Self = CL_INVALID_OPERATION;
}

impl<T> Missing for *mut T {
    const RESULT: Self = null_mut();
}

impl Missing for () {
    const RESULT: Self = ();
}
