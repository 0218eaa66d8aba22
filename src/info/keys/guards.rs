//! Keeps from a driver the queries that it would crash on or misread. The generated
//! `Function::call`s use these, so they guard every way of reading a key.

use crate::*;
use core::ptr::from_ref;

/// A sub-group query's `input_value_size` and `input_value`, unless the input is refused.
type Input = Option<(size_t, *const c_void)>;

/// Accepts one to three dimensions. Drivers ignore or misread other numbers, each in its own way.
#[inline]
pub(super) fn checked_local_size(sizes: &&[size_t]) -> Input {
    matches!(sizes.len(), 1..=3).then_some((size_of_val(*sizes), sizes.as_ptr().cast()))
}

/// Replaces a count of 0, which PoCL 7.1 would divide by, with the largest count. No local size
/// gives either number of sub-groups, so the specified answer to both is zeros.
#[inline]
pub(super) fn checked_count(count: &size_t) -> Input {
    let count: &size_t = if *count == 0 { &size_t::MAX } else { count };
    Some((size_of::<size_t>(), from_ref(count).cast()))
}

/// Our own answer to `CL_PROGRAM_KERNEL_NAMES`, or `None` if the driver can be asked. NVIDIA crashes
/// on that query if the program has no kernels, and AMD if it is not built. So we first ask the
/// number of kernels, a query that crashes neither driver.
///
/// # Safety
///
/// `program` must be live. `out` must be null or hold `size` writable bytes, and `size_ret` must be
/// null or writable.
#[inline]
pub(super) unsafe fn kernel_names(
    program: cl_program,
    size: size_t,
    out: *mut c_void,
    size_ret: *mut size_t,
) -> Option<cl_int> {
    // SAFETY: the program is live. We write through no null pointer, and to `out` only if it has room.
    unsafe {
        match info::CL_PROGRAM_NUM_KERNELS.get(program) {
            // With no kernels, we answer as a driver does whose value is a lone NUL.
            Ok(0) if out.is_null() => {}
            Ok(0) if size == 0 => return Some(CL_INVALID_VALUE),
            Ok(0) => out.cast::<u8>().write(0),
            Err(Error::Code(code @ CL_INVALID_PROGRAM_EXECUTABLE)) => return Some(code),
            _ => return None,
        }
        if !size_ret.is_null() {
            size_ret.write(1);
        }
    }
    Some(CL_SUCCESS)
}
