//! Gathers the constants of each typedef, and writes the tables of names and `error_name`.

use super::constants::Constant;
use super::origin::Origin;
use super::{Patterns, look_up, outline::Outline, types::Types};
use std::collections::{BTreeMap, BTreeSet};

/// Typedefs, with the constants of another type that the specification also uses as theirs.
const SHARED: Patterns = &[
    ("cl_command_queue_info", &["CL_QUEUE_FAMILY_INTEL", "CL_QUEUE_INDEX_INTEL"]),
    ("cl_image_pitch_info_qcom", &["CL_IMAGE_ROW_PITCH", "CL_IMAGE_SLICE_PITCH"]),
    ("cl_mem_info", &["CL_MEM_ALLOC_BUFFER_LOCATION_INTEL"]),
    ("cl_mem_info_intel", &["CL_MEM_ALLOC_BUFFER_LOCATION_INTEL", "CL_MEM_ALLOC_FLAGS_INTEL"]),
    ("cl_mem_properties", &["CL_EXTERNAL_MEMORY_HANDLE_*"]),
    ("cl_queue_properties", &["CL_QUEUE_PROPERTIES", "CL_QUEUE_SIZE"]),
    ("cl_sampler_properties", &["CL_SAMPLER_NORMALIZED_COORDS", "CL_SAMPLER_*_MODE"]),
    ("cl_semaphore_info_khr", &["CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR"]),
    ("cl_semaphore_properties_khr", &["CL_SEMAPHORE_TYPE_KHR", "CL_SEMAPHORE_*HANDLE_*"]),
    ("cl_svm_mem_flags", &["CL_MEM_READ_*", "CL_MEM_WRITE_ONLY"]),
    ("cl_svm_mem_flags", &["CL_MEM_SVM_FINE_GRAIN_BUFFER", "CL_MEM_SVM_ATOMICS"]),
];

/// Deprecated names whose values have a current name.
const SUPERSEDED: &[&str] = &["CL_DEVICE_MAX_WORK_ITEM_SIZES", "CL_DEVICE_QUEUE_PROPERTIES"];

/// The table of an event's states, which have no typedef.
pub const STATUS: &str = "command_execution_status";

/// The constants of each table: core ones, then extensions', then superseded ones.
pub struct Tables<'a> {
    tables: BTreeMap<&'a str, Vec<&'a Constant<'a>>>,
    types: &'a Types,
}

impl<'a> Tables<'a> {
    pub fn new(outline: &Outline, constants: &'a [Constant], types: &'a Types) -> Self {
        let mut sorted: Vec<&Constant> = constants.iter().collect();
        sorted.sort_by_key(|it| {
            let is_extension =
                it.source.is_some_and(|it| matches!(it.origin, Origin::Extension(_)));
            (SUPERSEDED.contains(&&*it.name), is_extension)
        });
        let mut tables: BTreeMap<&str, Vec<&Constant>> = BTreeMap::new();
        for constant in sorted {
            let own: Option<&str> = match constant.source.map_or("", |it| &it.heading) {
                "command execution status" => Some(STATUS),
                _ if constant.name == "CL_ECC_RECOVERED_IMG" => Some(STATUS), // filed as an error
                heading if heading.starts_with("Error ") => Some("cl_int"),
                // The other constants of a plain number have nothing in common.
                _ if types.is_number(&constant.c_type) => None,
                _ => Some(&*constant.c_type).filter(|it| outline.typedefs.contains_key(*it)),
            };
            let others = look_up(SHARED, &constant.name).filter(|&it| Some(it) != own);
            for table in others.chain(own) {
                tables.entry(table).or_default().push(constant);
            }
        }
        // An event that failed has an error code for its state.
        tables.insert(STATUS, [&*tables[STATUS], &tables["cl_int"]].concat());
        Self { tables, types }
    }

    /// The constants that a value of this type may be. A `cl_int` need not be a result code.
    pub fn of(&self, typedef: &str) -> Option<&[&Constant<'_>]> {
        self.tables.get(typedef).filter(|_| typedef != "cl_int").map(Vec::as_slice)
    }

    /// The path of the table that prints a value of this type.
    pub fn printer(&self, typedef: &str) -> Option<String> {
        match typedef {
            "cl_version" | "cl_version_khr" => Some("names::VERSION".into()),
            _ => self.of(typedef).map(|_| format!("names::{typedef}")),
        }
    }

    pub fn items(&self) -> String {
        let mut code = String::new();
        for (&table, constants) in &self.tables {
            let c_type: &str = if table == STATUS { "cl_int" } else { table };
            let style: &str = match table {
                "cl_version" => "Version",
                _ if self.types.chain(table).contains(&"cl_bitfield") => "Flags",
                _ => "Enum",
            };
            let entry = |it: &&Constant| {
                let cast: &str = if it.c_type == c_type { "" } else { "as _" };
                format!("(\"{0}\", {0} {cast}),", it.name)
            };
            let entries: String = constants.iter().map(entry).collect();
            code += &format!(
                "/// Names for a [`{c_type}`](type@{c_type}).
                pub const {table}: Names<{c_type}> =
                    Names {{ style: Style::{style}, entries: &[{entries}] }};"
            );
        }
        code
    }

    pub fn error_name(&self) -> String {
        let arm = |it: &&Constant| format!("{0} => \"{0}\",", it.name);
        let mut seen: BTreeSet<&str> = BTreeSet::new(); // of two names for a code, the first wins
        let arms: String =
            self.tables["cl_int"].iter().filter(|it| seen.insert(&it.value)).map(arm).collect();
        format!(
            "/// The name of an OpenCL result code, such as `\"CL_INVALID_VALUE\"` for -30.
            ///
            /// ```
            /// assert_eq!(rawcl_sys::error_name(-30), Some(\"CL_INVALID_VALUE\"));
            /// assert_eq!(rawcl_sys::error_name(-9999), None);
            /// ```
            #[inline] pub const fn error_name(code: cl_int) -> Option<&'static str> {{
                Some(match code {{ {arms} _ => return None }})
            }}"
        )
    }
}
