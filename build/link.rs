//! Links to the OpenCL library of the target, whatever the host is.

use crate::Result;
use std::{env, ffi::OsString, path::Path};

pub fn opencl() -> Result<()> {
    let system: String = env::var("CARGO_CFG_TARGET_OS")?;

    println!("cargo::rerun-if-env-changed=OPENCL_LIB_DIR");
    let folder: Option<OsString> = env::var_os("OPENCL_LIB_DIR").filter(|it| !it.is_empty());
    if let Some(folder) = &folder {
        let kind: &str = if system == "macos" { "framework" } else { "native" };
        println!("cargo::rustc-link-search={kind}={}", folder.display());
    }
    let has = |file: &str| folder.as_ref().is_some_and(|it| Path::new(it).join(file).exists());

    let library: &str = match system.as_str() {
        // The bindings ask for `raw-dylib`, which needs no import library.
        "windows" => return Ok(()),
        // Of Apple's systems, only this one has a public framework.
        "macos" => "framework=OpenCL",
        // The unversioned name comes only with a development package, or in a vendor's SDK.
        "linux" if has("libOpenCL.so.1") || !has("libOpenCL.so") => {
            "dylib:+verbatim=libOpenCL.so.1"
        }
        _ => "dylib=OpenCL",
    };
    println!("cargo::rustc-link-lib={library}");
    Ok(())
}
