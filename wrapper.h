/* The input of the generator and of the ABI test: every Khronos header, with nothing hidden. */

#include <stddef.h>
#include <stdint.h>

#define CL_ENABLE_BETA_EXTENSIONS
#define CL_USE_DEPRECATED_OPENCL_1_0_APIS

/* The Direct3D declarations need _WIN32, and the bindings are the same for every target. */
#ifndef _WIN32
#define _WIN32
#define CL_API_CALL
#define CL_CALLBACK
#endif

#include <CL/opencl.h>
#include <CL/cl_d3d10.h>
#include <CL/cl_d3d11.h>
#include <CL/cl_dx9_media_sharing.h>
#include <CL/cl_egl.h>
#include <CL/cl_function_types.h>
#include <CL/cl_half.h>
#include <CL/cl_va_api_media_sharing_intel.h>

/* OpenCL 3.1, for headers that predate it. It only promotes and renames. */
#ifndef CL_VERSION_3_1
#define CL_VERSION_3_1 1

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

#include <CL/cl_layer.h>
#undef clSetContextDestructorCallback
