//! The generator: headers in, one Rust file for every target out.
//!
//! That file has the types and constants, and then lists, which the modules of src/ expand. It
//! names nothing in those modules.

mod clang;
mod constant_types;
mod constants;
mod functions;
mod links;
mod names;
mod outline;
mod types;

use crate::Result;
pub use clang::NoLibclang;
use outline::Outline;
use std::path::Path;
use syn::{ForeignItem, Item, Signature};

/// Marks the C declarations that the generator adds, to keep their names apart from the headers'.
const PREFIX: &str = "rawcl_";

pub fn bindings(headers: &Path) -> Result<String> {
    let outline = Outline::read(headers)?;
    let (mut values, mut signatures, mut types) = (vec![], Vec::<Signature>::new(), vec![]);
    for item in clang::declarations(headers, &constants::as_variables(&outline, |_| true))? {
        match item {
            Item::Const(value) => values.push(value),
            Item::ForeignMod(block) => {
                for item in block.items {
                    if let ForeignItem::Fn(function) = item {
                        signatures.push(function.sig);
                    }
                }
            }
            other => types.push(other),
        }
    }

    let (constant_items, constants) = constants::items(&outline, values, headers)?;
    let types = types::Types::new(types);
    let mut file: syn::File = syn::parse_quote!();
    let half: Vec<Item> = functions::half(&signatures);
    file.items = [types.items(&outline, &constants), constant_items, half].concat();
    let parts: [String; 6] = [
        "// Generated from the Khronos OpenCL headers. To update, run scripts/regenerate.\n".into(),
        prettyplease::unparse(&file),
        types.list(),
        functions::lists(&outline, &signatures, &types)?,
        names::list(&outline, &constants, &types),
        names::origins(&constants),
    ];
    Ok(parts.join("\n"))
}

/// A macro `name` that invokes another with `body`.
fn list(name: &str, doc: &str, body: &str) -> String {
    format!("/// {doc}\nmacro_rules! {name} {{ ($m:ident) => {{ $m! {{\n{body}}} }} }}\n")
}

/// `words`, in lines of about 100 columns that start with `indent`.
fn wrap(indent: &str, words: impl IntoIterator<Item = String>) -> String {
    let mut lines: Vec<String> = vec![];
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < 96 => *line += &format!(" {word}"),
            _ => lines.push(format!("{indent}{word}")),
        }
    }
    lines.join("\n")
}

/// One `doc` attribute for each line of `text`.
fn docs(text: &str) -> impl quote::ToTokens + use<> {
    let lines = text.lines().map(|line| format!(" {line}").trim_end().to_owned());
    quote::quote!(#(#[doc = #lines])*)
}

/// A name, type or value as it is spelt.
fn text(tokens: &impl quote::ToTokens) -> String {
    tokens.to_token_stream().to_string()
}
