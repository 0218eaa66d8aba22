//! Makes the keys, and each function's `read_all`, from the table in keys.rs.

#![allow(non_upper_case_globals)] // the headers have names with `4x8BIT`

use super::function::*;
use super::protocol::Method::*;
use super::{Key, Value};
use crate::*;
use alloc::{string::String, vec::Vec};
use core::{fmt::Debug, marker::PhantomData};

/// Each line is `NAME: type, "version or extension";`. A `Method` may follow the version, and
/// `= CONSTANT` may follow a name that is not the constant's.
macro_rules! keys {
    ($($function:ident { $($name:ident $(= $constant:ident)?: $type:ty, $doc:literal $(, $method:expr)?;)* })*) => {$(
        $(
            #[doc = concat!("`", stringify!($type), "`. ", $doc, ".")]
            pub const $name: Key<$function, $type> = Key {
                name: stringify!($name),
                param: first!($(crate::$constant,)? crate::$name) as cl_uint,
                method: first!($($method,)? Guess(256)),
                types: PhantomData,
            };
        )*

        impl $function {
            /// Reads every key of this function, and shows `visit` its name, constant and result.
            ///
            /// # Safety
            ///
            /// As for [`Key::get`].
            pub unsafe fn read_all(
                args: <Self as Function>::Args<'_>,
                mut visit: impl FnMut(&'static str, cl_uint, Result<&dyn Debug, Error>),
            ) {
                // SAFETY: the contracts are the same.
                unsafe { $(show($name, args, &mut visit);)* }
            }
        }
    )*};
}

type Visitor<'a> = dyn FnMut(&'static str, cl_uint, Result<&dyn Debug, Error>) + 'a;

/// Reads a key, and hands the result to `visit`.
///
/// # Safety
///
/// As for [`Key::get`].
unsafe fn show<F: Function, T: Value + Debug>(
    key: Key<F, T>,
    args: F::Args<'_>,
    visit: &mut Visitor<'_>,
) {
    // SAFETY: the contracts are the same.
    match unsafe { key.get(args) } {
        Ok(value) => visit(key.name, key.param, Ok(&value)),
        Err(error) => visit(key.name, key.param, Err(error)),
    }
}

macro_rules! first {
    ($first:expr $(, $rest:expr)?) => {
        $first
    };
}

include!("keys.rs");
