//! Lists that OpenCL measures in elements instead of bytes.

mod gate;

use super::bytes::array;
use super::bytes::protocol::{Call, Guess, Method};
use crate::*;
use alloc::vec::Vec;
use gate::Gate;

/// The bits that are kinds of device. Asking for any other bit alone would change a mask's answer.
const KINDS: [cl_device_type; 4] =
    [CL_DEVICE_TYPE_CPU, CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_ACCELERATOR, CL_DEVICE_TYPE_CUSTOM];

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
    let gate = Gate::loader();
    gate.enter();
    // The guess is small, because Khronos's loader slowly clears all the room that it is offered.
    let platforms = handles(&mut counted(list), Guess::Shortest, CL_PLATFORM_NOT_FOUND_KHR);
    // With no platform, the real start-up may be still to come: a library can be loaded later.
    gate.leave(matches!(&platforms, Ok(list) if !list.is_empty()));
    platforms
}

/// A platform's devices of the given types. With none, the list is empty.
///
/// # Safety
///
/// `platform` must be a valid platform.
///
/// ```
#[doc = include_str!("../../doctest_setup.rs.in")]
/// let gpus: Vec<cl_device_id> = info::devices(platform, CL_DEVICE_TYPE_GPU)?;
/// # }; Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub unsafe fn devices(
    platform: cl_platform_id,
    types: cl_device_type,
) -> Result<Vec<cl_device_id>, Error> {
    let of_types = |types: cl_device_type| {
        // SAFETY: the platform is valid; `counted` passes a buffer of `room` elements, or 0 and null.
        let list = |room, out, count| unsafe { clGetDeviceIDs(platform, types, room, out, count) };
        handles(&mut counted(list), Guess::Short, CL_DEVICE_NOT_FOUND)
    };
    let gate = Gate::of(platform);
    gate.enter();
    let devices = of_types(types);
    gate.leave(devices.is_ok());
    let mut devices: Vec<cl_device_id> = devices?;

    // Adreno finds nothing for a mask of several types, although it has one of them.
    if devices.is_empty() && types != CL_DEVICE_TYPE_ALL && types.count_ones() > 1 {
        for kind in KINDS.into_iter().filter(|kind| types & kind != 0) {
            let mut found: Vec<cl_device_id> = of_types(kind).unwrap_or_default();
            found.retain(|device| !devices.contains(device));
            devices.append(&mut found);
        }
    }
    Ok(devices)
}

/// The image formats that a context supports for the given use and kind of image.
///
/// # Safety
///
/// `context` must be a live context.
///
/// ```
#[doc = include_str!("../../doctest_setup.rs.in")]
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
    let list = |room, out, count| unsafe {
        clGetSupportedImageFormats(context, flags, image_type, room, out, count)
    };
    // GPGPU-Sim aborts unless it is offered exactly its count.
    array::read_sized(&mut counted(list))
}

/// Makes a function that counts elements speak the size protocol, which counts bytes.
#[inline]
pub(crate) fn counted<T>(
    mut list: impl FnMut(cl_uint, *mut T, *mut cl_uint) -> cl_int,
) -> impl Call {
    move |capacity: size_t, out: *mut c_void, size: *mut size_t| {
        // The capacity is `MAX_SIZE` at most, so the cast loses nothing.
        let mut count = (capacity / size_of::<T>()) as cl_uint;
        let code: cl_int = list(count, out.cast(), &mut count);
        // SAFETY: only the protocol calls this, and it always passes a size to write to.
        unsafe { size.write((count as size_t).saturating_mul(size_of::<T>())) };
        code
    }
}

/// Lists platforms or devices, where the code `none` means an empty list.
#[inline(always)]
fn handles<T>(call: &mut dyn Call, guess: Guess, none: cl_int) -> Result<Vec<*mut T>, Error> {
    match array::read(call, Method::Guess(guess)) {
        Err(Error::Code(code)) if code == none => Ok(Vec::new()),
        result => result,
    }
}
