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
    #[cfg(feature = "half")]
    compile_half(headers.as_deref())?; // before the generator clears the C compiler's variables
    // The committed file is what the pinned headers give. It lies beside src/lib.rs.
    let committed = Path::new("bindings.rs");
    let bindings: PathBuf = match &headers {
        #[cfg(feature = "bindgen")]
        Some(headers) => match generate::bindings(headers) {
            Err(error) if error.is::<generate::NoLibclang>() && headers::named().is_none() => {
                committed.into()
            }
            fresh => {
                let path = Path::new(&std::env::var("OUT_DIR")?).join("bindings.rs");
                std::fs::write(&path, fresh?)?;
                path
            }
        },
        _ => committed.into(),
    };
    println!("cargo::rustc-env=RAWCL_BINDINGS={}", bindings.display());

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
