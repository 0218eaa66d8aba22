//! Compares the keys' types with those that Khronos's C++ bindings give the same queries.

mod common;

use common::table::{CONSTANTS, ROWS, resolved};

const HEADER: &str = "/usr/include/CL/opencl.hpp";

/// Keys whose type we do not take from there, and why.
const DIFFERENT: &[(&str, &str)] = &[
    ("CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM", "Arm's specification says cl_int"),
    ("CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT", "the caller chooses the number of dimensions"),
];

/// A C++ type, in our spelling.
fn respell(theirs: &str) -> String {
    let theirs = theirs.trim().trim_start_matches("cl::").trim_start_matches("detail::");
    if let Some(element) = theirs.strip_prefix("vector<").and_then(|it| it.strip_suffix('>')) {
        return format!("Vec<{}>", respell(element));
    }
    resolved(match theirs {
        "size_type" => "size_t",
        "string" => "String",
        "unsigned char" => "u8",
        "void*" => "*mut c_void",
        "size_t_array" => "[size_t; 3]",
        "uuid_array" => "[u8; 16]",
        "luid_array" => "[u8; 8]",
        "Device" => "cl_device_id",
        "Context" => "cl_context",
        "CommandQueue" | "DeviceCommandQueue" => "cl_command_queue",
        "Memory" | "Buffer" => "cl_mem",
        "Program" => "cl_program",
        other => other,
    })
}

/// The type of the parameter's name, the constant and the result's type in one of their rows.
fn their_row(line: &str) -> Option<(&str, &str, String)> {
    let (start, row) = line.trim().split_once('(')?;
    let mut fields = row.rsplit_once(')')?.0.splitn(3, ',').map(str::trim);
    let row = (fields.next()?, fields.next()?, respell(fields.next()?));
    ["F", "CL_HPP_DECLARE_PARAM_TRAITS_"].contains(&start).then_some(row)
}

#[test]
fn each_key_that_khronos_types_has_that_type() {
    let header = std::fs::read_to_string(HEADER)
        .unwrap_or_else(|error| panic!("{HEADER}: {error}; scripts/test installs it"));
    let theirs: Vec<_> = header.lines().filter_map(their_row).collect();

    let (mut compared, mut different) = (0, vec![]);
    for key in ROWS.iter() {
        // An alias that they lack is compared with the constant of the same value.
        let rows = || theirs.iter().filter(|row| row.0 == key.name_type());
        let value = |constant| CONSTANTS.get(constant).map(|it| it.value.unwrap());
        let by_name = rows().find(|row| row.1 == key.constant);
        let Some((.., their_type)) =
            by_name.or(rows().find(|row| value(row.1) == value(key.constant)))
        else {
            println!("not there: {}", key.name);
            continue;
        };
        compared += 1;
        // Newer headers give a promoted struct a twin of the same layout, without the suffix.
        if their_type.trim_end_matches("_khr") != key.rust_type.trim_end_matches("_khr") {
            println!("{}: {} here, {their_type} there", key.name, key.rust_type);
            different.push(key.name);
        }
    }
    println!("{compared} of {} keys compared", ROWS.len());
    assert!(compared >= 250, "only {compared} keys were found: has the header's form changed?");
    assert_eq!(
        different,
        DIFFERENT.iter().map(|(name, _reason)| *name).collect::<Vec<_>>(),
        "correct the type in build/keys.txt, or give the reason in DIFFERENT"
    );
}
