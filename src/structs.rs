//! The traits of the headers' structs that cannot be derived. The generator writes most of them.
//!
//! Each struct is `Plain` because its fields hold only numbers and pointers, which may be null.
//! Each vector is `Pod` because it is one array of numbers, as large as its alignment.

use crate::info::Plain;
use crate::*;
use alloc::{borrow::Cow, string::String};
use core::fmt::{self, Debug, Formatter};
use core::hash::{Hash, Hasher};

include!(concat!(env!("OUT_DIR"), "/traits.rs"));

#[inline]
fn debug(f: &mut Formatter<'_>, name: &str, fields: &[(&str, &dyn Debug)]) -> fmt::Result {
    let mut output = f.debug_struct(name);
    fields.iter().fold(&mut output, |output, (name, value)| output.field(name, value)).finish()
}

/// The bytes of a `char` array, which need not hold a NUL, before the first one.
#[inline]
fn until_nul(field: &[c_char]) -> &[u8] {
    let length: usize = field.iter().take_while(|&&it| it != 0).count();
    // SAFETY: `c_char` is `u8` or `i8`, and the bytes lie in the field.
    unsafe { core::slice::from_raw_parts(field.as_ptr().cast(), length) }
}

/// What a dispatch table is compared by.
#[inline]
fn addresses(
    table: &cl_icd_dispatch,
) -> [usize; size_of::<cl_icd_dispatch>() / size_of::<usize>()] {
    // SAFETY: every field is a pointer, so there is no padding.
    unsafe { core::mem::transmute(*table) }
}
