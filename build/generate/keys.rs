//! Writes the keys of build/keys.txt, with each function's type and `read_all`.

use super::names::{STATUS, Tables};
use super::{NO_COMMENT, docs, outline::Outline, queries, signatures::is_exported};
use crate::Result;
use syn::Signature;

/// The types of the functions, and the keys.
pub fn items(outline: &Outline, signatures: &[Signature], tables: &Tables) -> Result<[String; 2]> {
    let lacks = |name: &str| format!("build/keys.txt names {name}, which the headers lack.");
    let (mut functions, mut keys) = (String::new(), String::new());
    let table = include_str!("../keys.txt").trim_prefix('\u{FEFF}').lines().map(str::trim);
    let table: Vec<&str> = table.filter(|it| !it.is_empty() && !it.starts_with('#')).collect();
    for section in table.chunk_by(|_, next| !next.starts_with('[')) {
        let (heading, lines) = (section[0], &section[1..]);
        let unreadable: String = cannot_read(heading, "[Kind] function, input");
        let (kind, rest) =
            heading.strip_prefix('[').and_then(|it| it.split_once(']')).ok_or(&*unreadable)?;
        let (function, input) = split(rest, ',');
        let signature = signatures.iter().find(|it| it.ident == function).ok_or(lacks(function))?;
        let origin = &outline.prototypes[function].origin;
        let is_extension: bool = !is_exported(function, origin);
        let path: &str = if is_extension { "crate::ext::Functions" } else { "crate" };
        let link: String = format!("[`{function}`]({path}::{function})");
        let with_function: String = format!("with {link}.\n{}", origin.link(function));
        functions += &docs(&format!("{link}, given"));
        functions += &valid(queries::item(kind, signature, is_extension, split(input, ':')))
            .ok_or(unreadable)?;

        let mut reads = String::new();
        for line in lines {
            if line.starts_with("///") {
                keys += &format!("{line}\n");
                continue;
            }
            let (names, rest) = split(line, ':');
            let (name, raw) = if names.contains('=') { split(names, '=') } else { (names, names) };
            let (rust_type, option) = split(rest, ',');
            let method: String = match option {
                "" | "property_list" | "status" => String::new(),
                _ => format!(".{option}"),
            };
            let key: String = valid(format!(
                "pub const {name}: Key<{kind}, {rust_type}> =
                    Key::known(\"{name}\", crate::{raw} as cl_uint){method};"
            ))
            .filter(|_| !rust_type.is_empty())
            .ok_or(cannot_read(line, "NAME: type, option"))?;
            let since = &outline.macros.iter().find(|it| it.name == raw).ok_or(lacks(raw))?.origin;
            keys += &docs(&format!("{since}.\nReads [`{raw}`](crate::{raw})\n{with_function}"));
            keys += &key;
            reads += &read(name, rust_type, option, tables);
        }
        keys += &read_all(kind, &reads);
    }
    Ok([functions, keys])
}

/// A key's statement in `read_all`.
fn read(name: &str, rust_type: &str, option: &str, tables: &Tables) -> String {
    let element: Option<&str> = rust_type.strip_circumfix("Vec<", '>');
    let typedef: &str = if option == "status" { STATUS } else { element.unwrap_or(rust_type) };
    match tables.printer(typedef).filter(|_| option != "property_list") {
        None => format!("reader.as_it_is({name});"),
        Some(table) if element.is_some() => format!("reader.each_by_name({name}, {table});"),
        Some(table) => format!("reader.by_name({name}, {table});"),
    }
}

fn read_all(kind: &str, reads: &str) -> String {
    format!(
        "impl {kind} {{
            /// Reads every key of this function, and shows `visit` its name, constant and result.
            /// Enums, flags and booleans print by name, and versions as `3.0.0`.
            ///
            /// # Safety
            ///
            /// As for [`Key::get`].
            {NO_COMMENT} pub unsafe fn read_all(
                args: <Self as Function>::Args<'_>,
                mut visit: impl FnMut(&'static str, cl_uint, Result<&dyn Debug, Error>),
            ) {{
                let mut reader = unsafe {{ Reader::<Self>::new(args, &mut visit) }};
                {reads}
            }}
        }}"
    )
}

/// What comes before `separator`, and what if anything comes after it, both trimmed.
fn split(line: &str, separator: char) -> (&str, &str) {
    let (before, after) = line.split_once(separator).unwrap_or((line, ""));
    (before.trim(), after.trim())
}

/// The code made from one line, if it is Rust. Checked any later, a fault could not name its line.
fn valid(code: String) -> Option<String> {
    syn::parse_file(&code).is_ok().then_some(code)
}

fn cannot_read(line: &str, form: &str) -> String {
    format!("build/keys.txt has the line `{line}`, where it needs one of the form `{form}`.")
}
