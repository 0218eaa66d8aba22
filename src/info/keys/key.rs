//! The typed key.

use super::Value;
use super::function::{Function, bind};
use crate::info::bytes::protocol::{Guess, Method, UNKNOWN};
use crate::info::bytes::text::{self, Nul};
use crate::info::bytes::{array, fill::read_into, plain::Plain};
use crate::{CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT, Error, cl_uint};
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
    pub(super) name: &'static str,
    pub(super) param: cl_uint,
    /// For a list or a text.
    pub(super) method: Method,
    /// For a text.
    pub(super) nul: Nul,
    /// For a scalar: whether it may have no bytes, which reads as 0 or null.
    pub(super) may_be_absent: bool,
    types: PhantomData<fn(F) -> T>,
}

impl<F: Function, T> Key<F, T> {
    /// A key of your own, for a query that the headers do not name.
    ///
    /// # Safety
    ///
    /// If a driver knows `param`, it must only write the value to the buffer that it is given,
    /// which `CL_PROGRAM_BINARIES` does not. `T` may be `Vec<String>` only if the value is an array
    /// of pointers to C strings, and `Vec<Vec<u8>>` never.
    ///
    /// ```
    /// use rawcl_sys::info::{Key, function::Device};
    ///
    /// // SAFETY: the query writes one number.
    /// const GPU_CORES: Key<Device, rawcl_sys::cl_uint> = unsafe { Key::new("GPU_CORES", 0x7F00) };
    /// ```
    pub const unsafe fn new(name: &'static str, param: cl_uint) -> Self {
        let key = Self::known(name, param);
        if let Method::Guess(_) = key.method { Self { method: UNKNOWN, ..key } } else { key }
    }

    /// Makes a key of build/keys.txt. Most of their values are short, so the guess is too.
    pub(super) const fn known(name: &'static str, param: cl_uint) -> Self {
        let method: Method = match param {
            CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT => Method::Dimensions,
            _ if F::IS_EXTENSION => Method::SizeFirst, // some overrun a short buffer
            _ => Method::Guess(Guess::Short),
        };
        Self { name, param, method, nul: Nul::Ends, may_be_absent: false, types: PhantomData }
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
    ///
    /// While `CL_PROGRAM_BINARIES` is read, nothing may build the program. A program that was made
    /// from a binary must be built before `CL_PROGRAM_NUM_KERNELS` or `CL_PROGRAM_KERNEL_NAMES` is
    /// read, or Intel's driver crashes.
    #[inline(always)]
    pub unsafe fn get(self, args: F::Args<'_>) -> Result<T, Error>
    where
        T: Value,
    {
        // SAFETY: the contracts are the same.
        unsafe { T::read(self, args) }
    }
}

/// A list or a text.
pub(super) trait HasLength {}
impl<E> HasLength for Vec<E> {}
impl HasLength for String {}

// The options of build/keys.txt, and `log` below, exist only for the types that they suit.
#[allow(private_bounds)]
impl<F, T: HasLength> Key<F, T> {
    pub(super) const fn guess(self, guess: Guess) -> Self {
        assert!(matches!(self.method, Method::Guess(_)), "this query must not be guessed at");
        Self { method: Method::Guess(guess), ..self }
    }

    pub(super) const fn size_first(self) -> Self {
        Self { method: Method::SizeFirst, ..self }
    }
}

impl<F, T: Plain> Key<F, T> {
    pub(super) const fn may_be_absent(self) -> Self {
        Self { may_be_absent: true, ..self }
    }
}

impl<F: Function, E: Plain> Key<F, Vec<E>> {
    /// Reads the array into `buffer`, as [`info::fill`](crate::info::fill) does, and gives the part used.
    ///
    /// # Safety
    ///
    /// As for [`get`](Self::get).
    ///
    /// ```
    #[doc = include_str!("../../doctest_setup.rs.in")]
    /// let mut buffer = [null_mut(); 16];
    /// assert_eq!(info::CL_CONTEXT_DEVICES.fill(context, &mut buffer)?, [device]);
    /// # }; Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub unsafe fn fill<'b>(self, args: F::Args<'_>, buffer: &'b mut [E]) -> Result<&'b [E], Error> {
        // SAFETY: the contracts are the same.
        let count = read_into(buffer, unsafe { bind::<F>(args, self.param) }, self.method)?;
        Ok(&buffer[..count])
    }
}

impl<F: Function> Key<F, String> {
    pub(super) const fn log(self) -> Self {
        Self { nul: Nul::IsDropped, ..self.size_first() }
    }

    /// Reads the text into `buffer`, as [`info::fill`](crate::info::fill) does, and gives its bytes
    /// without NULs. The buffer needs room for the final NUL.
    ///
    /// # Safety
    ///
    /// As for [`get`](Self::get).
    ///
    /// ```
    #[doc = include_str!("../../doctest_setup.rs.in")]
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
        let size = read_into(buffer, unsafe { bind::<F>(args, self.param) }, self.method)?;
        let length: usize = text::extract(&mut buffer[..size], self.nul);
        Ok(&buffer[..length])
    }

    /// Reads the driver's exact bytes, NULs included.
    ///
    /// # Safety
    ///
    /// As for [`get`](Self::get).
    ///
    /// ```
    #[doc = include_str!("../../doctest_setup.rs.in")]
    /// assert_eq!(info::CL_KERNEL_FUNCTION_NAME.bytes(kernel)?, b"scale\0");
    /// # }; Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub unsafe fn bytes(self, args: F::Args<'_>) -> Result<Vec<u8>, Error> {
        // SAFETY: the contracts are the same.
        array::read(&mut unsafe { bind::<F>(args, self.param) }, self.method)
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
