//! Finds the Khronos headers.

use crate::Result;
use std::ffi::OsString;
use std::path::{self, PathBuf};

/// The folder that the user named in place of the pinned headers.
pub fn named() -> Option<OsString> {
    std::env::var_os("RAWCL_HEADERS_DIR").filter(|name| !name.is_empty())
}

/// The folder that holds `CL/`. A git dependency has none, unless the user names one.
pub fn find() -> Result<Option<PathBuf>> {
    println!("cargo::rerun-if-env-changed=RAWCL_HEADERS_DIR");
    for input in ["build", "khronos-headers", "wrapper.h"] {
        println!("cargo::rerun-if-changed={input}");
    }

    if let Some(folder) = named() {
        let folder: PathBuf = path::absolute(folder)?;
        if !folder.join("CL/cl.h").is_file() {
            return Err(format!(
                "RAWCL_HEADERS_DIR names {}, which has no CL/cl.h. Set it to the absolute path \
                 of the folder that holds CL/, or unset it to use the pinned headers.",
                folder.display()
            )
            .into());
        }
        println!("cargo::rerun-if-changed={}", folder.join("CL").display());
        return Ok(Some(folder));
    }

    let pinned: PathBuf = path::absolute("khronos-headers")?;
    Ok(pinned.join("CL/cl.h").is_file().then_some(pinned))
}
