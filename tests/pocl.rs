//! The bindings and helpers at work on PoCL.

mod common;

use common::process::in_new_process;
use common::real::*;
use rawcl_sys::*;
use std::ptr::null_mut;

const TWO_KERNELS: &str = "
    __attribute__((reqd_work_group_size(4, 2, 1))) kernel void first(int a) {}
    kernel void second(int a, int b) {}";

#[test]
fn a_sampler_reads_back_its_property_list() {
    let list = properties![
        CL_SAMPLER_NORMALIZED_COORDS,
        CL_FALSE,
        CL_SAMPLER_ADDRESSING_MODE,
        CL_ADDRESS_CLAMP_TO_EDGE,
        CL_SAMPLER_FILTER_MODE,
        CL_FILTER_LINEAR,
    ];
    let context = Bed::on(POCL).context;
    unsafe {
        let sampler = made(|code| clCreateSamplerWithProperties(context, list.as_ptr(), code));
        assert_eq!(info::CL_SAMPLER_PROPERTIES.get(sampler).unwrap(), list);
        assert_eq!(info::CL_SAMPLER_NORMALIZED_COORDS.get(sampler), Ok(CL_FALSE));
        assert_eq!(info::CL_SAMPLER_ADDRESSING_MODE.get(sampler), Ok(CL_ADDRESS_CLAMP_TO_EDGE));
        assert_eq!(info::CL_SAMPLER_FILTER_MODE.get(sampler), Ok(CL_FILTER_LINEAR));
        assert_eq!(info::CL_SAMPLER_CONTEXT.get(sampler), Ok(context));
    }
}

#[test]
fn kernels_are_created_by_name_and_all_at_once() {
    let bed = Bed::on(POCL);
    let program = bed.built(TWO_KERNELS);
    unsafe {
        let first = made(|code| clCreateKernel(program, c"first".as_ptr(), code));
        assert_eq!(info::CL_KERNEL_COMPILE_WORK_GROUP_SIZE.get((first, bed.device)), Ok([4, 2, 1]));
        assert_eq!(info::CL_KERNEL_PROGRAM.get(first), Ok(program));

        let describe = |it| {
            (
                info::CL_KERNEL_FUNCTION_NAME.get(it).unwrap(),
                info::CL_KERNEL_NUM_ARGS.get(it).unwrap(),
            )
        };
        let all: Vec<_> = program::kernels(program).unwrap().into_iter().map(describe).collect();
        assert_eq!(all, [("first".into(), 1), ("second".into(), 2)]);
        assert_eq!(
            program::kernels(bed.source(TWO_KERNELS)),
            Err(Error::Code(CL_INVALID_PROGRAM_EXECUTABLE))
        );
    }
}

#[test]
fn retain_and_release_show_in_the_reference_count() {
    let kernel = Bed::on(POCL).kernel(TWO_KERNELS);
    unsafe {
        assert_eq!(info::CL_KERNEL_REFERENCE_COUNT.get(kernel), Ok(1));
        ok(clRetainKernel(kernel));
        assert_eq!(info::CL_KERNEL_REFERENCE_COUNT.get(kernel), Ok(2));
        ok(clReleaseKernel(kernel));
        assert_eq!(info::CL_KERNEL_REFERENCE_COUNT.get(kernel), Ok(1));
    }
}

#[test]
fn source_reads_back_byte_for_byte() {
    let bed = Bed::on(POCL);
    let large = b"// caf\xE9\r\n".repeat(300_000);
    for source in [&b"\xEF\xBB\xBFkernel void k() {}\r\n// caf\xE9\r\n"[..], &large, b""] {
        let program = bed.source(source);
        let untyped = info::vec::<u8>(|size, out, ret| unsafe {
            clGetProgramInfo(program, CL_PROGRAM_SOURCE, size, out, ret)
        });
        assert!(untyped.unwrap() == [source, b"\0"].concat());
        assert!(
            unsafe { info::CL_PROGRAM_SOURCE.bytes(program) }.unwrap() == [source, b"\0"].concat()
        );
        assert!(
            unsafe { info::CL_PROGRAM_SOURCE.get(program) }.unwrap()
                == String::from_utf8_lossy(source)
        );
    }
}

#[test]
fn bad_options_and_a_failed_link_are_errors_that_leak_nothing() {
    let bed @ Bed { context, .. } = Bed::on(POCL);
    unsafe {
        let error = program::build(bed.source(TWO_KERNELS), &[], c"-no-such-option").unwrap_err();
        assert_eq!(error.code, CL_INVALID_BUILD_OPTIONS);

        let object = bed.compiled("void missing(void); kernel void k() { missing(); }");
        let references = info::CL_CONTEXT_REFERENCE_COUNT.get(context); // each program holds one
        assert_eq!(
            program::link(context, &[], c"", &[object]).unwrap_err().code,
            CL_LINK_PROGRAM_FAILURE
        );
        assert_eq!(program::link(context, &[], c"", &[]).unwrap_err().code, CL_INVALID_VALUE);
        let error = program::link(context, &[], c"-no-such-option", &[object]).unwrap_err();
        assert_eq!(error.code, CL_INVALID_LINKER_OPTIONS);
        assert!(error.to_string().contains("no-such-option"), "{error}");
        assert_eq!(info::CL_CONTEXT_REFERENCE_COUNT.get(context), references);
    }
}

#[test]
fn a_failed_link_has_a_log_for_each_device_that_was_named() {
    in_new_process(&[("POCL_DEVICES", "pthread basic")], || unsafe {
        let (context, [first, second]) = two_devices();
        let source = "void missing(void); kernel void k() { missing(); }";
        for devices in [&[second, first][..], &[second]] {
            let object = program::from_source(context, source).unwrap();
            program::compile(object, devices, c"", &[]).unwrap();
            let error = program::link(context, devices, c"", &[object]).unwrap_err();
            assert_eq!(Vec::from_iter(error.logs.iter().map(|it| it.0)), devices);
            assert!(error.to_string().contains("missing"), "{error}");
        }
    });
}

#[test]
fn fill_does_not_give_what_its_buffer_held_where_pocl_writes_nothing() {
    let program = Bed::on(POCL).built("// no kernel");
    for mut buffer in [b"scale\0".to_vec(), b"s".to_vec()] {
        let count = info::fill(&mut buffer, |size, out, ret| unsafe {
            clGetProgramInfo(program, CL_PROGRAM_KERNEL_NAMES, size, out, ret)
        });
        assert_eq!(buffer[..count.unwrap()], [0]);
    }
}

#[test]
fn binaries_line_up_with_the_devices_in_whatever_order_they_were_built() {
    in_new_process(&[("POCL_DEVICES", "pthread basic")], || unsafe {
        assert_eq!(has_binary_after_building(&[0, 1]), Ok(vec![true, true]));
        assert_eq!(has_binary_after_building(&[1, 0]), Ok(vec![true, true]));

        let (context, [first, second]) = two_devices();
        let object = program::from_source(context, TWO_KERNELS).unwrap();
        program::compile(object, &[second, first], c"", &[]).unwrap();
        assert_eq!(binaries_accepted(object), Ok(vec![true, true]));
        let linked = program::link(context, &[second, first], c"", &[object]).unwrap();
        assert_eq!(binaries_accepted(linked), Ok(vec![true, true]));

        let binaries = info::CL_PROGRAM_BINARIES.get(linked).unwrap();
        let copy =
            program::from_binaries(context, &[(first, &binaries[0]), (second, &binaries[1])]);
        assert_eq!(info::CL_PROGRAM_DEVICES.get(copy.unwrap()), Ok(vec![first, second]));
    });
}

#[test]
fn binaries_are_an_error_when_pocl_3_1_does_not_say_whose_they_are() {
    in_new_process(&[("POCL_DEVICES", "pthread basic")], || {
        assert!(Bed::on(POCL).driver().contains("PoCL 3.1"), "this tests Debian 12's PoCL");
        let error = Error::WrongSize { expected: 16, reported: 8 };
        assert_eq!(has_binary_after_building(&[1]), Err(error));
    });
}

#[test]
fn an_unknown_parameter_and_a_null_handle_are_the_drivers_errors() {
    let device = Bed::on(POCL).device;
    let unknown =
        info::string(|size, out, ret| unsafe { clGetDeviceInfo(device, 0xFFFF, size, out, ret) });
    assert_eq!(unknown, Err(Error::Code(CL_INVALID_VALUE)));
    assert_eq!(
        unsafe { info::CL_KERNEL_FUNCTION_NAME.get(null_mut()) },
        Err(Error::Code(CL_INVALID_KERNEL))
    );
}
