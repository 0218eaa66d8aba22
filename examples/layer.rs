//! A layer for the ICD loader, which prints every call and passes it on.
//!
//! ```sh
//! cargo build --example layer
//! OPENCL_LAYERS=$PWD/target/debug/examples/liblayer.so cargo run --example job
//! ```

#![allow(non_snake_case)]

use rawcl_sys::*;
use std::io::{Write, stderr};
use std::{any::Any, fmt::Debug, ptr, sync::OnceLock};

const SLOTS: usize = size_of::<cl_icd_dispatch>() / size_of::<usize>();

/// The next layer's functions, or the loader's.
static NEXT: OnceLock<cl_icd_dispatch> = OnceLock::new();
static OURS: OnceLock<cl_icd_dispatch> = OnceLock::new();

macro_rules! trace {
    ($($(#[$doc:meta])* fn $name:ident($($arg:ident: $type:ty),* $(,)?) $(-> $result:ty)?;)*) => {
        /// A table with a function of ours for each one that the next table has.
        fn traced(next: cl_icd_dispatch) -> cl_icd_dispatch {
            cl_icd_dispatch { $($name: next.$name.and(Some($name)),)* }
        }

        $(
            /// # Safety
            ///
            /// As for the function of this name.
            unsafe extern "system" fn $name($($arg: $type),*) $(-> $result)? {
                let next = NEXT.get().and_then(|table| table.$name).expect("`traced` saw it");
                // SAFETY: the caller's arguments are passed on.
                let result = unsafe { next($($arg),*) };
                report(stringify!($name), &[$(format!("{}: {:?}", stringify!($arg), $arg)),*], &result);
                result
            }
        )*
    };
}
for_each_dispatched_function!(trace);

/// Prints one call. A result that is a code is shown by name.
fn report(name: &str, arguments: &[String], result: &(impl Any + Debug)) {
    let result: String = match (result as &dyn Any).downcast_ref::<cl_int>() {
        Some(&code) => Error::Code(code).to_string(),
        None => format!("{result:?}"),
    };
    _ = writeln!(stderr(), "{name}({}) = {result}", arguments.join(", "));
}

/// Tells the loader about this layer.
///
/// # Safety
///
/// `out` must be null or hold `size` writable bytes, and `size_ret` must be null or writable.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn clGetLayerInfo(
    name: cl_layer_info,
    size: size_t,
    out: *mut c_void,
    size_ret: *mut size_t,
) -> cl_int {
    let value: &[u8] = match name {
        CL_LAYER_API_VERSION => &CL_LAYER_API_VERSION_100.to_ne_bytes(),
        CL_LAYER_NAME => b"rawcl-sys trace\0",
        _ => return CL_INVALID_VALUE,
    };
    if !out.is_null() && size < value.len() {
        return CL_INVALID_VALUE;
    }
    // SAFETY: neither pointer is written if null, and the value fits.
    unsafe {
        if !out.is_null() {
            ptr::copy_nonoverlapping(value.as_ptr(), out.cast(), value.len());
        }
        if !size_ret.is_null() {
            size_ret.write(value.len());
        }
    }
    CL_SUCCESS
}

/// Takes the next table from the loader, and gives it ours.
///
/// # Safety
///
/// Each pointer must be null or valid: `next` for reading `count` slots, the others for writing.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn clInitLayer(
    count: cl_uint,
    next: *const cl_icd_dispatch,
    count_ret: *mut cl_uint,
    table_ret: *mut *const cl_icd_dispatch,
) -> cl_int {
    if next.is_null() || count_ret.is_null() || table_ret.is_null() {
        return CL_INVALID_VALUE;
    }
    // The loader's table may be shorter or longer than the headers'.
    let count: cl_uint = count.min(SLOTS as cl_uint);
    let mut table = cl_icd_dispatch::default();
    // SAFETY: both tables have at least `count` slots, and the other pointers are writable.
    unsafe {
        next.cast::<*const c_void>().copy_to((&raw mut table).cast(), count as usize);
        if NEXT.set(table).is_err() {
            return CL_INVALID_OPERATION; // listed twice, it would call itself for ever
        }
        count_ret.write(count);
        table_ret.write(OURS.get_or_init(|| traced(table)));
    }
    CL_SUCCESS
}

/// The same, for loaders from 2026 on, which ignore a layer that has only [`clInitLayer`].
///
/// # Safety
///
/// As for [`clInitLayer`], and `list` must be null or a property list.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn clInitLayerWithProperties(
    count: cl_uint,
    next: *const cl_icd_dispatch,
    count_ret: *mut cl_uint,
    table_ret: *mut *const cl_icd_dispatch,
    list: *const cl_layer_properties,
) -> cl_int {
    // SAFETY: a property list has one entry at least, and the contracts are otherwise the same.
    match unsafe { list.as_ref() } {
        None | Some(&CL_LAYER_PROPERTIES_LIST_END) => unsafe {
            clInitLayer(count, next, count_ret, table_ret)
        },
        Some(_) => CL_INVALID_PROPERTY,
    }
}
