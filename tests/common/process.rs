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

/// Builds an example with this test's features, and gives the path of its program or library.
pub fn example(name: &str) -> PathBuf {
    let features = [
        ("bindgen", cfg!(feature = "bindgen")),
        ("bytemuck", cfg!(feature = "bytemuck")),
        ("dynamic", cfg!(feature = "dynamic")),
        ("half", cfg!(feature = "half")),
    ];
    let features: Vec<_> = features.iter().filter(|it| it.1).map(|it| it.0).collect();
    build_example(name, &["--no-default-features", "--features", &features.join(",")])
}

/// Builds an example with these arguments for cargo, and gives the path that cargo reports for it.
pub fn build_example(name: &str, arguments: &[&str]) -> PathBuf {
    let (messages, _) = run(Command::new(env!("CARGO"))
        .args(["build", "--message-format=json-render-diagnostics", "--example", name])
        .args(arguments));
    let artifact = (messages.lines())
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap())
        .find(|it| it["reason"] == "compiler-artifact" && it["target"]["name"] == name);
    artifact.unwrap()["filenames"][0].as_str().unwrap().into()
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
