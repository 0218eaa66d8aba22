//! The least that a result can cost: one linked C call with a buffer known to be large enough,
//! and an allocation if the result is owned. Nothing is zeroed or checked.
//!
//! `call` must fill its buffer with what is asked for, and succeed.

use rawcl_sys::{c_void, cl_int, size_t};
use std::mem::MaybeUninit;
use std::ptr::null_mut;

pub trait Call: FnMut(size_t, *mut c_void, *mut size_t) -> cl_int {}
impl<F: FnMut(size_t, *mut c_void, *mut size_t) -> cl_int> Call for F {}

#[inline(always)]
pub fn value<T>(mut call: impl Call) -> T {
    let mut value = MaybeUninit::<T>::uninit();
    call(size_of::<T>(), value.as_mut_ptr().cast(), null_mut());
    unsafe { value.assume_init() }
}

#[inline(always)]
pub fn vec<T>(count: usize, mut call: impl Call) -> Vec<T> {
    let mut elements: Vec<T> = Vec::with_capacity(count);
    call(count * size_of::<T>(), elements.as_mut_ptr().cast(), null_mut());
    unsafe { elements.set_len(count) };
    elements
}

#[inline(always)]
pub fn string(size: usize, call: impl Call) -> String {
    let mut bytes: Vec<u8> = vec(size, call);
    bytes.pop();
    unsafe { String::from_utf8_unchecked(bytes) }
}

/// The size of a value, asked before the timing starts.
pub fn size(mut call: impl Call) -> usize {
    let mut size: size_t = 0;
    assert_eq!(call(0, null_mut(), &mut size), 0);
    size
}
