//! A type for each query function. Its keys take the arguments listed, as a tuple if several.
//!
//! An extension function's keys take its pointer first, from [`ext::Functions`]. Given `None`,
//! they fail with `CL_INVALID_OPERATION`.
//!
//! ```
#![doc = include_str!("../../doctest_setup.rs.in")]
//! let functions = ext::Functions::load(platform);
//! let loader = info::CL_ICDL_NAME.get(functions.clGetICDLoaderInfoOCLICD);
//!
//! info::function::Device::read_all(device, |name, _, value| println!("{name} {value:?}"));
//! # }; Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![allow(unused_parens)] // for the generated types

use super::guards::{checked_count, checked_local_size, kernel_names};
use crate::info::bytes::protocol::Call;
use crate::*;

/// A `clGet*Info` function. It is sealed: the untyped helpers serve any other function.
#[allow(private_bounds)]
pub trait Function: Sealed {
    /// Its arguments, other than the parameter's name and the three that receive the value.
    type Args<'a>: Copy;

    /// Whether it is reached through a pointer. Some such functions overrun a short buffer.
    const IS_EXTENSION: bool;

    /// Calls it.
    ///
    /// # Safety
    ///
    /// As for the C function: `args` must be valid, `out` must be null or hold `size` writable
    /// bytes, and `size_ret` must be null or writable.
    unsafe fn call(
        args: Self::Args<'_>,
        name: cl_uint,
        size: size_t,
        out: *mut c_void,
        size_ret: *mut size_t,
    ) -> cl_int;
}

trait Sealed {}

/// The query `param` of `F`, as a closure.
///
/// # Safety
///
/// `args` must be valid for the C function. Only the size protocol, whose buffers are valid, may
/// call the closure.
#[inline(always)]
pub(super) unsafe fn bind<F: Function>(args: F::Args<'_>, param: cl_uint) -> impl Call {
    // SAFETY: the caller vouches for `args`, and the protocol for the rest.
    #[inline(always)]
    move |size, out, size_ret| unsafe { F::call(args, param, size, out, size_ret) }
}

// Each `call` passes its arguments on, so its contract is that of the C function.
include!(concat!(env!("OUT_DIR"), "/queries.rs"));
