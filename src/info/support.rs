//! What a platform or device supports: its version and its extensions.

use crate::*;

/// The OpenCL version of a platform. Calling a core function of a later version crashes.
///
/// The version alone does not make a call safe, because drivers also leave out functions that are
/// deprecated, or whose feature they lack. Prefer the current function, and check the device's key
/// for an optional feature, such as `CL_DEVICE_PARTITION_MAX_SUB_DEVICES` for `clCreateSubDevices`.
///
/// It is read from the version text, so it works from OpenCL 1.0. A text that is not of the form
/// `OpenCL <major>.<minor>` gives [`Error::NoVersion`].
///
/// # Safety
///
/// `platform` must be a valid platform.
///
/// ```
#[doc = include_str!("../doctest_setup.rs.in")]
/// if info::platform_version(platform)? >= CL_MAKE_VERSION(2, 0, 0)
///     && info::CL_DEVICE_SVM_CAPABILITIES.get(device)? != 0
/// {
///     clSVMFree(context, clSVMAlloc(context, CL_MEM_READ_WRITE, 64, 0));
/// }
/// # }; Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub unsafe fn platform_version(platform: cl_platform_id) -> Result<cl_version, Error> {
    // SAFETY: the platform is valid.
    parse(&unsafe { info::CL_PLATFORM_VERSION.get(platform) }?).ok_or(Error::NoVersion)
}

/// The OpenCL version of a device, read as [`platform_version`] is.
///
/// # Safety
///
/// `device` must be a live device.
#[inline]
pub unsafe fn device_version(device: cl_device_id) -> Result<cl_version, Error> {
    // SAFETY: the device is live.
    parse(&unsafe { info::CL_DEVICE_VERSION.get(device) }?).ok_or(Error::NoVersion)
}

#[inline]
fn parse(text: &str) -> Option<cl_version> {
    let rest: &str = text.trim_start().strip_prefix("OpenCL ")?.trim_start();
    let dotted: &str = rest.split(|it: char| it != '.' && !it.is_ascii_digit()).next()?;
    let mut numbers = dotted.split('.').map(str::parse::<cl_version>);
    let (major, minor): (cl_version, cl_version) = (numbers.next()?.ok()?, numbers.next()?.ok()?);
    let fits: bool = major <= CL_VERSION_MAJOR_MASK && minor <= CL_VERSION_MINOR_MASK;
    fits.then_some(CL_MAKE_VERSION(major, minor, 0))
}

/// Whether a list of extensions holds `name` as a whole word.
///
/// ```
/// # use rawcl_sys::*;
/// let list = "cl_khr_fp64 cl_khr_command_buffer_multi_device";
/// assert!(info::has_extension(list, CL_KHR_FP64_EXTENSION_NAME));
/// assert!(!info::has_extension(list, "cl_khr_command_buffer"));
/// ```
pub fn has_extension(list: impl AsRef<[u8]>, name: &str) -> bool {
    let mut words = list.as_ref().split(|&byte| byte == 0 || byte.is_ascii_whitespace());
    !name.is_empty() && words.any(|word| word == name.as_bytes())
}
