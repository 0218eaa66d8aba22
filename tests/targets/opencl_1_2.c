/* A fake OpenCL library that exports nothing newer than 1.2, for what no real driver shows.
   It has one platform and one device, takes a while to start, and fails every build. */

#define CL_TARGET_OPENCL_VERSION 120
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#include <CL/cl.h>
#include <string.h>
#include <unistd.h>

static char object;
#define HANDLE ((void *)&object)

static cl_int answer(const void *value, size_t length, size_t size, void *out, size_t *size_ret) {
    if (out && size < length) return CL_INVALID_VALUE;
    if (out) memcpy(out, value, length);
    if (size_ret) *size_ret = length;
    return CL_SUCCESS;
}
#define ANSWER(value) answer(&(value), sizeof(value), size, out, size_ret)

static cl_int one_handle(void *out, cl_uint *count) {
    if (out) *(void **)out = HANDLE;
    if (count) *count = 1;
    return CL_SUCCESS;
}

cl_int CL_API_CALL clGetPlatformIDs(cl_uint room, cl_platform_id *out, cl_uint *count) {
    return one_handle(out, count);
}

cl_int CL_API_CALL clGetDeviceIDs(cl_platform_id platform, cl_device_type types, cl_uint room,
                                  cl_device_id *out, cl_uint *count) {
    static _Atomic int calls, started;
    if (calls++ == 0) usleep(100000), started = 1;
    return started && types == CL_DEVICE_TYPE_ALL ? one_handle(out, count) : CL_DEVICE_NOT_FOUND;
}

cl_int CL_API_CALL clGetPlatformInfo(cl_platform_id platform, cl_platform_info name, size_t size,
                                     void *out, size_t *size_ret) {
    return ANSWER("Fake 1.2");
}

cl_int CL_API_CALL clGetDeviceInfo(cl_device_id device, cl_device_info name, size_t size, void *out,
                                   size_t *size_ret) {
    return CL_INVALID_VALUE;
}

cl_int CL_API_CALL clGetContextInfo(cl_context context, cl_context_info name, size_t size,
                                    void *out, size_t *size_ret) {
    return CL_INVALID_VALUE;
}

cl_program CL_API_CALL clCreateProgramWithSource(cl_context context, cl_uint count,
                                                 const char **texts, const size_t *lengths,
                                                 cl_int *code) {
    *code = count == 1 && lengths[0] == 4 ? CL_SUCCESS : CL_INVALID_VALUE;
    return HANDLE;
}

cl_int CL_API_CALL clGetProgramInfo(cl_program program, cl_program_info name, size_t size,
                                    void *out, size_t *size_ret) {
    const void *device = HANDLE;
    return name == CL_PROGRAM_DEVICES ? ANSWER(device) : CL_INVALID_VALUE;
}

cl_int CL_API_CALL clGetProgramBuildInfo(cl_program program, cl_device_id device,
                                         cl_program_build_info name, size_t size, void *out,
                                         size_t *size_ret) {
    return ANSWER("fake log\n");
}

typedef void(CL_CALLBACK *notify_fn)(cl_program, void *);

cl_int CL_API_CALL clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices,
                                  const char *options, notify_fn notify, void *data) {
    /* With the wrong calling convention, each call would move the stack pointer. */
    for (int i = 0; notify && i < 1000000; i++) notify(program, data);
    return CL_BUILD_PROGRAM_FAILURE;
}

cl_int CL_API_CALL clCompileProgram(cl_program program, cl_uint count, const cl_device_id *devices,
                                    const char *options, cl_uint header_count,
                                    const cl_program *headers, const char **names, notify_fn notify,
                                    void *data) {
    return CL_COMPILE_PROGRAM_FAILURE;
}

cl_program CL_API_CALL clLinkProgram(cl_context context, cl_uint count, const cl_device_id *devices,
                                     const char *options, cl_uint input_count,
                                     const cl_program *inputs, notify_fn notify, void *data,
                                     cl_int *code) {
    *code = CL_LINK_PROGRAM_FAILURE;
    return HANDLE;
}

cl_int CL_API_CALL clCreateKernelsInProgram(cl_program program, cl_uint room, cl_kernel *out,
                                            cl_uint *count) {
    return one_handle(out, count);
}

cl_int CL_API_CALL clReleaseProgram(cl_program program) { return CL_SUCCESS; }

void *CL_API_CALL clGetExtensionFunctionAddress(const char *name) { return NULL; }

void *CL_API_CALL clGetExtensionFunctionAddressForPlatform(cl_platform_id platform,
                                                           const char *name) {
    return NULL;
}
