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

/// Whether the driver counts no kernels in a program. NVIDIA then crashes if it is asked their
/// names, so we answer in its place. If it cannot count them, it is left to give its own error.
///
/// # Safety
///
/// `program` must be live.
#[inline]
pub(super) unsafe fn has_no_kernels(program: cl_program) -> bool {
    // SAFETY: the program is live.
    matches!(unsafe { info::CL_PROGRAM_NUM_KERNELS.get(program) }, Ok(0))
}

/// Answers as a driver does whose value is a lone NUL.
///
/// # Safety
///
/// `out` must be null or hold `size` writable bytes, and `size_ret` must be null or writable.
#[inline]
pub(super) unsafe fn empty_text(size: size_t, out: *mut c_void, size_ret: *mut size_t) -> cl_int {
    // SAFETY: each is written only if it is not null, and `out` only if it has room.
    unsafe {
        match (out.is_null(), size) {
            (true, _) => {}
            (false, 0) => return CL_INVALID_VALUE,
            (false, _) => out.cast::<u8>().write(0),
        }
        if !size_ret.is_null() {
            size_ret.write(1);
        }
    }
    CL_SUCCESS
}
