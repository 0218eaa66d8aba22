//! Turns macros into typed constants and `const fn`s.
//!
//! bindgen's own reading of macros drops casts, hex floats and calls. So each macro becomes the
//! initialiser of a typed C variable, which clang evaluates.

use super::outline::{Macro, Outline};
use super::{PREFIX, clang, constant_types, docs, text};
use crate::Result;
use quote::format_ident;
use std::collections::BTreeMap;
use std::path::Path;
use syn::{Expr, ExprLit, Item, ItemConst, Lit, parse_quote};

/// Prefixes of macros that only steer a C compiler.
const NOT_CONSTANTS: &[&str] =
    &["CL_API_", "CL_HAS_", "CL_CALLBACK", "CL_PROGRAM_STRING_DEBUG_INFO"];

/// C types as wide as a pointer, whose constants may differ between targets.
const POINTER_SIZED: &[&str] = &["size_t", "intptr_t"];

/// C text that declares a variable for each constant whose type is `wanted`.
pub fn as_variables(outline: &Outline, wanted: fn(&str) -> bool) -> String {
    let is_constant = |it: &&Macro| {
        it.name.starts_with("CL_")
            && it.parameters.is_none()
            && !it.body.is_empty()
            && !NOT_CONSTANTS.iter().any(|prefix| it.name.starts_with(prefix))
    };
    let typed = outline.macros.iter().filter(is_constant);
    typed
        .map(|it| (&it.name, constant_types::of(it, outline)))
        .filter(|(_, c_type)| wanted(c_type))
        .map(|(name, c_type)| {
            format!("#ifdef {name}\nstatic const {c_type} {PREFIX}{name} = {name};\n#endif\n")
        })
        .collect()
}

/// A constant, as the docs and the tables of names need it.
pub struct Constant<'a> {
    pub name: String,
    pub c_type: String,
    /// `None` for the member of an enum.
    pub source: Option<&'a Macro>,
}

/// The Rust items for `values`, which is what bindgen made of those variables and of the enums.
pub fn items<'a>(
    outline: &'a Outline,
    values: Vec<ItemConst>,
    headers: &Path,
) -> Result<(Vec<Item>, Vec<Constant<'a>>)> {
    let macros: BTreeMap<&str, &Macro> = outline.macros.iter().map(|it| (&*it.name, it)).collect();
    let pointer_sized: String = as_variables(outline, |c_type| POINTER_SIZED.contains(&c_type));
    let values_32: Vec<Item> = clang::variables_32(headers, &pointer_sized)?;

    let (mut items, mut constants) = (Vec::<Item>::new(), Vec::<Constant>::new());
    for ItemConst { ident, mut ty, expr, .. } in values {
        let source: Option<&Macro> =
            ident.to_string().strip_prefix(PREFIX).map(|name| macros[name]);
        let name: String = source.map_or(ident.to_string(), |it| it.name.clone());
        constants.push(Constant { name, c_type: text(&ty), source });
        let Some(source) = source else {
            let doc = docs(&format!("A [`{}`].", text(&ty)));
            items.push(parse_quote!(#doc pub const #ident: #ty = #expr;));
            continue;
        };
        let mut value: Expr = literal(&expr, source)?;
        if let Expr::Lit(ExprLit { lit: Lit::Str(_), .. }) = value {
            ty = parse_quote!(&str);
        }
        let (name, doc) = (format_ident!("{}", source.name), docs(&format!("{}.", source.origin)));
        let differs_on_32 = values_32.iter().find_map(|item| match item {
            Item::Const(it) if it.ident == ident && text(&it.expr) != text(&expr) => Some(&it.expr),
            _ => None,
        });
        if let Some(value_32) = differs_on_32 {
            value = parse_quote!(if size_t::BITS == 32 { #value_32 } else { #value as u64 as #ty });
        }
        items.push(parse_quote!(#doc pub const #name: #ty = #value;));
    }

    for source in outline.macros.iter().filter(|it| it.name.contains("_VERSION")) {
        items.extend(version_function(source)?);
    }
    Ok((items, constants))
}

/// bindgen's `value`, as a `str` if it is text and in hex if it is a code or a mask.
fn literal(value: &Expr, source: &Macro) -> Result<Expr> {
    let spelling: String = match value {
        Expr::Lit(ExprLit { lit: Lit::ByteStr(bytes), .. }) => {
            format!("{:?}", String::from_utf8(bytes.value())?.trim_end_matches('\0'))
        }
        Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) if source.body.contains(['x', '<']) => {
            format!("{:#X}", number.base10_parse::<u64>()?)
        }
        _ => return Ok(value.clone()),
    };
    Ok(syn::parse_str(&spelling)?)
}

/// The version macros use only operators that Rust shares with C.
fn version_function(source: &Macro) -> Result<Option<Item>> {
    let Some(parameters) = &source.parameters else {
        return Ok(None);
    };
    let parameters = parameters.iter().map(|name| format_ident!("{name}"));
    let (name, doc) = (format_ident!("{}", source.name), docs(&format!("{}.", source.origin)));
    let body: Expr = syn::parse_str(&source.body)?;
    Ok(Some(parse_quote! {
        #doc
        #[inline]
        #[allow(unused_parens)]
        pub const fn #name(#(#parameters: cl_version),*) -> cl_version { #body }
    }))
}
