//! Runs the examples on PoCL.

mod common;

use common::process::{example, run, scratch};
use std::collections::BTreeMap;
use std::process::Command;

fn on_pocl(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    command.env("OCL_ICD_VENDORS", "pocl.icd");
    command
}

#[test]
fn matmul_builds_from_source_then_from_its_cache_unless_that_is_damaged() {
    let (program, cache) = (example("matmul", "matmul"), scratch("matmul"));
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
    let (out, trace) =
        run(on_pocl(example("job", "job")).env("OPENCL_LAYERS", example("layer", "liblayer.so")));
    for line in ["64 correct squares", "CL_KERNEL_COMPILE_WORK_GROUP_SIZE [16, 1, 1]", "undeclared"]
    {
        assert!(out.contains(line), "{out}");
    }
    for (call, result) in
        [("clGetSamplerInfo(", "= 0"), ("clBuildProgram(", "= 0"), ("clBuildProgram(", "= -11")]
    {
        assert!(
            trace.lines().any(|line| line.starts_with(call) && line.ends_with(result)),
            "{trace}"
        );
    }
}

/// The ways in which ours may print a value of `clinfo --raw`: as it is, as flags or as a list.
fn spellings(theirs: &str, constants: &BTreeMap<&str, u64>) -> Vec<String> {
    let number = |word: &str| match word.strip_prefix("0x") {
        Some(hex) => u64::from_str_radix(hex, 16).ok(),
        None => word.parse().ok().or(constants.get(word).copied()),
    };
    let element = |word: &str| match word.rsplit_once(':') {
        Some((name, version)) => {
            Some(format!("cl_name_version {{ version: {}, name: {name:?} }}", number(version)?))
        }
        None => number(word).map(|it| it.to_string()),
    };
    let words = theirs.replace("OpenCL C:", "OpenCL~C:");
    let words = || words.split([' ', '|']).filter(|word| !word.is_empty());
    let flags = words().map(number).sum::<Option<u64>>().map(|it| it.to_string());
    let list =
        words().map(element).collect::<Option<Vec<_>>>().map(|it| it.join(", ").replace('~', " "));
    [Some(theirs.into()), flags, list].into_iter().flatten().collect()
}

#[test]
fn clinfo_agrees_with_debians() {
    let constants: BTreeMap<&str, u64> = (include_str!("../src/bindings.rs").lines())
        .filter_map(|line| {
            let (name, rest) = line.strip_prefix("pub const ")?.split_once(':')?;
            let value = rest.split_once("= ")?.1.strip_suffix(';')?;
            Some((
                name,
                u64::from_str_radix(
                    value.trim_start_matches("0x"),
                    if value.contains('x') { 16 } else { 10 },
                )
                .ok()?,
            ))
        })
        .chain([("CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR", 8)]) // the headers have dropped it
        .collect();
    let name_and_value = |line: &'_ str| {
        let line = line.trim_start_matches("[POCL/0]").trim();
        let (name, value) = line.split_once(' ').unwrap_or((line, ""));
        name.starts_with("CL_")
            .then(|| (name.to_owned(), value.split_whitespace().collect::<Vec<_>>().join(" ")))
    };
    // PoCL derives its memory sizes from what is free, unless they are fixed.
    let output = |command: &mut Command| run(command.env("POCL_MEMORY_LIMIT", "1")).0;
    let ours = output(&mut on_pocl(example("clinfo", "clinfo"))).replace(",\n", ", ");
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
        let ours = ours
            .get(&name)
            .unwrap_or_else(|| panic!("{name} is missing"))
            .trim_matches(['"', '[', ']', ' ']);
        let theirs = match ours.parse::<u64>() {
            // clinfo names this flag only for single precision.
            Ok(flags) if name == "CL_DEVICE_DOUBLE_FP_CONFIG" && flags & 128 != 0 => {
                theirs + " | 128"
            }
            _ => theirs,
        };
        assert!(
            spellings(&theirs, &constants).iter().any(|it| it == ours),
            "{name}: {ours} and {theirs}"
        );
        compared += 1;
    }
    assert!(compared > 100, "{compared}");
}
