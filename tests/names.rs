//! The tables of names, and the values that print through them. tests/abi checks every table.

mod common;

use common::{fake::Object, fake::query, model::bytes_of, process::*};
use rawcl_sys::info::function::*;
use rawcl_sys::*;
use std::fmt::Debug;

#[test]
fn a_name_and_its_value_find_each_other() {
    assert_eq!(names::cl_channel_order.name(0x410E), Some("CL_NV12_INTEL"));
    assert_eq!(names::cl_build_status.value("CL_BUILD_ERROR"), Some(-2));
    assert_eq!(names::cl_context_properties.name(0x1084), Some("CL_CONTEXT_PLATFORM"));
    assert_eq!(names::cl_svm_mem_flags.name(1 << 11), Some("CL_MEM_SVM_ATOMICS"));
    assert_eq!(names::cl_int.value("CL_OUT_OF_RESOURCES"), Some(-5));
    assert_eq!((names::cl_bool.name(2), names::cl_bool.value("CL_RGBA")), (None, None));
    assert_eq!(
        names::cl_filter_mode.entries(),
        [("CL_FILTER_NEAREST", 0x1140), ("CL_FILTER_LINEAR", 0x1141)]
    );
}

#[test]
fn a_core_name_wins_over_its_alias() {
    assert_eq!(names::cl_device_info.name(CL_DEVICE_UUID_KHR), Some("CL_DEVICE_UUID"));
    assert_eq!(names::cl_device_info.value("CL_DEVICE_UUID_KHR"), Some(CL_DEVICE_UUID));
    assert_eq!(names::cl_bool.name(CL_BLOCKING), Some("CL_TRUE"));
}

#[test]
fn a_current_name_wins_over_the_one_that_it_replaced() {
    assert_eq!(names::cl_device_info.name(0x1005), Some("CL_DEVICE_MAX_WORK_GROUP_SIZES"));
    assert_eq!(names::cl_device_info.name(0x102A), Some("CL_DEVICE_QUEUE_ON_HOST_PROPERTIES"));
}

#[test]
fn command_buffer_state_2_has_its_name_in_the_revision_that_we_declare() {
    let name = match CL_KHR_COMMAND_BUFFER_EXTENSION_VERSION < CL_MAKE_VERSION(0, 9, 8) {
        true => "CL_COMMAND_BUFFER_STATE_PENDING_KHR",
        false => "CL_COMMAND_BUFFER_STATE_FINALIZED_KHR",
    };
    let states = names::cl_command_buffer_state_khr;
    assert_eq!(states.name(2), Some(name));
    assert_eq!(states.value("CL_COMMAND_BUFFER_STATE_FINALIZED_KHR"), Some(2));
}

#[test]
fn a_constant_of_two_typedefs_is_in_both_tables() {
    macro_rules! both {
        ($($own:ident and $other:ident: $($name:ident),*;)*) => {$($(
            assert_eq!(names::$own.name($name), Some(stringify!($name)));
            assert_eq!(names::$other.name($name as _), Some(stringify!($name)));
        )*)*};
    }
    both! {
        cl_command_queue_info and cl_queue_properties: CL_QUEUE_PROPERTIES, CL_QUEUE_SIZE;
        cl_queue_properties and cl_command_queue_info: CL_QUEUE_FAMILY_INTEL, CL_QUEUE_INDEX_INTEL;
        cl_sampler_info and cl_sampler_properties:
            CL_SAMPLER_NORMALIZED_COORDS, CL_SAMPLER_ADDRESSING_MODE, CL_SAMPLER_FILTER_MODE;
        cl_external_memory_handle_type_khr and cl_mem_properties:
            CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR, CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR;
        cl_external_semaphore_handle_type_khr and cl_semaphore_properties_khr:
            CL_SEMAPHORE_HANDLE_SYNC_FD_KHR, CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR;
        cl_semaphore_info_khr and cl_semaphore_properties_khr:
            CL_SEMAPHORE_TYPE_KHR, CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR;
        cl_semaphore_properties_khr and cl_semaphore_info_khr: CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR;
        cl_mem_properties_intel and cl_mem_info_intel: CL_MEM_ALLOC_FLAGS_INTEL, CL_MEM_ALLOC_BUFFER_LOCATION_INTEL;
        cl_mem_properties_intel and cl_mem_info: CL_MEM_ALLOC_BUFFER_LOCATION_INTEL;
        cl_image_info and cl_image_pitch_info_qcom: CL_IMAGE_ROW_PITCH, CL_IMAGE_SLICE_PITCH;
    }
    let flags: Vec<_> = names::cl_svm_mem_flags.entries().iter().map(|it| it.1).collect();
    assert_eq!(flags, [1, 2, 4, CL_MEM_SVM_FINE_GRAIN_BUFFER, CL_MEM_SVM_ATOMICS]);
    assert_eq!(names::cl_semaphore_info_khr.name(0), None, "the end of a list is no query");
    assert_eq!(
        names::cl_semaphore_properties_khr.name(CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR.into()),
        None
    );
}

#[test]
fn a_recovered_memory_fault_is_a_status_and_no_error() {
    assert_eq!(error_name(CL_ECC_RECOVERED_IMG), None);
    assert_eq!(names::command_execution_status.name(0x40DD), Some("CL_ECC_RECOVERED_IMG"));
}

#[test]
fn flags_show_from_the_lowest_bit_up_and_the_rest_in_hex() {
    for (value, text) in [
        (
            CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_DEFAULT,
            "CL_DEVICE_TYPE_DEFAULT | CL_DEVICE_TYPE_GPU",
        ),
        (CL_DEVICE_TYPE_CPU | 3 << 62, "CL_DEVICE_TYPE_CPU | 0xc000000000000000"),
        (CL_DEVICE_TYPE_ALL, "CL_DEVICE_TYPE_ALL"),
        (1 << 20, "0x100000"),
        (0, "0x0"),
    ] {
        let shown = names::cl_device_type.show(value);
        assert_eq!([format!("{shown}"), format!("{shown:?}")], [text; 2]);
    }
    assert_eq!(names::cl_kernel_arg_type_qualifier.show(0).to_string(), "CL_KERNEL_ARG_TYPE_NONE");
    assert_eq!(names::cl_device_mem_cache_type.show(3).to_string(), "0x3", "an enum has no flags");
    assert_eq!(format!("{:>9}|", names::cl_bool.show(1)), "  CL_TRUE|");
    assert_eq!(names::cl_version.show(CL_MAKE_VERSION(1, 0, 0)).to_string(), "1.0.0");
}

#[test]
fn read_all_shows_values_by_name() {
    let it = Object::new([
        (CL_DEVICE_TYPE, bytes_of(&[6_u64])),
        (CL_DEVICE_ADDRESS_BITS, bytes_of(&[1_u32])),
        (CL_DEVICE_AVAILABLE, bytes_of(&[1_u32])),
        (CL_DEVICE_PARTITION_PROPERTIES, bytes_of(&[0x1086_isize, 0])),
        (CL_DEVICE_PARTITION_TYPE, bytes_of(&[0x1086_isize, 0x1087, 0])),
        (CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR, bytes_of(&[CL_MAKE_VERSION(3, 0, 9)])),
        (CL_EVENT_COMMAND_EXECUTION_STATUS, bytes_of(&[0_i32])),
    ]);
    let failed = Object::new([(CL_EVENT_COMMAND_EXECUTION_STATUS, bytes_of(&[-5_i32]))]);
    let mut shown = vec![];
    let mut note =
        |_, _, value: Result<&dyn Debug, Error>| shown.extend(value.map(|it| format!("{it:?}")));
    unsafe {
        Device::read_all(it.handle(), &mut note);
        Event::read_all(it.handle(), &mut note);
        Event::read_all(failed.handle(), &mut note);
    }
    let expected = [
        "CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU",
        "1",
        "CL_TRUE",
        "[CL_DEVICE_PARTITION_EQUALLY, 0]",
        "[4230, 4231, 0]", // a property list, whose second entry is a count
        "3.0.9",
        "CL_COMPLETE",
        "CL_OUT_OF_RESOURCES",
    ];
    assert_eq!(shown, expected);
}

#[test]
fn read_all_shows_each_property_list_as_numbers() {
    let lists = [
        CL_DEVICE_PARTITION_TYPE,
        CL_DEVICE_PARTITION_STYLE_EXT,
        CL_CONTEXT_PROPERTIES,
        CL_QUEUE_PROPERTIES_ARRAY,
        CL_MEM_PROPERTIES,
        CL_SAMPLER_PROPERTIES,
        CL_SEMAPHORE_PROPERTIES_KHR,
        CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR,
        CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR,
        CL_SVM_INFO_PROPERTIES_KHR,
    ];
    extern "system" fn svm(
        context: cl_context,
        _: cl_device_id,
        _: *const c_void,
        name: cl_uint,
        size: size_t,
        out: *mut c_void,
        ret: *mut size_t,
    ) -> cl_int {
        query(context, name, size, out, ret)
    }
    let (it, mut shown) = (Object::new(lists.map(|name| (name, bytes_of(&[17_u64, 0])))), vec![]);
    let mut note =
        |_, _, value: Result<&dyn Debug, Error>| shown.extend(value.map(|it| format!("{it:?}")));
    unsafe {
        Device::read_all(it.handle(), &mut note);
        Context::read_all(it.handle(), &mut note);
        Queue::read_all(it.handle(), &mut note);
        Mem::read_all(it.handle(), &mut note);
        Sampler::read_all(it.handle(), &mut note);
        Semaphore::read_all((Some(query), it.handle()), &mut note);
        CommandBuffer::read_all((Some(query), it.handle()), &mut note);
        MutableCommand::read_all((Some(query), it.handle()), &mut note);
        SvmPointer::read_all((Some(svm), it.handle(), it.handle(), it.handle()), &mut note);
    }
    assert_eq!(shown, ["[17, 0]"; 10]);
}

#[test]
fn a_program_carries_only_the_tables_that_it_uses() {
    let has = |program: &str, name: &str| {
        let bytes = std::fs::read(example(program)).unwrap();
        String::from_utf8_lossy(&bytes).contains(name)
    };
    assert!(has("job", "CL_ADDRESS_MIRRORED_REPEAT"));
    assert!(!has("job", "CL_FP_SOFT_FLOAT") && !has("matmul", "CL_ADDRESS_MIRRORED_REPEAT"));
}
