//! Times a process's first OpenCL call, which loads the library, beside cl3's and a bare `dlopen`.
//! The call is `clFinish(NULL)`, which starts no driver.

use rawcl_sys::*;
use std::process::Command;
use std::{ptr::null_mut, time::Instant};

const CONTESTANTS: [&str; 3] = ["rawcl-sys", "cl3", "floor"];

fn first_call(contestant: &str) -> cl_int {
    // SAFETY: a null queue is refused, and the symbol has this type.
    unsafe {
        match contestant {
            "rawcl-sys" => clFinish(null_mut()),
            "cl3" => cl3::command_queue::finish(null_mut()).unwrap_err(),
            _ => {
                let library = libc::dlopen(c"libOpenCL.so.1".as_ptr(), libc::RTLD_LAZY);
                let address: *mut c_void = libc::dlsym(library, c"clFinish".as_ptr());
                std::mem::transmute::<*mut c_void, clFinish_fn>(address).unwrap()(null_mut())
            }
        }
    }
}

fn main() {
    if let Ok(contestant) = std::env::var("RAWCL_CONTESTANT") {
        let maps: String = std::fs::read_to_string("/proc/self/maps").unwrap();
        assert!(!maps.contains("libOpenCL"), "the library is linked");
        let start = Instant::now();
        assert_eq!(first_call(&contestant), CL_INVALID_COMMAND_QUEUE);
        return print!("{}", start.elapsed().as_secs_f64() * 1e6);
    }
    let mut best: [f64; 3] = [f64::MAX; 3];
    for _ in 0..50 {
        for (contestant, best) in CONTESTANTS.iter().zip(&mut best) {
            let mut child = Command::new(std::env::current_exe().unwrap());
            let printed: Vec<u8> =
                child.env("RAWCL_CONTESTANT", contestant).output().unwrap().stdout;
            *best = best.min(String::from_utf8(printed).unwrap().parse().unwrap());
        }
    }
    let [ours, cl3, floor] = best;
    println!(
        "first call: {ours:.0} µs, cl3 {cl3:.0} µs, floor {floor:.0} µs, speed-up {:.2}",
        cl3 / ours
    );
}
