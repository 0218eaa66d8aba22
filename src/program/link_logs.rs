//! Gets the logs of a failed link that returned no program. Up to version 7.1, PoCL shows its
//! program only to a callback, and frees it before `clLinkProgram` returns.

use crate::*;
use alloc::{boxed::Box, string::String, vec::Vec};

pub(super) type Callback = Option<unsafe extern "system" fn(cl_program, *mut c_void)>;
type Logs = Vec<(cl_device_id, String)>;

/// On PoCL, links again by calling `link`, and gives the logs. Any other driver is left alone,
/// because a second link would gain nothing there, and might still be running when we return.
///
/// # Safety
///
/// `context` must be live. `link` must pass its arguments to `clLinkProgram` for that context, and
/// return that function's result.
#[inline]
pub(super) unsafe fn collect(
    context: cl_context,
    link: impl FnOnce(Callback, *mut c_void, &mut cl_int) -> cl_program,
) -> Option<Logs> {
    // SAFETY: the context keeps its devices alive, and a program that `link` returns is ours. PoCL
    // calls the callback before it returns null, so nothing else uses the box when we take it back.
    unsafe {
        let device: cl_device_id = *info::CL_CONTEXT_DEVICES.get(context).ok()?.first()?;
        let platform: cl_platform_id = info::CL_DEVICE_PLATFORM.get(device).ok()?;
        // Users of PoCL 7 can change its name, with `POCL_PLATFORM_NAME_OVERRIDE`, but not its vendor.
        if info::CL_PLATFORM_NAME.get(platform).ok()? != "Portable Computing Language"
            && info::CL_PLATFORM_VENDOR.get(platform).ok()? != "The pocl project"
        {
            return None;
        }

        let kept: *mut Logs = Box::into_raw(Box::default());
        let program: cl_program = link(Some(keep), kept.cast(), &mut 0);
        if program.is_null() {
            return Some(*Box::from_raw(kept));
        }
        // A link that returns a program may still be running, for example behind a proxy that has
        // PoCL's name. Its callback may write to the box at any time, so we can never free it, and
        // leak it on purpose.
        let logs: Logs = super::logs(program, &[]);
        clReleaseProgram(program);
        Some(logs)
    }
}

/// The callback. PoCL gives it null if the link's arguments are wrong.
///
/// # Safety
///
/// `program` must be live or null. `kept` must point to `Logs` that nothing else is using.
#[inline]
unsafe extern "system" fn keep(program: cl_program, kept: *mut c_void) {
    if !program.is_null() {
        // SAFETY: the program is live, and the logs are ours to replace.
        unsafe { *kept.cast::<Logs>() = super::logs(program, &[]) };
    }
}
