//! Where each name is specified.

use super::outline::Origin;

const REGISTRY: &str = "https://registry.khronos.org/OpenCL";
const SOURCE: &str = "https://github.com/KhronosGroup/OpenCL-Docs/blob/main";

/// Extensions that the registry lacks, and that Khronos has only as source.
const UNPUBLISHED: &[&str] = &[
    "cl_img_cancel_command",
    "cl_intel_kernel_allocations_info",
    "cl_intel_program_scope_host_pipe",
    "cl_loader_layers",
];

/// A sentence that links to the reference page `page`, or for a vendor to its specifications.
pub fn to(page: &str, origin: &Origin) -> String {
    let extension: &str = if let Origin::Extension(name) = origin { name } else { "" };
    let url: String = match (extension, extension.split('_').nth(1).unwrap_or("khr")) {
        (_, "APPLE") => return "The registry has no specification of it.".into(),
        ("cl_khr_unified_svm", _) => format!("{SOURCE}/api/{extension}.asciidoc"),
        _ if UNPUBLISHED.contains(&extension) => {
            format!("{SOURCE}/extensions/{extension}.asciidoc")
        }
        // The unified pages lack these two.
        _ if matches!(page, "clCreateFromGLTexture2D" | "clCreateFromGLTexture3D") => {
            format!("{REGISTRY}/sdk/1.1/docs/man/xhtml/{page}.html")
        }
        (_, "khr") | ("cl_ext_buffer_device_address", _) => {
            format!("{REGISTRY}/specs/unified/refpages/man/html/{page}.html")
        }
        (_, "loader") => format!("{REGISTRY}/extensions/loader/{extension}.html"),
        (_, vendor) => format!("{REGISTRY}/extensions/{vendor}/"),
    };
    format!("[{}]({url}).", if url.contains("/man/") { "Reference page" } else { "Specification" })
}
