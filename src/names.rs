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
//! [`cl_int`](const@cl_int) holds the result codes. [`command_execution_status`], which has no
//! typedef, holds an event's states and then those codes. A program carries only the tables that
//! it uses.

#![allow(non_upper_case_globals)]

use crate::bindings::*;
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
    /// Each name with its value, aliases included. Core names come first, then those of
    /// extensions, then any that has been replaced by another.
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
            return f.pad(&alloc::format!("{self:?}"));
        }
        let (Self { names, value }, bits_of) = (*self, |value: T| value.try_into().unwrap_or(0));
        match (names.style, names.name(value), bits_of(value)) {
            (Style::Version, _, bits) => {
                let parts = [CL_VERSION_MAJOR, CL_VERSION_MINOR, CL_VERSION_PATCH];
                let [major, minor, patch] = parts.map(|part| part(bits as cl_version));
                write!(f, "{major}.{minor}.{patch}")
            }
            (_, Some(name), _) => f.write_str(name),
            (Style::Flags, None, mut rest @ 1..) => {
                let (mut separator, mut unnamed): (&str, u64) = ("", 0);
                while rest != 0 {
                    let bit: u64 = rest.isolate_lowest_one();
                    match names.entries.iter().find(|it| bits_of(it.1) == bit) {
                        Some((name, _)) => {
                            f.write_str(core::mem::replace(&mut separator, " | "))?;
                            f.write_str(name)?;
                        }
                        None => unnamed |= bit,
                    }
                    rest ^= bit;
                }
                if unnamed == 0 { Ok(()) } else { write!(f, "{separator}{unnamed:#x}") }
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

/// Prints versions, without carrying the names in [`cl_version`].
pub(crate) const VERSION: Names<u32> = Names { style: Style::Version, entries: &[] };

include!(concat!(env!("OUT_DIR"), "/names.rs"));
