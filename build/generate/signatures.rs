//! Lists each function once, with its signature and docs.

use super::{PREFIX, docs, origin::Origin, outline::Outline, pretty, text, types::Types};
use crate::Result;
use syn::visit_mut::{self, VisitMut};
use syn::{Signature, parse_quote};

/// Whether every loader exports a function, as it does the GL functions that have no suffix.
pub fn is_exported(name: &str, origin: &Origin) -> bool {
    match origin {
        Origin::Core(_) => true,
        Origin::Extension(it) => it == "cl_khr_gl_sharing" && !name.ends_with("KHR"),
    }
}

/// The list of functions, and the extensions that provide those with a dispatch slot.
pub fn list(outline: &Outline, signatures: &[Signature], types: &Types) -> Result<String> {
    let [mut core, mut gl, mut dispatched, mut other, mut providers] = [const { String::new() }; 5];
    for signature in signatures.iter().filter(|it| !it.ident.to_string().starts_with(PREFIX)) {
        let name: String = signature.ident.to_string();
        let prototype = outline.prototypes.get(&name).ok_or(format!("cannot find {name}"))?;
        let (origin, status): (&Origin, &str) = (&prototype.origin, &prototype.status);
        let has_slot: bool = types.has_dispatch_slot(&name);
        let (section, also): (&mut String, Option<&str>) = match origin {
            Origin::Core(_) => (&mut core, None),
            _ if is_exported(&name, origin) => (&mut gl, Some("cl_APPLE_gl_sharing")),
            _ if name == "clGetKernelSubGroupInfoKHR" => {
                (&mut dispatched, Some("cl_intel_subgroups"))
            }
            _ if has_slot => (&mut dispatched, None),
            _ => (&mut other, None),
        };
        if let (Origin::Extension(own), true) = (origin, has_slot) {
            let extensions: Vec<&str> = [own.as_str()].into_iter().chain(also).collect();
            providers += &format!("    (c\"{name}\", &{extensions:?}),\n");
        }
        let also: String = also.map_or_default(|it| format!(" or `{it}`"));
        let mut signature: Signature = signature.clone();
        FullPaths(types).visit_signature_mut(&mut signature);
        *section += &docs(&format!("{origin}{also}.{status}\n{}", origin.link(&name)));
        *section += &(text(&signature) + ";");
    }
    let [core, gl, dispatched, other] = [core, gl, dispatched, other].map(|it| block(&it));
    Ok(format!(
        "lists! {{\ncore {}gl {}dispatched {}other {}}}\n\n\
         /// The extension functions that have a dispatch slot, and the extensions that provide each.\n\
         pub(crate) const DISPATCHED: &[(&core::ffi::CStr, &[&str])] = &[\n{providers}];\n",
        core?, gl?, dispatched?, other?
    ))
}

/// Signatures in braces, for a macro. Users' macros need not accept a comma after the last parameter.
fn block(signatures: &str) -> Result<String> {
    let code: String = pretty(&format!("extern {{ {signatures} }}"))?;
    let code: String = code.replace("crate::", "$crate::").replace(",\n    )", "\n    )");
    Ok(code.trim_prefix("extern ").into())
}

/// Gives each type its full path, so that a signature needs no imports in the crate that expands it.
struct FullPaths<'a>(&'a Types);

impl VisitMut for FullPaths<'_> {
    fn visit_path_mut(&mut self, path: &mut syn::Path) {
        visit_mut::visit_path_mut(self, path);
        let Some(name) = path.segments.last().map(|it| it.ident.clone()) else { return };
        if name == "size_t" || name == "c_void" || name == "c_char" || self.0.has(&text(&name)) {
            *path = parse_quote!(crate::#name);
        } else if path.segments[0].ident == "libc" {
            *path = parse_quote!(::core::ffi::#name);
        }
    }
}

/// The conversions of cl_half.h, which build/half.c gives symbols.
pub fn half(signatures: &[Signature]) -> String {
    let mut functions = String::new();
    for it in signatures.iter().filter(|it| it.ident.to_string().starts_with(PREFIX)) {
        functions += "/// The conversion of this name in `cl_half.h`. Needs the `half` feature and no OpenCL library.
            ///
            /// # Safety
            ///
            /// There is nothing to uphold: it is sound for all arguments.\n";
        functions +=
            &format!("#[link_name = \"{}\"] pub {};", it.ident, text(it).replace(PREFIX, ""));
    }
    format!("#[cfg(feature = \"half\")] unsafe extern \"system\" {{ {functions} }}")
}
