//! Turns prototypes into linked functions, loaded functions and the table of extension functions.

use super::outline::{Origin, Outline, Prototype};
use super::{PREFIX, docs, text};
use crate::Result;
use quote::{ToTokens, format_ident, quote};
use std::ffi::CString;
use syn::{FnArg, Ident, Item, Pat, ReturnType, Signature, parse_quote};

const REGISTRY: &str = "https://registry.khronos.org/OpenCL";

const SAFETY: &str = "# Safety\n\nHandles must be live, pointers must be valid for the sizes given \
                      with them,\nand the other rules of the specification must hold.";

pub fn items(outline: &Outline, signatures: &[Signature], types: &[Item]) -> Result<Vec<Item>> {
    let (mut exported, mut extensions, mut half) = (vec![], vec![], vec![]);
    for signature in signatures {
        let name: String = signature.ident.to_string();
        if name.starts_with(PREFIX) {
            half.push(half_function(signature));
            continue;
        }
        let prototype: &Prototype =
            outline.prototypes.get(&name).ok_or(format!("cannot find the prototype of {name}"))?;
        let description: String = describe(&name, prototype);
        // Every loader exports the core functions and the GL ones that have no vendor suffix.
        if match &prototype.origin {
            Origin::Core(_) => true,
            Origin::Extension(it) => it == "cl_khr_gl_sharing" && !name.ends_with("KHR"),
        } {
            exported.push((signature, docs(&format!("{description}\n\n{SAFETY}"))));
        }
        if let Origin::Extension(extension) = &prototype.origin {
            extensions.push((&signature.ident, extension.as_str(), description));
        }
    }

    let linked = exported.iter().map(|(signature, doc)| quote!(#doc pub #signature;));
    let loaded = exported.iter().map(|(signature, doc)| loaded_function(signature, doc));
    let table = extension_table(&extensions, types);
    let file: syn::File = parse_quote! {
        #[cfg(not(feature = "dynamic"))]
        #[cfg_attr(all(windows, not(target_arch = "x86")), link(name = "OpenCL", kind = "raw-dylib"))]
        #[cfg_attr(
            all(windows, target_arch = "x86"),
            link(name = "OpenCL", kind = "raw-dylib", import_name_type = "undecorated")
        )]
        unsafe extern "system" { #(#linked)* }
        #(#loaded)*
        #[cfg(feature = "half")]
        unsafe extern "system" { #(#half)* }
        #table
    };
    Ok(file.items)
}

/// A function's version or extension, its status and a link to its specification.
fn describe(name: &str, prototype: &Prototype) -> String {
    let mut text: String = format!("{}.", prototype.origin);
    if prototype.provisional {
        text += " **Provisional**: check the extension's version.";
    }
    if let Some(version) = &prototype.deprecated_after {
        text += &format!(" **Deprecated** after OpenCL {version}.");
    }
    // Vendors' extensions have specifications, and no page for each function.
    let link: String = match &prototype.origin {
        Origin::Extension(it) if !it.starts_with("cl_khr_") && !it.starts_with("cl_loader_") => {
            let vendor: String = it.split('_').nth(1).unwrap_or_default().to_lowercase();
            format!("[Specification]({REGISTRY}/extensions/{vendor}/)")
        }
        Origin::Extension(_) if prototype.deprecated_after.as_deref() == Some("1.1") => {
            format!("[Reference page]({REGISTRY}/sdk/1.1/docs/man/xhtml/{name}.html)")
        }
        _ => format!("[Reference page]({REGISTRY}/specs/unified/refpages/man/html/{name}.html)"),
    };
    format!("{text}\n{link}.")
}

fn loaded_function(signature: &Signature, doc: &impl ToTokens) -> impl ToTokens {
    let name: &Ident = &signature.ident;
    let (symbol, pointer_type) = (c_string(name), format_ident!("{name}_t"));
    let arguments: Vec<&Pat> = (signature.inputs.iter())
        .filter_map(|it| if let FnArg::Typed(it) = it { Some(&*it.pat) } else { None })
        .collect();
    let has_errcode = arguments.iter().any(|it| text(it) == "errcode_ret");
    let missing = match &signature.output {
        _ if name == "clGetPlatformIDs" => quote!(crate::dynamic::no_platforms(num_platforms)),
        _ if has_errcode => quote!(crate::dynamic::no_object(errcode_ret)),
        ReturnType::Default => quote!(()),
        ReturnType::Type(_, it) if text(it) == "cl_int" => {
            quote!(CL_INVALID_OPERATION)
        }
        ReturnType::Type(..) => quote!(core::ptr::null_mut()),
    };
    quote! {
        #doc
        #[cfg(feature = "dynamic")]
        #[inline]
        pub unsafe extern "system" #signature {
            static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(#symbol);
            unsafe {
                match core::mem::transmute::<*mut libc::c_void, #pointer_type>(SYMBOL.address()) {
                    Some(function) => function(#(#arguments),*),
                    None => #missing,
                }
            }
        }
    }
}

fn half_function(signature: &Signature) -> impl ToTokens + use<> {
    let symbol: String = signature.ident.to_string();
    let mut signature: Signature = signature.clone();
    signature.ident = format_ident!("{}", symbol[PREFIX.len()..]);
    let doc = docs(
        "The conversion of this name in `cl_half.h`. Needs the `half` feature and no OpenCL \
         library.\n\n# Safety\n\nThere is nothing to uphold: it is sound for all arguments.",
    );
    quote!(#doc #[link_name = #symbol] pub #signature;)
}

/// `functions` holds each function's name, extension and description.
fn extension_table(functions: &[(&Ident, &str, String)], types: &[Item]) -> impl ToTokens {
    let dispatch_slots: Vec<&Ident> = (types.iter())
        .filter_map(|it| if let Item::Struct(it) = it { Some(it) } else { None })
        .filter(|it| it.ident == "_cl_icd_dispatch")
        .flat_map(|it| it.fields.iter().flat_map(|field| &field.ident))
        .collect();
    let (mut fields, mut values, mut dispatched) = (vec![], vec![], vec![]);
    for (name, extension, description) in functions {
        let (doc, symbol, ty) = (docs(description), c_string(name), format_ident!("{name}_fn"));
        fields.push(quote!(#doc pub #name: #ty));
        values
            .push(quote!(#name: core::mem::transmute::<*mut libc::c_void, #ty>(address(#symbol))));
        if dispatch_slots.contains(name) {
            let others = also_in(&name.to_string(), extension).into_iter();
            dispatched.push(quote!((#symbol, &[#extension #(, #others)*])));
        }
    }
    quote! {
        pub(crate) mod extensions {
            use super::*;
            /// The functions that have a slot in `cl_icd_dispatch`, each with its extension.
            pub(crate) const DISPATCHED: &[(&core::ffi::CStr, &[&str])] = &[#(#dispatched),*];
            /// The extension functions of one platform. An absent function is `None`.
            #[derive(Clone, Copy, Debug, Default)]
            #[non_exhaustive]
            pub struct Functions { #(#fields),* }
            impl Functions {
                /// Fills the table from any source of addresses, such as a layer or a test double.
                ///
                /// # Safety
                ///
                /// `address` must give null, or a function with the signature of the one named.
                pub unsafe fn load_with(
                    mut address: impl FnMut(&core::ffi::CStr) -> *mut libc::c_void,
                ) -> Self {
                    unsafe { Self { #(#values),* } }
                }
            }
        }
    }
}

fn c_string(name: &Ident) -> CString {
    CString::new(name.to_string()).expect("an identifier has no NUL")
}

/// Another extension that provides a function of `extension`.
fn also_in(function: &str, extension: &str) -> Option<&'static str> {
    match extension {
        "cl_khr_subgroups" => Some("cl_intel_subgroups"),
        "cl_khr_gl_sharing" if !function.ends_with("KHR") => Some("cl_APPLE_gl_sharing"),
        _ => None,
    }
}
