//! Writes a check of each table of names, with the constants that must be in it.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

/// How the names start that Khronos's headers file under the wrong typedef, and what they are.
const MISFILED: &[(&str, &str)] = &[
    ("CL_CONTEXT_ADAPTER_", "context properties"),
    ("CL_CONTEXT_D3D10_DEVICE", "a context property"),
    ("CL_CONTEXT_D3D11_DEVICE", "a context property"),
    ("CL_CONTEXT_D3D9", "context properties"),
    ("CL_CONTEXT_DXVA_", "a context property"),
    ("CL_CONTEXT_PERF_HINT_", "a context property"),
    ("CL_CONTEXT_VA_API_", "a context property"),
    ("CL_IMPORT_MEMORY_WHOLE_", "a size"),
    ("CL_SAMPLER_LOD_", "sampler properties"),
    ("CL_SAMPLER_MIP_", "a sampler property"),
    ("CL_SEMAPHORE_DEVICE_HANDLE_LIST_END", "the end of a property's list"),
];

/// Types whose constants have nothing in common, or for `cl_int` need not be result codes.
const PLAIN: &str = "&str isize size_t cl_char cl_uchar cl_short cl_ushort cl_int cl_uint \
                     cl_long cl_ulong cl_float cl_double";

/// `expanded` is the headers, preprocessed. Newer ones may lack a constant of the committed files.
pub fn checks(headers: &Path, expanded: &str) -> String {
    let [generated, names] = ["bindings.rs", "names.rs"]
        .map(|file| fs::read_to_string(Path::new("../../src/generated").join(file)).unwrap());
    let names = names.lines().filter_map(|it| it.strip_prefix("pub const ")?.split_once(':'));
    let mut tables: BTreeMap<&str, Vec<String>> = names.map(|(name, _)| (name, vec![])).collect();

    // Those that Khronos lists under the typedef's name.
    for file in headers.join("CL").read_dir().unwrap() {
        for paragraph in fs::read_to_string(file.unwrap().path()).unwrap().split("\n\n") {
            let heading = paragraph.strip_prefix("/* ").and_then(|it| it.split(' ').next());
            let Some(table) = heading.and_then(|it| tables.get_mut(it)) else { continue };
            let defined =
                paragraph.lines().filter_map(|it| it.strip_prefix("#define ")?.split(' ').next());
            let is_misfiled =
                |name: &&str| MISFILED.iter().any(|(start, _reason)| name.starts_with(start));
            table.extend(defined.filter(|name| !is_misfiled(name)).map(String::from));
        }
    }
    // Those that we declare with it.
    let words: BTreeSet<&str> = expanded.split([' ', ',', '\n']).collect();
    for line in generated.lines().filter_map(|it| it.strip_prefix("pub const CL_")) {
        let (name, typedef) = line.split(" =").next().unwrap().split_once(": ").unwrap();
        if !PLAIN.split(' ').any(|it| it == typedef) && words.contains(&*format!("CL_{name}")) {
            tables.get_mut(typedef).expect(typedef).push(format!("CL_{name}"));
        }
    }

    let check = |(table, constants): (&&str, &Vec<String>)| {
        let constants: String =
            constants.iter().map(|it| format!("({it:?}, {it} as _),")).collect();
        format!("check({table:?}, names::{table}, &[{constants}]),\n")
    };
    format!("[{}]", tables.iter().map(check).collect::<String>())
}
