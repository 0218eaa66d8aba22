//! The names of constants: a table for each typedef that has any, under the typedef's name.
//!
//! ```
//! use rawcl_sys::*;
//!
//! assert_eq!(names::cl_filter_mode.name(0x1141), Some("CL_FILTER_LINEAR"));
//! assert_eq!(names::cl_device_type.value("CL_DEVICE_TYPE_GPU"), Some(CL_DEVICE_TYPE_GPU));
//! let flags = names::cl_mem_flags.show(CL_MEM_USE_HOST_PTR | CL_MEM_READ_ONLY);
//! assert_eq!(flags.to_string(), "CL_MEM_READ_ONLY | CL_MEM_USE_HOST_PTR");
//! ```
//!
//! [`cl_int`] holds the result codes. [`command_execution_status`], which has no typedef, holds an
//! event's states and then those codes. A program carries only the tables that it uses.

#![allow(non_upper_case_globals)]

use core::fmt::{self, Debug, Display, Formatter, LowerHex};

/// The names of one typedef's constants.
#[derive(Clone, Copy, Debug)]
pub struct Names<T: 'static> {
    style: Style,
    entries: &'static [(&'static str, T)],
}

#[derive(Clone, Copy, Debug)]
enum Style {
    Enum,
    Flags,
    Version,
}

impl<T: Copy + PartialEq> Names<T> {
    /// Each name with its value, aliases included. Core names come before those of extensions.
    pub const fn entries(self) -> &'static [(&'static str, T)] {
        self.entries
    }

    /// The first name that has exactly this value.
    pub fn name(self, value: T) -> Option<&'static str> {
        self.entries.iter().find(|entry| entry.1 == value).map(|entry| entry.0)
    }

    /// The value of a name.
    pub fn value(self, name: &str) -> Option<T> {
        self.entries.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
    }

    /// A value for printing: its name, or else its flags from the lowest bit up, joined by ` | `.
    /// What has no name shows in hex, and a `cl_version` as `3.0.0`.
    pub const fn show(self, value: T) -> Shown<T> {
        Shown { names: self, value }
    }
}

/// A value that prints as its name, with `{}` or `{:?}`. See [`Names::show`].
#[derive(Clone, Copy)]
pub struct Shown<T: 'static> {
    names: Names<T>,
    value: T,
}

impl<T: Copy + PartialEq + LowerHex + TryInto<u64>> Display for Shown<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // A width applies to the whole text, so that text must exist first.
        if f.width().is_some() {
            return f.pad(&alloc::format!("{self}"));
        }
        let (Self { names, value }, bits_of) = (*self, |value: T| value.try_into().unwrap_or(0));
        match (names.style, names.name(value), bits_of(value)) {
            (Style::Version, _, bits) => version(&(bits as crate::cl_version), f),
            (_, Some(name), _) => f.write_str(name),
            (Style::Flags, None, mut rest @ 1..) => {
                let mut separator: &str = "";
                for bit in (0..u64::BITS).map(|shift| 1 << shift).filter(move |bit| rest & bit != 0)
                {
                    if let Some((name, _)) = names.entries.iter().find(|it| bits_of(it.1) == bit) {
                        write!(f, "{separator}{name}")?;
                        (separator, rest) = (" | ", rest & !bit);
                    }
                }
                if rest == 0 { Ok(()) } else { write!(f, "{separator}{rest:#x}") }
            }
            _ => write!(f, "{value:#x}"),
        }
    }
}

impl<T: Copy + PartialEq + LowerHex + TryInto<u64>> Debug for Shown<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

/// A way to print a `T`, from `format_of!`.
pub(crate) type Format<T> = fn(&T, &mut Formatter<'_>) -> fmt::Result;

/// A value whose `Debug` is the format beside it.
pub(crate) struct With<'a, T>(pub(crate) &'a T, pub(crate) Format<T>);

impl<T> Debug for With<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.1(self.0, f)
    }
}

#[inline]
pub(crate) fn version(&it: &crate::cl_version, f: &mut Formatter<'_>) -> fmt::Result {
    use crate::{CL_VERSION_MAJOR, CL_VERSION_MINOR, CL_VERSION_PATCH};
    write!(f, "{}.{}.{}", CL_VERSION_MAJOR(it), CL_VERSION_MINOR(it), CL_VERSION_PATCH(it))
}

/// Prints a plain list by name. In such a list a 0 means none, whatever constant has that value.
pub(crate) fn list<T>(names: Names<T>, values: &[T], f: &mut Formatter<'_>) -> fmt::Result
where
    T: Copy + PartialEq + LowerHex + TryInto<u64> + Default,
{
    let mut list = f.debug_list();
    for &value in values {
        if value == T::default() {
            list.entry(&0)
        } else {
            list.entry(&names.show(value))
        };
    }
    list.finish()
}

macro_rules! tables {
    ($($style:ident $table:ident: $type:ident { $($name:ident)* })*) => {
        $(
            #[doc = concat!("Names for a [`", stringify!($type), "`](type@crate::", stringify!($type), ").")]
            pub const $table: Names<crate::$type> =
                Names { style: Style::$style, entries: &[$((stringify!($name), crate::$name as _)),*] };
        )*

        /// The [`Format`] for a type as it is spelt: by name if it has a table.
        macro_rules! format_of {
            (cl_version) => { $crate::names::version };
            (cl_version_khr) => { $crate::names::version };
            (cl_int) => { core::fmt::Debug::fmt }; // it need not be a code
            $(($table) => { |it, f| core::fmt::Debug::fmt(&$crate::names::$table.show(*it), f) };)*
            ($other:tt) => { core::fmt::Debug::fmt };
            (Vec<cl_int>) => { core::fmt::Debug::fmt };
            $((Vec<$table>) => { |it, f| $crate::names::list($crate::names::$table, it, f) };)*
            (Vec<$other:tt>) => { core::fmt::Debug::fmt };
        }
    };
}
all_names!(tables);
