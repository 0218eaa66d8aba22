//! How cl3, ocl-core and the floor read each query.
//!
//! The floor is the least that a result can cost: one linked C call with a buffer known to be
//! large enough, and an allocation if the result is owned. Nothing is zeroed or checked.

use crate::real::Bed;
use rawcl_sys::*;
use std::fmt::Debug;
use std::mem::{ManuallyDrop, MaybeUninit};
use std::ptr::null_mut;

pub const SOURCE: &str = "
    __attribute__((reqd_work_group_size(8, 1, 1)))
    kernel void scale_elements(global float *elements, float factor) { elements[get_global_id(0)] *= factor; }";

/// One live object of each kind.
#[derive(Clone, Copy)]
pub struct Objects {
    pub platform: cl_platform_id,
    pub device: cl_device_id,
    pub context: cl_context,
    pub queue: cl_command_queue,
    pub buffer: cl_mem,
    pub image: cl_mem,
    pub sampler: cl_sampler,
    pub program: cl_program,
    pub kernel: cl_kernel,
    pub event: cl_event,
    pub index: cl_uint,
}

impl Objects {
    pub fn new(bed @ Bed { platform, device, context, queue }: Bed) -> Self {
        let (program, buffer) = (bed.built(SOURCE), bed.buffer(&[0; 4]));
        // SAFETY: the program is live.
        let kernel: cl_kernel = unsafe { program::kernels(program) }.unwrap()[0];
        let (image, sampler, event) = (bed.image(), bed.sampler(), bed.read::<4>(buffer).1);
        Self {
            platform,
            device,
            context,
            queue,
            buffer,
            image,
            sampler,
            program,
            kernel,
            event,
            index: 0,
        }
    }
}

/// ocl-core's form of an object, which is never released.
#[rustfmt::skip]
macro_rules! ocl_object {
    ($it:ident.platform) => { ocl::PlatformId::from_raw($it.platform.cast()) };
    ($it:ident.device) => { ocl::DeviceId::from_raw($it.device.cast()) };
    ($it:ident.index) => { $it.index };
    ($it:ident.context) => { keep(ocl::Context::from_raw_create_ptr($it.context.cast())) };
    ($it:ident.queue) => { keep(ocl::CommandQueue::from_raw_create_ptr($it.queue.cast())) };
    ($it:ident.buffer) => { keep(ocl::Mem::from_raw_create_ptr($it.buffer.cast())) };
    ($it:ident.image) => { keep(ocl::Mem::from_raw_create_ptr($it.image.cast())) };
    ($it:ident.sampler) => { keep(ocl::Sampler::from_raw_create_ptr($it.sampler.cast())) };
    ($it:ident.program) => { keep(ocl::Program::from_raw_create_ptr($it.program.cast())) };
    ($it:ident.kernel) => { keep(ocl::Kernel::from_raw_create_ptr($it.kernel.cast())) };
    ($it:ident.event) => { keep(ocl::Event::from_raw_create_ptr($it.event.cast())) };
}

pub fn keep<T>(object: T) -> &'static T {
    Box::leak(Box::new(ManuallyDrop::new(object)))
}

/// Our closure and the peers' for one key, given its function and ocl-core's name for it.
#[rustfmt::skip]
macro_rules! query {
    ($it:ident, Platform $($key:ident)*) => { query!(@ $it clGetPlatformInfo(platform) platform::get_platform_info, PlatformInfo PlatformInfoResult $($key)*) };
    ($it:ident, Device $($key:ident)*) => { query!(@ $it clGetDeviceInfo(device) device::get_device_info, DeviceInfo DeviceInfoResult $($key)*) };
    ($it:ident, Context $($key:ident)*) => { query!(@ $it clGetContextInfo(context) context::get_context_info, ContextInfo ContextInfoResult $($key)*) };
    ($it:ident, Queue $($key:ident)*) => { query!(@ $it clGetCommandQueueInfo(queue) command_queue::get_command_queue_info, CommandQueueInfo CommandQueueInfoResult $($key)*) };
    ($it:ident, Mem $($key:ident)*) => { query!(@ $it clGetMemObjectInfo(buffer) memory::get_mem_object_info, MemInfo MemInfoResult $($key)*) };
    ($it:ident, Image $($key:ident)*) => { query!(@ $it clGetImageInfo(image) memory::get_image_info, ImageInfo ImageInfoResult $($key)*) };
    ($it:ident, Sampler $($key:ident)*) => { query!(@ $it clGetSamplerInfo(sampler) sampler::get_sampler_info, SamplerInfo SamplerInfoResult $($key)*) };
    ($it:ident, Program $($key:ident)*) => { query!(@ $it clGetProgramInfo(program) program::get_program_info, ProgramInfo ProgramInfoResult $($key)*) };
    ($it:ident, Build $($key:ident)*) => { query!(@ $it clGetProgramBuildInfo(program, device) program::get_program_build_info, ProgramBuildInfo ProgramBuildInfoResult $($key)*) };
    ($it:ident, Kernel $($key:ident)*) => { query!(@ $it clGetKernelInfo(kernel) kernel::get_kernel_info, KernelInfo KernelInfoResult $($key)*) };
    ($it:ident, KernelArg $($key:ident)*) => { query!(@ $it clGetKernelArgInfo(kernel, index) kernel::get_kernel_arg_info, KernelArgInfo KernelArgInfoResult $($key)* None) };
    ($it:ident, WorkGroup $($key:ident)*) => { query!(@ $it clGetKernelWorkGroupInfo(kernel, device) kernel::get_kernel_work_group_info, KernelWorkGroupInfo KernelWorkGroupInfoResult $($key)*) };
    ($it:ident, Profiling $($key:ident)*) => { query!(@ $it clGetEventProfilingInfo(event) event::get_event_profiling_info, ProfilingInfo ProfilingInfoResult $($key)*) };
    (@ $it:ident $c:ident($($arg:ident),*) $module:ident::$get:ident, $request:ident $result:ident $key:ident $variant:ident $($last:ident)?) => {{
        let cl3 = move || cl3::$module::$get($($it.$arg as _,)* $key).unwrap();
        let bare = move |size, out, ret| ocl::ffi::$c($($it.$arg as _,)* $key, size, out, ret);
        let (cl3, floor) = typed(info::$key, cl3, bare);
        #[allow(unused_parens)]
        let ours = move || info::$key.get(($($it.$arg),*)).unwrap();
        $(let $arg = ocl_object!($it.$arg);)*
        let ocl = move || match ocl::$get($($arg,)* ocl::$request::$variant $(, $last)?).unwrap() {
            ocl::$result::$variant(value) => value,
            _ => unreachable!(),
        };
        (ours, [contestant(cl3), contestant(ocl), contestant(floor)].map(Some))
    }};
}

pub trait Call: Copy + Fn(size_t, *mut c_void, *mut size_t) -> cl_int {}
impl<F: Copy + Fn(size_t, *mut c_void, *mut size_t) -> cl_int> Call for F {}

/// cl3's and the floor's readers of a key's type.
///
/// # Safety
///
/// `bare` must be the key's query, and must succeed.
pub unsafe fn typed<F, T: Typed>(
    _key: info::Key<F, T>,
    cl3: impl Fn() -> cl3::info_type::InfoType,
    bare: impl Call,
) -> (impl Fn() -> T::InCl3, impl Fn() -> T) {
    let mut size: size_t = 0;
    assert_eq!(bare(0, null_mut(), &mut size), CL_SUCCESS);
    // SAFETY: the query gives `size` bytes of this type.
    (move || cl3().into(), move || unsafe { T::floor(size, bare) })
}

/// A key's type.
pub trait Typed: Sized {
    type InCl3: Debug + From<cl3::info_type::InfoType>;

    /// # Safety
    ///
    /// `call` must fill a buffer of `size` bytes with a value of this type.
    #[inline(always)]
    unsafe fn floor(size: size_t, call: impl Call) -> Self {
        let mut value = MaybeUninit::<Self>::uninit();
        call(size, value.as_mut_ptr().cast(), null_mut());
        unsafe { value.assume_init() }
    }
}

macro_rules! fixed {
    ($($type:ty => $in_cl3:ty),*) => { $(impl Typed for $type { type InCl3 = $in_cl3; })* };
}
fixed!(u32 => u32, u64 => u64, usize => usize, [usize; 3] => Vec<usize>);

macro_rules! lists {
    ($($type:ty => $in_cl3:ty),*) => {$(
        impl Typed for Vec<$type> {
            type InCl3 = Vec<$in_cl3>;

            #[inline(always)]
            unsafe fn floor(size: size_t, call: impl Call) -> Self {
                let mut elements: Self = Vec::with_capacity(size / size_of::<$type>());
                call(size, elements.as_mut_ptr().cast(), null_mut());
                unsafe { elements.set_len(size / size_of::<$type>()) };
                elements
            }
        }
    )*};
}
lists!(u8 => u8, usize => usize, cl_device_id => isize, cl_platform_id => isize);

impl Typed for String {
    type InCl3 = String;

    #[inline(always)]
    unsafe fn floor(size: size_t, call: impl Call) -> Self {
        let mut bytes = unsafe { Vec::<u8>::floor(size, call) };
        bytes.pop();
        unsafe { String::from_utf8_unchecked(bytes) }
    }
}

/// The binary of a program that has one device. `BINARY_SIZE` must hold its size.
impl Typed for Vec<Vec<u8>> {
    type InCl3 = Self;

    unsafe fn floor(size: size_t, call: impl Call) -> Self {
        let into = move |_, mut block: *mut c_void, ret| call(size, (&raw mut block).cast(), ret);
        vec![unsafe { Vec::floor(BINARY_SIZE.get(), into) }]
    }
}

thread_local!(pub static BINARY_SIZE: std::cell::Cell<size_t> = const { std::cell::Cell::new(0) });
