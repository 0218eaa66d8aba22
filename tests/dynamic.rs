//! Run-time loading. A process loads once, so each test starts its own.
#![cfg(feature = "dynamic")]

mod common;

use common::model::{Query, bytes_of};
use common::process::*;
use common::real::POCL;
use rawcl_sys::*;
use std::process::Command;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicU32, Ordering::SeqCst};

fn first_platform() -> String {
    unsafe { info::CL_PLATFORM_NAME.get(info::platforms().unwrap()[0]) }.unwrap()
}

/// Calls functions of OpenCL 2.0 with each kind of result.
fn assert_newer_functions_are_missing() {
    unsafe {
        assert_eq!(clSetKernelArgSVMPointer(null_mut(), 0, null()), CL_INVALID_OPERATION);
        let mut code = 0;
        assert!(clCreatePipe(null_mut(), 0, 4, 4, null(), &mut code).is_null());
        assert_eq!(code, CL_INVALID_OPERATION);
        assert!(clCreatePipe(null_mut(), 0, 4, 4, null(), null_mut()).is_null());
        assert!(clSVMAlloc(null_mut(), 0, 4, 0).is_null());
        clSVMFree(null_mut(), null_mut());
        assert_eq!(
            info::CL_PIPE_PROPERTIES.get(null_mut()),
            Err(Error::Code(CL_INVALID_OPERATION))
        );
    }
}

#[test]
fn the_binary_has_no_link_to_opencl() {
    let (libraries, _) = run(Command::new("ldd").arg(std::env::current_exe().unwrap()));
    assert!(libraries.contains("libc.so") && !libraries.contains("OpenCL"), "{libraries}");
}

#[test]
fn with_no_library_there_are_no_platforms_and_load_says_why() {
    in_new_process(&[("OPENCL_DYLIB_PATH", "/no/such/libOpenCL.so")], || {
        let mut count = 7;
        assert_eq!(
            unsafe { clGetPlatformIDs(0, null_mut(), &mut count) },
            CL_PLATFORM_NOT_FOUND_KHR
        );
        assert_eq!(
            unsafe { clGetPlatformIDs(0, null_mut(), null_mut()) },
            CL_PLATFORM_NOT_FOUND_KHR
        );
        assert_eq!((count, info::platforms()), (0, Ok(vec![])));
        assert_newer_functions_are_missing();

        let error = dynamic::load().unwrap_err();
        assert_eq!(error.attempts.len(), 1, "it is the only library tried");
        let message = error.to_string();
        assert_eq!(format!("{error:?}"), message);
        assert!(
            message.contains("tried /no/such/libOpenCL.so") && message.contains("No such file"),
            "{message}"
        );
    });
}

#[test]
fn a_library_that_is_not_opencl_is_refused() {
    in_new_process(&[("OPENCL_DYLIB_PATH", "libm.so.6")], || {
        assert!(dynamic::load().unwrap_err().to_string().contains("clGetPlatformIDs"));
    });
}

#[test]
fn an_old_library_lacks_only_the_newer_functions() {
    let library = c_library("old", "opencl_1_2.c");
    in_new_process(&[("OPENCL_DYLIB_PATH", &library)], || {
        assert_newer_functions_are_missing();
        assert_eq!(first_platform(), "Fake 1.2");
        let loaded = dynamic::load().unwrap();
        assert!(loaded.has_function("clLinkProgram"));
        assert!(!loaded.has_function("clSVMAlloc") && !loaded.has_function("cl\0x"));
    });
}

#[test]
fn racing_first_calls_all_reach_the_versioned_library() {
    in_new_process(&[("OPENCL_DYLIB_PATH", "")], || {
        let barrier = std::sync::Barrier::new(16);
        std::thread::scope(|scope| {
            for _ in 0..16 {
                scope.spawn(|| {
                    barrier.wait();
                    assert_eq!(unsafe { clFinish(null_mut()) }, CL_INVALID_COMMAND_QUEUE);
                });
            }
        });
        assert_eq!(dynamic::load().unwrap().name(), "libOpenCL.so.1");
        assert!(format!("{:?}", dynamic::load()).contains("libOpenCL.so.1"));
    });
}

#[test]
fn the_library_stays_loaded_for_calls_made_during_exit() {
    extern "C" fn late_call() {
        eprintln!("late call gave {}", unsafe { clFinish(null_mut()) });
    }
    let printed = in_new_process(&[], || {
        unsafe { libc::atexit(late_call) };
        assert!(!info::platforms().unwrap().is_empty());
    });
    assert!(printed.contains("late call gave -36"), "{printed}");
}

#[test]
fn pixels_library_is_enabled_and_then_asked_for_each_function() {
    in_new_process(&[("OPENCL_DYLIB_PATH", &c_library("pixel", "pixel.c"))], || {
        assert_eq!(unsafe { clGetPlatformIDs(0, null_mut(), null_mut()) }, 42);
        assert_newer_functions_are_missing();
    });
}

#[test]
fn a_failed_load_is_not_final_and_a_successful_one_is() {
    let fake = c_library("chosen", "opencl_1_2.c");
    in_new_process(&[("OPENCL_DYLIB_PATH", "/no/such/libOpenCL.so")], || unsafe {
        assert_eq!(info::platforms(), Ok(vec![]));
        assert_eq!(dynamic::load_from("libm.so.6").unwrap_err().attempts.len(), 1);
        assert_eq!(dynamic::load_from(&fake).unwrap().name(), fake.as_str());
        assert_eq!(first_platform(), "Fake 1.2");

        for late in [dynamic::load_from("/not/even/opened.so"), dynamic::load_with(|_| null_mut())]
        {
            assert!(late.unwrap_err().to_string().contains("already loaded"));
        }
        assert_eq!(dynamic::load().unwrap().name(), fake.as_str());
    });
}

#[test]
fn find_chooses_nothing_and_unloads_nothing() {
    in_new_process(&[], || unsafe {
        let finish = dynamic::Library::find().unwrap().address(c"clFinish").expose_provenance();
        assert!(dynamic::Library::find().unwrap().address(c"clNoSuchFunction").is_null());
        dynamic::load_with(move |name| if name == c"clFlush" { finish as _ } else { null_mut() })
            .unwrap();
        assert_eq!(clFlush(null_mut()), CL_INVALID_COMMAND_QUEUE);
        assert_eq!(clFinish(null_mut()), CL_INVALID_OPERATION);
    });
}

#[test]
fn a_function_is_looked_up_until_it_is_found_and_then_never_again() {
    static LOOKUPS: AtomicU32 = AtomicU32::new(0);
    extern "system" fn finish(_: cl_command_queue) -> cl_int {
        42
    }
    in_new_process(&[], || unsafe {
        let resolve =
            |_: &_| if LOOKUPS.fetch_add(1, SeqCst) == 0 { null_mut() } else { finish as _ };
        dynamic::load_with(resolve).unwrap();
        assert_eq!([(); 4].map(|()| clFinish(null_mut())), [CL_INVALID_OPERATION, 42, 42, 42]);
        assert_eq!(LOOKUPS.load(SeqCst), 2);
    });
}

#[test]
fn threads_take_turns_at_an_enumeration_until_it_has_had_an_answer() {
    static CODE: AtomicI32 = AtomicI32::new(0);
    static INSIDE: AtomicU32 = AtomicU32::new(0);
    static MET: AtomicU32 = AtomicU32::new(0);
    /// Slowly gives one handle, or `CODE`, and counts the calls that met another.
    extern "system" fn list(_: cl_uint, _: *mut c_void, count: *mut cl_uint) -> cl_int {
        MET.fetch_add(INSIDE.fetch_add(1, SeqCst), SeqCst);
        std::thread::sleep(std::time::Duration::from_millis(50));
        INSIDE.fetch_sub(1, SeqCst);
        unsafe { count.write(1) };
        CODE.load(SeqCst)
    }
    extern "system" fn list_of(
        _: cl_platform_id,
        _: u64,
        room: u32,
        out: *mut c_void,
        count: *mut u32,
    ) -> cl_int {
        list(room, out, count)
    }
    type Count = fn() -> Result<usize, Error>;
    let platforms: Count = || info::platforms().map(|list| list.len());
    let devices: Count = || unsafe { info::devices(null_mut(), 2) }.map(|list| list.len());
    let race = |count: Count, code| {
        CODE.store(code, SeqCst);
        let counts = [(); 2].map(|()| std::thread::spawn(count)).map(|it| it.join().unwrap());
        (counts, MET.swap(0, SeqCst) > 0)
    };
    in_new_process(&[], || {
        let resolve = |name: &_| if name == c"clGetDeviceIDs" { list_of as _ } else { list as _ };
        unsafe { dynamic::load_with(resolve) }.unwrap();
        // No platform is no answer, because a library may still be loaded.
        assert_eq!(race(platforms, CL_PLATFORM_NOT_FOUND_KHR), ([Ok(0); 2], false));
        for count in [platforms, devices] {
            let failure = Err(Error::Code(CL_OUT_OF_HOST_MEMORY));
            assert_eq!(race(count, CL_OUT_OF_HOST_MEMORY), ([failure; 2], false));
            assert_eq!(race(count, CL_SUCCESS), ([Ok(1); 2], false));
            let meet = |_| race(count, CL_SUCCESS) == ([Ok(1); 2], true);
            assert!((0..50).any(meet), "they still take turns");
        }
    });
}

#[test]
fn a_failed_link_passes_no_null_program_to_a_library_that_may_not_check_it() {
    extern "system" fn link(
        _: cl_context,
        _: cl_uint,
        _: *const cl_device_id,
        _: *const c_char,
        _: cl_uint,
        _: *const cl_program,
        notify: Option<extern "system" fn(cl_program, *mut c_void)>,
        data: *mut c_void,
        _: *mut cl_int,
    ) -> cl_program {
        if let Some(notify) = notify {
            notify(null_mut(), data);
            NOTIFIED.store(true, SeqCst);
        }
        null_mut()
    }
    extern "system" fn play_pocl(
        _: *mut c_void,
        name: cl_uint,
        size: size_t,
        out: *mut c_void,
        size_ret: *mut size_t,
    ) -> cl_int {
        let value = if name == CL_PLATFORM_NAME { POCL.into() } else { bytes_of(&[1_usize]) };
        Query::new(value).call()(size, out, size_ret)
    }
    static NOTIFIED: AtomicBool = AtomicBool::new(false);
    in_new_process(&[], || unsafe {
        dynamic::load_with(|name| match name.to_str().unwrap() {
            "clLinkProgram" => link as _,
            "clGetContextInfo" | "clGetDeviceInfo" | "clGetPlatformInfo" => play_pocl as _,
            other => panic!("{other}"),
        })
        .unwrap();
        assert_eq!(program::link(null_mut(), &[], c"", &[]).unwrap_err().logs, []);
        assert!(NOTIFIED.load(SeqCst));
    });
}

/// A folder for `LD_LIBRARY_PATH` whose `libOpenCL.so.1` is no OpenCL, and whose `libOpenCL.so` is
/// built from `source`.
fn hiding_the_loader(name: &str, source: &str) -> String {
    let folder = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::create_dir_all(&folder).unwrap();
    compile(&format!("{name}/libOpenCL.so.1"), "bystander.c", &["-shared", "-fPIC"]);
    compile(&format!("{name}/libOpenCL.so"), source, &["-shared", "-fPIC"]);
    folder
}

#[test]
fn the_search_goes_on_to_the_next_name() {
    in_new_process(&[("LD_LIBRARY_PATH", &hiding_the_loader("next", "opencl_1_2.c"))], || {
        assert_eq!(dynamic::load().unwrap().name(), "libOpenCL.so");
    });
}

#[test]
fn a_search_that_finds_nothing_lists_each_name() {
    in_new_process(&[("LD_LIBRARY_PATH", &hiding_the_loader("none", "bystander.c"))], || {
        let (names, _): (Vec<_>, Vec<_>) =
            dynamic::load().unwrap_err().attempts.into_iter().unzip();
        assert_eq!(names, ["libOpenCL.so.1", "libOpenCL.so"].map(std::path::Path::new));
    });
}

#[test]
fn a_preloaded_opencl_needs_no_library_behind_it() {
    let (folder, tool) =
        (hiding_the_loader("alone", "bystander.c"), c_library("alone", "opencl_1_2.c"));
    in_new_process(&[("LD_LIBRARY_PATH", &folder), ("LD_PRELOAD", &tool)], || {
        assert_eq!(first_platform(), "Fake 1.2");
        assert_eq!(dynamic::load().unwrap().name(), "");
    });
}

#[test]
fn of_two_threads_that_choose_at_once_only_one_succeeds() {
    let slow = c_library("slow", "slow.c");
    in_new_process(&[], || {
        let choose = || unsafe { dynamic::load_from(&slow) }.is_ok();
        let [one, other] = std::thread::scope(|scope| {
            [(); 2].map(|()| scope.spawn(choose)).map(|it| it.join().unwrap())
        });
        assert_ne!(one, other);
    });
}
