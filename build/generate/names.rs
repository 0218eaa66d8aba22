//! Lists the constants of each typedef, and the origin of each query.

use super::constant_types::matches;
use super::constants::Constant;
use super::outline::{Origin, Outline};
use super::{types::Types, wrap};

/// Constants that the specification uses as a second typedef. `*` is any text.
const SHARED: &[(&str, &[&str])] = &[
    ("cl_command_queue_info", &["CL_QUEUE_FAMILY_INTEL", "CL_QUEUE_INDEX_INTEL"]),
    ("cl_image_pitch_info_qcom", &["CL_IMAGE_ROW_PITCH", "CL_IMAGE_SLICE_PITCH"]),
    ("cl_mem_info", &["CL_MEM_ALLOC_BUFFER_LOCATION_INTEL"]),
    ("cl_mem_info_intel", &["CL_MEM_ALLOC_BUFFER_LOCATION_INTEL", "CL_MEM_ALLOC_FLAGS_INTEL"]),
    ("cl_mem_properties", &["CL_EXTERNAL_MEMORY_HANDLE_*"]),
    ("cl_queue_properties", &["CL_QUEUE_PROPERTIES", "CL_QUEUE_SIZE"]),
    ("cl_sampler_properties", &["CL_SAMPLER_NORMALIZED_COORDS", "CL_SAMPLER_*_MODE"]),
    ("cl_semaphore_info_khr", &["CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR"]),
    ("cl_semaphore_properties_khr", &["CL_SEMAPHORE_TYPE_KHR", "CL_SEMAPHORE_*HANDLE_*"]),
    ("cl_svm_mem_flags", &["CL_MEM_READ_*", "CL_MEM_WRITE_ONLY"]),
    ("cl_svm_mem_flags", &["CL_MEM_SVM_FINE_GRAIN_BUFFER", "CL_MEM_SVM_ATOMICS"]),
];

/// Removed or deprecated names whose values have a current name.
const SUPERSEDED: &[&str] = &[
    "CL_COMMAND_BUFFER_STATE_PENDING_KHR",
    "CL_DEVICE_MAX_WORK_ITEM_SIZES",
    "CL_DEVICE_QUEUE_PROPERTIES",
];

/// The constants that belong to `typedef`: core ones, then extensions', then superseded ones.
pub fn of<'a>(typedef: &str, constants: &'a [Constant]) -> Vec<&'a Constant<'a>> {
    let shared: Vec<&str> =
        SHARED.iter().filter(|row| row.0 == typedef).flat_map(|row| row.1).copied().collect();
    let belongs = |it: &&Constant| {
        it.c_type == typedef || shared.iter().any(|pattern| matches(pattern, &it.name))
    };
    let mut found: Vec<&Constant> = constants.iter().filter(belongs).collect();
    found.sort_by_key(|it| {
        let is_extension = it.source.is_some_and(|it| matches!(it.origin, Origin::Extension(_)));
        (SUPERSEDED.contains(&&*it.name), is_extension)
    });
    found
}

pub fn list(outline: &Outline, constants: &[Constant], types: &Types) -> String {
    let table = |style: &str, name: &str, c_type: &str, entries: &[&Constant]| {
        // A constant that two typedefs share has the type of only one.
        let spell =
            |it: &&Constant| it.name.clone() + if it.c_type == c_type { "" } else { " => _" };
        let names: String = wrap("        ", entries.iter().map(spell));
        format!("    {style} {name}: {c_type} {{\n{names}\n    }}\n")
    };
    // Of the constants of a plain number, only the codes have anything in common.
    let codes = |heading: &str| -> Vec<&Constant> {
        let all = of("cl_int", constants).into_iter();
        all.filter(|it| it.source.is_some_and(|it| it.heading.starts_with(heading))).collect()
    };
    let statuses = [codes("command execution status"), codes("Error ")].concat();
    let mut body: String = table("Enum", "cl_int", "cl_int", &codes("Error "))
        + &table("Enum", "command_execution_status", "cl_int", &statuses);

    for typedef in outline.typedefs.keys() {
        let (entries, chain) = (of(typedef, constants), types.chain(typedef));
        let style: &str = match chain.as_slice() {
            _ if entries.is_empty() => continue,
            [_, "i8" | "u8" | "i16" | "u16" | "i32" | "u32"] => continue,
            [_, "i64" | "u64" | "f32" | "f64"] => continue,
            ["cl_version", ..] => "Version",
            _ if chain.contains(&"cl_bitfield") => "Flags",
            _ => "Enum",
        };
        body += &table(style, typedef, typedef, &entries);
    }
    super::list(
        "all_names",
        "Each table of names: its style, its name and type, and its constants.",
        &body,
    )
}

pub fn origins(constants: &[Constant]) -> String {
    let may_be_query =
        |it: &&Constant| it.c_type.contains("_info") || it.c_type.contains("_properties");
    let rules: String = (constants.iter().filter(may_be_query))
        .filter_map(|it| Some(format!("    ({}) => {{ \"{}.\" }};\n", it.name, it.source?.origin)))
        .collect();
    format!(
        "/// The version or extension of a query.\n#[cfg(doc)]\nmacro_rules! origin {{\n{rules}}}\n"
    )
}
