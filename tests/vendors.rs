//! Tests that need one particular driver. scripts/test-driver runs the module of that name.

mod common;

use common::process::in_new_process;
use common::real::*;
use rawcl_sys::*;
use std::assert_matches;
use std::ptr::{null, null_mut};

const DOUBLE: &str = "kernel void twice(global uint *numbers) { numbers[get_global_id(0)] *= 2; }";

fn check_sub_groups(bed: Bed) {
    let (kernel, device) = (bed.kernel(DOUBLE), bed.device);
    unsafe {
        let key = info::CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT;
        let local = key.get((kernel, device, 1)).unwrap();
        assert_matches!(local[..], [(1..), 1, 1]);
        for dimensions in 1..=3 {
            assert_eq!(
                key.fill((kernel, device, 1), &mut [7; 3][..dimensions]).unwrap(),
                &local[..dimensions]
            );
            let args = (kernel, device, &local[..dimensions]);
            assert_eq!(info::CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE.get(args), Ok(1));
            assert_eq!(info::CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE.get(args), Ok(local[0]));
        }
        for room in [4, 8, 4096] {
            assert_eq!(key.fill((kernel, device, 1), &mut vec![0; room]).unwrap(), local);
        }
        assert_eq!(key.get((kernel, device, 0)).unwrap(), [0; 3]);
        for dimensions in 1..=3 {
            let buffer = &mut [7; 3][..dimensions];
            assert_eq!(key.fill((kernel, device, 0), buffer).unwrap(), vec![0; dimensions]);
        }
    }
}

/// Records a call of a function whose signature has changed, and runs it.
fn check_recorded_fill(bed: Bed) {
    unsafe {
        let functions = ext::Functions::load(bed.platform);
        let (commands, buffer) = (bed.command_buffer(&functions, null()), bed.buffer(&[1, 2]));
        let (record, pattern) = (functions.clCommandFillBufferKHR.unwrap(), size_and_ptr(&[9_u32]));
        ok(record(
            commands,
            null_mut(),
            null(),
            buffer,
            pattern.ptr,
            pattern.size,
            4,
            4,
            0,
            null(),
            null_mut(),
            null_mut(),
        ));
        ok(functions.clFinalizeCommandBufferKHR.unwrap()(commands));
        ok(functions.clEnqueueCommandBufferKHR.unwrap()(
            0,
            null_mut(),
            commands,
            0,
            null(),
            null_mut(),
        ));
        ok(clFinish(bed.queue));
        assert_eq!(bed.read(buffer).0, [1, 9]);
    }
}

mod oclgrind {
    use super::*;

    #[test]
    fn ordinary_values_cause_no_failed_call() {
        // With this set, Oclgrind prints a diagnostic for each call that fails.
        let printed = in_new_process(&[("OCLGRIND_CHECK_API", "1")], || unsafe {
            let bed @ Bed { platform, device, .. } = Bed::on("Oclgrind");
            let program = bed.built(&format!("{ADD} // {}", "x".repeat(9000)));
            info::CL_PLATFORM_EXTENSIONS.get(platform).unwrap();
            info::CL_DEVICE_EXTENSIONS.get(device).unwrap();
            info::CL_DEVICE_MAX_WORK_ITEM_SIZES.get(device).unwrap();
            info::string(|size, out, ret| {
                clGetDeviceInfo(device, CL_DEVICE_EXTENSIONS, size, out, ret)
            })
            .unwrap();
            info::CL_PROGRAM_SOURCE.get(program).unwrap();
            info::CL_PROGRAM_BUILD_LOG.get((program, device)).unwrap();
            info::CL_PROGRAM_KERNEL_NAMES.get(program).unwrap();
            info::CL_PROGRAM_BINARIES.get(program).unwrap();
            info::CL_KERNEL_NUM_ARGS.get(program::kernels(program).unwrap()[0]).unwrap();
            info::value::<u32>(|size, out, ret| clGetDeviceInfo(device, 0xFFFF, size, out, ret))
                .unwrap_err();
        });
        assert_eq!(
            printed.matches("runtime error").count(),
            1,
            "only the last may fail: {printed}"
        );
    }
}

mod pocl7 {
    use super::*;

    #[test]
    fn a_command_buffer_records_and_replays() {
        let bed @ Bed { queue, .. } = Bed::on(POCL);
        let (kernel, buffer) = (bed.kernel(DOUBLE), bed.buffer(&[1, 2, 3]));
        unsafe {
            let functions = ext::Functions::load(bed.platform);
            program::set_arg(kernel, 0, &buffer).unwrap();
            let commands = bed.command_buffer(&functions, null());
            let (record, args) = (
                functions.clCommandNDRangeKernelKHR.unwrap(),
                (functions.clGetCommandBufferInfoKHR, commands),
            );
            ok(record(
                commands,
                null_mut(),
                null(),
                kernel,
                1,
                null(),
                &3,
                null(),
                0,
                null(),
                null_mut(),
                null_mut(),
            ));
            assert_eq!(
                info::CL_COMMAND_BUFFER_STATE_KHR.get(args),
                Ok(CL_COMMAND_BUFFER_STATE_RECORDING_KHR)
            );
            ok(functions.clFinalizeCommandBufferKHR.unwrap()(commands));
            assert_eq!(info::CL_COMMAND_BUFFER_QUEUES_KHR.get(args), Ok(vec![queue]));
            for expected in [[2, 4, 6], [4, 8, 12]] {
                ok(functions.clEnqueueCommandBufferKHR.unwrap()(
                    0,
                    null_mut(),
                    commands,
                    0,
                    null(),
                    null_mut(),
                ));
                ok(clFinish(queue));
                assert_eq!(bed.read(buffer).0, expected);
            }
            ok(functions.clReleaseCommandBufferKHR.unwrap()(commands));
        }
    }

    #[test]
    fn sub_group_queries_agree_in_each_number_of_dimensions() {
        check_sub_groups(Bed::on(POCL));
    }

    #[test]
    fn a_changed_function_is_offered_and_works() {
        check_recorded_fill(Bed::on(POCL));
    }

    #[test]
    fn a_failed_link_carries_its_log_when_the_platform_is_renamed() {
        in_new_process(&[("POCL_PLATFORM_NAME_OVERRIDE", "Renamed")], || {
            let bed = Bed::on("Renamed");
            let object = bed.compiled("void missing(void); kernel void k() { missing(); }");
            let error = unsafe { program::link(bed.context, &[], c"", &[object]) }.unwrap_err();
            assert!(error.to_string().contains("missing"), "{error}");
        });
    }

    #[test]
    fn a_device_that_was_not_built_for_has_an_empty_binary() {
        in_new_process(&[("POCL_DEVICES", "cpu basic")], || {
            assert_eq!(has_binary_after_building(&[1]), Ok(vec![false, true]));
        });
    }
}

mod intel {
    use super::*;

    #[test]
    fn unified_shared_memory_is_shared_with_a_kernel() {
        let bed @ Bed { context, queue, .. } = Bed::on("Intel");
        let kernel = bed.kernel(DOUBLE);
        unsafe {
            let functions = ext::Functions::load(bed.platform);
            let memory = bed.shared_memory(&functions, 12);
            memory.cast::<[u32; 3]>().write([1, 2, 3]);
            ok(functions.clSetKernelArgMemPointerINTEL.unwrap()(kernel, 0, memory));
            ok(clEnqueueNDRangeKernel(queue, kernel, 1, null(), &3, null(), 0, null(), null_mut()));
            ok(clFinish(queue));
            assert_eq!(memory.cast::<[u32; 3]>().read(), [2, 4, 6]);

            let args = (functions.clGetMemAllocInfoINTEL, context, memory.byte_add(4).cast_const());
            assert_eq!(info::CL_MEM_ALLOC_TYPE_INTEL.get(args), Ok(CL_MEM_TYPE_SHARED_INTEL));
            assert_eq!(info::CL_MEM_ALLOC_BASE_PTR_INTEL.get(args), Ok(memory));
            assert_eq!(info::CL_MEM_ALLOC_SIZE_INTEL.get(args), Ok(12));
            ok(functions.clMemBlockingFreeINTEL.unwrap()(context, memory));
        }
    }

    #[test]
    fn sub_group_queries_agree_in_each_number_of_dimensions() {
        check_sub_groups(Bed::on("Intel"));
    }

    #[test]
    fn a_changed_function_is_offered_and_works() {
        check_recorded_fill(Bed::on("Intel"));
    }

    #[test]
    fn a_program_made_from_il_reads_it_back() {
        // The smallest SPIR-V module that OpenCL takes: a header, three capabilities, a memory model.
        let words: [u32; 14] =
            [0x0723_0203, 0x1_0000, 0, 1, 0, 0x2_0011, 4, 0x2_0011, 5, 0x2_0011, 6, 0x3_000E, 2, 2];
        let (context, il) = (Bed::on("Intel").context, size_and_ptr(&words));
        let program = made(|code| unsafe { clCreateProgramWithIL(context, il.ptr, il.size, code) });
        assert_eq!(
            unsafe { info::CL_PROGRAM_IL.get(program) }.unwrap(),
            common::model::bytes_of(&words)
        );
    }
}

mod nvidia {
    use super::*;

    #[test]
    fn the_vendors_pci_keys_agree_with_khronoss() {
        let device = Bed::on("NVIDIA").device;
        unsafe {
            let place = info::CL_DEVICE_PCI_BUS_INFO_KHR.get(device).unwrap();
            assert_eq!(info::CL_DEVICE_PCI_DOMAIN_ID_NV.get(device), Ok(place.pci_domain));
            assert_eq!(info::CL_DEVICE_PCI_BUS_ID_NV.get(device), Ok(place.pci_bus));
            assert_eq!(info::CL_DEVICE_PCI_SLOT_ID_NV.get(device), Ok(place.pci_device));
            assert!(info::CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV.get(device).unwrap() > 0);
        }
    }

    #[test]
    fn a_semaphore_answers_queries() {
        let bed = Bed::on("NVIDIA");
        unsafe {
            let functions = ext::Functions::load(bed.platform);
            let semaphore = bed.semaphore(&functions);
            let args = (functions.clGetSemaphoreInfoKHR, semaphore);
            assert_eq!(info::CL_SEMAPHORE_TYPE_KHR.get(args), Ok(CL_SEMAPHORE_TYPE_BINARY_KHR));
            assert_eq!(info::CL_SEMAPHORE_CONTEXT_KHR.get(args), Ok(bed.context));
            assert_eq!(info::CL_SEMAPHORE_REFERENCE_COUNT_KHR.get(args), Ok(1));
            ok(functions.clReleaseSemaphoreKHR.unwrap()(semaphore));
        }
    }
}
