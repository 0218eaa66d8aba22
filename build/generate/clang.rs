//! The one bindgen set-up.

use super::PREFIX;
use crate::Result;
use bindgen::CodegenConfig;
use std::{env, path::Path};
use syn::{ForeignItem, Item, ItemConst, Signature};

#[derive(Default)]
pub struct Declarations {
    pub values: Vec<ItemConst>,
    pub signatures: Vec<Signature>,
    pub types: Vec<Item>,
}

/// Loads libclang for bindgen, which would panic if it found none, or one that lacks a function.
pub fn load_libclang() -> Result<()> {
    println!("cargo::rerun-if-env-changed=LIBCLANG_PATH");
    let cause: String = match clang_sys::load().map(|()| clang_sys::get_library()?.version()) {
        Ok(Some(version)) if version >= clang_sys::Version::V9_0 => return Ok(()),
        Ok(_) => "bindgen needs version 9".into(),
        Err(error) => error.replace('\n', " "),
    };
    let cure: &str = "Install it (Debian: libclang-dev), or set LIBCLANG_PATH to its folder.";
    Err(format!("libclang was not found or is too old. {cure} The cause: {cause}").into())
}

/// What bindgen makes of the headers and of the C text `variables`, for the processor `arch`.
pub fn declarations(headers: &Path, arch: &str, variables: &str) -> Result<Declarations> {
    let signature = |item| if let ForeignItem::Fn(it) = item { Some(it.sig) } else { None };
    let bindings = builder(headers, arch, variables).generate().map_err(|error| {
        let folder = headers.display();
        format!("the headers do not compile, or those in {folder} are older than the pin: {error}")
    })?;
    let mut all = Declarations::default();
    for item in syn::parse_file(&bindings.to_string())?.items {
        match item {
            Item::Const(value) => all.values.push(value),
            Item::ForeignMod(block) => {
                all.signatures.extend(block.items.into_iter().filter_map(signature))
            }
            other => all.types.push(other),
        }
    }
    Ok(all)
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
    // Only the values of constants differ on 32 bits.
    let wanted = if arch == "i686" { CodegenConfig::VARS } else { CodegenConfig::all() };
    let source = format!("#include \"wrapper.h\"\n#include \"build/half.c\"\n{variables}");
    bindgen::builder()
        .header_contents("input.h", &source)
        // A fixed target and no system header: every machine generates the same file.
        .clang_args([&format!("--target={arch}-unknown-linux-gnu"), "-nostdinc", "-w"])
        .detect_include_paths(false)
        .clang_args(["-I.", "-Ibuild/include/libc", "-Ibuild/include/sdk"])
        .clang_arg(format!("-I{}", headers.display()))
        .clang_args(["-U__SSE__", "-U__SSE2__", "-U__MMX__"])
        .allowlist_type("(cl|pfn_cl|CL|ID3D|IDirect3D).*")
        .allowlist_function(format!("cl[A-Z].*|{PREFIX}.*"))
        .with_codegen_config(wanted)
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
