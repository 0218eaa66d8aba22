//! Uses racing threads, a callback and each helper that must link to OpenCL 1.2, on opencl_1_2.c.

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
        let device = info::devices(platform, CL_DEVICE_TYPE_ALL)?[0];
        // With the wrong calling convention, each call would move the stack pointer.
        for _ in 0..1_000_000 {
            assert_eq!(clReleaseProgram(null_mut()), CL_SUCCESS);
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
    println!("passed");
    Ok(())
}
