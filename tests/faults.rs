//! Typed keys against a fake driver that plays real drivers' faults.

mod common;

use common::fake::{self, Object};
use common::model::*;
use rawcl_sys::info::function::{Device, Function, Program};
use rawcl_sys::info::{Key, Value};
use rawcl_sys::*;
use std::assert_matches;
use std::ptr::{null, null_mut};

/// What `key` makes of `value`.
fn read<F, H, T: Value>(key: Key<F, T>, value: &[u8]) -> Result<T, Error>
where
    F: for<'a> Function<Args<'a> = *mut H>,
{
    let object = Object::new([(key.param(), value.to_vec())]);
    unsafe { key.get(object.handle()) }
}

fn wrong_size<T>(expected: usize, reported: usize) -> Result<T, Error> {
    Err(Error::WrongSize { expected, reported })
}

#[test]
fn a_number_widens_and_narrows_when_it_fits() {
    assert_eq!(
        read(info::CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES, &u32::MAX.to_ne_bytes()),
        Ok(0xFFFF_FFFF)
    );
    assert_eq!(read(info::CL_DEVICE_MAX_WORK_GROUP_SIZE, &7_u32.to_ne_bytes()), Ok(7));
    assert_eq!(read(info::CL_DEVICE_MAX_WORK_GROUP_SIZE, &7_u64.to_ne_bytes()), Ok(7));
    assert_eq!(read(info::CL_DEVICE_VENDOR_ID, &7_u64.to_ne_bytes()), Ok(7));
    assert_eq!(read(info::CL_EVENT_COMMAND_EXECUTION_STATUS, &(-5_i32).to_ne_bytes()), Ok(-5));
    assert_eq!(read(info::CL_EVENT_COMMAND_EXECUTION_STATUS, &(-5_i64).to_ne_bytes()), Ok(-5));

    let large = (1_u64 << 32).to_ne_bytes();
    assert_eq!(read(info::CL_DEVICE_GLOBAL_MEM_SIZE, &large), Ok(1 << 32));
    assert_eq!(read(info::CL_DEVICE_VENDOR_ID, &large), wrong_size(4, 8));
    assert_eq!(read(info::CL_EVENT_COMMAND_EXECUTION_STATUS, &large), wrong_size(4, 8));
    assert_eq!(
        read(info::CL_DEVICE_MAX_WORK_GROUP_SIZE, &large),
        usize::try_from(1_u64 << 32).or(wrong_size(4, 8))
    );
}

#[test]
fn a_number_of_any_other_size_is_an_error() {
    for size in [0, 1, 3, 14, 99] {
        let key = info::CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR;
        let it = Object::new([(key.param(), vec![0; size])]);
        assert_eq!(unsafe { key.get(it.handle()) }, wrong_size(4, size));
        let offers = it.queries[&key.param()].offers.take();
        assert!(offers.iter().all(|&it| it <= 8), "a number has no more room: {offers:?}");
    }
}

#[test]
fn spare_bytes_do_not_reach_a_widened_number() {
    let ways = Ways { on_roomy: OnRoomy::Scribble, ..Ways::default() };
    let event = Object::answering(CL_PROFILING_COMMAND_END, Query::with(ways, 3_u32.to_ne_bytes()));
    assert_eq!(unsafe { info::CL_PROFILING_COMMAND_END.get(event.handle()) }, Ok(3));
    assert_eq!(event.calls(), 1, "a fixed size is not probed");
}

#[test]
fn a_scalars_error_is_not_replaced_by_the_size_only_calls() {
    for code in [CL_SUCCESS, CL_INVALID_VALUE] {
        let on_short = OnShort::FailWithAnotherCode;
        let ways = Ways { on_short, withholds_size: Some(code), ..Ways::default() };
        let event = Object::answering(CL_PROFILING_COMMAND_END, Query::with(ways, [0; 9]));
        let result = unsafe { info::CL_PROFILING_COMMAND_END.get(event.handle()) };
        assert_eq!(result, Err(Error::Code(CL_OUT_OF_RESOURCES)));
    }
}

#[test]
fn a_number_of_the_other_width_that_cannot_be_read_is_an_error() {
    // It says 8 bytes, and refuses a buffer of 4 or of 8.
    let ways = Ways { on_roomy: OnRoomy::Refuse, overstates: 6, ..Ways::default() };
    let it = Object::answering(CL_DEVICE_VENDOR_ID, Query::with(ways, [7; 2]));
    let result = unsafe { info::CL_DEVICE_VENDOR_ID.get(it.handle()) };
    assert_eq!(result, Err(Error::Code(CL_INVALID_VALUE)));
}

#[test]
fn a_handle_of_the_other_width_must_be_null() {
    let other = 12 - size_of::<usize>();
    assert_eq!(read(info::CL_QUEUE_DEVICE_DEFAULT, &vec![0; other]), Ok(null_mut()));
    assert_eq!(
        read(info::CL_QUEUE_DEVICE_DEFAULT, &vec![64; other]),
        wrong_size(12 - other, other)
    );
    let key = unsafe { Key::<Device, *const c_void>::new("", 0x7F00) };
    assert_eq!(read(key, &vec![0; other]), Ok(null()));
    assert_eq!(read(key, &vec![64; other]), wrong_size(12 - other, other));
}

#[test]
fn a_name_may_fill_its_field() {
    let list = read(info::CL_PLATFORM_EXTENSIONS_WITH_VERSION, &[b'x'; 68 * 2]).unwrap();
    assert_eq!(list[0].name(), "x".repeat(64));
}

#[test]
fn beignets_kernel_names_come_whole() {
    let names = (0..98).map(|n| format!("kernel_number_{n:06}")).collect::<Vec<_>>().join(";");
    let ways = Ways { on_short: OnShort::TruncateAndReportRoomLeft, ..Ways::default() };
    let it = Object::answering(CL_PROGRAM_KERNEL_NAMES, Query::with(ways, format!("{names}\0")));
    assert_eq!(names.len(), 2057);
    assert_eq!(unsafe { info::CL_PROGRAM_KERNEL_NAMES.get(it.handle()) }, Ok(names));
}

#[test]
fn the_names_of_no_kernels_are_not_asked_for() {
    let with = |count: &[u8]| {
        let it = Object::new([
            (CL_PROGRAM_NUM_KERNELS, count.to_vec()),
            (CL_PROGRAM_KERNEL_NAMES, b"asked\0".to_vec()),
            (CL_PROGRAM_SOURCE, b"source\0".to_vec()),
        ]);
        assert_eq!(unsafe { info::CL_PROGRAM_SOURCE.get(it.handle()) }.unwrap(), "source");
        assert_eq!(it.calls(), 2, "no other key needs the count");
        unsafe { info::CL_PROGRAM_KERNEL_NAMES.get(it.handle()) }.unwrap()
    };
    assert_eq!(with(&bytes_of(&[0_usize])), "");
    assert_eq!(with(&bytes_of(&[1_usize])), "asked");
    assert_eq!(with(b"not a number"), "asked");

    // `Function::call` takes the arguments that C may pass.
    let it = Object::new([(CL_PROGRAM_NUM_KERNELS, bytes_of(&[0_usize]))]);
    for (size, expected) in [(0, (CL_INVALID_VALUE, 7)), (1, (CL_SUCCESS, 0))] {
        let (mut byte, name) = (7_u8, CL_PROGRAM_KERNEL_NAMES);
        let out = (&raw mut byte).cast();
        let code = unsafe { Program::call(it.handle(), name, size, out, null_mut()) };
        assert_eq!((code, byte), expected);
    }
}

#[test]
fn the_kernel_names_of_a_program_that_is_not_built_are_not_asked_for() {
    /// AMD's way, if `CODE` is `CL_INVALID_PROGRAM_EXECUTABLE`: it crashes where this one answers.
    extern "system" fn refuse_the_count<const CODE: cl_int>(
        _: cl_program,
        name: cl_uint,
        size: size_t,
        out: *mut c_void,
        size_ret: *mut size_t,
    ) -> cl_int {
        match name {
            CL_PROGRAM_KERNEL_NAMES => Query::new(*b"asked\0").call()(size, out, size_ret),
            _ => CODE,
        }
    }
    fn check<const CODE: cl_int>(expected: Result<&str, Error>) {
        let dispatch = &cl_icd_dispatch {
            clGetProgramInfo: Some(refuse_the_count::<CODE>),
            ..Default::default()
        };
        let program = (&raw const dispatch).cast_mut().cast();
        let (key, mut shown) = (info::CL_PROGRAM_KERNEL_NAMES, String::new());
        unsafe {
            assert_eq!(key.get(program), expected.map(String::from));
            assert_eq!(key.fill(program, &mut [0; 8]), expected.map(str::as_bytes));
            Program::read_all(program, |_, param, value| {
                if param == key.param() {
                    shown = format!("{value:?}");
                }
            });
        }
        assert_eq!(shown, format!("{expected:?}"));
    }
    check::<CL_INVALID_PROGRAM_EXECUTABLE>(Err(Error::Code(CL_INVALID_PROGRAM_EXECUTABLE)));
    check::<CL_INVALID_VALUE>(Ok("asked"));
}

#[test]
fn a_text_keys_fill_does_not_pass_off_cut_text() {
    let on_short = OnShort::TruncateAndReportBytesCopied;
    let ways = Ways { on_short, withholds_size: Some(CL_INVALID_VALUE), ..Ways::default() };
    let it = Object::answering(CL_DEVICE_EXTENSIONS, Query::with(ways, *b"cl_khr_fp64\0"));
    let mut buffer = [0; 8];
    let result = unsafe { info::CL_DEVICE_EXTENSIONS.fill(it.handle(), &mut buffer) };
    assert_eq!(result, Err(Error::Code(CL_INVALID_VALUE)));
}

#[test]
fn amds_free_memory_is_two_numbers_if_they_fit() {
    extern "system" fn rocm(
        _: cl_device_id,
        _: cl_uint,
        size: size_t,
        out: *mut c_void,
        size_ret: *mut size_t,
    ) -> cl_int {
        let count = if size >= 2 * size_of::<size_t>() { 2 } else { 1 };
        Query::new(bytes_of(&[5_usize, 6][..count])).call()(size, out, size_ret)
    }
    let dispatch = &cl_icd_dispatch { clGetDeviceInfo: Some(rocm), ..Default::default() };
    let device = (&raw const dispatch).cast_mut().cast();
    let key = info::CL_DEVICE_GLOBAL_FREE_MEMORY_AMD;
    unsafe {
        assert_eq!(key.get(device), Ok(vec![5, 6]));
        assert_eq!(key.fill(device, &mut [0; 1]).unwrap(), [5]);
        assert_eq!(key.fill(device, &mut [0; 2]).unwrap(), [5, 6]);
        assert_eq!(key.fill(device, &mut [0; 3]).unwrap(), [5, 6]);
    }
}

#[test]
fn a_users_key_reads_a_users_struct() {
    #[repr(C)]
    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Place(u32, [u8; 4]);
    unsafe impl info::Plain for Place {}
    const PLACE: Key<Device, Place> = unsafe { Key::new("PLACE", 0x7F00) };
    const PLACES: Key<Device, Vec<Place>> = unsafe { Key::new("PLACES", 0x7F01) };

    let places = [Place(1, *b"here"), Place(2, *b"away")];
    assert_eq!((PLACE.name(), PLACE.param()), ("PLACE", 0x7F00));
    assert_eq!(format!("{PLACE:?}"), "PLACE");
    assert_eq!(read(PLACE, &bytes_of(&places[..1])), Ok(places[0]));
    assert_eq!(read(PLACES, &bytes_of(&places)), Ok(places.to_vec()));
    assert_eq!(read(PLACE, &[0; 4]), wrong_size(8, 4), "only numbers are widened");
}

#[test]
fn versions_are_read_from_their_text() {
    let version = |text: &str| {
        let text = || format!("{text}\0").into_bytes();
        let (platform, device) = (
            Object::new([(CL_PLATFORM_VERSION, text())]),
            Object::new([(CL_DEVICE_VERSION, text())]),
        );
        let version = unsafe { info::platform_version(platform.handle()) };
        assert_eq!(unsafe { info::device_version(device.handle()) }, version);
        version
    };
    for (text, major, minor) in [
        ("OpenCL 1.0", 1, 0),
        ("OpenCL 1.2 (Oclgrind 21.10)", 1, 2),
        ("OpenCL 3.0 CUDA 12.4.131", 3, 0),
        (" OpenCL  2.1-rc1", 2, 1),
        ("OpenCL 10.12.3 ", 10, 12),
    ] {
        assert_eq!(version(text), Ok(CL_MAKE_VERSION(major, minor, 0)), "{text}");
    }
    for text in [
        "",
        "Intel(R) FPGA SDK for OpenCL(TM), Version 20.3",
        "OpenCL 3",
        "OpenCL 3.",
        "OpenCL +3.0",
        "OpenCL 1024.0",
    ] {
        assert_eq!(version(text), Err(Error::NoVersion), "{text}");
    }
}

#[test]
fn binary_values_keep_every_byte() {
    let bytes = b"\x03\x02#\x07\0\0\xFF\0\0\0\0\0\0\0\0\0";
    assert_eq!(read(info::CL_PROGRAM_IL, bytes).unwrap(), bytes);
    assert_eq!(read(info::CL_DEVICE_UUID, bytes), Ok(*bytes));
    assert_eq!(read(info::CL_DEVICE_UUID, &bytes[..8]), wrong_size(16, 8));
    assert_eq!(
        read(info::CL_DEVICE_PARTITION_TYPE, &bytes_of(&[1_isize, 0, 2, 0])),
        Ok(vec![1, 0, 2, 0])
    );
}

#[test]
fn c_strings_are_copied() {
    let pointers = bytes_of(&[c"SPV_KHR_one".as_ptr(), null(), c"two".as_ptr()]);
    assert_eq!(read(info::CL_DEVICE_SPIRV_EXTENSIONS, &pointers).unwrap(), ["SPV_KHR_one", "two"]);
}

#[test]
fn sub_group_queries_pass_their_input_and_dimensions() {
    let it = Object::new([
        (CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, bytes_of(&[4_usize])),
        (CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT, bytes_of(&[32_usize, 1])),
    ]);
    unsafe {
        assert_eq!(
            info::CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE.get((it.handle(), null_mut(), &[8, 16])),
            Ok(4)
        );
        assert_eq!(*it.input.borrow(), [8, 16]);
        let key = info::CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT;
        assert_eq!(key.fill((it.handle(), null_mut(), 5), &mut [0; 2]).unwrap(), [32, 1]);
        assert_eq!(*it.input.borrow(), [5]);
        assert_eq!(*it.queries[&key.param()].offers.borrow(), [2 * size_of::<size_t>()]);
    }
}

#[test]
fn a_sub_group_query_is_offered_three_dimensions_at_most() {
    let key = info::CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT;
    let it = Object::new([(key.param(), bytes_of(&[32_usize, 1, 1]))]);
    let args = (it.handle(), null_mut(), 5);
    unsafe {
        assert_eq!(key.get(args).unwrap(), [32, 1, 1]);
        assert_eq!(key.fill(args, &mut [0; 4096]).unwrap(), [32, 1, 1]);
        let users = Key::<info::function::SubGroupForCount, Vec<size_t>>::new("", key.param());
        assert_eq!(users.get(args).unwrap(), [32, 1, 1]);
    }
    assert_eq!(*it.queries[&key.param()].offers.borrow(), [3 * size_of::<size_t>(); 3]);
}

#[test]
fn a_count_of_no_sub_groups_is_asked_as_one_that_cannot_fit() {
    let key = info::CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT;
    let it = Object::new([(key.param(), bytes_of(&[0_usize; 3]))]);
    for (count, asked) in [(0, usize::MAX), (1, 1)] {
        assert_eq!(unsafe { key.get((it.handle(), null_mut(), count)) }.unwrap(), [0; 3]);
        assert_eq!(*it.input.borrow(), [asked]);
    }
}

#[test]
fn a_sub_group_querys_bad_input_never_reaches_the_driver() {
    extern "system" fn accept(
        _: cl_kernel,
        _: cl_device_id,
        _: cl_uint,
        _: size_t,
        _: *const c_void,
        _: size_t,
        _: *mut c_void,
        _: *mut size_t,
    ) -> cl_int {
        CL_SUCCESS
    }
    let dispatch = &cl_icd_dispatch { clGetKernelSubGroupInfo: Some(accept), ..Default::default() };
    let (kernel, refusal) =
        ((&raw const dispatch).cast_mut().cast(), Error::Code(CL_INVALID_VALUE));
    unsafe {
        for dimensions in 0..6 {
            let (local, expected) = (&[1; 6][..dimensions], (1..=3).contains(&dimensions));
            let core = info::CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE.get((kernel, null_mut(), local));
            let khr = info::CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR.get((
                Some(accept),
                kernel,
                null_mut(),
                local,
            ));
            assert_eq!([core, khr], [if expected { Ok(0) } else { Err(refusal) }; 2]);
        }
    }
}

#[test]
fn extension_keys_ask_the_size_first_and_accept_a_missing_function() {
    let it = Object::new([(CL_COMMAND_BUFFER_QUEUES_KHR, vec![0; 800])]);
    let (key, args) = (info::CL_COMMAND_BUFFER_QUEUES_KHR, (Some(fake::query as _), it.handle()));
    unsafe {
        assert_eq!(key.get(args).unwrap().len(), 800 / size_of::<usize>());
        assert_matches!(
            key.fill(args, &mut [null_mut(); 2]),
            Err(Error::TooLarge { reported: 800, .. })
        );
        assert_eq!(key.fill(args, &mut [null_mut(); 300]).unwrap().len(), 800 / size_of::<usize>());
        assert!(
            it.queries[&key.param()].offers.borrow().iter().all(|&size| size == 0 || size >= 800)
        );
        assert_eq!(key.get((None, it.handle())), Err(Error::Code(CL_INVALID_OPERATION)));
    }
}

#[test]
fn a_scalar_that_may_be_absent_is_then_zero() {
    let it = Object::new([
        (CL_MUTABLE_DISPATCH_KERNEL_KHR, vec![]),
        (CL_MUTABLE_DISPATCH_DIMENSIONS_KHR, vec![]),
    ]);
    let args = (Some(fake::query as _), it.handle());
    assert_eq!(unsafe { info::CL_MUTABLE_DISPATCH_KERNEL_KHR.get(args) }, Ok(null_mut()));
    assert_eq!(unsafe { info::CL_MUTABLE_DISPATCH_DIMENSIONS_KHR.get(args) }, Ok(0));

    let wide = Object::new([(CL_MUTABLE_DISPATCH_DIMENSIONS_KHR, bytes_of(&[3_u64]))]);
    let args = (Some(fake::query as _), wide.handle());
    assert_eq!(unsafe { info::CL_MUTABLE_DISPATCH_DIMENSIONS_KHR.get(args) }, Ok(3));
}
