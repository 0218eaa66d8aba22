//! Writes the traits of the headers' structs that cannot be derived.

use super::types::{Kind, Types, is_text};
use super::{NO_COMMENT, names::Tables, text};
use syn::Field;

pub fn items(types: &Types, tables: &Tables) -> String {
    let mut code = String::new();
    for (name, it) in &types.structs {
        // The traits go on the struct, where rustdoc shows them, but it prints as its typedef.
        let typedef: &str = name.trim_prefix('_');
        code += &match it.kind() {
            Kind::Opaque => continue,
            Kind::Vector => vector(name, &text(&it.fields[0].ty)),
            Kind::WithText => with_text(name, &it.fields),
            Kind::Table => compared_by(name, "addresses(self)"),
            Kind::Other => String::new(),
        };
        let shown = |field: &Field| {
            let name: String = text(&field.ident);
            match tables.printer(&text(&field.ty)) {
                Some(table) => format!("(\"{name}\", &{table}.show(self.{name})),"),
                None if is_text(field) => "(\"name\", &self.name()),".into(),
                None => format!("(\"{name}\", &self.{name}),"),
            }
        };
        let fields: String = it.fields.iter().map(shown).collect();
        code += &format!(
            "{NO_COMMENT} unsafe impl Plain for {name} {{}}
            impl Default for {name} {{
                #[inline] fn default() -> Self {{ Self::zeroed() }}
            }}
            impl Debug for {name} {{
                #[inline] fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {{
                    debug(f, \"{typedef}\", &[{fields}])
                }}
            }}"
        );
    }
    code
}

fn vector(name: &str, array: &str) -> String {
    format!(
        "impl From<{array}> for {name} {{
            #[inline] fn from(s: {array}) -> Self {{ Self {{ s }} }}
        }}
        impl From<{name}> for {array} {{
            #[inline] fn from(vector: {name}) -> Self {{ vector.s }}
        }}
        #[cfg(feature = \"bytemuck\")] {NO_COMMENT} unsafe impl bytemuck::Zeroable for {name} {{}}
        #[cfg(feature = \"bytemuck\")] {NO_COMMENT} unsafe impl bytemuck::Pod for {name} {{}}"
    )
}

/// Drivers need not clear the bytes after a NUL, so those are not compared.
fn with_text(name: &str, fields: &[Field]) -> String {
    let others = fields.iter().filter(|it| !is_text(it));
    let others: String = others.map(|it| format!("self.{},", text(&it.ident))).collect();
    let equality: String = compared_by(name, &format!("({others} until_nul(&self.name))"));
    format!(
        "impl {name} {{
            /// The field of this name as text, up to its first NUL. Invalid UTF-8 is replaced.
            #[inline] pub fn name(&self) -> Cow<'_, str> {{ String::from_utf8_lossy(until_nul(&self.name)) }}
        }} {equality}"
    )
}

fn compared_by(name: &str, value: &str) -> String {
    format!(
        "impl {name} {{
            #[inline] fn compared(&self) -> impl Eq + Hash {{ {value} }}
        }}
        impl PartialEq for {name} {{
            #[inline] fn eq(&self, other: &Self) -> bool {{ self.compared() == other.compared() }}
        }}
        impl Eq for {name} {{}}
        impl Hash for {name} {{
            fn hash<H: Hasher>(&self, state: &mut H) {{ self.compared().hash(state); }}
        }}"
    )
}
