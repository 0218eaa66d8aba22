//! A type for each query function. Its keys take the arguments listed, as a tuple if several.
//!
//! An extension function's keys take its pointer first, from [`ext::Functions`]. Given `None`,
//! they fail with `CL_INVALID_OPERATION`.
//!
//! ```
#![doc = include_str!("../doctest_setup.rs.in")]
//! let functions = ext::Functions::load(platform);
//! let loader = info::CL_ICDL_NAME.get(functions.clGetICDLoaderInfoOCLICD);
//!
//! info::function::Device::read_all(device, |name, _, value| println!("{name} {value:?}"));
//! # }; Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::protocol::Call;
use crate::*;

/// A `clGet*Info` function. It is sealed: the untyped helpers serve any other function.
#[expect(private_bounds)]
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

/// Each row is a type, its keys' arguments, and the call up to `param_value_size`.
macro_rules! functions {
    (exported |$name:ident| $($kind:ident $args:tt => $function:ident $call:tt $(if $is_valid:expr)?;)*) => {$(
        functions!(@row $name $kind $args $function Some($function), $call false $($is_valid)?);
    )*};
    (extension |$name:ident| $($kind:ident($pointer:ty $(, $arg:ident: $type:ty)*) => $call:tt $(if $is_valid:expr)?;)*) => {$(
        functions!(@row $name $kind (function: $pointer $(, $arg: $type)*) $pointer function, $call true $($is_valid)?);
    )*};
    (@row $name:ident $kind:ident ($($arg:ident: $type:ty),*) $link:tt $function:expr, ($($call:expr),*) $is_extension:literal $($is_valid:expr)?) => {
        #[doc = concat!("[`", stringify!($link), "`], given `", stringify!($($arg: $type),*), "`.")]
        #[derive(Debug)]
        pub enum $kind {}

        impl Sealed for $kind {}

        #[allow(unused_parens)]
        impl Function for $kind {
            type Args<'a> = ($($type),*);
            const IS_EXTENSION: bool = $is_extension;

            #[inline(always)]
            unsafe fn call(
                ($($arg),*): Self::Args<'_>, $name: cl_uint, size: size_t, out: *mut c_void, size_ret: *mut size_t,
            ) -> cl_int {
                let Some(function) = $function else { return CL_INVALID_OPERATION };
                $(if !$is_valid { return CL_INVALID_VALUE; })?
                // SAFETY: the caller upholds the C function's contract.
                unsafe { function($($call,)* size, out, size_ret) }
            }
        }
    };
}

functions! { exported |name|
    Platform(platform: cl_platform_id) => clGetPlatformInfo(platform, name);
    Device(device: cl_device_id) => clGetDeviceInfo(device, name);
    Context(context: cl_context) => clGetContextInfo(context, name);
    Queue(queue: cl_command_queue) => clGetCommandQueueInfo(queue, name);
    Mem(object: cl_mem) => clGetMemObjectInfo(object, name);
    Image(image: cl_mem) => clGetImageInfo(image, name);
    Pipe(pipe: cl_mem) => clGetPipeInfo(pipe, name);
    Sampler(sampler: cl_sampler) => clGetSamplerInfo(sampler, name);
    Program(program: cl_program) => clGetProgramInfo(program, name);
    ProgramBuild(program: cl_program, device: cl_device_id) => clGetProgramBuildInfo(program, device, name);
    Kernel(kernel: cl_kernel) => clGetKernelInfo(kernel, name);
    KernelArg(kernel: cl_kernel, index: cl_uint) => clGetKernelArgInfo(kernel, index, name);
    WorkGroup(kernel: cl_kernel, device: cl_device_id) => clGetKernelWorkGroupInfo(kernel, device, name);
    SubGroup(kernel: cl_kernel, device: cl_device_id)
        => clGetKernelSubGroupInfo(kernel, device, name, 0, core::ptr::null());
    SubGroupForRange(kernel: cl_kernel, device: cl_device_id, local_size: &'a [size_t])
        => clGetKernelSubGroupInfo(kernel, device, name, size_of_val(local_size), local_size.as_ptr().cast())
        if matches!(local_size.len(), 1..=3);
    SubGroupForCount(kernel: cl_kernel, device: cl_device_id, count: size_t)
        => clGetKernelSubGroupInfo(kernel, device, name, size_of::<size_t>(), (&raw const count).cast())
        if count > 0; // PoCL 7.1 divides by it
    Event(event: cl_event) => clGetEventInfo(event, name);
    Profiling(event: cl_event) => clGetEventProfilingInfo(event, name);
    GlTexture(image: cl_mem) => clGetGLTextureInfo(image, name);
}

functions! { extension |name|
    SubGroupKhr(clGetKernelSubGroupInfoKHR_fn, kernel: cl_kernel, device: cl_device_id)
        => (kernel, device, name, 0, core::ptr::null());
    SubGroupForRangeKhr(clGetKernelSubGroupInfoKHR_fn, kernel: cl_kernel, device: cl_device_id, local_size: &'a [size_t])
        => (kernel, device, name, size_of_val(local_size), local_size.as_ptr().cast())
        if matches!(local_size.len(), 1..=3);
    GlContext(clGetGLContextInfoKHR_fn, properties: *const cl_context_properties) => (properties, name);
    Semaphore(clGetSemaphoreInfoKHR_fn, semaphore: cl_semaphore_khr) => (semaphore, name);
    CommandBuffer(clGetCommandBufferInfoKHR_fn, buffer: cl_command_buffer_khr) => (buffer, name);
    MutableCommand(clGetMutableCommandInfoKHR_fn, command: cl_mutable_command_khr) => (command, name);
    ImageRequirements(
        clGetImageRequirementsInfoEXT_fn, context: cl_context, properties: *const cl_mem_properties,
        flags: cl_mem_flags, format: *const cl_image_format, description: *const cl_image_desc
    ) => (context, properties, flags, format, description, name);
    MemAlloc(clGetMemAllocInfoINTEL_fn, context: cl_context, pointer: *const c_void) => (context, pointer, name);
    SvmPointer(clGetSVMPointerInfoKHR_fn, context: cl_context, device: cl_device_id, pointer: *const c_void)
        => (context, device, pointer, name);
    Accelerator(clGetAcceleratorInfoINTEL_fn, accelerator: cl_accelerator_intel) => (accelerator, name);
    DeviceImage(
        clGetDeviceImageInfoQCOM_fn, device: cl_device_id, width: size_t, height: size_t,
        format: *const cl_image_format
    ) => (device, width, height, format, name);
    Layer(clGetLayerInfo_fn) => (name);
    Loader(clGetICDLoaderInfoOCLICD_fn) => (name);
}
