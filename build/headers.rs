//! Finds the Khronos headers.

use crate::{Result, folder_named_by};
use std::path::{self, MAIN_SEPARATOR, Path, PathBuf};

/// The folder that holds `CL/`. A git dependency has none, unless the user names one.
pub fn find() -> Result<Option<PathBuf>> {
    for input in ["build", "khronos-headers", "wrapper.h"] {
        println!("cargo::rerun-if-changed={input}");
    }

    if let Some(folder) = folder_named_by("RAWCL_HEADERS_DIR")? {
        Path::new(&folder).join("CL/cl.h").is_file().ok_or(format!(
            "RAWCL_HEADERS_DIR names {folder}, which has no CL/cl.h. Set it to the absolute path \
             of the folder that holds CL/, or unset it to use the pinned headers."
        ))?;
        println!("cargo::rerun-if-changed={folder}{MAIN_SEPARATOR}CL");
        return Ok(Some(folder.into()));
    }

    let pinned: PathBuf = path::absolute("khronos-headers")?;
    Ok(pinned.join("CL/cl.h").is_file().then_some(pinned))
}
