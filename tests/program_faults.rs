//! Binaries, builds and links against a fake driver that plays real drivers' faults.

mod common;

use common::fake::{Callback, Object};
use common::model::*;
use common::real::POCL;
use rawcl_sys::*;
use std::assert_matches;
use std::ptr::null_mut;
use std::sync::{Arc, Barrier, Mutex};
use std::thread::spawn;

fn binaries(devices: u32, sizes: &[usize], binaries: &[&[u8]]) -> Result<Vec<Vec<u8>>, Error> {
    let mut it = Object::new([
        (CL_PROGRAM_NUM_DEVICES, bytes_of(&[devices])),
        (CL_PROGRAM_BINARY_SIZES, bytes_of(sizes)),
    ]);
    it.binaries = binaries.iter().map(|binary| binary.to_vec()).collect();
    unsafe { info::CL_PROGRAM_BINARIES.get(it.handle()) }
}

#[test]
fn every_device_gets_a_block_for_its_binary() {
    assert_eq!(
        binaries(3, &[2, 0, 3], &[b"ab", b"", b"c\0e"]).unwrap(),
        [&b"ab"[..], b"", b"c\0e"]
    );
    assert_eq!(binaries(2, &[0, 0], &[]).unwrap(), [b"", b""]);
}

#[test]
fn unsound_binary_sizes_never_reach_the_driver() {
    assert_eq!(
        binaries(2, &[5], &[]),
        Err(Error::WrongSize { expected: 2 * size_of::<usize>(), reported: size_of::<usize>() })
    );
    assert_matches!(binaries(1, &[5, 5], &[]), Err(Error::WrongSize { .. }));
    for (sizes, reported) in [([usize::MAX, 2], usize::MAX), ([1 << 30, 5 << 28], 9 << 28)] {
        assert_eq!(binaries(2, &sizes, &[]), Err(Error::TooLarge { capacity: 1 << 31, reported }));
    }
}

#[test]
fn binaries_fail_if_their_query_does_and_not_if_the_count_of_devices_does() {
    assert_eq!(binaries(1, &[2], &[]), Err(Error::Code(CL_INVALID_VALUE)));
    let mut it = Object::new([(CL_PROGRAM_BINARY_SIZES, bytes_of(&[2_usize]))]);
    it.binaries = vec![b"ab".into()];
    assert_eq!(unsafe { info::CL_PROGRAM_BINARIES.get(it.handle()) }.unwrap(), [b"ab"]);
}

/// A program whose builds fail, on devices that have these logs.
fn failing<const N: usize>(devices: &[Object; N]) -> Object {
    let mut program = Object::new([(
        CL_PROGRAM_DEVICES,
        bytes_of(&devices.each_ref().map(Object::handle::<u8>)),
    )]);
    program.build_code = CL_BUILD_PROGRAM_FAILURE;
    program
}

#[test]
fn a_failed_build_has_all_the_text_of_every_log() {
    let long = "error: x\n".repeat(4000);
    let logs: [&[u8]; 5] = [b"\n one\0two \0\0\0", b" \n\0", b"", long.as_bytes(), b"caf\xE9\0"];
    let devices = logs.map(|log| Object::new([(CL_PROGRAM_BUILD_LOG, log.to_vec())]));
    let program = failing(&devices);

    let error = unsafe { program::build(program.handle(), &[], c"") }.unwrap_err();
    let texts = ["onetwo", "", "", long.trim(), "caf\u{FFFD}"].map(String::from);
    assert_eq!(error.logs, devices.iter().map(Object::handle).zip(texts).collect::<Vec<_>>());
    let [first, second, .., last] = devices.each_ref().map(Object::handle::<u8>);
    let start = format!(
        "CL_BUILD_PROGRAM_FAILURE\nlog of cl_device_id {first:?}:\nonetwo\ncl_device_id {second:?} gave no log\n"
    );
    assert!(error.to_string().starts_with(&start), "{error}");
    assert_eq!(format!("{error:?}"), error.to_string(), "`unwrap` must print the logs too");

    let error =
        unsafe { program::build(program.handle(), &[devices[4].handle()], c"") }.unwrap_err();
    assert_eq!(error.logs, [(devices[4].handle(), "caf\u{FFFD}".into())]);
    assert!(error.to_string().contains(&format!("log of cl_device_id {last:?}:")), "{error}");

    let (args, mut buffer) = ((program.handle(), devices[0].handle()), [0; 64]);
    assert_eq!(unsafe { info::CL_PROGRAM_BUILD_LOG.get(args) }.unwrap(), "\n onetwo ");
    assert_eq!(
        unsafe { info::CL_PROGRAM_BUILD_LOG.fill(args, &mut buffer) }.unwrap(),
        b"\n onetwo "
    );
}

#[test]
fn a_failure_stays_a_failure_when_nothing_can_be_read() {
    let devices = [Object::new([])];
    let mut program = failing(&devices);
    program.build_code = -9999;
    let error = unsafe { program::build(program.handle(), &[], c"") }.unwrap_err();
    assert_eq!(
        error.to_string(),
        format!("OpenCL error -9999\ncl_device_id {:?} gave no log", devices[0].handle::<u8>())
    );
    program.queries.clear();
    assert_eq!(
        unsafe { program::build(program.handle(), &[], c"") },
        Err(BuildError { code: -9999, logs: vec![] })
    );
}

#[test]
fn a_failed_link_releases_the_program_that_carried_its_log() {
    let devices = [Object::new([(CL_PROGRAM_BUILD_LOG, b"undefined symbol\0".to_vec())])];
    let (program, mut context) = (failing(&devices), Object::new([]));
    context.link_with_callback =
        Box::new(|_| panic!("it has a program, so it must not link again"));
    let mut link = |code, linked| {
        (context.build_code, context.linked) = (code, linked);
        unsafe { program::link(context.handle(), &[], c"", &[program.handle()]) }
    };
    assert_eq!(link(CL_SUCCESS, program.handle()), Ok(program.handle()));
    assert_eq!(program.releases.get(), 0);
    assert_eq!(
        link(CL_LINK_PROGRAM_FAILURE, program.handle()).unwrap_err().logs[0].1,
        "undefined symbol"
    );
    assert_eq!(program.releases.get(), 1);
}

#[test]
fn a_link_that_returns_no_program_is_a_failure_whatever_its_code() {
    let mut context = Object::new([]);
    context.link_with_callback = Box::new(|_| panic!("nothing says that this is PoCL"));
    for (given, code) in [(CL_SUCCESS, CL_LINK_PROGRAM_FAILURE), (-9999, -9999)] {
        context.build_code = given;
        let result = unsafe { program::link(context.handle(), &[], c"", &[]) };
        assert_eq!(result, Err(BuildError { code, logs: vec![] }));
    }
}

/// The logs of a link that fails and returns no program, on a platform that has this name and
/// vendor. The link does `again` if it is given a callback.
fn logs_of_link_on(
    [name, vendor]: [&str; 2],
    devices: &[cl_device_id],
    again: impl Fn(Callback) -> cl_program + 'static,
) -> Vec<String> {
    let platform =
        Object::new([(CL_PLATFORM_NAME, name.into()), (CL_PLATFORM_VENDOR, vendor.into())]);
    let device = Object::new([(CL_DEVICE_PLATFORM, bytes_of(&[platform.handle::<u8>()]))]);
    let mut context = Object::new([(CL_CONTEXT_DEVICES, bytes_of(&[device.handle::<u8>()]))]);
    (context.build_code, context.link_with_callback) = (CL_LINK_PROGRAM_FAILURE, Box::new(again));
    let error = unsafe { program::link(context.handle(), devices, c"", &[]) }.unwrap_err();
    assert_eq!(error.code, CL_LINK_PROGRAM_FAILURE);
    error.logs.into_iter().map(|(_, log)| log).collect()
}

fn logs_of_link(
    devices: &[cl_device_id],
    again: impl Fn(Callback) -> cl_program + 'static,
) -> Vec<String> {
    logs_of_link_on([POCL, ""], devices, again)
}

/// Plays PoCL: passes the callback a program that has this log and then dies, and returns null.
fn notify_of(log: &str, callback: &Callback) -> cl_program {
    let devices = [Object::new([(CL_PROGRAM_BUILD_LOG, log.into())])];
    callback(failing(&devices).handle());
    null_mut()
}

#[test]
fn only_pocl_links_a_second_time() {
    for platform in [[POCL, "A fork"], ["PoCL (Intel OpenCL compat)", "The pocl project"]] {
        assert_eq!(logs_of_link_on(platform, &[], |it| notify_of("log", &it)), ["log"]);
    }
    for platform in [
        ["NVIDIA CUDA", "NVIDIA Corporation"],
        ["AMD Accelerated Parallel Processing", "Advanced Micro Devices, Inc."],
        ["OpenCLOn12", "Microsoft"],
        ["Portable Computing Language 2", ""],
    ] {
        assert_eq!(logs_of_link_on(platform, &[], |_| panic!("it linked again")), [""; 0]);
    }
}

#[test]
fn a_link_that_returns_no_program_gives_its_callbacks_logs_in_the_callers_order() {
    let devices = ["one", "two"].map(|log| Object::new([(CL_PROGRAM_BUILD_LOG, log.into())]));
    let (program, [first, second]) = (failing(&devices), devices.each_ref().map(Object::handle));
    for (list, expected) in [(&[][..], ["one", "two"]), (&[second, first], ["two", "one"])] {
        let handle = program.handle();
        let again = move |callback: Callback| {
            callback(handle);
            null_mut()
        };
        assert_eq!(logs_of_link(list, again), expected);
        assert_eq!(program.releases.get(), 0);
    }
}

#[test]
fn a_callback_that_gets_null_or_never_comes_gives_no_log() {
    let with_null = |callback: Callback| {
        callback(null_mut());
        null_mut()
    };
    assert_eq!(logs_of_link(&[], with_null), [""; 0]);
    assert_eq!(logs_of_link(&[], |_| null_mut()), [""; 0]);
}

#[test]
fn a_second_link_that_returns_a_program_releases_it_and_may_call_back_late() {
    // A static, so that valgrind does not count the memory that is left to the callback as a leak.
    static LATE: Mutex<Option<Callback>> = Mutex::new(None);
    let devices = [Object::new([(CL_PROGRAM_BUILD_LOG, "so far".into())])];
    let program = failing(&devices);
    let handle = program.handle();
    let proxy = move |callback| {
        *LATE.lock().unwrap() = Some(callback);
        handle
    };
    assert_eq!(logs_of_link(&[], proxy), ["so far"]);
    assert_eq!(program.releases.get(), 1);

    // Had its memory been freed, this link would be likely to get it. Valgrind is sure to notice.
    let with_the_late_one = |callback| {
        notify_of("its own", &callback);
        notify_of("late", LATE.lock().unwrap().as_ref().unwrap())
    };
    assert_eq!(logs_of_link(&[], with_the_late_one), ["its own"]);
}

#[test]
fn links_that_fail_at_once_each_get_their_own_log() {
    let barrier = Arc::new(Barrier::new(200));
    let link = |number: usize| {
        let barrier = barrier.clone();
        let together = move |callback| {
            notify_of(&number.to_string(), &callback);
            barrier.wait(); // none may have to wait for another's end
            null_mut()
        };
        spawn(move || assert_eq!(logs_of_link(&[], together), [number.to_string()]))
    };
    Vec::from_iter((0..200).map(link)).into_iter().for_each(|it| it.join().unwrap());
}

#[test]
fn a_build_compilation_or_link_passes_its_devices_in_the_programs_order() {
    let devices = [(); 3].map(|()| Object::new([]));
    let (program, mut context) = (failing(&devices), Object::new([]));
    (context.build_code, context.linked) = (CL_LINK_PROGRAM_FAILURE, program.handle());
    let [first, _, last]: [cl_device_id; 3] = devices.each_ref().map(Object::handle);
    let check = |called: &Object, error: Option<BuildError>| {
        assert_eq!(called.input.take(), [first.addr(), last.addr()]);
        let logged: Vec<_> = error.unwrap().logs.iter().map(|it| it.0).collect();
        assert_eq!(logged, [last, first], "logs keep the caller's order");
    };
    let (handle, list) = (program.handle(), &[last, first]);
    unsafe {
        check(&program, program::build(handle, list, c"").err());
        check(&program, program::compile(handle, list, c"", &[]).err());
        check(&context, program::link(context.handle(), list, c"", &[handle]).err());
    }
}

#[test]
fn a_driver_that_counts_more_than_it_makes_gives_what_it_made() {
    for size in [Size::True, Size::Unset] {
        for made in [&[8_usize, 16][..], &[]] {
            let ways = Ways { size, overstates: size_of::<usize>(), ..Ways::default() };
            let it = Object::answering(0, Query::with(ways, bytes_of(made)));
            assert_eq!(
                bytes_of(&unsafe { program::kernels(it.handle()) }.unwrap()),
                bytes_of(made)
            );
            assert_eq!(it.queries[&0].offers.take().iter().filter(|&&it| it > 0).count(), 1);
        }
    }
    let ways = Ways { overstates: 8, ..Ways::default() };
    let it = Object::answering(0, Query::with(ways, [1; 16]));
    assert_eq!(unsafe { info::image_formats(it.handle(), 0, 0) }.unwrap().len(), 2);
}
