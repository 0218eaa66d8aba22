//! Finds the Khronos headers.

use crate::{Result, folder_named_by};
use std::path::{self, PathBuf};

/// The folder that holds `CL/`. A git dependency has none, unless the user names one.
pub fn find() -> Result<Option<PathBuf>> {
    for input in ["build", "khronos-headers", "wrapper.h"] {
        println!("cargo::rerun-if-changed={input}");
    }

    if let Some(folder) = folder_named_by("RAWCL_HEADERS_DIR")? {
        if !folder.join("CL/cl.h").is_file() {
            Err(format!(
                "RAWCL_HEADERS_DIR names {}, which has no CL/cl.h. Set it to the absolute path \
                 of the folder that holds CL/, or unset it to use the pinned headers.",
                folder.display()
            ))?;
        }
        println!("cargo::rerun-if-changed={}", folder.join("CL").display());
        return Ok(Some(folder));
    }

    let pinned: PathBuf = path::absolute("khronos-headers")?;
    Ok(pinned.join("CL/cl.h").is_file().then_some(pinned))
}
