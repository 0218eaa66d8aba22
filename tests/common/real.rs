//! Objects on a real driver. They live until the process ends.

use rawcl_sys::*;
use std::ptr::{null, null_mut};

pub const POCL: &str = "Portable Computing Language";

pub const ADD: &str =
    "kernel void add(global uint *sums, const uint amount) { sums[get_global_id(0)] += amount; }";

/// The first platform whose name has `name` in it. Its absence fails the test.
pub fn platform(name: &str) -> cl_platform_id {
    let is_named = |it: &_| unsafe { info::CL_PLATFORM_NAME.get(*it) }.unwrap().contains(name);
    let found = info::platforms().unwrap().into_iter().find(is_named);
    found.unwrap_or_else(|| {
        panic!("no OpenCL platform is named {name:?}; scripts/test installs the drivers")
    })
}

#[derive(Clone, Copy)]
pub struct Bed {
    pub platform: cl_platform_id,
    pub device: cl_device_id,
    pub context: cl_context,
    pub queue: cl_command_queue,
}

impl Bed {
    pub fn on(name: &str) -> Self {
        let platform = platform(name);
        let devices = unsafe { info::devices(platform, CL_DEVICE_TYPE_ALL) }.unwrap();
        let device = *devices.first().unwrap_or_else(|| panic!("{name} has no device"));
        let list = properties![CL_CONTEXT_PLATFORM, platform];
        let context = made(|code| unsafe {
            clCreateContext(list.as_ptr(), 1, &device, None, null_mut(), code)
        });
        let queue = made(|code| unsafe {
            clCreateCommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE, code)
        });
        Self { platform, device, context, queue }
    }

    /// On the platform that `RAWCL_PLATFORM` names, or on PoCL.
    pub fn chosen() -> Self {
        Self::on(&std::env::var("RAWCL_PLATFORM").unwrap_or(POCL.into()))
    }

    pub fn source(self, source: impl AsRef<[u8]>) -> cl_program {
        unsafe { program::from_source(self.context, source) }.unwrap()
    }

    pub fn built(self, source: &str) -> cl_program {
        let program = self.source(source);
        unsafe { program::build(program, &[], c"-cl-kernel-arg-info") }.unwrap();
        program
    }

    pub fn compiled(self, source: &str) -> cl_program {
        let program = self.source(source);
        unsafe { program::compile(program, &[], c"", &[]) }.unwrap();
        program
    }

    pub fn kernel(self, source: &str) -> cl_kernel {
        unsafe { program::kernels(self.built(source)) }.unwrap()[0]
    }

    pub fn buffer(self, data: &[u32]) -> cl_mem {
        let host = size_and_ptr(data);
        made(|code| unsafe {
            clCreateBuffer(self.context, CL_MEM_COPY_HOST_PTR, host.size, host.ptr, code)
        })
    }

    pub fn image(self) -> cl_mem {
        let format = cl_image_format {
            image_channel_order: CL_RGBA,
            image_channel_data_type: CL_UNORM_INT8,
        };
        let shape = cl_image_desc {
            image_type: CL_MEM_OBJECT_IMAGE2D,
            image_width: 8,
            image_height: 4,
            ..Default::default()
        };
        made(|code| unsafe {
            clCreateImage(self.context, CL_MEM_READ_ONLY, &format, &shape, null_mut(), code)
        })
    }

    pub fn sampler(self) -> cl_sampler {
        made(|code| unsafe {
            clCreateSampler(self.context, CL_TRUE, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST, code)
        })
    }

    /// `list` is a property list, or null. The signature is the same in every version.
    pub fn command_buffer(
        self,
        functions: &ext::Functions,
        list: *const cl_command_buffer_properties_khr,
    ) -> cl_command_buffer_khr {
        made(|code| unsafe {
            functions.clCreateCommandBufferKHR.unwrap()(1, &self.queue, list, code)
        })
    }

    pub fn shared_memory(self, functions: &ext::Functions, size: size_t) -> *mut c_void {
        made(|code| unsafe {
            functions.clSharedMemAllocINTEL.unwrap()(
                self.context,
                self.device,
                null(),
                size,
                0,
                code,
            )
        })
    }

    pub fn semaphore(self, functions: &ext::Functions) -> cl_semaphore_khr {
        let list = properties![CL_SEMAPHORE_TYPE_KHR, CL_SEMAPHORE_TYPE_BINARY_KHR];
        made(|code| unsafe {
            functions.clCreateSemaphoreWithPropertiesKHR.unwrap()(self.context, list.as_ptr(), code)
        })
    }

    /// A buffer's first elements, and the finished event of reading them.
    pub fn read<const N: usize>(self, buffer: cl_mem) -> ([u32; N], cl_event) {
        let (mut data, mut event) = ([0; N], null_mut());
        let host = size_and_mut_ptr(&mut data);
        ok(unsafe {
            clEnqueueReadBuffer(
                self.queue,
                buffer,
                CL_BLOCKING,
                0,
                host.size,
                host.ptr,
                0,
                null(),
                &mut event,
            )
        });
        ok(unsafe { clWaitForEvents(1, &event) });
        (data, event)
    }

    /// The platform's name and version text.
    pub fn driver(self) -> String {
        let keys = [info::CL_PLATFORM_NAME, info::CL_PLATFORM_VERSION];
        keys.map(|key| unsafe { key.get(self.platform) }.unwrap()).join(", ")
    }

    pub fn has(self, extension: &str) -> bool {
        info::has_extension(
            unsafe { info::CL_DEVICE_EXTENSIONS.get(self.device) }.unwrap(),
            extension,
        )
    }

    pub fn version_of(self, extension: &str) -> Option<cl_version> {
        let list = unsafe { info::CL_DEVICE_EXTENSIONS_WITH_VERSION.get(self.device) }.ok()?;
        list.iter().find(|it| it.name() == extension).map(|it| it.version)
    }
}

/// A context on PoCL's two devices, which `POCL_DEVICES` must ask for.
pub fn two_devices() -> (cl_context, [cl_device_id; 2]) {
    let devices = unsafe { info::devices(platform(POCL), CL_DEVICE_TYPE_ALL) }.unwrap();
    let context = made(|code| unsafe {
        clCreateContext(null(), 2, devices.as_ptr(), None, null_mut(), code)
    });
    (context, devices.try_into().unwrap())
}

/// Whether each of a program's devices accepts the binary that is listed for it.
pub fn binaries_accepted(program: cl_program) -> Result<Vec<bool>, Error> {
    unsafe {
        let (context, devices) =
            (info::CL_PROGRAM_CONTEXT.get(program)?, info::CL_PROGRAM_DEVICES.get(program)?);
        let accepts = |(binary, device): (Vec<u8>, _)| {
            program::from_binaries(context, &[(device, &binary)]).is_ok()
        };
        Ok(info::CL_PROGRAM_BINARIES.get(program)?.into_iter().zip(devices).map(accepts).collect())
    }
}

/// [`binaries_accepted`], after a build for some of PoCL's two devices.
pub fn has_binary_after_building(indices: &[usize]) -> Result<Vec<bool>, Error> {
    let (context, devices) = two_devices();
    let program = unsafe { program::from_source(context, "kernel void k() {}") }?;
    let chosen: Vec<_> = indices.iter().map(|&at| devices[at]).collect();
    unsafe { program::build(program, &chosen, c"") }.unwrap();
    binaries_accepted(program)
}

#[track_caller]
pub fn made<T>(create: impl FnOnce(*mut cl_int) -> T) -> T {
    Error::capture(create).unwrap()
}

#[track_caller]
pub fn ok(code: cl_int) {
    Error::check(code).unwrap();
}
