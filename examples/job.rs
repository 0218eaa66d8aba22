//! Lists the devices, runs a kernel and checks its result, queries it, and reads a failed build's log.

use rawcl_sys::*;
use std::ptr::{null, null_mut};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const SOURCE: &str = "
    __attribute__((reqd_work_group_size(16, 1, 1)))
    kernel void square(global uint *out) { out[get_global_id(0)] = get_global_id(0) * get_global_id(0); }";

fn main() -> Result<()> {
    // SAFETY: every handle comes from OpenCL and is used before it is released.
    unsafe {
        let mut devices: Vec<cl_device_id> = vec![];
        for platform in info::platforms()? {
            println!("platform: {}", info::CL_PLATFORM_NAME.get(platform)?);
            for device in info::devices(platform, CL_DEVICE_TYPE_ALL)? {
                println!("  device: {}", info::CL_DEVICE_NAME.get(device)?);
                devices.push(device);
            }
        }
        let device = *devices.first().ok_or("no OpenCL device: install a driver such as PoCL")?;
        let context =
            Error::capture(|code| clCreateContext(null(), 1, &device, None, null_mut(), code))?;

        let program = program::from_source(context, SOURCE)?;
        program::build(program, &[device], c"-cl-std=CL1.2")?;
        let kernel = Error::capture(|code| clCreateKernel(program, c"square".as_ptr(), code))?;
        let squares: [cl_uint; 64] = run(context, device, kernel)?;
        assert!(squares.iter().zip(0..).all(|(&square, n)| square == n * n), "{squares:?}");
        println!("result: 64 correct squares");

        let show = |name: &str, _, value: std::result::Result<&dyn std::fmt::Debug, Error>| {
            if let Ok(value) = value {
                println!("  {name} {value:?}");
            }
        };
        println!("kernel:");
        info::function::Kernel::read_all(kernel, show);
        println!("work-group:");
        info::function::WorkGroup::read_all((kernel, device), show);
        println!("sampler:");
        let sampler = Error::capture(|code| {
            clCreateSampler(context, CL_TRUE, CL_ADDRESS_REPEAT, CL_FILTER_LINEAR, code)
        })?;
        info::function::Sampler::read_all(sampler, show);

        let broken = program::from_source(context, "kernel void broken() { undeclared = 1; }")?;
        let error = program::build(broken, &[], c"").err().ok_or("a broken program built")?;
        println!("a build that should fail: {error}");

        Error::check(clReleaseSampler(sampler))?;
        Error::check(clReleaseKernel(kernel))?;
        Error::check(clReleaseProgram(broken))?;
        Error::check(clReleaseProgram(program))?;
        Ok(Error::check(clReleaseContext(context))?)
    }
}

/// Runs `kernel` once for each element of the result.
///
/// # Safety
///
/// The handles must be live, and the kernel may write only its own element of its one buffer.
unsafe fn run(
    context: cl_context,
    device: cl_device_id,
    kernel: cl_kernel,
) -> Result<[cl_uint; 64]> {
    let mut result: [cl_uint; 64] = [0; 64];
    let out = size_and_mut_ptr(&mut result);
    // SAFETY: the buffer has the size of `result`, and the read blocks.
    unsafe {
        let queue = Error::capture(|code| clCreateCommandQueue(context, device, 0, code))?;
        let buffer = Error::capture(|code| {
            clCreateBuffer(context, CL_MEM_WRITE_ONLY, out.size, null_mut(), code)
        })?;
        program::set_arg(kernel, 0, &buffer)?;
        Error::check(clEnqueueNDRangeKernel(
            queue,
            kernel,
            1,
            null(),
            &64,
            &16,
            0,
            null(),
            null_mut(),
        ))?;
        Error::check(clEnqueueReadBuffer(
            queue,
            buffer,
            CL_BLOCKING,
            0,
            out.size,
            out.ptr,
            0,
            null(),
            null_mut(),
        ))?;
        Error::check(clReleaseMemObject(buffer))?;
        Error::check(clReleaseCommandQueue(queue))?;
    }
    Ok(result)
}
