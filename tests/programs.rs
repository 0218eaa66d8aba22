//! Compares the helpers with raw calls and takes a program through each step, on the driver
//! that `RAWCL_PLATFORM` names (PoCL by default).

mod common;

use common::real::*;
use rawcl_sys::info::function::Program;
use rawcl_sys::*;
use std::ptr::{null, null_mut};

#[test]
fn a_program_compiles_links_and_runs_from_its_binary() {
    let bed @ Bed { device, context, queue, .. } = Bed::chosen();
    unsafe {
        let (header, library) = (
            bed.source("uint step_size(void);"),
            bed.source("uint step_size(void) { return STEP; }"),
        );
        let main = bed.source(
            "#include \"step.h\"\n#include \"sum.h\"
            kernel void add(global sum *sums, uint more) { sums[get_global_id(0)] += step_size() + more; }",
        );
        let headers = [(c"step.h", header), (c"sum.h", bed.source("typedef uint sum;"))];
        program::compile(main, &[device], c"", &headers).unwrap();
        program::compile(library, &[], c"-D STEP=7", &[]).unwrap();
        let linked = program::link(context, &[], c"", &[main, library]).unwrap();

        let binaries = info::CL_PROGRAM_BINARIES.get(linked).unwrap();
        let copy = program::from_binaries(context, &[(device, &binaries[0])]).unwrap();
        program::build(copy, &[], c"").unwrap();
        let (kernel, buffer) = (program::kernels(copy).unwrap()[0], bed.buffer(&[1, 2]));
        program::set_arg(kernel, 0, &buffer).unwrap();
        program::set_arg(kernel, 1, &100_u32).unwrap();
        ok(clEnqueueNDRangeKernel(queue, kernel, 1, null(), &2, null(), 0, null(), null_mut()));
        assert_eq!(bed.read(buffer).0, [108, 109]);
    }
}

#[test]
fn a_failed_build_or_compilation_carries_its_log() {
    let bed = Bed::chosen();
    let broken = || bed.source("kernel void broken() { undeclared_name = 1; }");
    for result in
        unsafe { [program::build(broken(), &[], c""), program::compile(broken(), &[], c"", &[])] }
    {
        let error = result.unwrap_err();
        assert!(
            [CL_BUILD_PROGRAM_FAILURE, CL_COMPILE_PROGRAM_FAILURE].contains(&error.code),
            "{error}"
        );
        assert_eq!(error.logs[0].0, bed.device);
        assert!(error.logs[0].1.contains("undeclared_name"), "{error}");
    }
}

#[test]
fn a_failed_link_carries_its_log() {
    let bed = Bed::chosen();
    let calls_nothing = "void missing(void); kernel void k() { missing(); }";
    for (sources, name) in [(&[ADD, ADD][..], "add"), (&[calls_nothing], "missing")] {
        let objects: Vec<_> = sources.iter().map(|source| bed.compiled(source)).collect();
        let result = unsafe { program::link(bed.context, &[], c"", &objects) };
        let error = result.unwrap_err();
        assert_eq!(error.code, CL_LINK_PROGRAM_FAILURE, "{error}");
        match &error.logs[..] {
            logs if bed.driver().contains("NVIDIA") => {
                assert_eq!(logs, [], "it has no log anywhere")
            }
            [(device, log)] => assert!(*device == bed.device && log.contains(name), "{error}"),
            _ => panic!("{error}"),
        }
    }
}

#[test]
fn a_program_with_no_kernels_has_no_names_however_they_are_read() {
    let bed = Bed::chosen();
    let full = bed.built(ADD);
    let empty = bed.built(&format!("#ifdef NOT_DEFINED\n{ADD}\n#endif\n"));
    let own = unsafe { info::Key::<Program, String>::new("", CL_PROGRAM_KERNEL_NAMES) };
    for key in [info::CL_PROGRAM_KERNEL_NAMES, own] {
        unsafe {
            assert_eq!(key.get(empty).unwrap(), "");
            assert_eq!(key.bytes(empty).unwrap(), b"\0");
            let mut buffer = [0; 8];
            assert_eq!(key.fill(full, &mut buffer).unwrap(), b"add");
            assert_eq!(key.fill(empty, &mut buffer).unwrap(), b"");
            assert_eq!(key.fill(empty, &mut [b'x'; 1]).unwrap(), b"");
            assert_eq!(key.fill(empty, &mut []), Err(Error::TooLarge { capacity: 0, reported: 1 }));
        }
    }
    let mut shown = None;
    unsafe {
        Program::read_all(empty, |_, param, value| {
            if param == CL_PROGRAM_KERNEL_NAMES {
                shown = Some(format!("{value:?}"));
            }
        });
        assert_eq!(program::kernels(empty), Ok(vec![]));
    }
    assert_eq!(shown.unwrap(), r#"Ok("")"#);
}

#[test]
fn any_other_programs_kernel_names_are_what_the_raw_call_gives() {
    let bed = Bed::chosen();
    let (built, failed) = (bed.built(ADD), bed.source("kernel void broken() { no = 1; }"));
    unsafe {
        program::build(failed, &[], c"").unwrap_err();
        let library = program::link(bed.context, &[], c"-create-library", &[bed.compiled(ADD)]);
        for (state, program) in [
            ("built", built),
            ("failed", failed),
            ("source", bed.source(ADD)),
            ("compiled", bed.compiled(ADD)),
            ("library", library.unwrap()),
        ] {
            let raw = info::string(|size, out, ret| {
                clGetProgramInfo(program, CL_PROGRAM_KERNEL_NAMES, size, out, ret)
            });
            assert_eq!(info::CL_PROGRAM_KERNEL_NAMES.get(program), raw, "{state}");
        }
    }
}

#[test]
fn fill_reads_a_binary_through_the_callers_pointer() {
    let bed = Bed::chosen();
    let program = bed.built(ADD);
    let binary = unsafe { info::CL_PROGRAM_BINARIES.get(program) }.unwrap().remove(0);
    assert!(!binary.is_empty());
    // rusticl aborts on room to spare, in a raw call too.
    let rooms = if bed.driver().contains("rusticl") { &[1][..] } else { &[1, 2, 8] };
    for &room in rooms {
        // The margins show a write outside the block.
        let mut block = vec![0xEE_u8; 256 + binary.len() + 256];
        let mut pointers = vec![null_mut(); room];
        pointers[0] = block[256..].as_mut_ptr();
        let count = info::fill(&mut pointers, |size, out, ret| unsafe {
            clGetProgramInfo(program, CL_PROGRAM_BINARIES, size, out, ret)
        });
        assert_eq!(count, Ok(1), "room for {room}");
        assert!(block == [&[0xEE; 256], &binary[..], &[0xEE; 256]].concat(), "room for {room}");
    }
}

#[test]
fn a_program_that_is_not_built_has_no_binary() {
    let bed = Bed::chosen();
    let expected = match bed.driver().contains(POCL) {
        true => Err(Error::Code(CL_INVALID_PROGRAM)),
        false => Ok(vec![vec![]]),
    };
    assert_eq!(unsafe { info::CL_PROGRAM_BINARIES.get(bed.source(ADD)) }, expected);
}

#[test]
fn image_formats_and_kernel_arguments_are_right() {
    let bed = Bed::chosen();
    unsafe {
        let formats =
            info::image_formats(bed.context, CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE2D).unwrap();
        let mut count = 0;
        ok(clGetSupportedImageFormats(
            bed.context,
            CL_MEM_READ_ONLY,
            CL_MEM_OBJECT_IMAGE2D,
            0,
            null_mut(),
            &mut count,
        ));
        assert_eq!(formats.len(), count as usize);
        assert!(
            formats
                .iter()
                .any(|it| (it.image_channel_order, it.image_channel_data_type)
                    == (CL_RGBA, CL_FLOAT))
        );

        let kernel = bed.kernel(ADD);
        assert_eq!(info::CL_KERNEL_ARG_NAME.get((kernel, 1)).unwrap(), "amount");
        assert_eq!(
            info::CL_KERNEL_ARG_ADDRESS_QUALIFIER.get((kernel, 0)),
            Ok(CL_KERNEL_ARG_ADDRESS_GLOBAL)
        );
    }
}

#[test]
fn devices_gives_what_the_raw_call_gives_for_every_mask() {
    let platform = Bed::chosen().platform;
    for types in (0..64).flat_map(|bits| [bits, CL_DEVICE_TYPE_ALL & !bits, !bits]) {
        let (mut list, mut count) = ([null_mut(); 64], 0);
        let raw =
            match unsafe { clGetDeviceIDs(platform, types, 64, list.as_mut_ptr(), &mut count) } {
                CL_DEVICE_NOT_FOUND => Ok(vec![]),
                code => Error::check(code).map(|()| list[..count as usize].to_vec()),
            };
        assert_eq!(unsafe { info::devices(platform, types) }, raw, "{types:#x}");
    }
}
