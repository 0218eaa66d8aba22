//! The promise: under every combination of drivers' ways, and at lengths on both sides of each
//! guess, every reader gives what the two-call way gives.

mod common;

use common::{fake::Object, model::*};
use rawcl_sys::info::{Key, Plain, function::Function};
use rawcl_sys::*;
use std::ptr::null_mut;

/// What plain C does.
fn two_call_way(query: &Query) -> Vec<u8> {
    let mut size = 0;
    assert_eq!(query.call()(0, null_mut(), &mut size), CL_SUCCESS);
    let mut bytes = vec![0_u8; size];
    if size > 0 {
        assert_eq!(query.call()(size, bytes.as_mut_ptr().cast(), &mut 0), CL_SUCCESS);
    }
    query.offers.take();
    bytes
}

/// Calls `check` with each driver and value, and with what the two-call way makes of them.
fn for_each_case<T>(is_text: bool, check: impl Fn(Query, &[u8])) {
    let guesses = [0, 64, 256, 512, 1024, 2048, 4096].map(|size| size / size_of::<T>());
    for count in guesses.into_iter().flat_map(|count| count.saturating_sub(1)..count + 2) {
        let mut value: Vec<u8> =
            (0..count * size_of::<T>()).map(|at| b'a' + (at % 23) as u8).collect();
        if let (true, Some(last)) = (is_text, value.last_mut()) {
            *last = 0;
        }
        for ways in all_ways(is_text) {
            println!("{count} elements, {ways:?}");
            let query = Query::with(ways, value.clone());
            let expected = two_call_way(&query);
            assert_eq!(expected, value);
            check(query, &expected);
        }
    }
}

/// Checks `fill`, which gives the bytes used, with buffers that are short, exact and roomy.
fn check_fill<T: Plain>(
    value: &[u8],
    expected: &[u8],
    fill: impl Fn(&mut [T]) -> Result<Vec<u8>, Error>,
) {
    let count = value.len() / size_of::<T>();
    for room in [0, count / 2, count.saturating_sub(1), count, count + 1, count + 30] {
        let (capacity, reported) = (room * size_of::<T>(), value.len());
        let expected =
            if room < count { Err(Error::TooLarge { capacity, reported }) } else { Ok(expected) };
        let result = fill(&mut vec![T::zeroed(); room]);
        assert_eq!(result.as_deref().map_err(|it| *it), expected, "room for {room}");
    }
}

fn check_untyped<T: Plain>(is_text: bool) {
    for_each_case::<T>(is_text, |query, value| {
        let aligned = |size, out: *mut c_void, ret| {
            assert!(out.addr().is_multiple_of(align_of::<T>().max(8)));
            query.call()(size, out, ret)
        };
        assert_eq!(bytes_of(&info::vec::<T>(aligned).unwrap()), value);
        assert!(query.calls() <= 3);
        check_fill::<T>(value, value, |buffer| {
            info::fill(buffer, query.call()).map(|count| bytes_of(&buffer[..count]))
        });
    });
}

#[test]
fn vec_and_fill_agree_with_it() {
    check_untyped::<u8>(true);
    check_untyped::<u8>(false);
    check_untyped::<u32>(false);
    check_untyped::<cl_device_id>(false);
    check_untyped::<[u8; 3]>(false);
    check_untyped::<cl_name_version>(false);
    check_untyped::<cl_double16>(false);
    check_untyped::<[u32; 2000]>(false);
}

fn text_of(value: &[u8]) -> &[u8] {
    value.strip_suffix(b"\0").unwrap_or(value)
}

#[test]
fn string_agrees_with_it() {
    for_each_case::<u8>(true, |query, value| {
        assert_eq!(info::string(query.call()).unwrap().as_bytes(), text_of(value));
    });
}

#[test]
fn text_keys_agree_with_it() {
    fn check<F: Function>(key: Key<F, String>, args: impl Fn(&Object) -> F::Args<'static>) {
        for_each_case::<u8>(true, |query, value| unsafe {
            let it = Object::answering(key.param(), query);
            assert_eq!(key.get(args(&it)).unwrap().as_bytes(), text_of(value));
            assert_eq!(key.bytes(args(&it)).unwrap(), value);
            check_fill(value, text_of(value), |buffer| key.fill(args(&it), buffer).map(Vec::from));
        });
    }
    check(info::CL_DEVICE_NAME, Object::handle);
    check(info::CL_DEVICE_EXTENSIONS, Object::handle);
    check(info::CL_PROGRAM_KERNEL_NAMES, Object::handle);
    check(info::CL_PROGRAM_SOURCE, Object::handle);
    check(info::CL_PROGRAM_BUILD_LOG, |it| (it.handle(), it.handle()));
}

#[test]
fn list_keys_agree_with_it() {
    fn check<F: Function, T: Plain>(
        key: Key<F, Vec<T>>,
        args: impl Fn(&Object) -> F::Args<'static>,
    ) {
        for_each_case::<T>(false, |query, value| unsafe {
            let it = Object::answering(key.param(), query);
            assert_eq!(bytes_of(&key.get(args(&it)).unwrap()), value);
            check_fill(value, value, |buffer| key.fill(args(&it), buffer).map(bytes_of));
        });
    }
    check(info::CL_DEVICE_MAX_WORK_ITEM_SIZES, Object::handle);
    check(info::CL_PLATFORM_EXTENSIONS_WITH_VERSION, Object::handle);
    check(info::CL_PROGRAM_IL, Object::handle);
    check(info::CL_COMMAND_BUFFER_QUEUES_KHR, |it| (Some(common::fake::query), it.handle()));
}

#[test]
fn counted_lists_agree_with_it() {
    for_each_case::<cl_image_format>(false, |query, value| {
        let it = Object::answering(0, query);
        assert_eq!(bytes_of(&unsafe { info::image_formats(it.handle(), 0, 0) }.unwrap()), value);
        let offers = it.queries[&0].offers.take();
        assert!(offers.iter().all(|it| [0, value.len()].contains(it)), "GPGPU-Sim aborts here");
    });
    for_each_case::<cl_kernel>(false, |query, value| {
        let it = Object::answering(0, query);
        assert_eq!(bytes_of(&unsafe { program::kernels(it.handle()) }.unwrap()), value);
        assert!(it.calls() <= 2, "a third call would create the kernels again");
    });
}

#[test]
fn fixed_size_keys_and_value_agree_with_it() {
    for ways in all_ways(false) {
        println!("{ways:?}");
        let with = |name, value: &[u8]| Object::answering(name, Query::with(ways, value));
        let (narrow, wide) = (7_u32.to_ne_bytes(), 7_u64.to_ne_bytes());
        assert_eq!(info::value(Query::with(ways, wide).call()), Ok(7_u64));
        unsafe {
            let (vendor, memory) = (info::CL_DEVICE_VENDOR_ID, info::CL_DEVICE_GLOBAL_MEM_SIZE);
            assert_eq!(vendor.get(with(vendor.param(), &narrow).handle()), Ok(7));
            assert_eq!(memory.get(with(memory.param(), &wide).handle()), Ok(7));
            assert_eq!(
                info::CL_DEVICE_UUID.get(with(CL_DEVICE_UUID, &[7; 16]).handle()),
                Ok([7; 16])
            );

            // The other width can be seen only if the driver reports sizes.
            if ways.size == Size::True {
                assert_eq!(vendor.get(with(vendor.param(), &wide).handle()), Ok(7));
                assert_eq!(memory.get(with(memory.param(), &narrow).handle()), Ok(7));
            }
        }
    }
}
