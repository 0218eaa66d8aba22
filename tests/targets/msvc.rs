//! Reads a device on PoCL. For MSVC it stands without `std`, whose runtime only Microsoft has.

#![cfg_attr(target_env = "msvc", no_std, no_main)]

use rawcl_sys::*;

fn main() -> Result<(), Error> {
    unsafe {
        let platform = info::platforms()?[0];
        let device = info::devices(platform, CL_DEVICE_TYPE_ALL)?[0];
        assert!(info::CL_PLATFORM_NAME.get(platform)? == "Portable Computing Language");
        assert!(info::CL_DEVICE_MAX_WORK_ITEM_SIZES.get(device)?.len() == 3);
        assert!(info::CL_DEVICE_PLATFORM.get(device)? == platform);
        libc::puts(c"passed".as_ptr());
    }
    Ok(())
}

#[cfg(target_env = "msvc")]
mod runtime {
    use core::alloc::{GlobalAlloc, Layout};

    struct Malloc;

    // SAFETY: the probe needs no more alignment than `malloc` gives.
    unsafe impl GlobalAlloc for Malloc {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            unsafe { libc::malloc(layout.size()).cast() }
        }

        unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
            unsafe { libc::free(block.cast()) }
        }
    }

    #[global_allocator]
    static ALLOCATOR: Malloc = Malloc;

    #[unsafe(no_mangle)]
    static _fltused: i32 = 0;

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo) -> ! {
        unsafe { libc::exit(101) }
    }

    #[unsafe(no_mangle)]
    extern "C" fn mainCRTStartup() -> ! {
        unsafe { libc::exit(super::main().is_err().into()) }
    }
}
