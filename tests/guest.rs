//! What `dynamic` does about the other libraries in its process. Each test starts its own.
#![cfg(feature = "dynamic")]

mod common;

use common::process::*;
use common::real::{Bed, POCL};
use rawcl_sys::*;
use std::ffi::CString;
use std::process::Command;
use std::ptr::null_mut;

fn open_globally(library: &str) -> *mut c_void {
    let name = CString::new(library).unwrap();
    let handle = unsafe { libc::dlopen(name.as_ptr(), libc::RTLD_NOW | libc::RTLD_GLOBAL) };
    assert!(!handle.is_null(), "{library}");
    handle
}

fn loader_is_global() -> bool {
    !unsafe { libc::dlsym(libc::RTLD_DEFAULT, c"clFlush".as_ptr()) }.is_null()
}

fn platform_names() -> Vec<String> {
    let name = |platform| unsafe { info::CL_PLATFORM_NAME.get(platform) }.unwrap();
    info::platforms().unwrap().into_iter().map(name).collect()
}

extern "C" fn finish(queue: cl_command_queue) -> cl_int {
    unsafe { clFinish(queue) }
}

/// Builds tests/targets/tracer.rs, and gives its path. Only the parent process uses that.
fn tracer() -> String {
    if is_child() {
        return String::new();
    }
    let path = build_example("tracer", &["--package", "targets", "--features", "dynamic"]);
    path.into_string().unwrap()
}

#[test]
fn with_no_tool_nothing_becomes_global() {
    // A preloaded library that has no OpenCL function is no tool.
    in_new_process(&[("LD_PRELOAD", "libm.so.6"), ("OCL_ICD_VENDORS", "pocl.icd")], || {
        assert!(!dynamic::Library::find().unwrap().address(c"clFlush").is_null());
        assert_eq!(platform_names(), [POCL]);
        assert!(!loader_is_global());
    });
}

#[test]
fn a_stub_and_a_variable_under_opencls_names_are_ignored() {
    let bystander = c_library("bystander", "bystander.c");
    in_new_process(&[("LD_PRELOAD", "libm.so.6")], || unsafe {
        let forward_to = libc::dlsym(open_globally(&bystander), c"forward_to".as_ptr());
        forward_to.cast::<*mut c_void>().write(finish as _);
        assert_eq!(finish(null_mut()), CL_INVALID_COMMAND_QUEUE);
        assert_eq!(info::CL_DEVICE_NAME.get(null_mut()), Err(Error::Code(CL_INVALID_DEVICE)));
    });
}

#[test]
fn a_driver_that_was_opened_globally_does_not_answer_for_the_others() {
    in_new_process(&[], || {
        open_globally("libRusticlOpenCL.so.1");
        let names = platform_names();
        assert!([POCL, "rusticl"].iter().all(|it| names.contains(&it.to_string())), "{names:?}");
    });
}

#[test]
fn oclgrind_takes_the_calls_as_it_does_when_linked() {
    let (out, _) = run(Command::new("oclgrind").arg(example("job")));
    assert!(out.contains("platform: Oclgrind") && out.contains("64 correct squares"), "{out}");
}

#[test]
fn a_preloaded_function_wins_and_can_pass_the_call_on_however_its_file_is_named() {
    let (path, folder) = (c_library("hook", "preloaded.c"), env!("CARGO_TARGET_TMPDIR"));
    for list in [&path, "libhook.so", "libm.so.6 libhook.so", &format!(":{path}::libm.so.6")] {
        let printed = in_new_process(&[("LD_PRELOAD", list), ("LD_LIBRARY_PATH", folder)], || {
            assert_eq!(unsafe { clFlush(null_mut()) }, CL_INVALID_COMMAND_QUEUE);
            assert!(!loader_is_global(), "the tool has had no call to pass on");
            assert_eq!(finish(null_mut()), CL_INVALID_COMMAND_QUEUE);
        });
        assert!(printed.contains("the tool saw clFinish"), "{list}: {printed}");
    }
}

#[test]
fn a_tool_is_found_under_a_name_that_the_system_expands() {
    let (tool, folder) = (c_library("expanded", "preloaded.c"), env!("CARGO_TARGET_TMPDIR"));
    if !is_child() {
        // glibc has its own names for some processors.
        for platform in [std::env::consts::ARCH, "haswell", "xeon_phi"] {
            std::fs::copy(&tool, format!("{folder}/tool-{platform}.so")).unwrap();
        }
    }
    let printed = in_new_process(&[("LD_PRELOAD", &format!("{folder}/tool-$PLATFORM.so"))], || {
        assert_eq!(finish(null_mut()), CL_INVALID_COMMAND_QUEUE);
    });
    assert_eq!(printed, "the tool saw clFinish\n");
}

#[test]
fn a_tool_keeps_the_calls_after_the_variable_is_removed() {
    let (tool, _) = run(Command::new("oclgrind").args(["printenv", "LD_PRELOAD"]));
    in_new_process(&[("LD_PRELOAD", tool.trim())], || unsafe {
        let platform = info::platforms().unwrap()[0];
        info::devices(platform, CL_DEVICE_TYPE_ALL).unwrap();
        std::env::remove_var("LD_PRELOAD");
        let Bed { context, device, .. } = Bed::on("Oclgrind");
        assert_eq!(info::CL_CONTEXT_DEVICES.get(context), Ok(vec![device]));
    });
}

#[test]
fn a_variable_that_is_set_for_child_processes_loads_exposes_and_keeps_nothing() {
    let (tool, private) = (c_library("unloaded", "preloaded.c"), c_library("private", "pixel.c"));
    in_new_process(&[], || unsafe {
        let open = |name: &str, flags| {
            libc::dlopen(CString::new(name).unwrap().as_ptr(), libc::RTLD_NOW | flags)
        };
        let handle = open(&private, libc::RTLD_LOCAL);
        std::env::set_var("LD_PRELOAD", format!("{tool}:{private}"));
        drop(dynamic::Library::find().unwrap());
        assert!(libc::dlsym(libc::RTLD_DEFAULT, c"enableOpenCL".as_ptr()).is_null());
        libc::dlclose(handle);
        assert!(open(&private, libc::RTLD_NOLOAD).is_null());

        dynamic::load().unwrap();
        assert!(open(&tool, libc::RTLD_NOLOAD).is_null());
    });
}

#[test]
fn a_tool_wins_over_the_stub_of_a_host_that_is_not_position_independent() {
    let host = compile("fixed-host", "fixed_host.c", &["-fno-pic", "-no-pie", "-l:libOpenCL.so.1"]);
    let tool = c_library("for-fixed-host", "preloaded.c");
    let (_, printed) = run(Command::new(host).arg(tracer()).env("LD_PRELOAD", tool));
    assert_eq!(printed, "the tracer saw clFinish\nthe tool saw clFinish\n");
}

#[test]
fn a_function_of_a_library_that_a_tool_depends_on_is_not_the_tools() {
    let flags = ["-shared", "-fPIC", "-Wl,--no-as-needed", "-l:libOpenCL.so.1"];
    let linked = compile("libdependent.so", "pixel.c", &flags); // has no clFinish of its own
    let tools = format!("{linked}:{}", c_library("after-dependent", "preloaded.c"));
    let printed = in_new_process(&[("LD_PRELOAD", &tools)], || {
        assert_eq!(finish(null_mut()), CL_INVALID_COMMAND_QUEUE);
    });
    assert_eq!(printed, "the tool saw clFinish\n");
}

#[test]
fn a_tracer_never_calls_itself_or_an_earlier_tool_even_if_they_are_listed_again() {
    let tools = format!("{0}:{1}:{0}:{1}", c_library("first", "preloaded.c"), tracer());
    let printed = in_new_process(&[("LD_PRELOAD", &tools)], || {
        assert_eq!(finish(null_mut()), CL_INVALID_COMMAND_QUEUE);
    });
    assert_eq!(printed, "the tool saw clFinish\nthe tracer saw clFinish\n");
}

#[test]
fn a_tracer_on_this_crate_passes_calls_to_the_next_tool_and_then_the_loader() {
    let tools = format!("{}:{}", tracer(), c_library("second", "preloaded.c"));
    let printed =
        in_new_process(&[("LD_PRELOAD", &tools), ("OCL_ICD_VENDORS", "pocl.icd")], || {
            assert_eq!(platform_names(), [POCL]);
            assert_eq!(finish(null_mut()), CL_INVALID_COMMAND_QUEUE);
        });
    let expected =
        "the tracer saw clGetPlatformIDs\nthe tracer saw clFinish\nthe tool saw clFinish\n";
    assert_eq!(printed, expected);
}

#[test]
fn a_tracer_that_stands_in_for_the_loader_does_not_load_itself() {
    let printed = in_new_process(&[("OPENCL_DYLIB_PATH", &tracer())], || {
        assert_eq!(finish(null_mut()), CL_INVALID_OPERATION);
    });
    assert_eq!(printed, "the tracer saw clFinish\n");
}

#[test]
fn a_named_library_wins_over_a_preloaded_one() {
    let fake = c_library("preloaded", "opencl_1_2.c");
    let named = ("OPENCL_DYLIB_PATH", "libOpenCL.so.1");
    in_new_process(&[("LD_PRELOAD", &fake), named, ("OCL_ICD_VENDORS", "pocl.icd")], || {
        assert_eq!(platform_names(), [POCL]);
    });
}
