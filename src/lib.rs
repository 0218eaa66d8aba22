//! Raw OpenCL bindings, generated from the Khronos headers, with typed and size-checked queries.
//!
//! ```
//! use rawcl_sys::*; // every C name, unchanged
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> { unsafe {
//! for platform in info::platforms()? {
//!     for device in info::devices(platform, CL_DEVICE_TYPE_ALL)? {
//!         // A key knows its function, its handle and its type.
//!         let name: String = info::CL_DEVICE_NAME.get(device)?;
//!         let sizes: Vec<size_t> = info::CL_DEVICE_MAX_WORK_ITEM_SIZES.get(device)?;
//!
//!         // Raw calls are C's. `properties!` converts each entry to the list's type.
//!         let list = properties![CL_CONTEXT_PLATFORM, platform];
//!         let context = Error::capture(|code| {
//!             clCreateContext(list.as_ptr(), 1, &device, None, std::ptr::null_mut(), code)
//!         })?;
//!
//!         // A failed build's error holds each device's log.
//!         let program = program::from_source(context, "kernel void nothing() {}")?;
//!         program::build(program, &[device], c"-cl-std=CL1.2")?;
//!         Error::check(clReleaseProgram(program))?;
//!         Error::check(clReleaseContext(context))?;
//!     }
//! }
//! # Ok(()) } }
//! ```
//!
//! | Where | What |
//! |---|---|
//! | the crate root | The types, constants and exported functions of OpenCL 1.0 to 3.1 and its extensions |
//! | [`info`] | A typed key for each `clGet*Info` query, untyped helpers, enumeration |
//! | [`program`] | Creating, building, compiling and linking programs |
//! | [`ext`] | Extension functions, resolved per platform |
//! | [`names`] | The names of constants, for printing and parsing |
//! | [`for_each_function!`] | Every signature, for a macro of your own |
//!
//! The crate is `no_std` with `alloc`. Its [manual] has pages on
//! [linking and loading](manual::linking), [queries and drivers](manual::queries),
//! [writing a wrapper](manual::wrappers) and [migrating](manual::migrating) from other crates.
//!
//! [variables]: manual::linking#environment-variables
//!
#![doc = include_str!("../docs/features.md")]
#![no_std]
#![warn(missing_docs, unnameable_types, unreachable_pub, clippy::undocumented_unsafe_blocks)]

// Here, because cargo does not tell a build script when this is the target's default.
#[cfg(all(unix, target_feature = "crt-static", not(feature = "dynamic"), not(doc)))]
compile_error!(
    "OpenCL is a shared library, and a program with a static C runtime would crash at start. \
     Build with RUSTFLAGS=\"-C target-feature=-crt-static\"."
);

extern crate alloc;
#[cfg(feature = "dynamic")]
extern crate std;

#[macro_use]
mod lists; // first, because other modules use its macros

mod arguments;
#[allow(missing_docs, nonstandard_style, clippy::all)]
mod bindings {
    use libc::size_t;
    include!(concat!(env!("OUT_DIR"), "/bindings.rs"));
}
#[cfg(feature = "dynamic")]
pub mod dynamic;
mod error;
pub mod ext;
pub mod info;
#[cfg(not(feature = "dynamic"))]
mod linked;
#[cfg(doc)]
pub mod manual;
pub mod names;
pub mod program;
mod structs;

pub use arguments::*;
pub use bindings::*;
#[cfg(feature = "dynamic")]
pub use dynamic::loaded::*;
pub use error::{BuildError, Error, error_name};
pub use libc::{c_char, c_void, intptr_t, size_t};
#[cfg(not(feature = "dynamic"))]
pub use linked::*;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;
