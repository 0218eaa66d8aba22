//! A tool for `LD_PRELOAD`, which reports two functions and passes them on through this crate.

use rawcl_sys::{cl_command_queue, cl_int, cl_platform_id, cl_uint};

#[unsafe(no_mangle)]
unsafe extern "system" fn clGetPlatformIDs(
    room: cl_uint,
    out: *mut cl_platform_id,
    count: *mut cl_uint,
) -> cl_int {
    eprintln!("the tracer saw clGetPlatformIDs");
    unsafe { rawcl_sys::clGetPlatformIDs(room, out, count) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn clFinish(queue: cl_command_queue) -> cl_int {
    eprintln!("the tracer saw clFinish");
    unsafe { rawcl_sys::clFinish(queue) }
}
