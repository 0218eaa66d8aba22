//! The generator: headers in, one Rust file for every target out.

mod clang;
mod constant_types;
mod constants;
mod functions;
mod outline;
mod types;

use crate::Result;
pub use clang::has_libclang;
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

    let types: Vec<Item> = types::rewrite(types);
    let functions: Vec<Item> = functions::items(&outline, &signatures, &types)?;
    let constants: Vec<Item> = constants::items(&outline, values, headers)?;
    let mut file: syn::File = syn::parse_quote!();
    file.items = [types, constants, functions].concat();
    Ok(format!(
        "// Generated from the Khronos OpenCL headers. To update, run scripts/regenerate.\n\n{}",
        prettyplease::unparse(&file)
    ))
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
