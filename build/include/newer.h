/* What later releases of OpenCL-Headers add to the pinned one. Each part is skipped for headers that
   have it, and can be deleted once the pin has it. The file itself stays, even if it is then empty.

   The generator takes a name's extension from the banner above it, or else its OpenCL version from
   the #ifdef around it. It takes a constant's type from the heading above it. */

#ifndef CL_VERSION_3_1
#define CL_VERSION_3_1 1
#ifdef CL_VERSION_3_1

/* OpenCL 3.1 only promotes and renames. */
typedef cl_device_integer_dot_product_capabilities_khr cl_device_integer_dot_product_capabilities;
typedef cl_device_integer_dot_product_acceleration_properties_khr
    cl_device_integer_dot_product_acceleration_properties;

#define CL_UUID_SIZE CL_UUID_SIZE_KHR
#define CL_LUID_SIZE CL_LUID_SIZE_KHR

/* cl_device_integer_dot_product_capabilities */
#define CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR
#define CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED \
    CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR

/* cl_device_info */
#define CL_DEVICE_MAX_WORK_GROUP_SIZES CL_DEVICE_MAX_WORK_ITEM_SIZES
#define CL_DEVICE_UUID CL_DEVICE_UUID_KHR
#define CL_DRIVER_UUID CL_DRIVER_UUID_KHR
#define CL_DEVICE_LUID_VALID CL_DEVICE_LUID_VALID_KHR
#define CL_DEVICE_LUID CL_DEVICE_LUID_KHR
#define CL_DEVICE_NODE_MASK CL_DEVICE_NODE_MASK_KHR
#define CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR
#define CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT \
    CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR
#define CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED \
    CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR
#define CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR
#define CL_DEVICE_SPIRV_EXTENSIONS CL_DEVICE_SPIRV_EXTENSIONS_KHR
#define CL_DEVICE_SPIRV_CAPABILITIES CL_DEVICE_SPIRV_CAPABILITIES_KHR

typedef clGetKernelSuggestedLocalWorkSizeKHR_t clGetKernelSuggestedLocalWorkSize_t;
typedef clGetKernelSuggestedLocalWorkSize_t *clGetKernelSuggestedLocalWorkSize_fn;
extern cl_int CL_API_CALL
clGetKernelSuggestedLocalWorkSize(cl_command_queue command_queue, cl_kernel kernel,
                                  cl_uint work_dim, const size_t *global_work_offset,
                                  const size_t *global_work_size,
                                  size_t *suggested_local_work_size);

/* Appends the new slot to cl_icd_dispatch, by expanding the name of its last field. */
#define clSetContextDestructorCallback \
    clSetContextDestructorCallback;    \
    clGetKernelSuggestedLocalWorkSize_t *clGetKernelSuggestedLocalWorkSize
#endif
#endif

#include <CL/cl_layer.h>
#undef clSetContextDestructorCallback

/****
* cl_loader_layers
****/
#ifndef CL_LAYER_PROPERTIES_LIST_END
typedef cl_properties cl_layer_properties;
#define CL_LAYER_PROPERTIES_LIST_END 0

extern cl_int CL_API_CALL
clInitLayerWithProperties(cl_uint num_entries, const cl_icd_dispatch *target_dispatch,
    cl_uint *num_entries_ret, const cl_icd_dispatch **layer_dispatch_ret,
    const cl_layer_properties *properties);
typedef cl_int CL_API_CALL
clInitLayerWithProperties_t(cl_uint num_entries, const cl_icd_dispatch *target_dispatch,
    cl_uint *num_entries_ret, const cl_icd_dispatch **layer_dispatch_ret,
    const cl_layer_properties *properties);
typedef clInitLayerWithProperties_t *clInitLayerWithProperties_fn;
typedef clInitLayerWithProperties_t *pfn_clInitLayerWithProperties;

extern cl_int CL_API_CALL
clDeinitLayer(void);
typedef cl_int CL_API_CALL
clDeinitLayer_t(void);
typedef clDeinitLayer_t *clDeinitLayer_fn;
typedef clDeinitLayer_t *pfn_clDeinitLayer;
#endif

/****
* cl_khr_command_buffer_mutable_dispatch
****/
#if defined(CL_ENABLE_BETA_EXTENSIONS) && !defined(CL_COMMAND_BUFFER_STATE_FINALIZED_KHR)

/* cl_command_buffer_state_khr */
#define CL_COMMAND_BUFFER_STATE_FINALIZED_KHR 2
#endif

/****
* cl_khr_icd_unloadable
****/
#ifndef cl_khr_icd_unloadable
#define CL_KHR_ICD_UNLOADABLE_EXTENSION_NAME "cl_khr_icd_unloadable"
#define CL_KHR_ICD_UNLOADABLE_EXTENSION_VERSION CL_MAKE_VERSION(1, 0, 0)

/* cl_platform_info */
#define CL_PLATFORM_UNLOADABLE_KHR 0x0921
#endif

/****
* cl_khr_external_memory_android_hardware_buffer
****/
#if defined(CL_ENABLE_BETA_EXTENSIONS) && !defined(cl_khr_external_memory_android_hardware_buffer)
#define CL_KHR_EXTERNAL_MEMORY_ANDROID_HARDWARE_BUFFER_EXTENSION_NAME "cl_khr_external_memory_android_hardware_buffer"
#define CL_KHR_EXTERNAL_MEMORY_ANDROID_HARDWARE_BUFFER_EXTENSION_VERSION CL_MAKE_VERSION(0, 9, 2)

/* cl_external_memory_handle_type_khr */
#define CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR 0x2070
#endif

/****
* cl_khr_unified_svm
****/
#if defined(CL_ENABLE_BETA_EXTENSIONS) && !defined(cl_khr_unified_svm)
#define CL_KHR_UNIFIED_SVM_EXTENSION_NAME "cl_khr_unified_svm"
#define CL_KHR_UNIFIED_SVM_EXTENSION_VERSION CL_MAKE_VERSION(0, 9, 0)

typedef cl_bitfield cl_svm_alloc_access_flags_khr;
typedef cl_bitfield cl_svm_capabilities_khr;
typedef cl_bitfield cl_svm_free_flags_khr;
typedef cl_properties cl_svm_alloc_properties_khr;
typedef cl_properties cl_svm_free_properties_khr;
typedef cl_uint cl_svm_pointer_info_khr;

/* cl_platform_info */
#define CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR 0x0909

/* cl_device_info */
#define CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR 0x1077

/* cl_kernel_exec_info */
#define CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR 0x11BB

/* cl_svm_capabilities_khr */
#define CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR 0x0001
#define CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR 0x0002
#define CL_SVM_CAPABILITY_DEVICE_OWNED_KHR 0x0004
#define CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR 0x0008
#define CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR 0x0010
#define CL_SVM_CAPABILITY_HOST_OWNED_KHR 0x0020
#define CL_SVM_CAPABILITY_HOST_READ_KHR 0x0040
#define CL_SVM_CAPABILITY_HOST_WRITE_KHR 0x0080
#define CL_SVM_CAPABILITY_HOST_MAP_KHR 0x0100
#define CL_SVM_CAPABILITY_DEVICE_READ_KHR 0x0200
#define CL_SVM_CAPABILITY_DEVICE_WRITE_KHR 0x0400
#define CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR 0x0800
#define CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR 0x1000
#define CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR 0x2000
#define CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR 0x4000
#define CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR 0x0F19
#define CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR 0x1FD9
#define CL_SVM_TYPE_MACRO_DEVICE_KHR 0x4E05
#define CL_SVM_TYPE_MACRO_HOST_KHR 0x46F9
#define CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR 0x46C1
#define CL_SVM_TYPE_MACRO_SYSTEM_KHR 0x7FDB

/* cl_svm_alloc_properties_khr */
#define CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR 0x2078
#define CL_SVM_ALLOC_ACCESS_FLAGS_KHR 0x2079
#define CL_SVM_ALLOC_ALIGNMENT_KHR 0x207A

/* cl_svm_alloc_access_flags_khr */
#define CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR 0x0001
#define CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR 0x0002
#define CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR 0x0100
#define CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR 0x0200

/* cl_svm_pointer_info_khr */
#define CL_SVM_INFO_TYPE_INDEX_KHR 0x2088
#define CL_SVM_INFO_CAPABILITIES_KHR 0x2089
#define CL_SVM_INFO_PROPERTIES_KHR 0x208A
#define CL_SVM_INFO_ACCESS_FLAGS_KHR 0x208B
#define CL_SVM_INFO_BASE_PTR_KHR 0x419B
#define CL_SVM_INFO_SIZE_KHR 0x419C
#define CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR 0x419D

extern void *CL_API_CALL
clSVMAllocWithPropertiesKHR(cl_context context, const cl_svm_alloc_properties_khr *properties,
    cl_uint svm_type_index, size_t size, cl_int *errcode_ret);
typedef void *CL_API_CALL
clSVMAllocWithPropertiesKHR_t(cl_context context, const cl_svm_alloc_properties_khr *properties,
    cl_uint svm_type_index, size_t size, cl_int *errcode_ret);
typedef clSVMAllocWithPropertiesKHR_t *clSVMAllocWithPropertiesKHR_fn;

extern cl_int CL_API_CALL
clSVMFreeWithPropertiesKHR(cl_context context, const cl_svm_free_properties_khr *properties,
    cl_svm_free_flags_khr flags, void *ptr);
typedef cl_int CL_API_CALL
clSVMFreeWithPropertiesKHR_t(cl_context context, const cl_svm_free_properties_khr *properties,
    cl_svm_free_flags_khr flags, void *ptr);
typedef clSVMFreeWithPropertiesKHR_t *clSVMFreeWithPropertiesKHR_fn;

extern cl_int CL_API_CALL
clGetSVMPointerInfoKHR(cl_context context, cl_device_id device, const void *ptr,
    cl_svm_pointer_info_khr param_name, size_t param_value_size, void *param_value,
    size_t *param_value_size_ret);
typedef cl_int CL_API_CALL
clGetSVMPointerInfoKHR_t(cl_context context, cl_device_id device, const void *ptr,
    cl_svm_pointer_info_khr param_name, size_t param_value_size, void *param_value,
    size_t *param_value_size_ret);
typedef clGetSVMPointerInfoKHR_t *clGetSVMPointerInfoKHR_fn;

extern cl_int CL_API_CALL
clGetSVMSuggestedTypeIndexKHR(cl_context context, cl_svm_capabilities_khr required_capabilities,
    cl_svm_capabilities_khr desired_capabilities, const cl_svm_alloc_properties_khr *properties,
    size_t size, cl_uint *suggested_svm_type_index);
typedef cl_int CL_API_CALL
clGetSVMSuggestedTypeIndexKHR_t(cl_context context, cl_svm_capabilities_khr required_capabilities,
    cl_svm_capabilities_khr desired_capabilities, const cl_svm_alloc_properties_khr *properties,
    size_t size, cl_uint *suggested_svm_type_index);
typedef clGetSVMSuggestedTypeIndexKHR_t *clGetSVMSuggestedTypeIndexKHR_fn;
#endif

/****
* cl_img_unified_svm_external_memory_dma_buf
****/
#if defined(CL_ENABLE_BETA_EXTENSIONS) && !defined(cl_img_unified_svm_external_memory_dma_buf)
#define CL_IMG_UNIFIED_SVM_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_NAME "cl_img_unified_svm_external_memory_dma_buf"
#define CL_IMG_UNIFIED_SVM_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_VERSION CL_MAKE_VERSION(1, 1, 0)

/* cl_svm_alloc_properties_khr */
#define CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG 0x4220
#define CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG 0x4221
#endif

/****
* cl_img_safety_mechanisms
****/
#ifndef cl_img_safety_mechanisms
#define CL_IMG_SAFETY_MECHANISMS_EXTENSION_NAME "cl_img_safety_mechanisms"
#define CL_IMG_SAFETY_MECHANISMS_EXTENSION_VERSION CL_MAKE_VERSION(1, 0, 0)

typedef cl_bitfield cl_context_safety_properties_img;

/* cl_context_properties */
#define CL_CONTEXT_SAFETY_PROPERTIES_IMG 0x40D9

/* cl_context_safety_properties_img */
#define CL_CONTEXT_WORKGROUP_PROTECTION_IMG 0x1
#define CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG 0x2

/* cl_device_info */
#define CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG 0x40DA
#define CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG 0x40DB
#define CL_DEVICE_SAFETY_MEM_SIZE_IMG 0x40DC

/* Error codes */
#define CL_ECC_RECOVERED_IMG 0x40DD
#define CL_PAGE_FAULT_IMG -1127
#define CL_SAFETY_FAULT_IMG -1128
#define CL_GENERAL_FAULT_IMG -1129
#define CL_ECC_UNRECOVERED_IMG -1130
#endif

/****
* cl_intel_kernel_allocations_info
****/
#ifndef cl_intel_kernel_allocations_info
#define CL_INTEL_KERNEL_ALLOCATIONS_INFO_EXTENSION_NAME "cl_intel_kernel_allocations_info"
#define CL_INTEL_KERNEL_ALLOCATIONS_INFO_EXTENSION_VERSION CL_MAKE_VERSION(1, 0, 0)

typedef struct _cl_kernel_allocation_info_intel {
    void *base;
    size_t size;
    cl_unified_shared_memory_type_intel type;
    cl_int arg_index;
} cl_kernel_allocation_info_intel;

/* cl_kernel_work_group_info */
#define CL_KERNEL_ALLOCATIONS_INFO_INTEL 0x425A
#endif
