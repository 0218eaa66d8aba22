//! Finds the headers, chooses fresh or committed bindings, and says how to link.

#[path = "build/headers.rs"]
mod headers;
#[path = "build/link.rs"]
mod link;

#[cfg(feature = "bindgen")]
#[path = "build/generate/mod.rs"]
mod generate;

use std::env;
use std::path::{self, Path, PathBuf};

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
    let out = PathBuf::from(env::var("OUT_DIR")?);
    match &headers {
        #[cfg(feature = "bindgen")]
        Some(headers) if can_generate()? => {
            generate::write(headers, &out)?;
            println!("cargo::rustc-env=RAWCL_FRESH={}", out.display()); // for the tests
        }
        _ => copy_committed(&out)?,
    }

    if !cfg!(feature = "dynamic") {
        link::opencl()?;
    }
    Ok(())
}

/// The absolute path of the folder that an environment variable names, unless it is unset or empty.
fn folder_named_by(variable: &str) -> Result<Option<String>> {
    println!("cargo::rerun-if-env-changed={variable}");
    let Some(name) = env::var_os(variable).filter(|it| !it.is_empty()) else { return Ok(None) };
    let folder: String = path::absolute(name)?.into_string().map_err(|folder| {
        format!("{variable} must be UTF-8 for cargo. Rename {folder:?}, or use a symlink to it.")
    })?;
    Ok(Some(folder))
}

/// Whether libclang can be used. If not, the committed output serves for the pinned headers only.
#[cfg(feature = "bindgen")]
fn can_generate() -> Result<bool> {
    let Err(reason) = generate::load_libclang() else { return Ok(true) };
    if folder_named_by("RAWCL_HEADERS_DIR")?.is_some() {
        return Err(format!("cannot use RAWCL_HEADERS_DIR: {reason}").into());
    }
    println!("cargo::warning=taking the committed bindings: {reason}");
    Ok(false)
}

/// Takes what the generator makes of the pinned headers.
fn copy_committed(out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed=src/generated");
    for entry in std::fs::read_dir("src/generated")? {
        let entry = entry?;
        // `fs::copy` would keep a vendored file's permissions, and fail on it the next time.
        std::fs::write(out.join(entry.file_name()), std::fs::read(entry.path())?)?;
    }
    Ok(())
}

#[cfg(feature = "half")]
fn compile_half(headers: Option<&Path>) -> Result<()> {
    let headers = headers.ok_or(
        "the `half` feature needs CL/cl_half.h, which git does not hold. For a git dependency, \
         set RAWCL_HEADERS_DIR to a folder that holds CL/. The system's older headers will do with \
         `default-features = false`. In a clone of your own, run khronos-headers/fill.",
    )?;
    cc::Build::new()
        .file("build/half.c")
        .include(headers)
        .define("CL_TARGET_OPENCL_VERSION", "120")
        .try_compile("rawcl_half")
        .map_err(|error| format!("the `half` feature needs a C compiler: {error}").into())
}
