//! Typed keys and the program helpers against a fake driver that plays real drivers' faults.

mod common;

use common::fake::{self, Object};
use common::model::*;
use rawcl_sys::info::function::Function;
use rawcl_sys::info::{Key, Value};
use rawcl_sys::*;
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
    for size in [0, 1, 3, 14] {
        assert_eq!(
            read(info::CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR, &vec![0; size]),
            wrong_size(4, size)
        );
    }
    let query = Query { on_short: OnShort::TruncateAndReportBytesCopied, ..Query::new([0; 99]) };
    let mut device = Object::new([]);
    device.queries.insert(CL_DEVICE_GLOBAL_MEM_SIZE, query);
    assert_eq!(unsafe { info::CL_DEVICE_GLOBAL_MEM_SIZE.get(device.handle()) }, wrong_size(8, 16));
}

#[test]
fn spare_bytes_do_not_reach_a_widened_number() {
    let mut event = Object::new([]);
    event.queries.insert(
        CL_PROFILING_COMMAND_END,
        Query { scribbles: true, ..Query::new(3_u32.to_ne_bytes()) },
    );
    assert_eq!(unsafe { info::CL_PROFILING_COMMAND_END.get(event.handle()) }, Ok(3));
    assert_eq!(event.calls(), 1, "a fixed size is not probed");
}

#[test]
fn four_bytes_make_a_handle_only_if_null_or_whole() {
    assert_eq!(read(info::CL_QUEUE_DEVICE_DEFAULT, &[0; 4]), Ok(null_mut()));
    let half = read(info::CL_QUEUE_DEVICE_DEFAULT, &64_u32.to_ne_bytes()).map(|it| it.addr());
    assert_eq!(half, if size_t::BITS == 32 { Ok(64) } else { wrong_size(8, 4) });
}

#[test]
fn lists_come_whole_however_a_short_buffer_is_treated() {
    for on_short in ALL_ON_SHORT {
        let mut platform = Object::new([]);
        let query = Query { on_short, ..Query::new([b'x'; 68 * 100]) };
        platform.queries.insert(CL_PLATFORM_EXTENSIONS_WITH_VERSION, query);
        let list =
            unsafe { info::CL_PLATFORM_EXTENSIONS_WITH_VERSION.get(platform.handle()) }.unwrap();
        assert_eq!(list.len(), 100);
        assert_eq!(list[99].name(), "x".repeat(64), "a name may fill its field");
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
    assert_eq!(
        read(info::CL_DEVICE_GLOBAL_FREE_MEMORY_AMD, &bytes_of(&[5_usize, 6])),
        Ok(vec![5, 6])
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
fn extension_keys_ask_the_size_first_and_accept_a_missing_function() {
    let it = Object::new([(CL_COMMAND_BUFFER_QUEUES_KHR, vec![0; 800])]);
    let (key, args) = (info::CL_COMMAND_BUFFER_QUEUES_KHR, (Some(fake::query as _), it.handle()));
    unsafe {
        assert_eq!(key.get(args).unwrap().len(), 800 / size_of::<usize>());
        assert!(matches!(
            key.fill(args, &mut [null_mut(); 2]),
            Err(Error::TooLarge { reported: 800, .. })
        ));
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
}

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
    assert_eq!(binaries(2, &[5], &[]), wrong_size(2 * size_of::<usize>(), size_of::<usize>()));
    assert!(matches!(binaries(2, &[usize::MAX, 2], &[]), Err(Error::TooLarge { .. })));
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
    assert!(
        error.to_string().starts_with(
            "CL_BUILD_PROGRAM_FAILURE\nlog of device 0:\nonetwo\ndevice 1 gave no log\n"
        )
    );

    let error =
        unsafe { program::build(program.handle(), &[devices[4].handle()], c"") }.unwrap_err();
    assert_eq!(error.logs, [(devices[4].handle(), "caf\u{FFFD}".into())]);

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
    assert_eq!(error.to_string(), "OpenCL error -9999\ndevice 0 gave no log");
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
    let mut link = |code, linked| {
        (context.build_code, context.linked) = (code, linked);
        unsafe { program::link(context.handle(), &[], c"", &[program.handle()]) }
    };
    assert_eq!(link(CL_SUCCESS, program.handle()), Ok(program.handle()));
    assert_eq!(
        link(CL_LINK_PROGRAM_FAILURE, null_mut()),
        Err(BuildError { code: CL_LINK_PROGRAM_FAILURE, logs: vec![] })
    );
    assert_eq!(link(CL_SUCCESS, null_mut()).unwrap_err().code, CL_LINK_PROGRAM_FAILURE);
    assert_eq!(program.releases.get(), 0);
    assert_eq!(
        link(CL_LINK_PROGRAM_FAILURE, program.handle()).unwrap_err().logs[0].1,
        "undefined symbol"
    );
    assert_eq!(program.releases.get(), 1);
}
