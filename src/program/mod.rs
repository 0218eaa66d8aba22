//! Creates, builds, compiles and links programs.
//!
//! The calls block. The caller owns each handle returned, and releases it.

mod link_logs;

pub use crate::BuildError;
use crate::info::{self, Plain, bytes::array};
use crate::*;
use alloc::{string::String, vec::Vec};
use core::ffi::CStr;
use core::ptr::null_mut;

/// Creates a program from source text, which needs no final NUL. Drivers stop at the first NUL, and
/// silently ignore any text after it.
///
/// # Safety
///
/// `context` must be a live context.
///
/// ```
#[doc = include_str!("../doctest_setup.rs.in")]
/// let program = program::from_source(context, "kernel void nothing() {}")?;
/// assert_eq!(info::CL_PROGRAM_SOURCE.get(program)?, "kernel void nothing() {}");
/// # }; Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub unsafe fn from_source(
    context: cl_context,
    source: impl AsRef<[u8]>,
) -> Result<cl_program, Error> {
    let source: &[u8] = source.as_ref();
    // To OpenCL, a length of 0 means that the text ends with a NUL.
    let mut text: *const c_char =
        if source.is_empty() { c"".as_ptr() } else { source.as_ptr().cast() };
    // SAFETY: the context is live, and there is one text with its length.
    Error::capture(|code| unsafe {
        clCreateProgramWithSource(context, 1, &mut text, &source.len(), code)
    })
}

/// Creates a program from a binary for each device, of which there must be one at least.
///
/// An executable still needs [`build`]. Pass a library or a compiled object straight to [`link`],
/// which may fail if you build it first.
///
/// # Safety
///
/// `context` and the devices must be live. Each binary must be one that
/// [`info::CL_PROGRAM_BINARIES`] gave, unchanged, for the same kind of device and the same version
/// of its driver. Drivers do not check this: rusticl aborts on another driver's binary, and a binary
/// that is cut short crashes it and PoCL.
///
/// So a cache on disk should store a checksum with each binary, and verify it first. Its key should
/// include `CL_DEVICE_NAME`, `CL_DRIVER_VERSION`, the source and the build options.
/// `examples/matmul/cache.rs` is such a cache.
///
/// ```
#[doc = include_str!("../doctest_setup.rs.in")]
/// let binaries = info::CL_PROGRAM_BINARIES.get(program)?;
/// let copy = program::from_binaries(context, &[(device, &binaries[0])])?;
/// program::build(copy, &[], c"")?;
/// # }; Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub unsafe fn from_binaries(
    context: cl_context,
    binaries: &[(cl_device_id, &[u8])],
) -> Result<cl_program, Error> {
    let (devices, (sizes, mut blocks)): (Vec<cl_device_id>, (Vec<size_t>, Vec<*const u8>)) =
        binaries.iter().map(|&(device, binary)| (device, (binary.len(), binary.as_ptr()))).unzip();
    let (list, sizes, blocks) = (count_and_ptr(&devices), sizes.as_ptr(), blocks.as_mut_ptr());
    // SAFETY: the handles are live, and the three arrays have the same length.
    Error::capture(|code| unsafe {
        clCreateProgramWithBinary(context, list.count, list.ptr, sizes, blocks, null_mut(), code)
    })
}

/// Builds an executable for `devices`, or for all of the program's devices if that is empty.
///
/// # Safety
///
/// `program` and `devices` must be live.
///
/// ```
#[doc = include_str!("../doctest_setup.rs.in")]
/// let program = program::from_source(context, "kernel void broken() { undeclared = 1; }")?;
/// let error = program::build(program, &[device], c"-cl-std=CL1.2").unwrap_err();
/// assert_eq!(error.code, CL_BUILD_PROGRAM_FAILURE);
/// assert!(error.to_string().contains("undeclared"));
/// # }; Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub unsafe fn build(
    program: cl_program,
    devices: &[cl_device_id],
    options: &CStr,
) -> Result<(), BuildError> {
    // SAFETY: the program is live.
    let ordered: Vec<cl_device_id> = unsafe { in_order_of(program, devices) };
    let list = count_and_ptr(&ordered);
    // SAFETY: the handles are live, and the list has its count.
    unsafe {
        let code =
            clBuildProgram(program, list.count, list.ptr, options.as_ptr(), None, null_mut());
        outcome(code, program, devices)
    }
}

/// Compiles an object for [`link`], for `devices` or for all of the program's if that is empty.
///
/// `headers` gives programs the names that `#include` uses.
///
/// # Safety
///
/// `program`, `devices` and the programs in `headers` must be live.
///
/// ```
#[doc = include_str!("../doctest_setup.rs.in")]
/// let header = program::from_source(context, "#define ANSWER 42")?;
/// let object = program::from_source(context, "#include \"answer.h\"\nconstant int a = ANSWER;")?;
/// program::compile(object, &[], c"", &[(c"answer.h", header)])?;
/// # }; Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub unsafe fn compile(
    program: cl_program,
    devices: &[cl_device_id],
    options: &CStr,
    headers: &[(&CStr, cl_program)],
) -> Result<(), BuildError> {
    let (names, sources): (Vec<*const c_char>, Vec<cl_program>) =
        headers.iter().map(|&(name, source)| (name.as_ptr(), source)).unzip();
    // SAFETY: the program is live.
    let ordered: Vec<cl_device_id> = unsafe { in_order_of(program, devices) };
    let list = count_and_ptr(&ordered);
    let (sources, names) = (count_and_ptr(&sources), count_and_ptr(&names));
    // SAFETY: the handles are live, each list has its count, and OpenCL only reads the names.
    unsafe {
        let code = clCompileProgram(
            program,
            list.count,
            list.ptr,
            options.as_ptr(),
            sources.count,
            sources.ptr,
            names.ptr.cast_mut(),
            None,
            null_mut(),
        );
        outcome(code, program, devices)
    }
}

/// Links compiled objects and libraries into a new program, for `devices` or for all of the
/// context's if that is empty.
///
/// On failure there is nothing to release. On PoCL up to 7.1, a link that fails is made a second
/// time, which is the only way to get its logs. NVIDIA, AMD and OpenCLOn12 give no log.
///
/// # Safety
///
/// `context`, `devices` and `inputs` must be live. On PoCL, link for exactly the devices that the
/// inputs were compiled for. With any others it can crash, as it does in a raw `clLinkProgram`.
///
/// ```
#[doc = include_str!("../doctest_setup.rs.in")]
/// let object = program::from_source(context, "kernel void nothing() {}")?;
/// program::compile(object, &[], c"", &[])?;
/// let executable = program::link(context, &[], c"", &[object])?;
/// assert_eq!(info::CL_PROGRAM_KERNEL_NAMES.get(executable)?, "nothing");
/// # }; Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub unsafe fn link(
    context: cl_context,
    devices: &[cl_device_id],
    options: &CStr,
    inputs: &[cl_program],
) -> Result<cl_program, BuildError> {
    // SAFETY: the inputs are live. With none, the driver refuses the call whatever its devices are.
    let ordered = inputs.first().map_or(Vec::new(), |&it| unsafe { in_order_of(it, devices) });
    let CountAndPtr { count, ptr: list, .. } = count_and_ptr(&ordered);
    let (options, inputs) = (options.as_ptr(), count_and_ptr(inputs));
    // SAFETY: the handles are live, each list has its count, and the data is the callback's.
    let call = |callback: link_logs::Callback, data: *mut c_void, code: &mut cl_int| unsafe {
        clLinkProgram(context, count, list, options, inputs.count, inputs.ptr, callback, data, code)
    };
    let mut code: cl_int = CL_SUCCESS;
    let program: cl_program = call(None, null_mut(), &mut code);
    // SAFETY: the handles are live, and a program that either call returns is ours.
    unsafe {
        if program.is_null() {
            let code = if code == CL_SUCCESS { CL_LINK_PROGRAM_FAILURE } else { code };
            let mut logs = link_logs::collect(context, call).unwrap_or_default();
            logs.sort_by_key(|(device, _)| devices.iter().position(|it| it == device));
            return Err(BuildError { code, logs });
        }
        // Some drivers return a program along with the failure, to carry the logs.
        outcome(code, program, devices).map(|()| program).inspect_err(|_| {
            clReleaseProgram(program);
        })
    }
}

/// Each device with the log of its last build, NULs dropped and trimmed. An empty list of
/// devices means all of the program's.
///
/// A log that cannot be read is empty; [`info::CL_PROGRAM_BUILD_LOG`] would say why.
///
/// # Safety
///
/// `program` and `devices` must be live.
///
/// ```
#[doc = include_str!("../doctest_setup.rs.in")]
/// for (_device, warnings) in program::logs(program, &[]) {
///     println!("{warnings}");
/// }
/// # }; Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub unsafe fn logs(program: cl_program, devices: &[cl_device_id]) -> Vec<(cl_device_id, String)> {
    let with_log = |&device: &cl_device_id| {
        // SAFETY: the program and the device are live.
        let mut log =
            unsafe { info::CL_PROGRAM_BUILD_LOG.get((program, device)) }.unwrap_or_default();
        log.truncate(log.trim_end().len());
        log.drain(..log.len() - log.trim_start().len());
        (device, log)
    };
    if !devices.is_empty() {
        return devices.iter().map(with_log).collect();
    }
    // SAFETY: the program is live.
    let all = unsafe { info::CL_PROGRAM_DEVICES.get(program) }.unwrap_or_default();
    all.iter().map(with_log).collect()
}

/// Creates every kernel of a built program.
///
/// # Safety
///
/// `program` must be live, and [`build`] or [`link`] must have made it an executable. That holds
/// for a program from [`from_binaries`] too: until it is built, Intel's driver crashes here,
/// although its build status already reads as success.
///
/// ```
#[doc = include_str!("../doctest_setup.rs.in")]
/// for kernel in program::kernels(program)? {
///     println!("{}", info::CL_KERNEL_FUNCTION_NAME.get(kernel)?);
///     clReleaseKernel(kernel);
/// }
/// # }; Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub unsafe fn kernels(program: cl_program) -> Result<Vec<cl_kernel>, Error> {
    // SAFETY: the program is live; `counted` passes a buffer of `room` elements, or 0 and null.
    let create = |room, out, count| unsafe { clCreateKernelsInProgram(program, room, out, count) };
    // We ask the count first. If a guess had to be repeated, its kernels would never be released.
    let mut kernels: Vec<cl_kernel> = array::read_sized(&mut info::counted(create))?;
    kernels.retain(|kernel| !kernel.is_null()); // a driver may count more than it makes
    Ok(kernels)
}

/// Sets a kernel's argument to a number, vector, struct or handle, with the size of its type.
/// For a struct of your own, implement [`Plain`]. A kernel cannot take a `bool`, so pass a `u8` to a
/// `uchar` parameter.
///
/// Two kinds of argument need [`clSetKernelArg`] itself. If a slice or a `Vec` holds the value's
/// bytes, pass the fields of [`size_and_ptr`], as below. A `local` argument has a size and no value,
/// so pass its size in bytes and `null()`.
///
/// # Safety
///
/// `kernel` must be live, and no other thread may be using it. If the parameter is a memory
/// object, sampler or queue, `value` must be a live one.
///
/// ```
#[doc = include_str!("../doctest_setup.rs.in")]
/// program::set_arg(kernel, 0, &2.5_f32)?;
///
/// let bytes: Vec<u8> = 2.5_f32.to_ne_bytes().into();
/// let value = size_and_ptr(&bytes);
/// Error::check(clSetKernelArg(kernel, 0, value.size, value.ptr))?;
/// # }; Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub unsafe fn set_arg<T: Plain>(kernel: cl_kernel, index: cl_uint, value: &T) -> Result<(), Error> {
    // SAFETY: the caller vouches for the kernel and the value, whose size this is.
    Error::check(unsafe {
        clSetKernelArg(kernel, index, size_of::<T>(), core::ptr::from_ref(value).cast())
    })
}

/// `devices` in the order of the program's own list. PoCL 3.1 keeps binaries in the order that
/// they were built in, and would hand each device another's.
///
/// # Safety
///
/// `program` must be live.
#[inline]
unsafe fn in_order_of(program: cl_program, devices: &[cl_device_id]) -> Vec<cl_device_id> {
    let mut ordered: Vec<cl_device_id> = devices.into();
    if devices.len() > 1 {
        // SAFETY: the program is live.
        let all = unsafe { info::CL_PROGRAM_DEVICES.get(program) }.unwrap_or_default();
        ordered.sort_by_key(|device| all.iter().position(|it| it == device));
    }
    ordered
}

/// The result of a call that returned `code`, with the logs if it failed.
///
/// # Safety
///
/// `program` and `devices` must be live.
#[inline]
unsafe fn outcome(
    code: cl_int,
    program: cl_program,
    devices: &[cl_device_id],
) -> Result<(), BuildError> {
    // SAFETY: the contracts are the same.
    Error::check(code).map_err(|_| BuildError { code, logs: unsafe { logs(program, devices) } })
}
