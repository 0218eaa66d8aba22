//! Slices and property lists as the arguments that OpenCL wants.

use crate::{c_void, cl_uint, size_t};
use core::{marker::PhantomData, ptr::null};

/// A slice as a size in bytes and a `void *`.
///
/// It borrows the slice, and a copy of `ptr` does not. So keep the struct, and pass its fields
/// straight to OpenCL. Then a slice that has died does not compile:
///
/// ```compile_fail,E0716
/// # let x = 1.0_f32;
/// let host = rawcl_sys::size_and_ptr(&[x, 2.0, 3.0]); // the array dies here
/// println!("{:?}", host.ptr);
/// ```
///
/// ```compile_fail,E0716
/// let host = rawcl_sys::size_and_mut_ptr(&mut [0; 8]);
/// println!("{:?}", host.ptr);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct SizeAndPtr<'a> {
    /// The size in bytes.
    pub size: size_t,
    /// The first byte. It is `*mut` because `clCreateBuffer` wants that even when it only copies.
    pub ptr: *mut c_void,
    slice: PhantomData<&'a [u8]>,
}

/// A slice as a count and a pointer. It borrows the slice, as [`SizeAndPtr`] does:
///
/// ```compile_fail,E0716
/// # use rawcl_sys::*;
/// # let event: cl_event = std::ptr::null_mut();
/// let events = count_and_ptr(&[event]); // the array dies here
/// unsafe { clWaitForEvents(events.count, events.ptr) };
/// ```
#[derive(Clone, Copy, Debug)]
pub struct CountAndPtr<'a, T> {
    /// The number of elements.
    pub count: cl_uint,
    /// The first element, or null if there is none, as OpenCL requires.
    pub ptr: *const T,
    slice: PhantomData<&'a [T]>,
}

/// A slice's size and address, for OpenCL to read.
///
/// ```
#[doc = include_str!("doctest_setup.rs.in")]
/// let data: [f32; 3] = [1.0, 2.0, 3.0];
/// let host = size_and_ptr(&data);
/// let buffer = Error::capture(|code| {
///     clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, host.size, host.ptr, code)
/// })?;
/// assert_eq!(info::CL_MEM_SIZE.get(buffer)?, 12);
/// # }; Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub const fn size_and_ptr<T>(slice: &[T]) -> SizeAndPtr<'_> {
    SizeAndPtr { size: size_of_val(slice), ptr: slice.as_ptr() as *mut c_void, slice: PhantomData }
}

/// A slice's size and address, for OpenCL to write.
///
/// ```
/// let mut results = [0_u32; 8];
/// let host = rawcl_sys::size_and_mut_ptr(&mut results); // for clEnqueueReadBuffer
/// assert_eq!(host.size, 32);
/// ```
#[inline]
pub const fn size_and_mut_ptr<T>(slice: &mut [T]) -> SizeAndPtr<'_> {
    SizeAndPtr { size: size_of_val(slice), ptr: slice.as_mut_ptr().cast(), slice: PhantomData }
}

/// A slice's length and address, for a wait list or a list of devices.
///
/// A slice too long to count gives `cl_uint::MAX` and null, which OpenCL refuses.
///
/// ```
#[doc = include_str!("doctest_setup.rs.in")]
/// # let queue = Error::capture(|code| clCreateCommandQueue(context, device, 0, code))?;
/// let events: Vec<cl_event> = vec![];
/// let wait = count_and_ptr(&events);
/// Error::check(clEnqueueBarrierWithWaitList(queue, wait.count, wait.ptr, null_mut()))?;
/// # }; Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub const fn count_and_ptr<T>(slice: &[T]) -> CountAndPtr<'_, T> {
    let (count, ptr) = match slice.len() as u64 {
        0 => (0, null()),
        count @ ..=0xFFFF_FFFF => (count as cl_uint, slice.as_ptr()),
        _ => (cl_uint::MAX, null()),
    };
    CountAndPtr { count, ptr, slice: PhantomData }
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
