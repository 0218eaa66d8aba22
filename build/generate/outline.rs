//! What the headers' text says and a compiler discards. They have this form:
//!
//! ```c
//! /*************************
//! * cl_vendor_example                       <- starts an extension's section
//! *************************/
//! #ifdef CL_VERSION_1_2                     <- a condition; outside a section, it gives the version
//! typedef cl_uint cl_example_info;          <- a typedef
//!
//! /* cl_example_info */                     <- a heading, as is any comment after an empty line
//! #define CL_EXAMPLE_SIZE 0x4000            <- a macro
//!
//! extern cl_int CL_API_CALL
//! clExample(cl_uint size,                   <- a prototype, whose last line says if it is deprecated
//!     void *out) CL_API_SUFFIX__VERSION_1_2_DEPRECATED;
//! #endif
//! ```

use super::origin::Origin;
use crate::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// A `#define`.
pub struct Macro {
    pub name: String,
    /// `Some` if it is function-like.
    pub parameters: Option<Vec<String>>,
    pub body: String,
    pub heading: String,
    pub origin: Origin,
}

pub struct Prototype {
    pub origin: Origin,
    /// Sentences that say if it is provisional or deprecated.
    pub status: String,
}

/// Of a name that is declared twice, the first place counts.
#[derive(Default)]
pub struct Outline {
    /// In the headers' order.
    pub macros: Vec<Macro>,
    pub prototypes: BTreeMap<String, Prototype>,
    /// All but the function types.
    pub typedefs: BTreeMap<String, Origin>,
}

/// What the lines above a declaration say about it.
#[derive(Default)]
struct Place<'a> {
    conditions: Vec<&'a str>,
    section: Option<&'a str>,
    heading: &'a str,
}

impl Outline {
    pub fn read(headers: &Path) -> Result<Self> {
        let entries = headers.join("CL").read_dir()?.map(|entry| Ok(entry?.path()));
        let files: BTreeSet<PathBuf> = entries.collect::<Result<_>>()?;

        let mut outline = Self::default();
        for file in files.iter().filter(|file| file.extension() == Some("h".as_ref())) {
            outline.scan(&String::from_utf8_lossy(&std::fs::read(file)?));
        }
        outline.scan(include_str!("../include/newer.h"));
        outline.scan(include_str!("../include/vendors.h"));
        let mut seen: BTreeSet<String> = BTreeSet::new();
        outline.macros.retain(|it| seen.insert(it.name.clone()));
        Ok(outline)
    }

    /// Adds one file.
    fn scan(&mut self, text: &str) {
        let text: String = text.replace("\r\n", "\n").replace("\\\n", " ");
        let lines: Vec<&str> = text.lines().map(str::trim).collect();
        let mut place = Place::default();
        for at in 1..lines.len() {
            let (previous, line): (&str, &str) = (lines[at - 1], lines[at]);
            place.pass(previous, line);
            if let Some(definition) = line.strip_prefix("#define ") {
                self.macros.push(place.parse_macro(definition));
            } else if let Some(name) = typedef_name(previous, line) {
                self.typedefs.entry(name.into()).or_insert(place.origin(name));
            } else if previous.starts_with("extern ") && line.starts_with("cl") {
                let name: &str = line.split(['(', ' ']).next().unwrap_or(line);
                let last_line: &str =
                    lines[at..].iter().find(|it| it.ends_with(';')).unwrap_or(&"");
                let (origin, status) = (place.origin(name), place.status(last_line));
                self.prototypes.entry(name.into()).or_insert(Prototype { origin, status });
            }
        }
    }
}

impl<'a> Place<'a> {
    /// Moves past `line`.
    fn pass(&mut self, previous: &str, line: &'a str) {
        let names_a_type: bool = line.starts_with("/* cl_") || line.starts_with("/* Error ");
        if line.starts_with("#if") {
            self.conditions.push(line);
        } else if line.starts_with("#endif") {
            self.conditions.pop();
        } else if previous.starts_with("/****") && line.starts_with("* cl_") {
            (self.section, self.heading) = (line.split(' ').nth(1), "");
        } else if names_a_type || previous.is_empty() && line.starts_with("/* ") {
            self.heading = line.trim_matches(['/', '*', ' ']);
        }
    }

    fn origin(&self, name: &str) -> Origin {
        let mut versions =
            self.conditions.iter().filter_map(|it| it.strip_prefix("#ifdef CL_VERSION_"));
        Origin::of(name, self.section, versions.next_back().unwrap_or("1_0"))
    }

    /// The status of the prototype that ends with `last_line`.
    fn status(&self, last_line: &str) -> String {
        let mut status = String::new();
        if self.conditions.iter().any(|it| it.contains("BETA_EXTENSIONS")) {
            status += " **Provisional**: it may still change.";
        }
        if let Some(rest) = last_line.strip_suffix("_DEPRECATED;")
            && let Some((_, version)) = rest.split_once("CL_API_SUFFIX__VERSION_")
        {
            status += &format!(" **Deprecated** after OpenCL {}.", version.replace('_', "."));
        } else if let Some(advice) = self.heading.strip_prefix("deprecated, ") {
            status += &format!(" **Deprecated**: {advice}.");
        }
        status
    }

    /// Reads what follows `#define`: `NAME body` or `NAME(a, b) body`, and perhaps a comment.
    fn parse_macro(&self, definition: &str) -> Macro {
        let definition: &str = definition.split("/*").next().unwrap_or(definition).trim();
        let end: usize = definition.find([' ', '\t', '(']).unwrap_or(definition.len());
        let (name, rest) = definition.split_at(end);
        let call: Option<(&str, &str)> = rest.strip_prefix('(').and_then(|it| it.split_once(')'));
        Macro {
            name: name.into(),
            parameters: call.map(|(list, _)| list.split(',').map(|it| it.trim().into()).collect()),
            body: call.map_or(rest, |(_, body)| body).trim().into(),
            heading: self.heading.into(),
            origin: self.origin(name),
        }
    }
}

/// The name that ends a typedef on this line.
fn typedef_name<'a>(previous: &str, line: &'a str) -> Option<&'a str> {
    let is_typedef: bool = line.starts_with('}') || line.starts_with("typedef ");
    let is_continued: bool = previous.starts_with("typedef ") && !previous.contains([';', '{']);
    let declaration: &str = line.split_once(';').filter(|_| is_typedef || is_continued)?.0;
    declaration.rsplit([' ', '*', '}']).next().filter(|name| name.starts_with(['c', 'C']))
}
