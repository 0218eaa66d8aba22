//! The typed key.

use super::function::Function;
use super::protocol::{self, Call, Start};
use super::{Plain, Value, buffer, text};
use crate::{Error, cl_uint};
use alloc::{string::String, vec::Vec};
use core::{fmt, marker::PhantomData};

/// One query: a parameter of the function `F`, whose value is a `T`.
///
/// A wrong kind of handle does not compile:
///
/// ```compile_fail,E0308
/// # use rawcl_sys::*;
/// # let platform: cl_platform_id = std::ptr::null_mut();
/// let name: String = unsafe { info::CL_DEVICE_NAME.get(platform) }.unwrap();
/// ```
///
/// Nor does a wrong result type:
///
/// ```compile_fail,E0308
/// # use rawcl_sys::*;
/// # let device: cl_device_id = std::ptr::null_mut();
/// let size: cl_uint = unsafe { info::CL_DEVICE_MAX_WORK_GROUP_SIZE.get(device) }.unwrap();
/// ```
///
/// Nor does reading program binaries as plain bytes, which would crash the driver:
///
/// ```compile_fail,E0599
/// # use rawcl_sys::*;
/// # let program: cl_program = std::ptr::null_mut();
/// let bytes = unsafe { info::CL_PROGRAM_BINARIES.bytes(program) };
/// ```
pub struct Key<F, T> {
    name: &'static str,
    param: cl_uint,
    pub(super) mode: Mode,
    types: PhantomData<fn(F) -> T>,
}

/// What a key knows about its value, beyond the type.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Ordinary,
    /// Often too long for the short first buffer.
    Long,
    /// Of any size, so that a guess would often be a failed call.
    Unbounded,
    /// Unbounded, and text may follow a NUL.
    Log,
    /// The size of the buffer is an input: the number of dimensions.
    Dimensions,
    /// A scalar that may have no bytes, which reads as 0 or null.
    MayBeAbsent,
}

type Visitor<'a> = dyn FnMut(&'static str, cl_uint, Result<&dyn fmt::Debug, Error>) + 'a;

impl<F: Function, T> Key<F, T> {
    pub(super) const fn new(name: &'static str, param: cl_uint, mode: Mode) -> Self {
        Self { name, param, mode, types: PhantomData }
    }

    /// The key's name, such as `"CL_DEVICE_NAME"`.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// The C constant.
    pub const fn param(self) -> cl_uint {
        self.param
    }

    /// Reads the value.
    ///
    /// A number may arrive in 4 or 8 bytes, and is converted if it fits. A string ends at its
    /// first NUL and has invalid UTF-8 replaced; a build log drops its NULs instead.
    ///
    /// # Safety
    ///
    /// Each handle and pointer in `args` must be valid for the C function: live, or null where
    /// the specification allows that. A function pointer must be from the handles' platform.
    /// While `CL_PROGRAM_BINARIES` is read, nothing may build the program.
    #[inline(always)]
    pub unsafe fn get(self, args: F::Args<'_>) -> Result<T, Error>
    where
        T: Value,
    {
        // SAFETY: the contracts are the same.
        unsafe { T::read(self, args) }
    }

    /// Reads the value, and hands it to `visit` with the key's name and constant.
    ///
    /// # Safety
    ///
    /// As for [`get`](Self::get).
    pub(super) unsafe fn show(self, args: F::Args<'_>, visit: &mut Visitor<'_>)
    where
        T: Value + fmt::Debug,
    {
        // SAFETY: the contracts are the same.
        match unsafe { self.get(args) } {
            Ok(value) => visit(self.name, self.param, Ok(&value)),
            Err(error) => visit(self.name, self.param, Err(error)),
        }
    }

    /// The query as a closure.
    ///
    /// # Safety
    ///
    /// As for [`get`](Self::get). Only the protocol, whose buffers are valid, may call the closure.
    #[inline(always)]
    pub(super) unsafe fn call(self, args: F::Args<'_>) -> impl Call {
        let param: cl_uint = self.param;
        // SAFETY: the caller vouches for `args`, and the protocol for the rest.
        move |size, out, size_ret| unsafe { F::call(args, param, size, out, size_ret) }
    }

    /// How to begin reading the value, if its size varies.
    #[inline(always)]
    pub(super) fn start(self) -> Start {
        match self.mode {
            _ if F::IS_EXTENSION => Start::AskSize,
            Mode::Unbounded | Mode::Log => Start::AskSize,
            Mode::Long => Start::Long,
            _ => Start::Short,
        }
    }

    /// Reads the value as an array of `E`.
    ///
    /// # Safety
    ///
    /// As for [`get`](Self::get).
    #[inline(always)]
    pub(super) unsafe fn elements<E: Plain>(self, args: F::Args<'_>) -> Result<Vec<E>, Error> {
        // SAFETY: the contracts are the same, and the closure goes to the protocol.
        let call = unsafe { self.call(args) };
        match self.mode {
            Mode::Dimensions => buffer::copy_of(&protocol::value::<[E; 3]>(call)?),
            _ => protocol::read(self.start(), call, protocol::all),
        }
    }

    /// Reads the value into `buffer`, and gives the part used.
    ///
    /// # Safety
    ///
    /// As for [`get`](Self::get).
    #[inline(always)]
    unsafe fn fill_elements<'b, E: Plain>(
        self,
        args: F::Args<'_>,
        buffer: &'b mut [E],
    ) -> Result<&'b mut [E], Error> {
        // SAFETY: the contracts are the same, and the closure goes to the protocol.
        let call = unsafe { self.call(args) };
        let count: usize = match self.mode {
            Mode::Dimensions => protocol::fill_exact(buffer, call).map(|()| buffer.len())?,
            _ if F::IS_EXTENSION => protocol::fill_size_first(buffer, call)?,
            _ => protocol::fill(buffer, call)?,
        };
        Ok(&mut buffer[..count])
    }
}

impl<F: Function, E: Plain> Key<F, Vec<E>> {
    /// Reads the array into `buffer`, as [`info::fill`](super::fill) does, and gives the part used.
    ///
    /// # Safety
    ///
    /// As for [`get`](Self::get).
    ///
    /// ```
    #[doc = include_str!("../doctest_setup.rs.in")]
    /// let mut buffer = [null_mut(); 16];
    /// assert_eq!(info::CL_CONTEXT_DEVICES.fill(context, &mut buffer)?, [device]);
    /// # }; Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub unsafe fn fill<'b>(self, args: F::Args<'_>, buffer: &'b mut [E]) -> Result<&'b [E], Error> {
        // SAFETY: the contracts are the same.
        Ok(unsafe { self.fill_elements(args, buffer) }?)
    }
}

impl<F: Function> Key<F, String> {
    /// Reads the text into `buffer`, as [`info::fill`](super::fill) does, and gives its bytes
    /// without NULs. The buffer needs room for the final NUL.
    ///
    /// # Safety
    ///
    /// As for [`get`](Self::get).
    ///
    /// ```
    #[doc = include_str!("../doctest_setup.rs.in")]
    /// let mut buffer = [0; 256];
    /// assert_eq!(info::CL_KERNEL_FUNCTION_NAME.fill(kernel, &mut buffer)?, b"scale");
    /// # }; Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub unsafe fn fill<'b>(
        self,
        args: F::Args<'_>,
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], Error> {
        // SAFETY: the contracts are the same.
        let bytes: &mut [u8] = unsafe { self.fill_elements(args, buffer) }?;
        let length: usize = self.extract_text(bytes);
        Ok(&bytes[..length])
    }

    /// Reads the driver's exact bytes, NULs included.
    ///
    /// # Safety
    ///
    /// As for [`get`](Self::get).
    ///
    /// ```
    #[doc = include_str!("../doctest_setup.rs.in")]
    /// assert_eq!(info::CL_KERNEL_FUNCTION_NAME.bytes(kernel)?, b"scale\0");
    /// # }; Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub unsafe fn bytes(self, args: F::Args<'_>) -> Result<Vec<u8>, Error> {
        // SAFETY: the contracts are the same.
        unsafe { self.elements(args) }
    }

    /// Leaves the text at the front of `bytes`, and gives its length.
    #[inline(always)]
    pub(super) fn extract_text(self, bytes: &mut [u8]) -> usize {
        if self.mode == Mode::Log { text::drop_nuls(bytes) } else { text::length(bytes) }
    }
}

impl<F, T> Copy for Key<F, T> {}

impl<F, T> Clone for Key<F, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F, T> fmt::Debug for Key<F, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
