//! Times each interface beside cl3, ocl-core and the bare C call, on the driver that
//! `RAWCL_PLATFORM` names (PoCL by default). docs/performance.md has the method.

#[path = "../../tests/common/real.rs"]
#[allow(dead_code)]
mod real;

#[macro_use]
mod peers;
mod report;
mod rows;

fn main() {
    let bed = real::Bed::chosen();
    let (objects, mut report) = (peers::Objects::new(bed), report::Report::new());
    // SAFETY: every handle stays live.
    unsafe {
        rows::ordinary(&mut report, objects);
        rows::other_interfaces(objects);
        rows::enumeration(objects);
        rows::programs(bed, objects);
        rows::generated(objects);
    }
    report.print_means();
    let mode = |is_dynamic: bool| if is_dynamic { "loaded" } else { "linked" };
    let (ours, cl3) = (mode(cfg!(feature = "dynamic")), mode(cfg!(feature = "cl3-dynamic")));
    println!("\n{}; rawcl-sys {ours}, cl3 {cl3}", bed.driver());
}
