//! Makes bindgen's types plain structs with the usual traits.
//!
//! Every union in the headers is one value under several names: a vector's `s` and `x, y, z, w`,
//! or `cl_image_desc`'s `buffer` and `mem_object`. Each becomes its first member, which spans it.
//! That keeps the layout, and lets safe code read and print the fields.

use super::{docs, text};
use quote::quote;
use std::collections::BTreeMap;
use syn::{Attribute, Field, Ident, Item, Type, parse_quote};

pub fn rewrite(items: Vec<Item>) -> Vec<Item> {
    let mut first_members: BTreeMap<String, Field> = BTreeMap::new();
    for item in &items {
        if let Item::Union(union) = item {
            first_members.insert(union.ident.to_string(), union.fields.named[0].clone());
        }
    }
    let flatten = |field: &Field| -> Field {
        let anonymous: bool = field.ident.as_ref().is_some_and(is_anonymous);
        let member = first_members.get(&text(&field.ty));
        member.filter(|_| anonymous).unwrap_or(field).clone()
    };
    let rewritten = items.into_iter().flat_map(|item| match item {
        Item::Union(it) => structure(&it.ident, &it.attrs, &[it.fields.named[0].clone()]),
        Item::Struct(it) => {
            structure(&it.ident, &it.attrs, &it.fields.iter().map(flatten).collect::<Vec<_>>())
        }
        other => vec![other],
    });
    rewritten.collect()
}

fn is_anonymous(name: &Ident) -> bool {
    name.to_string().contains("__bindgen_")
}

fn structure(name: &Ident, attributes: &[Attribute], fields: &[Field]) -> Vec<Item> {
    if is_anonymous(name) {
        return vec![];
    }
    let layout = attributes.iter().filter(|it| it.path().is_ident("repr"));
    let definition = quote!(#(#layout)* pub struct #name { #(#fields),* });
    let names: Vec<&Ident> = fields.iter().flat_map(|field| &field.ident).collect();
    if names == ["_unused"] {
        // Opaque: only pointers to it exist.
        return vec![parse_quote!(#[derive(Debug)] #definition)];
    }

    let plain_safety = docs("# Safety\n\nIts fields hold only numbers and pointers.");
    let mut items: Vec<Item> =
        vec![parse_quote!(#plain_safety unsafe impl crate::info::Plain for #name {})];
    if !fields.iter().any(is_text) {
        items.insert(0, parse_quote!(#[derive(Clone, Copy, Debug, Default)] #definition));
        return items;
    }

    // A `char` array is too long to derive `Default`, and would print as numbers.
    let texts = fields.iter().filter(|field| is_text(field)).map(|field| &field.ident);
    let labels = names.iter().map(ToString::to_string);
    let shown = fields.iter().map(|field @ Field { ident, .. }| match is_text(field) {
        true => quote!(self.#ident()),
        false => quote!(self.#ident),
    });
    let title: String = name.to_string().trim_start_matches('_').into();
    let file: syn::File = parse_quote! {
        #[derive(Clone, Copy)]
        #definition
        impl #name {
            #(
                /// The field of this name as text, up to its first NUL. Invalid UTF-8 is replaced.
                pub fn #texts(&self) -> alloc::borrow::Cow<'_, str> {
                    let length = self.#texts.iter().take_while(|&&it| it != 0).count();
                    let bytes = unsafe { core::slice::from_raw_parts(self.#texts.as_ptr().cast(), length) };
                    alloc::string::String::from_utf8_lossy(bytes)
                }
            )*
        }
        impl Default for #name {
            fn default() -> Self {
                crate::info::Plain::zeroed()
            }
        }
        impl core::fmt::Debug for #name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(#title) #(.field(#labels, &#shown))* .finish()
            }
        }
    };
    [file.items, items].concat()
}

fn is_text(field: &Field) -> bool {
    matches!(&field.ty, Type::Array(it) if text(&it.elem).ends_with("c_char"))
}
