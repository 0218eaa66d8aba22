//! A layer for the ICD loader, which prints each info and build call and passes it on.
//!
//! ```sh
//! cargo build --example layer
//! OPENCL_LAYERS=$PWD/target/debug/examples/liblayer.so cargo run --example job
//! ```

#![allow(non_snake_case)]

use rawcl_sys::*;
use std::io::{Write, stderr};
use std::ptr;
use std::sync::OnceLock;

const SLOTS: usize = size_of::<cl_icd_dispatch>() / size_of::<usize>();

/// The next layer's functions, or the loader's.
static NEXT: OnceLock<cl_icd_dispatch> = OnceLock::new();
static OURS: OnceLock<cl_icd_dispatch> = OnceLock::new();

type Notify = Option<unsafe extern "system" fn(cl_program, *mut c_void)>;

/// Fills the slots named with functions that print the call and pass it on.
macro_rules! trace {
    ($table:ident: $($name:ident($($arg:ident: $type:ty),*) -> $result:ty;)*) => {$(
        /// # Safety
        ///
        /// As for the OpenCL function of this name.
        unsafe extern "system" fn $name($($arg: $type),*) -> $result {
            let next = NEXT.get().and_then(|table| table.$name).expect("it is installed only over a function");
            // SAFETY: the caller's arguments are passed on unchanged.
            let result: $result = unsafe { next($($arg),*) };
            let arguments: String = [$(format!("{:#x?}", $arg).replace(char::is_whitespace, "")),*].join(", ");
            _ = writeln!(stderr(), "{}({arguments}) = {result:?}", stringify!($name));
            result
        }
        $table.$name = $table.$name.and(Some($name));
    )*};
    ($table:ident, queries: $($name:ident($($arg:ident: $type:ty),*);)*) => {
        trace!($table: $($name($($arg: $type,)* size: size_t, out: *mut c_void, size_ret: *mut size_t) -> cl_int;)*);
    };
}

fn traced(mut table: cl_icd_dispatch) -> cl_icd_dispatch {
    trace! { table, queries:
        clGetPlatformInfo(platform: cl_platform_id, name: cl_uint);
        clGetDeviceInfo(device: cl_device_id, name: cl_uint);
        clGetContextInfo(context: cl_context, name: cl_uint);
        clGetCommandQueueInfo(queue: cl_command_queue, name: cl_uint);
        clGetMemObjectInfo(object: cl_mem, name: cl_uint);
        clGetImageInfo(image: cl_mem, name: cl_uint);
        clGetPipeInfo(pipe: cl_mem, name: cl_uint);
        clGetSamplerInfo(sampler: cl_sampler, name: cl_uint);
        clGetProgramInfo(program: cl_program, name: cl_uint);
        clGetProgramBuildInfo(program: cl_program, device: cl_device_id, name: cl_uint);
        clGetKernelInfo(kernel: cl_kernel, name: cl_uint);
        clGetKernelArgInfo(kernel: cl_kernel, index: cl_uint, name: cl_uint);
        clGetKernelWorkGroupInfo(kernel: cl_kernel, device: cl_device_id, name: cl_uint);
        clGetKernelSubGroupInfo(kernel: cl_kernel, device: cl_device_id, name: cl_uint, input_size: size_t, input: *const c_void);
        clGetKernelSubGroupInfoKHR(kernel: cl_kernel, device: cl_device_id, name: cl_uint, input_size: size_t, input: *const c_void);
        clGetEventInfo(event: cl_event, name: cl_uint);
        clGetEventProfilingInfo(event: cl_event, name: cl_uint);
        clGetGLTextureInfo(image: cl_mem, name: cl_uint);
        clGetGLContextInfoKHR(properties: *const cl_context_properties, name: cl_uint);
    }
    trace! { table:
        clGetGLObjectInfo(object: cl_mem, kind: *mut cl_gl_object_type, name: *mut cl_GLuint) -> cl_int;
        clBuildProgram(
            program: cl_program, count: cl_uint, devices: *const cl_device_id, options: *const c_char,
            notify: Notify, data: *mut c_void
        ) -> cl_int;
        clCompileProgram(
            program: cl_program, count: cl_uint, devices: *const cl_device_id, options: *const c_char,
            header_count: cl_uint, headers: *const cl_program, names: *mut *const c_char,
            notify: Notify, data: *mut c_void
        ) -> cl_int;
        clLinkProgram(
            context: cl_context, count: cl_uint, devices: *const cl_device_id, options: *const c_char,
            input_count: cl_uint, inputs: *const cl_program, notify: Notify, data: *mut c_void, code: *mut cl_int
        ) -> cl_program;
    }
    table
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
        ptr::copy_nonoverlapping(
            next.cast::<*const c_void>(),
            (&raw mut table).cast(),
            count as usize,
        );
        if NEXT.set(table).is_err() {
            return CL_INVALID_OPERATION; // listed twice, it would call itself for ever
        }
        count_ret.write(count);
        table_ret.write(OURS.get_or_init(|| traced(table)));
    }
    CL_SUCCESS
}
