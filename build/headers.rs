//! Finds the Khronos headers.

use crate::Result;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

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

    let pinned = Path::new("khronos-headers");
    if !pinned.join("CL").read_dir().is_ok_and(|mut files| files.next().is_some()) {
        return Ok(None);
    }
    #[cfg(any(feature = "bindgen", feature = "half"))]
    verify(pinned)?;
    Ok(Some(path::absolute(pinned)?))
}

#[cfg(any(feature = "bindgen", feature = "half"))]
fn verify(pinned: &Path) -> Result<()> {
    let sums: String = std::fs::read_to_string(pinned.join("SHA256SUMS"))?;
    for (expected, file) in sums.lines().filter_map(|line| line.split_once("  ")) {
        let bytes: Vec<u8> = std::fs::read(pinned.join(file)).unwrap_or_default();
        let actual = hmac_sha256::Hash::hash(&bytes).map(|byte| format!("{byte:02x}"));
        if actual.concat() != expected {
            return Err(format!(
                "khronos-headers/{file} is missing or has the wrong checksum. Run \
                 khronos-headers/fill to restore it, or set RAWCL_HEADERS_DIR to use other headers."
            )
            .into());
        }
    }
    Ok(())
}
