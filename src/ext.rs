//! Extension functions, resolved per platform. They are never linked.
//!
//! A pointer serves only the devices of its platform that list its extension. A driver may offer
//! a function that some of its devices lack, so check with [`info::has_extension`].
//!
//! # Provisional extensions
//!
//! These change signatures between versions and keep their names: PoCL 3.1's
//! `cl_khr_command_buffer`, for one, has fewer parameters than the headers declare. Calling such
//! a function is undefined behaviour. Compare the device's version with the headers' first:
//!
//! ```
//! # use rawcl_sys::*;
//! # fn main() -> Result<(), Error> { unsafe {
//! # let platform = info::platforms()?[0];
//! # let device = info::devices(platform, CL_DEVICE_TYPE_ALL)?[0];
//! let functions = ext::Functions::load(platform);
//! let usable = info::CL_DEVICE_EXTENSIONS_WITH_VERSION.get(device)?.iter().any(|extension| {
//!     extension.name() == CL_KHR_COMMAND_BUFFER_EXTENSION_NAME
//!         && extension.version == CL_KHR_COMMAND_BUFFER_EXTENSION_VERSION
//! });
//! if usable && let Some(create) = functions.clCreateCommandBufferKHR {
//!     // Record commands.
//! }
//! # Ok(()) } }
//! ```
//!
//! To accept other versions, read the version history in the extension's specification.

use crate::bindings::extensions::DISPATCHED;
pub use crate::bindings::extensions::Functions;
use crate::*;
use alloc::{string::String, vec::Vec};
use core::ptr;

impl Functions {
    /// Resolves every extension function for one platform.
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
                .flat_map(|&device| info::CL_DEVICE_EXTENSIONS.get(device))
                .chain(info::CL_PLATFORM_EXTENSIONS.get(platform))
                .collect();
            let listed = |extension| lists.iter().any(|list| info::has_extension(list, extension));

            // For a function with a dispatch slot, the loader answers with its own trampoline on
            // every platform, even where the slot is empty and a call would crash.
            Self::load_with(|name| match DISPATCHED.iter().find(|entry| entry.0 == name) {
                Some((_, extension)) if !listed(extension) => ptr::null_mut(),
                // This one is the loader's own, and belongs to no platform.
                _ if name == c"clGetICDLoaderInfoOCLICD" => {
                    clGetExtensionFunctionAddress(name.as_ptr())
                }
                _ => clGetExtensionFunctionAddressForPlatform(platform, name.as_ptr()),
            })
        }
    }
}
