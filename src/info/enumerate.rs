//! Lists that OpenCL measures in elements instead of bytes.

use super::protocol::{self, Call, Start};
use crate::*;
use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, Ordering};

/// The platforms. With no driver, or no library under `dynamic`, the list is empty.
///
/// ```
/// println!("{} platforms", rawcl_sys::info::platforms()?.len());
/// # Ok::<(), rawcl_sys::Error>(())
/// ```
#[inline]
pub fn platforms() -> Result<Vec<cl_platform_id>, Error> {
    // SAFETY: `counted` passes a buffer of `room` elements, or 0 and null.
    let list = |room, out, count| unsafe { clGetPlatformIDs(room, out, count) };
    static LOADER_IS_UP: AtomicBool = AtomicBool::new(false);
    let turn: Option<Turn> = (!LOADER_IS_UP.load(Ordering::Acquire)).then(Turn::wait);
    let platforms = handles(Start::Few, CL_PLATFORM_NOT_FOUND_KHR, counted(list));
    if turn.is_some() {
        LOADER_IS_UP.store(true, Ordering::Release);
    }
    platforms
}

/// A platform's devices of the given types. With none, the list is empty.
///
/// # Safety
///
/// `platform` must be a valid platform.
///
/// ```
#[doc = include_str!("../doctest_setup.rs.in")]
/// let gpus: Vec<cl_device_id> = info::devices(platform, CL_DEVICE_TYPE_GPU)?;
/// # }; Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub unsafe fn devices(
    platform: cl_platform_id,
    types: cl_device_type,
) -> Result<Vec<cl_device_id>, Error> {
    // SAFETY: the platform is valid; `counted` passes a buffer of `room` elements, or 0 and null.
    let list = move |room, out, count| unsafe { clGetDeviceIDs(platform, types, room, out, count) };
    let _turn = Turn::wait(); // any call may be its platform's first
    handles(Start::Short, CL_DEVICE_NOT_FOUND, counted(list))
}

/// The image formats that a context supports for the given use and kind of image.
///
/// # Safety
///
/// `context` must be a live context.
///
/// ```
#[doc = include_str!("../doctest_setup.rs.in")]
/// let formats = info::image_formats(context, CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE2D)?;
/// assert!(formats.iter().any(|format| format.image_channel_order == CL_RGBA));
/// # }; Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub unsafe fn image_formats(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
) -> Result<Vec<cl_image_format>, Error> {
    // SAFETY: the context is live; `counted` passes a buffer of `room` elements, or 0 and null.
    protocol::vec(counted(move |room, out, count| unsafe {
        clGetSupportedImageFormats(context, flags, image_type, room, out, count)
    }))
}

/// Makes a function that counts elements speak the size protocol, which counts bytes.
#[inline]
pub fn counted<T>(mut list: impl FnMut(cl_uint, *mut T, *mut cl_uint) -> cl_int) -> impl Call {
    move |capacity: size_t, out: *mut c_void, size: *mut size_t| {
        let mut count: cl_uint = 0;
        // The capacity is little more than `MAX_SIZE` at most, so the cast loses nothing.
        let code: cl_int = list((capacity / size_of::<T>()) as cl_uint, out.cast(), &mut count);
        // SAFETY: only the protocol calls this, and it always passes a size to write to.
        unsafe { size.write((count as size_t).saturating_mul(size_of::<T>())) };
        code
    }
}

/// Lists platforms or devices, where the code `none_found` means an empty list.
#[inline(always)]
fn handles<T>(start: Start, none_found: cl_int, call: impl Call) -> Result<Vec<*mut T>, Error> {
    match protocol::read(start, call, protocol::all) {
        Err(Error::Code(code)) if code == none_found => Ok(Vec::new()),
        result => result,
    }
}

/// Holds the lock on enumeration. Loaders and drivers start up in their first enumeration, and
/// some answer other threads with nothing meanwhile. It spins because `core` has no mutex.
struct Turn;

static TAKEN: AtomicBool = AtomicBool::new(false);

impl Turn {
    #[inline]
    fn wait() -> Self {
        while TAKEN.swap(true, Ordering::Acquire) {
            #[cfg(unix)]
            // SAFETY: it takes no arguments and has no preconditions.
            let _ = unsafe { libc::sched_yield() };
            core::hint::spin_loop();
        }
        Self
    }
}

impl Drop for Turn {
    #[inline]
    fn drop(&mut self) {
        TAKEN.store(false, Ordering::Release);
    }
}
