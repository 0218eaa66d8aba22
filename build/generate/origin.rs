//! The version or extension that each name belongs to, and where it is specified.

use super::{Patterns, look_up, matches};
use std::fmt;

const SOURCE: &str = "https://github.com/KhronosGroup/OpenCL-Docs/blob/main";

/// Extensions, with the sections of the headers that are titled otherwise than devices list them.
const RETITLED: Patterns = &[
    ("cl_arm_core_id", &["cl_arm_get_core_id"]),
    ("cl_intel_sharing_format_query", &["cl_intel_sharing_format_query_*"]),
];

/// Extensions, with their names that stand in another's section.
const MISPLACED: Patterns = &[
    ("cl_khr_semaphore", &["cl_semaphore_khr"]),
    ("cl_khr_command_buffer_mutable_dispatch", &["CL_COMMAND_BUFFER_*SIMULTANEOUS_USE_KHR"]),
    ("cl_arm_import_memory_host", &["CL_IMPORT_TYPE_HOST_ARM"]),
    ("cl_arm_import_memory_dma_buf", &["CL_IMPORT_*DMA_BUF*"]),
    ("cl_arm_import_memory_protected", &["CL_IMPORT_TYPE_PROTECTED_ARM"]),
    ("cl_arm_import_memory_android_hardware_buffer", &["CL_IMPORT_*ANDROID*", "CL_IMPORT_MEM*"]),
];

/// Extensions that the registry lacks, by the folder in which Khronos has their source.
const UNPUBLISHED: Patterns = &[
    ("api", &["cl_khr_unified_svm"]),
    ("extensions", &["cl_img_cancel_command", "cl_loader_layers"]),
    ("extensions", &["cl_intel_kernel_allocations_info", "cl_intel_program_scope_host_pipe"]),
];

pub enum Origin {
    /// A version such as `1.2`.
    Core(String),
    Extension(String),
}

impl Origin {
    /// That of `name`, which stands in an extension's `section`, or else under a `version` like `1_2`.
    pub fn of(name: &str, section: Option<&str>, version: &str) -> Self {
        if let Some(section) = section {
            let extension = look_up(MISPLACED, name).chain(look_up(RETITLED, section)).next();
            return Self::Extension(extension.unwrap_or(section).into());
        }
        // The names about versions are declared for every version.
        let version: &str = match name.strip_prefix("CL_VERSION_") {
            Some(number) if number.starts_with(char::is_numeric) => number,
            None if name != "CL_MAKE_VERSION" && name != "cl_version" => version,
            _ => "3_0",
        };
        Self::Core(version.replace('_', "."))
    }

    /// A sentence that links to the reference page `page`, or for a vendor to its specifications.
    pub fn link(&self, page: &str) -> String {
        let extension: &str = if let Self::Extension(name) = self { name } else { "" };
        if let Some(folder) = look_up(UNPUBLISHED, extension).next() {
            return format!("[Specification]({SOURCE}/{folder}/{extension}.asciidoc).");
        }
        let path: String = match extension.split('_').nth(1).unwrap_or("khr") {
            "APPLE" => return "The registry has no specification of it.".into(),
            // The unified pages lack clCreateFromGLTexture2D and 3D.
            _ if matches("*GLTexture*D", page) => format!("sdk/1.1/docs/man/xhtml/{page}.html"),
            vendor if vendor == "khr" || extension == "cl_ext_buffer_device_address" => {
                format!("specs/unified/refpages/man/html/{page}.html")
            }
            "loader" => format!("extensions/loader/{extension}.html"),
            vendor => format!("extensions/{vendor}/"),
        };
        let title: &str = if path.contains("/man/") { "Reference page" } else { "Specification" };
        format!("[{title}](https://registry.khronos.org/OpenCL/{path}).")
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Core(version) => write!(f, "OpenCL {version}"),
            Self::Extension(name) => write!(f, "Extension `{name}`"),
        }
    }
}
