//! Finds the headers, chooses fresh or committed bindings, and says how to link.

#[path = "build/headers.rs"]
mod headers;
#[path = "build/link.rs"]
mod link;

#[cfg(feature = "bindgen")]
#[path = "build/generate/mod.rs"]
mod generate;

use std::path::{Path, PathBuf};

/// A failure is one message for the user, which names the remedy.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() {
    if let Err(message) = run() {
        println!("cargo::error={}", message.to_string().replace('\n', " "));
    }
}

fn run() -> Result<()> {
    let headers: Option<PathBuf> = headers::find()?;
    if let Some(headers) = &headers {
        println!("cargo::metadata=include={}", headers.display());
    }
    let bindings: PathBuf = match &headers {
        #[cfg(feature = "bindgen")]
        Some(headers) => {
            let path = Path::new(&std::env::var("OUT_DIR")?).join("bindings.rs");
            std::fs::write(&path, generate::bindings(headers)?)?;
            path
        }
        _ => Path::new("bindings.rs").into(), // beside src/lib.rs, which includes it
    };
    println!("cargo::rustc-env=RAWCL_BINDINGS={}", bindings.display());

    #[cfg(feature = "half")]
    compile_half(headers.as_deref())?;
    if !cfg!(feature = "dynamic") {
        link::opencl()?;
    }
    Ok(())
}

#[cfg(feature = "half")]
fn compile_half(headers: Option<&Path>) -> Result<()> {
    let headers = headers.ok_or(
        "the `half` feature compiles CL/cl_half.h, and khronos-headers/ is not filled. \
         Run khronos-headers/fill, or set RAWCL_HEADERS_DIR to a folder that holds CL/.",
    )?;
    cc::Build::new()
        .file("build/half.c")
        .include(headers)
        .define("CL_TARGET_OPENCL_VERSION", "120")
        .try_compile("rawcl_half")
        .map_err(|error| format!("the `half` feature needs a C compiler: {error}").into())
}
