//! Runs other processes.

use std::path::{Path, PathBuf};
use std::process::Command;

/// Runs a command that must succeed, and gives its standard output and error.
#[track_caller]
pub fn run(command: &mut Command) -> (String, String) {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}; scripts/test installs it"));
    let [out, err] =
        [output.stdout, output.stderr].map(|it| String::from_utf8_lossy(&it).into_owned());
    assert!(output.status.success(), "{command:?}: {}\n{out}\n{err}", output.status);
    (out, err)
}

/// Whether [`in_new_process`] started this process.
pub fn is_child() -> bool {
    std::env::var_os("RAWCL_CHILD").is_some()
}

/// Runs `body` in a new process with these variables set, and gives what it printed to standard
/// error. For what happens once in a process, such as loading a driver.
#[track_caller]
pub fn in_new_process(variables: &[(&str, &str)], body: impl FnOnce()) -> String {
    if is_child() {
        body();
        println!("the child finished");
        std::process::exit(0);
    }
    let test = std::thread::current().name().unwrap().to_owned();
    let mut command = Command::new(std::env::current_exe().unwrap());
    command
        .args(["--exact", &test, "--nocapture"])
        .env("RAWCL_CHILD", "1")
        .envs(variables.iter().copied());
    let (out, err) = run(&mut command);
    assert!(out.contains("the child finished"), "{out}\n{err}");
    err
}

/// Builds an example with this test's features, and gives the path of `file` among its outputs.
pub fn example(name: &str, file: &str) -> PathBuf {
    let features = [
        ("bindgen", cfg!(feature = "bindgen")),
        ("bytemuck", cfg!(feature = "bytemuck")),
        ("dynamic", cfg!(feature = "dynamic")),
        ("half", cfg!(feature = "half")),
    ];
    let features: Vec<_> = features.iter().filter(|it| it.1).map(|it| it.0).collect();
    let mut cargo = Command::new(env!("CARGO"));
    run(cargo.args([
        "build",
        "--no-default-features",
        "--features",
        &features.join(","),
        "--example",
        name,
    ]));
    Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("debug/examples").join(file)
}

/// Compiles a file of tests/targets into a library of this test's own, and gives its path.
pub fn c_library(name: &str, source: &str) -> String {
    compile(&format!("lib{name}.so"), source, &["-shared", "-fPIC"])
}

/// Compiles a file of tests/targets into a file of this test's own, and gives its path.
pub fn compile(file: &str, source: &str, flags: &[&str]) -> String {
    let output = format!("{}/{file}", env!("CARGO_TARGET_TMPDIR"));
    if !is_child() {
        let source = format!("tests/targets/{source}");
        run(Command::new("cc").args(["-Ikhronos-headers", &source, "-o", &output]).args(flags));
    }
    output
}

/// An empty folder for one test.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}
