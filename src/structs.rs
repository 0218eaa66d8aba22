//! The traits of the headers' structs that cannot be derived.

use crate::info::Plain;
use crate::names::With;
use crate::*;
use alloc::{borrow::Cow, string::String};
use core::fmt::{self, Debug, Formatter};
use core::hash::{Hash, Hasher};
use core::mem::transmute;

macro_rules! structs {
    (
        { $($vector:ident: $array:ty,)* }
        { $($struct:ident $equality:ident { $($field:ident: $type:tt,)* })* }
    ) => {
        $(
            plain!($vector { s: _, });

            impl From<$array> for $vector {
                #[inline]
                fn from(s: $array) -> Self { Self { s } }
            }

            impl From<$vector> for $array {
                #[inline]
                fn from(vector: $vector) -> Self { vector.s }
            }

            #[cfg(feature = "bytemuck")]
            // SAFETY: a vector is one array of numbers.
            unsafe impl bytemuck::Zeroable for $vector {}
            #[cfg(feature = "bytemuck")]
            // SAFETY: that array is as large as the vector's alignment, so there is no padding.
            unsafe impl bytemuck::Pod for $vector {}
        )*
        $(
            plain!($struct { $($field: $type,)* });
            $equality!($struct { $($field: $type,)* });
        )*
    };
}

macro_rules! plain {
    ($struct:ident { $($field:ident: $type:tt,)* }) => {
        // SAFETY: its fields hold only numbers and pointers, which may be null.
        unsafe impl Plain for $struct {}

        impl Default for $struct {
            #[inline]
            fn default() -> Self { Self::zeroed() }
        }

        impl Debug for $struct {
            #[inline]
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                debug(f, stringify!($struct), &[$((stringify!($field), shown!(self.$field: $type))),*])
            }
        }
    };
}

macro_rules! derived {
    ($($any:tt)*) => {};
}

/// Equality and hashing by what `$key` makes of the struct `$it`.
macro_rules! equality {
    ($struct:ident, |$it:ident| $key:expr) => {
        impl PartialEq for $struct {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                let [left, right] = [self, other].map(|$it| $key);
                left == right
            }
        }

        impl Eq for $struct {}

        impl Hash for $struct {
            fn hash<H: Hasher>(&self, state: &mut H) {
                let $it: &Self = self;
                $key.hash(state);
            }
        }
    };
}

/// Drivers need not clear the bytes after a NUL, so those do not count.
macro_rules! by_text {
    ($struct:ident { $($field:ident: $type:tt,)* }) => {
        equality!($struct, |it| ($(field!(it.$field: $type),)*));

        impl $struct {
            $(accessor!($field: $type);)*
        }
    };
}

macro_rules! by_address {
    ($struct:ident $fields:tt) => {
        // SAFETY: every field is a pointer, so there is no padding.
        equality!($struct, |it| unsafe {
            transmute::<Self, [usize; size_of::<$struct>() / size_of::<usize>()]>(*it)
        });
    };
}

macro_rules! accessor {
    ($field:ident: text) => {
        /// The field of this name as text, up to its first NUL. Invalid UTF-8 is replaced.
        #[inline]
        pub fn $field(&self) -> Cow<'_, str> {
            String::from_utf8_lossy(until_nul(&self.$field))
        }
    };
    ($field:ident: $other:tt) => {};
}

macro_rules! field {
    ($it:ident.$field:ident: text) => {
        until_nul(&$it.$field)
    };
    ($it:ident.$field:ident: $other:tt) => {
        $it.$field
    };
}

macro_rules! shown {
    ($it:ident.$field:ident: text) => {
        &$it.$field()
    };
    ($it:ident.$field:ident: _) => {
        &$it.$field
    };
    ($it:ident.$field:ident: $type:tt) => {
        &With(&$it.$field, format_of!($type))
    };
}

all_structs!(structs);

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
