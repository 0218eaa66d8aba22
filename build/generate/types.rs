//! Makes bindgen's types plain structs with the usual traits, and documents them.
//!
//! Every union in the headers is one value under several names: a vector's `s` and `x, y, z, w`,
//! or `cl_image_desc`'s `buffer` and `mem_object`. Each becomes its first member, which spans it.
//! That keeps the layout, and lets safe code read and print the fields.

use super::{docs, names::Tables, origin::Origin, outline::Outline, text};
use std::collections::BTreeMap;
use syn::{Attribute, Field, Ident, Item};

#[derive(Default)]
pub struct Types {
    /// What each typedef stands for.
    aliases: BTreeMap<String, String>,
    pub structs: BTreeMap<String, Struct>,
}

pub struct Struct {
    layout: Vec<Attribute>,
    pub fields: Vec<Field>,
}

pub enum Kind {
    /// Only pointers to it exist.
    Opaque,
    Vector,
    /// Its `name` is a `char` array, whose bytes after a NUL mean nothing.
    WithText,
    /// The dispatch table, for whose 150 fields the derived traits are slow to compile.
    Table,
    Other,
}

impl Struct {
    pub fn kind(&self) -> Kind {
        match text(&self.fields[0].ident).as_str() {
            "_unused" => Kind::Opaque,
            "s" => Kind::Vector,
            "clGetPlatformIDs" => Kind::Table,
            _ if self.fields.iter().any(is_text) => Kind::WithText,
            _ => Kind::Other,
        }
    }

    /// With the traits that can be derived. traits.rs writes the others.
    fn definition(&self, name: &str) -> String {
        let layout: String = self.layout.iter().map(text).collect();
        let fields: String = self.fields.iter().map(|it| text(it) + ",").collect();
        let has_floats: bool = fields.contains("cl_float") || fields.contains("cl_double");
        // The derived `Eq` has a body, which costs compile time.
        let (traits, eq): (&str, &str) = match self.kind() {
            Kind::Opaque => ("Debug", ""),
            Kind::WithText | Kind::Table => ("Clone, Copy", ""),
            _ if has_floats => ("Clone, Copy, PartialEq", ""),
            _ => ("Clone, Copy, PartialEq, Hash", &format!("impl Eq for {name} {{}}")),
        };
        format!("#[derive({traits})] {layout} pub struct {name} {{ {fields} }} {eq}")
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
                    types.aliases.insert(it.ident.to_string(), text(&it.ty));
                    continue;
                }
                _ => continue,
            };
            if name.to_string().contains("__bindgen_") {
                anonymous.insert(name.to_string(), fields[0].clone());
            } else {
                layout.retain(|it| it.path().is_ident("repr"));
                types.structs.insert(name.to_string(), Struct { layout, fields });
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
        std::iter::successors(Some(name), |it| Some(self.aliases.get(*it)?)).collect()
    }

    /// Whether a typedef is one like `cl_uint`, which is only a kind of number.
    pub fn is_number(&self, name: &str) -> bool {
        let numbers = ["i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64", "f32", "f64"];
        self.aliases.get(name).is_some_and(|it| numbers.contains(&it.as_str()))
    }

    pub fn items(&self, outline: &Outline, tables: &Tables) -> String {
        let doc = |name: &str| docs(&self.describe(name, outline, tables));
        let aliases =
            self.aliases.iter().map(|(name, it)| doc(name) + &format!("pub type {name} = {it};"));
        aliases
            .chain(self.structs.iter().map(|(name, it)| doc(name) + &it.definition(name)))
            .collect()
    }

    /// What a type is, where it comes from, and its constants.
    fn describe(&self, name: &str, outline: &Outline, tables: &Tables) -> String {
        let function: &str = name.trim_prefix("pfn_").trim_suffix("_fn").trim_suffix("_t");
        if let Some(prototype) = outline.prototypes.get(function) {
            return format!("A pointer to `{function}`, or null. {}.", prototype.origin);
        }
        let typedef: &str = name.trim_prefix('_');
        let Some(origin) = outline.typedefs.get(typedef) else {
            return "Stands in for the type of this name in another API's headers.".into();
        };
        let target: &str = self.chain(name).pop().unwrap_or(name);
        let pointee: &str = target.trim_prefix("* mut ");
        let (summary, page): (&str, &str) = match self.structs.get(pointee).map(Struct::kind) {
            Some(Kind::Opaque) if name == target => {
                ("What a handle points to.", "abstractDataTypes")
            }
            Some(Kind::Opaque) => ("A handle.", "abstractDataTypes"),
            Some(Kind::Vector) => (
                "A vector. The 3-element types are aliases of the 4-element ones.",
                "appVectorTypes",
            ),
            Some(Kind::Table) => ("A driver's or layer's functions.", "cl_khr_icd"),
            Some(_) => ("A struct.", typedef),
            None => {
                let Some(constants) = tables.of(name) else { return format!("{origin}.") };
                let names: Vec<&str> = constants.iter().map(|it| &*it.name).collect();
                return format!("{origin}.\n\nIts constants:\n[`{}`].", names.join("`],\n[`"));
            }
        };
        let page: &str = if let Origin::Extension(extension) = origin { extension } else { page };
        format!("{summary} {origin}.\n{}", origin.link(page))
    }
}

pub fn is_text(field: &Field) -> bool {
    text(&field.ident) == "name" && text(&field.ty).starts_with("[libc :: c_char")
}
