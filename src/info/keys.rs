// The table of keys. catalog.rs expands it and explains its form; the tests read it too.

keys! {
    Platform {
        CL_PLATFORM_PROFILE: String;
        CL_PLATFORM_VERSION: String;
        CL_PLATFORM_NAME: String;
        CL_PLATFORM_VENDOR: String;
        CL_PLATFORM_EXTENSIONS: String, Guess(2048);
        CL_PLATFORM_HOST_TIMER_RESOLUTION: cl_ulong;
        CL_PLATFORM_NUMERIC_VERSION: cl_version;
        CL_PLATFORM_NUMERIC_VERSION_KHR: cl_version_khr;
        CL_PLATFORM_EXTENSIONS_WITH_VERSION: Vec<cl_name_version>, Guess(4096);
        CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR: Vec<cl_name_version_khr>, Guess(4096);
        CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR: cl_platform_command_buffer_capabilities_khr;
        CL_PLATFORM_ICD_SUFFIX_KHR: String;
        CL_PLATFORM_UNLOADABLE_KHR: cl_bool;
        CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR: Vec<cl_svm_capabilities_khr>;
        CL_PLATFORM_SEMAPHORE_TYPES_KHR: Vec<cl_semaphore_type_khr>;
        CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: Vec<cl_external_semaphore_handle_type_khr>;
        CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: Vec<cl_external_semaphore_handle_type_khr>;
        CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: Vec<cl_external_memory_handle_type_khr>;
    }

    Device {
        CL_DEVICE_TYPE: cl_device_type;
        CL_DEVICE_VENDOR_ID: cl_uint;
        CL_DEVICE_MAX_COMPUTE_UNITS: cl_uint;
        CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS: cl_uint;
        CL_DEVICE_MAX_WORK_GROUP_SIZE: size_t;
        CL_DEVICE_MAX_WORK_GROUP_SIZES: Vec<size_t>;
        /// Deprecated in 3.1.
        CL_DEVICE_MAX_WORK_ITEM_SIZES: Vec<size_t>;
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR: cl_uint;
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT: cl_uint;
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT: cl_uint;
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG: cl_uint;
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT: cl_uint;
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE: cl_uint;
        CL_DEVICE_MAX_CLOCK_FREQUENCY: cl_uint;
        CL_DEVICE_ADDRESS_BITS: cl_uint;
        CL_DEVICE_MAX_READ_IMAGE_ARGS: cl_uint;
        CL_DEVICE_MAX_WRITE_IMAGE_ARGS: cl_uint;
        CL_DEVICE_MAX_MEM_ALLOC_SIZE: cl_ulong;
        CL_DEVICE_IMAGE2D_MAX_WIDTH: size_t;
        CL_DEVICE_IMAGE2D_MAX_HEIGHT: size_t;
        CL_DEVICE_IMAGE3D_MAX_WIDTH: size_t;
        CL_DEVICE_IMAGE3D_MAX_HEIGHT: size_t;
        CL_DEVICE_IMAGE3D_MAX_DEPTH: size_t;
        CL_DEVICE_IMAGE_SUPPORT: cl_bool;
        CL_DEVICE_MAX_PARAMETER_SIZE: size_t;
        CL_DEVICE_MAX_SAMPLERS: cl_uint;
        CL_DEVICE_MEM_BASE_ADDR_ALIGN: cl_uint;
        /// Deprecated in 1.2.
        CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE: cl_uint;
        CL_DEVICE_SINGLE_FP_CONFIG: cl_device_fp_config;
        CL_DEVICE_GLOBAL_MEM_CACHE_TYPE: cl_device_mem_cache_type;
        CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE: cl_uint;
        CL_DEVICE_GLOBAL_MEM_CACHE_SIZE: cl_ulong;
        CL_DEVICE_GLOBAL_MEM_SIZE: cl_ulong;
        CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE: cl_ulong;
        CL_DEVICE_MAX_CONSTANT_ARGS: cl_uint;
        CL_DEVICE_LOCAL_MEM_TYPE: cl_device_local_mem_type;
        CL_DEVICE_LOCAL_MEM_SIZE: cl_ulong;
        CL_DEVICE_ERROR_CORRECTION_SUPPORT: cl_bool;
        CL_DEVICE_PROFILING_TIMER_RESOLUTION: size_t;
        CL_DEVICE_ENDIAN_LITTLE: cl_bool;
        CL_DEVICE_AVAILABLE: cl_bool;
        CL_DEVICE_COMPILER_AVAILABLE: cl_bool;
        CL_DEVICE_EXECUTION_CAPABILITIES: cl_device_exec_capabilities;
        CL_DEVICE_QUEUE_ON_HOST_PROPERTIES: cl_command_queue_properties;
        /// Deprecated in 2.0.
        CL_DEVICE_QUEUE_PROPERTIES: cl_command_queue_properties;
        CL_DEVICE_NAME: String;
        CL_DEVICE_VENDOR: String;
        CL_DRIVER_VERSION: String;
        CL_DEVICE_PROFILE: String;
        CL_DEVICE_VERSION: String;
        CL_DEVICE_EXTENSIONS: String, Guess(2048);
        CL_DEVICE_PLATFORM: cl_platform_id;
        CL_DEVICE_DOUBLE_FP_CONFIG: cl_device_fp_config;
        CL_DEVICE_HALF_FP_CONFIG: cl_device_fp_config;
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF: cl_uint;
        CL_DEVICE_HOST_UNIFIED_MEMORY: cl_bool;
        CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR: cl_uint;
        CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT: cl_uint;
        CL_DEVICE_NATIVE_VECTOR_WIDTH_INT: cl_uint;
        CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG: cl_uint;
        CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT: cl_uint;
        CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE: cl_uint;
        CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF: cl_uint;
        /// Deprecated in 3.0.
        CL_DEVICE_OPENCL_C_VERSION: String;
        CL_DEVICE_LINKER_AVAILABLE: cl_bool;
        CL_DEVICE_BUILT_IN_KERNELS: String, Guess(2048);
        CL_DEVICE_IMAGE_MAX_BUFFER_SIZE: size_t;
        CL_DEVICE_IMAGE_MAX_ARRAY_SIZE: size_t;
        CL_DEVICE_PARENT_DEVICE: cl_device_id;
        CL_DEVICE_PARTITION_MAX_SUB_DEVICES: cl_uint;
        CL_DEVICE_PARTITION_PROPERTIES: Vec<cl_device_partition_property>;
        CL_DEVICE_PARTITION_AFFINITY_DOMAIN: cl_device_affinity_domain;
        CL_DEVICE_PARTITION_TYPE: (Vec<cl_device_partition_property>);
        CL_DEVICE_REFERENCE_COUNT: cl_uint;
        CL_DEVICE_PREFERRED_INTEROP_USER_SYNC: cl_bool;
        CL_DEVICE_PRINTF_BUFFER_SIZE: size_t;
        CL_DEVICE_IMAGE_PITCH_ALIGNMENT: cl_uint;
        CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR: cl_uint;
        CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT: cl_uint;
        CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR: cl_uint;
        CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS: cl_uint;
        CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE: size_t;
        CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES: cl_command_queue_properties;
        CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE: cl_uint;
        CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE: cl_uint;
        CL_DEVICE_MAX_ON_DEVICE_QUEUES: cl_uint;
        CL_DEVICE_MAX_ON_DEVICE_EVENTS: cl_uint;
        CL_DEVICE_SVM_CAPABILITIES: cl_device_svm_capabilities;
        CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE: size_t;
        CL_DEVICE_MAX_PIPE_ARGS: cl_uint;
        CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS: cl_uint;
        CL_DEVICE_PIPE_MAX_PACKET_SIZE: cl_uint;
        CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT: cl_uint;
        CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT: cl_uint;
        CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT: cl_uint;
        CL_DEVICE_IL_VERSION: String;
        CL_DEVICE_IL_VERSION_KHR: String;
        CL_DEVICE_MAX_NUM_SUB_GROUPS: cl_uint;
        CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS: cl_bool;
        CL_DEVICE_NUMERIC_VERSION: cl_version;
        CL_DEVICE_NUMERIC_VERSION_KHR: cl_version_khr;
        CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR: cl_version_khr;
        CL_DEVICE_EXTENSIONS_WITH_VERSION: Vec<cl_name_version>, Guess(4096);
        CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR: Vec<cl_name_version_khr>, Guess(4096);
        CL_DEVICE_ILS_WITH_VERSION: Vec<cl_name_version>, Guess(4096);
        CL_DEVICE_ILS_WITH_VERSION_KHR: Vec<cl_name_version_khr>, Guess(4096);
        CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION: Vec<cl_name_version>, Guess(4096);
        CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR: Vec<cl_name_version_khr>, Guess(4096);
        CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES: cl_device_atomic_capabilities;
        CL_DEVICE_ATOMIC_FENCE_CAPABILITIES: cl_device_atomic_capabilities;
        CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT: cl_bool;
        CL_DEVICE_OPENCL_C_ALL_VERSIONS: Vec<cl_name_version>, Guess(4096);
        CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: size_t;
        CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT: cl_bool;
        CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT: cl_bool;
        CL_DEVICE_UUID: [cl_uchar; 16];
        CL_DEVICE_UUID_KHR: [cl_uchar; 16];
        CL_DRIVER_UUID: [cl_uchar; 16];
        CL_DRIVER_UUID_KHR: [cl_uchar; 16];
        CL_DEVICE_LUID_VALID: cl_bool;
        CL_DEVICE_LUID_VALID_KHR: cl_bool;
        CL_DEVICE_LUID: [cl_uchar; 8];
        CL_DEVICE_LUID_KHR: [cl_uchar; 8];
        CL_DEVICE_NODE_MASK: cl_uint;
        CL_DEVICE_NODE_MASK_KHR: cl_uint;
        CL_DEVICE_OPENCL_C_FEATURES: Vec<cl_name_version>, Guess(4096);
        CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES: cl_device_device_enqueue_capabilities;
        CL_DEVICE_PIPE_SUPPORT: cl_bool;
        CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED: String;
        CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES: cl_device_integer_dot_product_capabilities;
        CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR: cl_device_integer_dot_product_capabilities_khr;
        CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT: cl_device_integer_dot_product_acceleration_properties;
        CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR: cl_device_integer_dot_product_acceleration_properties_khr;
        CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED: cl_device_integer_dot_product_acceleration_properties;
        CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR: cl_device_integer_dot_product_acceleration_properties_khr;
        CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR: cl_device_kernel_clock_capabilities_khr;
        CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR: Vec<cl_svm_capabilities_khr>;
        CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR: cl_command_queue_properties;
        CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR: cl_device_command_buffer_capabilities_khr;
        CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR: cl_command_queue_properties;
        CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR: cl_uint;
        CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR: Vec<cl_device_id>;
        CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR: cl_mutable_dispatch_fields_khr;
        CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS: Vec<String>;
        CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR: Vec<String>;
        CL_DEVICE_SPIRV_EXTENSIONS: Vec<String>, Guess(2048);
        CL_DEVICE_SPIRV_EXTENSIONS_KHR: Vec<String>, Guess(2048);
        CL_DEVICE_SPIRV_CAPABILITIES: Vec<cl_uint>, Guess(2048);
        CL_DEVICE_SPIRV_CAPABILITIES_KHR: Vec<cl_uint>, Guess(2048);
        CL_DEVICE_TERMINATE_CAPABILITY_KHR: cl_device_terminate_capability_khr;
        CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR: cl_uint;
        CL_DEVICE_SEMAPHORE_TYPES_KHR: Vec<cl_semaphore_type_khr>;
        CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: Vec<cl_external_semaphore_handle_type_khr>;
        CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: Vec<cl_external_semaphore_handle_type_khr>;
        CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: Vec<cl_external_memory_handle_type_khr>;
        CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR: Vec<cl_external_memory_handle_type_khr>;
        CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV: cl_uint;
        CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV: cl_uint;
        CL_DEVICE_REGISTERS_PER_BLOCK_NV: cl_uint;
        CL_DEVICE_WARP_SIZE_NV: cl_uint;
        CL_DEVICE_GPU_OVERLAP_NV: cl_bool;
        CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV: cl_bool;
        CL_DEVICE_INTEGRATED_MEMORY_NV: cl_bool;
        CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV: cl_uint;
        CL_DEVICE_PCI_BUS_ID_NV: cl_uint;
        CL_DEVICE_PCI_SLOT_ID_NV: cl_uint;
        CL_DEVICE_PCI_DOMAIN_ID_NV: cl_uint;
        CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD: size_t;
        CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD: size_t;
        CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD: size_t;
        CL_DEVICE_PCIE_ID_AMD: cl_uint;
        CL_DEVICE_PROFILING_TIMER_OFFSET_AMD: cl_ulong;
        CL_DEVICE_TOPOLOGY_AMD: cl_device_topology_amd;
        CL_DEVICE_BOARD_NAME_AMD: String;
        CL_DEVICE_GLOBAL_FREE_MEMORY_AMD: Vec<size_t>;
        CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD: cl_uint;
        CL_DEVICE_SIMD_WIDTH_AMD: cl_uint;
        CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD: cl_uint;
        CL_DEVICE_WAVEFRONT_WIDTH_AMD: cl_uint;
        CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD: cl_uint;
        CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD: cl_uint;
        CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD: cl_uint;
        CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD: cl_uint;
        CL_DEVICE_LOCAL_MEM_BANKS_AMD: cl_uint;
        CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD: cl_bool;
        CL_DEVICE_GFXIP_MAJOR_AMD: cl_uint;
        CL_DEVICE_GFXIP_MINOR_AMD: cl_uint;
        CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD: cl_uint;
        CL_DEVICE_PARENT_DEVICE_EXT: cl_device_id;
        CL_DEVICE_PARTITION_TYPES_EXT: Vec<cl_device_partition_property_ext>;
        CL_DEVICE_AFFINITY_DOMAINS_EXT: Vec<cl_device_partition_property_ext>;
        CL_DEVICE_REFERENCE_COUNT_EXT: cl_uint;
        CL_DEVICE_PARTITION_STYLE_EXT: (Vec<cl_device_partition_property_ext>);
        CL_DEVICE_ME_VERSION_INTEL: cl_uint;
        CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM: size_t;
        CL_DEVICE_PAGE_SIZE_QCOM: size_t;
        CL_DEVICE_SVM_CAPABILITIES_ARM: cl_device_svm_capabilities_arm;
        CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM: cl_ulong;
        CL_DEVICE_MEMORY_CAPABILITIES_IMG: cl_mem_alloc_flags_img;
        CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG: cl_device_svm_capabilities;
        CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG: cl_device_device_enqueue_capabilities;
        CL_DEVICE_SAFETY_MEM_SIZE_IMG: cl_ulong;
        CL_DEVICE_SPIR_VERSIONS: String;
        CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL: Vec<cl_uint>;
        CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL: cl_uint;
        CL_DEVICE_SUB_GROUP_SIZES_INTEL: Vec<size_t>;
        CL_DEVICE_AVC_ME_VERSION_INTEL: cl_uint;
        CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL: cl_bool;
        CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL: cl_bool;
        CL_DEVICE_PCI_BUS_INFO_KHR: cl_device_pci_bus_info_khr;
        CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL: size_t;
        CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL: size_t;
        CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL: Vec<cl_queue_family_properties_intel>, Guess(4096);
        CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL: cl_device_unified_shared_memory_capabilities_intel;
        CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL: cl_device_unified_shared_memory_capabilities_intel;
        CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: cl_device_unified_shared_memory_capabilities_intel;
        CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: cl_device_unified_shared_memory_capabilities_intel;
        CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL: cl_device_unified_shared_memory_capabilities_intel;
        CL_DEVICE_JOB_SLOTS_ARM: cl_uint;
        CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM: cl_device_scheduling_controls_capabilities_arm;
        CL_DEVICE_MAX_WARP_COUNT_ARM: cl_uint;
        CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM: Vec<cl_int>;
        CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM: cl_device_controlled_termination_capabilities_arm;
        CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT: cl_version;
        CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT: cl_device_fp_atomic_capabilities_ext;
        CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT: cl_device_fp_atomic_capabilities_ext;
        CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT: cl_device_fp_atomic_capabilities_ext;
        CL_DEVICE_IP_VERSION_INTEL: cl_version;
        CL_DEVICE_ID_INTEL: cl_uint;
        CL_DEVICE_NUM_SLICES_INTEL: cl_uint;
        CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL: cl_uint;
        CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL: cl_uint;
        CL_DEVICE_NUM_THREADS_PER_EU_INTEL: cl_uint;
        CL_DEVICE_FEATURE_CAPABILITIES_INTEL: cl_device_feature_capabilities_intel;
    }

    Context {
        CL_CONTEXT_REFERENCE_COUNT: cl_uint;
        CL_CONTEXT_DEVICES: Vec<cl_device_id>;
        CL_CONTEXT_PROPERTIES: (Vec<cl_context_properties>);
        CL_CONTEXT_NUM_DEVICES: cl_uint;
        CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR: cl_bool;
        CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR: cl_bool;
    }

    Queue {
        CL_QUEUE_CONTEXT: cl_context;
        CL_QUEUE_DEVICE: cl_device_id;
        CL_QUEUE_REFERENCE_COUNT: cl_uint;
        CL_QUEUE_PROPERTIES: cl_command_queue_properties;
        CL_QUEUE_SIZE: cl_uint;
        CL_QUEUE_DEVICE_DEFAULT: cl_command_queue;
        CL_QUEUE_PROPERTIES_ARRAY: (Vec<cl_queue_properties>);
        CL_QUEUE_FAMILY_INTEL: cl_uint;
        CL_QUEUE_INDEX_INTEL: cl_uint;
    }

    Mem {
        CL_MEM_TYPE: cl_mem_object_type;
        CL_MEM_FLAGS: cl_mem_flags;
        CL_MEM_SIZE: size_t;
        CL_MEM_HOST_PTR: (*mut c_void);
        CL_MEM_MAP_COUNT: cl_uint;
        CL_MEM_REFERENCE_COUNT: cl_uint;
        CL_MEM_CONTEXT: cl_context;
        CL_MEM_ASSOCIATED_MEMOBJECT: cl_mem;
        CL_MEM_OFFSET: size_t;
        CL_MEM_USES_SVM_POINTER: cl_bool;
        CL_MEM_PROPERTIES: (Vec<cl_mem_properties>);
        CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR: cl_dx9_media_adapter_type_khr;
        CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR: cl_dx9_surface_info_khr;
        CL_MEM_D3D10_RESOURCE_KHR: (*mut ID3D10Resource);
        CL_MEM_D3D11_RESOURCE_KHR: (*mut ID3D11Resource);
        CL_MEM_DX9_RESOURCE_INTEL: (*mut IDirect3DResource9);
        CL_MEM_DX9_SHARED_HANDLE_INTEL: HANDLE;
        CL_MEM_VA_API_MEDIA_SURFACE_INTEL: (*mut VASurfaceID);
        CL_MEM_USES_SVM_POINTER_ARM: cl_bool;
        CL_MEM_ALLOC_BUFFER_LOCATION_INTEL: cl_uint;
        CL_MEM_DEVICE_ADDRESS_EXT: Vec<cl_mem_device_address_ext>;
    }

    Image {
        CL_IMAGE_FORMAT: cl_image_format;
        CL_IMAGE_ELEMENT_SIZE: size_t;
        CL_IMAGE_ROW_PITCH: size_t;
        CL_IMAGE_SLICE_PITCH: size_t;
        CL_IMAGE_WIDTH: size_t;
        CL_IMAGE_HEIGHT: size_t;
        CL_IMAGE_DEPTH: size_t;
        CL_IMAGE_ARRAY_SIZE: size_t;
        /// Deprecated in 2.0.
        CL_IMAGE_BUFFER: cl_mem;
        CL_IMAGE_NUM_MIP_LEVELS: cl_uint;
        CL_IMAGE_NUM_SAMPLES: cl_uint;
        CL_IMAGE_DX9_MEDIA_PLANE_KHR: cl_uint;
        CL_IMAGE_D3D10_SUBRESOURCE_KHR: cl_uint;
        CL_IMAGE_D3D11_SUBRESOURCE_KHR: cl_uint;
        CL_IMAGE_DX9_PLANE_INTEL: UINT;
        CL_IMAGE_VA_API_PLANE_INTEL: cl_uint;
    }

    Pipe {
        CL_PIPE_PACKET_SIZE: cl_uint;
        CL_PIPE_MAX_PACKETS: cl_uint;
        CL_PIPE_PROPERTIES: (Vec<cl_pipe_properties>);
    }

    Sampler {
        CL_SAMPLER_REFERENCE_COUNT: cl_uint;
        CL_SAMPLER_CONTEXT: cl_context;
        CL_SAMPLER_NORMALIZED_COORDS: cl_bool;
        CL_SAMPLER_ADDRESSING_MODE: cl_addressing_mode;
        CL_SAMPLER_FILTER_MODE: cl_filter_mode;
        CL_SAMPLER_PROPERTIES: (Vec<cl_sampler_properties>);
    }

    Program {
        CL_PROGRAM_REFERENCE_COUNT: cl_uint;
        CL_PROGRAM_CONTEXT: cl_context;
        CL_PROGRAM_NUM_DEVICES: cl_uint;
        CL_PROGRAM_DEVICES: Vec<cl_device_id>;
        CL_PROGRAM_SOURCE: String, SizeFirst;
        CL_PROGRAM_BINARY_SIZES: Vec<size_t>;
        /// One for each of `CL_PROGRAM_DEVICES`, empty if it has none.
        CL_PROGRAM_BINARIES: (Vec<Vec<u8>>);
        CL_PROGRAM_NUM_KERNELS: size_t;
        CL_PROGRAM_KERNEL_NAMES: String, Guess(1024);
        CL_PROGRAM_IL: Vec<u8>, SizeFirst;
        CL_PROGRAM_IL_KHR: Vec<u8>, SizeFirst;
        /// Deprecated in 3.0.
        CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT: cl_bool;
        /// Deprecated in 3.0.
        CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT: cl_bool;
        CL_PROGRAM_NUM_HOST_PIPES_INTEL: size_t;
        CL_PROGRAM_HOST_PIPE_NAMES_INTEL: String, Guess(2048);
    }

    ProgramBuild {
        CL_PROGRAM_BUILD_STATUS: cl_build_status;
        CL_PROGRAM_BUILD_OPTIONS: String, Guess(1024);
        /// All the text, with NULs dropped.
        CL_PROGRAM_BUILD_LOG: String, Log;
        CL_PROGRAM_BINARY_TYPE: cl_program_binary_type;
        CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE: size_t;
    }

    Kernel {
        CL_KERNEL_FUNCTION_NAME: String;
        CL_KERNEL_NUM_ARGS: cl_uint;
        CL_KERNEL_REFERENCE_COUNT: cl_uint;
        CL_KERNEL_CONTEXT: cl_context;
        CL_KERNEL_PROGRAM: cl_program;
        CL_KERNEL_ATTRIBUTES: String;
        CL_KERNEL_MAX_WARP_COUNT_ARM: cl_uint;
    }

    KernelArg {
        CL_KERNEL_ARG_ADDRESS_QUALIFIER: cl_kernel_arg_address_qualifier;
        CL_KERNEL_ARG_ACCESS_QUALIFIER: cl_kernel_arg_access_qualifier;
        CL_KERNEL_ARG_TYPE_NAME: String;
        CL_KERNEL_ARG_TYPE_QUALIFIER: cl_kernel_arg_type_qualifier;
        CL_KERNEL_ARG_NAME: String;
    }

    WorkGroup {
        CL_KERNEL_WORK_GROUP_SIZE: size_t;
        CL_KERNEL_COMPILE_WORK_GROUP_SIZE: [size_t; 3];
        CL_KERNEL_LOCAL_MEM_SIZE: cl_ulong;
        CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: size_t;
        CL_KERNEL_PRIVATE_MEM_SIZE: cl_ulong;
        CL_KERNEL_GLOBAL_WORK_SIZE: [size_t; 3];
        CL_KERNEL_SPILL_MEM_SIZE_INTEL: cl_ulong;
        CL_KERNEL_ALLOCATIONS_INFO_INTEL: Vec<cl_kernel_allocation_info_intel>, Guess(2048);
    }

    SubGroupForCount {
        /// `get` asks for three dimensions, and `fill` for as many as its buffer has, up to three.
        CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT: Vec<size_t>, Dimensions;
    }

    SubGroup {
        CL_KERNEL_MAX_NUM_SUB_GROUPS: size_t;
        CL_KERNEL_COMPILE_NUM_SUB_GROUPS: size_t;
        CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL: size_t;
    }

    SubGroupForRange {
        CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE: size_t;
        CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE: size_t;
    }

    SubGroupForRangeKhr {
        CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR: size_t;
        CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR: size_t;
    }

    SubGroupKhr {
        CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL_KHR = CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL: size_t;
    }

    Event {
        CL_EVENT_COMMAND_QUEUE: cl_command_queue;
        CL_EVENT_COMMAND_TYPE: cl_command_type;
        CL_EVENT_REFERENCE_COUNT: cl_uint;
        CL_EVENT_COMMAND_EXECUTION_STATUS: command_execution_status;
        CL_EVENT_CONTEXT: cl_context;
        CL_EVENT_COMMAND_TERMINATION_REASON_ARM: cl_command_termination_reason_arm;
    }

    Profiling {
        CL_PROFILING_COMMAND_QUEUED: cl_ulong;
        CL_PROFILING_COMMAND_SUBMIT: cl_ulong;
        CL_PROFILING_COMMAND_START: cl_ulong;
        CL_PROFILING_COMMAND_END: cl_ulong;
        CL_PROFILING_COMMAND_COMPLETE: cl_ulong;
    }

    GlTexture {
        CL_GL_TEXTURE_TARGET: cl_GLenum;
        CL_GL_MIPMAP_LEVEL: cl_GLint;
        CL_GL_NUM_SAMPLES: cl_GLint;
    }

    GlContext {
        /// Null if there is none.
        CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR: cl_device_id, MayBeAbsent;
        CL_DEVICES_FOR_GL_CONTEXT_KHR: Vec<cl_device_id>;
    }

    Semaphore {
        CL_SEMAPHORE_CONTEXT_KHR: cl_context;
        CL_SEMAPHORE_REFERENCE_COUNT_KHR: cl_uint;
        CL_SEMAPHORE_PROPERTIES_KHR: (Vec<cl_semaphore_properties_khr>);
        CL_SEMAPHORE_PAYLOAD_KHR: cl_semaphore_payload_khr;
        CL_SEMAPHORE_TYPE_KHR: cl_semaphore_type_khr;
        CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: Vec<cl_external_semaphore_handle_type_khr>;
        CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR: Vec<cl_device_id>;
        CL_SEMAPHORE_EXPORTABLE_KHR: cl_bool;
    }

    CommandBuffer {
        CL_COMMAND_BUFFER_QUEUES_KHR: Vec<cl_command_queue>;
        CL_COMMAND_BUFFER_NUM_QUEUES_KHR: cl_uint;
        CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR: cl_uint;
        CL_COMMAND_BUFFER_STATE_KHR: cl_command_buffer_state_khr;
        CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR: (Vec<cl_command_buffer_properties_khr>);
        CL_COMMAND_BUFFER_CONTEXT_KHR: cl_context;
    }

    MutableCommand {
        CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR: cl_command_queue;
        CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR: cl_command_buffer_khr;
        CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR: (Vec<cl_command_properties_khr>);
        /// Null if there is none.
        CL_MUTABLE_DISPATCH_KERNEL_KHR: cl_kernel, MayBeAbsent;
        /// Zero if there is none.
        CL_MUTABLE_DISPATCH_DIMENSIONS_KHR: cl_uint, MayBeAbsent;
        CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR: Vec<size_t>;
        CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR: Vec<size_t>;
        CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR: Vec<size_t>;
        CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR: cl_command_type;
    }

    ImageRequirements {
        CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT: size_t;
        CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT: size_t;
        CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT: size_t;
        CL_IMAGE_REQUIREMENTS_SIZE_EXT: size_t;
        CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT: cl_uint;
        CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT: cl_uint;
        CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT: cl_uint;
        CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT: cl_uint;
    }

    MemAlloc {
        CL_MEM_ALLOC_FLAGS_INTEL: cl_mem_alloc_flags_intel;
        CL_MEM_ALLOC_TYPE_INTEL: cl_unified_shared_memory_type_intel;
        CL_MEM_ALLOC_BASE_PTR_INTEL: (*mut c_void);
        CL_MEM_ALLOC_SIZE_INTEL: size_t;
        CL_MEM_ALLOC_DEVICE_INTEL: cl_device_id;
        CL_MEM_ALLOC_BUFFER_LOCATION_INTEL_USM = CL_MEM_ALLOC_BUFFER_LOCATION_INTEL: cl_uint;
    }

    SvmPointer {
        CL_SVM_INFO_TYPE_INDEX_KHR: cl_uint;
        CL_SVM_INFO_CAPABILITIES_KHR: cl_svm_capabilities_khr;
        CL_SVM_INFO_PROPERTIES_KHR: (Vec<cl_svm_alloc_properties_khr>);
        CL_SVM_INFO_ACCESS_FLAGS_KHR: cl_svm_alloc_access_flags_khr;
        CL_SVM_INFO_BASE_PTR_KHR: (*mut c_void);
        CL_SVM_INFO_SIZE_KHR: size_t;
        CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR: cl_device_id;
    }

    Accelerator {
        CL_ACCELERATOR_REFERENCE_COUNT_INTEL: cl_uint;
        CL_ACCELERATOR_CONTEXT_INTEL: cl_context;
        CL_ACCELERATOR_TYPE_INTEL: cl_accelerator_type_intel;
    }

    DeviceImage {
        /// This use of it is from `cl_qcom_ext_host_ptr`.
        CL_IMAGE_ROW_PITCH_QCOM = CL_IMAGE_ROW_PITCH: cl_uint;
        /// This use of it is from `cl_qcom_ext_host_ptr`.
        CL_IMAGE_SLICE_PITCH_QCOM = CL_IMAGE_SLICE_PITCH: cl_uint;
        CL_IMAGE_ROW_ALIGNMENT_QCOM: cl_uint;
        CL_IMAGE_SLICE_ALIGNMENT_QCOM: cl_uint;
    }

    Layer {
        CL_LAYER_API_VERSION: cl_layer_api_version;
        CL_LAYER_NAME: String;
    }

    Loader {
        CL_ICDL_OCL_VERSION: String;
        CL_ICDL_VERSION: String;
        CL_ICDL_NAME: String;
        CL_ICDL_VENDOR: String;
    }
}
