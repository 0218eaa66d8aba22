//! Two ways to test a wrapper. A process chooses its OpenCL once, so each takes a run of its own.
//!
//! ```sh
//! cargo run --features dynamic --example mock           # a mock, with no driver installed
//! cargo run --features dynamic --example mock inject    # one failure, on a real driver
//! ```

use rawcl_sys::*;
use std::ptr::{dangling_mut, null, null_mut};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The wrapper under test: a context on the first device.
fn open() -> Result<cl_context> {
    let platform: cl_platform_id = *info::platforms()?.first().ok_or("no platform")?;
    // SAFETY: the handles come from OpenCL.
    unsafe {
        let device = *info::devices(platform, CL_DEVICE_TYPE_ALL)?.first().ok_or("no device")?;
        Ok(Error::capture(|code| clCreateContext(null(), 1, &device, None, null_mut(), code))?)
    }
}

/// Gives OpenCL one platform with no device. Any other function gives `CL_INVALID_OPERATION`.
fn with_a_mock() -> Result<()> {
    /// # Safety
    ///
    /// As for `clGetPlatformIDs`.
    unsafe extern "system" fn platforms(
        _: cl_uint,
        out: *mut cl_platform_id,
        count: *mut cl_uint,
    ) -> cl_int {
        // SAFETY: each pointer is null or writable.
        unsafe {
            out.as_mut().into_iter().for_each(|it| *it = dangling_mut());
            count.as_mut().into_iter().for_each(|it| *it = 1);
        }
        CL_SUCCESS
    }
    extern "system" fn devices(
        _: cl_platform_id,
        _: cl_device_type,
        _: cl_uint,
        _: *mut cl_device_id,
        _: *mut cl_uint,
    ) -> cl_int {
        CL_DEVICE_NOT_FOUND
    }
    let _: (clGetPlatformIDs_fn, clGetDeviceIDs_fn) = (Some(platforms), Some(devices));

    // SAFETY: the line above has the compiler check the signatures.
    unsafe {
        dynamic::load_with(|name| match name.to_bytes() {
            b"clGetPlatformIDs" => platforms as *mut c_void,
            b"clGetDeviceIDs" => devices as *mut c_void,
            _ => null_mut(),
        })
    }?;
    println!("with the mock: {:?}", open());
    Ok(())
}

/// Passes every call on to the real library, except the first `clCreateContext`.
fn with_an_injected_failure() -> Result<()> {
    static REAL: OnceLock<clCreateContext_fn> = OnceLock::new();
    static HAS_FAILED: AtomicBool = AtomicBool::new(false);

    /// # Safety
    ///
    /// As for `clCreateContext`.
    unsafe extern "system" fn create(
        list: *const cl_context_properties,
        count: cl_uint,
        devices: *const cl_device_id,
        notify: Option<
            unsafe extern "system" fn(*const c_char, *const c_void, size_t, *mut c_void),
        >,
        data: *mut c_void,
        code: *mut cl_int,
    ) -> cl_context {
        // SAFETY: the arguments are passed on unchanged, and `code` is null or writable.
        unsafe {
            if let (true, Some(Some(real))) = (HAS_FAILED.swap(true, Ordering::Relaxed), REAL.get())
            {
                return real(list, count, devices, notify, data, code);
            }
            code.as_mut().into_iter().for_each(|it| *it = CL_OUT_OF_RESOURCES);
        }
        null_mut()
    }

    let real = dynamic::Library::find()?;
    // SAFETY: each address is the real function's, or that of `create`, which has its signature.
    unsafe {
        let address: *mut c_void = real.address(c"clCreateContext");
        REAL.get_or_init(|| std::mem::transmute::<*mut c_void, clCreateContext_fn>(address));
        dynamic::load_with(move |name| match name.to_bytes() {
            b"clCreateContext" => create as *mut c_void,
            _ => real.address(name),
        })?;
        println!("first try: {:?}", open());
        println!("second try: {:?}", Error::check(clReleaseContext(open()?)));
    }
    Ok(())
}

fn main() -> Result<()> {
    match std::env::args().nth(1).as_deref() {
        None => with_a_mock(),
        Some("inject") => with_an_injected_failure(),
        Some(other) => Err(format!("unknown argument {other}: give `inject` or none").into()),
    }
}
