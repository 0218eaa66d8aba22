//! Queries: a typed [`Key`] for each `clGet*Info` parameter, untyped helpers, and enumeration.
//!
//! A key has the name of its C constant, and takes the leading arguments of its C function. Each
//! type in [`function`] lists those arguments.
//!
//! ```
#![doc = include_str!("../doctest_setup.rs.in")]
//! let name: String = info::CL_DEVICE_NAME.get(device)?;
//! let group: [size_t; 3] = info::CL_KERNEL_COMPILE_WORK_GROUP_SIZE.get((kernel, device))?;
//! # }; Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`value`], [`vec()`], [`string`] and [`fill`] serve any function and any parameter, even one
//! that no header names. Each takes a closure that passes its three arguments on as
//! `param_value_size`, `param_value` and `param_value_size_ret`.
//!
//! Whatever sizes and codes a driver reports, the result is the whole value or an
//! [`Error`](crate::Error). Nothing is cached.

mod buffer;
mod enumerate;
pub mod function;
mod key;
mod keys;
mod protocol;
pub(crate) mod text;
mod value;

pub use buffer::{MAX_SIZE, Plain};
pub(crate) use enumerate::counted;
pub use enumerate::{devices, image_formats, platforms};
pub use key::Key;
pub use keys::*;
pub(crate) use protocol::read_in_place;
pub use protocol::{fill, value, vec};
pub use text::{has_extension, string};
pub(crate) use value::Struct;
pub use value::Value;
