//! A small safe wrapper. Each type owns one reference to a live handle, which is what makes its
//! `unsafe` blocks sound.

use rawcl_sys::info::Plain;
use rawcl_sys::*;
use std::collections::BTreeMap;
use std::ffi::CStr;
use std::marker::PhantomData;
use std::ptr::{null, null_mut};
use std::sync::{Mutex, mpsc};
use std::time::Duration;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub struct Context(cl_context, cl_device_id);
pub struct Queue(cl_command_queue);
pub struct Buffer<T>(cl_mem, PhantomData<T>);
pub struct Program(cl_program);
pub struct Kernel(cl_kernel);
pub struct Event(cl_event);

macro_rules! release_on_drop {
    ($($owner:ident$(<$element:ident>)? => $release:ident,)*) => {$(
        impl$(<$element>)? Drop for $owner$(<$element>)? {
            fn drop(&mut self) {
                unsafe { $release(self.0) };
            }
        }
    )*};
}

release_on_drop! {
    Context => clReleaseContext,
    Queue => clReleaseCommandQueue,
    Buffer<T> => clReleaseMemObject,
    Program => clReleaseProgram,
    Kernel => clReleaseKernel,
    Event => clReleaseEvent,
}

impl Context {
    /// A context on the first GPU, or else on the first device.
    pub fn new() -> Result<Self> {
        for types in [CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_ALL] {
            for platform in info::platforms()? {
                if let Some(&device) = unsafe { info::devices(platform, types) }?.first() {
                    let list = properties![CL_CONTEXT_PLATFORM, platform];
                    let create = |code| unsafe {
                        clCreateContext(list.as_ptr(), 1, &device, None, null_mut(), code)
                    };
                    return Ok(Self(Error::capture(create)?, device));
                }
            }
        }
        Err("no OpenCL device: install a driver such as PoCL".into())
    }

    /// The device and the version of its driver.
    pub fn describe(&self) -> Result<String> {
        let [name, driver] =
            [info::CL_DEVICE_NAME, info::CL_DRIVER_VERSION].map(|key| unsafe { key.get(self.1) });
        Ok(format!("{}, driver {}", name?, driver?))
    }
}

impl<T: Plain> Buffer<T> {
    pub fn new(context: &Context, data: &[T]) -> Result<Self> {
        let host = size_and_ptr(data);
        let flags: cl_mem_flags = CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR;
        let create = |code| unsafe { clCreateBuffer(context.0, flags, host.size, host.ptr, code) };
        Ok(Self(Error::capture(create)?, PhantomData))
    }
}

/// A build that may still be running.
pub struct Build(Program, cl_device_id, mpsc::Receiver<()>);

/// Who waits for each program. OpenCL does not say whether a build that fails at once calls back,
/// so neither side could safely free a `user_data`.
static WAITING: Mutex<BTreeMap<usize, mpsc::Sender<()>>> = Mutex::new(BTreeMap::new());

/// Wakes the waiter, by dropping its sender.
extern "system" fn build_ended(program: cl_program, _user_data: *mut c_void) {
    if let Ok(mut waiting) = WAITING.lock() {
        waiting.remove(&program.addr());
    }
}

impl Program {
    pub fn start_build(context: &Context, source: &str) -> Result<Build> {
        let program = Self(unsafe { program::from_source(context.0, source) }?);
        let (sender, receiver) = mpsc::channel();
        WAITING.lock().map_err(|error| error.to_string())?.insert(program.0.addr(), sender);
        match unsafe {
            clBuildProgram(program.0, 0, null(), c"".as_ptr(), Some(build_ended), null_mut())
        } {
            CL_SUCCESS => Ok(Build(program, context.1, receiver)),
            code => {
                build_ended(program.0, null_mut());
                Err(program.failure(code).into())
            }
        }
    }

    /// # Safety
    ///
    /// `binary` must come from [`Program::binary`], on a context with the same [`Context::describe`].
    pub unsafe fn from_binary(context: &Context, binary: &[u8]) -> Result<Self> {
        let program = Self(unsafe { program::from_binaries(context.0, &[(context.1, binary)]) }?);
        unsafe { program::build(program.0, &[], c"") }?;
        Ok(program)
    }

    pub fn binary(&self) -> Result<Vec<u8>> {
        Ok(unsafe { info::CL_PROGRAM_BINARIES.get(self.0) }?.pop().unwrap_or_default())
    }

    fn failure(&self, code: cl_int) -> BuildError {
        BuildError { code, logs: unsafe { program::logs(self.0, &[]) } }
    }
}

impl Build {
    pub fn wait(self) -> Result<Program> {
        let Self(program, device, ended) = self;
        _ = ended.recv();
        match unsafe { info::CL_PROGRAM_BUILD_STATUS.get((program.0, device)) }? {
            CL_BUILD_SUCCESS => Ok(program),
            _ => Err(program.failure(CL_BUILD_PROGRAM_FAILURE).into()),
        }
    }
}

impl Kernel {
    pub fn new(program: &Program, name: &CStr) -> Result<Self> {
        Ok(Self(Error::capture(|code| unsafe { clCreateKernel(program.0, name.as_ptr(), code) })?))
    }
}

/// What a kernel can be given.
pub trait Argument {
    /// # Safety
    ///
    /// The kernel's parameter must have this type.
    unsafe fn set(&self, kernel: &Kernel, index: cl_uint) -> Result<()>;
}

impl Argument for cl_uint {
    unsafe fn set(&self, kernel: &Kernel, index: cl_uint) -> Result<()> {
        Ok(unsafe { program::set_arg(kernel.0, index, self) }?)
    }
}

impl<T> Argument for Buffer<T> {
    unsafe fn set(&self, kernel: &Kernel, index: cl_uint) -> Result<()> {
        Ok(unsafe { program::set_arg(kernel.0, index, &self.0) }?)
    }
}

impl Queue {
    pub fn new(context: &Context) -> Result<Self> {
        let create = |code| unsafe {
            clCreateCommandQueue(context.0, context.1, CL_QUEUE_PROFILING_ENABLE, code)
        };
        Ok(Self(Error::capture(create)?))
    }

    /// # Safety
    ///
    /// The arguments must have the kernel's types, and the kernel must stay within its buffers.
    pub unsafe fn launch(
        &self,
        kernel: &Kernel,
        arguments: &[&dyn Argument],
        range: [size_t; 2],
    ) -> Result<Event> {
        for (index, argument) in (0..).zip(arguments) {
            unsafe { argument.set(kernel, index) }?;
        }
        let (mut event, range): (cl_event, _) = (null_mut(), range.as_ptr());
        Error::check(unsafe {
            clEnqueueNDRangeKernel(
                self.0,
                kernel.0,
                2,
                null(),
                range,
                null(),
                0,
                null(),
                &mut event,
            )
        })?;
        Ok(Event(event))
    }

    pub fn read<T: Plain>(&self, buffer: &Buffer<T>) -> Result<Vec<T>> {
        let size: size_t = unsafe { info::CL_MEM_SIZE.get(buffer.0) }?;
        let mut data: Vec<T> = vec![T::zeroed(); size / size_of::<T>()];
        let host = size_and_mut_ptr(&mut data);
        Error::check(unsafe {
            clEnqueueReadBuffer(
                self.0,
                buffer.0,
                CL_BLOCKING,
                0,
                host.size,
                host.ptr,
                0,
                null(),
                null_mut(),
            )
        })?;
        Ok(data)
    }
}

impl Event {
    /// Waits for the command, and gives the time that it ran for.
    pub fn duration(&self) -> Result<Duration> {
        unsafe {
            Error::check(clWaitForEvents(1, &self.0))?;
            let start: cl_ulong = info::CL_PROFILING_COMMAND_START.get(self.0)?;
            let end: cl_ulong = info::CL_PROFILING_COMMAND_END.get(self.0)?;
            Ok(Duration::from_nanos(end.saturating_sub(start)))
        }
    }
}
