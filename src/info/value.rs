//! How each type of value is read.

use super::buffer::{self, Aligned, Heap};
use super::function::Function;
use super::key::{Key, Mode};
use super::{Plain, protocol, text};
use crate::*;
use alloc::{string::String, vec::Vec};
use core::{ffi::CStr, ptr};

/// A type that a [`Key`] gives.
pub trait Value: Sized {
    /// Implements [`Key::get`].
    ///
    /// # Safety
    ///
    /// As for [`Key::get`].
    unsafe fn read<F: Function>(key: Key<F, Self>, args: F::Args<'_>) -> Result<Self, Error>;
}

/// Marks the headers' structs.
pub trait Struct: Plain {}

/// Each row is a type, and the body of its `read`.
macro_rules! values {
    (|$key:ident, $args:ident| $([$($generics:tt)*] $type:ty => $body:expr;)*) => {$(
        impl<$($generics)*> Value for $type {
            #[inline(always)]
            unsafe fn read<F: Function>($key: Key<F, Self>, $args: F::Args<'_>) -> Result<Self, Error> {
                // SAFETY: each body calls only functions that have the contract of `Key::get`,
                // and gives the key's closure only to the protocol.
                unsafe { $body }
            }
        }
    )*};
}

values! { |key, args|
    [] u32 => number(key.mode, key.call(args), |wide: u64, _| wide.try_into().ok());
    [] u64 => number(key.mode, key.call(args), |wide: u64, _| Some(wide));
    [] usize => number(key.mode, key.call(args), |wide: u64, _| wide.try_into().ok());
    [] i32 => number(key.mode, key.call(args), signed);
    [T] *mut T => number(key.mode, key.call(args), pointer);
    [T: Plain, const N: usize] [T; N] => array(key.call(args));
    [T: Struct] T => protocol::value(key.call(args));
    [T: Plain] Vec<T> => key.elements(args);
    [] String => text::read(key.start(), key.call(args), |bytes| key.extract_text(bytes));
    [] Vec<String> => c_strings(&key.elements(args)?);
    [] Vec<Vec<u8>> => binaries(key, args);
}

/// Reads an integer of 4 or 8 bytes, since drivers mistake one width for the other. `convert`
/// gets its bits and its size, and gives the value if it fits.
#[inline(always)]
fn number<T>(
    mode: Mode,
    mut call: impl protocol::Call,
    convert: impl FnOnce(u64, size_t) -> Option<T>,
) -> Result<T, Error> {
    // With room to spare, 8 bytes cannot be a longer value cut short.
    let mut buffer = Aligned([0_u8; 16]);
    let reported = protocol::ask(&mut call, 16, (&raw mut buffer).cast()).map_err(Error::Code)?;
    let bits: Option<u64> = match reported {
        4 => buffer.0.first_chunk().map(|bytes| u32::from_ne_bytes(*bytes).into()),
        8 => buffer.0.first_chunk().map(|bytes| u64::from_ne_bytes(*bytes)),
        0 if mode == Mode::MayBeAbsent => Some(0),
        _ => None,
    };
    let value: Option<T> = bits.and_then(|bits| convert(bits, reported));
    value.ok_or(Error::WrongSize { expected: size_of::<T>(), reported })
}

/// Moves the elements one by one: a wider load would stall on the driver's fresh stores.
#[inline(always)]
fn array<T: Plain, const N: usize>(call: impl protocol::Call) -> Result<[T; N], Error> {
    let mut buffer = Aligned([T::zeroed(); N]);
    protocol::fill_exact(&mut buffer.0, call)?;
    Ok(core::array::from_fn(|index| buffer.0[index]))
}

#[inline]
fn signed(bits: u64, size: size_t) -> Option<i32> {
    if size == 4 { Some(bits as i32) } else { bits.cast_signed().try_into().ok() }
}

/// Half of a pointer says nothing, unless it is null.
#[inline]
fn pointer<T>(bits: u64, size: size_t) -> Option<*mut T> {
    let address: usize = bits.try_into().ok()?;
    (size >= size_of::<usize>() || address == 0).then(|| ptr::with_exposed_provenance_mut(address))
}

/// Copies the driver's own strings, which have no stated lifetime. Null entries are left out.
///
/// # Safety
///
/// Each pointer must be null or point to a NUL-terminated string.
unsafe fn c_strings(pointers: &[*const c_char]) -> Result<Vec<String>, Error> {
    let mut strings: Vec<String> = buffer::reserve(pointers.len(), false)?;
    for &pointer in pointers.iter().filter(|pointer| !pointer.is_null()) {
        // SAFETY: it is not null, so it is a string.
        let bytes: &[u8] = unsafe { CStr::from_ptr(pointer) }.to_bytes();
        strings.push(text::lossy(bytes)?);
    }
    Ok(strings)
}

/// Reads `CL_PROGRAM_BINARIES`, whose buffer holds a pointer to a block for each device.
///
/// # Safety
///
/// As for [`Key::get`]. The driver is not told the blocks' sizes, so a rebuild could overrun them.
unsafe fn binaries<F: Function>(
    key: Key<F, Vec<Vec<u8>>>,
    args: F::Args<'_>,
) -> Result<Vec<Vec<u8>>, Error> {
    // SAFETY: these are queries of the same program.
    let (sizes, devices): (Vec<size_t>, Result<cl_uint, Error>) = unsafe {
        let sizes = Key::<F, _>::new("", CL_PROGRAM_BINARY_SIZES, Mode::Ordinary).get(args)?;
        (sizes, Key::<F, _>::new("", CL_PROGRAM_NUM_DEVICES, Mode::Ordinary).get(args))
    };
    // PoCL 3.1 leaves out the devices not built for, so nothing says whose binary is whose.
    if let Ok(devices) = devices
        && devices as usize != sizes.len()
    {
        let expected: size_t = (devices as usize).saturating_mul(size_of::<size_t>());
        return Err(Error::WrongSize { expected, reported: size_of_val(&*sizes) });
    }
    let total: size_t = sizes.iter().fold(0, |total, &size| total.saturating_add(size));
    buffer::check_limit(total)?;

    // The list of sizes becomes the list of addresses. Even a device with no binary gets a real
    // block: drivers crash on null.
    let mut addresses: Vec<usize> = sizes;
    let mut blocks: Vec<Heap<u8>> = buffer::reserve(addresses.len(), false)?;
    for entry in &mut addresses {
        let mut block = Heap::new(*entry)?;
        *entry = block.as_mut_ptr().expose_provenance();
        blocks.push(block);
    }
    if total != 0 {
        // SAFETY: the buffer has a pointer for each device, to a block of its binary's size.
        let mut call = unsafe { key.call(args) };
        let (size, out) = size_and_mut_ptr(&mut addresses);
        protocol::ask(&mut call, size, out).map_err(Error::Code)?;
    }
    let mut binaries: Vec<Vec<u8>> = buffer::reserve(blocks.len(), false)?;
    binaries.extend(blocks.into_iter().map(|block| block.into_vec(usize::MAX)));
    Ok(binaries)
}
