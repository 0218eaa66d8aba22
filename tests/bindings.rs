//! What the generator promises beyond the ABI, which tests/abi checks.

use rawcl_sys::*;
use std::{collections::HashSet, path::Path};

/// A committed file of the generator's.
fn generated(file: &str) -> String {
    std::fs::read_to_string(Path::new("src/generated").join(file)).unwrap()
}

#[test]
#[cfg(feature = "bindgen")]
fn the_committed_files_equal_a_fresh_run() {
    let Some(fresh) = option_env!("RAWCL_FRESH") else {
        assert!(
            Path::new("khronos-headers/CL/cl.h").exists(),
            "no headers: run khronos-headers/fill"
        );
        panic!("bindgen did not run, because libclang is missing or too old: install libclang-dev")
    };
    let mut compared = 0;
    for file in Path::new(fresh).read_dir().unwrap().map(|it| it.unwrap().path()) {
        if file.extension() == Some("rs".as_ref()) {
            let (name, code) = (
                file.file_name().unwrap().to_str().unwrap(),
                std::fs::read_to_string(&file).unwrap(),
            );
            assert!(code == generated(name), "{name} differs: run scripts/regenerate");
            assert!(code.lines().all(|line| line.len() <= 200), "{name} has a very long line");
            compared += 1;
        }
    }
    assert_eq!(compared, Path::new("src/generated").read_dir().unwrap().count());
}

#[test]
fn constants_have_the_types_of_their_uses() {
    let _: [cl_int; 4] = [CL_SUCCESS, CL_COMPLETE, CL_BUILD_ERROR, CL_PLATFORM_NOT_FOUND_KHR];
    let _: [cl_mem_flags; 2] = [CL_MEM_READ_ONLY, CL_MEM_PROTECTED_ALLOC_ARM];
    let _: [cl_context_properties; 3] =
        [CL_CONTEXT_PLATFORM, CL_GL_CONTEXT_KHR, CL_CONTEXT_D3D11_DEVICE_KHR];
    let _: [cl_queue_properties; 2] = [CL_QUEUE_PRIORITY_KHR, CL_QUEUE_PROFILING_ENABLE];
    let _: [cl_device_partition_property; 2] =
        [CL_DEVICE_PARTITION_EQUALLY, CL_DEVICE_PARTITION_BY_NAMES_INTEL];
    let _: (cl_bool, cl_device_type, cl_uchar, cl_float) =
        (CL_TRUE, CL_DEVICE_TYPE_ALL, CL_UCHAR_MAX, CL_M_PI_F);
    assert_eq!([0_u8; CL_UUID_SIZE].len(), 16);
    assert_eq!(const { CL_VERSION_MINOR(CL_MAKE_VERSION(3, 1, 0)) }, 1);
}

#[test]
fn structs_print_and_default() {
    assert_eq!(format!("{:?}", cl_int2 { s: [1, 2] }), "cl_int2 { s: [1, 2] }");
    assert_eq!(
        format!("{:?}", cl_name_version::default()),
        r#"cl_name_version { version: 0.0.0, name: "" }"#
    );
    let format = cl_image_format { image_channel_order: CL_RGBA, image_channel_data_type: 7 };
    assert_eq!(
        format!("{format:?}"),
        "cl_image_format { image_channel_order: CL_RGBA, image_channel_data_type: 0x7 }"
    );
    assert!(cl_image_desc::default().buffer.is_null());
    assert!(cl_icd_dispatch::default().clGetKernelSuggestedLocalWorkSize.is_none());
}

#[test]
fn errors_are_small_sendable_and_named() {
    let _: Box<dyn std::error::Error + Send + Sync> = BuildError { code: 0, logs: vec![] }.into();
    assert!(size_of::<Error>() <= 3 * size_of::<size_t>());
    let shown = [0, -30, -1001, -1093, -1142, -9999].map(|code| Error::Code(code).to_string());
    let expected = "CL_SUCCESS CL_INVALID_VALUE CL_PLATFORM_NOT_FOUND_KHR CL_INVALID_EGL_OBJECT_KHR \
                    CL_INVALID_SEMAPHORE_KHR OpenCL error -9999";
    assert_eq!(shown.join(" "), expected);
    assert_eq!(format!("{:?}", Error::Code(-30)), "CL_INVALID_VALUE", "`unwrap` prints this");
    assert_eq!([Error::Code(-30), Error::NoVersion].map(Error::code), [Some(-30), None]);
    assert_eq!(error_name(CL_BUILD_NONE), Some("CL_DEVICE_NOT_FOUND"), "a status is no error code");
}

#[test]
fn structs_compare_and_hash_without_the_bytes_after_a_nul() {
    let formats = [CL_RGBA, CL_RGBA, CL_R].map(|image_channel_order| cl_image_format {
        image_channel_order,
        image_channel_data_type: CL_FLOAT,
    });
    assert_eq!(HashSet::from(formats).len(), 2);

    let table = cl_icd_dispatch { clFinish: Some(clFinish), ..Default::default() };
    assert_eq!(HashSet::from([table, table, cl_icd_dispatch::default()]).len(), 2);

    let entry = |version, text: &[u8]| {
        let name = std::array::from_fn(|at| *text.get(at).unwrap_or(&0) as c_char);
        cl_name_version { version, name }
    };
    assert_eq!(entry(1, b"a\0left over"), entry(1, b"a"));
    assert_eq!(entry(1, b"caf\xC3\xA9").name(), "café");
    assert_eq!(
        HashSet::from([entry(1, b"a\0x"), entry(1, b"a"), entry(2, b"a"), entry(1, b"b")]).len(),
        3
    );
}

#[test]
fn vectors_convert_from_and_to_arrays() {
    let vector = cl_float4::from([1.0, 2.0, 3.0, 4.0]);
    assert_eq!(vector, cl_float4 { s: [1.0, 2.0, 3.0, 4.0] });
    assert_eq!(<[f32; 4]>::from(vector), vector.s);
    #[cfg(feature = "bytemuck")]
    assert_eq!(bytemuck::cast_slice::<_, f32>(&[vector; 2]), [vector.s; 2].concat());
}

#[test]
fn an_extensions_name_is_free_for_a_variable() {
    let cl_khr_fp64 = CL_KHR_FP64_EXTENSION_NAME;
    assert_eq!(cl_khr_fp64, "cl_khr_fp64");
}

#[test]
fn an_empty_list_is_null() {
    let events = [std::ptr::null_mut::<_cl_event>(); 2];
    let (whole, empty) = (count_and_ptr(&events), count_and_ptr(&events[..0]));
    assert_eq!((whole.count, whole.ptr), (2, events.as_ptr()));
    assert_eq!((empty.count, empty.ptr), (0, std::ptr::null()));
    #[cfg(target_pointer_width = "64")]
    {
        let endless = count_and_ptr(&[(); 1 << 32]);
        assert_eq!((endless.count, endless.ptr), (u32::MAX, std::ptr::null()));
    }
}

/// The docs above the first line that starts with `item`.
fn docs_of(item: &str) -> String {
    let code = ["bindings.rs", "signatures.rs", "keys.rs"].map(generated).concat();
    assert!(code.contains(item), "{item}");
    let lines: Vec<&str> =
        code.lines().map(str::trim).take_while(|it| !it.starts_with(item)).collect();
    let above = lines.rsplit(|it| it.ends_with([';', '}'])).next().unwrap();
    above.iter().map(|it| it.trim_start_matches("/// ")).collect::<Vec<_>>().join(" ")
}

#[test]
fn docs_give_the_true_version_extension_and_link() {
    for (item, part) in [
        ("pub const CL_VERSION_1_2:", "OpenCL 1.2."),
        ("pub const fn CL_MAKE_VERSION(", "OpenCL 3.0."),
        ("pub const CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM:", "`cl_arm_core_id`"),
        ("pub type cl_filter_mode ", "[`CL_FILTER_NEAREST`], [`CL_FILTER_LINEAR`]"),
        ("pub type cl_image_format ", "/cl_image_format.html"),
        ("pub type cl_kernel ", "/abstractDataTypes.html"),
        ("fn clEnqueueMemsetINTEL(", "**Deprecated**"),
        ("fn clEnqueueTask(", "**Deprecated** after OpenCL 1.2."),
        ("fn clGetSupportedGLTextureFormatsINTEL(", "`cl_intel_sharing_format_query`."),
        ("fn clGetICDLoaderInfoOCLICD(", "/extensions/loader/cl_loader_info.html"),
        ("fn clSVMAllocWithPropertiesKHR(", "`cl_khr_unified_svm`. **Provisional**"),
        ("fn clSVMAllocWithPropertiesKHR(", "/api/cl_khr_unified_svm.asciidoc"),
        ("fn clSetKernelArgDevicePointerEXT(", "/clSetKernelArgDevicePointerEXT.html"),
        ("fn clCancelCommandsIMG(", "/extensions/cl_img_cancel_command.asciidoc"),
        ("pub type cl_semaphore_khr ", "`cl_khr_semaphore`"),
        ("pub const CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR:", "_mutable_dispatch`"),
        ("pub const CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR:", "_mutable_dispatch`"),
        ("pub const CL_COMMAND_BUFFER_STATE_FINALIZED_KHR:", "_mutable_dispatch`"),
        ("pub const CL_IMPORT_TYPE_DMA_BUF_ARM:", "`cl_arm_import_memory_dma_buf`"),
        (
            "pub const CL_MEM_OFFSET: Key",
            "OpenCL 1.1. Reads [`CL_MEM_OFFSET`](crate::CL_MEM_OFFSET)",
        ),
        ("pub const CL_MEM_OFFSET: Key", "(crate::clGetMemObjectInfo)"),
        ("pub const CL_MEM_OFFSET: Key", "/clGetMemObjectInfo.html"),
        ("pub const CL_IMAGE_ROW_PITCH_QCOM: Key", "(crate::CL_IMAGE_ROW_PITCH)"),
        ("pub const CL_IMAGE_ROW_PITCH_QCOM: Key", "ext::Functions::clGetDeviceImageInfoQCOM)"),
    ] {
        assert!(docs_of(item).contains(part), "{item} {}", docs_of(item));
    }
    for number in ["pub type cl_int ", "pub type cl_uint "] {
        assert_eq!(docs_of(number), "OpenCL 1.0.");
    }
}

#[test]
fn each_function_is_declared_once() {
    let code = generated("signatures.rs");
    let declared = code.lines().filter_map(|it| it.trim().strip_prefix("fn cl")?.split_once('('));
    let declared: Vec<&str> = declared.map(|(name, _)| name).collect();
    assert!(declared.len() > 250, "{}", declared.len());
    assert_eq!(HashSet::<&&str>::from_iter(&declared).len(), declared.len());
}

#[test]
fn the_types_constants_and_signatures_stand_on_nothing_above_them() {
    let list = generated("signatures.rs");
    assert_eq!(list.matches("crate::").count(), list.matches("$crate::").count());
    let code = generated("bindings.rs");
    assert!(
        ["crate::", "super::", "!(", "! {"]
            .iter()
            .all(|path_or_macro| !code.contains(path_or_macro))
    );
}
