//! Enumeration on fake platforms that are slow to start, or mistake a mask of types.

mod common;

use common::fake::Object;
use rawcl_sys::*;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::sync::{Barrier, mpsc};
use std::thread::{sleep, spawn};
use std::time::Duration;

/// A platform with an address that no other test's will have.
fn platform(devices: fn(cl_device_type) -> Vec<usize>) -> usize {
    let platform = Box::leak(Box::new(Object::new([])));
    platform.devices = Box::new(devices);
    platform.handle::<u8>().expose_provenance()
}

fn devices(platform: usize, types: cl_device_type) -> Vec<usize> {
    let found = unsafe { info::devices(platform as _, types) }.unwrap();
    found.into_iter().map(|device| device.addr()).collect()
}

/// The result of `work`, which must not hang.
fn promptly<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    spawn(move || sender.send(work()));
    receiver.recv_timeout(Duration::from_secs(30)).expect("it hangs")
}

/// A platform whose call number `$stall` stays in the driver between two waits at the barrier, and
/// which tells other callers meanwhile that it has `$meanwhile`.
macro_rules! stalling {
    ($stall:literal, $meanwhile:expr) => {{
        static BARRIER: Barrier = Barrier::new(2);
        static CALLS: AtomicU32 = AtomicU32::new(0);
        static STALLED_IN: AtomicU32 = AtomicU32::new(0);
        let platform = platform(|_| {
            if CALLS.fetch_add(1, SeqCst) == $stall {
                STALLED_IN.store(std::process::id(), SeqCst);
                _ = (BARRIER.wait(), BARRIER.wait());
                STALLED_IN.store(0, SeqCst);
            }
            if STALLED_IN.load(SeqCst) == std::process::id() { $meanwhile } else { vec![8] }
        });
        let stalled =
            spawn(move || [(); $stall + 1].map(|()| devices(platform, CL_DEVICE_TYPE_ALL)));
        BARRIER.wait();
        (platform, move || {
            BARRIER.wait();
            assert!(stalled.join().unwrap().iter().all(|list| *list == [8]));
        })
    }};
}

#[test]
fn a_waiter_sleeps_and_then_sees_the_same_list() {
    let (slow, finish) = stalling!(0, vec![]);
    let waiter = spawn(move || {
        let (list, mut usage) = (devices(slow, CL_DEVICE_TYPE_ALL), unsafe { std::mem::zeroed() });
        assert_eq!(unsafe { libc::getrusage(libc::RUSAGE_THREAD, &mut usage) }, 0);
        (list, usage.ru_nvcsw)
    });
    sleep(Duration::from_millis(500));
    finish();
    let (list, times_asleep) = waiter.join().unwrap();
    assert_eq!(list, [8]);
    assert!(times_asleep > 10, "a spinning thread never gives up the processor: {times_asleep}");
}

#[test]
fn one_platform_never_holds_up_another() {
    let (_slow, finish) = stalling!(0, vec![]);
    let healthy = platform(|_| vec![16]);
    assert_eq!(promptly(move || devices(healthy, CL_DEVICE_TYPE_ALL)), [16]);
    finish();
}

#[test]
fn a_platform_that_has_answered_needs_no_lock() {
    let (busy, finish) = stalling!(1, vec![8]);
    assert_eq!(promptly(move || devices(busy, CL_DEVICE_TYPE_ALL)), [8]);
    finish();
}

#[test]
fn a_child_forked_during_an_enumeration_can_enumerate() {
    let (slow, finish) = stalling!(0, vec![]);
    let mut status = -1;
    unsafe {
        let child = libc::fork();
        if child == 0 {
            libc::alarm(30);
            libc::_exit(i32::from(devices(slow, CL_DEVICE_TYPE_ALL) != [8]));
        }
        libc::waitpid(child, &mut status, 0);
    }
    assert_eq!(status, 0);
    finish();
}

#[test]
fn a_mask_of_several_types_finds_the_devices_of_each() {
    let adreno = platform(|types| match types {
        CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_DEFAULT | CL_DEVICE_TYPE_ALL => vec![8],
        _ => vec![],
    });
    assert_eq!(devices(adreno, CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_ACCELERATOR), [8]);
    assert_eq!(devices(adreno, CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_DEFAULT), [8]);
    assert_eq!(devices(adreno, CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_DEFAULT), [0_usize; 0]);
    assert_eq!(devices(adreno, CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_ACCELERATOR), [0_usize; 0]);
}

#[test]
fn no_other_answer_leads_to_a_retry() {
    static CALLS: AtomicU32 = AtomicU32::new(0);
    let counting = platform(|types| {
        CALLS.fetch_add(1, SeqCst);
        if types == CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU { vec![8] } else { vec![] }
    });
    // Finding nothing takes two calls: the guess, and the size-only call.
    for (types, calls) in [
        (CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU, 1),
        (CL_DEVICE_TYPE_GPU, 2),
        (CL_DEVICE_TYPE_ALL, 2),
    ] {
        devices(counting, types);
        assert_eq!(CALLS.swap(0, SeqCst), calls, "{types:#x}");
    }
}

#[test]
fn a_retry_lists_a_device_once_and_turns_nothing_into_an_error() {
    let of_two_types = platform(|types| match types {
        CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_CPU => vec![8],
        _ => vec![],
    });
    assert_eq!(devices(of_two_types, CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_CPU), [8]);

    // Before OpenCL 1.2, CUSTOM is no type.
    extern "system" fn old(
        _: cl_platform_id,
        types: cl_device_type,
        _: cl_uint,
        _: *mut cl_device_id,
        _: *mut cl_uint,
    ) -> cl_int {
        if types == CL_DEVICE_TYPE_CUSTOM { CL_INVALID_DEVICE_TYPE } else { CL_DEVICE_NOT_FOUND }
    }
    let dispatch = &cl_icd_dispatch { clGetDeviceIDs: Some(old), ..Default::default() };
    let old = std::ptr::from_ref(Box::leak(Box::new(dispatch))).expose_provenance();
    assert_eq!(devices(old, CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_CUSTOM), [0_usize; 0]);
    let alone = unsafe { info::devices(old as _, CL_DEVICE_TYPE_CUSTOM) };
    assert_eq!(alone, Err(Error::Code(CL_INVALID_DEVICE_TYPE)), "only NOT_FOUND is an empty list");
}
