//! Runs the examples on PoCL.

mod common;

use common::process::*;
use rawcl_sys::*;
use std::collections::BTreeMap;
use std::process::Command;

fn on_pocl(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    command.env("OCL_ICD_VENDORS", "pocl.icd");
    command
}

#[test]
fn matmul_builds_from_source_then_from_its_cache_unless_that_is_damaged() {
    let (program, cache) = (example("matmul"), scratch("matmul"));
    let multiply = |origin: &str| {
        let (out, _) = run(on_pocl(&program).arg(&cache));
        assert!(out.contains(origin) && out.contains("product is correct"), "{out}");
    };
    multiply("built from source");
    multiply("built from the cached binary");
    let file = cache.read_dir().unwrap().next().unwrap().unwrap().path();
    std::fs::write(&file, &std::fs::read(&file).unwrap()[..100]).unwrap();
    multiply("built from source");
}

#[test]
fn the_layer_prints_the_jobs_calls_and_passes_them_on() {
    let (out, trace) = run(on_pocl(example("job")).env("OPENCL_LAYERS", example("layer")));
    for line in [
        "64 correct squares",
        "CL_KERNEL_COMPILE_WORK_GROUP_SIZE [16, 1, 1]",
        "CL_SAMPLER_ADDRESSING_MODE CL_ADDRESS_REPEAT",
        "undeclared",
    ] {
        assert!(out.contains(line), "{out}");
    }
    for (call, result) in [
        ("clEnqueueNDRangeKernel(", "= CL_SUCCESS"),
        ("clBuildProgram(", "= CL_BUILD_PROGRAM_FAILURE"),
    ] {
        assert!(
            trace.lines().any(|line| line.starts_with(call) && line.ends_with(result)),
            "{trace}"
        );
    }
    let buffer =
        trace.lines().find_map(|it| it.strip_prefix("clCreateBuffer(")?.split_once(") = 0x"));
    assert!(buffer.is_some_and(|(_, address)| address != "0"), "{trace}");
}

#[test]
fn the_layer_starts_as_newer_loaders_start_it() {
    extern "system" fn finish(_: cl_command_queue) -> cl_int {
        CL_OUT_OF_RESOURCES
    }
    let layer = example("layer");
    let printed = in_new_process(&[], || unsafe {
        let path = std::ffi::CString::new(layer.to_str().unwrap()).unwrap();
        let address = libc::dlsym(
            libc::dlopen(path.as_ptr(), libc::RTLD_NOW),
            c"clInitLayerWithProperties".as_ptr(),
        );
        let start =
            std::mem::transmute::<*mut c_void, clInitLayerWithProperties_fn>(address).unwrap();
        let (next, mut table) =
            (cl_icd_dispatch { clFinish: Some(finish), ..Default::default() }, std::ptr::null());
        assert_eq!(start(100, &next, &mut 0, &mut table, [7, 7, 0].as_ptr()), CL_INVALID_PROPERTY);
        assert_eq!(start(100, &next, &mut 0, &mut table, std::ptr::null()), CL_SUCCESS);
        assert!((*table).clFlush.is_none());
        assert_eq!((*table).clFinish.unwrap()(std::ptr::null_mut()), CL_OUT_OF_RESOURCES);
    });
    assert!(printed.contains("clFinish(command_queue: 0x0) = CL_OUT_OF_RESOURCES"), "{printed}");
}

/// The words of a value, without the punctuation of flags, lists and structs.
fn words(value: &str) -> Vec<String> {
    let value = value.replace("cl_name_version { version:", "").replace("name:", "");
    let words =
        value.split([' ', '|', ',', ':', '"', '[', ']', '}']).filter(|word| !word.is_empty());
    let mut words: Vec<String> = words.map(String::from).collect();
    words.sort();
    words
}

/// A word of `clinfo --raw`, in our spelling.
fn respell(key: &str, word: &str) -> String {
    match word.strip_prefix("0x").and_then(|hex| u64::from_str_radix(hex, 16).ok()) {
        Some(it) if key.contains("_VERSION") || key.ends_with("C_FEATURES") => {
            format!("{}.{}.{}", it >> 22, it >> 12 & 0x3FF, it & 0xFFF)
        }
        Some(number) => number.to_string(),
        // The headers have dropped this one.
        None if word == "CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR" => "0x8".into(),
        None => word.into(),
    }
}

#[test]
fn clinfo_agrees_with_debians_in_values_and_names() {
    let name_and_value = |line: &'_ str| {
        let line = line.trim_start_matches("[POCL/0]").trim();
        let (name, value) = line.split_once(' ').unwrap_or((line, ""));
        name.starts_with("CL_")
            .then(|| (name.to_owned(), value.split_whitespace().collect::<Vec<_>>().join(" ")))
    };
    // PoCL derives its memory sizes from what is free, unless they are fixed.
    let output = |command: &mut Command| run(command.env("POCL_MEMORY_LIMIT", "1")).0;
    let ours = output(&mut on_pocl(example("clinfo"))).replace(",\n", ", ");
    let ours: BTreeMap<String, String> = ours.lines().filter_map(name_and_value).collect();

    let mut compared = 0;
    for (name, theirs) in output(on_pocl("clinfo").arg("--raw")).lines().filter_map(name_and_value)
    {
        // The clock is the processor's present speed. The others are not platform or device queries.
        if ["CL_DEVICE_MAX_CLOCK_FREQUENCY", "CL_KERNEL_", "CL_ICDL_"]
            .iter()
            .any(|it| name.starts_with(it))
        {
            continue;
        }
        let ours = words(ours.get(&name).unwrap_or_else(|| panic!("{name} is missing")));
        let mut theirs: Vec<String> =
            words(&theirs).iter().map(|word| respell(&name, word)).collect();
        match name.as_str() {
            // clinfo names this flag only for single precision.
            "CL_DEVICE_DOUBLE_FP_CONFIG" => {
                theirs.push("CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT".into())
            }
            _ if theirs.is_empty() && ours == ["0x0"] => continue, // no flags
            _ => {}
        }
        theirs.sort();
        assert_eq!(ours, theirs, "{name}");
        compared += 1;
    }
    assert!(compared > 100, "{compared}");
}
