//! Finding platforms and devices, each time in a process that has not yet loaded a driver.

mod common;

use common::process::{in_new_process, scratch};
use common::real::*;
use rawcl_sys::*;
use std::sync::Barrier;

#[test]
fn no_driver_is_an_empty_list() {
    in_new_process(&[("OCL_ICD_VENDORS", scratch("no-vendors").to_str().unwrap())], || {
        assert_eq!(
            unsafe { clGetPlatformIDs(0, std::ptr::null_mut(), &mut 0) },
            CL_PLATFORM_NOT_FOUND_KHR
        );
        assert_eq!(info::platforms(), Ok(vec![]));
    });
}

#[test]
fn no_device_is_an_empty_list() {
    in_new_process(&[], || unsafe {
        assert_eq!(info::devices(platform("Clover"), CL_DEVICE_TYPE_ALL), Ok(vec![]));
        assert_eq!(info::devices(platform(POCL), CL_DEVICE_TYPE_ACCELERATOR), Ok(vec![]));
    });
}

#[test]
fn racing_first_enumerations_see_the_same_list() {
    for _ in 0..10 {
        in_new_process(&[("OCL_ICD_VENDORS", "pocl.icd")], || {
            let barrier = Barrier::new(8);
            let enumerate = || {
                barrier.wait();
                let platforms = info::platforms().unwrap();
                barrier.wait();
                let devices = platforms
                    .iter()
                    .flat_map(|&it| unsafe { info::devices(it, CL_DEVICE_TYPE_ALL) }.unwrap());
                devices.map(|it| it.addr()).collect::<Vec<_>>()
            };
            let lists = std::thread::scope(|scope| {
                [(); 8].map(|()| scope.spawn(enumerate)).map(|it| it.join().unwrap())
            });
            assert!(lists.iter().all(|list| list.len() == 1 && *list == lists[0]), "{lists:?}");
        });
    }
}
