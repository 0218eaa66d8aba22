//! How each type of value is read.

use super::buffer::{Block, MAX_SIZE, Plain, Slot};
use super::function::{Function, bind};
use super::protocol::{self, Call, Method, ask};
use super::{Key, text};
use crate::*;
use alloc::{string::String, vec::Vec};
use core::{ffi::CStr, ptr::null_mut};

/// A type that a [`Key`] gives. It is sealed: for a struct of your own, implement [`Plain`].
#[expect(private_bounds)]
pub trait Value: Sealed + Sized {
    /// Implements [`Key::get`].
    ///
    /// # Safety
    ///
    /// As for [`Key::get`].
    unsafe fn read<F: Function>(key: Key<F, Self>, args: F::Args<'_>) -> Result<Self, Error>;
}

trait Sealed {}

/// Each row is a type, and the body of its `read`.
macro_rules! values {
    (|$key:ident, $args:ident| $([$($generics:tt)*] $type:ty => $body:expr;)*) => {$(
        impl<$($generics)*> Sealed for $type {}
        impl<$($generics)*> Value for $type {
            #[inline(always)]
            unsafe fn read<F: Function>($key: Key<F, Self>, $args: F::Args<'_>) -> Result<Self, Error> {
                // SAFETY: the caller vouches for `args`, and the key's maker for the type.
                unsafe { $body }
            }
        }
    )*};
}

values! { |key, args|
    [T: Plain] T => {
        let mut slot = Slot::<T>::ZERO;
        match ask(&mut bind::<F>(args, key.param), size_of::<T>(), (&raw mut slot).cast()) {
            Ok(size) if size == size_of::<T>() => Ok(slot.value()),
            reply => other_width(&mut bind::<F>(args, key.param), key.method, reply, &mut slot),
        }
    };
    [T: Plain] Vec<T> => protocol::read(&mut bind::<F>(args, key.param), key.method());
    [] String => text::read(&mut bind::<F>(args, key.param), key.method());
    [] Vec<String> => {
        // The driver's own C strings, which have no stated lifetime.
        let all: Vec<*const c_char> = protocol::read(&mut bind::<F>(args, key.param), key.method())?;
        let strings = all.into_iter().filter(|it| !it.is_null()).map(|it| CStr::from_ptr(it));
        Ok(strings.map(|it| it.to_string_lossy().into_owned()).collect())
    };
    [] Vec<Vec<u8>> => {
        let sizes: Vec<size_t> = Key::<F, _>::new("", CL_PROGRAM_BINARY_SIZES).get(args)?;
        let devices: Result<cl_uint, Error> = Key::<F, _>::new("", CL_PROGRAM_NUM_DEVICES).get(args);
        binaries(&mut bind::<F>(args, key.param), &sizes, devices.ok())
    };
}

/// Carries on when the offer of `slot` did not get a `T`. Drivers mistake 4 bytes for 8, and 8
/// for 4, so an integer of the other width counts if it fits.
#[cold]
fn other_width<T: Plain>(
    call: &mut dyn Call,
    method: Method,
    reply: Result<size_t, Error>,
    slot: &mut Slot<T>,
) -> Result<T, Error> {
    let (expected, may_be_absent) = (size_of::<T>(), matches!(method, Method::MayBeAbsent));
    let reported: size_t = reply.or_else(|error| match ask(call, 0, null_mut()) {
        Ok(size) if size != expected && (size != 0 || may_be_absent) => Ok(size),
        _ => Err(error),
    })?;
    if matches!(reported, 4 | 8) && (reply.is_err() || reported > expected) {
        protocol::exact(call, reported, (&raw mut *slot).cast())?;
    }
    // SAFETY: the slot was zeroed, and any bytes make an integer.
    let (narrow, wide): (u32, u64) = unsafe { (slot.narrow, slot.wide) };
    let value: Option<T> = match reported {
        0 if may_be_absent => Some(T::zeroed()),
        4 => T::from_integer(narrow.into(), narrow.cast_signed().into()),
        8 => T::from_integer(wide, wide.cast_signed()),
        _ => None,
    };
    value.ok_or(Error::WrongSize { expected, reported })
}

/// Reads `CL_PROGRAM_BINARIES`, whose buffer holds a pointer to a block for each device.
#[inline]
fn binaries(
    call: &mut dyn Call,
    sizes: &[size_t],
    devices: Option<cl_uint>,
) -> Result<Vec<Vec<u8>>, Error> {
    // PoCL 3.1 leaves out the devices not built for, so nothing says whose binary is whose.
    if let Some(devices) = devices.filter(|&count| count as usize != sizes.len()) {
        let expected: size_t = (devices as usize).saturating_mul(size_of::<size_t>());
        return Err(Error::WrongSize { expected, reported: size_of_val(sizes) });
    }
    let total: size_t = sizes.iter().fold(0, |total, &size| total.saturating_add(size));
    if total > MAX_SIZE {
        return Err(Error::TooLarge { capacity: MAX_SIZE, reported: total });
    }
    // Even a device with no binary gets a real block: drivers crash on null.
    let mut blocks: Vec<Block<u8>> = sizes.iter().map(|_| Block::EMPTY).collect();
    let rooms = blocks.iter_mut().zip(sizes).map(|(block, &size)| block.room(size));
    let mut rooms: Vec<*mut c_void> = rooms.collect::<Result<_, _>>()?;
    if total != 0 {
        ask(call, size_of_val(&*rooms), rooms.as_mut_ptr().cast())?;
    }
    // SAFETY: each block has room of its size.
    Ok(blocks
        .into_iter()
        .zip(sizes)
        .map(|(block, &size)| unsafe { block.into_vec(size) })
        .collect())
}
