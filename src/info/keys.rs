// The table of keys. catalog.rs expands it and explains its form; the tests read it too.

keys! {
    Platform {
        CL_PLATFORM_PROFILE: String, "OpenCL 1.0";
        CL_PLATFORM_VERSION: String, "OpenCL 1.0";
        CL_PLATFORM_NAME: String, "OpenCL 1.0";
        CL_PLATFORM_VENDOR: String, "OpenCL 1.0";
        CL_PLATFORM_EXTENSIONS: String, "OpenCL 1.0", Guess(2048);
        CL_PLATFORM_HOST_TIMER_RESOLUTION: cl_ulong, "OpenCL 2.1";
        CL_PLATFORM_NUMERIC_VERSION: cl_version, "OpenCL 3.0";
        CL_PLATFORM_NUMERIC_VERSION_KHR: cl_version_khr, "`cl_khr_extended_versioning`";
        CL_PLATFORM_EXTENSIONS_WITH_VERSION: Vec<cl_name_version>, "OpenCL 3.0", Guess(4096);
        CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR: Vec<cl_name_version_khr>, "`cl_khr_extended_versioning`", Guess(4096);
        CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR: cl_platform_command_buffer_capabilities_khr, "`cl_khr_command_buffer_multi_device`";
        CL_PLATFORM_ICD_SUFFIX_KHR: String, "`cl_khr_icd`";
        CL_PLATFORM_SEMAPHORE_TYPES_KHR: Vec<cl_semaphore_type_khr>, "`cl_khr_semaphore`";
        CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: Vec<cl_external_semaphore_handle_type_khr>, "`cl_khr_external_semaphore`";
        CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: Vec<cl_external_semaphore_handle_type_khr>, "`cl_khr_external_semaphore`";
        CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: Vec<cl_external_memory_handle_type_khr>, "`cl_khr_external_memory`";
    }

    Device {
        CL_DEVICE_TYPE: cl_device_type, "OpenCL 1.0";
        CL_DEVICE_VENDOR_ID: cl_uint, "OpenCL 1.0";
        CL_DEVICE_MAX_COMPUTE_UNITS: cl_uint, "OpenCL 1.0";
        CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS: cl_uint, "OpenCL 1.0";
        CL_DEVICE_MAX_WORK_GROUP_SIZE: size_t, "OpenCL 1.0";
        CL_DEVICE_MAX_WORK_GROUP_SIZES: Vec<size_t>, "OpenCL 3.1";
        CL_DEVICE_MAX_WORK_ITEM_SIZES: Vec<size_t>, "OpenCL 1.0, deprecated in 3.1";
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR: cl_uint, "OpenCL 1.0";
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT: cl_uint, "OpenCL 1.0";
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT: cl_uint, "OpenCL 1.0";
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG: cl_uint, "OpenCL 1.0";
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT: cl_uint, "OpenCL 1.0";
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE: cl_uint, "OpenCL 1.0";
        CL_DEVICE_MAX_CLOCK_FREQUENCY: cl_uint, "OpenCL 1.0";
        CL_DEVICE_ADDRESS_BITS: cl_uint, "OpenCL 1.0";
        CL_DEVICE_MAX_READ_IMAGE_ARGS: cl_uint, "OpenCL 1.0";
        CL_DEVICE_MAX_WRITE_IMAGE_ARGS: cl_uint, "OpenCL 1.0";
        CL_DEVICE_MAX_MEM_ALLOC_SIZE: cl_ulong, "OpenCL 1.0";
        CL_DEVICE_IMAGE2D_MAX_WIDTH: size_t, "OpenCL 1.0";
        CL_DEVICE_IMAGE2D_MAX_HEIGHT: size_t, "OpenCL 1.0";
        CL_DEVICE_IMAGE3D_MAX_WIDTH: size_t, "OpenCL 1.0";
        CL_DEVICE_IMAGE3D_MAX_HEIGHT: size_t, "OpenCL 1.0";
        CL_DEVICE_IMAGE3D_MAX_DEPTH: size_t, "OpenCL 1.0";
        CL_DEVICE_IMAGE_SUPPORT: cl_bool, "OpenCL 1.0";
        CL_DEVICE_MAX_PARAMETER_SIZE: size_t, "OpenCL 1.0";
        CL_DEVICE_MAX_SAMPLERS: cl_uint, "OpenCL 1.0";
        CL_DEVICE_MEM_BASE_ADDR_ALIGN: cl_uint, "OpenCL 1.0";
        CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE: cl_uint, "OpenCL 1.0, deprecated in 1.2";
        CL_DEVICE_SINGLE_FP_CONFIG: cl_device_fp_config, "OpenCL 1.0";
        CL_DEVICE_GLOBAL_MEM_CACHE_TYPE: cl_device_mem_cache_type, "OpenCL 1.0";
        CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE: cl_uint, "OpenCL 1.0";
        CL_DEVICE_GLOBAL_MEM_CACHE_SIZE: cl_ulong, "OpenCL 1.0";
        CL_DEVICE_GLOBAL_MEM_SIZE: cl_ulong, "OpenCL 1.0";
        CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE: cl_ulong, "OpenCL 1.0";
        CL_DEVICE_MAX_CONSTANT_ARGS: cl_uint, "OpenCL 1.0";
        CL_DEVICE_LOCAL_MEM_TYPE: cl_device_local_mem_type, "OpenCL 1.0";
        CL_DEVICE_LOCAL_MEM_SIZE: cl_ulong, "OpenCL 1.0";
        CL_DEVICE_ERROR_CORRECTION_SUPPORT: cl_bool, "OpenCL 1.0";
        CL_DEVICE_PROFILING_TIMER_RESOLUTION: size_t, "OpenCL 1.0";
        CL_DEVICE_ENDIAN_LITTLE: cl_bool, "OpenCL 1.0";
        CL_DEVICE_AVAILABLE: cl_bool, "OpenCL 1.0";
        CL_DEVICE_COMPILER_AVAILABLE: cl_bool, "OpenCL 1.0";
        CL_DEVICE_EXECUTION_CAPABILITIES: cl_device_exec_capabilities, "OpenCL 1.0";
        CL_DEVICE_QUEUE_ON_HOST_PROPERTIES: cl_command_queue_properties, "OpenCL 2.0";
        CL_DEVICE_QUEUE_PROPERTIES: cl_command_queue_properties, "OpenCL 1.0, deprecated in 2.0";
        CL_DEVICE_NAME: String, "OpenCL 1.0";
        CL_DEVICE_VENDOR: String, "OpenCL 1.0";
        CL_DRIVER_VERSION: String, "OpenCL 1.0";
        CL_DEVICE_PROFILE: String, "OpenCL 1.0";
        CL_DEVICE_VERSION: String, "OpenCL 1.0";
        CL_DEVICE_EXTENSIONS: String, "OpenCL 1.0", Guess(2048);
        CL_DEVICE_PLATFORM: cl_platform_id, "OpenCL 1.0";
        CL_DEVICE_DOUBLE_FP_CONFIG: cl_device_fp_config, "OpenCL 1.2";
        CL_DEVICE_HALF_FP_CONFIG: cl_device_fp_config, "`cl_khr_fp16`";
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF: cl_uint, "OpenCL 1.1";
        CL_DEVICE_HOST_UNIFIED_MEMORY: cl_bool, "OpenCL 1.1";
        CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR: cl_uint, "OpenCL 1.1";
        CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT: cl_uint, "OpenCL 1.1";
        CL_DEVICE_NATIVE_VECTOR_WIDTH_INT: cl_uint, "OpenCL 1.1";
        CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG: cl_uint, "OpenCL 1.1";
        CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT: cl_uint, "OpenCL 1.1";
        CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE: cl_uint, "OpenCL 1.1";
        CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF: cl_uint, "OpenCL 1.1";
        CL_DEVICE_OPENCL_C_VERSION: String, "OpenCL 1.1, deprecated in 3.0";
        CL_DEVICE_LINKER_AVAILABLE: cl_bool, "OpenCL 1.2";
        CL_DEVICE_BUILT_IN_KERNELS: String, "OpenCL 1.2", Guess(2048);
        CL_DEVICE_IMAGE_MAX_BUFFER_SIZE: size_t, "OpenCL 1.2";
        CL_DEVICE_IMAGE_MAX_ARRAY_SIZE: size_t, "OpenCL 1.2";
        CL_DEVICE_PARENT_DEVICE: cl_device_id, "OpenCL 1.2";
        CL_DEVICE_PARTITION_MAX_SUB_DEVICES: cl_uint, "OpenCL 1.2";
        CL_DEVICE_PARTITION_PROPERTIES: Vec<cl_device_partition_property>, "OpenCL 1.2";
        CL_DEVICE_PARTITION_AFFINITY_DOMAIN: cl_device_affinity_domain, "OpenCL 1.2";
        CL_DEVICE_PARTITION_TYPE: Vec<cl_device_partition_property>, "OpenCL 1.2";
        CL_DEVICE_REFERENCE_COUNT: cl_uint, "OpenCL 1.2";
        CL_DEVICE_PREFERRED_INTEROP_USER_SYNC: cl_bool, "OpenCL 1.2";
        CL_DEVICE_PRINTF_BUFFER_SIZE: size_t, "OpenCL 1.2";
        CL_DEVICE_IMAGE_PITCH_ALIGNMENT: cl_uint, "OpenCL 2.0";
        CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR: cl_uint, "`cl_khr_image2d_from_buffer`";
        CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT: cl_uint, "OpenCL 2.0";
        CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR: cl_uint, "`cl_khr_image2d_from_buffer`";
        CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS: cl_uint, "OpenCL 2.0";
        CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE: size_t, "OpenCL 2.0";
        CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES: cl_command_queue_properties, "OpenCL 2.0";
        CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE: cl_uint, "OpenCL 2.0";
        CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE: cl_uint, "OpenCL 2.0";
        CL_DEVICE_MAX_ON_DEVICE_QUEUES: cl_uint, "OpenCL 2.0";
        CL_DEVICE_MAX_ON_DEVICE_EVENTS: cl_uint, "OpenCL 2.0";
        CL_DEVICE_SVM_CAPABILITIES: cl_device_svm_capabilities, "OpenCL 2.0";
        CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE: size_t, "OpenCL 2.0";
        CL_DEVICE_MAX_PIPE_ARGS: cl_uint, "OpenCL 2.0";
        CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS: cl_uint, "OpenCL 2.0";
        CL_DEVICE_PIPE_MAX_PACKET_SIZE: cl_uint, "OpenCL 2.0";
        CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT: cl_uint, "OpenCL 2.0";
        CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT: cl_uint, "OpenCL 2.0";
        CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT: cl_uint, "OpenCL 2.0";
        CL_DEVICE_IL_VERSION: String, "OpenCL 2.1";
        CL_DEVICE_IL_VERSION_KHR: String, "`cl_khr_il_program`";
        CL_DEVICE_MAX_NUM_SUB_GROUPS: cl_uint, "OpenCL 2.1";
        CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS: cl_bool, "OpenCL 2.1";
        CL_DEVICE_NUMERIC_VERSION: cl_version, "OpenCL 3.0";
        CL_DEVICE_NUMERIC_VERSION_KHR: cl_version_khr, "`cl_khr_extended_versioning`";
        CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR: cl_version_khr, "`cl_khr_extended_versioning`";
        CL_DEVICE_EXTENSIONS_WITH_VERSION: Vec<cl_name_version>, "OpenCL 3.0", Guess(4096);
        CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR: Vec<cl_name_version_khr>, "`cl_khr_extended_versioning`", Guess(4096);
        CL_DEVICE_ILS_WITH_VERSION: Vec<cl_name_version>, "OpenCL 3.0", Guess(4096);
        CL_DEVICE_ILS_WITH_VERSION_KHR: Vec<cl_name_version_khr>, "`cl_khr_extended_versioning`", Guess(4096);
        CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION: Vec<cl_name_version>, "OpenCL 3.0", Guess(4096);
        CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR: Vec<cl_name_version_khr>, "`cl_khr_extended_versioning`", Guess(4096);
        CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES: cl_device_atomic_capabilities, "OpenCL 3.0";
        CL_DEVICE_ATOMIC_FENCE_CAPABILITIES: cl_device_atomic_capabilities, "OpenCL 3.0";
        CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT: cl_bool, "OpenCL 3.0";
        CL_DEVICE_OPENCL_C_ALL_VERSIONS: Vec<cl_name_version>, "OpenCL 3.0", Guess(4096);
        CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: size_t, "OpenCL 3.0";
        CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT: cl_bool, "OpenCL 3.0";
        CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT: cl_bool, "OpenCL 3.0";
        CL_DEVICE_UUID: [cl_uchar; 16], "OpenCL 3.1";
        CL_DEVICE_UUID_KHR: [cl_uchar; 16], "`cl_khr_device_uuid`";
        CL_DRIVER_UUID: [cl_uchar; 16], "OpenCL 3.1";
        CL_DRIVER_UUID_KHR: [cl_uchar; 16], "`cl_khr_device_uuid`";
        CL_DEVICE_LUID_VALID: cl_bool, "OpenCL 3.1";
        CL_DEVICE_LUID_VALID_KHR: cl_bool, "`cl_khr_device_uuid`";
        CL_DEVICE_LUID: [cl_uchar; 8], "OpenCL 3.1";
        CL_DEVICE_LUID_KHR: [cl_uchar; 8], "`cl_khr_device_uuid`";
        CL_DEVICE_NODE_MASK: cl_uint, "OpenCL 3.1";
        CL_DEVICE_NODE_MASK_KHR: cl_uint, "`cl_khr_device_uuid`";
        CL_DEVICE_OPENCL_C_FEATURES: Vec<cl_name_version>, "OpenCL 3.0", Guess(4096);
        CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES: cl_device_device_enqueue_capabilities, "OpenCL 3.0";
        CL_DEVICE_PIPE_SUPPORT: cl_bool, "OpenCL 3.0";
        CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED: String, "OpenCL 3.0";
        CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES: cl_device_integer_dot_product_capabilities, "OpenCL 3.1";
        CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR: cl_device_integer_dot_product_capabilities_khr, "`cl_khr_integer_dot_product`";
        CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT: cl_device_integer_dot_product_acceleration_properties, "OpenCL 3.1";
        CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR: cl_device_integer_dot_product_acceleration_properties_khr, "`cl_khr_integer_dot_product`";
        CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED: cl_device_integer_dot_product_acceleration_properties, "OpenCL 3.1";
        CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR: cl_device_integer_dot_product_acceleration_properties_khr, "`cl_khr_integer_dot_product`";
        CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR: cl_device_kernel_clock_capabilities_khr, "`cl_khr_kernel_clock`";
        CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR: cl_command_queue_properties, "`cl_khr_command_buffer`";
        CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR: cl_device_command_buffer_capabilities_khr, "`cl_khr_command_buffer`";
        CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR: cl_command_queue_properties, "`cl_khr_command_buffer`";
        CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR: cl_uint, "`cl_khr_command_buffer_multi_device`";
        CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR: Vec<cl_device_id>, "`cl_khr_command_buffer_multi_device`";
        CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR: cl_mutable_dispatch_fields_khr, "`cl_khr_command_buffer_mutable_dispatch`";
        CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS: Vec<String>, "OpenCL 3.1";
        CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR: Vec<String>, "`cl_khr_spirv_queries`";
        CL_DEVICE_SPIRV_EXTENSIONS: Vec<String>, "OpenCL 3.1", Guess(2048);
        CL_DEVICE_SPIRV_EXTENSIONS_KHR: Vec<String>, "`cl_khr_spirv_queries`", Guess(2048);
        CL_DEVICE_SPIRV_CAPABILITIES: Vec<cl_uint>, "OpenCL 3.1", Guess(2048);
        CL_DEVICE_SPIRV_CAPABILITIES_KHR: Vec<cl_uint>, "`cl_khr_spirv_queries`", Guess(2048);
        CL_DEVICE_TERMINATE_CAPABILITY_KHR: cl_device_terminate_capability_khr, "`cl_khr_terminate_context`";
        CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR: cl_uint, "`cl_khr_subgroup_named_barrier`";
        CL_DEVICE_SEMAPHORE_TYPES_KHR: Vec<cl_semaphore_type_khr>, "`cl_khr_semaphore`";
        CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: Vec<cl_external_semaphore_handle_type_khr>, "`cl_khr_external_semaphore`";
        CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: Vec<cl_external_semaphore_handle_type_khr>, "`cl_khr_external_semaphore`";
        CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: Vec<cl_external_memory_handle_type_khr>, "`cl_khr_external_memory`";
        CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR: Vec<cl_external_memory_handle_type_khr>, "`cl_khr_external_memory`";
        CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV: cl_uint, "`cl_nv_device_attribute_query`";
        CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV: cl_uint, "`cl_nv_device_attribute_query`";
        CL_DEVICE_REGISTERS_PER_BLOCK_NV: cl_uint, "`cl_nv_device_attribute_query`";
        CL_DEVICE_WARP_SIZE_NV: cl_uint, "`cl_nv_device_attribute_query`";
        CL_DEVICE_GPU_OVERLAP_NV: cl_bool, "`cl_nv_device_attribute_query`";
        CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV: cl_bool, "`cl_nv_device_attribute_query`";
        CL_DEVICE_INTEGRATED_MEMORY_NV: cl_bool, "`cl_nv_device_attribute_query`";
        CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD: size_t, "`cl_amd_device_attribute_query`";
        CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD: size_t, "`cl_amd_device_attribute_query`";
        CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD: size_t, "`cl_amd_device_attribute_query`";
        CL_DEVICE_PCIE_ID_AMD: cl_uint, "`cl_amd_device_attribute_query`";
        CL_DEVICE_PROFILING_TIMER_OFFSET_AMD: cl_ulong, "`cl_amd_device_attribute_query`";
        CL_DEVICE_BOARD_NAME_AMD: String, "`cl_amd_device_attribute_query`";
        CL_DEVICE_GLOBAL_FREE_MEMORY_AMD: Vec<size_t>, "`cl_amd_device_attribute_query`";
        CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD: cl_uint, "`cl_amd_device_attribute_query`";
        CL_DEVICE_SIMD_WIDTH_AMD: cl_uint, "`cl_amd_device_attribute_query`";
        CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD: cl_uint, "`cl_amd_device_attribute_query`";
        CL_DEVICE_WAVEFRONT_WIDTH_AMD: cl_uint, "`cl_amd_device_attribute_query`";
        CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD: cl_uint, "`cl_amd_device_attribute_query`";
        CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD: cl_uint, "`cl_amd_device_attribute_query`";
        CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD: cl_uint, "`cl_amd_device_attribute_query`";
        CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD: cl_uint, "`cl_amd_device_attribute_query`";
        CL_DEVICE_LOCAL_MEM_BANKS_AMD: cl_uint, "`cl_amd_device_attribute_query`";
        CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD: cl_bool, "`cl_amd_device_attribute_query`";
        CL_DEVICE_GFXIP_MAJOR_AMD: cl_uint, "`cl_amd_device_attribute_query`";
        CL_DEVICE_GFXIP_MINOR_AMD: cl_uint, "`cl_amd_device_attribute_query`";
        CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD: cl_uint, "`cl_amd_device_attribute_query`";
        CL_DEVICE_PARENT_DEVICE_EXT: cl_device_id, "`cl_ext_device_fission`";
        CL_DEVICE_PARTITION_TYPES_EXT: Vec<cl_device_partition_property_ext>, "`cl_ext_device_fission`";
        CL_DEVICE_AFFINITY_DOMAINS_EXT: Vec<cl_device_partition_property_ext>, "`cl_ext_device_fission`";
        CL_DEVICE_REFERENCE_COUNT_EXT: cl_uint, "`cl_ext_device_fission`";
        CL_DEVICE_PARTITION_STYLE_EXT: Vec<cl_device_partition_property_ext>, "`cl_ext_device_fission`";
        CL_DEVICE_ME_VERSION_INTEL: cl_uint, "`cl_intel_advanced_motion_estimation`";
        CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM: size_t, "`cl_qcom_ext_host_ptr`";
        CL_DEVICE_PAGE_SIZE_QCOM: size_t, "`cl_qcom_ext_host_ptr`";
        CL_DEVICE_SVM_CAPABILITIES_ARM: cl_device_svm_capabilities_arm, "`cl_arm_shared_virtual_memory`";
        CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM: cl_ulong, "`cl_arm_core_id`";
        CL_DEVICE_MEMORY_CAPABILITIES_IMG: cl_bitfield, "`cl_img_mem_properties`";
        CL_DEVICE_SPIR_VERSIONS: String, "`cl_khr_spir`";
        CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL: Vec<cl_uint>, "`cl_intel_simultaneous_sharing`";
        CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL: cl_uint, "`cl_intel_simultaneous_sharing`";
        CL_DEVICE_SUB_GROUP_SIZES_INTEL: Vec<size_t>, "`cl_intel_required_subgroup_size`";
        CL_DEVICE_AVC_ME_VERSION_INTEL: cl_uint, "`cl_intel_device_side_avc_motion_estimation`";
        CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL: cl_bool, "`cl_intel_device_side_avc_motion_estimation`";
        CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL: cl_bool, "`cl_intel_device_side_avc_motion_estimation`";
        CL_DEVICE_PCI_BUS_INFO_KHR: cl_device_pci_bus_info_khr, "`cl_khr_pci_bus_info`";
        CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL: size_t, "`cl_intel_planar_yuv`";
        CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL: size_t, "`cl_intel_planar_yuv`";
        CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL: Vec<cl_queue_family_properties_intel>, "`cl_intel_command_queue_families`", Guess(4096);
        CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL: cl_device_unified_shared_memory_capabilities_intel, "`cl_intel_unified_shared_memory`";
        CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL: cl_device_unified_shared_memory_capabilities_intel, "`cl_intel_unified_shared_memory`";
        CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: cl_device_unified_shared_memory_capabilities_intel, "`cl_intel_unified_shared_memory`";
        CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: cl_device_unified_shared_memory_capabilities_intel, "`cl_intel_unified_shared_memory`";
        CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL: cl_device_unified_shared_memory_capabilities_intel, "`cl_intel_unified_shared_memory`";
        CL_DEVICE_JOB_SLOTS_ARM: cl_uint, "`cl_arm_job_slot_selection`";
        CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM: cl_device_scheduling_controls_capabilities_arm, "`cl_arm_scheduling_controls`";
        CL_DEVICE_MAX_WARP_COUNT_ARM: cl_uint, "`cl_arm_scheduling_controls`";
        CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM: Vec<cl_int>, "`cl_arm_scheduling_controls`";
        CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM: cl_device_controlled_termination_capabilities_arm, "`cl_arm_controlled_kernel_termination`";
        CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT: cl_version, "`cl_ext_cxx_for_opencl`";
        CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT: cl_device_fp_atomic_capabilities_ext, "`cl_ext_float_atomics`";
        CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT: cl_device_fp_atomic_capabilities_ext, "`cl_ext_float_atomics`";
        CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT: cl_device_fp_atomic_capabilities_ext, "`cl_ext_float_atomics`";
        CL_DEVICE_IP_VERSION_INTEL: cl_version, "`cl_intel_device_attribute_query`";
        CL_DEVICE_ID_INTEL: cl_uint, "`cl_intel_device_attribute_query`";
        CL_DEVICE_NUM_SLICES_INTEL: cl_uint, "`cl_intel_device_attribute_query`";
        CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL: cl_uint, "`cl_intel_device_attribute_query`";
        CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL: cl_uint, "`cl_intel_device_attribute_query`";
        CL_DEVICE_NUM_THREADS_PER_EU_INTEL: cl_uint, "`cl_intel_device_attribute_query`";
        CL_DEVICE_FEATURE_CAPABILITIES_INTEL: cl_device_feature_capabilities_intel, "`cl_intel_device_attribute_query`";
    }

    Context {
        CL_CONTEXT_REFERENCE_COUNT: cl_uint, "OpenCL 1.0";
        CL_CONTEXT_DEVICES: Vec<cl_device_id>, "OpenCL 1.0";
        CL_CONTEXT_PROPERTIES: Vec<cl_context_properties>, "OpenCL 1.0";
        CL_CONTEXT_NUM_DEVICES: cl_uint, "OpenCL 1.1";
        CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR: cl_bool, "`cl_khr_d3d10_sharing`";
        CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR: cl_bool, "`cl_khr_d3d11_sharing`";
    }

    Queue {
        CL_QUEUE_CONTEXT: cl_context, "OpenCL 1.0";
        CL_QUEUE_DEVICE: cl_device_id, "OpenCL 1.0";
        CL_QUEUE_REFERENCE_COUNT: cl_uint, "OpenCL 1.0";
        CL_QUEUE_PROPERTIES: cl_command_queue_properties, "OpenCL 1.0";
        CL_QUEUE_SIZE: cl_uint, "OpenCL 2.0";
        CL_QUEUE_DEVICE_DEFAULT: cl_command_queue, "OpenCL 2.1";
        CL_QUEUE_PROPERTIES_ARRAY: Vec<cl_queue_properties>, "OpenCL 3.0";
        CL_QUEUE_FAMILY_INTEL: cl_uint, "`cl_intel_command_queue_families`";
        CL_QUEUE_INDEX_INTEL: cl_uint, "`cl_intel_command_queue_families`";
    }

    Mem {
        CL_MEM_TYPE: cl_mem_object_type, "OpenCL 1.0";
        CL_MEM_FLAGS: cl_mem_flags, "OpenCL 1.0";
        CL_MEM_SIZE: size_t, "OpenCL 1.0";
        CL_MEM_HOST_PTR: *mut c_void, "OpenCL 1.0";
        CL_MEM_MAP_COUNT: cl_uint, "OpenCL 1.0";
        CL_MEM_REFERENCE_COUNT: cl_uint, "OpenCL 1.0";
        CL_MEM_CONTEXT: cl_context, "OpenCL 1.0";
        CL_MEM_ASSOCIATED_MEMOBJECT: cl_mem, "OpenCL 1.1";
        CL_MEM_OFFSET: size_t, "OpenCL 1.1";
        CL_MEM_USES_SVM_POINTER: cl_bool, "OpenCL 2.0";
        CL_MEM_PROPERTIES: Vec<cl_mem_properties>, "OpenCL 3.0";
        CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR: cl_dx9_media_adapter_type_khr, "`cl_khr_dx9_media_sharing`";
        CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR: cl_dx9_surface_info_khr, "`cl_khr_dx9_media_sharing`";
        CL_MEM_D3D10_RESOURCE_KHR: *mut ID3D10Resource, "`cl_khr_d3d10_sharing`";
        CL_MEM_D3D11_RESOURCE_KHR: *mut ID3D11Resource, "`cl_khr_d3d11_sharing`";
        CL_MEM_DX9_RESOURCE_INTEL: *mut IDirect3DResource9, "`cl_intel_dx9_media_sharing`";
        CL_MEM_DX9_SHARED_HANDLE_INTEL: HANDLE, "`cl_intel_dx9_media_sharing`";
        CL_MEM_VA_API_MEDIA_SURFACE_INTEL: *mut VASurfaceID, "`cl_intel_va_api_media_sharing`";
        CL_MEM_USES_SVM_POINTER_ARM: cl_bool, "`cl_arm_shared_virtual_memory`";
        CL_MEM_ALLOC_BUFFER_LOCATION_INTEL: cl_uint, "`cl_intel_mem_alloc_buffer_location`";
        CL_MEM_DEVICE_ADDRESS_EXT: Vec<cl_mem_device_address_ext>, "`cl_ext_buffer_device_address`";
    }

    Image {
        CL_IMAGE_FORMAT: cl_image_format, "OpenCL 1.0";
        CL_IMAGE_ELEMENT_SIZE: size_t, "OpenCL 1.0";
        CL_IMAGE_ROW_PITCH: size_t, "OpenCL 1.0";
        CL_IMAGE_SLICE_PITCH: size_t, "OpenCL 1.0";
        CL_IMAGE_WIDTH: size_t, "OpenCL 1.0";
        CL_IMAGE_HEIGHT: size_t, "OpenCL 1.0";
        CL_IMAGE_DEPTH: size_t, "OpenCL 1.0";
        CL_IMAGE_ARRAY_SIZE: size_t, "OpenCL 1.2";
        CL_IMAGE_BUFFER: cl_mem, "OpenCL 1.2, deprecated in 2.0";
        CL_IMAGE_NUM_MIP_LEVELS: cl_uint, "OpenCL 1.2";
        CL_IMAGE_NUM_SAMPLES: cl_uint, "OpenCL 1.2";
        CL_IMAGE_DX9_MEDIA_PLANE_KHR: cl_uint, "`cl_khr_dx9_media_sharing`";
        CL_IMAGE_D3D10_SUBRESOURCE_KHR: cl_uint, "`cl_khr_d3d10_sharing`";
        CL_IMAGE_D3D11_SUBRESOURCE_KHR: cl_uint, "`cl_khr_d3d11_sharing`";
        CL_IMAGE_DX9_PLANE_INTEL: UINT, "`cl_intel_dx9_media_sharing`";
        CL_IMAGE_VA_API_PLANE_INTEL: cl_uint, "`cl_intel_va_api_media_sharing`";
    }

    Pipe {
        CL_PIPE_PACKET_SIZE: cl_uint, "OpenCL 2.0";
        CL_PIPE_MAX_PACKETS: cl_uint, "OpenCL 2.0";
        CL_PIPE_PROPERTIES: Vec<cl_pipe_properties>, "OpenCL 3.0";
    }

    Sampler {
        CL_SAMPLER_REFERENCE_COUNT: cl_uint, "OpenCL 1.0";
        CL_SAMPLER_CONTEXT: cl_context, "OpenCL 1.0";
        CL_SAMPLER_NORMALIZED_COORDS: cl_bool, "OpenCL 1.0";
        CL_SAMPLER_ADDRESSING_MODE: cl_addressing_mode, "OpenCL 1.0";
        CL_SAMPLER_FILTER_MODE: cl_filter_mode, "OpenCL 1.0";
        CL_SAMPLER_PROPERTIES: Vec<cl_sampler_properties>, "OpenCL 3.0";
    }

    Program {
        CL_PROGRAM_REFERENCE_COUNT: cl_uint, "OpenCL 1.0";
        CL_PROGRAM_CONTEXT: cl_context, "OpenCL 1.0";
        CL_PROGRAM_NUM_DEVICES: cl_uint, "OpenCL 1.0";
        CL_PROGRAM_DEVICES: Vec<cl_device_id>, "OpenCL 1.0";
        CL_PROGRAM_SOURCE: String, "OpenCL 1.0", SizeFirst;
        CL_PROGRAM_BINARY_SIZES: Vec<size_t>, "OpenCL 1.0";
        CL_PROGRAM_BINARIES: Vec<Vec<u8>>, "OpenCL 1.0. One for each of `CL_PROGRAM_DEVICES`, empty if it has none";
        CL_PROGRAM_NUM_KERNELS: size_t, "OpenCL 1.2";
        CL_PROGRAM_KERNEL_NAMES: String, "OpenCL 1.2", Guess(2048);
        CL_PROGRAM_IL: Vec<u8>, "OpenCL 2.1", SizeFirst;
        CL_PROGRAM_IL_KHR: Vec<u8>, "`cl_khr_il_program`", SizeFirst;
        CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT: cl_bool, "OpenCL 2.2, deprecated in 3.0";
        CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT: cl_bool, "OpenCL 2.2, deprecated in 3.0";
        CL_PROGRAM_NUM_HOST_PIPES_INTEL: size_t, "`cl_intel_program_scope_host_pipe`";
        CL_PROGRAM_HOST_PIPE_NAMES_INTEL: String, "`cl_intel_program_scope_host_pipe`", Guess(2048);
    }

    ProgramBuild {
        CL_PROGRAM_BUILD_STATUS: cl_build_status, "OpenCL 1.0";
        CL_PROGRAM_BUILD_OPTIONS: String, "OpenCL 1.0", Guess(2048);
        CL_PROGRAM_BUILD_LOG: String, "OpenCL 1.0. All the text, with NULs dropped", Log;
        CL_PROGRAM_BINARY_TYPE: cl_program_binary_type, "OpenCL 1.2";
        CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE: size_t, "OpenCL 2.0";
    }

    Kernel {
        CL_KERNEL_FUNCTION_NAME: String, "OpenCL 1.0";
        CL_KERNEL_NUM_ARGS: cl_uint, "OpenCL 1.0";
        CL_KERNEL_REFERENCE_COUNT: cl_uint, "OpenCL 1.0";
        CL_KERNEL_CONTEXT: cl_context, "OpenCL 1.0";
        CL_KERNEL_PROGRAM: cl_program, "OpenCL 1.0";
        CL_KERNEL_ATTRIBUTES: String, "OpenCL 1.2";
        CL_KERNEL_MAX_WARP_COUNT_ARM: cl_uint, "`cl_arm_scheduling_controls`";
    }

    KernelArg {
        CL_KERNEL_ARG_ADDRESS_QUALIFIER: cl_kernel_arg_address_qualifier, "OpenCL 1.2";
        CL_KERNEL_ARG_ACCESS_QUALIFIER: cl_kernel_arg_access_qualifier, "OpenCL 1.2";
        CL_KERNEL_ARG_TYPE_NAME: String, "OpenCL 1.2";
        CL_KERNEL_ARG_TYPE_QUALIFIER: cl_kernel_arg_type_qualifier, "OpenCL 1.2";
        CL_KERNEL_ARG_NAME: String, "OpenCL 1.2";
    }

    WorkGroup {
        CL_KERNEL_WORK_GROUP_SIZE: size_t, "OpenCL 1.0";
        CL_KERNEL_COMPILE_WORK_GROUP_SIZE: [size_t; 3], "OpenCL 1.0";
        CL_KERNEL_LOCAL_MEM_SIZE: cl_ulong, "OpenCL 1.0";
        CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: size_t, "OpenCL 1.0";
        CL_KERNEL_PRIVATE_MEM_SIZE: cl_ulong, "OpenCL 1.0";
        CL_KERNEL_GLOBAL_WORK_SIZE: [size_t; 3], "OpenCL 1.2";
        CL_KERNEL_SPILL_MEM_SIZE_INTEL: cl_ulong, "`cl_intel_required_subgroup_size`";
    }

    SubGroupForCount {
        CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT: Vec<size_t>, "OpenCL 2.1. `get` asks for three dimensions, and `fill` for as many as its buffer has", Dimensions;
    }

    SubGroup {
        CL_KERNEL_MAX_NUM_SUB_GROUPS: size_t, "OpenCL 2.1";
        CL_KERNEL_COMPILE_NUM_SUB_GROUPS: size_t, "OpenCL 2.1";
        CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL: size_t, "`cl_intel_required_subgroup_size`";
    }

    SubGroupForRange {
        CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE: size_t, "OpenCL 2.1";
        CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE: size_t, "OpenCL 2.1";
    }

    SubGroupForRangeKhr {
        CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR: size_t, "`cl_khr_subgroups`";
        CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR: size_t, "`cl_khr_subgroups`";
    }

    SubGroupKhr {
        CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL_KHR = CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL: size_t, "`cl_intel_required_subgroup_size`";
    }

    Event {
        CL_EVENT_COMMAND_QUEUE: cl_command_queue, "OpenCL 1.0";
        CL_EVENT_COMMAND_TYPE: cl_command_type, "OpenCL 1.0";
        CL_EVENT_REFERENCE_COUNT: cl_uint, "OpenCL 1.0";
        CL_EVENT_COMMAND_EXECUTION_STATUS: cl_int, "OpenCL 1.0";
        CL_EVENT_CONTEXT: cl_context, "OpenCL 1.1";
        CL_EVENT_COMMAND_TERMINATION_REASON_ARM: cl_uint, "`cl_arm_controlled_kernel_termination`";
    }

    Profiling {
        CL_PROFILING_COMMAND_QUEUED: cl_ulong, "OpenCL 1.0";
        CL_PROFILING_COMMAND_SUBMIT: cl_ulong, "OpenCL 1.0";
        CL_PROFILING_COMMAND_START: cl_ulong, "OpenCL 1.0";
        CL_PROFILING_COMMAND_END: cl_ulong, "OpenCL 1.0";
        CL_PROFILING_COMMAND_COMPLETE: cl_ulong, "OpenCL 2.0";
    }

    GlTexture {
        CL_GL_TEXTURE_TARGET: cl_GLenum, "`cl_khr_gl_sharing`";
        CL_GL_MIPMAP_LEVEL: cl_GLint, "`cl_khr_gl_sharing`";
        CL_GL_NUM_SAMPLES: cl_GLint, "`cl_khr_gl_msaa_sharing`";
    }

    GlContext {
        CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR: cl_device_id, "`cl_khr_gl_sharing`. Null if there is none", MayBeAbsent;
        CL_DEVICES_FOR_GL_CONTEXT_KHR: Vec<cl_device_id>, "`cl_khr_gl_sharing`";
    }

    Semaphore {
        CL_SEMAPHORE_CONTEXT_KHR: cl_context, "`cl_khr_semaphore`";
        CL_SEMAPHORE_REFERENCE_COUNT_KHR: cl_uint, "`cl_khr_semaphore`";
        CL_SEMAPHORE_PROPERTIES_KHR: Vec<cl_semaphore_properties_khr>, "`cl_khr_semaphore`";
        CL_SEMAPHORE_PAYLOAD_KHR: cl_semaphore_payload_khr, "`cl_khr_semaphore`";
        CL_SEMAPHORE_TYPE_KHR: cl_semaphore_type_khr, "`cl_khr_semaphore`";
        CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: Vec<cl_external_semaphore_handle_type_khr>, "`cl_khr_external_semaphore`";
        CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR: Vec<cl_device_id>, "`cl_khr_semaphore`";
        CL_SEMAPHORE_EXPORTABLE_KHR: cl_bool, "`cl_khr_external_semaphore`";
    }

    CommandBuffer {
        CL_COMMAND_BUFFER_QUEUES_KHR: Vec<cl_command_queue>, "`cl_khr_command_buffer`";
        CL_COMMAND_BUFFER_NUM_QUEUES_KHR: cl_uint, "`cl_khr_command_buffer`";
        CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR: cl_uint, "`cl_khr_command_buffer`";
        CL_COMMAND_BUFFER_STATE_KHR: cl_command_buffer_state_khr, "`cl_khr_command_buffer`";
        CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR: Vec<cl_command_buffer_properties_khr>, "`cl_khr_command_buffer`";
        CL_COMMAND_BUFFER_CONTEXT_KHR: cl_context, "`cl_khr_command_buffer`";
    }

    MutableCommand {
        CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR: cl_command_queue, "`cl_khr_command_buffer_mutable_dispatch`";
        CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR: cl_command_buffer_khr, "`cl_khr_command_buffer_mutable_dispatch`";
        CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR: Vec<cl_command_properties_khr>, "`cl_khr_command_buffer_mutable_dispatch`";
        CL_MUTABLE_DISPATCH_KERNEL_KHR: cl_kernel, "`cl_khr_command_buffer_mutable_dispatch`. Null if there is none", MayBeAbsent;
        CL_MUTABLE_DISPATCH_DIMENSIONS_KHR: cl_uint, "`cl_khr_command_buffer_mutable_dispatch`. Zero if there is none", MayBeAbsent;
        CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR: Vec<size_t>, "`cl_khr_command_buffer_mutable_dispatch`";
        CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR: Vec<size_t>, "`cl_khr_command_buffer_mutable_dispatch`";
        CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR: Vec<size_t>, "`cl_khr_command_buffer_mutable_dispatch`";
        CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR: cl_command_type, "`cl_khr_command_buffer_mutable_dispatch`";
    }

    ImageRequirements {
        CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT: size_t, "`cl_ext_image_requirements_info`";
        CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT: size_t, "`cl_ext_image_from_buffer`";
        CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT: size_t, "`cl_ext_image_requirements_info`";
        CL_IMAGE_REQUIREMENTS_SIZE_EXT: size_t, "`cl_ext_image_requirements_info`";
        CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT: cl_uint, "`cl_ext_image_requirements_info`";
        CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT: cl_uint, "`cl_ext_image_requirements_info`";
        CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT: cl_uint, "`cl_ext_image_requirements_info`";
        CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT: cl_uint, "`cl_ext_image_requirements_info`";
    }

    MemAlloc {
        CL_MEM_ALLOC_FLAGS_INTEL: cl_mem_alloc_flags_intel, "`cl_intel_unified_shared_memory`";
        CL_MEM_ALLOC_TYPE_INTEL: cl_unified_shared_memory_type_intel, "`cl_intel_unified_shared_memory`";
        CL_MEM_ALLOC_BASE_PTR_INTEL: *mut c_void, "`cl_intel_unified_shared_memory`";
        CL_MEM_ALLOC_SIZE_INTEL: size_t, "`cl_intel_unified_shared_memory`";
        CL_MEM_ALLOC_DEVICE_INTEL: cl_device_id, "`cl_intel_unified_shared_memory`";
        CL_MEM_ALLOC_BUFFER_LOCATION_INTEL_USM = CL_MEM_ALLOC_BUFFER_LOCATION_INTEL: cl_uint, "`cl_intel_mem_alloc_buffer_location`";
    }

    Accelerator {
        CL_ACCELERATOR_REFERENCE_COUNT_INTEL: cl_uint, "`cl_intel_accelerator`";
        CL_ACCELERATOR_CONTEXT_INTEL: cl_context, "`cl_intel_accelerator`";
        CL_ACCELERATOR_TYPE_INTEL: cl_uint, "`cl_intel_accelerator`";
    }

    DeviceImage {
        CL_IMAGE_ROW_PITCH_QCOM = CL_IMAGE_ROW_PITCH: cl_uint, "`cl_qcom_ext_host_ptr`";
        CL_IMAGE_SLICE_PITCH_QCOM = CL_IMAGE_SLICE_PITCH: cl_uint, "`cl_qcom_ext_host_ptr`";
        CL_IMAGE_ROW_ALIGNMENT_QCOM: cl_uint, "`cl_qcom_ext_host_ptr`";
        CL_IMAGE_SLICE_ALIGNMENT_QCOM: cl_uint, "`cl_qcom_ext_host_ptr`";
    }

    Layer {
        CL_LAYER_API_VERSION: cl_layer_api_version, "`cl_loader_layers`";
        CL_LAYER_NAME: String, "`cl_loader_layers`";
    }

    Loader {
        CL_ICDL_OCL_VERSION: String, "`cl_loader_info`";
        CL_ICDL_VERSION: String, "`cl_loader_info`";
        CL_ICDL_NAME: String, "`cl_loader_info`";
        CL_ICDL_VENDOR: String, "`cl_loader_info`";
    }
}
