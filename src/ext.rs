//! Extension functions, resolved per platform. They are never linked.
//!
//! A pointer serves only the devices of its platform that list its extension. A driver may offer
//! a function that some of its devices lack, so check with [`info::has_extension`].
//!
//! ```
#![doc = include_str!("doctest_setup.rs.in")]
//! let functions = ext::Functions::load(platform);
//! if let Some(record) = functions.clCommandCopyBufferKHR {
//!     // The driver's function has the signature that Rust sees.
//! }
//! # }; Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use crate::lists::DISPATCHED;
use crate::*;
use alloc::{string::String, vec::Vec};
use core::{ffi::CStr, ptr};

macro_rules! table {
    ($($(#[$doc:meta])* fn $name:ident $arguments:tt $(-> $result:ty)?;)*) => {
        /// The extension functions of one platform. An absent function is `None`.
        #[derive(Clone, Copy, Debug, Default)]
        #[non_exhaustive]
        #[repr(C)]
        #[allow(non_snake_case)]
        pub struct Functions {
            $(
                $(#[$doc])*
                #[doc = include_str!("safety.md")]
                pub $name: Option<unsafe extern "system" fn $arguments $(-> $result)?>,
            )*
        }

        impl Functions {
            /// Fills the table from any source of addresses, such as a layer or a test double.
            ///
            /// # Safety
            ///
            /// `address` must give null, or a function with the signature of the one named.
            pub unsafe fn load_with(mut address: impl FnMut(&CStr) -> *mut c_void) -> Self {
                let names = [$(concat!(stringify!($name), "\0")),*];
                let all = names.map(|it| address(CStr::from_bytes_until_nul(it.as_bytes()).unwrap_or_default()));
                // SAFETY: the fields are in this order, null is `None`, and the caller vouches for
                // any other address.
                unsafe { core::mem::transmute(all) }
            }
        }
    };
}
for_each_extension_function!(table);

/// Extensions whose functions changed signature and kept their names: the first revision that has
/// our signatures, and how the names of those functions start.
const REVISIONS: &[(&str, cl_version, &[&str])] = &[
    (
        "cl_khr_command_buffer",
        CL_MAKE_VERSION(0, 9, 5),
        &["clCommandBarrier", "clCommandCopy", "clCommandFill", "clCommandSVM"],
    ),
    (
        "cl_khr_command_buffer_mutable_dispatch",
        CL_MAKE_VERSION(0, 9, 2),
        &["clUpdateMutableCommands"],
    ),
    ("cl_ext_buffer_device_address", CL_MAKE_VERSION(1, 0, 2), &["clSetKernelArgDevicePointer"]),
];

impl Functions {
    /// Resolves every extension function for one platform.
    ///
    /// A few functions had other signatures in early revisions of their extensions, such as
    /// `clCommandCopyBufferKHR` on PoCL 3.1. Each is `None` unless every device that lists its
    /// extension states a revision that has ours. [`load_with`](Self::load_with) checks nothing.
    ///
    /// # Safety
    ///
    /// `platform` must be a valid platform of OpenCL 1.2 or later.
    #[inline]
    pub unsafe fn load(platform: cl_platform_id) -> Self {
        // SAFETY: the platform is valid, so its devices are, and it answers each name with null
        // or with the function of that name.
        unsafe {
            let devices = info::devices(platform, CL_DEVICE_TYPE_ALL).unwrap_or_default();
            let lists: Vec<String> = (devices.iter())
                .map(|&device| info::CL_DEVICE_EXTENSIONS.get(device).unwrap_or_default())
                .chain(info::CL_PLATFORM_EXTENSIONS.get(platform))
                .collect();

            let mut unsafe_to_call: Vec<&str> = Vec::new();
            for &(extension, first, functions) in REVISIONS {
                let listing =
                    devices.iter().zip(&lists).filter(|it| info::has_extension(it.1, extension));
                let oldest = listing.map(|(&device, _)| revision(device, extension)).min();
                // If no device lists the extension, nothing says which signatures the driver has.
                if oldest.is_none_or(|oldest| oldest < first) {
                    unsafe_to_call.extend(functions);
                }
            }
            let has_changed = |name: &CStr| {
                unsafe_to_call.iter().any(|start| name.to_bytes().starts_with(start.as_bytes()))
            };

            // For a function with a dispatch slot, the loader answers with its own trampoline on
            // every platform, even where the slot is empty and a call would crash.
            let listed =
                |extension: &&str| lists.iter().any(|list| info::has_extension(list, extension));
            let is_trampoline = |name: &CStr| {
                DISPATCHED.iter().any(|(function, extensions)| {
                    *function == name && !extensions.iter().any(listed)
                })
            };

            Self::load_with(|name| match name {
                _ if has_changed(name) || is_trampoline(name) => ptr::null_mut(),
                // This one is the loader's own, and belongs to no platform.
                _ if name == c"clGetICDLoaderInfoOCLICD" => {
                    clGetExtensionFunctionAddress(name.as_ptr())
                }
                _ => clGetExtensionFunctionAddressForPlatform(platform, name.as_ptr()),
            })
        }
    }
}

/// The revision of an extension that a device states, or 0.
///
/// # Safety
///
/// `device` must be live.
#[inline]
unsafe fn revision(device: cl_device_id, extension: &str) -> cl_version {
    // SAFETY: the device is live.
    let all = unsafe { info::CL_DEVICE_EXTENSIONS_WITH_VERSION.get(device) }.unwrap_or_default();
    all.iter().find(|it| it.name() == extension).map_or(0, |it| it.version)
}
