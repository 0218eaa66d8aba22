//! Lists the constants of each typedef, and the origin of each query.

use super::constants::Constant;
use super::outline::{Origin, Outline};
use super::{types::Types, wrap};

/// The constants that belong to `typedef`, with the core ones first.
pub fn of<'a>(typedef: &str, constants: &'a [Constant]) -> Vec<&'a Constant<'a>> {
    // A heading may name two typedefs: `cl_mem_flags and cl_svm_mem_flags`.
    let shares_heading = |it: &Constant| {
        let names =
            |word: &str| it.source.is_some_and(|it| it.heading.split(' ').any(|it| it == word));
        names(typedef) && names(&it.c_type)
    };
    let mut found: Vec<&Constant> =
        constants.iter().filter(|it| it.c_type == typedef || shares_heading(it)).collect();
    found.sort_by_key(
        |it| matches!(it.source, Some(it) if matches!(it.origin, Origin::Extension(_))),
    );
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
