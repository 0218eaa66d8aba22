//! Creates each kind of object on the driver that `RAWCL_PLATFORM` names (PoCL by default), reads
//! every key, and takes a program through each step.

mod common;

use common::process::in_new_process;
use common::real::*;
use rawcl_sys::info::function::*;
use rawcl_sys::*;
use std::fmt::Debug;
use std::ptr::{null, null_mut};

const SOURCE: &str =
    "kernel void add(global uint *sums, const uint amount) { sums[get_global_id(0)] += amount; }";

/// The answers known to have no sound reading, each with a part of its platform's name or version.
const UNSOUND: &[(&str, &str)] = &[
    ("PoCL 3.1", "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR"), // counts elements, not bytes
    ("NVIDIA", "CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR"),   // 14 bytes
];

#[derive(Default)]
struct Tally {
    answered: usize,
    refused: usize,
    failed: Vec<(&'static str, Error)>,
}

impl Tally {
    fn visitor<'a, F: Function>(
        &'a mut self,
        args: F::Args<'a>,
    ) -> impl FnMut(&'static str, cl_uint, Result<&dyn Debug, Error>) {
        move |name, param, result| {
            println!("{name} {}", format!("{result:?}").chars().take(200).collect::<String>());
            // A refusal must be the driver's, and not caused by the buffer that the key offered.
            let mut ample = vec![0_u64; 1 << 13];
            let (size, out) = size_and_mut_ptr(&mut ample);
            match result {
                Ok(_) => self.answered += 1,
                Err(Error::Code(_))
                    if unsafe { F::call(args, param, size, out, &mut 0) } != CL_SUCCESS =>
                {
                    self.refused += 1
                }
                Err(error) => self.failed.push((name, error)),
            }
        }
    }
}

#[test]
fn every_key_is_read_or_refused() {
    let bed @ Bed { platform, device, context, queue } = Bed::chosen();
    let mut tally = Tally::default();
    macro_rules! sweep {
        ($($function:ident $args:expr),*) => {{ $($function::read_all($args, tally.visitor::<$function>($args));)* }};
    }
    unsafe {
        let (kernel, buffer, image, sampler) =
            (bed.kernel(SOURCE), bed.buffer(&[0; 4]), bed.image(), bed.sampler());
        let (program, event) =
            (info::CL_KERNEL_PROGRAM.get(kernel).unwrap(), bed.read::<4>(buffer).1);
        let functions = ext::Functions::load(platform);
        sweep!(Platform platform, Device device, Context context, Queue queue, Mem buffer, Image image, Sampler sampler);
        sweep!(Program program, ProgramBuild (program, device), Kernel kernel, KernelArg (kernel, 0));
        sweep!(WorkGroup (kernel, device), Event event, Profiling event, Loader functions.clGetICDLoaderInfoOCLICD);

        // A driver may leave the functions of a feature that it lacks as null pointers.
        if info::CL_DEVICE_PIPE_SUPPORT.get(device) == Ok(CL_TRUE) {
            let pipe = made(|code| clCreatePipe(context, 0, 4, 16, null(), code));
            sweep!(Pipe pipe);
        }
        if info::CL_DEVICE_MAX_NUM_SUB_GROUPS.get(device).is_ok_and(|count| count > 0) {
            let (khr, range) = (functions.clGetKernelSubGroupInfoKHR, [16, 2].as_slice());
            sweep!(
                SubGroup(kernel, device),
                SubGroupForRange(kernel, device, range),
                SubGroupForCount(kernel, device, 1)
            );
            sweep!(
                SubGroupKhr(khr, kernel, device),
                SubGroupForRangeKhr(khr, kernel, device, range)
            );
        }
        if bed.has(CL_KHR_COMMAND_BUFFER_EXTENSION_NAME) {
            // These two functions have the same signatures in every version.
            let commands = bed.command_buffer(&functions, null());
            sweep!(CommandBuffer(functions.clGetCommandBufferInfoKHR, commands));
        }
        if bed.version_of(CL_KHR_COMMAND_BUFFER_MUTABLE_DISPATCH_EXTENSION_NAME)
            >= Some(CL_MAKE_VERSION(0, 9, 3))
        {
            let list = properties![CL_COMMAND_BUFFER_FLAGS_KHR, CL_COMMAND_BUFFER_MUTABLE_KHR];
            let commands = bed.command_buffer(&functions, list.as_ptr());
            let (record, mut command) = (functions.clCommandNDRangeKernelKHR.unwrap(), null_mut());
            program::set_arg(kernel, 0, &buffer).and(program::set_arg(kernel, 1, &1_u32)).unwrap();
            ok(record(
                commands,
                null_mut(),
                null(),
                kernel,
                1,
                null(),
                &4,
                &2,
                0,
                null(),
                null_mut(),
                &mut command,
            ));
            sweep!(MutableCommand(functions.clGetMutableCommandInfoKHR, command));
        }
        if bed.has(CL_INTEL_UNIFIED_SHARED_MEMORY_EXTENSION_NAME) {
            let memory = bed.shared_memory(&functions, 64);
            sweep!(MemAlloc(functions.clGetMemAllocInfoINTEL, context, memory.cast_const()));
        }
        if bed.has(CL_KHR_SEMAPHORE_EXTENSION_NAME) {
            let semaphore = bed.semaphore(&functions);
            sweep!(Semaphore(functions.clGetSemaphoreInfoKHR, semaphore));
        }
    }

    let driver = unsafe {
        [info::CL_PLATFORM_NAME, info::CL_PLATFORM_VERSION].map(|key| key.get(platform).unwrap())
    }
    .join(", ");
    let Tally { answered, refused, mut failed } = tally;
    println!("{driver}: {answered} answered, {refused} refused, unsound: {failed:?}");
    failed.retain(|(name, _)| !UNSOUND.iter().any(|(on, key)| driver.contains(on) && key == name));
    assert_eq!(failed, []);
    assert!(answered > 140);
}

#[test]
fn a_program_compiles_links_and_runs_from_its_binary() {
    let bed @ Bed { device, context, queue, .. } = Bed::chosen();
    unsafe {
        let (header, library) =
            (bed.source("uint step_size(void);"), bed.source("uint step_size(void) { return 7; }"));
        let main = bed.source("#include \"step.h\"\nkernel void add(global uint *sums) { sums[get_global_id(0)] += step_size(); }");
        program::compile(main, &[device], c"", &[(c"step.h", header)]).unwrap();
        program::compile(library, &[], c"", &[]).unwrap();
        let linked = program::link(context, &[], c"", &[main, library]).unwrap();

        let binaries = info::CL_PROGRAM_BINARIES.get(linked).unwrap();
        let copy = program::from_binaries(context, &[(device, &binaries[0])]).unwrap();
        program::build(copy, &[], c"").unwrap();
        let (kernel, buffer) = (program::kernels(copy).unwrap()[0], bed.buffer(&[1, 2]));
        program::set_arg(kernel, 0, &buffer).unwrap();
        ok(clEnqueueNDRangeKernel(queue, kernel, 1, null(), &2, null(), 0, null(), null_mut()));
        assert_eq!(bed.read(buffer).0, [8, 9]);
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
fn linking_one_kernel_twice_is_an_error() {
    let bed = Bed::chosen();
    let objects = [SOURCE; 2].map(|source| bed.source(source));
    for object in objects {
        unsafe { program::compile(object, &[], c"", &[]) }.unwrap();
    }
    let error = unsafe { program::link(bed.context, &[], c"", &objects) }.unwrap_err();
    assert_eq!(error.code, CL_LINK_PROGRAM_FAILURE, "{error}");
    assert!(error.logs.iter().all(|(_, log)| log.contains("add")), "{error}");
}

#[test]
fn a_program_that_is_not_built_has_no_binary() {
    match unsafe { info::CL_PROGRAM_BINARIES.get(Bed::chosen().source(SOURCE)) } {
        Ok(binaries) => assert_eq!(binaries, [b""]),
        Err(error) => assert!(error.code().is_some(), "{error}"),
    }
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

        let kernel = bed.kernel(SOURCE);
        assert_eq!(info::CL_KERNEL_ARG_NAME.get((kernel, 1)).unwrap(), "amount");
        assert_eq!(
            info::CL_KERNEL_ARG_ADDRESS_QUALIFIER.get((kernel, 0)),
            Ok(CL_KERNEL_ARG_ADDRESS_GLOBAL)
        );
    }
}

#[test]
fn ordinary_values_cause_no_failed_call() {
    // With this set, Oclgrind prints a diagnostic for each call that fails.
    let printed = in_new_process(&[("OCLGRIND_CHECK_API", "1")], || unsafe {
        let bed @ Bed { platform, device, .. } = Bed::chosen();
        let program = bed.built(&format!("{SOURCE} // {}", "x".repeat(9000)));
        info::CL_PLATFORM_EXTENSIONS.get(platform).unwrap();
        info::CL_DEVICE_EXTENSIONS.get(device).unwrap();
        info::CL_DEVICE_MAX_WORK_ITEM_SIZES.get(device).unwrap();
        info::string(|size, out, ret| {
            clGetDeviceInfo(device, CL_DEVICE_EXTENSIONS, size, out, ret)
        })
        .unwrap();
        info::CL_PROGRAM_SOURCE.get(program).unwrap();
        info::CL_PROGRAM_BUILD_LOG.get((program, device)).unwrap();
        info::CL_PROGRAM_BINARIES.get(program).unwrap();
        info::CL_KERNEL_NUM_ARGS.get(program::kernels(program).unwrap()[0]).unwrap();
        info::value::<u32>(|size, out, ret| clGetDeviceInfo(device, 0xFFFF, size, out, ret))
            .unwrap_err();
    });
    let is_oclgrind = std::env::var("RAWCL_PLATFORM").is_ok_and(|name| name == "Oclgrind");
    assert_eq!(
        printed.matches("runtime error").count(),
        usize::from(is_oclgrind),
        "only the last may fail: {printed}"
    );
}
