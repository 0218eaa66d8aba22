//! The one bindgen set-up.

use super::PREFIX;
use crate::Result;
use std::path::Path;
use std::{env, fmt, panic};
use syn::Item;

/// What bindgen makes of the headers and of the C text `variables`, on a 64-bit target.
pub fn declarations(headers: &Path, variables: &str) -> Result<Vec<Item>> {
    run(builder(headers, "x86_64", variables)
        .allowlist_type("(cl|pfn_cl|CL|ID3D|IDirect3D).*")
        .allowlist_function(format!("cl[A-Z].*|{PREFIX}.*")))
}

/// What bindgen makes of the C text `variables` on a 32-bit target.
pub fn variables_32(headers: &Path, variables: &str) -> Result<Vec<Item>> {
    run(builder(headers, "i686", variables).with_codegen_config(bindgen::CodegenConfig::VARS))
}

fn builder(headers: &Path, arch: &str, variables: &str) -> bindgen::Builder {
    // Cross-compilers and Nix set these for other crates. bindgen and libclang would obey them.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("BINDGEN_EXTRA_CLANG_ARGS")
            || ["CPATH", "C_INCLUDE_PATH"].contains(&&*text)
        {
            // SAFETY: the build script has no other thread that is running.
            unsafe { env::remove_var(&name) };
        }
    }
    let source = format!("#include \"wrapper.h\"\n#include \"build/half.c\"\n{variables}");
    bindgen::builder()
        .header_contents("input.h", &source)
        // A fixed target and no system header: every machine generates the same file.
        .clang_args([&format!("--target={arch}-unknown-linux-gnu"), "-nostdinc", "-w"])
        .detect_include_paths(false)
        .clang_args(["-I.", "-Ibuild/include/libc", "-Ibuild/include/sdk"])
        .clang_arg(format!("-I{}", headers.display()))
        .clang_args(["-U__SSE__", "-U__SSE2__", "-U__MMX__"])
        .allowlist_var(format!("{PREFIX}.*"))
        // "system" is stdcall on 32-bit Windows. A narrower pattern would miss the callbacks.
        .override_abi(bindgen::Abi::System, ".*")
        .use_core()
        .ctypes_prefix("libc")
        .size_t_is_usize(false)
        .blocklist_type("size_t")
        .prepend_enum_name(false)
        .generate_comments(false)
        .layout_tests(false)
        .formatter(bindgen::Formatter::None)
}

fn run(builder: bindgen::Builder) -> Result<Vec<Item>> {
    // A panic is bindgen's only way to say that it cannot use libclang.
    println!("cargo::rerun-if-env-changed=LIBCLANG_PATH");
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let outcome = panic::catch_unwind(panic::AssertUnwindSafe(|| builder.generate()));
    panic::set_hook(hook);

    let bindings = outcome.map_err(|_| NoLibclang)?.map_err(|error| {
        format!(
            "the OpenCL headers do not compile. Run khronos-headers/fill, or see that \
             RAWCL_HEADERS_DIR holds a whole release no older than the pinned one. {}",
            error.to_string().lines().next().unwrap_or_default()
        )
    })?;
    Ok(syn::parse_file(&bindings.to_string())?.items)
}

/// libclang is missing, or lacks a function that bindgen needs.
#[derive(Debug)]
pub struct NoLibclang;

impl std::error::Error for NoLibclang {}

impl fmt::Display for NoLibclang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            "libclang was not found or is too old, and RAWCL_HEADERS_DIR needs it. Install it \
             (Debian: libclang-dev), set LIBCLANG_PATH to its folder, or unset RAWCL_HEADERS_DIR \
             to use the pinned headers.",
        )
    }
}
