//! Links to the OpenCL library of the target, whatever the host is.

use crate::Result;
use std::{env, path::PathBuf};

/// Each form of the library: its file, and how rustc links it.
type Form = (&'static str, &'static str);

const FRAMEWORK: Form = ("OpenCL.framework", "framework=OpenCL");
const VERSIONED: Form = ("libOpenCL.so.1", "dylib:+verbatim=libOpenCL.so.1");
const SHARED: Form = ("libOpenCL.so", "dylib=OpenCL");
const DYLIB: Form = ("libOpenCL.dylib", "dylib=OpenCL");
const STATIC: Form = ("libOpenCL.a", "static=OpenCL");

pub fn opencl() -> Result<()> {
    // The first is the system's own.
    let forms: &[Form] = match env::var("CARGO_CFG_TARGET_OS")?.as_str() {
        // The bindings ask for `raw-dylib`, which needs no import library.
        "windows" => return Ok(()),
        // Of Apple's systems, only this one has a public framework.
        "macos" => &[FRAMEWORK, DYLIB, STATIC],
        // The unversioned name comes only with a development package, or in a vendor's SDK.
        "linux" => &[VERSIONED, SHARED, STATIC],
        _ => &[SHARED, DYLIB, VERSIONED, FRAMEWORK, STATIC],
    };
    let mut form: Form = forms[0];

    println!("cargo::rerun-if-env-changed=OPENCL_LIB_DIR");
    if let Some(folder) = env::var_os("OPENCL_LIB_DIR").filter(|it| !it.is_empty()) {
        let folder = PathBuf::from(folder);
        form = *forms.iter().find(|(file, _)| folder.join(file).exists()).unwrap_or(&form);
        let kind: &str = if form == FRAMEWORK { "framework" } else { "native" };
        println!("cargo::rustc-link-search={kind}={}", folder.display());
    }
    println!("cargo::rustc-link-lib={}", form.1);
    Ok(())
}
