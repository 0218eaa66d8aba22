//! Makes bindgen's types plain structs with the usual traits, and documents them.
//!
//! Every union in the headers is one value under several names: a vector's `s` and `x, y, z, w`,
//! or `cl_image_desc`'s `buffer` and `mem_object`. Each becomes its first member, which spans it.
//! That keeps the layout, and lets safe code read and print the fields.

use super::constants::Constant;
use super::outline::{Origin, Outline};
use super::{docs, links, names, text, wrap};
use quote::quote;
use std::collections::BTreeMap;
use syn::{Attribute, Field, Ident, Item, Type, parse_quote};

#[derive(Default)]
pub struct Types {
    /// In the headers' order.
    names: Vec<Ident>,
    /// What each typedef stands for, and how that is spelt.
    aliases: BTreeMap<String, (Type, String)>,
    structs: BTreeMap<String, Struct>,
}

struct Struct {
    layout: Vec<Attribute>,
    fields: Vec<Field>,
}

#[derive(PartialEq)]
enum Kind {
    /// Only pointers to it exist.
    Opaque,
    Vector,
    /// It has a `char` array, whose bytes after a NUL mean nothing.
    WithText,
    /// The dispatch table, for whose 150 fields the derived traits are slow to compile.
    Table,
    Other,
}

impl Struct {
    fn kind(&self) -> Kind {
        match text(&self.fields[0].ident).as_str() {
            "_unused" => Kind::Opaque,
            "s" => Kind::Vector,
            "clGetPlatformIDs" => Kind::Table,
            _ if self.fields.iter().any(is_text) => Kind::WithText,
            _ => Kind::Other,
        }
    }
}

impl Types {
    pub fn new(items: Vec<Item>) -> Self {
        let (mut types, mut anonymous) = (Self::default(), BTreeMap::<String, Field>::new());
        for item in items {
            let (name, mut layout, fields): (Ident, Vec<Attribute>, Vec<Field>) = match item {
                Item::Union(it) => (it.ident, it.attrs, vec![it.fields.named[0].clone()]),
                Item::Struct(it) => (it.ident, it.attrs, it.fields.into_iter().collect()),
                Item::Type(it) => {
                    types.aliases.insert(it.ident.to_string(), ((*it.ty).clone(), text(&it.ty)));
                    types.names.push(it.ident);
                    continue;
                }
                _ => continue,
            };
            if name.to_string().contains("__bindgen_") {
                anonymous.insert(name.to_string(), fields[0].clone());
            } else {
                layout.retain(|it| it.path().is_ident("repr"));
                types.structs.insert(name.to_string(), Struct { layout, fields });
                types.names.push(name);
            }
        }
        for field in types.structs.values_mut().flat_map(|it| &mut it.fields) {
            *field = anonymous.get(&text(&field.ty)).unwrap_or(field).clone();
        }
        types
    }

    pub fn has(&self, name: &str) -> bool {
        self.aliases.contains_key(name) || self.structs.contains_key(name)
    }

    pub fn has_dispatch_slot(&self, function: &str) -> bool {
        self.structs["_cl_icd_dispatch"].fields.iter().any(|it| text(&it.ident) == function)
    }

    /// A type, what it stands for, what that stands for, and so on.
    pub fn chain<'a>(&'a self, name: &'a str) -> Vec<&'a str> {
        std::iter::successors(Some(name), |it| Some(&self.aliases.get(*it)?.1)).collect()
    }

    pub fn items(&self, outline: &Outline, constants: &[Constant]) -> Vec<Item> {
        let item = |name: &Ident| -> Vec<Item> {
            let doc = docs(&self.describe(&name.to_string(), outline, constants));
            let Some(it @ Struct { layout, fields }) = self.structs.get(&name.to_string()) else {
                let target: &Type = &self.aliases[&name.to_string()].0;
                return vec![parse_quote!(#doc pub type #name = #target;)];
            };
            // src/structs.rs has the other traits.
            let has_floats = fields.iter().any(|it| {
                ["cl_float", "cl_double"].iter().any(|float| text(&it.ty).contains(float))
            });
            // The derived `Eq` has a body, which costs compile time.
            let (traits, eq): (_, Option<Item>) = match it.kind() {
                Kind::Opaque => (quote!(Debug), None),
                Kind::WithText | Kind::Table => (quote!(Clone, Copy), None),
                _ if has_floats => (quote!(Clone, Copy, PartialEq), None),
                _ => {
                    (quote!(Clone, Copy, PartialEq, Hash), Some(parse_quote!(impl Eq for #name {})))
                }
            };
            let definition = quote!(#(#layout)* pub struct #name { #(#fields),* });
            [parse_quote!(#doc #[derive(#traits)] #definition)].into_iter().chain(eq).collect()
        };
        self.names.iter().flat_map(item).collect()
    }

    /// What a type is, where it comes from, and its constants.
    fn describe(&self, name: &str, outline: &Outline, constants: &[Constant]) -> String {
        let function =
            name.trim_start_matches("pfn_").trim_end_matches("_fn").trim_end_matches("_t");
        if let Some(prototype) = outline.prototypes.get(function) {
            return format!("A pointer to `{function}`, or null. {}.", prototype.origin);
        }
        let typedef: &str = name.trim_start_matches('_');
        let Some(origin) = outline.typedefs.get(typedef) else {
            return "Stands in for the type of this name in another API's headers.".into();
        };
        let target: &str = self.chain(name).pop().unwrap_or(name);
        let pointee: &str = target.trim_start_matches("* mut ");
        let (summary, page): (String, &str) = match self.structs.get(pointee).map(Struct::kind) {
            Some(Kind::Opaque) if name == target => {
                (format!("What a [`{typedef}`] points to."), "abstractDataTypes")
            }
            Some(Kind::Opaque) => ("A handle.".into(), "abstractDataTypes"),
            Some(Kind::Vector) => (
                "A vector. The 3-element types are aliases of the 4-element ones.".into(),
                "appVectorTypes",
            ),
            Some(Kind::Table) => ("A driver's or layer's functions.".into(), "cl_khr_icd"),
            Some(_) => ("A struct.".into(), typedef),
            None => {
                let links =
                    names::of(name, constants).into_iter().map(|it| format!("[`{}`],", it.name));
                return match wrap("", links).strip_suffix(',') {
                    Some(list) => format!("{origin}.\n\nIts constants:\n{list}."),
                    None => format!("{origin}."),
                };
            }
        };
        let page: &str = if let Origin::Extension(extension) = origin { extension } else { page };
        format!("{summary} {origin}.\n{}", links::to(page, origin))
    }

    /// The vectors, and then the other structs with the type of each field.
    pub fn list(&self) -> String {
        let (mut vectors, mut structs) = (String::new(), String::new());
        for (name, it) in self.structs.iter().filter(|it| it.1.kind() != Kind::Opaque) {
            if let (Kind::Vector, Type::Array(array)) = (it.kind(), &it.fields[0].ty) {
                vectors +=
                    &format!("        {name}: [{}; {}],\n", text(&array.elem), text(&array.len));
                continue;
            }
            let fields = it.fields.iter().map(|field| match text(&field.ty) {
                _ if is_text(field) => format!("{}: text,", text(&field.ident)),
                c_type if c_type.starts_with("cl_") => format!("{}: {c_type},", text(&field.ident)),
                _ => format!("{}: _,", text(&field.ident)),
            });
            let (title, fields) = (name.trim_start_matches('_'), wrap("            ", fields));
            let equality: &str = match it.kind() {
                Kind::WithText => "by_text",
                Kind::Table => "by_address",
                _ => "derived",
            };
            structs += &format!("        {title} {equality} {{\n{fields}\n        }}\n");
        }
        let body: String = format!("    {{\n{vectors}    }}\n    {{\n{structs}    }}\n");
        super::list(
            "all_structs",
            "Each vector, and then each other struct with its kind of equality.",
            &body,
        )
    }
}

fn is_text(field: &Field) -> bool {
    matches!(&field.ty, Type::Array(it) if text(&it.elem).ends_with("c_char"))
}
