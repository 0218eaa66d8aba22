//! What the headers' text says and a compiler discards: the heading above each macro, and the
//! version or extension that each name belongs to.

use super::constant_types::look_up;
use crate::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};

/// Where a name comes from.
#[derive(Clone)]
pub enum Origin {
    /// A version such as `1.2`.
    Core(String),
    Extension(String),
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Core(version) => write!(f, "OpenCL {version}"),
            Self::Extension(name) => write!(f, "Extension `{name}`"),
        }
    }
}

/// The name that devices list for one of the headers' sections.
fn as_listed(section: &str) -> &str {
    match section {
        "cl_arm_get_core_id" => "cl_arm_core_id",
        _ if section.starts_with("cl_intel_sharing_format_query") => {
            "cl_intel_sharing_format_query"
        }
        _ => section,
    }
}

/// Names that stand in the section of another extension than their own.
const MISPLACED: &[(&str, &[&str])] = &[
    ("cl_khr_semaphore", &["cl_semaphore_khr"]),
    ("cl_khr_command_buffer_mutable_dispatch", &["CL_COMMAND_BUFFER_*SIMULTANEOUS_USE_KHR"]),
    ("cl_arm_import_memory_host", &["CL_IMPORT_TYPE_HOST_ARM"]),
    ("cl_arm_import_memory_dma_buf", &["CL_IMPORT_*DMA_BUF*"]),
    ("cl_arm_import_memory_protected", &["CL_IMPORT_TYPE_PROTECTED_ARM"]),
    (
        "cl_arm_import_memory_android_hardware_buffer",
        &["CL_IMPORT_*ANDROID*", "CL_IMPORT_MEMORY_*"],
    ),
];

/// A `#define`.
pub struct Macro {
    pub name: String,
    /// `Some` if it is function-like.
    pub parameters: Option<Vec<String>>,
    pub body: String,
    /// The comment that opens its section, such as `cl_device_info`.
    pub heading: String,
    pub origin: Origin,
}

/// A function's prototype.
pub struct Prototype {
    pub origin: Origin,
    /// Whether its extension may still change.
    pub provisional: bool,
    /// If it is deprecated, the rest of the sentence that says so.
    pub deprecated: Option<String>,
}

#[derive(Default)]
pub struct Outline {
    /// In the order of their first definitions.
    pub macros: Vec<Macro>,
    pub prototypes: BTreeMap<String, Prototype>,
    /// All but the function types.
    pub typedefs: BTreeMap<String, Origin>,
}

impl Outline {
    pub fn read(headers: &Path) -> Result<Self> {
        let mut files: Vec<PathBuf> = vec![];
        for entry in headers.join("CL").read_dir()? {
            files.push(entry?.path());
        }
        files.retain(|file| file.extension().is_some_and(|extension| extension == "h"));
        files.sort();

        let mut outline = Self::default();
        for file in files {
            outline.scan(&String::from_utf8_lossy(&std::fs::read(file)?), "1.0");
        }
        outline.scan(include_str!("../include/newer.h"), "3.1");
        outline.scan(include_str!("../include/vendors.h"), "1.0");
        let mut seen: BTreeSet<String> = BTreeSet::new();
        outline.macros.retain(|it| seen.insert(it.name.clone()));
        Ok(outline)
    }

    /// Adds one file, whose unguarded names belong to `base_version`. A name's first place counts.
    fn scan(&mut self, text: &str, base_version: &str) {
        let text: String = text.replace("\r\n", "\n").replace("\\\n", " ");
        let mut conditions: Vec<&str> = vec![];
        let (mut extension, mut heading, mut previous) = (None::<&str>, "", "");
        let (mut function, mut advice) = ("", None::<&str>);

        for line in text.lines().map(str::trim) {
            let origin = || match extension {
                Some(name) => Origin::Extension(name.into()),
                None => {
                    let mut guards = conditions.iter().rev();
                    let version = guards.find_map(|it| it.strip_prefix("#ifdef CL_VERSION_"));
                    Origin::Core(version.unwrap_or(base_version).replace('_', "."))
                }
            };
            if let Some(definition) = line.strip_prefix("#define ") {
                self.macros.push(Macro::parse(definition, heading, origin()));
            } else if line.starts_with("#if") {
                conditions.push(line);
            } else if line.starts_with("#endif") {
                conditions.pop();
            } else if previous.starts_with("/****") && line.starts_with("* cl_") {
                (extension, heading) = (line.split(' ').nth(1).map(as_listed), "");
            } else if let Some(rest) = line.strip_prefix("/* deprecated, ") {
                advice = rest.strip_suffix(" */");
            } else if previous.is_empty() && line.starts_with("/* ") {
                heading = line.trim_matches(['/', '*', ' ']);
            } else if let Some(name) = typedef_name(line, previous) {
                self.typedefs.entry(name.into()).or_insert_with(|| true_origin(name, origin()));
            } else if previous.starts_with("extern ") && line.starts_with("cl") {
                function = line.split(['(', ' ']).next().unwrap_or(line);
                self.prototypes.entry(function.into()).or_insert(Prototype {
                    origin: origin(),
                    provisional: conditions.iter().any(|it| it.contains("BETA_EXTENSIONS")),
                    deprecated: advice.take().map(|advice| format!(": {advice}")),
                });
            }
            if line.ends_with(';')
                && let Some(prototype) = self.prototypes.get_mut(std::mem::take(&mut function))
                && let Some(rest) = line.strip_suffix("_DEPRECATED;")
                && let Some((_, version)) = rest.split_once("CL_API_SUFFIX__VERSION_")
            {
                prototype.deprecated = Some(format!(" after OpenCL {}", version.replace('_', ".")));
            }
            previous = line;
        }
    }
}

/// The origin of a name that the headers declare at `place`.
fn true_origin(name: &str, place: Origin) -> Origin {
    match (name.strip_prefix("CL_VERSION_"), look_up(MISPLACED, name), place) {
        (_, Some(extension), _) => Origin::Extension(extension.into()),
        // The names about versions are declared for every version.
        (Some(number), ..) if number.starts_with(char::is_numeric) => {
            Origin::Core(number.replace('_', "."))
        }
        (Some(_), _, Origin::Core(_)) => Origin::Core("3.0".into()),
        _ if name == "CL_MAKE_VERSION" || name == "cl_version" => Origin::Core("3.0".into()),
        (.., place) => place,
    }
}

/// The name that ends a typedef on this line.
fn typedef_name<'a>(line: &'a str, previous: &str) -> Option<&'a str> {
    let is_typedef: bool = line.starts_with('}') || line.starts_with("typedef ");
    let is_continued: bool = previous.starts_with("typedef ") && !previous.contains([';', '{']);
    let declaration: &str = line.split_once(';').filter(|_| is_typedef || is_continued)?.0;
    declaration.rsplit([' ', '*', '}']).next().filter(|name| name.starts_with(['c', 'C']))
}

impl Macro {
    fn parse(definition: &str, heading: &str, origin: Origin) -> Self {
        let definition: &str = definition.split("/*").next().unwrap_or(definition).trim();
        let end: usize = definition.find([' ', '\t', '(']).unwrap_or(definition.len());
        let (name, rest) = definition.split_at(end);
        let (parameters, body) = match rest.strip_prefix('(').and_then(|it| it.split_once(')')) {
            Some((list, body)) => {
                (Some(list.split(',').map(|it| it.trim().into()).collect()), body)
            }
            None => (None, rest),
        };
        let origin: Origin = true_origin(name, origin);
        Self {
            name: name.into(),
            parameters,
            body: body.trim().into(),
            heading: heading.into(),
            origin,
        }
    }
}
