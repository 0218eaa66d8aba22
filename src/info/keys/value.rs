//! How each type of value is read.

use super::Key;
use super::function::{Function, bind};
use crate::info::bytes::protocol::{self, Call, Reply, ask};
use crate::info::bytes::{array, memory::Slot, plain::Plain, text};
use crate::*;
use alloc::{string::String, vec::Vec};
use core::{ffi::CStr, ptr::null_mut};

/// A type that a [`Key`] gives. It is sealed: for a struct of your own, implement [`Plain`].
#[diagnostic::on_unimplemented(
    message = "a key cannot give a `{Self}`",
    note = "it can give a `String`, a type that is `rawcl_sys::info::Plain`, or a `Vec` of those"
)]
#[allow(private_bounds)]
pub trait Value: Sealed + Sized {
    /// Implements [`Key::get`].
    ///
    /// # Safety
    ///
    /// As for [`Key::get`].
    unsafe fn read<F: Function>(key: Key<F, Self>, args: F::Args<'_>) -> Result<Self, Error>;
}

trait Sealed {}
impl<T: Plain> Sealed for T {}
impl<T> Sealed for Vec<T> {}
impl Sealed for String {}

impl<T: Plain> Value for T {
    #[inline(always)]
    unsafe fn read<F: Function>(key: Key<F, Self>, args: F::Args<'_>) -> Result<Self, Error> {
        let (mut slot, mut size) = (Slot::<T>::ZERO, size_of::<T>());
        // SAFETY: the caller vouches for `args`, and the slot has that size.
        let code: cl_int =
            unsafe { F::call(args, key.param, size, (&raw mut slot).cast(), &mut size) };
        if code == CL_SUCCESS && size == size_of::<T>() {
            return Ok(slot.value());
        }
        // SAFETY: the contracts are the same.
        unsafe { other_width::<F, T>(args, key.param, key.may_be_absent, (code, size), &mut slot) }
    }
}

impl<T: Plain> Value for Vec<T> {
    #[inline(always)]
    unsafe fn read<F: Function>(key: Key<F, Self>, args: F::Args<'_>) -> Result<Self, Error> {
        // SAFETY: the caller vouches for `args`.
        array::read(&mut unsafe { bind::<F>(args, key.param) }, key.method)
    }
}

impl Value for String {
    #[inline(always)]
    unsafe fn read<F: Function>(key: Key<F, Self>, args: F::Args<'_>) -> Result<Self, Error> {
        // SAFETY: the caller vouches for `args`.
        text::read(&mut unsafe { bind::<F>(args, key.param) }, key.method, key.nul)
    }
}

/// The driver's own C strings are copied, because they have no stated lifetime.
impl Value for Vec<String> {
    unsafe fn read<F: Function>(key: Key<F, Self>, args: F::Args<'_>) -> Result<Self, Error> {
        // SAFETY: the caller vouches for `args`, and the key's maker for the pointers.
        unsafe {
            let all: Vec<*const c_char> = array::read(&mut bind::<F>(args, key.param), key.method)?;
            let strings = all.into_iter().filter(|it| !it.is_null()).map(|it| CStr::from_ptr(it));
            Ok(strings.map(|it| it.to_string_lossy().into_owned()).collect())
        }
    }
}

/// Carries on after a first call that did not give exactly a `T`. PoCL and NVIDIA give 4 bytes for
/// some values of 8, so an integer of the other width counts if it fits.
///
/// # Safety
///
/// As for [`Key::get`].
#[cold]
#[inline(never)]
unsafe fn other_width<F: Function, T: Plain>(
    args: F::Args<'_>,
    param: cl_uint,
    may_be_absent: bool,
    (code, size): (cl_int, size_t),
    slot: &mut Slot<T>,
) -> Result<T, Error> {
    // SAFETY: the contracts are the same.
    let call: &mut dyn Call = &mut unsafe { bind::<F>(args, param) };
    let (expected, reply) = (size_of::<T>(), Error::check(code).and(Ok(size)));
    let reported: size_t =
        reply.or_else(|error| true_size(error, call, expected, may_be_absent))?;
    if reported == 0 && may_be_absent {
        return Ok(T::zeroed());
    }
    // If the first call failed or had too little room, the number is still to be read.
    if matches!(reported, 4 | 8) && (reply.is_err() || reported > expected) {
        protocol::exact(call, reported, (&raw mut *slot).cast())?;
    }
    slot.converted(reported).ok_or(Error::WrongSize { expected, reported })
}

/// Asks the size of a value whose first call failed. If no other size explains that, `error` stands.
/// Some drivers say 0 for any value of a fixed size, so that counts only where a key expects it.
#[inline]
fn true_size(error: Error, call: &mut dyn Call, expected: size_t, may_be_absent: bool) -> Reply {
    match ask(call, 0, null_mut()) {
        Ok(size) if size != expected && (size != 0 || may_be_absent) => Ok(size),
        _ => Err(error),
    }
}
