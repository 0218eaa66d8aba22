//! Where each name is specified.

use super::outline::Origin;

const REGISTRY: &str = "https://registry.khronos.org/OpenCL";

/// A sentence that links to the reference page `page`, or for a vendor to its specifications.
pub fn to(page: &str, origin: &Origin) -> String {
    let extension: &str = match origin {
        Origin::Extension(name) if !name.starts_with("cl_khr_") => name,
        // The unified pages lack these two.
        _ if page.starts_with("clCreateFromGLTexture") && page.ends_with('D') => {
            return format!("[Reference page]({REGISTRY}/sdk/1.1/docs/man/xhtml/{page}.html).");
        }
        _ => {
            return format!(
                "[Reference page]({REGISTRY}/specs/unified/refpages/man/html/{page}.html)."
            );
        }
    };
    let url: String = match extension.split('_').nth(1).unwrap_or_default() {
        "APPLE" => return "The registry has no specification of it.".into(),
        _ if extension == "cl_loader_layers" => {
            format!(
                "https://github.com/KhronosGroup/OpenCL-Docs/blob/main/extensions/{extension}.asciidoc"
            )
        }
        "loader" => format!("{REGISTRY}/extensions/loader/{extension}.html"),
        vendor => format!("{REGISTRY}/extensions/{vendor}/"),
    };
    format!("[Specification]({url}).")
}
