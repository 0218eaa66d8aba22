// Generated from the Khronos OpenCL headers. To update, run scripts/regenerate.

/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_SCHAR_MAX`], [`CL_SCHAR_MIN`], [`CL_CHAR_MAX`], [`CL_CHAR_MIN`].
pub type cl_char = i8;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_UCHAR_MAX`].
pub type cl_uchar = u8;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_SHRT_MAX`], [`CL_SHRT_MIN`].
pub type cl_short = i16;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_USHRT_MAX`].
pub type cl_ushort = u16;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_SUCCESS`], [`CL_DEVICE_NOT_FOUND`], [`CL_DEVICE_NOT_AVAILABLE`],
/// [`CL_COMPILER_NOT_AVAILABLE`], [`CL_MEM_OBJECT_ALLOCATION_FAILURE`], [`CL_OUT_OF_RESOURCES`],
/// [`CL_OUT_OF_HOST_MEMORY`], [`CL_PROFILING_INFO_NOT_AVAILABLE`], [`CL_MEM_COPY_OVERLAP`],
/// [`CL_IMAGE_FORMAT_MISMATCH`], [`CL_IMAGE_FORMAT_NOT_SUPPORTED`], [`CL_BUILD_PROGRAM_FAILURE`],
/// [`CL_MAP_FAILURE`], [`CL_MISALIGNED_SUB_BUFFER_OFFSET`],
/// [`CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`], [`CL_COMPILE_PROGRAM_FAILURE`],
/// [`CL_LINKER_NOT_AVAILABLE`], [`CL_LINK_PROGRAM_FAILURE`], [`CL_DEVICE_PARTITION_FAILED`],
/// [`CL_KERNEL_ARG_INFO_NOT_AVAILABLE`], [`CL_INVALID_VALUE`], [`CL_INVALID_DEVICE_TYPE`],
/// [`CL_INVALID_PLATFORM`], [`CL_INVALID_DEVICE`], [`CL_INVALID_CONTEXT`],
/// [`CL_INVALID_QUEUE_PROPERTIES`], [`CL_INVALID_COMMAND_QUEUE`], [`CL_INVALID_HOST_PTR`],
/// [`CL_INVALID_MEM_OBJECT`], [`CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`], [`CL_INVALID_IMAGE_SIZE`],
/// [`CL_INVALID_SAMPLER`], [`CL_INVALID_BINARY`], [`CL_INVALID_BUILD_OPTIONS`],
/// [`CL_INVALID_PROGRAM`], [`CL_INVALID_PROGRAM_EXECUTABLE`], [`CL_INVALID_KERNEL_NAME`],
/// [`CL_INVALID_KERNEL_DEFINITION`], [`CL_INVALID_KERNEL`], [`CL_INVALID_ARG_INDEX`],
/// [`CL_INVALID_ARG_VALUE`], [`CL_INVALID_ARG_SIZE`], [`CL_INVALID_KERNEL_ARGS`],
/// [`CL_INVALID_WORK_DIMENSION`], [`CL_INVALID_WORK_GROUP_SIZE`], [`CL_INVALID_WORK_ITEM_SIZE`],
/// [`CL_INVALID_GLOBAL_OFFSET`], [`CL_INVALID_EVENT_WAIT_LIST`], [`CL_INVALID_EVENT`],
/// [`CL_INVALID_OPERATION`], [`CL_INVALID_GL_OBJECT`], [`CL_INVALID_BUFFER_SIZE`],
/// [`CL_INVALID_MIP_LEVEL`], [`CL_INVALID_GLOBAL_WORK_SIZE`], [`CL_INVALID_PROPERTY`],
/// [`CL_INVALID_IMAGE_DESCRIPTOR`], [`CL_INVALID_COMPILER_OPTIONS`], [`CL_INVALID_LINKER_OPTIONS`],
/// [`CL_INVALID_DEVICE_PARTITION_COUNT`], [`CL_INVALID_PIPE_SIZE`], [`CL_INVALID_DEVICE_QUEUE`],
/// [`CL_INVALID_SPEC_ID`], [`CL_MAX_SIZE_RESTRICTION_EXCEEDED`], [`CL_COMPLETE`], [`CL_RUNNING`],
/// [`CL_SUBMITTED`], [`CL_QUEUED`], [`CL_CHAR_BIT`], [`CL_INT_MAX`], [`CL_INT_MIN`],
/// [`CL_FLT_DIG`], [`CL_FLT_MANT_DIG`], [`CL_FLT_MAX_10_EXP`], [`CL_FLT_MAX_EXP`],
/// [`CL_FLT_MIN_10_EXP`], [`CL_FLT_MIN_EXP`], [`CL_FLT_RADIX`], [`CL_HALF_DIG`],
/// [`CL_HALF_MANT_DIG`], [`CL_HALF_MAX_10_EXP`], [`CL_HALF_MAX_EXP`], [`CL_HALF_MIN_10_EXP`],
/// [`CL_HALF_MIN_EXP`], [`CL_HALF_RADIX`], [`CL_DBL_DIG`], [`CL_DBL_MANT_DIG`],
/// [`CL_DBL_MAX_10_EXP`], [`CL_DBL_MAX_EXP`], [`CL_DBL_MIN_10_EXP`], [`CL_DBL_MIN_EXP`],
/// [`CL_DBL_RADIX`], [`CL_INVALID_D3D10_DEVICE_KHR`], [`CL_INVALID_D3D10_RESOURCE_KHR`],
/// [`CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR`], [`CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR`],
/// [`CL_INVALID_D3D11_DEVICE_KHR`], [`CL_INVALID_D3D11_RESOURCE_KHR`],
/// [`CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR`], [`CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR`],
/// [`CL_INVALID_DX9_MEDIA_ADAPTER_KHR`], [`CL_INVALID_DX9_MEDIA_SURFACE_KHR`],
/// [`CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR`], [`CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR`],
/// [`CL_INVALID_DX9_DEVICE_INTEL`], [`CL_INVALID_DX9_RESOURCE_INTEL`],
/// [`CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL`], [`CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL`],
/// [`CL_INVALID_EGL_OBJECT_KHR`], [`CL_EGL_RESOURCE_NOT_ACQUIRED_KHR`],
/// [`CL_INVALID_COMMAND_BUFFER_KHR`], [`CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`],
/// [`CL_INCOMPATIBLE_COMMAND_QUEUE_KHR`], [`CL_INVALID_MUTABLE_COMMAND_KHR`],
/// [`CL_PLATFORM_NOT_FOUND_KHR`], [`CL_CONTEXT_TERMINATED_KHR`],
/// [`CL_DEVICE_PARTITION_FAILED_EXT`], [`CL_INVALID_PARTITION_COUNT_EXT`],
/// [`CL_INVALID_PARTITION_NAME_EXT`], [`CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG`],
/// [`CL_INVALID_GRALLOC_OBJECT_IMG`], [`CL_INVALID_SEMAPHORE_KHR`],
/// [`CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM`], [`CL_INVALID_ACCELERATOR_INTEL`],
/// [`CL_INVALID_ACCELERATOR_TYPE_INTEL`], [`CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL`],
/// [`CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL`], [`CL_CANCELLED_IMG`],
/// [`CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR`], [`CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL`],
/// [`CL_INVALID_VA_API_MEDIA_SURFACE_INTEL`], [`CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL`],
/// [`CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL`], [`CL_ECC_RECOVERED_IMG`], [`CL_PAGE_FAULT_IMG`],
/// [`CL_SAFETY_FAULT_IMG`], [`CL_GENERAL_FAULT_IMG`], [`CL_ECC_UNRECOVERED_IMG`].
pub type cl_int = i32;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_UINT_MAX`], [`CL_TARGET_OPENCL_VERSION`], [`CL_VERSION_3_0`], [`CL_VERSION_2_2`],
/// [`CL_VERSION_2_1`], [`CL_VERSION_2_0`], [`CL_VERSION_1_2`], [`CL_VERSION_1_1`],
/// [`CL_VERSION_1_0`], [`CL_VERSION_3_1`], [`CL_MEM_HOST_UNCACHED_QCOM`],
/// [`CL_MEM_HOST_WRITEBACK_QCOM`], [`CL_MEM_HOST_WRITETHROUGH_QCOM`],
/// [`CL_MEM_HOST_WRITE_COMBINING_QCOM`], [`CL_MEM_HOST_IOCOHERENT_QCOM`],
/// [`CL_MEM_ION_HOST_PTR_QCOM`], [`CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM`],
/// [`CL_ME_MB_TYPE_16x16_INTEL`], [`CL_ME_MB_TYPE_8x8_INTEL`], [`CL_ME_MB_TYPE_4x4_INTEL`],
/// [`CL_ME_SUBPIXEL_MODE_INTEGER_INTEL`], [`CL_ME_SUBPIXEL_MODE_HPEL_INTEL`],
/// [`CL_ME_SUBPIXEL_MODE_QPEL_INTEL`], [`CL_ME_SAD_ADJUST_MODE_NONE_INTEL`],
/// [`CL_ME_SAD_ADJUST_MODE_HAAR_INTEL`], [`CL_ME_SEARCH_PATH_RADIUS_2_2_INTEL`],
/// [`CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL`], [`CL_ME_SEARCH_PATH_RADIUS_16_12_INTEL`],
/// [`CL_ME_VERSION_LEGACY_INTEL`], [`CL_ME_VERSION_ADVANCED_VER_1_INTEL`],
/// [`CL_ME_VERSION_ADVANCED_VER_2_INTEL`], [`CL_ME_CHROMA_INTRA_PREDICT_ENABLED_INTEL`],
/// [`CL_ME_LUMA_INTRA_PREDICT_ENABLED_INTEL`], [`CL_ME_SKIP_BLOCK_TYPE_16x16_INTEL`],
/// [`CL_ME_SKIP_BLOCK_TYPE_8x8_INTEL`], [`CL_ME_COST_PENALTY_NONE_INTEL`],
/// [`CL_ME_COST_PENALTY_LOW_INTEL`], [`CL_ME_COST_PENALTY_NORMAL_INTEL`],
/// [`CL_ME_COST_PENALTY_HIGH_INTEL`], [`CL_ME_COST_PRECISION_QPEL_INTEL`],
/// [`CL_ME_COST_PRECISION_HPEL_INTEL`], [`CL_ME_COST_PRECISION_PEL_INTEL`],
/// [`CL_ME_COST_PRECISION_DPEL_INTEL`], [`CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL`],
/// [`CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL`], [`CL_ME_LUMA_PREDICTOR_MODE_DC_INTEL`],
/// [`CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL`],
/// [`CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL`],
/// [`CL_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL`], [`CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL`],
/// [`CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL`],
/// [`CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL`],
/// [`CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL`], [`CL_ME_CHROMA_PREDICTOR_MODE_DC_INTEL`],
/// [`CL_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL`],
/// [`CL_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL`], [`CL_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL`],
/// [`CL_ME_FORWARD_INPUT_MODE_INTEL`], [`CL_ME_BACKWARD_INPUT_MODE_INTEL`],
/// [`CL_ME_BIDIRECTION_INPUT_MODE_INTEL`], [`CL_ME_BIDIR_WEIGHT_QUARTER_INTEL`],
/// [`CL_ME_BIDIR_WEIGHT_THIRD_INTEL`], [`CL_ME_BIDIR_WEIGHT_HALF_INTEL`],
/// [`CL_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL`], [`CL_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL`],
/// [`CL_AVC_ME_VERSION_0_INTEL`], [`CL_AVC_ME_VERSION_1_INTEL`], [`CL_AVC_ME_MAJOR_16x16_INTEL`],
/// [`CL_AVC_ME_MAJOR_16x8_INTEL`], [`CL_AVC_ME_MAJOR_8x16_INTEL`], [`CL_AVC_ME_MAJOR_8x8_INTEL`],
/// [`CL_AVC_ME_MINOR_8x8_INTEL`], [`CL_AVC_ME_MINOR_8x4_INTEL`], [`CL_AVC_ME_MINOR_4x8_INTEL`],
/// [`CL_AVC_ME_MINOR_4x4_INTEL`], [`CL_AVC_ME_MAJOR_FORWARD_INTEL`],
/// [`CL_AVC_ME_MAJOR_BACKWARD_INTEL`], [`CL_AVC_ME_MAJOR_BIDIRECTIONAL_INTEL`],
/// [`CL_AVC_ME_PARTITION_MASK_ALL_INTEL`], [`CL_AVC_ME_PARTITION_MASK_16x16_INTEL`],
/// [`CL_AVC_ME_PARTITION_MASK_16x8_INTEL`], [`CL_AVC_ME_PARTITION_MASK_8x16_INTEL`],
/// [`CL_AVC_ME_PARTITION_MASK_8x8_INTEL`], [`CL_AVC_ME_PARTITION_MASK_8x4_INTEL`],
/// [`CL_AVC_ME_PARTITION_MASK_4x8_INTEL`], [`CL_AVC_ME_PARTITION_MASK_4x4_INTEL`],
/// [`CL_AVC_ME_SEARCH_WINDOW_EXHAUSTIVE_INTEL`], [`CL_AVC_ME_SEARCH_WINDOW_SMALL_INTEL`],
/// [`CL_AVC_ME_SEARCH_WINDOW_TINY_INTEL`], [`CL_AVC_ME_SEARCH_WINDOW_EXTRA_TINY_INTEL`],
/// [`CL_AVC_ME_SEARCH_WINDOW_DIAMOND_INTEL`], [`CL_AVC_ME_SEARCH_WINDOW_LARGE_DIAMOND_INTEL`],
/// [`CL_AVC_ME_SEARCH_WINDOW_RESERVED0_INTEL`], [`CL_AVC_ME_SEARCH_WINDOW_RESERVED1_INTEL`],
/// [`CL_AVC_ME_SEARCH_WINDOW_CUSTOM_INTEL`], [`CL_AVC_ME_SEARCH_WINDOW_16x12_RADIUS_INTEL`],
/// [`CL_AVC_ME_SEARCH_WINDOW_4x4_RADIUS_INTEL`], [`CL_AVC_ME_SEARCH_WINDOW_2x2_RADIUS_INTEL`],
/// [`CL_AVC_ME_SAD_ADJUST_MODE_NONE_INTEL`], [`CL_AVC_ME_SAD_ADJUST_MODE_HAAR_INTEL`],
/// [`CL_AVC_ME_SUBPIXEL_MODE_INTEGER_INTEL`], [`CL_AVC_ME_SUBPIXEL_MODE_HPEL_INTEL`],
/// [`CL_AVC_ME_SUBPIXEL_MODE_QPEL_INTEL`], [`CL_AVC_ME_COST_PRECISION_QPEL_INTEL`],
/// [`CL_AVC_ME_COST_PRECISION_HPEL_INTEL`], [`CL_AVC_ME_COST_PRECISION_PEL_INTEL`],
/// [`CL_AVC_ME_COST_PRECISION_DPEL_INTEL`], [`CL_AVC_ME_BIDIR_WEIGHT_QUARTER_INTEL`],
/// [`CL_AVC_ME_BIDIR_WEIGHT_THIRD_INTEL`], [`CL_AVC_ME_BIDIR_WEIGHT_HALF_INTEL`],
/// [`CL_AVC_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL`], [`CL_AVC_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL`],
/// [`CL_AVC_ME_BORDER_REACHED_LEFT_INTEL`], [`CL_AVC_ME_BORDER_REACHED_RIGHT_INTEL`],
/// [`CL_AVC_ME_BORDER_REACHED_TOP_INTEL`], [`CL_AVC_ME_BORDER_REACHED_BOTTOM_INTEL`],
/// [`CL_AVC_ME_SKIP_BLOCK_PARTITION_16x16_INTEL`], [`CL_AVC_ME_SKIP_BLOCK_PARTITION_8x8_INTEL`],
/// [`CL_AVC_ME_SKIP_BLOCK_16x16_FORWARD_ENABLE_INTEL`],
/// [`CL_AVC_ME_SKIP_BLOCK_16x16_BACKWARD_ENABLE_INTEL`],
/// [`CL_AVC_ME_SKIP_BLOCK_16x16_DUAL_ENABLE_INTEL`],
/// [`CL_AVC_ME_SKIP_BLOCK_8x8_FORWARD_ENABLE_INTEL`],
/// [`CL_AVC_ME_SKIP_BLOCK_8x8_BACKWARD_ENABLE_INTEL`],
/// [`CL_AVC_ME_SKIP_BLOCK_8x8_DUAL_ENABLE_INTEL`],
/// [`CL_AVC_ME_SKIP_BLOCK_8x8_0_FORWARD_ENABLE_INTEL`],
/// [`CL_AVC_ME_SKIP_BLOCK_8x8_0_BACKWARD_ENABLE_INTEL`],
/// [`CL_AVC_ME_SKIP_BLOCK_8x8_1_FORWARD_ENABLE_INTEL`],
/// [`CL_AVC_ME_SKIP_BLOCK_8x8_1_BACKWARD_ENABLE_INTEL`],
/// [`CL_AVC_ME_SKIP_BLOCK_8x8_2_FORWARD_ENABLE_INTEL`],
/// [`CL_AVC_ME_SKIP_BLOCK_8x8_2_BACKWARD_ENABLE_INTEL`],
/// [`CL_AVC_ME_SKIP_BLOCK_8x8_3_FORWARD_ENABLE_INTEL`],
/// [`CL_AVC_ME_SKIP_BLOCK_8x8_3_BACKWARD_ENABLE_INTEL`], [`CL_AVC_ME_BLOCK_BASED_SKIP_4x4_INTEL`],
/// [`CL_AVC_ME_BLOCK_BASED_SKIP_8x8_INTEL`], [`CL_AVC_ME_INTRA_16x16_INTEL`],
/// [`CL_AVC_ME_INTRA_8x8_INTEL`], [`CL_AVC_ME_INTRA_4x4_INTEL`],
/// [`CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_16x16_INTEL`],
/// [`CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_8x8_INTEL`],
/// [`CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_4x4_INTEL`],
/// [`CL_AVC_ME_INTRA_NEIGHBOR_LEFT_MASK_ENABLE_INTEL`],
/// [`CL_AVC_ME_INTRA_NEIGHBOR_UPPER_MASK_ENABLE_INTEL`],
/// [`CL_AVC_ME_INTRA_NEIGHBOR_UPPER_RIGHT_MASK_ENABLE_INTEL`],
/// [`CL_AVC_ME_INTRA_NEIGHBOR_UPPER_LEFT_MASK_ENABLE_INTEL`],
/// [`CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL`],
/// [`CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL`], [`CL_AVC_ME_LUMA_PREDICTOR_MODE_DC_INTEL`],
/// [`CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL`],
/// [`CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL`],
/// [`CL_AVC_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL`],
/// [`CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL`],
/// [`CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL`],
/// [`CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL`],
/// [`CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL`],
/// [`CL_AVC_ME_CHROMA_PREDICTOR_MODE_DC_INTEL`],
/// [`CL_AVC_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL`],
/// [`CL_AVC_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL`],
/// [`CL_AVC_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL`], [`CL_AVC_ME_FRAME_FORWARD_INTEL`],
/// [`CL_AVC_ME_FRAME_BACKWARD_INTEL`], [`CL_AVC_ME_FRAME_DUAL_INTEL`],
/// [`CL_AVC_ME_SLICE_TYPE_PRED_INTEL`], [`CL_AVC_ME_SLICE_TYPE_BPRED_INTEL`],
/// [`CL_AVC_ME_SLICE_TYPE_INTRA_INTEL`], [`CL_AVC_ME_INTERLACED_SCAN_TOP_FIELD_INTEL`],
/// [`CL_AVC_ME_INTERLACED_SCAN_BOTTOM_FIELD_INTEL`], [`CL_DEVICE_TOPOLOGY_TYPE_PCIE_AMD`].
pub type cl_uint = u32;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_LONG_MAX`], [`CL_LONG_MIN`].
pub type cl_long = i64;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_ULONG_MAX`].
pub type cl_ulong = u64;
/// OpenCL 1.0.
pub type cl_half = u16;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_FLT_MAX`], [`CL_FLT_MIN`], [`CL_FLT_EPSILON`], [`CL_HALF_MAX`], [`CL_HALF_MIN`],
/// [`CL_HALF_EPSILON`], [`CL_M_E_F`], [`CL_M_LOG2E_F`], [`CL_M_LOG10E_F`], [`CL_M_LN2_F`],
/// [`CL_M_LN10_F`], [`CL_M_PI_F`], [`CL_M_PI_2_F`], [`CL_M_PI_4_F`], [`CL_M_1_PI_F`],
/// [`CL_M_2_PI_F`], [`CL_M_2_SQRTPI_F`], [`CL_M_SQRT2_F`], [`CL_M_SQRT1_2_F`], [`CL_NAN`],
/// [`CL_HUGE_VALF`], [`CL_MAXFLOAT`], [`CL_INFINITY`].
pub type cl_float = f32;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_DBL_MAX`], [`CL_DBL_MIN`], [`CL_DBL_EPSILON`], [`CL_M_E`], [`CL_M_LOG2E`], [`CL_M_LOG10E`],
/// [`CL_M_LN2`], [`CL_M_LN10`], [`CL_M_PI`], [`CL_M_PI_2`], [`CL_M_PI_4`], [`CL_M_1_PI`],
/// [`CL_M_2_PI`], [`CL_M_2_SQRTPI`], [`CL_M_SQRT2`], [`CL_M_SQRT1_2`], [`CL_HUGE_VAL`].
pub type cl_double = f64;
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(2))]
pub struct cl_char2 {
    pub s: [cl_char; 2usize],
}
impl Eq for cl_char2 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(4))]
pub struct cl_char4 {
    pub s: [cl_char; 4usize],
}
impl Eq for cl_char4 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
pub type cl_char3 = cl_char4;
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(8))]
pub struct cl_char8 {
    pub s: [cl_char; 8usize],
}
impl Eq for cl_char8 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_char16 {
    pub s: [cl_char; 16usize],
}
impl Eq for cl_char16 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(2))]
pub struct cl_uchar2 {
    pub s: [cl_uchar; 2usize],
}
impl Eq for cl_uchar2 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(4))]
pub struct cl_uchar4 {
    pub s: [cl_uchar; 4usize],
}
impl Eq for cl_uchar4 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
pub type cl_uchar3 = cl_uchar4;
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(8))]
pub struct cl_uchar8 {
    pub s: [cl_uchar; 8usize],
}
impl Eq for cl_uchar8 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_uchar16 {
    pub s: [cl_uchar; 16usize],
}
impl Eq for cl_uchar16 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(4))]
pub struct cl_short2 {
    pub s: [cl_short; 2usize],
}
impl Eq for cl_short2 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(8))]
pub struct cl_short4 {
    pub s: [cl_short; 4usize],
}
impl Eq for cl_short4 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
pub type cl_short3 = cl_short4;
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_short8 {
    pub s: [cl_short; 8usize],
}
impl Eq for cl_short8 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(32))]
pub struct cl_short16 {
    pub s: [cl_short; 16usize],
}
impl Eq for cl_short16 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(4))]
pub struct cl_ushort2 {
    pub s: [cl_ushort; 2usize],
}
impl Eq for cl_ushort2 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(8))]
pub struct cl_ushort4 {
    pub s: [cl_ushort; 4usize],
}
impl Eq for cl_ushort4 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
pub type cl_ushort3 = cl_ushort4;
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_ushort8 {
    pub s: [cl_ushort; 8usize],
}
impl Eq for cl_ushort8 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(32))]
pub struct cl_ushort16 {
    pub s: [cl_ushort; 16usize],
}
impl Eq for cl_ushort16 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(4))]
pub struct cl_half2 {
    pub s: [cl_half; 2usize],
}
impl Eq for cl_half2 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(8))]
pub struct cl_half4 {
    pub s: [cl_half; 4usize],
}
impl Eq for cl_half4 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
pub type cl_half3 = cl_half4;
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_half8 {
    pub s: [cl_half; 8usize],
}
impl Eq for cl_half8 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(32))]
pub struct cl_half16 {
    pub s: [cl_half; 16usize],
}
impl Eq for cl_half16 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(8))]
pub struct cl_int2 {
    pub s: [cl_int; 2usize],
}
impl Eq for cl_int2 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_int4 {
    pub s: [cl_int; 4usize],
}
impl Eq for cl_int4 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
pub type cl_int3 = cl_int4;
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(32))]
pub struct cl_int8 {
    pub s: [cl_int; 8usize],
}
impl Eq for cl_int8 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(64))]
pub struct cl_int16 {
    pub s: [cl_int; 16usize],
}
impl Eq for cl_int16 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(8))]
pub struct cl_uint2 {
    pub s: [cl_uint; 2usize],
}
impl Eq for cl_uint2 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_uint4 {
    pub s: [cl_uint; 4usize],
}
impl Eq for cl_uint4 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
pub type cl_uint3 = cl_uint4;
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(32))]
pub struct cl_uint8 {
    pub s: [cl_uint; 8usize],
}
impl Eq for cl_uint8 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(64))]
pub struct cl_uint16 {
    pub s: [cl_uint; 16usize],
}
impl Eq for cl_uint16 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_long2 {
    pub s: [cl_long; 2usize],
}
impl Eq for cl_long2 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(32))]
pub struct cl_long4 {
    pub s: [cl_long; 4usize],
}
impl Eq for cl_long4 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
pub type cl_long3 = cl_long4;
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(64))]
pub struct cl_long8 {
    pub s: [cl_long; 8usize],
}
impl Eq for cl_long8 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(128))]
pub struct cl_long16 {
    pub s: [cl_long; 16usize],
}
impl Eq for cl_long16 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_ulong2 {
    pub s: [cl_ulong; 2usize],
}
impl Eq for cl_ulong2 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(32))]
pub struct cl_ulong4 {
    pub s: [cl_ulong; 4usize],
}
impl Eq for cl_ulong4 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
pub type cl_ulong3 = cl_ulong4;
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(64))]
pub struct cl_ulong8 {
    pub s: [cl_ulong; 8usize],
}
impl Eq for cl_ulong8 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
#[repr(align(128))]
pub struct cl_ulong16 {
    pub s: [cl_ulong; 16usize],
}
impl Eq for cl_ulong16 {}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
#[repr(align(8))]
pub struct cl_float2 {
    pub s: [cl_float; 2usize],
}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_float4 {
    pub s: [cl_float; 4usize],
}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
pub type cl_float3 = cl_float4;
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
#[repr(align(32))]
pub struct cl_float8 {
    pub s: [cl_float; 8usize],
}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
#[repr(align(64))]
pub struct cl_float16 {
    pub s: [cl_float; 16usize],
}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_double2 {
    pub s: [cl_double; 2usize],
}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
#[repr(align(32))]
pub struct cl_double4 {
    pub s: [cl_double; 4usize],
}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
pub type cl_double3 = cl_double4;
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
#[repr(align(64))]
pub struct cl_double8 {
    pub s: [cl_double; 8usize],
}
/// A vector. The 3-element types are aliases of the 4-element ones. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/appVectorTypes.html).
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
#[repr(align(128))]
pub struct cl_double16 {
    pub s: [cl_double; 16usize],
}
/// What a [`cl_platform_id`] points to. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/abstractDataTypes.html).
#[derive(Debug)]
#[repr(C)]
pub struct _cl_platform_id {
    _unused: [u8; 0],
}
/// A handle. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/abstractDataTypes.html).
pub type cl_platform_id = *mut _cl_platform_id;
/// What a [`cl_device_id`] points to. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/abstractDataTypes.html).
#[derive(Debug)]
#[repr(C)]
pub struct _cl_device_id {
    _unused: [u8; 0],
}
/// A handle. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/abstractDataTypes.html).
pub type cl_device_id = *mut _cl_device_id;
/// What a [`cl_context`] points to. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/abstractDataTypes.html).
#[derive(Debug)]
#[repr(C)]
pub struct _cl_context {
    _unused: [u8; 0],
}
/// A handle. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/abstractDataTypes.html).
pub type cl_context = *mut _cl_context;
/// What a [`cl_command_queue`] points to. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/abstractDataTypes.html).
#[derive(Debug)]
#[repr(C)]
pub struct _cl_command_queue {
    _unused: [u8; 0],
}
/// A handle. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/abstractDataTypes.html).
pub type cl_command_queue = *mut _cl_command_queue;
/// What a [`cl_mem`] points to. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/abstractDataTypes.html).
#[derive(Debug)]
#[repr(C)]
pub struct _cl_mem {
    _unused: [u8; 0],
}
/// A handle. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/abstractDataTypes.html).
pub type cl_mem = *mut _cl_mem;
/// What a [`cl_program`] points to. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/abstractDataTypes.html).
#[derive(Debug)]
#[repr(C)]
pub struct _cl_program {
    _unused: [u8; 0],
}
/// A handle. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/abstractDataTypes.html).
pub type cl_program = *mut _cl_program;
/// What a [`cl_kernel`] points to. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/abstractDataTypes.html).
#[derive(Debug)]
#[repr(C)]
pub struct _cl_kernel {
    _unused: [u8; 0],
}
/// A handle. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/abstractDataTypes.html).
pub type cl_kernel = *mut _cl_kernel;
/// What a [`cl_event`] points to. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/abstractDataTypes.html).
#[derive(Debug)]
#[repr(C)]
pub struct _cl_event {
    _unused: [u8; 0],
}
/// A handle. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/abstractDataTypes.html).
pub type cl_event = *mut _cl_event;
/// What a [`cl_sampler`] points to. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/abstractDataTypes.html).
#[derive(Debug)]
#[repr(C)]
pub struct _cl_sampler {
    _unused: [u8; 0],
}
/// A handle. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/abstractDataTypes.html).
pub type cl_sampler = *mut _cl_sampler;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_FALSE`], [`CL_TRUE`], [`CL_BLOCKING`], [`CL_NON_BLOCKING`].
pub type cl_bool = cl_uint;
/// OpenCL 1.0.
pub type cl_bitfield = cl_ulong;
/// OpenCL 1.0.
pub type cl_properties = cl_ulong;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_DEVICE_TYPE_DEFAULT`], [`CL_DEVICE_TYPE_CPU`], [`CL_DEVICE_TYPE_GPU`],
/// [`CL_DEVICE_TYPE_ACCELERATOR`], [`CL_DEVICE_TYPE_CUSTOM`], [`CL_DEVICE_TYPE_ALL`].
pub type cl_device_type = cl_bitfield;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_PLATFORM_PROFILE`], [`CL_PLATFORM_VERSION`], [`CL_PLATFORM_NAME`], [`CL_PLATFORM_VENDOR`],
/// [`CL_PLATFORM_EXTENSIONS`], [`CL_PLATFORM_HOST_TIMER_RESOLUTION`],
/// [`CL_PLATFORM_NUMERIC_VERSION`], [`CL_PLATFORM_EXTENSIONS_WITH_VERSION`],
/// [`CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR`], [`CL_PLATFORM_ICD_SUFFIX_KHR`],
/// [`CL_PLATFORM_NUMERIC_VERSION_KHR`], [`CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR`],
/// [`CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`],
/// [`CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`],
/// [`CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`], [`CL_PLATFORM_SEMAPHORE_TYPES_KHR`],
/// [`CL_PLATFORM_UNLOADABLE_KHR`], [`CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR`].
pub type cl_platform_info = cl_uint;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_DEVICE_TYPE`], [`CL_DEVICE_VENDOR_ID`], [`CL_DEVICE_MAX_COMPUTE_UNITS`],
/// [`CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS`], [`CL_DEVICE_MAX_WORK_GROUP_SIZE`],
/// [`CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR`], [`CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT`],
/// [`CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT`], [`CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG`],
/// [`CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT`], [`CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE`],
/// [`CL_DEVICE_MAX_CLOCK_FREQUENCY`], [`CL_DEVICE_ADDRESS_BITS`],
/// [`CL_DEVICE_MAX_READ_IMAGE_ARGS`], [`CL_DEVICE_MAX_WRITE_IMAGE_ARGS`],
/// [`CL_DEVICE_MAX_MEM_ALLOC_SIZE`], [`CL_DEVICE_IMAGE2D_MAX_WIDTH`],
/// [`CL_DEVICE_IMAGE2D_MAX_HEIGHT`], [`CL_DEVICE_IMAGE3D_MAX_WIDTH`],
/// [`CL_DEVICE_IMAGE3D_MAX_HEIGHT`], [`CL_DEVICE_IMAGE3D_MAX_DEPTH`], [`CL_DEVICE_IMAGE_SUPPORT`],
/// [`CL_DEVICE_MAX_PARAMETER_SIZE`], [`CL_DEVICE_MAX_SAMPLERS`], [`CL_DEVICE_MEM_BASE_ADDR_ALIGN`],
/// [`CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE`], [`CL_DEVICE_SINGLE_FP_CONFIG`],
/// [`CL_DEVICE_GLOBAL_MEM_CACHE_TYPE`], [`CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE`],
/// [`CL_DEVICE_GLOBAL_MEM_CACHE_SIZE`], [`CL_DEVICE_GLOBAL_MEM_SIZE`],
/// [`CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE`], [`CL_DEVICE_MAX_CONSTANT_ARGS`],
/// [`CL_DEVICE_LOCAL_MEM_TYPE`], [`CL_DEVICE_LOCAL_MEM_SIZE`],
/// [`CL_DEVICE_ERROR_CORRECTION_SUPPORT`], [`CL_DEVICE_PROFILING_TIMER_RESOLUTION`],
/// [`CL_DEVICE_ENDIAN_LITTLE`], [`CL_DEVICE_AVAILABLE`], [`CL_DEVICE_COMPILER_AVAILABLE`],
/// [`CL_DEVICE_EXECUTION_CAPABILITIES`], [`CL_DEVICE_QUEUE_ON_HOST_PROPERTIES`],
/// [`CL_DEVICE_NAME`], [`CL_DEVICE_VENDOR`], [`CL_DRIVER_VERSION`], [`CL_DEVICE_PROFILE`],
/// [`CL_DEVICE_VERSION`], [`CL_DEVICE_EXTENSIONS`], [`CL_DEVICE_PLATFORM`],
/// [`CL_DEVICE_DOUBLE_FP_CONFIG`], [`CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF`],
/// [`CL_DEVICE_HOST_UNIFIED_MEMORY`], [`CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR`],
/// [`CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT`], [`CL_DEVICE_NATIVE_VECTOR_WIDTH_INT`],
/// [`CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG`], [`CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT`],
/// [`CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE`], [`CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF`],
/// [`CL_DEVICE_OPENCL_C_VERSION`], [`CL_DEVICE_LINKER_AVAILABLE`], [`CL_DEVICE_BUILT_IN_KERNELS`],
/// [`CL_DEVICE_IMAGE_MAX_BUFFER_SIZE`], [`CL_DEVICE_IMAGE_MAX_ARRAY_SIZE`],
/// [`CL_DEVICE_PARENT_DEVICE`], [`CL_DEVICE_PARTITION_MAX_SUB_DEVICES`],
/// [`CL_DEVICE_PARTITION_PROPERTIES`], [`CL_DEVICE_PARTITION_AFFINITY_DOMAIN`],
/// [`CL_DEVICE_PARTITION_TYPE`], [`CL_DEVICE_REFERENCE_COUNT`],
/// [`CL_DEVICE_PREFERRED_INTEROP_USER_SYNC`], [`CL_DEVICE_PRINTF_BUFFER_SIZE`],
/// [`CL_DEVICE_IMAGE_PITCH_ALIGNMENT`], [`CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT`],
/// [`CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS`], [`CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE`],
/// [`CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES`], [`CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE`],
/// [`CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE`], [`CL_DEVICE_MAX_ON_DEVICE_QUEUES`],
/// [`CL_DEVICE_MAX_ON_DEVICE_EVENTS`], [`CL_DEVICE_SVM_CAPABILITIES`],
/// [`CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE`], [`CL_DEVICE_MAX_PIPE_ARGS`],
/// [`CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS`], [`CL_DEVICE_PIPE_MAX_PACKET_SIZE`],
/// [`CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT`],
/// [`CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT`], [`CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT`],
/// [`CL_DEVICE_IL_VERSION`], [`CL_DEVICE_MAX_NUM_SUB_GROUPS`],
/// [`CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS`], [`CL_DEVICE_NUMERIC_VERSION`],
/// [`CL_DEVICE_EXTENSIONS_WITH_VERSION`], [`CL_DEVICE_ILS_WITH_VERSION`],
/// [`CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION`], [`CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES`],
/// [`CL_DEVICE_ATOMIC_FENCE_CAPABILITIES`], [`CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT`],
/// [`CL_DEVICE_OPENCL_C_ALL_VERSIONS`], [`CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE`],
/// [`CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT`],
/// [`CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT`], [`CL_DEVICE_OPENCL_C_FEATURES`],
/// [`CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES`], [`CL_DEVICE_PIPE_SUPPORT`],
/// [`CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED`], [`CL_DEVICE_MAX_WORK_GROUP_SIZES`],
/// [`CL_DEVICE_UUID`], [`CL_DRIVER_UUID`], [`CL_DEVICE_LUID_VALID`], [`CL_DEVICE_LUID`],
/// [`CL_DEVICE_NODE_MASK`], [`CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES`],
/// [`CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT`],
/// [`CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED`],
/// [`CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS`], [`CL_DEVICE_SPIRV_EXTENSIONS`],
/// [`CL_DEVICE_SPIRV_CAPABILITIES`], [`CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR`],
/// [`CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR`],
/// [`CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR`],
/// [`CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR`],
/// [`CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR`], [`CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR`],
/// [`CL_DEVICE_HALF_FP_CONFIG`], [`CL_DEVICE_IL_VERSION_KHR`],
/// [`CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR`], [`CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR`],
/// [`CL_DEVICE_TERMINATE_CAPABILITY_KHR`], [`CL_DEVICE_SPIR_VERSIONS`],
/// [`CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV`], [`CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV`],
/// [`CL_DEVICE_REGISTERS_PER_BLOCK_NV`], [`CL_DEVICE_WARP_SIZE_NV`], [`CL_DEVICE_GPU_OVERLAP_NV`],
/// [`CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV`], [`CL_DEVICE_INTEGRATED_MEMORY_NV`],
/// [`CL_DEVICE_PROFILING_TIMER_OFFSET_AMD`], [`CL_DEVICE_TOPOLOGY_AMD`],
/// [`CL_DEVICE_BOARD_NAME_AMD`], [`CL_DEVICE_GLOBAL_FREE_MEMORY_AMD`],
/// [`CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD`], [`CL_DEVICE_SIMD_WIDTH_AMD`],
/// [`CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD`], [`CL_DEVICE_WAVEFRONT_WIDTH_AMD`],
/// [`CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD`], [`CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD`],
/// [`CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD`],
/// [`CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD`], [`CL_DEVICE_LOCAL_MEM_BANKS_AMD`],
/// [`CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD`], [`CL_DEVICE_GFXIP_MAJOR_AMD`],
/// [`CL_DEVICE_GFXIP_MINOR_AMD`], [`CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD`],
/// [`CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD`], [`CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD`],
/// [`CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD`], [`CL_DEVICE_PCIE_ID_AMD`],
/// [`CL_DEVICE_PARENT_DEVICE_EXT`], [`CL_DEVICE_PARTITION_TYPES_EXT`],
/// [`CL_DEVICE_AFFINITY_DOMAINS_EXT`], [`CL_DEVICE_REFERENCE_COUNT_EXT`],
/// [`CL_DEVICE_PARTITION_STYLE_EXT`], [`CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT`],
/// [`CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM`], [`CL_DEVICE_PAGE_SIZE_QCOM`],
/// [`CL_DEVICE_MEMORY_CAPABILITIES_IMG`], [`CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR`],
/// [`CL_DEVICE_NUMERIC_VERSION_KHR`], [`CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR`],
/// [`CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR`], [`CL_DEVICE_ILS_WITH_VERSION_KHR`],
/// [`CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR`], [`CL_DEVICE_UUID_KHR`], [`CL_DRIVER_UUID_KHR`],
/// [`CL_DEVICE_LUID_VALID_KHR`], [`CL_DEVICE_LUID_KHR`], [`CL_DEVICE_NODE_MASK_KHR`],
/// [`CL_DEVICE_PCI_BUS_INFO_KHR`], [`CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR`],
/// [`CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR`],
/// [`CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR`],
/// [`CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR`],
/// [`CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR`],
/// [`CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR`],
/// [`CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`], [`CL_DEVICE_SEMAPHORE_TYPES_KHR`],
/// [`CL_DEVICE_SVM_CAPABILITIES_ARM`], [`CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM`],
/// [`CL_DEVICE_JOB_SLOTS_ARM`], [`CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM`],
/// [`CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM`], [`CL_DEVICE_MAX_WARP_COUNT_ARM`],
/// [`CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM`], [`CL_DEVICE_IP_VERSION_INTEL`],
/// [`CL_DEVICE_ID_INTEL`], [`CL_DEVICE_NUM_SLICES_INTEL`],
/// [`CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL`], [`CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL`],
/// [`CL_DEVICE_NUM_THREADS_PER_EU_INTEL`], [`CL_DEVICE_FEATURE_CAPABILITIES_INTEL`],
/// [`CL_DEVICE_ME_VERSION_INTEL`], [`CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL`],
/// [`CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL`], [`CL_DEVICE_SUB_GROUP_SIZES_INTEL`],
/// [`CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL`], [`CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL`],
/// [`CL_DEVICE_AVC_ME_VERSION_INTEL`], [`CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL`],
/// [`CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL`], [`CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL`],
/// [`CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL`],
/// [`CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL`],
/// [`CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL`],
/// [`CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL`], [`CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL`],
/// [`CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT`],
/// [`CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT`], [`CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT`],
/// [`CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR`], [`CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR`],
/// [`CL_DEVICE_SPIRV_EXTENSIONS_KHR`], [`CL_DEVICE_SPIRV_CAPABILITIES_KHR`],
/// [`CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR`],
/// [`CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG`],
/// [`CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG`],
/// [`CL_DEVICE_SAFETY_MEM_SIZE_IMG`], [`CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV`],
/// [`CL_DEVICE_PCI_BUS_ID_NV`], [`CL_DEVICE_PCI_SLOT_ID_NV`], [`CL_DEVICE_PCI_DOMAIN_ID_NV`],
/// [`CL_DEVICE_MAX_WORK_ITEM_SIZES`], [`CL_DEVICE_QUEUE_PROPERTIES`].
pub type cl_device_info = cl_uint;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_FP_DENORM`], [`CL_FP_INF_NAN`], [`CL_FP_ROUND_TO_NEAREST`], [`CL_FP_ROUND_TO_ZERO`],
/// [`CL_FP_ROUND_TO_INF`], [`CL_FP_FMA`], [`CL_FP_SOFT_FLOAT`],
/// [`CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT`].
pub type cl_device_fp_config = cl_bitfield;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_NONE`], [`CL_READ_ONLY_CACHE`], [`CL_READ_WRITE_CACHE`].
pub type cl_device_mem_cache_type = cl_uint;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_LOCAL`], [`CL_GLOBAL`].
pub type cl_device_local_mem_type = cl_uint;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_EXEC_KERNEL`], [`CL_EXEC_NATIVE_KERNEL`].
pub type cl_device_exec_capabilities = cl_bitfield;
/// OpenCL 2.0.
///
/// Its constants:
/// [`CL_DEVICE_SVM_COARSE_GRAIN_BUFFER`], [`CL_DEVICE_SVM_FINE_GRAIN_BUFFER`],
/// [`CL_DEVICE_SVM_FINE_GRAIN_SYSTEM`], [`CL_DEVICE_SVM_ATOMICS`].
pub type cl_device_svm_capabilities = cl_bitfield;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE`], [`CL_QUEUE_PROFILING_ENABLE`],
/// [`CL_QUEUE_ON_DEVICE`], [`CL_QUEUE_ON_DEVICE_DEFAULT`],
/// [`CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL`], [`CL_QUEUE_NO_SYNC_OPERATIONS_INTEL`].
pub type cl_command_queue_properties = cl_bitfield;
/// OpenCL 1.2.
///
/// Its constants:
/// [`CL_DEVICE_PARTITION_EQUALLY`], [`CL_DEVICE_PARTITION_BY_COUNTS`],
/// [`CL_DEVICE_PARTITION_BY_COUNTS_LIST_END`], [`CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN`],
/// [`CL_DEVICE_PARTITION_BY_NAMES_INTEL`], [`CL_PARTITION_BY_NAMES_LIST_END_INTEL`].
pub type cl_device_partition_property = isize;
/// OpenCL 1.2.
///
/// Its constants:
/// [`CL_DEVICE_AFFINITY_DOMAIN_NUMA`], [`CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE`],
/// [`CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE`], [`CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE`],
/// [`CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE`], [`CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE`].
pub type cl_device_affinity_domain = cl_bitfield;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_CONTEXT_PLATFORM`], [`CL_CONTEXT_INTEROP_USER_SYNC`], [`CL_CONTEXT_D3D10_DEVICE_KHR`],
/// [`CL_CONTEXT_D3D11_DEVICE_KHR`], [`CL_CONTEXT_ADAPTER_D3D9_KHR`],
/// [`CL_CONTEXT_ADAPTER_D3D9EX_KHR`], [`CL_CONTEXT_ADAPTER_DXVA_KHR`],
/// [`CL_CONTEXT_D3D9_DEVICE_INTEL`], [`CL_CONTEXT_D3D9EX_DEVICE_INTEL`],
/// [`CL_CONTEXT_DXVA_DEVICE_INTEL`], [`CL_CONTEXT_MEMORY_INITIALIZE_KHR`],
/// [`CL_CONTEXT_TERMINATE_KHR`], [`CL_PRINTF_CALLBACK_ARM`], [`CL_PRINTF_BUFFERSIZE_ARM`],
/// [`CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL`], [`CL_CONTEXT_PERF_HINT_QCOM`], [`CL_GL_CONTEXT_KHR`],
/// [`CL_EGL_DISPLAY_KHR`], [`CL_GLX_DISPLAY_KHR`], [`CL_WGL_HDC_KHR`], [`CL_CGL_SHAREGROUP_KHR`],
/// [`CL_CONTEXT_VA_API_DISPLAY_INTEL`], [`CL_CONTEXT_SAFETY_PROPERTIES_IMG`],
/// [`CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE`].
pub type cl_context_properties = isize;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_CONTEXT_REFERENCE_COUNT`], [`CL_CONTEXT_DEVICES`], [`CL_CONTEXT_PROPERTIES`],
/// [`CL_CONTEXT_NUM_DEVICES`], [`CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR`],
/// [`CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR`].
pub type cl_context_info = cl_uint;
/// OpenCL 2.0.
///
/// Its constants:
/// [`CL_QUEUE_PROPERTIES`], [`CL_QUEUE_SIZE`], [`CL_QUEUE_PRIORITY_KHR`],
/// [`CL_QUEUE_THROTTLE_KHR`], [`CL_QUEUE_JOB_SLOT_ARM`], [`CL_QUEUE_KERNEL_BATCHING_ARM`],
/// [`CL_QUEUE_DEFERRED_FLUSH_ARM`], [`CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM`], [`CL_QUEUE_FAMILY_INTEL`],
/// [`CL_QUEUE_INDEX_INTEL`].
pub type cl_queue_properties = cl_properties;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_QUEUE_CONTEXT`], [`CL_QUEUE_DEVICE`], [`CL_QUEUE_REFERENCE_COUNT`],
/// [`CL_QUEUE_PROPERTIES`], [`CL_QUEUE_SIZE`], [`CL_QUEUE_DEVICE_DEFAULT`],
/// [`CL_QUEUE_PROPERTIES_ARRAY`], [`CL_QUEUE_FAMILY_INTEL`], [`CL_QUEUE_INDEX_INTEL`].
pub type cl_command_queue_info = cl_uint;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_R`], [`CL_A`], [`CL_RG`], [`CL_RA`], [`CL_RGB`], [`CL_RGBA`], [`CL_BGRA`], [`CL_ARGB`],
/// [`CL_INTENSITY`], [`CL_LUMINANCE`], [`CL_Rx`], [`CL_RGx`], [`CL_RGBx`], [`CL_DEPTH`],
/// [`CL_sRGB`], [`CL_sRGBx`], [`CL_sRGBA`], [`CL_sBGRA`], [`CL_ABGR`], [`CL_NV21_IMG`],
/// [`CL_YV12_IMG`], [`CL_YUYV_INTEL`], [`CL_UYVY_INTEL`], [`CL_YVYU_INTEL`], [`CL_VYUY_INTEL`],
/// [`CL_NV12_INTEL`], [`CL_DEPTH_STENCIL`].
pub type cl_channel_order = cl_uint;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_SNORM_INT8`], [`CL_SNORM_INT16`], [`CL_UNORM_INT8`], [`CL_UNORM_INT16`],
/// [`CL_UNORM_SHORT_565`], [`CL_UNORM_SHORT_555`], [`CL_UNORM_INT_101010`], [`CL_SIGNED_INT8`],
/// [`CL_SIGNED_INT16`], [`CL_SIGNED_INT32`], [`CL_UNSIGNED_INT8`], [`CL_UNSIGNED_INT16`],
/// [`CL_UNSIGNED_INT32`], [`CL_HALF_FLOAT`], [`CL_FLOAT`], [`CL_UNORM_INT_101010_2`],
/// [`CL_UNSIGNED_INT_RAW10_EXT`], [`CL_UNSIGNED_INT_RAW12_EXT`], [`CL_UNORM_INT_2_101010_EXT`],
/// [`CL_UNSIGNED_INT10X6_EXT`], [`CL_UNSIGNED_INT12X4_EXT`], [`CL_UNSIGNED_INT14X2_EXT`],
/// [`CL_UNORM_INT10X6_EXT`], [`CL_UNORM_INT12X4_EXT`], [`CL_UNORM_INT14X2_EXT`],
/// [`CL_UNORM_INT24`].
pub type cl_channel_type = cl_uint;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_MEM_READ_WRITE`], [`CL_MEM_WRITE_ONLY`], [`CL_MEM_READ_ONLY`], [`CL_MEM_USE_HOST_PTR`],
/// [`CL_MEM_ALLOC_HOST_PTR`], [`CL_MEM_COPY_HOST_PTR`], [`CL_MEM_HOST_WRITE_ONLY`],
/// [`CL_MEM_HOST_READ_ONLY`], [`CL_MEM_HOST_NO_ACCESS`], [`CL_MEM_SVM_FINE_GRAIN_BUFFER`],
/// [`CL_MEM_SVM_ATOMICS`], [`CL_MEM_KERNEL_READ_AND_WRITE`], [`CL_MEM_EXT_HOST_PTR_QCOM`],
/// [`CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG`], [`CL_MEM_USE_CACHED_CPU_MEMORY_IMG`],
/// [`CL_MEM_USE_GRALLOC_PTR_IMG`], [`CL_MEM_PROTECTED_ALLOC_ARM`], [`CL_MEM_NO_ACCESS_INTEL`],
/// [`CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL`], [`CL_MEM_FORCE_HOST_MEMORY_INTEL`],
/// [`CL_MEM_IMMUTABLE_EXT`].
pub type cl_mem_flags = cl_bitfield;
/// OpenCL 2.0.
///
/// Its constants:
/// [`CL_MEM_READ_WRITE`], [`CL_MEM_WRITE_ONLY`], [`CL_MEM_READ_ONLY`],
/// [`CL_MEM_SVM_FINE_GRAIN_BUFFER`], [`CL_MEM_SVM_ATOMICS`].
pub type cl_svm_mem_flags = cl_bitfield;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_MEM_OBJECT_BUFFER`], [`CL_MEM_OBJECT_IMAGE2D`], [`CL_MEM_OBJECT_IMAGE3D`],
/// [`CL_MEM_OBJECT_IMAGE2D_ARRAY`], [`CL_MEM_OBJECT_IMAGE1D`], [`CL_MEM_OBJECT_IMAGE1D_ARRAY`],
/// [`CL_MEM_OBJECT_IMAGE1D_BUFFER`], [`CL_MEM_OBJECT_PIPE`].
pub type cl_mem_object_type = cl_uint;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_MEM_TYPE`], [`CL_MEM_FLAGS`], [`CL_MEM_SIZE`], [`CL_MEM_HOST_PTR`], [`CL_MEM_MAP_COUNT`],
/// [`CL_MEM_REFERENCE_COUNT`], [`CL_MEM_CONTEXT`], [`CL_MEM_ASSOCIATED_MEMOBJECT`],
/// [`CL_MEM_OFFSET`], [`CL_MEM_USES_SVM_POINTER`], [`CL_MEM_PROPERTIES`],
/// [`CL_MEM_D3D10_RESOURCE_KHR`], [`CL_MEM_D3D11_RESOURCE_KHR`],
/// [`CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR`], [`CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR`],
/// [`CL_MEM_DX9_RESOURCE_INTEL`], [`CL_MEM_DX9_SHARED_HANDLE_INTEL`],
/// [`CL_MEM_USES_SVM_POINTER_ARM`], [`CL_MEM_ALLOC_BUFFER_LOCATION_INTEL`],
/// [`CL_MEM_DEVICE_ADDRESS_EXT`], [`CL_MEM_VA_API_MEDIA_SURFACE_INTEL`].
pub type cl_mem_info = cl_uint;
/// OpenCL 1.2.
///
/// Its constants:
/// [`CL_MIGRATE_MEM_OBJECT_HOST`], [`CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED`].
pub type cl_mem_migration_flags = cl_bitfield;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_IMAGE_FORMAT`], [`CL_IMAGE_ELEMENT_SIZE`], [`CL_IMAGE_ROW_PITCH`],
/// [`CL_IMAGE_SLICE_PITCH`], [`CL_IMAGE_WIDTH`], [`CL_IMAGE_HEIGHT`], [`CL_IMAGE_DEPTH`],
/// [`CL_IMAGE_ARRAY_SIZE`], [`CL_IMAGE_BUFFER`], [`CL_IMAGE_NUM_MIP_LEVELS`],
/// [`CL_IMAGE_NUM_SAMPLES`], [`CL_IMAGE_D3D10_SUBRESOURCE_KHR`],
/// [`CL_IMAGE_D3D11_SUBRESOURCE_KHR`], [`CL_IMAGE_DX9_MEDIA_PLANE_KHR`],
/// [`CL_IMAGE_DX9_PLANE_INTEL`], [`CL_IMAGE_VA_API_PLANE_INTEL`].
pub type cl_image_info = cl_uint;
/// OpenCL 1.1.
///
/// Its constants:
/// [`CL_BUFFER_CREATE_TYPE_REGION`].
pub type cl_buffer_create_type = cl_uint;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_ADDRESS_NONE`], [`CL_ADDRESS_CLAMP_TO_EDGE`], [`CL_ADDRESS_CLAMP`], [`CL_ADDRESS_REPEAT`],
/// [`CL_ADDRESS_MIRRORED_REPEAT`].
pub type cl_addressing_mode = cl_uint;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_FILTER_NEAREST`], [`CL_FILTER_LINEAR`].
pub type cl_filter_mode = cl_uint;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_SAMPLER_REFERENCE_COUNT`], [`CL_SAMPLER_CONTEXT`], [`CL_SAMPLER_NORMALIZED_COORDS`],
/// [`CL_SAMPLER_ADDRESSING_MODE`], [`CL_SAMPLER_FILTER_MODE`], [`CL_SAMPLER_PROPERTIES`].
pub type cl_sampler_info = cl_uint;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_MAP_READ`], [`CL_MAP_WRITE`], [`CL_MAP_WRITE_INVALIDATE_REGION`].
pub type cl_map_flags = cl_bitfield;
/// OpenCL 2.0.
pub type cl_pipe_properties = isize;
/// OpenCL 2.0.
///
/// Its constants:
/// [`CL_PIPE_PACKET_SIZE`], [`CL_PIPE_MAX_PACKETS`], [`CL_PIPE_PROPERTIES`].
pub type cl_pipe_info = cl_uint;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_PROGRAM_REFERENCE_COUNT`], [`CL_PROGRAM_CONTEXT`], [`CL_PROGRAM_NUM_DEVICES`],
/// [`CL_PROGRAM_DEVICES`], [`CL_PROGRAM_SOURCE`], [`CL_PROGRAM_BINARY_SIZES`],
/// [`CL_PROGRAM_BINARIES`], [`CL_PROGRAM_NUM_KERNELS`], [`CL_PROGRAM_KERNEL_NAMES`],
/// [`CL_PROGRAM_IL`], [`CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT`],
/// [`CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT`], [`CL_PROGRAM_IL_KHR`],
/// [`CL_PROGRAM_NUM_HOST_PIPES_INTEL`], [`CL_PROGRAM_HOST_PIPE_NAMES_INTEL`].
pub type cl_program_info = cl_uint;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_PROGRAM_BUILD_STATUS`], [`CL_PROGRAM_BUILD_OPTIONS`], [`CL_PROGRAM_BUILD_LOG`],
/// [`CL_PROGRAM_BINARY_TYPE`], [`CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE`].
pub type cl_program_build_info = cl_uint;
/// OpenCL 1.2.
///
/// Its constants:
/// [`CL_PROGRAM_BINARY_TYPE_NONE`], [`CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT`],
/// [`CL_PROGRAM_BINARY_TYPE_LIBRARY`], [`CL_PROGRAM_BINARY_TYPE_EXECUTABLE`],
/// [`CL_PROGRAM_BINARY_TYPE_INTERMEDIATE`].
pub type cl_program_binary_type = cl_uint;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_BUILD_SUCCESS`], [`CL_BUILD_NONE`], [`CL_BUILD_ERROR`], [`CL_BUILD_IN_PROGRESS`].
pub type cl_build_status = cl_int;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_KERNEL_FUNCTION_NAME`], [`CL_KERNEL_NUM_ARGS`], [`CL_KERNEL_REFERENCE_COUNT`],
/// [`CL_KERNEL_CONTEXT`], [`CL_KERNEL_PROGRAM`], [`CL_KERNEL_ATTRIBUTES`],
/// [`CL_KERNEL_MAX_WARP_COUNT_ARM`].
pub type cl_kernel_info = cl_uint;
/// OpenCL 1.2.
///
/// Its constants:
/// [`CL_KERNEL_ARG_ADDRESS_QUALIFIER`], [`CL_KERNEL_ARG_ACCESS_QUALIFIER`],
/// [`CL_KERNEL_ARG_TYPE_NAME`], [`CL_KERNEL_ARG_TYPE_QUALIFIER`], [`CL_KERNEL_ARG_NAME`].
pub type cl_kernel_arg_info = cl_uint;
/// OpenCL 1.2.
///
/// Its constants:
/// [`CL_KERNEL_ARG_ADDRESS_GLOBAL`], [`CL_KERNEL_ARG_ADDRESS_LOCAL`],
/// [`CL_KERNEL_ARG_ADDRESS_CONSTANT`], [`CL_KERNEL_ARG_ADDRESS_PRIVATE`].
pub type cl_kernel_arg_address_qualifier = cl_uint;
/// OpenCL 1.2.
///
/// Its constants:
/// [`CL_KERNEL_ARG_ACCESS_READ_ONLY`], [`CL_KERNEL_ARG_ACCESS_WRITE_ONLY`],
/// [`CL_KERNEL_ARG_ACCESS_READ_WRITE`], [`CL_KERNEL_ARG_ACCESS_NONE`].
pub type cl_kernel_arg_access_qualifier = cl_uint;
/// OpenCL 1.2.
///
/// Its constants:
/// [`CL_KERNEL_ARG_TYPE_NONE`], [`CL_KERNEL_ARG_TYPE_CONST`], [`CL_KERNEL_ARG_TYPE_RESTRICT`],
/// [`CL_KERNEL_ARG_TYPE_VOLATILE`], [`CL_KERNEL_ARG_TYPE_PIPE`].
pub type cl_kernel_arg_type_qualifier = cl_bitfield;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_KERNEL_WORK_GROUP_SIZE`], [`CL_KERNEL_COMPILE_WORK_GROUP_SIZE`],
/// [`CL_KERNEL_LOCAL_MEM_SIZE`], [`CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE`],
/// [`CL_KERNEL_PRIVATE_MEM_SIZE`], [`CL_KERNEL_GLOBAL_WORK_SIZE`],
/// [`CL_KERNEL_SPILL_MEM_SIZE_INTEL`], [`CL_KERNEL_ALLOCATIONS_INFO_INTEL`].
pub type cl_kernel_work_group_info = cl_uint;
/// OpenCL 2.1.
///
/// Its constants:
/// [`CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE`], [`CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE`],
/// [`CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT`], [`CL_KERNEL_MAX_NUM_SUB_GROUPS`],
/// [`CL_KERNEL_COMPILE_NUM_SUB_GROUPS`], [`CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR`],
/// [`CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR`], [`CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL`].
pub type cl_kernel_sub_group_info = cl_uint;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_EVENT_COMMAND_QUEUE`], [`CL_EVENT_COMMAND_TYPE`], [`CL_EVENT_REFERENCE_COUNT`],
/// [`CL_EVENT_COMMAND_EXECUTION_STATUS`], [`CL_EVENT_CONTEXT`],
/// [`CL_EVENT_COMMAND_TERMINATION_REASON_ARM`].
pub type cl_event_info = cl_uint;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_COMMAND_NDRANGE_KERNEL`], [`CL_COMMAND_TASK`], [`CL_COMMAND_NATIVE_KERNEL`],
/// [`CL_COMMAND_READ_BUFFER`], [`CL_COMMAND_WRITE_BUFFER`], [`CL_COMMAND_COPY_BUFFER`],
/// [`CL_COMMAND_READ_IMAGE`], [`CL_COMMAND_WRITE_IMAGE`], [`CL_COMMAND_COPY_IMAGE`],
/// [`CL_COMMAND_COPY_IMAGE_TO_BUFFER`], [`CL_COMMAND_COPY_BUFFER_TO_IMAGE`],
/// [`CL_COMMAND_MAP_BUFFER`], [`CL_COMMAND_MAP_IMAGE`], [`CL_COMMAND_UNMAP_MEM_OBJECT`],
/// [`CL_COMMAND_MARKER`], [`CL_COMMAND_ACQUIRE_GL_OBJECTS`], [`CL_COMMAND_RELEASE_GL_OBJECTS`],
/// [`CL_COMMAND_READ_BUFFER_RECT`], [`CL_COMMAND_WRITE_BUFFER_RECT`],
/// [`CL_COMMAND_COPY_BUFFER_RECT`], [`CL_COMMAND_USER`], [`CL_COMMAND_BARRIER`],
/// [`CL_COMMAND_MIGRATE_MEM_OBJECTS`], [`CL_COMMAND_FILL_BUFFER`], [`CL_COMMAND_FILL_IMAGE`],
/// [`CL_COMMAND_SVM_FREE`], [`CL_COMMAND_SVM_MEMCPY`], [`CL_COMMAND_SVM_MEMFILL`],
/// [`CL_COMMAND_SVM_MAP`], [`CL_COMMAND_SVM_UNMAP`], [`CL_COMMAND_SVM_MIGRATE_MEM`],
/// [`CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR`], [`CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR`],
/// [`CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR`], [`CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR`],
/// [`CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR`], [`CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR`],
/// [`CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL`], [`CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL`],
/// [`CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR`], [`CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR`],
/// [`CL_COMMAND_RELEASE_EGL_OBJECTS_KHR`], [`CL_COMMAND_COMMAND_BUFFER_KHR`],
/// [`CL_COMMAND_MIGRATE_MEM_OBJECT_EXT`], [`CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG`],
/// [`CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG`], [`CL_COMMAND_GENERATE_MIPMAP_IMG`],
/// [`CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR`],
/// [`CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR`], [`CL_COMMAND_SEMAPHORE_WAIT_KHR`],
/// [`CL_COMMAND_SEMAPHORE_SIGNAL_KHR`], [`CL_COMMAND_SVM_FREE_ARM`], [`CL_COMMAND_SVM_MEMCPY_ARM`],
/// [`CL_COMMAND_SVM_MEMFILL_ARM`], [`CL_COMMAND_SVM_MAP_ARM`], [`CL_COMMAND_SVM_UNMAP_ARM`],
/// [`CL_COMMAND_MEMFILL_INTEL`], [`CL_COMMAND_MEMCPY_INTEL`], [`CL_COMMAND_MIGRATEMEM_INTEL`],
/// [`CL_COMMAND_MEMADVISE_INTEL`], [`CL_COMMAND_READ_HOST_PIPE_INTEL`],
/// [`CL_COMMAND_WRITE_HOST_PIPE_INTEL`], [`CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR`],
/// [`CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL`],
/// [`CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL`].
pub type cl_command_type = cl_uint;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_PROFILING_COMMAND_QUEUED`], [`CL_PROFILING_COMMAND_SUBMIT`],
/// [`CL_PROFILING_COMMAND_START`], [`CL_PROFILING_COMMAND_END`], [`CL_PROFILING_COMMAND_COMPLETE`].
pub type cl_profiling_info = cl_uint;
/// OpenCL 2.0.
///
/// Its constants:
/// [`CL_SAMPLER_NORMALIZED_COORDS`], [`CL_SAMPLER_ADDRESSING_MODE`], [`CL_SAMPLER_FILTER_MODE`],
/// [`CL_SAMPLER_MIP_FILTER_MODE`], [`CL_SAMPLER_LOD_MIN`], [`CL_SAMPLER_LOD_MAX`],
/// [`CL_SAMPLER_MIP_FILTER_MODE_KHR`], [`CL_SAMPLER_LOD_MIN_KHR`], [`CL_SAMPLER_LOD_MAX_KHR`].
pub type cl_sampler_properties = cl_properties;
/// OpenCL 2.0.
///
/// Its constants:
/// [`CL_KERNEL_EXEC_INFO_SVM_PTRS`], [`CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM`],
/// [`CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM`],
/// [`CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM`],
/// [`CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM`],
/// [`CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM`],
/// [`CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL`],
/// [`CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL`],
/// [`CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL`], [`CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL`],
/// [`CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT`], [`CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR`].
pub type cl_kernel_exec_info = cl_uint;
/// OpenCL 3.0.
///
/// Its constants:
/// [`CL_DEVICE_ATOMIC_ORDER_RELAXED`], [`CL_DEVICE_ATOMIC_ORDER_ACQ_REL`],
/// [`CL_DEVICE_ATOMIC_ORDER_SEQ_CST`], [`CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM`],
/// [`CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP`], [`CL_DEVICE_ATOMIC_SCOPE_DEVICE`],
/// [`CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES`].
pub type cl_device_atomic_capabilities = cl_bitfield;
/// OpenCL 3.0.
///
/// Its constants:
/// [`CL_DEVICE_QUEUE_SUPPORTED`], [`CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT`].
pub type cl_device_device_enqueue_capabilities = cl_bitfield;
/// OpenCL 3.0.
///
/// Its constants:
/// [`CL_KHRONOS_VENDOR_ID_CODEPLAY`].
pub type cl_khronos_vendor_id = cl_uint;
/// OpenCL 3.0.
///
/// Its constants:
/// [`CL_MEM_ALLOC_FLAGS_IMG`], [`CL_MEM_DEVICE_HANDLE_LIST_KHR`],
/// [`CL_MEM_DEVICE_HANDLE_LIST_END_KHR`], [`CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR`],
/// [`CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR`], [`CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR`],
/// [`CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR`],
/// [`CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR`], [`CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL`],
/// [`CL_MEM_DEVICE_ID_INTEL`], [`CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT`],
/// [`CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR`].
pub type cl_mem_properties = cl_properties;
/// OpenCL 3.0.
///
/// Its constants:
/// [`CL_VERSION_MAJOR_BITS`], [`CL_VERSION_MINOR_BITS`], [`CL_VERSION_PATCH_BITS`],
/// [`CL_VERSION_MAJOR_MASK`], [`CL_VERSION_MINOR_MASK`], [`CL_VERSION_PATCH_MASK`],
/// [`CL_KHR_D3D10_SHARING_EXTENSION_VERSION`],
/// [`CL_INTEL_SHARING_FORMAT_QUERY_D3D10_EXTENSION_VERSION`],
/// [`CL_KHR_D3D11_SHARING_EXTENSION_VERSION`],
/// [`CL_INTEL_SHARING_FORMAT_QUERY_D3D11_EXTENSION_VERSION`],
/// [`CL_KHR_DX9_MEDIA_SHARING_EXTENSION_VERSION`],
/// [`CL_INTEL_DX9_MEDIA_SHARING_EXTENSION_VERSION`],
/// [`CL_INTEL_SHARING_FORMAT_QUERY_DX9_EXTENSION_VERSION`], [`CL_KHR_EGL_IMAGE_EXTENSION_VERSION`],
/// [`CL_KHR_EGL_EVENT_EXTENSION_VERSION`], [`CL_KHR_COMMAND_BUFFER_EXTENSION_VERSION`],
/// [`CL_KHR_COMMAND_BUFFER_MULTI_DEVICE_EXTENSION_VERSION`],
/// [`CL_KHR_COMMAND_BUFFER_MUTABLE_DISPATCH_EXTENSION_VERSION`], [`CL_KHR_FP64_EXTENSION_VERSION`],
/// [`CL_KHR_FP16_EXTENSION_VERSION`], [`CL_APPLE_SETMEMOBJECTDESTRUCTOR_EXTENSION_VERSION`],
/// [`CL_APPLE_CONTEXTLOGGINGFUNCTIONS_EXTENSION_VERSION`], [`CL_KHR_ICD_EXTENSION_VERSION`],
/// [`CL_KHR_IL_PROGRAM_EXTENSION_VERSION`], [`CL_KHR_IMAGE2D_FROM_BUFFER_EXTENSION_VERSION`],
/// [`CL_KHR_INITIALIZE_MEMORY_EXTENSION_VERSION`], [`CL_KHR_TERMINATE_CONTEXT_EXTENSION_VERSION`],
/// [`CL_KHR_SPIR_EXTENSION_VERSION`], [`CL_KHR_CREATE_COMMAND_QUEUE_EXTENSION_VERSION`],
/// [`CL_NV_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION`],
/// [`CL_AMD_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION`], [`CL_ARM_PRINTF_EXTENSION_VERSION`],
/// [`CL_EXT_DEVICE_FISSION_EXTENSION_VERSION`], [`CL_EXT_MIGRATE_MEMOBJECT_EXTENSION_VERSION`],
/// [`CL_EXT_CXX_FOR_OPENCL_EXTENSION_VERSION`], [`CL_QCOM_EXT_HOST_PTR_EXTENSION_VERSION`],
/// [`CL_QCOM_EXT_HOST_PTR_IOCOHERENT_EXTENSION_VERSION`],
/// [`CL_QCOM_ION_HOST_PTR_EXTENSION_VERSION`],
/// [`CL_QCOM_ANDROID_NATIVE_BUFFER_HOST_PTR_EXTENSION_VERSION`],
/// [`CL_IMG_YUV_IMAGE_EXTENSION_VERSION`], [`CL_IMG_CACHED_ALLOCATIONS_EXTENSION_VERSION`],
/// [`CL_IMG_USE_GRALLOC_PTR_EXTENSION_VERSION`], [`CL_IMG_GENERATE_MIPMAP_EXTENSION_VERSION`],
/// [`CL_IMG_MEM_PROPERTIES_EXTENSION_VERSION`], [`CL_KHR_SUBGROUPS_EXTENSION_VERSION`],
/// [`CL_KHR_MIPMAP_IMAGE_EXTENSION_VERSION`], [`CL_KHR_PRIORITY_HINTS_EXTENSION_VERSION`],
/// [`CL_KHR_THROTTLE_HINTS_EXTENSION_VERSION`],
/// [`CL_KHR_SUBGROUP_NAMED_BARRIER_EXTENSION_VERSION`],
/// [`CL_KHR_EXTENDED_VERSIONING_EXTENSION_VERSION`], [`CL_VERSION_MAJOR_BITS_KHR`],
/// [`CL_VERSION_MINOR_BITS_KHR`], [`CL_VERSION_PATCH_BITS_KHR`], [`CL_VERSION_MAJOR_MASK_KHR`],
/// [`CL_VERSION_MINOR_MASK_KHR`], [`CL_VERSION_PATCH_MASK_KHR`],
/// [`CL_KHR_DEVICE_UUID_EXTENSION_VERSION`], [`CL_KHR_PCI_BUS_INFO_EXTENSION_VERSION`],
/// [`CL_KHR_SUGGESTED_LOCAL_WORK_SIZE_EXTENSION_VERSION`],
/// [`CL_KHR_INTEGER_DOT_PRODUCT_EXTENSION_VERSION`], [`CL_KHR_EXTERNAL_MEMORY_EXTENSION_VERSION`],
/// [`CL_KHR_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_VERSION`],
/// [`CL_KHR_EXTERNAL_MEMORY_OPAQUE_FD_EXTENSION_VERSION`],
/// [`CL_KHR_EXTERNAL_MEMORY_WIN32_EXTENSION_VERSION`],
/// [`CL_KHR_EXTERNAL_SEMAPHORE_EXTENSION_VERSION`],
/// [`CL_KHR_EXTERNAL_SEMAPHORE_DX_FENCE_EXTENSION_VERSION`],
/// [`CL_KHR_EXTERNAL_SEMAPHORE_OPAQUE_FD_EXTENSION_VERSION`],
/// [`CL_KHR_EXTERNAL_SEMAPHORE_SYNC_FD_EXTENSION_VERSION`],
/// [`CL_KHR_EXTERNAL_SEMAPHORE_WIN32_EXTENSION_VERSION`], [`CL_KHR_SEMAPHORE_EXTENSION_VERSION`],
/// [`CL_ARM_IMPORT_MEMORY_EXTENSION_VERSION`], [`CL_ARM_SHARED_VIRTUAL_MEMORY_EXTENSION_VERSION`],
/// [`CL_ARM_GET_CORE_ID_EXTENSION_VERSION`], [`CL_ARM_JOB_SLOT_SELECTION_EXTENSION_VERSION`],
/// [`CL_ARM_SCHEDULING_CONTROLS_EXTENSION_VERSION`],
/// [`CL_ARM_CONTROLLED_KERNEL_TERMINATION_EXTENSION_VERSION`],
/// [`CL_ARM_PROTECTED_MEMORY_ALLOCATION_EXTENSION_VERSION`],
/// [`CL_INTEL_EXEC_BY_LOCAL_THREAD_EXTENSION_VERSION`],
/// [`CL_INTEL_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION`],
/// [`CL_INTEL_DEVICE_PARTITION_BY_NAMES_EXTENSION_VERSION`],
/// [`CL_INTEL_ACCELERATOR_EXTENSION_VERSION`], [`CL_INTEL_MOTION_ESTIMATION_EXTENSION_VERSION`],
/// [`CL_INTEL_ADVANCED_MOTION_ESTIMATION_EXTENSION_VERSION`],
/// [`CL_INTEL_SIMULTANEOUS_SHARING_EXTENSION_VERSION`],
/// [`CL_INTEL_EGL_IMAGE_YUV_EXTENSION_VERSION`], [`CL_INTEL_PACKED_YUV_EXTENSION_VERSION`],
/// [`CL_INTEL_REQUIRED_SUBGROUP_SIZE_EXTENSION_VERSION`],
/// [`CL_INTEL_DRIVER_DIAGNOSTICS_EXTENSION_VERSION`], [`CL_INTEL_PLANAR_YUV_EXTENSION_VERSION`],
/// [`CL_INTEL_DEVICE_SIDE_AVC_MOTION_ESTIMATION_EXTENSION_VERSION`],
/// [`CL_INTEL_UNIFIED_SHARED_MEMORY_EXTENSION_VERSION`],
/// [`CL_INTEL_MEM_ALLOC_BUFFER_LOCATION_EXTENSION_VERSION`],
/// [`CL_INTEL_CREATE_BUFFER_WITH_PROPERTIES_EXTENSION_VERSION`],
/// [`CL_INTEL_PROGRAM_SCOPE_HOST_PIPE_EXTENSION_VERSION`],
/// [`CL_INTEL_MEM_CHANNEL_PROPERTY_EXTENSION_VERSION`],
/// [`CL_INTEL_MEM_FORCE_HOST_MEMORY_EXTENSION_VERSION`],
/// [`CL_INTEL_COMMAND_QUEUE_FAMILIES_EXTENSION_VERSION`],
/// [`CL_INTEL_QUEUE_NO_SYNC_OPERATIONS_EXTENSION_VERSION`],
/// [`CL_INTEL_SHARING_FORMAT_QUERY_EXTENSION_VERSION`],
/// [`CL_EXT_IMAGE_REQUIREMENTS_INFO_EXTENSION_VERSION`],
/// [`CL_EXT_IMAGE_FROM_BUFFER_EXTENSION_VERSION`], [`CL_LOADER_INFO_EXTENSION_VERSION`],
/// [`CL_KHR_DEPTH_IMAGES_EXTENSION_VERSION`], [`CL_EXT_FLOAT_ATOMICS_EXTENSION_VERSION`],
/// [`CL_INTEL_CREATE_MEM_OBJECT_PROPERTIES_EXTENSION_VERSION`],
/// [`CL_POCL_CONTENT_SIZE_EXTENSION_VERSION`], [`CL_EXT_IMAGE_RAW10_RAW12_EXTENSION_VERSION`],
/// [`CL_KHR_3D_IMAGE_WRITES_EXTENSION_VERSION`],
/// [`CL_KHR_ASYNC_WORK_GROUP_COPY_FENCE_EXTENSION_VERSION`],
/// [`CL_KHR_BYTE_ADDRESSABLE_STORE_EXTENSION_VERSION`],
/// [`CL_KHR_DEVICE_ENQUEUE_LOCAL_ARG_TYPES_EXTENSION_VERSION`],
/// [`CL_KHR_EXPECT_ASSUME_EXTENSION_VERSION`], [`CL_KHR_EXTENDED_ASYNC_COPIES_EXTENSION_VERSION`],
/// [`CL_KHR_EXTENDED_BIT_OPS_EXTENSION_VERSION`],
/// [`CL_KHR_GLOBAL_INT32_BASE_ATOMICS_EXTENSION_VERSION`],
/// [`CL_KHR_GLOBAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION`],
/// [`CL_KHR_INT64_BASE_ATOMICS_EXTENSION_VERSION`],
/// [`CL_KHR_INT64_EXTENDED_ATOMICS_EXTENSION_VERSION`], [`CL_KHR_KERNEL_CLOCK_EXTENSION_VERSION`],
/// [`CL_KHR_LOCAL_INT32_BASE_ATOMICS_EXTENSION_VERSION`],
/// [`CL_KHR_LOCAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION`],
/// [`CL_KHR_MIPMAP_IMAGE_WRITES_EXTENSION_VERSION`],
/// [`CL_KHR_SELECT_FPROUNDING_MODE_EXTENSION_VERSION`],
/// [`CL_KHR_SPIRV_EXTENDED_DEBUG_INFO_EXTENSION_VERSION`],
/// [`CL_KHR_SPIRV_LINKONCE_ODR_EXTENSION_VERSION`],
/// [`CL_KHR_SPIRV_NO_INTEGER_WRAP_DECORATION_EXTENSION_VERSION`],
/// [`CL_KHR_SPIRV_QUERIES_EXTENSION_VERSION`], [`CL_KHR_SRGB_IMAGE_WRITES_EXTENSION_VERSION`],
/// [`CL_KHR_SUBGROUP_BALLOT_EXTENSION_VERSION`],
/// [`CL_KHR_SUBGROUP_CLUSTERED_REDUCE_EXTENSION_VERSION`],
/// [`CL_KHR_SUBGROUP_EXTENDED_TYPES_EXTENSION_VERSION`],
/// [`CL_KHR_SUBGROUP_NON_UNIFORM_ARITHMETIC_EXTENSION_VERSION`],
/// [`CL_KHR_SUBGROUP_NON_UNIFORM_VOTE_EXTENSION_VERSION`],
/// [`CL_KHR_SUBGROUP_ROTATE_EXTENSION_VERSION`], [`CL_KHR_SUBGROUP_SHUFFLE_EXTENSION_VERSION`],
/// [`CL_KHR_SUBGROUP_SHUFFLE_RELATIVE_EXTENSION_VERSION`],
/// [`CL_KHR_WORK_GROUP_UNIFORM_ARITHMETIC_EXTENSION_VERSION`],
/// [`CL_EXT_BUFFER_DEVICE_ADDRESS_EXTENSION_VERSION`],
/// [`CL_EXT_IMAGE_UNORM_INT_2_101010_EXTENSION_VERSION`],
/// [`CL_EXT_IMAGE_UNSIGNED_10X6_12X4_14X2_EXTENSION_VERSION`],
/// [`CL_EXT_IMMUTABLE_MEMORY_OBJECTS_EXTENSION_VERSION`],
/// [`CL_IMG_CANCEL_COMMAND_EXTENSION_VERSION`], [`CL_QCOM_PERF_HINT_EXTENSION_VERSION`],
/// [`CL_KHR_GL_SHARING_EXTENSION_VERSION`], [`CL_KHR_GL_EVENT_EXTENSION_VERSION`],
/// [`CL_KHR_GL_DEPTH_IMAGES_EXTENSION_VERSION`], [`CL_KHR_GL_MSAA_SHARING_EXTENSION_VERSION`],
/// [`CL_INTEL_SHARING_FORMAT_QUERY_GL_EXTENSION_VERSION`], [`CL_LOADER_LAYERS_EXTENSION_VERSION`],
/// [`CL_INTEL_SHARING_FORMAT_QUERY_VA_API_EXTENSION_VERSION`],
/// [`CL_INTEL_VA_API_MEDIA_SHARING_EXTENSION_VERSION`],
/// [`CL_KHR_ICD_UNLOADABLE_EXTENSION_VERSION`],
/// [`CL_KHR_EXTERNAL_MEMORY_ANDROID_HARDWARE_BUFFER_EXTENSION_VERSION`],
/// [`CL_KHR_UNIFIED_SVM_EXTENSION_VERSION`],
/// [`CL_IMG_UNIFIED_SVM_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_VERSION`],
/// [`CL_IMG_SAFETY_MECHANISMS_EXTENSION_VERSION`],
/// [`CL_INTEL_KERNEL_ALLOCATIONS_INFO_EXTENSION_VERSION`].
pub type cl_version = cl_uint;
/// A struct. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_image_format.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
pub struct _cl_image_format {
    pub image_channel_order: cl_channel_order,
    pub image_channel_data_type: cl_channel_type,
}
impl Eq for _cl_image_format {}
/// A struct. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_image_format.html).
pub type cl_image_format = _cl_image_format;
/// A struct. OpenCL 1.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_image_desc.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
pub struct _cl_image_desc {
    pub image_type: cl_mem_object_type,
    pub image_width: size_t,
    pub image_height: size_t,
    pub image_depth: size_t,
    pub image_array_size: size_t,
    pub image_row_pitch: size_t,
    pub image_slice_pitch: size_t,
    pub num_mip_levels: cl_uint,
    pub num_samples: cl_uint,
    pub buffer: cl_mem,
}
impl Eq for _cl_image_desc {}
/// A struct. OpenCL 1.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_image_desc.html).
pub type cl_image_desc = _cl_image_desc;
/// A struct. OpenCL 1.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_buffer_region.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
pub struct _cl_buffer_region {
    pub origin: size_t,
    pub size: size_t,
}
impl Eq for _cl_buffer_region {}
/// A struct. OpenCL 1.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_buffer_region.html).
pub type cl_buffer_region = _cl_buffer_region;
/// A struct. OpenCL 3.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_name_version.html).
#[derive(Clone, Copy)]
#[repr(C)]
pub struct _cl_name_version {
    pub version: cl_version,
    pub name: [libc::c_char; 64usize],
}
/// A struct. OpenCL 3.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_name_version.html).
pub type cl_name_version = _cl_name_version;
/// Extension `cl_khr_gl_sharing`.
pub type cl_GLint = libc::c_int;
/// Extension `cl_khr_gl_sharing`.
pub type cl_GLenum = libc::c_uint;
/// Extension `cl_khr_gl_sharing`.
pub type cl_GLuint = libc::c_uint;
/// Extension `cl_khr_gl_sharing`.
///
/// Its constants:
/// [`CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR`], [`CL_DEVICES_FOR_GL_CONTEXT_KHR`].
pub type cl_gl_context_info = cl_uint;
/// Extension `cl_khr_gl_sharing`.
///
/// Its constants:
/// [`CL_GL_OBJECT_BUFFER`], [`CL_GL_OBJECT_TEXTURE2D`], [`CL_GL_OBJECT_TEXTURE3D`],
/// [`CL_GL_OBJECT_RENDERBUFFER`], [`CL_GL_OBJECT_TEXTURE2D_ARRAY`], [`CL_GL_OBJECT_TEXTURE1D`],
/// [`CL_GL_OBJECT_TEXTURE1D_ARRAY`], [`CL_GL_OBJECT_TEXTURE_BUFFER`].
pub type cl_gl_object_type = cl_uint;
/// Extension `cl_khr_gl_sharing`.
///
/// Its constants:
/// [`CL_GL_TEXTURE_TARGET`], [`CL_GL_MIPMAP_LEVEL`], [`CL_GL_NUM_SAMPLES`].
pub type cl_gl_texture_info = cl_uint;
/// Extension `cl_khr_gl_sharing`.
pub type cl_gl_platform_info = cl_uint;
/// A pointer to `clGetGLContextInfoKHR`, or null. Extension `cl_khr_gl_sharing`.
pub type clGetGLContextInfoKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        properties: *const cl_context_properties,
        param_name: cl_gl_context_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetGLContextInfoKHR`, or null. Extension `cl_khr_gl_sharing`.
pub type clGetGLContextInfoKHR_fn = clGetGLContextInfoKHR_t;
/// A pointer to `clCreateFromGLBuffer`, or null. Extension `cl_khr_gl_sharing`.
pub type clCreateFromGLBuffer_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        bufobj: cl_GLuint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateFromGLBuffer`, or null. Extension `cl_khr_gl_sharing`.
pub type clCreateFromGLBuffer_fn = clCreateFromGLBuffer_t;
/// A pointer to `clCreateFromGLTexture`, or null. Extension `cl_khr_gl_sharing`.
pub type clCreateFromGLTexture_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        target: cl_GLenum,
        miplevel: cl_GLint,
        texture: cl_GLuint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateFromGLTexture`, or null. Extension `cl_khr_gl_sharing`.
pub type clCreateFromGLTexture_fn = clCreateFromGLTexture_t;
/// A pointer to `clCreateFromGLRenderbuffer`, or null. Extension `cl_khr_gl_sharing`.
pub type clCreateFromGLRenderbuffer_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        renderbuffer: cl_GLuint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateFromGLRenderbuffer`, or null. Extension `cl_khr_gl_sharing`.
pub type clCreateFromGLRenderbuffer_fn = clCreateFromGLRenderbuffer_t;
/// A pointer to `clGetGLObjectInfo`, or null. Extension `cl_khr_gl_sharing`.
pub type clGetGLObjectInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        memobj: cl_mem,
        gl_object_type: *mut cl_gl_object_type,
        gl_object_name: *mut cl_GLuint,
    ) -> cl_int,
>;
/// A pointer to `clGetGLObjectInfo`, or null. Extension `cl_khr_gl_sharing`.
pub type clGetGLObjectInfo_fn = clGetGLObjectInfo_t;
/// A pointer to `clGetGLTextureInfo`, or null. Extension `cl_khr_gl_sharing`.
pub type clGetGLTextureInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        memobj: cl_mem,
        param_name: cl_gl_texture_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetGLTextureInfo`, or null. Extension `cl_khr_gl_sharing`.
pub type clGetGLTextureInfo_fn = clGetGLTextureInfo_t;
/// A pointer to `clEnqueueAcquireGLObjects`, or null. Extension `cl_khr_gl_sharing`.
pub type clEnqueueAcquireGLObjects_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueAcquireGLObjects`, or null. Extension `cl_khr_gl_sharing`.
pub type clEnqueueAcquireGLObjects_fn = clEnqueueAcquireGLObjects_t;
/// A pointer to `clEnqueueReleaseGLObjects`, or null. Extension `cl_khr_gl_sharing`.
pub type clEnqueueReleaseGLObjects_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueReleaseGLObjects`, or null. Extension `cl_khr_gl_sharing`.
pub type clEnqueueReleaseGLObjects_fn = clEnqueueReleaseGLObjects_t;
/// A pointer to `clCreateFromGLTexture2D`, or null. Extension `cl_khr_gl_sharing`.
pub type clCreateFromGLTexture2D_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        target: cl_GLenum,
        miplevel: cl_GLint,
        texture: cl_GLuint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateFromGLTexture2D`, or null. Extension `cl_khr_gl_sharing`.
pub type clCreateFromGLTexture2D_fn = clCreateFromGLTexture2D_t;
/// A pointer to `clCreateFromGLTexture3D`, or null. Extension `cl_khr_gl_sharing`.
pub type clCreateFromGLTexture3D_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        target: cl_GLenum,
        miplevel: cl_GLint,
        texture: cl_GLuint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateFromGLTexture3D`, or null. Extension `cl_khr_gl_sharing`.
pub type clCreateFromGLTexture3D_fn = clCreateFromGLTexture3D_t;
/// Stands in for the type of this name in another API's headers.
#[derive(Debug)]
#[repr(C)]
pub struct __GLsync {
    _unused: [u8; 0],
}
/// A handle. Extension `cl_khr_gl_event`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_gl_event.html).
pub type cl_GLsync = *mut __GLsync;
/// A pointer to `clCreateEventFromGLsyncKHR`, or null. Extension `cl_khr_gl_event`.
pub type clCreateEventFromGLsyncKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        sync: cl_GLsync,
        errcode_ret: *mut cl_int,
    ) -> cl_event,
>;
/// A pointer to `clCreateEventFromGLsyncKHR`, or null. Extension `cl_khr_gl_event`.
pub type clCreateEventFromGLsyncKHR_fn = clCreateEventFromGLsyncKHR_t;
/// A pointer to `clGetSupportedGLTextureFormatsINTEL`, or null. Extension `cl_intel_sharing_format_query`.
pub type clGetSupportedGLTextureFormatsINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        image_type: cl_mem_object_type,
        num_entries: cl_uint,
        gl_formats: *mut cl_GLenum,
        num_texture_formats: *mut cl_uint,
    ) -> cl_int,
>;
/// A pointer to `clGetSupportedGLTextureFormatsINTEL`, or null. Extension `cl_intel_sharing_format_query`.
pub type clGetSupportedGLTextureFormatsINTEL_fn = clGetSupportedGLTextureFormatsINTEL_t;
/// Extension `cl_khr_command_buffer`.
///
/// Its constants:
/// [`CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR`],
/// [`CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR`],
/// [`CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR`],
/// [`CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR`].
pub type cl_device_command_buffer_capabilities_khr = cl_bitfield;
/// What a [`cl_command_buffer_khr`] points to. Extension `cl_khr_command_buffer`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_command_buffer.html).
#[derive(Debug)]
#[repr(C)]
pub struct _cl_command_buffer_khr {
    _unused: [u8; 0],
}
/// A handle. Extension `cl_khr_command_buffer`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_command_buffer.html).
pub type cl_command_buffer_khr = *mut _cl_command_buffer_khr;
/// Extension `cl_khr_command_buffer`.
pub type cl_sync_point_khr = cl_uint;
/// Extension `cl_khr_command_buffer`.
///
/// Its constants:
/// [`CL_COMMAND_BUFFER_QUEUES_KHR`], [`CL_COMMAND_BUFFER_NUM_QUEUES_KHR`],
/// [`CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR`], [`CL_COMMAND_BUFFER_STATE_KHR`],
/// [`CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR`], [`CL_COMMAND_BUFFER_CONTEXT_KHR`].
pub type cl_command_buffer_info_khr = cl_uint;
/// Extension `cl_khr_command_buffer`.
///
/// Its constants:
/// [`CL_COMMAND_BUFFER_STATE_RECORDING_KHR`], [`CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR`],
/// [`CL_COMMAND_BUFFER_STATE_FINALIZED_KHR`], [`CL_COMMAND_BUFFER_STATE_PENDING_KHR`].
pub type cl_command_buffer_state_khr = cl_uint;
/// Extension `cl_khr_command_buffer`.
///
/// Its constants:
/// [`CL_COMMAND_BUFFER_FLAGS_KHR`], [`CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR`].
pub type cl_command_buffer_properties_khr = cl_properties;
/// Extension `cl_khr_command_buffer`.
///
/// Its constants:
/// [`CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR`], [`CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR`],
/// [`CL_COMMAND_BUFFER_MUTABLE_KHR`].
pub type cl_command_buffer_flags_khr = cl_bitfield;
/// Extension `cl_khr_command_buffer`.
///
/// Its constants:
/// [`CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR`], [`CL_MUTABLE_DISPATCH_ASSERTS_KHR`].
pub type cl_command_properties_khr = cl_properties;
/// What a [`cl_mutable_command_khr`] points to. Extension `cl_khr_command_buffer`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_command_buffer.html).
#[derive(Debug)]
#[repr(C)]
pub struct _cl_mutable_command_khr {
    _unused: [u8; 0],
}
/// A handle. Extension `cl_khr_command_buffer`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_command_buffer.html).
pub type cl_mutable_command_khr = *mut _cl_mutable_command_khr;
/// A pointer to `clCreateCommandBufferKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCreateCommandBufferKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        num_queues: cl_uint,
        queues: *const cl_command_queue,
        properties: *const cl_command_buffer_properties_khr,
        errcode_ret: *mut cl_int,
    ) -> cl_command_buffer_khr,
>;
/// A pointer to `clCreateCommandBufferKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCreateCommandBufferKHR_fn = clCreateCommandBufferKHR_t;
/// A pointer to `clFinalizeCommandBufferKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clFinalizeCommandBufferKHR_t = ::core::option::Option<
    unsafe extern "system" fn(command_buffer: cl_command_buffer_khr) -> cl_int,
>;
/// A pointer to `clFinalizeCommandBufferKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clFinalizeCommandBufferKHR_fn = clFinalizeCommandBufferKHR_t;
/// A pointer to `clRetainCommandBufferKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clRetainCommandBufferKHR_t = ::core::option::Option<
    unsafe extern "system" fn(command_buffer: cl_command_buffer_khr) -> cl_int,
>;
/// A pointer to `clRetainCommandBufferKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clRetainCommandBufferKHR_fn = clRetainCommandBufferKHR_t;
/// A pointer to `clReleaseCommandBufferKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clReleaseCommandBufferKHR_t = ::core::option::Option<
    unsafe extern "system" fn(command_buffer: cl_command_buffer_khr) -> cl_int,
>;
/// A pointer to `clReleaseCommandBufferKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clReleaseCommandBufferKHR_fn = clReleaseCommandBufferKHR_t;
/// A pointer to `clEnqueueCommandBufferKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clEnqueueCommandBufferKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        num_queues: cl_uint,
        queues: *mut cl_command_queue,
        command_buffer: cl_command_buffer_khr,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueCommandBufferKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clEnqueueCommandBufferKHR_fn = clEnqueueCommandBufferKHR_t;
/// A pointer to `clCommandBarrierWithWaitListKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandBarrierWithWaitListKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int,
>;
/// A pointer to `clCommandBarrierWithWaitListKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandBarrierWithWaitListKHR_fn = clCommandBarrierWithWaitListKHR_t;
/// A pointer to `clCommandCopyBufferKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandCopyBufferKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        src_buffer: cl_mem,
        dst_buffer: cl_mem,
        src_offset: size_t,
        dst_offset: size_t,
        size: size_t,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int,
>;
/// A pointer to `clCommandCopyBufferKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandCopyBufferKHR_fn = clCommandCopyBufferKHR_t;
/// A pointer to `clCommandCopyBufferRectKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandCopyBufferRectKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        src_buffer: cl_mem,
        dst_buffer: cl_mem,
        src_origin: *const size_t,
        dst_origin: *const size_t,
        region: *const size_t,
        src_row_pitch: size_t,
        src_slice_pitch: size_t,
        dst_row_pitch: size_t,
        dst_slice_pitch: size_t,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int,
>;
/// A pointer to `clCommandCopyBufferRectKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandCopyBufferRectKHR_fn = clCommandCopyBufferRectKHR_t;
/// A pointer to `clCommandCopyBufferToImageKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandCopyBufferToImageKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        src_buffer: cl_mem,
        dst_image: cl_mem,
        src_offset: size_t,
        dst_origin: *const size_t,
        region: *const size_t,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int,
>;
/// A pointer to `clCommandCopyBufferToImageKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandCopyBufferToImageKHR_fn = clCommandCopyBufferToImageKHR_t;
/// A pointer to `clCommandCopyImageKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandCopyImageKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        src_image: cl_mem,
        dst_image: cl_mem,
        src_origin: *const size_t,
        dst_origin: *const size_t,
        region: *const size_t,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int,
>;
/// A pointer to `clCommandCopyImageKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandCopyImageKHR_fn = clCommandCopyImageKHR_t;
/// A pointer to `clCommandCopyImageToBufferKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandCopyImageToBufferKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        src_image: cl_mem,
        dst_buffer: cl_mem,
        src_origin: *const size_t,
        region: *const size_t,
        dst_offset: size_t,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int,
>;
/// A pointer to `clCommandCopyImageToBufferKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandCopyImageToBufferKHR_fn = clCommandCopyImageToBufferKHR_t;
/// A pointer to `clCommandFillBufferKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandFillBufferKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        buffer: cl_mem,
        pattern: *const libc::c_void,
        pattern_size: size_t,
        offset: size_t,
        size: size_t,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int,
>;
/// A pointer to `clCommandFillBufferKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandFillBufferKHR_fn = clCommandFillBufferKHR_t;
/// A pointer to `clCommandFillImageKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandFillImageKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        image: cl_mem,
        fill_color: *const libc::c_void,
        origin: *const size_t,
        region: *const size_t,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int,
>;
/// A pointer to `clCommandFillImageKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandFillImageKHR_fn = clCommandFillImageKHR_t;
/// A pointer to `clCommandNDRangeKernelKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandNDRangeKernelKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        kernel: cl_kernel,
        work_dim: cl_uint,
        global_work_offset: *const size_t,
        global_work_size: *const size_t,
        local_work_size: *const size_t,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int,
>;
/// A pointer to `clCommandNDRangeKernelKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandNDRangeKernelKHR_fn = clCommandNDRangeKernelKHR_t;
/// A pointer to `clGetCommandBufferInfoKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clGetCommandBufferInfoKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_buffer: cl_command_buffer_khr,
        param_name: cl_command_buffer_info_khr,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetCommandBufferInfoKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clGetCommandBufferInfoKHR_fn = clGetCommandBufferInfoKHR_t;
/// A pointer to `clCommandSVMMemcpyKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandSVMMemcpyKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        dst_ptr: *mut libc::c_void,
        src_ptr: *const libc::c_void,
        size: size_t,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int,
>;
/// A pointer to `clCommandSVMMemcpyKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandSVMMemcpyKHR_fn = clCommandSVMMemcpyKHR_t;
/// A pointer to `clCommandSVMMemFillKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandSVMMemFillKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        svm_ptr: *mut libc::c_void,
        pattern: *const libc::c_void,
        pattern_size: size_t,
        size: size_t,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int,
>;
/// A pointer to `clCommandSVMMemFillKHR`, or null. Extension `cl_khr_command_buffer`.
pub type clCommandSVMMemFillKHR_fn = clCommandSVMMemFillKHR_t;
/// Extension `cl_khr_command_buffer_multi_device`.
///
/// Its constants:
/// [`CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR`],
/// [`CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR`],
/// [`CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR`].
pub type cl_platform_command_buffer_capabilities_khr = cl_bitfield;
/// A pointer to `clRemapCommandBufferKHR`, or null. Extension `cl_khr_command_buffer_multi_device`.
pub type clRemapCommandBufferKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_buffer: cl_command_buffer_khr,
        automatic: cl_bool,
        num_queues: cl_uint,
        queues: *const cl_command_queue,
        num_handles: cl_uint,
        handles: *const cl_mutable_command_khr,
        handles_ret: *mut cl_mutable_command_khr,
        errcode_ret: *mut cl_int,
    ) -> cl_command_buffer_khr,
>;
/// A pointer to `clRemapCommandBufferKHR`, or null. Extension `cl_khr_command_buffer_multi_device`.
pub type clRemapCommandBufferKHR_fn = clRemapCommandBufferKHR_t;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
///
/// Its constants:
/// [`CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR`].
pub type cl_command_buffer_update_type_khr = cl_uint;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
///
/// Its constants:
/// [`CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR`], [`CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR`],
/// [`CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR`], [`CL_MUTABLE_DISPATCH_ARGUMENTS_KHR`],
/// [`CL_MUTABLE_DISPATCH_EXEC_INFO_KHR`].
pub type cl_mutable_dispatch_fields_khr = cl_bitfield;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
///
/// Its constants:
/// [`CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR`], [`CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR`],
/// [`CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR`], [`CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR`],
/// [`CL_MUTABLE_DISPATCH_KERNEL_KHR`], [`CL_MUTABLE_DISPATCH_DIMENSIONS_KHR`],
/// [`CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR`], [`CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR`],
/// [`CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR`].
pub type cl_mutable_command_info_khr = cl_uint;
/// A struct. Extension `cl_khr_command_buffer_mutable_dispatch`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_command_buffer_mutable_dispatch.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
pub struct _cl_mutable_dispatch_arg_khr {
    pub arg_index: cl_uint,
    pub arg_size: size_t,
    pub arg_value: *const libc::c_void,
}
impl Eq for _cl_mutable_dispatch_arg_khr {}
/// A struct. Extension `cl_khr_command_buffer_mutable_dispatch`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_command_buffer_mutable_dispatch.html).
pub type cl_mutable_dispatch_arg_khr = _cl_mutable_dispatch_arg_khr;
/// A struct. Extension `cl_khr_command_buffer_mutable_dispatch`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_command_buffer_mutable_dispatch.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
pub struct _cl_mutable_dispatch_exec_info_khr {
    pub param_name: cl_uint,
    pub param_value_size: size_t,
    pub param_value: *const libc::c_void,
}
impl Eq for _cl_mutable_dispatch_exec_info_khr {}
/// A struct. Extension `cl_khr_command_buffer_mutable_dispatch`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_command_buffer_mutable_dispatch.html).
pub type cl_mutable_dispatch_exec_info_khr = _cl_mutable_dispatch_exec_info_khr;
/// A struct. Extension `cl_khr_command_buffer_mutable_dispatch`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_command_buffer_mutable_dispatch.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
pub struct _cl_mutable_dispatch_config_khr {
    pub command: cl_mutable_command_khr,
    pub num_args: cl_uint,
    pub num_svm_args: cl_uint,
    pub num_exec_infos: cl_uint,
    pub work_dim: cl_uint,
    pub arg_list: *const cl_mutable_dispatch_arg_khr,
    pub arg_svm_list: *const cl_mutable_dispatch_arg_khr,
    pub exec_info_list: *const cl_mutable_dispatch_exec_info_khr,
    pub global_work_offset: *const size_t,
    pub global_work_size: *const size_t,
    pub local_work_size: *const size_t,
}
impl Eq for _cl_mutable_dispatch_config_khr {}
/// A struct. Extension `cl_khr_command_buffer_mutable_dispatch`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_command_buffer_mutable_dispatch.html).
pub type cl_mutable_dispatch_config_khr = _cl_mutable_dispatch_config_khr;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
///
/// Its constants:
/// [`CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR`].
pub type cl_mutable_dispatch_asserts_khr = cl_bitfield;
/// A pointer to `clUpdateMutableCommandsKHR`, or null. Extension `cl_khr_command_buffer_mutable_dispatch`.
pub type clUpdateMutableCommandsKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_buffer: cl_command_buffer_khr,
        num_configs: cl_uint,
        config_types: *const cl_command_buffer_update_type_khr,
        configs: *mut *const libc::c_void,
    ) -> cl_int,
>;
/// A pointer to `clUpdateMutableCommandsKHR`, or null. Extension `cl_khr_command_buffer_mutable_dispatch`.
pub type clUpdateMutableCommandsKHR_fn = clUpdateMutableCommandsKHR_t;
/// A pointer to `clGetMutableCommandInfoKHR`, or null. Extension `cl_khr_command_buffer_mutable_dispatch`.
pub type clGetMutableCommandInfoKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command: cl_mutable_command_khr,
        param_name: cl_mutable_command_info_khr,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetMutableCommandInfoKHR`, or null. Extension `cl_khr_command_buffer_mutable_dispatch`.
pub type clGetMutableCommandInfoKHR_fn = clGetMutableCommandInfoKHR_t;
/// A pointer to `clSetMemObjectDestructorAPPLE`, or null. Extension `cl_APPLE_SetMemObjectDestructor`.
pub type clSetMemObjectDestructorAPPLE_t = ::core::option::Option<
    unsafe extern "system" fn(
        memobj: cl_mem,
        pfn_notify: ::core::option::Option<
            unsafe extern "system" fn(memobj: cl_mem, user_data: *mut libc::c_void),
        >,
        user_data: *mut libc::c_void,
    ) -> cl_int,
>;
/// A pointer to `clSetMemObjectDestructorAPPLE`, or null. Extension `cl_APPLE_SetMemObjectDestructor`.
pub type clSetMemObjectDestructorAPPLE_fn = clSetMemObjectDestructorAPPLE_t;
/// A pointer to `clLogMessagesToSystemLogAPPLE`, or null. Extension `cl_APPLE_ContextLoggingFunctions`.
pub type clLogMessagesToSystemLogAPPLE_t = ::core::option::Option<
    unsafe extern "system" fn(
        errstr: *const libc::c_char,
        private_info: *const libc::c_void,
        cb: size_t,
        user_data: *mut libc::c_void,
    ),
>;
/// A pointer to `clLogMessagesToSystemLogAPPLE`, or null. Extension `cl_APPLE_ContextLoggingFunctions`.
pub type clLogMessagesToSystemLogAPPLE_fn = clLogMessagesToSystemLogAPPLE_t;
/// A pointer to `clLogMessagesToStdoutAPPLE`, or null. Extension `cl_APPLE_ContextLoggingFunctions`.
pub type clLogMessagesToStdoutAPPLE_t = ::core::option::Option<
    unsafe extern "system" fn(
        errstr: *const libc::c_char,
        private_info: *const libc::c_void,
        cb: size_t,
        user_data: *mut libc::c_void,
    ),
>;
/// A pointer to `clLogMessagesToStdoutAPPLE`, or null. Extension `cl_APPLE_ContextLoggingFunctions`.
pub type clLogMessagesToStdoutAPPLE_fn = clLogMessagesToStdoutAPPLE_t;
/// A pointer to `clLogMessagesToStderrAPPLE`, or null. Extension `cl_APPLE_ContextLoggingFunctions`.
pub type clLogMessagesToStderrAPPLE_t = ::core::option::Option<
    unsafe extern "system" fn(
        errstr: *const libc::c_char,
        private_info: *const libc::c_void,
        cb: size_t,
        user_data: *mut libc::c_void,
    ),
>;
/// A pointer to `clLogMessagesToStderrAPPLE`, or null. Extension `cl_APPLE_ContextLoggingFunctions`.
pub type clLogMessagesToStderrAPPLE_fn = clLogMessagesToStderrAPPLE_t;
/// A pointer to `clIcdGetPlatformIDsKHR`, or null. Extension `cl_khr_icd`.
pub type clIcdGetPlatformIDsKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        num_entries: cl_uint,
        platforms: *mut cl_platform_id,
        num_platforms: *mut cl_uint,
    ) -> cl_int,
>;
/// A pointer to `clIcdGetPlatformIDsKHR`, or null. Extension `cl_khr_icd`.
pub type clIcdGetPlatformIDsKHR_fn = clIcdGetPlatformIDsKHR_t;
/// A pointer to `clIcdGetFunctionAddressForPlatformKHR`, or null. Extension `cl_khr_icd`.
pub type clIcdGetFunctionAddressForPlatformKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        platform: cl_platform_id,
        func_name: *const libc::c_char,
    ) -> *mut libc::c_void,
>;
/// A pointer to `clIcdGetFunctionAddressForPlatformKHR`, or null. Extension `cl_khr_icd`.
pub type clIcdGetFunctionAddressForPlatformKHR_fn = clIcdGetFunctionAddressForPlatformKHR_t;
/// A pointer to `clIcdSetPlatformDispatchDataKHR`, or null. Extension `cl_khr_icd`.
pub type clIcdSetPlatformDispatchDataKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        platform: cl_platform_id,
        dispatch_data: *mut libc::c_void,
    ) -> cl_int,
>;
/// A pointer to `clIcdSetPlatformDispatchDataKHR`, or null. Extension `cl_khr_icd`.
pub type clIcdSetPlatformDispatchDataKHR_fn = clIcdSetPlatformDispatchDataKHR_t;
/// A pointer to `clCreateProgramWithILKHR`, or null. Extension `cl_khr_il_program`.
pub type clCreateProgramWithILKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        il: *const libc::c_void,
        length: size_t,
        errcode_ret: *mut cl_int,
    ) -> cl_program,
>;
/// A pointer to `clCreateProgramWithILKHR`, or null. Extension `cl_khr_il_program`.
pub type clCreateProgramWithILKHR_fn = clCreateProgramWithILKHR_t;
/// Extension `cl_khr_initialize_memory`.
///
/// Its constants:
/// [`CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR`], [`CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR`].
pub type cl_context_memory_initialize_khr = cl_bitfield;
/// Extension `cl_khr_terminate_context`.
///
/// Its constants:
/// [`CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR`].
pub type cl_device_terminate_capability_khr = cl_bitfield;
/// A pointer to `clTerminateContextKHR`, or null. Extension `cl_khr_terminate_context`.
pub type clTerminateContextKHR_t = ::core::option::Option<
    unsafe extern "system" fn(context: cl_context) -> cl_int,
>;
/// A pointer to `clTerminateContextKHR`, or null. Extension `cl_khr_terminate_context`.
pub type clTerminateContextKHR_fn = clTerminateContextKHR_t;
/// Extension `cl_khr_create_command_queue`.
pub type cl_queue_properties_khr = cl_properties;
/// A pointer to `clCreateCommandQueueWithPropertiesKHR`, or null. Extension `cl_khr_create_command_queue`.
pub type clCreateCommandQueueWithPropertiesKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        device: cl_device_id,
        properties: *const cl_queue_properties_khr,
        errcode_ret: *mut cl_int,
    ) -> cl_command_queue,
>;
/// A pointer to `clCreateCommandQueueWithPropertiesKHR`, or null. Extension `cl_khr_create_command_queue`.
pub type clCreateCommandQueueWithPropertiesKHR_fn = clCreateCommandQueueWithPropertiesKHR_t;
/// Extension `cl_ext_device_fission`.
///
/// Its constants:
/// [`CL_DEVICE_PARTITION_EQUALLY_EXT`], [`CL_DEVICE_PARTITION_BY_COUNTS_EXT`],
/// [`CL_DEVICE_PARTITION_BY_NAMES_EXT`], [`CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT`],
/// [`CL_AFFINITY_DOMAIN_L1_CACHE_EXT`], [`CL_AFFINITY_DOMAIN_L2_CACHE_EXT`],
/// [`CL_AFFINITY_DOMAIN_L3_CACHE_EXT`], [`CL_AFFINITY_DOMAIN_L4_CACHE_EXT`],
/// [`CL_AFFINITY_DOMAIN_NUMA_EXT`], [`CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT`],
/// [`CL_PROPERTIES_LIST_END_EXT`], [`CL_PARTITION_BY_COUNTS_LIST_END_EXT`],
/// [`CL_PARTITION_BY_NAMES_LIST_END_EXT`].
pub type cl_device_partition_property_ext = cl_ulong;
/// A pointer to `clReleaseDeviceEXT`, or null. Extension `cl_ext_device_fission`.
pub type clReleaseDeviceEXT_t = ::core::option::Option<
    unsafe extern "system" fn(device: cl_device_id) -> cl_int,
>;
/// A pointer to `clReleaseDeviceEXT`, or null. Extension `cl_ext_device_fission`.
pub type clReleaseDeviceEXT_fn = clReleaseDeviceEXT_t;
/// A pointer to `clRetainDeviceEXT`, or null. Extension `cl_ext_device_fission`.
pub type clRetainDeviceEXT_t = ::core::option::Option<
    unsafe extern "system" fn(device: cl_device_id) -> cl_int,
>;
/// A pointer to `clRetainDeviceEXT`, or null. Extension `cl_ext_device_fission`.
pub type clRetainDeviceEXT_fn = clRetainDeviceEXT_t;
/// A pointer to `clCreateSubDevicesEXT`, or null. Extension `cl_ext_device_fission`.
pub type clCreateSubDevicesEXT_t = ::core::option::Option<
    unsafe extern "system" fn(
        in_device: cl_device_id,
        properties: *const cl_device_partition_property_ext,
        num_entries: cl_uint,
        out_devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> cl_int,
>;
/// A pointer to `clCreateSubDevicesEXT`, or null. Extension `cl_ext_device_fission`.
pub type clCreateSubDevicesEXT_fn = clCreateSubDevicesEXT_t;
/// Extension `cl_ext_migrate_memobject`.
///
/// Its constants:
/// [`CL_MIGRATE_MEM_OBJECT_HOST_EXT`].
pub type cl_mem_migration_flags_ext = cl_bitfield;
/// A pointer to `clEnqueueMigrateMemObjectEXT`, or null. Extension `cl_ext_migrate_memobject`.
pub type clEnqueueMigrateMemObjectEXT_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_mem_objects: cl_uint,
        mem_objects: *const cl_mem,
        flags: cl_mem_migration_flags_ext,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueMigrateMemObjectEXT`, or null. Extension `cl_ext_migrate_memobject`.
pub type clEnqueueMigrateMemObjectEXT_fn = clEnqueueMigrateMemObjectEXT_t;
/// Extension `cl_qcom_ext_host_ptr`.
///
/// Its constants:
/// [`CL_IMAGE_ROW_PITCH`], [`CL_IMAGE_SLICE_PITCH`], [`CL_IMAGE_ROW_ALIGNMENT_QCOM`],
/// [`CL_IMAGE_SLICE_ALIGNMENT_QCOM`].
pub type cl_image_pitch_info_qcom = cl_uint;
/// A struct. Extension `cl_qcom_ext_host_ptr`.
/// [Specification](https://registry.khronos.org/OpenCL/extensions/qcom/).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
pub struct _cl_mem_ext_host_ptr {
    pub allocation_type: cl_uint,
    pub host_cache_policy: cl_uint,
}
impl Eq for _cl_mem_ext_host_ptr {}
/// A struct. Extension `cl_qcom_ext_host_ptr`.
/// [Specification](https://registry.khronos.org/OpenCL/extensions/qcom/).
pub type cl_mem_ext_host_ptr = _cl_mem_ext_host_ptr;
/// A pointer to `clGetDeviceImageInfoQCOM`, or null. Extension `cl_qcom_ext_host_ptr`.
pub type clGetDeviceImageInfoQCOM_t = ::core::option::Option<
    unsafe extern "system" fn(
        device: cl_device_id,
        image_width: size_t,
        image_height: size_t,
        image_format: *const cl_image_format,
        param_name: cl_image_pitch_info_qcom,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetDeviceImageInfoQCOM`, or null. Extension `cl_qcom_ext_host_ptr`.
pub type clGetDeviceImageInfoQCOM_fn = clGetDeviceImageInfoQCOM_t;
/// A struct. Extension `cl_qcom_ion_host_ptr`.
/// [Specification](https://registry.khronos.org/OpenCL/extensions/qcom/).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
pub struct _cl_mem_ion_host_ptr {
    pub ext_host_ptr: cl_mem_ext_host_ptr,
    pub ion_filedesc: libc::c_int,
    pub ion_hostptr: *mut libc::c_void,
}
impl Eq for _cl_mem_ion_host_ptr {}
/// A struct. Extension `cl_qcom_ion_host_ptr`.
/// [Specification](https://registry.khronos.org/OpenCL/extensions/qcom/).
pub type cl_mem_ion_host_ptr = _cl_mem_ion_host_ptr;
/// A struct. Extension `cl_qcom_android_native_buffer_host_ptr`.
/// [Specification](https://registry.khronos.org/OpenCL/extensions/qcom/).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
pub struct _cl_mem_android_native_buffer_host_ptr {
    pub ext_host_ptr: cl_mem_ext_host_ptr,
    pub anb_ptr: *mut libc::c_void,
}
impl Eq for _cl_mem_android_native_buffer_host_ptr {}
/// A struct. Extension `cl_qcom_android_native_buffer_host_ptr`.
/// [Specification](https://registry.khronos.org/OpenCL/extensions/qcom/).
pub type cl_mem_android_native_buffer_host_ptr = _cl_mem_android_native_buffer_host_ptr;
/// A pointer to `clEnqueueAcquireGrallocObjectsIMG`, or null. Extension `cl_img_use_gralloc_ptr`.
pub type clEnqueueAcquireGrallocObjectsIMG_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueAcquireGrallocObjectsIMG`, or null. Extension `cl_img_use_gralloc_ptr`.
pub type clEnqueueAcquireGrallocObjectsIMG_fn = clEnqueueAcquireGrallocObjectsIMG_t;
/// A pointer to `clEnqueueReleaseGrallocObjectsIMG`, or null. Extension `cl_img_use_gralloc_ptr`.
pub type clEnqueueReleaseGrallocObjectsIMG_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueReleaseGrallocObjectsIMG`, or null. Extension `cl_img_use_gralloc_ptr`.
pub type clEnqueueReleaseGrallocObjectsIMG_fn = clEnqueueReleaseGrallocObjectsIMG_t;
/// Extension `cl_img_generate_mipmap`.
///
/// Its constants:
/// [`CL_MIPMAP_FILTER_ANY_IMG`], [`CL_MIPMAP_FILTER_BOX_IMG`].
pub type cl_mipmap_filter_mode_img = cl_uint;
/// A pointer to `clEnqueueGenerateMipmapIMG`, or null. Extension `cl_img_generate_mipmap`.
pub type clEnqueueGenerateMipmapIMG_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        src_image: cl_mem,
        dst_image: cl_mem,
        mipmap_filter_mode: cl_mipmap_filter_mode_img,
        array_region: *const size_t,
        mip_region: *const size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueGenerateMipmapIMG`, or null. Extension `cl_img_generate_mipmap`.
pub type clEnqueueGenerateMipmapIMG_fn = clEnqueueGenerateMipmapIMG_t;
/// A pointer to `clGetKernelSubGroupInfoKHR`, or null. Extension `cl_khr_subgroups`.
pub type clGetKernelSubGroupInfoKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        in_kernel: cl_kernel,
        in_device: cl_device_id,
        param_name: cl_kernel_sub_group_info,
        input_value_size: size_t,
        input_value: *const libc::c_void,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetKernelSubGroupInfoKHR`, or null. Extension `cl_khr_subgroups`.
pub type clGetKernelSubGroupInfoKHR_fn = clGetKernelSubGroupInfoKHR_t;
/// Extension `cl_khr_priority_hints`.
///
/// Its constants:
/// [`CL_QUEUE_PRIORITY_HIGH_KHR`], [`CL_QUEUE_PRIORITY_MED_KHR`], [`CL_QUEUE_PRIORITY_LOW_KHR`].
pub type cl_queue_priority_khr = cl_uint;
/// Extension `cl_khr_throttle_hints`.
///
/// Its constants:
/// [`CL_QUEUE_THROTTLE_HIGH_KHR`], [`CL_QUEUE_THROTTLE_MED_KHR`], [`CL_QUEUE_THROTTLE_LOW_KHR`].
pub type cl_queue_throttle_khr = cl_uint;
/// Extension `cl_khr_extended_versioning`.
pub type cl_version_khr = cl_uint;
/// A struct. Extension `cl_khr_extended_versioning`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_extended_versioning.html).
#[derive(Clone, Copy)]
#[repr(C)]
pub struct _cl_name_version_khr {
    pub version: cl_version_khr,
    pub name: [libc::c_char; 64usize],
}
/// A struct. Extension `cl_khr_extended_versioning`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_extended_versioning.html).
pub type cl_name_version_khr = _cl_name_version_khr;
/// A struct. Extension `cl_khr_pci_bus_info`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_pci_bus_info.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
pub struct _cl_device_pci_bus_info_khr {
    pub pci_domain: cl_uint,
    pub pci_bus: cl_uint,
    pub pci_device: cl_uint,
    pub pci_function: cl_uint,
}
impl Eq for _cl_device_pci_bus_info_khr {}
/// A struct. Extension `cl_khr_pci_bus_info`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_pci_bus_info.html).
pub type cl_device_pci_bus_info_khr = _cl_device_pci_bus_info_khr;
/// A pointer to `clGetKernelSuggestedLocalWorkSizeKHR`, or null. Extension `cl_khr_suggested_local_work_size`.
pub type clGetKernelSuggestedLocalWorkSizeKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        kernel: cl_kernel,
        work_dim: cl_uint,
        global_work_offset: *const size_t,
        global_work_size: *const size_t,
        suggested_local_work_size: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetKernelSuggestedLocalWorkSizeKHR`, or null. Extension `cl_khr_suggested_local_work_size`.
pub type clGetKernelSuggestedLocalWorkSizeKHR_fn = clGetKernelSuggestedLocalWorkSizeKHR_t;
/// Extension `cl_khr_integer_dot_product`.
///
/// Its constants:
/// [`CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR`],
/// [`CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR`].
pub type cl_device_integer_dot_product_capabilities_khr = cl_bitfield;
/// A struct. Extension `cl_khr_integer_dot_product`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_integer_dot_product.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
pub struct _cl_device_integer_dot_product_acceleration_properties_khr {
    pub signed_accelerated: cl_bool,
    pub unsigned_accelerated: cl_bool,
    pub mixed_signedness_accelerated: cl_bool,
    pub accumulating_saturating_signed_accelerated: cl_bool,
    pub accumulating_saturating_unsigned_accelerated: cl_bool,
    pub accumulating_saturating_mixed_signedness_accelerated: cl_bool,
}
impl Eq for _cl_device_integer_dot_product_acceleration_properties_khr {}
/// A struct. Extension `cl_khr_integer_dot_product`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_integer_dot_product.html).
pub type cl_device_integer_dot_product_acceleration_properties_khr = _cl_device_integer_dot_product_acceleration_properties_khr;
/// Extension `cl_khr_external_memory`.
///
/// Its constants:
/// [`CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR`], [`CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR`],
/// [`CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR`],
/// [`CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR`],
/// [`CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR`],
/// [`CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR`].
pub type cl_external_memory_handle_type_khr = cl_uint;
/// A pointer to `clEnqueueAcquireExternalMemObjectsKHR`, or null. Extension `cl_khr_external_memory`.
pub type clEnqueueAcquireExternalMemObjectsKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_mem_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueAcquireExternalMemObjectsKHR`, or null. Extension `cl_khr_external_memory`.
pub type clEnqueueAcquireExternalMemObjectsKHR_fn = clEnqueueAcquireExternalMemObjectsKHR_t;
/// A pointer to `clEnqueueReleaseExternalMemObjectsKHR`, or null. Extension `cl_khr_external_memory`.
pub type clEnqueueReleaseExternalMemObjectsKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_mem_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueReleaseExternalMemObjectsKHR`, or null. Extension `cl_khr_external_memory`.
pub type clEnqueueReleaseExternalMemObjectsKHR_fn = clEnqueueReleaseExternalMemObjectsKHR_t;
/// What a [`cl_semaphore_khr`] points to. Extension `cl_khr_semaphore`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_semaphore.html).
#[derive(Debug)]
#[repr(C)]
pub struct _cl_semaphore_khr {
    _unused: [u8; 0],
}
/// A handle. Extension `cl_khr_semaphore`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_semaphore.html).
pub type cl_semaphore_khr = *mut _cl_semaphore_khr;
/// Extension `cl_khr_external_semaphore`.
///
/// Its constants:
/// [`CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR`], [`CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR`],
/// [`CL_SEMAPHORE_HANDLE_SYNC_FD_KHR`], [`CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR`],
/// [`CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR`], [`CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR`].
pub type cl_external_semaphore_handle_type_khr = cl_uint;
/// A pointer to `clGetSemaphoreHandleForTypeKHR`, or null. Extension `cl_khr_external_semaphore`.
pub type clGetSemaphoreHandleForTypeKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        sema_object: cl_semaphore_khr,
        device: cl_device_id,
        handle_type: cl_external_semaphore_handle_type_khr,
        handle_size: size_t,
        handle_ptr: *mut libc::c_void,
        handle_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetSemaphoreHandleForTypeKHR`, or null. Extension `cl_khr_external_semaphore`.
pub type clGetSemaphoreHandleForTypeKHR_fn = clGetSemaphoreHandleForTypeKHR_t;
/// Extension `cl_khr_external_semaphore_sync_fd`.
pub type cl_semaphore_reimport_properties_khr = cl_properties;
/// A pointer to `clReImportSemaphoreSyncFdKHR`, or null. Extension `cl_khr_external_semaphore_sync_fd`.
pub type clReImportSemaphoreSyncFdKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        sema_object: cl_semaphore_khr,
        reimport_props: *mut cl_semaphore_reimport_properties_khr,
        fd: libc::c_int,
    ) -> cl_int,
>;
/// A pointer to `clReImportSemaphoreSyncFdKHR`, or null. Extension `cl_khr_external_semaphore_sync_fd`.
pub type clReImportSemaphoreSyncFdKHR_fn = clReImportSemaphoreSyncFdKHR_t;
/// Extension `cl_khr_semaphore`.
///
/// Its constants:
/// [`CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`], [`CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR`],
/// [`CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR`], [`CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR`],
/// [`CL_SEMAPHORE_HANDLE_SYNC_FD_KHR`], [`CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR`],
/// [`CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR`], [`CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR`],
/// [`CL_SEMAPHORE_TYPE_KHR`], [`CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR`],
/// [`CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR`].
pub type cl_semaphore_properties_khr = cl_properties;
/// Extension `cl_khr_semaphore`.
///
/// Its constants:
/// [`CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`], [`CL_SEMAPHORE_EXPORTABLE_KHR`],
/// [`CL_SEMAPHORE_CONTEXT_KHR`], [`CL_SEMAPHORE_REFERENCE_COUNT_KHR`],
/// [`CL_SEMAPHORE_PROPERTIES_KHR`], [`CL_SEMAPHORE_PAYLOAD_KHR`], [`CL_SEMAPHORE_TYPE_KHR`],
/// [`CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR`].
pub type cl_semaphore_info_khr = cl_uint;
/// Extension `cl_khr_semaphore`.
///
/// Its constants:
/// [`CL_SEMAPHORE_TYPE_BINARY_KHR`].
pub type cl_semaphore_type_khr = cl_uint;
/// Extension `cl_khr_semaphore`.
pub type cl_semaphore_payload_khr = cl_ulong;
/// A pointer to `clCreateSemaphoreWithPropertiesKHR`, or null. Extension `cl_khr_semaphore`.
pub type clCreateSemaphoreWithPropertiesKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        sema_props: *const cl_semaphore_properties_khr,
        errcode_ret: *mut cl_int,
    ) -> cl_semaphore_khr,
>;
/// A pointer to `clCreateSemaphoreWithPropertiesKHR`, or null. Extension `cl_khr_semaphore`.
pub type clCreateSemaphoreWithPropertiesKHR_fn = clCreateSemaphoreWithPropertiesKHR_t;
/// A pointer to `clEnqueueWaitSemaphoresKHR`, or null. Extension `cl_khr_semaphore`.
pub type clEnqueueWaitSemaphoresKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_sema_objects: cl_uint,
        sema_objects: *const cl_semaphore_khr,
        sema_payload_list: *const cl_semaphore_payload_khr,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueWaitSemaphoresKHR`, or null. Extension `cl_khr_semaphore`.
pub type clEnqueueWaitSemaphoresKHR_fn = clEnqueueWaitSemaphoresKHR_t;
/// A pointer to `clEnqueueSignalSemaphoresKHR`, or null. Extension `cl_khr_semaphore`.
pub type clEnqueueSignalSemaphoresKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_sema_objects: cl_uint,
        sema_objects: *const cl_semaphore_khr,
        sema_payload_list: *const cl_semaphore_payload_khr,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueSignalSemaphoresKHR`, or null. Extension `cl_khr_semaphore`.
pub type clEnqueueSignalSemaphoresKHR_fn = clEnqueueSignalSemaphoresKHR_t;
/// A pointer to `clGetSemaphoreInfoKHR`, or null. Extension `cl_khr_semaphore`.
pub type clGetSemaphoreInfoKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        sema_object: cl_semaphore_khr,
        param_name: cl_semaphore_info_khr,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetSemaphoreInfoKHR`, or null. Extension `cl_khr_semaphore`.
pub type clGetSemaphoreInfoKHR_fn = clGetSemaphoreInfoKHR_t;
/// A pointer to `clReleaseSemaphoreKHR`, or null. Extension `cl_khr_semaphore`.
pub type clReleaseSemaphoreKHR_t = ::core::option::Option<
    unsafe extern "system" fn(sema_object: cl_semaphore_khr) -> cl_int,
>;
/// A pointer to `clReleaseSemaphoreKHR`, or null. Extension `cl_khr_semaphore`.
pub type clReleaseSemaphoreKHR_fn = clReleaseSemaphoreKHR_t;
/// A pointer to `clRetainSemaphoreKHR`, or null. Extension `cl_khr_semaphore`.
pub type clRetainSemaphoreKHR_t = ::core::option::Option<
    unsafe extern "system" fn(sema_object: cl_semaphore_khr) -> cl_int,
>;
/// A pointer to `clRetainSemaphoreKHR`, or null. Extension `cl_khr_semaphore`.
pub type clRetainSemaphoreKHR_fn = clRetainSemaphoreKHR_t;
/// Extension `cl_arm_import_memory`.
///
/// Its constants:
/// [`CL_IMPORT_TYPE_ARM`], [`CL_IMPORT_TYPE_HOST_ARM`], [`CL_IMPORT_TYPE_DMA_BUF_ARM`],
/// [`CL_IMPORT_TYPE_PROTECTED_ARM`], [`CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM`],
/// [`CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM`],
/// [`CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM`],
/// [`CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM`].
pub type cl_import_properties_arm = isize;
/// A pointer to `clImportMemoryARM`, or null. Extension `cl_arm_import_memory`.
pub type clImportMemoryARM_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        properties: *const cl_import_properties_arm,
        memory: *mut libc::c_void,
        size: size_t,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clImportMemoryARM`, or null. Extension `cl_arm_import_memory`.
pub type clImportMemoryARM_fn = clImportMemoryARM_t;
/// Extension `cl_arm_shared_virtual_memory`.
///
/// Its constants:
/// [`CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM`], [`CL_MEM_SVM_ATOMICS_ARM`].
pub type cl_svm_mem_flags_arm = cl_bitfield;
/// Extension `cl_arm_shared_virtual_memory`.
///
/// Its constants:
/// [`CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM`], [`CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM`].
pub type cl_kernel_exec_info_arm = cl_uint;
/// Extension `cl_arm_shared_virtual_memory`.
///
/// Its constants:
/// [`CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM`], [`CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM`],
/// [`CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM`], [`CL_DEVICE_SVM_ATOMICS_ARM`].
pub type cl_device_svm_capabilities_arm = cl_bitfield;
/// A pointer to `clSVMAllocARM`, or null. Extension `cl_arm_shared_virtual_memory`.
pub type clSVMAllocARM_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_svm_mem_flags_arm,
        size: size_t,
        alignment: cl_uint,
    ) -> *mut libc::c_void,
>;
/// A pointer to `clSVMAllocARM`, or null. Extension `cl_arm_shared_virtual_memory`.
pub type clSVMAllocARM_fn = clSVMAllocARM_t;
/// A pointer to `clSVMFreeARM`, or null. Extension `cl_arm_shared_virtual_memory`.
pub type clSVMFreeARM_t = ::core::option::Option<
    unsafe extern "system" fn(context: cl_context, svm_pointer: *mut libc::c_void),
>;
/// A pointer to `clSVMFreeARM`, or null. Extension `cl_arm_shared_virtual_memory`.
pub type clSVMFreeARM_fn = clSVMFreeARM_t;
/// A pointer to `clEnqueueSVMFreeARM`, or null. Extension `cl_arm_shared_virtual_memory`.
pub type clEnqueueSVMFreeARM_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_svm_pointers: cl_uint,
        svm_pointers: *mut *mut libc::c_void,
        pfn_free_func: ::core::option::Option<
            unsafe extern "system" fn(
                queue: cl_command_queue,
                num_svm_pointers: cl_uint,
                svm_pointers: *mut *mut libc::c_void,
                user_data: *mut libc::c_void,
            ),
        >,
        user_data: *mut libc::c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueSVMFreeARM`, or null. Extension `cl_arm_shared_virtual_memory`.
pub type clEnqueueSVMFreeARM_fn = clEnqueueSVMFreeARM_t;
/// A pointer to `clEnqueueSVMMemcpyARM`, or null. Extension `cl_arm_shared_virtual_memory`.
pub type clEnqueueSVMMemcpyARM_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        blocking_copy: cl_bool,
        dst_ptr: *mut libc::c_void,
        src_ptr: *const libc::c_void,
        size: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueSVMMemcpyARM`, or null. Extension `cl_arm_shared_virtual_memory`.
pub type clEnqueueSVMMemcpyARM_fn = clEnqueueSVMMemcpyARM_t;
/// A pointer to `clEnqueueSVMMemFillARM`, or null. Extension `cl_arm_shared_virtual_memory`.
pub type clEnqueueSVMMemFillARM_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        svm_ptr: *mut libc::c_void,
        pattern: *const libc::c_void,
        pattern_size: size_t,
        size: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueSVMMemFillARM`, or null. Extension `cl_arm_shared_virtual_memory`.
pub type clEnqueueSVMMemFillARM_fn = clEnqueueSVMMemFillARM_t;
/// A pointer to `clEnqueueSVMMapARM`, or null. Extension `cl_arm_shared_virtual_memory`.
pub type clEnqueueSVMMapARM_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        blocking_map: cl_bool,
        flags: cl_map_flags,
        svm_ptr: *mut libc::c_void,
        size: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueSVMMapARM`, or null. Extension `cl_arm_shared_virtual_memory`.
pub type clEnqueueSVMMapARM_fn = clEnqueueSVMMapARM_t;
/// A pointer to `clEnqueueSVMUnmapARM`, or null. Extension `cl_arm_shared_virtual_memory`.
pub type clEnqueueSVMUnmapARM_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        svm_ptr: *mut libc::c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueSVMUnmapARM`, or null. Extension `cl_arm_shared_virtual_memory`.
pub type clEnqueueSVMUnmapARM_fn = clEnqueueSVMUnmapARM_t;
/// A pointer to `clSetKernelArgSVMPointerARM`, or null. Extension `cl_arm_shared_virtual_memory`.
pub type clSetKernelArgSVMPointerARM_t = ::core::option::Option<
    unsafe extern "system" fn(
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_value: *const libc::c_void,
    ) -> cl_int,
>;
/// A pointer to `clSetKernelArgSVMPointerARM`, or null. Extension `cl_arm_shared_virtual_memory`.
pub type clSetKernelArgSVMPointerARM_fn = clSetKernelArgSVMPointerARM_t;
/// A pointer to `clSetKernelExecInfoARM`, or null. Extension `cl_arm_shared_virtual_memory`.
pub type clSetKernelExecInfoARM_t = ::core::option::Option<
    unsafe extern "system" fn(
        kernel: cl_kernel,
        param_name: cl_kernel_exec_info_arm,
        param_value_size: size_t,
        param_value: *const libc::c_void,
    ) -> cl_int,
>;
/// A pointer to `clSetKernelExecInfoARM`, or null. Extension `cl_arm_shared_virtual_memory`.
pub type clSetKernelExecInfoARM_fn = clSetKernelExecInfoARM_t;
/// Extension `cl_arm_scheduling_controls`.
///
/// Its constants:
/// [`CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM`], [`CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM`],
/// [`CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM`],
/// [`CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM`], [`CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM`],
/// [`CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM`],
/// [`CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM`],
/// [`CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM`].
pub type cl_device_scheduling_controls_capabilities_arm = cl_bitfield;
/// Extension `cl_arm_controlled_kernel_termination`.
///
/// Its constants:
/// [`CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM`],
/// [`CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM`],
/// [`CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM`].
pub type cl_device_controlled_termination_capabilities_arm = cl_bitfield;
/// Extension `cl_intel_device_attribute_query`.
///
/// Its constants:
/// [`CL_DEVICE_FEATURE_FLAG_DP4A_INTEL`], [`CL_DEVICE_FEATURE_FLAG_DPAS_INTEL`].
pub type cl_device_feature_capabilities_intel = cl_bitfield;
/// What a [`cl_accelerator_intel`] points to. Extension `cl_intel_accelerator`.
/// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
#[derive(Debug)]
#[repr(C)]
pub struct _cl_accelerator_intel {
    _unused: [u8; 0],
}
/// A handle. Extension `cl_intel_accelerator`.
/// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
pub type cl_accelerator_intel = *mut _cl_accelerator_intel;
/// Extension `cl_intel_accelerator`.
///
/// Its constants:
/// [`CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL`].
pub type cl_accelerator_type_intel = cl_uint;
/// Extension `cl_intel_accelerator`.
///
/// Its constants:
/// [`CL_ACCELERATOR_DESCRIPTOR_INTEL`], [`CL_ACCELERATOR_REFERENCE_COUNT_INTEL`],
/// [`CL_ACCELERATOR_CONTEXT_INTEL`], [`CL_ACCELERATOR_TYPE_INTEL`].
pub type cl_accelerator_info_intel = cl_uint;
/// A pointer to `clCreateAcceleratorINTEL`, or null. Extension `cl_intel_accelerator`.
pub type clCreateAcceleratorINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        accelerator_type: cl_accelerator_type_intel,
        descriptor_size: size_t,
        descriptor: *const libc::c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_accelerator_intel,
>;
/// A pointer to `clCreateAcceleratorINTEL`, or null. Extension `cl_intel_accelerator`.
pub type clCreateAcceleratorINTEL_fn = clCreateAcceleratorINTEL_t;
/// A pointer to `clGetAcceleratorInfoINTEL`, or null. Extension `cl_intel_accelerator`.
pub type clGetAcceleratorInfoINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        accelerator: cl_accelerator_intel,
        param_name: cl_accelerator_info_intel,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetAcceleratorInfoINTEL`, or null. Extension `cl_intel_accelerator`.
pub type clGetAcceleratorInfoINTEL_fn = clGetAcceleratorInfoINTEL_t;
/// A pointer to `clRetainAcceleratorINTEL`, or null. Extension `cl_intel_accelerator`.
pub type clRetainAcceleratorINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(accelerator: cl_accelerator_intel) -> cl_int,
>;
/// A pointer to `clRetainAcceleratorINTEL`, or null. Extension `cl_intel_accelerator`.
pub type clRetainAcceleratorINTEL_fn = clRetainAcceleratorINTEL_t;
/// A pointer to `clReleaseAcceleratorINTEL`, or null. Extension `cl_intel_accelerator`.
pub type clReleaseAcceleratorINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(accelerator: cl_accelerator_intel) -> cl_int,
>;
/// A pointer to `clReleaseAcceleratorINTEL`, or null. Extension `cl_intel_accelerator`.
pub type clReleaseAcceleratorINTEL_fn = clReleaseAcceleratorINTEL_t;
/// A struct. Extension `cl_intel_motion_estimation`.
/// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
pub struct _cl_motion_estimation_desc_intel {
    pub mb_block_type: cl_uint,
    pub subpixel_mode: cl_uint,
    pub sad_adjust_mode: cl_uint,
    pub search_path_type: cl_uint,
}
impl Eq for _cl_motion_estimation_desc_intel {}
/// A struct. Extension `cl_intel_motion_estimation`.
/// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
pub type cl_motion_estimation_desc_intel = _cl_motion_estimation_desc_intel;
/// Extension `cl_intel_driver_diagnostics`.
///
/// Its constants:
/// [`CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL`], [`CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL`],
/// [`CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL`], [`CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL`].
pub type cl_diagnostic_verbose_level_intel = cl_bitfield;
/// Extension `cl_intel_unified_shared_memory`.
///
/// Its constants:
/// [`CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL`], [`CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL`],
/// [`CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL`],
/// [`CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL`].
pub type cl_device_unified_shared_memory_capabilities_intel = cl_bitfield;
/// Extension `cl_intel_unified_shared_memory`.
///
/// Its constants:
/// [`CL_MEM_ALLOC_FLAGS_INTEL`], [`CL_MEM_ALLOC_BUFFER_LOCATION_INTEL`], [`CL_MEM_CHANNEL_INTEL`].
pub type cl_mem_properties_intel = cl_properties;
/// Extension `cl_intel_unified_shared_memory`.
///
/// Its constants:
/// [`CL_MEM_ALLOC_WRITE_COMBINED_INTEL`], [`CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL`],
/// [`CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL`].
pub type cl_mem_alloc_flags_intel = cl_bitfield;
/// Extension `cl_intel_unified_shared_memory`.
///
/// Its constants:
/// [`CL_MEM_ALLOC_FLAGS_INTEL`], [`CL_MEM_ALLOC_TYPE_INTEL`], [`CL_MEM_ALLOC_BASE_PTR_INTEL`],
/// [`CL_MEM_ALLOC_SIZE_INTEL`], [`CL_MEM_ALLOC_DEVICE_INTEL`],
/// [`CL_MEM_ALLOC_BUFFER_LOCATION_INTEL`].
pub type cl_mem_info_intel = cl_uint;
/// Extension `cl_intel_unified_shared_memory`.
///
/// Its constants:
/// [`CL_MEM_TYPE_UNKNOWN_INTEL`], [`CL_MEM_TYPE_HOST_INTEL`], [`CL_MEM_TYPE_DEVICE_INTEL`],
/// [`CL_MEM_TYPE_SHARED_INTEL`].
pub type cl_unified_shared_memory_type_intel = cl_uint;
/// Extension `cl_intel_unified_shared_memory`.
pub type cl_mem_advice_intel = cl_uint;
/// A pointer to `clHostMemAllocINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clHostMemAllocINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        properties: *const cl_mem_properties_intel,
        size: size_t,
        alignment: cl_uint,
        errcode_ret: *mut cl_int,
    ) -> *mut libc::c_void,
>;
/// A pointer to `clHostMemAllocINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clHostMemAllocINTEL_fn = clHostMemAllocINTEL_t;
/// A pointer to `clDeviceMemAllocINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clDeviceMemAllocINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        device: cl_device_id,
        properties: *const cl_mem_properties_intel,
        size: size_t,
        alignment: cl_uint,
        errcode_ret: *mut cl_int,
    ) -> *mut libc::c_void,
>;
/// A pointer to `clDeviceMemAllocINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clDeviceMemAllocINTEL_fn = clDeviceMemAllocINTEL_t;
/// A pointer to `clSharedMemAllocINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clSharedMemAllocINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        device: cl_device_id,
        properties: *const cl_mem_properties_intel,
        size: size_t,
        alignment: cl_uint,
        errcode_ret: *mut cl_int,
    ) -> *mut libc::c_void,
>;
/// A pointer to `clSharedMemAllocINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clSharedMemAllocINTEL_fn = clSharedMemAllocINTEL_t;
/// A pointer to `clMemFreeINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clMemFreeINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(context: cl_context, ptr: *mut libc::c_void) -> cl_int,
>;
/// A pointer to `clMemFreeINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clMemFreeINTEL_fn = clMemFreeINTEL_t;
/// A pointer to `clMemBlockingFreeINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clMemBlockingFreeINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(context: cl_context, ptr: *mut libc::c_void) -> cl_int,
>;
/// A pointer to `clMemBlockingFreeINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clMemBlockingFreeINTEL_fn = clMemBlockingFreeINTEL_t;
/// A pointer to `clGetMemAllocInfoINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clGetMemAllocInfoINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        ptr: *const libc::c_void,
        param_name: cl_mem_info_intel,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetMemAllocInfoINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clGetMemAllocInfoINTEL_fn = clGetMemAllocInfoINTEL_t;
/// A pointer to `clSetKernelArgMemPointerINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clSetKernelArgMemPointerINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_value: *const libc::c_void,
    ) -> cl_int,
>;
/// A pointer to `clSetKernelArgMemPointerINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clSetKernelArgMemPointerINTEL_fn = clSetKernelArgMemPointerINTEL_t;
/// A pointer to `clEnqueueMemFillINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clEnqueueMemFillINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        dst_ptr: *mut libc::c_void,
        pattern: *const libc::c_void,
        pattern_size: size_t,
        size: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueMemFillINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clEnqueueMemFillINTEL_fn = clEnqueueMemFillINTEL_t;
/// A pointer to `clEnqueueMemcpyINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clEnqueueMemcpyINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        blocking: cl_bool,
        dst_ptr: *mut libc::c_void,
        src_ptr: *const libc::c_void,
        size: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueMemcpyINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clEnqueueMemcpyINTEL_fn = clEnqueueMemcpyINTEL_t;
/// A pointer to `clEnqueueMemAdviseINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clEnqueueMemAdviseINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        ptr: *const libc::c_void,
        size: size_t,
        advice: cl_mem_advice_intel,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueMemAdviseINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clEnqueueMemAdviseINTEL_fn = clEnqueueMemAdviseINTEL_t;
/// A pointer to `clEnqueueMigrateMemINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clEnqueueMigrateMemINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        ptr: *const libc::c_void,
        size: size_t,
        flags: cl_mem_migration_flags,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueMigrateMemINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clEnqueueMigrateMemINTEL_fn = clEnqueueMigrateMemINTEL_t;
/// A pointer to `clEnqueueMemsetINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clEnqueueMemsetINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        dst_ptr: *mut libc::c_void,
        value: cl_int,
        size: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueMemsetINTEL`, or null. Extension `cl_intel_unified_shared_memory`.
pub type clEnqueueMemsetINTEL_fn = clEnqueueMemsetINTEL_t;
/// A pointer to `clCreateBufferWithPropertiesINTEL`, or null. Extension `cl_intel_create_buffer_with_properties`.
pub type clCreateBufferWithPropertiesINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        properties: *const cl_mem_properties_intel,
        flags: cl_mem_flags,
        size: size_t,
        host_ptr: *mut libc::c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateBufferWithPropertiesINTEL`, or null. Extension `cl_intel_create_buffer_with_properties`.
pub type clCreateBufferWithPropertiesINTEL_fn = clCreateBufferWithPropertiesINTEL_t;
/// A pointer to `clEnqueueReadHostPipeINTEL`, or null. Extension `cl_intel_program_scope_host_pipe`.
pub type clEnqueueReadHostPipeINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        program: cl_program,
        pipe_symbol: *const libc::c_char,
        blocking_read: cl_bool,
        ptr: *mut libc::c_void,
        size: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueReadHostPipeINTEL`, or null. Extension `cl_intel_program_scope_host_pipe`.
pub type clEnqueueReadHostPipeINTEL_fn = clEnqueueReadHostPipeINTEL_t;
/// A pointer to `clEnqueueWriteHostPipeINTEL`, or null. Extension `cl_intel_program_scope_host_pipe`.
pub type clEnqueueWriteHostPipeINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        program: cl_program,
        pipe_symbol: *const libc::c_char,
        blocking_write: cl_bool,
        ptr: *const libc::c_void,
        size: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueWriteHostPipeINTEL`, or null. Extension `cl_intel_program_scope_host_pipe`.
pub type clEnqueueWriteHostPipeINTEL_fn = clEnqueueWriteHostPipeINTEL_t;
/// Extension `cl_intel_command_queue_families`.
///
/// Its constants:
/// [`CL_QUEUE_DEFAULT_CAPABILITIES_INTEL`],
/// [`CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL`],
/// [`CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL`],
/// [`CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL`],
/// [`CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL`],
/// [`CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL`],
/// [`CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL`], [`CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL`],
/// [`CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL`], [`CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL`],
/// [`CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL`], [`CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL`],
/// [`CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL`],
/// [`CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL`], [`CL_QUEUE_CAPABILITY_MARKER_INTEL`],
/// [`CL_QUEUE_CAPABILITY_BARRIER_INTEL`], [`CL_QUEUE_CAPABILITY_KERNEL_INTEL`].
pub type cl_command_queue_capabilities_intel = cl_bitfield;
/// A struct. Extension `cl_intel_command_queue_families`.
/// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
#[derive(Clone, Copy)]
#[repr(C)]
pub struct _cl_queue_family_properties_intel {
    pub properties: cl_command_queue_properties,
    pub capabilities: cl_command_queue_capabilities_intel,
    pub count: cl_uint,
    pub name: [libc::c_char; 64usize],
}
/// A struct. Extension `cl_intel_command_queue_families`.
/// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
pub type cl_queue_family_properties_intel = _cl_queue_family_properties_intel;
/// Extension `cl_ext_image_requirements_info`.
///
/// Its constants:
/// [`CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT`],
/// [`CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT`], [`CL_IMAGE_REQUIREMENTS_SIZE_EXT`],
/// [`CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT`], [`CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT`],
/// [`CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT`], [`CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT`],
/// [`CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT`].
pub type cl_image_requirements_info_ext = cl_uint;
/// A pointer to `clGetImageRequirementsInfoEXT`, or null. Extension `cl_ext_image_requirements_info`.
pub type clGetImageRequirementsInfoEXT_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        properties: *const cl_mem_properties,
        flags: cl_mem_flags,
        image_format: *const cl_image_format,
        image_desc: *const cl_image_desc,
        param_name: cl_image_requirements_info_ext,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetImageRequirementsInfoEXT`, or null. Extension `cl_ext_image_requirements_info`.
pub type clGetImageRequirementsInfoEXT_fn = clGetImageRequirementsInfoEXT_t;
/// Extension `cl_loader_info`.
///
/// Its constants:
/// [`CL_ICDL_OCL_VERSION`], [`CL_ICDL_VERSION`], [`CL_ICDL_NAME`], [`CL_ICDL_VENDOR`].
pub type cl_icdl_info = cl_uint;
/// A pointer to `clGetICDLoaderInfoOCLICD`, or null. Extension `cl_loader_info`.
pub type clGetICDLoaderInfoOCLICD_t = ::core::option::Option<
    unsafe extern "system" fn(
        param_name: cl_icdl_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetICDLoaderInfoOCLICD`, or null. Extension `cl_loader_info`.
pub type clGetICDLoaderInfoOCLICD_fn = clGetICDLoaderInfoOCLICD_t;
/// Extension `cl_ext_float_atomics`.
///
/// Its constants:
/// [`CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT`], [`CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT`],
/// [`CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT`], [`CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT`],
/// [`CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT`], [`CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT`].
pub type cl_device_fp_atomic_capabilities_ext = cl_bitfield;
/// A pointer to `clSetContentSizeBufferPoCL`, or null. Extension `cl_pocl_content_size`.
pub type clSetContentSizeBufferPoCL_t = ::core::option::Option<
    unsafe extern "system" fn(buffer: cl_mem, content_size_buffer: cl_mem) -> cl_int,
>;
/// A pointer to `clSetContentSizeBufferPoCL`, or null. Extension `cl_pocl_content_size`.
pub type clSetContentSizeBufferPoCL_fn = clSetContentSizeBufferPoCL_t;
/// Extension `cl_khr_kernel_clock`.
///
/// Its constants:
/// [`CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR`], [`CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR`],
/// [`CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR`].
pub type cl_device_kernel_clock_capabilities_khr = cl_bitfield;
/// Extension `cl_ext_buffer_device_address`.
pub type cl_mem_device_address_ext = cl_ulong;
/// A pointer to `clSetKernelArgDevicePointerEXT`, or null. Extension `cl_ext_buffer_device_address`.
pub type clSetKernelArgDevicePointerEXT_t = ::core::option::Option<
    unsafe extern "system" fn(
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_value: cl_mem_device_address_ext,
    ) -> cl_int,
>;
/// A pointer to `clSetKernelArgDevicePointerEXT`, or null. Extension `cl_ext_buffer_device_address`.
pub type clSetKernelArgDevicePointerEXT_fn = clSetKernelArgDevicePointerEXT_t;
/// A pointer to `clCancelCommandsIMG`, or null. Extension `cl_img_cancel_command`.
pub type clCancelCommandsIMG_t = ::core::option::Option<
    unsafe extern "system" fn(
        event_list: *const cl_event,
        num_events_in_list: size_t,
    ) -> cl_int,
>;
/// A pointer to `clCancelCommandsIMG`, or null. Extension `cl_img_cancel_command`.
pub type clCancelCommandsIMG_fn = clCancelCommandsIMG_t;
/// Extension `cl_qcom_perf_hint`.
///
/// Its constants:
/// [`CL_PERF_HINT_HIGH_QCOM`], [`CL_PERF_HINT_NORMAL_QCOM`], [`CL_PERF_HINT_LOW_QCOM`].
pub type cl_perf_hint_qcom = cl_uint;
/// A pointer to `clSetPerfHintQCOM`, or null. Extension `cl_qcom_perf_hint`.
pub type clSetPerfHintQCOM_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        perf_hint: cl_perf_hint_qcom,
    ) -> cl_int,
>;
/// A pointer to `clSetPerfHintQCOM`, or null. Extension `cl_qcom_perf_hint`.
pub type clSetPerfHintQCOM_fn = clSetPerfHintQCOM_t;
/// Stands in for the type of this name in another API's headers.
pub type HANDLE = *mut libc::c_void;
/// Stands in for the type of this name in another API's headers.
pub type UINT = libc::c_uint;
/// Stands in for the type of this name in another API's headers.
pub type D3DFORMAT = libc::c_int;
/// Stands in for the type of this name in another API's headers.
pub type DXGI_FORMAT = libc::c_int;
/// Stands in for the type of this name in another API's headers.
#[derive(Debug)]
#[repr(C)]
pub struct IDirect3DResource9 {
    _unused: [u8; 0],
}
/// Stands in for the type of this name in another API's headers.
#[derive(Debug)]
#[repr(C)]
pub struct IDirect3DSurface9 {
    _unused: [u8; 0],
}
/// Stands in for the type of this name in another API's headers.
#[derive(Debug)]
#[repr(C)]
pub struct ID3D10Buffer {
    _unused: [u8; 0],
}
/// Stands in for the type of this name in another API's headers.
#[derive(Debug)]
#[repr(C)]
pub struct ID3D10Resource {
    _unused: [u8; 0],
}
/// Stands in for the type of this name in another API's headers.
#[derive(Debug)]
#[repr(C)]
pub struct ID3D10Texture2D {
    _unused: [u8; 0],
}
/// Stands in for the type of this name in another API's headers.
#[derive(Debug)]
#[repr(C)]
pub struct ID3D10Texture3D {
    _unused: [u8; 0],
}
/// Stands in for the type of this name in another API's headers.
#[derive(Debug)]
#[repr(C)]
pub struct ID3D11Buffer {
    _unused: [u8; 0],
}
/// Stands in for the type of this name in another API's headers.
#[derive(Debug)]
#[repr(C)]
pub struct ID3D11Resource {
    _unused: [u8; 0],
}
/// Stands in for the type of this name in another API's headers.
#[derive(Debug)]
#[repr(C)]
pub struct ID3D11Texture2D {
    _unused: [u8; 0],
}
/// Stands in for the type of this name in another API's headers.
#[derive(Debug)]
#[repr(C)]
pub struct ID3D11Texture3D {
    _unused: [u8; 0],
}
/// Extension `cl_khr_d3d10_sharing`.
///
/// Its constants:
/// [`CL_D3D10_DEVICE_KHR`], [`CL_D3D10_DXGI_ADAPTER_KHR`].
pub type cl_d3d10_device_source_khr = cl_uint;
/// Extension `cl_khr_d3d10_sharing`.
///
/// Its constants:
/// [`CL_PREFERRED_DEVICES_FOR_D3D10_KHR`], [`CL_ALL_DEVICES_FOR_D3D10_KHR`].
pub type cl_d3d10_device_set_khr = cl_uint;
/// A pointer to `clGetDeviceIDsFromD3D10KHR`, or null. Extension `cl_khr_d3d10_sharing`.
pub type clGetDeviceIDsFromD3D10KHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        platform: cl_platform_id,
        d3d_device_source: cl_d3d10_device_source_khr,
        d3d_object: *mut libc::c_void,
        d3d_device_set: cl_d3d10_device_set_khr,
        num_entries: cl_uint,
        devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> cl_int,
>;
/// A pointer to `clGetDeviceIDsFromD3D10KHR`, or null. Extension `cl_khr_d3d10_sharing`.
pub type clGetDeviceIDsFromD3D10KHR_fn = clGetDeviceIDsFromD3D10KHR_t;
/// A pointer to `clCreateFromD3D10BufferKHR`, or null. Extension `cl_khr_d3d10_sharing`.
pub type clCreateFromD3D10BufferKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D10Buffer,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateFromD3D10BufferKHR`, or null. Extension `cl_khr_d3d10_sharing`.
pub type clCreateFromD3D10BufferKHR_fn = clCreateFromD3D10BufferKHR_t;
/// A pointer to `clCreateFromD3D10Texture2DKHR`, or null. Extension `cl_khr_d3d10_sharing`.
pub type clCreateFromD3D10Texture2DKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D10Texture2D,
        subresource: UINT,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateFromD3D10Texture2DKHR`, or null. Extension `cl_khr_d3d10_sharing`.
pub type clCreateFromD3D10Texture2DKHR_fn = clCreateFromD3D10Texture2DKHR_t;
/// A pointer to `clCreateFromD3D10Texture3DKHR`, or null. Extension `cl_khr_d3d10_sharing`.
pub type clCreateFromD3D10Texture3DKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D10Texture3D,
        subresource: UINT,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateFromD3D10Texture3DKHR`, or null. Extension `cl_khr_d3d10_sharing`.
pub type clCreateFromD3D10Texture3DKHR_fn = clCreateFromD3D10Texture3DKHR_t;
/// A pointer to `clEnqueueAcquireD3D10ObjectsKHR`, or null. Extension `cl_khr_d3d10_sharing`.
pub type clEnqueueAcquireD3D10ObjectsKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueAcquireD3D10ObjectsKHR`, or null. Extension `cl_khr_d3d10_sharing`.
pub type clEnqueueAcquireD3D10ObjectsKHR_fn = clEnqueueAcquireD3D10ObjectsKHR_t;
/// A pointer to `clEnqueueReleaseD3D10ObjectsKHR`, or null. Extension `cl_khr_d3d10_sharing`.
pub type clEnqueueReleaseD3D10ObjectsKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueReleaseD3D10ObjectsKHR`, or null. Extension `cl_khr_d3d10_sharing`.
pub type clEnqueueReleaseD3D10ObjectsKHR_fn = clEnqueueReleaseD3D10ObjectsKHR_t;
/// A pointer to `clGetSupportedD3D10TextureFormatsINTEL`, or null. Extension `cl_intel_sharing_format_query`.
pub type clGetSupportedD3D10TextureFormatsINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        image_type: cl_mem_object_type,
        num_entries: cl_uint,
        d3d10_formats: *mut DXGI_FORMAT,
        num_texture_formats: *mut cl_uint,
    ) -> cl_int,
>;
/// A pointer to `clGetSupportedD3D10TextureFormatsINTEL`, or null. Extension `cl_intel_sharing_format_query`.
pub type clGetSupportedD3D10TextureFormatsINTEL_fn = clGetSupportedD3D10TextureFormatsINTEL_t;
/// Extension `cl_khr_d3d11_sharing`.
///
/// Its constants:
/// [`CL_D3D11_DEVICE_KHR`], [`CL_D3D11_DXGI_ADAPTER_KHR`].
pub type cl_d3d11_device_source_khr = cl_uint;
/// Extension `cl_khr_d3d11_sharing`.
///
/// Its constants:
/// [`CL_PREFERRED_DEVICES_FOR_D3D11_KHR`], [`CL_ALL_DEVICES_FOR_D3D11_KHR`].
pub type cl_d3d11_device_set_khr = cl_uint;
/// A pointer to `clGetDeviceIDsFromD3D11KHR`, or null. Extension `cl_khr_d3d11_sharing`.
pub type clGetDeviceIDsFromD3D11KHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        platform: cl_platform_id,
        d3d_device_source: cl_d3d11_device_source_khr,
        d3d_object: *mut libc::c_void,
        d3d_device_set: cl_d3d11_device_set_khr,
        num_entries: cl_uint,
        devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> cl_int,
>;
/// A pointer to `clGetDeviceIDsFromD3D11KHR`, or null. Extension `cl_khr_d3d11_sharing`.
pub type clGetDeviceIDsFromD3D11KHR_fn = clGetDeviceIDsFromD3D11KHR_t;
/// A pointer to `clCreateFromD3D11BufferKHR`, or null. Extension `cl_khr_d3d11_sharing`.
pub type clCreateFromD3D11BufferKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D11Buffer,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateFromD3D11BufferKHR`, or null. Extension `cl_khr_d3d11_sharing`.
pub type clCreateFromD3D11BufferKHR_fn = clCreateFromD3D11BufferKHR_t;
/// A pointer to `clCreateFromD3D11Texture2DKHR`, or null. Extension `cl_khr_d3d11_sharing`.
pub type clCreateFromD3D11Texture2DKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D11Texture2D,
        subresource: UINT,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateFromD3D11Texture2DKHR`, or null. Extension `cl_khr_d3d11_sharing`.
pub type clCreateFromD3D11Texture2DKHR_fn = clCreateFromD3D11Texture2DKHR_t;
/// A pointer to `clCreateFromD3D11Texture3DKHR`, or null. Extension `cl_khr_d3d11_sharing`.
pub type clCreateFromD3D11Texture3DKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D11Texture3D,
        subresource: UINT,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateFromD3D11Texture3DKHR`, or null. Extension `cl_khr_d3d11_sharing`.
pub type clCreateFromD3D11Texture3DKHR_fn = clCreateFromD3D11Texture3DKHR_t;
/// A pointer to `clEnqueueAcquireD3D11ObjectsKHR`, or null. Extension `cl_khr_d3d11_sharing`.
pub type clEnqueueAcquireD3D11ObjectsKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueAcquireD3D11ObjectsKHR`, or null. Extension `cl_khr_d3d11_sharing`.
pub type clEnqueueAcquireD3D11ObjectsKHR_fn = clEnqueueAcquireD3D11ObjectsKHR_t;
/// A pointer to `clEnqueueReleaseD3D11ObjectsKHR`, or null. Extension `cl_khr_d3d11_sharing`.
pub type clEnqueueReleaseD3D11ObjectsKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueReleaseD3D11ObjectsKHR`, or null. Extension `cl_khr_d3d11_sharing`.
pub type clEnqueueReleaseD3D11ObjectsKHR_fn = clEnqueueReleaseD3D11ObjectsKHR_t;
/// A pointer to `clGetSupportedD3D11TextureFormatsINTEL`, or null. Extension `cl_intel_sharing_format_query`.
pub type clGetSupportedD3D11TextureFormatsINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        image_type: cl_mem_object_type,
        plane: cl_uint,
        num_entries: cl_uint,
        d3d11_formats: *mut DXGI_FORMAT,
        num_texture_formats: *mut cl_uint,
    ) -> cl_int,
>;
/// A pointer to `clGetSupportedD3D11TextureFormatsINTEL`, or null. Extension `cl_intel_sharing_format_query`.
pub type clGetSupportedD3D11TextureFormatsINTEL_fn = clGetSupportedD3D11TextureFormatsINTEL_t;
/// Extension `cl_khr_dx9_media_sharing`.
///
/// Its constants:
/// [`CL_ADAPTER_D3D9_KHR`], [`CL_ADAPTER_D3D9EX_KHR`], [`CL_ADAPTER_DXVA_KHR`].
pub type cl_dx9_media_adapter_type_khr = cl_uint;
/// Extension `cl_khr_dx9_media_sharing`.
///
/// Its constants:
/// [`CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR`],
/// [`CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR`].
pub type cl_dx9_media_adapter_set_khr = cl_uint;
/// A struct. Extension `cl_khr_dx9_media_sharing`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_dx9_media_sharing.html).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
pub struct _cl_dx9_surface_info_khr {
    pub resource: *mut IDirect3DSurface9,
    pub shared_handle: HANDLE,
}
impl Eq for _cl_dx9_surface_info_khr {}
/// A struct. Extension `cl_khr_dx9_media_sharing`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_dx9_media_sharing.html).
pub type cl_dx9_surface_info_khr = _cl_dx9_surface_info_khr;
/// A pointer to `clGetDeviceIDsFromDX9MediaAdapterKHR`, or null. Extension `cl_khr_dx9_media_sharing`.
pub type clGetDeviceIDsFromDX9MediaAdapterKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        platform: cl_platform_id,
        num_media_adapters: cl_uint,
        media_adapter_type: *mut cl_dx9_media_adapter_type_khr,
        media_adapters: *mut libc::c_void,
        media_adapter_set: cl_dx9_media_adapter_set_khr,
        num_entries: cl_uint,
        devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> cl_int,
>;
/// A pointer to `clGetDeviceIDsFromDX9MediaAdapterKHR`, or null. Extension `cl_khr_dx9_media_sharing`.
pub type clGetDeviceIDsFromDX9MediaAdapterKHR_fn = clGetDeviceIDsFromDX9MediaAdapterKHR_t;
/// A pointer to `clCreateFromDX9MediaSurfaceKHR`, or null. Extension `cl_khr_dx9_media_sharing`.
pub type clCreateFromDX9MediaSurfaceKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        adapter_type: cl_dx9_media_adapter_type_khr,
        surface_info: *mut libc::c_void,
        plane: cl_uint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateFromDX9MediaSurfaceKHR`, or null. Extension `cl_khr_dx9_media_sharing`.
pub type clCreateFromDX9MediaSurfaceKHR_fn = clCreateFromDX9MediaSurfaceKHR_t;
/// A pointer to `clEnqueueAcquireDX9MediaSurfacesKHR`, or null. Extension `cl_khr_dx9_media_sharing`.
pub type clEnqueueAcquireDX9MediaSurfacesKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueAcquireDX9MediaSurfacesKHR`, or null. Extension `cl_khr_dx9_media_sharing`.
pub type clEnqueueAcquireDX9MediaSurfacesKHR_fn = clEnqueueAcquireDX9MediaSurfacesKHR_t;
/// A pointer to `clEnqueueReleaseDX9MediaSurfacesKHR`, or null. Extension `cl_khr_dx9_media_sharing`.
pub type clEnqueueReleaseDX9MediaSurfacesKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueReleaseDX9MediaSurfacesKHR`, or null. Extension `cl_khr_dx9_media_sharing`.
pub type clEnqueueReleaseDX9MediaSurfacesKHR_fn = clEnqueueReleaseDX9MediaSurfacesKHR_t;
/// Extension `cl_intel_dx9_media_sharing`.
///
/// Its constants:
/// [`CL_D3D9_DEVICE_INTEL`], [`CL_D3D9EX_DEVICE_INTEL`], [`CL_DXVA_DEVICE_INTEL`].
pub type cl_dx9_device_source_intel = cl_uint;
/// Extension `cl_intel_dx9_media_sharing`.
///
/// Its constants:
/// [`CL_PREFERRED_DEVICES_FOR_DX9_INTEL`], [`CL_ALL_DEVICES_FOR_DX9_INTEL`].
pub type cl_dx9_device_set_intel = cl_uint;
/// A pointer to `clGetDeviceIDsFromDX9INTEL`, or null. Extension `cl_intel_dx9_media_sharing`.
pub type clGetDeviceIDsFromDX9INTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        platform: cl_platform_id,
        dx9_device_source: cl_dx9_device_source_intel,
        dx9_object: *mut libc::c_void,
        dx9_device_set: cl_dx9_device_set_intel,
        num_entries: cl_uint,
        devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> cl_int,
>;
/// A pointer to `clGetDeviceIDsFromDX9INTEL`, or null. Extension `cl_intel_dx9_media_sharing`.
pub type clGetDeviceIDsFromDX9INTEL_fn = clGetDeviceIDsFromDX9INTEL_t;
/// A pointer to `clCreateFromDX9MediaSurfaceINTEL`, or null. Extension `cl_intel_dx9_media_sharing`.
pub type clCreateFromDX9MediaSurfaceINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut IDirect3DSurface9,
        sharedHandle: HANDLE,
        plane: UINT,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateFromDX9MediaSurfaceINTEL`, or null. Extension `cl_intel_dx9_media_sharing`.
pub type clCreateFromDX9MediaSurfaceINTEL_fn = clCreateFromDX9MediaSurfaceINTEL_t;
/// A pointer to `clEnqueueAcquireDX9ObjectsINTEL`, or null. Extension `cl_intel_dx9_media_sharing`.
pub type clEnqueueAcquireDX9ObjectsINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueAcquireDX9ObjectsINTEL`, or null. Extension `cl_intel_dx9_media_sharing`.
pub type clEnqueueAcquireDX9ObjectsINTEL_fn = clEnqueueAcquireDX9ObjectsINTEL_t;
/// A pointer to `clEnqueueReleaseDX9ObjectsINTEL`, or null. Extension `cl_intel_dx9_media_sharing`.
pub type clEnqueueReleaseDX9ObjectsINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *mut cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueReleaseDX9ObjectsINTEL`, or null. Extension `cl_intel_dx9_media_sharing`.
pub type clEnqueueReleaseDX9ObjectsINTEL_fn = clEnqueueReleaseDX9ObjectsINTEL_t;
/// A pointer to `clGetSupportedDX9MediaSurfaceFormatsINTEL`, or null. Extension `cl_intel_sharing_format_query`.
pub type clGetSupportedDX9MediaSurfaceFormatsINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        image_type: cl_mem_object_type,
        plane: cl_uint,
        num_entries: cl_uint,
        dx9_formats: *mut D3DFORMAT,
        num_surface_formats: *mut cl_uint,
    ) -> cl_int,
>;
/// A pointer to `clGetSupportedDX9MediaSurfaceFormatsINTEL`, or null. Extension `cl_intel_sharing_format_query`.
pub type clGetSupportedDX9MediaSurfaceFormatsINTEL_fn = clGetSupportedDX9MediaSurfaceFormatsINTEL_t;
/// Extension `cl_khr_egl_image`.
pub type CLeglImageKHR = *mut libc::c_void;
/// Extension `cl_khr_egl_image`.
pub type CLeglDisplayKHR = *mut libc::c_void;
/// Extension `cl_khr_egl_image`.
///
/// Its constants:
/// [`CL_EGL_YUV_PLANE_INTEL`].
pub type cl_egl_image_properties_khr = isize;
/// A pointer to `clCreateFromEGLImageKHR`, or null. Extension `cl_khr_egl_image`.
pub type clCreateFromEGLImageKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        egldisplay: CLeglDisplayKHR,
        eglimage: CLeglImageKHR,
        flags: cl_mem_flags,
        properties: *const cl_egl_image_properties_khr,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateFromEGLImageKHR`, or null. Extension `cl_khr_egl_image`.
pub type clCreateFromEGLImageKHR_fn = clCreateFromEGLImageKHR_t;
/// A pointer to `clEnqueueAcquireEGLObjectsKHR`, or null. Extension `cl_khr_egl_image`.
pub type clEnqueueAcquireEGLObjectsKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueAcquireEGLObjectsKHR`, or null. Extension `cl_khr_egl_image`.
pub type clEnqueueAcquireEGLObjectsKHR_fn = clEnqueueAcquireEGLObjectsKHR_t;
/// A pointer to `clEnqueueReleaseEGLObjectsKHR`, or null. Extension `cl_khr_egl_image`.
pub type clEnqueueReleaseEGLObjectsKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueReleaseEGLObjectsKHR`, or null. Extension `cl_khr_egl_image`.
pub type clEnqueueReleaseEGLObjectsKHR_fn = clEnqueueReleaseEGLObjectsKHR_t;
/// Extension `cl_khr_egl_event`.
pub type CLeglSyncKHR = *mut libc::c_void;
/// A pointer to `clCreateEventFromEGLSyncKHR`, or null. Extension `cl_khr_egl_event`.
pub type clCreateEventFromEGLSyncKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        sync: CLeglSyncKHR,
        display: CLeglDisplayKHR,
        errcode_ret: *mut cl_int,
    ) -> cl_event,
>;
/// A pointer to `clCreateEventFromEGLSyncKHR`, or null. Extension `cl_khr_egl_event`.
pub type clCreateEventFromEGLSyncKHR_fn = clCreateEventFromEGLSyncKHR_t;
/// A pointer to `clGetPlatformIDs`, or null. OpenCL 1.0.
pub type clGetPlatformIDs_t = ::core::option::Option<
    unsafe extern "system" fn(
        num_entries: cl_uint,
        platforms: *mut cl_platform_id,
        num_platforms: *mut cl_uint,
    ) -> cl_int,
>;
/// A pointer to `clGetPlatformIDs`, or null. OpenCL 1.0.
pub type clGetPlatformIDs_fn = clGetPlatformIDs_t;
/// A pointer to `clGetPlatformInfo`, or null. OpenCL 1.0.
pub type clGetPlatformInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        platform: cl_platform_id,
        param_name: cl_platform_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetPlatformInfo`, or null. OpenCL 1.0.
pub type clGetPlatformInfo_fn = clGetPlatformInfo_t;
/// A pointer to `clGetDeviceIDs`, or null. OpenCL 1.0.
pub type clGetDeviceIDs_t = ::core::option::Option<
    unsafe extern "system" fn(
        platform: cl_platform_id,
        device_type: cl_device_type,
        num_entries: cl_uint,
        devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> cl_int,
>;
/// A pointer to `clGetDeviceIDs`, or null. OpenCL 1.0.
pub type clGetDeviceIDs_fn = clGetDeviceIDs_t;
/// A pointer to `clGetDeviceInfo`, or null. OpenCL 1.0.
pub type clGetDeviceInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        device: cl_device_id,
        param_name: cl_device_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetDeviceInfo`, or null. OpenCL 1.0.
pub type clGetDeviceInfo_fn = clGetDeviceInfo_t;
/// A pointer to `clCreateContext`, or null. OpenCL 1.0.
pub type clCreateContext_t = ::core::option::Option<
    unsafe extern "system" fn(
        properties: *const cl_context_properties,
        num_devices: cl_uint,
        devices: *const cl_device_id,
        pfn_notify: ::core::option::Option<
            unsafe extern "system" fn(
                errinfo: *const libc::c_char,
                private_info: *const libc::c_void,
                cb: size_t,
                user_data: *mut libc::c_void,
            ),
        >,
        user_data: *mut libc::c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_context,
>;
/// A pointer to `clCreateContext`, or null. OpenCL 1.0.
pub type clCreateContext_fn = clCreateContext_t;
/// A pointer to `clCreateContextFromType`, or null. OpenCL 1.0.
pub type clCreateContextFromType_t = ::core::option::Option<
    unsafe extern "system" fn(
        properties: *const cl_context_properties,
        device_type: cl_device_type,
        pfn_notify: ::core::option::Option<
            unsafe extern "system" fn(
                errinfo: *const libc::c_char,
                private_info: *const libc::c_void,
                cb: size_t,
                user_data: *mut libc::c_void,
            ),
        >,
        user_data: *mut libc::c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_context,
>;
/// A pointer to `clCreateContextFromType`, or null. OpenCL 1.0.
pub type clCreateContextFromType_fn = clCreateContextFromType_t;
/// A pointer to `clRetainContext`, or null. OpenCL 1.0.
pub type clRetainContext_t = ::core::option::Option<
    unsafe extern "system" fn(context: cl_context) -> cl_int,
>;
/// A pointer to `clRetainContext`, or null. OpenCL 1.0.
pub type clRetainContext_fn = clRetainContext_t;
/// A pointer to `clReleaseContext`, or null. OpenCL 1.0.
pub type clReleaseContext_t = ::core::option::Option<
    unsafe extern "system" fn(context: cl_context) -> cl_int,
>;
/// A pointer to `clReleaseContext`, or null. OpenCL 1.0.
pub type clReleaseContext_fn = clReleaseContext_t;
/// A pointer to `clGetContextInfo`, or null. OpenCL 1.0.
pub type clGetContextInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        param_name: cl_context_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetContextInfo`, or null. OpenCL 1.0.
pub type clGetContextInfo_fn = clGetContextInfo_t;
/// A pointer to `clRetainCommandQueue`, or null. OpenCL 1.0.
pub type clRetainCommandQueue_t = ::core::option::Option<
    unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int,
>;
/// A pointer to `clRetainCommandQueue`, or null. OpenCL 1.0.
pub type clRetainCommandQueue_fn = clRetainCommandQueue_t;
/// A pointer to `clReleaseCommandQueue`, or null. OpenCL 1.0.
pub type clReleaseCommandQueue_t = ::core::option::Option<
    unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int,
>;
/// A pointer to `clReleaseCommandQueue`, or null. OpenCL 1.0.
pub type clReleaseCommandQueue_fn = clReleaseCommandQueue_t;
/// A pointer to `clGetCommandQueueInfo`, or null. OpenCL 1.0.
pub type clGetCommandQueueInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        param_name: cl_command_queue_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetCommandQueueInfo`, or null. OpenCL 1.0.
pub type clGetCommandQueueInfo_fn = clGetCommandQueueInfo_t;
/// A pointer to `clCreateBuffer`, or null. OpenCL 1.0.
pub type clCreateBuffer_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        size: size_t,
        host_ptr: *mut libc::c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateBuffer`, or null. OpenCL 1.0.
pub type clCreateBuffer_fn = clCreateBuffer_t;
/// A pointer to `clRetainMemObject`, or null. OpenCL 1.0.
pub type clRetainMemObject_t = ::core::option::Option<
    unsafe extern "system" fn(memobj: cl_mem) -> cl_int,
>;
/// A pointer to `clRetainMemObject`, or null. OpenCL 1.0.
pub type clRetainMemObject_fn = clRetainMemObject_t;
/// A pointer to `clReleaseMemObject`, or null. OpenCL 1.0.
pub type clReleaseMemObject_t = ::core::option::Option<
    unsafe extern "system" fn(memobj: cl_mem) -> cl_int,
>;
/// A pointer to `clReleaseMemObject`, or null. OpenCL 1.0.
pub type clReleaseMemObject_fn = clReleaseMemObject_t;
/// A pointer to `clGetSupportedImageFormats`, or null. OpenCL 1.0.
pub type clGetSupportedImageFormats_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        image_type: cl_mem_object_type,
        num_entries: cl_uint,
        image_formats: *mut cl_image_format,
        num_image_formats: *mut cl_uint,
    ) -> cl_int,
>;
/// A pointer to `clGetSupportedImageFormats`, or null. OpenCL 1.0.
pub type clGetSupportedImageFormats_fn = clGetSupportedImageFormats_t;
/// A pointer to `clGetMemObjectInfo`, or null. OpenCL 1.0.
pub type clGetMemObjectInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        memobj: cl_mem,
        param_name: cl_mem_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetMemObjectInfo`, or null. OpenCL 1.0.
pub type clGetMemObjectInfo_fn = clGetMemObjectInfo_t;
/// A pointer to `clGetImageInfo`, or null. OpenCL 1.0.
pub type clGetImageInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        image: cl_mem,
        param_name: cl_image_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetImageInfo`, or null. OpenCL 1.0.
pub type clGetImageInfo_fn = clGetImageInfo_t;
/// A pointer to `clRetainSampler`, or null. OpenCL 1.0.
pub type clRetainSampler_t = ::core::option::Option<
    unsafe extern "system" fn(sampler: cl_sampler) -> cl_int,
>;
/// A pointer to `clRetainSampler`, or null. OpenCL 1.0.
pub type clRetainSampler_fn = clRetainSampler_t;
/// A pointer to `clReleaseSampler`, or null. OpenCL 1.0.
pub type clReleaseSampler_t = ::core::option::Option<
    unsafe extern "system" fn(sampler: cl_sampler) -> cl_int,
>;
/// A pointer to `clReleaseSampler`, or null. OpenCL 1.0.
pub type clReleaseSampler_fn = clReleaseSampler_t;
/// A pointer to `clGetSamplerInfo`, or null. OpenCL 1.0.
pub type clGetSamplerInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        sampler: cl_sampler,
        param_name: cl_sampler_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetSamplerInfo`, or null. OpenCL 1.0.
pub type clGetSamplerInfo_fn = clGetSamplerInfo_t;
/// A pointer to `clCreateProgramWithSource`, or null. OpenCL 1.0.
pub type clCreateProgramWithSource_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        count: cl_uint,
        strings: *mut *const libc::c_char,
        lengths: *const size_t,
        errcode_ret: *mut cl_int,
    ) -> cl_program,
>;
/// A pointer to `clCreateProgramWithSource`, or null. OpenCL 1.0.
pub type clCreateProgramWithSource_fn = clCreateProgramWithSource_t;
/// A pointer to `clCreateProgramWithBinary`, or null. OpenCL 1.0.
pub type clCreateProgramWithBinary_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        num_devices: cl_uint,
        device_list: *const cl_device_id,
        lengths: *const size_t,
        binaries: *mut *const libc::c_uchar,
        binary_status: *mut cl_int,
        errcode_ret: *mut cl_int,
    ) -> cl_program,
>;
/// A pointer to `clCreateProgramWithBinary`, or null. OpenCL 1.0.
pub type clCreateProgramWithBinary_fn = clCreateProgramWithBinary_t;
/// A pointer to `clRetainProgram`, or null. OpenCL 1.0.
pub type clRetainProgram_t = ::core::option::Option<
    unsafe extern "system" fn(program: cl_program) -> cl_int,
>;
/// A pointer to `clRetainProgram`, or null. OpenCL 1.0.
pub type clRetainProgram_fn = clRetainProgram_t;
/// A pointer to `clReleaseProgram`, or null. OpenCL 1.0.
pub type clReleaseProgram_t = ::core::option::Option<
    unsafe extern "system" fn(program: cl_program) -> cl_int,
>;
/// A pointer to `clReleaseProgram`, or null. OpenCL 1.0.
pub type clReleaseProgram_fn = clReleaseProgram_t;
/// A pointer to `clBuildProgram`, or null. OpenCL 1.0.
pub type clBuildProgram_t = ::core::option::Option<
    unsafe extern "system" fn(
        program: cl_program,
        num_devices: cl_uint,
        device_list: *const cl_device_id,
        options: *const libc::c_char,
        pfn_notify: ::core::option::Option<
            unsafe extern "system" fn(program: cl_program, user_data: *mut libc::c_void),
        >,
        user_data: *mut libc::c_void,
    ) -> cl_int,
>;
/// A pointer to `clBuildProgram`, or null. OpenCL 1.0.
pub type clBuildProgram_fn = clBuildProgram_t;
/// A pointer to `clGetProgramInfo`, or null. OpenCL 1.0.
pub type clGetProgramInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        program: cl_program,
        param_name: cl_program_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetProgramInfo`, or null. OpenCL 1.0.
pub type clGetProgramInfo_fn = clGetProgramInfo_t;
/// A pointer to `clGetProgramBuildInfo`, or null. OpenCL 1.0.
pub type clGetProgramBuildInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        program: cl_program,
        device: cl_device_id,
        param_name: cl_program_build_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetProgramBuildInfo`, or null. OpenCL 1.0.
pub type clGetProgramBuildInfo_fn = clGetProgramBuildInfo_t;
/// A pointer to `clCreateKernel`, or null. OpenCL 1.0.
pub type clCreateKernel_t = ::core::option::Option<
    unsafe extern "system" fn(
        program: cl_program,
        kernel_name: *const libc::c_char,
        errcode_ret: *mut cl_int,
    ) -> cl_kernel,
>;
/// A pointer to `clCreateKernel`, or null. OpenCL 1.0.
pub type clCreateKernel_fn = clCreateKernel_t;
/// A pointer to `clCreateKernelsInProgram`, or null. OpenCL 1.0.
pub type clCreateKernelsInProgram_t = ::core::option::Option<
    unsafe extern "system" fn(
        program: cl_program,
        num_kernels: cl_uint,
        kernels: *mut cl_kernel,
        num_kernels_ret: *mut cl_uint,
    ) -> cl_int,
>;
/// A pointer to `clCreateKernelsInProgram`, or null. OpenCL 1.0.
pub type clCreateKernelsInProgram_fn = clCreateKernelsInProgram_t;
/// A pointer to `clRetainKernel`, or null. OpenCL 1.0.
pub type clRetainKernel_t = ::core::option::Option<
    unsafe extern "system" fn(kernel: cl_kernel) -> cl_int,
>;
/// A pointer to `clRetainKernel`, or null. OpenCL 1.0.
pub type clRetainKernel_fn = clRetainKernel_t;
/// A pointer to `clReleaseKernel`, or null. OpenCL 1.0.
pub type clReleaseKernel_t = ::core::option::Option<
    unsafe extern "system" fn(kernel: cl_kernel) -> cl_int,
>;
/// A pointer to `clReleaseKernel`, or null. OpenCL 1.0.
pub type clReleaseKernel_fn = clReleaseKernel_t;
/// A pointer to `clSetKernelArg`, or null. OpenCL 1.0.
pub type clSetKernelArg_t = ::core::option::Option<
    unsafe extern "system" fn(
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_size: size_t,
        arg_value: *const libc::c_void,
    ) -> cl_int,
>;
/// A pointer to `clSetKernelArg`, or null. OpenCL 1.0.
pub type clSetKernelArg_fn = clSetKernelArg_t;
/// A pointer to `clGetKernelInfo`, or null. OpenCL 1.0.
pub type clGetKernelInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        kernel: cl_kernel,
        param_name: cl_kernel_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetKernelInfo`, or null. OpenCL 1.0.
pub type clGetKernelInfo_fn = clGetKernelInfo_t;
/// A pointer to `clGetKernelWorkGroupInfo`, or null. OpenCL 1.0.
pub type clGetKernelWorkGroupInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        kernel: cl_kernel,
        device: cl_device_id,
        param_name: cl_kernel_work_group_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetKernelWorkGroupInfo`, or null. OpenCL 1.0.
pub type clGetKernelWorkGroupInfo_fn = clGetKernelWorkGroupInfo_t;
/// A pointer to `clWaitForEvents`, or null. OpenCL 1.0.
pub type clWaitForEvents_t = ::core::option::Option<
    unsafe extern "system" fn(num_events: cl_uint, event_list: *const cl_event) -> cl_int,
>;
/// A pointer to `clWaitForEvents`, or null. OpenCL 1.0.
pub type clWaitForEvents_fn = clWaitForEvents_t;
/// A pointer to `clGetEventInfo`, or null. OpenCL 1.0.
pub type clGetEventInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        event: cl_event,
        param_name: cl_event_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetEventInfo`, or null. OpenCL 1.0.
pub type clGetEventInfo_fn = clGetEventInfo_t;
/// A pointer to `clRetainEvent`, or null. OpenCL 1.0.
pub type clRetainEvent_t = ::core::option::Option<
    unsafe extern "system" fn(event: cl_event) -> cl_int,
>;
/// A pointer to `clRetainEvent`, or null. OpenCL 1.0.
pub type clRetainEvent_fn = clRetainEvent_t;
/// A pointer to `clReleaseEvent`, or null. OpenCL 1.0.
pub type clReleaseEvent_t = ::core::option::Option<
    unsafe extern "system" fn(event: cl_event) -> cl_int,
>;
/// A pointer to `clReleaseEvent`, or null. OpenCL 1.0.
pub type clReleaseEvent_fn = clReleaseEvent_t;
/// A pointer to `clGetEventProfilingInfo`, or null. OpenCL 1.0.
pub type clGetEventProfilingInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        event: cl_event,
        param_name: cl_profiling_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetEventProfilingInfo`, or null. OpenCL 1.0.
pub type clGetEventProfilingInfo_fn = clGetEventProfilingInfo_t;
/// A pointer to `clFlush`, or null. OpenCL 1.0.
pub type clFlush_t = ::core::option::Option<
    unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int,
>;
/// A pointer to `clFlush`, or null. OpenCL 1.0.
pub type clFlush_fn = clFlush_t;
/// A pointer to `clFinish`, or null. OpenCL 1.0.
pub type clFinish_t = ::core::option::Option<
    unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int,
>;
/// A pointer to `clFinish`, or null. OpenCL 1.0.
pub type clFinish_fn = clFinish_t;
/// A pointer to `clEnqueueReadBuffer`, or null. OpenCL 1.0.
pub type clEnqueueReadBuffer_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        buffer: cl_mem,
        blocking_read: cl_bool,
        offset: size_t,
        size: size_t,
        ptr: *mut libc::c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueReadBuffer`, or null. OpenCL 1.0.
pub type clEnqueueReadBuffer_fn = clEnqueueReadBuffer_t;
/// A pointer to `clEnqueueWriteBuffer`, or null. OpenCL 1.0.
pub type clEnqueueWriteBuffer_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        buffer: cl_mem,
        blocking_write: cl_bool,
        offset: size_t,
        size: size_t,
        ptr: *const libc::c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueWriteBuffer`, or null. OpenCL 1.0.
pub type clEnqueueWriteBuffer_fn = clEnqueueWriteBuffer_t;
/// A pointer to `clEnqueueCopyBuffer`, or null. OpenCL 1.0.
pub type clEnqueueCopyBuffer_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        src_buffer: cl_mem,
        dst_buffer: cl_mem,
        src_offset: size_t,
        dst_offset: size_t,
        size: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueCopyBuffer`, or null. OpenCL 1.0.
pub type clEnqueueCopyBuffer_fn = clEnqueueCopyBuffer_t;
/// A pointer to `clEnqueueReadImage`, or null. OpenCL 1.0.
pub type clEnqueueReadImage_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        image: cl_mem,
        blocking_read: cl_bool,
        origin: *const size_t,
        region: *const size_t,
        row_pitch: size_t,
        slice_pitch: size_t,
        ptr: *mut libc::c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueReadImage`, or null. OpenCL 1.0.
pub type clEnqueueReadImage_fn = clEnqueueReadImage_t;
/// A pointer to `clEnqueueWriteImage`, or null. OpenCL 1.0.
pub type clEnqueueWriteImage_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        image: cl_mem,
        blocking_write: cl_bool,
        origin: *const size_t,
        region: *const size_t,
        input_row_pitch: size_t,
        input_slice_pitch: size_t,
        ptr: *const libc::c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueWriteImage`, or null. OpenCL 1.0.
pub type clEnqueueWriteImage_fn = clEnqueueWriteImage_t;
/// A pointer to `clEnqueueCopyImage`, or null. OpenCL 1.0.
pub type clEnqueueCopyImage_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        src_image: cl_mem,
        dst_image: cl_mem,
        src_origin: *const size_t,
        dst_origin: *const size_t,
        region: *const size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueCopyImage`, or null. OpenCL 1.0.
pub type clEnqueueCopyImage_fn = clEnqueueCopyImage_t;
/// A pointer to `clEnqueueCopyImageToBuffer`, or null. OpenCL 1.0.
pub type clEnqueueCopyImageToBuffer_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        src_image: cl_mem,
        dst_buffer: cl_mem,
        src_origin: *const size_t,
        region: *const size_t,
        dst_offset: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueCopyImageToBuffer`, or null. OpenCL 1.0.
pub type clEnqueueCopyImageToBuffer_fn = clEnqueueCopyImageToBuffer_t;
/// A pointer to `clEnqueueCopyBufferToImage`, or null. OpenCL 1.0.
pub type clEnqueueCopyBufferToImage_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        src_buffer: cl_mem,
        dst_image: cl_mem,
        src_offset: size_t,
        dst_origin: *const size_t,
        region: *const size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueCopyBufferToImage`, or null. OpenCL 1.0.
pub type clEnqueueCopyBufferToImage_fn = clEnqueueCopyBufferToImage_t;
/// A pointer to `clEnqueueMapBuffer`, or null. OpenCL 1.0.
pub type clEnqueueMapBuffer_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        buffer: cl_mem,
        blocking_map: cl_bool,
        map_flags: cl_map_flags,
        offset: size_t,
        size: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
        errcode_ret: *mut cl_int,
    ) -> *mut libc::c_void,
>;
/// A pointer to `clEnqueueMapBuffer`, or null. OpenCL 1.0.
pub type clEnqueueMapBuffer_fn = clEnqueueMapBuffer_t;
/// A pointer to `clEnqueueMapImage`, or null. OpenCL 1.0.
pub type clEnqueueMapImage_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        image: cl_mem,
        blocking_map: cl_bool,
        map_flags: cl_map_flags,
        origin: *const size_t,
        region: *const size_t,
        image_row_pitch: *mut size_t,
        image_slice_pitch: *mut size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
        errcode_ret: *mut cl_int,
    ) -> *mut libc::c_void,
>;
/// A pointer to `clEnqueueMapImage`, or null. OpenCL 1.0.
pub type clEnqueueMapImage_fn = clEnqueueMapImage_t;
/// A pointer to `clEnqueueUnmapMemObject`, or null. OpenCL 1.0.
pub type clEnqueueUnmapMemObject_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        memobj: cl_mem,
        mapped_ptr: *mut libc::c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueUnmapMemObject`, or null. OpenCL 1.0.
pub type clEnqueueUnmapMemObject_fn = clEnqueueUnmapMemObject_t;
/// A pointer to `clEnqueueNDRangeKernel`, or null. OpenCL 1.0.
pub type clEnqueueNDRangeKernel_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        kernel: cl_kernel,
        work_dim: cl_uint,
        global_work_offset: *const size_t,
        global_work_size: *const size_t,
        local_work_size: *const size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueNDRangeKernel`, or null. OpenCL 1.0.
pub type clEnqueueNDRangeKernel_fn = clEnqueueNDRangeKernel_t;
/// A pointer to `clEnqueueNativeKernel`, or null. OpenCL 1.0.
pub type clEnqueueNativeKernel_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        user_func: ::core::option::Option<
            unsafe extern "system" fn(arg1: *mut libc::c_void),
        >,
        args: *mut libc::c_void,
        cb_args: size_t,
        num_mem_objects: cl_uint,
        mem_list: *const cl_mem,
        args_mem_loc: *mut *const libc::c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueNativeKernel`, or null. OpenCL 1.0.
pub type clEnqueueNativeKernel_fn = clEnqueueNativeKernel_t;
/// A pointer to `clSetCommandQueueProperty`, or null. OpenCL 1.0.
pub type clSetCommandQueueProperty_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        properties: cl_command_queue_properties,
        enable: cl_bool,
        old_properties: *mut cl_command_queue_properties,
    ) -> cl_int,
>;
/// A pointer to `clSetCommandQueueProperty`, or null. OpenCL 1.0.
pub type clSetCommandQueueProperty_fn = clSetCommandQueueProperty_t;
/// A pointer to `clCreateImage2D`, or null. OpenCL 1.0.
pub type clCreateImage2D_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        image_format: *const cl_image_format,
        image_width: size_t,
        image_height: size_t,
        image_row_pitch: size_t,
        host_ptr: *mut libc::c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateImage2D`, or null. OpenCL 1.0.
pub type clCreateImage2D_fn = clCreateImage2D_t;
/// A pointer to `clCreateImage3D`, or null. OpenCL 1.0.
pub type clCreateImage3D_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        image_format: *const cl_image_format,
        image_width: size_t,
        image_height: size_t,
        image_depth: size_t,
        image_row_pitch: size_t,
        image_slice_pitch: size_t,
        host_ptr: *mut libc::c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateImage3D`, or null. OpenCL 1.0.
pub type clCreateImage3D_fn = clCreateImage3D_t;
/// A pointer to `clEnqueueMarker`, or null. OpenCL 1.0.
pub type clEnqueueMarker_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueMarker`, or null. OpenCL 1.0.
pub type clEnqueueMarker_fn = clEnqueueMarker_t;
/// A pointer to `clEnqueueWaitForEvents`, or null. OpenCL 1.0.
pub type clEnqueueWaitForEvents_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_events: cl_uint,
        event_list: *const cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueWaitForEvents`, or null. OpenCL 1.0.
pub type clEnqueueWaitForEvents_fn = clEnqueueWaitForEvents_t;
/// A pointer to `clEnqueueBarrier`, or null. OpenCL 1.0.
pub type clEnqueueBarrier_t = ::core::option::Option<
    unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int,
>;
/// A pointer to `clEnqueueBarrier`, or null. OpenCL 1.0.
pub type clEnqueueBarrier_fn = clEnqueueBarrier_t;
/// A pointer to `clUnloadCompiler`, or null. OpenCL 1.0.
pub type clUnloadCompiler_t = ::core::option::Option<
    unsafe extern "system" fn() -> cl_int,
>;
/// A pointer to `clUnloadCompiler`, or null. OpenCL 1.0.
pub type clUnloadCompiler_fn = clUnloadCompiler_t;
/// A pointer to `clGetExtensionFunctionAddress`, or null. OpenCL 1.0.
pub type clGetExtensionFunctionAddress_t = ::core::option::Option<
    unsafe extern "system" fn(func_name: *const libc::c_char) -> *mut libc::c_void,
>;
/// A pointer to `clGetExtensionFunctionAddress`, or null. OpenCL 1.0.
pub type clGetExtensionFunctionAddress_fn = clGetExtensionFunctionAddress_t;
/// A pointer to `clCreateCommandQueue`, or null. OpenCL 1.0.
pub type clCreateCommandQueue_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        device: cl_device_id,
        properties: cl_command_queue_properties,
        errcode_ret: *mut cl_int,
    ) -> cl_command_queue,
>;
/// A pointer to `clCreateCommandQueue`, or null. OpenCL 1.0.
pub type clCreateCommandQueue_fn = clCreateCommandQueue_t;
/// A pointer to `clCreateSampler`, or null. OpenCL 1.0.
pub type clCreateSampler_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        normalized_coords: cl_bool,
        addressing_mode: cl_addressing_mode,
        filter_mode: cl_filter_mode,
        errcode_ret: *mut cl_int,
    ) -> cl_sampler,
>;
/// A pointer to `clCreateSampler`, or null. OpenCL 1.0.
pub type clCreateSampler_fn = clCreateSampler_t;
/// A pointer to `clEnqueueTask`, or null. OpenCL 1.0.
pub type clEnqueueTask_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        kernel: cl_kernel,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueTask`, or null. OpenCL 1.0.
pub type clEnqueueTask_fn = clEnqueueTask_t;
/// A pointer to `clCreateSubBuffer`, or null. OpenCL 1.1.
pub type clCreateSubBuffer_t = ::core::option::Option<
    unsafe extern "system" fn(
        buffer: cl_mem,
        flags: cl_mem_flags,
        buffer_create_type: cl_buffer_create_type,
        buffer_create_info: *const libc::c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateSubBuffer`, or null. OpenCL 1.1.
pub type clCreateSubBuffer_fn = clCreateSubBuffer_t;
/// A pointer to `clSetMemObjectDestructorCallback`, or null. OpenCL 1.1.
pub type clSetMemObjectDestructorCallback_t = ::core::option::Option<
    unsafe extern "system" fn(
        memobj: cl_mem,
        pfn_notify: ::core::option::Option<
            unsafe extern "system" fn(memobj: cl_mem, user_data: *mut libc::c_void),
        >,
        user_data: *mut libc::c_void,
    ) -> cl_int,
>;
/// A pointer to `clSetMemObjectDestructorCallback`, or null. OpenCL 1.1.
pub type clSetMemObjectDestructorCallback_fn = clSetMemObjectDestructorCallback_t;
/// A pointer to `clCreateUserEvent`, or null. OpenCL 1.1.
pub type clCreateUserEvent_t = ::core::option::Option<
    unsafe extern "system" fn(context: cl_context, errcode_ret: *mut cl_int) -> cl_event,
>;
/// A pointer to `clCreateUserEvent`, or null. OpenCL 1.1.
pub type clCreateUserEvent_fn = clCreateUserEvent_t;
/// A pointer to `clSetUserEventStatus`, or null. OpenCL 1.1.
pub type clSetUserEventStatus_t = ::core::option::Option<
    unsafe extern "system" fn(event: cl_event, execution_status: cl_int) -> cl_int,
>;
/// A pointer to `clSetUserEventStatus`, or null. OpenCL 1.1.
pub type clSetUserEventStatus_fn = clSetUserEventStatus_t;
/// A pointer to `clSetEventCallback`, or null. OpenCL 1.1.
pub type clSetEventCallback_t = ::core::option::Option<
    unsafe extern "system" fn(
        event: cl_event,
        command_exec_callback_type: cl_int,
        pfn_notify: ::core::option::Option<
            unsafe extern "system" fn(
                event: cl_event,
                event_command_status: cl_int,
                user_data: *mut libc::c_void,
            ),
        >,
        user_data: *mut libc::c_void,
    ) -> cl_int,
>;
/// A pointer to `clSetEventCallback`, or null. OpenCL 1.1.
pub type clSetEventCallback_fn = clSetEventCallback_t;
/// A pointer to `clEnqueueReadBufferRect`, or null. OpenCL 1.1.
pub type clEnqueueReadBufferRect_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        buffer: cl_mem,
        blocking_read: cl_bool,
        buffer_origin: *const size_t,
        host_origin: *const size_t,
        region: *const size_t,
        buffer_row_pitch: size_t,
        buffer_slice_pitch: size_t,
        host_row_pitch: size_t,
        host_slice_pitch: size_t,
        ptr: *mut libc::c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueReadBufferRect`, or null. OpenCL 1.1.
pub type clEnqueueReadBufferRect_fn = clEnqueueReadBufferRect_t;
/// A pointer to `clEnqueueWriteBufferRect`, or null. OpenCL 1.1.
pub type clEnqueueWriteBufferRect_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        buffer: cl_mem,
        blocking_write: cl_bool,
        buffer_origin: *const size_t,
        host_origin: *const size_t,
        region: *const size_t,
        buffer_row_pitch: size_t,
        buffer_slice_pitch: size_t,
        host_row_pitch: size_t,
        host_slice_pitch: size_t,
        ptr: *const libc::c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueWriteBufferRect`, or null. OpenCL 1.1.
pub type clEnqueueWriteBufferRect_fn = clEnqueueWriteBufferRect_t;
/// A pointer to `clEnqueueCopyBufferRect`, or null. OpenCL 1.1.
pub type clEnqueueCopyBufferRect_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        src_buffer: cl_mem,
        dst_buffer: cl_mem,
        src_origin: *const size_t,
        dst_origin: *const size_t,
        region: *const size_t,
        src_row_pitch: size_t,
        src_slice_pitch: size_t,
        dst_row_pitch: size_t,
        dst_slice_pitch: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueCopyBufferRect`, or null. OpenCL 1.1.
pub type clEnqueueCopyBufferRect_fn = clEnqueueCopyBufferRect_t;
/// A pointer to `clCreateSubDevices`, or null. OpenCL 1.2.
pub type clCreateSubDevices_t = ::core::option::Option<
    unsafe extern "system" fn(
        in_device: cl_device_id,
        properties: *const cl_device_partition_property,
        num_devices: cl_uint,
        out_devices: *mut cl_device_id,
        num_devices_ret: *mut cl_uint,
    ) -> cl_int,
>;
/// A pointer to `clCreateSubDevices`, or null. OpenCL 1.2.
pub type clCreateSubDevices_fn = clCreateSubDevices_t;
/// A pointer to `clRetainDevice`, or null. OpenCL 1.2.
pub type clRetainDevice_t = ::core::option::Option<
    unsafe extern "system" fn(device: cl_device_id) -> cl_int,
>;
/// A pointer to `clRetainDevice`, or null. OpenCL 1.2.
pub type clRetainDevice_fn = clRetainDevice_t;
/// A pointer to `clReleaseDevice`, or null. OpenCL 1.2.
pub type clReleaseDevice_t = ::core::option::Option<
    unsafe extern "system" fn(device: cl_device_id) -> cl_int,
>;
/// A pointer to `clReleaseDevice`, or null. OpenCL 1.2.
pub type clReleaseDevice_fn = clReleaseDevice_t;
/// A pointer to `clCreateImage`, or null. OpenCL 1.2.
pub type clCreateImage_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        image_format: *const cl_image_format,
        image_desc: *const cl_image_desc,
        host_ptr: *mut libc::c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateImage`, or null. OpenCL 1.2.
pub type clCreateImage_fn = clCreateImage_t;
/// A pointer to `clCreateProgramWithBuiltInKernels`, or null. OpenCL 1.2.
pub type clCreateProgramWithBuiltInKernels_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        num_devices: cl_uint,
        device_list: *const cl_device_id,
        kernel_names: *const libc::c_char,
        errcode_ret: *mut cl_int,
    ) -> cl_program,
>;
/// A pointer to `clCreateProgramWithBuiltInKernels`, or null. OpenCL 1.2.
pub type clCreateProgramWithBuiltInKernels_fn = clCreateProgramWithBuiltInKernels_t;
/// A pointer to `clCompileProgram`, or null. OpenCL 1.2.
pub type clCompileProgram_t = ::core::option::Option<
    unsafe extern "system" fn(
        program: cl_program,
        num_devices: cl_uint,
        device_list: *const cl_device_id,
        options: *const libc::c_char,
        num_input_headers: cl_uint,
        input_headers: *const cl_program,
        header_include_names: *mut *const libc::c_char,
        pfn_notify: ::core::option::Option<
            unsafe extern "system" fn(program: cl_program, user_data: *mut libc::c_void),
        >,
        user_data: *mut libc::c_void,
    ) -> cl_int,
>;
/// A pointer to `clCompileProgram`, or null. OpenCL 1.2.
pub type clCompileProgram_fn = clCompileProgram_t;
/// A pointer to `clLinkProgram`, or null. OpenCL 1.2.
pub type clLinkProgram_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        num_devices: cl_uint,
        device_list: *const cl_device_id,
        options: *const libc::c_char,
        num_input_programs: cl_uint,
        input_programs: *const cl_program,
        pfn_notify: ::core::option::Option<
            unsafe extern "system" fn(program: cl_program, user_data: *mut libc::c_void),
        >,
        user_data: *mut libc::c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_program,
>;
/// A pointer to `clLinkProgram`, or null. OpenCL 1.2.
pub type clLinkProgram_fn = clLinkProgram_t;
/// A pointer to `clUnloadPlatformCompiler`, or null. OpenCL 1.2.
pub type clUnloadPlatformCompiler_t = ::core::option::Option<
    unsafe extern "system" fn(platform: cl_platform_id) -> cl_int,
>;
/// A pointer to `clUnloadPlatformCompiler`, or null. OpenCL 1.2.
pub type clUnloadPlatformCompiler_fn = clUnloadPlatformCompiler_t;
/// A pointer to `clGetKernelArgInfo`, or null. OpenCL 1.2.
pub type clGetKernelArgInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        kernel: cl_kernel,
        arg_index: cl_uint,
        param_name: cl_kernel_arg_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetKernelArgInfo`, or null. OpenCL 1.2.
pub type clGetKernelArgInfo_fn = clGetKernelArgInfo_t;
/// A pointer to `clEnqueueFillBuffer`, or null. OpenCL 1.2.
pub type clEnqueueFillBuffer_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        buffer: cl_mem,
        pattern: *const libc::c_void,
        pattern_size: size_t,
        offset: size_t,
        size: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueFillBuffer`, or null. OpenCL 1.2.
pub type clEnqueueFillBuffer_fn = clEnqueueFillBuffer_t;
/// A pointer to `clEnqueueFillImage`, or null. OpenCL 1.2.
pub type clEnqueueFillImage_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        image: cl_mem,
        fill_color: *const libc::c_void,
        origin: *const size_t,
        region: *const size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueFillImage`, or null. OpenCL 1.2.
pub type clEnqueueFillImage_fn = clEnqueueFillImage_t;
/// A pointer to `clEnqueueMigrateMemObjects`, or null. OpenCL 1.2.
pub type clEnqueueMigrateMemObjects_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_mem_objects: cl_uint,
        mem_objects: *const cl_mem,
        flags: cl_mem_migration_flags,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueMigrateMemObjects`, or null. OpenCL 1.2.
pub type clEnqueueMigrateMemObjects_fn = clEnqueueMigrateMemObjects_t;
/// A pointer to `clEnqueueMarkerWithWaitList`, or null. OpenCL 1.2.
pub type clEnqueueMarkerWithWaitList_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueMarkerWithWaitList`, or null. OpenCL 1.2.
pub type clEnqueueMarkerWithWaitList_fn = clEnqueueMarkerWithWaitList_t;
/// A pointer to `clEnqueueBarrierWithWaitList`, or null. OpenCL 1.2.
pub type clEnqueueBarrierWithWaitList_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueBarrierWithWaitList`, or null. OpenCL 1.2.
pub type clEnqueueBarrierWithWaitList_fn = clEnqueueBarrierWithWaitList_t;
/// A pointer to `clGetExtensionFunctionAddressForPlatform`, or null. OpenCL 1.2.
pub type clGetExtensionFunctionAddressForPlatform_t = ::core::option::Option<
    unsafe extern "system" fn(
        platform: cl_platform_id,
        func_name: *const libc::c_char,
    ) -> *mut libc::c_void,
>;
/// A pointer to `clGetExtensionFunctionAddressForPlatform`, or null. OpenCL 1.2.
pub type clGetExtensionFunctionAddressForPlatform_fn = clGetExtensionFunctionAddressForPlatform_t;
/// A pointer to `clCreateCommandQueueWithProperties`, or null. OpenCL 2.0.
pub type clCreateCommandQueueWithProperties_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        device: cl_device_id,
        properties: *const cl_queue_properties,
        errcode_ret: *mut cl_int,
    ) -> cl_command_queue,
>;
/// A pointer to `clCreateCommandQueueWithProperties`, or null. OpenCL 2.0.
pub type clCreateCommandQueueWithProperties_fn = clCreateCommandQueueWithProperties_t;
/// A pointer to `clCreatePipe`, or null. OpenCL 2.0.
pub type clCreatePipe_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        pipe_packet_size: cl_uint,
        pipe_max_packets: cl_uint,
        properties: *const cl_pipe_properties,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreatePipe`, or null. OpenCL 2.0.
pub type clCreatePipe_fn = clCreatePipe_t;
/// A pointer to `clGetPipeInfo`, or null. OpenCL 2.0.
pub type clGetPipeInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        pipe: cl_mem,
        param_name: cl_pipe_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetPipeInfo`, or null. OpenCL 2.0.
pub type clGetPipeInfo_fn = clGetPipeInfo_t;
/// A pointer to `clSVMAlloc`, or null. OpenCL 2.0.
pub type clSVMAlloc_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_svm_mem_flags,
        size: size_t,
        alignment: cl_uint,
    ) -> *mut libc::c_void,
>;
/// A pointer to `clSVMAlloc`, or null. OpenCL 2.0.
pub type clSVMAlloc_fn = clSVMAlloc_t;
/// A pointer to `clSVMFree`, or null. OpenCL 2.0.
pub type clSVMFree_t = ::core::option::Option<
    unsafe extern "system" fn(context: cl_context, svm_pointer: *mut libc::c_void),
>;
/// A pointer to `clSVMFree`, or null. OpenCL 2.0.
pub type clSVMFree_fn = clSVMFree_t;
/// A pointer to `clCreateSamplerWithProperties`, or null. OpenCL 2.0.
pub type clCreateSamplerWithProperties_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        sampler_properties: *const cl_sampler_properties,
        errcode_ret: *mut cl_int,
    ) -> cl_sampler,
>;
/// A pointer to `clCreateSamplerWithProperties`, or null. OpenCL 2.0.
pub type clCreateSamplerWithProperties_fn = clCreateSamplerWithProperties_t;
/// A pointer to `clSetKernelArgSVMPointer`, or null. OpenCL 2.0.
pub type clSetKernelArgSVMPointer_t = ::core::option::Option<
    unsafe extern "system" fn(
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_value: *const libc::c_void,
    ) -> cl_int,
>;
/// A pointer to `clSetKernelArgSVMPointer`, or null. OpenCL 2.0.
pub type clSetKernelArgSVMPointer_fn = clSetKernelArgSVMPointer_t;
/// A pointer to `clSetKernelExecInfo`, or null. OpenCL 2.0.
pub type clSetKernelExecInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        kernel: cl_kernel,
        param_name: cl_kernel_exec_info,
        param_value_size: size_t,
        param_value: *const libc::c_void,
    ) -> cl_int,
>;
/// A pointer to `clSetKernelExecInfo`, or null. OpenCL 2.0.
pub type clSetKernelExecInfo_fn = clSetKernelExecInfo_t;
/// A pointer to `clEnqueueSVMFree`, or null. OpenCL 2.0.
pub type clEnqueueSVMFree_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_svm_pointers: cl_uint,
        svm_pointers: *mut *mut libc::c_void,
        pfn_free_func: ::core::option::Option<
            unsafe extern "system" fn(
                queue: cl_command_queue,
                num_svm_pointers: cl_uint,
                svm_pointers: *mut *mut libc::c_void,
                user_data: *mut libc::c_void,
            ),
        >,
        user_data: *mut libc::c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueSVMFree`, or null. OpenCL 2.0.
pub type clEnqueueSVMFree_fn = clEnqueueSVMFree_t;
/// A pointer to `clEnqueueSVMMemcpy`, or null. OpenCL 2.0.
pub type clEnqueueSVMMemcpy_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        blocking_copy: cl_bool,
        dst_ptr: *mut libc::c_void,
        src_ptr: *const libc::c_void,
        size: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueSVMMemcpy`, or null. OpenCL 2.0.
pub type clEnqueueSVMMemcpy_fn = clEnqueueSVMMemcpy_t;
/// A pointer to `clEnqueueSVMMemFill`, or null. OpenCL 2.0.
pub type clEnqueueSVMMemFill_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        svm_ptr: *mut libc::c_void,
        pattern: *const libc::c_void,
        pattern_size: size_t,
        size: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueSVMMemFill`, or null. OpenCL 2.0.
pub type clEnqueueSVMMemFill_fn = clEnqueueSVMMemFill_t;
/// A pointer to `clEnqueueSVMMap`, or null. OpenCL 2.0.
pub type clEnqueueSVMMap_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        blocking_map: cl_bool,
        flags: cl_map_flags,
        svm_ptr: *mut libc::c_void,
        size: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueSVMMap`, or null. OpenCL 2.0.
pub type clEnqueueSVMMap_fn = clEnqueueSVMMap_t;
/// A pointer to `clEnqueueSVMUnmap`, or null. OpenCL 2.0.
pub type clEnqueueSVMUnmap_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        svm_ptr: *mut libc::c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueSVMUnmap`, or null. OpenCL 2.0.
pub type clEnqueueSVMUnmap_fn = clEnqueueSVMUnmap_t;
/// A pointer to `clSetDefaultDeviceCommandQueue`, or null. OpenCL 2.1.
pub type clSetDefaultDeviceCommandQueue_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        device: cl_device_id,
        command_queue: cl_command_queue,
    ) -> cl_int,
>;
/// A pointer to `clSetDefaultDeviceCommandQueue`, or null. OpenCL 2.1.
pub type clSetDefaultDeviceCommandQueue_fn = clSetDefaultDeviceCommandQueue_t;
/// A pointer to `clGetDeviceAndHostTimer`, or null. OpenCL 2.1.
pub type clGetDeviceAndHostTimer_t = ::core::option::Option<
    unsafe extern "system" fn(
        device: cl_device_id,
        device_timestamp: *mut cl_ulong,
        host_timestamp: *mut cl_ulong,
    ) -> cl_int,
>;
/// A pointer to `clGetDeviceAndHostTimer`, or null. OpenCL 2.1.
pub type clGetDeviceAndHostTimer_fn = clGetDeviceAndHostTimer_t;
/// A pointer to `clGetHostTimer`, or null. OpenCL 2.1.
pub type clGetHostTimer_t = ::core::option::Option<
    unsafe extern "system" fn(
        device: cl_device_id,
        host_timestamp: *mut cl_ulong,
    ) -> cl_int,
>;
/// A pointer to `clGetHostTimer`, or null. OpenCL 2.1.
pub type clGetHostTimer_fn = clGetHostTimer_t;
/// A pointer to `clCreateProgramWithIL`, or null. OpenCL 2.1.
pub type clCreateProgramWithIL_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        il: *const libc::c_void,
        length: size_t,
        errcode_ret: *mut cl_int,
    ) -> cl_program,
>;
/// A pointer to `clCreateProgramWithIL`, or null. OpenCL 2.1.
pub type clCreateProgramWithIL_fn = clCreateProgramWithIL_t;
/// A pointer to `clCloneKernel`, or null. OpenCL 2.1.
pub type clCloneKernel_t = ::core::option::Option<
    unsafe extern "system" fn(
        source_kernel: cl_kernel,
        errcode_ret: *mut cl_int,
    ) -> cl_kernel,
>;
/// A pointer to `clCloneKernel`, or null. OpenCL 2.1.
pub type clCloneKernel_fn = clCloneKernel_t;
/// A pointer to `clGetKernelSubGroupInfo`, or null. OpenCL 2.1.
pub type clGetKernelSubGroupInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        kernel: cl_kernel,
        device: cl_device_id,
        param_name: cl_kernel_sub_group_info,
        input_value_size: size_t,
        input_value: *const libc::c_void,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetKernelSubGroupInfo`, or null. OpenCL 2.1.
pub type clGetKernelSubGroupInfo_fn = clGetKernelSubGroupInfo_t;
/// A pointer to `clEnqueueSVMMigrateMem`, or null. OpenCL 2.1.
pub type clEnqueueSVMMigrateMem_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_svm_pointers: cl_uint,
        svm_pointers: *mut *const libc::c_void,
        sizes: *const size_t,
        flags: cl_mem_migration_flags,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueSVMMigrateMem`, or null. OpenCL 2.1.
pub type clEnqueueSVMMigrateMem_fn = clEnqueueSVMMigrateMem_t;
/// A pointer to `clSetProgramSpecializationConstant`, or null. OpenCL 2.2.
pub type clSetProgramSpecializationConstant_t = ::core::option::Option<
    unsafe extern "system" fn(
        program: cl_program,
        spec_id: cl_uint,
        spec_size: size_t,
        spec_value: *const libc::c_void,
    ) -> cl_int,
>;
/// A pointer to `clSetProgramSpecializationConstant`, or null. OpenCL 2.2.
pub type clSetProgramSpecializationConstant_fn = clSetProgramSpecializationConstant_t;
/// A pointer to `clSetProgramReleaseCallback`, or null. OpenCL 2.2.
pub type clSetProgramReleaseCallback_t = ::core::option::Option<
    unsafe extern "system" fn(
        program: cl_program,
        pfn_notify: ::core::option::Option<
            unsafe extern "system" fn(program: cl_program, user_data: *mut libc::c_void),
        >,
        user_data: *mut libc::c_void,
    ) -> cl_int,
>;
/// A pointer to `clSetProgramReleaseCallback`, or null. OpenCL 2.2.
pub type clSetProgramReleaseCallback_fn = clSetProgramReleaseCallback_t;
/// A pointer to `clSetContextDestructorCallback`, or null. OpenCL 3.0.
pub type clSetContextDestructorCallback_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        pfn_notify: ::core::option::Option<
            unsafe extern "system" fn(context: cl_context, user_data: *mut libc::c_void),
        >,
        user_data: *mut libc::c_void,
    ) -> cl_int,
>;
/// A pointer to `clSetContextDestructorCallback`, or null. OpenCL 3.0.
pub type clSetContextDestructorCallback_fn = clSetContextDestructorCallback_t;
/// A pointer to `clCreateBufferWithProperties`, or null. OpenCL 3.0.
pub type clCreateBufferWithProperties_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        properties: *const cl_mem_properties,
        flags: cl_mem_flags,
        size: size_t,
        host_ptr: *mut libc::c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateBufferWithProperties`, or null. OpenCL 3.0.
pub type clCreateBufferWithProperties_fn = clCreateBufferWithProperties_t;
/// A pointer to `clCreateImageWithProperties`, or null. OpenCL 3.0.
pub type clCreateImageWithProperties_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        properties: *const cl_mem_properties,
        flags: cl_mem_flags,
        image_format: *const cl_image_format,
        image_desc: *const cl_image_desc,
        host_ptr: *mut libc::c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateImageWithProperties`, or null. OpenCL 3.0.
pub type clCreateImageWithProperties_fn = clCreateImageWithProperties_t;
/// OpenCL 1.0.
///
/// Its constants:
/// [`CL_HALF_RTE`], [`CL_HALF_RTZ`], [`CL_HALF_RTP`], [`CL_HALF_RTN`].
pub type cl_half_rounding_mode = libc::c_uint;
/// Stands in for the type of this name in another API's headers.
pub type VASurfaceID = libc::c_uint;
/// Stands in for the type of this name in another API's headers.
#[derive(Debug)]
#[repr(C)]
pub struct VAImageFormat {
    _unused: [u8; 0],
}
/// A pointer to `clGetSupportedVA_APIMediaSurfaceFormatsINTEL`, or null. Extension `cl_intel_sharing_format_query`.
pub type clGetSupportedVA_APIMediaSurfaceFormatsINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        image_type: cl_mem_object_type,
        plane: cl_uint,
        num_entries: cl_uint,
        va_api_formats: *mut VAImageFormat,
        num_surface_formats: *mut cl_uint,
    ) -> cl_int,
>;
/// A pointer to `clGetSupportedVA_APIMediaSurfaceFormatsINTEL`, or null. Extension `cl_intel_sharing_format_query`.
pub type clGetSupportedVA_APIMediaSurfaceFormatsINTEL_fn = clGetSupportedVA_APIMediaSurfaceFormatsINTEL_t;
/// Extension `cl_intel_va_api_media_sharing`.
///
/// Its constants:
/// [`CL_VA_API_DISPLAY_INTEL`].
pub type cl_va_api_device_source_intel = cl_uint;
/// Extension `cl_intel_va_api_media_sharing`.
///
/// Its constants:
/// [`CL_PREFERRED_DEVICES_FOR_VA_API_INTEL`], [`CL_ALL_DEVICES_FOR_VA_API_INTEL`].
pub type cl_va_api_device_set_intel = cl_uint;
/// A pointer to `clGetDeviceIDsFromVA_APIMediaAdapterINTEL`, or null. Extension `cl_intel_va_api_media_sharing`.
pub type clGetDeviceIDsFromVA_APIMediaAdapterINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        platform: cl_platform_id,
        media_adapter_type: cl_va_api_device_source_intel,
        media_adapter: *mut libc::c_void,
        media_adapter_set: cl_va_api_device_set_intel,
        num_entries: cl_uint,
        devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> cl_int,
>;
/// A pointer to `clGetDeviceIDsFromVA_APIMediaAdapterINTEL`, or null. Extension `cl_intel_va_api_media_sharing`.
pub type clGetDeviceIDsFromVA_APIMediaAdapterINTEL_fn = clGetDeviceIDsFromVA_APIMediaAdapterINTEL_t;
/// A pointer to `clCreateFromVA_APIMediaSurfaceINTEL`, or null. Extension `cl_intel_va_api_media_sharing`.
pub type clCreateFromVA_APIMediaSurfaceINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        surface: *mut VASurfaceID,
        plane: cl_uint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
/// A pointer to `clCreateFromVA_APIMediaSurfaceINTEL`, or null. Extension `cl_intel_va_api_media_sharing`.
pub type clCreateFromVA_APIMediaSurfaceINTEL_fn = clCreateFromVA_APIMediaSurfaceINTEL_t;
/// A pointer to `clEnqueueAcquireVA_APIMediaSurfacesINTEL`, or null. Extension `cl_intel_va_api_media_sharing`.
pub type clEnqueueAcquireVA_APIMediaSurfacesINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueAcquireVA_APIMediaSurfacesINTEL`, or null. Extension `cl_intel_va_api_media_sharing`.
pub type clEnqueueAcquireVA_APIMediaSurfacesINTEL_fn = clEnqueueAcquireVA_APIMediaSurfacesINTEL_t;
/// A pointer to `clEnqueueReleaseVA_APIMediaSurfacesINTEL`, or null. Extension `cl_intel_va_api_media_sharing`.
pub type clEnqueueReleaseVA_APIMediaSurfacesINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
/// A pointer to `clEnqueueReleaseVA_APIMediaSurfacesINTEL`, or null. Extension `cl_intel_va_api_media_sharing`.
pub type clEnqueueReleaseVA_APIMediaSurfacesINTEL_fn = clEnqueueReleaseVA_APIMediaSurfacesINTEL_t;
/// OpenCL 3.1.
///
/// Its constants:
/// [`CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT`],
/// [`CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED`].
pub type cl_device_integer_dot_product_capabilities = cl_device_integer_dot_product_capabilities_khr;
/// A struct. OpenCL 3.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_device_integer_dot_product_acceleration_properties.html).
pub type cl_device_integer_dot_product_acceleration_properties = cl_device_integer_dot_product_acceleration_properties_khr;
/// A pointer to `clGetKernelSuggestedLocalWorkSize`, or null. OpenCL 3.1.
pub type clGetKernelSuggestedLocalWorkSize_t = clGetKernelSuggestedLocalWorkSizeKHR_t;
/// A pointer to `clGetKernelSuggestedLocalWorkSize`, or null. OpenCL 3.1.
pub type clGetKernelSuggestedLocalWorkSize_fn = clGetKernelSuggestedLocalWorkSize_t;
/// A driver's or layer's functions. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_icd.html).
#[derive(Clone, Copy)]
#[repr(C)]
pub struct _cl_icd_dispatch {
    pub clGetPlatformIDs: clGetPlatformIDs_t,
    pub clGetPlatformInfo: clGetPlatformInfo_t,
    pub clGetDeviceIDs: clGetDeviceIDs_t,
    pub clGetDeviceInfo: clGetDeviceInfo_t,
    pub clCreateContext: clCreateContext_t,
    pub clCreateContextFromType: clCreateContextFromType_t,
    pub clRetainContext: clRetainContext_t,
    pub clReleaseContext: clReleaseContext_t,
    pub clGetContextInfo: clGetContextInfo_t,
    pub clCreateCommandQueue: clCreateCommandQueue_t,
    pub clRetainCommandQueue: clRetainCommandQueue_t,
    pub clReleaseCommandQueue: clReleaseCommandQueue_t,
    pub clGetCommandQueueInfo: clGetCommandQueueInfo_t,
    pub clSetCommandQueueProperty: clSetCommandQueueProperty_t,
    pub clCreateBuffer: clCreateBuffer_t,
    pub clCreateImage2D: clCreateImage2D_t,
    pub clCreateImage3D: clCreateImage3D_t,
    pub clRetainMemObject: clRetainMemObject_t,
    pub clReleaseMemObject: clReleaseMemObject_t,
    pub clGetSupportedImageFormats: clGetSupportedImageFormats_t,
    pub clGetMemObjectInfo: clGetMemObjectInfo_t,
    pub clGetImageInfo: clGetImageInfo_t,
    pub clCreateSampler: clCreateSampler_t,
    pub clRetainSampler: clRetainSampler_t,
    pub clReleaseSampler: clReleaseSampler_t,
    pub clGetSamplerInfo: clGetSamplerInfo_t,
    pub clCreateProgramWithSource: clCreateProgramWithSource_t,
    pub clCreateProgramWithBinary: clCreateProgramWithBinary_t,
    pub clRetainProgram: clRetainProgram_t,
    pub clReleaseProgram: clReleaseProgram_t,
    pub clBuildProgram: clBuildProgram_t,
    pub clUnloadCompiler: clUnloadCompiler_t,
    pub clGetProgramInfo: clGetProgramInfo_t,
    pub clGetProgramBuildInfo: clGetProgramBuildInfo_t,
    pub clCreateKernel: clCreateKernel_t,
    pub clCreateKernelsInProgram: clCreateKernelsInProgram_t,
    pub clRetainKernel: clRetainKernel_t,
    pub clReleaseKernel: clReleaseKernel_t,
    pub clSetKernelArg: clSetKernelArg_t,
    pub clGetKernelInfo: clGetKernelInfo_t,
    pub clGetKernelWorkGroupInfo: clGetKernelWorkGroupInfo_t,
    pub clWaitForEvents: clWaitForEvents_t,
    pub clGetEventInfo: clGetEventInfo_t,
    pub clRetainEvent: clRetainEvent_t,
    pub clReleaseEvent: clReleaseEvent_t,
    pub clGetEventProfilingInfo: clGetEventProfilingInfo_t,
    pub clFlush: clFlush_t,
    pub clFinish: clFinish_t,
    pub clEnqueueReadBuffer: clEnqueueReadBuffer_t,
    pub clEnqueueWriteBuffer: clEnqueueWriteBuffer_t,
    pub clEnqueueCopyBuffer: clEnqueueCopyBuffer_t,
    pub clEnqueueReadImage: clEnqueueReadImage_t,
    pub clEnqueueWriteImage: clEnqueueWriteImage_t,
    pub clEnqueueCopyImage: clEnqueueCopyImage_t,
    pub clEnqueueCopyImageToBuffer: clEnqueueCopyImageToBuffer_t,
    pub clEnqueueCopyBufferToImage: clEnqueueCopyBufferToImage_t,
    pub clEnqueueMapBuffer: clEnqueueMapBuffer_t,
    pub clEnqueueMapImage: clEnqueueMapImage_t,
    pub clEnqueueUnmapMemObject: clEnqueueUnmapMemObject_t,
    pub clEnqueueNDRangeKernel: clEnqueueNDRangeKernel_t,
    pub clEnqueueTask: clEnqueueTask_t,
    pub clEnqueueNativeKernel: clEnqueueNativeKernel_t,
    pub clEnqueueMarker: clEnqueueMarker_t,
    pub clEnqueueWaitForEvents: clEnqueueWaitForEvents_t,
    pub clEnqueueBarrier: clEnqueueBarrier_t,
    pub clGetExtensionFunctionAddress: clGetExtensionFunctionAddress_t,
    pub clCreateFromGLBuffer: clCreateFromGLBuffer_t,
    pub clCreateFromGLTexture2D: clCreateFromGLTexture2D_t,
    pub clCreateFromGLTexture3D: clCreateFromGLTexture3D_t,
    pub clCreateFromGLRenderbuffer: clCreateFromGLRenderbuffer_t,
    pub clGetGLObjectInfo: clGetGLObjectInfo_t,
    pub clGetGLTextureInfo: clGetGLTextureInfo_t,
    pub clEnqueueAcquireGLObjects: clEnqueueAcquireGLObjects_t,
    pub clEnqueueReleaseGLObjects: clEnqueueReleaseGLObjects_t,
    pub clGetGLContextInfoKHR: clGetGLContextInfoKHR_t,
    pub clGetDeviceIDsFromD3D10KHR: clGetDeviceIDsFromD3D10KHR_t,
    pub clCreateFromD3D10BufferKHR: clCreateFromD3D10BufferKHR_t,
    pub clCreateFromD3D10Texture2DKHR: clCreateFromD3D10Texture2DKHR_t,
    pub clCreateFromD3D10Texture3DKHR: clCreateFromD3D10Texture3DKHR_t,
    pub clEnqueueAcquireD3D10ObjectsKHR: clEnqueueAcquireD3D10ObjectsKHR_t,
    pub clEnqueueReleaseD3D10ObjectsKHR: clEnqueueReleaseD3D10ObjectsKHR_t,
    pub clSetEventCallback: clSetEventCallback_t,
    pub clCreateSubBuffer: clCreateSubBuffer_t,
    pub clSetMemObjectDestructorCallback: clSetMemObjectDestructorCallback_t,
    pub clCreateUserEvent: clCreateUserEvent_t,
    pub clSetUserEventStatus: clSetUserEventStatus_t,
    pub clEnqueueReadBufferRect: clEnqueueReadBufferRect_t,
    pub clEnqueueWriteBufferRect: clEnqueueWriteBufferRect_t,
    pub clEnqueueCopyBufferRect: clEnqueueCopyBufferRect_t,
    pub clCreateSubDevicesEXT: clCreateSubDevicesEXT_t,
    pub clRetainDeviceEXT: clRetainDeviceEXT_t,
    pub clReleaseDeviceEXT: clReleaseDeviceEXT_t,
    pub clCreateEventFromGLsyncKHR: clCreateEventFromGLsyncKHR_t,
    pub clCreateSubDevices: clCreateSubDevices_t,
    pub clRetainDevice: clRetainDevice_t,
    pub clReleaseDevice: clReleaseDevice_t,
    pub clCreateImage: clCreateImage_t,
    pub clCreateProgramWithBuiltInKernels: clCreateProgramWithBuiltInKernels_t,
    pub clCompileProgram: clCompileProgram_t,
    pub clLinkProgram: clLinkProgram_t,
    pub clUnloadPlatformCompiler: clUnloadPlatformCompiler_t,
    pub clGetKernelArgInfo: clGetKernelArgInfo_t,
    pub clEnqueueFillBuffer: clEnqueueFillBuffer_t,
    pub clEnqueueFillImage: clEnqueueFillImage_t,
    pub clEnqueueMigrateMemObjects: clEnqueueMigrateMemObjects_t,
    pub clEnqueueMarkerWithWaitList: clEnqueueMarkerWithWaitList_t,
    pub clEnqueueBarrierWithWaitList: clEnqueueBarrierWithWaitList_t,
    pub clGetExtensionFunctionAddressForPlatform: clGetExtensionFunctionAddressForPlatform_t,
    pub clCreateFromGLTexture: clCreateFromGLTexture_t,
    pub clGetDeviceIDsFromD3D11KHR: clGetDeviceIDsFromD3D11KHR_t,
    pub clCreateFromD3D11BufferKHR: clCreateFromD3D11BufferKHR_t,
    pub clCreateFromD3D11Texture2DKHR: clCreateFromD3D11Texture2DKHR_t,
    pub clCreateFromD3D11Texture3DKHR: clCreateFromD3D11Texture3DKHR_t,
    pub clCreateFromDX9MediaSurfaceKHR: clCreateFromDX9MediaSurfaceKHR_t,
    pub clEnqueueAcquireD3D11ObjectsKHR: clEnqueueAcquireD3D11ObjectsKHR_t,
    pub clEnqueueReleaseD3D11ObjectsKHR: clEnqueueReleaseD3D11ObjectsKHR_t,
    pub clGetDeviceIDsFromDX9MediaAdapterKHR: clGetDeviceIDsFromDX9MediaAdapterKHR_t,
    pub clEnqueueAcquireDX9MediaSurfacesKHR: clEnqueueAcquireDX9MediaSurfacesKHR_t,
    pub clEnqueueReleaseDX9MediaSurfacesKHR: clEnqueueReleaseDX9MediaSurfacesKHR_t,
    pub clCreateFromEGLImageKHR: clCreateFromEGLImageKHR_t,
    pub clEnqueueAcquireEGLObjectsKHR: clEnqueueAcquireEGLObjectsKHR_t,
    pub clEnqueueReleaseEGLObjectsKHR: clEnqueueReleaseEGLObjectsKHR_t,
    pub clCreateEventFromEGLSyncKHR: clCreateEventFromEGLSyncKHR_t,
    pub clCreateCommandQueueWithProperties: clCreateCommandQueueWithProperties_t,
    pub clCreatePipe: clCreatePipe_t,
    pub clGetPipeInfo: clGetPipeInfo_t,
    pub clSVMAlloc: clSVMAlloc_t,
    pub clSVMFree: clSVMFree_t,
    pub clEnqueueSVMFree: clEnqueueSVMFree_t,
    pub clEnqueueSVMMemcpy: clEnqueueSVMMemcpy_t,
    pub clEnqueueSVMMemFill: clEnqueueSVMMemFill_t,
    pub clEnqueueSVMMap: clEnqueueSVMMap_t,
    pub clEnqueueSVMUnmap: clEnqueueSVMUnmap_t,
    pub clCreateSamplerWithProperties: clCreateSamplerWithProperties_t,
    pub clSetKernelArgSVMPointer: clSetKernelArgSVMPointer_t,
    pub clSetKernelExecInfo: clSetKernelExecInfo_t,
    pub clGetKernelSubGroupInfoKHR: clGetKernelSubGroupInfoKHR_t,
    pub clCloneKernel: clCloneKernel_t,
    pub clCreateProgramWithIL: clCreateProgramWithIL_t,
    pub clEnqueueSVMMigrateMem: clEnqueueSVMMigrateMem_t,
    pub clGetDeviceAndHostTimer: clGetDeviceAndHostTimer_t,
    pub clGetHostTimer: clGetHostTimer_t,
    pub clGetKernelSubGroupInfo: clGetKernelSubGroupInfo_t,
    pub clSetDefaultDeviceCommandQueue: clSetDefaultDeviceCommandQueue_t,
    pub clSetProgramReleaseCallback: clSetProgramReleaseCallback_t,
    pub clSetProgramSpecializationConstant: clSetProgramSpecializationConstant_t,
    pub clCreateBufferWithProperties: clCreateBufferWithProperties_t,
    pub clCreateImageWithProperties: clCreateImageWithProperties_t,
    pub clSetContextDestructorCallback: clSetContextDestructorCallback_t,
    pub clGetKernelSuggestedLocalWorkSize: clGetKernelSuggestedLocalWorkSize_t,
}
/// A driver's or layer's functions. OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/cl_khr_icd.html).
pub type cl_icd_dispatch = _cl_icd_dispatch;
/// Extension `cl_loader_layers`.
///
/// Its constants:
/// [`CL_LAYER_API_VERSION`], [`CL_LAYER_NAME`].
pub type cl_layer_info = cl_uint;
/// Extension `cl_loader_layers`.
///
/// Its constants:
/// [`CL_LAYER_API_VERSION_100`].
pub type cl_layer_api_version = cl_uint;
/// A pointer to `clGetLayerInfo`, or null. Extension `cl_loader_layers`.
pub type clGetLayerInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        param_name: cl_layer_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetLayerInfo`, or null. Extension `cl_loader_layers`.
pub type clGetLayerInfo_fn = clGetLayerInfo_t;
/// A pointer to `clInitLayer`, or null. Extension `cl_loader_layers`.
pub type clInitLayer_t = ::core::option::Option<
    unsafe extern "system" fn(
        num_entries: cl_uint,
        target_dispatch: *const cl_icd_dispatch,
        num_entries_ret: *mut cl_uint,
        layer_dispatch_ret: *mut *const cl_icd_dispatch,
    ) -> cl_int,
>;
/// A pointer to `clInitLayer`, or null. Extension `cl_loader_layers`.
pub type clInitLayer_fn = clInitLayer_t;
/// A pointer to `clGetLayerInfo`, or null. Extension `cl_loader_layers`.
pub type pfn_clGetLayerInfo = clGetLayerInfo_t;
/// A pointer to `clInitLayer`, or null. Extension `cl_loader_layers`.
pub type pfn_clInitLayer = clInitLayer_t;
/// Extension `cl_loader_layers`.
///
/// Its constants:
/// [`CL_LAYER_PROPERTIES_LIST_END`].
pub type cl_layer_properties = cl_properties;
/// A pointer to `clInitLayerWithProperties`, or null. Extension `cl_loader_layers`.
pub type clInitLayerWithProperties_t = ::core::option::Option<
    unsafe extern "system" fn(
        num_entries: cl_uint,
        target_dispatch: *const cl_icd_dispatch,
        num_entries_ret: *mut cl_uint,
        layer_dispatch_ret: *mut *const cl_icd_dispatch,
        properties: *const cl_layer_properties,
    ) -> cl_int,
>;
/// A pointer to `clInitLayerWithProperties`, or null. Extension `cl_loader_layers`.
pub type clInitLayerWithProperties_fn = clInitLayerWithProperties_t;
/// A pointer to `clInitLayerWithProperties`, or null. Extension `cl_loader_layers`.
pub type pfn_clInitLayerWithProperties = clInitLayerWithProperties_t;
/// A pointer to `clDeinitLayer`, or null. Extension `cl_loader_layers`.
pub type clDeinitLayer_t = ::core::option::Option<unsafe extern "system" fn() -> cl_int>;
/// A pointer to `clDeinitLayer`, or null. Extension `cl_loader_layers`.
pub type clDeinitLayer_fn = clDeinitLayer_t;
/// A pointer to `clDeinitLayer`, or null. Extension `cl_loader_layers`.
pub type pfn_clDeinitLayer = clDeinitLayer_t;
/// Extension `cl_khr_unified_svm`.
///
/// Its constants:
/// [`CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR`], [`CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR`],
/// [`CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR`], [`CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR`].
pub type cl_svm_alloc_access_flags_khr = cl_bitfield;
/// Extension `cl_khr_unified_svm`.
///
/// Its constants:
/// [`CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR`], [`CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR`],
/// [`CL_SVM_CAPABILITY_DEVICE_OWNED_KHR`], [`CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR`],
/// [`CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR`], [`CL_SVM_CAPABILITY_HOST_OWNED_KHR`],
/// [`CL_SVM_CAPABILITY_HOST_READ_KHR`], [`CL_SVM_CAPABILITY_HOST_WRITE_KHR`],
/// [`CL_SVM_CAPABILITY_HOST_MAP_KHR`], [`CL_SVM_CAPABILITY_DEVICE_READ_KHR`],
/// [`CL_SVM_CAPABILITY_DEVICE_WRITE_KHR`], [`CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR`],
/// [`CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR`], [`CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR`],
/// [`CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR`], [`CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR`],
/// [`CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR`], [`CL_SVM_TYPE_MACRO_DEVICE_KHR`],
/// [`CL_SVM_TYPE_MACRO_HOST_KHR`], [`CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR`],
/// [`CL_SVM_TYPE_MACRO_SYSTEM_KHR`].
pub type cl_svm_capabilities_khr = cl_bitfield;
/// Extension `cl_khr_unified_svm`.
pub type cl_svm_free_flags_khr = cl_bitfield;
/// Extension `cl_khr_unified_svm`.
///
/// Its constants:
/// [`CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR`], [`CL_SVM_ALLOC_ACCESS_FLAGS_KHR`],
/// [`CL_SVM_ALLOC_ALIGNMENT_KHR`], [`CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG`],
/// [`CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG`].
pub type cl_svm_alloc_properties_khr = cl_properties;
/// Extension `cl_khr_unified_svm`.
pub type cl_svm_free_properties_khr = cl_properties;
/// Extension `cl_khr_unified_svm`.
///
/// Its constants:
/// [`CL_SVM_INFO_TYPE_INDEX_KHR`], [`CL_SVM_INFO_CAPABILITIES_KHR`],
/// [`CL_SVM_INFO_PROPERTIES_KHR`], [`CL_SVM_INFO_ACCESS_FLAGS_KHR`], [`CL_SVM_INFO_BASE_PTR_KHR`],
/// [`CL_SVM_INFO_SIZE_KHR`], [`CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR`].
pub type cl_svm_pointer_info_khr = cl_uint;
/// A pointer to `clSVMAllocWithPropertiesKHR`, or null. Extension `cl_khr_unified_svm`.
pub type clSVMAllocWithPropertiesKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        properties: *const cl_svm_alloc_properties_khr,
        svm_type_index: cl_uint,
        size: size_t,
        errcode_ret: *mut cl_int,
    ) -> *mut libc::c_void,
>;
/// A pointer to `clSVMAllocWithPropertiesKHR`, or null. Extension `cl_khr_unified_svm`.
pub type clSVMAllocWithPropertiesKHR_fn = clSVMAllocWithPropertiesKHR_t;
/// A pointer to `clSVMFreeWithPropertiesKHR`, or null. Extension `cl_khr_unified_svm`.
pub type clSVMFreeWithPropertiesKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        properties: *const cl_svm_free_properties_khr,
        flags: cl_svm_free_flags_khr,
        ptr: *mut libc::c_void,
    ) -> cl_int,
>;
/// A pointer to `clSVMFreeWithPropertiesKHR`, or null. Extension `cl_khr_unified_svm`.
pub type clSVMFreeWithPropertiesKHR_fn = clSVMFreeWithPropertiesKHR_t;
/// A pointer to `clGetSVMPointerInfoKHR`, or null. Extension `cl_khr_unified_svm`.
pub type clGetSVMPointerInfoKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        device: cl_device_id,
        ptr: *const libc::c_void,
        param_name: cl_svm_pointer_info_khr,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
/// A pointer to `clGetSVMPointerInfoKHR`, or null. Extension `cl_khr_unified_svm`.
pub type clGetSVMPointerInfoKHR_fn = clGetSVMPointerInfoKHR_t;
/// A pointer to `clGetSVMSuggestedTypeIndexKHR`, or null. Extension `cl_khr_unified_svm`.
pub type clGetSVMSuggestedTypeIndexKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        required_capabilities: cl_svm_capabilities_khr,
        desired_capabilities: cl_svm_capabilities_khr,
        properties: *const cl_svm_alloc_properties_khr,
        size: size_t,
        suggested_svm_type_index: *mut cl_uint,
    ) -> cl_int,
>;
/// A pointer to `clGetSVMSuggestedTypeIndexKHR`, or null. Extension `cl_khr_unified_svm`.
pub type clGetSVMSuggestedTypeIndexKHR_fn = clGetSVMSuggestedTypeIndexKHR_t;
/// Extension `cl_img_safety_mechanisms`.
///
/// Its constants:
/// [`CL_CONTEXT_WORKGROUP_PROTECTION_IMG`], [`CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG`].
pub type cl_context_safety_properties_img = cl_bitfield;
/// A struct. Extension `cl_intel_kernel_allocations_info`.
/// [Specification](https://github.com/KhronosGroup/OpenCL-Docs/blob/main/extensions/cl_intel_kernel_allocations_info.asciidoc).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
pub struct _cl_kernel_allocation_info_intel {
    pub base: *mut libc::c_void,
    pub size: size_t,
    pub type_: cl_unified_shared_memory_type_intel,
    pub arg_index: cl_int,
}
impl Eq for _cl_kernel_allocation_info_intel {}
/// A struct. Extension `cl_intel_kernel_allocations_info`.
/// [Specification](https://github.com/KhronosGroup/OpenCL-Docs/blob/main/extensions/cl_intel_kernel_allocations_info.asciidoc).
pub type cl_kernel_allocation_info_intel = _cl_kernel_allocation_info_intel;
/// A struct. Extension `cl_amd_device_attribute_query`.
/// [Specification](https://registry.khronos.org/OpenCL/extensions/amd/).
#[derive(Clone, Copy, PartialEq, Hash)]
#[repr(C)]
pub struct _cl_device_topology_amd {
    pub type_: cl_uint,
    pub unused: [cl_uchar; 17usize],
    pub bus: cl_uchar,
    pub device: cl_uchar,
    pub function: cl_uchar,
}
impl Eq for _cl_device_topology_amd {}
/// A struct. Extension `cl_amd_device_attribute_query`.
/// [Specification](https://registry.khronos.org/OpenCL/extensions/amd/).
pub type cl_device_topology_amd = _cl_device_topology_amd;
/// Extension `cl_arm_controlled_kernel_termination`.
///
/// Its constants:
/// [`CL_COMMAND_TERMINATION_COMPLETION_ARM`], [`CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM`],
/// [`CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM`], [`CL_COMMAND_TERMINATION_ERROR_ARM`].
pub type cl_command_termination_reason_arm = cl_uint;
/// Extension `cl_img_mem_properties`.
///
/// Its constants:
/// [`CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG`], [`CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG`],
/// [`CL_MEM_ALLOC_GPU_CACHED_IMG`], [`CL_MEM_ALLOC_CPU_LOCAL_IMG`], [`CL_MEM_ALLOC_GPU_LOCAL_IMG`],
/// [`CL_MEM_ALLOC_GPU_PRIVATE_IMG`].
pub type cl_mem_alloc_flags_img = cl_bitfield;
/// A [`cl_half_rounding_mode`].
pub const CL_HALF_RTE: cl_half_rounding_mode = 0;
/// A [`cl_half_rounding_mode`].
pub const CL_HALF_RTZ: cl_half_rounding_mode = 1;
/// A [`cl_half_rounding_mode`].
pub const CL_HALF_RTP: cl_half_rounding_mode = 2;
/// A [`cl_half_rounding_mode`].
pub const CL_HALF_RTN: cl_half_rounding_mode = 3;
/// OpenCL 3.0.
pub const CL_NAME_VERSION_MAX_NAME_SIZE: size_t = 64;
/// OpenCL 1.0.
pub const CL_SUCCESS: cl_int = 0;
/// OpenCL 1.0.
pub const CL_DEVICE_NOT_FOUND: cl_int = -1;
/// OpenCL 1.0.
pub const CL_DEVICE_NOT_AVAILABLE: cl_int = -2;
/// OpenCL 1.0.
pub const CL_COMPILER_NOT_AVAILABLE: cl_int = -3;
/// OpenCL 1.0.
pub const CL_MEM_OBJECT_ALLOCATION_FAILURE: cl_int = -4;
/// OpenCL 1.0.
pub const CL_OUT_OF_RESOURCES: cl_int = -5;
/// OpenCL 1.0.
pub const CL_OUT_OF_HOST_MEMORY: cl_int = -6;
/// OpenCL 1.0.
pub const CL_PROFILING_INFO_NOT_AVAILABLE: cl_int = -7;
/// OpenCL 1.0.
pub const CL_MEM_COPY_OVERLAP: cl_int = -8;
/// OpenCL 1.0.
pub const CL_IMAGE_FORMAT_MISMATCH: cl_int = -9;
/// OpenCL 1.0.
pub const CL_IMAGE_FORMAT_NOT_SUPPORTED: cl_int = -10;
/// OpenCL 1.0.
pub const CL_BUILD_PROGRAM_FAILURE: cl_int = -11;
/// OpenCL 1.0.
pub const CL_MAP_FAILURE: cl_int = -12;
/// OpenCL 1.1.
pub const CL_MISALIGNED_SUB_BUFFER_OFFSET: cl_int = -13;
/// OpenCL 1.1.
pub const CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: cl_int = -14;
/// OpenCL 1.2.
pub const CL_COMPILE_PROGRAM_FAILURE: cl_int = -15;
/// OpenCL 1.2.
pub const CL_LINKER_NOT_AVAILABLE: cl_int = -16;
/// OpenCL 1.2.
pub const CL_LINK_PROGRAM_FAILURE: cl_int = -17;
/// OpenCL 1.2.
pub const CL_DEVICE_PARTITION_FAILED: cl_int = -18;
/// OpenCL 1.2.
pub const CL_KERNEL_ARG_INFO_NOT_AVAILABLE: cl_int = -19;
/// OpenCL 1.0.
pub const CL_INVALID_VALUE: cl_int = -30;
/// OpenCL 1.0.
pub const CL_INVALID_DEVICE_TYPE: cl_int = -31;
/// OpenCL 1.0.
pub const CL_INVALID_PLATFORM: cl_int = -32;
/// OpenCL 1.0.
pub const CL_INVALID_DEVICE: cl_int = -33;
/// OpenCL 1.0.
pub const CL_INVALID_CONTEXT: cl_int = -34;
/// OpenCL 1.0.
pub const CL_INVALID_QUEUE_PROPERTIES: cl_int = -35;
/// OpenCL 1.0.
pub const CL_INVALID_COMMAND_QUEUE: cl_int = -36;
/// OpenCL 1.0.
pub const CL_INVALID_HOST_PTR: cl_int = -37;
/// OpenCL 1.0.
pub const CL_INVALID_MEM_OBJECT: cl_int = -38;
/// OpenCL 1.0.
pub const CL_INVALID_IMAGE_FORMAT_DESCRIPTOR: cl_int = -39;
/// OpenCL 1.0.
pub const CL_INVALID_IMAGE_SIZE: cl_int = -40;
/// OpenCL 1.0.
pub const CL_INVALID_SAMPLER: cl_int = -41;
/// OpenCL 1.0.
pub const CL_INVALID_BINARY: cl_int = -42;
/// OpenCL 1.0.
pub const CL_INVALID_BUILD_OPTIONS: cl_int = -43;
/// OpenCL 1.0.
pub const CL_INVALID_PROGRAM: cl_int = -44;
/// OpenCL 1.0.
pub const CL_INVALID_PROGRAM_EXECUTABLE: cl_int = -45;
/// OpenCL 1.0.
pub const CL_INVALID_KERNEL_NAME: cl_int = -46;
/// OpenCL 1.0.
pub const CL_INVALID_KERNEL_DEFINITION: cl_int = -47;
/// OpenCL 1.0.
pub const CL_INVALID_KERNEL: cl_int = -48;
/// OpenCL 1.0.
pub const CL_INVALID_ARG_INDEX: cl_int = -49;
/// OpenCL 1.0.
pub const CL_INVALID_ARG_VALUE: cl_int = -50;
/// OpenCL 1.0.
pub const CL_INVALID_ARG_SIZE: cl_int = -51;
/// OpenCL 1.0.
pub const CL_INVALID_KERNEL_ARGS: cl_int = -52;
/// OpenCL 1.0.
pub const CL_INVALID_WORK_DIMENSION: cl_int = -53;
/// OpenCL 1.0.
pub const CL_INVALID_WORK_GROUP_SIZE: cl_int = -54;
/// OpenCL 1.0.
pub const CL_INVALID_WORK_ITEM_SIZE: cl_int = -55;
/// OpenCL 1.0.
pub const CL_INVALID_GLOBAL_OFFSET: cl_int = -56;
/// OpenCL 1.0.
pub const CL_INVALID_EVENT_WAIT_LIST: cl_int = -57;
/// OpenCL 1.0.
pub const CL_INVALID_EVENT: cl_int = -58;
/// OpenCL 1.0.
pub const CL_INVALID_OPERATION: cl_int = -59;
/// OpenCL 1.0.
pub const CL_INVALID_GL_OBJECT: cl_int = -60;
/// OpenCL 1.0.
pub const CL_INVALID_BUFFER_SIZE: cl_int = -61;
/// OpenCL 1.0.
pub const CL_INVALID_MIP_LEVEL: cl_int = -62;
/// OpenCL 1.0.
pub const CL_INVALID_GLOBAL_WORK_SIZE: cl_int = -63;
/// OpenCL 1.1.
pub const CL_INVALID_PROPERTY: cl_int = -64;
/// OpenCL 1.2.
pub const CL_INVALID_IMAGE_DESCRIPTOR: cl_int = -65;
/// OpenCL 1.2.
pub const CL_INVALID_COMPILER_OPTIONS: cl_int = -66;
/// OpenCL 1.2.
pub const CL_INVALID_LINKER_OPTIONS: cl_int = -67;
/// OpenCL 1.2.
pub const CL_INVALID_DEVICE_PARTITION_COUNT: cl_int = -68;
/// OpenCL 2.0.
pub const CL_INVALID_PIPE_SIZE: cl_int = -69;
/// OpenCL 2.0.
pub const CL_INVALID_DEVICE_QUEUE: cl_int = -70;
/// OpenCL 2.2.
pub const CL_INVALID_SPEC_ID: cl_int = -71;
/// OpenCL 2.2.
pub const CL_MAX_SIZE_RESTRICTION_EXCEEDED: cl_int = -72;
/// OpenCL 1.0.
pub const CL_FALSE: cl_bool = 0;
/// OpenCL 1.0.
pub const CL_TRUE: cl_bool = 1;
/// OpenCL 1.2.
pub const CL_BLOCKING: cl_bool = 1;
/// OpenCL 1.2.
pub const CL_NON_BLOCKING: cl_bool = 0;
/// OpenCL 1.0.
pub const CL_PLATFORM_PROFILE: cl_platform_info = 0x900;
/// OpenCL 1.0.
pub const CL_PLATFORM_VERSION: cl_platform_info = 0x901;
/// OpenCL 1.0.
pub const CL_PLATFORM_NAME: cl_platform_info = 0x902;
/// OpenCL 1.0.
pub const CL_PLATFORM_VENDOR: cl_platform_info = 0x903;
/// OpenCL 1.0.
pub const CL_PLATFORM_EXTENSIONS: cl_platform_info = 0x904;
/// OpenCL 2.1.
pub const CL_PLATFORM_HOST_TIMER_RESOLUTION: cl_platform_info = 0x905;
/// OpenCL 3.0.
pub const CL_PLATFORM_NUMERIC_VERSION: cl_platform_info = 0x906;
/// OpenCL 3.0.
pub const CL_PLATFORM_EXTENSIONS_WITH_VERSION: cl_platform_info = 0x907;
/// OpenCL 1.0.
pub const CL_DEVICE_TYPE_DEFAULT: cl_device_type = 0x1;
/// OpenCL 1.0.
pub const CL_DEVICE_TYPE_CPU: cl_device_type = 0x2;
/// OpenCL 1.0.
pub const CL_DEVICE_TYPE_GPU: cl_device_type = 0x4;
/// OpenCL 1.0.
pub const CL_DEVICE_TYPE_ACCELERATOR: cl_device_type = 0x8;
/// OpenCL 1.2.
pub const CL_DEVICE_TYPE_CUSTOM: cl_device_type = 0x10;
/// OpenCL 1.0.
pub const CL_DEVICE_TYPE_ALL: cl_device_type = 0xFFFFFFFF;
/// OpenCL 1.0.
pub const CL_DEVICE_TYPE: cl_device_info = 0x1000;
/// OpenCL 1.0.
pub const CL_DEVICE_VENDOR_ID: cl_device_info = 0x1001;
/// OpenCL 1.0.
pub const CL_DEVICE_MAX_COMPUTE_UNITS: cl_device_info = 0x1002;
/// OpenCL 1.0.
pub const CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS: cl_device_info = 0x1003;
/// OpenCL 1.0.
pub const CL_DEVICE_MAX_WORK_GROUP_SIZE: cl_device_info = 0x1004;
/// OpenCL 1.0.
pub const CL_DEVICE_MAX_WORK_ITEM_SIZES: cl_device_info = 0x1005;
/// OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR: cl_device_info = 0x1006;
/// OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT: cl_device_info = 0x1007;
/// OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT: cl_device_info = 0x1008;
/// OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG: cl_device_info = 0x1009;
/// OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT: cl_device_info = 0x100A;
/// OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE: cl_device_info = 0x100B;
/// OpenCL 1.0.
pub const CL_DEVICE_MAX_CLOCK_FREQUENCY: cl_device_info = 0x100C;
/// OpenCL 1.0.
pub const CL_DEVICE_ADDRESS_BITS: cl_device_info = 0x100D;
/// OpenCL 1.0.
pub const CL_DEVICE_MAX_READ_IMAGE_ARGS: cl_device_info = 0x100E;
/// OpenCL 1.0.
pub const CL_DEVICE_MAX_WRITE_IMAGE_ARGS: cl_device_info = 0x100F;
/// OpenCL 1.0.
pub const CL_DEVICE_MAX_MEM_ALLOC_SIZE: cl_device_info = 0x1010;
/// OpenCL 1.0.
pub const CL_DEVICE_IMAGE2D_MAX_WIDTH: cl_device_info = 0x1011;
/// OpenCL 1.0.
pub const CL_DEVICE_IMAGE2D_MAX_HEIGHT: cl_device_info = 0x1012;
/// OpenCL 1.0.
pub const CL_DEVICE_IMAGE3D_MAX_WIDTH: cl_device_info = 0x1013;
/// OpenCL 1.0.
pub const CL_DEVICE_IMAGE3D_MAX_HEIGHT: cl_device_info = 0x1014;
/// OpenCL 1.0.
pub const CL_DEVICE_IMAGE3D_MAX_DEPTH: cl_device_info = 0x1015;
/// OpenCL 1.0.
pub const CL_DEVICE_IMAGE_SUPPORT: cl_device_info = 0x1016;
/// OpenCL 1.0.
pub const CL_DEVICE_MAX_PARAMETER_SIZE: cl_device_info = 0x1017;
/// OpenCL 1.0.
pub const CL_DEVICE_MAX_SAMPLERS: cl_device_info = 0x1018;
/// OpenCL 1.0.
pub const CL_DEVICE_MEM_BASE_ADDR_ALIGN: cl_device_info = 0x1019;
/// OpenCL 1.0.
pub const CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE: cl_device_info = 0x101A;
/// OpenCL 1.0.
pub const CL_DEVICE_SINGLE_FP_CONFIG: cl_device_info = 0x101B;
/// OpenCL 1.0.
pub const CL_DEVICE_GLOBAL_MEM_CACHE_TYPE: cl_device_info = 0x101C;
/// OpenCL 1.0.
pub const CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE: cl_device_info = 0x101D;
/// OpenCL 1.0.
pub const CL_DEVICE_GLOBAL_MEM_CACHE_SIZE: cl_device_info = 0x101E;
/// OpenCL 1.0.
pub const CL_DEVICE_GLOBAL_MEM_SIZE: cl_device_info = 0x101F;
/// OpenCL 1.0.
pub const CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE: cl_device_info = 0x1020;
/// OpenCL 1.0.
pub const CL_DEVICE_MAX_CONSTANT_ARGS: cl_device_info = 0x1021;
/// OpenCL 1.0.
pub const CL_DEVICE_LOCAL_MEM_TYPE: cl_device_info = 0x1022;
/// OpenCL 1.0.
pub const CL_DEVICE_LOCAL_MEM_SIZE: cl_device_info = 0x1023;
/// OpenCL 1.0.
pub const CL_DEVICE_ERROR_CORRECTION_SUPPORT: cl_device_info = 0x1024;
/// OpenCL 1.0.
pub const CL_DEVICE_PROFILING_TIMER_RESOLUTION: cl_device_info = 0x1025;
/// OpenCL 1.0.
pub const CL_DEVICE_ENDIAN_LITTLE: cl_device_info = 0x1026;
/// OpenCL 1.0.
pub const CL_DEVICE_AVAILABLE: cl_device_info = 0x1027;
/// OpenCL 1.0.
pub const CL_DEVICE_COMPILER_AVAILABLE: cl_device_info = 0x1028;
/// OpenCL 1.0.
pub const CL_DEVICE_EXECUTION_CAPABILITIES: cl_device_info = 0x1029;
/// OpenCL 1.0.
pub const CL_DEVICE_QUEUE_PROPERTIES: cl_device_info = 0x102A;
/// OpenCL 2.0.
pub const CL_DEVICE_QUEUE_ON_HOST_PROPERTIES: cl_device_info = 0x102A;
/// OpenCL 1.0.
pub const CL_DEVICE_NAME: cl_device_info = 0x102B;
/// OpenCL 1.0.
pub const CL_DEVICE_VENDOR: cl_device_info = 0x102C;
/// OpenCL 1.0.
pub const CL_DRIVER_VERSION: cl_device_info = 0x102D;
/// OpenCL 1.0.
pub const CL_DEVICE_PROFILE: cl_device_info = 0x102E;
/// OpenCL 1.0.
pub const CL_DEVICE_VERSION: cl_device_info = 0x102F;
/// OpenCL 1.0.
pub const CL_DEVICE_EXTENSIONS: cl_device_info = 0x1030;
/// OpenCL 1.0.
pub const CL_DEVICE_PLATFORM: cl_device_info = 0x1031;
/// OpenCL 1.2.
pub const CL_DEVICE_DOUBLE_FP_CONFIG: cl_device_info = 0x1032;
/// OpenCL 1.1.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF: cl_device_info = 0x1034;
/// OpenCL 1.1.
pub const CL_DEVICE_HOST_UNIFIED_MEMORY: cl_device_info = 0x1035;
/// OpenCL 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR: cl_device_info = 0x1036;
/// OpenCL 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT: cl_device_info = 0x1037;
/// OpenCL 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_INT: cl_device_info = 0x1038;
/// OpenCL 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG: cl_device_info = 0x1039;
/// OpenCL 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT: cl_device_info = 0x103A;
/// OpenCL 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE: cl_device_info = 0x103B;
/// OpenCL 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF: cl_device_info = 0x103C;
/// OpenCL 1.1.
pub const CL_DEVICE_OPENCL_C_VERSION: cl_device_info = 0x103D;
/// OpenCL 1.2.
pub const CL_DEVICE_LINKER_AVAILABLE: cl_device_info = 0x103E;
/// OpenCL 1.2.
pub const CL_DEVICE_BUILT_IN_KERNELS: cl_device_info = 0x103F;
/// OpenCL 1.2.
pub const CL_DEVICE_IMAGE_MAX_BUFFER_SIZE: cl_device_info = 0x1040;
/// OpenCL 1.2.
pub const CL_DEVICE_IMAGE_MAX_ARRAY_SIZE: cl_device_info = 0x1041;
/// OpenCL 1.2.
pub const CL_DEVICE_PARENT_DEVICE: cl_device_info = 0x1042;
/// OpenCL 1.2.
pub const CL_DEVICE_PARTITION_MAX_SUB_DEVICES: cl_device_info = 0x1043;
/// OpenCL 1.2.
pub const CL_DEVICE_PARTITION_PROPERTIES: cl_device_info = 0x1044;
/// OpenCL 1.2.
pub const CL_DEVICE_PARTITION_AFFINITY_DOMAIN: cl_device_info = 0x1045;
/// OpenCL 1.2.
pub const CL_DEVICE_PARTITION_TYPE: cl_device_info = 0x1046;
/// OpenCL 1.2.
pub const CL_DEVICE_REFERENCE_COUNT: cl_device_info = 0x1047;
/// OpenCL 1.2.
pub const CL_DEVICE_PREFERRED_INTEROP_USER_SYNC: cl_device_info = 0x1048;
/// OpenCL 1.2.
pub const CL_DEVICE_PRINTF_BUFFER_SIZE: cl_device_info = 0x1049;
/// OpenCL 2.0.
pub const CL_DEVICE_IMAGE_PITCH_ALIGNMENT: cl_device_info = 0x104A;
/// OpenCL 2.0.
pub const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT: cl_device_info = 0x104B;
/// OpenCL 2.0.
pub const CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS: cl_device_info = 0x104C;
/// OpenCL 2.0.
pub const CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE: cl_device_info = 0x104D;
/// OpenCL 2.0.
pub const CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES: cl_device_info = 0x104E;
/// OpenCL 2.0.
pub const CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE: cl_device_info = 0x104F;
/// OpenCL 2.0.
pub const CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE: cl_device_info = 0x1050;
/// OpenCL 2.0.
pub const CL_DEVICE_MAX_ON_DEVICE_QUEUES: cl_device_info = 0x1051;
/// OpenCL 2.0.
pub const CL_DEVICE_MAX_ON_DEVICE_EVENTS: cl_device_info = 0x1052;
/// OpenCL 2.0.
pub const CL_DEVICE_SVM_CAPABILITIES: cl_device_info = 0x1053;
/// OpenCL 2.0.
pub const CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE: cl_device_info = 0x1054;
/// OpenCL 2.0.
pub const CL_DEVICE_MAX_PIPE_ARGS: cl_device_info = 0x1055;
/// OpenCL 2.0.
pub const CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS: cl_device_info = 0x1056;
/// OpenCL 2.0.
pub const CL_DEVICE_PIPE_MAX_PACKET_SIZE: cl_device_info = 0x1057;
/// OpenCL 2.0.
pub const CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT: cl_device_info = 0x1058;
/// OpenCL 2.0.
pub const CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT: cl_device_info = 0x1059;
/// OpenCL 2.0.
pub const CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT: cl_device_info = 0x105A;
/// OpenCL 2.1.
pub const CL_DEVICE_IL_VERSION: cl_device_info = 0x105B;
/// OpenCL 2.1.
pub const CL_DEVICE_MAX_NUM_SUB_GROUPS: cl_device_info = 0x105C;
/// OpenCL 2.1.
pub const CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS: cl_device_info = 0x105D;
/// OpenCL 3.0.
pub const CL_DEVICE_NUMERIC_VERSION: cl_device_info = 0x105E;
/// OpenCL 3.0.
pub const CL_DEVICE_EXTENSIONS_WITH_VERSION: cl_device_info = 0x1060;
/// OpenCL 3.0.
pub const CL_DEVICE_ILS_WITH_VERSION: cl_device_info = 0x1061;
/// OpenCL 3.0.
pub const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION: cl_device_info = 0x1062;
/// OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES: cl_device_info = 0x1063;
/// OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_FENCE_CAPABILITIES: cl_device_info = 0x1064;
/// OpenCL 3.0.
pub const CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT: cl_device_info = 0x1065;
/// OpenCL 3.0.
pub const CL_DEVICE_OPENCL_C_ALL_VERSIONS: cl_device_info = 0x1066;
/// OpenCL 3.0.
pub const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: cl_device_info = 0x1067;
/// OpenCL 3.0.
pub const CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT: cl_device_info = 0x1068;
/// OpenCL 3.0.
pub const CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT: cl_device_info = 0x1069;
/// OpenCL 3.0.
pub const CL_DEVICE_OPENCL_C_FEATURES: cl_device_info = 0x106F;
/// OpenCL 3.0.
pub const CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES: cl_device_info = 0x1070;
/// OpenCL 3.0.
pub const CL_DEVICE_PIPE_SUPPORT: cl_device_info = 0x1071;
/// OpenCL 3.0.
pub const CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED: cl_device_info = 0x1072;
/// OpenCL 1.0.
pub const CL_FP_DENORM: cl_device_fp_config = 0x1;
/// OpenCL 1.0.
pub const CL_FP_INF_NAN: cl_device_fp_config = 0x2;
/// OpenCL 1.0.
pub const CL_FP_ROUND_TO_NEAREST: cl_device_fp_config = 0x4;
/// OpenCL 1.0.
pub const CL_FP_ROUND_TO_ZERO: cl_device_fp_config = 0x8;
/// OpenCL 1.0.
pub const CL_FP_ROUND_TO_INF: cl_device_fp_config = 0x10;
/// OpenCL 1.0.
pub const CL_FP_FMA: cl_device_fp_config = 0x20;
/// OpenCL 1.1.
pub const CL_FP_SOFT_FLOAT: cl_device_fp_config = 0x40;
/// OpenCL 1.2.
pub const CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT: cl_device_fp_config = 0x80;
/// OpenCL 1.0.
pub const CL_NONE: cl_device_mem_cache_type = 0x0;
/// OpenCL 1.0.
pub const CL_READ_ONLY_CACHE: cl_device_mem_cache_type = 0x1;
/// OpenCL 1.0.
pub const CL_READ_WRITE_CACHE: cl_device_mem_cache_type = 0x2;
/// OpenCL 1.0.
pub const CL_LOCAL: cl_device_local_mem_type = 0x1;
/// OpenCL 1.0.
pub const CL_GLOBAL: cl_device_local_mem_type = 0x2;
/// OpenCL 1.0.
pub const CL_EXEC_KERNEL: cl_device_exec_capabilities = 0x1;
/// OpenCL 1.0.
pub const CL_EXEC_NATIVE_KERNEL: cl_device_exec_capabilities = 0x2;
/// OpenCL 1.0.
pub const CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE: cl_command_queue_properties = 0x1;
/// OpenCL 1.0.
pub const CL_QUEUE_PROFILING_ENABLE: cl_command_queue_properties = 0x2;
/// OpenCL 2.0.
pub const CL_QUEUE_ON_DEVICE: cl_command_queue_properties = 0x4;
/// OpenCL 2.0.
pub const CL_QUEUE_ON_DEVICE_DEFAULT: cl_command_queue_properties = 0x8;
/// OpenCL 1.0.
pub const CL_CONTEXT_REFERENCE_COUNT: cl_context_info = 0x1080;
/// OpenCL 1.0.
pub const CL_CONTEXT_DEVICES: cl_context_info = 0x1081;
/// OpenCL 1.0.
pub const CL_CONTEXT_PROPERTIES: cl_context_info = 0x1082;
/// OpenCL 1.1.
pub const CL_CONTEXT_NUM_DEVICES: cl_context_info = 0x1083;
/// OpenCL 1.0.
pub const CL_CONTEXT_PLATFORM: cl_context_properties = 0x1084;
/// OpenCL 1.2.
pub const CL_CONTEXT_INTEROP_USER_SYNC: cl_context_properties = 0x1085;
/// OpenCL 1.2.
pub const CL_DEVICE_PARTITION_EQUALLY: cl_device_partition_property = 0x1086;
/// OpenCL 1.2.
pub const CL_DEVICE_PARTITION_BY_COUNTS: cl_device_partition_property = 0x1087;
/// OpenCL 1.2.
pub const CL_DEVICE_PARTITION_BY_COUNTS_LIST_END: cl_device_partition_property = 0x0;
/// OpenCL 1.2.
pub const CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN: cl_device_partition_property = 0x1088;
/// OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_NUMA: cl_device_affinity_domain = 0x1;
/// OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE: cl_device_affinity_domain = 0x2;
/// OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE: cl_device_affinity_domain = 0x4;
/// OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE: cl_device_affinity_domain = 0x8;
/// OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE: cl_device_affinity_domain = 0x10;
/// OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE: cl_device_affinity_domain = 0x20;
/// OpenCL 2.0.
pub const CL_DEVICE_SVM_COARSE_GRAIN_BUFFER: cl_device_svm_capabilities = 0x1;
/// OpenCL 2.0.
pub const CL_DEVICE_SVM_FINE_GRAIN_BUFFER: cl_device_svm_capabilities = 0x2;
/// OpenCL 2.0.
pub const CL_DEVICE_SVM_FINE_GRAIN_SYSTEM: cl_device_svm_capabilities = 0x4;
/// OpenCL 2.0.
pub const CL_DEVICE_SVM_ATOMICS: cl_device_svm_capabilities = 0x8;
/// OpenCL 1.0.
pub const CL_QUEUE_CONTEXT: cl_command_queue_info = 0x1090;
/// OpenCL 1.0.
pub const CL_QUEUE_DEVICE: cl_command_queue_info = 0x1091;
/// OpenCL 1.0.
pub const CL_QUEUE_REFERENCE_COUNT: cl_command_queue_info = 0x1092;
/// OpenCL 1.0.
pub const CL_QUEUE_PROPERTIES: cl_command_queue_info = 0x1093;
/// OpenCL 2.0.
pub const CL_QUEUE_SIZE: cl_command_queue_info = 0x1094;
/// OpenCL 2.1.
pub const CL_QUEUE_DEVICE_DEFAULT: cl_command_queue_info = 0x1095;
/// OpenCL 3.0.
pub const CL_QUEUE_PROPERTIES_ARRAY: cl_command_queue_info = 0x1098;
/// OpenCL 1.0.
pub const CL_MEM_READ_WRITE: cl_mem_flags = 0x1;
/// OpenCL 1.0.
pub const CL_MEM_WRITE_ONLY: cl_mem_flags = 0x2;
/// OpenCL 1.0.
pub const CL_MEM_READ_ONLY: cl_mem_flags = 0x4;
/// OpenCL 1.0.
pub const CL_MEM_USE_HOST_PTR: cl_mem_flags = 0x8;
/// OpenCL 1.0.
pub const CL_MEM_ALLOC_HOST_PTR: cl_mem_flags = 0x10;
/// OpenCL 1.0.
pub const CL_MEM_COPY_HOST_PTR: cl_mem_flags = 0x20;
/// OpenCL 1.2.
pub const CL_MEM_HOST_WRITE_ONLY: cl_mem_flags = 0x80;
/// OpenCL 1.2.
pub const CL_MEM_HOST_READ_ONLY: cl_mem_flags = 0x100;
/// OpenCL 1.2.
pub const CL_MEM_HOST_NO_ACCESS: cl_mem_flags = 0x200;
/// OpenCL 2.0.
pub const CL_MEM_SVM_FINE_GRAIN_BUFFER: cl_mem_flags = 0x400;
/// OpenCL 2.0.
pub const CL_MEM_SVM_ATOMICS: cl_mem_flags = 0x800;
/// OpenCL 2.0.
pub const CL_MEM_KERNEL_READ_AND_WRITE: cl_mem_flags = 0x1000;
/// OpenCL 1.2.
pub const CL_MIGRATE_MEM_OBJECT_HOST: cl_mem_migration_flags = 0x1;
/// OpenCL 1.2.
pub const CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED: cl_mem_migration_flags = 0x2;
/// OpenCL 1.0.
pub const CL_R: cl_channel_order = 0x10B0;
/// OpenCL 1.0.
pub const CL_A: cl_channel_order = 0x10B1;
/// OpenCL 1.0.
pub const CL_RG: cl_channel_order = 0x10B2;
/// OpenCL 1.0.
pub const CL_RA: cl_channel_order = 0x10B3;
/// OpenCL 1.0.
pub const CL_RGB: cl_channel_order = 0x10B4;
/// OpenCL 1.0.
pub const CL_RGBA: cl_channel_order = 0x10B5;
/// OpenCL 1.0.
pub const CL_BGRA: cl_channel_order = 0x10B6;
/// OpenCL 1.0.
pub const CL_ARGB: cl_channel_order = 0x10B7;
/// OpenCL 1.0.
pub const CL_INTENSITY: cl_channel_order = 0x10B8;
/// OpenCL 1.0.
pub const CL_LUMINANCE: cl_channel_order = 0x10B9;
/// OpenCL 1.1.
pub const CL_Rx: cl_channel_order = 0x10BA;
/// OpenCL 1.1.
pub const CL_RGx: cl_channel_order = 0x10BB;
/// OpenCL 1.1.
pub const CL_RGBx: cl_channel_order = 0x10BC;
/// OpenCL 2.0.
pub const CL_DEPTH: cl_channel_order = 0x10BD;
/// OpenCL 2.0.
pub const CL_sRGB: cl_channel_order = 0x10BF;
/// OpenCL 2.0.
pub const CL_sRGBx: cl_channel_order = 0x10C0;
/// OpenCL 2.0.
pub const CL_sRGBA: cl_channel_order = 0x10C1;
/// OpenCL 2.0.
pub const CL_sBGRA: cl_channel_order = 0x10C2;
/// OpenCL 2.0.
pub const CL_ABGR: cl_channel_order = 0x10C3;
/// OpenCL 1.0.
pub const CL_SNORM_INT8: cl_channel_type = 0x10D0;
/// OpenCL 1.0.
pub const CL_SNORM_INT16: cl_channel_type = 0x10D1;
/// OpenCL 1.0.
pub const CL_UNORM_INT8: cl_channel_type = 0x10D2;
/// OpenCL 1.0.
pub const CL_UNORM_INT16: cl_channel_type = 0x10D3;
/// OpenCL 1.0.
pub const CL_UNORM_SHORT_565: cl_channel_type = 0x10D4;
/// OpenCL 1.0.
pub const CL_UNORM_SHORT_555: cl_channel_type = 0x10D5;
/// OpenCL 1.0.
pub const CL_UNORM_INT_101010: cl_channel_type = 0x10D6;
/// OpenCL 1.0.
pub const CL_SIGNED_INT8: cl_channel_type = 0x10D7;
/// OpenCL 1.0.
pub const CL_SIGNED_INT16: cl_channel_type = 0x10D8;
/// OpenCL 1.0.
pub const CL_SIGNED_INT32: cl_channel_type = 0x10D9;
/// OpenCL 1.0.
pub const CL_UNSIGNED_INT8: cl_channel_type = 0x10DA;
/// OpenCL 1.0.
pub const CL_UNSIGNED_INT16: cl_channel_type = 0x10DB;
/// OpenCL 1.0.
pub const CL_UNSIGNED_INT32: cl_channel_type = 0x10DC;
/// OpenCL 1.0.
pub const CL_HALF_FLOAT: cl_channel_type = 0x10DD;
/// OpenCL 1.0.
pub const CL_FLOAT: cl_channel_type = 0x10DE;
/// OpenCL 2.1.
pub const CL_UNORM_INT_101010_2: cl_channel_type = 0x10E0;
/// OpenCL 1.0.
pub const CL_MEM_OBJECT_BUFFER: cl_mem_object_type = 0x10F0;
/// OpenCL 1.0.
pub const CL_MEM_OBJECT_IMAGE2D: cl_mem_object_type = 0x10F1;
/// OpenCL 1.0.
pub const CL_MEM_OBJECT_IMAGE3D: cl_mem_object_type = 0x10F2;
/// OpenCL 1.2.
pub const CL_MEM_OBJECT_IMAGE2D_ARRAY: cl_mem_object_type = 0x10F3;
/// OpenCL 1.2.
pub const CL_MEM_OBJECT_IMAGE1D: cl_mem_object_type = 0x10F4;
/// OpenCL 1.2.
pub const CL_MEM_OBJECT_IMAGE1D_ARRAY: cl_mem_object_type = 0x10F5;
/// OpenCL 1.2.
pub const CL_MEM_OBJECT_IMAGE1D_BUFFER: cl_mem_object_type = 0x10F6;
/// OpenCL 2.0.
pub const CL_MEM_OBJECT_PIPE: cl_mem_object_type = 0x10F7;
/// OpenCL 1.0.
pub const CL_MEM_TYPE: cl_mem_info = 0x1100;
/// OpenCL 1.0.
pub const CL_MEM_FLAGS: cl_mem_info = 0x1101;
/// OpenCL 1.0.
pub const CL_MEM_SIZE: cl_mem_info = 0x1102;
/// OpenCL 1.0.
pub const CL_MEM_HOST_PTR: cl_mem_info = 0x1103;
/// OpenCL 1.0.
pub const CL_MEM_MAP_COUNT: cl_mem_info = 0x1104;
/// OpenCL 1.0.
pub const CL_MEM_REFERENCE_COUNT: cl_mem_info = 0x1105;
/// OpenCL 1.0.
pub const CL_MEM_CONTEXT: cl_mem_info = 0x1106;
/// OpenCL 1.1.
pub const CL_MEM_ASSOCIATED_MEMOBJECT: cl_mem_info = 0x1107;
/// OpenCL 1.1.
pub const CL_MEM_OFFSET: cl_mem_info = 0x1108;
/// OpenCL 2.0.
pub const CL_MEM_USES_SVM_POINTER: cl_mem_info = 0x1109;
/// OpenCL 3.0.
pub const CL_MEM_PROPERTIES: cl_mem_info = 0x110A;
/// OpenCL 1.0.
pub const CL_IMAGE_FORMAT: cl_image_info = 0x1110;
/// OpenCL 1.0.
pub const CL_IMAGE_ELEMENT_SIZE: cl_image_info = 0x1111;
/// OpenCL 1.0.
pub const CL_IMAGE_ROW_PITCH: cl_image_info = 0x1112;
/// OpenCL 1.0.
pub const CL_IMAGE_SLICE_PITCH: cl_image_info = 0x1113;
/// OpenCL 1.0.
pub const CL_IMAGE_WIDTH: cl_image_info = 0x1114;
/// OpenCL 1.0.
pub const CL_IMAGE_HEIGHT: cl_image_info = 0x1115;
/// OpenCL 1.0.
pub const CL_IMAGE_DEPTH: cl_image_info = 0x1116;
/// OpenCL 1.2.
pub const CL_IMAGE_ARRAY_SIZE: cl_image_info = 0x1117;
/// OpenCL 1.2.
pub const CL_IMAGE_BUFFER: cl_image_info = 0x1118;
/// OpenCL 1.2.
pub const CL_IMAGE_NUM_MIP_LEVELS: cl_image_info = 0x1119;
/// OpenCL 1.2.
pub const CL_IMAGE_NUM_SAMPLES: cl_image_info = 0x111A;
/// OpenCL 2.0.
pub const CL_PIPE_PACKET_SIZE: cl_pipe_info = 0x1120;
/// OpenCL 2.0.
pub const CL_PIPE_MAX_PACKETS: cl_pipe_info = 0x1121;
/// OpenCL 3.0.
pub const CL_PIPE_PROPERTIES: cl_pipe_info = 0x1122;
/// OpenCL 1.0.
pub const CL_ADDRESS_NONE: cl_addressing_mode = 0x1130;
/// OpenCL 1.0.
pub const CL_ADDRESS_CLAMP_TO_EDGE: cl_addressing_mode = 0x1131;
/// OpenCL 1.0.
pub const CL_ADDRESS_CLAMP: cl_addressing_mode = 0x1132;
/// OpenCL 1.0.
pub const CL_ADDRESS_REPEAT: cl_addressing_mode = 0x1133;
/// OpenCL 1.1.
pub const CL_ADDRESS_MIRRORED_REPEAT: cl_addressing_mode = 0x1134;
/// OpenCL 1.0.
pub const CL_FILTER_NEAREST: cl_filter_mode = 0x1140;
/// OpenCL 1.0.
pub const CL_FILTER_LINEAR: cl_filter_mode = 0x1141;
/// OpenCL 1.0.
pub const CL_SAMPLER_REFERENCE_COUNT: cl_sampler_info = 0x1150;
/// OpenCL 1.0.
pub const CL_SAMPLER_CONTEXT: cl_sampler_info = 0x1151;
/// OpenCL 1.0.
pub const CL_SAMPLER_NORMALIZED_COORDS: cl_sampler_info = 0x1152;
/// OpenCL 1.0.
pub const CL_SAMPLER_ADDRESSING_MODE: cl_sampler_info = 0x1153;
/// OpenCL 1.0.
pub const CL_SAMPLER_FILTER_MODE: cl_sampler_info = 0x1154;
/// OpenCL 2.0.
pub const CL_SAMPLER_MIP_FILTER_MODE: cl_sampler_properties = 0x1155;
/// OpenCL 2.0.
pub const CL_SAMPLER_LOD_MIN: cl_sampler_properties = 0x1156;
/// OpenCL 2.0.
pub const CL_SAMPLER_LOD_MAX: cl_sampler_properties = 0x1157;
/// OpenCL 3.0.
pub const CL_SAMPLER_PROPERTIES: cl_sampler_info = 0x1158;
/// OpenCL 1.0.
pub const CL_MAP_READ: cl_map_flags = 0x1;
/// OpenCL 1.0.
pub const CL_MAP_WRITE: cl_map_flags = 0x2;
/// OpenCL 1.2.
pub const CL_MAP_WRITE_INVALIDATE_REGION: cl_map_flags = 0x4;
/// OpenCL 1.0.
pub const CL_PROGRAM_REFERENCE_COUNT: cl_program_info = 0x1160;
/// OpenCL 1.0.
pub const CL_PROGRAM_CONTEXT: cl_program_info = 0x1161;
/// OpenCL 1.0.
pub const CL_PROGRAM_NUM_DEVICES: cl_program_info = 0x1162;
/// OpenCL 1.0.
pub const CL_PROGRAM_DEVICES: cl_program_info = 0x1163;
/// OpenCL 1.0.
pub const CL_PROGRAM_SOURCE: cl_program_info = 0x1164;
/// OpenCL 1.0.
pub const CL_PROGRAM_BINARY_SIZES: cl_program_info = 0x1165;
/// OpenCL 1.0.
pub const CL_PROGRAM_BINARIES: cl_program_info = 0x1166;
/// OpenCL 1.2.
pub const CL_PROGRAM_NUM_KERNELS: cl_program_info = 0x1167;
/// OpenCL 1.2.
pub const CL_PROGRAM_KERNEL_NAMES: cl_program_info = 0x1168;
/// OpenCL 2.1.
pub const CL_PROGRAM_IL: cl_program_info = 0x1169;
/// OpenCL 2.2.
pub const CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT: cl_program_info = 0x116A;
/// OpenCL 2.2.
pub const CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT: cl_program_info = 0x116B;
/// OpenCL 1.0.
pub const CL_PROGRAM_BUILD_STATUS: cl_program_build_info = 0x1181;
/// OpenCL 1.0.
pub const CL_PROGRAM_BUILD_OPTIONS: cl_program_build_info = 0x1182;
/// OpenCL 1.0.
pub const CL_PROGRAM_BUILD_LOG: cl_program_build_info = 0x1183;
/// OpenCL 1.2.
pub const CL_PROGRAM_BINARY_TYPE: cl_program_build_info = 0x1184;
/// OpenCL 2.0.
pub const CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE: cl_program_build_info = 0x1185;
/// OpenCL 1.2.
pub const CL_PROGRAM_BINARY_TYPE_NONE: cl_program_binary_type = 0x0;
/// OpenCL 1.2.
pub const CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT: cl_program_binary_type = 0x1;
/// OpenCL 1.2.
pub const CL_PROGRAM_BINARY_TYPE_LIBRARY: cl_program_binary_type = 0x2;
/// OpenCL 1.2.
pub const CL_PROGRAM_BINARY_TYPE_EXECUTABLE: cl_program_binary_type = 0x4;
/// OpenCL 1.0.
pub const CL_BUILD_SUCCESS: cl_build_status = 0;
/// OpenCL 1.0.
pub const CL_BUILD_NONE: cl_build_status = -1;
/// OpenCL 1.0.
pub const CL_BUILD_ERROR: cl_build_status = -2;
/// OpenCL 1.0.
pub const CL_BUILD_IN_PROGRESS: cl_build_status = -3;
/// OpenCL 1.0.
pub const CL_KERNEL_FUNCTION_NAME: cl_kernel_info = 0x1190;
/// OpenCL 1.0.
pub const CL_KERNEL_NUM_ARGS: cl_kernel_info = 0x1191;
/// OpenCL 1.0.
pub const CL_KERNEL_REFERENCE_COUNT: cl_kernel_info = 0x1192;
/// OpenCL 1.0.
pub const CL_KERNEL_CONTEXT: cl_kernel_info = 0x1193;
/// OpenCL 1.0.
pub const CL_KERNEL_PROGRAM: cl_kernel_info = 0x1194;
/// OpenCL 1.2.
pub const CL_KERNEL_ATTRIBUTES: cl_kernel_info = 0x1195;
/// OpenCL 1.2.
pub const CL_KERNEL_ARG_ADDRESS_QUALIFIER: cl_kernel_arg_info = 0x1196;
/// OpenCL 1.2.
pub const CL_KERNEL_ARG_ACCESS_QUALIFIER: cl_kernel_arg_info = 0x1197;
/// OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_NAME: cl_kernel_arg_info = 0x1198;
/// OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_QUALIFIER: cl_kernel_arg_info = 0x1199;
/// OpenCL 1.2.
pub const CL_KERNEL_ARG_NAME: cl_kernel_arg_info = 0x119A;
/// OpenCL 1.2.
pub const CL_KERNEL_ARG_ADDRESS_GLOBAL: cl_kernel_arg_address_qualifier = 0x119B;
/// OpenCL 1.2.
pub const CL_KERNEL_ARG_ADDRESS_LOCAL: cl_kernel_arg_address_qualifier = 0x119C;
/// OpenCL 1.2.
pub const CL_KERNEL_ARG_ADDRESS_CONSTANT: cl_kernel_arg_address_qualifier = 0x119D;
/// OpenCL 1.2.
pub const CL_KERNEL_ARG_ADDRESS_PRIVATE: cl_kernel_arg_address_qualifier = 0x119E;
/// OpenCL 1.2.
pub const CL_KERNEL_ARG_ACCESS_READ_ONLY: cl_kernel_arg_access_qualifier = 0x11A0;
/// OpenCL 1.2.
pub const CL_KERNEL_ARG_ACCESS_WRITE_ONLY: cl_kernel_arg_access_qualifier = 0x11A1;
/// OpenCL 1.2.
pub const CL_KERNEL_ARG_ACCESS_READ_WRITE: cl_kernel_arg_access_qualifier = 0x11A2;
/// OpenCL 1.2.
pub const CL_KERNEL_ARG_ACCESS_NONE: cl_kernel_arg_access_qualifier = 0x11A3;
/// OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_NONE: cl_kernel_arg_type_qualifier = 0;
/// OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_CONST: cl_kernel_arg_type_qualifier = 0x1;
/// OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_RESTRICT: cl_kernel_arg_type_qualifier = 0x2;
/// OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_VOLATILE: cl_kernel_arg_type_qualifier = 0x4;
/// OpenCL 2.0.
pub const CL_KERNEL_ARG_TYPE_PIPE: cl_kernel_arg_type_qualifier = 0x8;
/// OpenCL 1.0.
pub const CL_KERNEL_WORK_GROUP_SIZE: cl_kernel_work_group_info = 0x11B0;
/// OpenCL 1.0.
pub const CL_KERNEL_COMPILE_WORK_GROUP_SIZE: cl_kernel_work_group_info = 0x11B1;
/// OpenCL 1.0.
pub const CL_KERNEL_LOCAL_MEM_SIZE: cl_kernel_work_group_info = 0x11B2;
/// OpenCL 1.0.
pub const CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: cl_kernel_work_group_info = 0x11B3;
/// OpenCL 1.0.
pub const CL_KERNEL_PRIVATE_MEM_SIZE: cl_kernel_work_group_info = 0x11B4;
/// OpenCL 1.2.
pub const CL_KERNEL_GLOBAL_WORK_SIZE: cl_kernel_work_group_info = 0x11B5;
/// OpenCL 2.1.
pub const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE: cl_kernel_sub_group_info = 0x2033;
/// OpenCL 2.1.
pub const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE: cl_kernel_sub_group_info = 0x2034;
/// OpenCL 2.1.
pub const CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT: cl_kernel_sub_group_info = 0x11B8;
/// OpenCL 2.1.
pub const CL_KERNEL_MAX_NUM_SUB_GROUPS: cl_kernel_sub_group_info = 0x11B9;
/// OpenCL 2.1.
pub const CL_KERNEL_COMPILE_NUM_SUB_GROUPS: cl_kernel_sub_group_info = 0x11BA;
/// OpenCL 2.0.
pub const CL_KERNEL_EXEC_INFO_SVM_PTRS: cl_kernel_exec_info = 0x11B6;
/// OpenCL 2.0.
pub const CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM: cl_kernel_exec_info = 0x11B7;
/// OpenCL 1.0.
pub const CL_EVENT_COMMAND_QUEUE: cl_event_info = 0x11D0;
/// OpenCL 1.0.
pub const CL_EVENT_COMMAND_TYPE: cl_event_info = 0x11D1;
/// OpenCL 1.0.
pub const CL_EVENT_REFERENCE_COUNT: cl_event_info = 0x11D2;
/// OpenCL 1.0.
pub const CL_EVENT_COMMAND_EXECUTION_STATUS: cl_event_info = 0x11D3;
/// OpenCL 1.1.
pub const CL_EVENT_CONTEXT: cl_event_info = 0x11D4;
/// OpenCL 1.0.
pub const CL_COMMAND_NDRANGE_KERNEL: cl_command_type = 0x11F0;
/// OpenCL 1.0.
pub const CL_COMMAND_TASK: cl_command_type = 0x11F1;
/// OpenCL 1.0.
pub const CL_COMMAND_NATIVE_KERNEL: cl_command_type = 0x11F2;
/// OpenCL 1.0.
pub const CL_COMMAND_READ_BUFFER: cl_command_type = 0x11F3;
/// OpenCL 1.0.
pub const CL_COMMAND_WRITE_BUFFER: cl_command_type = 0x11F4;
/// OpenCL 1.0.
pub const CL_COMMAND_COPY_BUFFER: cl_command_type = 0x11F5;
/// OpenCL 1.0.
pub const CL_COMMAND_READ_IMAGE: cl_command_type = 0x11F6;
/// OpenCL 1.0.
pub const CL_COMMAND_WRITE_IMAGE: cl_command_type = 0x11F7;
/// OpenCL 1.0.
pub const CL_COMMAND_COPY_IMAGE: cl_command_type = 0x11F8;
/// OpenCL 1.0.
pub const CL_COMMAND_COPY_IMAGE_TO_BUFFER: cl_command_type = 0x11F9;
/// OpenCL 1.0.
pub const CL_COMMAND_COPY_BUFFER_TO_IMAGE: cl_command_type = 0x11FA;
/// OpenCL 1.0.
pub const CL_COMMAND_MAP_BUFFER: cl_command_type = 0x11FB;
/// OpenCL 1.0.
pub const CL_COMMAND_MAP_IMAGE: cl_command_type = 0x11FC;
/// OpenCL 1.0.
pub const CL_COMMAND_UNMAP_MEM_OBJECT: cl_command_type = 0x11FD;
/// OpenCL 1.0.
pub const CL_COMMAND_MARKER: cl_command_type = 0x11FE;
/// OpenCL 1.0.
pub const CL_COMMAND_ACQUIRE_GL_OBJECTS: cl_command_type = 0x11FF;
/// OpenCL 1.0.
pub const CL_COMMAND_RELEASE_GL_OBJECTS: cl_command_type = 0x1200;
/// OpenCL 1.1.
pub const CL_COMMAND_READ_BUFFER_RECT: cl_command_type = 0x1201;
/// OpenCL 1.1.
pub const CL_COMMAND_WRITE_BUFFER_RECT: cl_command_type = 0x1202;
/// OpenCL 1.1.
pub const CL_COMMAND_COPY_BUFFER_RECT: cl_command_type = 0x1203;
/// OpenCL 1.1.
pub const CL_COMMAND_USER: cl_command_type = 0x1204;
/// OpenCL 1.2.
pub const CL_COMMAND_BARRIER: cl_command_type = 0x1205;
/// OpenCL 1.2.
pub const CL_COMMAND_MIGRATE_MEM_OBJECTS: cl_command_type = 0x1206;
/// OpenCL 1.2.
pub const CL_COMMAND_FILL_BUFFER: cl_command_type = 0x1207;
/// OpenCL 1.2.
pub const CL_COMMAND_FILL_IMAGE: cl_command_type = 0x1208;
/// OpenCL 2.0.
pub const CL_COMMAND_SVM_FREE: cl_command_type = 0x1209;
/// OpenCL 2.0.
pub const CL_COMMAND_SVM_MEMCPY: cl_command_type = 0x120A;
/// OpenCL 2.0.
pub const CL_COMMAND_SVM_MEMFILL: cl_command_type = 0x120B;
/// OpenCL 2.0.
pub const CL_COMMAND_SVM_MAP: cl_command_type = 0x120C;
/// OpenCL 2.0.
pub const CL_COMMAND_SVM_UNMAP: cl_command_type = 0x120D;
/// OpenCL 3.0.
pub const CL_COMMAND_SVM_MIGRATE_MEM: cl_command_type = 0x120E;
/// OpenCL 1.0.
pub const CL_COMPLETE: cl_int = 0x0;
/// OpenCL 1.0.
pub const CL_RUNNING: cl_int = 0x1;
/// OpenCL 1.0.
pub const CL_SUBMITTED: cl_int = 0x2;
/// OpenCL 1.0.
pub const CL_QUEUED: cl_int = 0x3;
/// OpenCL 1.1.
pub const CL_BUFFER_CREATE_TYPE_REGION: cl_buffer_create_type = 0x1220;
/// OpenCL 1.0.
pub const CL_PROFILING_COMMAND_QUEUED: cl_profiling_info = 0x1280;
/// OpenCL 1.0.
pub const CL_PROFILING_COMMAND_SUBMIT: cl_profiling_info = 0x1281;
/// OpenCL 1.0.
pub const CL_PROFILING_COMMAND_START: cl_profiling_info = 0x1282;
/// OpenCL 1.0.
pub const CL_PROFILING_COMMAND_END: cl_profiling_info = 0x1283;
/// OpenCL 2.0.
pub const CL_PROFILING_COMMAND_COMPLETE: cl_profiling_info = 0x1284;
/// OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_ORDER_RELAXED: cl_device_atomic_capabilities = 0x1;
/// OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_ORDER_ACQ_REL: cl_device_atomic_capabilities = 0x2;
/// OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_ORDER_SEQ_CST: cl_device_atomic_capabilities = 0x4;
/// OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM: cl_device_atomic_capabilities = 0x8;
/// OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP: cl_device_atomic_capabilities = 0x10;
/// OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_SCOPE_DEVICE: cl_device_atomic_capabilities = 0x20;
/// OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES: cl_device_atomic_capabilities = 0x40;
/// OpenCL 3.0.
pub const CL_DEVICE_QUEUE_SUPPORTED: cl_device_device_enqueue_capabilities = 0x1;
/// OpenCL 3.0.
pub const CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT: cl_device_device_enqueue_capabilities = 0x2;
/// OpenCL 1.0.
pub const CL_KHRONOS_VENDOR_ID_CODEPLAY: cl_khronos_vendor_id = 0x10004;
/// OpenCL 3.0.
pub const CL_VERSION_MAJOR_BITS: cl_version = 10;
/// OpenCL 3.0.
pub const CL_VERSION_MINOR_BITS: cl_version = 10;
/// OpenCL 3.0.
pub const CL_VERSION_PATCH_BITS: cl_version = 12;
/// OpenCL 3.0.
pub const CL_VERSION_MAJOR_MASK: cl_version = 0x3FF;
/// OpenCL 3.0.
pub const CL_VERSION_MINOR_MASK: cl_version = 0x3FF;
/// OpenCL 3.0.
pub const CL_VERSION_PATCH_MASK: cl_version = 0xFFF;
/// Extension `cl_khr_d3d10_sharing`.
pub const CL_KHR_D3D10_SHARING_EXTENSION_NAME: &str = "cl_khr_d3d10_sharing";
/// Extension `cl_khr_d3d10_sharing`.
pub const CL_KHR_D3D10_SHARING_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_d3d10_sharing`.
pub const CL_INVALID_D3D10_DEVICE_KHR: cl_int = -1002;
/// Extension `cl_khr_d3d10_sharing`.
pub const CL_INVALID_D3D10_RESOURCE_KHR: cl_int = -1003;
/// Extension `cl_khr_d3d10_sharing`.
pub const CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR: cl_int = -1004;
/// Extension `cl_khr_d3d10_sharing`.
pub const CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1005;
/// Extension `cl_khr_d3d10_sharing`.
pub const CL_D3D10_DEVICE_KHR: cl_d3d10_device_source_khr = 0x4010;
/// Extension `cl_khr_d3d10_sharing`.
pub const CL_D3D10_DXGI_ADAPTER_KHR: cl_d3d10_device_source_khr = 0x4011;
/// Extension `cl_khr_d3d10_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_D3D10_KHR: cl_d3d10_device_set_khr = 0x4012;
/// Extension `cl_khr_d3d10_sharing`.
pub const CL_ALL_DEVICES_FOR_D3D10_KHR: cl_d3d10_device_set_khr = 0x4013;
/// Extension `cl_khr_d3d10_sharing`.
pub const CL_CONTEXT_D3D10_DEVICE_KHR: cl_context_properties = 0x4014;
/// Extension `cl_khr_d3d10_sharing`.
pub const CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR: cl_context_info = 0x402C;
/// Extension `cl_khr_d3d10_sharing`.
pub const CL_MEM_D3D10_RESOURCE_KHR: cl_mem_info = 0x4015;
/// Extension `cl_khr_d3d10_sharing`.
pub const CL_IMAGE_D3D10_SUBRESOURCE_KHR: cl_image_info = 0x4016;
/// Extension `cl_khr_d3d10_sharing`.
pub const CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR: cl_command_type = 0x4017;
/// Extension `cl_khr_d3d10_sharing`.
pub const CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR: cl_command_type = 0x4018;
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_D3D10_EXTENSION_NAME: &str = "cl_intel_sharing_format_query_d3d10";
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_D3D10_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_khr_d3d11_sharing`.
pub const CL_KHR_D3D11_SHARING_EXTENSION_NAME: &str = "cl_khr_d3d11_sharing";
/// Extension `cl_khr_d3d11_sharing`.
pub const CL_KHR_D3D11_SHARING_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_d3d11_sharing`.
pub const CL_INVALID_D3D11_DEVICE_KHR: cl_int = -1006;
/// Extension `cl_khr_d3d11_sharing`.
pub const CL_INVALID_D3D11_RESOURCE_KHR: cl_int = -1007;
/// Extension `cl_khr_d3d11_sharing`.
pub const CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR: cl_int = -1008;
/// Extension `cl_khr_d3d11_sharing`.
pub const CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1009;
/// Extension `cl_khr_d3d11_sharing`.
pub const CL_D3D11_DEVICE_KHR: cl_d3d11_device_source_khr = 0x4019;
/// Extension `cl_khr_d3d11_sharing`.
pub const CL_D3D11_DXGI_ADAPTER_KHR: cl_d3d11_device_source_khr = 0x401A;
/// Extension `cl_khr_d3d11_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_D3D11_KHR: cl_d3d11_device_set_khr = 0x401B;
/// Extension `cl_khr_d3d11_sharing`.
pub const CL_ALL_DEVICES_FOR_D3D11_KHR: cl_d3d11_device_set_khr = 0x401C;
/// Extension `cl_khr_d3d11_sharing`.
pub const CL_CONTEXT_D3D11_DEVICE_KHR: cl_context_properties = 0x401D;
/// Extension `cl_khr_d3d11_sharing`.
pub const CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR: cl_context_info = 0x402D;
/// Extension `cl_khr_d3d11_sharing`.
pub const CL_MEM_D3D11_RESOURCE_KHR: cl_mem_info = 0x401E;
/// Extension `cl_khr_d3d11_sharing`.
pub const CL_IMAGE_D3D11_SUBRESOURCE_KHR: cl_image_info = 0x401F;
/// Extension `cl_khr_d3d11_sharing`.
pub const CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR: cl_command_type = 0x4020;
/// Extension `cl_khr_d3d11_sharing`.
pub const CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR: cl_command_type = 0x4021;
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_D3D11_EXTENSION_NAME: &str = "cl_intel_sharing_format_query_d3d11";
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_D3D11_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_khr_dx9_media_sharing`.
pub const CL_KHR_DX9_MEDIA_SHARING_EXTENSION_NAME: &str = "cl_khr_dx9_media_sharing";
/// Extension `cl_khr_dx9_media_sharing`.
pub const CL_KHR_DX9_MEDIA_SHARING_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_dx9_media_sharing`.
pub const CL_INVALID_DX9_MEDIA_ADAPTER_KHR: cl_int = -1010;
/// Extension `cl_khr_dx9_media_sharing`.
pub const CL_INVALID_DX9_MEDIA_SURFACE_KHR: cl_int = -1011;
/// Extension `cl_khr_dx9_media_sharing`.
pub const CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR: cl_int = -1012;
/// Extension `cl_khr_dx9_media_sharing`.
pub const CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR: cl_int = -1013;
/// Extension `cl_khr_dx9_media_sharing`.
pub const CL_ADAPTER_D3D9_KHR: cl_dx9_media_adapter_type_khr = 0x2020;
/// Extension `cl_khr_dx9_media_sharing`.
pub const CL_ADAPTER_D3D9EX_KHR: cl_dx9_media_adapter_type_khr = 0x2021;
/// Extension `cl_khr_dx9_media_sharing`.
pub const CL_ADAPTER_DXVA_KHR: cl_dx9_media_adapter_type_khr = 0x2022;
/// Extension `cl_khr_dx9_media_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR: cl_dx9_media_adapter_set_khr = 0x2023;
/// Extension `cl_khr_dx9_media_sharing`.
pub const CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR: cl_dx9_media_adapter_set_khr = 0x2024;
/// Extension `cl_khr_dx9_media_sharing`.
pub const CL_CONTEXT_ADAPTER_D3D9_KHR: cl_context_properties = 0x2025;
/// Extension `cl_khr_dx9_media_sharing`.
pub const CL_CONTEXT_ADAPTER_D3D9EX_KHR: cl_context_properties = 0x2026;
/// Extension `cl_khr_dx9_media_sharing`.
pub const CL_CONTEXT_ADAPTER_DXVA_KHR: cl_context_properties = 0x2027;
/// Extension `cl_khr_dx9_media_sharing`.
pub const CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR: cl_mem_info = 0x2028;
/// Extension `cl_khr_dx9_media_sharing`.
pub const CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR: cl_mem_info = 0x2029;
/// Extension `cl_khr_dx9_media_sharing`.
pub const CL_IMAGE_DX9_MEDIA_PLANE_KHR: cl_image_info = 0x202A;
/// Extension `cl_khr_dx9_media_sharing`.
pub const CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR: cl_command_type = 0x202B;
/// Extension `cl_khr_dx9_media_sharing`.
pub const CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR: cl_command_type = 0x202C;
/// Extension `cl_intel_dx9_media_sharing`.
pub const CL_INTEL_DX9_MEDIA_SHARING_EXTENSION_NAME: &str = "cl_intel_dx9_media_sharing";
/// Extension `cl_intel_dx9_media_sharing`.
pub const CL_INTEL_DX9_MEDIA_SHARING_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_dx9_media_sharing`.
pub const CL_INVALID_DX9_DEVICE_INTEL: cl_int = -1010;
/// Extension `cl_intel_dx9_media_sharing`.
pub const CL_INVALID_DX9_RESOURCE_INTEL: cl_int = -1011;
/// Extension `cl_intel_dx9_media_sharing`.
pub const CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL: cl_int = -1012;
/// Extension `cl_intel_dx9_media_sharing`.
pub const CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL: cl_int = -1013;
/// Extension `cl_intel_dx9_media_sharing`.
pub const CL_D3D9_DEVICE_INTEL: cl_dx9_device_source_intel = 0x4022;
/// Extension `cl_intel_dx9_media_sharing`.
pub const CL_D3D9EX_DEVICE_INTEL: cl_dx9_device_source_intel = 0x4070;
/// Extension `cl_intel_dx9_media_sharing`.
pub const CL_DXVA_DEVICE_INTEL: cl_dx9_device_source_intel = 0x4071;
/// Extension `cl_intel_dx9_media_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_DX9_INTEL: cl_dx9_device_set_intel = 0x4024;
/// Extension `cl_intel_dx9_media_sharing`.
pub const CL_ALL_DEVICES_FOR_DX9_INTEL: cl_dx9_device_set_intel = 0x4025;
/// Extension `cl_intel_dx9_media_sharing`.
pub const CL_CONTEXT_D3D9_DEVICE_INTEL: cl_context_properties = 0x4026;
/// Extension `cl_intel_dx9_media_sharing`.
pub const CL_CONTEXT_D3D9EX_DEVICE_INTEL: cl_context_properties = 0x4072;
/// Extension `cl_intel_dx9_media_sharing`.
pub const CL_CONTEXT_DXVA_DEVICE_INTEL: cl_context_properties = 0x4073;
/// Extension `cl_intel_dx9_media_sharing`.
pub const CL_MEM_DX9_RESOURCE_INTEL: cl_mem_info = 0x4027;
/// Extension `cl_intel_dx9_media_sharing`.
pub const CL_MEM_DX9_SHARED_HANDLE_INTEL: cl_mem_info = 0x4074;
/// Extension `cl_intel_dx9_media_sharing`.
pub const CL_IMAGE_DX9_PLANE_INTEL: cl_image_info = 0x4075;
/// Extension `cl_intel_dx9_media_sharing`.
pub const CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL: cl_command_type = 0x402A;
/// Extension `cl_intel_dx9_media_sharing`.
pub const CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL: cl_command_type = 0x402B;
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_DX9_EXTENSION_NAME: &str = "cl_intel_sharing_format_query_dx9";
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_DX9_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_khr_egl_image`.
pub const CL_KHR_EGL_IMAGE_EXTENSION_NAME: &str = "cl_khr_egl_image";
/// Extension `cl_khr_egl_image`.
pub const CL_KHR_EGL_IMAGE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_egl_image`.
pub const CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR: cl_command_type = 0x202F;
/// Extension `cl_khr_egl_image`.
pub const CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR: cl_command_type = 0x202D;
/// Extension `cl_khr_egl_image`.
pub const CL_COMMAND_RELEASE_EGL_OBJECTS_KHR: cl_command_type = 0x202E;
/// Extension `cl_khr_egl_image`.
pub const CL_INVALID_EGL_OBJECT_KHR: cl_int = -1093;
/// Extension `cl_khr_egl_image`.
pub const CL_EGL_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1092;
/// Extension `cl_khr_egl_event`.
pub const CL_KHR_EGL_EVENT_EXTENSION_NAME: &str = "cl_khr_egl_event";
/// Extension `cl_khr_egl_event`.
pub const CL_KHR_EGL_EVENT_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_command_buffer`.
pub const CL_KHR_COMMAND_BUFFER_EXTENSION_NAME: &str = "cl_khr_command_buffer";
/// Extension `cl_khr_command_buffer`.
pub const CL_KHR_COMMAND_BUFFER_EXTENSION_VERSION: cl_version = 36871;
/// Extension `cl_khr_command_buffer`.
pub const CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR: cl_device_info = 0x12A9;
/// Extension `cl_khr_command_buffer`.
pub const CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR: cl_device_info = 0x129A;
/// Extension `cl_khr_command_buffer`.
pub const CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR: cl_device_info = 0x12AA;
/// Extension `cl_khr_command_buffer`.
pub const CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR: cl_device_command_buffer_capabilities_khr = 0x1;
/// Extension `cl_khr_command_buffer`.
pub const CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR: cl_device_command_buffer_capabilities_khr = 0x2;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR: cl_device_command_buffer_capabilities_khr = 0x4;
/// Extension `cl_khr_command_buffer`.
pub const CL_COMMAND_BUFFER_FLAGS_KHR: cl_command_buffer_properties_khr = 0x1293;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR: cl_command_buffer_flags_khr = 0x1;
/// Extension `cl_khr_command_buffer`.
pub const CL_INVALID_COMMAND_BUFFER_KHR: cl_int = -1138;
/// Extension `cl_khr_command_buffer`.
pub const CL_INVALID_SYNC_POINT_WAIT_LIST_KHR: cl_int = -1139;
/// Extension `cl_khr_command_buffer`.
pub const CL_INCOMPATIBLE_COMMAND_QUEUE_KHR: cl_int = -1140;
/// Extension `cl_khr_command_buffer`.
pub const CL_COMMAND_BUFFER_QUEUES_KHR: cl_command_buffer_info_khr = 0x1294;
/// Extension `cl_khr_command_buffer`.
pub const CL_COMMAND_BUFFER_NUM_QUEUES_KHR: cl_command_buffer_info_khr = 0x1295;
/// Extension `cl_khr_command_buffer`.
pub const CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR: cl_command_buffer_info_khr = 0x1296;
/// Extension `cl_khr_command_buffer`.
pub const CL_COMMAND_BUFFER_STATE_KHR: cl_command_buffer_info_khr = 0x1297;
/// Extension `cl_khr_command_buffer`.
pub const CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR: cl_command_buffer_info_khr = 0x1298;
/// Extension `cl_khr_command_buffer`.
pub const CL_COMMAND_BUFFER_CONTEXT_KHR: cl_command_buffer_info_khr = 0x1299;
/// Extension `cl_khr_command_buffer`.
pub const CL_COMMAND_BUFFER_STATE_RECORDING_KHR: cl_command_buffer_state_khr = 0;
/// Extension `cl_khr_command_buffer`.
pub const CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR: cl_command_buffer_state_khr = 1;
/// Extension `cl_khr_command_buffer`.
pub const CL_COMMAND_BUFFER_STATE_PENDING_KHR: cl_command_buffer_state_khr = 2;
/// Extension `cl_khr_command_buffer`.
pub const CL_COMMAND_COMMAND_BUFFER_KHR: cl_command_type = 0x12A8;
/// Extension `cl_khr_command_buffer_multi_device`.
pub const CL_KHR_COMMAND_BUFFER_MULTI_DEVICE_EXTENSION_NAME: &str = "cl_khr_command_buffer_multi_device";
/// Extension `cl_khr_command_buffer_multi_device`.
pub const CL_KHR_COMMAND_BUFFER_MULTI_DEVICE_EXTENSION_VERSION: cl_version = 36866;
/// Extension `cl_khr_command_buffer_multi_device`.
pub const CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR: cl_platform_info = 0x908;
/// Extension `cl_khr_command_buffer_multi_device`.
pub const CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR: cl_platform_command_buffer_capabilities_khr = 0x1;
/// Extension `cl_khr_command_buffer_multi_device`.
pub const CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR: cl_platform_command_buffer_capabilities_khr = 0x2;
/// Extension `cl_khr_command_buffer_multi_device`.
pub const CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR: cl_platform_command_buffer_capabilities_khr = 0x4;
/// Extension `cl_khr_command_buffer_multi_device`.
pub const CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR: cl_device_info = 0x12AB;
/// Extension `cl_khr_command_buffer_multi_device`.
pub const CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR: cl_device_info = 0x12AC;
/// Extension `cl_khr_command_buffer_multi_device`.
pub const CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR: cl_device_command_buffer_capabilities_khr = 0x10;
/// Extension `cl_khr_command_buffer_multi_device`.
pub const CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR: cl_command_buffer_flags_khr = 0x4;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_KHR_COMMAND_BUFFER_MUTABLE_DISPATCH_EXTENSION_NAME: &str = "cl_khr_command_buffer_mutable_dispatch";
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_KHR_COMMAND_BUFFER_MUTABLE_DISPATCH_EXTENSION_VERSION: cl_version = 36867;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_COMMAND_BUFFER_MUTABLE_KHR: cl_command_buffer_flags_khr = 0x2;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_INVALID_MUTABLE_COMMAND_KHR: cl_int = -1141;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR: cl_device_info = 0x12B0;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR: cl_command_properties_khr = 0x12B1;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR: cl_mutable_dispatch_fields_khr = 0x1;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR: cl_mutable_dispatch_fields_khr = 0x2;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR: cl_mutable_dispatch_fields_khr = 0x4;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_MUTABLE_DISPATCH_ARGUMENTS_KHR: cl_mutable_dispatch_fields_khr = 0x8;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_MUTABLE_DISPATCH_EXEC_INFO_KHR: cl_mutable_dispatch_fields_khr = 0x10;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR: cl_mutable_command_info_khr = 0x12A0;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR: cl_mutable_command_info_khr = 0x12A1;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR: cl_mutable_command_info_khr = 0x12AD;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR: cl_mutable_command_info_khr = 0x12A2;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_MUTABLE_DISPATCH_KERNEL_KHR: cl_mutable_command_info_khr = 0x12A3;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_MUTABLE_DISPATCH_DIMENSIONS_KHR: cl_mutable_command_info_khr = 0x12A4;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR: cl_mutable_command_info_khr = 0x12A5;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR: cl_mutable_command_info_khr = 0x12A6;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR: cl_mutable_command_info_khr = 0x12A7;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR: cl_command_buffer_update_type_khr = 0;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR: cl_command_buffer_properties_khr = 0x12B7;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_MUTABLE_DISPATCH_ASSERTS_KHR: cl_command_properties_khr = 0x12B8;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR: cl_mutable_dispatch_asserts_khr = 0x1;
/// Extension `cl_khr_fp64`.
pub const CL_KHR_FP64_EXTENSION_NAME: &str = "cl_khr_fp64";
/// Extension `cl_khr_fp64`.
pub const CL_KHR_FP64_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_fp16`.
pub const CL_KHR_FP16_EXTENSION_NAME: &str = "cl_khr_fp16";
/// Extension `cl_khr_fp16`.
pub const CL_KHR_FP16_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_fp16`.
pub const CL_DEVICE_HALF_FP_CONFIG: cl_device_info = 0x1033;
/// Extension `cl_APPLE_SetMemObjectDestructor`.
pub const CL_APPLE_SETMEMOBJECTDESTRUCTOR_EXTENSION_NAME: &str = "cl_APPLE_SetMemObjectDestructor";
/// Extension `cl_APPLE_SetMemObjectDestructor`.
pub const CL_APPLE_SETMEMOBJECTDESTRUCTOR_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_APPLE_ContextLoggingFunctions`.
pub const CL_APPLE_CONTEXTLOGGINGFUNCTIONS_EXTENSION_NAME: &str = "cl_APPLE_ContextLoggingFunctions";
/// Extension `cl_APPLE_ContextLoggingFunctions`.
pub const CL_APPLE_CONTEXTLOGGINGFUNCTIONS_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_khr_icd`.
pub const CL_KHR_ICD_EXTENSION_NAME: &str = "cl_khr_icd";
/// Extension `cl_khr_icd`.
pub const CL_KHR_ICD_EXTENSION_VERSION: cl_version = 8388608;
/// Extension `cl_khr_icd`.
pub const CL_PLATFORM_ICD_SUFFIX_KHR: cl_platform_info = 0x920;
/// Extension `cl_khr_icd`.
pub const CL_PLATFORM_NOT_FOUND_KHR: cl_int = -1001;
/// Extension `cl_khr_icd`.
pub const CL_ICD2_TAG_KHR: isize = if size_t::BITS == 32 {
    1129067313
} else {
    0x4F50454E434C3331 as u64 as isize
};
/// Extension `cl_khr_il_program`.
pub const CL_KHR_IL_PROGRAM_EXTENSION_NAME: &str = "cl_khr_il_program";
/// Extension `cl_khr_il_program`.
pub const CL_KHR_IL_PROGRAM_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_il_program`.
pub const CL_DEVICE_IL_VERSION_KHR: cl_device_info = 0x105B;
/// Extension `cl_khr_il_program`.
pub const CL_PROGRAM_IL_KHR: cl_program_info = 0x1169;
/// Extension `cl_khr_image2d_from_buffer`.
pub const CL_KHR_IMAGE2D_FROM_BUFFER_EXTENSION_NAME: &str = "cl_khr_image2d_from_buffer";
/// Extension `cl_khr_image2d_from_buffer`.
pub const CL_KHR_IMAGE2D_FROM_BUFFER_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_image2d_from_buffer`.
pub const CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR: cl_device_info = 0x104A;
/// Extension `cl_khr_image2d_from_buffer`.
pub const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR: cl_device_info = 0x104B;
/// Extension `cl_khr_initialize_memory`.
pub const CL_KHR_INITIALIZE_MEMORY_EXTENSION_NAME: &str = "cl_khr_initialize_memory";
/// Extension `cl_khr_initialize_memory`.
pub const CL_KHR_INITIALIZE_MEMORY_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_initialize_memory`.
pub const CL_CONTEXT_MEMORY_INITIALIZE_KHR: cl_context_properties = 0x2030;
/// Extension `cl_khr_initialize_memory`.
pub const CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR: cl_context_memory_initialize_khr = 0x1;
/// Extension `cl_khr_initialize_memory`.
pub const CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR: cl_context_memory_initialize_khr = 0x2;
/// Extension `cl_khr_terminate_context`.
pub const CL_KHR_TERMINATE_CONTEXT_EXTENSION_NAME: &str = "cl_khr_terminate_context";
/// Extension `cl_khr_terminate_context`.
pub const CL_KHR_TERMINATE_CONTEXT_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_terminate_context`.
pub const CL_DEVICE_TERMINATE_CAPABILITY_KHR: cl_device_info = 0x2031;
/// Extension `cl_khr_terminate_context`.
pub const CL_CONTEXT_TERMINATE_KHR: cl_context_properties = 0x2032;
/// Extension `cl_khr_terminate_context`.
pub const CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR: cl_device_terminate_capability_khr = 0x1;
/// Extension `cl_khr_terminate_context`.
pub const CL_CONTEXT_TERMINATED_KHR: cl_int = -1121;
/// Extension `cl_khr_spir`.
pub const CL_KHR_SPIR_EXTENSION_NAME: &str = "cl_khr_spir";
/// Extension `cl_khr_spir`.
pub const CL_KHR_SPIR_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_spir`.
pub const CL_DEVICE_SPIR_VERSIONS: cl_device_info = 0x40E0;
/// Extension `cl_khr_spir`.
pub const CL_PROGRAM_BINARY_TYPE_INTERMEDIATE: cl_program_binary_type = 0x40E1;
/// Extension `cl_khr_create_command_queue`.
pub const CL_KHR_CREATE_COMMAND_QUEUE_EXTENSION_NAME: &str = "cl_khr_create_command_queue";
/// Extension `cl_khr_create_command_queue`.
pub const CL_KHR_CREATE_COMMAND_QUEUE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_nv_device_attribute_query`.
pub const CL_NV_DEVICE_ATTRIBUTE_QUERY_EXTENSION_NAME: &str = "cl_nv_device_attribute_query";
/// Extension `cl_nv_device_attribute_query`.
pub const CL_NV_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_nv_device_attribute_query`.
pub const CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV: cl_device_info = 0x4000;
/// Extension `cl_nv_device_attribute_query`.
pub const CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV: cl_device_info = 0x4001;
/// Extension `cl_nv_device_attribute_query`.
pub const CL_DEVICE_REGISTERS_PER_BLOCK_NV: cl_device_info = 0x4002;
/// Extension `cl_nv_device_attribute_query`.
pub const CL_DEVICE_WARP_SIZE_NV: cl_device_info = 0x4003;
/// Extension `cl_nv_device_attribute_query`.
pub const CL_DEVICE_GPU_OVERLAP_NV: cl_device_info = 0x4004;
/// Extension `cl_nv_device_attribute_query`.
pub const CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV: cl_device_info = 0x4005;
/// Extension `cl_nv_device_attribute_query`.
pub const CL_DEVICE_INTEGRATED_MEMORY_NV: cl_device_info = 0x4006;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_AMD_DEVICE_ATTRIBUTE_QUERY_EXTENSION_NAME: &str = "cl_amd_device_attribute_query";
/// Extension `cl_amd_device_attribute_query`.
pub const CL_AMD_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_PROFILING_TIMER_OFFSET_AMD: cl_device_info = 0x4036;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_TOPOLOGY_AMD: cl_device_info = 0x4037;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_BOARD_NAME_AMD: cl_device_info = 0x4038;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_GLOBAL_FREE_MEMORY_AMD: cl_device_info = 0x4039;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD: cl_device_info = 0x4040;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_SIMD_WIDTH_AMD: cl_device_info = 0x4041;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD: cl_device_info = 0x4042;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_WAVEFRONT_WIDTH_AMD: cl_device_info = 0x4043;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD: cl_device_info = 0x4044;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD: cl_device_info = 0x4045;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD: cl_device_info = 0x4046;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD: cl_device_info = 0x4047;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_LOCAL_MEM_BANKS_AMD: cl_device_info = 0x4048;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD: cl_device_info = 0x4049;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_GFXIP_MAJOR_AMD: cl_device_info = 0x404A;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_GFXIP_MINOR_AMD: cl_device_info = 0x404B;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD: cl_device_info = 0x404C;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD: cl_device_info = 0x4030;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD: cl_device_info = 0x4031;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD: cl_device_info = 0x4033;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_PCIE_ID_AMD: cl_device_info = 0x4034;
/// Extension `cl_arm_printf`.
pub const CL_ARM_PRINTF_EXTENSION_NAME: &str = "cl_arm_printf";
/// Extension `cl_arm_printf`.
pub const CL_ARM_PRINTF_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_arm_printf`.
pub const CL_PRINTF_CALLBACK_ARM: cl_context_properties = 0x40B0;
/// Extension `cl_arm_printf`.
pub const CL_PRINTF_BUFFERSIZE_ARM: cl_context_properties = 0x40B1;
/// Extension `cl_ext_device_fission`.
pub const CL_EXT_DEVICE_FISSION_EXTENSION_NAME: &str = "cl_ext_device_fission";
/// Extension `cl_ext_device_fission`.
pub const CL_EXT_DEVICE_FISSION_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_FAILED_EXT: cl_int = -1057;
/// Extension `cl_ext_device_fission`.
pub const CL_INVALID_PARTITION_COUNT_EXT: cl_int = -1058;
/// Extension `cl_ext_device_fission`.
pub const CL_INVALID_PARTITION_NAME_EXT: cl_int = -1059;
/// Extension `cl_ext_device_fission`.
pub const CL_DEVICE_PARENT_DEVICE_EXT: cl_device_info = 0x4054;
/// Extension `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_TYPES_EXT: cl_device_info = 0x4055;
/// Extension `cl_ext_device_fission`.
pub const CL_DEVICE_AFFINITY_DOMAINS_EXT: cl_device_info = 0x4056;
/// Extension `cl_ext_device_fission`.
pub const CL_DEVICE_REFERENCE_COUNT_EXT: cl_device_info = 0x4057;
/// Extension `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_STYLE_EXT: cl_device_info = 0x4058;
/// Extension `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_EQUALLY_EXT: cl_device_partition_property_ext = 0x4050;
/// Extension `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_BY_COUNTS_EXT: cl_device_partition_property_ext = 0x4051;
/// Extension `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_BY_NAMES_EXT: cl_device_partition_property_ext = 0x4052;
/// Extension `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT: cl_device_partition_property_ext = 0x4053;
/// Extension `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_L1_CACHE_EXT: cl_device_partition_property_ext = 0x1;
/// Extension `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_L2_CACHE_EXT: cl_device_partition_property_ext = 0x2;
/// Extension `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_L3_CACHE_EXT: cl_device_partition_property_ext = 0x3;
/// Extension `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_L4_CACHE_EXT: cl_device_partition_property_ext = 0x4;
/// Extension `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_NUMA_EXT: cl_device_partition_property_ext = 0x10;
/// Extension `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT: cl_device_partition_property_ext = 0x100;
/// Extension `cl_ext_device_fission`.
pub const CL_PROPERTIES_LIST_END_EXT: cl_device_partition_property_ext = 0x0;
/// Extension `cl_ext_device_fission`.
pub const CL_PARTITION_BY_COUNTS_LIST_END_EXT: cl_device_partition_property_ext = 0x0;
/// Extension `cl_ext_device_fission`.
pub const CL_PARTITION_BY_NAMES_LIST_END_EXT: cl_device_partition_property_ext = 0xFFFFFFFFFFFFFFFF;
/// Extension `cl_ext_migrate_memobject`.
pub const CL_EXT_MIGRATE_MEMOBJECT_EXTENSION_NAME: &str = "cl_ext_migrate_memobject";
/// Extension `cl_ext_migrate_memobject`.
pub const CL_EXT_MIGRATE_MEMOBJECT_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_ext_migrate_memobject`.
pub const CL_MIGRATE_MEM_OBJECT_HOST_EXT: cl_mem_migration_flags_ext = 0x1;
/// Extension `cl_ext_migrate_memobject`.
pub const CL_COMMAND_MIGRATE_MEM_OBJECT_EXT: cl_command_type = 0x4040;
/// Extension `cl_ext_cxx_for_opencl`.
pub const CL_EXT_CXX_FOR_OPENCL_EXTENSION_NAME: &str = "cl_ext_cxx_for_opencl";
/// Extension `cl_ext_cxx_for_opencl`.
pub const CL_EXT_CXX_FOR_OPENCL_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_ext_cxx_for_opencl`.
pub const CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT: cl_device_info = 0x4230;
/// Extension `cl_qcom_ext_host_ptr`.
pub const CL_QCOM_EXT_HOST_PTR_EXTENSION_NAME: &str = "cl_qcom_ext_host_ptr";
/// Extension `cl_qcom_ext_host_ptr`.
pub const CL_QCOM_EXT_HOST_PTR_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_qcom_ext_host_ptr`.
pub const CL_MEM_EXT_HOST_PTR_QCOM: cl_mem_flags = 0x20000000;
/// Extension `cl_qcom_ext_host_ptr`.
pub const CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM: cl_device_info = 0x40A0;
/// Extension `cl_qcom_ext_host_ptr`.
pub const CL_DEVICE_PAGE_SIZE_QCOM: cl_device_info = 0x40A1;
/// Extension `cl_qcom_ext_host_ptr`.
pub const CL_IMAGE_ROW_ALIGNMENT_QCOM: cl_image_pitch_info_qcom = 0x40A2;
/// Extension `cl_qcom_ext_host_ptr`.
pub const CL_IMAGE_SLICE_ALIGNMENT_QCOM: cl_image_pitch_info_qcom = 0x40A3;
/// Extension `cl_qcom_ext_host_ptr`.
pub const CL_MEM_HOST_UNCACHED_QCOM: cl_uint = 0x40A4;
/// Extension `cl_qcom_ext_host_ptr`.
pub const CL_MEM_HOST_WRITEBACK_QCOM: cl_uint = 0x40A5;
/// Extension `cl_qcom_ext_host_ptr`.
pub const CL_MEM_HOST_WRITETHROUGH_QCOM: cl_uint = 0x40A6;
/// Extension `cl_qcom_ext_host_ptr`.
pub const CL_MEM_HOST_WRITE_COMBINING_QCOM: cl_uint = 0x40A7;
/// Extension `cl_qcom_ext_host_ptr_iocoherent`.
pub const CL_QCOM_EXT_HOST_PTR_IOCOHERENT_EXTENSION_NAME: &str = "cl_qcom_ext_host_ptr_iocoherent";
/// Extension `cl_qcom_ext_host_ptr_iocoherent`.
pub const CL_QCOM_EXT_HOST_PTR_IOCOHERENT_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_qcom_ext_host_ptr_iocoherent`.
pub const CL_MEM_HOST_IOCOHERENT_QCOM: cl_uint = 0x40A9;
/// Extension `cl_qcom_ion_host_ptr`.
pub const CL_QCOM_ION_HOST_PTR_EXTENSION_NAME: &str = "cl_qcom_ion_host_ptr";
/// Extension `cl_qcom_ion_host_ptr`.
pub const CL_QCOM_ION_HOST_PTR_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_qcom_ion_host_ptr`.
pub const CL_MEM_ION_HOST_PTR_QCOM: cl_uint = 0x40A8;
/// Extension `cl_qcom_android_native_buffer_host_ptr`.
pub const CL_QCOM_ANDROID_NATIVE_BUFFER_HOST_PTR_EXTENSION_NAME: &str = "cl_qcom_android_native_buffer_host_ptr";
/// Extension `cl_qcom_android_native_buffer_host_ptr`.
pub const CL_QCOM_ANDROID_NATIVE_BUFFER_HOST_PTR_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_qcom_android_native_buffer_host_ptr`.
pub const CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM: cl_uint = 0x40C6;
/// Extension `cl_img_yuv_image`.
pub const CL_IMG_YUV_IMAGE_EXTENSION_NAME: &str = "cl_img_yuv_image";
/// Extension `cl_img_yuv_image`.
pub const CL_IMG_YUV_IMAGE_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_img_yuv_image`.
pub const CL_NV21_IMG: cl_channel_order = 0x40D0;
/// Extension `cl_img_yuv_image`.
pub const CL_YV12_IMG: cl_channel_order = 0x40D1;
/// Extension `cl_img_cached_allocations`.
pub const CL_IMG_CACHED_ALLOCATIONS_EXTENSION_NAME: &str = "cl_img_cached_allocations";
/// Extension `cl_img_cached_allocations`.
pub const CL_IMG_CACHED_ALLOCATIONS_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_img_cached_allocations`.
pub const CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG: cl_mem_flags = 0x4000000;
/// Extension `cl_img_cached_allocations`.
pub const CL_MEM_USE_CACHED_CPU_MEMORY_IMG: cl_mem_flags = 0x8000000;
/// Extension `cl_img_use_gralloc_ptr`.
pub const CL_IMG_USE_GRALLOC_PTR_EXTENSION_NAME: &str = "cl_img_use_gralloc_ptr";
/// Extension `cl_img_use_gralloc_ptr`.
pub const CL_IMG_USE_GRALLOC_PTR_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_img_use_gralloc_ptr`.
pub const CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG: cl_int = 0x40D4;
/// Extension `cl_img_use_gralloc_ptr`.
pub const CL_INVALID_GRALLOC_OBJECT_IMG: cl_int = 0x40D5;
/// Extension `cl_img_use_gralloc_ptr`.
pub const CL_MEM_USE_GRALLOC_PTR_IMG: cl_mem_flags = 0x10000000;
/// Extension `cl_img_use_gralloc_ptr`.
pub const CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG: cl_command_type = 0x40D2;
/// Extension `cl_img_use_gralloc_ptr`.
pub const CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG: cl_command_type = 0x40D3;
/// Extension `cl_img_generate_mipmap`.
pub const CL_IMG_GENERATE_MIPMAP_EXTENSION_NAME: &str = "cl_img_generate_mipmap";
/// Extension `cl_img_generate_mipmap`.
pub const CL_IMG_GENERATE_MIPMAP_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_img_generate_mipmap`.
pub const CL_MIPMAP_FILTER_ANY_IMG: cl_mipmap_filter_mode_img = 0x0;
/// Extension `cl_img_generate_mipmap`.
pub const CL_MIPMAP_FILTER_BOX_IMG: cl_mipmap_filter_mode_img = 0x1;
/// Extension `cl_img_generate_mipmap`.
pub const CL_COMMAND_GENERATE_MIPMAP_IMG: cl_command_type = 0x40D6;
/// Extension `cl_img_mem_properties`.
pub const CL_IMG_MEM_PROPERTIES_EXTENSION_NAME: &str = "cl_img_mem_properties";
/// Extension `cl_img_mem_properties`.
pub const CL_IMG_MEM_PROPERTIES_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_FLAGS_IMG: cl_mem_properties = 0x40D7;
/// Extension `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG: cl_mem_alloc_flags_img = 0x1;
/// Extension `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG: cl_mem_alloc_flags_img = 0x2;
/// Extension `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_GPU_CACHED_IMG: cl_mem_alloc_flags_img = 0x4;
/// Extension `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_CPU_LOCAL_IMG: cl_mem_alloc_flags_img = 0x8;
/// Extension `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_GPU_LOCAL_IMG: cl_mem_alloc_flags_img = 0x10;
/// Extension `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_GPU_PRIVATE_IMG: cl_mem_alloc_flags_img = 0x20;
/// Extension `cl_img_mem_properties`.
pub const CL_DEVICE_MEMORY_CAPABILITIES_IMG: cl_device_info = 0x40D8;
/// Extension `cl_khr_subgroups`.
pub const CL_KHR_SUBGROUPS_EXTENSION_NAME: &str = "cl_khr_subgroups";
/// Extension `cl_khr_subgroups`.
pub const CL_KHR_SUBGROUPS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_subgroups`.
pub const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR: cl_kernel_sub_group_info = 0x2033;
/// Extension `cl_khr_subgroups`.
pub const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR: cl_kernel_sub_group_info = 0x2034;
/// Extension `cl_khr_mipmap_image`.
pub const CL_KHR_MIPMAP_IMAGE_EXTENSION_NAME: &str = "cl_khr_mipmap_image";
/// Extension `cl_khr_mipmap_image`.
pub const CL_KHR_MIPMAP_IMAGE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_mipmap_image`.
pub const CL_SAMPLER_MIP_FILTER_MODE_KHR: cl_sampler_properties = 0x1155;
/// Extension `cl_khr_mipmap_image`.
pub const CL_SAMPLER_LOD_MIN_KHR: cl_sampler_properties = 0x1156;
/// Extension `cl_khr_mipmap_image`.
pub const CL_SAMPLER_LOD_MAX_KHR: cl_sampler_properties = 0x1157;
/// Extension `cl_khr_priority_hints`.
pub const CL_KHR_PRIORITY_HINTS_EXTENSION_NAME: &str = "cl_khr_priority_hints";
/// Extension `cl_khr_priority_hints`.
pub const CL_KHR_PRIORITY_HINTS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_priority_hints`.
pub const CL_QUEUE_PRIORITY_KHR: cl_queue_properties = 0x1096;
/// Extension `cl_khr_priority_hints`.
pub const CL_QUEUE_PRIORITY_HIGH_KHR: cl_queue_priority_khr = 0x1;
/// Extension `cl_khr_priority_hints`.
pub const CL_QUEUE_PRIORITY_MED_KHR: cl_queue_priority_khr = 0x2;
/// Extension `cl_khr_priority_hints`.
pub const CL_QUEUE_PRIORITY_LOW_KHR: cl_queue_priority_khr = 0x4;
/// Extension `cl_khr_throttle_hints`.
pub const CL_KHR_THROTTLE_HINTS_EXTENSION_NAME: &str = "cl_khr_throttle_hints";
/// Extension `cl_khr_throttle_hints`.
pub const CL_KHR_THROTTLE_HINTS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_throttle_hints`.
pub const CL_QUEUE_THROTTLE_KHR: cl_queue_properties = 0x1097;
/// Extension `cl_khr_throttle_hints`.
pub const CL_QUEUE_THROTTLE_HIGH_KHR: cl_queue_throttle_khr = 0x1;
/// Extension `cl_khr_throttle_hints`.
pub const CL_QUEUE_THROTTLE_MED_KHR: cl_queue_throttle_khr = 0x2;
/// Extension `cl_khr_throttle_hints`.
pub const CL_QUEUE_THROTTLE_LOW_KHR: cl_queue_throttle_khr = 0x4;
/// Extension `cl_khr_subgroup_named_barrier`.
pub const CL_KHR_SUBGROUP_NAMED_BARRIER_EXTENSION_NAME: &str = "cl_khr_subgroup_named_barrier";
/// Extension `cl_khr_subgroup_named_barrier`.
pub const CL_KHR_SUBGROUP_NAMED_BARRIER_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_subgroup_named_barrier`.
pub const CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR: cl_device_info = 0x2035;
/// Extension `cl_khr_extended_versioning`.
pub const CL_KHR_EXTENDED_VERSIONING_EXTENSION_NAME: &str = "cl_khr_extended_versioning";
/// Extension `cl_khr_extended_versioning`.
pub const CL_KHR_EXTENDED_VERSIONING_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_extended_versioning`.
pub const CL_VERSION_MAJOR_BITS_KHR: cl_version = 10;
/// Extension `cl_khr_extended_versioning`.
pub const CL_VERSION_MINOR_BITS_KHR: cl_version = 10;
/// Extension `cl_khr_extended_versioning`.
pub const CL_VERSION_PATCH_BITS_KHR: cl_version = 12;
/// Extension `cl_khr_extended_versioning`.
pub const CL_VERSION_MAJOR_MASK_KHR: cl_version = 0x3FF;
/// Extension `cl_khr_extended_versioning`.
pub const CL_VERSION_MINOR_MASK_KHR: cl_version = 0x3FF;
/// Extension `cl_khr_extended_versioning`.
pub const CL_VERSION_PATCH_MASK_KHR: cl_version = 0xFFF;
/// Extension `cl_khr_extended_versioning`.
pub const CL_NAME_VERSION_MAX_NAME_SIZE_KHR: size_t = 64;
/// Extension `cl_khr_extended_versioning`.
pub const CL_PLATFORM_NUMERIC_VERSION_KHR: cl_platform_info = 0x906;
/// Extension `cl_khr_extended_versioning`.
pub const CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR: cl_platform_info = 0x907;
/// Extension `cl_khr_extended_versioning`.
pub const CL_DEVICE_NUMERIC_VERSION_KHR: cl_device_info = 0x105E;
/// Extension `cl_khr_extended_versioning`.
pub const CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR: cl_device_info = 0x105F;
/// Extension `cl_khr_extended_versioning`.
pub const CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR: cl_device_info = 0x1060;
/// Extension `cl_khr_extended_versioning`.
pub const CL_DEVICE_ILS_WITH_VERSION_KHR: cl_device_info = 0x1061;
/// Extension `cl_khr_extended_versioning`.
pub const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR: cl_device_info = 0x1062;
/// Extension `cl_khr_device_uuid`.
pub const CL_KHR_DEVICE_UUID_EXTENSION_NAME: &str = "cl_khr_device_uuid";
/// Extension `cl_khr_device_uuid`.
pub const CL_KHR_DEVICE_UUID_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_device_uuid`.
pub const CL_UUID_SIZE_KHR: size_t = 16;
/// Extension `cl_khr_device_uuid`.
pub const CL_LUID_SIZE_KHR: size_t = 8;
/// Extension `cl_khr_device_uuid`.
pub const CL_DEVICE_UUID_KHR: cl_device_info = 0x106A;
/// Extension `cl_khr_device_uuid`.
pub const CL_DRIVER_UUID_KHR: cl_device_info = 0x106B;
/// Extension `cl_khr_device_uuid`.
pub const CL_DEVICE_LUID_VALID_KHR: cl_device_info = 0x106C;
/// Extension `cl_khr_device_uuid`.
pub const CL_DEVICE_LUID_KHR: cl_device_info = 0x106D;
/// Extension `cl_khr_device_uuid`.
pub const CL_DEVICE_NODE_MASK_KHR: cl_device_info = 0x106E;
/// Extension `cl_khr_pci_bus_info`.
pub const CL_KHR_PCI_BUS_INFO_EXTENSION_NAME: &str = "cl_khr_pci_bus_info";
/// Extension `cl_khr_pci_bus_info`.
pub const CL_KHR_PCI_BUS_INFO_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_pci_bus_info`.
pub const CL_DEVICE_PCI_BUS_INFO_KHR: cl_device_info = 0x410F;
/// Extension `cl_khr_suggested_local_work_size`.
pub const CL_KHR_SUGGESTED_LOCAL_WORK_SIZE_EXTENSION_NAME: &str = "cl_khr_suggested_local_work_size";
/// Extension `cl_khr_suggested_local_work_size`.
pub const CL_KHR_SUGGESTED_LOCAL_WORK_SIZE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_integer_dot_product`.
pub const CL_KHR_INTEGER_DOT_PRODUCT_EXTENSION_NAME: &str = "cl_khr_integer_dot_product";
/// Extension `cl_khr_integer_dot_product`.
pub const CL_KHR_INTEGER_DOT_PRODUCT_EXTENSION_VERSION: cl_version = 8388608;
/// Extension `cl_khr_integer_dot_product`.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR: cl_device_integer_dot_product_capabilities_khr = 0x1;
/// Extension `cl_khr_integer_dot_product`.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR: cl_device_integer_dot_product_capabilities_khr = 0x2;
/// Extension `cl_khr_integer_dot_product`.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR: cl_device_info = 0x1073;
/// Extension `cl_khr_integer_dot_product`.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR: cl_device_info = 0x1074;
/// Extension `cl_khr_integer_dot_product`.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR: cl_device_info = 0x1075;
/// Extension `cl_khr_external_memory`.
pub const CL_KHR_EXTERNAL_MEMORY_EXTENSION_NAME: &str = "cl_khr_external_memory";
/// Extension `cl_khr_external_memory`.
pub const CL_KHR_EXTERNAL_MEMORY_EXTENSION_VERSION: cl_version = 4194305;
/// Extension `cl_khr_external_memory`.
pub const CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2044;
/// Extension `cl_khr_external_memory`.
pub const CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204F;
/// Extension `cl_khr_external_memory`.
pub const CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR: cl_device_info = 0x2052;
/// Extension `cl_khr_external_memory`.
pub const CL_MEM_DEVICE_HANDLE_LIST_KHR: cl_mem_properties = 0x2051;
/// Extension `cl_khr_external_memory`.
pub const CL_MEM_DEVICE_HANDLE_LIST_END_KHR: cl_mem_properties = 0;
/// Extension `cl_khr_external_memory`.
pub const CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR: cl_command_type = 0x2047;
/// Extension `cl_khr_external_memory`.
pub const CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR: cl_command_type = 0x2048;
/// Extension `cl_khr_external_memory_dma_buf`.
pub const CL_KHR_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_NAME: &str = "cl_khr_external_memory_dma_buf";
/// Extension `cl_khr_external_memory_dma_buf`.
pub const CL_KHR_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_external_memory_dma_buf`.
pub const CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR: cl_external_memory_handle_type_khr = 0x2067;
/// Extension `cl_khr_external_memory_opaque_fd`.
pub const CL_KHR_EXTERNAL_MEMORY_OPAQUE_FD_EXTENSION_NAME: &str = "cl_khr_external_memory_opaque_fd";
/// Extension `cl_khr_external_memory_opaque_fd`.
pub const CL_KHR_EXTERNAL_MEMORY_OPAQUE_FD_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_external_memory_opaque_fd`.
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR: cl_external_memory_handle_type_khr = 0x2060;
/// Extension `cl_khr_external_memory_win32`.
pub const CL_KHR_EXTERNAL_MEMORY_WIN32_EXTENSION_NAME: &str = "cl_khr_external_memory_win32";
/// Extension `cl_khr_external_memory_win32`.
pub const CL_KHR_EXTERNAL_MEMORY_WIN32_EXTENSION_VERSION: cl_version = 4198400;
/// Extension `cl_khr_external_memory_win32`.
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR: cl_external_memory_handle_type_khr = 0x2061;
/// Extension `cl_khr_external_memory_win32`.
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR: cl_external_memory_handle_type_khr = 0x2062;
/// Extension `cl_khr_external_memory_win32`.
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR: cl_external_memory_handle_type_khr = 0x2069;
/// Extension `cl_khr_external_semaphore`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_EXTENSION_NAME: &str = "cl_khr_external_semaphore";
/// Extension `cl_khr_external_semaphore`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_EXTENSION_VERSION: cl_version = 4194305;
/// Extension `cl_khr_external_semaphore`.
pub const CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2037;
/// Extension `cl_khr_external_semaphore`.
pub const CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2038;
/// Extension `cl_khr_external_semaphore`.
pub const CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204D;
/// Extension `cl_khr_external_semaphore`.
pub const CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204E;
/// Extension `cl_khr_external_semaphore`.
pub const CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_semaphore_properties_khr = 0x203F;
/// Extension `cl_khr_external_semaphore`.
pub const CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR: cl_semaphore_properties_khr = 0;
/// Extension `cl_khr_external_semaphore`.
pub const CL_SEMAPHORE_EXPORTABLE_KHR: cl_semaphore_info_khr = 0x2054;
/// Extension `cl_khr_external_semaphore_dx_fence`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_DX_FENCE_EXTENSION_NAME: &str = "cl_khr_external_semaphore_dx_fence";
/// Extension `cl_khr_external_semaphore_dx_fence`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_DX_FENCE_EXTENSION_VERSION: cl_version = 36864;
/// Extension `cl_khr_external_semaphore_dx_fence`.
pub const CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR: cl_external_semaphore_handle_type_khr = 0x2059;
/// Extension `cl_khr_external_semaphore_opaque_fd`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_OPAQUE_FD_EXTENSION_NAME: &str = "cl_khr_external_semaphore_opaque_fd";
/// Extension `cl_khr_external_semaphore_opaque_fd`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_OPAQUE_FD_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_external_semaphore_opaque_fd`.
pub const CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR: cl_external_semaphore_handle_type_khr = 0x2055;
/// Extension `cl_khr_external_semaphore_sync_fd`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_SYNC_FD_EXTENSION_NAME: &str = "cl_khr_external_semaphore_sync_fd";
/// Extension `cl_khr_external_semaphore_sync_fd`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_SYNC_FD_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_external_semaphore_sync_fd`.
pub const CL_SEMAPHORE_HANDLE_SYNC_FD_KHR: cl_external_semaphore_handle_type_khr = 0x2058;
/// Extension `cl_khr_external_semaphore_win32`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_WIN32_EXTENSION_NAME: &str = "cl_khr_external_semaphore_win32";
/// Extension `cl_khr_external_semaphore_win32`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_WIN32_EXTENSION_VERSION: cl_version = 36865;
/// Extension `cl_khr_external_semaphore_win32`.
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR: cl_external_semaphore_handle_type_khr = 0x2056;
/// Extension `cl_khr_external_semaphore_win32`.
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR: cl_external_semaphore_handle_type_khr = 0x2057;
/// Extension `cl_khr_external_semaphore_win32`.
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR: cl_external_semaphore_handle_type_khr = 0x2068;
/// Extension `cl_khr_semaphore`.
pub const CL_KHR_SEMAPHORE_EXTENSION_NAME: &str = "cl_khr_semaphore";
/// Extension `cl_khr_semaphore`.
pub const CL_KHR_SEMAPHORE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_semaphore`.
pub const CL_SEMAPHORE_TYPE_BINARY_KHR: cl_semaphore_type_khr = 1;
/// Extension `cl_khr_semaphore`.
pub const CL_PLATFORM_SEMAPHORE_TYPES_KHR: cl_platform_info = 0x2036;
/// Extension `cl_khr_semaphore`.
pub const CL_DEVICE_SEMAPHORE_TYPES_KHR: cl_device_info = 0x204C;
/// Extension `cl_khr_semaphore`.
pub const CL_SEMAPHORE_CONTEXT_KHR: cl_semaphore_info_khr = 0x2039;
/// Extension `cl_khr_semaphore`.
pub const CL_SEMAPHORE_REFERENCE_COUNT_KHR: cl_semaphore_info_khr = 0x203A;
/// Extension `cl_khr_semaphore`.
pub const CL_SEMAPHORE_PROPERTIES_KHR: cl_semaphore_info_khr = 0x203B;
/// Extension `cl_khr_semaphore`.
pub const CL_SEMAPHORE_PAYLOAD_KHR: cl_semaphore_info_khr = 0x203C;
/// Extension `cl_khr_semaphore`.
pub const CL_SEMAPHORE_TYPE_KHR: cl_semaphore_info_khr = 0x203D;
/// Extension `cl_khr_semaphore`.
pub const CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR: cl_semaphore_info_khr = 0x2053;
/// Extension `cl_khr_semaphore`.
pub const CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR: cl_semaphore_properties_khr = 0;
/// Extension `cl_khr_semaphore`.
pub const CL_COMMAND_SEMAPHORE_WAIT_KHR: cl_command_type = 0x2042;
/// Extension `cl_khr_semaphore`.
pub const CL_COMMAND_SEMAPHORE_SIGNAL_KHR: cl_command_type = 0x2043;
/// Extension `cl_khr_semaphore`.
pub const CL_INVALID_SEMAPHORE_KHR: cl_int = -1142;
/// Extension `cl_arm_import_memory`.
pub const CL_ARM_IMPORT_MEMORY_EXTENSION_NAME: &str = "cl_arm_import_memory";
/// Extension `cl_arm_import_memory`.
pub const CL_ARM_IMPORT_MEMORY_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_arm_import_memory`.
pub const CL_IMPORT_TYPE_ARM: cl_import_properties_arm = 0x40B2;
/// Extension `cl_arm_import_memory_host`.
pub const CL_IMPORT_TYPE_HOST_ARM: cl_import_properties_arm = 0x40B3;
/// Extension `cl_arm_import_memory_dma_buf`.
pub const CL_IMPORT_TYPE_DMA_BUF_ARM: cl_import_properties_arm = 0x40B4;
/// Extension `cl_arm_import_memory_protected`.
pub const CL_IMPORT_TYPE_PROTECTED_ARM: cl_import_properties_arm = 0x40B5;
/// Extension `cl_arm_import_memory_android_hardware_buffer`.
pub const CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM: cl_import_properties_arm = 0x41E2;
/// Extension `cl_arm_import_memory_dma_buf`.
pub const CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM: cl_import_properties_arm = 0x41E3;
/// Extension `cl_arm_import_memory_android_hardware_buffer`.
pub const CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM: size_t = if size_t::BITS == 32 {
    4294967295
} else {
    18446744073709551615 as u64 as size_t
};
/// Extension `cl_arm_import_memory_android_hardware_buffer`.
pub const CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM: cl_import_properties_arm = 0x41EF;
/// Extension `cl_arm_import_memory_android_hardware_buffer`.
pub const CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM: cl_import_properties_arm = 0x41F0;
/// Extension `cl_arm_shared_virtual_memory`.
pub const CL_ARM_SHARED_VIRTUAL_MEMORY_EXTENSION_NAME: &str = "cl_arm_shared_virtual_memory";
/// Extension `cl_arm_shared_virtual_memory`.
pub const CL_ARM_SHARED_VIRTUAL_MEMORY_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_arm_shared_virtual_memory`.
pub const CL_DEVICE_SVM_CAPABILITIES_ARM: cl_device_info = 0x40B6;
/// Extension `cl_arm_shared_virtual_memory`.
pub const CL_MEM_USES_SVM_POINTER_ARM: cl_mem_info = 0x40B7;
/// Extension `cl_arm_shared_virtual_memory`.
pub const CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM: cl_kernel_exec_info_arm = 0x40B8;
/// Extension `cl_arm_shared_virtual_memory`.
pub const CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM: cl_kernel_exec_info_arm = 0x40B9;
/// Extension `cl_arm_shared_virtual_memory`.
pub const CL_COMMAND_SVM_FREE_ARM: cl_command_type = 0x40BA;
/// Extension `cl_arm_shared_virtual_memory`.
pub const CL_COMMAND_SVM_MEMCPY_ARM: cl_command_type = 0x40BB;
/// Extension `cl_arm_shared_virtual_memory`.
pub const CL_COMMAND_SVM_MEMFILL_ARM: cl_command_type = 0x40BC;
/// Extension `cl_arm_shared_virtual_memory`.
pub const CL_COMMAND_SVM_MAP_ARM: cl_command_type = 0x40BD;
/// Extension `cl_arm_shared_virtual_memory`.
pub const CL_COMMAND_SVM_UNMAP_ARM: cl_command_type = 0x40BE;
/// Extension `cl_arm_shared_virtual_memory`.
pub const CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM: cl_device_svm_capabilities_arm = 0x1;
/// Extension `cl_arm_shared_virtual_memory`.
pub const CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM: cl_device_svm_capabilities_arm = 0x2;
/// Extension `cl_arm_shared_virtual_memory`.
pub const CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM: cl_device_svm_capabilities_arm = 0x4;
/// Extension `cl_arm_shared_virtual_memory`.
pub const CL_DEVICE_SVM_ATOMICS_ARM: cl_device_svm_capabilities_arm = 0x8;
/// Extension `cl_arm_shared_virtual_memory`.
pub const CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM: cl_svm_mem_flags_arm = 0x400;
/// Extension `cl_arm_shared_virtual_memory`.
pub const CL_MEM_SVM_ATOMICS_ARM: cl_svm_mem_flags_arm = 0x800;
/// Extension `cl_arm_core_id`.
pub const CL_ARM_GET_CORE_ID_EXTENSION_NAME: &str = "cl_arm_get_core_id";
/// Extension `cl_arm_core_id`.
pub const CL_ARM_GET_CORE_ID_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_arm_core_id`.
pub const CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM: cl_device_info = 0x40BF;
/// Extension `cl_arm_job_slot_selection`.
pub const CL_ARM_JOB_SLOT_SELECTION_EXTENSION_NAME: &str = "cl_arm_job_slot_selection";
/// Extension `cl_arm_job_slot_selection`.
pub const CL_ARM_JOB_SLOT_SELECTION_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_arm_job_slot_selection`.
pub const CL_DEVICE_JOB_SLOTS_ARM: cl_device_info = 0x41E0;
/// Extension `cl_arm_job_slot_selection`.
pub const CL_QUEUE_JOB_SLOT_ARM: cl_queue_properties = 0x41E1;
/// Extension `cl_arm_scheduling_controls`.
pub const CL_ARM_SCHEDULING_CONTROLS_EXTENSION_NAME: &str = "cl_arm_scheduling_controls";
/// Extension `cl_arm_scheduling_controls`.
pub const CL_ARM_SCHEDULING_CONTROLS_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM: cl_device_scheduling_controls_capabilities_arm = 0x1;
/// Extension `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM: cl_device_scheduling_controls_capabilities_arm = 0x2;
/// Extension `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM: cl_device_scheduling_controls_capabilities_arm = 0x4;
/// Extension `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM: cl_device_scheduling_controls_capabilities_arm = 0x8;
/// Extension `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM: cl_device_scheduling_controls_capabilities_arm = 0x10;
/// Extension `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM: cl_device_scheduling_controls_capabilities_arm = 0x20;
/// Extension `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM: cl_device_scheduling_controls_capabilities_arm = 0x40;
/// Extension `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM: cl_device_scheduling_controls_capabilities_arm = 0x80;
/// Extension `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM: cl_device_info = 0x41E4;
/// Extension `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM: cl_device_info = 0x41EB;
/// Extension `cl_arm_scheduling_controls`.
pub const CL_DEVICE_MAX_WARP_COUNT_ARM: cl_device_info = 0x41EA;
/// Extension `cl_arm_scheduling_controls`.
pub const CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM: cl_kernel_exec_info = 0x41E5;
/// Extension `cl_arm_scheduling_controls`.
pub const CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM: cl_kernel_exec_info = 0x41E6;
/// Extension `cl_arm_scheduling_controls`.
pub const CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM: cl_kernel_exec_info = 0x41E8;
/// Extension `cl_arm_scheduling_controls`.
pub const CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM: cl_kernel_exec_info = 0x41F1;
/// Extension `cl_arm_scheduling_controls`.
pub const CL_KERNEL_MAX_WARP_COUNT_ARM: cl_kernel_info = 0x41E9;
/// Extension `cl_arm_scheduling_controls`.
pub const CL_QUEUE_KERNEL_BATCHING_ARM: cl_queue_properties = 0x41E7;
/// Extension `cl_arm_scheduling_controls`.
pub const CL_QUEUE_DEFERRED_FLUSH_ARM: cl_queue_properties = 0x41EC;
/// Extension `cl_arm_scheduling_controls`.
pub const CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM: cl_queue_properties = 0x41F3;
/// Extension `cl_arm_controlled_kernel_termination`.
pub const CL_ARM_CONTROLLED_KERNEL_TERMINATION_EXTENSION_NAME: &str = "cl_arm_controlled_kernel_termination";
/// Extension `cl_arm_controlled_kernel_termination`.
pub const CL_ARM_CONTROLLED_KERNEL_TERMINATION_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM: cl_int = -1108;
/// Extension `cl_arm_controlled_kernel_termination`.
pub const CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM: cl_device_controlled_termination_capabilities_arm = 0x1;
/// Extension `cl_arm_controlled_kernel_termination`.
pub const CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM: cl_device_controlled_termination_capabilities_arm = 0x2;
/// Extension `cl_arm_controlled_kernel_termination`.
pub const CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM: cl_device_controlled_termination_capabilities_arm = 0x4;
/// Extension `cl_arm_controlled_kernel_termination`.
pub const CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM: cl_device_info = 0x41EE;
/// Extension `cl_arm_controlled_kernel_termination`.
pub const CL_EVENT_COMMAND_TERMINATION_REASON_ARM: cl_event_info = 0x41ED;
/// Extension `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATION_COMPLETION_ARM: cl_command_termination_reason_arm = 0;
/// Extension `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM: cl_command_termination_reason_arm = 1;
/// Extension `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM: cl_command_termination_reason_arm = 2;
/// Extension `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATION_ERROR_ARM: cl_command_termination_reason_arm = 3;
/// Extension `cl_arm_protected_memory_allocation`.
pub const CL_ARM_PROTECTED_MEMORY_ALLOCATION_EXTENSION_NAME: &str = "cl_arm_protected_memory_allocation";
/// Extension `cl_arm_protected_memory_allocation`.
pub const CL_ARM_PROTECTED_MEMORY_ALLOCATION_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_arm_protected_memory_allocation`.
pub const CL_MEM_PROTECTED_ALLOC_ARM: cl_mem_flags = 0x1000000000;
/// Extension `cl_intel_exec_by_local_thread`.
pub const CL_INTEL_EXEC_BY_LOCAL_THREAD_EXTENSION_NAME: &str = "cl_intel_exec_by_local_thread";
/// Extension `cl_intel_exec_by_local_thread`.
pub const CL_INTEL_EXEC_BY_LOCAL_THREAD_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_exec_by_local_thread`.
pub const CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL: cl_command_queue_properties = 0x80000000;
/// Extension `cl_intel_device_attribute_query`.
pub const CL_INTEL_DEVICE_ATTRIBUTE_QUERY_EXTENSION_NAME: &str = "cl_intel_device_attribute_query";
/// Extension `cl_intel_device_attribute_query`.
pub const CL_INTEL_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_device_attribute_query`.
pub const CL_DEVICE_FEATURE_FLAG_DP4A_INTEL: cl_device_feature_capabilities_intel = 0x1;
/// Extension `cl_intel_device_attribute_query`.
pub const CL_DEVICE_FEATURE_FLAG_DPAS_INTEL: cl_device_feature_capabilities_intel = 0x2;
/// Extension `cl_intel_device_attribute_query`.
pub const CL_DEVICE_IP_VERSION_INTEL: cl_device_info = 0x4250;
/// Extension `cl_intel_device_attribute_query`.
pub const CL_DEVICE_ID_INTEL: cl_device_info = 0x4251;
/// Extension `cl_intel_device_attribute_query`.
pub const CL_DEVICE_NUM_SLICES_INTEL: cl_device_info = 0x4252;
/// Extension `cl_intel_device_attribute_query`.
pub const CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL: cl_device_info = 0x4253;
/// Extension `cl_intel_device_attribute_query`.
pub const CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL: cl_device_info = 0x4254;
/// Extension `cl_intel_device_attribute_query`.
pub const CL_DEVICE_NUM_THREADS_PER_EU_INTEL: cl_device_info = 0x4255;
/// Extension `cl_intel_device_attribute_query`.
pub const CL_DEVICE_FEATURE_CAPABILITIES_INTEL: cl_device_info = 0x4256;
/// Extension `cl_intel_device_partition_by_names`.
pub const CL_INTEL_DEVICE_PARTITION_BY_NAMES_EXTENSION_NAME: &str = "cl_intel_device_partition_by_names";
/// Extension `cl_intel_device_partition_by_names`.
pub const CL_INTEL_DEVICE_PARTITION_BY_NAMES_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_device_partition_by_names`.
pub const CL_DEVICE_PARTITION_BY_NAMES_INTEL: cl_device_partition_property = 0x4052;
/// Extension `cl_intel_device_partition_by_names`.
pub const CL_PARTITION_BY_NAMES_LIST_END_INTEL: cl_device_partition_property = -1;
/// Extension `cl_intel_accelerator`.
pub const CL_INTEL_ACCELERATOR_EXTENSION_NAME: &str = "cl_intel_accelerator";
/// Extension `cl_intel_accelerator`.
pub const CL_INTEL_ACCELERATOR_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_accelerator`.
pub const CL_ACCELERATOR_DESCRIPTOR_INTEL: cl_accelerator_info_intel = 0x4090;
/// Extension `cl_intel_accelerator`.
pub const CL_ACCELERATOR_REFERENCE_COUNT_INTEL: cl_accelerator_info_intel = 0x4091;
/// Extension `cl_intel_accelerator`.
pub const CL_ACCELERATOR_CONTEXT_INTEL: cl_accelerator_info_intel = 0x4092;
/// Extension `cl_intel_accelerator`.
pub const CL_ACCELERATOR_TYPE_INTEL: cl_accelerator_info_intel = 0x4093;
/// Extension `cl_intel_accelerator`.
pub const CL_INVALID_ACCELERATOR_INTEL: cl_int = -1094;
/// Extension `cl_intel_accelerator`.
pub const CL_INVALID_ACCELERATOR_TYPE_INTEL: cl_int = -1095;
/// Extension `cl_intel_accelerator`.
pub const CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL: cl_int = -1096;
/// Extension `cl_intel_accelerator`.
pub const CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL: cl_int = -1097;
/// Extension `cl_intel_motion_estimation`.
pub const CL_INTEL_MOTION_ESTIMATION_EXTENSION_NAME: &str = "cl_intel_motion_estimation";
/// Extension `cl_intel_motion_estimation`.
pub const CL_INTEL_MOTION_ESTIMATION_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_motion_estimation`.
pub const CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL: cl_accelerator_type_intel = 0x0;
/// Extension `cl_intel_motion_estimation`.
pub const CL_ME_MB_TYPE_16x16_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_motion_estimation`.
pub const CL_ME_MB_TYPE_8x8_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_motion_estimation`.
pub const CL_ME_MB_TYPE_4x4_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_motion_estimation`.
pub const CL_ME_SUBPIXEL_MODE_INTEGER_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_motion_estimation`.
pub const CL_ME_SUBPIXEL_MODE_HPEL_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_motion_estimation`.
pub const CL_ME_SUBPIXEL_MODE_QPEL_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_motion_estimation`.
pub const CL_ME_SAD_ADJUST_MODE_NONE_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_motion_estimation`.
pub const CL_ME_SAD_ADJUST_MODE_HAAR_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_motion_estimation`.
pub const CL_ME_SEARCH_PATH_RADIUS_2_2_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_motion_estimation`.
pub const CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_motion_estimation`.
pub const CL_ME_SEARCH_PATH_RADIUS_16_12_INTEL: cl_uint = 0x5;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_INTEL_ADVANCED_MOTION_ESTIMATION_EXTENSION_NAME: &str = "cl_intel_advanced_motion_estimation";
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_INTEL_ADVANCED_MOTION_ESTIMATION_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_DEVICE_ME_VERSION_INTEL: cl_device_info = 0x407E;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_VERSION_LEGACY_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_VERSION_ADVANCED_VER_1_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_VERSION_ADVANCED_VER_2_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_CHROMA_INTRA_PREDICT_ENABLED_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_INTRA_PREDICT_ENABLED_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_SKIP_BLOCK_TYPE_16x16_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_SKIP_BLOCK_TYPE_8x8_INTEL: cl_uint = 0x4;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PENALTY_NONE_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PENALTY_LOW_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PENALTY_NORMAL_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PENALTY_HIGH_INTEL: cl_uint = 0x3;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PRECISION_QPEL_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PRECISION_HPEL_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PRECISION_PEL_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PRECISION_DPEL_INTEL: cl_uint = 0x3;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL: cl_uint = 0x3;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL: cl_uint = 0x4;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 0x4;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL: cl_uint = 0x5;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL: cl_uint = 0x6;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL: cl_uint = 0x7;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL: cl_uint = 0x8;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_CHROMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 0x3;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_FORWARD_INPUT_MODE_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BACKWARD_INPUT_MODE_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIRECTION_INPUT_MODE_INTEL: cl_uint = 0x3;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIR_WEIGHT_QUARTER_INTEL: cl_uint = 16;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIR_WEIGHT_THIRD_INTEL: cl_uint = 21;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIR_WEIGHT_HALF_INTEL: cl_uint = 32;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL: cl_uint = 43;
/// Extension `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL: cl_uint = 48;
/// Extension `cl_intel_simultaneous_sharing`.
pub const CL_INTEL_SIMULTANEOUS_SHARING_EXTENSION_NAME: &str = "cl_intel_simultaneous_sharing";
/// Extension `cl_intel_simultaneous_sharing`.
pub const CL_INTEL_SIMULTANEOUS_SHARING_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_simultaneous_sharing`.
pub const CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL: cl_device_info = 0x4104;
/// Extension `cl_intel_simultaneous_sharing`.
pub const CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL: cl_device_info = 0x4105;
/// Extension `cl_intel_egl_image_yuv`.
pub const CL_INTEL_EGL_IMAGE_YUV_EXTENSION_NAME: &str = "cl_intel_egl_image_yuv";
/// Extension `cl_intel_egl_image_yuv`.
pub const CL_INTEL_EGL_IMAGE_YUV_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_egl_image_yuv`.
pub const CL_EGL_YUV_PLANE_INTEL: cl_egl_image_properties_khr = 0x4107;
/// Extension `cl_intel_packed_yuv`.
pub const CL_INTEL_PACKED_YUV_EXTENSION_NAME: &str = "cl_intel_packed_yuv";
/// Extension `cl_intel_packed_yuv`.
pub const CL_INTEL_PACKED_YUV_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_packed_yuv`.
pub const CL_YUYV_INTEL: cl_channel_order = 0x4076;
/// Extension `cl_intel_packed_yuv`.
pub const CL_UYVY_INTEL: cl_channel_order = 0x4077;
/// Extension `cl_intel_packed_yuv`.
pub const CL_YVYU_INTEL: cl_channel_order = 0x4078;
/// Extension `cl_intel_packed_yuv`.
pub const CL_VYUY_INTEL: cl_channel_order = 0x4079;
/// Extension `cl_intel_required_subgroup_size`.
pub const CL_INTEL_REQUIRED_SUBGROUP_SIZE_EXTENSION_NAME: &str = "cl_intel_required_subgroup_size";
/// Extension `cl_intel_required_subgroup_size`.
pub const CL_INTEL_REQUIRED_SUBGROUP_SIZE_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_required_subgroup_size`.
pub const CL_DEVICE_SUB_GROUP_SIZES_INTEL: cl_device_info = 0x4108;
/// Extension `cl_intel_required_subgroup_size`.
pub const CL_KERNEL_SPILL_MEM_SIZE_INTEL: cl_kernel_work_group_info = 0x4109;
/// Extension `cl_intel_required_subgroup_size`.
pub const CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL: cl_kernel_sub_group_info = 0x410A;
/// Extension `cl_intel_driver_diagnostics`.
pub const CL_INTEL_DRIVER_DIAGNOSTICS_EXTENSION_NAME: &str = "cl_intel_driver_diagnostics";
/// Extension `cl_intel_driver_diagnostics`.
pub const CL_INTEL_DRIVER_DIAGNOSTICS_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_driver_diagnostics`.
pub const CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL: cl_context_properties = 0x4106;
/// Extension `cl_intel_driver_diagnostics`.
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL: cl_diagnostic_verbose_level_intel = 0xFF;
/// Extension `cl_intel_driver_diagnostics`.
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL: cl_diagnostic_verbose_level_intel = 0x1;
/// Extension `cl_intel_driver_diagnostics`.
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL: cl_diagnostic_verbose_level_intel = 0x2;
/// Extension `cl_intel_driver_diagnostics`.
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL: cl_diagnostic_verbose_level_intel = 0x4;
/// Extension `cl_intel_planar_yuv`.
pub const CL_INTEL_PLANAR_YUV_EXTENSION_NAME: &str = "cl_intel_planar_yuv";
/// Extension `cl_intel_planar_yuv`.
pub const CL_INTEL_PLANAR_YUV_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_planar_yuv`.
pub const CL_NV12_INTEL: cl_channel_order = 0x410E;
/// Extension `cl_intel_planar_yuv`.
pub const CL_MEM_NO_ACCESS_INTEL: cl_mem_flags = 0x1000000;
/// Extension `cl_intel_planar_yuv`.
pub const CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL: cl_mem_flags = 0x2000000;
/// Extension `cl_intel_planar_yuv`.
pub const CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL: cl_device_info = 0x417E;
/// Extension `cl_intel_planar_yuv`.
pub const CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL: cl_device_info = 0x417F;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_INTEL_DEVICE_SIDE_AVC_MOTION_ESTIMATION_EXTENSION_NAME: &str = "cl_intel_device_side_avc_motion_estimation";
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_INTEL_DEVICE_SIDE_AVC_MOTION_ESTIMATION_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_DEVICE_AVC_ME_VERSION_INTEL: cl_device_info = 0x410B;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL: cl_device_info = 0x410C;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL: cl_device_info = 0x410D;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_VERSION_0_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_VERSION_1_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MAJOR_16x16_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MAJOR_16x8_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MAJOR_8x16_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MAJOR_8x8_INTEL: cl_uint = 0x3;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MINOR_8x8_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MINOR_8x4_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MINOR_4x8_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MINOR_4x4_INTEL: cl_uint = 0x3;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MAJOR_FORWARD_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MAJOR_BACKWARD_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MAJOR_BIDIRECTIONAL_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_ALL_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_16x16_INTEL: cl_uint = 0x7E;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_16x8_INTEL: cl_uint = 0x7D;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_8x16_INTEL: cl_uint = 0x7B;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_8x8_INTEL: cl_uint = 0x77;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_8x4_INTEL: cl_uint = 0x6F;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_4x8_INTEL: cl_uint = 0x5F;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_4x4_INTEL: cl_uint = 0x3F;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_EXHAUSTIVE_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_SMALL_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_TINY_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_EXTRA_TINY_INTEL: cl_uint = 0x3;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_DIAMOND_INTEL: cl_uint = 0x4;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_LARGE_DIAMOND_INTEL: cl_uint = 0x5;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_RESERVED0_INTEL: cl_uint = 0x6;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_RESERVED1_INTEL: cl_uint = 0x7;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_CUSTOM_INTEL: cl_uint = 0x8;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_16x12_RADIUS_INTEL: cl_uint = 0x9;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_4x4_RADIUS_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_2x2_RADIUS_INTEL: cl_uint = 0xA;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SAD_ADJUST_MODE_NONE_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SAD_ADJUST_MODE_HAAR_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SUBPIXEL_MODE_INTEGER_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SUBPIXEL_MODE_HPEL_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SUBPIXEL_MODE_QPEL_INTEL: cl_uint = 0x3;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_COST_PRECISION_QPEL_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_COST_PRECISION_HPEL_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_COST_PRECISION_PEL_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_COST_PRECISION_DPEL_INTEL: cl_uint = 0x3;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BIDIR_WEIGHT_QUARTER_INTEL: cl_uint = 0x10;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BIDIR_WEIGHT_THIRD_INTEL: cl_uint = 0x15;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BIDIR_WEIGHT_HALF_INTEL: cl_uint = 0x20;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL: cl_uint = 0x2B;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL: cl_uint = 0x30;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BORDER_REACHED_LEFT_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BORDER_REACHED_RIGHT_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BORDER_REACHED_TOP_INTEL: cl_uint = 0x4;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BORDER_REACHED_BOTTOM_INTEL: cl_uint = 0x8;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_PARTITION_16x16_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_PARTITION_8x8_INTEL: cl_uint = 0x4000;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_16x16_FORWARD_ENABLE_INTEL: cl_uint = 0x1000000;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_16x16_BACKWARD_ENABLE_INTEL: cl_uint = 0x2000000;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_16x16_DUAL_ENABLE_INTEL: cl_uint = 0x3000000;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_FORWARD_ENABLE_INTEL: cl_uint = 0x55000000;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_BACKWARD_ENABLE_INTEL: cl_uint = 0xAA000000;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_DUAL_ENABLE_INTEL: cl_uint = 0xFF000000;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_0_FORWARD_ENABLE_INTEL: cl_uint = 0x1000000;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_0_BACKWARD_ENABLE_INTEL: cl_uint = 0x2000000;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_1_FORWARD_ENABLE_INTEL: cl_uint = 0x4000000;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_1_BACKWARD_ENABLE_INTEL: cl_uint = 0x8000000;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_2_FORWARD_ENABLE_INTEL: cl_uint = 0x10000000;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_2_BACKWARD_ENABLE_INTEL: cl_uint = 0x20000000;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_3_FORWARD_ENABLE_INTEL: cl_uint = 0x40000000;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_3_BACKWARD_ENABLE_INTEL: cl_uint = 0x80000000;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BLOCK_BASED_SKIP_4x4_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BLOCK_BASED_SKIP_8x8_INTEL: cl_uint = 0x80;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_16x16_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_8x8_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_4x4_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_16x16_INTEL: cl_uint = 0x6;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_8x8_INTEL: cl_uint = 0x5;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_4x4_INTEL: cl_uint = 0x3;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_NEIGHBOR_LEFT_MASK_ENABLE_INTEL: cl_uint = 0x60;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_NEIGHBOR_UPPER_MASK_ENABLE_INTEL: cl_uint = 0x10;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_NEIGHBOR_UPPER_RIGHT_MASK_ENABLE_INTEL: cl_uint = 0x8;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_NEIGHBOR_UPPER_LEFT_MASK_ENABLE_INTEL: cl_uint = 0x4;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL: cl_uint = 0x3;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL: cl_uint = 0x4;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 0x4;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL: cl_uint = 0x5;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL: cl_uint = 0x6;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL: cl_uint = 0x7;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL: cl_uint = 0x8;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 0x3;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_FRAME_FORWARD_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_FRAME_BACKWARD_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_FRAME_DUAL_INTEL: cl_uint = 0x3;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SLICE_TYPE_PRED_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SLICE_TYPE_BPRED_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SLICE_TYPE_INTRA_INTEL: cl_uint = 0x2;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTERLACED_SCAN_TOP_FIELD_INTEL: cl_uint = 0x0;
/// Extension `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTERLACED_SCAN_BOTTOM_FIELD_INTEL: cl_uint = 0x1;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_INTEL_UNIFIED_SHARED_MEMORY_EXTENSION_NAME: &str = "cl_intel_unified_shared_memory";
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_INTEL_UNIFIED_SHARED_MEMORY_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4190;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4191;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4192;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4193;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4194;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 0x1;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 0x2;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 0x4;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 0x8;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_FLAGS_INTEL: cl_mem_properties_intel = 0x4195;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_WRITE_COMBINED_INTEL: cl_mem_alloc_flags_intel = 0x1;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL: cl_mem_alloc_flags_intel = 0x2;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL: cl_mem_alloc_flags_intel = 0x4;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_TYPE_INTEL: cl_mem_info_intel = 0x419A;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_BASE_PTR_INTEL: cl_mem_info_intel = 0x419B;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_SIZE_INTEL: cl_mem_info_intel = 0x419C;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_DEVICE_INTEL: cl_mem_info_intel = 0x419D;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_MEM_TYPE_UNKNOWN_INTEL: cl_unified_shared_memory_type_intel = 0x4196;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_MEM_TYPE_HOST_INTEL: cl_unified_shared_memory_type_intel = 0x4197;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_MEM_TYPE_DEVICE_INTEL: cl_unified_shared_memory_type_intel = 0x4198;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_MEM_TYPE_SHARED_INTEL: cl_unified_shared_memory_type_intel = 0x4199;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL: cl_kernel_exec_info = 0x4200;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL: cl_kernel_exec_info = 0x4201;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL: cl_kernel_exec_info = 0x4202;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL: cl_kernel_exec_info = 0x4203;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_COMMAND_MEMFILL_INTEL: cl_command_type = 0x4204;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_COMMAND_MEMCPY_INTEL: cl_command_type = 0x4205;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_COMMAND_MIGRATEMEM_INTEL: cl_command_type = 0x4206;
/// Extension `cl_intel_unified_shared_memory`.
pub const CL_COMMAND_MEMADVISE_INTEL: cl_command_type = 0x4207;
/// Extension `cl_intel_mem_alloc_buffer_location`.
pub const CL_INTEL_MEM_ALLOC_BUFFER_LOCATION_EXTENSION_NAME: &str = "cl_intel_mem_alloc_buffer_location";
/// Extension `cl_intel_mem_alloc_buffer_location`.
pub const CL_INTEL_MEM_ALLOC_BUFFER_LOCATION_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_mem_alloc_buffer_location`.
pub const CL_MEM_ALLOC_BUFFER_LOCATION_INTEL: cl_mem_properties_intel = 0x419E;
/// Extension `cl_intel_create_buffer_with_properties`.
pub const CL_INTEL_CREATE_BUFFER_WITH_PROPERTIES_EXTENSION_NAME: &str = "cl_intel_create_buffer_with_properties";
/// Extension `cl_intel_create_buffer_with_properties`.
pub const CL_INTEL_CREATE_BUFFER_WITH_PROPERTIES_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_program_scope_host_pipe`.
pub const CL_INTEL_PROGRAM_SCOPE_HOST_PIPE_EXTENSION_NAME: &str = "cl_intel_program_scope_host_pipe";
/// Extension `cl_intel_program_scope_host_pipe`.
pub const CL_INTEL_PROGRAM_SCOPE_HOST_PIPE_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_program_scope_host_pipe`.
pub const CL_COMMAND_READ_HOST_PIPE_INTEL: cl_command_type = 0x4214;
/// Extension `cl_intel_program_scope_host_pipe`.
pub const CL_COMMAND_WRITE_HOST_PIPE_INTEL: cl_command_type = 0x4215;
/// Extension `cl_intel_program_scope_host_pipe`.
pub const CL_PROGRAM_NUM_HOST_PIPES_INTEL: cl_program_info = 0x4216;
/// Extension `cl_intel_program_scope_host_pipe`.
pub const CL_PROGRAM_HOST_PIPE_NAMES_INTEL: cl_program_info = 0x4217;
/// Extension `cl_intel_mem_channel_property`.
pub const CL_INTEL_MEM_CHANNEL_PROPERTY_EXTENSION_NAME: &str = "cl_intel_mem_channel_property";
/// Extension `cl_intel_mem_channel_property`.
pub const CL_INTEL_MEM_CHANNEL_PROPERTY_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_mem_channel_property`.
pub const CL_MEM_CHANNEL_INTEL: cl_mem_properties_intel = 0x4213;
/// Extension `cl_intel_mem_force_host_memory`.
pub const CL_INTEL_MEM_FORCE_HOST_MEMORY_EXTENSION_NAME: &str = "cl_intel_mem_force_host_memory";
/// Extension `cl_intel_mem_force_host_memory`.
pub const CL_INTEL_MEM_FORCE_HOST_MEMORY_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_mem_force_host_memory`.
pub const CL_MEM_FORCE_HOST_MEMORY_INTEL: cl_mem_flags = 0x100000;
/// Extension `cl_intel_command_queue_families`.
pub const CL_INTEL_COMMAND_QUEUE_FAMILIES_EXTENSION_NAME: &str = "cl_intel_command_queue_families";
/// Extension `cl_intel_command_queue_families`.
pub const CL_INTEL_COMMAND_QUEUE_FAMILIES_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_command_queue_families`.
pub const CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL: size_t = 64;
/// Extension `cl_intel_command_queue_families`.
pub const CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL: cl_device_info = 0x418B;
/// Extension `cl_intel_command_queue_families`.
pub const CL_QUEUE_FAMILY_INTEL: cl_queue_properties = 0x418C;
/// Extension `cl_intel_command_queue_families`.
pub const CL_QUEUE_INDEX_INTEL: cl_queue_properties = 0x418D;
/// Extension `cl_intel_command_queue_families`.
pub const CL_QUEUE_DEFAULT_CAPABILITIES_INTEL: cl_command_queue_capabilities_intel = 0;
/// Extension `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL: cl_command_queue_capabilities_intel = 0x1;
/// Extension `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL: cl_command_queue_capabilities_intel = 0x2;
/// Extension `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL: cl_command_queue_capabilities_intel = 0x4;
/// Extension `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL: cl_command_queue_capabilities_intel = 0x8;
/// Extension `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL: cl_command_queue_capabilities_intel = 0x100;
/// Extension `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL: cl_command_queue_capabilities_intel = 0x200;
/// Extension `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL: cl_command_queue_capabilities_intel = 0x400;
/// Extension `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL: cl_command_queue_capabilities_intel = 0x800;
/// Extension `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL: cl_command_queue_capabilities_intel = 0x1000;
/// Extension `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL: cl_command_queue_capabilities_intel = 0x2000;
/// Extension `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL: cl_command_queue_capabilities_intel = 0x4000;
/// Extension `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL: cl_command_queue_capabilities_intel = 0x8000;
/// Extension `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL: cl_command_queue_capabilities_intel = 0x10000;
/// Extension `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_MARKER_INTEL: cl_command_queue_capabilities_intel = 0x1000000;
/// Extension `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_BARRIER_INTEL: cl_command_queue_capabilities_intel = 0x2000000;
/// Extension `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_KERNEL_INTEL: cl_command_queue_capabilities_intel = 0x4000000;
/// Extension `cl_intel_queue_no_sync_operations`.
pub const CL_INTEL_QUEUE_NO_SYNC_OPERATIONS_EXTENSION_NAME: &str = "cl_intel_queue_no_sync_operations";
/// Extension `cl_intel_queue_no_sync_operations`.
pub const CL_INTEL_QUEUE_NO_SYNC_OPERATIONS_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_queue_no_sync_operations`.
pub const CL_QUEUE_NO_SYNC_OPERATIONS_INTEL: cl_command_queue_properties = 0x20000000;
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_EXTENSION_NAME: &str = "cl_intel_sharing_format_query";
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_ext_image_requirements_info`.
pub const CL_EXT_IMAGE_REQUIREMENTS_INFO_EXTENSION_NAME: &str = "cl_ext_image_requirements_info";
/// Extension `cl_ext_image_requirements_info`.
pub const CL_EXT_IMAGE_REQUIREMENTS_INFO_EXTENSION_VERSION: cl_version = 20480;
/// Extension `cl_ext_image_requirements_info`.
pub const CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1292;
/// Extension `cl_ext_image_requirements_info`.
pub const CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1290;
/// Extension `cl_ext_image_requirements_info`.
pub const CL_IMAGE_REQUIREMENTS_SIZE_EXT: cl_image_requirements_info_ext = 0x12B2;
/// Extension `cl_ext_image_requirements_info`.
pub const CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT: cl_image_requirements_info_ext = 0x12B3;
/// Extension `cl_ext_image_requirements_info`.
pub const CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT: cl_image_requirements_info_ext = 0x12B4;
/// Extension `cl_ext_image_requirements_info`.
pub const CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT: cl_image_requirements_info_ext = 0x12B5;
/// Extension `cl_ext_image_requirements_info`.
pub const CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT: cl_image_requirements_info_ext = 0x12B6;
/// Extension `cl_ext_image_from_buffer`.
pub const CL_EXT_IMAGE_FROM_BUFFER_EXTENSION_NAME: &str = "cl_ext_image_from_buffer";
/// Extension `cl_ext_image_from_buffer`.
pub const CL_EXT_IMAGE_FROM_BUFFER_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_ext_image_from_buffer`.
pub const CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1291;
/// Extension `cl_loader_info`.
pub const CL_LOADER_INFO_EXTENSION_NAME: &str = "cl_loader_info";
/// Extension `cl_loader_info`.
pub const CL_LOADER_INFO_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_loader_info`.
pub const CL_ICDL_OCL_VERSION: cl_icdl_info = 1;
/// Extension `cl_loader_info`.
pub const CL_ICDL_VERSION: cl_icdl_info = 2;
/// Extension `cl_loader_info`.
pub const CL_ICDL_NAME: cl_icdl_info = 3;
/// Extension `cl_loader_info`.
pub const CL_ICDL_VENDOR: cl_icdl_info = 4;
/// Extension `cl_khr_depth_images`.
pub const CL_KHR_DEPTH_IMAGES_EXTENSION_NAME: &str = "cl_khr_depth_images";
/// Extension `cl_khr_depth_images`.
pub const CL_KHR_DEPTH_IMAGES_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_ext_float_atomics`.
pub const CL_EXT_FLOAT_ATOMICS_EXTENSION_NAME: &str = "cl_ext_float_atomics";
/// Extension `cl_ext_float_atomics`.
pub const CL_EXT_FLOAT_ATOMICS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_ext_float_atomics`.
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT: cl_device_fp_atomic_capabilities_ext = 0x1;
/// Extension `cl_ext_float_atomics`.
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT: cl_device_fp_atomic_capabilities_ext = 0x2;
/// Extension `cl_ext_float_atomics`.
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT: cl_device_fp_atomic_capabilities_ext = 0x4;
/// Extension `cl_ext_float_atomics`.
pub const CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT: cl_device_fp_atomic_capabilities_ext = 0x10000;
/// Extension `cl_ext_float_atomics`.
pub const CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT: cl_device_fp_atomic_capabilities_ext = 0x20000;
/// Extension `cl_ext_float_atomics`.
pub const CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT: cl_device_fp_atomic_capabilities_ext = 0x40000;
/// Extension `cl_ext_float_atomics`.
pub const CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4231;
/// Extension `cl_ext_float_atomics`.
pub const CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4232;
/// Extension `cl_ext_float_atomics`.
pub const CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4233;
/// Extension `cl_intel_create_mem_object_properties`.
pub const CL_INTEL_CREATE_MEM_OBJECT_PROPERTIES_EXTENSION_NAME: &str = "cl_intel_create_mem_object_properties";
/// Extension `cl_intel_create_mem_object_properties`.
pub const CL_INTEL_CREATE_MEM_OBJECT_PROPERTIES_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_create_mem_object_properties`.
pub const CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL: cl_mem_properties = 0x4218;
/// Extension `cl_intel_create_mem_object_properties`.
pub const CL_MEM_DEVICE_ID_INTEL: cl_mem_properties = 0x4219;
/// Extension `cl_pocl_content_size`.
pub const CL_POCL_CONTENT_SIZE_EXTENSION_NAME: &str = "cl_pocl_content_size";
/// Extension `cl_pocl_content_size`.
pub const CL_POCL_CONTENT_SIZE_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_ext_image_raw10_raw12`.
pub const CL_EXT_IMAGE_RAW10_RAW12_EXTENSION_NAME: &str = "cl_ext_image_raw10_raw12";
/// Extension `cl_ext_image_raw10_raw12`.
pub const CL_EXT_IMAGE_RAW10_RAW12_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_ext_image_raw10_raw12`.
pub const CL_UNSIGNED_INT_RAW10_EXT: cl_channel_type = 0x10E3;
/// Extension `cl_ext_image_raw10_raw12`.
pub const CL_UNSIGNED_INT_RAW12_EXT: cl_channel_type = 0x10E4;
/// Extension `cl_khr_3d_image_writes`.
pub const CL_KHR_3D_IMAGE_WRITES_EXTENSION_NAME: &str = "cl_khr_3d_image_writes";
/// Extension `cl_khr_3d_image_writes`.
pub const CL_KHR_3D_IMAGE_WRITES_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_async_work_group_copy_fence`.
pub const CL_KHR_ASYNC_WORK_GROUP_COPY_FENCE_EXTENSION_NAME: &str = "cl_khr_async_work_group_copy_fence";
/// Extension `cl_khr_async_work_group_copy_fence`.
pub const CL_KHR_ASYNC_WORK_GROUP_COPY_FENCE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_byte_addressable_store`.
pub const CL_KHR_BYTE_ADDRESSABLE_STORE_EXTENSION_NAME: &str = "cl_khr_byte_addressable_store";
/// Extension `cl_khr_byte_addressable_store`.
pub const CL_KHR_BYTE_ADDRESSABLE_STORE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_device_enqueue_local_arg_types`.
pub const CL_KHR_DEVICE_ENQUEUE_LOCAL_ARG_TYPES_EXTENSION_NAME: &str = "cl_khr_device_enqueue_local_arg_types";
/// Extension `cl_khr_device_enqueue_local_arg_types`.
pub const CL_KHR_DEVICE_ENQUEUE_LOCAL_ARG_TYPES_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_expect_assume`.
pub const CL_KHR_EXPECT_ASSUME_EXTENSION_NAME: &str = "cl_khr_expect_assume";
/// Extension `cl_khr_expect_assume`.
pub const CL_KHR_EXPECT_ASSUME_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_extended_async_copies`.
pub const CL_KHR_EXTENDED_ASYNC_COPIES_EXTENSION_NAME: &str = "cl_khr_extended_async_copies";
/// Extension `cl_khr_extended_async_copies`.
pub const CL_KHR_EXTENDED_ASYNC_COPIES_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_extended_bit_ops`.
pub const CL_KHR_EXTENDED_BIT_OPS_EXTENSION_NAME: &str = "cl_khr_extended_bit_ops";
/// Extension `cl_khr_extended_bit_ops`.
pub const CL_KHR_EXTENDED_BIT_OPS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_global_int32_base_atomics`.
pub const CL_KHR_GLOBAL_INT32_BASE_ATOMICS_EXTENSION_NAME: &str = "cl_khr_global_int32_base_atomics";
/// Extension `cl_khr_global_int32_base_atomics`.
pub const CL_KHR_GLOBAL_INT32_BASE_ATOMICS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_global_int32_extended_atomics`.
pub const CL_KHR_GLOBAL_INT32_EXTENDED_ATOMICS_EXTENSION_NAME: &str = "cl_khr_global_int32_extended_atomics";
/// Extension `cl_khr_global_int32_extended_atomics`.
pub const CL_KHR_GLOBAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_int64_base_atomics`.
pub const CL_KHR_INT64_BASE_ATOMICS_EXTENSION_NAME: &str = "cl_khr_int64_base_atomics";
/// Extension `cl_khr_int64_base_atomics`.
pub const CL_KHR_INT64_BASE_ATOMICS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_int64_extended_atomics`.
pub const CL_KHR_INT64_EXTENDED_ATOMICS_EXTENSION_NAME: &str = "cl_khr_int64_extended_atomics";
/// Extension `cl_khr_int64_extended_atomics`.
pub const CL_KHR_INT64_EXTENDED_ATOMICS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_kernel_clock`.
pub const CL_KHR_KERNEL_CLOCK_EXTENSION_NAME: &str = "cl_khr_kernel_clock";
/// Extension `cl_khr_kernel_clock`.
pub const CL_KHR_KERNEL_CLOCK_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_kernel_clock`.
pub const CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR: cl_device_info = 0x1076;
/// Extension `cl_khr_kernel_clock`.
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR: cl_device_kernel_clock_capabilities_khr = 0x1;
/// Extension `cl_khr_kernel_clock`.
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR: cl_device_kernel_clock_capabilities_khr = 0x2;
/// Extension `cl_khr_kernel_clock`.
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR: cl_device_kernel_clock_capabilities_khr = 0x4;
/// Extension `cl_khr_local_int32_base_atomics`.
pub const CL_KHR_LOCAL_INT32_BASE_ATOMICS_EXTENSION_NAME: &str = "cl_khr_local_int32_base_atomics";
/// Extension `cl_khr_local_int32_base_atomics`.
pub const CL_KHR_LOCAL_INT32_BASE_ATOMICS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_local_int32_extended_atomics`.
pub const CL_KHR_LOCAL_INT32_EXTENDED_ATOMICS_EXTENSION_NAME: &str = "cl_khr_local_int32_extended_atomics";
/// Extension `cl_khr_local_int32_extended_atomics`.
pub const CL_KHR_LOCAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_mipmap_image_writes`.
pub const CL_KHR_MIPMAP_IMAGE_WRITES_EXTENSION_NAME: &str = "cl_khr_mipmap_image_writes";
/// Extension `cl_khr_mipmap_image_writes`.
pub const CL_KHR_MIPMAP_IMAGE_WRITES_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_select_fprounding_mode`.
pub const CL_KHR_SELECT_FPROUNDING_MODE_EXTENSION_NAME: &str = "cl_khr_select_fprounding_mode";
/// Extension `cl_khr_select_fprounding_mode`.
pub const CL_KHR_SELECT_FPROUNDING_MODE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_spirv_extended_debug_info`.
pub const CL_KHR_SPIRV_EXTENDED_DEBUG_INFO_EXTENSION_NAME: &str = "cl_khr_spirv_extended_debug_info";
/// Extension `cl_khr_spirv_extended_debug_info`.
pub const CL_KHR_SPIRV_EXTENDED_DEBUG_INFO_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_spirv_linkonce_odr`.
pub const CL_KHR_SPIRV_LINKONCE_ODR_EXTENSION_NAME: &str = "cl_khr_spirv_linkonce_odr";
/// Extension `cl_khr_spirv_linkonce_odr`.
pub const CL_KHR_SPIRV_LINKONCE_ODR_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_spirv_no_integer_wrap_decoration`.
pub const CL_KHR_SPIRV_NO_INTEGER_WRAP_DECORATION_EXTENSION_NAME: &str = "cl_khr_spirv_no_integer_wrap_decoration";
/// Extension `cl_khr_spirv_no_integer_wrap_decoration`.
pub const CL_KHR_SPIRV_NO_INTEGER_WRAP_DECORATION_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_spirv_queries`.
pub const CL_KHR_SPIRV_QUERIES_EXTENSION_NAME: &str = "cl_khr_spirv_queries";
/// Extension `cl_khr_spirv_queries`.
pub const CL_KHR_SPIRV_QUERIES_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_spirv_queries`.
pub const CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR: cl_device_info = 0x12B9;
/// Extension `cl_khr_spirv_queries`.
pub const CL_DEVICE_SPIRV_EXTENSIONS_KHR: cl_device_info = 0x12BA;
/// Extension `cl_khr_spirv_queries`.
pub const CL_DEVICE_SPIRV_CAPABILITIES_KHR: cl_device_info = 0x12BB;
/// Extension `cl_khr_srgb_image_writes`.
pub const CL_KHR_SRGB_IMAGE_WRITES_EXTENSION_NAME: &str = "cl_khr_srgb_image_writes";
/// Extension `cl_khr_srgb_image_writes`.
pub const CL_KHR_SRGB_IMAGE_WRITES_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_subgroup_ballot`.
pub const CL_KHR_SUBGROUP_BALLOT_EXTENSION_NAME: &str = "cl_khr_subgroup_ballot";
/// Extension `cl_khr_subgroup_ballot`.
pub const CL_KHR_SUBGROUP_BALLOT_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_subgroup_clustered_reduce`.
pub const CL_KHR_SUBGROUP_CLUSTERED_REDUCE_EXTENSION_NAME: &str = "cl_khr_subgroup_clustered_reduce";
/// Extension `cl_khr_subgroup_clustered_reduce`.
pub const CL_KHR_SUBGROUP_CLUSTERED_REDUCE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_subgroup_extended_types`.
pub const CL_KHR_SUBGROUP_EXTENDED_TYPES_EXTENSION_NAME: &str = "cl_khr_subgroup_extended_types";
/// Extension `cl_khr_subgroup_extended_types`.
pub const CL_KHR_SUBGROUP_EXTENDED_TYPES_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_subgroup_non_uniform_arithmetic`.
pub const CL_KHR_SUBGROUP_NON_UNIFORM_ARITHMETIC_EXTENSION_NAME: &str = "cl_khr_subgroup_non_uniform_arithmetic";
/// Extension `cl_khr_subgroup_non_uniform_arithmetic`.
pub const CL_KHR_SUBGROUP_NON_UNIFORM_ARITHMETIC_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_subgroup_non_uniform_vote`.
pub const CL_KHR_SUBGROUP_NON_UNIFORM_VOTE_EXTENSION_NAME: &str = "cl_khr_subgroup_non_uniform_vote";
/// Extension `cl_khr_subgroup_non_uniform_vote`.
pub const CL_KHR_SUBGROUP_NON_UNIFORM_VOTE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_subgroup_rotate`.
pub const CL_KHR_SUBGROUP_ROTATE_EXTENSION_NAME: &str = "cl_khr_subgroup_rotate";
/// Extension `cl_khr_subgroup_rotate`.
pub const CL_KHR_SUBGROUP_ROTATE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_subgroup_shuffle`.
pub const CL_KHR_SUBGROUP_SHUFFLE_EXTENSION_NAME: &str = "cl_khr_subgroup_shuffle";
/// Extension `cl_khr_subgroup_shuffle`.
pub const CL_KHR_SUBGROUP_SHUFFLE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_subgroup_shuffle_relative`.
pub const CL_KHR_SUBGROUP_SHUFFLE_RELATIVE_EXTENSION_NAME: &str = "cl_khr_subgroup_shuffle_relative";
/// Extension `cl_khr_subgroup_shuffle_relative`.
pub const CL_KHR_SUBGROUP_SHUFFLE_RELATIVE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_work_group_uniform_arithmetic`.
pub const CL_KHR_WORK_GROUP_UNIFORM_ARITHMETIC_EXTENSION_NAME: &str = "cl_khr_work_group_uniform_arithmetic";
/// Extension `cl_khr_work_group_uniform_arithmetic`.
pub const CL_KHR_WORK_GROUP_UNIFORM_ARITHMETIC_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_ext_buffer_device_address`.
pub const CL_EXT_BUFFER_DEVICE_ADDRESS_EXTENSION_NAME: &str = "cl_ext_buffer_device_address";
/// Extension `cl_ext_buffer_device_address`.
pub const CL_EXT_BUFFER_DEVICE_ADDRESS_EXTENSION_VERSION: cl_version = 4194306;
/// Extension `cl_ext_buffer_device_address`.
pub const CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT: cl_mem_properties = 0x5000;
/// Extension `cl_ext_buffer_device_address`.
pub const CL_MEM_DEVICE_ADDRESS_EXT: cl_mem_info = 0x5001;
/// Extension `cl_ext_buffer_device_address`.
pub const CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT: cl_kernel_exec_info = 0x5002;
/// Extension `cl_ext_image_unorm_int_2_101010`.
pub const CL_EXT_IMAGE_UNORM_INT_2_101010_EXTENSION_NAME: &str = "cl_ext_image_unorm_int_2_101010";
/// Extension `cl_ext_image_unorm_int_2_101010`.
pub const CL_EXT_IMAGE_UNORM_INT_2_101010_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_ext_image_unorm_int_2_101010`.
pub const CL_UNORM_INT_2_101010_EXT: cl_channel_type = 0x10E5;
/// Extension `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_EXT_IMAGE_UNSIGNED_10X6_12X4_14X2_EXTENSION_NAME: &str = "cl_ext_image_unsigned_10x6_12x4_14x2";
/// Extension `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_EXT_IMAGE_UNSIGNED_10X6_12X4_14X2_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNSIGNED_INT10X6_EXT: cl_channel_type = 0x10E6;
/// Extension `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNSIGNED_INT12X4_EXT: cl_channel_type = 0x10E7;
/// Extension `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNSIGNED_INT14X2_EXT: cl_channel_type = 0x10E8;
/// Extension `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNORM_INT10X6_EXT: cl_channel_type = 0x10E1;
/// Extension `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNORM_INT12X4_EXT: cl_channel_type = 0x10E9;
/// Extension `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNORM_INT14X2_EXT: cl_channel_type = 0x10EA;
/// Extension `cl_ext_immutable_memory_objects`.
pub const CL_EXT_IMMUTABLE_MEMORY_OBJECTS_EXTENSION_NAME: &str = "cl_ext_immutable_memory_objects";
/// Extension `cl_ext_immutable_memory_objects`.
pub const CL_EXT_IMMUTABLE_MEMORY_OBJECTS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_ext_immutable_memory_objects`.
pub const CL_MEM_IMMUTABLE_EXT: cl_mem_flags = 0x40;
/// Extension `cl_img_cancel_command`.
pub const CL_IMG_CANCEL_COMMAND_EXTENSION_NAME: &str = "cl_img_cancel_command";
/// Extension `cl_img_cancel_command`.
pub const CL_IMG_CANCEL_COMMAND_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_img_cancel_command`.
pub const CL_CANCELLED_IMG: cl_int = -1126;
/// Extension `cl_qcom_perf_hint`.
pub const CL_QCOM_PERF_HINT_EXTENSION_NAME: &str = "cl_qcom_perf_hint";
/// Extension `cl_qcom_perf_hint`.
pub const CL_QCOM_PERF_HINT_EXTENSION_VERSION: cl_version = 4194309;
/// Extension `cl_qcom_perf_hint`.
pub const CL_PERF_HINT_HIGH_QCOM: cl_perf_hint_qcom = 0x40C3;
/// Extension `cl_qcom_perf_hint`.
pub const CL_PERF_HINT_NORMAL_QCOM: cl_perf_hint_qcom = 0x40C4;
/// Extension `cl_qcom_perf_hint`.
pub const CL_PERF_HINT_LOW_QCOM: cl_perf_hint_qcom = 0x40C5;
/// Extension `cl_qcom_perf_hint`.
pub const CL_CONTEXT_PERF_HINT_QCOM: cl_context_properties = 0x40C2;
/// Extension `cl_khr_gl_sharing`.
pub const CL_KHR_GL_SHARING_EXTENSION_NAME: &str = "cl_khr_gl_sharing";
/// Extension `cl_khr_gl_sharing`.
pub const CL_KHR_GL_SHARING_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_gl_sharing`.
pub const CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR: cl_int = -1000;
/// Extension `cl_khr_gl_sharing`.
pub const CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR: cl_gl_context_info = 0x2006;
/// Extension `cl_khr_gl_sharing`.
pub const CL_DEVICES_FOR_GL_CONTEXT_KHR: cl_gl_context_info = 0x2007;
/// Extension `cl_khr_gl_sharing`.
pub const CL_GL_CONTEXT_KHR: cl_context_properties = 0x2008;
/// Extension `cl_khr_gl_sharing`.
pub const CL_EGL_DISPLAY_KHR: cl_context_properties = 0x2009;
/// Extension `cl_khr_gl_sharing`.
pub const CL_GLX_DISPLAY_KHR: cl_context_properties = 0x200A;
/// Extension `cl_khr_gl_sharing`.
pub const CL_WGL_HDC_KHR: cl_context_properties = 0x200B;
/// Extension `cl_khr_gl_sharing`.
pub const CL_CGL_SHAREGROUP_KHR: cl_context_properties = 0x200C;
/// Extension `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_BUFFER: cl_gl_object_type = 0x2000;
/// Extension `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_TEXTURE2D: cl_gl_object_type = 0x2001;
/// Extension `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_TEXTURE3D: cl_gl_object_type = 0x2002;
/// Extension `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_RENDERBUFFER: cl_gl_object_type = 0x2003;
/// Extension `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_TEXTURE2D_ARRAY: cl_gl_object_type = 0x200E;
/// Extension `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_TEXTURE1D: cl_gl_object_type = 0x200F;
/// Extension `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_TEXTURE1D_ARRAY: cl_gl_object_type = 0x2010;
/// Extension `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_TEXTURE_BUFFER: cl_gl_object_type = 0x2011;
/// Extension `cl_khr_gl_sharing`.
pub const CL_GL_TEXTURE_TARGET: cl_gl_texture_info = 0x2004;
/// Extension `cl_khr_gl_sharing`.
pub const CL_GL_MIPMAP_LEVEL: cl_gl_texture_info = 0x2005;
/// Extension `cl_khr_gl_event`.
pub const CL_KHR_GL_EVENT_EXTENSION_NAME: &str = "cl_khr_gl_event";
/// Extension `cl_khr_gl_event`.
pub const CL_KHR_GL_EVENT_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_gl_event`.
pub const CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR: cl_command_type = 0x200D;
/// Extension `cl_khr_gl_depth_images`.
pub const CL_KHR_GL_DEPTH_IMAGES_EXTENSION_NAME: &str = "cl_khr_gl_depth_images";
/// Extension `cl_khr_gl_depth_images`.
pub const CL_KHR_GL_DEPTH_IMAGES_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_gl_depth_images`.
pub const CL_DEPTH_STENCIL: cl_channel_order = 0x10BE;
/// Extension `cl_khr_gl_depth_images`.
pub const CL_UNORM_INT24: cl_channel_type = 0x10DF;
/// Extension `cl_khr_gl_msaa_sharing`.
pub const CL_KHR_GL_MSAA_SHARING_EXTENSION_NAME: &str = "cl_khr_gl_msaa_sharing";
/// Extension `cl_khr_gl_msaa_sharing`.
pub const CL_KHR_GL_MSAA_SHARING_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_gl_msaa_sharing`.
pub const CL_GL_NUM_SAMPLES: cl_gl_texture_info = 0x2012;
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_GL_EXTENSION_NAME: &str = "cl_intel_sharing_format_query_gl";
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_GL_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_loader_layers`.
pub const CL_LOADER_LAYERS_EXTENSION_NAME: &str = "cl_loader_layers";
/// Extension `cl_loader_layers`.
pub const CL_LOADER_LAYERS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_loader_layers`.
pub const CL_LAYER_API_VERSION: cl_layer_info = 0x4240;
/// Extension `cl_loader_layers`.
pub const CL_LAYER_NAME: cl_layer_info = 0x4241;
/// Extension `cl_loader_layers`.
pub const CL_LAYER_API_VERSION_100: cl_layer_api_version = 100;
/// OpenCL 1.0.
pub const CL_CHAR_BIT: cl_int = 8;
/// OpenCL 1.0.
pub const CL_SCHAR_MAX: cl_char = 127;
/// OpenCL 1.0.
pub const CL_SCHAR_MIN: cl_char = -128;
/// OpenCL 1.0.
pub const CL_CHAR_MAX: cl_char = 127;
/// OpenCL 1.0.
pub const CL_CHAR_MIN: cl_char = -128;
/// OpenCL 1.0.
pub const CL_UCHAR_MAX: cl_uchar = 255;
/// OpenCL 1.0.
pub const CL_SHRT_MAX: cl_short = 32767;
/// OpenCL 1.0.
pub const CL_SHRT_MIN: cl_short = -32768;
/// OpenCL 1.0.
pub const CL_USHRT_MAX: cl_ushort = 65535;
/// OpenCL 1.0.
pub const CL_INT_MAX: cl_int = 2147483647;
/// OpenCL 1.0.
pub const CL_INT_MIN: cl_int = -2147483648;
/// OpenCL 1.0.
pub const CL_UINT_MAX: cl_uint = 0xFFFFFFFF;
/// OpenCL 1.0.
pub const CL_LONG_MAX: cl_long = 0x7FFFFFFFFFFFFFFF;
/// OpenCL 1.0.
pub const CL_LONG_MIN: cl_long = -9223372036854775808;
/// OpenCL 1.0.
pub const CL_ULONG_MAX: cl_ulong = 0xFFFFFFFFFFFFFFFF;
/// OpenCL 1.0.
pub const CL_FLT_DIG: cl_int = 6;
/// OpenCL 1.0.
pub const CL_FLT_MANT_DIG: cl_int = 24;
/// OpenCL 1.0.
pub const CL_FLT_MAX_10_EXP: cl_int = 38;
/// OpenCL 1.0.
pub const CL_FLT_MAX_EXP: cl_int = 128;
/// OpenCL 1.0.
pub const CL_FLT_MIN_10_EXP: cl_int = -37;
/// OpenCL 1.0.
pub const CL_FLT_MIN_EXP: cl_int = -125;
/// OpenCL 1.0.
pub const CL_FLT_RADIX: cl_int = 2;
/// OpenCL 1.0.
pub const CL_FLT_MAX: cl_float = 340282346638528860000000000000000000000.0;
/// OpenCL 1.0.
pub const CL_FLT_MIN: cl_float = 0.000000000000000000000000000000000000011754943508222875;
/// OpenCL 1.0.
pub const CL_FLT_EPSILON: cl_float = 0.00000011920928955078125;
/// OpenCL 1.0.
pub const CL_HALF_DIG: cl_int = 3;
/// OpenCL 1.0.
pub const CL_HALF_MANT_DIG: cl_int = 11;
/// OpenCL 1.0.
pub const CL_HALF_MAX_10_EXP: cl_int = 4;
/// OpenCL 1.0.
pub const CL_HALF_MAX_EXP: cl_int = 16;
/// OpenCL 1.0.
pub const CL_HALF_MIN_10_EXP: cl_int = -4;
/// OpenCL 1.0.
pub const CL_HALF_MIN_EXP: cl_int = -13;
/// OpenCL 1.0.
pub const CL_HALF_RADIX: cl_int = 2;
/// OpenCL 1.0.
pub const CL_HALF_MAX: cl_float = 65504.0;
/// OpenCL 1.0.
pub const CL_HALF_MIN: cl_float = 0.00006103515625;
/// OpenCL 1.0.
pub const CL_HALF_EPSILON: cl_float = 0.0009765625;
/// OpenCL 1.0.
pub const CL_DBL_DIG: cl_int = 15;
/// OpenCL 1.0.
pub const CL_DBL_MANT_DIG: cl_int = 53;
/// OpenCL 1.0.
pub const CL_DBL_MAX_10_EXP: cl_int = 308;
/// OpenCL 1.0.
pub const CL_DBL_MAX_EXP: cl_int = 1024;
/// OpenCL 1.0.
pub const CL_DBL_MIN_10_EXP: cl_int = -307;
/// OpenCL 1.0.
pub const CL_DBL_MIN_EXP: cl_int = -1021;
/// OpenCL 1.0.
pub const CL_DBL_RADIX: cl_int = 2;
/// OpenCL 1.0.
pub const CL_DBL_MAX: cl_double = 179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000.0;
/// OpenCL 1.0.
pub const CL_DBL_MIN: cl_double = 0.000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000022250738585072014;
/// OpenCL 1.0.
pub const CL_DBL_EPSILON: cl_double = 0.0000000000000002220446049250313;
/// OpenCL 1.0.
pub const CL_M_E: cl_double = 2.718281828459045;
/// OpenCL 1.0.
pub const CL_M_LOG2E: cl_double = 1.4426950408889634;
/// OpenCL 1.0.
pub const CL_M_LOG10E: cl_double = 0.4342944819032518;
/// OpenCL 1.0.
pub const CL_M_LN2: cl_double = 0.6931471805599453;
/// OpenCL 1.0.
pub const CL_M_LN10: cl_double = 2.302585092994046;
/// OpenCL 1.0.
pub const CL_M_PI: cl_double = 3.141592653589793;
/// OpenCL 1.0.
pub const CL_M_PI_2: cl_double = 1.5707963267948966;
/// OpenCL 1.0.
pub const CL_M_PI_4: cl_double = 0.7853981633974483;
/// OpenCL 1.0.
pub const CL_M_1_PI: cl_double = 0.3183098861837907;
/// OpenCL 1.0.
pub const CL_M_2_PI: cl_double = 0.6366197723675814;
/// OpenCL 1.0.
pub const CL_M_2_SQRTPI: cl_double = 1.1283791670955126;
/// OpenCL 1.0.
pub const CL_M_SQRT2: cl_double = 1.4142135623730951;
/// OpenCL 1.0.
pub const CL_M_SQRT1_2: cl_double = 0.7071067811865476;
/// OpenCL 1.0.
pub const CL_M_E_F: cl_float = 2.7182817459106445;
/// OpenCL 1.0.
pub const CL_M_LOG2E_F: cl_float = 1.4426950216293335;
/// OpenCL 1.0.
pub const CL_M_LOG10E_F: cl_float = 0.4342944920063019;
/// OpenCL 1.0.
pub const CL_M_LN2_F: cl_float = 0.6931471824645996;
/// OpenCL 1.0.
pub const CL_M_LN10_F: cl_float = 2.3025851249694824;
/// OpenCL 1.0.
pub const CL_M_PI_F: cl_float = 3.1415927410125732;
/// OpenCL 1.0.
pub const CL_M_PI_2_F: cl_float = 1.5707963705062866;
/// OpenCL 1.0.
pub const CL_M_PI_4_F: cl_float = 0.7853981852531433;
/// OpenCL 1.0.
pub const CL_M_1_PI_F: cl_float = 0.31830987334251404;
/// OpenCL 1.0.
pub const CL_M_2_PI_F: cl_float = 0.6366197466850281;
/// OpenCL 1.0.
pub const CL_M_2_SQRTPI_F: cl_float = 1.128379225730896;
/// OpenCL 1.0.
pub const CL_M_SQRT2_F: cl_float = 1.4142135381698608;
/// OpenCL 1.0.
pub const CL_M_SQRT1_2_F: cl_float = 0.7071067690849304;
/// OpenCL 1.0.
pub const CL_NAN: cl_float = f64::NAN as _;
/// OpenCL 1.0.
pub const CL_HUGE_VALF: cl_float = f64::INFINITY as _;
/// OpenCL 1.0.
pub const CL_HUGE_VAL: cl_double = f64::INFINITY as _;
/// OpenCL 1.0.
pub const CL_MAXFLOAT: cl_float = 340282346638528860000000000000000000000.0;
/// OpenCL 1.0.
pub const CL_INFINITY: cl_float = f64::INFINITY as _;
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_VA_API_EXTENSION_NAME: &str = "cl_intel_sharing_format_query_va_api";
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_VA_API_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_va_api_media_sharing`.
pub const CL_INTEL_VA_API_MEDIA_SHARING_EXTENSION_NAME: &str = "cl_intel_va_api_media_sharing";
/// Extension `cl_intel_va_api_media_sharing`.
pub const CL_INTEL_VA_API_MEDIA_SHARING_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_va_api_media_sharing`.
pub const CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL: cl_int = -1098;
/// Extension `cl_intel_va_api_media_sharing`.
pub const CL_INVALID_VA_API_MEDIA_SURFACE_INTEL: cl_int = -1099;
/// Extension `cl_intel_va_api_media_sharing`.
pub const CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL: cl_int = -1100;
/// Extension `cl_intel_va_api_media_sharing`.
pub const CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL: cl_int = -1101;
/// Extension `cl_intel_va_api_media_sharing`.
pub const CL_VA_API_DISPLAY_INTEL: cl_va_api_device_source_intel = 0x4094;
/// Extension `cl_intel_va_api_media_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_VA_API_INTEL: cl_va_api_device_set_intel = 0x4095;
/// Extension `cl_intel_va_api_media_sharing`.
pub const CL_ALL_DEVICES_FOR_VA_API_INTEL: cl_va_api_device_set_intel = 0x4096;
/// Extension `cl_intel_va_api_media_sharing`.
pub const CL_CONTEXT_VA_API_DISPLAY_INTEL: cl_context_properties = 0x4097;
/// Extension `cl_intel_va_api_media_sharing`.
pub const CL_MEM_VA_API_MEDIA_SURFACE_INTEL: cl_mem_info = 0x4098;
/// Extension `cl_intel_va_api_media_sharing`.
pub const CL_IMAGE_VA_API_PLANE_INTEL: cl_image_info = 0x4099;
/// Extension `cl_intel_va_api_media_sharing`.
pub const CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL: cl_command_type = 0x409A;
/// Extension `cl_intel_va_api_media_sharing`.
pub const CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL: cl_command_type = 0x409B;
/// OpenCL 1.0.
pub const CL_TARGET_OPENCL_VERSION: cl_uint = 300;
/// OpenCL 3.0.
pub const CL_VERSION_3_0: cl_uint = 1;
/// OpenCL 2.2.
pub const CL_VERSION_2_2: cl_uint = 1;
/// OpenCL 2.1.
pub const CL_VERSION_2_1: cl_uint = 1;
/// OpenCL 2.0.
pub const CL_VERSION_2_0: cl_uint = 1;
/// OpenCL 1.2.
pub const CL_VERSION_1_2: cl_uint = 1;
/// OpenCL 1.1.
pub const CL_VERSION_1_1: cl_uint = 1;
/// OpenCL 1.0.
pub const CL_VERSION_1_0: cl_uint = 1;
/// OpenCL 3.1.
pub const CL_VERSION_3_1: cl_uint = 1;
/// OpenCL 3.1.
pub const CL_UUID_SIZE: size_t = 16;
/// OpenCL 3.1.
pub const CL_LUID_SIZE: size_t = 8;
/// OpenCL 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT: cl_device_integer_dot_product_capabilities = 0x2;
/// OpenCL 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED: cl_device_integer_dot_product_capabilities = 0x1;
/// OpenCL 3.1.
pub const CL_DEVICE_MAX_WORK_GROUP_SIZES: cl_device_info = 4101;
/// OpenCL 3.1.
pub const CL_DEVICE_UUID: cl_device_info = 4202;
/// OpenCL 3.1.
pub const CL_DRIVER_UUID: cl_device_info = 4203;
/// OpenCL 3.1.
pub const CL_DEVICE_LUID_VALID: cl_device_info = 4204;
/// OpenCL 3.1.
pub const CL_DEVICE_LUID: cl_device_info = 4205;
/// OpenCL 3.1.
pub const CL_DEVICE_NODE_MASK: cl_device_info = 4206;
/// OpenCL 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES: cl_device_info = 4211;
/// OpenCL 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT: cl_device_info = 4212;
/// OpenCL 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED: cl_device_info = 0x1075;
/// OpenCL 3.1.
pub const CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS: cl_device_info = 4793;
/// OpenCL 3.1.
pub const CL_DEVICE_SPIRV_EXTENSIONS: cl_device_info = 4794;
/// OpenCL 3.1.
pub const CL_DEVICE_SPIRV_CAPABILITIES: cl_device_info = 4795;
/// Extension `cl_loader_layers`.
pub const CL_LAYER_PROPERTIES_LIST_END: cl_layer_properties = 0;
/// Extension `cl_khr_command_buffer_mutable_dispatch`.
pub const CL_COMMAND_BUFFER_STATE_FINALIZED_KHR: cl_command_buffer_state_khr = 2;
/// Extension `cl_khr_icd_unloadable`.
pub const CL_KHR_ICD_UNLOADABLE_EXTENSION_NAME: &str = "cl_khr_icd_unloadable";
/// Extension `cl_khr_icd_unloadable`.
pub const CL_KHR_ICD_UNLOADABLE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_icd_unloadable`.
pub const CL_PLATFORM_UNLOADABLE_KHR: cl_platform_info = 0x921;
/// Extension `cl_khr_external_memory_android_hardware_buffer`.
pub const CL_KHR_EXTERNAL_MEMORY_ANDROID_HARDWARE_BUFFER_EXTENSION_NAME: &str = "cl_khr_external_memory_android_hardware_buffer";
/// Extension `cl_khr_external_memory_android_hardware_buffer`.
pub const CL_KHR_EXTERNAL_MEMORY_ANDROID_HARDWARE_BUFFER_EXTENSION_VERSION: cl_version = 36866;
/// Extension `cl_khr_external_memory_android_hardware_buffer`.
pub const CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR: cl_external_memory_handle_type_khr = 0x2070;
/// Extension `cl_khr_unified_svm`.
pub const CL_KHR_UNIFIED_SVM_EXTENSION_NAME: &str = "cl_khr_unified_svm";
/// Extension `cl_khr_unified_svm`.
pub const CL_KHR_UNIFIED_SVM_EXTENSION_VERSION: cl_version = 36864;
/// Extension `cl_khr_unified_svm`.
pub const CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR: cl_platform_info = 0x909;
/// Extension `cl_khr_unified_svm`.
pub const CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR: cl_device_info = 0x1077;
/// Extension `cl_khr_unified_svm`.
pub const CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR: cl_kernel_exec_info = 0x11BB;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR: cl_svm_capabilities_khr = 0x1;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR: cl_svm_capabilities_khr = 0x2;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_CAPABILITY_DEVICE_OWNED_KHR: cl_svm_capabilities_khr = 0x4;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR: cl_svm_capabilities_khr = 0x8;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR: cl_svm_capabilities_khr = 0x10;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_CAPABILITY_HOST_OWNED_KHR: cl_svm_capabilities_khr = 0x20;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_CAPABILITY_HOST_READ_KHR: cl_svm_capabilities_khr = 0x40;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_CAPABILITY_HOST_WRITE_KHR: cl_svm_capabilities_khr = 0x80;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_CAPABILITY_HOST_MAP_KHR: cl_svm_capabilities_khr = 0x100;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_CAPABILITY_DEVICE_READ_KHR: cl_svm_capabilities_khr = 0x200;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_CAPABILITY_DEVICE_WRITE_KHR: cl_svm_capabilities_khr = 0x400;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR: cl_svm_capabilities_khr = 0x800;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR: cl_svm_capabilities_khr = 0x1000;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR: cl_svm_capabilities_khr = 0x2000;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR: cl_svm_capabilities_khr = 0x4000;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR: cl_svm_capabilities_khr = 0xF19;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR: cl_svm_capabilities_khr = 0x1FD9;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_TYPE_MACRO_DEVICE_KHR: cl_svm_capabilities_khr = 0x4E05;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_TYPE_MACRO_HOST_KHR: cl_svm_capabilities_khr = 0x46F9;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR: cl_svm_capabilities_khr = 0x46C1;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_TYPE_MACRO_SYSTEM_KHR: cl_svm_capabilities_khr = 0x7FDB;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR: cl_svm_alloc_properties_khr = 0x2078;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_ALLOC_ACCESS_FLAGS_KHR: cl_svm_alloc_properties_khr = 0x2079;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_ALLOC_ALIGNMENT_KHR: cl_svm_alloc_properties_khr = 0x207A;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR: cl_svm_alloc_access_flags_khr = 0x1;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR: cl_svm_alloc_access_flags_khr = 0x2;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR: cl_svm_alloc_access_flags_khr = 0x100;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR: cl_svm_alloc_access_flags_khr = 0x200;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_INFO_TYPE_INDEX_KHR: cl_svm_pointer_info_khr = 0x2088;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_INFO_CAPABILITIES_KHR: cl_svm_pointer_info_khr = 0x2089;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_INFO_PROPERTIES_KHR: cl_svm_pointer_info_khr = 0x208A;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_INFO_ACCESS_FLAGS_KHR: cl_svm_pointer_info_khr = 0x208B;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_INFO_BASE_PTR_KHR: cl_svm_pointer_info_khr = 0x419B;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_INFO_SIZE_KHR: cl_svm_pointer_info_khr = 0x419C;
/// Extension `cl_khr_unified_svm`.
pub const CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR: cl_svm_pointer_info_khr = 0x419D;
/// Extension `cl_img_unified_svm_external_memory_dma_buf`.
pub const CL_IMG_UNIFIED_SVM_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_NAME: &str = "cl_img_unified_svm_external_memory_dma_buf";
/// Extension `cl_img_unified_svm_external_memory_dma_buf`.
pub const CL_IMG_UNIFIED_SVM_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_VERSION: cl_version = 4198400;
/// Extension `cl_img_unified_svm_external_memory_dma_buf`.
pub const CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG: cl_svm_alloc_properties_khr = 0x4220;
/// Extension `cl_img_unified_svm_external_memory_dma_buf`.
pub const CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG: cl_svm_alloc_properties_khr = 0x4221;
/// Extension `cl_img_safety_mechanisms`.
pub const CL_IMG_SAFETY_MECHANISMS_EXTENSION_NAME: &str = "cl_img_safety_mechanisms";
/// Extension `cl_img_safety_mechanisms`.
pub const CL_IMG_SAFETY_MECHANISMS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_img_safety_mechanisms`.
pub const CL_CONTEXT_SAFETY_PROPERTIES_IMG: cl_context_properties = 0x40D9;
/// Extension `cl_img_safety_mechanisms`.
pub const CL_CONTEXT_WORKGROUP_PROTECTION_IMG: cl_context_safety_properties_img = 0x1;
/// Extension `cl_img_safety_mechanisms`.
pub const CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG: cl_context_safety_properties_img = 0x2;
/// Extension `cl_img_safety_mechanisms`.
pub const CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG: cl_device_info = 0x40DA;
/// Extension `cl_img_safety_mechanisms`.
pub const CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG: cl_device_info = 0x40DB;
/// Extension `cl_img_safety_mechanisms`.
pub const CL_DEVICE_SAFETY_MEM_SIZE_IMG: cl_device_info = 0x40DC;
/// Extension `cl_img_safety_mechanisms`.
pub const CL_ECC_RECOVERED_IMG: cl_int = 0x40DD;
/// Extension `cl_img_safety_mechanisms`.
pub const CL_PAGE_FAULT_IMG: cl_int = -1127;
/// Extension `cl_img_safety_mechanisms`.
pub const CL_SAFETY_FAULT_IMG: cl_int = -1128;
/// Extension `cl_img_safety_mechanisms`.
pub const CL_GENERAL_FAULT_IMG: cl_int = -1129;
/// Extension `cl_img_safety_mechanisms`.
pub const CL_ECC_UNRECOVERED_IMG: cl_int = -1130;
/// Extension `cl_intel_kernel_allocations_info`.
pub const CL_INTEL_KERNEL_ALLOCATIONS_INFO_EXTENSION_NAME: &str = "cl_intel_kernel_allocations_info";
/// Extension `cl_intel_kernel_allocations_info`.
pub const CL_INTEL_KERNEL_ALLOCATIONS_INFO_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_intel_kernel_allocations_info`.
pub const CL_KERNEL_ALLOCATIONS_INFO_INTEL: cl_kernel_work_group_info = 0x425A;
/// Extension `cl_nv_device_attribute_query`.
pub const CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV: cl_device_info = 0x4007;
/// Extension `cl_nv_device_attribute_query`.
pub const CL_DEVICE_PCI_BUS_ID_NV: cl_device_info = 0x4008;
/// Extension `cl_nv_device_attribute_query`.
pub const CL_DEVICE_PCI_SLOT_ID_NV: cl_device_info = 0x4009;
/// Extension `cl_nv_device_attribute_query`.
pub const CL_DEVICE_PCI_DOMAIN_ID_NV: cl_device_info = 0x400A;
/// Extension `cl_amd_device_attribute_query`.
pub const CL_DEVICE_TOPOLOGY_TYPE_PCIE_AMD: cl_uint = 1;
/// Extension `cl_APPLE_gl_sharing`.
pub const CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE: cl_context_properties = 0x10000000;
/// OpenCL 3.0.
#[inline]
#[allow(unused_parens)]
pub const fn CL_VERSION_MAJOR(version: cl_version) -> cl_version {
    ((version) >> (CL_VERSION_MINOR_BITS + CL_VERSION_PATCH_BITS))
}
/// OpenCL 3.0.
#[inline]
#[allow(unused_parens)]
pub const fn CL_VERSION_MINOR(version: cl_version) -> cl_version {
    (((version) >> CL_VERSION_PATCH_BITS) & CL_VERSION_MINOR_MASK)
}
/// OpenCL 3.0.
#[inline]
#[allow(unused_parens)]
pub const fn CL_VERSION_PATCH(version: cl_version) -> cl_version {
    ((version) & CL_VERSION_PATCH_MASK)
}
/// OpenCL 3.0.
#[inline]
#[allow(unused_parens)]
pub const fn CL_MAKE_VERSION(
    major: cl_version,
    minor: cl_version,
    patch: cl_version,
) -> cl_version {
    ((((major) & CL_VERSION_MAJOR_MASK)
        << (CL_VERSION_MINOR_BITS + CL_VERSION_PATCH_BITS))
        | (((minor) & CL_VERSION_MINOR_MASK) << CL_VERSION_PATCH_BITS)
        | ((patch) & CL_VERSION_PATCH_MASK))
}
/// Extension `cl_khr_extended_versioning`.
#[inline]
#[allow(unused_parens)]
pub const fn CL_VERSION_MAJOR_KHR(version: cl_version) -> cl_version {
    ((version) >> (CL_VERSION_MINOR_BITS_KHR + CL_VERSION_PATCH_BITS_KHR))
}
/// Extension `cl_khr_extended_versioning`.
#[inline]
#[allow(unused_parens)]
pub const fn CL_VERSION_MINOR_KHR(version: cl_version) -> cl_version {
    (((version) >> CL_VERSION_PATCH_BITS_KHR) & CL_VERSION_MINOR_MASK_KHR)
}
/// Extension `cl_khr_extended_versioning`.
#[inline]
#[allow(unused_parens)]
pub const fn CL_VERSION_PATCH_KHR(version: cl_version) -> cl_version {
    ((version) & CL_VERSION_PATCH_MASK_KHR)
}
/// Extension `cl_khr_extended_versioning`.
#[inline]
#[allow(unused_parens)]
pub const fn CL_MAKE_VERSION_KHR(
    major: cl_version,
    minor: cl_version,
    patch: cl_version,
) -> cl_version {
    ((((major) & CL_VERSION_MAJOR_MASK_KHR)
        << (CL_VERSION_MINOR_BITS_KHR + CL_VERSION_PATCH_BITS_KHR))
        | (((minor) & CL_VERSION_MINOR_MASK_KHR) << CL_VERSION_PATCH_BITS_KHR)
        | ((patch) & CL_VERSION_PATCH_MASK_KHR))
}
#[cfg(feature = "half")]
unsafe extern "system" {
    /// The conversion of this name in `cl_half.h`. Needs the `half` feature and no OpenCL library.
    ///
    /// # Safety
    ///
    /// There is nothing to uphold: it is sound for all arguments.
    #[link_name = "rawcl_cl_half_from_float"]
    pub fn cl_half_from_float(
        value: cl_float,
        rounding_mode: cl_half_rounding_mode,
    ) -> cl_half;
    /// The conversion of this name in `cl_half.h`. Needs the `half` feature and no OpenCL library.
    ///
    /// # Safety
    ///
    /// There is nothing to uphold: it is sound for all arguments.
    #[link_name = "rawcl_cl_half_from_double"]
    pub fn cl_half_from_double(
        value: cl_double,
        rounding_mode: cl_half_rounding_mode,
    ) -> cl_half;
    /// The conversion of this name in `cl_half.h`. Needs the `half` feature and no OpenCL library.
    ///
    /// # Safety
    ///
    /// There is nothing to uphold: it is sound for all arguments.
    #[link_name = "rawcl_cl_half_to_float"]
    pub fn cl_half_to_float(value: cl_half) -> cl_float;
}

/// Each vector, and then each other struct with its kind of equality.
macro_rules! all_structs { ($m:ident) => { $m! {
    {
        cl_char16: [cl_char; 16usize],
        cl_char2: [cl_char; 2usize],
        cl_char4: [cl_char; 4usize],
        cl_char8: [cl_char; 8usize],
        cl_double16: [cl_double; 16usize],
        cl_double2: [cl_double; 2usize],
        cl_double4: [cl_double; 4usize],
        cl_double8: [cl_double; 8usize],
        cl_float16: [cl_float; 16usize],
        cl_float2: [cl_float; 2usize],
        cl_float4: [cl_float; 4usize],
        cl_float8: [cl_float; 8usize],
        cl_half16: [cl_half; 16usize],
        cl_half2: [cl_half; 2usize],
        cl_half4: [cl_half; 4usize],
        cl_half8: [cl_half; 8usize],
        cl_int16: [cl_int; 16usize],
        cl_int2: [cl_int; 2usize],
        cl_int4: [cl_int; 4usize],
        cl_int8: [cl_int; 8usize],
        cl_long16: [cl_long; 16usize],
        cl_long2: [cl_long; 2usize],
        cl_long4: [cl_long; 4usize],
        cl_long8: [cl_long; 8usize],
        cl_short16: [cl_short; 16usize],
        cl_short2: [cl_short; 2usize],
        cl_short4: [cl_short; 4usize],
        cl_short8: [cl_short; 8usize],
        cl_uchar16: [cl_uchar; 16usize],
        cl_uchar2: [cl_uchar; 2usize],
        cl_uchar4: [cl_uchar; 4usize],
        cl_uchar8: [cl_uchar; 8usize],
        cl_uint16: [cl_uint; 16usize],
        cl_uint2: [cl_uint; 2usize],
        cl_uint4: [cl_uint; 4usize],
        cl_uint8: [cl_uint; 8usize],
        cl_ulong16: [cl_ulong; 16usize],
        cl_ulong2: [cl_ulong; 2usize],
        cl_ulong4: [cl_ulong; 4usize],
        cl_ulong8: [cl_ulong; 8usize],
        cl_ushort16: [cl_ushort; 16usize],
        cl_ushort2: [cl_ushort; 2usize],
        cl_ushort4: [cl_ushort; 4usize],
        cl_ushort8: [cl_ushort; 8usize],
    }
    {
        cl_buffer_region derived {
            origin: _, size: _,
        }
        cl_device_integer_dot_product_acceleration_properties_khr derived {
            signed_accelerated: cl_bool, unsigned_accelerated: cl_bool,
            mixed_signedness_accelerated: cl_bool,
            accumulating_saturating_signed_accelerated: cl_bool,
            accumulating_saturating_unsigned_accelerated: cl_bool,
            accumulating_saturating_mixed_signedness_accelerated: cl_bool,
        }
        cl_device_pci_bus_info_khr derived {
            pci_domain: cl_uint, pci_bus: cl_uint, pci_device: cl_uint, pci_function: cl_uint,
        }
        cl_device_topology_amd derived {
            type_: cl_uint, unused: _, bus: cl_uchar, device: cl_uchar, function: cl_uchar,
        }
        cl_dx9_surface_info_khr derived {
            resource: _, shared_handle: _,
        }
        cl_icd_dispatch by_address {
            clGetPlatformIDs: _, clGetPlatformInfo: _, clGetDeviceIDs: _, clGetDeviceInfo: _,
            clCreateContext: _, clCreateContextFromType: _, clRetainContext: _,
            clReleaseContext: _, clGetContextInfo: _, clCreateCommandQueue: _,
            clRetainCommandQueue: _, clReleaseCommandQueue: _, clGetCommandQueueInfo: _,
            clSetCommandQueueProperty: _, clCreateBuffer: _, clCreateImage2D: _,
            clCreateImage3D: _, clRetainMemObject: _, clReleaseMemObject: _,
            clGetSupportedImageFormats: _, clGetMemObjectInfo: _, clGetImageInfo: _,
            clCreateSampler: _, clRetainSampler: _, clReleaseSampler: _, clGetSamplerInfo: _,
            clCreateProgramWithSource: _, clCreateProgramWithBinary: _, clRetainProgram: _,
            clReleaseProgram: _, clBuildProgram: _, clUnloadCompiler: _, clGetProgramInfo: _,
            clGetProgramBuildInfo: _, clCreateKernel: _, clCreateKernelsInProgram: _,
            clRetainKernel: _, clReleaseKernel: _, clSetKernelArg: _, clGetKernelInfo: _,
            clGetKernelWorkGroupInfo: _, clWaitForEvents: _, clGetEventInfo: _,
            clRetainEvent: _, clReleaseEvent: _, clGetEventProfilingInfo: _, clFlush: _,
            clFinish: _, clEnqueueReadBuffer: _, clEnqueueWriteBuffer: _,
            clEnqueueCopyBuffer: _, clEnqueueReadImage: _, clEnqueueWriteImage: _,
            clEnqueueCopyImage: _, clEnqueueCopyImageToBuffer: _, clEnqueueCopyBufferToImage: _,
            clEnqueueMapBuffer: _, clEnqueueMapImage: _, clEnqueueUnmapMemObject: _,
            clEnqueueNDRangeKernel: _, clEnqueueTask: _, clEnqueueNativeKernel: _,
            clEnqueueMarker: _, clEnqueueWaitForEvents: _, clEnqueueBarrier: _,
            clGetExtensionFunctionAddress: _, clCreateFromGLBuffer: _,
            clCreateFromGLTexture2D: _, clCreateFromGLTexture3D: _,
            clCreateFromGLRenderbuffer: _, clGetGLObjectInfo: _, clGetGLTextureInfo: _,
            clEnqueueAcquireGLObjects: _, clEnqueueReleaseGLObjects: _,
            clGetGLContextInfoKHR: _, clGetDeviceIDsFromD3D10KHR: _,
            clCreateFromD3D10BufferKHR: _, clCreateFromD3D10Texture2DKHR: _,
            clCreateFromD3D10Texture3DKHR: _, clEnqueueAcquireD3D10ObjectsKHR: _,
            clEnqueueReleaseD3D10ObjectsKHR: _, clSetEventCallback: _, clCreateSubBuffer: _,
            clSetMemObjectDestructorCallback: _, clCreateUserEvent: _, clSetUserEventStatus: _,
            clEnqueueReadBufferRect: _, clEnqueueWriteBufferRect: _, clEnqueueCopyBufferRect: _,
            clCreateSubDevicesEXT: _, clRetainDeviceEXT: _, clReleaseDeviceEXT: _,
            clCreateEventFromGLsyncKHR: _, clCreateSubDevices: _, clRetainDevice: _,
            clReleaseDevice: _, clCreateImage: _, clCreateProgramWithBuiltInKernels: _,
            clCompileProgram: _, clLinkProgram: _, clUnloadPlatformCompiler: _,
            clGetKernelArgInfo: _, clEnqueueFillBuffer: _, clEnqueueFillImage: _,
            clEnqueueMigrateMemObjects: _, clEnqueueMarkerWithWaitList: _,
            clEnqueueBarrierWithWaitList: _, clGetExtensionFunctionAddressForPlatform: _,
            clCreateFromGLTexture: _, clGetDeviceIDsFromD3D11KHR: _,
            clCreateFromD3D11BufferKHR: _, clCreateFromD3D11Texture2DKHR: _,
            clCreateFromD3D11Texture3DKHR: _, clCreateFromDX9MediaSurfaceKHR: _,
            clEnqueueAcquireD3D11ObjectsKHR: _, clEnqueueReleaseD3D11ObjectsKHR: _,
            clGetDeviceIDsFromDX9MediaAdapterKHR: _, clEnqueueAcquireDX9MediaSurfacesKHR: _,
            clEnqueueReleaseDX9MediaSurfacesKHR: _, clCreateFromEGLImageKHR: _,
            clEnqueueAcquireEGLObjectsKHR: _, clEnqueueReleaseEGLObjectsKHR: _,
            clCreateEventFromEGLSyncKHR: _, clCreateCommandQueueWithProperties: _,
            clCreatePipe: _, clGetPipeInfo: _, clSVMAlloc: _, clSVMFree: _, clEnqueueSVMFree: _,
            clEnqueueSVMMemcpy: _, clEnqueueSVMMemFill: _, clEnqueueSVMMap: _,
            clEnqueueSVMUnmap: _, clCreateSamplerWithProperties: _, clSetKernelArgSVMPointer: _,
            clSetKernelExecInfo: _, clGetKernelSubGroupInfoKHR: _, clCloneKernel: _,
            clCreateProgramWithIL: _, clEnqueueSVMMigrateMem: _, clGetDeviceAndHostTimer: _,
            clGetHostTimer: _, clGetKernelSubGroupInfo: _, clSetDefaultDeviceCommandQueue: _,
            clSetProgramReleaseCallback: _, clSetProgramSpecializationConstant: _,
            clCreateBufferWithProperties: _, clCreateImageWithProperties: _,
            clSetContextDestructorCallback: _, clGetKernelSuggestedLocalWorkSize: _,
        }
        cl_image_desc derived {
            image_type: cl_mem_object_type, image_width: _, image_height: _, image_depth: _,
            image_array_size: _, image_row_pitch: _, image_slice_pitch: _,
            num_mip_levels: cl_uint, num_samples: cl_uint, buffer: cl_mem,
        }
        cl_image_format derived {
            image_channel_order: cl_channel_order, image_channel_data_type: cl_channel_type,
        }
        cl_kernel_allocation_info_intel derived {
            base: _, size: _, type_: cl_unified_shared_memory_type_intel, arg_index: cl_int,
        }
        cl_mem_android_native_buffer_host_ptr derived {
            ext_host_ptr: cl_mem_ext_host_ptr, anb_ptr: _,
        }
        cl_mem_ext_host_ptr derived {
            allocation_type: cl_uint, host_cache_policy: cl_uint,
        }
        cl_mem_ion_host_ptr derived {
            ext_host_ptr: cl_mem_ext_host_ptr, ion_filedesc: _, ion_hostptr: _,
        }
        cl_motion_estimation_desc_intel derived {
            mb_block_type: cl_uint, subpixel_mode: cl_uint, sad_adjust_mode: cl_uint,
            search_path_type: cl_uint,
        }
        cl_mutable_dispatch_arg_khr derived {
            arg_index: cl_uint, arg_size: _, arg_value: _,
        }
        cl_mutable_dispatch_config_khr derived {
            command: cl_mutable_command_khr, num_args: cl_uint, num_svm_args: cl_uint,
            num_exec_infos: cl_uint, work_dim: cl_uint, arg_list: _, arg_svm_list: _,
            exec_info_list: _, global_work_offset: _, global_work_size: _, local_work_size: _,
        }
        cl_mutable_dispatch_exec_info_khr derived {
            param_name: cl_uint, param_value_size: _, param_value: _,
        }
        cl_name_version by_text {
            version: cl_version, name: text,
        }
        cl_name_version_khr by_text {
            version: cl_version_khr, name: text,
        }
        cl_queue_family_properties_intel by_text {
            properties: cl_command_queue_properties,
            capabilities: cl_command_queue_capabilities_intel, count: cl_uint, name: text,
        }
    }
} } }

/// Every function: core, GL with no suffix, other extensions with a dispatch slot, and the rest.
macro_rules! all_functions { ($m:ident) => { $m! {
    {
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPlatformIDs.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetPlatformIDs(num_entries: $crate::cl_uint, platforms: *mut $crate::cl_platform_id, num_platforms: *mut $crate::cl_uint) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPlatformInfo.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetPlatformInfo(platform: $crate::cl_platform_id, param_name: $crate::cl_platform_info, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDs.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetDeviceIDs(platform: $crate::cl_platform_id, device_type: $crate::cl_device_type, num_entries: $crate::cl_uint, devices: *mut $crate::cl_device_id, num_devices: *mut $crate::cl_uint) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceInfo.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetDeviceInfo(device: $crate::cl_device_id, param_name: $crate::cl_device_info, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        OpenCL 1.2.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSubDevices.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateSubDevices(in_device: $crate::cl_device_id, properties: *const $crate::cl_device_partition_property, num_devices: $crate::cl_uint, out_devices: *mut $crate::cl_device_id, num_devices_ret: *mut $crate::cl_uint) -> $crate::cl_int;
        /**
        OpenCL 1.2.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainDevice.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clRetainDevice(device: $crate::cl_device_id) -> $crate::cl_int;
        /**
        OpenCL 1.2.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseDevice.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clReleaseDevice(device: $crate::cl_device_id) -> $crate::cl_int;
        /**
        OpenCL 2.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetDefaultDeviceCommandQueue.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSetDefaultDeviceCommandQueue(context: $crate::cl_context, device: $crate::cl_device_id, command_queue: $crate::cl_command_queue) -> $crate::cl_int;
        /**
        OpenCL 2.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceAndHostTimer.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetDeviceAndHostTimer(device: $crate::cl_device_id, device_timestamp: *mut $crate::cl_ulong, host_timestamp: *mut $crate::cl_ulong) -> $crate::cl_int;
        /**
        OpenCL 2.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetHostTimer.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetHostTimer(device: $crate::cl_device_id, host_timestamp: *mut $crate::cl_ulong) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateContext.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateContext(properties: *const $crate::cl_context_properties, num_devices: $crate::cl_uint, devices: *const $crate::cl_device_id, pfn_notify: ::core::option::Option<unsafe extern "system" fn(errinfo: *const $crate::c_char, private_info: *const $crate::c_void, cb: $crate::size_t, user_data: *mut $crate::c_void)>, user_data: *mut $crate::c_void, errcode_ret: *mut $crate::cl_int) -> $crate::cl_context;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateContextFromType.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateContextFromType(properties: *const $crate::cl_context_properties, device_type: $crate::cl_device_type, pfn_notify: ::core::option::Option<unsafe extern "system" fn(errinfo: *const $crate::c_char, private_info: *const $crate::c_void, cb: $crate::size_t, user_data: *mut $crate::c_void)>, user_data: *mut $crate::c_void, errcode_ret: *mut $crate::cl_int) -> $crate::cl_context;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainContext.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clRetainContext(context: $crate::cl_context) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseContext.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clReleaseContext(context: $crate::cl_context) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetContextInfo.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetContextInfo(context: $crate::cl_context, param_name: $crate::cl_context_info, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        OpenCL 3.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetContextDestructorCallback.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSetContextDestructorCallback(context: $crate::cl_context, pfn_notify: ::core::option::Option<unsafe extern "system" fn(context: $crate::cl_context, user_data: *mut $crate::c_void)>, user_data: *mut $crate::c_void) -> $crate::cl_int;
        /**
        OpenCL 2.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueueWithProperties.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateCommandQueueWithProperties(context: $crate::cl_context, device: $crate::cl_device_id, properties: *const $crate::cl_queue_properties, errcode_ret: *mut $crate::cl_int) -> $crate::cl_command_queue;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainCommandQueue.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clRetainCommandQueue(command_queue: $crate::cl_command_queue) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseCommandQueue.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clReleaseCommandQueue(command_queue: $crate::cl_command_queue) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetCommandQueueInfo.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetCommandQueueInfo(command_queue: $crate::cl_command_queue, param_name: $crate::cl_command_queue_info, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateBuffer.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateBuffer(context: $crate::cl_context, flags: $crate::cl_mem_flags, size: $crate::size_t, host_ptr: *mut $crate::c_void, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        OpenCL 1.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSubBuffer.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateSubBuffer(buffer: $crate::cl_mem, flags: $crate::cl_mem_flags, buffer_create_type: $crate::cl_buffer_create_type, buffer_create_info: *const $crate::c_void, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        OpenCL 1.2.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImage.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateImage(context: $crate::cl_context, flags: $crate::cl_mem_flags, image_format: *const $crate::cl_image_format, image_desc: *const $crate::cl_image_desc, host_ptr: *mut $crate::c_void, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        OpenCL 2.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreatePipe.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreatePipe(context: $crate::cl_context, flags: $crate::cl_mem_flags, pipe_packet_size: $crate::cl_uint, pipe_max_packets: $crate::cl_uint, properties: *const $crate::cl_pipe_properties, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        OpenCL 3.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateBufferWithProperties.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateBufferWithProperties(context: $crate::cl_context, properties: *const $crate::cl_mem_properties, flags: $crate::cl_mem_flags, size: $crate::size_t, host_ptr: *mut $crate::c_void, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        OpenCL 3.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImageWithProperties.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateImageWithProperties(context: $crate::cl_context, properties: *const $crate::cl_mem_properties, flags: $crate::cl_mem_flags, image_format: *const $crate::cl_image_format, image_desc: *const $crate::cl_image_desc, host_ptr: *mut $crate::c_void, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainMemObject.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clRetainMemObject(memobj: $crate::cl_mem) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseMemObject.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clReleaseMemObject(memobj: $crate::cl_mem) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSupportedImageFormats.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetSupportedImageFormats(context: $crate::cl_context, flags: $crate::cl_mem_flags, image_type: $crate::cl_mem_object_type, num_entries: $crate::cl_uint, image_formats: *mut $crate::cl_image_format, num_image_formats: *mut $crate::cl_uint) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetMemObjectInfo.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetMemObjectInfo(memobj: $crate::cl_mem, param_name: $crate::cl_mem_info, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetImageInfo.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetImageInfo(image: $crate::cl_mem, param_name: $crate::cl_image_info, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        OpenCL 2.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPipeInfo.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetPipeInfo(pipe: $crate::cl_mem, param_name: $crate::cl_pipe_info, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        OpenCL 1.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetMemObjectDestructorCallback.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSetMemObjectDestructorCallback(memobj: $crate::cl_mem, pfn_notify: ::core::option::Option<unsafe extern "system" fn(memobj: $crate::cl_mem, user_data: *mut $crate::c_void)>, user_data: *mut $crate::c_void) -> $crate::cl_int;
        /**
        OpenCL 2.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSVMAlloc.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSVMAlloc(context: $crate::cl_context, flags: $crate::cl_svm_mem_flags, size: $crate::size_t, alignment: $crate::cl_uint) -> *mut $crate::c_void;
        /**
        OpenCL 2.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSVMFree.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSVMFree(context: $crate::cl_context, svm_pointer: *mut $crate::c_void);
        /**
        OpenCL 2.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSamplerWithProperties.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateSamplerWithProperties(context: $crate::cl_context, sampler_properties: *const $crate::cl_sampler_properties, errcode_ret: *mut $crate::cl_int) -> $crate::cl_sampler;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainSampler.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clRetainSampler(sampler: $crate::cl_sampler) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseSampler.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clReleaseSampler(sampler: $crate::cl_sampler) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSamplerInfo.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetSamplerInfo(sampler: $crate::cl_sampler, param_name: $crate::cl_sampler_info, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithSource.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateProgramWithSource(context: $crate::cl_context, count: $crate::cl_uint, strings: *mut *const $crate::c_char, lengths: *const $crate::size_t, errcode_ret: *mut $crate::cl_int) -> $crate::cl_program;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithBinary.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateProgramWithBinary(context: $crate::cl_context, num_devices: $crate::cl_uint, device_list: *const $crate::cl_device_id, lengths: *const $crate::size_t, binaries: *mut *const ::core::ffi::c_uchar, binary_status: *mut $crate::cl_int, errcode_ret: *mut $crate::cl_int) -> $crate::cl_program;
        /**
        OpenCL 1.2.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithBuiltInKernels.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateProgramWithBuiltInKernels(context: $crate::cl_context, num_devices: $crate::cl_uint, device_list: *const $crate::cl_device_id, kernel_names: *const $crate::c_char, errcode_ret: *mut $crate::cl_int) -> $crate::cl_program;
        /**
        OpenCL 2.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithIL.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateProgramWithIL(context: $crate::cl_context, il: *const $crate::c_void, length: $crate::size_t, errcode_ret: *mut $crate::cl_int) -> $crate::cl_program;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainProgram.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clRetainProgram(program: $crate::cl_program) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseProgram.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clReleaseProgram(program: $crate::cl_program) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clBuildProgram.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clBuildProgram(program: $crate::cl_program, num_devices: $crate::cl_uint, device_list: *const $crate::cl_device_id, options: *const $crate::c_char, pfn_notify: ::core::option::Option<unsafe extern "system" fn(program: $crate::cl_program, user_data: *mut $crate::c_void)>, user_data: *mut $crate::c_void) -> $crate::cl_int;
        /**
        OpenCL 1.2.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCompileProgram.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCompileProgram(program: $crate::cl_program, num_devices: $crate::cl_uint, device_list: *const $crate::cl_device_id, options: *const $crate::c_char, num_input_headers: $crate::cl_uint, input_headers: *const $crate::cl_program, header_include_names: *mut *const $crate::c_char, pfn_notify: ::core::option::Option<unsafe extern "system" fn(program: $crate::cl_program, user_data: *mut $crate::c_void)>, user_data: *mut $crate::c_void) -> $crate::cl_int;
        /**
        OpenCL 1.2.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clLinkProgram.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clLinkProgram(context: $crate::cl_context, num_devices: $crate::cl_uint, device_list: *const $crate::cl_device_id, options: *const $crate::c_char, num_input_programs: $crate::cl_uint, input_programs: *const $crate::cl_program, pfn_notify: ::core::option::Option<unsafe extern "system" fn(program: $crate::cl_program, user_data: *mut $crate::c_void)>, user_data: *mut $crate::c_void, errcode_ret: *mut $crate::cl_int) -> $crate::cl_program;
        /**
        OpenCL 2.2. **Deprecated** after OpenCL 2.2.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetProgramReleaseCallback.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSetProgramReleaseCallback(program: $crate::cl_program, pfn_notify: ::core::option::Option<unsafe extern "system" fn(program: $crate::cl_program, user_data: *mut $crate::c_void)>, user_data: *mut $crate::c_void) -> $crate::cl_int;
        /**
        OpenCL 2.2.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetProgramSpecializationConstant.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSetProgramSpecializationConstant(program: $crate::cl_program, spec_id: $crate::cl_uint, spec_size: $crate::size_t, spec_value: *const $crate::c_void) -> $crate::cl_int;
        /**
        OpenCL 1.2.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUnloadPlatformCompiler.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clUnloadPlatformCompiler(platform: $crate::cl_platform_id) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetProgramInfo.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetProgramInfo(program: $crate::cl_program, param_name: $crate::cl_program_info, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetProgramBuildInfo.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetProgramBuildInfo(program: $crate::cl_program, device: $crate::cl_device_id, param_name: $crate::cl_program_build_info, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateKernel.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateKernel(program: $crate::cl_program, kernel_name: *const $crate::c_char, errcode_ret: *mut $crate::cl_int) -> $crate::cl_kernel;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateKernelsInProgram.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateKernelsInProgram(program: $crate::cl_program, num_kernels: $crate::cl_uint, kernels: *mut $crate::cl_kernel, num_kernels_ret: *mut $crate::cl_uint) -> $crate::cl_int;
        /**
        OpenCL 2.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCloneKernel.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCloneKernel(source_kernel: $crate::cl_kernel, errcode_ret: *mut $crate::cl_int) -> $crate::cl_kernel;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainKernel.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clRetainKernel(kernel: $crate::cl_kernel) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseKernel.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clReleaseKernel(kernel: $crate::cl_kernel) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelArg.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSetKernelArg(kernel: $crate::cl_kernel, arg_index: $crate::cl_uint, arg_size: $crate::size_t, arg_value: *const $crate::c_void) -> $crate::cl_int;
        /**
        OpenCL 2.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelArgSVMPointer.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSetKernelArgSVMPointer(kernel: $crate::cl_kernel, arg_index: $crate::cl_uint, arg_value: *const $crate::c_void) -> $crate::cl_int;
        /**
        OpenCL 2.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelExecInfo.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSetKernelExecInfo(kernel: $crate::cl_kernel, param_name: $crate::cl_kernel_exec_info, param_value_size: $crate::size_t, param_value: *const $crate::c_void) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelInfo.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetKernelInfo(kernel: $crate::cl_kernel, param_name: $crate::cl_kernel_info, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        OpenCL 1.2.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelArgInfo.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetKernelArgInfo(kernel: $crate::cl_kernel, arg_indx: $crate::cl_uint, param_name: $crate::cl_kernel_arg_info, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelWorkGroupInfo.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetKernelWorkGroupInfo(kernel: $crate::cl_kernel, device: $crate::cl_device_id, param_name: $crate::cl_kernel_work_group_info, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        OpenCL 2.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSubGroupInfo.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetKernelSubGroupInfo(kernel: $crate::cl_kernel, device: $crate::cl_device_id, param_name: $crate::cl_kernel_sub_group_info, input_value_size: $crate::size_t, input_value: *const $crate::c_void, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clWaitForEvents.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clWaitForEvents(num_events: $crate::cl_uint, event_list: *const $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetEventInfo.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetEventInfo(event: $crate::cl_event, param_name: $crate::cl_event_info, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        OpenCL 1.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateUserEvent.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateUserEvent(context: $crate::cl_context, errcode_ret: *mut $crate::cl_int) -> $crate::cl_event;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainEvent.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clRetainEvent(event: $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseEvent.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clReleaseEvent(event: $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetUserEventStatus.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSetUserEventStatus(event: $crate::cl_event, execution_status: $crate::cl_int) -> $crate::cl_int;
        /**
        OpenCL 1.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetEventCallback.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSetEventCallback(event: $crate::cl_event, command_exec_callback_type: $crate::cl_int, pfn_notify: ::core::option::Option<unsafe extern "system" fn(event: $crate::cl_event, event_command_status: $crate::cl_int, user_data: *mut $crate::c_void)>, user_data: *mut $crate::c_void) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetEventProfilingInfo.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetEventProfilingInfo(event: $crate::cl_event, param_name: $crate::cl_profiling_info, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFlush.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clFlush(command_queue: $crate::cl_command_queue) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFinish.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clFinish(command_queue: $crate::cl_command_queue) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReadBuffer.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueReadBuffer(command_queue: $crate::cl_command_queue, buffer: $crate::cl_mem, blocking_read: $crate::cl_bool, offset: $crate::size_t, size: $crate::size_t, ptr: *mut $crate::c_void, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReadBufferRect.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueReadBufferRect(command_queue: $crate::cl_command_queue, buffer: $crate::cl_mem, blocking_read: $crate::cl_bool, buffer_origin: *const $crate::size_t, host_origin: *const $crate::size_t, region: *const $crate::size_t, buffer_row_pitch: $crate::size_t, buffer_slice_pitch: $crate::size_t, host_row_pitch: $crate::size_t, host_slice_pitch: $crate::size_t, ptr: *mut $crate::c_void, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWriteBuffer.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueWriteBuffer(command_queue: $crate::cl_command_queue, buffer: $crate::cl_mem, blocking_write: $crate::cl_bool, offset: $crate::size_t, size: $crate::size_t, ptr: *const $crate::c_void, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWriteBufferRect.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueWriteBufferRect(command_queue: $crate::cl_command_queue, buffer: $crate::cl_mem, blocking_write: $crate::cl_bool, buffer_origin: *const $crate::size_t, host_origin: *const $crate::size_t, region: *const $crate::size_t, buffer_row_pitch: $crate::size_t, buffer_slice_pitch: $crate::size_t, host_row_pitch: $crate::size_t, host_slice_pitch: $crate::size_t, ptr: *const $crate::c_void, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.2.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueFillBuffer.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueFillBuffer(command_queue: $crate::cl_command_queue, buffer: $crate::cl_mem, pattern: *const $crate::c_void, pattern_size: $crate::size_t, offset: $crate::size_t, size: $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBuffer.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueCopyBuffer(command_queue: $crate::cl_command_queue, src_buffer: $crate::cl_mem, dst_buffer: $crate::cl_mem, src_offset: $crate::size_t, dst_offset: $crate::size_t, size: $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBufferRect.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueCopyBufferRect(command_queue: $crate::cl_command_queue, src_buffer: $crate::cl_mem, dst_buffer: $crate::cl_mem, src_origin: *const $crate::size_t, dst_origin: *const $crate::size_t, region: *const $crate::size_t, src_row_pitch: $crate::size_t, src_slice_pitch: $crate::size_t, dst_row_pitch: $crate::size_t, dst_slice_pitch: $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReadImage.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueReadImage(command_queue: $crate::cl_command_queue, image: $crate::cl_mem, blocking_read: $crate::cl_bool, origin: *const $crate::size_t, region: *const $crate::size_t, row_pitch: $crate::size_t, slice_pitch: $crate::size_t, ptr: *mut $crate::c_void, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWriteImage.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueWriteImage(command_queue: $crate::cl_command_queue, image: $crate::cl_mem, blocking_write: $crate::cl_bool, origin: *const $crate::size_t, region: *const $crate::size_t, input_row_pitch: $crate::size_t, input_slice_pitch: $crate::size_t, ptr: *const $crate::c_void, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.2.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueFillImage.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueFillImage(command_queue: $crate::cl_command_queue, image: $crate::cl_mem, fill_color: *const $crate::c_void, origin: *const $crate::size_t, region: *const $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyImage.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueCopyImage(command_queue: $crate::cl_command_queue, src_image: $crate::cl_mem, dst_image: $crate::cl_mem, src_origin: *const $crate::size_t, dst_origin: *const $crate::size_t, region: *const $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyImageToBuffer.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueCopyImageToBuffer(command_queue: $crate::cl_command_queue, src_image: $crate::cl_mem, dst_buffer: $crate::cl_mem, src_origin: *const $crate::size_t, region: *const $crate::size_t, dst_offset: $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBufferToImage.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueCopyBufferToImage(command_queue: $crate::cl_command_queue, src_buffer: $crate::cl_mem, dst_image: $crate::cl_mem, src_offset: $crate::size_t, dst_origin: *const $crate::size_t, region: *const $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMapBuffer.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueMapBuffer(command_queue: $crate::cl_command_queue, buffer: $crate::cl_mem, blocking_map: $crate::cl_bool, map_flags: $crate::cl_map_flags, offset: $crate::size_t, size: $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event, errcode_ret: *mut $crate::cl_int) -> *mut $crate::c_void;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMapImage.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueMapImage(command_queue: $crate::cl_command_queue, image: $crate::cl_mem, blocking_map: $crate::cl_bool, map_flags: $crate::cl_map_flags, origin: *const $crate::size_t, region: *const $crate::size_t, image_row_pitch: *mut $crate::size_t, image_slice_pitch: *mut $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event, errcode_ret: *mut $crate::cl_int) -> *mut $crate::c_void;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueUnmapMemObject.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueUnmapMemObject(command_queue: $crate::cl_command_queue, memobj: $crate::cl_mem, mapped_ptr: *mut $crate::c_void, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.2.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMigrateMemObjects.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueMigrateMemObjects(command_queue: $crate::cl_command_queue, num_mem_objects: $crate::cl_uint, mem_objects: *const $crate::cl_mem, flags: $crate::cl_mem_migration_flags, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueNDRangeKernel.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueNDRangeKernel(command_queue: $crate::cl_command_queue, kernel: $crate::cl_kernel, work_dim: $crate::cl_uint, global_work_offset: *const $crate::size_t, global_work_size: *const $crate::size_t, local_work_size: *const $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueNativeKernel.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueNativeKernel(command_queue: $crate::cl_command_queue, user_func: ::core::option::Option<unsafe extern "system" fn(arg1: *mut $crate::c_void)>, args: *mut $crate::c_void, cb_args: $crate::size_t, num_mem_objects: $crate::cl_uint, mem_list: *const $crate::cl_mem, args_mem_loc: *mut *const $crate::c_void, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.2.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMarkerWithWaitList.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueMarkerWithWaitList(command_queue: $crate::cl_command_queue, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.2.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueBarrierWithWaitList.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueBarrierWithWaitList(command_queue: $crate::cl_command_queue, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 2.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMFree.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueSVMFree(command_queue: $crate::cl_command_queue, num_svm_pointers: $crate::cl_uint, svm_pointers: *mut *mut $crate::c_void, pfn_free_func: ::core::option::Option<unsafe extern "system" fn(queue: $crate::cl_command_queue, num_svm_pointers: $crate::cl_uint, svm_pointers: *mut *mut $crate::c_void, user_data: *mut $crate::c_void)>, user_data: *mut $crate::c_void, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 2.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMemcpy.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueSVMMemcpy(command_queue: $crate::cl_command_queue, blocking_copy: $crate::cl_bool, dst_ptr: *mut $crate::c_void, src_ptr: *const $crate::c_void, size: $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 2.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMemFill.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueSVMMemFill(command_queue: $crate::cl_command_queue, svm_ptr: *mut $crate::c_void, pattern: *const $crate::c_void, pattern_size: $crate::size_t, size: $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 2.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMap.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueSVMMap(command_queue: $crate::cl_command_queue, blocking_map: $crate::cl_bool, flags: $crate::cl_map_flags, svm_ptr: *mut $crate::c_void, size: $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 2.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMUnmap.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueSVMUnmap(command_queue: $crate::cl_command_queue, svm_ptr: *mut $crate::c_void, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 2.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMigrateMem.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueSVMMigrateMem(command_queue: $crate::cl_command_queue, num_svm_pointers: $crate::cl_uint, svm_pointers: *mut *const $crate::c_void, sizes: *const $crate::size_t, flags: $crate::cl_mem_migration_flags, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.2.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetExtensionFunctionAddressForPlatform.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetExtensionFunctionAddressForPlatform(platform: $crate::cl_platform_id, func_name: *const $crate::c_char) -> *mut $crate::c_void;
        /**
        OpenCL 1.0. **Deprecated** after OpenCL 1.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetCommandQueueProperty.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSetCommandQueueProperty(command_queue: $crate::cl_command_queue, properties: $crate::cl_command_queue_properties, enable: $crate::cl_bool, old_properties: *mut $crate::cl_command_queue_properties) -> $crate::cl_int;
        /**
        OpenCL 1.0. **Deprecated** after OpenCL 1.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImage2D.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateImage2D(context: $crate::cl_context, flags: $crate::cl_mem_flags, image_format: *const $crate::cl_image_format, image_width: $crate::size_t, image_height: $crate::size_t, image_row_pitch: $crate::size_t, host_ptr: *mut $crate::c_void, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        OpenCL 1.0. **Deprecated** after OpenCL 1.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImage3D.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateImage3D(context: $crate::cl_context, flags: $crate::cl_mem_flags, image_format: *const $crate::cl_image_format, image_width: $crate::size_t, image_height: $crate::size_t, image_depth: $crate::size_t, image_row_pitch: $crate::size_t, image_slice_pitch: $crate::size_t, host_ptr: *mut $crate::c_void, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        OpenCL 1.0. **Deprecated** after OpenCL 1.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMarker.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueMarker(command_queue: $crate::cl_command_queue, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.0. **Deprecated** after OpenCL 1.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWaitForEvents.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueWaitForEvents(command_queue: $crate::cl_command_queue, num_events: $crate::cl_uint, event_list: *const $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 1.0. **Deprecated** after OpenCL 1.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueBarrier.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueBarrier(command_queue: $crate::cl_command_queue) -> $crate::cl_int;
        /**
        OpenCL 1.0. **Deprecated** after OpenCL 1.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUnloadCompiler.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clUnloadCompiler() -> $crate::cl_int;
        /**
        OpenCL 1.0. **Deprecated** after OpenCL 1.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetExtensionFunctionAddress.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetExtensionFunctionAddress(func_name: *const $crate::c_char) -> *mut $crate::c_void;
        /**
        OpenCL 1.0. **Deprecated** after OpenCL 1.2.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueue.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateCommandQueue(context: $crate::cl_context, device: $crate::cl_device_id, properties: $crate::cl_command_queue_properties, errcode_ret: *mut $crate::cl_int) -> $crate::cl_command_queue;
        /**
        OpenCL 1.0. **Deprecated** after OpenCL 1.2.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSampler.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateSampler(context: $crate::cl_context, normalized_coords: $crate::cl_bool, addressing_mode: $crate::cl_addressing_mode, filter_mode: $crate::cl_filter_mode, errcode_ret: *mut $crate::cl_int) -> $crate::cl_sampler;
        /**
        OpenCL 1.0. **Deprecated** after OpenCL 1.2.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueTask.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueTask(command_queue: $crate::cl_command_queue, kernel: $crate::cl_kernel, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        OpenCL 3.1.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSuggestedLocalWorkSize.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetKernelSuggestedLocalWorkSize(command_queue: $crate::cl_command_queue, kernel: $crate::cl_kernel, work_dim: $crate::cl_uint, global_work_offset: *const $crate::size_t, global_work_size: *const $crate::size_t, suggested_local_work_size: *mut $crate::size_t) -> $crate::cl_int;
    }
    {
        /**
        Extension `cl_khr_gl_sharing` or `cl_APPLE_gl_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLBuffer.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateFromGLBuffer(context: $crate::cl_context, flags: $crate::cl_mem_flags, bufobj: $crate::cl_GLuint, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        Extension `cl_khr_gl_sharing` or `cl_APPLE_gl_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLTexture.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateFromGLTexture(context: $crate::cl_context, flags: $crate::cl_mem_flags, target: $crate::cl_GLenum, miplevel: $crate::cl_GLint, texture: $crate::cl_GLuint, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        Extension `cl_khr_gl_sharing` or `cl_APPLE_gl_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLRenderbuffer.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateFromGLRenderbuffer(context: $crate::cl_context, flags: $crate::cl_mem_flags, renderbuffer: $crate::cl_GLuint, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        Extension `cl_khr_gl_sharing` or `cl_APPLE_gl_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLObjectInfo.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetGLObjectInfo(memobj: $crate::cl_mem, gl_object_type: *mut $crate::cl_gl_object_type, gl_object_name: *mut $crate::cl_GLuint) -> $crate::cl_int;
        /**
        Extension `cl_khr_gl_sharing` or `cl_APPLE_gl_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLTextureInfo.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetGLTextureInfo(memobj: $crate::cl_mem, param_name: $crate::cl_gl_texture_info, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        Extension `cl_khr_gl_sharing` or `cl_APPLE_gl_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireGLObjects.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueAcquireGLObjects(command_queue: $crate::cl_command_queue, num_objects: $crate::cl_uint, mem_objects: *const $crate::cl_mem, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_khr_gl_sharing` or `cl_APPLE_gl_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseGLObjects.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueReleaseGLObjects(command_queue: $crate::cl_command_queue, num_objects: $crate::cl_uint, mem_objects: *const $crate::cl_mem, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_khr_gl_sharing` or `cl_APPLE_gl_sharing`. **Deprecated** after OpenCL 1.1.
        [Reference page](https://registry.khronos.org/OpenCL/sdk/1.1/docs/man/xhtml/clCreateFromGLTexture2D.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateFromGLTexture2D(context: $crate::cl_context, flags: $crate::cl_mem_flags, target: $crate::cl_GLenum, miplevel: $crate::cl_GLint, texture: $crate::cl_GLuint, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        Extension `cl_khr_gl_sharing` or `cl_APPLE_gl_sharing`. **Deprecated** after OpenCL 1.1.
        [Reference page](https://registry.khronos.org/OpenCL/sdk/1.1/docs/man/xhtml/clCreateFromGLTexture3D.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateFromGLTexture3D(context: $crate::cl_context, flags: $crate::cl_mem_flags, target: $crate::cl_GLenum, miplevel: $crate::cl_GLint, texture: $crate::cl_GLuint, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
    }
    {
        /**
        Extension `cl_khr_gl_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLContextInfoKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetGLContextInfoKHR(properties: *const $crate::cl_context_properties, param_name: $crate::cl_gl_context_info, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        Extension `cl_khr_gl_event`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateEventFromGLsyncKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateEventFromGLsyncKHR(context: $crate::cl_context, sync: $crate::cl_GLsync, errcode_ret: *mut $crate::cl_int) -> $crate::cl_event;
        /**
        Extension `cl_ext_device_fission`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/ext/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clReleaseDeviceEXT(device: $crate::cl_device_id) -> $crate::cl_int;
        /**
        Extension `cl_ext_device_fission`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/ext/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clRetainDeviceEXT(device: $crate::cl_device_id) -> $crate::cl_int;
        /**
        Extension `cl_ext_device_fission`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/ext/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateSubDevicesEXT(in_device: $crate::cl_device_id, properties: *const $crate::cl_device_partition_property_ext, num_entries: $crate::cl_uint, out_devices: *mut $crate::cl_device_id, num_devices: *mut $crate::cl_uint) -> $crate::cl_int;
        /**
        Extension `cl_khr_subgroups` or `cl_intel_subgroups`. **Deprecated** after OpenCL 2.0.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSubGroupInfoKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetKernelSubGroupInfoKHR(in_kernel: $crate::cl_kernel, in_device: $crate::cl_device_id, param_name: $crate::cl_kernel_sub_group_info, input_value_size: $crate::size_t, input_value: *const $crate::c_void, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        Extension `cl_khr_d3d10_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDsFromD3D10KHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetDeviceIDsFromD3D10KHR(platform: $crate::cl_platform_id, d3d_device_source: $crate::cl_d3d10_device_source_khr, d3d_object: *mut $crate::c_void, d3d_device_set: $crate::cl_d3d10_device_set_khr, num_entries: $crate::cl_uint, devices: *mut $crate::cl_device_id, num_devices: *mut $crate::cl_uint) -> $crate::cl_int;
        /**
        Extension `cl_khr_d3d10_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D10BufferKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateFromD3D10BufferKHR(context: $crate::cl_context, flags: $crate::cl_mem_flags, resource: *mut $crate::ID3D10Buffer, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        Extension `cl_khr_d3d10_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D10Texture2DKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateFromD3D10Texture2DKHR(context: $crate::cl_context, flags: $crate::cl_mem_flags, resource: *mut $crate::ID3D10Texture2D, subresource: $crate::UINT, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        Extension `cl_khr_d3d10_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D10Texture3DKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateFromD3D10Texture3DKHR(context: $crate::cl_context, flags: $crate::cl_mem_flags, resource: *mut $crate::ID3D10Texture3D, subresource: $crate::UINT, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        Extension `cl_khr_d3d10_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireD3D10ObjectsKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueAcquireD3D10ObjectsKHR(command_queue: $crate::cl_command_queue, num_objects: $crate::cl_uint, mem_objects: *const $crate::cl_mem, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_khr_d3d10_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseD3D10ObjectsKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueReleaseD3D10ObjectsKHR(command_queue: $crate::cl_command_queue, num_objects: $crate::cl_uint, mem_objects: *const $crate::cl_mem, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_khr_d3d11_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDsFromD3D11KHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetDeviceIDsFromD3D11KHR(platform: $crate::cl_platform_id, d3d_device_source: $crate::cl_d3d11_device_source_khr, d3d_object: *mut $crate::c_void, d3d_device_set: $crate::cl_d3d11_device_set_khr, num_entries: $crate::cl_uint, devices: *mut $crate::cl_device_id, num_devices: *mut $crate::cl_uint) -> $crate::cl_int;
        /**
        Extension `cl_khr_d3d11_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D11BufferKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateFromD3D11BufferKHR(context: $crate::cl_context, flags: $crate::cl_mem_flags, resource: *mut $crate::ID3D11Buffer, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        Extension `cl_khr_d3d11_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D11Texture2DKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateFromD3D11Texture2DKHR(context: $crate::cl_context, flags: $crate::cl_mem_flags, resource: *mut $crate::ID3D11Texture2D, subresource: $crate::UINT, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        Extension `cl_khr_d3d11_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D11Texture3DKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateFromD3D11Texture3DKHR(context: $crate::cl_context, flags: $crate::cl_mem_flags, resource: *mut $crate::ID3D11Texture3D, subresource: $crate::UINT, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        Extension `cl_khr_d3d11_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireD3D11ObjectsKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueAcquireD3D11ObjectsKHR(command_queue: $crate::cl_command_queue, num_objects: $crate::cl_uint, mem_objects: *const $crate::cl_mem, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_khr_d3d11_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseD3D11ObjectsKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueReleaseD3D11ObjectsKHR(command_queue: $crate::cl_command_queue, num_objects: $crate::cl_uint, mem_objects: *const $crate::cl_mem, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_khr_dx9_media_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDsFromDX9MediaAdapterKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetDeviceIDsFromDX9MediaAdapterKHR(platform: $crate::cl_platform_id, num_media_adapters: $crate::cl_uint, media_adapter_type: *mut $crate::cl_dx9_media_adapter_type_khr, media_adapters: *mut $crate::c_void, media_adapter_set: $crate::cl_dx9_media_adapter_set_khr, num_entries: $crate::cl_uint, devices: *mut $crate::cl_device_id, num_devices: *mut $crate::cl_uint) -> $crate::cl_int;
        /**
        Extension `cl_khr_dx9_media_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromDX9MediaSurfaceKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateFromDX9MediaSurfaceKHR(context: $crate::cl_context, flags: $crate::cl_mem_flags, adapter_type: $crate::cl_dx9_media_adapter_type_khr, surface_info: *mut $crate::c_void, plane: $crate::cl_uint, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        Extension `cl_khr_dx9_media_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireDX9MediaSurfacesKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueAcquireDX9MediaSurfacesKHR(command_queue: $crate::cl_command_queue, num_objects: $crate::cl_uint, mem_objects: *const $crate::cl_mem, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_khr_dx9_media_sharing`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseDX9MediaSurfacesKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueReleaseDX9MediaSurfacesKHR(command_queue: $crate::cl_command_queue, num_objects: $crate::cl_uint, mem_objects: *const $crate::cl_mem, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_khr_egl_image`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromEGLImageKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateFromEGLImageKHR(context: $crate::cl_context, egldisplay: $crate::CLeglDisplayKHR, eglimage: $crate::CLeglImageKHR, flags: $crate::cl_mem_flags, properties: *const $crate::cl_egl_image_properties_khr, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        Extension `cl_khr_egl_image`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireEGLObjectsKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueAcquireEGLObjectsKHR(command_queue: $crate::cl_command_queue, num_objects: $crate::cl_uint, mem_objects: *const $crate::cl_mem, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_khr_egl_image`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseEGLObjectsKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueReleaseEGLObjectsKHR(command_queue: $crate::cl_command_queue, num_objects: $crate::cl_uint, mem_objects: *const $crate::cl_mem, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_khr_egl_event`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateEventFromEGLSyncKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateEventFromEGLSyncKHR(context: $crate::cl_context, sync: $crate::CLeglSyncKHR, display: $crate::CLeglDisplayKHR, errcode_ret: *mut $crate::cl_int) -> $crate::cl_event;
    }
    {
        /**
        Extension `cl_intel_sharing_format_query`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetSupportedGLTextureFormatsINTEL(context: $crate::cl_context, flags: $crate::cl_mem_flags, image_type: $crate::cl_mem_object_type, num_entries: $crate::cl_uint, gl_formats: *mut $crate::cl_GLenum, num_texture_formats: *mut $crate::cl_uint) -> $crate::cl_int;
        /**
        Extension `cl_khr_command_buffer`. **Provisional**: it may still change.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandBufferKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateCommandBufferKHR(num_queues: $crate::cl_uint, queues: *const $crate::cl_command_queue, properties: *const $crate::cl_command_buffer_properties_khr, errcode_ret: *mut $crate::cl_int) -> $crate::cl_command_buffer_khr;
        /**
        Extension `cl_khr_command_buffer`. **Provisional**: it may still change.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFinalizeCommandBufferKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clFinalizeCommandBufferKHR(command_buffer: $crate::cl_command_buffer_khr) -> $crate::cl_int;
        /**
        Extension `cl_khr_command_buffer`. **Provisional**: it may still change.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainCommandBufferKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clRetainCommandBufferKHR(command_buffer: $crate::cl_command_buffer_khr) -> $crate::cl_int;
        /**
        Extension `cl_khr_command_buffer`. **Provisional**: it may still change.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseCommandBufferKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clReleaseCommandBufferKHR(command_buffer: $crate::cl_command_buffer_khr) -> $crate::cl_int;
        /**
        Extension `cl_khr_command_buffer`. **Provisional**: it may still change.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCommandBufferKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueCommandBufferKHR(num_queues: $crate::cl_uint, queues: *mut $crate::cl_command_queue, command_buffer: $crate::cl_command_buffer_khr, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_khr_command_buffer`. **Provisional**: it may still change.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandBarrierWithWaitListKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCommandBarrierWithWaitListKHR(command_buffer: $crate::cl_command_buffer_khr, command_queue: $crate::cl_command_queue, properties: *const $crate::cl_command_properties_khr, num_sync_points_in_wait_list: $crate::cl_uint, sync_point_wait_list: *const $crate::cl_sync_point_khr, sync_point: *mut $crate::cl_sync_point_khr, mutable_handle: *mut $crate::cl_mutable_command_khr) -> $crate::cl_int;
        /**
        Extension `cl_khr_command_buffer`. **Provisional**: it may still change.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyBufferKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCommandCopyBufferKHR(command_buffer: $crate::cl_command_buffer_khr, command_queue: $crate::cl_command_queue, properties: *const $crate::cl_command_properties_khr, src_buffer: $crate::cl_mem, dst_buffer: $crate::cl_mem, src_offset: $crate::size_t, dst_offset: $crate::size_t, size: $crate::size_t, num_sync_points_in_wait_list: $crate::cl_uint, sync_point_wait_list: *const $crate::cl_sync_point_khr, sync_point: *mut $crate::cl_sync_point_khr, mutable_handle: *mut $crate::cl_mutable_command_khr) -> $crate::cl_int;
        /**
        Extension `cl_khr_command_buffer`. **Provisional**: it may still change.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyBufferRectKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCommandCopyBufferRectKHR(command_buffer: $crate::cl_command_buffer_khr, command_queue: $crate::cl_command_queue, properties: *const $crate::cl_command_properties_khr, src_buffer: $crate::cl_mem, dst_buffer: $crate::cl_mem, src_origin: *const $crate::size_t, dst_origin: *const $crate::size_t, region: *const $crate::size_t, src_row_pitch: $crate::size_t, src_slice_pitch: $crate::size_t, dst_row_pitch: $crate::size_t, dst_slice_pitch: $crate::size_t, num_sync_points_in_wait_list: $crate::cl_uint, sync_point_wait_list: *const $crate::cl_sync_point_khr, sync_point: *mut $crate::cl_sync_point_khr, mutable_handle: *mut $crate::cl_mutable_command_khr) -> $crate::cl_int;
        /**
        Extension `cl_khr_command_buffer`. **Provisional**: it may still change.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyBufferToImageKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCommandCopyBufferToImageKHR(command_buffer: $crate::cl_command_buffer_khr, command_queue: $crate::cl_command_queue, properties: *const $crate::cl_command_properties_khr, src_buffer: $crate::cl_mem, dst_image: $crate::cl_mem, src_offset: $crate::size_t, dst_origin: *const $crate::size_t, region: *const $crate::size_t, num_sync_points_in_wait_list: $crate::cl_uint, sync_point_wait_list: *const $crate::cl_sync_point_khr, sync_point: *mut $crate::cl_sync_point_khr, mutable_handle: *mut $crate::cl_mutable_command_khr) -> $crate::cl_int;
        /**
        Extension `cl_khr_command_buffer`. **Provisional**: it may still change.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyImageKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCommandCopyImageKHR(command_buffer: $crate::cl_command_buffer_khr, command_queue: $crate::cl_command_queue, properties: *const $crate::cl_command_properties_khr, src_image: $crate::cl_mem, dst_image: $crate::cl_mem, src_origin: *const $crate::size_t, dst_origin: *const $crate::size_t, region: *const $crate::size_t, num_sync_points_in_wait_list: $crate::cl_uint, sync_point_wait_list: *const $crate::cl_sync_point_khr, sync_point: *mut $crate::cl_sync_point_khr, mutable_handle: *mut $crate::cl_mutable_command_khr) -> $crate::cl_int;
        /**
        Extension `cl_khr_command_buffer`. **Provisional**: it may still change.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyImageToBufferKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCommandCopyImageToBufferKHR(command_buffer: $crate::cl_command_buffer_khr, command_queue: $crate::cl_command_queue, properties: *const $crate::cl_command_properties_khr, src_image: $crate::cl_mem, dst_buffer: $crate::cl_mem, src_origin: *const $crate::size_t, region: *const $crate::size_t, dst_offset: $crate::size_t, num_sync_points_in_wait_list: $crate::cl_uint, sync_point_wait_list: *const $crate::cl_sync_point_khr, sync_point: *mut $crate::cl_sync_point_khr, mutable_handle: *mut $crate::cl_mutable_command_khr) -> $crate::cl_int;
        /**
        Extension `cl_khr_command_buffer`. **Provisional**: it may still change.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandFillBufferKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCommandFillBufferKHR(command_buffer: $crate::cl_command_buffer_khr, command_queue: $crate::cl_command_queue, properties: *const $crate::cl_command_properties_khr, buffer: $crate::cl_mem, pattern: *const $crate::c_void, pattern_size: $crate::size_t, offset: $crate::size_t, size: $crate::size_t, num_sync_points_in_wait_list: $crate::cl_uint, sync_point_wait_list: *const $crate::cl_sync_point_khr, sync_point: *mut $crate::cl_sync_point_khr, mutable_handle: *mut $crate::cl_mutable_command_khr) -> $crate::cl_int;
        /**
        Extension `cl_khr_command_buffer`. **Provisional**: it may still change.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandFillImageKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCommandFillImageKHR(command_buffer: $crate::cl_command_buffer_khr, command_queue: $crate::cl_command_queue, properties: *const $crate::cl_command_properties_khr, image: $crate::cl_mem, fill_color: *const $crate::c_void, origin: *const $crate::size_t, region: *const $crate::size_t, num_sync_points_in_wait_list: $crate::cl_uint, sync_point_wait_list: *const $crate::cl_sync_point_khr, sync_point: *mut $crate::cl_sync_point_khr, mutable_handle: *mut $crate::cl_mutable_command_khr) -> $crate::cl_int;
        /**
        Extension `cl_khr_command_buffer`. **Provisional**: it may still change.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandNDRangeKernelKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCommandNDRangeKernelKHR(command_buffer: $crate::cl_command_buffer_khr, command_queue: $crate::cl_command_queue, properties: *const $crate::cl_command_properties_khr, kernel: $crate::cl_kernel, work_dim: $crate::cl_uint, global_work_offset: *const $crate::size_t, global_work_size: *const $crate::size_t, local_work_size: *const $crate::size_t, num_sync_points_in_wait_list: $crate::cl_uint, sync_point_wait_list: *const $crate::cl_sync_point_khr, sync_point: *mut $crate::cl_sync_point_khr, mutable_handle: *mut $crate::cl_mutable_command_khr) -> $crate::cl_int;
        /**
        Extension `cl_khr_command_buffer`. **Provisional**: it may still change.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetCommandBufferInfoKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetCommandBufferInfoKHR(command_buffer: $crate::cl_command_buffer_khr, param_name: $crate::cl_command_buffer_info_khr, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        Extension `cl_khr_command_buffer`. **Provisional**: it may still change.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandSVMMemcpyKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCommandSVMMemcpyKHR(command_buffer: $crate::cl_command_buffer_khr, command_queue: $crate::cl_command_queue, properties: *const $crate::cl_command_properties_khr, dst_ptr: *mut $crate::c_void, src_ptr: *const $crate::c_void, size: $crate::size_t, num_sync_points_in_wait_list: $crate::cl_uint, sync_point_wait_list: *const $crate::cl_sync_point_khr, sync_point: *mut $crate::cl_sync_point_khr, mutable_handle: *mut $crate::cl_mutable_command_khr) -> $crate::cl_int;
        /**
        Extension `cl_khr_command_buffer`. **Provisional**: it may still change.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandSVMMemFillKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCommandSVMMemFillKHR(command_buffer: $crate::cl_command_buffer_khr, command_queue: $crate::cl_command_queue, properties: *const $crate::cl_command_properties_khr, svm_ptr: *mut $crate::c_void, pattern: *const $crate::c_void, pattern_size: $crate::size_t, size: $crate::size_t, num_sync_points_in_wait_list: $crate::cl_uint, sync_point_wait_list: *const $crate::cl_sync_point_khr, sync_point: *mut $crate::cl_sync_point_khr, mutable_handle: *mut $crate::cl_mutable_command_khr) -> $crate::cl_int;
        /**
        Extension `cl_khr_command_buffer_multi_device`. **Provisional**: it may still change.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRemapCommandBufferKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clRemapCommandBufferKHR(command_buffer: $crate::cl_command_buffer_khr, automatic: $crate::cl_bool, num_queues: $crate::cl_uint, queues: *const $crate::cl_command_queue, num_handles: $crate::cl_uint, handles: *const $crate::cl_mutable_command_khr, handles_ret: *mut $crate::cl_mutable_command_khr, errcode_ret: *mut $crate::cl_int) -> $crate::cl_command_buffer_khr;
        /**
        Extension `cl_khr_command_buffer_mutable_dispatch`. **Provisional**: it may still change.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUpdateMutableCommandsKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clUpdateMutableCommandsKHR(command_buffer: $crate::cl_command_buffer_khr, num_configs: $crate::cl_uint, config_types: *const $crate::cl_command_buffer_update_type_khr, configs: *mut *const $crate::c_void) -> $crate::cl_int;
        /**
        Extension `cl_khr_command_buffer_mutable_dispatch`. **Provisional**: it may still change.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetMutableCommandInfoKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetMutableCommandInfoKHR(command: $crate::cl_mutable_command_khr, param_name: $crate::cl_mutable_command_info_khr, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        Extension `cl_APPLE_SetMemObjectDestructor`.
        The registry has no specification of it.

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSetMemObjectDestructorAPPLE(memobj: $crate::cl_mem, pfn_notify: ::core::option::Option<unsafe extern "system" fn(memobj: $crate::cl_mem, user_data: *mut $crate::c_void)>, user_data: *mut $crate::c_void) -> $crate::cl_int;
        /**
        Extension `cl_APPLE_ContextLoggingFunctions`.
        The registry has no specification of it.

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clLogMessagesToSystemLogAPPLE(errstr: *const $crate::c_char, private_info: *const $crate::c_void, cb: $crate::size_t, user_data: *mut $crate::c_void);
        /**
        Extension `cl_APPLE_ContextLoggingFunctions`.
        The registry has no specification of it.

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clLogMessagesToStdoutAPPLE(errstr: *const $crate::c_char, private_info: *const $crate::c_void, cb: $crate::size_t, user_data: *mut $crate::c_void);
        /**
        Extension `cl_APPLE_ContextLoggingFunctions`.
        The registry has no specification of it.

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clLogMessagesToStderrAPPLE(errstr: *const $crate::c_char, private_info: *const $crate::c_void, cb: $crate::size_t, user_data: *mut $crate::c_void);
        /**
        Extension `cl_khr_icd`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clIcdGetPlatformIDsKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clIcdGetPlatformIDsKHR(num_entries: $crate::cl_uint, platforms: *mut $crate::cl_platform_id, num_platforms: *mut $crate::cl_uint) -> $crate::cl_int;
        /**
        Extension `cl_khr_icd`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clIcdGetFunctionAddressForPlatformKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clIcdGetFunctionAddressForPlatformKHR(platform: $crate::cl_platform_id, func_name: *const $crate::c_char) -> *mut $crate::c_void;
        /**
        Extension `cl_khr_icd`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clIcdSetPlatformDispatchDataKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clIcdSetPlatformDispatchDataKHR(platform: $crate::cl_platform_id, dispatch_data: *mut $crate::c_void) -> $crate::cl_int;
        /**
        Extension `cl_khr_il_program`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithILKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateProgramWithILKHR(context: $crate::cl_context, il: *const $crate::c_void, length: $crate::size_t, errcode_ret: *mut $crate::cl_int) -> $crate::cl_program;
        /**
        Extension `cl_khr_terminate_context`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clTerminateContextKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clTerminateContextKHR(context: $crate::cl_context) -> $crate::cl_int;
        /**
        Extension `cl_khr_create_command_queue`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueueWithPropertiesKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateCommandQueueWithPropertiesKHR(context: $crate::cl_context, device: $crate::cl_device_id, properties: *const $crate::cl_queue_properties_khr, errcode_ret: *mut $crate::cl_int) -> $crate::cl_command_queue;
        /**
        Extension `cl_ext_migrate_memobject`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/ext/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueMigrateMemObjectEXT(command_queue: $crate::cl_command_queue, num_mem_objects: $crate::cl_uint, mem_objects: *const $crate::cl_mem, flags: $crate::cl_mem_migration_flags_ext, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_qcom_ext_host_ptr`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/qcom/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetDeviceImageInfoQCOM(device: $crate::cl_device_id, image_width: $crate::size_t, image_height: $crate::size_t, image_format: *const $crate::cl_image_format, param_name: $crate::cl_image_pitch_info_qcom, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        Extension `cl_img_use_gralloc_ptr`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/img/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueAcquireGrallocObjectsIMG(command_queue: $crate::cl_command_queue, num_objects: $crate::cl_uint, mem_objects: *const $crate::cl_mem, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_img_use_gralloc_ptr`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/img/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueReleaseGrallocObjectsIMG(command_queue: $crate::cl_command_queue, num_objects: $crate::cl_uint, mem_objects: *const $crate::cl_mem, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_img_generate_mipmap`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/img/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueGenerateMipmapIMG(command_queue: $crate::cl_command_queue, src_image: $crate::cl_mem, dst_image: $crate::cl_mem, mipmap_filter_mode: $crate::cl_mipmap_filter_mode_img, array_region: *const $crate::size_t, mip_region: *const $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_khr_suggested_local_work_size`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSuggestedLocalWorkSizeKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetKernelSuggestedLocalWorkSizeKHR(command_queue: $crate::cl_command_queue, kernel: $crate::cl_kernel, work_dim: $crate::cl_uint, global_work_offset: *const $crate::size_t, global_work_size: *const $crate::size_t, suggested_local_work_size: *mut $crate::size_t) -> $crate::cl_int;
        /**
        Extension `cl_khr_external_memory`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireExternalMemObjectsKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueAcquireExternalMemObjectsKHR(command_queue: $crate::cl_command_queue, num_mem_objects: $crate::cl_uint, mem_objects: *const $crate::cl_mem, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_khr_external_memory`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseExternalMemObjectsKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueReleaseExternalMemObjectsKHR(command_queue: $crate::cl_command_queue, num_mem_objects: $crate::cl_uint, mem_objects: *const $crate::cl_mem, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_khr_external_semaphore`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSemaphoreHandleForTypeKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetSemaphoreHandleForTypeKHR(sema_object: $crate::cl_semaphore_khr, device: $crate::cl_device_id, handle_type: $crate::cl_external_semaphore_handle_type_khr, handle_size: $crate::size_t, handle_ptr: *mut $crate::c_void, handle_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        Extension `cl_khr_external_semaphore_sync_fd`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReImportSemaphoreSyncFdKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clReImportSemaphoreSyncFdKHR(sema_object: $crate::cl_semaphore_khr, reimport_props: *mut $crate::cl_semaphore_reimport_properties_khr, fd: ::core::ffi::c_int) -> $crate::cl_int;
        /**
        Extension `cl_khr_semaphore`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSemaphoreWithPropertiesKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateSemaphoreWithPropertiesKHR(context: $crate::cl_context, sema_props: *const $crate::cl_semaphore_properties_khr, errcode_ret: *mut $crate::cl_int) -> $crate::cl_semaphore_khr;
        /**
        Extension `cl_khr_semaphore`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWaitSemaphoresKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueWaitSemaphoresKHR(command_queue: $crate::cl_command_queue, num_sema_objects: $crate::cl_uint, sema_objects: *const $crate::cl_semaphore_khr, sema_payload_list: *const $crate::cl_semaphore_payload_khr, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_khr_semaphore`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSignalSemaphoresKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueSignalSemaphoresKHR(command_queue: $crate::cl_command_queue, num_sema_objects: $crate::cl_uint, sema_objects: *const $crate::cl_semaphore_khr, sema_payload_list: *const $crate::cl_semaphore_payload_khr, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_khr_semaphore`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSemaphoreInfoKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetSemaphoreInfoKHR(sema_object: $crate::cl_semaphore_khr, param_name: $crate::cl_semaphore_info_khr, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        Extension `cl_khr_semaphore`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseSemaphoreKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clReleaseSemaphoreKHR(sema_object: $crate::cl_semaphore_khr) -> $crate::cl_int;
        /**
        Extension `cl_khr_semaphore`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainSemaphoreKHR.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clRetainSemaphoreKHR(sema_object: $crate::cl_semaphore_khr) -> $crate::cl_int;
        /**
        Extension `cl_arm_import_memory`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/arm/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clImportMemoryARM(context: $crate::cl_context, flags: $crate::cl_mem_flags, properties: *const $crate::cl_import_properties_arm, memory: *mut $crate::c_void, size: $crate::size_t, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        Extension `cl_arm_shared_virtual_memory`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/arm/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSVMAllocARM(context: $crate::cl_context, flags: $crate::cl_svm_mem_flags_arm, size: $crate::size_t, alignment: $crate::cl_uint) -> *mut $crate::c_void;
        /**
        Extension `cl_arm_shared_virtual_memory`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/arm/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSVMFreeARM(context: $crate::cl_context, svm_pointer: *mut $crate::c_void);
        /**
        Extension `cl_arm_shared_virtual_memory`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/arm/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueSVMFreeARM(command_queue: $crate::cl_command_queue, num_svm_pointers: $crate::cl_uint, svm_pointers: *mut *mut $crate::c_void, pfn_free_func: ::core::option::Option<unsafe extern "system" fn(queue: $crate::cl_command_queue, num_svm_pointers: $crate::cl_uint, svm_pointers: *mut *mut $crate::c_void, user_data: *mut $crate::c_void)>, user_data: *mut $crate::c_void, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_arm_shared_virtual_memory`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/arm/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueSVMMemcpyARM(command_queue: $crate::cl_command_queue, blocking_copy: $crate::cl_bool, dst_ptr: *mut $crate::c_void, src_ptr: *const $crate::c_void, size: $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_arm_shared_virtual_memory`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/arm/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueSVMMemFillARM(command_queue: $crate::cl_command_queue, svm_ptr: *mut $crate::c_void, pattern: *const $crate::c_void, pattern_size: $crate::size_t, size: $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_arm_shared_virtual_memory`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/arm/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueSVMMapARM(command_queue: $crate::cl_command_queue, blocking_map: $crate::cl_bool, flags: $crate::cl_map_flags, svm_ptr: *mut $crate::c_void, size: $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_arm_shared_virtual_memory`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/arm/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueSVMUnmapARM(command_queue: $crate::cl_command_queue, svm_ptr: *mut $crate::c_void, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_arm_shared_virtual_memory`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/arm/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSetKernelArgSVMPointerARM(kernel: $crate::cl_kernel, arg_index: $crate::cl_uint, arg_value: *const $crate::c_void) -> $crate::cl_int;
        /**
        Extension `cl_arm_shared_virtual_memory`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/arm/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSetKernelExecInfoARM(kernel: $crate::cl_kernel, param_name: $crate::cl_kernel_exec_info_arm, param_value_size: $crate::size_t, param_value: *const $crate::c_void) -> $crate::cl_int;
        /**
        Extension `cl_intel_accelerator`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateAcceleratorINTEL(context: $crate::cl_context, accelerator_type: $crate::cl_accelerator_type_intel, descriptor_size: $crate::size_t, descriptor: *const $crate::c_void, errcode_ret: *mut $crate::cl_int) -> $crate::cl_accelerator_intel;
        /**
        Extension `cl_intel_accelerator`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetAcceleratorInfoINTEL(accelerator: $crate::cl_accelerator_intel, param_name: $crate::cl_accelerator_info_intel, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        Extension `cl_intel_accelerator`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clRetainAcceleratorINTEL(accelerator: $crate::cl_accelerator_intel) -> $crate::cl_int;
        /**
        Extension `cl_intel_accelerator`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clReleaseAcceleratorINTEL(accelerator: $crate::cl_accelerator_intel) -> $crate::cl_int;
        /**
        Extension `cl_intel_unified_shared_memory`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clHostMemAllocINTEL(context: $crate::cl_context, properties: *const $crate::cl_mem_properties_intel, size: $crate::size_t, alignment: $crate::cl_uint, errcode_ret: *mut $crate::cl_int) -> *mut $crate::c_void;
        /**
        Extension `cl_intel_unified_shared_memory`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clDeviceMemAllocINTEL(context: $crate::cl_context, device: $crate::cl_device_id, properties: *const $crate::cl_mem_properties_intel, size: $crate::size_t, alignment: $crate::cl_uint, errcode_ret: *mut $crate::cl_int) -> *mut $crate::c_void;
        /**
        Extension `cl_intel_unified_shared_memory`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSharedMemAllocINTEL(context: $crate::cl_context, device: $crate::cl_device_id, properties: *const $crate::cl_mem_properties_intel, size: $crate::size_t, alignment: $crate::cl_uint, errcode_ret: *mut $crate::cl_int) -> *mut $crate::c_void;
        /**
        Extension `cl_intel_unified_shared_memory`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clMemFreeINTEL(context: $crate::cl_context, ptr: *mut $crate::c_void) -> $crate::cl_int;
        /**
        Extension `cl_intel_unified_shared_memory`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clMemBlockingFreeINTEL(context: $crate::cl_context, ptr: *mut $crate::c_void) -> $crate::cl_int;
        /**
        Extension `cl_intel_unified_shared_memory`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetMemAllocInfoINTEL(context: $crate::cl_context, ptr: *const $crate::c_void, param_name: $crate::cl_mem_info_intel, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        Extension `cl_intel_unified_shared_memory`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSetKernelArgMemPointerINTEL(kernel: $crate::cl_kernel, arg_index: $crate::cl_uint, arg_value: *const $crate::c_void) -> $crate::cl_int;
        /**
        Extension `cl_intel_unified_shared_memory`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueMemFillINTEL(command_queue: $crate::cl_command_queue, dst_ptr: *mut $crate::c_void, pattern: *const $crate::c_void, pattern_size: $crate::size_t, size: $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_intel_unified_shared_memory`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueMemcpyINTEL(command_queue: $crate::cl_command_queue, blocking: $crate::cl_bool, dst_ptr: *mut $crate::c_void, src_ptr: *const $crate::c_void, size: $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_intel_unified_shared_memory`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueMemAdviseINTEL(command_queue: $crate::cl_command_queue, ptr: *const $crate::c_void, size: $crate::size_t, advice: $crate::cl_mem_advice_intel, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_intel_unified_shared_memory`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueMigrateMemINTEL(command_queue: $crate::cl_command_queue, ptr: *const $crate::c_void, size: $crate::size_t, flags: $crate::cl_mem_migration_flags, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_intel_unified_shared_memory`. **Deprecated**: use clEnqueueMemFillINTEL instead.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueMemsetINTEL(command_queue: $crate::cl_command_queue, dst_ptr: *mut $crate::c_void, value: $crate::cl_int, size: $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_intel_create_buffer_with_properties`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateBufferWithPropertiesINTEL(context: $crate::cl_context, properties: *const $crate::cl_mem_properties_intel, flags: $crate::cl_mem_flags, size: $crate::size_t, host_ptr: *mut $crate::c_void, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        Extension `cl_intel_program_scope_host_pipe`.
        [Specification](https://github.com/KhronosGroup/OpenCL-Docs/blob/main/extensions/cl_intel_program_scope_host_pipe.asciidoc).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueReadHostPipeINTEL(command_queue: $crate::cl_command_queue, program: $crate::cl_program, pipe_symbol: *const $crate::c_char, blocking_read: $crate::cl_bool, ptr: *mut $crate::c_void, size: $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_intel_program_scope_host_pipe`.
        [Specification](https://github.com/KhronosGroup/OpenCL-Docs/blob/main/extensions/cl_intel_program_scope_host_pipe.asciidoc).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueWriteHostPipeINTEL(command_queue: $crate::cl_command_queue, program: $crate::cl_program, pipe_symbol: *const $crate::c_char, blocking_write: $crate::cl_bool, ptr: *const $crate::c_void, size: $crate::size_t, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_ext_image_requirements_info`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/ext/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetImageRequirementsInfoEXT(context: $crate::cl_context, properties: *const $crate::cl_mem_properties, flags: $crate::cl_mem_flags, image_format: *const $crate::cl_image_format, image_desc: *const $crate::cl_image_desc, param_name: $crate::cl_image_requirements_info_ext, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        Extension `cl_loader_info`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/loader/cl_loader_info.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetICDLoaderInfoOCLICD(param_name: $crate::cl_icdl_info, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        Extension `cl_pocl_content_size`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/pocl/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSetContentSizeBufferPoCL(buffer: $crate::cl_mem, content_size_buffer: $crate::cl_mem) -> $crate::cl_int;
        /**
        Extension `cl_ext_buffer_device_address`.
        [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelArgDevicePointerEXT.html).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSetKernelArgDevicePointerEXT(kernel: $crate::cl_kernel, arg_index: $crate::cl_uint, arg_value: $crate::cl_mem_device_address_ext) -> $crate::cl_int;
        /**
        Extension `cl_img_cancel_command`.
        [Specification](https://github.com/KhronosGroup/OpenCL-Docs/blob/main/extensions/cl_img_cancel_command.asciidoc).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCancelCommandsIMG(event_list: *const $crate::cl_event, num_events_in_list: $crate::size_t) -> $crate::cl_int;
        /**
        Extension `cl_qcom_perf_hint`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/qcom/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSetPerfHintQCOM(context: $crate::cl_context, perf_hint: $crate::cl_perf_hint_qcom) -> $crate::cl_int;
        /**
        Extension `cl_intel_sharing_format_query`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetSupportedD3D10TextureFormatsINTEL(context: $crate::cl_context, flags: $crate::cl_mem_flags, image_type: $crate::cl_mem_object_type, num_entries: $crate::cl_uint, d3d10_formats: *mut $crate::DXGI_FORMAT, num_texture_formats: *mut $crate::cl_uint) -> $crate::cl_int;
        /**
        Extension `cl_intel_sharing_format_query`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetSupportedD3D11TextureFormatsINTEL(context: $crate::cl_context, flags: $crate::cl_mem_flags, image_type: $crate::cl_mem_object_type, plane: $crate::cl_uint, num_entries: $crate::cl_uint, d3d11_formats: *mut $crate::DXGI_FORMAT, num_texture_formats: *mut $crate::cl_uint) -> $crate::cl_int;
        /**
        Extension `cl_intel_dx9_media_sharing`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetDeviceIDsFromDX9INTEL(platform: $crate::cl_platform_id, dx9_device_source: $crate::cl_dx9_device_source_intel, dx9_object: *mut $crate::c_void, dx9_device_set: $crate::cl_dx9_device_set_intel, num_entries: $crate::cl_uint, devices: *mut $crate::cl_device_id, num_devices: *mut $crate::cl_uint) -> $crate::cl_int;
        /**
        Extension `cl_intel_dx9_media_sharing`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateFromDX9MediaSurfaceINTEL(context: $crate::cl_context, flags: $crate::cl_mem_flags, resource: *mut $crate::IDirect3DSurface9, sharedHandle: $crate::HANDLE, plane: $crate::UINT, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        Extension `cl_intel_dx9_media_sharing`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueAcquireDX9ObjectsINTEL(command_queue: $crate::cl_command_queue, num_objects: $crate::cl_uint, mem_objects: *const $crate::cl_mem, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_intel_dx9_media_sharing`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueReleaseDX9ObjectsINTEL(command_queue: $crate::cl_command_queue, num_objects: $crate::cl_uint, mem_objects: *mut $crate::cl_mem, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_intel_sharing_format_query`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetSupportedDX9MediaSurfaceFormatsINTEL(context: $crate::cl_context, flags: $crate::cl_mem_flags, image_type: $crate::cl_mem_object_type, plane: $crate::cl_uint, num_entries: $crate::cl_uint, dx9_formats: *mut $crate::D3DFORMAT, num_surface_formats: *mut $crate::cl_uint) -> $crate::cl_int;
        /**
        Extension `cl_intel_sharing_format_query`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetSupportedVA_APIMediaSurfaceFormatsINTEL(context: $crate::cl_context, flags: $crate::cl_mem_flags, image_type: $crate::cl_mem_object_type, plane: $crate::cl_uint, num_entries: $crate::cl_uint, va_api_formats: *mut $crate::VAImageFormat, num_surface_formats: *mut $crate::cl_uint) -> $crate::cl_int;
        /**
        Extension `cl_intel_va_api_media_sharing`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetDeviceIDsFromVA_APIMediaAdapterINTEL(platform: $crate::cl_platform_id, media_adapter_type: $crate::cl_va_api_device_source_intel, media_adapter: *mut $crate::c_void, media_adapter_set: $crate::cl_va_api_device_set_intel, num_entries: $crate::cl_uint, devices: *mut $crate::cl_device_id, num_devices: *mut $crate::cl_uint) -> $crate::cl_int;
        /**
        Extension `cl_intel_va_api_media_sharing`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clCreateFromVA_APIMediaSurfaceINTEL(context: $crate::cl_context, flags: $crate::cl_mem_flags, surface: *mut $crate::VASurfaceID, plane: $crate::cl_uint, errcode_ret: *mut $crate::cl_int) -> $crate::cl_mem;
        /**
        Extension `cl_intel_va_api_media_sharing`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueAcquireVA_APIMediaSurfacesINTEL(command_queue: $crate::cl_command_queue, num_objects: $crate::cl_uint, mem_objects: *const $crate::cl_mem, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_intel_va_api_media_sharing`.
        [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clEnqueueReleaseVA_APIMediaSurfacesINTEL(command_queue: $crate::cl_command_queue, num_objects: $crate::cl_uint, mem_objects: *const $crate::cl_mem, num_events_in_wait_list: $crate::cl_uint, event_wait_list: *const $crate::cl_event, event: *mut $crate::cl_event) -> $crate::cl_int;
        /**
        Extension `cl_loader_layers`.
        [Specification](https://github.com/KhronosGroup/OpenCL-Docs/blob/main/extensions/cl_loader_layers.asciidoc).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetLayerInfo(param_name: $crate::cl_layer_info, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        Extension `cl_loader_layers`.
        [Specification](https://github.com/KhronosGroup/OpenCL-Docs/blob/main/extensions/cl_loader_layers.asciidoc).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clInitLayer(num_entries: $crate::cl_uint, target_dispatch: *const $crate::cl_icd_dispatch, num_entries_ret: *mut $crate::cl_uint, layer_dispatch_ret: *mut *const $crate::cl_icd_dispatch) -> $crate::cl_int;
        /**
        Extension `cl_loader_layers`.
        [Specification](https://github.com/KhronosGroup/OpenCL-Docs/blob/main/extensions/cl_loader_layers.asciidoc).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clInitLayerWithProperties(num_entries: $crate::cl_uint, target_dispatch: *const $crate::cl_icd_dispatch, num_entries_ret: *mut $crate::cl_uint, layer_dispatch_ret: *mut *const $crate::cl_icd_dispatch, properties: *const $crate::cl_layer_properties) -> $crate::cl_int;
        /**
        Extension `cl_loader_layers`.
        [Specification](https://github.com/KhronosGroup/OpenCL-Docs/blob/main/extensions/cl_loader_layers.asciidoc).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clDeinitLayer() -> $crate::cl_int;
        /**
        Extension `cl_khr_unified_svm`. **Provisional**: it may still change.
        [Specification](https://github.com/KhronosGroup/OpenCL-Docs/blob/main/api/cl_khr_unified_svm.asciidoc).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSVMAllocWithPropertiesKHR(context: $crate::cl_context, properties: *const $crate::cl_svm_alloc_properties_khr, svm_type_index: $crate::cl_uint, size: $crate::size_t, errcode_ret: *mut $crate::cl_int) -> *mut $crate::c_void;
        /**
        Extension `cl_khr_unified_svm`. **Provisional**: it may still change.
        [Specification](https://github.com/KhronosGroup/OpenCL-Docs/blob/main/api/cl_khr_unified_svm.asciidoc).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clSVMFreeWithPropertiesKHR(context: $crate::cl_context, properties: *const $crate::cl_svm_free_properties_khr, flags: $crate::cl_svm_free_flags_khr, ptr: *mut $crate::c_void) -> $crate::cl_int;
        /**
        Extension `cl_khr_unified_svm`. **Provisional**: it may still change.
        [Specification](https://github.com/KhronosGroup/OpenCL-Docs/blob/main/api/cl_khr_unified_svm.asciidoc).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetSVMPointerInfoKHR(context: $crate::cl_context, device: $crate::cl_device_id, ptr: *const $crate::c_void, param_name: $crate::cl_svm_pointer_info_khr, param_value_size: $crate::size_t, param_value: *mut $crate::c_void, param_value_size_ret: *mut $crate::size_t) -> $crate::cl_int;
        /**
        Extension `cl_khr_unified_svm`. **Provisional**: it may still change.
        [Specification](https://github.com/KhronosGroup/OpenCL-Docs/blob/main/api/cl_khr_unified_svm.asciidoc).

        # Safety

        Handles must be live, pointers must be valid for the sizes given with them,
        and the other rules of the specification must hold.
        */
        fn clGetSVMSuggestedTypeIndexKHR(context: $crate::cl_context, required_capabilities: $crate::cl_svm_capabilities_khr, desired_capabilities: $crate::cl_svm_capabilities_khr, properties: *const $crate::cl_svm_alloc_properties_khr, size: $crate::size_t, suggested_svm_type_index: *mut $crate::cl_uint) -> $crate::cl_int;
    }
} } }

/// The extension functions that have a dispatch slot, and the extensions that provide each.
pub(crate) const DISPATCHED: &[(&core::ffi::CStr, &[&str])] = &[
    (c"clGetGLContextInfoKHR", &["cl_khr_gl_sharing"]),
    (c"clCreateFromGLBuffer", &["cl_khr_gl_sharing", "cl_APPLE_gl_sharing"]),
    (c"clCreateFromGLTexture", &["cl_khr_gl_sharing", "cl_APPLE_gl_sharing"]),
    (c"clCreateFromGLRenderbuffer", &["cl_khr_gl_sharing", "cl_APPLE_gl_sharing"]),
    (c"clGetGLObjectInfo", &["cl_khr_gl_sharing", "cl_APPLE_gl_sharing"]),
    (c"clGetGLTextureInfo", &["cl_khr_gl_sharing", "cl_APPLE_gl_sharing"]),
    (c"clEnqueueAcquireGLObjects", &["cl_khr_gl_sharing", "cl_APPLE_gl_sharing"]),
    (c"clEnqueueReleaseGLObjects", &["cl_khr_gl_sharing", "cl_APPLE_gl_sharing"]),
    (c"clCreateFromGLTexture2D", &["cl_khr_gl_sharing", "cl_APPLE_gl_sharing"]),
    (c"clCreateFromGLTexture3D", &["cl_khr_gl_sharing", "cl_APPLE_gl_sharing"]),
    (c"clCreateEventFromGLsyncKHR", &["cl_khr_gl_event"]),
    (c"clReleaseDeviceEXT", &["cl_ext_device_fission"]),
    (c"clRetainDeviceEXT", &["cl_ext_device_fission"]),
    (c"clCreateSubDevicesEXT", &["cl_ext_device_fission"]),
    (c"clGetKernelSubGroupInfoKHR", &["cl_khr_subgroups", "cl_intel_subgroups"]),
    (c"clGetDeviceIDsFromD3D10KHR", &["cl_khr_d3d10_sharing"]),
    (c"clCreateFromD3D10BufferKHR", &["cl_khr_d3d10_sharing"]),
    (c"clCreateFromD3D10Texture2DKHR", &["cl_khr_d3d10_sharing"]),
    (c"clCreateFromD3D10Texture3DKHR", &["cl_khr_d3d10_sharing"]),
    (c"clEnqueueAcquireD3D10ObjectsKHR", &["cl_khr_d3d10_sharing"]),
    (c"clEnqueueReleaseD3D10ObjectsKHR", &["cl_khr_d3d10_sharing"]),
    (c"clGetDeviceIDsFromD3D11KHR", &["cl_khr_d3d11_sharing"]),
    (c"clCreateFromD3D11BufferKHR", &["cl_khr_d3d11_sharing"]),
    (c"clCreateFromD3D11Texture2DKHR", &["cl_khr_d3d11_sharing"]),
    (c"clCreateFromD3D11Texture3DKHR", &["cl_khr_d3d11_sharing"]),
    (c"clEnqueueAcquireD3D11ObjectsKHR", &["cl_khr_d3d11_sharing"]),
    (c"clEnqueueReleaseD3D11ObjectsKHR", &["cl_khr_d3d11_sharing"]),
    (c"clGetDeviceIDsFromDX9MediaAdapterKHR", &["cl_khr_dx9_media_sharing"]),
    (c"clCreateFromDX9MediaSurfaceKHR", &["cl_khr_dx9_media_sharing"]),
    (c"clEnqueueAcquireDX9MediaSurfacesKHR", &["cl_khr_dx9_media_sharing"]),
    (c"clEnqueueReleaseDX9MediaSurfacesKHR", &["cl_khr_dx9_media_sharing"]),
    (c"clCreateFromEGLImageKHR", &["cl_khr_egl_image"]),
    (c"clEnqueueAcquireEGLObjectsKHR", &["cl_khr_egl_image"]),
    (c"clEnqueueReleaseEGLObjectsKHR", &["cl_khr_egl_image"]),
    (c"clCreateEventFromEGLSyncKHR", &["cl_khr_egl_event"]),
];

/// Each table of names: its style, its name and type, and its constants.
macro_rules! all_names { ($m:ident) => { $m! {
    Enum cl_int: cl_int {
        CL_SUCCESS CL_DEVICE_NOT_FOUND CL_DEVICE_NOT_AVAILABLE CL_COMPILER_NOT_AVAILABLE
        CL_MEM_OBJECT_ALLOCATION_FAILURE CL_OUT_OF_RESOURCES CL_OUT_OF_HOST_MEMORY
        CL_PROFILING_INFO_NOT_AVAILABLE CL_MEM_COPY_OVERLAP CL_IMAGE_FORMAT_MISMATCH
        CL_IMAGE_FORMAT_NOT_SUPPORTED CL_BUILD_PROGRAM_FAILURE CL_MAP_FAILURE
        CL_MISALIGNED_SUB_BUFFER_OFFSET CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST
        CL_COMPILE_PROGRAM_FAILURE CL_LINKER_NOT_AVAILABLE CL_LINK_PROGRAM_FAILURE
        CL_DEVICE_PARTITION_FAILED CL_KERNEL_ARG_INFO_NOT_AVAILABLE CL_INVALID_VALUE
        CL_INVALID_DEVICE_TYPE CL_INVALID_PLATFORM CL_INVALID_DEVICE CL_INVALID_CONTEXT
        CL_INVALID_QUEUE_PROPERTIES CL_INVALID_COMMAND_QUEUE CL_INVALID_HOST_PTR
        CL_INVALID_MEM_OBJECT CL_INVALID_IMAGE_FORMAT_DESCRIPTOR CL_INVALID_IMAGE_SIZE
        CL_INVALID_SAMPLER CL_INVALID_BINARY CL_INVALID_BUILD_OPTIONS CL_INVALID_PROGRAM
        CL_INVALID_PROGRAM_EXECUTABLE CL_INVALID_KERNEL_NAME CL_INVALID_KERNEL_DEFINITION
        CL_INVALID_KERNEL CL_INVALID_ARG_INDEX CL_INVALID_ARG_VALUE CL_INVALID_ARG_SIZE
        CL_INVALID_KERNEL_ARGS CL_INVALID_WORK_DIMENSION CL_INVALID_WORK_GROUP_SIZE
        CL_INVALID_WORK_ITEM_SIZE CL_INVALID_GLOBAL_OFFSET CL_INVALID_EVENT_WAIT_LIST
        CL_INVALID_EVENT CL_INVALID_OPERATION CL_INVALID_GL_OBJECT CL_INVALID_BUFFER_SIZE
        CL_INVALID_MIP_LEVEL CL_INVALID_GLOBAL_WORK_SIZE CL_INVALID_PROPERTY
        CL_INVALID_IMAGE_DESCRIPTOR CL_INVALID_COMPILER_OPTIONS CL_INVALID_LINKER_OPTIONS
        CL_INVALID_DEVICE_PARTITION_COUNT CL_INVALID_PIPE_SIZE CL_INVALID_DEVICE_QUEUE
        CL_INVALID_SPEC_ID CL_MAX_SIZE_RESTRICTION_EXCEEDED CL_INVALID_D3D10_DEVICE_KHR
        CL_INVALID_D3D10_RESOURCE_KHR CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR
        CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR CL_INVALID_D3D11_DEVICE_KHR
        CL_INVALID_D3D11_RESOURCE_KHR CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR
        CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR CL_INVALID_DX9_MEDIA_ADAPTER_KHR
        CL_INVALID_DX9_MEDIA_SURFACE_KHR CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR
        CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR CL_INVALID_DX9_DEVICE_INTEL
        CL_INVALID_DX9_RESOURCE_INTEL CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL
        CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL CL_INVALID_EGL_OBJECT_KHR
        CL_EGL_RESOURCE_NOT_ACQUIRED_KHR CL_INVALID_COMMAND_BUFFER_KHR
        CL_INVALID_SYNC_POINT_WAIT_LIST_KHR CL_INCOMPATIBLE_COMMAND_QUEUE_KHR
        CL_INVALID_MUTABLE_COMMAND_KHR CL_PLATFORM_NOT_FOUND_KHR CL_CONTEXT_TERMINATED_KHR
        CL_DEVICE_PARTITION_FAILED_EXT CL_INVALID_PARTITION_COUNT_EXT
        CL_INVALID_PARTITION_NAME_EXT CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG
        CL_INVALID_GRALLOC_OBJECT_IMG CL_INVALID_SEMAPHORE_KHR
        CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM CL_INVALID_ACCELERATOR_INTEL
        CL_INVALID_ACCELERATOR_TYPE_INTEL CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL
        CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL CL_CANCELLED_IMG
        CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL
        CL_INVALID_VA_API_MEDIA_SURFACE_INTEL CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL
        CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL CL_PAGE_FAULT_IMG CL_SAFETY_FAULT_IMG
        CL_GENERAL_FAULT_IMG CL_ECC_UNRECOVERED_IMG
    }
    Enum command_execution_status: cl_int {
        CL_COMPLETE CL_RUNNING CL_SUBMITTED CL_QUEUED CL_ECC_RECOVERED_IMG CL_SUCCESS
        CL_DEVICE_NOT_FOUND CL_DEVICE_NOT_AVAILABLE CL_COMPILER_NOT_AVAILABLE
        CL_MEM_OBJECT_ALLOCATION_FAILURE CL_OUT_OF_RESOURCES CL_OUT_OF_HOST_MEMORY
        CL_PROFILING_INFO_NOT_AVAILABLE CL_MEM_COPY_OVERLAP CL_IMAGE_FORMAT_MISMATCH
        CL_IMAGE_FORMAT_NOT_SUPPORTED CL_BUILD_PROGRAM_FAILURE CL_MAP_FAILURE
        CL_MISALIGNED_SUB_BUFFER_OFFSET CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST
        CL_COMPILE_PROGRAM_FAILURE CL_LINKER_NOT_AVAILABLE CL_LINK_PROGRAM_FAILURE
        CL_DEVICE_PARTITION_FAILED CL_KERNEL_ARG_INFO_NOT_AVAILABLE CL_INVALID_VALUE
        CL_INVALID_DEVICE_TYPE CL_INVALID_PLATFORM CL_INVALID_DEVICE CL_INVALID_CONTEXT
        CL_INVALID_QUEUE_PROPERTIES CL_INVALID_COMMAND_QUEUE CL_INVALID_HOST_PTR
        CL_INVALID_MEM_OBJECT CL_INVALID_IMAGE_FORMAT_DESCRIPTOR CL_INVALID_IMAGE_SIZE
        CL_INVALID_SAMPLER CL_INVALID_BINARY CL_INVALID_BUILD_OPTIONS CL_INVALID_PROGRAM
        CL_INVALID_PROGRAM_EXECUTABLE CL_INVALID_KERNEL_NAME CL_INVALID_KERNEL_DEFINITION
        CL_INVALID_KERNEL CL_INVALID_ARG_INDEX CL_INVALID_ARG_VALUE CL_INVALID_ARG_SIZE
        CL_INVALID_KERNEL_ARGS CL_INVALID_WORK_DIMENSION CL_INVALID_WORK_GROUP_SIZE
        CL_INVALID_WORK_ITEM_SIZE CL_INVALID_GLOBAL_OFFSET CL_INVALID_EVENT_WAIT_LIST
        CL_INVALID_EVENT CL_INVALID_OPERATION CL_INVALID_GL_OBJECT CL_INVALID_BUFFER_SIZE
        CL_INVALID_MIP_LEVEL CL_INVALID_GLOBAL_WORK_SIZE CL_INVALID_PROPERTY
        CL_INVALID_IMAGE_DESCRIPTOR CL_INVALID_COMPILER_OPTIONS CL_INVALID_LINKER_OPTIONS
        CL_INVALID_DEVICE_PARTITION_COUNT CL_INVALID_PIPE_SIZE CL_INVALID_DEVICE_QUEUE
        CL_INVALID_SPEC_ID CL_MAX_SIZE_RESTRICTION_EXCEEDED CL_INVALID_D3D10_DEVICE_KHR
        CL_INVALID_D3D10_RESOURCE_KHR CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR
        CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR CL_INVALID_D3D11_DEVICE_KHR
        CL_INVALID_D3D11_RESOURCE_KHR CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR
        CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR CL_INVALID_DX9_MEDIA_ADAPTER_KHR
        CL_INVALID_DX9_MEDIA_SURFACE_KHR CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR
        CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR CL_INVALID_DX9_DEVICE_INTEL
        CL_INVALID_DX9_RESOURCE_INTEL CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL
        CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL CL_INVALID_EGL_OBJECT_KHR
        CL_EGL_RESOURCE_NOT_ACQUIRED_KHR CL_INVALID_COMMAND_BUFFER_KHR
        CL_INVALID_SYNC_POINT_WAIT_LIST_KHR CL_INCOMPATIBLE_COMMAND_QUEUE_KHR
        CL_INVALID_MUTABLE_COMMAND_KHR CL_PLATFORM_NOT_FOUND_KHR CL_CONTEXT_TERMINATED_KHR
        CL_DEVICE_PARTITION_FAILED_EXT CL_INVALID_PARTITION_COUNT_EXT
        CL_INVALID_PARTITION_NAME_EXT CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG
        CL_INVALID_GRALLOC_OBJECT_IMG CL_INVALID_SEMAPHORE_KHR
        CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM CL_INVALID_ACCELERATOR_INTEL
        CL_INVALID_ACCELERATOR_TYPE_INTEL CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL
        CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL CL_CANCELLED_IMG
        CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL
        CL_INVALID_VA_API_MEDIA_SURFACE_INTEL CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL
        CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL CL_PAGE_FAULT_IMG CL_SAFETY_FAULT_IMG
        CL_GENERAL_FAULT_IMG CL_ECC_UNRECOVERED_IMG
    }
    Enum cl_accelerator_info_intel: cl_accelerator_info_intel {
        CL_ACCELERATOR_DESCRIPTOR_INTEL CL_ACCELERATOR_REFERENCE_COUNT_INTEL
        CL_ACCELERATOR_CONTEXT_INTEL CL_ACCELERATOR_TYPE_INTEL
    }
    Enum cl_accelerator_type_intel: cl_accelerator_type_intel {
        CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL
    }
    Enum cl_addressing_mode: cl_addressing_mode {
        CL_ADDRESS_NONE CL_ADDRESS_CLAMP_TO_EDGE CL_ADDRESS_CLAMP CL_ADDRESS_REPEAT
        CL_ADDRESS_MIRRORED_REPEAT
    }
    Enum cl_bool: cl_bool {
        CL_FALSE CL_TRUE CL_BLOCKING CL_NON_BLOCKING
    }
    Enum cl_buffer_create_type: cl_buffer_create_type {
        CL_BUFFER_CREATE_TYPE_REGION
    }
    Enum cl_build_status: cl_build_status {
        CL_BUILD_SUCCESS CL_BUILD_NONE CL_BUILD_ERROR CL_BUILD_IN_PROGRESS
    }
    Enum cl_channel_order: cl_channel_order {
        CL_R CL_A CL_RG CL_RA CL_RGB CL_RGBA CL_BGRA CL_ARGB CL_INTENSITY CL_LUMINANCE CL_Rx
        CL_RGx CL_RGBx CL_DEPTH CL_sRGB CL_sRGBx CL_sRGBA CL_sBGRA CL_ABGR CL_NV21_IMG
        CL_YV12_IMG CL_YUYV_INTEL CL_UYVY_INTEL CL_YVYU_INTEL CL_VYUY_INTEL CL_NV12_INTEL
        CL_DEPTH_STENCIL
    }
    Enum cl_channel_type: cl_channel_type {
        CL_SNORM_INT8 CL_SNORM_INT16 CL_UNORM_INT8 CL_UNORM_INT16 CL_UNORM_SHORT_565
        CL_UNORM_SHORT_555 CL_UNORM_INT_101010 CL_SIGNED_INT8 CL_SIGNED_INT16 CL_SIGNED_INT32
        CL_UNSIGNED_INT8 CL_UNSIGNED_INT16 CL_UNSIGNED_INT32 CL_HALF_FLOAT CL_FLOAT
        CL_UNORM_INT_101010_2 CL_UNSIGNED_INT_RAW10_EXT CL_UNSIGNED_INT_RAW12_EXT
        CL_UNORM_INT_2_101010_EXT CL_UNSIGNED_INT10X6_EXT CL_UNSIGNED_INT12X4_EXT
        CL_UNSIGNED_INT14X2_EXT CL_UNORM_INT10X6_EXT CL_UNORM_INT12X4_EXT CL_UNORM_INT14X2_EXT
        CL_UNORM_INT24
    }
    Flags cl_command_buffer_flags_khr: cl_command_buffer_flags_khr {
        CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR
        CL_COMMAND_BUFFER_MUTABLE_KHR
    }
    Enum cl_command_buffer_info_khr: cl_command_buffer_info_khr {
        CL_COMMAND_BUFFER_QUEUES_KHR CL_COMMAND_BUFFER_NUM_QUEUES_KHR
        CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR CL_COMMAND_BUFFER_STATE_KHR
        CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR CL_COMMAND_BUFFER_CONTEXT_KHR
    }
    Enum cl_command_buffer_properties_khr: cl_command_buffer_properties_khr {
        CL_COMMAND_BUFFER_FLAGS_KHR CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR
    }
    Enum cl_command_buffer_state_khr: cl_command_buffer_state_khr {
        CL_COMMAND_BUFFER_STATE_RECORDING_KHR CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR
        CL_COMMAND_BUFFER_STATE_FINALIZED_KHR CL_COMMAND_BUFFER_STATE_PENDING_KHR
    }
    Enum cl_command_buffer_update_type_khr: cl_command_buffer_update_type_khr {
        CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR
    }
    Enum cl_command_properties_khr: cl_command_properties_khr {
        CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR CL_MUTABLE_DISPATCH_ASSERTS_KHR
    }
    Flags cl_command_queue_capabilities_intel: cl_command_queue_capabilities_intel {
        CL_QUEUE_DEFAULT_CAPABILITIES_INTEL CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL
        CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL
        CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL
        CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL
        CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL
        CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL
        CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL
        CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL
        CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL CL_QUEUE_CAPABILITY_MARKER_INTEL
        CL_QUEUE_CAPABILITY_BARRIER_INTEL CL_QUEUE_CAPABILITY_KERNEL_INTEL
    }
    Enum cl_command_queue_info: cl_command_queue_info {
        CL_QUEUE_CONTEXT CL_QUEUE_DEVICE CL_QUEUE_REFERENCE_COUNT CL_QUEUE_PROPERTIES
        CL_QUEUE_SIZE CL_QUEUE_DEVICE_DEFAULT CL_QUEUE_PROPERTIES_ARRAY
        CL_QUEUE_FAMILY_INTEL => _ CL_QUEUE_INDEX_INTEL => _
    }
    Flags cl_command_queue_properties: cl_command_queue_properties {
        CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE CL_QUEUE_PROFILING_ENABLE CL_QUEUE_ON_DEVICE
        CL_QUEUE_ON_DEVICE_DEFAULT CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL
        CL_QUEUE_NO_SYNC_OPERATIONS_INTEL
    }
    Enum cl_command_termination_reason_arm: cl_command_termination_reason_arm {
        CL_COMMAND_TERMINATION_COMPLETION_ARM CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM
        CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM CL_COMMAND_TERMINATION_ERROR_ARM
    }
    Enum cl_command_type: cl_command_type {
        CL_COMMAND_NDRANGE_KERNEL CL_COMMAND_TASK CL_COMMAND_NATIVE_KERNEL
        CL_COMMAND_READ_BUFFER CL_COMMAND_WRITE_BUFFER CL_COMMAND_COPY_BUFFER
        CL_COMMAND_READ_IMAGE CL_COMMAND_WRITE_IMAGE CL_COMMAND_COPY_IMAGE
        CL_COMMAND_COPY_IMAGE_TO_BUFFER CL_COMMAND_COPY_BUFFER_TO_IMAGE CL_COMMAND_MAP_BUFFER
        CL_COMMAND_MAP_IMAGE CL_COMMAND_UNMAP_MEM_OBJECT CL_COMMAND_MARKER
        CL_COMMAND_ACQUIRE_GL_OBJECTS CL_COMMAND_RELEASE_GL_OBJECTS CL_COMMAND_READ_BUFFER_RECT
        CL_COMMAND_WRITE_BUFFER_RECT CL_COMMAND_COPY_BUFFER_RECT CL_COMMAND_USER
        CL_COMMAND_BARRIER CL_COMMAND_MIGRATE_MEM_OBJECTS CL_COMMAND_FILL_BUFFER
        CL_COMMAND_FILL_IMAGE CL_COMMAND_SVM_FREE CL_COMMAND_SVM_MEMCPY CL_COMMAND_SVM_MEMFILL
        CL_COMMAND_SVM_MAP CL_COMMAND_SVM_UNMAP CL_COMMAND_SVM_MIGRATE_MEM
        CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR
        CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR
        CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR
        CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL
        CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR
        CL_COMMAND_RELEASE_EGL_OBJECTS_KHR CL_COMMAND_COMMAND_BUFFER_KHR
        CL_COMMAND_MIGRATE_MEM_OBJECT_EXT CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG
        CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG CL_COMMAND_GENERATE_MIPMAP_IMG
        CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR
        CL_COMMAND_SEMAPHORE_WAIT_KHR CL_COMMAND_SEMAPHORE_SIGNAL_KHR CL_COMMAND_SVM_FREE_ARM
        CL_COMMAND_SVM_MEMCPY_ARM CL_COMMAND_SVM_MEMFILL_ARM CL_COMMAND_SVM_MAP_ARM
        CL_COMMAND_SVM_UNMAP_ARM CL_COMMAND_MEMFILL_INTEL CL_COMMAND_MEMCPY_INTEL
        CL_COMMAND_MIGRATEMEM_INTEL CL_COMMAND_MEMADVISE_INTEL CL_COMMAND_READ_HOST_PIPE_INTEL
        CL_COMMAND_WRITE_HOST_PIPE_INTEL CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR
        CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL
        CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL
    }
    Enum cl_context_info: cl_context_info {
        CL_CONTEXT_REFERENCE_COUNT CL_CONTEXT_DEVICES CL_CONTEXT_PROPERTIES
        CL_CONTEXT_NUM_DEVICES CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR
        CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR
    }
    Flags cl_context_memory_initialize_khr: cl_context_memory_initialize_khr {
        CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR
    }
    Enum cl_context_properties: cl_context_properties {
        CL_CONTEXT_PLATFORM CL_CONTEXT_INTEROP_USER_SYNC CL_CONTEXT_D3D10_DEVICE_KHR
        CL_CONTEXT_D3D11_DEVICE_KHR CL_CONTEXT_ADAPTER_D3D9_KHR CL_CONTEXT_ADAPTER_D3D9EX_KHR
        CL_CONTEXT_ADAPTER_DXVA_KHR CL_CONTEXT_D3D9_DEVICE_INTEL CL_CONTEXT_D3D9EX_DEVICE_INTEL
        CL_CONTEXT_DXVA_DEVICE_INTEL CL_CONTEXT_MEMORY_INITIALIZE_KHR CL_CONTEXT_TERMINATE_KHR
        CL_PRINTF_CALLBACK_ARM CL_PRINTF_BUFFERSIZE_ARM CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL
        CL_CONTEXT_PERF_HINT_QCOM CL_GL_CONTEXT_KHR CL_EGL_DISPLAY_KHR CL_GLX_DISPLAY_KHR
        CL_WGL_HDC_KHR CL_CGL_SHAREGROUP_KHR CL_CONTEXT_VA_API_DISPLAY_INTEL
        CL_CONTEXT_SAFETY_PROPERTIES_IMG CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE
    }
    Flags cl_context_safety_properties_img: cl_context_safety_properties_img {
        CL_CONTEXT_WORKGROUP_PROTECTION_IMG CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG
    }
    Enum cl_d3d10_device_set_khr: cl_d3d10_device_set_khr {
        CL_PREFERRED_DEVICES_FOR_D3D10_KHR CL_ALL_DEVICES_FOR_D3D10_KHR
    }
    Enum cl_d3d10_device_source_khr: cl_d3d10_device_source_khr {
        CL_D3D10_DEVICE_KHR CL_D3D10_DXGI_ADAPTER_KHR
    }
    Enum cl_d3d11_device_set_khr: cl_d3d11_device_set_khr {
        CL_PREFERRED_DEVICES_FOR_D3D11_KHR CL_ALL_DEVICES_FOR_D3D11_KHR
    }
    Enum cl_d3d11_device_source_khr: cl_d3d11_device_source_khr {
        CL_D3D11_DEVICE_KHR CL_D3D11_DXGI_ADAPTER_KHR
    }
    Flags cl_device_affinity_domain: cl_device_affinity_domain {
        CL_DEVICE_AFFINITY_DOMAIN_NUMA CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE
        CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE
        CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE
    }
    Flags cl_device_atomic_capabilities: cl_device_atomic_capabilities {
        CL_DEVICE_ATOMIC_ORDER_RELAXED CL_DEVICE_ATOMIC_ORDER_ACQ_REL
        CL_DEVICE_ATOMIC_ORDER_SEQ_CST CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM
        CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP CL_DEVICE_ATOMIC_SCOPE_DEVICE
        CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES
    }
    Flags cl_device_command_buffer_capabilities_khr: cl_device_command_buffer_capabilities_khr {
        CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR
        CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR
        CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR
        CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR
    }
    Flags cl_device_controlled_termination_capabilities_arm: cl_device_controlled_termination_capabilities_arm {
        CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM
        CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM
    }
    Flags cl_device_device_enqueue_capabilities: cl_device_device_enqueue_capabilities {
        CL_DEVICE_QUEUE_SUPPORTED CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT
    }
    Flags cl_device_exec_capabilities: cl_device_exec_capabilities {
        CL_EXEC_KERNEL CL_EXEC_NATIVE_KERNEL
    }
    Flags cl_device_feature_capabilities_intel: cl_device_feature_capabilities_intel {
        CL_DEVICE_FEATURE_FLAG_DP4A_INTEL CL_DEVICE_FEATURE_FLAG_DPAS_INTEL
    }
    Flags cl_device_fp_atomic_capabilities_ext: cl_device_fp_atomic_capabilities_ext {
        CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT
        CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT
        CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT
    }
    Flags cl_device_fp_config: cl_device_fp_config {
        CL_FP_DENORM CL_FP_INF_NAN CL_FP_ROUND_TO_NEAREST CL_FP_ROUND_TO_ZERO CL_FP_ROUND_TO_INF
        CL_FP_FMA CL_FP_SOFT_FLOAT CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT
    }
    Enum cl_device_info: cl_device_info {
        CL_DEVICE_TYPE CL_DEVICE_VENDOR_ID CL_DEVICE_MAX_COMPUTE_UNITS
        CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS CL_DEVICE_MAX_WORK_GROUP_SIZE
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE
        CL_DEVICE_MAX_CLOCK_FREQUENCY CL_DEVICE_ADDRESS_BITS CL_DEVICE_MAX_READ_IMAGE_ARGS
        CL_DEVICE_MAX_WRITE_IMAGE_ARGS CL_DEVICE_MAX_MEM_ALLOC_SIZE CL_DEVICE_IMAGE2D_MAX_WIDTH
        CL_DEVICE_IMAGE2D_MAX_HEIGHT CL_DEVICE_IMAGE3D_MAX_WIDTH CL_DEVICE_IMAGE3D_MAX_HEIGHT
        CL_DEVICE_IMAGE3D_MAX_DEPTH CL_DEVICE_IMAGE_SUPPORT CL_DEVICE_MAX_PARAMETER_SIZE
        CL_DEVICE_MAX_SAMPLERS CL_DEVICE_MEM_BASE_ADDR_ALIGN CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE
        CL_DEVICE_SINGLE_FP_CONFIG CL_DEVICE_GLOBAL_MEM_CACHE_TYPE
        CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE CL_DEVICE_GLOBAL_MEM_CACHE_SIZE
        CL_DEVICE_GLOBAL_MEM_SIZE CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE CL_DEVICE_MAX_CONSTANT_ARGS
        CL_DEVICE_LOCAL_MEM_TYPE CL_DEVICE_LOCAL_MEM_SIZE CL_DEVICE_ERROR_CORRECTION_SUPPORT
        CL_DEVICE_PROFILING_TIMER_RESOLUTION CL_DEVICE_ENDIAN_LITTLE CL_DEVICE_AVAILABLE
        CL_DEVICE_COMPILER_AVAILABLE CL_DEVICE_EXECUTION_CAPABILITIES
        CL_DEVICE_QUEUE_ON_HOST_PROPERTIES CL_DEVICE_NAME CL_DEVICE_VENDOR CL_DRIVER_VERSION
        CL_DEVICE_PROFILE CL_DEVICE_VERSION CL_DEVICE_EXTENSIONS CL_DEVICE_PLATFORM
        CL_DEVICE_DOUBLE_FP_CONFIG CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF
        CL_DEVICE_HOST_UNIFIED_MEMORY CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR
        CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT CL_DEVICE_NATIVE_VECTOR_WIDTH_INT
        CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT
        CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF
        CL_DEVICE_OPENCL_C_VERSION CL_DEVICE_LINKER_AVAILABLE CL_DEVICE_BUILT_IN_KERNELS
        CL_DEVICE_IMAGE_MAX_BUFFER_SIZE CL_DEVICE_IMAGE_MAX_ARRAY_SIZE CL_DEVICE_PARENT_DEVICE
        CL_DEVICE_PARTITION_MAX_SUB_DEVICES CL_DEVICE_PARTITION_PROPERTIES
        CL_DEVICE_PARTITION_AFFINITY_DOMAIN CL_DEVICE_PARTITION_TYPE CL_DEVICE_REFERENCE_COUNT
        CL_DEVICE_PREFERRED_INTEROP_USER_SYNC CL_DEVICE_PRINTF_BUFFER_SIZE
        CL_DEVICE_IMAGE_PITCH_ALIGNMENT CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT
        CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE
        CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE
        CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE CL_DEVICE_MAX_ON_DEVICE_QUEUES
        CL_DEVICE_MAX_ON_DEVICE_EVENTS CL_DEVICE_SVM_CAPABILITIES
        CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE CL_DEVICE_MAX_PIPE_ARGS
        CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS CL_DEVICE_PIPE_MAX_PACKET_SIZE
        CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT
        CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT
        CL_DEVICE_IL_VERSION CL_DEVICE_MAX_NUM_SUB_GROUPS
        CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS CL_DEVICE_NUMERIC_VERSION
        CL_DEVICE_EXTENSIONS_WITH_VERSION CL_DEVICE_ILS_WITH_VERSION
        CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES
        CL_DEVICE_ATOMIC_FENCE_CAPABILITIES CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT
        CL_DEVICE_OPENCL_C_ALL_VERSIONS CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE
        CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT
        CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT CL_DEVICE_OPENCL_C_FEATURES
        CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES CL_DEVICE_PIPE_SUPPORT
        CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED CL_DEVICE_MAX_WORK_GROUP_SIZES
        CL_DEVICE_UUID CL_DRIVER_UUID CL_DEVICE_LUID_VALID CL_DEVICE_LUID CL_DEVICE_NODE_MASK
        CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES
        CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT
        CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED
        CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS CL_DEVICE_SPIRV_EXTENSIONS
        CL_DEVICE_SPIRV_CAPABILITIES CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR
        CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR
        CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR
        CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR
        CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR CL_DEVICE_HALF_FP_CONFIG
        CL_DEVICE_IL_VERSION_KHR CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR
        CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR CL_DEVICE_TERMINATE_CAPABILITY_KHR
        CL_DEVICE_SPIR_VERSIONS CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV
        CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV CL_DEVICE_REGISTERS_PER_BLOCK_NV
        CL_DEVICE_WARP_SIZE_NV CL_DEVICE_GPU_OVERLAP_NV CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV
        CL_DEVICE_INTEGRATED_MEMORY_NV CL_DEVICE_PROFILING_TIMER_OFFSET_AMD
        CL_DEVICE_TOPOLOGY_AMD CL_DEVICE_BOARD_NAME_AMD CL_DEVICE_GLOBAL_FREE_MEMORY_AMD
        CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD CL_DEVICE_SIMD_WIDTH_AMD
        CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD CL_DEVICE_WAVEFRONT_WIDTH_AMD
        CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD
        CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD
        CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD CL_DEVICE_LOCAL_MEM_BANKS_AMD
        CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD CL_DEVICE_GFXIP_MAJOR_AMD CL_DEVICE_GFXIP_MINOR_AMD
        CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD
        CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD
        CL_DEVICE_PCIE_ID_AMD CL_DEVICE_PARENT_DEVICE_EXT CL_DEVICE_PARTITION_TYPES_EXT
        CL_DEVICE_AFFINITY_DOMAINS_EXT CL_DEVICE_REFERENCE_COUNT_EXT
        CL_DEVICE_PARTITION_STYLE_EXT CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT
        CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM CL_DEVICE_PAGE_SIZE_QCOM
        CL_DEVICE_MEMORY_CAPABILITIES_IMG CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR
        CL_DEVICE_NUMERIC_VERSION_KHR CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR
        CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR CL_DEVICE_ILS_WITH_VERSION_KHR
        CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR CL_DEVICE_UUID_KHR CL_DRIVER_UUID_KHR
        CL_DEVICE_LUID_VALID_KHR CL_DEVICE_LUID_KHR CL_DEVICE_NODE_MASK_KHR
        CL_DEVICE_PCI_BUS_INFO_KHR CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR
        CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR
        CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR
        CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR
        CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR
        CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR
        CL_DEVICE_SEMAPHORE_TYPES_KHR CL_DEVICE_SVM_CAPABILITIES_ARM
        CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM CL_DEVICE_JOB_SLOTS_ARM
        CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM
        CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM CL_DEVICE_MAX_WARP_COUNT_ARM
        CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM CL_DEVICE_IP_VERSION_INTEL
        CL_DEVICE_ID_INTEL CL_DEVICE_NUM_SLICES_INTEL CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL
        CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL CL_DEVICE_NUM_THREADS_PER_EU_INTEL
        CL_DEVICE_FEATURE_CAPABILITIES_INTEL CL_DEVICE_ME_VERSION_INTEL
        CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL
        CL_DEVICE_SUB_GROUP_SIZES_INTEL CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL
        CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL CL_DEVICE_AVC_ME_VERSION_INTEL
        CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL
        CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL
        CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL
        CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL
        CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL
        CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL
        CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT
        CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR
        CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR CL_DEVICE_SPIRV_EXTENSIONS_KHR
        CL_DEVICE_SPIRV_CAPABILITIES_KHR CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR
        CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG
        CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG
        CL_DEVICE_SAFETY_MEM_SIZE_IMG CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV
        CL_DEVICE_PCI_BUS_ID_NV CL_DEVICE_PCI_SLOT_ID_NV CL_DEVICE_PCI_DOMAIN_ID_NV
        CL_DEVICE_MAX_WORK_ITEM_SIZES CL_DEVICE_QUEUE_PROPERTIES
    }
    Flags cl_device_integer_dot_product_capabilities: cl_device_integer_dot_product_capabilities {
        CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT
        CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED
    }
    Flags cl_device_integer_dot_product_capabilities_khr: cl_device_integer_dot_product_capabilities_khr {
        CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR
        CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR
    }
    Flags cl_device_kernel_clock_capabilities_khr: cl_device_kernel_clock_capabilities_khr {
        CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR
        CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR
    }
    Enum cl_device_local_mem_type: cl_device_local_mem_type {
        CL_LOCAL CL_GLOBAL
    }
    Enum cl_device_mem_cache_type: cl_device_mem_cache_type {
        CL_NONE CL_READ_ONLY_CACHE CL_READ_WRITE_CACHE
    }
    Enum cl_device_partition_property: cl_device_partition_property {
        CL_DEVICE_PARTITION_EQUALLY CL_DEVICE_PARTITION_BY_COUNTS
        CL_DEVICE_PARTITION_BY_COUNTS_LIST_END CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN
        CL_DEVICE_PARTITION_BY_NAMES_INTEL CL_PARTITION_BY_NAMES_LIST_END_INTEL
    }
    Enum cl_device_partition_property_ext: cl_device_partition_property_ext {
        CL_DEVICE_PARTITION_EQUALLY_EXT CL_DEVICE_PARTITION_BY_COUNTS_EXT
        CL_DEVICE_PARTITION_BY_NAMES_EXT CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT
        CL_AFFINITY_DOMAIN_L1_CACHE_EXT CL_AFFINITY_DOMAIN_L2_CACHE_EXT
        CL_AFFINITY_DOMAIN_L3_CACHE_EXT CL_AFFINITY_DOMAIN_L4_CACHE_EXT
        CL_AFFINITY_DOMAIN_NUMA_EXT CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT
        CL_PROPERTIES_LIST_END_EXT CL_PARTITION_BY_COUNTS_LIST_END_EXT
        CL_PARTITION_BY_NAMES_LIST_END_EXT
    }
    Flags cl_device_scheduling_controls_capabilities_arm: cl_device_scheduling_controls_capabilities_arm {
        CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM
        CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM
        CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM
        CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM
        CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM
        CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM
    }
    Flags cl_device_svm_capabilities: cl_device_svm_capabilities {
        CL_DEVICE_SVM_COARSE_GRAIN_BUFFER CL_DEVICE_SVM_FINE_GRAIN_BUFFER
        CL_DEVICE_SVM_FINE_GRAIN_SYSTEM CL_DEVICE_SVM_ATOMICS
    }
    Flags cl_device_svm_capabilities_arm: cl_device_svm_capabilities_arm {
        CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM
        CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM CL_DEVICE_SVM_ATOMICS_ARM
    }
    Flags cl_device_terminate_capability_khr: cl_device_terminate_capability_khr {
        CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR
    }
    Flags cl_device_type: cl_device_type {
        CL_DEVICE_TYPE_DEFAULT CL_DEVICE_TYPE_CPU CL_DEVICE_TYPE_GPU CL_DEVICE_TYPE_ACCELERATOR
        CL_DEVICE_TYPE_CUSTOM CL_DEVICE_TYPE_ALL
    }
    Flags cl_device_unified_shared_memory_capabilities_intel: cl_device_unified_shared_memory_capabilities_intel {
        CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL
        CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL
        CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL
    }
    Flags cl_diagnostic_verbose_level_intel: cl_diagnostic_verbose_level_intel {
        CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL
        CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL
    }
    Enum cl_dx9_device_set_intel: cl_dx9_device_set_intel {
        CL_PREFERRED_DEVICES_FOR_DX9_INTEL CL_ALL_DEVICES_FOR_DX9_INTEL
    }
    Enum cl_dx9_device_source_intel: cl_dx9_device_source_intel {
        CL_D3D9_DEVICE_INTEL CL_D3D9EX_DEVICE_INTEL CL_DXVA_DEVICE_INTEL
    }
    Enum cl_dx9_media_adapter_set_khr: cl_dx9_media_adapter_set_khr {
        CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR
    }
    Enum cl_dx9_media_adapter_type_khr: cl_dx9_media_adapter_type_khr {
        CL_ADAPTER_D3D9_KHR CL_ADAPTER_D3D9EX_KHR CL_ADAPTER_DXVA_KHR
    }
    Enum cl_egl_image_properties_khr: cl_egl_image_properties_khr {
        CL_EGL_YUV_PLANE_INTEL
    }
    Enum cl_event_info: cl_event_info {
        CL_EVENT_COMMAND_QUEUE CL_EVENT_COMMAND_TYPE CL_EVENT_REFERENCE_COUNT
        CL_EVENT_COMMAND_EXECUTION_STATUS CL_EVENT_CONTEXT
        CL_EVENT_COMMAND_TERMINATION_REASON_ARM
    }
    Enum cl_external_memory_handle_type_khr: cl_external_memory_handle_type_khr {
        CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR
        CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR
        CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR
        CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR
        CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR
    }
    Enum cl_external_semaphore_handle_type_khr: cl_external_semaphore_handle_type_khr {
        CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR
        CL_SEMAPHORE_HANDLE_SYNC_FD_KHR CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR
        CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR
    }
    Enum cl_filter_mode: cl_filter_mode {
        CL_FILTER_NEAREST CL_FILTER_LINEAR
    }
    Enum cl_gl_context_info: cl_gl_context_info {
        CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR CL_DEVICES_FOR_GL_CONTEXT_KHR
    }
    Enum cl_gl_object_type: cl_gl_object_type {
        CL_GL_OBJECT_BUFFER CL_GL_OBJECT_TEXTURE2D CL_GL_OBJECT_TEXTURE3D
        CL_GL_OBJECT_RENDERBUFFER CL_GL_OBJECT_TEXTURE2D_ARRAY CL_GL_OBJECT_TEXTURE1D
        CL_GL_OBJECT_TEXTURE1D_ARRAY CL_GL_OBJECT_TEXTURE_BUFFER
    }
    Enum cl_gl_texture_info: cl_gl_texture_info {
        CL_GL_TEXTURE_TARGET CL_GL_MIPMAP_LEVEL CL_GL_NUM_SAMPLES
    }
    Enum cl_half_rounding_mode: cl_half_rounding_mode {
        CL_HALF_RTE CL_HALF_RTZ CL_HALF_RTP CL_HALF_RTN
    }
    Enum cl_icdl_info: cl_icdl_info {
        CL_ICDL_OCL_VERSION CL_ICDL_VERSION CL_ICDL_NAME CL_ICDL_VENDOR
    }
    Enum cl_image_info: cl_image_info {
        CL_IMAGE_FORMAT CL_IMAGE_ELEMENT_SIZE CL_IMAGE_ROW_PITCH CL_IMAGE_SLICE_PITCH
        CL_IMAGE_WIDTH CL_IMAGE_HEIGHT CL_IMAGE_DEPTH CL_IMAGE_ARRAY_SIZE CL_IMAGE_BUFFER
        CL_IMAGE_NUM_MIP_LEVELS CL_IMAGE_NUM_SAMPLES CL_IMAGE_D3D10_SUBRESOURCE_KHR
        CL_IMAGE_D3D11_SUBRESOURCE_KHR CL_IMAGE_DX9_MEDIA_PLANE_KHR CL_IMAGE_DX9_PLANE_INTEL
        CL_IMAGE_VA_API_PLANE_INTEL
    }
    Enum cl_image_pitch_info_qcom: cl_image_pitch_info_qcom {
        CL_IMAGE_ROW_PITCH => _ CL_IMAGE_SLICE_PITCH => _ CL_IMAGE_ROW_ALIGNMENT_QCOM
        CL_IMAGE_SLICE_ALIGNMENT_QCOM
    }
    Enum cl_image_requirements_info_ext: cl_image_requirements_info_ext {
        CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT
        CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT CL_IMAGE_REQUIREMENTS_SIZE_EXT
        CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT
        CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT
        CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT
    }
    Enum cl_import_properties_arm: cl_import_properties_arm {
        CL_IMPORT_TYPE_ARM CL_IMPORT_TYPE_HOST_ARM CL_IMPORT_TYPE_DMA_BUF_ARM
        CL_IMPORT_TYPE_PROTECTED_ARM CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM
        CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM
        CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM
        CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM
    }
    Enum cl_kernel_arg_access_qualifier: cl_kernel_arg_access_qualifier {
        CL_KERNEL_ARG_ACCESS_READ_ONLY CL_KERNEL_ARG_ACCESS_WRITE_ONLY
        CL_KERNEL_ARG_ACCESS_READ_WRITE CL_KERNEL_ARG_ACCESS_NONE
    }
    Enum cl_kernel_arg_address_qualifier: cl_kernel_arg_address_qualifier {
        CL_KERNEL_ARG_ADDRESS_GLOBAL CL_KERNEL_ARG_ADDRESS_LOCAL CL_KERNEL_ARG_ADDRESS_CONSTANT
        CL_KERNEL_ARG_ADDRESS_PRIVATE
    }
    Enum cl_kernel_arg_info: cl_kernel_arg_info {
        CL_KERNEL_ARG_ADDRESS_QUALIFIER CL_KERNEL_ARG_ACCESS_QUALIFIER CL_KERNEL_ARG_TYPE_NAME
        CL_KERNEL_ARG_TYPE_QUALIFIER CL_KERNEL_ARG_NAME
    }
    Flags cl_kernel_arg_type_qualifier: cl_kernel_arg_type_qualifier {
        CL_KERNEL_ARG_TYPE_NONE CL_KERNEL_ARG_TYPE_CONST CL_KERNEL_ARG_TYPE_RESTRICT
        CL_KERNEL_ARG_TYPE_VOLATILE CL_KERNEL_ARG_TYPE_PIPE
    }
    Enum cl_kernel_exec_info: cl_kernel_exec_info {
        CL_KERNEL_EXEC_INFO_SVM_PTRS CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM
        CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM
        CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM
        CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM
        CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM
        CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL
        CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL
        CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL
        CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR
    }
    Enum cl_kernel_exec_info_arm: cl_kernel_exec_info_arm {
        CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM
    }
    Enum cl_kernel_info: cl_kernel_info {
        CL_KERNEL_FUNCTION_NAME CL_KERNEL_NUM_ARGS CL_KERNEL_REFERENCE_COUNT CL_KERNEL_CONTEXT
        CL_KERNEL_PROGRAM CL_KERNEL_ATTRIBUTES CL_KERNEL_MAX_WARP_COUNT_ARM
    }
    Enum cl_kernel_sub_group_info: cl_kernel_sub_group_info {
        CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE
        CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT CL_KERNEL_MAX_NUM_SUB_GROUPS
        CL_KERNEL_COMPILE_NUM_SUB_GROUPS CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR
        CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL
    }
    Enum cl_kernel_work_group_info: cl_kernel_work_group_info {
        CL_KERNEL_WORK_GROUP_SIZE CL_KERNEL_COMPILE_WORK_GROUP_SIZE CL_KERNEL_LOCAL_MEM_SIZE
        CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE CL_KERNEL_PRIVATE_MEM_SIZE
        CL_KERNEL_GLOBAL_WORK_SIZE CL_KERNEL_SPILL_MEM_SIZE_INTEL
        CL_KERNEL_ALLOCATIONS_INFO_INTEL
    }
    Enum cl_khronos_vendor_id: cl_khronos_vendor_id {
        CL_KHRONOS_VENDOR_ID_CODEPLAY
    }
    Enum cl_layer_api_version: cl_layer_api_version {
        CL_LAYER_API_VERSION_100
    }
    Enum cl_layer_info: cl_layer_info {
        CL_LAYER_API_VERSION CL_LAYER_NAME
    }
    Enum cl_layer_properties: cl_layer_properties {
        CL_LAYER_PROPERTIES_LIST_END
    }
    Flags cl_map_flags: cl_map_flags {
        CL_MAP_READ CL_MAP_WRITE CL_MAP_WRITE_INVALIDATE_REGION
    }
    Flags cl_mem_alloc_flags_img: cl_mem_alloc_flags_img {
        CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG
        CL_MEM_ALLOC_GPU_CACHED_IMG CL_MEM_ALLOC_CPU_LOCAL_IMG CL_MEM_ALLOC_GPU_LOCAL_IMG
        CL_MEM_ALLOC_GPU_PRIVATE_IMG
    }
    Flags cl_mem_alloc_flags_intel: cl_mem_alloc_flags_intel {
        CL_MEM_ALLOC_WRITE_COMBINED_INTEL CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL
        CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL
    }
    Flags cl_mem_flags: cl_mem_flags {
        CL_MEM_READ_WRITE CL_MEM_WRITE_ONLY CL_MEM_READ_ONLY CL_MEM_USE_HOST_PTR
        CL_MEM_ALLOC_HOST_PTR CL_MEM_COPY_HOST_PTR CL_MEM_HOST_WRITE_ONLY CL_MEM_HOST_READ_ONLY
        CL_MEM_HOST_NO_ACCESS CL_MEM_SVM_FINE_GRAIN_BUFFER CL_MEM_SVM_ATOMICS
        CL_MEM_KERNEL_READ_AND_WRITE CL_MEM_EXT_HOST_PTR_QCOM CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG
        CL_MEM_USE_CACHED_CPU_MEMORY_IMG CL_MEM_USE_GRALLOC_PTR_IMG CL_MEM_PROTECTED_ALLOC_ARM
        CL_MEM_NO_ACCESS_INTEL CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL
        CL_MEM_FORCE_HOST_MEMORY_INTEL CL_MEM_IMMUTABLE_EXT
    }
    Enum cl_mem_info: cl_mem_info {
        CL_MEM_TYPE CL_MEM_FLAGS CL_MEM_SIZE CL_MEM_HOST_PTR CL_MEM_MAP_COUNT
        CL_MEM_REFERENCE_COUNT CL_MEM_CONTEXT CL_MEM_ASSOCIATED_MEMOBJECT CL_MEM_OFFSET
        CL_MEM_USES_SVM_POINTER CL_MEM_PROPERTIES CL_MEM_D3D10_RESOURCE_KHR
        CL_MEM_D3D11_RESOURCE_KHR CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR
        CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR CL_MEM_DX9_RESOURCE_INTEL
        CL_MEM_DX9_SHARED_HANDLE_INTEL CL_MEM_USES_SVM_POINTER_ARM
        CL_MEM_ALLOC_BUFFER_LOCATION_INTEL => _ CL_MEM_DEVICE_ADDRESS_EXT
        CL_MEM_VA_API_MEDIA_SURFACE_INTEL
    }
    Enum cl_mem_info_intel: cl_mem_info_intel {
        CL_MEM_ALLOC_FLAGS_INTEL => _ CL_MEM_ALLOC_TYPE_INTEL CL_MEM_ALLOC_BASE_PTR_INTEL
        CL_MEM_ALLOC_SIZE_INTEL CL_MEM_ALLOC_DEVICE_INTEL
        CL_MEM_ALLOC_BUFFER_LOCATION_INTEL => _
    }
    Flags cl_mem_migration_flags: cl_mem_migration_flags {
        CL_MIGRATE_MEM_OBJECT_HOST CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED
    }
    Flags cl_mem_migration_flags_ext: cl_mem_migration_flags_ext {
        CL_MIGRATE_MEM_OBJECT_HOST_EXT
    }
    Enum cl_mem_object_type: cl_mem_object_type {
        CL_MEM_OBJECT_BUFFER CL_MEM_OBJECT_IMAGE2D CL_MEM_OBJECT_IMAGE3D
        CL_MEM_OBJECT_IMAGE2D_ARRAY CL_MEM_OBJECT_IMAGE1D CL_MEM_OBJECT_IMAGE1D_ARRAY
        CL_MEM_OBJECT_IMAGE1D_BUFFER CL_MEM_OBJECT_PIPE
    }
    Enum cl_mem_properties: cl_mem_properties {
        CL_MEM_ALLOC_FLAGS_IMG CL_MEM_DEVICE_HANDLE_LIST_KHR CL_MEM_DEVICE_HANDLE_LIST_END_KHR
        CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR => _ CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR => _
        CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR => _
        CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR => _
        CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR => _
        CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL CL_MEM_DEVICE_ID_INTEL
        CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT
        CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR => _
    }
    Enum cl_mem_properties_intel: cl_mem_properties_intel {
        CL_MEM_ALLOC_FLAGS_INTEL CL_MEM_ALLOC_BUFFER_LOCATION_INTEL CL_MEM_CHANNEL_INTEL
    }
    Enum cl_mipmap_filter_mode_img: cl_mipmap_filter_mode_img {
        CL_MIPMAP_FILTER_ANY_IMG CL_MIPMAP_FILTER_BOX_IMG
    }
    Enum cl_mutable_command_info_khr: cl_mutable_command_info_khr {
        CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR
        CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR
        CL_MUTABLE_DISPATCH_KERNEL_KHR CL_MUTABLE_DISPATCH_DIMENSIONS_KHR
        CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR
        CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR
    }
    Flags cl_mutable_dispatch_asserts_khr: cl_mutable_dispatch_asserts_khr {
        CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR
    }
    Flags cl_mutable_dispatch_fields_khr: cl_mutable_dispatch_fields_khr {
        CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR
        CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR CL_MUTABLE_DISPATCH_ARGUMENTS_KHR
        CL_MUTABLE_DISPATCH_EXEC_INFO_KHR
    }
    Enum cl_perf_hint_qcom: cl_perf_hint_qcom {
        CL_PERF_HINT_HIGH_QCOM CL_PERF_HINT_NORMAL_QCOM CL_PERF_HINT_LOW_QCOM
    }
    Enum cl_pipe_info: cl_pipe_info {
        CL_PIPE_PACKET_SIZE CL_PIPE_MAX_PACKETS CL_PIPE_PROPERTIES
    }
    Flags cl_platform_command_buffer_capabilities_khr: cl_platform_command_buffer_capabilities_khr {
        CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR
        CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR
        CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR
    }
    Enum cl_platform_info: cl_platform_info {
        CL_PLATFORM_PROFILE CL_PLATFORM_VERSION CL_PLATFORM_NAME CL_PLATFORM_VENDOR
        CL_PLATFORM_EXTENSIONS CL_PLATFORM_HOST_TIMER_RESOLUTION CL_PLATFORM_NUMERIC_VERSION
        CL_PLATFORM_EXTENSIONS_WITH_VERSION CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR
        CL_PLATFORM_ICD_SUFFIX_KHR CL_PLATFORM_NUMERIC_VERSION_KHR
        CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR
        CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR
        CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR
        CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR CL_PLATFORM_SEMAPHORE_TYPES_KHR
        CL_PLATFORM_UNLOADABLE_KHR CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR
    }
    Enum cl_profiling_info: cl_profiling_info {
        CL_PROFILING_COMMAND_QUEUED CL_PROFILING_COMMAND_SUBMIT CL_PROFILING_COMMAND_START
        CL_PROFILING_COMMAND_END CL_PROFILING_COMMAND_COMPLETE
    }
    Enum cl_program_binary_type: cl_program_binary_type {
        CL_PROGRAM_BINARY_TYPE_NONE CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT
        CL_PROGRAM_BINARY_TYPE_LIBRARY CL_PROGRAM_BINARY_TYPE_EXECUTABLE
        CL_PROGRAM_BINARY_TYPE_INTERMEDIATE
    }
    Enum cl_program_build_info: cl_program_build_info {
        CL_PROGRAM_BUILD_STATUS CL_PROGRAM_BUILD_OPTIONS CL_PROGRAM_BUILD_LOG
        CL_PROGRAM_BINARY_TYPE CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE
    }
    Enum cl_program_info: cl_program_info {
        CL_PROGRAM_REFERENCE_COUNT CL_PROGRAM_CONTEXT CL_PROGRAM_NUM_DEVICES CL_PROGRAM_DEVICES
        CL_PROGRAM_SOURCE CL_PROGRAM_BINARY_SIZES CL_PROGRAM_BINARIES CL_PROGRAM_NUM_KERNELS
        CL_PROGRAM_KERNEL_NAMES CL_PROGRAM_IL CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT
        CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT CL_PROGRAM_IL_KHR CL_PROGRAM_NUM_HOST_PIPES_INTEL
        CL_PROGRAM_HOST_PIPE_NAMES_INTEL
    }
    Enum cl_queue_priority_khr: cl_queue_priority_khr {
        CL_QUEUE_PRIORITY_HIGH_KHR CL_QUEUE_PRIORITY_MED_KHR CL_QUEUE_PRIORITY_LOW_KHR
    }
    Enum cl_queue_properties: cl_queue_properties {
        CL_QUEUE_PROPERTIES => _ CL_QUEUE_SIZE => _ CL_QUEUE_PRIORITY_KHR CL_QUEUE_THROTTLE_KHR
        CL_QUEUE_JOB_SLOT_ARM CL_QUEUE_KERNEL_BATCHING_ARM CL_QUEUE_DEFERRED_FLUSH_ARM
        CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM CL_QUEUE_FAMILY_INTEL CL_QUEUE_INDEX_INTEL
    }
    Enum cl_queue_throttle_khr: cl_queue_throttle_khr {
        CL_QUEUE_THROTTLE_HIGH_KHR CL_QUEUE_THROTTLE_MED_KHR CL_QUEUE_THROTTLE_LOW_KHR
    }
    Enum cl_sampler_info: cl_sampler_info {
        CL_SAMPLER_REFERENCE_COUNT CL_SAMPLER_CONTEXT CL_SAMPLER_NORMALIZED_COORDS
        CL_SAMPLER_ADDRESSING_MODE CL_SAMPLER_FILTER_MODE CL_SAMPLER_PROPERTIES
    }
    Enum cl_sampler_properties: cl_sampler_properties {
        CL_SAMPLER_NORMALIZED_COORDS => _ CL_SAMPLER_ADDRESSING_MODE => _
        CL_SAMPLER_FILTER_MODE => _ CL_SAMPLER_MIP_FILTER_MODE CL_SAMPLER_LOD_MIN
        CL_SAMPLER_LOD_MAX CL_SAMPLER_MIP_FILTER_MODE_KHR CL_SAMPLER_LOD_MIN_KHR
        CL_SAMPLER_LOD_MAX_KHR
    }
    Enum cl_semaphore_info_khr: cl_semaphore_info_khr {
        CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR => _ CL_SEMAPHORE_EXPORTABLE_KHR
        CL_SEMAPHORE_CONTEXT_KHR CL_SEMAPHORE_REFERENCE_COUNT_KHR CL_SEMAPHORE_PROPERTIES_KHR
        CL_SEMAPHORE_PAYLOAD_KHR CL_SEMAPHORE_TYPE_KHR CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR
    }
    Enum cl_semaphore_properties_khr: cl_semaphore_properties_khr {
        CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR
        CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR => _ CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR => _
        CL_SEMAPHORE_HANDLE_SYNC_FD_KHR => _ CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR => _
        CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR => _
        CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR => _ CL_SEMAPHORE_TYPE_KHR => _
        CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR => _ CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR
    }
    Enum cl_semaphore_type_khr: cl_semaphore_type_khr {
        CL_SEMAPHORE_TYPE_BINARY_KHR
    }
    Flags cl_svm_alloc_access_flags_khr: cl_svm_alloc_access_flags_khr {
        CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR
        CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR
    }
    Enum cl_svm_alloc_properties_khr: cl_svm_alloc_properties_khr {
        CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR CL_SVM_ALLOC_ACCESS_FLAGS_KHR
        CL_SVM_ALLOC_ALIGNMENT_KHR CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG
        CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG
    }
    Flags cl_svm_capabilities_khr: cl_svm_capabilities_khr {
        CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR
        CL_SVM_CAPABILITY_DEVICE_OWNED_KHR CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR
        CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR CL_SVM_CAPABILITY_HOST_OWNED_KHR
        CL_SVM_CAPABILITY_HOST_READ_KHR CL_SVM_CAPABILITY_HOST_WRITE_KHR
        CL_SVM_CAPABILITY_HOST_MAP_KHR CL_SVM_CAPABILITY_DEVICE_READ_KHR
        CL_SVM_CAPABILITY_DEVICE_WRITE_KHR CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR
        CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR
        CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR
        CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR CL_SVM_TYPE_MACRO_DEVICE_KHR
        CL_SVM_TYPE_MACRO_HOST_KHR CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR
        CL_SVM_TYPE_MACRO_SYSTEM_KHR
    }
    Flags cl_svm_mem_flags: cl_svm_mem_flags {
        CL_MEM_READ_WRITE => _ CL_MEM_WRITE_ONLY => _ CL_MEM_READ_ONLY => _
        CL_MEM_SVM_FINE_GRAIN_BUFFER => _ CL_MEM_SVM_ATOMICS => _
    }
    Flags cl_svm_mem_flags_arm: cl_svm_mem_flags_arm {
        CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM CL_MEM_SVM_ATOMICS_ARM
    }
    Enum cl_svm_pointer_info_khr: cl_svm_pointer_info_khr {
        CL_SVM_INFO_TYPE_INDEX_KHR CL_SVM_INFO_CAPABILITIES_KHR CL_SVM_INFO_PROPERTIES_KHR
        CL_SVM_INFO_ACCESS_FLAGS_KHR CL_SVM_INFO_BASE_PTR_KHR CL_SVM_INFO_SIZE_KHR
        CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR
    }
    Enum cl_unified_shared_memory_type_intel: cl_unified_shared_memory_type_intel {
        CL_MEM_TYPE_UNKNOWN_INTEL CL_MEM_TYPE_HOST_INTEL CL_MEM_TYPE_DEVICE_INTEL
        CL_MEM_TYPE_SHARED_INTEL
    }
    Enum cl_va_api_device_set_intel: cl_va_api_device_set_intel {
        CL_PREFERRED_DEVICES_FOR_VA_API_INTEL CL_ALL_DEVICES_FOR_VA_API_INTEL
    }
    Enum cl_va_api_device_source_intel: cl_va_api_device_source_intel {
        CL_VA_API_DISPLAY_INTEL
    }
    Version cl_version: cl_version {
        CL_VERSION_MAJOR_BITS CL_VERSION_MINOR_BITS CL_VERSION_PATCH_BITS CL_VERSION_MAJOR_MASK
        CL_VERSION_MINOR_MASK CL_VERSION_PATCH_MASK CL_KHR_D3D10_SHARING_EXTENSION_VERSION
        CL_INTEL_SHARING_FORMAT_QUERY_D3D10_EXTENSION_VERSION
        CL_KHR_D3D11_SHARING_EXTENSION_VERSION
        CL_INTEL_SHARING_FORMAT_QUERY_D3D11_EXTENSION_VERSION
        CL_KHR_DX9_MEDIA_SHARING_EXTENSION_VERSION CL_INTEL_DX9_MEDIA_SHARING_EXTENSION_VERSION
        CL_INTEL_SHARING_FORMAT_QUERY_DX9_EXTENSION_VERSION CL_KHR_EGL_IMAGE_EXTENSION_VERSION
        CL_KHR_EGL_EVENT_EXTENSION_VERSION CL_KHR_COMMAND_BUFFER_EXTENSION_VERSION
        CL_KHR_COMMAND_BUFFER_MULTI_DEVICE_EXTENSION_VERSION
        CL_KHR_COMMAND_BUFFER_MUTABLE_DISPATCH_EXTENSION_VERSION CL_KHR_FP64_EXTENSION_VERSION
        CL_KHR_FP16_EXTENSION_VERSION CL_APPLE_SETMEMOBJECTDESTRUCTOR_EXTENSION_VERSION
        CL_APPLE_CONTEXTLOGGINGFUNCTIONS_EXTENSION_VERSION CL_KHR_ICD_EXTENSION_VERSION
        CL_KHR_IL_PROGRAM_EXTENSION_VERSION CL_KHR_IMAGE2D_FROM_BUFFER_EXTENSION_VERSION
        CL_KHR_INITIALIZE_MEMORY_EXTENSION_VERSION CL_KHR_TERMINATE_CONTEXT_EXTENSION_VERSION
        CL_KHR_SPIR_EXTENSION_VERSION CL_KHR_CREATE_COMMAND_QUEUE_EXTENSION_VERSION
        CL_NV_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION
        CL_AMD_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION CL_ARM_PRINTF_EXTENSION_VERSION
        CL_EXT_DEVICE_FISSION_EXTENSION_VERSION CL_EXT_MIGRATE_MEMOBJECT_EXTENSION_VERSION
        CL_EXT_CXX_FOR_OPENCL_EXTENSION_VERSION CL_QCOM_EXT_HOST_PTR_EXTENSION_VERSION
        CL_QCOM_EXT_HOST_PTR_IOCOHERENT_EXTENSION_VERSION CL_QCOM_ION_HOST_PTR_EXTENSION_VERSION
        CL_QCOM_ANDROID_NATIVE_BUFFER_HOST_PTR_EXTENSION_VERSION
        CL_IMG_YUV_IMAGE_EXTENSION_VERSION CL_IMG_CACHED_ALLOCATIONS_EXTENSION_VERSION
        CL_IMG_USE_GRALLOC_PTR_EXTENSION_VERSION CL_IMG_GENERATE_MIPMAP_EXTENSION_VERSION
        CL_IMG_MEM_PROPERTIES_EXTENSION_VERSION CL_KHR_SUBGROUPS_EXTENSION_VERSION
        CL_KHR_MIPMAP_IMAGE_EXTENSION_VERSION CL_KHR_PRIORITY_HINTS_EXTENSION_VERSION
        CL_KHR_THROTTLE_HINTS_EXTENSION_VERSION CL_KHR_SUBGROUP_NAMED_BARRIER_EXTENSION_VERSION
        CL_KHR_EXTENDED_VERSIONING_EXTENSION_VERSION CL_VERSION_MAJOR_BITS_KHR
        CL_VERSION_MINOR_BITS_KHR CL_VERSION_PATCH_BITS_KHR CL_VERSION_MAJOR_MASK_KHR
        CL_VERSION_MINOR_MASK_KHR CL_VERSION_PATCH_MASK_KHR CL_KHR_DEVICE_UUID_EXTENSION_VERSION
        CL_KHR_PCI_BUS_INFO_EXTENSION_VERSION CL_KHR_SUGGESTED_LOCAL_WORK_SIZE_EXTENSION_VERSION
        CL_KHR_INTEGER_DOT_PRODUCT_EXTENSION_VERSION CL_KHR_EXTERNAL_MEMORY_EXTENSION_VERSION
        CL_KHR_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_VERSION
        CL_KHR_EXTERNAL_MEMORY_OPAQUE_FD_EXTENSION_VERSION
        CL_KHR_EXTERNAL_MEMORY_WIN32_EXTENSION_VERSION
        CL_KHR_EXTERNAL_SEMAPHORE_EXTENSION_VERSION
        CL_KHR_EXTERNAL_SEMAPHORE_DX_FENCE_EXTENSION_VERSION
        CL_KHR_EXTERNAL_SEMAPHORE_OPAQUE_FD_EXTENSION_VERSION
        CL_KHR_EXTERNAL_SEMAPHORE_SYNC_FD_EXTENSION_VERSION
        CL_KHR_EXTERNAL_SEMAPHORE_WIN32_EXTENSION_VERSION CL_KHR_SEMAPHORE_EXTENSION_VERSION
        CL_ARM_IMPORT_MEMORY_EXTENSION_VERSION CL_ARM_SHARED_VIRTUAL_MEMORY_EXTENSION_VERSION
        CL_ARM_GET_CORE_ID_EXTENSION_VERSION CL_ARM_JOB_SLOT_SELECTION_EXTENSION_VERSION
        CL_ARM_SCHEDULING_CONTROLS_EXTENSION_VERSION
        CL_ARM_CONTROLLED_KERNEL_TERMINATION_EXTENSION_VERSION
        CL_ARM_PROTECTED_MEMORY_ALLOCATION_EXTENSION_VERSION
        CL_INTEL_EXEC_BY_LOCAL_THREAD_EXTENSION_VERSION
        CL_INTEL_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION
        CL_INTEL_DEVICE_PARTITION_BY_NAMES_EXTENSION_VERSION
        CL_INTEL_ACCELERATOR_EXTENSION_VERSION CL_INTEL_MOTION_ESTIMATION_EXTENSION_VERSION
        CL_INTEL_ADVANCED_MOTION_ESTIMATION_EXTENSION_VERSION
        CL_INTEL_SIMULTANEOUS_SHARING_EXTENSION_VERSION CL_INTEL_EGL_IMAGE_YUV_EXTENSION_VERSION
        CL_INTEL_PACKED_YUV_EXTENSION_VERSION CL_INTEL_REQUIRED_SUBGROUP_SIZE_EXTENSION_VERSION
        CL_INTEL_DRIVER_DIAGNOSTICS_EXTENSION_VERSION CL_INTEL_PLANAR_YUV_EXTENSION_VERSION
        CL_INTEL_DEVICE_SIDE_AVC_MOTION_ESTIMATION_EXTENSION_VERSION
        CL_INTEL_UNIFIED_SHARED_MEMORY_EXTENSION_VERSION
        CL_INTEL_MEM_ALLOC_BUFFER_LOCATION_EXTENSION_VERSION
        CL_INTEL_CREATE_BUFFER_WITH_PROPERTIES_EXTENSION_VERSION
        CL_INTEL_PROGRAM_SCOPE_HOST_PIPE_EXTENSION_VERSION
        CL_INTEL_MEM_CHANNEL_PROPERTY_EXTENSION_VERSION
        CL_INTEL_MEM_FORCE_HOST_MEMORY_EXTENSION_VERSION
        CL_INTEL_COMMAND_QUEUE_FAMILIES_EXTENSION_VERSION
        CL_INTEL_QUEUE_NO_SYNC_OPERATIONS_EXTENSION_VERSION
        CL_INTEL_SHARING_FORMAT_QUERY_EXTENSION_VERSION
        CL_EXT_IMAGE_REQUIREMENTS_INFO_EXTENSION_VERSION
        CL_EXT_IMAGE_FROM_BUFFER_EXTENSION_VERSION CL_LOADER_INFO_EXTENSION_VERSION
        CL_KHR_DEPTH_IMAGES_EXTENSION_VERSION CL_EXT_FLOAT_ATOMICS_EXTENSION_VERSION
        CL_INTEL_CREATE_MEM_OBJECT_PROPERTIES_EXTENSION_VERSION
        CL_POCL_CONTENT_SIZE_EXTENSION_VERSION CL_EXT_IMAGE_RAW10_RAW12_EXTENSION_VERSION
        CL_KHR_3D_IMAGE_WRITES_EXTENSION_VERSION
        CL_KHR_ASYNC_WORK_GROUP_COPY_FENCE_EXTENSION_VERSION
        CL_KHR_BYTE_ADDRESSABLE_STORE_EXTENSION_VERSION
        CL_KHR_DEVICE_ENQUEUE_LOCAL_ARG_TYPES_EXTENSION_VERSION
        CL_KHR_EXPECT_ASSUME_EXTENSION_VERSION CL_KHR_EXTENDED_ASYNC_COPIES_EXTENSION_VERSION
        CL_KHR_EXTENDED_BIT_OPS_EXTENSION_VERSION
        CL_KHR_GLOBAL_INT32_BASE_ATOMICS_EXTENSION_VERSION
        CL_KHR_GLOBAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION
        CL_KHR_INT64_BASE_ATOMICS_EXTENSION_VERSION
        CL_KHR_INT64_EXTENDED_ATOMICS_EXTENSION_VERSION CL_KHR_KERNEL_CLOCK_EXTENSION_VERSION
        CL_KHR_LOCAL_INT32_BASE_ATOMICS_EXTENSION_VERSION
        CL_KHR_LOCAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION
        CL_KHR_MIPMAP_IMAGE_WRITES_EXTENSION_VERSION
        CL_KHR_SELECT_FPROUNDING_MODE_EXTENSION_VERSION
        CL_KHR_SPIRV_EXTENDED_DEBUG_INFO_EXTENSION_VERSION
        CL_KHR_SPIRV_LINKONCE_ODR_EXTENSION_VERSION
        CL_KHR_SPIRV_NO_INTEGER_WRAP_DECORATION_EXTENSION_VERSION
        CL_KHR_SPIRV_QUERIES_EXTENSION_VERSION CL_KHR_SRGB_IMAGE_WRITES_EXTENSION_VERSION
        CL_KHR_SUBGROUP_BALLOT_EXTENSION_VERSION
        CL_KHR_SUBGROUP_CLUSTERED_REDUCE_EXTENSION_VERSION
        CL_KHR_SUBGROUP_EXTENDED_TYPES_EXTENSION_VERSION
        CL_KHR_SUBGROUP_NON_UNIFORM_ARITHMETIC_EXTENSION_VERSION
        CL_KHR_SUBGROUP_NON_UNIFORM_VOTE_EXTENSION_VERSION
        CL_KHR_SUBGROUP_ROTATE_EXTENSION_VERSION CL_KHR_SUBGROUP_SHUFFLE_EXTENSION_VERSION
        CL_KHR_SUBGROUP_SHUFFLE_RELATIVE_EXTENSION_VERSION
        CL_KHR_WORK_GROUP_UNIFORM_ARITHMETIC_EXTENSION_VERSION
        CL_EXT_BUFFER_DEVICE_ADDRESS_EXTENSION_VERSION
        CL_EXT_IMAGE_UNORM_INT_2_101010_EXTENSION_VERSION
        CL_EXT_IMAGE_UNSIGNED_10X6_12X4_14X2_EXTENSION_VERSION
        CL_EXT_IMMUTABLE_MEMORY_OBJECTS_EXTENSION_VERSION
        CL_IMG_CANCEL_COMMAND_EXTENSION_VERSION CL_QCOM_PERF_HINT_EXTENSION_VERSION
        CL_KHR_GL_SHARING_EXTENSION_VERSION CL_KHR_GL_EVENT_EXTENSION_VERSION
        CL_KHR_GL_DEPTH_IMAGES_EXTENSION_VERSION CL_KHR_GL_MSAA_SHARING_EXTENSION_VERSION
        CL_INTEL_SHARING_FORMAT_QUERY_GL_EXTENSION_VERSION CL_LOADER_LAYERS_EXTENSION_VERSION
        CL_INTEL_SHARING_FORMAT_QUERY_VA_API_EXTENSION_VERSION
        CL_INTEL_VA_API_MEDIA_SHARING_EXTENSION_VERSION CL_KHR_ICD_UNLOADABLE_EXTENSION_VERSION
        CL_KHR_EXTERNAL_MEMORY_ANDROID_HARDWARE_BUFFER_EXTENSION_VERSION
        CL_KHR_UNIFIED_SVM_EXTENSION_VERSION
        CL_IMG_UNIFIED_SVM_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_VERSION
        CL_IMG_SAFETY_MECHANISMS_EXTENSION_VERSION
        CL_INTEL_KERNEL_ALLOCATIONS_INFO_EXTENSION_VERSION
    }
} } }

/// The version or extension of a query.
#[cfg(doc)]
macro_rules! origin {
    (CL_PLATFORM_PROFILE) => { "OpenCL 1.0." };
    (CL_PLATFORM_VERSION) => { "OpenCL 1.0." };
    (CL_PLATFORM_NAME) => { "OpenCL 1.0." };
    (CL_PLATFORM_VENDOR) => { "OpenCL 1.0." };
    (CL_PLATFORM_EXTENSIONS) => { "OpenCL 1.0." };
    (CL_PLATFORM_HOST_TIMER_RESOLUTION) => { "OpenCL 2.1." };
    (CL_PLATFORM_NUMERIC_VERSION) => { "OpenCL 3.0." };
    (CL_PLATFORM_EXTENSIONS_WITH_VERSION) => { "OpenCL 3.0." };
    (CL_DEVICE_TYPE) => { "OpenCL 1.0." };
    (CL_DEVICE_VENDOR_ID) => { "OpenCL 1.0." };
    (CL_DEVICE_MAX_COMPUTE_UNITS) => { "OpenCL 1.0." };
    (CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS) => { "OpenCL 1.0." };
    (CL_DEVICE_MAX_WORK_GROUP_SIZE) => { "OpenCL 1.0." };
    (CL_DEVICE_MAX_WORK_ITEM_SIZES) => { "OpenCL 1.0." };
    (CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR) => { "OpenCL 1.0." };
    (CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT) => { "OpenCL 1.0." };
    (CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT) => { "OpenCL 1.0." };
    (CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG) => { "OpenCL 1.0." };
    (CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT) => { "OpenCL 1.0." };
    (CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE) => { "OpenCL 1.0." };
    (CL_DEVICE_MAX_CLOCK_FREQUENCY) => { "OpenCL 1.0." };
    (CL_DEVICE_ADDRESS_BITS) => { "OpenCL 1.0." };
    (CL_DEVICE_MAX_READ_IMAGE_ARGS) => { "OpenCL 1.0." };
    (CL_DEVICE_MAX_WRITE_IMAGE_ARGS) => { "OpenCL 1.0." };
    (CL_DEVICE_MAX_MEM_ALLOC_SIZE) => { "OpenCL 1.0." };
    (CL_DEVICE_IMAGE2D_MAX_WIDTH) => { "OpenCL 1.0." };
    (CL_DEVICE_IMAGE2D_MAX_HEIGHT) => { "OpenCL 1.0." };
    (CL_DEVICE_IMAGE3D_MAX_WIDTH) => { "OpenCL 1.0." };
    (CL_DEVICE_IMAGE3D_MAX_HEIGHT) => { "OpenCL 1.0." };
    (CL_DEVICE_IMAGE3D_MAX_DEPTH) => { "OpenCL 1.0." };
    (CL_DEVICE_IMAGE_SUPPORT) => { "OpenCL 1.0." };
    (CL_DEVICE_MAX_PARAMETER_SIZE) => { "OpenCL 1.0." };
    (CL_DEVICE_MAX_SAMPLERS) => { "OpenCL 1.0." };
    (CL_DEVICE_MEM_BASE_ADDR_ALIGN) => { "OpenCL 1.0." };
    (CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE) => { "OpenCL 1.0." };
    (CL_DEVICE_SINGLE_FP_CONFIG) => { "OpenCL 1.0." };
    (CL_DEVICE_GLOBAL_MEM_CACHE_TYPE) => { "OpenCL 1.0." };
    (CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE) => { "OpenCL 1.0." };
    (CL_DEVICE_GLOBAL_MEM_CACHE_SIZE) => { "OpenCL 1.0." };
    (CL_DEVICE_GLOBAL_MEM_SIZE) => { "OpenCL 1.0." };
    (CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE) => { "OpenCL 1.0." };
    (CL_DEVICE_MAX_CONSTANT_ARGS) => { "OpenCL 1.0." };
    (CL_DEVICE_LOCAL_MEM_TYPE) => { "OpenCL 1.0." };
    (CL_DEVICE_LOCAL_MEM_SIZE) => { "OpenCL 1.0." };
    (CL_DEVICE_ERROR_CORRECTION_SUPPORT) => { "OpenCL 1.0." };
    (CL_DEVICE_PROFILING_TIMER_RESOLUTION) => { "OpenCL 1.0." };
    (CL_DEVICE_ENDIAN_LITTLE) => { "OpenCL 1.0." };
    (CL_DEVICE_AVAILABLE) => { "OpenCL 1.0." };
    (CL_DEVICE_COMPILER_AVAILABLE) => { "OpenCL 1.0." };
    (CL_DEVICE_EXECUTION_CAPABILITIES) => { "OpenCL 1.0." };
    (CL_DEVICE_QUEUE_PROPERTIES) => { "OpenCL 1.0." };
    (CL_DEVICE_QUEUE_ON_HOST_PROPERTIES) => { "OpenCL 2.0." };
    (CL_DEVICE_NAME) => { "OpenCL 1.0." };
    (CL_DEVICE_VENDOR) => { "OpenCL 1.0." };
    (CL_DRIVER_VERSION) => { "OpenCL 1.0." };
    (CL_DEVICE_PROFILE) => { "OpenCL 1.0." };
    (CL_DEVICE_VERSION) => { "OpenCL 1.0." };
    (CL_DEVICE_EXTENSIONS) => { "OpenCL 1.0." };
    (CL_DEVICE_PLATFORM) => { "OpenCL 1.0." };
    (CL_DEVICE_DOUBLE_FP_CONFIG) => { "OpenCL 1.2." };
    (CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF) => { "OpenCL 1.1." };
    (CL_DEVICE_HOST_UNIFIED_MEMORY) => { "OpenCL 1.1." };
    (CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR) => { "OpenCL 1.1." };
    (CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT) => { "OpenCL 1.1." };
    (CL_DEVICE_NATIVE_VECTOR_WIDTH_INT) => { "OpenCL 1.1." };
    (CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG) => { "OpenCL 1.1." };
    (CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT) => { "OpenCL 1.1." };
    (CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE) => { "OpenCL 1.1." };
    (CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF) => { "OpenCL 1.1." };
    (CL_DEVICE_OPENCL_C_VERSION) => { "OpenCL 1.1." };
    (CL_DEVICE_LINKER_AVAILABLE) => { "OpenCL 1.2." };
    (CL_DEVICE_BUILT_IN_KERNELS) => { "OpenCL 1.2." };
    (CL_DEVICE_IMAGE_MAX_BUFFER_SIZE) => { "OpenCL 1.2." };
    (CL_DEVICE_IMAGE_MAX_ARRAY_SIZE) => { "OpenCL 1.2." };
    (CL_DEVICE_PARENT_DEVICE) => { "OpenCL 1.2." };
    (CL_DEVICE_PARTITION_MAX_SUB_DEVICES) => { "OpenCL 1.2." };
    (CL_DEVICE_PARTITION_PROPERTIES) => { "OpenCL 1.2." };
    (CL_DEVICE_PARTITION_AFFINITY_DOMAIN) => { "OpenCL 1.2." };
    (CL_DEVICE_PARTITION_TYPE) => { "OpenCL 1.2." };
    (CL_DEVICE_REFERENCE_COUNT) => { "OpenCL 1.2." };
    (CL_DEVICE_PREFERRED_INTEROP_USER_SYNC) => { "OpenCL 1.2." };
    (CL_DEVICE_PRINTF_BUFFER_SIZE) => { "OpenCL 1.2." };
    (CL_DEVICE_IMAGE_PITCH_ALIGNMENT) => { "OpenCL 2.0." };
    (CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT) => { "OpenCL 2.0." };
    (CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS) => { "OpenCL 2.0." };
    (CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE) => { "OpenCL 2.0." };
    (CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES) => { "OpenCL 2.0." };
    (CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE) => { "OpenCL 2.0." };
    (CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE) => { "OpenCL 2.0." };
    (CL_DEVICE_MAX_ON_DEVICE_QUEUES) => { "OpenCL 2.0." };
    (CL_DEVICE_MAX_ON_DEVICE_EVENTS) => { "OpenCL 2.0." };
    (CL_DEVICE_SVM_CAPABILITIES) => { "OpenCL 2.0." };
    (CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE) => { "OpenCL 2.0." };
    (CL_DEVICE_MAX_PIPE_ARGS) => { "OpenCL 2.0." };
    (CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS) => { "OpenCL 2.0." };
    (CL_DEVICE_PIPE_MAX_PACKET_SIZE) => { "OpenCL 2.0." };
    (CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT) => { "OpenCL 2.0." };
    (CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT) => { "OpenCL 2.0." };
    (CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT) => { "OpenCL 2.0." };
    (CL_DEVICE_IL_VERSION) => { "OpenCL 2.1." };
    (CL_DEVICE_MAX_NUM_SUB_GROUPS) => { "OpenCL 2.1." };
    (CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS) => { "OpenCL 2.1." };
    (CL_DEVICE_NUMERIC_VERSION) => { "OpenCL 3.0." };
    (CL_DEVICE_EXTENSIONS_WITH_VERSION) => { "OpenCL 3.0." };
    (CL_DEVICE_ILS_WITH_VERSION) => { "OpenCL 3.0." };
    (CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION) => { "OpenCL 3.0." };
    (CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES) => { "OpenCL 3.0." };
    (CL_DEVICE_ATOMIC_FENCE_CAPABILITIES) => { "OpenCL 3.0." };
    (CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT) => { "OpenCL 3.0." };
    (CL_DEVICE_OPENCL_C_ALL_VERSIONS) => { "OpenCL 3.0." };
    (CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE) => { "OpenCL 3.0." };
    (CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT) => { "OpenCL 3.0." };
    (CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT) => { "OpenCL 3.0." };
    (CL_DEVICE_OPENCL_C_FEATURES) => { "OpenCL 3.0." };
    (CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES) => { "OpenCL 3.0." };
    (CL_DEVICE_PIPE_SUPPORT) => { "OpenCL 3.0." };
    (CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED) => { "OpenCL 3.0." };
    (CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) => { "OpenCL 1.0." };
    (CL_QUEUE_PROFILING_ENABLE) => { "OpenCL 1.0." };
    (CL_QUEUE_ON_DEVICE) => { "OpenCL 2.0." };
    (CL_QUEUE_ON_DEVICE_DEFAULT) => { "OpenCL 2.0." };
    (CL_CONTEXT_REFERENCE_COUNT) => { "OpenCL 1.0." };
    (CL_CONTEXT_DEVICES) => { "OpenCL 1.0." };
    (CL_CONTEXT_PROPERTIES) => { "OpenCL 1.0." };
    (CL_CONTEXT_NUM_DEVICES) => { "OpenCL 1.1." };
    (CL_CONTEXT_PLATFORM) => { "OpenCL 1.0." };
    (CL_CONTEXT_INTEROP_USER_SYNC) => { "OpenCL 1.2." };
    (CL_QUEUE_CONTEXT) => { "OpenCL 1.0." };
    (CL_QUEUE_DEVICE) => { "OpenCL 1.0." };
    (CL_QUEUE_REFERENCE_COUNT) => { "OpenCL 1.0." };
    (CL_QUEUE_PROPERTIES) => { "OpenCL 1.0." };
    (CL_QUEUE_SIZE) => { "OpenCL 2.0." };
    (CL_QUEUE_DEVICE_DEFAULT) => { "OpenCL 2.1." };
    (CL_QUEUE_PROPERTIES_ARRAY) => { "OpenCL 3.0." };
    (CL_MEM_TYPE) => { "OpenCL 1.0." };
    (CL_MEM_FLAGS) => { "OpenCL 1.0." };
    (CL_MEM_SIZE) => { "OpenCL 1.0." };
    (CL_MEM_HOST_PTR) => { "OpenCL 1.0." };
    (CL_MEM_MAP_COUNT) => { "OpenCL 1.0." };
    (CL_MEM_REFERENCE_COUNT) => { "OpenCL 1.0." };
    (CL_MEM_CONTEXT) => { "OpenCL 1.0." };
    (CL_MEM_ASSOCIATED_MEMOBJECT) => { "OpenCL 1.1." };
    (CL_MEM_OFFSET) => { "OpenCL 1.1." };
    (CL_MEM_USES_SVM_POINTER) => { "OpenCL 2.0." };
    (CL_MEM_PROPERTIES) => { "OpenCL 3.0." };
    (CL_IMAGE_FORMAT) => { "OpenCL 1.0." };
    (CL_IMAGE_ELEMENT_SIZE) => { "OpenCL 1.0." };
    (CL_IMAGE_ROW_PITCH) => { "OpenCL 1.0." };
    (CL_IMAGE_SLICE_PITCH) => { "OpenCL 1.0." };
    (CL_IMAGE_WIDTH) => { "OpenCL 1.0." };
    (CL_IMAGE_HEIGHT) => { "OpenCL 1.0." };
    (CL_IMAGE_DEPTH) => { "OpenCL 1.0." };
    (CL_IMAGE_ARRAY_SIZE) => { "OpenCL 1.2." };
    (CL_IMAGE_BUFFER) => { "OpenCL 1.2." };
    (CL_IMAGE_NUM_MIP_LEVELS) => { "OpenCL 1.2." };
    (CL_IMAGE_NUM_SAMPLES) => { "OpenCL 1.2." };
    (CL_PIPE_PACKET_SIZE) => { "OpenCL 2.0." };
    (CL_PIPE_MAX_PACKETS) => { "OpenCL 2.0." };
    (CL_PIPE_PROPERTIES) => { "OpenCL 3.0." };
    (CL_SAMPLER_REFERENCE_COUNT) => { "OpenCL 1.0." };
    (CL_SAMPLER_CONTEXT) => { "OpenCL 1.0." };
    (CL_SAMPLER_NORMALIZED_COORDS) => { "OpenCL 1.0." };
    (CL_SAMPLER_ADDRESSING_MODE) => { "OpenCL 1.0." };
    (CL_SAMPLER_FILTER_MODE) => { "OpenCL 1.0." };
    (CL_SAMPLER_MIP_FILTER_MODE) => { "OpenCL 2.0." };
    (CL_SAMPLER_LOD_MIN) => { "OpenCL 2.0." };
    (CL_SAMPLER_LOD_MAX) => { "OpenCL 2.0." };
    (CL_SAMPLER_PROPERTIES) => { "OpenCL 3.0." };
    (CL_PROGRAM_REFERENCE_COUNT) => { "OpenCL 1.0." };
    (CL_PROGRAM_CONTEXT) => { "OpenCL 1.0." };
    (CL_PROGRAM_NUM_DEVICES) => { "OpenCL 1.0." };
    (CL_PROGRAM_DEVICES) => { "OpenCL 1.0." };
    (CL_PROGRAM_SOURCE) => { "OpenCL 1.0." };
    (CL_PROGRAM_BINARY_SIZES) => { "OpenCL 1.0." };
    (CL_PROGRAM_BINARIES) => { "OpenCL 1.0." };
    (CL_PROGRAM_NUM_KERNELS) => { "OpenCL 1.2." };
    (CL_PROGRAM_KERNEL_NAMES) => { "OpenCL 1.2." };
    (CL_PROGRAM_IL) => { "OpenCL 2.1." };
    (CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT) => { "OpenCL 2.2." };
    (CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT) => { "OpenCL 2.2." };
    (CL_PROGRAM_BUILD_STATUS) => { "OpenCL 1.0." };
    (CL_PROGRAM_BUILD_OPTIONS) => { "OpenCL 1.0." };
    (CL_PROGRAM_BUILD_LOG) => { "OpenCL 1.0." };
    (CL_PROGRAM_BINARY_TYPE) => { "OpenCL 1.2." };
    (CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE) => { "OpenCL 2.0." };
    (CL_KERNEL_FUNCTION_NAME) => { "OpenCL 1.0." };
    (CL_KERNEL_NUM_ARGS) => { "OpenCL 1.0." };
    (CL_KERNEL_REFERENCE_COUNT) => { "OpenCL 1.0." };
    (CL_KERNEL_CONTEXT) => { "OpenCL 1.0." };
    (CL_KERNEL_PROGRAM) => { "OpenCL 1.0." };
    (CL_KERNEL_ATTRIBUTES) => { "OpenCL 1.2." };
    (CL_KERNEL_ARG_ADDRESS_QUALIFIER) => { "OpenCL 1.2." };
    (CL_KERNEL_ARG_ACCESS_QUALIFIER) => { "OpenCL 1.2." };
    (CL_KERNEL_ARG_TYPE_NAME) => { "OpenCL 1.2." };
    (CL_KERNEL_ARG_TYPE_QUALIFIER) => { "OpenCL 1.2." };
    (CL_KERNEL_ARG_NAME) => { "OpenCL 1.2." };
    (CL_KERNEL_WORK_GROUP_SIZE) => { "OpenCL 1.0." };
    (CL_KERNEL_COMPILE_WORK_GROUP_SIZE) => { "OpenCL 1.0." };
    (CL_KERNEL_LOCAL_MEM_SIZE) => { "OpenCL 1.0." };
    (CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE) => { "OpenCL 1.0." };
    (CL_KERNEL_PRIVATE_MEM_SIZE) => { "OpenCL 1.0." };
    (CL_KERNEL_GLOBAL_WORK_SIZE) => { "OpenCL 1.2." };
    (CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE) => { "OpenCL 2.1." };
    (CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE) => { "OpenCL 2.1." };
    (CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT) => { "OpenCL 2.1." };
    (CL_KERNEL_MAX_NUM_SUB_GROUPS) => { "OpenCL 2.1." };
    (CL_KERNEL_COMPILE_NUM_SUB_GROUPS) => { "OpenCL 2.1." };
    (CL_KERNEL_EXEC_INFO_SVM_PTRS) => { "OpenCL 2.0." };
    (CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM) => { "OpenCL 2.0." };
    (CL_EVENT_COMMAND_QUEUE) => { "OpenCL 1.0." };
    (CL_EVENT_COMMAND_TYPE) => { "OpenCL 1.0." };
    (CL_EVENT_REFERENCE_COUNT) => { "OpenCL 1.0." };
    (CL_EVENT_COMMAND_EXECUTION_STATUS) => { "OpenCL 1.0." };
    (CL_EVENT_CONTEXT) => { "OpenCL 1.1." };
    (CL_PROFILING_COMMAND_QUEUED) => { "OpenCL 1.0." };
    (CL_PROFILING_COMMAND_SUBMIT) => { "OpenCL 1.0." };
    (CL_PROFILING_COMMAND_START) => { "OpenCL 1.0." };
    (CL_PROFILING_COMMAND_END) => { "OpenCL 1.0." };
    (CL_PROFILING_COMMAND_COMPLETE) => { "OpenCL 2.0." };
    (CL_CONTEXT_D3D10_DEVICE_KHR) => { "Extension `cl_khr_d3d10_sharing`." };
    (CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR) => { "Extension `cl_khr_d3d10_sharing`." };
    (CL_MEM_D3D10_RESOURCE_KHR) => { "Extension `cl_khr_d3d10_sharing`." };
    (CL_IMAGE_D3D10_SUBRESOURCE_KHR) => { "Extension `cl_khr_d3d10_sharing`." };
    (CL_CONTEXT_D3D11_DEVICE_KHR) => { "Extension `cl_khr_d3d11_sharing`." };
    (CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR) => { "Extension `cl_khr_d3d11_sharing`." };
    (CL_MEM_D3D11_RESOURCE_KHR) => { "Extension `cl_khr_d3d11_sharing`." };
    (CL_IMAGE_D3D11_SUBRESOURCE_KHR) => { "Extension `cl_khr_d3d11_sharing`." };
    (CL_CONTEXT_ADAPTER_D3D9_KHR) => { "Extension `cl_khr_dx9_media_sharing`." };
    (CL_CONTEXT_ADAPTER_D3D9EX_KHR) => { "Extension `cl_khr_dx9_media_sharing`." };
    (CL_CONTEXT_ADAPTER_DXVA_KHR) => { "Extension `cl_khr_dx9_media_sharing`." };
    (CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR) => { "Extension `cl_khr_dx9_media_sharing`." };
    (CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR) => { "Extension `cl_khr_dx9_media_sharing`." };
    (CL_IMAGE_DX9_MEDIA_PLANE_KHR) => { "Extension `cl_khr_dx9_media_sharing`." };
    (CL_CONTEXT_D3D9_DEVICE_INTEL) => { "Extension `cl_intel_dx9_media_sharing`." };
    (CL_CONTEXT_D3D9EX_DEVICE_INTEL) => { "Extension `cl_intel_dx9_media_sharing`." };
    (CL_CONTEXT_DXVA_DEVICE_INTEL) => { "Extension `cl_intel_dx9_media_sharing`." };
    (CL_MEM_DX9_RESOURCE_INTEL) => { "Extension `cl_intel_dx9_media_sharing`." };
    (CL_MEM_DX9_SHARED_HANDLE_INTEL) => { "Extension `cl_intel_dx9_media_sharing`." };
    (CL_IMAGE_DX9_PLANE_INTEL) => { "Extension `cl_intel_dx9_media_sharing`." };
    (CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR) => { "Extension `cl_khr_command_buffer`." };
    (CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR) => { "Extension `cl_khr_command_buffer`." };
    (CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR) => { "Extension `cl_khr_command_buffer`." };
    (CL_COMMAND_BUFFER_FLAGS_KHR) => { "Extension `cl_khr_command_buffer`." };
    (CL_COMMAND_BUFFER_QUEUES_KHR) => { "Extension `cl_khr_command_buffer`." };
    (CL_COMMAND_BUFFER_NUM_QUEUES_KHR) => { "Extension `cl_khr_command_buffer`." };
    (CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR) => { "Extension `cl_khr_command_buffer`." };
    (CL_COMMAND_BUFFER_STATE_KHR) => { "Extension `cl_khr_command_buffer`." };
    (CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR) => { "Extension `cl_khr_command_buffer`." };
    (CL_COMMAND_BUFFER_CONTEXT_KHR) => { "Extension `cl_khr_command_buffer`." };
    (CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR) => { "Extension `cl_khr_command_buffer_multi_device`." };
    (CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR) => { "Extension `cl_khr_command_buffer_multi_device`." };
    (CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR) => { "Extension `cl_khr_command_buffer_multi_device`." };
    (CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR) => { "Extension `cl_khr_command_buffer_mutable_dispatch`." };
    (CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR) => { "Extension `cl_khr_command_buffer_mutable_dispatch`." };
    (CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR) => { "Extension `cl_khr_command_buffer_mutable_dispatch`." };
    (CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR) => { "Extension `cl_khr_command_buffer_mutable_dispatch`." };
    (CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR) => { "Extension `cl_khr_command_buffer_mutable_dispatch`." };
    (CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR) => { "Extension `cl_khr_command_buffer_mutable_dispatch`." };
    (CL_MUTABLE_DISPATCH_KERNEL_KHR) => { "Extension `cl_khr_command_buffer_mutable_dispatch`." };
    (CL_MUTABLE_DISPATCH_DIMENSIONS_KHR) => { "Extension `cl_khr_command_buffer_mutable_dispatch`." };
    (CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR) => { "Extension `cl_khr_command_buffer_mutable_dispatch`." };
    (CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR) => { "Extension `cl_khr_command_buffer_mutable_dispatch`." };
    (CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR) => { "Extension `cl_khr_command_buffer_mutable_dispatch`." };
    (CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR) => { "Extension `cl_khr_command_buffer_mutable_dispatch`." };
    (CL_MUTABLE_DISPATCH_ASSERTS_KHR) => { "Extension `cl_khr_command_buffer_mutable_dispatch`." };
    (CL_DEVICE_HALF_FP_CONFIG) => { "Extension `cl_khr_fp16`." };
    (CL_PLATFORM_ICD_SUFFIX_KHR) => { "Extension `cl_khr_icd`." };
    (CL_DEVICE_IL_VERSION_KHR) => { "Extension `cl_khr_il_program`." };
    (CL_PROGRAM_IL_KHR) => { "Extension `cl_khr_il_program`." };
    (CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR) => { "Extension `cl_khr_image2d_from_buffer`." };
    (CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR) => { "Extension `cl_khr_image2d_from_buffer`." };
    (CL_CONTEXT_MEMORY_INITIALIZE_KHR) => { "Extension `cl_khr_initialize_memory`." };
    (CL_DEVICE_TERMINATE_CAPABILITY_KHR) => { "Extension `cl_khr_terminate_context`." };
    (CL_CONTEXT_TERMINATE_KHR) => { "Extension `cl_khr_terminate_context`." };
    (CL_DEVICE_SPIR_VERSIONS) => { "Extension `cl_khr_spir`." };
    (CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV) => { "Extension `cl_nv_device_attribute_query`." };
    (CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV) => { "Extension `cl_nv_device_attribute_query`." };
    (CL_DEVICE_REGISTERS_PER_BLOCK_NV) => { "Extension `cl_nv_device_attribute_query`." };
    (CL_DEVICE_WARP_SIZE_NV) => { "Extension `cl_nv_device_attribute_query`." };
    (CL_DEVICE_GPU_OVERLAP_NV) => { "Extension `cl_nv_device_attribute_query`." };
    (CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV) => { "Extension `cl_nv_device_attribute_query`." };
    (CL_DEVICE_INTEGRATED_MEMORY_NV) => { "Extension `cl_nv_device_attribute_query`." };
    (CL_DEVICE_PROFILING_TIMER_OFFSET_AMD) => { "Extension `cl_amd_device_attribute_query`." };
    (CL_DEVICE_TOPOLOGY_AMD) => { "Extension `cl_amd_device_attribute_query`." };
    (CL_DEVICE_BOARD_NAME_AMD) => { "Extension `cl_amd_device_attribute_query`." };
    (CL_DEVICE_GLOBAL_FREE_MEMORY_AMD) => { "Extension `cl_amd_device_attribute_query`." };
    (CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD) => { "Extension `cl_amd_device_attribute_query`." };
    (CL_DEVICE_SIMD_WIDTH_AMD) => { "Extension `cl_amd_device_attribute_query`." };
    (CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD) => { "Extension `cl_amd_device_attribute_query`." };
    (CL_DEVICE_WAVEFRONT_WIDTH_AMD) => { "Extension `cl_amd_device_attribute_query`." };
    (CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD) => { "Extension `cl_amd_device_attribute_query`." };
    (CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD) => { "Extension `cl_amd_device_attribute_query`." };
    (CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD) => { "Extension `cl_amd_device_attribute_query`." };
    (CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD) => { "Extension `cl_amd_device_attribute_query`." };
    (CL_DEVICE_LOCAL_MEM_BANKS_AMD) => { "Extension `cl_amd_device_attribute_query`." };
    (CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD) => { "Extension `cl_amd_device_attribute_query`." };
    (CL_DEVICE_GFXIP_MAJOR_AMD) => { "Extension `cl_amd_device_attribute_query`." };
    (CL_DEVICE_GFXIP_MINOR_AMD) => { "Extension `cl_amd_device_attribute_query`." };
    (CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD) => { "Extension `cl_amd_device_attribute_query`." };
    (CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD) => { "Extension `cl_amd_device_attribute_query`." };
    (CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD) => { "Extension `cl_amd_device_attribute_query`." };
    (CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD) => { "Extension `cl_amd_device_attribute_query`." };
    (CL_DEVICE_PCIE_ID_AMD) => { "Extension `cl_amd_device_attribute_query`." };
    (CL_PRINTF_CALLBACK_ARM) => { "Extension `cl_arm_printf`." };
    (CL_PRINTF_BUFFERSIZE_ARM) => { "Extension `cl_arm_printf`." };
    (CL_DEVICE_PARENT_DEVICE_EXT) => { "Extension `cl_ext_device_fission`." };
    (CL_DEVICE_PARTITION_TYPES_EXT) => { "Extension `cl_ext_device_fission`." };
    (CL_DEVICE_AFFINITY_DOMAINS_EXT) => { "Extension `cl_ext_device_fission`." };
    (CL_DEVICE_REFERENCE_COUNT_EXT) => { "Extension `cl_ext_device_fission`." };
    (CL_DEVICE_PARTITION_STYLE_EXT) => { "Extension `cl_ext_device_fission`." };
    (CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT) => { "Extension `cl_ext_cxx_for_opencl`." };
    (CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM) => { "Extension `cl_qcom_ext_host_ptr`." };
    (CL_DEVICE_PAGE_SIZE_QCOM) => { "Extension `cl_qcom_ext_host_ptr`." };
    (CL_IMAGE_ROW_ALIGNMENT_QCOM) => { "Extension `cl_qcom_ext_host_ptr`." };
    (CL_IMAGE_SLICE_ALIGNMENT_QCOM) => { "Extension `cl_qcom_ext_host_ptr`." };
    (CL_MEM_ALLOC_FLAGS_IMG) => { "Extension `cl_img_mem_properties`." };
    (CL_DEVICE_MEMORY_CAPABILITIES_IMG) => { "Extension `cl_img_mem_properties`." };
    (CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR) => { "Extension `cl_khr_subgroups`." };
    (CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR) => { "Extension `cl_khr_subgroups`." };
    (CL_SAMPLER_MIP_FILTER_MODE_KHR) => { "Extension `cl_khr_mipmap_image`." };
    (CL_SAMPLER_LOD_MIN_KHR) => { "Extension `cl_khr_mipmap_image`." };
    (CL_SAMPLER_LOD_MAX_KHR) => { "Extension `cl_khr_mipmap_image`." };
    (CL_QUEUE_PRIORITY_KHR) => { "Extension `cl_khr_priority_hints`." };
    (CL_QUEUE_THROTTLE_KHR) => { "Extension `cl_khr_throttle_hints`." };
    (CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR) => { "Extension `cl_khr_subgroup_named_barrier`." };
    (CL_PLATFORM_NUMERIC_VERSION_KHR) => { "Extension `cl_khr_extended_versioning`." };
    (CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR) => { "Extension `cl_khr_extended_versioning`." };
    (CL_DEVICE_NUMERIC_VERSION_KHR) => { "Extension `cl_khr_extended_versioning`." };
    (CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR) => { "Extension `cl_khr_extended_versioning`." };
    (CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR) => { "Extension `cl_khr_extended_versioning`." };
    (CL_DEVICE_ILS_WITH_VERSION_KHR) => { "Extension `cl_khr_extended_versioning`." };
    (CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR) => { "Extension `cl_khr_extended_versioning`." };
    (CL_DEVICE_UUID_KHR) => { "Extension `cl_khr_device_uuid`." };
    (CL_DRIVER_UUID_KHR) => { "Extension `cl_khr_device_uuid`." };
    (CL_DEVICE_LUID_VALID_KHR) => { "Extension `cl_khr_device_uuid`." };
    (CL_DEVICE_LUID_KHR) => { "Extension `cl_khr_device_uuid`." };
    (CL_DEVICE_NODE_MASK_KHR) => { "Extension `cl_khr_device_uuid`." };
    (CL_DEVICE_PCI_BUS_INFO_KHR) => { "Extension `cl_khr_pci_bus_info`." };
    (CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR) => { "Extension `cl_khr_integer_dot_product`." };
    (CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR) => { "Extension `cl_khr_integer_dot_product`." };
    (CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR) => { "Extension `cl_khr_integer_dot_product`." };
    (CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR) => { "Extension `cl_khr_external_memory`." };
    (CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR) => { "Extension `cl_khr_external_memory`." };
    (CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR) => { "Extension `cl_khr_external_memory`." };
    (CL_MEM_DEVICE_HANDLE_LIST_KHR) => { "Extension `cl_khr_external_memory`." };
    (CL_MEM_DEVICE_HANDLE_LIST_END_KHR) => { "Extension `cl_khr_external_memory`." };
    (CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR) => { "Extension `cl_khr_external_semaphore`." };
    (CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR) => { "Extension `cl_khr_external_semaphore`." };
    (CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR) => { "Extension `cl_khr_external_semaphore`." };
    (CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR) => { "Extension `cl_khr_external_semaphore`." };
    (CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR) => { "Extension `cl_khr_external_semaphore`." };
    (CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR) => { "Extension `cl_khr_external_semaphore`." };
    (CL_SEMAPHORE_EXPORTABLE_KHR) => { "Extension `cl_khr_external_semaphore`." };
    (CL_PLATFORM_SEMAPHORE_TYPES_KHR) => { "Extension `cl_khr_semaphore`." };
    (CL_DEVICE_SEMAPHORE_TYPES_KHR) => { "Extension `cl_khr_semaphore`." };
    (CL_SEMAPHORE_CONTEXT_KHR) => { "Extension `cl_khr_semaphore`." };
    (CL_SEMAPHORE_REFERENCE_COUNT_KHR) => { "Extension `cl_khr_semaphore`." };
    (CL_SEMAPHORE_PROPERTIES_KHR) => { "Extension `cl_khr_semaphore`." };
    (CL_SEMAPHORE_PAYLOAD_KHR) => { "Extension `cl_khr_semaphore`." };
    (CL_SEMAPHORE_TYPE_KHR) => { "Extension `cl_khr_semaphore`." };
    (CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR) => { "Extension `cl_khr_semaphore`." };
    (CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR) => { "Extension `cl_khr_semaphore`." };
    (CL_IMPORT_TYPE_ARM) => { "Extension `cl_arm_import_memory`." };
    (CL_IMPORT_TYPE_HOST_ARM) => { "Extension `cl_arm_import_memory_host`." };
    (CL_IMPORT_TYPE_DMA_BUF_ARM) => { "Extension `cl_arm_import_memory_dma_buf`." };
    (CL_IMPORT_TYPE_PROTECTED_ARM) => { "Extension `cl_arm_import_memory_protected`." };
    (CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM) => { "Extension `cl_arm_import_memory_android_hardware_buffer`." };
    (CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM) => { "Extension `cl_arm_import_memory_dma_buf`." };
    (CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM) => { "Extension `cl_arm_import_memory_android_hardware_buffer`." };
    (CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM) => { "Extension `cl_arm_import_memory_android_hardware_buffer`." };
    (CL_DEVICE_SVM_CAPABILITIES_ARM) => { "Extension `cl_arm_shared_virtual_memory`." };
    (CL_MEM_USES_SVM_POINTER_ARM) => { "Extension `cl_arm_shared_virtual_memory`." };
    (CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM) => { "Extension `cl_arm_shared_virtual_memory`." };
    (CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM) => { "Extension `cl_arm_shared_virtual_memory`." };
    (CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM) => { "Extension `cl_arm_core_id`." };
    (CL_DEVICE_JOB_SLOTS_ARM) => { "Extension `cl_arm_job_slot_selection`." };
    (CL_QUEUE_JOB_SLOT_ARM) => { "Extension `cl_arm_job_slot_selection`." };
    (CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM) => { "Extension `cl_arm_scheduling_controls`." };
    (CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM) => { "Extension `cl_arm_scheduling_controls`." };
    (CL_DEVICE_MAX_WARP_COUNT_ARM) => { "Extension `cl_arm_scheduling_controls`." };
    (CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM) => { "Extension `cl_arm_scheduling_controls`." };
    (CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM) => { "Extension `cl_arm_scheduling_controls`." };
    (CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM) => { "Extension `cl_arm_scheduling_controls`." };
    (CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM) => { "Extension `cl_arm_scheduling_controls`." };
    (CL_KERNEL_MAX_WARP_COUNT_ARM) => { "Extension `cl_arm_scheduling_controls`." };
    (CL_QUEUE_KERNEL_BATCHING_ARM) => { "Extension `cl_arm_scheduling_controls`." };
    (CL_QUEUE_DEFERRED_FLUSH_ARM) => { "Extension `cl_arm_scheduling_controls`." };
    (CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM) => { "Extension `cl_arm_scheduling_controls`." };
    (CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM) => { "Extension `cl_arm_controlled_kernel_termination`." };
    (CL_EVENT_COMMAND_TERMINATION_REASON_ARM) => { "Extension `cl_arm_controlled_kernel_termination`." };
    (CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL) => { "Extension `cl_intel_exec_by_local_thread`." };
    (CL_DEVICE_IP_VERSION_INTEL) => { "Extension `cl_intel_device_attribute_query`." };
    (CL_DEVICE_ID_INTEL) => { "Extension `cl_intel_device_attribute_query`." };
    (CL_DEVICE_NUM_SLICES_INTEL) => { "Extension `cl_intel_device_attribute_query`." };
    (CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL) => { "Extension `cl_intel_device_attribute_query`." };
    (CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL) => { "Extension `cl_intel_device_attribute_query`." };
    (CL_DEVICE_NUM_THREADS_PER_EU_INTEL) => { "Extension `cl_intel_device_attribute_query`." };
    (CL_DEVICE_FEATURE_CAPABILITIES_INTEL) => { "Extension `cl_intel_device_attribute_query`." };
    (CL_ACCELERATOR_DESCRIPTOR_INTEL) => { "Extension `cl_intel_accelerator`." };
    (CL_ACCELERATOR_REFERENCE_COUNT_INTEL) => { "Extension `cl_intel_accelerator`." };
    (CL_ACCELERATOR_CONTEXT_INTEL) => { "Extension `cl_intel_accelerator`." };
    (CL_ACCELERATOR_TYPE_INTEL) => { "Extension `cl_intel_accelerator`." };
    (CL_DEVICE_ME_VERSION_INTEL) => { "Extension `cl_intel_advanced_motion_estimation`." };
    (CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL) => { "Extension `cl_intel_simultaneous_sharing`." };
    (CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL) => { "Extension `cl_intel_simultaneous_sharing`." };
    (CL_EGL_YUV_PLANE_INTEL) => { "Extension `cl_intel_egl_image_yuv`." };
    (CL_DEVICE_SUB_GROUP_SIZES_INTEL) => { "Extension `cl_intel_required_subgroup_size`." };
    (CL_KERNEL_SPILL_MEM_SIZE_INTEL) => { "Extension `cl_intel_required_subgroup_size`." };
    (CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL) => { "Extension `cl_intel_required_subgroup_size`." };
    (CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL) => { "Extension `cl_intel_driver_diagnostics`." };
    (CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL) => { "Extension `cl_intel_planar_yuv`." };
    (CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL) => { "Extension `cl_intel_planar_yuv`." };
    (CL_DEVICE_AVC_ME_VERSION_INTEL) => { "Extension `cl_intel_device_side_avc_motion_estimation`." };
    (CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL) => { "Extension `cl_intel_device_side_avc_motion_estimation`." };
    (CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL) => { "Extension `cl_intel_device_side_avc_motion_estimation`." };
    (CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL) => { "Extension `cl_intel_unified_shared_memory`." };
    (CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL) => { "Extension `cl_intel_unified_shared_memory`." };
    (CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL) => { "Extension `cl_intel_unified_shared_memory`." };
    (CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL) => { "Extension `cl_intel_unified_shared_memory`." };
    (CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL) => { "Extension `cl_intel_unified_shared_memory`." };
    (CL_MEM_ALLOC_FLAGS_INTEL) => { "Extension `cl_intel_unified_shared_memory`." };
    (CL_MEM_ALLOC_TYPE_INTEL) => { "Extension `cl_intel_unified_shared_memory`." };
    (CL_MEM_ALLOC_BASE_PTR_INTEL) => { "Extension `cl_intel_unified_shared_memory`." };
    (CL_MEM_ALLOC_SIZE_INTEL) => { "Extension `cl_intel_unified_shared_memory`." };
    (CL_MEM_ALLOC_DEVICE_INTEL) => { "Extension `cl_intel_unified_shared_memory`." };
    (CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL) => { "Extension `cl_intel_unified_shared_memory`." };
    (CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL) => { "Extension `cl_intel_unified_shared_memory`." };
    (CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL) => { "Extension `cl_intel_unified_shared_memory`." };
    (CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL) => { "Extension `cl_intel_unified_shared_memory`." };
    (CL_MEM_ALLOC_BUFFER_LOCATION_INTEL) => { "Extension `cl_intel_mem_alloc_buffer_location`." };
    (CL_PROGRAM_NUM_HOST_PIPES_INTEL) => { "Extension `cl_intel_program_scope_host_pipe`." };
    (CL_PROGRAM_HOST_PIPE_NAMES_INTEL) => { "Extension `cl_intel_program_scope_host_pipe`." };
    (CL_MEM_CHANNEL_INTEL) => { "Extension `cl_intel_mem_channel_property`." };
    (CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL) => { "Extension `cl_intel_command_queue_families`." };
    (CL_QUEUE_FAMILY_INTEL) => { "Extension `cl_intel_command_queue_families`." };
    (CL_QUEUE_INDEX_INTEL) => { "Extension `cl_intel_command_queue_families`." };
    (CL_QUEUE_NO_SYNC_OPERATIONS_INTEL) => { "Extension `cl_intel_queue_no_sync_operations`." };
    (CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT) => { "Extension `cl_ext_image_requirements_info`." };
    (CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT) => { "Extension `cl_ext_image_requirements_info`." };
    (CL_IMAGE_REQUIREMENTS_SIZE_EXT) => { "Extension `cl_ext_image_requirements_info`." };
    (CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT) => { "Extension `cl_ext_image_requirements_info`." };
    (CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT) => { "Extension `cl_ext_image_requirements_info`." };
    (CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT) => { "Extension `cl_ext_image_requirements_info`." };
    (CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT) => { "Extension `cl_ext_image_requirements_info`." };
    (CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT) => { "Extension `cl_ext_image_from_buffer`." };
    (CL_ICDL_OCL_VERSION) => { "Extension `cl_loader_info`." };
    (CL_ICDL_VERSION) => { "Extension `cl_loader_info`." };
    (CL_ICDL_NAME) => { "Extension `cl_loader_info`." };
    (CL_ICDL_VENDOR) => { "Extension `cl_loader_info`." };
    (CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT) => { "Extension `cl_ext_float_atomics`." };
    (CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT) => { "Extension `cl_ext_float_atomics`." };
    (CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT) => { "Extension `cl_ext_float_atomics`." };
    (CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL) => { "Extension `cl_intel_create_mem_object_properties`." };
    (CL_MEM_DEVICE_ID_INTEL) => { "Extension `cl_intel_create_mem_object_properties`." };
    (CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR) => { "Extension `cl_khr_kernel_clock`." };
    (CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR) => { "Extension `cl_khr_spirv_queries`." };
    (CL_DEVICE_SPIRV_EXTENSIONS_KHR) => { "Extension `cl_khr_spirv_queries`." };
    (CL_DEVICE_SPIRV_CAPABILITIES_KHR) => { "Extension `cl_khr_spirv_queries`." };
    (CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT) => { "Extension `cl_ext_buffer_device_address`." };
    (CL_MEM_DEVICE_ADDRESS_EXT) => { "Extension `cl_ext_buffer_device_address`." };
    (CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT) => { "Extension `cl_ext_buffer_device_address`." };
    (CL_CONTEXT_PERF_HINT_QCOM) => { "Extension `cl_qcom_perf_hint`." };
    (CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR) => { "Extension `cl_khr_gl_sharing`." };
    (CL_DEVICES_FOR_GL_CONTEXT_KHR) => { "Extension `cl_khr_gl_sharing`." };
    (CL_GL_CONTEXT_KHR) => { "Extension `cl_khr_gl_sharing`." };
    (CL_EGL_DISPLAY_KHR) => { "Extension `cl_khr_gl_sharing`." };
    (CL_GLX_DISPLAY_KHR) => { "Extension `cl_khr_gl_sharing`." };
    (CL_WGL_HDC_KHR) => { "Extension `cl_khr_gl_sharing`." };
    (CL_CGL_SHAREGROUP_KHR) => { "Extension `cl_khr_gl_sharing`." };
    (CL_GL_TEXTURE_TARGET) => { "Extension `cl_khr_gl_sharing`." };
    (CL_GL_MIPMAP_LEVEL) => { "Extension `cl_khr_gl_sharing`." };
    (CL_GL_NUM_SAMPLES) => { "Extension `cl_khr_gl_msaa_sharing`." };
    (CL_LAYER_API_VERSION) => { "Extension `cl_loader_layers`." };
    (CL_LAYER_NAME) => { "Extension `cl_loader_layers`." };
    (CL_CONTEXT_VA_API_DISPLAY_INTEL) => { "Extension `cl_intel_va_api_media_sharing`." };
    (CL_MEM_VA_API_MEDIA_SURFACE_INTEL) => { "Extension `cl_intel_va_api_media_sharing`." };
    (CL_IMAGE_VA_API_PLANE_INTEL) => { "Extension `cl_intel_va_api_media_sharing`." };
    (CL_DEVICE_MAX_WORK_GROUP_SIZES) => { "OpenCL 3.1." };
    (CL_DEVICE_UUID) => { "OpenCL 3.1." };
    (CL_DRIVER_UUID) => { "OpenCL 3.1." };
    (CL_DEVICE_LUID_VALID) => { "OpenCL 3.1." };
    (CL_DEVICE_LUID) => { "OpenCL 3.1." };
    (CL_DEVICE_NODE_MASK) => { "OpenCL 3.1." };
    (CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES) => { "OpenCL 3.1." };
    (CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT) => { "OpenCL 3.1." };
    (CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED) => { "OpenCL 3.1." };
    (CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS) => { "OpenCL 3.1." };
    (CL_DEVICE_SPIRV_EXTENSIONS) => { "OpenCL 3.1." };
    (CL_DEVICE_SPIRV_CAPABILITIES) => { "OpenCL 3.1." };
    (CL_LAYER_PROPERTIES_LIST_END) => { "Extension `cl_loader_layers`." };
    (CL_PLATFORM_UNLOADABLE_KHR) => { "Extension `cl_khr_icd_unloadable`." };
    (CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR) => { "Extension `cl_khr_unified_svm`." };
    (CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR) => { "Extension `cl_khr_unified_svm`." };
    (CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR) => { "Extension `cl_khr_unified_svm`." };
    (CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR) => { "Extension `cl_khr_unified_svm`." };
    (CL_SVM_ALLOC_ACCESS_FLAGS_KHR) => { "Extension `cl_khr_unified_svm`." };
    (CL_SVM_ALLOC_ALIGNMENT_KHR) => { "Extension `cl_khr_unified_svm`." };
    (CL_SVM_INFO_TYPE_INDEX_KHR) => { "Extension `cl_khr_unified_svm`." };
    (CL_SVM_INFO_CAPABILITIES_KHR) => { "Extension `cl_khr_unified_svm`." };
    (CL_SVM_INFO_PROPERTIES_KHR) => { "Extension `cl_khr_unified_svm`." };
    (CL_SVM_INFO_ACCESS_FLAGS_KHR) => { "Extension `cl_khr_unified_svm`." };
    (CL_SVM_INFO_BASE_PTR_KHR) => { "Extension `cl_khr_unified_svm`." };
    (CL_SVM_INFO_SIZE_KHR) => { "Extension `cl_khr_unified_svm`." };
    (CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR) => { "Extension `cl_khr_unified_svm`." };
    (CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG) => { "Extension `cl_img_unified_svm_external_memory_dma_buf`." };
    (CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG) => { "Extension `cl_img_unified_svm_external_memory_dma_buf`." };
    (CL_CONTEXT_SAFETY_PROPERTIES_IMG) => { "Extension `cl_img_safety_mechanisms`." };
    (CL_CONTEXT_WORKGROUP_PROTECTION_IMG) => { "Extension `cl_img_safety_mechanisms`." };
    (CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG) => { "Extension `cl_img_safety_mechanisms`." };
    (CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG) => { "Extension `cl_img_safety_mechanisms`." };
    (CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG) => { "Extension `cl_img_safety_mechanisms`." };
    (CL_DEVICE_SAFETY_MEM_SIZE_IMG) => { "Extension `cl_img_safety_mechanisms`." };
    (CL_KERNEL_ALLOCATIONS_INFO_INTEL) => { "Extension `cl_intel_kernel_allocations_info`." };
    (CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV) => { "Extension `cl_nv_device_attribute_query`." };
    (CL_DEVICE_PCI_BUS_ID_NV) => { "Extension `cl_nv_device_attribute_query`." };
    (CL_DEVICE_PCI_SLOT_ID_NV) => { "Extension `cl_nv_device_attribute_query`." };
    (CL_DEVICE_PCI_DOMAIN_ID_NV) => { "Extension `cl_nv_device_attribute_query`." };
    (CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE) => { "Extension `cl_APPLE_gl_sharing`." };
}
