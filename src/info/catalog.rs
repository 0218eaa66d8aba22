//! Makes the keys, and each function's `read_all`, from the table in keys.rs.

#![allow(nonstandard_style, unused_parens)] // the headers have names with `4x8BIT`
#![cfg_attr(not(doc), allow(missing_docs))] // only rustdoc spends time on looking them up

use super::function::*;
use super::protocol::{Method::*, SHORT};
use super::{Key, Value};
use crate::names::{Format, With};
use crate::*;
use alloc::{string::String, vec::Vec};
use core::{fmt::Debug, marker::PhantomData};

/// Each line is `NAME: type;`, after any docs. A `Method` may follow the type, and `= CONSTANT`
/// may follow a name that is not the constant's.
///
/// `read_all` shows a value by name if its type, or its element's, has a table in `names`. A type
/// in parentheses is shown as it is: property lists, which mix names with numbers, have them, and
/// so must any type that is not a word, an array or a `Vec` of a word.
macro_rules! keys {
    ($($function:ident {
        $($(#[$doc:meta])* $name:ident $(= $constant:ident)?: $type:tt $(<$element:tt>)? $(, $method:expr)?;)*
    })*) => {$(
        $(
            #[cfg_attr(doc, doc = origin_of!($($constant)? $name))]
            $(#[$doc])*
            pub const $name: Key<$function, $type $(<$element>)?> = Key {
                name: stringify!($name),
                param: first!($(crate::$constant,)? crate::$name) as cl_uint,
                method: first!($($method,)? Guess(SHORT)),
                types: PhantomData,
            };
        )*

        impl $function {
            /// Reads every key of this function, and shows `visit` its name, constant and result.
            /// Enums, flags and booleans print by name, and versions as `3.0.0`.
            ///
            /// # Safety
            ///
            /// As for [`Key::get`].
            pub unsafe fn read_all(
                args: <Self as Function>::Args<'_>,
                mut visit: impl FnMut(&'static str, cl_uint, Result<&dyn Debug, Error>),
            ) {
                let rows: &[&dyn Row<Self>] = &[$(&($name, format_of!($type $(<$element>)?))),*];
                // SAFETY: the contracts are the same.
                rows.iter().for_each(|row| unsafe { row.show(args, &mut visit) });
            }
        }
    )*};
}

macro_rules! first {
    ($first:expr $(, $rest:expr)?) => {
        $first
    };
}

#[cfg(doc)]
macro_rules! origin_of {
    ($constant:ident $($key:ident)?) => {
        origin!($constant)
    };
}

/// An event's state, which has a table of names and no typedef.
type command_execution_status = cl_int;

type Visitor<'a> = dyn FnMut(&'static str, cl_uint, Result<&dyn Debug, Error>) + 'a;

/// A key of `F`, with the way to print its value.
trait Row<F: Function> {
    /// Reads the key, and hands the result to `visit`.
    ///
    /// # Safety
    ///
    /// As for [`Key::get`].
    unsafe fn show(&self, args: F::Args<'_>, visit: &mut Visitor<'_>);
}

impl<F: Function, T: Value, S: Format<T>> Row<F> for (Key<F, T>, S) {
    unsafe fn show(&self, args: F::Args<'_>, visit: &mut Visitor<'_>) {
        let (key, format) = *self;
        // SAFETY: the contracts are the same.
        match unsafe { key.get(args) } {
            Ok(value) => visit(key.name, key.param, Ok(&With(&value, format))),
            Err(error) => visit(key.name, key.param, Err(error)),
        }
    }
}

include!("keys.rs");
