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
//! They usually take one call. On every driver behaviour that we know of, they give what the
//! two-call way gives (ask the size, then offer exactly that), or the right value where that way
//! fails. Nothing is cached.

pub(crate) mod bytes;
mod enumerate;
mod keys;
mod support;

pub use bytes::array::{value, vec};
pub use bytes::{fill::fill, memory::MAX_SIZE, plain::Plain, text::string};
pub(crate) use enumerate::counted;
pub use enumerate::{devices, image_formats, platforms};
pub use keys::*;
pub use support::{device_version, has_extension, platform_version};
