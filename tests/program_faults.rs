//! Binaries, builds and links against a fake driver that plays real drivers' faults.

mod common;

use common::fake::{Callback, Object};
use common::model::*;
use rawcl_sys::*;
use std::ptr::null_mut;
use std::sync::{Arc, Barrier, mpsc};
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
    assert!(matches!(binaries(1, &[5, 5], &[]), Err(Error::WrongSize { .. })));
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
    for (given, code) in [(CL_SUCCESS, CL_LINK_PROGRAM_FAILURE), (-9999, -9999)] {
        context.build_code = given;
        let result = unsafe { program::link(context.handle(), &[], c"", &[]) };
        assert_eq!(result, Err(BuildError { code, logs: vec![] }));
    }
}

/// The logs of a link that fails and returns no program, and that does `again` if given a callback.
fn logs_of_link(
    devices: &[cl_device_id],
    again: impl Fn(Callback) -> cl_program + 'static,
) -> Vec<String> {
    let mut context = Object::new([]);
    (context.build_code, context.link_with_callback) = (CL_LINK_PROGRAM_FAILURE, Box::new(again));
    let error = unsafe { program::link(context.handle(), devices, c"", &[]) }.unwrap_err();
    assert_eq!(error.code, CL_LINK_PROGRAM_FAILURE);
    error.logs.into_iter().map(|(_, log)| log).collect()
}

/// Plays PoCL: passes the callback a program that has this log and then dies, and returns null.
fn notify_of(log: &str, callback: &Callback) -> cl_program {
    let devices = [Object::new([(CL_PROGRAM_BUILD_LOG, log.into())])];
    callback(failing(&devices).handle());
    null_mut()
}

#[test]
fn a_link_that_returns_no_program_gives_its_callbacks_logs_in_the_callers_order() {
    let devices = ["one", "two"].map(|log| Object::new([(CL_PROGRAM_BUILD_LOG, log.into())]));
    let (program, [first, second]) = (failing(&devices), devices.each_ref().map(Object::handle));
    for (list, expected) in [(&[][..], ["one", "two"]), (&[second, first], ["two", "one"])] {
        for returned in [null_mut(), program.handle()] {
            let handle = program.handle();
            let again = move |callback: Callback| {
                callback(handle);
                returned
            };
            assert_eq!(logs_of_link(list, again), expected);
            assert_eq!(program.releases.take(), u32::from(!returned.is_null()));
        }
    }
}

#[test]
fn a_callback_that_gets_null_or_comes_late_or_never_gives_no_log() {
    let nvidia = |callback: Callback| {
        callback(null_mut());
        null_mut()
    };
    assert_eq!(logs_of_link(&[], nvidia), [""; 0]);

    let (keep, kept) = mpsc::channel();
    for _ in 0..100 {
        let keep = keep.clone();
        let wine = move |callback| keep.send(callback).map(|()| null_mut()).unwrap();
        assert_eq!(logs_of_link(&[], wine), [""; 0]);
    }
    // These come while another link waits for its own. Their program may be dead by now.
    let with_late_ones = move |callback| {
        kept.try_iter().for_each(|late| late(std::ptr::dangling_mut()));
        notify_of("its own", &callback)
    };
    assert_eq!(logs_of_link(&[], with_late_ones), ["its own"]);
}

#[test]
fn links_that_fail_at_once_each_get_their_own_log() {
    let barrier = Arc::new(Barrier::new(2));
    let link = |number: usize| {
        let barrier = barrier.clone();
        let slowly = move |callback| {
            if number < 2 {
                barrier.wait(); // these two must not wait for each other's end
            }
            std::thread::sleep(std::time::Duration::from_millis(200));
            notify_of(&number.to_string(), &callback)
        };
        spawn(move || assert_eq!(logs_of_link(&[], slowly), [number.to_string()]))
    };
    Vec::from_iter((0..150).map(link)).into_iter().for_each(|it| it.join().unwrap());
}

#[test]
fn a_callback_that_is_still_reading_when_its_link_returns_disturbs_no_later_link() {
    static STEP: Barrier = Barrier::new(2);
    extern "system" fn stall(
        _: cl_program,
        _: cl_uint,
        size: size_t,
        _: *mut c_void,
        _: *mut size_t,
    ) -> cl_int {
        if size > 0 {
            _ = (STEP.wait(), STEP.wait());
        }
        CL_INVALID_PROGRAM
    }
    for _ in 0..70 {
        let (keep, kept) = mpsc::channel();
        let on_another_thread = move |callback: Callback| {
            let dispatch = cl_icd_dispatch { clGetProgramInfo: Some(stall), ..Default::default() };
            let thread = spawn(move || callback(std::ptr::from_mut(&mut &dispatch).cast()));
            keep.send(thread).unwrap();
            STEP.wait();
            null_mut()
        };
        assert_eq!(logs_of_link(&[], on_another_thread), [""; 0]);
        let once_that_has_ended = move |callback| {
            STEP.wait();
            kept.recv().unwrap().join().unwrap();
            notify_of("its own", &callback)
        };
        assert_eq!(logs_of_link(&[], once_that_has_ended), ["its own"]);
    }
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
