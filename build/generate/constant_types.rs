//! Gives each constant the type of the place where it is used.

use super::outline::{Macro, Outline};
use super::{Patterns, look_up};

/// Names that have no heading, or a misleading one. `*` is any text, and the first match wins.
const BY_NAME: Patterns = &[
    ("char *const", &["*_EXTENSION_NAME"]),
    ("cl_version", &["*_EXTENSION_VERSION", "CL_VERSION_*_BITS_KHR", "CL_VERSION_*_MASK_KHR"]),
    ("size_t", &["*_MAX_NAME_SIZE*", "CL_*UID_SIZE*", "CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM"]),
    ("intptr_t", &["CL_ICD2_TAG_KHR"]),
    // The limits of cl_platform.h.
    ("cl_int", &["CL_CHAR_BIT", "CL_INT_M*", "*_DIG", "*_EXP", "*_RADIX"]),
    ("cl_char", &["CL_CHAR_M*", "CL_SCHAR_M*"]),
    ("cl_uchar", &["CL_UCHAR_MAX"]),
    ("cl_short", &["CL_SHRT_M*"]),
    ("cl_ushort", &["CL_USHRT_MAX"]),
    ("cl_long", &["CL_LONG_M*"]),
    ("cl_ulong", &["CL_ULONG_MAX"]),
    ("cl_float", &["CL_FLT_*", "CL_HALF_M*", "CL_HALF_EPSILON", "CL_M_*_F"]),
    ("cl_float", &["CL_NAN", "CL_INFINITY", "CL_MAXFLOAT", "CL_HUGE_VALF"]),
    ("cl_double", &["CL_DBL_*", "CL_M_*", "CL_HUGE_VAL"]),
    // Entries of property lists, filed under a query's type or under none.
    ("cl_context_properties", &["CL_CONTEXT_ADAPTER_*", "CL_CONTEXT_D3D1*_DEVICE_KHR"]),
    ("cl_context_properties", &["CL_CONTEXT_*_DEVICE_INTEL", "CL_CONTEXT_VA_API_DISPLAY_INTEL"]),
    ("cl_context_properties", &["CL_CONTEXT_PERF_HINT_QCOM"]),
    ("cl_sampler_properties", &["CL_SAMPLER_MIP_FILTER_MODE", "CL_SAMPLER_LOD_M*"]),
    ("cl_semaphore_properties_khr", &["CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR"]),
    ("cl_device_partition_property", &["*PARTITION_BY_NAMES*_INTEL"]),
    ("cl_layer_properties", &["CL_LAYER_PROPERTIES_LIST_END"]),
    // Others.
    ("cl_mem_flags", &["CL_MEM_PROTECTED_ALLOC_ARM"]),
    ("cl_layer_api_version", &["CL_LAYER_API_VERSION_*"]),
    ("cl_svm_capabilities_khr", &["CL_SVM_TYPE_MACRO_*"]),
    ("cl_uint", &["CL_ME_*", "CL_AVC_ME_*"]),
];

/// Headings that do not name a typedef, in the same form.
const BY_HEADING: Patterns = &[
    ("cl_int", &["Error *", "command execution status"]),
    ("cl_command_type", &["Command type *", "* CL_EVENT_COMMAND_TYPE"]),
    ("cl_program_info", &["clGetProgramInfo *"]),
    ("cl_kernel_work_group_info", &["cl_kernel_workgroup_info"]),
    ("cl_mem_info_intel", &["cl_mem_alloc_info_intel"]),
    ("cl_semaphore_type_khr", &["cl_semaphore_type"]),
    ("cl_dx9_media_adapter_type_khr", &["cl_media_adapter_type_khr"]),
    ("cl_dx9_media_adapter_set_khr", &["cl_media_adapter_set_khr"]),
    ("cl_device_unified_shared_memory_capabilities_intel", &["cl_unified_shared_memory_cap*"]),
];

/// The C type to give `constant`.
pub fn of<'a>(constant: &'a Macro, outline: &Outline) -> &'a str {
    let named_by_heading =
        || constant.heading.split(' ').find(|it| outline.typedefs.contains_key(*it));
    let by_value: &str = match constant.body.as_str() {
        body if body.starts_with('-') => "cl_int",
        body if body.contains(['<', '|']) => "cl_bitfield",
        _ => "cl_uint",
    };
    let mut listed = look_up(BY_NAME, &constant.name).chain(look_up(BY_HEADING, &constant.heading));
    listed.next().or_else(named_by_heading).unwrap_or(by_value)
}
