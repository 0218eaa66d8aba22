//! Links to the OpenCL library of the target, whatever the host is.

use crate::Result;
use std::env;

pub fn opencl() -> Result<()> {
    let apple: bool = env::var("CARGO_CFG_TARGET_VENDOR")? == "apple";

    println!("cargo::rerun-if-env-changed=OPENCL_LIB_DIR");
    if let Some(folder) = env::var_os("OPENCL_LIB_DIR").filter(|folder| !folder.is_empty()) {
        let kind = if apple { "framework" } else { "native" };
        println!("cargo::rustc-link-search={kind}={}", folder.display());
    }

    let library: &str = match env::var("CARGO_CFG_TARGET_OS")?.as_str() {
        // The bindings ask for `raw-dylib`, which needs no import library.
        "windows" => return Ok(()),
        // The unversioned name comes only with a development package.
        "linux" => "dylib:+verbatim=libOpenCL.so.1",
        _ if apple => "framework=OpenCL",
        _ => "dylib=OpenCL",
    };
    println!("cargo::rustc-link-lib={library}");
    Ok(())
}
