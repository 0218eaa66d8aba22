//! Lists every name in the headers, and writes a C side and a Rust side for each.
//!
//! Values and layouts are compared when the test runs. Types and signatures are compared by rustc,
//! so a wrong or missing one stops the test from compiling.

mod parse;
mod tables;

use parse::{Tokens, declaration, inside, split};
use std::{collections::BTreeMap, env, fs, path::Path};

/// Name prefixes that deliberately have no Rust twin.
const EXCLUDED: &[(&str, &str)] = &[
    ("_", "private to the headers: include guards and the compiler's SIMD types"),
    ("CL_API_", "calling conventions and attributes"),
    ("CL_CALLBACK", "a calling convention"),
    ("CL_ALIGNED", "an attribute"),
    ("CL_HAS_", "describes the union members x, s0, lo and hi, which only rename parts of `s`"),
    ("CL_PROGRAM_STRING_DEBUG_INFO", "expands to the position in a C file"),
    ("cl_half_handle_", "private to the half conversions"),
];

/// Masks that shift into the sign bit of C's `int`. The bindings make them `cl_uint`.
const OVERFLOWING: &[&str] = &[
    "CL_AVC_ME_SKIP_BLOCK_8x8_BACKWARD_ENABLE_INTEL",
    "CL_AVC_ME_SKIP_BLOCK_8x8_DUAL_ENABLE_INTEL",
    "CL_AVC_ME_SKIP_BLOCK_8x8_3_BACKWARD_ENABLE_INTEL",
];

fn is_excluded(name: &str) -> bool {
    EXCLUDED.iter().any(|(prefix, _reason)| name.starts_with(prefix))
}

#[derive(Default)]
struct Checks {
    /// Expressions in C and in Rust that must have equal values.
    values: Vec<(String, String)>,
    /// Rust items that compile only if a type is right.
    types: Vec<String>,
}

impl Checks {
    fn constant(&mut self, expression: &str) {
        let cast = if OVERFLOWING.contains(&expression) { "(cl_uint)" } else { "" };
        self.values.push((format!("{cast}{expression}"), expression.into()));
    }

    fn layout(&mut self, name: &str) {
        self.values.push((format!("sizeof({name})"), format!("size_of::<{name}>()")));
        self.values.push((format!("_Alignof({name})"), format!("align_of::<{name}>()")));
    }

    fn field(&mut self, owner: &str, member: Tokens) {
        // A union is bound as its first member; the equal sizes show that this spans it.
        let member = if member[0] == "union" { split(inside(member), ";")[0] } else { member };
        let (name, rust) = declaration(member, false);
        let name = if name == "type" { "type_" } else { name }; // a Rust keyword
        let c_name = name.trim_end_matches('_');
        self.values
            .push((format!("offsetof({owner}, {c_name})"), format!("offset_of!({owner}, {name})")));
        self.types.push(format!("const _: fn({owner}) -> {rust} = |it| it.{name};"));
    }

    fn typedef(&mut self, tokens: Tokens) {
        let name = tokens[tokens.len() - 1];
        if tokens.contains(&"{") {
            self.layout(name);
            match tokens[0] {
                "enum" => split(inside(tokens), ",").iter().for_each(|it| self.constant(it[0])),
                "union" => self.field(name, tokens),
                _ => split(inside(tokens), ";").iter().for_each(|it| self.field(name, it)),
            }
            return;
        }
        let (name, rust) = declaration(tokens, false);
        if !is_excluded(name) {
            self.types.push(format!("const _: fn(*mut {name}) -> *mut {rust} = |it| it;"));
            // Functions and opaque structs have no size.
            if !name.ends_with("_t") && name != rust {
                self.layout(name);
            }
        }
    }

    fn function(&mut self, tokens: Tokens, file: &str) {
        let (name, rust) = declaration(tokens, false);
        let is_extension =
            !["cl.h", "cl_half.h"].contains(&file) && name != "clGetKernelSuggestedLocalWorkSize";
        let is_exported_gl =
            file == "cl_gl.h" && !name.ends_with("KHR") && !name.ends_with("INTEL");
        if is_extension {
            self.types.push(format!("const _: fn(ext::Functions) -> {rust} = |it| it.{name};"));
        }
        if (!is_extension || is_exported_gl) && !is_excluded(name) {
            self.types.push(format!("const _: {rust} = Some({name});"));
        }
    }
}

fn main() {
    let (headers, out) = (env::var("DEP_RAWCL_INCLUDE").unwrap(), env::var("OUT_DIR").unwrap());
    let compiler = || {
        let mut build = cc::Build::new();
        build.includes([&headers, "../..", "../../build/include/sdk"]).warnings(false).flag("-w");
        build
    };
    println!("cargo::rerun-if-changed=../../wrapper.h");
    println!("cargo::rerun-if-changed=../../build/include");
    println!("cargo::rerun-if-changed=../../src/generated");
    println!("cargo::rerun-if-changed=report.c");

    // Every file, so that one which wrapper.h forgets is noticed.
    let mut includes = String::from("#include \"wrapper.h\"\n");
    for file in Path::new(&headers).join("CL").read_dir().unwrap() {
        includes += &format!("#include <CL/{}>\n", file.unwrap().file_name().display());
    }
    let all = Path::new(&out).join("all.c");
    fs::write(&all, includes).unwrap();
    let expanded = compiler().file(all).flag("-dD").cargo_warnings(false).expand();
    let expanded = String::from_utf8(expanded).unwrap();

    let (mut macros, mut code) = (BTreeMap::new(), BTreeMap::<&str, String>::new());
    let mut file = None;
    for line in expanded.lines() {
        if line.starts_with("# ") {
            let path = line.split('"').nth(1).unwrap();
            let is_ours =
                ["/CL/", "build/include/", "wrapper.h"].iter().any(|it| path.contains(it));
            file = path.rsplit('/').next().filter(|_| is_ours);
        } else if let Some(file) = file {
            let mut words = line.splitn(3, ' ');
            match (words.next(), words.next()) {
                (Some("#define"), Some(name)) => {
                    _ = macros.insert(name, words.next().unwrap_or(""))
                }
                (Some("#undef"), Some(name)) => _ = macros.remove(name),
                (Some("#pragma"), _) => {}
                _ => code.entry(file).or_default().extend([line, "\n"]),
            }
        }
    }

    let mut checks = Checks::default();
    // A macro with no body is a switch or an include guard, and has no value to bind.
    for (name, _) in macros.iter().filter(|(name, body)| !body.is_empty() && !is_excluded(name)) {
        match name.split_once('(') {
            None if name.starts_with("cl_") => {} // tells C's `#ifdef` that an extension is declared
            None => checks.constant(name),
            Some((name, parameters)) => {
                for sample in [["0"; 3], ["3", "1", "4095"], ["0x7ABCD1FF", "1025", "4097"]] {
                    let arguments = sample[..parameters.split(',').count()].join(", ");
                    checks.constant(&format!("{name}({arguments})"));
                }
            }
        }
    }
    for (file, text) in &code {
        for statement in split(&parse::tokens(text), ";") {
            match statement {
                ["typedef", rest @ ..] => checks.typedef(rest),
                ["static", "inline", rest @ ..] | rest => checks.function(rest, file),
            }
        }
    }

    let (mut c, mut rust) = (String::new(), String::new());
    for (in_c, in_rust) in &checks.values {
        c += &format!("REPORT({in_c});\n");
        rust += &format!("({in_c:?}, {in_rust}.show()),\n");
    }
    fs::write(Path::new(&out).join("values.h"), c).unwrap();
    fs::write(Path::new(&out).join("values.rs"), format!("vec![{rust}]")).unwrap();
    fs::write(Path::new(&out).join("types.rs"), checks.types.join("\n")).unwrap();
    fs::write(Path::new(&out).join("tables.rs"), tables::checks(headers.as_ref(), &expanded))
        .unwrap();
    compiler().file("report.c").include(&out).cargo_warnings(false).compile("report");
}
