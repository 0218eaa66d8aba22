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
    ($($(#[$doc:meta])* fn $name:ident($($arg:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        $($(#[$doc])* unsafe extern "system" fn $name($(mut $arg: $type),*) $(-> $result)? {
            let next = NEXT.get().and_then(|table| table.$name).expect("it replaces only a function");
            let arguments: &[String] = &[$(format!("{}: {:?}", stringify!($arg), $arg)),*];
            let _spare: *mut cl_int = &mut 0;
            let code = None$(.or(errcode_ret(stringify!($arg), &mut $arg, _spare)))*;
            // SAFETY: the caller's arguments are passed on, and `code` is the caller's or ours.
            let (result, code) = unsafe { (next($($arg),*), code.map(|it: *mut cl_int| *it)) };
            report(stringify!($name), arguments, &result, code);
            result
        })*

        fn traced(next: cl_icd_dispatch) -> cl_icd_dispatch {
            cl_icd_dispatch { $($name: next.$name.and(Some($name)),)* }
        }
    };
}
// The functions of `for_each_function!`, and the extension functions that pass through layers.
for_each_dispatched_function!(trace);

/// Where the call will put its code, if this argument is that place. Null becomes `spare`.
fn errcode_ret(name: &str, argument: &mut dyn Any, spare: *mut cl_int) -> Option<*mut cl_int> {
    let place: &mut *mut cl_int = argument.downcast_mut().filter(|_| name == "errcode_ret")?;
    *place = if place.is_null() { spare } else { *place };
    Some(*place)
}

fn report<T: Any + Debug>(name: &str, arguments: &[String], result: &T, code: Option<cl_int>) {
    let outcome: String = match ((result as &dyn Any).downcast_ref(), code) {
        (Some(&code), _) => Error::Code(code).to_string(),
        (_, Some(code)) => format!("{result:?}, {}", Error::Code(code)),
        _ => format!("{result:?}"),
    };
    _ = writeln!(stderr(), "{name}({}) = {outcome}", arguments.join(", "));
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
