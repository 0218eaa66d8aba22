//! Slices and property lists as the arguments that OpenCL wants.

use crate::{c_void, cl_uint, size_t};

/// A slice as a size in bytes and a `void *`, for OpenCL to read.
///
/// The pointer's type is `*mut` because `clCreateBuffer` wants that even when it only copies.
///
/// ```
#[doc = include_str!("doctest_setup.rs.in")]
/// let (size, host) = size_and_ptr(&[1.0_f32, 2.0, 3.0]);
/// let buffer = Error::capture(|code| clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, size, host, code))?;
/// assert_eq!(info::CL_MEM_SIZE.get(buffer)?, 12);
/// # }; Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub const fn size_and_ptr<T>(slice: &[T]) -> (size_t, *mut c_void) {
    (size_of_val(slice), slice.as_ptr().cast_mut().cast())
}

/// A slice as a size in bytes and a `void *`, for OpenCL to write.
///
/// ```
/// let mut results = [0_u32; 8];
/// let (size, host) = rawcl_sys::size_and_mut_ptr(&mut results); // for clEnqueueReadBuffer
/// assert_eq!(size, 32);
/// ```
#[inline]
pub const fn size_and_mut_ptr<T>(slice: &mut [T]) -> (size_t, *mut c_void) {
    (size_of_val(slice), slice.as_mut_ptr().cast())
}

/// A slice as a count and a pointer, for a wait list or a list of devices. The pointer is null if
/// the slice is empty, as OpenCL requires.
///
/// A slice too long to count gives `cl_uint::MAX` and null, which OpenCL refuses.
///
/// ```
#[doc = include_str!("doctest_setup.rs.in")]
/// # let queue = Error::capture(|code| clCreateCommandQueue(context, device, 0, code))?;
/// let wait_for: Vec<cl_event> = vec![];
/// let (count, events) = count_and_ptr(&wait_for);
/// Error::check(clEnqueueBarrierWithWaitList(queue, count, events, null_mut()))?;
/// # }; Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub const fn count_and_ptr<T>(slice: &[T]) -> (cl_uint, *const T) {
    match slice.len() as u64 {
        0 => (0, core::ptr::null()),
        count @ ..=0xFFFF_FFFF => (count as cl_uint, slice.as_ptr()),
        _ => (cl_uint::MAX, core::ptr::null()),
    }
}

/// Makes a property list: an array of the given entries and a final 0.
///
/// Such a list mixes constants, numbers and handles, which C converts silently. The element type
/// is that of the parameter which the list is passed to.
///
/// ```
/// # use rawcl_sys::*;
/// let list: [cl_sampler_properties; 3] = properties![CL_SAMPLER_FILTER_MODE, CL_FILTER_LINEAR];
/// assert_eq!(list, [0x1154, 0x1141, 0]);
/// ```
#[macro_export]
macro_rules! properties {
    ($($entry:expr),* $(,)?) => {
        [$($crate::Property::entry($entry),)* $crate::Property::entry(0_u32)]
    };
}

/// What [`properties!`] can put in a list of `Element`. It converts as C does.
pub trait Property<Element> {
    /// The value as an element of the list.
    fn entry(self) -> Element;
}

macro_rules! convertible {
    ($(impl$(<$generic:ident>)? for $source:ty;)*) => {$(
        impl$(<$generic>)? Property<u64> for $source {
            #[inline]
            fn entry(self) -> u64 { self as u64 }
        }
        impl$(<$generic>)? Property<isize> for $source {
            #[inline]
            fn entry(self) -> isize { self as isize }
        }
    )*};
}

convertible! {
    impl for i32;
    impl for u32;
    impl for u64;
    impl for isize;
    impl for usize;
    impl<T> for *mut T;
    impl<T> for *const T;
}
