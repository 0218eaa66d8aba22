//! Turns macros into typed constants and `const fn`s.
//!
//! bindgen's own reading of macros drops casts, hex floats and calls. So each macro becomes the
//! initialiser of a typed C variable, which clang evaluates.

use super::outline::{Macro, Outline};
use super::{PREFIX, constant_types, text};
use crate::Result;
use syn::{Expr, ExprLit, ItemConst, Lit};

/// Prefixes of macros that only steer a C compiler.
const NOT_CONSTANTS: &[&str] =
    &["CL_API_", "CL_HAS_", "CL_CALLBACK", "CL_PROGRAM_STRING_DEBUG_INFO"];

pub struct Constant<'a> {
    pub name: String,
    pub c_type: String,
    pub value: String,
    /// `None` for the member of an enum.
    pub source: Option<&'a Macro>,
}

/// C text that declares a variable for each constant.
pub fn as_variables(outline: &Outline) -> String {
    let mut code = String::new();
    for it @ Macro { name, parameters, body, .. } in &outline.macros {
        let only_steers: bool = NOT_CONSTANTS.iter().any(|it| name.starts_with(it));
        if name.starts_with("CL_") && !only_steers && parameters.is_none() && !body.is_empty() {
            let variable: String = format!("{} {PREFIX}{name}", constant_types::of(it, outline));
            code += &format!("#ifdef {name}\nstatic const {variable} = {name};\n#endif\n");
        }
    }
    code
}

/// The constants, given what bindgen made of those variables and of the enums on 64 and 32 bits.
pub fn read<'a>(
    outline: &'a Outline,
    wide: &[ItemConst],
    narrow: &[ItemConst],
) -> Result<Vec<Constant<'a>>> {
    let mut constants: Vec<Constant> = vec![];
    for ItemConst { ident, ty, expr, .. } in wide {
        let name: String = text(ident).replace(PREFIX, "");
        let source: Option<&Macro> = outline.macros.iter().find(|it| it.name == name);
        let mut value: String = literal(expr, source.map_or("", |it| &it.body))?;
        let c_type: String = if value.starts_with('"') { "&str".into() } else { text(ty) };
        let narrow = narrow.iter().find(|it| it.ident == *ident).map(|it| text(&it.expr));
        if let Some(narrow) = narrow.filter(|it| *it != text(expr)) {
            value = format!("if size_t::BITS == 32 {{ {narrow} }} else {{ {value} as u64 as _ }}");
        }
        constants.push(Constant { name, c_type, value, source });
    }
    Ok(constants)
}

pub fn items(outline: &Outline, constants: &[Constant]) -> String {
    let mut code = String::new();
    for Constant { name, c_type, value, source } in constants {
        let doc: String = source.map_or(format!("A [`{c_type}`]"), |it| it.origin.to_string());
        code += &format!("/// {doc}.\npub const {name}: {c_type} = {value};");
    }
    // The macros about versions use only operators that Rust shares with C.
    for Macro { name, parameters, body, origin, .. } in &outline.macros {
        if let Some(parameters) = parameters.as_ref().filter(|_| name.contains("_VERSION")) {
            let parameters: String = parameters.join(": cl_version, ");
            code += &format!(
                "/// {origin}.
                #[inline] #[allow(unused_parens)]
                pub const fn {name}({parameters}: cl_version) -> cl_version {{ {body} }}"
            );
        }
    }
    code
}

/// bindgen's `value` for a macro with this `body`: text as a `str`, and a code or a mask in hex.
fn literal(value: &Expr, body: &str) -> Result<String> {
    let Expr::Lit(ExprLit { lit, .. }) = value else { return Ok(text(value)) };
    Ok(match lit {
        Lit::ByteStr(it) => format!("{:?}", String::from_utf8(it.value())?.trim_suffix('\0')),
        Lit::Int(it) if body.contains(['x', '<']) => format!("{:#X}", it.base10_parse::<u64>()?),
        Lit::Float(it) => format!("{:?}", it.base10_parse::<f64>()?),
        _ => text(value),
    })
}
