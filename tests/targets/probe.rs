//! Uses 1.2 functions, a callback and the helpers, and checks the answers of opencl_1_2.c.

use rawcl_sys::*;
use std::ptr::{null, null_mut};

extern "system" fn count_call(_: cl_program, count: *mut c_void) {
    unsafe { *count.cast::<u32>() += 1 };
}

fn main() -> Result<(), Error> {
    let [platform] = info::platforms()?[..] else {
        println!("no platform");
        #[cfg(feature = "dynamic")]
        println!("{}", dynamic::load().unwrap_err());
        return Ok(());
    };
    // The driver tells all but its first caller that it has no device, until it has started.
    let address: usize = platform.expose_provenance();
    let count =
        move || unsafe { info::devices(address as _, CL_DEVICE_TYPE_ALL) }.map(|it| it.len());
    for thread in [(); 4].map(|()| std::thread::spawn(count)) {
        assert_eq!(thread.join().unwrap(), Ok(1));
    }
    unsafe {
        assert_eq!(info::CL_PLATFORM_NAME.get(platform)?, "Fake 1.2");
        assert_eq!(info::devices(platform, CL_DEVICE_TYPE_GPU)?, []);
        let device = info::devices(platform, CL_DEVICE_TYPE_ALL)?[0];
        assert_eq!(info::CL_DEVICE_MAX_WORK_ITEM_SIZES.get(device)?, [1024, 512, 64]);
        assert_eq!(info::CL_DEVICE_GLOBAL_MEM_SIZE.get(device)?, 5 << 32);
        // With the wrong calling convention, each call would move the stack pointer.
        for _ in 0..1_000_000 {
            assert_eq!(info::CL_DEVICE_MAX_WORK_GROUP_SIZE.get(device)?, 1024);
        }

        let (program, mut calls) = (program::from_source(null_mut(), "text")?, 0_u32);
        clBuildProgram(program, 0, null(), null(), Some(count_call), (&raw mut calls).cast());
        assert_eq!(calls, 1_000_000);
        for (result, code) in [
            (program::build(program, &[], c""), CL_BUILD_PROGRAM_FAILURE),
            (program::compile(program, &[], c"", &[]), CL_COMPILE_PROGRAM_FAILURE),
            (program::link(null_mut(), &[], c"", &[program]).map(drop), CL_LINK_PROGRAM_FAILURE),
        ] {
            assert_eq!(result, Err(BuildError { code, logs: vec![(device, "fake log".into())] }));
        }
        assert_eq!(program::kernels(program)?.len(), 1);
        assert!(ext::Functions::load(platform).clTerminateContextKHR.is_none());
    }
    println!("passed with a size_t of {} bytes", size_of::<size_t>());
    Ok(())
}
