//! The errors of the helpers.

use crate::{bindings::*, size_t};
use alloc::{string::String, vec::Vec};
use core::fmt;

include!(concat!(env!("OUT_DIR"), "/error_name.rs"));

/// An OpenCL error code, or an answer from the driver that cannot be right. Sizes count bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Error {
    /// A call failed. A helper that cannot allocate for a long value gives `CL_OUT_OF_HOST_MEMORY`.
    Code(cl_int),
    /// A value does not have the size of its type.
    WrongSize {
        /// The size that it should have.
        expected: size_t,
        /// The size of the value.
        reported: size_t,
    },
    /// An array is not a whole number of elements.
    PartialElement {
        /// The size of one element.
        element: size_t,
        /// The size of the array.
        reported: size_t,
    },
    /// A value does not fit the caller's buffer, or is above [`MAX_SIZE`](crate::info::MAX_SIZE).
    TooLarge {
        /// The size that would fit.
        capacity: size_t,
        /// The size of the value.
        reported: size_t,
    },
    /// A value had another size at each of several attempts to read it.
    Unstable {
        /// The size of the last buffer offered.
        capacity: size_t,
        /// The size wanted after that.
        reported: size_t,
    },
    /// A platform's or device's version text is not of the form `OpenCL <major>.<minor>`.
    NoVersion,
}

impl Error {
    /// Turns the code that a function returns into a `Result`.
    ///
    /// ```
    /// # use rawcl_sys::*;
    /// let error = Error::check(unsafe { clFinish(std::ptr::null_mut()) }).unwrap_err();
    /// assert_eq!(error.to_string(), "CL_INVALID_COMMAND_QUEUE");
    /// assert_eq!(error.code(), Some(CL_INVALID_COMMAND_QUEUE));
    /// ```
    #[inline]
    pub const fn check(code: cl_int) -> Result<(), Self> {
        if code == CL_SUCCESS { Ok(()) } else { Err(Self::Code(code)) }
    }

    /// Turns a function that has an `errcode_ret` parameter into a `Result`.
    ///
    /// ```
    /// # use rawcl_sys::*;
    /// let event = Error::capture(|code| unsafe { clCreateUserEvent(std::ptr::null_mut(), code) });
    /// assert_eq!(event, Err(Error::Code(CL_INVALID_CONTEXT)));
    /// ```
    #[inline]
    pub fn capture<T>(call: impl FnOnce(*mut cl_int) -> T) -> Result<T, Self> {
        let mut code: cl_int = CL_SUCCESS;
        let result: T = call(&mut code);
        Self::check(code).map(|()| result)
    }

    /// The OpenCL code, if a call failed.
    #[inline]
    pub const fn code(self) -> Option<cl_int> {
        if let Self::Code(code) = self { Some(code) } else { None }
    }
}

impl fmt::Display for Error {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Code(code) if let Some(name) = error_name(code) => f.write_str(name),
            Self::Code(code) => write!(f, "OpenCL error {code}"),
            Self::WrongSize { expected, reported } => {
                write!(f, "the value has {reported} bytes, but should have {expected}")
            }
            Self::PartialElement { element, reported } => {
                write!(f, "the array has {reported} bytes, but each element has {element}")
            }
            Self::TooLarge { capacity, reported } => {
                write!(f, "the value has {reported} bytes, but at most {capacity} fit")
            }
            Self::Unstable { capacity, reported } => {
                write!(f, "the value keeps changing size, last from {capacity} to {reported} bytes")
            }
            Self::NoVersion => f.write_str("the version text is not `OpenCL <major>.<minor>`"),
        }
    }
}

/// A failed build, compilation or link.
///
/// It does not convert to an [`Error`], which would lose the logs. To use `?` on both, return a
/// `Box<dyn std::error::Error>` or an error type of your own.
#[derive(Clone, PartialEq, Eq)]
pub struct BuildError {
    /// The code of the failed call.
    pub code: cl_int,
    /// Each device with its log, as [`program::logs`](crate::program::logs) gives them.
    pub logs: Vec<(cl_device_id, String)>,
}

// SAFETY: the handles only identify devices, and nothing here dereferences them.
unsafe impl Send for BuildError {}
// SAFETY: as for `Send`.
unsafe impl Sync for BuildError {}

impl fmt::Display for BuildError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Error::Code(self.code).fmt(f)?;
        // The logs may be for only some of a program's devices, so a position would mislead.
        for (device, log) in &self.logs {
            match log.as_str() {
                "" => write!(f, "\ncl_device_id {device:?} gave no log")?,
                log => write!(f, "\nlog of cl_device_id {device:?}:\n{log}")?,
            }
        }
        Ok(())
    }
}

// `unwrap` and `main` print with `Debug`, where a bare code or an escaped log would not help.
impl fmt::Debug for Error {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Debug for BuildError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for Error {}
impl core::error::Error for BuildError {}
