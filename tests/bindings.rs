//! What the generator promises beyond the ABI, which tests/abi checks.

use rawcl_sys::*;

#[test]
#[cfg(feature = "bindgen")]
fn the_committed_bindings_equal_a_fresh_run() {
    let fresh = std::path::Path::new(env!("RAWCL_BINDINGS"));
    assert!(fresh.starts_with(env!("OUT_DIR")), "bindgen did not run: run khronos-headers/fill");
    assert!(
        std::fs::read_to_string(fresh).unwrap() == include_str!("../src/bindings.rs"),
        "run scripts/regenerate"
    );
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
        r#"cl_name_version { version: 0, name: "" }"#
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
    assert_eq!(error_name(CL_BUILD_NONE), Some("CL_DEVICE_NOT_FOUND"), "a status is no error code");
}
