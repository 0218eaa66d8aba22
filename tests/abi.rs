//! Makes a plain `cargo test` compare the bindings with the C compiler. The comparison is the
//! package in tests/abi. As a default member of the workspace, it would turn on `half`, and so
//! demand the headers, for every other cargo command too.

mod common;

use std::process::Command;

#[test]
fn the_bindings_agree_with_the_c_compiler() {
    let (out, _) =
        common::process::run(Command::new(env!("CARGO")).args(["test", "--package", "abi"]));
    assert!(out.contains("values_and_layouts_equal_the_c_compilers ... ok"), "{out}");
}
