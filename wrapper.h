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

#include "build/include/newer.h" /* before cl_layer.h, whose dispatch table it may extend */
#include "build/include/vendors.h"

#include <CL/cl_layer.h>
