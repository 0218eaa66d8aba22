//! Lists each function once, with its signature and docs.

use super::outline::{Origin, Outline, Prototype};
use super::types::Types;
use super::{PREFIX, docs, links};
use crate::Result;
use quote::{format_ident, quote};
use syn::{Item, Signature, parse_quote};

const SAFETY: &str = "\n\n# Safety\n\nHandles must be live, pointers must be valid for the sizes \
                      given with them,\nand the other rules of the specification must hold.";

/// The list of functions, and the extensions that provide those with a dispatch slot.
pub fn lists(outline: &Outline, signatures: &[Signature], types: &Types) -> Result<String> {
    let [mut core, mut gl, mut dispatched, mut other, mut providers] = [const { String::new() }; 5];
    for signature in signatures.iter().filter(|it| !it.ident.to_string().starts_with(PREFIX)) {
        let name: String = signature.ident.to_string();
        let prototype: &Prototype =
            outline.prototypes.get(&name).ok_or(format!("cannot find the prototype of {name}"))?;
        let (section, extensions): (&mut String, Vec<&str>) = match &prototype.origin {
            Origin::Core(_) => (&mut core, vec![]),
            // Every loader exports the GL functions that have no vendor suffix.
            Origin::Extension(it) if it == "cl_khr_gl_sharing" && !name.ends_with("KHR") => {
                (&mut gl, vec![it, "cl_APPLE_gl_sharing"])
            }
            Origin::Extension(it) if it == "cl_khr_subgroups" => {
                (&mut dispatched, vec![it, "cl_intel_subgroups"])
            }
            Origin::Extension(it) if types.has_dispatch_slot(&name) => (&mut dispatched, vec![it]),
            Origin::Extension(_) => (&mut other, vec![]),
        };
        let description: String = describe(&name, prototype, extensions.get(1)) + SAFETY;
        // One comment, which macros pass on much faster than a line at a time.
        let description: String =
            description.replace('\n', "\n        ").replace("        \n", "\n");
        *section += &format!(
            "        /**\n        {description}\n        */\n        {}\n",
            spell(signature, types)
        );
        if !extensions.is_empty() {
            providers += &format!("    (c\"{name}\", &{extensions:?}),\n");
        }
    }
    let list: String = super::list(
        "all_functions",
        "Every function: core, GL with no suffix, other extensions with a dispatch slot, and the rest.",
        &[core, gl, dispatched, other].map(|section| format!("    {{\n{section}    }}\n")).concat(),
    );
    Ok(format!(
        "{list}\n/// The extension functions that have a dispatch slot, and the extensions that provide each.\n\
         pub(crate) const DISPATCHED: &[(&core::ffi::CStr, &[&str])] = &[\n{providers}];\n"
    ))
}

/// A function's version or extensions, its status and a link to its specification.
fn describe(name: &str, prototype: &Prototype, also_in: Option<&&str>) -> String {
    let also_in: String = also_in.map(|it| format!(" or `{it}`")).unwrap_or_default();
    let mut text: String = format!("{}{also_in}.", prototype.origin);
    if prototype.provisional {
        text += " **Provisional**: it may still change.";
    }
    if let Some(rest) = &prototype.deprecated {
        text += &format!(" **Deprecated**{rest}.");
    }
    format!("{text}\n{}", links::to(name, &prototype.origin))
}

/// A signature on one line, whose types resolve in any crate that expands it.
fn spell(signature: &Signature, types: &Types) -> String {
    let pretty: String = prettyplease::unparse(&parse_quote!(#signature {}));
    let line: String = pretty.replace("{}", "").split_whitespace().collect::<Vec<_>>().join(" ");
    let line: String =
        (line.replace("( ", "(").replace(", )", ")").replace("< ", "<").replace(", >", ">"))
            .replace("libc::c_void", "c_void")
            .replace("libc::c_char", "c_char")
            .replace("libc::", "::core::ffi::");
    let is_gap = |it: char| !it.is_alphanumeric() && it != '_';
    let qualify = |piece: &str| match piece.trim_end_matches(is_gap) {
        word if ["size_t", "c_void", "c_char"].contains(&word) || types.has(word) => {
            format!("$crate::{piece}")
        }
        _ => piece.into(),
    };
    line.split_inclusive(is_gap).map(qualify).collect::<String>() + ";"
}

/// The conversions of cl_half.h, which build/half.c gives symbols.
pub fn half(signatures: &[Signature]) -> Vec<Item> {
    let doc = docs(
        "The conversion of this name in `cl_half.h`. Needs the `half` feature and no OpenCL \
         library.\n\n# Safety\n\nThere is nothing to uphold: it is sound for all arguments.",
    );
    let functions = signatures.iter().filter_map(|signature| {
        let (symbol, mut signature) = (signature.ident.to_string(), signature.clone());
        signature.ident = format_ident!("{}", symbol.strip_prefix(PREFIX)?);
        Some(quote!(#doc #[link_name = #symbol] pub #signature;))
    });
    vec![parse_quote!(#[cfg(feature = "half")] unsafe extern "system" { #(#functions)* })]
}
