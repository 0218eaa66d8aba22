//! Links to the OpenCL library of the target, whatever the host is.

use crate::{Result, folder_named_by};
use std::{env, path::MAIN_SEPARATOR, path::Path};

/// Each form of the library: its file, and how rustc links it.
type Form = (&'static str, &'static str);

const FRAMEWORK: Form = ("OpenCL.framework", "framework=OpenCL");
const VERSIONED: Form = ("libOpenCL.so.1", "dylib:+verbatim=libOpenCL.so.1");
const SHARED: Form = ("libOpenCL.so", "dylib=OpenCL");
const DYLIB: Form = ("libOpenCL.dylib", "dylib=OpenCL");
const STATIC: Form = ("libOpenCL.a", "static=OpenCL");

pub fn opencl() -> Result<()> {
    // The first form is the one that the system itself provides.
    let forms: &[Form] = match env::var("CARGO_CFG_TARGET_OS")?.as_str() {
        // The bindings ask for `raw-dylib`, which needs no import library.
        "windows" => return Ok(()),
        // Of Apple's systems, only this one has a public framework.
        "macos" => &[FRAMEWORK, DYLIB, STATIC],
        // The unversioned name comes only with a development package, or in a vendor's SDK.
        "linux" => &[VERSIONED, SHARED, STATIC],
        _ => &[SHARED, DYLIB, VERSIONED, FRAMEWORK, STATIC],
    };
    let form: Form = match folder_named_by("OPENCL_LIB_DIR")? {
        Some(folder) => search(&folder, forms)?,
        None => forms[0],
    };
    println!("cargo::rustc-link-lib={}", form.1);
    Ok(())
}

/// Gives the first of `forms` that the user's folder holds, and points the linker there.
fn search(folder: &str, forms: &[Form]) -> Result<Form> {
    // Cargo gets the folder at the end of a line, which it trims. A name that changes on the way
    // would name no folder, and the linker would then silently take the system's library.
    let survives: bool = !folder.contains('\n') && folder == folder.trim_end();
    survives.ok_or(
        "OPENCL_LIB_DIR has a line break or ends in a space, which cargo cannot pass on. Remove that \
         from the variable. If it is part of the folder's name, rename the folder or use a symlink to it.",
    )?;
    let is_there = |(file, _): &&Form| Path::new(folder).join(file).exists();
    let &form = forms.iter().find(is_there).ok_or(format!(
        "OPENCL_LIB_DIR names {folder}, which holds none of {}. Set it to the absolute path of the \
         library's folder, or unset it to link the system's library.",
        Vec::from_iter(forms.iter().map(|(file, _)| *file)).join(", ")
    ))?;
    // A static library is copied into the build. Cargo would scan a whole folder, which may be huge.
    println!("cargo::rerun-if-changed={folder}{MAIN_SEPARATOR}{}", form.0);
    let kind: &str = if form == FRAMEWORK { "framework" } else { "native" };
    println!("cargo::rustc-link-search={kind}={folder}");
    Ok(form)
}
