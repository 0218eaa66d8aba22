//! Uses each macro. scripts/test-package builds it, with each feature, in a project that denies warnings.

use rawcl_sys::{cl_context_properties, cl_platform_id};

macro_rules! pointers {
    ($($(#[$doc:meta])* fn $name:ident($($arg:ident: $type:ty),* $(,)?) $(-> $result:ty)?;)*) => {
        [$(size_of::<unsafe extern "system" fn($($type),*) $(-> $result)?>()),*].len()
    };
}

fn main() {
    let counts: [usize; 3] = [
        rawcl_sys::for_each_function!(pointers),
        rawcl_sys::for_each_extension_function!(pointers),
        rawcl_sys::for_each_dispatched_function!(pointers),
    ];
    let platform: cl_platform_id = std::ptr::null_mut();
    let list: [cl_context_properties; 3] =
        rawcl_sys::properties![rawcl_sys::CL_CONTEXT_PLATFORM, platform];
    println!("{counts:?} {list:?} {:?}", rawcl_sys::info::platforms());
}
