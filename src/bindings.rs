// Generated from the Khronos OpenCL headers. To update, run scripts/regenerate.

pub type cl_char = i8;
pub type cl_uchar = u8;
pub type cl_short = i16;
pub type cl_ushort = u16;
pub type cl_int = i32;
pub type cl_uint = u32;
pub type cl_long = i64;
pub type cl_ulong = u64;
pub type cl_half = u16;
pub type cl_float = f32;
pub type cl_double = f64;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(2))]
pub struct cl_char2 {
    pub s: [cl_char; 2usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_char2 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(4))]
pub struct cl_char4 {
    pub s: [cl_char; 4usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_char4 {}
pub type cl_char3 = cl_char4;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(8))]
pub struct cl_char8 {
    pub s: [cl_char; 8usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_char8 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_char16 {
    pub s: [cl_char; 16usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_char16 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(2))]
pub struct cl_uchar2 {
    pub s: [cl_uchar; 2usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_uchar2 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(4))]
pub struct cl_uchar4 {
    pub s: [cl_uchar; 4usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_uchar4 {}
pub type cl_uchar3 = cl_uchar4;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(8))]
pub struct cl_uchar8 {
    pub s: [cl_uchar; 8usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_uchar8 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_uchar16 {
    pub s: [cl_uchar; 16usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_uchar16 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(4))]
pub struct cl_short2 {
    pub s: [cl_short; 2usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_short2 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(8))]
pub struct cl_short4 {
    pub s: [cl_short; 4usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_short4 {}
pub type cl_short3 = cl_short4;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_short8 {
    pub s: [cl_short; 8usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_short8 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(32))]
pub struct cl_short16 {
    pub s: [cl_short; 16usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_short16 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(4))]
pub struct cl_ushort2 {
    pub s: [cl_ushort; 2usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_ushort2 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(8))]
pub struct cl_ushort4 {
    pub s: [cl_ushort; 4usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_ushort4 {}
pub type cl_ushort3 = cl_ushort4;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_ushort8 {
    pub s: [cl_ushort; 8usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_ushort8 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(32))]
pub struct cl_ushort16 {
    pub s: [cl_ushort; 16usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_ushort16 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(4))]
pub struct cl_half2 {
    pub s: [cl_half; 2usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_half2 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(8))]
pub struct cl_half4 {
    pub s: [cl_half; 4usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_half4 {}
pub type cl_half3 = cl_half4;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_half8 {
    pub s: [cl_half; 8usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_half8 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(32))]
pub struct cl_half16 {
    pub s: [cl_half; 16usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_half16 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(8))]
pub struct cl_int2 {
    pub s: [cl_int; 2usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_int2 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_int4 {
    pub s: [cl_int; 4usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_int4 {}
pub type cl_int3 = cl_int4;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(32))]
pub struct cl_int8 {
    pub s: [cl_int; 8usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_int8 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(64))]
pub struct cl_int16 {
    pub s: [cl_int; 16usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_int16 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(8))]
pub struct cl_uint2 {
    pub s: [cl_uint; 2usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_uint2 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_uint4 {
    pub s: [cl_uint; 4usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_uint4 {}
pub type cl_uint3 = cl_uint4;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(32))]
pub struct cl_uint8 {
    pub s: [cl_uint; 8usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_uint8 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(64))]
pub struct cl_uint16 {
    pub s: [cl_uint; 16usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_uint16 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_long2 {
    pub s: [cl_long; 2usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_long2 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(32))]
pub struct cl_long4 {
    pub s: [cl_long; 4usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_long4 {}
pub type cl_long3 = cl_long4;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(64))]
pub struct cl_long8 {
    pub s: [cl_long; 8usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_long8 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(128))]
pub struct cl_long16 {
    pub s: [cl_long; 16usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_long16 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_ulong2 {
    pub s: [cl_ulong; 2usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_ulong2 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(32))]
pub struct cl_ulong4 {
    pub s: [cl_ulong; 4usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_ulong4 {}
pub type cl_ulong3 = cl_ulong4;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(64))]
pub struct cl_ulong8 {
    pub s: [cl_ulong; 8usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_ulong8 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(128))]
pub struct cl_ulong16 {
    pub s: [cl_ulong; 16usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_ulong16 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(8))]
pub struct cl_float2 {
    pub s: [cl_float; 2usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_float2 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_float4 {
    pub s: [cl_float; 4usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_float4 {}
pub type cl_float3 = cl_float4;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(32))]
pub struct cl_float8 {
    pub s: [cl_float; 8usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_float8 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(64))]
pub struct cl_float16 {
    pub s: [cl_float; 16usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_float16 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(16))]
pub struct cl_double2 {
    pub s: [cl_double; 2usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_double2 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(32))]
pub struct cl_double4 {
    pub s: [cl_double; 4usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_double4 {}
pub type cl_double3 = cl_double4;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(64))]
pub struct cl_double8 {
    pub s: [cl_double; 8usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_double8 {}
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
#[repr(align(128))]
pub struct cl_double16 {
    pub s: [cl_double; 16usize],
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for cl_double16 {}
#[derive(Debug)]
#[repr(C)]
pub struct _cl_platform_id {
    _unused: [u8; 0],
}
pub type cl_platform_id = *mut _cl_platform_id;
#[derive(Debug)]
#[repr(C)]
pub struct _cl_device_id {
    _unused: [u8; 0],
}
pub type cl_device_id = *mut _cl_device_id;
#[derive(Debug)]
#[repr(C)]
pub struct _cl_context {
    _unused: [u8; 0],
}
pub type cl_context = *mut _cl_context;
#[derive(Debug)]
#[repr(C)]
pub struct _cl_command_queue {
    _unused: [u8; 0],
}
pub type cl_command_queue = *mut _cl_command_queue;
#[derive(Debug)]
#[repr(C)]
pub struct _cl_mem {
    _unused: [u8; 0],
}
pub type cl_mem = *mut _cl_mem;
#[derive(Debug)]
#[repr(C)]
pub struct _cl_program {
    _unused: [u8; 0],
}
pub type cl_program = *mut _cl_program;
#[derive(Debug)]
#[repr(C)]
pub struct _cl_kernel {
    _unused: [u8; 0],
}
pub type cl_kernel = *mut _cl_kernel;
#[derive(Debug)]
#[repr(C)]
pub struct _cl_event {
    _unused: [u8; 0],
}
pub type cl_event = *mut _cl_event;
#[derive(Debug)]
#[repr(C)]
pub struct _cl_sampler {
    _unused: [u8; 0],
}
pub type cl_sampler = *mut _cl_sampler;
pub type cl_bool = cl_uint;
pub type cl_bitfield = cl_ulong;
pub type cl_properties = cl_ulong;
pub type cl_device_type = cl_bitfield;
pub type cl_platform_info = cl_uint;
pub type cl_device_info = cl_uint;
pub type cl_device_fp_config = cl_bitfield;
pub type cl_device_mem_cache_type = cl_uint;
pub type cl_device_local_mem_type = cl_uint;
pub type cl_device_exec_capabilities = cl_bitfield;
pub type cl_device_svm_capabilities = cl_bitfield;
pub type cl_command_queue_properties = cl_bitfield;
pub type cl_device_partition_property = isize;
pub type cl_device_affinity_domain = cl_bitfield;
pub type cl_context_properties = isize;
pub type cl_context_info = cl_uint;
pub type cl_queue_properties = cl_properties;
pub type cl_command_queue_info = cl_uint;
pub type cl_channel_order = cl_uint;
pub type cl_channel_type = cl_uint;
pub type cl_mem_flags = cl_bitfield;
pub type cl_svm_mem_flags = cl_bitfield;
pub type cl_mem_object_type = cl_uint;
pub type cl_mem_info = cl_uint;
pub type cl_mem_migration_flags = cl_bitfield;
pub type cl_image_info = cl_uint;
pub type cl_buffer_create_type = cl_uint;
pub type cl_addressing_mode = cl_uint;
pub type cl_filter_mode = cl_uint;
pub type cl_sampler_info = cl_uint;
pub type cl_map_flags = cl_bitfield;
pub type cl_pipe_properties = isize;
pub type cl_pipe_info = cl_uint;
pub type cl_program_info = cl_uint;
pub type cl_program_build_info = cl_uint;
pub type cl_program_binary_type = cl_uint;
pub type cl_build_status = cl_int;
pub type cl_kernel_info = cl_uint;
pub type cl_kernel_arg_info = cl_uint;
pub type cl_kernel_arg_address_qualifier = cl_uint;
pub type cl_kernel_arg_access_qualifier = cl_uint;
pub type cl_kernel_arg_type_qualifier = cl_bitfield;
pub type cl_kernel_work_group_info = cl_uint;
pub type cl_kernel_sub_group_info = cl_uint;
pub type cl_event_info = cl_uint;
pub type cl_command_type = cl_uint;
pub type cl_profiling_info = cl_uint;
pub type cl_sampler_properties = cl_properties;
pub type cl_kernel_exec_info = cl_uint;
pub type cl_device_atomic_capabilities = cl_bitfield;
pub type cl_device_device_enqueue_capabilities = cl_bitfield;
pub type cl_khronos_vendor_id = cl_uint;
pub type cl_mem_properties = cl_properties;
pub type cl_version = cl_uint;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct _cl_image_format {
    pub image_channel_order: cl_channel_order,
    pub image_channel_data_type: cl_channel_type,
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for _cl_image_format {}
pub type cl_image_format = _cl_image_format;
#[derive(Clone, Copy, Debug, Default)]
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
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for _cl_image_desc {}
pub type cl_image_desc = _cl_image_desc;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct _cl_buffer_region {
    pub origin: size_t,
    pub size: size_t,
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for _cl_buffer_region {}
pub type cl_buffer_region = _cl_buffer_region;
#[derive(Clone, Copy)]
#[repr(C)]
pub struct _cl_name_version {
    pub version: cl_version,
    pub name: [libc::c_char; 64usize],
}
impl _cl_name_version {
    /// The field of this name as text, up to its first NUL. Invalid UTF-8 is replaced.
    pub fn name(&self) -> alloc::borrow::Cow<'_, str> {
        let length = self.name.iter().take_while(|&&it| it != 0).count();
        let bytes = unsafe {
            core::slice::from_raw_parts(self.name.as_ptr().cast(), length)
        };
        alloc::string::String::from_utf8_lossy(bytes)
    }
}
impl Default for _cl_name_version {
    fn default() -> Self {
        crate::info::Plain::zeroed()
    }
}
impl core::fmt::Debug for _cl_name_version {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("cl_name_version")
            .field("version", &self.version)
            .field("name", &self.name())
            .finish()
    }
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for _cl_name_version {}
pub type cl_name_version = _cl_name_version;
pub type cl_GLint = libc::c_int;
pub type cl_GLenum = libc::c_uint;
pub type cl_GLuint = libc::c_uint;
pub type cl_gl_context_info = cl_uint;
pub type cl_gl_object_type = cl_uint;
pub type cl_gl_texture_info = cl_uint;
pub type cl_gl_platform_info = cl_uint;
pub type clGetGLContextInfoKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        properties: *const cl_context_properties,
        param_name: cl_gl_context_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
pub type clGetGLContextInfoKHR_fn = clGetGLContextInfoKHR_t;
pub type clCreateFromGLBuffer_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        bufobj: cl_GLuint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
pub type clCreateFromGLBuffer_fn = clCreateFromGLBuffer_t;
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
pub type clCreateFromGLTexture_fn = clCreateFromGLTexture_t;
pub type clCreateFromGLRenderbuffer_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        renderbuffer: cl_GLuint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
pub type clCreateFromGLRenderbuffer_fn = clCreateFromGLRenderbuffer_t;
pub type clGetGLObjectInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        memobj: cl_mem,
        gl_object_type: *mut cl_gl_object_type,
        gl_object_name: *mut cl_GLuint,
    ) -> cl_int,
>;
pub type clGetGLObjectInfo_fn = clGetGLObjectInfo_t;
pub type clGetGLTextureInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        memobj: cl_mem,
        param_name: cl_gl_texture_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
pub type clGetGLTextureInfo_fn = clGetGLTextureInfo_t;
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
pub type clEnqueueAcquireGLObjects_fn = clEnqueueAcquireGLObjects_t;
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
pub type clEnqueueReleaseGLObjects_fn = clEnqueueReleaseGLObjects_t;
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
pub type clCreateFromGLTexture2D_fn = clCreateFromGLTexture2D_t;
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
pub type clCreateFromGLTexture3D_fn = clCreateFromGLTexture3D_t;
#[derive(Debug)]
#[repr(C)]
pub struct __GLsync {
    _unused: [u8; 0],
}
pub type cl_GLsync = *mut __GLsync;
pub type clCreateEventFromGLsyncKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        sync: cl_GLsync,
        errcode_ret: *mut cl_int,
    ) -> cl_event,
>;
pub type clCreateEventFromGLsyncKHR_fn = clCreateEventFromGLsyncKHR_t;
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
pub type clGetSupportedGLTextureFormatsINTEL_fn = clGetSupportedGLTextureFormatsINTEL_t;
pub type cl_device_command_buffer_capabilities_khr = cl_bitfield;
#[derive(Debug)]
#[repr(C)]
pub struct _cl_command_buffer_khr {
    _unused: [u8; 0],
}
pub type cl_command_buffer_khr = *mut _cl_command_buffer_khr;
pub type cl_sync_point_khr = cl_uint;
pub type cl_command_buffer_info_khr = cl_uint;
pub type cl_command_buffer_state_khr = cl_uint;
pub type cl_command_buffer_properties_khr = cl_properties;
pub type cl_command_buffer_flags_khr = cl_bitfield;
pub type cl_command_properties_khr = cl_properties;
#[derive(Debug)]
#[repr(C)]
pub struct _cl_mutable_command_khr {
    _unused: [u8; 0],
}
pub type cl_mutable_command_khr = *mut _cl_mutable_command_khr;
pub type clCreateCommandBufferKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        num_queues: cl_uint,
        queues: *const cl_command_queue,
        properties: *const cl_command_buffer_properties_khr,
        errcode_ret: *mut cl_int,
    ) -> cl_command_buffer_khr,
>;
pub type clCreateCommandBufferKHR_fn = clCreateCommandBufferKHR_t;
pub type clFinalizeCommandBufferKHR_t = ::core::option::Option<
    unsafe extern "system" fn(command_buffer: cl_command_buffer_khr) -> cl_int,
>;
pub type clFinalizeCommandBufferKHR_fn = clFinalizeCommandBufferKHR_t;
pub type clRetainCommandBufferKHR_t = ::core::option::Option<
    unsafe extern "system" fn(command_buffer: cl_command_buffer_khr) -> cl_int,
>;
pub type clRetainCommandBufferKHR_fn = clRetainCommandBufferKHR_t;
pub type clReleaseCommandBufferKHR_t = ::core::option::Option<
    unsafe extern "system" fn(command_buffer: cl_command_buffer_khr) -> cl_int,
>;
pub type clReleaseCommandBufferKHR_fn = clReleaseCommandBufferKHR_t;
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
pub type clEnqueueCommandBufferKHR_fn = clEnqueueCommandBufferKHR_t;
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
pub type clCommandBarrierWithWaitListKHR_fn = clCommandBarrierWithWaitListKHR_t;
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
pub type clCommandCopyBufferKHR_fn = clCommandCopyBufferKHR_t;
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
pub type clCommandCopyBufferRectKHR_fn = clCommandCopyBufferRectKHR_t;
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
pub type clCommandCopyBufferToImageKHR_fn = clCommandCopyBufferToImageKHR_t;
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
pub type clCommandCopyImageKHR_fn = clCommandCopyImageKHR_t;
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
pub type clCommandCopyImageToBufferKHR_fn = clCommandCopyImageToBufferKHR_t;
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
pub type clCommandFillBufferKHR_fn = clCommandFillBufferKHR_t;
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
pub type clCommandFillImageKHR_fn = clCommandFillImageKHR_t;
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
pub type clCommandNDRangeKernelKHR_fn = clCommandNDRangeKernelKHR_t;
pub type clGetCommandBufferInfoKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_buffer: cl_command_buffer_khr,
        param_name: cl_command_buffer_info_khr,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
pub type clGetCommandBufferInfoKHR_fn = clGetCommandBufferInfoKHR_t;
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
pub type clCommandSVMMemcpyKHR_fn = clCommandSVMMemcpyKHR_t;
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
pub type clCommandSVMMemFillKHR_fn = clCommandSVMMemFillKHR_t;
pub type cl_platform_command_buffer_capabilities_khr = cl_bitfield;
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
pub type clRemapCommandBufferKHR_fn = clRemapCommandBufferKHR_t;
pub type cl_command_buffer_update_type_khr = cl_uint;
pub type cl_mutable_dispatch_fields_khr = cl_bitfield;
pub type cl_mutable_command_info_khr = cl_uint;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct _cl_mutable_dispatch_arg_khr {
    pub arg_index: cl_uint,
    pub arg_size: size_t,
    pub arg_value: *const libc::c_void,
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for _cl_mutable_dispatch_arg_khr {}
pub type cl_mutable_dispatch_arg_khr = _cl_mutable_dispatch_arg_khr;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct _cl_mutable_dispatch_exec_info_khr {
    pub param_name: cl_uint,
    pub param_value_size: size_t,
    pub param_value: *const libc::c_void,
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for _cl_mutable_dispatch_exec_info_khr {}
pub type cl_mutable_dispatch_exec_info_khr = _cl_mutable_dispatch_exec_info_khr;
#[derive(Clone, Copy, Debug, Default)]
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
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for _cl_mutable_dispatch_config_khr {}
pub type cl_mutable_dispatch_config_khr = _cl_mutable_dispatch_config_khr;
pub type cl_mutable_dispatch_asserts_khr = cl_bitfield;
pub type clUpdateMutableCommandsKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_buffer: cl_command_buffer_khr,
        num_configs: cl_uint,
        config_types: *const cl_command_buffer_update_type_khr,
        configs: *mut *const libc::c_void,
    ) -> cl_int,
>;
pub type clUpdateMutableCommandsKHR_fn = clUpdateMutableCommandsKHR_t;
pub type clGetMutableCommandInfoKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        command: cl_mutable_command_khr,
        param_name: cl_mutable_command_info_khr,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
pub type clGetMutableCommandInfoKHR_fn = clGetMutableCommandInfoKHR_t;
pub type clSetMemObjectDestructorAPPLE_t = ::core::option::Option<
    unsafe extern "system" fn(
        memobj: cl_mem,
        pfn_notify: ::core::option::Option<
            unsafe extern "system" fn(memobj: cl_mem, user_data: *mut libc::c_void),
        >,
        user_data: *mut libc::c_void,
    ) -> cl_int,
>;
pub type clSetMemObjectDestructorAPPLE_fn = clSetMemObjectDestructorAPPLE_t;
pub type clLogMessagesToSystemLogAPPLE_t = ::core::option::Option<
    unsafe extern "system" fn(
        errstr: *const libc::c_char,
        private_info: *const libc::c_void,
        cb: size_t,
        user_data: *mut libc::c_void,
    ),
>;
pub type clLogMessagesToSystemLogAPPLE_fn = clLogMessagesToSystemLogAPPLE_t;
pub type clLogMessagesToStdoutAPPLE_t = ::core::option::Option<
    unsafe extern "system" fn(
        errstr: *const libc::c_char,
        private_info: *const libc::c_void,
        cb: size_t,
        user_data: *mut libc::c_void,
    ),
>;
pub type clLogMessagesToStdoutAPPLE_fn = clLogMessagesToStdoutAPPLE_t;
pub type clLogMessagesToStderrAPPLE_t = ::core::option::Option<
    unsafe extern "system" fn(
        errstr: *const libc::c_char,
        private_info: *const libc::c_void,
        cb: size_t,
        user_data: *mut libc::c_void,
    ),
>;
pub type clLogMessagesToStderrAPPLE_fn = clLogMessagesToStderrAPPLE_t;
pub type clIcdGetPlatformIDsKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        num_entries: cl_uint,
        platforms: *mut cl_platform_id,
        num_platforms: *mut cl_uint,
    ) -> cl_int,
>;
pub type clIcdGetPlatformIDsKHR_fn = clIcdGetPlatformIDsKHR_t;
pub type clIcdGetFunctionAddressForPlatformKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        platform: cl_platform_id,
        func_name: *const libc::c_char,
    ) -> *mut libc::c_void,
>;
pub type clIcdGetFunctionAddressForPlatformKHR_fn = clIcdGetFunctionAddressForPlatformKHR_t;
pub type clIcdSetPlatformDispatchDataKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        platform: cl_platform_id,
        dispatch_data: *mut libc::c_void,
    ) -> cl_int,
>;
pub type clIcdSetPlatformDispatchDataKHR_fn = clIcdSetPlatformDispatchDataKHR_t;
pub type clCreateProgramWithILKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        il: *const libc::c_void,
        length: size_t,
        errcode_ret: *mut cl_int,
    ) -> cl_program,
>;
pub type clCreateProgramWithILKHR_fn = clCreateProgramWithILKHR_t;
pub type cl_context_memory_initialize_khr = cl_bitfield;
pub type cl_device_terminate_capability_khr = cl_bitfield;
pub type clTerminateContextKHR_t = ::core::option::Option<
    unsafe extern "system" fn(context: cl_context) -> cl_int,
>;
pub type clTerminateContextKHR_fn = clTerminateContextKHR_t;
pub type cl_queue_properties_khr = cl_properties;
pub type clCreateCommandQueueWithPropertiesKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        device: cl_device_id,
        properties: *const cl_queue_properties_khr,
        errcode_ret: *mut cl_int,
    ) -> cl_command_queue,
>;
pub type clCreateCommandQueueWithPropertiesKHR_fn = clCreateCommandQueueWithPropertiesKHR_t;
pub type cl_device_partition_property_ext = cl_ulong;
pub type clReleaseDeviceEXT_t = ::core::option::Option<
    unsafe extern "system" fn(device: cl_device_id) -> cl_int,
>;
pub type clReleaseDeviceEXT_fn = clReleaseDeviceEXT_t;
pub type clRetainDeviceEXT_t = ::core::option::Option<
    unsafe extern "system" fn(device: cl_device_id) -> cl_int,
>;
pub type clRetainDeviceEXT_fn = clRetainDeviceEXT_t;
pub type clCreateSubDevicesEXT_t = ::core::option::Option<
    unsafe extern "system" fn(
        in_device: cl_device_id,
        properties: *const cl_device_partition_property_ext,
        num_entries: cl_uint,
        out_devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> cl_int,
>;
pub type clCreateSubDevicesEXT_fn = clCreateSubDevicesEXT_t;
pub type cl_mem_migration_flags_ext = cl_bitfield;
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
pub type clEnqueueMigrateMemObjectEXT_fn = clEnqueueMigrateMemObjectEXT_t;
pub type cl_image_pitch_info_qcom = cl_uint;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct _cl_mem_ext_host_ptr {
    pub allocation_type: cl_uint,
    pub host_cache_policy: cl_uint,
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for _cl_mem_ext_host_ptr {}
pub type cl_mem_ext_host_ptr = _cl_mem_ext_host_ptr;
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
pub type clGetDeviceImageInfoQCOM_fn = clGetDeviceImageInfoQCOM_t;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct _cl_mem_ion_host_ptr {
    pub ext_host_ptr: cl_mem_ext_host_ptr,
    pub ion_filedesc: libc::c_int,
    pub ion_hostptr: *mut libc::c_void,
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for _cl_mem_ion_host_ptr {}
pub type cl_mem_ion_host_ptr = _cl_mem_ion_host_ptr;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct _cl_mem_android_native_buffer_host_ptr {
    pub ext_host_ptr: cl_mem_ext_host_ptr,
    pub anb_ptr: *mut libc::c_void,
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for _cl_mem_android_native_buffer_host_ptr {}
pub type cl_mem_android_native_buffer_host_ptr = _cl_mem_android_native_buffer_host_ptr;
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
pub type clEnqueueAcquireGrallocObjectsIMG_fn = clEnqueueAcquireGrallocObjectsIMG_t;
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
pub type clEnqueueReleaseGrallocObjectsIMG_fn = clEnqueueReleaseGrallocObjectsIMG_t;
pub type cl_mipmap_filter_mode_img = cl_uint;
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
pub type clEnqueueGenerateMipmapIMG_fn = clEnqueueGenerateMipmapIMG_t;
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
pub type clGetKernelSubGroupInfoKHR_fn = clGetKernelSubGroupInfoKHR_t;
pub type cl_queue_priority_khr = cl_uint;
pub type cl_queue_throttle_khr = cl_uint;
pub type cl_version_khr = cl_uint;
#[derive(Clone, Copy)]
#[repr(C)]
pub struct _cl_name_version_khr {
    pub version: cl_version_khr,
    pub name: [libc::c_char; 64usize],
}
impl _cl_name_version_khr {
    /// The field of this name as text, up to its first NUL. Invalid UTF-8 is replaced.
    pub fn name(&self) -> alloc::borrow::Cow<'_, str> {
        let length = self.name.iter().take_while(|&&it| it != 0).count();
        let bytes = unsafe {
            core::slice::from_raw_parts(self.name.as_ptr().cast(), length)
        };
        alloc::string::String::from_utf8_lossy(bytes)
    }
}
impl Default for _cl_name_version_khr {
    fn default() -> Self {
        crate::info::Plain::zeroed()
    }
}
impl core::fmt::Debug for _cl_name_version_khr {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("cl_name_version_khr")
            .field("version", &self.version)
            .field("name", &self.name())
            .finish()
    }
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for _cl_name_version_khr {}
pub type cl_name_version_khr = _cl_name_version_khr;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct _cl_device_pci_bus_info_khr {
    pub pci_domain: cl_uint,
    pub pci_bus: cl_uint,
    pub pci_device: cl_uint,
    pub pci_function: cl_uint,
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for _cl_device_pci_bus_info_khr {}
pub type cl_device_pci_bus_info_khr = _cl_device_pci_bus_info_khr;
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
pub type clGetKernelSuggestedLocalWorkSizeKHR_fn = clGetKernelSuggestedLocalWorkSizeKHR_t;
pub type cl_device_integer_dot_product_capabilities_khr = cl_bitfield;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct _cl_device_integer_dot_product_acceleration_properties_khr {
    pub signed_accelerated: cl_bool,
    pub unsigned_accelerated: cl_bool,
    pub mixed_signedness_accelerated: cl_bool,
    pub accumulating_saturating_signed_accelerated: cl_bool,
    pub accumulating_saturating_unsigned_accelerated: cl_bool,
    pub accumulating_saturating_mixed_signedness_accelerated: cl_bool,
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain
for _cl_device_integer_dot_product_acceleration_properties_khr {}
pub type cl_device_integer_dot_product_acceleration_properties_khr = _cl_device_integer_dot_product_acceleration_properties_khr;
pub type cl_external_memory_handle_type_khr = cl_uint;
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
pub type clEnqueueAcquireExternalMemObjectsKHR_fn = clEnqueueAcquireExternalMemObjectsKHR_t;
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
pub type clEnqueueReleaseExternalMemObjectsKHR_fn = clEnqueueReleaseExternalMemObjectsKHR_t;
#[derive(Debug)]
#[repr(C)]
pub struct _cl_semaphore_khr {
    _unused: [u8; 0],
}
pub type cl_semaphore_khr = *mut _cl_semaphore_khr;
pub type cl_external_semaphore_handle_type_khr = cl_uint;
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
pub type clGetSemaphoreHandleForTypeKHR_fn = clGetSemaphoreHandleForTypeKHR_t;
pub type cl_semaphore_reimport_properties_khr = cl_properties;
pub type clReImportSemaphoreSyncFdKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        sema_object: cl_semaphore_khr,
        reimport_props: *mut cl_semaphore_reimport_properties_khr,
        fd: libc::c_int,
    ) -> cl_int,
>;
pub type clReImportSemaphoreSyncFdKHR_fn = clReImportSemaphoreSyncFdKHR_t;
pub type cl_semaphore_properties_khr = cl_properties;
pub type cl_semaphore_info_khr = cl_uint;
pub type cl_semaphore_type_khr = cl_uint;
pub type cl_semaphore_payload_khr = cl_ulong;
pub type clCreateSemaphoreWithPropertiesKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        sema_props: *const cl_semaphore_properties_khr,
        errcode_ret: *mut cl_int,
    ) -> cl_semaphore_khr,
>;
pub type clCreateSemaphoreWithPropertiesKHR_fn = clCreateSemaphoreWithPropertiesKHR_t;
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
pub type clEnqueueWaitSemaphoresKHR_fn = clEnqueueWaitSemaphoresKHR_t;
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
pub type clEnqueueSignalSemaphoresKHR_fn = clEnqueueSignalSemaphoresKHR_t;
pub type clGetSemaphoreInfoKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        sema_object: cl_semaphore_khr,
        param_name: cl_semaphore_info_khr,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
pub type clGetSemaphoreInfoKHR_fn = clGetSemaphoreInfoKHR_t;
pub type clReleaseSemaphoreKHR_t = ::core::option::Option<
    unsafe extern "system" fn(sema_object: cl_semaphore_khr) -> cl_int,
>;
pub type clReleaseSemaphoreKHR_fn = clReleaseSemaphoreKHR_t;
pub type clRetainSemaphoreKHR_t = ::core::option::Option<
    unsafe extern "system" fn(sema_object: cl_semaphore_khr) -> cl_int,
>;
pub type clRetainSemaphoreKHR_fn = clRetainSemaphoreKHR_t;
pub type cl_import_properties_arm = isize;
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
pub type clImportMemoryARM_fn = clImportMemoryARM_t;
pub type cl_svm_mem_flags_arm = cl_bitfield;
pub type cl_kernel_exec_info_arm = cl_uint;
pub type cl_device_svm_capabilities_arm = cl_bitfield;
pub type clSVMAllocARM_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_svm_mem_flags_arm,
        size: size_t,
        alignment: cl_uint,
    ) -> *mut libc::c_void,
>;
pub type clSVMAllocARM_fn = clSVMAllocARM_t;
pub type clSVMFreeARM_t = ::core::option::Option<
    unsafe extern "system" fn(context: cl_context, svm_pointer: *mut libc::c_void),
>;
pub type clSVMFreeARM_fn = clSVMFreeARM_t;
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
pub type clEnqueueSVMFreeARM_fn = clEnqueueSVMFreeARM_t;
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
pub type clEnqueueSVMMemcpyARM_fn = clEnqueueSVMMemcpyARM_t;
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
pub type clEnqueueSVMMemFillARM_fn = clEnqueueSVMMemFillARM_t;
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
pub type clEnqueueSVMMapARM_fn = clEnqueueSVMMapARM_t;
pub type clEnqueueSVMUnmapARM_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        svm_ptr: *mut libc::c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
pub type clEnqueueSVMUnmapARM_fn = clEnqueueSVMUnmapARM_t;
pub type clSetKernelArgSVMPointerARM_t = ::core::option::Option<
    unsafe extern "system" fn(
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_value: *const libc::c_void,
    ) -> cl_int,
>;
pub type clSetKernelArgSVMPointerARM_fn = clSetKernelArgSVMPointerARM_t;
pub type clSetKernelExecInfoARM_t = ::core::option::Option<
    unsafe extern "system" fn(
        kernel: cl_kernel,
        param_name: cl_kernel_exec_info_arm,
        param_value_size: size_t,
        param_value: *const libc::c_void,
    ) -> cl_int,
>;
pub type clSetKernelExecInfoARM_fn = clSetKernelExecInfoARM_t;
pub type cl_device_scheduling_controls_capabilities_arm = cl_bitfield;
pub type cl_device_controlled_termination_capabilities_arm = cl_bitfield;
pub type cl_device_feature_capabilities_intel = cl_bitfield;
#[derive(Debug)]
#[repr(C)]
pub struct _cl_accelerator_intel {
    _unused: [u8; 0],
}
pub type cl_accelerator_intel = *mut _cl_accelerator_intel;
pub type cl_accelerator_type_intel = cl_uint;
pub type cl_accelerator_info_intel = cl_uint;
pub type clCreateAcceleratorINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        accelerator_type: cl_accelerator_type_intel,
        descriptor_size: size_t,
        descriptor: *const libc::c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_accelerator_intel,
>;
pub type clCreateAcceleratorINTEL_fn = clCreateAcceleratorINTEL_t;
pub type clGetAcceleratorInfoINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        accelerator: cl_accelerator_intel,
        param_name: cl_accelerator_info_intel,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
pub type clGetAcceleratorInfoINTEL_fn = clGetAcceleratorInfoINTEL_t;
pub type clRetainAcceleratorINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(accelerator: cl_accelerator_intel) -> cl_int,
>;
pub type clRetainAcceleratorINTEL_fn = clRetainAcceleratorINTEL_t;
pub type clReleaseAcceleratorINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(accelerator: cl_accelerator_intel) -> cl_int,
>;
pub type clReleaseAcceleratorINTEL_fn = clReleaseAcceleratorINTEL_t;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct _cl_motion_estimation_desc_intel {
    pub mb_block_type: cl_uint,
    pub subpixel_mode: cl_uint,
    pub sad_adjust_mode: cl_uint,
    pub search_path_type: cl_uint,
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for _cl_motion_estimation_desc_intel {}
pub type cl_motion_estimation_desc_intel = _cl_motion_estimation_desc_intel;
pub type cl_diagnostic_verbose_level_intel = cl_bitfield;
pub type cl_device_unified_shared_memory_capabilities_intel = cl_bitfield;
pub type cl_mem_properties_intel = cl_properties;
pub type cl_mem_alloc_flags_intel = cl_bitfield;
pub type cl_mem_info_intel = cl_uint;
pub type cl_unified_shared_memory_type_intel = cl_uint;
pub type cl_mem_advice_intel = cl_uint;
pub type clHostMemAllocINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        properties: *const cl_mem_properties_intel,
        size: size_t,
        alignment: cl_uint,
        errcode_ret: *mut cl_int,
    ) -> *mut libc::c_void,
>;
pub type clHostMemAllocINTEL_fn = clHostMemAllocINTEL_t;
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
pub type clDeviceMemAllocINTEL_fn = clDeviceMemAllocINTEL_t;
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
pub type clSharedMemAllocINTEL_fn = clSharedMemAllocINTEL_t;
pub type clMemFreeINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(context: cl_context, ptr: *mut libc::c_void) -> cl_int,
>;
pub type clMemFreeINTEL_fn = clMemFreeINTEL_t;
pub type clMemBlockingFreeINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(context: cl_context, ptr: *mut libc::c_void) -> cl_int,
>;
pub type clMemBlockingFreeINTEL_fn = clMemBlockingFreeINTEL_t;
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
pub type clGetMemAllocInfoINTEL_fn = clGetMemAllocInfoINTEL_t;
pub type clSetKernelArgMemPointerINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_value: *const libc::c_void,
    ) -> cl_int,
>;
pub type clSetKernelArgMemPointerINTEL_fn = clSetKernelArgMemPointerINTEL_t;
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
pub type clEnqueueMemFillINTEL_fn = clEnqueueMemFillINTEL_t;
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
pub type clEnqueueMemcpyINTEL_fn = clEnqueueMemcpyINTEL_t;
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
pub type clEnqueueMemAdviseINTEL_fn = clEnqueueMemAdviseINTEL_t;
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
pub type clEnqueueMigrateMemINTEL_fn = clEnqueueMigrateMemINTEL_t;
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
pub type clEnqueueMemsetINTEL_fn = clEnqueueMemsetINTEL_t;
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
pub type clCreateBufferWithPropertiesINTEL_fn = clCreateBufferWithPropertiesINTEL_t;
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
pub type clEnqueueReadHostPipeINTEL_fn = clEnqueueReadHostPipeINTEL_t;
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
pub type clEnqueueWriteHostPipeINTEL_fn = clEnqueueWriteHostPipeINTEL_t;
pub type cl_command_queue_capabilities_intel = cl_bitfield;
#[derive(Clone, Copy)]
#[repr(C)]
pub struct _cl_queue_family_properties_intel {
    pub properties: cl_command_queue_properties,
    pub capabilities: cl_command_queue_capabilities_intel,
    pub count: cl_uint,
    pub name: [libc::c_char; 64usize],
}
impl _cl_queue_family_properties_intel {
    /// The field of this name as text, up to its first NUL. Invalid UTF-8 is replaced.
    pub fn name(&self) -> alloc::borrow::Cow<'_, str> {
        let length = self.name.iter().take_while(|&&it| it != 0).count();
        let bytes = unsafe {
            core::slice::from_raw_parts(self.name.as_ptr().cast(), length)
        };
        alloc::string::String::from_utf8_lossy(bytes)
    }
}
impl Default for _cl_queue_family_properties_intel {
    fn default() -> Self {
        crate::info::Plain::zeroed()
    }
}
impl core::fmt::Debug for _cl_queue_family_properties_intel {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("cl_queue_family_properties_intel")
            .field("properties", &self.properties)
            .field("capabilities", &self.capabilities)
            .field("count", &self.count)
            .field("name", &self.name())
            .finish()
    }
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for _cl_queue_family_properties_intel {}
pub type cl_queue_family_properties_intel = _cl_queue_family_properties_intel;
pub type cl_image_requirements_info_ext = cl_uint;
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
pub type clGetImageRequirementsInfoEXT_fn = clGetImageRequirementsInfoEXT_t;
pub type cl_icdl_info = cl_uint;
pub type clGetICDLoaderInfoOCLICD_t = ::core::option::Option<
    unsafe extern "system" fn(
        param_name: cl_icdl_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
pub type clGetICDLoaderInfoOCLICD_fn = clGetICDLoaderInfoOCLICD_t;
pub type cl_device_fp_atomic_capabilities_ext = cl_bitfield;
pub type clSetContentSizeBufferPoCL_t = ::core::option::Option<
    unsafe extern "system" fn(buffer: cl_mem, content_size_buffer: cl_mem) -> cl_int,
>;
pub type clSetContentSizeBufferPoCL_fn = clSetContentSizeBufferPoCL_t;
pub type cl_device_kernel_clock_capabilities_khr = cl_bitfield;
pub type cl_mem_device_address_ext = cl_ulong;
pub type clSetKernelArgDevicePointerEXT_t = ::core::option::Option<
    unsafe extern "system" fn(
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_value: cl_mem_device_address_ext,
    ) -> cl_int,
>;
pub type clSetKernelArgDevicePointerEXT_fn = clSetKernelArgDevicePointerEXT_t;
pub type clCancelCommandsIMG_t = ::core::option::Option<
    unsafe extern "system" fn(
        event_list: *const cl_event,
        num_events_in_list: size_t,
    ) -> cl_int,
>;
pub type clCancelCommandsIMG_fn = clCancelCommandsIMG_t;
pub type cl_perf_hint_qcom = cl_uint;
pub type clSetPerfHintQCOM_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        perf_hint: cl_perf_hint_qcom,
    ) -> cl_int,
>;
pub type clSetPerfHintQCOM_fn = clSetPerfHintQCOM_t;
pub type HANDLE = *mut libc::c_void;
pub type UINT = libc::c_uint;
pub type D3DFORMAT = libc::c_int;
pub type DXGI_FORMAT = libc::c_int;
#[derive(Debug)]
#[repr(C)]
pub struct IDirect3DResource9 {
    _unused: [u8; 0],
}
#[derive(Debug)]
#[repr(C)]
pub struct IDirect3DSurface9 {
    _unused: [u8; 0],
}
#[derive(Debug)]
#[repr(C)]
pub struct ID3D10Buffer {
    _unused: [u8; 0],
}
#[derive(Debug)]
#[repr(C)]
pub struct ID3D10Resource {
    _unused: [u8; 0],
}
#[derive(Debug)]
#[repr(C)]
pub struct ID3D10Texture2D {
    _unused: [u8; 0],
}
#[derive(Debug)]
#[repr(C)]
pub struct ID3D10Texture3D {
    _unused: [u8; 0],
}
#[derive(Debug)]
#[repr(C)]
pub struct ID3D11Buffer {
    _unused: [u8; 0],
}
#[derive(Debug)]
#[repr(C)]
pub struct ID3D11Resource {
    _unused: [u8; 0],
}
#[derive(Debug)]
#[repr(C)]
pub struct ID3D11Texture2D {
    _unused: [u8; 0],
}
#[derive(Debug)]
#[repr(C)]
pub struct ID3D11Texture3D {
    _unused: [u8; 0],
}
pub type cl_d3d10_device_source_khr = cl_uint;
pub type cl_d3d10_device_set_khr = cl_uint;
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
pub type clGetDeviceIDsFromD3D10KHR_fn = clGetDeviceIDsFromD3D10KHR_t;
pub type clCreateFromD3D10BufferKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D10Buffer,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
pub type clCreateFromD3D10BufferKHR_fn = clCreateFromD3D10BufferKHR_t;
pub type clCreateFromD3D10Texture2DKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D10Texture2D,
        subresource: UINT,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
pub type clCreateFromD3D10Texture2DKHR_fn = clCreateFromD3D10Texture2DKHR_t;
pub type clCreateFromD3D10Texture3DKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D10Texture3D,
        subresource: UINT,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
pub type clCreateFromD3D10Texture3DKHR_fn = clCreateFromD3D10Texture3DKHR_t;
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
pub type clEnqueueAcquireD3D10ObjectsKHR_fn = clEnqueueAcquireD3D10ObjectsKHR_t;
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
pub type clEnqueueReleaseD3D10ObjectsKHR_fn = clEnqueueReleaseD3D10ObjectsKHR_t;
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
pub type clGetSupportedD3D10TextureFormatsINTEL_fn = clGetSupportedD3D10TextureFormatsINTEL_t;
pub type cl_d3d11_device_source_khr = cl_uint;
pub type cl_d3d11_device_set_khr = cl_uint;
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
pub type clGetDeviceIDsFromD3D11KHR_fn = clGetDeviceIDsFromD3D11KHR_t;
pub type clCreateFromD3D11BufferKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D11Buffer,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
pub type clCreateFromD3D11BufferKHR_fn = clCreateFromD3D11BufferKHR_t;
pub type clCreateFromD3D11Texture2DKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D11Texture2D,
        subresource: UINT,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
pub type clCreateFromD3D11Texture2DKHR_fn = clCreateFromD3D11Texture2DKHR_t;
pub type clCreateFromD3D11Texture3DKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D11Texture3D,
        subresource: UINT,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
pub type clCreateFromD3D11Texture3DKHR_fn = clCreateFromD3D11Texture3DKHR_t;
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
pub type clEnqueueAcquireD3D11ObjectsKHR_fn = clEnqueueAcquireD3D11ObjectsKHR_t;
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
pub type clEnqueueReleaseD3D11ObjectsKHR_fn = clEnqueueReleaseD3D11ObjectsKHR_t;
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
pub type clGetSupportedD3D11TextureFormatsINTEL_fn = clGetSupportedD3D11TextureFormatsINTEL_t;
pub type cl_dx9_media_adapter_type_khr = cl_uint;
pub type cl_dx9_media_adapter_set_khr = cl_uint;
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct _cl_dx9_surface_info_khr {
    pub resource: *mut IDirect3DSurface9,
    pub shared_handle: HANDLE,
}
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for _cl_dx9_surface_info_khr {}
pub type cl_dx9_surface_info_khr = _cl_dx9_surface_info_khr;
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
pub type clGetDeviceIDsFromDX9MediaAdapterKHR_fn = clGetDeviceIDsFromDX9MediaAdapterKHR_t;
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
pub type clCreateFromDX9MediaSurfaceKHR_fn = clCreateFromDX9MediaSurfaceKHR_t;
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
pub type clEnqueueAcquireDX9MediaSurfacesKHR_fn = clEnqueueAcquireDX9MediaSurfacesKHR_t;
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
pub type clEnqueueReleaseDX9MediaSurfacesKHR_fn = clEnqueueReleaseDX9MediaSurfacesKHR_t;
pub type cl_dx9_device_source_intel = cl_uint;
pub type cl_dx9_device_set_intel = cl_uint;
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
pub type clGetDeviceIDsFromDX9INTEL_fn = clGetDeviceIDsFromDX9INTEL_t;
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
pub type clCreateFromDX9MediaSurfaceINTEL_fn = clCreateFromDX9MediaSurfaceINTEL_t;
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
pub type clEnqueueAcquireDX9ObjectsINTEL_fn = clEnqueueAcquireDX9ObjectsINTEL_t;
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
pub type clEnqueueReleaseDX9ObjectsINTEL_fn = clEnqueueReleaseDX9ObjectsINTEL_t;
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
pub type clGetSupportedDX9MediaSurfaceFormatsINTEL_fn = clGetSupportedDX9MediaSurfaceFormatsINTEL_t;
pub type CLeglImageKHR = *mut libc::c_void;
pub type CLeglDisplayKHR = *mut libc::c_void;
pub type cl_egl_image_properties_khr = isize;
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
pub type clCreateFromEGLImageKHR_fn = clCreateFromEGLImageKHR_t;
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
pub type clEnqueueAcquireEGLObjectsKHR_fn = clEnqueueAcquireEGLObjectsKHR_t;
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
pub type clEnqueueReleaseEGLObjectsKHR_fn = clEnqueueReleaseEGLObjectsKHR_t;
pub type CLeglSyncKHR = *mut libc::c_void;
pub type clCreateEventFromEGLSyncKHR_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        sync: CLeglSyncKHR,
        display: CLeglDisplayKHR,
        errcode_ret: *mut cl_int,
    ) -> cl_event,
>;
pub type clCreateEventFromEGLSyncKHR_fn = clCreateEventFromEGLSyncKHR_t;
pub type clGetPlatformIDs_t = ::core::option::Option<
    unsafe extern "system" fn(
        num_entries: cl_uint,
        platforms: *mut cl_platform_id,
        num_platforms: *mut cl_uint,
    ) -> cl_int,
>;
pub type clGetPlatformIDs_fn = clGetPlatformIDs_t;
pub type clGetPlatformInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        platform: cl_platform_id,
        param_name: cl_platform_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
pub type clGetPlatformInfo_fn = clGetPlatformInfo_t;
pub type clGetDeviceIDs_t = ::core::option::Option<
    unsafe extern "system" fn(
        platform: cl_platform_id,
        device_type: cl_device_type,
        num_entries: cl_uint,
        devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> cl_int,
>;
pub type clGetDeviceIDs_fn = clGetDeviceIDs_t;
pub type clGetDeviceInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        device: cl_device_id,
        param_name: cl_device_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
pub type clGetDeviceInfo_fn = clGetDeviceInfo_t;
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
pub type clCreateContext_fn = clCreateContext_t;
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
pub type clCreateContextFromType_fn = clCreateContextFromType_t;
pub type clRetainContext_t = ::core::option::Option<
    unsafe extern "system" fn(context: cl_context) -> cl_int,
>;
pub type clRetainContext_fn = clRetainContext_t;
pub type clReleaseContext_t = ::core::option::Option<
    unsafe extern "system" fn(context: cl_context) -> cl_int,
>;
pub type clReleaseContext_fn = clReleaseContext_t;
pub type clGetContextInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        param_name: cl_context_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
pub type clGetContextInfo_fn = clGetContextInfo_t;
pub type clRetainCommandQueue_t = ::core::option::Option<
    unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int,
>;
pub type clRetainCommandQueue_fn = clRetainCommandQueue_t;
pub type clReleaseCommandQueue_t = ::core::option::Option<
    unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int,
>;
pub type clReleaseCommandQueue_fn = clReleaseCommandQueue_t;
pub type clGetCommandQueueInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        param_name: cl_command_queue_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
pub type clGetCommandQueueInfo_fn = clGetCommandQueueInfo_t;
pub type clCreateBuffer_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        size: size_t,
        host_ptr: *mut libc::c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
pub type clCreateBuffer_fn = clCreateBuffer_t;
pub type clRetainMemObject_t = ::core::option::Option<
    unsafe extern "system" fn(memobj: cl_mem) -> cl_int,
>;
pub type clRetainMemObject_fn = clRetainMemObject_t;
pub type clReleaseMemObject_t = ::core::option::Option<
    unsafe extern "system" fn(memobj: cl_mem) -> cl_int,
>;
pub type clReleaseMemObject_fn = clReleaseMemObject_t;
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
pub type clGetSupportedImageFormats_fn = clGetSupportedImageFormats_t;
pub type clGetMemObjectInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        memobj: cl_mem,
        param_name: cl_mem_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
pub type clGetMemObjectInfo_fn = clGetMemObjectInfo_t;
pub type clGetImageInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        image: cl_mem,
        param_name: cl_image_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
pub type clGetImageInfo_fn = clGetImageInfo_t;
pub type clRetainSampler_t = ::core::option::Option<
    unsafe extern "system" fn(sampler: cl_sampler) -> cl_int,
>;
pub type clRetainSampler_fn = clRetainSampler_t;
pub type clReleaseSampler_t = ::core::option::Option<
    unsafe extern "system" fn(sampler: cl_sampler) -> cl_int,
>;
pub type clReleaseSampler_fn = clReleaseSampler_t;
pub type clGetSamplerInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        sampler: cl_sampler,
        param_name: cl_sampler_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
pub type clGetSamplerInfo_fn = clGetSamplerInfo_t;
pub type clCreateProgramWithSource_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        count: cl_uint,
        strings: *mut *const libc::c_char,
        lengths: *const size_t,
        errcode_ret: *mut cl_int,
    ) -> cl_program,
>;
pub type clCreateProgramWithSource_fn = clCreateProgramWithSource_t;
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
pub type clCreateProgramWithBinary_fn = clCreateProgramWithBinary_t;
pub type clRetainProgram_t = ::core::option::Option<
    unsafe extern "system" fn(program: cl_program) -> cl_int,
>;
pub type clRetainProgram_fn = clRetainProgram_t;
pub type clReleaseProgram_t = ::core::option::Option<
    unsafe extern "system" fn(program: cl_program) -> cl_int,
>;
pub type clReleaseProgram_fn = clReleaseProgram_t;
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
pub type clBuildProgram_fn = clBuildProgram_t;
pub type clGetProgramInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        program: cl_program,
        param_name: cl_program_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
pub type clGetProgramInfo_fn = clGetProgramInfo_t;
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
pub type clGetProgramBuildInfo_fn = clGetProgramBuildInfo_t;
pub type clCreateKernel_t = ::core::option::Option<
    unsafe extern "system" fn(
        program: cl_program,
        kernel_name: *const libc::c_char,
        errcode_ret: *mut cl_int,
    ) -> cl_kernel,
>;
pub type clCreateKernel_fn = clCreateKernel_t;
pub type clCreateKernelsInProgram_t = ::core::option::Option<
    unsafe extern "system" fn(
        program: cl_program,
        num_kernels: cl_uint,
        kernels: *mut cl_kernel,
        num_kernels_ret: *mut cl_uint,
    ) -> cl_int,
>;
pub type clCreateKernelsInProgram_fn = clCreateKernelsInProgram_t;
pub type clRetainKernel_t = ::core::option::Option<
    unsafe extern "system" fn(kernel: cl_kernel) -> cl_int,
>;
pub type clRetainKernel_fn = clRetainKernel_t;
pub type clReleaseKernel_t = ::core::option::Option<
    unsafe extern "system" fn(kernel: cl_kernel) -> cl_int,
>;
pub type clReleaseKernel_fn = clReleaseKernel_t;
pub type clSetKernelArg_t = ::core::option::Option<
    unsafe extern "system" fn(
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_size: size_t,
        arg_value: *const libc::c_void,
    ) -> cl_int,
>;
pub type clSetKernelArg_fn = clSetKernelArg_t;
pub type clGetKernelInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        kernel: cl_kernel,
        param_name: cl_kernel_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
pub type clGetKernelInfo_fn = clGetKernelInfo_t;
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
pub type clGetKernelWorkGroupInfo_fn = clGetKernelWorkGroupInfo_t;
pub type clWaitForEvents_t = ::core::option::Option<
    unsafe extern "system" fn(num_events: cl_uint, event_list: *const cl_event) -> cl_int,
>;
pub type clWaitForEvents_fn = clWaitForEvents_t;
pub type clGetEventInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        event: cl_event,
        param_name: cl_event_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
pub type clGetEventInfo_fn = clGetEventInfo_t;
pub type clRetainEvent_t = ::core::option::Option<
    unsafe extern "system" fn(event: cl_event) -> cl_int,
>;
pub type clRetainEvent_fn = clRetainEvent_t;
pub type clReleaseEvent_t = ::core::option::Option<
    unsafe extern "system" fn(event: cl_event) -> cl_int,
>;
pub type clReleaseEvent_fn = clReleaseEvent_t;
pub type clGetEventProfilingInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        event: cl_event,
        param_name: cl_profiling_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
pub type clGetEventProfilingInfo_fn = clGetEventProfilingInfo_t;
pub type clFlush_t = ::core::option::Option<
    unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int,
>;
pub type clFlush_fn = clFlush_t;
pub type clFinish_t = ::core::option::Option<
    unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int,
>;
pub type clFinish_fn = clFinish_t;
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
pub type clEnqueueReadBuffer_fn = clEnqueueReadBuffer_t;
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
pub type clEnqueueWriteBuffer_fn = clEnqueueWriteBuffer_t;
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
pub type clEnqueueCopyBuffer_fn = clEnqueueCopyBuffer_t;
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
pub type clEnqueueReadImage_fn = clEnqueueReadImage_t;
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
pub type clEnqueueWriteImage_fn = clEnqueueWriteImage_t;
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
pub type clEnqueueCopyImage_fn = clEnqueueCopyImage_t;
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
pub type clEnqueueCopyImageToBuffer_fn = clEnqueueCopyImageToBuffer_t;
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
pub type clEnqueueCopyBufferToImage_fn = clEnqueueCopyBufferToImage_t;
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
pub type clEnqueueMapBuffer_fn = clEnqueueMapBuffer_t;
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
pub type clEnqueueMapImage_fn = clEnqueueMapImage_t;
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
pub type clEnqueueUnmapMemObject_fn = clEnqueueUnmapMemObject_t;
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
pub type clEnqueueNDRangeKernel_fn = clEnqueueNDRangeKernel_t;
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
pub type clEnqueueNativeKernel_fn = clEnqueueNativeKernel_t;
pub type clSetCommandQueueProperty_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        properties: cl_command_queue_properties,
        enable: cl_bool,
        old_properties: *mut cl_command_queue_properties,
    ) -> cl_int,
>;
pub type clSetCommandQueueProperty_fn = clSetCommandQueueProperty_t;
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
pub type clCreateImage2D_fn = clCreateImage2D_t;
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
pub type clCreateImage3D_fn = clCreateImage3D_t;
pub type clEnqueueMarker_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        event: *mut cl_event,
    ) -> cl_int,
>;
pub type clEnqueueMarker_fn = clEnqueueMarker_t;
pub type clEnqueueWaitForEvents_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_events: cl_uint,
        event_list: *const cl_event,
    ) -> cl_int,
>;
pub type clEnqueueWaitForEvents_fn = clEnqueueWaitForEvents_t;
pub type clEnqueueBarrier_t = ::core::option::Option<
    unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int,
>;
pub type clEnqueueBarrier_fn = clEnqueueBarrier_t;
pub type clUnloadCompiler_t = ::core::option::Option<
    unsafe extern "system" fn() -> cl_int,
>;
pub type clUnloadCompiler_fn = clUnloadCompiler_t;
pub type clGetExtensionFunctionAddress_t = ::core::option::Option<
    unsafe extern "system" fn(func_name: *const libc::c_char) -> *mut libc::c_void,
>;
pub type clGetExtensionFunctionAddress_fn = clGetExtensionFunctionAddress_t;
pub type clCreateCommandQueue_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        device: cl_device_id,
        properties: cl_command_queue_properties,
        errcode_ret: *mut cl_int,
    ) -> cl_command_queue,
>;
pub type clCreateCommandQueue_fn = clCreateCommandQueue_t;
pub type clCreateSampler_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        normalized_coords: cl_bool,
        addressing_mode: cl_addressing_mode,
        filter_mode: cl_filter_mode,
        errcode_ret: *mut cl_int,
    ) -> cl_sampler,
>;
pub type clCreateSampler_fn = clCreateSampler_t;
pub type clEnqueueTask_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        kernel: cl_kernel,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
pub type clEnqueueTask_fn = clEnqueueTask_t;
pub type clCreateSubBuffer_t = ::core::option::Option<
    unsafe extern "system" fn(
        buffer: cl_mem,
        flags: cl_mem_flags,
        buffer_create_type: cl_buffer_create_type,
        buffer_create_info: *const libc::c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
pub type clCreateSubBuffer_fn = clCreateSubBuffer_t;
pub type clSetMemObjectDestructorCallback_t = ::core::option::Option<
    unsafe extern "system" fn(
        memobj: cl_mem,
        pfn_notify: ::core::option::Option<
            unsafe extern "system" fn(memobj: cl_mem, user_data: *mut libc::c_void),
        >,
        user_data: *mut libc::c_void,
    ) -> cl_int,
>;
pub type clSetMemObjectDestructorCallback_fn = clSetMemObjectDestructorCallback_t;
pub type clCreateUserEvent_t = ::core::option::Option<
    unsafe extern "system" fn(context: cl_context, errcode_ret: *mut cl_int) -> cl_event,
>;
pub type clCreateUserEvent_fn = clCreateUserEvent_t;
pub type clSetUserEventStatus_t = ::core::option::Option<
    unsafe extern "system" fn(event: cl_event, execution_status: cl_int) -> cl_int,
>;
pub type clSetUserEventStatus_fn = clSetUserEventStatus_t;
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
pub type clSetEventCallback_fn = clSetEventCallback_t;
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
pub type clEnqueueReadBufferRect_fn = clEnqueueReadBufferRect_t;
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
pub type clEnqueueWriteBufferRect_fn = clEnqueueWriteBufferRect_t;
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
pub type clEnqueueCopyBufferRect_fn = clEnqueueCopyBufferRect_t;
pub type clCreateSubDevices_t = ::core::option::Option<
    unsafe extern "system" fn(
        in_device: cl_device_id,
        properties: *const cl_device_partition_property,
        num_devices: cl_uint,
        out_devices: *mut cl_device_id,
        num_devices_ret: *mut cl_uint,
    ) -> cl_int,
>;
pub type clCreateSubDevices_fn = clCreateSubDevices_t;
pub type clRetainDevice_t = ::core::option::Option<
    unsafe extern "system" fn(device: cl_device_id) -> cl_int,
>;
pub type clRetainDevice_fn = clRetainDevice_t;
pub type clReleaseDevice_t = ::core::option::Option<
    unsafe extern "system" fn(device: cl_device_id) -> cl_int,
>;
pub type clReleaseDevice_fn = clReleaseDevice_t;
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
pub type clCreateImage_fn = clCreateImage_t;
pub type clCreateProgramWithBuiltInKernels_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        num_devices: cl_uint,
        device_list: *const cl_device_id,
        kernel_names: *const libc::c_char,
        errcode_ret: *mut cl_int,
    ) -> cl_program,
>;
pub type clCreateProgramWithBuiltInKernels_fn = clCreateProgramWithBuiltInKernels_t;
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
pub type clCompileProgram_fn = clCompileProgram_t;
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
pub type clLinkProgram_fn = clLinkProgram_t;
pub type clUnloadPlatformCompiler_t = ::core::option::Option<
    unsafe extern "system" fn(platform: cl_platform_id) -> cl_int,
>;
pub type clUnloadPlatformCompiler_fn = clUnloadPlatformCompiler_t;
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
pub type clGetKernelArgInfo_fn = clGetKernelArgInfo_t;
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
pub type clEnqueueFillBuffer_fn = clEnqueueFillBuffer_t;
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
pub type clEnqueueFillImage_fn = clEnqueueFillImage_t;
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
pub type clEnqueueMigrateMemObjects_fn = clEnqueueMigrateMemObjects_t;
pub type clEnqueueMarkerWithWaitList_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
pub type clEnqueueMarkerWithWaitList_fn = clEnqueueMarkerWithWaitList_t;
pub type clEnqueueBarrierWithWaitList_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
pub type clEnqueueBarrierWithWaitList_fn = clEnqueueBarrierWithWaitList_t;
pub type clGetExtensionFunctionAddressForPlatform_t = ::core::option::Option<
    unsafe extern "system" fn(
        platform: cl_platform_id,
        func_name: *const libc::c_char,
    ) -> *mut libc::c_void,
>;
pub type clGetExtensionFunctionAddressForPlatform_fn = clGetExtensionFunctionAddressForPlatform_t;
pub type clCreateCommandQueueWithProperties_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        device: cl_device_id,
        properties: *const cl_queue_properties,
        errcode_ret: *mut cl_int,
    ) -> cl_command_queue,
>;
pub type clCreateCommandQueueWithProperties_fn = clCreateCommandQueueWithProperties_t;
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
pub type clCreatePipe_fn = clCreatePipe_t;
pub type clGetPipeInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        pipe: cl_mem,
        param_name: cl_pipe_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
pub type clGetPipeInfo_fn = clGetPipeInfo_t;
pub type clSVMAlloc_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_svm_mem_flags,
        size: size_t,
        alignment: cl_uint,
    ) -> *mut libc::c_void,
>;
pub type clSVMAlloc_fn = clSVMAlloc_t;
pub type clSVMFree_t = ::core::option::Option<
    unsafe extern "system" fn(context: cl_context, svm_pointer: *mut libc::c_void),
>;
pub type clSVMFree_fn = clSVMFree_t;
pub type clCreateSamplerWithProperties_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        sampler_properties: *const cl_sampler_properties,
        errcode_ret: *mut cl_int,
    ) -> cl_sampler,
>;
pub type clCreateSamplerWithProperties_fn = clCreateSamplerWithProperties_t;
pub type clSetKernelArgSVMPointer_t = ::core::option::Option<
    unsafe extern "system" fn(
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_value: *const libc::c_void,
    ) -> cl_int,
>;
pub type clSetKernelArgSVMPointer_fn = clSetKernelArgSVMPointer_t;
pub type clSetKernelExecInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        kernel: cl_kernel,
        param_name: cl_kernel_exec_info,
        param_value_size: size_t,
        param_value: *const libc::c_void,
    ) -> cl_int,
>;
pub type clSetKernelExecInfo_fn = clSetKernelExecInfo_t;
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
pub type clEnqueueSVMFree_fn = clEnqueueSVMFree_t;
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
pub type clEnqueueSVMMemcpy_fn = clEnqueueSVMMemcpy_t;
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
pub type clEnqueueSVMMemFill_fn = clEnqueueSVMMemFill_t;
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
pub type clEnqueueSVMMap_fn = clEnqueueSVMMap_t;
pub type clEnqueueSVMUnmap_t = ::core::option::Option<
    unsafe extern "system" fn(
        command_queue: cl_command_queue,
        svm_ptr: *mut libc::c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int,
>;
pub type clEnqueueSVMUnmap_fn = clEnqueueSVMUnmap_t;
pub type clSetDefaultDeviceCommandQueue_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        device: cl_device_id,
        command_queue: cl_command_queue,
    ) -> cl_int,
>;
pub type clSetDefaultDeviceCommandQueue_fn = clSetDefaultDeviceCommandQueue_t;
pub type clGetDeviceAndHostTimer_t = ::core::option::Option<
    unsafe extern "system" fn(
        device: cl_device_id,
        device_timestamp: *mut cl_ulong,
        host_timestamp: *mut cl_ulong,
    ) -> cl_int,
>;
pub type clGetDeviceAndHostTimer_fn = clGetDeviceAndHostTimer_t;
pub type clGetHostTimer_t = ::core::option::Option<
    unsafe extern "system" fn(
        device: cl_device_id,
        host_timestamp: *mut cl_ulong,
    ) -> cl_int,
>;
pub type clGetHostTimer_fn = clGetHostTimer_t;
pub type clCreateProgramWithIL_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        il: *const libc::c_void,
        length: size_t,
        errcode_ret: *mut cl_int,
    ) -> cl_program,
>;
pub type clCreateProgramWithIL_fn = clCreateProgramWithIL_t;
pub type clCloneKernel_t = ::core::option::Option<
    unsafe extern "system" fn(
        source_kernel: cl_kernel,
        errcode_ret: *mut cl_int,
    ) -> cl_kernel,
>;
pub type clCloneKernel_fn = clCloneKernel_t;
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
pub type clGetKernelSubGroupInfo_fn = clGetKernelSubGroupInfo_t;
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
pub type clEnqueueSVMMigrateMem_fn = clEnqueueSVMMigrateMem_t;
pub type clSetProgramSpecializationConstant_t = ::core::option::Option<
    unsafe extern "system" fn(
        program: cl_program,
        spec_id: cl_uint,
        spec_size: size_t,
        spec_value: *const libc::c_void,
    ) -> cl_int,
>;
pub type clSetProgramSpecializationConstant_fn = clSetProgramSpecializationConstant_t;
pub type clSetProgramReleaseCallback_t = ::core::option::Option<
    unsafe extern "system" fn(
        program: cl_program,
        pfn_notify: ::core::option::Option<
            unsafe extern "system" fn(program: cl_program, user_data: *mut libc::c_void),
        >,
        user_data: *mut libc::c_void,
    ) -> cl_int,
>;
pub type clSetProgramReleaseCallback_fn = clSetProgramReleaseCallback_t;
pub type clSetContextDestructorCallback_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        pfn_notify: ::core::option::Option<
            unsafe extern "system" fn(context: cl_context, user_data: *mut libc::c_void),
        >,
        user_data: *mut libc::c_void,
    ) -> cl_int,
>;
pub type clSetContextDestructorCallback_fn = clSetContextDestructorCallback_t;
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
pub type clCreateBufferWithProperties_fn = clCreateBufferWithProperties_t;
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
pub type clCreateImageWithProperties_fn = clCreateImageWithProperties_t;
pub type cl_half_rounding_mode = libc::c_uint;
pub type VASurfaceID = libc::c_uint;
#[derive(Debug)]
#[repr(C)]
pub struct VAImageFormat {
    _unused: [u8; 0],
}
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
pub type clGetSupportedVA_APIMediaSurfaceFormatsINTEL_fn = clGetSupportedVA_APIMediaSurfaceFormatsINTEL_t;
pub type cl_va_api_device_source_intel = cl_uint;
pub type cl_va_api_device_set_intel = cl_uint;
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
pub type clGetDeviceIDsFromVA_APIMediaAdapterINTEL_fn = clGetDeviceIDsFromVA_APIMediaAdapterINTEL_t;
pub type clCreateFromVA_APIMediaSurfaceINTEL_t = ::core::option::Option<
    unsafe extern "system" fn(
        context: cl_context,
        flags: cl_mem_flags,
        surface: *mut VASurfaceID,
        plane: cl_uint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem,
>;
pub type clCreateFromVA_APIMediaSurfaceINTEL_fn = clCreateFromVA_APIMediaSurfaceINTEL_t;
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
pub type clEnqueueAcquireVA_APIMediaSurfacesINTEL_fn = clEnqueueAcquireVA_APIMediaSurfacesINTEL_t;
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
pub type clEnqueueReleaseVA_APIMediaSurfacesINTEL_fn = clEnqueueReleaseVA_APIMediaSurfacesINTEL_t;
pub type cl_device_integer_dot_product_capabilities = cl_device_integer_dot_product_capabilities_khr;
pub type cl_device_integer_dot_product_acceleration_properties = cl_device_integer_dot_product_acceleration_properties_khr;
pub type clGetKernelSuggestedLocalWorkSize_t = clGetKernelSuggestedLocalWorkSizeKHR_t;
pub type clGetKernelSuggestedLocalWorkSize_fn = clGetKernelSuggestedLocalWorkSize_t;
#[derive(Clone, Copy, Debug, Default)]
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
/// # Safety
///
/// Its fields hold only numbers and pointers.
unsafe impl crate::info::Plain for _cl_icd_dispatch {}
pub type cl_icd_dispatch = _cl_icd_dispatch;
pub type cl_layer_info = cl_uint;
pub type cl_layer_api_version = cl_uint;
pub type clGetLayerInfo_t = ::core::option::Option<
    unsafe extern "system" fn(
        param_name: cl_layer_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int,
>;
pub type clGetLayerInfo_fn = clGetLayerInfo_t;
pub type clInitLayer_t = ::core::option::Option<
    unsafe extern "system" fn(
        num_entries: cl_uint,
        target_dispatch: *const cl_icd_dispatch,
        num_entries_ret: *mut cl_uint,
        layer_dispatch_ret: *mut *const cl_icd_dispatch,
    ) -> cl_int,
>;
pub type clInitLayer_fn = clInitLayer_t;
pub type pfn_clGetLayerInfo = clGetLayerInfo_t;
pub type pfn_clInitLayer = clInitLayer_t;
pub const CL_HALF_RTE: cl_half_rounding_mode = 0;
pub const CL_HALF_RTZ: cl_half_rounding_mode = 1;
pub const CL_HALF_RTP: cl_half_rounding_mode = 2;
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
/// OpenCL 1.0.
pub const CL_VERSION_MAJOR_BITS: cl_version = 10;
/// OpenCL 1.0.
pub const CL_VERSION_MINOR_BITS: cl_version = 10;
/// OpenCL 1.0.
pub const CL_VERSION_PATCH_BITS: cl_version = 12;
/// OpenCL 1.0.
pub const CL_VERSION_MAJOR_MASK: cl_version = 0x3FF;
/// OpenCL 1.0.
pub const CL_VERSION_MINOR_MASK: cl_version = 0x3FF;
/// OpenCL 1.0.
pub const CL_VERSION_PATCH_MASK: cl_version = 0xFFF;
/// Extension `cl_khr_d3d10_sharing`.
pub const cl_khr_d3d10_sharing: cl_uint = 1;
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
pub const cl_intel_sharing_format_query_d3d10: cl_uint = 1;
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_D3D10_EXTENSION_NAME: &str = "cl_intel_sharing_format_query_d3d10";
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_D3D10_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_khr_d3d11_sharing`.
pub const cl_khr_d3d11_sharing: cl_uint = 1;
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
pub const cl_intel_sharing_format_query_d3d11: cl_uint = 1;
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_D3D11_EXTENSION_NAME: &str = "cl_intel_sharing_format_query_d3d11";
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_D3D11_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_khr_dx9_media_sharing`.
pub const cl_khr_dx9_media_sharing: cl_uint = 1;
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
pub const cl_intel_dx9_media_sharing: cl_uint = 1;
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
pub const cl_intel_sharing_format_query_dx9: cl_uint = 1;
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_DX9_EXTENSION_NAME: &str = "cl_intel_sharing_format_query_dx9";
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_DX9_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_khr_egl_image`.
pub const cl_khr_egl_image: cl_uint = 1;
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
pub const cl_khr_egl_event: cl_uint = 1;
/// Extension `cl_khr_egl_event`.
pub const CL_KHR_EGL_EVENT_EXTENSION_NAME: &str = "cl_khr_egl_event";
/// Extension `cl_khr_egl_event`.
pub const CL_KHR_EGL_EVENT_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_command_buffer`.
pub const cl_khr_command_buffer: cl_uint = 1;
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
/// Extension `cl_khr_command_buffer`.
pub const CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR: cl_device_command_buffer_capabilities_khr = 0x4;
/// Extension `cl_khr_command_buffer`.
pub const CL_COMMAND_BUFFER_FLAGS_KHR: cl_command_buffer_properties_khr = 0x1293;
/// Extension `cl_khr_command_buffer`.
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
pub const cl_khr_command_buffer_multi_device: cl_uint = 1;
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
pub const cl_khr_command_buffer_mutable_dispatch: cl_uint = 1;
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
pub const cl_khr_fp64: cl_uint = 1;
/// Extension `cl_khr_fp64`.
pub const CL_KHR_FP64_EXTENSION_NAME: &str = "cl_khr_fp64";
/// Extension `cl_khr_fp64`.
pub const CL_KHR_FP64_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_fp16`.
pub const cl_khr_fp16: cl_uint = 1;
/// Extension `cl_khr_fp16`.
pub const CL_KHR_FP16_EXTENSION_NAME: &str = "cl_khr_fp16";
/// Extension `cl_khr_fp16`.
pub const CL_KHR_FP16_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_fp16`.
pub const CL_DEVICE_HALF_FP_CONFIG: cl_device_info = 0x1033;
/// Extension `cl_APPLE_SetMemObjectDestructor`.
pub const cl_APPLE_SetMemObjectDestructor: cl_uint = 1;
/// Extension `cl_APPLE_SetMemObjectDestructor`.
pub const CL_APPLE_SETMEMOBJECTDESTRUCTOR_EXTENSION_NAME: &str = "cl_APPLE_SetMemObjectDestructor";
/// Extension `cl_APPLE_SetMemObjectDestructor`.
pub const CL_APPLE_SETMEMOBJECTDESTRUCTOR_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_APPLE_ContextLoggingFunctions`.
pub const cl_APPLE_ContextLoggingFunctions: cl_uint = 1;
/// Extension `cl_APPLE_ContextLoggingFunctions`.
pub const CL_APPLE_CONTEXTLOGGINGFUNCTIONS_EXTENSION_NAME: &str = "cl_APPLE_ContextLoggingFunctions";
/// Extension `cl_APPLE_ContextLoggingFunctions`.
pub const CL_APPLE_CONTEXTLOGGINGFUNCTIONS_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_khr_icd`.
pub const cl_khr_icd: cl_uint = 1;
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
pub const cl_khr_il_program: cl_uint = 1;
/// Extension `cl_khr_il_program`.
pub const CL_KHR_IL_PROGRAM_EXTENSION_NAME: &str = "cl_khr_il_program";
/// Extension `cl_khr_il_program`.
pub const CL_KHR_IL_PROGRAM_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_il_program`.
pub const CL_DEVICE_IL_VERSION_KHR: cl_device_info = 0x105B;
/// Extension `cl_khr_il_program`.
pub const CL_PROGRAM_IL_KHR: cl_program_info = 0x1169;
/// Extension `cl_khr_image2d_from_buffer`.
pub const cl_khr_image2d_from_buffer: cl_uint = 1;
/// Extension `cl_khr_image2d_from_buffer`.
pub const CL_KHR_IMAGE2D_FROM_BUFFER_EXTENSION_NAME: &str = "cl_khr_image2d_from_buffer";
/// Extension `cl_khr_image2d_from_buffer`.
pub const CL_KHR_IMAGE2D_FROM_BUFFER_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_image2d_from_buffer`.
pub const CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR: cl_device_info = 0x104A;
/// Extension `cl_khr_image2d_from_buffer`.
pub const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR: cl_device_info = 0x104B;
/// Extension `cl_khr_initialize_memory`.
pub const cl_khr_initialize_memory: cl_uint = 1;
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
pub const cl_khr_terminate_context: cl_uint = 1;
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
pub const cl_khr_spir: cl_uint = 1;
/// Extension `cl_khr_spir`.
pub const CL_KHR_SPIR_EXTENSION_NAME: &str = "cl_khr_spir";
/// Extension `cl_khr_spir`.
pub const CL_KHR_SPIR_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_spir`.
pub const CL_DEVICE_SPIR_VERSIONS: cl_device_info = 0x40E0;
/// Extension `cl_khr_spir`.
pub const CL_PROGRAM_BINARY_TYPE_INTERMEDIATE: cl_program_binary_type = 0x40E1;
/// Extension `cl_khr_create_command_queue`.
pub const cl_khr_create_command_queue: cl_uint = 1;
/// Extension `cl_khr_create_command_queue`.
pub const CL_KHR_CREATE_COMMAND_QUEUE_EXTENSION_NAME: &str = "cl_khr_create_command_queue";
/// Extension `cl_khr_create_command_queue`.
pub const CL_KHR_CREATE_COMMAND_QUEUE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_nv_device_attribute_query`.
pub const cl_nv_device_attribute_query: cl_uint = 1;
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
pub const cl_amd_device_attribute_query: cl_uint = 1;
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
pub const cl_arm_printf: cl_uint = 1;
/// Extension `cl_arm_printf`.
pub const CL_ARM_PRINTF_EXTENSION_NAME: &str = "cl_arm_printf";
/// Extension `cl_arm_printf`.
pub const CL_ARM_PRINTF_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_arm_printf`.
pub const CL_PRINTF_CALLBACK_ARM: cl_context_properties = 0x40B0;
/// Extension `cl_arm_printf`.
pub const CL_PRINTF_BUFFERSIZE_ARM: cl_context_properties = 0x40B1;
/// Extension `cl_ext_device_fission`.
pub const cl_ext_device_fission: cl_uint = 1;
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
pub const cl_ext_migrate_memobject: cl_uint = 1;
/// Extension `cl_ext_migrate_memobject`.
pub const CL_EXT_MIGRATE_MEMOBJECT_EXTENSION_NAME: &str = "cl_ext_migrate_memobject";
/// Extension `cl_ext_migrate_memobject`.
pub const CL_EXT_MIGRATE_MEMOBJECT_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_ext_migrate_memobject`.
pub const CL_MIGRATE_MEM_OBJECT_HOST_EXT: cl_mem_migration_flags_ext = 0x1;
/// Extension `cl_ext_migrate_memobject`.
pub const CL_COMMAND_MIGRATE_MEM_OBJECT_EXT: cl_command_type = 0x4040;
/// Extension `cl_ext_cxx_for_opencl`.
pub const cl_ext_cxx_for_opencl: cl_uint = 1;
/// Extension `cl_ext_cxx_for_opencl`.
pub const CL_EXT_CXX_FOR_OPENCL_EXTENSION_NAME: &str = "cl_ext_cxx_for_opencl";
/// Extension `cl_ext_cxx_for_opencl`.
pub const CL_EXT_CXX_FOR_OPENCL_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_ext_cxx_for_opencl`.
pub const CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT: cl_device_info = 0x4230;
/// Extension `cl_qcom_ext_host_ptr`.
pub const cl_qcom_ext_host_ptr: cl_uint = 1;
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
pub const cl_qcom_ext_host_ptr_iocoherent: cl_uint = 1;
/// Extension `cl_qcom_ext_host_ptr_iocoherent`.
pub const CL_QCOM_EXT_HOST_PTR_IOCOHERENT_EXTENSION_NAME: &str = "cl_qcom_ext_host_ptr_iocoherent";
/// Extension `cl_qcom_ext_host_ptr_iocoherent`.
pub const CL_QCOM_EXT_HOST_PTR_IOCOHERENT_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_qcom_ext_host_ptr_iocoherent`.
pub const CL_MEM_HOST_IOCOHERENT_QCOM: cl_uint = 0x40A9;
/// Extension `cl_qcom_ion_host_ptr`.
pub const cl_qcom_ion_host_ptr: cl_uint = 1;
/// Extension `cl_qcom_ion_host_ptr`.
pub const CL_QCOM_ION_HOST_PTR_EXTENSION_NAME: &str = "cl_qcom_ion_host_ptr";
/// Extension `cl_qcom_ion_host_ptr`.
pub const CL_QCOM_ION_HOST_PTR_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_qcom_ion_host_ptr`.
pub const CL_MEM_ION_HOST_PTR_QCOM: cl_uint = 0x40A8;
/// Extension `cl_qcom_android_native_buffer_host_ptr`.
pub const cl_qcom_android_native_buffer_host_ptr: cl_uint = 1;
/// Extension `cl_qcom_android_native_buffer_host_ptr`.
pub const CL_QCOM_ANDROID_NATIVE_BUFFER_HOST_PTR_EXTENSION_NAME: &str = "cl_qcom_android_native_buffer_host_ptr";
/// Extension `cl_qcom_android_native_buffer_host_ptr`.
pub const CL_QCOM_ANDROID_NATIVE_BUFFER_HOST_PTR_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_qcom_android_native_buffer_host_ptr`.
pub const CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM: cl_uint = 0x40C6;
/// Extension `cl_img_yuv_image`.
pub const cl_img_yuv_image: cl_uint = 1;
/// Extension `cl_img_yuv_image`.
pub const CL_IMG_YUV_IMAGE_EXTENSION_NAME: &str = "cl_img_yuv_image";
/// Extension `cl_img_yuv_image`.
pub const CL_IMG_YUV_IMAGE_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_img_yuv_image`.
pub const CL_NV21_IMG: cl_channel_order = 0x40D0;
/// Extension `cl_img_yuv_image`.
pub const CL_YV12_IMG: cl_channel_order = 0x40D1;
/// Extension `cl_img_cached_allocations`.
pub const cl_img_cached_allocations: cl_uint = 1;
/// Extension `cl_img_cached_allocations`.
pub const CL_IMG_CACHED_ALLOCATIONS_EXTENSION_NAME: &str = "cl_img_cached_allocations";
/// Extension `cl_img_cached_allocations`.
pub const CL_IMG_CACHED_ALLOCATIONS_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_img_cached_allocations`.
pub const CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG: cl_mem_flags = 0x4000000;
/// Extension `cl_img_cached_allocations`.
pub const CL_MEM_USE_CACHED_CPU_MEMORY_IMG: cl_mem_flags = 0x8000000;
/// Extension `cl_img_use_gralloc_ptr`.
pub const cl_img_use_gralloc_ptr: cl_uint = 1;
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
pub const cl_img_generate_mipmap: cl_uint = 1;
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
pub const cl_img_mem_properties: cl_uint = 1;
/// Extension `cl_img_mem_properties`.
pub const CL_IMG_MEM_PROPERTIES_EXTENSION_NAME: &str = "cl_img_mem_properties";
/// Extension `cl_img_mem_properties`.
pub const CL_IMG_MEM_PROPERTIES_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_FLAGS_IMG: cl_mem_properties = 0x40D7;
/// Extension `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG: cl_bitfield = 0x1;
/// Extension `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG: cl_bitfield = 0x2;
/// Extension `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_GPU_CACHED_IMG: cl_bitfield = 0x4;
/// Extension `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_CPU_LOCAL_IMG: cl_bitfield = 0x8;
/// Extension `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_GPU_LOCAL_IMG: cl_bitfield = 0x10;
/// Extension `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_GPU_PRIVATE_IMG: cl_bitfield = 0x20;
/// Extension `cl_img_mem_properties`.
pub const CL_DEVICE_MEMORY_CAPABILITIES_IMG: cl_device_info = 0x40D8;
/// Extension `cl_khr_subgroups`.
pub const cl_khr_subgroups: cl_uint = 1;
/// Extension `cl_khr_subgroups`.
pub const CL_KHR_SUBGROUPS_EXTENSION_NAME: &str = "cl_khr_subgroups";
/// Extension `cl_khr_subgroups`.
pub const CL_KHR_SUBGROUPS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_subgroups`.
pub const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR: cl_kernel_sub_group_info = 0x2033;
/// Extension `cl_khr_subgroups`.
pub const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR: cl_kernel_sub_group_info = 0x2034;
/// Extension `cl_khr_mipmap_image`.
pub const cl_khr_mipmap_image: cl_uint = 1;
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
pub const cl_khr_priority_hints: cl_uint = 1;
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
pub const cl_khr_throttle_hints: cl_uint = 1;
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
pub const cl_khr_subgroup_named_barrier: cl_uint = 1;
/// Extension `cl_khr_subgroup_named_barrier`.
pub const CL_KHR_SUBGROUP_NAMED_BARRIER_EXTENSION_NAME: &str = "cl_khr_subgroup_named_barrier";
/// Extension `cl_khr_subgroup_named_barrier`.
pub const CL_KHR_SUBGROUP_NAMED_BARRIER_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_subgroup_named_barrier`.
pub const CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR: cl_device_info = 0x2035;
/// Extension `cl_khr_extended_versioning`.
pub const cl_khr_extended_versioning: cl_uint = 1;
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
pub const cl_khr_device_uuid: cl_uint = 1;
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
pub const cl_khr_pci_bus_info: cl_uint = 1;
/// Extension `cl_khr_pci_bus_info`.
pub const CL_KHR_PCI_BUS_INFO_EXTENSION_NAME: &str = "cl_khr_pci_bus_info";
/// Extension `cl_khr_pci_bus_info`.
pub const CL_KHR_PCI_BUS_INFO_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_pci_bus_info`.
pub const CL_DEVICE_PCI_BUS_INFO_KHR: cl_device_info = 0x410F;
/// Extension `cl_khr_suggested_local_work_size`.
pub const cl_khr_suggested_local_work_size: cl_uint = 1;
/// Extension `cl_khr_suggested_local_work_size`.
pub const CL_KHR_SUGGESTED_LOCAL_WORK_SIZE_EXTENSION_NAME: &str = "cl_khr_suggested_local_work_size";
/// Extension `cl_khr_suggested_local_work_size`.
pub const CL_KHR_SUGGESTED_LOCAL_WORK_SIZE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_integer_dot_product`.
pub const cl_khr_integer_dot_product: cl_uint = 1;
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
pub const cl_khr_external_memory: cl_uint = 1;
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
pub const cl_khr_external_memory_dma_buf: cl_uint = 1;
/// Extension `cl_khr_external_memory_dma_buf`.
pub const CL_KHR_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_NAME: &str = "cl_khr_external_memory_dma_buf";
/// Extension `cl_khr_external_memory_dma_buf`.
pub const CL_KHR_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_external_memory_dma_buf`.
pub const CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR: cl_external_memory_handle_type_khr = 0x2067;
/// Extension `cl_khr_external_memory_opaque_fd`.
pub const cl_khr_external_memory_opaque_fd: cl_uint = 1;
/// Extension `cl_khr_external_memory_opaque_fd`.
pub const CL_KHR_EXTERNAL_MEMORY_OPAQUE_FD_EXTENSION_NAME: &str = "cl_khr_external_memory_opaque_fd";
/// Extension `cl_khr_external_memory_opaque_fd`.
pub const CL_KHR_EXTERNAL_MEMORY_OPAQUE_FD_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_external_memory_opaque_fd`.
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR: cl_external_memory_handle_type_khr = 0x2060;
/// Extension `cl_khr_external_memory_win32`.
pub const cl_khr_external_memory_win32: cl_uint = 1;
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
pub const cl_khr_external_semaphore: cl_uint = 1;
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
pub const cl_khr_external_semaphore_dx_fence: cl_uint = 1;
/// Extension `cl_khr_external_semaphore_dx_fence`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_DX_FENCE_EXTENSION_NAME: &str = "cl_khr_external_semaphore_dx_fence";
/// Extension `cl_khr_external_semaphore_dx_fence`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_DX_FENCE_EXTENSION_VERSION: cl_version = 36864;
/// Extension `cl_khr_external_semaphore_dx_fence`.
pub const CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR: cl_external_semaphore_handle_type_khr = 0x2059;
/// Extension `cl_khr_external_semaphore_opaque_fd`.
pub const cl_khr_external_semaphore_opaque_fd: cl_uint = 1;
/// Extension `cl_khr_external_semaphore_opaque_fd`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_OPAQUE_FD_EXTENSION_NAME: &str = "cl_khr_external_semaphore_opaque_fd";
/// Extension `cl_khr_external_semaphore_opaque_fd`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_OPAQUE_FD_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_external_semaphore_opaque_fd`.
pub const CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR: cl_external_semaphore_handle_type_khr = 0x2055;
/// Extension `cl_khr_external_semaphore_sync_fd`.
pub const cl_khr_external_semaphore_sync_fd: cl_uint = 1;
/// Extension `cl_khr_external_semaphore_sync_fd`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_SYNC_FD_EXTENSION_NAME: &str = "cl_khr_external_semaphore_sync_fd";
/// Extension `cl_khr_external_semaphore_sync_fd`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_SYNC_FD_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_external_semaphore_sync_fd`.
pub const CL_SEMAPHORE_HANDLE_SYNC_FD_KHR: cl_external_semaphore_handle_type_khr = 0x2058;
/// Extension `cl_khr_external_semaphore_win32`.
pub const cl_khr_external_semaphore_win32: cl_uint = 1;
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
pub const cl_khr_semaphore: cl_uint = 1;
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
pub const cl_arm_import_memory: cl_uint = 1;
/// Extension `cl_arm_import_memory`.
pub const CL_ARM_IMPORT_MEMORY_EXTENSION_NAME: &str = "cl_arm_import_memory";
/// Extension `cl_arm_import_memory`.
pub const CL_ARM_IMPORT_MEMORY_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_arm_import_memory`.
pub const CL_IMPORT_TYPE_ARM: cl_import_properties_arm = 0x40B2;
/// Extension `cl_arm_import_memory`.
pub const CL_IMPORT_TYPE_HOST_ARM: cl_import_properties_arm = 0x40B3;
/// Extension `cl_arm_import_memory`.
pub const CL_IMPORT_TYPE_DMA_BUF_ARM: cl_import_properties_arm = 0x40B4;
/// Extension `cl_arm_import_memory`.
pub const CL_IMPORT_TYPE_PROTECTED_ARM: cl_import_properties_arm = 0x40B5;
/// Extension `cl_arm_import_memory`.
pub const CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM: cl_import_properties_arm = 0x41E2;
/// Extension `cl_arm_import_memory`.
pub const CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM: cl_import_properties_arm = 0x41E3;
/// Extension `cl_arm_import_memory`.
pub const CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM: size_t = if size_t::BITS == 32 {
    4294967295
} else {
    18446744073709551615 as u64 as size_t
};
/// Extension `cl_arm_import_memory`.
pub const CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM: cl_import_properties_arm = 0x41EF;
/// Extension `cl_arm_import_memory`.
pub const CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM: cl_import_properties_arm = 0x41F0;
/// Extension `cl_arm_shared_virtual_memory`.
pub const cl_arm_shared_virtual_memory: cl_uint = 1;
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
pub const cl_arm_get_core_id: cl_uint = 1;
/// Extension `cl_arm_core_id`.
pub const CL_ARM_GET_CORE_ID_EXTENSION_NAME: &str = "cl_arm_get_core_id";
/// Extension `cl_arm_core_id`.
pub const CL_ARM_GET_CORE_ID_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_arm_core_id`.
pub const CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM: cl_device_info = 0x40BF;
/// Extension `cl_arm_job_slot_selection`.
pub const cl_arm_job_slot_selection: cl_uint = 1;
/// Extension `cl_arm_job_slot_selection`.
pub const CL_ARM_JOB_SLOT_SELECTION_EXTENSION_NAME: &str = "cl_arm_job_slot_selection";
/// Extension `cl_arm_job_slot_selection`.
pub const CL_ARM_JOB_SLOT_SELECTION_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_arm_job_slot_selection`.
pub const CL_DEVICE_JOB_SLOTS_ARM: cl_device_info = 0x41E0;
/// Extension `cl_arm_job_slot_selection`.
pub const CL_QUEUE_JOB_SLOT_ARM: cl_queue_properties = 0x41E1;
/// Extension `cl_arm_scheduling_controls`.
pub const cl_arm_scheduling_controls: cl_uint = 1;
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
pub const cl_arm_controlled_kernel_termination: cl_uint = 1;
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
pub const CL_COMMAND_TERMINATION_COMPLETION_ARM: cl_uint = 0;
/// Extension `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM: cl_uint = 1;
/// Extension `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM: cl_uint = 2;
/// Extension `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATION_ERROR_ARM: cl_uint = 3;
/// Extension `cl_arm_protected_memory_allocation`.
pub const cl_arm_protected_memory_allocation: cl_uint = 1;
/// Extension `cl_arm_protected_memory_allocation`.
pub const CL_ARM_PROTECTED_MEMORY_ALLOCATION_EXTENSION_NAME: &str = "cl_arm_protected_memory_allocation";
/// Extension `cl_arm_protected_memory_allocation`.
pub const CL_ARM_PROTECTED_MEMORY_ALLOCATION_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_arm_protected_memory_allocation`.
pub const CL_MEM_PROTECTED_ALLOC_ARM: cl_mem_flags = 0x1000000000;
/// Extension `cl_intel_exec_by_local_thread`.
pub const cl_intel_exec_by_local_thread: cl_uint = 1;
/// Extension `cl_intel_exec_by_local_thread`.
pub const CL_INTEL_EXEC_BY_LOCAL_THREAD_EXTENSION_NAME: &str = "cl_intel_exec_by_local_thread";
/// Extension `cl_intel_exec_by_local_thread`.
pub const CL_INTEL_EXEC_BY_LOCAL_THREAD_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_exec_by_local_thread`.
pub const CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL: cl_command_queue_properties = 0x80000000;
/// Extension `cl_intel_device_attribute_query`.
pub const cl_intel_device_attribute_query: cl_uint = 1;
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
pub const cl_intel_device_partition_by_names: cl_uint = 1;
/// Extension `cl_intel_device_partition_by_names`.
pub const CL_INTEL_DEVICE_PARTITION_BY_NAMES_EXTENSION_NAME: &str = "cl_intel_device_partition_by_names";
/// Extension `cl_intel_device_partition_by_names`.
pub const CL_INTEL_DEVICE_PARTITION_BY_NAMES_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_device_partition_by_names`.
pub const CL_DEVICE_PARTITION_BY_NAMES_INTEL: cl_device_partition_property = 0x4052;
/// Extension `cl_intel_device_partition_by_names`.
pub const CL_PARTITION_BY_NAMES_LIST_END_INTEL: cl_device_partition_property = -1;
/// Extension `cl_intel_accelerator`.
pub const cl_intel_accelerator: cl_uint = 1;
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
pub const cl_intel_motion_estimation: cl_uint = 1;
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
pub const cl_intel_advanced_motion_estimation: cl_uint = 1;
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
pub const cl_intel_simultaneous_sharing: cl_uint = 1;
/// Extension `cl_intel_simultaneous_sharing`.
pub const CL_INTEL_SIMULTANEOUS_SHARING_EXTENSION_NAME: &str = "cl_intel_simultaneous_sharing";
/// Extension `cl_intel_simultaneous_sharing`.
pub const CL_INTEL_SIMULTANEOUS_SHARING_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_simultaneous_sharing`.
pub const CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL: cl_device_info = 0x4104;
/// Extension `cl_intel_simultaneous_sharing`.
pub const CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL: cl_device_info = 0x4105;
/// Extension `cl_intel_egl_image_yuv`.
pub const cl_intel_egl_image_yuv: cl_uint = 1;
/// Extension `cl_intel_egl_image_yuv`.
pub const CL_INTEL_EGL_IMAGE_YUV_EXTENSION_NAME: &str = "cl_intel_egl_image_yuv";
/// Extension `cl_intel_egl_image_yuv`.
pub const CL_INTEL_EGL_IMAGE_YUV_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_egl_image_yuv`.
pub const CL_EGL_YUV_PLANE_INTEL: cl_egl_image_properties_khr = 0x4107;
/// Extension `cl_intel_packed_yuv`.
pub const cl_intel_packed_yuv: cl_uint = 1;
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
pub const cl_intel_required_subgroup_size: cl_uint = 1;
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
pub const cl_intel_driver_diagnostics: cl_uint = 1;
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
pub const cl_intel_planar_yuv: cl_uint = 1;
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
pub const cl_intel_device_side_avc_motion_estimation: cl_uint = 1;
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
pub const cl_intel_unified_shared_memory: cl_uint = 1;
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
pub const cl_intel_mem_alloc_buffer_location: cl_uint = 1;
/// Extension `cl_intel_mem_alloc_buffer_location`.
pub const CL_INTEL_MEM_ALLOC_BUFFER_LOCATION_EXTENSION_NAME: &str = "cl_intel_mem_alloc_buffer_location";
/// Extension `cl_intel_mem_alloc_buffer_location`.
pub const CL_INTEL_MEM_ALLOC_BUFFER_LOCATION_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_mem_alloc_buffer_location`.
pub const CL_MEM_ALLOC_BUFFER_LOCATION_INTEL: cl_mem_properties_intel = 0x419E;
/// Extension `cl_intel_create_buffer_with_properties`.
pub const cl_intel_create_buffer_with_properties: cl_uint = 1;
/// Extension `cl_intel_create_buffer_with_properties`.
pub const CL_INTEL_CREATE_BUFFER_WITH_PROPERTIES_EXTENSION_NAME: &str = "cl_intel_create_buffer_with_properties";
/// Extension `cl_intel_create_buffer_with_properties`.
pub const CL_INTEL_CREATE_BUFFER_WITH_PROPERTIES_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_program_scope_host_pipe`.
pub const cl_intel_program_scope_host_pipe: cl_uint = 1;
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
pub const cl_intel_mem_channel_property: cl_uint = 1;
/// Extension `cl_intel_mem_channel_property`.
pub const CL_INTEL_MEM_CHANNEL_PROPERTY_EXTENSION_NAME: &str = "cl_intel_mem_channel_property";
/// Extension `cl_intel_mem_channel_property`.
pub const CL_INTEL_MEM_CHANNEL_PROPERTY_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_mem_channel_property`.
pub const CL_MEM_CHANNEL_INTEL: cl_mem_properties_intel = 0x4213;
/// Extension `cl_intel_mem_force_host_memory`.
pub const cl_intel_mem_force_host_memory: cl_uint = 1;
/// Extension `cl_intel_mem_force_host_memory`.
pub const CL_INTEL_MEM_FORCE_HOST_MEMORY_EXTENSION_NAME: &str = "cl_intel_mem_force_host_memory";
/// Extension `cl_intel_mem_force_host_memory`.
pub const CL_INTEL_MEM_FORCE_HOST_MEMORY_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_mem_force_host_memory`.
pub const CL_MEM_FORCE_HOST_MEMORY_INTEL: cl_mem_flags = 0x100000;
/// Extension `cl_intel_command_queue_families`.
pub const cl_intel_command_queue_families: cl_uint = 1;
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
pub const cl_intel_queue_no_sync_operations: cl_uint = 1;
/// Extension `cl_intel_queue_no_sync_operations`.
pub const CL_INTEL_QUEUE_NO_SYNC_OPERATIONS_EXTENSION_NAME: &str = "cl_intel_queue_no_sync_operations";
/// Extension `cl_intel_queue_no_sync_operations`.
pub const CL_INTEL_QUEUE_NO_SYNC_OPERATIONS_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_queue_no_sync_operations`.
pub const CL_QUEUE_NO_SYNC_OPERATIONS_INTEL: cl_command_queue_properties = 0x20000000;
/// Extension `cl_intel_sharing_format_query`.
pub const cl_intel_sharing_format_query: cl_uint = 1;
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_EXTENSION_NAME: &str = "cl_intel_sharing_format_query";
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_ext_image_requirements_info`.
pub const cl_ext_image_requirements_info: cl_uint = 1;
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
pub const cl_ext_image_from_buffer: cl_uint = 1;
/// Extension `cl_ext_image_from_buffer`.
pub const CL_EXT_IMAGE_FROM_BUFFER_EXTENSION_NAME: &str = "cl_ext_image_from_buffer";
/// Extension `cl_ext_image_from_buffer`.
pub const CL_EXT_IMAGE_FROM_BUFFER_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_ext_image_from_buffer`.
pub const CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1291;
/// Extension `cl_loader_info`.
pub const cl_loader_info: cl_uint = 1;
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
pub const cl_khr_depth_images: cl_uint = 1;
/// Extension `cl_khr_depth_images`.
pub const CL_KHR_DEPTH_IMAGES_EXTENSION_NAME: &str = "cl_khr_depth_images";
/// Extension `cl_khr_depth_images`.
pub const CL_KHR_DEPTH_IMAGES_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_ext_float_atomics`.
pub const cl_ext_float_atomics: cl_uint = 1;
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
pub const cl_intel_create_mem_object_properties: cl_uint = 1;
/// Extension `cl_intel_create_mem_object_properties`.
pub const CL_INTEL_CREATE_MEM_OBJECT_PROPERTIES_EXTENSION_NAME: &str = "cl_intel_create_mem_object_properties";
/// Extension `cl_intel_create_mem_object_properties`.
pub const CL_INTEL_CREATE_MEM_OBJECT_PROPERTIES_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_create_mem_object_properties`.
pub const CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL: cl_mem_properties = 0x4218;
/// Extension `cl_intel_create_mem_object_properties`.
pub const CL_MEM_DEVICE_ID_INTEL: cl_mem_properties = 0x4219;
/// Extension `cl_pocl_content_size`.
pub const cl_pocl_content_size: cl_uint = 1;
/// Extension `cl_pocl_content_size`.
pub const CL_POCL_CONTENT_SIZE_EXTENSION_NAME: &str = "cl_pocl_content_size";
/// Extension `cl_pocl_content_size`.
pub const CL_POCL_CONTENT_SIZE_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_ext_image_raw10_raw12`.
pub const cl_ext_image_raw10_raw12: cl_uint = 1;
/// Extension `cl_ext_image_raw10_raw12`.
pub const CL_EXT_IMAGE_RAW10_RAW12_EXTENSION_NAME: &str = "cl_ext_image_raw10_raw12";
/// Extension `cl_ext_image_raw10_raw12`.
pub const CL_EXT_IMAGE_RAW10_RAW12_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_ext_image_raw10_raw12`.
pub const CL_UNSIGNED_INT_RAW10_EXT: cl_channel_type = 0x10E3;
/// Extension `cl_ext_image_raw10_raw12`.
pub const CL_UNSIGNED_INT_RAW12_EXT: cl_channel_type = 0x10E4;
/// Extension `cl_khr_3d_image_writes`.
pub const cl_khr_3d_image_writes: cl_uint = 1;
/// Extension `cl_khr_3d_image_writes`.
pub const CL_KHR_3D_IMAGE_WRITES_EXTENSION_NAME: &str = "cl_khr_3d_image_writes";
/// Extension `cl_khr_3d_image_writes`.
pub const CL_KHR_3D_IMAGE_WRITES_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_async_work_group_copy_fence`.
pub const cl_khr_async_work_group_copy_fence: cl_uint = 1;
/// Extension `cl_khr_async_work_group_copy_fence`.
pub const CL_KHR_ASYNC_WORK_GROUP_COPY_FENCE_EXTENSION_NAME: &str = "cl_khr_async_work_group_copy_fence";
/// Extension `cl_khr_async_work_group_copy_fence`.
pub const CL_KHR_ASYNC_WORK_GROUP_COPY_FENCE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_byte_addressable_store`.
pub const cl_khr_byte_addressable_store: cl_uint = 1;
/// Extension `cl_khr_byte_addressable_store`.
pub const CL_KHR_BYTE_ADDRESSABLE_STORE_EXTENSION_NAME: &str = "cl_khr_byte_addressable_store";
/// Extension `cl_khr_byte_addressable_store`.
pub const CL_KHR_BYTE_ADDRESSABLE_STORE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_device_enqueue_local_arg_types`.
pub const cl_khr_device_enqueue_local_arg_types: cl_uint = 1;
/// Extension `cl_khr_device_enqueue_local_arg_types`.
pub const CL_KHR_DEVICE_ENQUEUE_LOCAL_ARG_TYPES_EXTENSION_NAME: &str = "cl_khr_device_enqueue_local_arg_types";
/// Extension `cl_khr_device_enqueue_local_arg_types`.
pub const CL_KHR_DEVICE_ENQUEUE_LOCAL_ARG_TYPES_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_expect_assume`.
pub const cl_khr_expect_assume: cl_uint = 1;
/// Extension `cl_khr_expect_assume`.
pub const CL_KHR_EXPECT_ASSUME_EXTENSION_NAME: &str = "cl_khr_expect_assume";
/// Extension `cl_khr_expect_assume`.
pub const CL_KHR_EXPECT_ASSUME_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_extended_async_copies`.
pub const cl_khr_extended_async_copies: cl_uint = 1;
/// Extension `cl_khr_extended_async_copies`.
pub const CL_KHR_EXTENDED_ASYNC_COPIES_EXTENSION_NAME: &str = "cl_khr_extended_async_copies";
/// Extension `cl_khr_extended_async_copies`.
pub const CL_KHR_EXTENDED_ASYNC_COPIES_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_extended_bit_ops`.
pub const cl_khr_extended_bit_ops: cl_uint = 1;
/// Extension `cl_khr_extended_bit_ops`.
pub const CL_KHR_EXTENDED_BIT_OPS_EXTENSION_NAME: &str = "cl_khr_extended_bit_ops";
/// Extension `cl_khr_extended_bit_ops`.
pub const CL_KHR_EXTENDED_BIT_OPS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_global_int32_base_atomics`.
pub const cl_khr_global_int32_base_atomics: cl_uint = 1;
/// Extension `cl_khr_global_int32_base_atomics`.
pub const CL_KHR_GLOBAL_INT32_BASE_ATOMICS_EXTENSION_NAME: &str = "cl_khr_global_int32_base_atomics";
/// Extension `cl_khr_global_int32_base_atomics`.
pub const CL_KHR_GLOBAL_INT32_BASE_ATOMICS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_global_int32_extended_atomics`.
pub const cl_khr_global_int32_extended_atomics: cl_uint = 1;
/// Extension `cl_khr_global_int32_extended_atomics`.
pub const CL_KHR_GLOBAL_INT32_EXTENDED_ATOMICS_EXTENSION_NAME: &str = "cl_khr_global_int32_extended_atomics";
/// Extension `cl_khr_global_int32_extended_atomics`.
pub const CL_KHR_GLOBAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_int64_base_atomics`.
pub const cl_khr_int64_base_atomics: cl_uint = 1;
/// Extension `cl_khr_int64_base_atomics`.
pub const CL_KHR_INT64_BASE_ATOMICS_EXTENSION_NAME: &str = "cl_khr_int64_base_atomics";
/// Extension `cl_khr_int64_base_atomics`.
pub const CL_KHR_INT64_BASE_ATOMICS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_int64_extended_atomics`.
pub const cl_khr_int64_extended_atomics: cl_uint = 1;
/// Extension `cl_khr_int64_extended_atomics`.
pub const CL_KHR_INT64_EXTENDED_ATOMICS_EXTENSION_NAME: &str = "cl_khr_int64_extended_atomics";
/// Extension `cl_khr_int64_extended_atomics`.
pub const CL_KHR_INT64_EXTENDED_ATOMICS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_kernel_clock`.
pub const cl_khr_kernel_clock: cl_uint = 1;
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
pub const cl_khr_local_int32_base_atomics: cl_uint = 1;
/// Extension `cl_khr_local_int32_base_atomics`.
pub const CL_KHR_LOCAL_INT32_BASE_ATOMICS_EXTENSION_NAME: &str = "cl_khr_local_int32_base_atomics";
/// Extension `cl_khr_local_int32_base_atomics`.
pub const CL_KHR_LOCAL_INT32_BASE_ATOMICS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_local_int32_extended_atomics`.
pub const cl_khr_local_int32_extended_atomics: cl_uint = 1;
/// Extension `cl_khr_local_int32_extended_atomics`.
pub const CL_KHR_LOCAL_INT32_EXTENDED_ATOMICS_EXTENSION_NAME: &str = "cl_khr_local_int32_extended_atomics";
/// Extension `cl_khr_local_int32_extended_atomics`.
pub const CL_KHR_LOCAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_mipmap_image_writes`.
pub const cl_khr_mipmap_image_writes: cl_uint = 1;
/// Extension `cl_khr_mipmap_image_writes`.
pub const CL_KHR_MIPMAP_IMAGE_WRITES_EXTENSION_NAME: &str = "cl_khr_mipmap_image_writes";
/// Extension `cl_khr_mipmap_image_writes`.
pub const CL_KHR_MIPMAP_IMAGE_WRITES_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_select_fprounding_mode`.
pub const cl_khr_select_fprounding_mode: cl_uint = 1;
/// Extension `cl_khr_select_fprounding_mode`.
pub const CL_KHR_SELECT_FPROUNDING_MODE_EXTENSION_NAME: &str = "cl_khr_select_fprounding_mode";
/// Extension `cl_khr_select_fprounding_mode`.
pub const CL_KHR_SELECT_FPROUNDING_MODE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_spirv_extended_debug_info`.
pub const cl_khr_spirv_extended_debug_info: cl_uint = 1;
/// Extension `cl_khr_spirv_extended_debug_info`.
pub const CL_KHR_SPIRV_EXTENDED_DEBUG_INFO_EXTENSION_NAME: &str = "cl_khr_spirv_extended_debug_info";
/// Extension `cl_khr_spirv_extended_debug_info`.
pub const CL_KHR_SPIRV_EXTENDED_DEBUG_INFO_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_spirv_linkonce_odr`.
pub const cl_khr_spirv_linkonce_odr: cl_uint = 1;
/// Extension `cl_khr_spirv_linkonce_odr`.
pub const CL_KHR_SPIRV_LINKONCE_ODR_EXTENSION_NAME: &str = "cl_khr_spirv_linkonce_odr";
/// Extension `cl_khr_spirv_linkonce_odr`.
pub const CL_KHR_SPIRV_LINKONCE_ODR_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_spirv_no_integer_wrap_decoration`.
pub const cl_khr_spirv_no_integer_wrap_decoration: cl_uint = 1;
/// Extension `cl_khr_spirv_no_integer_wrap_decoration`.
pub const CL_KHR_SPIRV_NO_INTEGER_WRAP_DECORATION_EXTENSION_NAME: &str = "cl_khr_spirv_no_integer_wrap_decoration";
/// Extension `cl_khr_spirv_no_integer_wrap_decoration`.
pub const CL_KHR_SPIRV_NO_INTEGER_WRAP_DECORATION_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_spirv_queries`.
pub const cl_khr_spirv_queries: cl_uint = 1;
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
pub const cl_khr_srgb_image_writes: cl_uint = 1;
/// Extension `cl_khr_srgb_image_writes`.
pub const CL_KHR_SRGB_IMAGE_WRITES_EXTENSION_NAME: &str = "cl_khr_srgb_image_writes";
/// Extension `cl_khr_srgb_image_writes`.
pub const CL_KHR_SRGB_IMAGE_WRITES_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_subgroup_ballot`.
pub const cl_khr_subgroup_ballot: cl_uint = 1;
/// Extension `cl_khr_subgroup_ballot`.
pub const CL_KHR_SUBGROUP_BALLOT_EXTENSION_NAME: &str = "cl_khr_subgroup_ballot";
/// Extension `cl_khr_subgroup_ballot`.
pub const CL_KHR_SUBGROUP_BALLOT_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_subgroup_clustered_reduce`.
pub const cl_khr_subgroup_clustered_reduce: cl_uint = 1;
/// Extension `cl_khr_subgroup_clustered_reduce`.
pub const CL_KHR_SUBGROUP_CLUSTERED_REDUCE_EXTENSION_NAME: &str = "cl_khr_subgroup_clustered_reduce";
/// Extension `cl_khr_subgroup_clustered_reduce`.
pub const CL_KHR_SUBGROUP_CLUSTERED_REDUCE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_subgroup_extended_types`.
pub const cl_khr_subgroup_extended_types: cl_uint = 1;
/// Extension `cl_khr_subgroup_extended_types`.
pub const CL_KHR_SUBGROUP_EXTENDED_TYPES_EXTENSION_NAME: &str = "cl_khr_subgroup_extended_types";
/// Extension `cl_khr_subgroup_extended_types`.
pub const CL_KHR_SUBGROUP_EXTENDED_TYPES_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_subgroup_non_uniform_arithmetic`.
pub const cl_khr_subgroup_non_uniform_arithmetic: cl_uint = 1;
/// Extension `cl_khr_subgroup_non_uniform_arithmetic`.
pub const CL_KHR_SUBGROUP_NON_UNIFORM_ARITHMETIC_EXTENSION_NAME: &str = "cl_khr_subgroup_non_uniform_arithmetic";
/// Extension `cl_khr_subgroup_non_uniform_arithmetic`.
pub const CL_KHR_SUBGROUP_NON_UNIFORM_ARITHMETIC_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_subgroup_non_uniform_vote`.
pub const cl_khr_subgroup_non_uniform_vote: cl_uint = 1;
/// Extension `cl_khr_subgroup_non_uniform_vote`.
pub const CL_KHR_SUBGROUP_NON_UNIFORM_VOTE_EXTENSION_NAME: &str = "cl_khr_subgroup_non_uniform_vote";
/// Extension `cl_khr_subgroup_non_uniform_vote`.
pub const CL_KHR_SUBGROUP_NON_UNIFORM_VOTE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_subgroup_rotate`.
pub const cl_khr_subgroup_rotate: cl_uint = 1;
/// Extension `cl_khr_subgroup_rotate`.
pub const CL_KHR_SUBGROUP_ROTATE_EXTENSION_NAME: &str = "cl_khr_subgroup_rotate";
/// Extension `cl_khr_subgroup_rotate`.
pub const CL_KHR_SUBGROUP_ROTATE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_subgroup_shuffle`.
pub const cl_khr_subgroup_shuffle: cl_uint = 1;
/// Extension `cl_khr_subgroup_shuffle`.
pub const CL_KHR_SUBGROUP_SHUFFLE_EXTENSION_NAME: &str = "cl_khr_subgroup_shuffle";
/// Extension `cl_khr_subgroup_shuffle`.
pub const CL_KHR_SUBGROUP_SHUFFLE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_subgroup_shuffle_relative`.
pub const cl_khr_subgroup_shuffle_relative: cl_uint = 1;
/// Extension `cl_khr_subgroup_shuffle_relative`.
pub const CL_KHR_SUBGROUP_SHUFFLE_RELATIVE_EXTENSION_NAME: &str = "cl_khr_subgroup_shuffle_relative";
/// Extension `cl_khr_subgroup_shuffle_relative`.
pub const CL_KHR_SUBGROUP_SHUFFLE_RELATIVE_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_work_group_uniform_arithmetic`.
pub const cl_khr_work_group_uniform_arithmetic: cl_uint = 1;
/// Extension `cl_khr_work_group_uniform_arithmetic`.
pub const CL_KHR_WORK_GROUP_UNIFORM_ARITHMETIC_EXTENSION_NAME: &str = "cl_khr_work_group_uniform_arithmetic";
/// Extension `cl_khr_work_group_uniform_arithmetic`.
pub const CL_KHR_WORK_GROUP_UNIFORM_ARITHMETIC_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_ext_buffer_device_address`.
pub const cl_ext_buffer_device_address: cl_uint = 1;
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
pub const cl_ext_image_unorm_int_2_101010: cl_uint = 1;
/// Extension `cl_ext_image_unorm_int_2_101010`.
pub const CL_EXT_IMAGE_UNORM_INT_2_101010_EXTENSION_NAME: &str = "cl_ext_image_unorm_int_2_101010";
/// Extension `cl_ext_image_unorm_int_2_101010`.
pub const CL_EXT_IMAGE_UNORM_INT_2_101010_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_ext_image_unorm_int_2_101010`.
pub const CL_UNORM_INT_2_101010_EXT: cl_channel_type = 0x10E5;
/// Extension `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const cl_ext_image_unsigned_10x6_12x4_14x2: cl_uint = 1;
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
pub const cl_ext_immutable_memory_objects: cl_uint = 1;
/// Extension `cl_ext_immutable_memory_objects`.
pub const CL_EXT_IMMUTABLE_MEMORY_OBJECTS_EXTENSION_NAME: &str = "cl_ext_immutable_memory_objects";
/// Extension `cl_ext_immutable_memory_objects`.
pub const CL_EXT_IMMUTABLE_MEMORY_OBJECTS_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_ext_immutable_memory_objects`.
pub const CL_MEM_IMMUTABLE_EXT: cl_mem_flags = 0x40;
/// Extension `cl_img_cancel_command`.
pub const cl_img_cancel_command: cl_uint = 1;
/// Extension `cl_img_cancel_command`.
pub const CL_IMG_CANCEL_COMMAND_EXTENSION_NAME: &str = "cl_img_cancel_command";
/// Extension `cl_img_cancel_command`.
pub const CL_IMG_CANCEL_COMMAND_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_img_cancel_command`.
pub const CL_CANCELLED_IMG: cl_int = -1126;
/// Extension `cl_qcom_perf_hint`.
pub const cl_qcom_perf_hint: cl_uint = 1;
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
pub const cl_khr_gl_sharing: cl_uint = 1;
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
pub const cl_khr_gl_event: cl_uint = 1;
/// Extension `cl_khr_gl_event`.
pub const CL_KHR_GL_EVENT_EXTENSION_NAME: &str = "cl_khr_gl_event";
/// Extension `cl_khr_gl_event`.
pub const CL_KHR_GL_EVENT_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_gl_event`.
pub const CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR: cl_command_type = 0x200D;
/// Extension `cl_khr_gl_depth_images`.
pub const cl_khr_gl_depth_images: cl_uint = 1;
/// Extension `cl_khr_gl_depth_images`.
pub const CL_KHR_GL_DEPTH_IMAGES_EXTENSION_NAME: &str = "cl_khr_gl_depth_images";
/// Extension `cl_khr_gl_depth_images`.
pub const CL_KHR_GL_DEPTH_IMAGES_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_gl_depth_images`.
pub const CL_DEPTH_STENCIL: cl_channel_order = 0x10BE;
/// Extension `cl_khr_gl_depth_images`.
pub const CL_UNORM_INT24: cl_channel_type = 0x10DF;
/// Extension `cl_khr_gl_msaa_sharing`.
pub const cl_khr_gl_msaa_sharing: cl_uint = 1;
/// Extension `cl_khr_gl_msaa_sharing`.
pub const CL_KHR_GL_MSAA_SHARING_EXTENSION_NAME: &str = "cl_khr_gl_msaa_sharing";
/// Extension `cl_khr_gl_msaa_sharing`.
pub const CL_KHR_GL_MSAA_SHARING_EXTENSION_VERSION: cl_version = 4194304;
/// Extension `cl_khr_gl_msaa_sharing`.
pub const CL_GL_NUM_SAMPLES: cl_gl_texture_info = 0x2012;
/// Extension `cl_intel_sharing_format_query`.
pub const cl_intel_sharing_format_query_gl: cl_uint = 1;
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_GL_EXTENSION_NAME: &str = "cl_intel_sharing_format_query_gl";
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_GL_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_loader_layers`.
pub const cl_loader_layers: cl_uint = 1;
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
pub const cl_intel_sharing_format_query_va_api: cl_uint = 1;
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_VA_API_EXTENSION_NAME: &str = "cl_intel_sharing_format_query_va_api";
/// Extension `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_VA_API_EXTENSION_VERSION: cl_version = 0;
/// Extension `cl_intel_va_api_media_sharing`.
pub const cl_intel_va_api_media_sharing: cl_uint = 1;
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
/// OpenCL 1.0.
pub const CL_VERSION_3_0: cl_uint = 1;
/// OpenCL 1.0.
pub const CL_VERSION_2_2: cl_uint = 1;
/// OpenCL 1.0.
pub const CL_VERSION_2_1: cl_uint = 1;
/// OpenCL 1.0.
pub const CL_VERSION_2_0: cl_uint = 1;
/// OpenCL 1.0.
pub const CL_VERSION_1_2: cl_uint = 1;
/// OpenCL 1.0.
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
/// The name of an OpenCL result code, such as `"CL_INVALID_VALUE"` for -30.
///
/// ```
/// assert_eq!(rawcl_sys::error_name(-30), Some("CL_INVALID_VALUE"));
/// assert_eq!(rawcl_sys::error_name(-9999), None);
/// ```
pub const fn error_name(code: cl_int) -> Option<&'static str> {
    match code {
        CL_SUCCESS => Some("CL_SUCCESS"),
        CL_DEVICE_NOT_FOUND => Some("CL_DEVICE_NOT_FOUND"),
        CL_DEVICE_NOT_AVAILABLE => Some("CL_DEVICE_NOT_AVAILABLE"),
        CL_COMPILER_NOT_AVAILABLE => Some("CL_COMPILER_NOT_AVAILABLE"),
        CL_MEM_OBJECT_ALLOCATION_FAILURE => Some("CL_MEM_OBJECT_ALLOCATION_FAILURE"),
        CL_OUT_OF_RESOURCES => Some("CL_OUT_OF_RESOURCES"),
        CL_OUT_OF_HOST_MEMORY => Some("CL_OUT_OF_HOST_MEMORY"),
        CL_PROFILING_INFO_NOT_AVAILABLE => Some("CL_PROFILING_INFO_NOT_AVAILABLE"),
        CL_MEM_COPY_OVERLAP => Some("CL_MEM_COPY_OVERLAP"),
        CL_IMAGE_FORMAT_MISMATCH => Some("CL_IMAGE_FORMAT_MISMATCH"),
        CL_IMAGE_FORMAT_NOT_SUPPORTED => Some("CL_IMAGE_FORMAT_NOT_SUPPORTED"),
        CL_BUILD_PROGRAM_FAILURE => Some("CL_BUILD_PROGRAM_FAILURE"),
        CL_MAP_FAILURE => Some("CL_MAP_FAILURE"),
        CL_MISALIGNED_SUB_BUFFER_OFFSET => Some("CL_MISALIGNED_SUB_BUFFER_OFFSET"),
        CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST => {
            Some("CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST")
        }
        CL_COMPILE_PROGRAM_FAILURE => Some("CL_COMPILE_PROGRAM_FAILURE"),
        CL_LINKER_NOT_AVAILABLE => Some("CL_LINKER_NOT_AVAILABLE"),
        CL_LINK_PROGRAM_FAILURE => Some("CL_LINK_PROGRAM_FAILURE"),
        CL_DEVICE_PARTITION_FAILED => Some("CL_DEVICE_PARTITION_FAILED"),
        CL_KERNEL_ARG_INFO_NOT_AVAILABLE => Some("CL_KERNEL_ARG_INFO_NOT_AVAILABLE"),
        CL_INVALID_VALUE => Some("CL_INVALID_VALUE"),
        CL_INVALID_DEVICE_TYPE => Some("CL_INVALID_DEVICE_TYPE"),
        CL_INVALID_PLATFORM => Some("CL_INVALID_PLATFORM"),
        CL_INVALID_DEVICE => Some("CL_INVALID_DEVICE"),
        CL_INVALID_CONTEXT => Some("CL_INVALID_CONTEXT"),
        CL_INVALID_QUEUE_PROPERTIES => Some("CL_INVALID_QUEUE_PROPERTIES"),
        CL_INVALID_COMMAND_QUEUE => Some("CL_INVALID_COMMAND_QUEUE"),
        CL_INVALID_HOST_PTR => Some("CL_INVALID_HOST_PTR"),
        CL_INVALID_MEM_OBJECT => Some("CL_INVALID_MEM_OBJECT"),
        CL_INVALID_IMAGE_FORMAT_DESCRIPTOR => Some("CL_INVALID_IMAGE_FORMAT_DESCRIPTOR"),
        CL_INVALID_IMAGE_SIZE => Some("CL_INVALID_IMAGE_SIZE"),
        CL_INVALID_SAMPLER => Some("CL_INVALID_SAMPLER"),
        CL_INVALID_BINARY => Some("CL_INVALID_BINARY"),
        CL_INVALID_BUILD_OPTIONS => Some("CL_INVALID_BUILD_OPTIONS"),
        CL_INVALID_PROGRAM => Some("CL_INVALID_PROGRAM"),
        CL_INVALID_PROGRAM_EXECUTABLE => Some("CL_INVALID_PROGRAM_EXECUTABLE"),
        CL_INVALID_KERNEL_NAME => Some("CL_INVALID_KERNEL_NAME"),
        CL_INVALID_KERNEL_DEFINITION => Some("CL_INVALID_KERNEL_DEFINITION"),
        CL_INVALID_KERNEL => Some("CL_INVALID_KERNEL"),
        CL_INVALID_ARG_INDEX => Some("CL_INVALID_ARG_INDEX"),
        CL_INVALID_ARG_VALUE => Some("CL_INVALID_ARG_VALUE"),
        CL_INVALID_ARG_SIZE => Some("CL_INVALID_ARG_SIZE"),
        CL_INVALID_KERNEL_ARGS => Some("CL_INVALID_KERNEL_ARGS"),
        CL_INVALID_WORK_DIMENSION => Some("CL_INVALID_WORK_DIMENSION"),
        CL_INVALID_WORK_GROUP_SIZE => Some("CL_INVALID_WORK_GROUP_SIZE"),
        CL_INVALID_WORK_ITEM_SIZE => Some("CL_INVALID_WORK_ITEM_SIZE"),
        CL_INVALID_GLOBAL_OFFSET => Some("CL_INVALID_GLOBAL_OFFSET"),
        CL_INVALID_EVENT_WAIT_LIST => Some("CL_INVALID_EVENT_WAIT_LIST"),
        CL_INVALID_EVENT => Some("CL_INVALID_EVENT"),
        CL_INVALID_OPERATION => Some("CL_INVALID_OPERATION"),
        CL_INVALID_GL_OBJECT => Some("CL_INVALID_GL_OBJECT"),
        CL_INVALID_BUFFER_SIZE => Some("CL_INVALID_BUFFER_SIZE"),
        CL_INVALID_MIP_LEVEL => Some("CL_INVALID_MIP_LEVEL"),
        CL_INVALID_GLOBAL_WORK_SIZE => Some("CL_INVALID_GLOBAL_WORK_SIZE"),
        CL_INVALID_PROPERTY => Some("CL_INVALID_PROPERTY"),
        CL_INVALID_IMAGE_DESCRIPTOR => Some("CL_INVALID_IMAGE_DESCRIPTOR"),
        CL_INVALID_COMPILER_OPTIONS => Some("CL_INVALID_COMPILER_OPTIONS"),
        CL_INVALID_LINKER_OPTIONS => Some("CL_INVALID_LINKER_OPTIONS"),
        CL_INVALID_DEVICE_PARTITION_COUNT => Some("CL_INVALID_DEVICE_PARTITION_COUNT"),
        CL_INVALID_PIPE_SIZE => Some("CL_INVALID_PIPE_SIZE"),
        CL_INVALID_DEVICE_QUEUE => Some("CL_INVALID_DEVICE_QUEUE"),
        CL_INVALID_SPEC_ID => Some("CL_INVALID_SPEC_ID"),
        CL_MAX_SIZE_RESTRICTION_EXCEEDED => Some("CL_MAX_SIZE_RESTRICTION_EXCEEDED"),
        CL_INVALID_D3D10_DEVICE_KHR => Some("CL_INVALID_D3D10_DEVICE_KHR"),
        CL_INVALID_D3D10_RESOURCE_KHR => Some("CL_INVALID_D3D10_RESOURCE_KHR"),
        CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR => {
            Some("CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR")
        }
        CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR => Some("CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR"),
        CL_INVALID_D3D11_DEVICE_KHR => Some("CL_INVALID_D3D11_DEVICE_KHR"),
        CL_INVALID_D3D11_RESOURCE_KHR => Some("CL_INVALID_D3D11_RESOURCE_KHR"),
        CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR => {
            Some("CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR")
        }
        CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR => Some("CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR"),
        CL_INVALID_DX9_MEDIA_ADAPTER_KHR => Some("CL_INVALID_DX9_MEDIA_ADAPTER_KHR"),
        CL_INVALID_DX9_MEDIA_SURFACE_KHR => Some("CL_INVALID_DX9_MEDIA_SURFACE_KHR"),
        CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR => {
            Some("CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR")
        }
        CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR => {
            Some("CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR")
        }
        CL_INVALID_EGL_OBJECT_KHR => Some("CL_INVALID_EGL_OBJECT_KHR"),
        CL_EGL_RESOURCE_NOT_ACQUIRED_KHR => Some("CL_EGL_RESOURCE_NOT_ACQUIRED_KHR"),
        CL_INVALID_COMMAND_BUFFER_KHR => Some("CL_INVALID_COMMAND_BUFFER_KHR"),
        CL_INVALID_SYNC_POINT_WAIT_LIST_KHR => {
            Some("CL_INVALID_SYNC_POINT_WAIT_LIST_KHR")
        }
        CL_INCOMPATIBLE_COMMAND_QUEUE_KHR => Some("CL_INCOMPATIBLE_COMMAND_QUEUE_KHR"),
        CL_INVALID_MUTABLE_COMMAND_KHR => Some("CL_INVALID_MUTABLE_COMMAND_KHR"),
        CL_PLATFORM_NOT_FOUND_KHR => Some("CL_PLATFORM_NOT_FOUND_KHR"),
        CL_CONTEXT_TERMINATED_KHR => Some("CL_CONTEXT_TERMINATED_KHR"),
        CL_DEVICE_PARTITION_FAILED_EXT => Some("CL_DEVICE_PARTITION_FAILED_EXT"),
        CL_INVALID_PARTITION_COUNT_EXT => Some("CL_INVALID_PARTITION_COUNT_EXT"),
        CL_INVALID_PARTITION_NAME_EXT => Some("CL_INVALID_PARTITION_NAME_EXT"),
        CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG => {
            Some("CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG")
        }
        CL_INVALID_GRALLOC_OBJECT_IMG => Some("CL_INVALID_GRALLOC_OBJECT_IMG"),
        CL_INVALID_SEMAPHORE_KHR => Some("CL_INVALID_SEMAPHORE_KHR"),
        CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM => {
            Some("CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM")
        }
        CL_INVALID_ACCELERATOR_INTEL => Some("CL_INVALID_ACCELERATOR_INTEL"),
        CL_INVALID_ACCELERATOR_TYPE_INTEL => Some("CL_INVALID_ACCELERATOR_TYPE_INTEL"),
        CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL => {
            Some("CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL")
        }
        CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL => {
            Some("CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL")
        }
        CL_CANCELLED_IMG => Some("CL_CANCELLED_IMG"),
        CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR => {
            Some("CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR")
        }
        CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL => {
            Some("CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL")
        }
        CL_INVALID_VA_API_MEDIA_SURFACE_INTEL => {
            Some("CL_INVALID_VA_API_MEDIA_SURFACE_INTEL")
        }
        CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL => {
            Some("CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL")
        }
        CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL => {
            Some("CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL")
        }
        _ => None,
    }
}
/// OpenCL 1.0.
#[inline]
#[allow(unused_parens)]
pub const fn CL_VERSION_MAJOR(version: cl_version) -> cl_version {
    ((version) >> (CL_VERSION_MINOR_BITS + CL_VERSION_PATCH_BITS))
}
/// OpenCL 1.0.
#[inline]
#[allow(unused_parens)]
pub const fn CL_VERSION_MINOR(version: cl_version) -> cl_version {
    (((version) >> CL_VERSION_PATCH_BITS) & CL_VERSION_MINOR_MASK)
}
/// OpenCL 1.0.
#[inline]
#[allow(unused_parens)]
pub const fn CL_VERSION_PATCH(version: cl_version) -> cl_version {
    ((version) & CL_VERSION_PATCH_MASK)
}
/// OpenCL 1.0.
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
#[cfg(not(feature = "dynamic"))]
#[cfg_attr(
    all(windows, not(target_arch = "x86")),
    link(name = "OpenCL", kind = "raw-dylib")
)]
#[cfg_attr(
    all(windows, target_arch = "x86"),
    link(name = "OpenCL", kind = "raw-dylib", import_name_type = "undecorated")
)]
unsafe extern "system" {
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPlatformIDs.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetPlatformIDs(
        num_entries: cl_uint,
        platforms: *mut cl_platform_id,
        num_platforms: *mut cl_uint,
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPlatformInfo.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetPlatformInfo(
        platform: cl_platform_id,
        param_name: cl_platform_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDs.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetDeviceIDs(
        platform: cl_platform_id,
        device_type: cl_device_type,
        num_entries: cl_uint,
        devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceInfo.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetDeviceInfo(
        device: cl_device_id,
        param_name: cl_device_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int;
    /// OpenCL 1.2.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSubDevices.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateSubDevices(
        in_device: cl_device_id,
        properties: *const cl_device_partition_property,
        num_devices: cl_uint,
        out_devices: *mut cl_device_id,
        num_devices_ret: *mut cl_uint,
    ) -> cl_int;
    /// OpenCL 1.2.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainDevice.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clRetainDevice(device: cl_device_id) -> cl_int;
    /// OpenCL 1.2.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseDevice.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clReleaseDevice(device: cl_device_id) -> cl_int;
    /// OpenCL 2.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetDefaultDeviceCommandQueue.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clSetDefaultDeviceCommandQueue(
        context: cl_context,
        device: cl_device_id,
        command_queue: cl_command_queue,
    ) -> cl_int;
    /// OpenCL 2.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceAndHostTimer.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetDeviceAndHostTimer(
        device: cl_device_id,
        device_timestamp: *mut cl_ulong,
        host_timestamp: *mut cl_ulong,
    ) -> cl_int;
    /// OpenCL 2.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetHostTimer.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetHostTimer(device: cl_device_id, host_timestamp: *mut cl_ulong) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateContext.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateContext(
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
    ) -> cl_context;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateContextFromType.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateContextFromType(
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
    ) -> cl_context;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainContext.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clRetainContext(context: cl_context) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseContext.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clReleaseContext(context: cl_context) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetContextInfo.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetContextInfo(
        context: cl_context,
        param_name: cl_context_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int;
    /// OpenCL 3.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetContextDestructorCallback.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clSetContextDestructorCallback(
        context: cl_context,
        pfn_notify: ::core::option::Option<
            unsafe extern "system" fn(context: cl_context, user_data: *mut libc::c_void),
        >,
        user_data: *mut libc::c_void,
    ) -> cl_int;
    /// OpenCL 2.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueueWithProperties.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateCommandQueueWithProperties(
        context: cl_context,
        device: cl_device_id,
        properties: *const cl_queue_properties,
        errcode_ret: *mut cl_int,
    ) -> cl_command_queue;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainCommandQueue.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clRetainCommandQueue(command_queue: cl_command_queue) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseCommandQueue.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clReleaseCommandQueue(command_queue: cl_command_queue) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetCommandQueueInfo.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetCommandQueueInfo(
        command_queue: cl_command_queue,
        param_name: cl_command_queue_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateBuffer.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateBuffer(
        context: cl_context,
        flags: cl_mem_flags,
        size: size_t,
        host_ptr: *mut libc::c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem;
    /// OpenCL 1.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSubBuffer.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateSubBuffer(
        buffer: cl_mem,
        flags: cl_mem_flags,
        buffer_create_type: cl_buffer_create_type,
        buffer_create_info: *const libc::c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem;
    /// OpenCL 1.2.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImage.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateImage(
        context: cl_context,
        flags: cl_mem_flags,
        image_format: *const cl_image_format,
        image_desc: *const cl_image_desc,
        host_ptr: *mut libc::c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem;
    /// OpenCL 2.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreatePipe.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreatePipe(
        context: cl_context,
        flags: cl_mem_flags,
        pipe_packet_size: cl_uint,
        pipe_max_packets: cl_uint,
        properties: *const cl_pipe_properties,
        errcode_ret: *mut cl_int,
    ) -> cl_mem;
    /// OpenCL 3.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateBufferWithProperties.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateBufferWithProperties(
        context: cl_context,
        properties: *const cl_mem_properties,
        flags: cl_mem_flags,
        size: size_t,
        host_ptr: *mut libc::c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem;
    /// OpenCL 3.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImageWithProperties.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateImageWithProperties(
        context: cl_context,
        properties: *const cl_mem_properties,
        flags: cl_mem_flags,
        image_format: *const cl_image_format,
        image_desc: *const cl_image_desc,
        host_ptr: *mut libc::c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainMemObject.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clRetainMemObject(memobj: cl_mem) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseMemObject.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clReleaseMemObject(memobj: cl_mem) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSupportedImageFormats.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetSupportedImageFormats(
        context: cl_context,
        flags: cl_mem_flags,
        image_type: cl_mem_object_type,
        num_entries: cl_uint,
        image_formats: *mut cl_image_format,
        num_image_formats: *mut cl_uint,
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetMemObjectInfo.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetMemObjectInfo(
        memobj: cl_mem,
        param_name: cl_mem_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetImageInfo.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetImageInfo(
        image: cl_mem,
        param_name: cl_image_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int;
    /// OpenCL 2.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPipeInfo.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetPipeInfo(
        pipe: cl_mem,
        param_name: cl_pipe_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int;
    /// OpenCL 1.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetMemObjectDestructorCallback.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clSetMemObjectDestructorCallback(
        memobj: cl_mem,
        pfn_notify: ::core::option::Option<
            unsafe extern "system" fn(memobj: cl_mem, user_data: *mut libc::c_void),
        >,
        user_data: *mut libc::c_void,
    ) -> cl_int;
    /// OpenCL 2.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSVMAlloc.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clSVMAlloc(
        context: cl_context,
        flags: cl_svm_mem_flags,
        size: size_t,
        alignment: cl_uint,
    ) -> *mut libc::c_void;
    /// OpenCL 2.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSVMFree.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clSVMFree(context: cl_context, svm_pointer: *mut libc::c_void);
    /// OpenCL 2.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSamplerWithProperties.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateSamplerWithProperties(
        context: cl_context,
        sampler_properties: *const cl_sampler_properties,
        errcode_ret: *mut cl_int,
    ) -> cl_sampler;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainSampler.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clRetainSampler(sampler: cl_sampler) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseSampler.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clReleaseSampler(sampler: cl_sampler) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSamplerInfo.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetSamplerInfo(
        sampler: cl_sampler,
        param_name: cl_sampler_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithSource.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateProgramWithSource(
        context: cl_context,
        count: cl_uint,
        strings: *mut *const libc::c_char,
        lengths: *const size_t,
        errcode_ret: *mut cl_int,
    ) -> cl_program;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithBinary.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateProgramWithBinary(
        context: cl_context,
        num_devices: cl_uint,
        device_list: *const cl_device_id,
        lengths: *const size_t,
        binaries: *mut *const libc::c_uchar,
        binary_status: *mut cl_int,
        errcode_ret: *mut cl_int,
    ) -> cl_program;
    /// OpenCL 1.2.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithBuiltInKernels.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateProgramWithBuiltInKernels(
        context: cl_context,
        num_devices: cl_uint,
        device_list: *const cl_device_id,
        kernel_names: *const libc::c_char,
        errcode_ret: *mut cl_int,
    ) -> cl_program;
    /// OpenCL 2.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithIL.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateProgramWithIL(
        context: cl_context,
        il: *const libc::c_void,
        length: size_t,
        errcode_ret: *mut cl_int,
    ) -> cl_program;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainProgram.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clRetainProgram(program: cl_program) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseProgram.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clReleaseProgram(program: cl_program) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clBuildProgram.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clBuildProgram(
        program: cl_program,
        num_devices: cl_uint,
        device_list: *const cl_device_id,
        options: *const libc::c_char,
        pfn_notify: ::core::option::Option<
            unsafe extern "system" fn(program: cl_program, user_data: *mut libc::c_void),
        >,
        user_data: *mut libc::c_void,
    ) -> cl_int;
    /// OpenCL 1.2.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCompileProgram.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCompileProgram(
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
    ) -> cl_int;
    /// OpenCL 1.2.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clLinkProgram.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clLinkProgram(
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
    ) -> cl_program;
    /// OpenCL 2.2. **Deprecated** after OpenCL 2.2.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetProgramReleaseCallback.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clSetProgramReleaseCallback(
        program: cl_program,
        pfn_notify: ::core::option::Option<
            unsafe extern "system" fn(program: cl_program, user_data: *mut libc::c_void),
        >,
        user_data: *mut libc::c_void,
    ) -> cl_int;
    /// OpenCL 2.2.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetProgramSpecializationConstant.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clSetProgramSpecializationConstant(
        program: cl_program,
        spec_id: cl_uint,
        spec_size: size_t,
        spec_value: *const libc::c_void,
    ) -> cl_int;
    /// OpenCL 1.2.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUnloadPlatformCompiler.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clUnloadPlatformCompiler(platform: cl_platform_id) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetProgramInfo.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetProgramInfo(
        program: cl_program,
        param_name: cl_program_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetProgramBuildInfo.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetProgramBuildInfo(
        program: cl_program,
        device: cl_device_id,
        param_name: cl_program_build_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateKernel.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateKernel(
        program: cl_program,
        kernel_name: *const libc::c_char,
        errcode_ret: *mut cl_int,
    ) -> cl_kernel;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateKernelsInProgram.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateKernelsInProgram(
        program: cl_program,
        num_kernels: cl_uint,
        kernels: *mut cl_kernel,
        num_kernels_ret: *mut cl_uint,
    ) -> cl_int;
    /// OpenCL 2.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCloneKernel.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCloneKernel(
        source_kernel: cl_kernel,
        errcode_ret: *mut cl_int,
    ) -> cl_kernel;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainKernel.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clRetainKernel(kernel: cl_kernel) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseKernel.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clReleaseKernel(kernel: cl_kernel) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelArg.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clSetKernelArg(
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_size: size_t,
        arg_value: *const libc::c_void,
    ) -> cl_int;
    /// OpenCL 2.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelArgSVMPointer.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clSetKernelArgSVMPointer(
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_value: *const libc::c_void,
    ) -> cl_int;
    /// OpenCL 2.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelExecInfo.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clSetKernelExecInfo(
        kernel: cl_kernel,
        param_name: cl_kernel_exec_info,
        param_value_size: size_t,
        param_value: *const libc::c_void,
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelInfo.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetKernelInfo(
        kernel: cl_kernel,
        param_name: cl_kernel_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int;
    /// OpenCL 1.2.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelArgInfo.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetKernelArgInfo(
        kernel: cl_kernel,
        arg_indx: cl_uint,
        param_name: cl_kernel_arg_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelWorkGroupInfo.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetKernelWorkGroupInfo(
        kernel: cl_kernel,
        device: cl_device_id,
        param_name: cl_kernel_work_group_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int;
    /// OpenCL 2.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSubGroupInfo.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetKernelSubGroupInfo(
        kernel: cl_kernel,
        device: cl_device_id,
        param_name: cl_kernel_sub_group_info,
        input_value_size: size_t,
        input_value: *const libc::c_void,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clWaitForEvents.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clWaitForEvents(num_events: cl_uint, event_list: *const cl_event) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetEventInfo.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetEventInfo(
        event: cl_event,
        param_name: cl_event_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int;
    /// OpenCL 1.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateUserEvent.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateUserEvent(context: cl_context, errcode_ret: *mut cl_int) -> cl_event;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainEvent.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clRetainEvent(event: cl_event) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseEvent.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clReleaseEvent(event: cl_event) -> cl_int;
    /// OpenCL 1.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetUserEventStatus.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clSetUserEventStatus(event: cl_event, execution_status: cl_int) -> cl_int;
    /// OpenCL 1.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetEventCallback.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clSetEventCallback(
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
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetEventProfilingInfo.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetEventProfilingInfo(
        event: cl_event,
        param_name: cl_profiling_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFlush.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clFlush(command_queue: cl_command_queue) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFinish.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clFinish(command_queue: cl_command_queue) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReadBuffer.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueReadBuffer(
        command_queue: cl_command_queue,
        buffer: cl_mem,
        blocking_read: cl_bool,
        offset: size_t,
        size: size_t,
        ptr: *mut libc::c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int;
    /// OpenCL 1.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReadBufferRect.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueReadBufferRect(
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
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWriteBuffer.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueWriteBuffer(
        command_queue: cl_command_queue,
        buffer: cl_mem,
        blocking_write: cl_bool,
        offset: size_t,
        size: size_t,
        ptr: *const libc::c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int;
    /// OpenCL 1.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWriteBufferRect.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueWriteBufferRect(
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
    ) -> cl_int;
    /// OpenCL 1.2.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueFillBuffer.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueFillBuffer(
        command_queue: cl_command_queue,
        buffer: cl_mem,
        pattern: *const libc::c_void,
        pattern_size: size_t,
        offset: size_t,
        size: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBuffer.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueCopyBuffer(
        command_queue: cl_command_queue,
        src_buffer: cl_mem,
        dst_buffer: cl_mem,
        src_offset: size_t,
        dst_offset: size_t,
        size: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int;
    /// OpenCL 1.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBufferRect.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueCopyBufferRect(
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
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReadImage.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueReadImage(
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
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWriteImage.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueWriteImage(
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
    ) -> cl_int;
    /// OpenCL 1.2.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueFillImage.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueFillImage(
        command_queue: cl_command_queue,
        image: cl_mem,
        fill_color: *const libc::c_void,
        origin: *const size_t,
        region: *const size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyImage.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueCopyImage(
        command_queue: cl_command_queue,
        src_image: cl_mem,
        dst_image: cl_mem,
        src_origin: *const size_t,
        dst_origin: *const size_t,
        region: *const size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyImageToBuffer.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueCopyImageToBuffer(
        command_queue: cl_command_queue,
        src_image: cl_mem,
        dst_buffer: cl_mem,
        src_origin: *const size_t,
        region: *const size_t,
        dst_offset: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBufferToImage.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueCopyBufferToImage(
        command_queue: cl_command_queue,
        src_buffer: cl_mem,
        dst_image: cl_mem,
        src_offset: size_t,
        dst_origin: *const size_t,
        region: *const size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMapBuffer.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueMapBuffer(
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
    ) -> *mut libc::c_void;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMapImage.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueMapImage(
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
    ) -> *mut libc::c_void;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueUnmapMemObject.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueUnmapMemObject(
        command_queue: cl_command_queue,
        memobj: cl_mem,
        mapped_ptr: *mut libc::c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int;
    /// OpenCL 1.2.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMigrateMemObjects.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueMigrateMemObjects(
        command_queue: cl_command_queue,
        num_mem_objects: cl_uint,
        mem_objects: *const cl_mem,
        flags: cl_mem_migration_flags,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueNDRangeKernel.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueNDRangeKernel(
        command_queue: cl_command_queue,
        kernel: cl_kernel,
        work_dim: cl_uint,
        global_work_offset: *const size_t,
        global_work_size: *const size_t,
        local_work_size: *const size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int;
    /// OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueNativeKernel.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueNativeKernel(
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
    ) -> cl_int;
    /// OpenCL 1.2.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMarkerWithWaitList.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueMarkerWithWaitList(
        command_queue: cl_command_queue,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int;
    /// OpenCL 1.2.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueBarrierWithWaitList.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueBarrierWithWaitList(
        command_queue: cl_command_queue,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int;
    /// OpenCL 2.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMFree.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueSVMFree(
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
    ) -> cl_int;
    /// OpenCL 2.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMemcpy.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueSVMMemcpy(
        command_queue: cl_command_queue,
        blocking_copy: cl_bool,
        dst_ptr: *mut libc::c_void,
        src_ptr: *const libc::c_void,
        size: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int;
    /// OpenCL 2.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMemFill.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueSVMMemFill(
        command_queue: cl_command_queue,
        svm_ptr: *mut libc::c_void,
        pattern: *const libc::c_void,
        pattern_size: size_t,
        size: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int;
    /// OpenCL 2.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMap.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueSVMMap(
        command_queue: cl_command_queue,
        blocking_map: cl_bool,
        flags: cl_map_flags,
        svm_ptr: *mut libc::c_void,
        size: size_t,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int;
    /// OpenCL 2.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMUnmap.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueSVMUnmap(
        command_queue: cl_command_queue,
        svm_ptr: *mut libc::c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int;
    /// OpenCL 2.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMigrateMem.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueSVMMigrateMem(
        command_queue: cl_command_queue,
        num_svm_pointers: cl_uint,
        svm_pointers: *mut *const libc::c_void,
        sizes: *const size_t,
        flags: cl_mem_migration_flags,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int;
    /// OpenCL 1.2.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetExtensionFunctionAddressForPlatform.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetExtensionFunctionAddressForPlatform(
        platform: cl_platform_id,
        func_name: *const libc::c_char,
    ) -> *mut libc::c_void;
    /// OpenCL 1.0. **Deprecated** after OpenCL 1.0.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetCommandQueueProperty.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clSetCommandQueueProperty(
        command_queue: cl_command_queue,
        properties: cl_command_queue_properties,
        enable: cl_bool,
        old_properties: *mut cl_command_queue_properties,
    ) -> cl_int;
    /// OpenCL 1.0. **Deprecated** after OpenCL 1.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImage2D.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateImage2D(
        context: cl_context,
        flags: cl_mem_flags,
        image_format: *const cl_image_format,
        image_width: size_t,
        image_height: size_t,
        image_row_pitch: size_t,
        host_ptr: *mut libc::c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem;
    /// OpenCL 1.0. **Deprecated** after OpenCL 1.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImage3D.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateImage3D(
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
    ) -> cl_mem;
    /// OpenCL 1.0. **Deprecated** after OpenCL 1.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMarker.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueMarker(
        command_queue: cl_command_queue,
        event: *mut cl_event,
    ) -> cl_int;
    /// OpenCL 1.0. **Deprecated** after OpenCL 1.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWaitForEvents.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueWaitForEvents(
        command_queue: cl_command_queue,
        num_events: cl_uint,
        event_list: *const cl_event,
    ) -> cl_int;
    /// OpenCL 1.0. **Deprecated** after OpenCL 1.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueBarrier.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueBarrier(command_queue: cl_command_queue) -> cl_int;
    /// OpenCL 1.0. **Deprecated** after OpenCL 1.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUnloadCompiler.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clUnloadCompiler() -> cl_int;
    /// OpenCL 1.0. **Deprecated** after OpenCL 1.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetExtensionFunctionAddress.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetExtensionFunctionAddress(
        func_name: *const libc::c_char,
    ) -> *mut libc::c_void;
    /// OpenCL 1.0. **Deprecated** after OpenCL 1.2.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueue.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateCommandQueue(
        context: cl_context,
        device: cl_device_id,
        properties: cl_command_queue_properties,
        errcode_ret: *mut cl_int,
    ) -> cl_command_queue;
    /// OpenCL 1.0. **Deprecated** after OpenCL 1.2.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSampler.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateSampler(
        context: cl_context,
        normalized_coords: cl_bool,
        addressing_mode: cl_addressing_mode,
        filter_mode: cl_filter_mode,
        errcode_ret: *mut cl_int,
    ) -> cl_sampler;
    /// OpenCL 1.0. **Deprecated** after OpenCL 1.2.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueTask.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueTask(
        command_queue: cl_command_queue,
        kernel: cl_kernel,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int;
    /// Extension `cl_khr_gl_sharing`.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLBuffer.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateFromGLBuffer(
        context: cl_context,
        flags: cl_mem_flags,
        bufobj: cl_GLuint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem;
    /// Extension `cl_khr_gl_sharing`.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLTexture.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateFromGLTexture(
        context: cl_context,
        flags: cl_mem_flags,
        target: cl_GLenum,
        miplevel: cl_GLint,
        texture: cl_GLuint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem;
    /// Extension `cl_khr_gl_sharing`.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLRenderbuffer.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateFromGLRenderbuffer(
        context: cl_context,
        flags: cl_mem_flags,
        renderbuffer: cl_GLuint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem;
    /// Extension `cl_khr_gl_sharing`.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLObjectInfo.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetGLObjectInfo(
        memobj: cl_mem,
        gl_object_type: *mut cl_gl_object_type,
        gl_object_name: *mut cl_GLuint,
    ) -> cl_int;
    /// Extension `cl_khr_gl_sharing`.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLTextureInfo.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetGLTextureInfo(
        memobj: cl_mem,
        param_name: cl_gl_texture_info,
        param_value_size: size_t,
        param_value: *mut libc::c_void,
        param_value_size_ret: *mut size_t,
    ) -> cl_int;
    /// Extension `cl_khr_gl_sharing`.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireGLObjects.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueAcquireGLObjects(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int;
    /// Extension `cl_khr_gl_sharing`.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseGLObjects.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clEnqueueReleaseGLObjects(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int;
    /// Extension `cl_khr_gl_sharing`. **Deprecated** after OpenCL 1.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/sdk/1.1/docs/man/xhtml/clCreateFromGLTexture2D.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateFromGLTexture2D(
        context: cl_context,
        flags: cl_mem_flags,
        target: cl_GLenum,
        miplevel: cl_GLint,
        texture: cl_GLuint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem;
    /// Extension `cl_khr_gl_sharing`. **Deprecated** after OpenCL 1.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/sdk/1.1/docs/man/xhtml/clCreateFromGLTexture3D.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clCreateFromGLTexture3D(
        context: cl_context,
        flags: cl_mem_flags,
        target: cl_GLenum,
        miplevel: cl_GLint,
        texture: cl_GLuint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem;
    /// OpenCL 3.1.
    /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSuggestedLocalWorkSize.html).
    ///
    /// # Safety
    ///
    /// Handles must be live, pointers must be valid for the sizes given with them,
    /// and the other rules of the specification must hold.
    pub fn clGetKernelSuggestedLocalWorkSize(
        command_queue: cl_command_queue,
        kernel: cl_kernel,
        work_dim: cl_uint,
        global_work_offset: *const size_t,
        global_work_size: *const size_t,
        suggested_local_work_size: *mut size_t,
    ) -> cl_int;
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPlatformIDs.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetPlatformIDs(
    num_entries: cl_uint,
    platforms: *mut cl_platform_id,
    num_platforms: *mut cl_uint,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetPlatformIDs",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetPlatformIDs_t,
        >(SYMBOL.address()) {
            Some(function) => function(num_entries, platforms, num_platforms),
            None => crate::dynamic::no_platforms(num_platforms),
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPlatformInfo.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetPlatformInfo(
    platform: cl_platform_id,
    param_name: cl_platform_info,
    param_value_size: size_t,
    param_value: *mut libc::c_void,
    param_value_size_ret: *mut size_t,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetPlatformInfo",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetPlatformInfo_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    platform,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDs.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetDeviceIDs(
    platform: cl_platform_id,
    device_type: cl_device_type,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetDeviceIDs",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetDeviceIDs_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(platform, device_type, num_entries, devices, num_devices)
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceInfo.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetDeviceInfo(
    device: cl_device_id,
    param_name: cl_device_info,
    param_value_size: size_t,
    param_value: *mut libc::c_void,
    param_value_size_ret: *mut size_t,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetDeviceInfo",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetDeviceInfo_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    device,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSubDevices.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateSubDevices(
    in_device: cl_device_id,
    properties: *const cl_device_partition_property,
    num_devices: cl_uint,
    out_devices: *mut cl_device_id,
    num_devices_ret: *mut cl_uint,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateSubDevices",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateSubDevices_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    in_device,
                    properties,
                    num_devices,
                    out_devices,
                    num_devices_ret,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainDevice.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clRetainDevice(device: cl_device_id) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clRetainDevice",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clRetainDevice_t,
        >(SYMBOL.address()) {
            Some(function) => function(device),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseDevice.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clReleaseDevice(device: cl_device_id) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clReleaseDevice",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clReleaseDevice_t,
        >(SYMBOL.address()) {
            Some(function) => function(device),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 2.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetDefaultDeviceCommandQueue.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clSetDefaultDeviceCommandQueue(
    context: cl_context,
    device: cl_device_id,
    command_queue: cl_command_queue,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clSetDefaultDeviceCommandQueue",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clSetDefaultDeviceCommandQueue_t,
        >(SYMBOL.address()) {
            Some(function) => function(context, device, command_queue),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 2.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceAndHostTimer.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetDeviceAndHostTimer(
    device: cl_device_id,
    device_timestamp: *mut cl_ulong,
    host_timestamp: *mut cl_ulong,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetDeviceAndHostTimer",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetDeviceAndHostTimer_t,
        >(SYMBOL.address()) {
            Some(function) => function(device, device_timestamp, host_timestamp),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 2.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetHostTimer.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetHostTimer(
    device: cl_device_id,
    host_timestamp: *mut cl_ulong,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetHostTimer",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetHostTimer_t,
        >(SYMBOL.address()) {
            Some(function) => function(device, host_timestamp),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateContext.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateContext(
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
) -> cl_context {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateContext",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateContext_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    properties,
                    num_devices,
                    devices,
                    pfn_notify,
                    user_data,
                    errcode_ret,
                )
            }
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateContextFromType.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateContextFromType(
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
) -> cl_context {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateContextFromType",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateContextFromType_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(properties, device_type, pfn_notify, user_data, errcode_ret)
            }
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainContext.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clRetainContext(context: cl_context) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clRetainContext",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clRetainContext_t,
        >(SYMBOL.address()) {
            Some(function) => function(context),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseContext.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clReleaseContext(context: cl_context) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clReleaseContext",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clReleaseContext_t,
        >(SYMBOL.address()) {
            Some(function) => function(context),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetContextInfo.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetContextInfo(
    context: cl_context,
    param_name: cl_context_info,
    param_value_size: size_t,
    param_value: *mut libc::c_void,
    param_value_size_ret: *mut size_t,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetContextInfo",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetContextInfo_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    context,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 3.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetContextDestructorCallback.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clSetContextDestructorCallback(
    context: cl_context,
    pfn_notify: ::core::option::Option<
        unsafe extern "system" fn(context: cl_context, user_data: *mut libc::c_void),
    >,
    user_data: *mut libc::c_void,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clSetContextDestructorCallback",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clSetContextDestructorCallback_t,
        >(SYMBOL.address()) {
            Some(function) => function(context, pfn_notify, user_data),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 2.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueueWithProperties.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateCommandQueueWithProperties(
    context: cl_context,
    device: cl_device_id,
    properties: *const cl_queue_properties,
    errcode_ret: *mut cl_int,
) -> cl_command_queue {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateCommandQueueWithProperties",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateCommandQueueWithProperties_t,
        >(SYMBOL.address()) {
            Some(function) => function(context, device, properties, errcode_ret),
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainCommandQueue.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clRetainCommandQueue(
    command_queue: cl_command_queue,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clRetainCommandQueue",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clRetainCommandQueue_t,
        >(SYMBOL.address()) {
            Some(function) => function(command_queue),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseCommandQueue.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clReleaseCommandQueue(
    command_queue: cl_command_queue,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clReleaseCommandQueue",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clReleaseCommandQueue_t,
        >(SYMBOL.address()) {
            Some(function) => function(command_queue),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetCommandQueueInfo.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetCommandQueueInfo(
    command_queue: cl_command_queue,
    param_name: cl_command_queue_info,
    param_value_size: size_t,
    param_value: *mut libc::c_void,
    param_value_size_ret: *mut size_t,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetCommandQueueInfo",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetCommandQueueInfo_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateBuffer.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateBuffer(
    context: cl_context,
    flags: cl_mem_flags,
    size: size_t,
    host_ptr: *mut libc::c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateBuffer",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateBuffer_t,
        >(SYMBOL.address()) {
            Some(function) => function(context, flags, size, host_ptr, errcode_ret),
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 1.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSubBuffer.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateSubBuffer(
    buffer: cl_mem,
    flags: cl_mem_flags,
    buffer_create_type: cl_buffer_create_type,
    buffer_create_info: *const libc::c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateSubBuffer",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateSubBuffer_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    buffer,
                    flags,
                    buffer_create_type,
                    buffer_create_info,
                    errcode_ret,
                )
            }
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 1.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImage.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateImage(
    context: cl_context,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_desc: *const cl_image_desc,
    host_ptr: *mut libc::c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateImage",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateImage_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(context, flags, image_format, image_desc, host_ptr, errcode_ret)
            }
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 2.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreatePipe.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreatePipe(
    context: cl_context,
    flags: cl_mem_flags,
    pipe_packet_size: cl_uint,
    pipe_max_packets: cl_uint,
    properties: *const cl_pipe_properties,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(c"clCreatePipe");
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreatePipe_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    context,
                    flags,
                    pipe_packet_size,
                    pipe_max_packets,
                    properties,
                    errcode_ret,
                )
            }
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 3.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateBufferWithProperties.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateBufferWithProperties(
    context: cl_context,
    properties: *const cl_mem_properties,
    flags: cl_mem_flags,
    size: size_t,
    host_ptr: *mut libc::c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateBufferWithProperties",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateBufferWithProperties_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(context, properties, flags, size, host_ptr, errcode_ret)
            }
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 3.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImageWithProperties.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateImageWithProperties(
    context: cl_context,
    properties: *const cl_mem_properties,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_desc: *const cl_image_desc,
    host_ptr: *mut libc::c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateImageWithProperties",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateImageWithProperties_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    context,
                    properties,
                    flags,
                    image_format,
                    image_desc,
                    host_ptr,
                    errcode_ret,
                )
            }
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainMemObject.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clRetainMemObject(memobj: cl_mem) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clRetainMemObject",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clRetainMemObject_t,
        >(SYMBOL.address()) {
            Some(function) => function(memobj),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseMemObject.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clReleaseMemObject(memobj: cl_mem) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clReleaseMemObject",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clReleaseMemObject_t,
        >(SYMBOL.address()) {
            Some(function) => function(memobj),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSupportedImageFormats.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetSupportedImageFormats(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
    num_entries: cl_uint,
    image_formats: *mut cl_image_format,
    num_image_formats: *mut cl_uint,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetSupportedImageFormats",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetSupportedImageFormats_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    context,
                    flags,
                    image_type,
                    num_entries,
                    image_formats,
                    num_image_formats,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetMemObjectInfo.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetMemObjectInfo(
    memobj: cl_mem,
    param_name: cl_mem_info,
    param_value_size: size_t,
    param_value: *mut libc::c_void,
    param_value_size_ret: *mut size_t,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetMemObjectInfo",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetMemObjectInfo_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    memobj,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetImageInfo.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetImageInfo(
    image: cl_mem,
    param_name: cl_image_info,
    param_value_size: size_t,
    param_value: *mut libc::c_void,
    param_value_size_ret: *mut size_t,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetImageInfo",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetImageInfo_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    image,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 2.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetPipeInfo.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetPipeInfo(
    pipe: cl_mem,
    param_name: cl_pipe_info,
    param_value_size: size_t,
    param_value: *mut libc::c_void,
    param_value_size_ret: *mut size_t,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetPipeInfo",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetPipeInfo_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    pipe,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetMemObjectDestructorCallback.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clSetMemObjectDestructorCallback(
    memobj: cl_mem,
    pfn_notify: ::core::option::Option<
        unsafe extern "system" fn(memobj: cl_mem, user_data: *mut libc::c_void),
    >,
    user_data: *mut libc::c_void,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clSetMemObjectDestructorCallback",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clSetMemObjectDestructorCallback_t,
        >(SYMBOL.address()) {
            Some(function) => function(memobj, pfn_notify, user_data),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 2.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSVMAlloc.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clSVMAlloc(
    context: cl_context,
    flags: cl_svm_mem_flags,
    size: size_t,
    alignment: cl_uint,
) -> *mut libc::c_void {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(c"clSVMAlloc");
    unsafe {
        match core::mem::transmute::<*mut libc::c_void, clSVMAlloc_t>(SYMBOL.address()) {
            Some(function) => function(context, flags, size, alignment),
            None => core::ptr::null_mut(),
        }
    }
}
/// OpenCL 2.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSVMFree.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clSVMFree(
    context: cl_context,
    svm_pointer: *mut libc::c_void,
) {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(c"clSVMFree");
    unsafe {
        match core::mem::transmute::<*mut libc::c_void, clSVMFree_t>(SYMBOL.address()) {
            Some(function) => function(context, svm_pointer),
            None => {}
        }
    }
}
/// OpenCL 2.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSamplerWithProperties.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateSamplerWithProperties(
    context: cl_context,
    sampler_properties: *const cl_sampler_properties,
    errcode_ret: *mut cl_int,
) -> cl_sampler {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateSamplerWithProperties",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateSamplerWithProperties_t,
        >(SYMBOL.address()) {
            Some(function) => function(context, sampler_properties, errcode_ret),
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainSampler.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clRetainSampler(sampler: cl_sampler) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clRetainSampler",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clRetainSampler_t,
        >(SYMBOL.address()) {
            Some(function) => function(sampler),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseSampler.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clReleaseSampler(sampler: cl_sampler) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clReleaseSampler",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clReleaseSampler_t,
        >(SYMBOL.address()) {
            Some(function) => function(sampler),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSamplerInfo.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetSamplerInfo(
    sampler: cl_sampler,
    param_name: cl_sampler_info,
    param_value_size: size_t,
    param_value: *mut libc::c_void,
    param_value_size_ret: *mut size_t,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetSamplerInfo",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetSamplerInfo_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    sampler,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithSource.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateProgramWithSource(
    context: cl_context,
    count: cl_uint,
    strings: *mut *const libc::c_char,
    lengths: *const size_t,
    errcode_ret: *mut cl_int,
) -> cl_program {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateProgramWithSource",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateProgramWithSource_t,
        >(SYMBOL.address()) {
            Some(function) => function(context, count, strings, lengths, errcode_ret),
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithBinary.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateProgramWithBinary(
    context: cl_context,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    lengths: *const size_t,
    binaries: *mut *const libc::c_uchar,
    binary_status: *mut cl_int,
    errcode_ret: *mut cl_int,
) -> cl_program {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateProgramWithBinary",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateProgramWithBinary_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    context,
                    num_devices,
                    device_list,
                    lengths,
                    binaries,
                    binary_status,
                    errcode_ret,
                )
            }
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 1.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithBuiltInKernels.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateProgramWithBuiltInKernels(
    context: cl_context,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    kernel_names: *const libc::c_char,
    errcode_ret: *mut cl_int,
) -> cl_program {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateProgramWithBuiltInKernels",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateProgramWithBuiltInKernels_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(context, num_devices, device_list, kernel_names, errcode_ret)
            }
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 2.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithIL.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateProgramWithIL(
    context: cl_context,
    il: *const libc::c_void,
    length: size_t,
    errcode_ret: *mut cl_int,
) -> cl_program {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateProgramWithIL",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateProgramWithIL_t,
        >(SYMBOL.address()) {
            Some(function) => function(context, il, length, errcode_ret),
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainProgram.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clRetainProgram(program: cl_program) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clRetainProgram",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clRetainProgram_t,
        >(SYMBOL.address()) {
            Some(function) => function(program),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseProgram.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clReleaseProgram(program: cl_program) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clReleaseProgram",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clReleaseProgram_t,
        >(SYMBOL.address()) {
            Some(function) => function(program),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clBuildProgram.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clBuildProgram(
    program: cl_program,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    options: *const libc::c_char,
    pfn_notify: ::core::option::Option<
        unsafe extern "system" fn(program: cl_program, user_data: *mut libc::c_void),
    >,
    user_data: *mut libc::c_void,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clBuildProgram",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clBuildProgram_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    program,
                    num_devices,
                    device_list,
                    options,
                    pfn_notify,
                    user_data,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCompileProgram.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCompileProgram(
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
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCompileProgram",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCompileProgram_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    program,
                    num_devices,
                    device_list,
                    options,
                    num_input_headers,
                    input_headers,
                    header_include_names,
                    pfn_notify,
                    user_data,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clLinkProgram.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clLinkProgram(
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
) -> cl_program {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clLinkProgram",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clLinkProgram_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    context,
                    num_devices,
                    device_list,
                    options,
                    num_input_programs,
                    input_programs,
                    pfn_notify,
                    user_data,
                    errcode_ret,
                )
            }
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 2.2. **Deprecated** after OpenCL 2.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetProgramReleaseCallback.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clSetProgramReleaseCallback(
    program: cl_program,
    pfn_notify: ::core::option::Option<
        unsafe extern "system" fn(program: cl_program, user_data: *mut libc::c_void),
    >,
    user_data: *mut libc::c_void,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clSetProgramReleaseCallback",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clSetProgramReleaseCallback_t,
        >(SYMBOL.address()) {
            Some(function) => function(program, pfn_notify, user_data),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 2.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetProgramSpecializationConstant.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clSetProgramSpecializationConstant(
    program: cl_program,
    spec_id: cl_uint,
    spec_size: size_t,
    spec_value: *const libc::c_void,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clSetProgramSpecializationConstant",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clSetProgramSpecializationConstant_t,
        >(SYMBOL.address()) {
            Some(function) => function(program, spec_id, spec_size, spec_value),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUnloadPlatformCompiler.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clUnloadPlatformCompiler(
    platform: cl_platform_id,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clUnloadPlatformCompiler",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clUnloadPlatformCompiler_t,
        >(SYMBOL.address()) {
            Some(function) => function(platform),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetProgramInfo.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetProgramInfo(
    program: cl_program,
    param_name: cl_program_info,
    param_value_size: size_t,
    param_value: *mut libc::c_void,
    param_value_size_ret: *mut size_t,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetProgramInfo",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetProgramInfo_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    program,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetProgramBuildInfo.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetProgramBuildInfo(
    program: cl_program,
    device: cl_device_id,
    param_name: cl_program_build_info,
    param_value_size: size_t,
    param_value: *mut libc::c_void,
    param_value_size_ret: *mut size_t,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetProgramBuildInfo",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetProgramBuildInfo_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    program,
                    device,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateKernel.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateKernel(
    program: cl_program,
    kernel_name: *const libc::c_char,
    errcode_ret: *mut cl_int,
) -> cl_kernel {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateKernel",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateKernel_t,
        >(SYMBOL.address()) {
            Some(function) => function(program, kernel_name, errcode_ret),
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateKernelsInProgram.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateKernelsInProgram(
    program: cl_program,
    num_kernels: cl_uint,
    kernels: *mut cl_kernel,
    num_kernels_ret: *mut cl_uint,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateKernelsInProgram",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateKernelsInProgram_t,
        >(SYMBOL.address()) {
            Some(function) => function(program, num_kernels, kernels, num_kernels_ret),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 2.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCloneKernel.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCloneKernel(
    source_kernel: cl_kernel,
    errcode_ret: *mut cl_int,
) -> cl_kernel {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCloneKernel",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCloneKernel_t,
        >(SYMBOL.address()) {
            Some(function) => function(source_kernel, errcode_ret),
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainKernel.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clRetainKernel(kernel: cl_kernel) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clRetainKernel",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clRetainKernel_t,
        >(SYMBOL.address()) {
            Some(function) => function(kernel),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseKernel.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clReleaseKernel(kernel: cl_kernel) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clReleaseKernel",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clReleaseKernel_t,
        >(SYMBOL.address()) {
            Some(function) => function(kernel),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelArg.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clSetKernelArg(
    kernel: cl_kernel,
    arg_index: cl_uint,
    arg_size: size_t,
    arg_value: *const libc::c_void,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clSetKernelArg",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clSetKernelArg_t,
        >(SYMBOL.address()) {
            Some(function) => function(kernel, arg_index, arg_size, arg_value),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 2.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelArgSVMPointer.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clSetKernelArgSVMPointer(
    kernel: cl_kernel,
    arg_index: cl_uint,
    arg_value: *const libc::c_void,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clSetKernelArgSVMPointer",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clSetKernelArgSVMPointer_t,
        >(SYMBOL.address()) {
            Some(function) => function(kernel, arg_index, arg_value),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 2.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetKernelExecInfo.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clSetKernelExecInfo(
    kernel: cl_kernel,
    param_name: cl_kernel_exec_info,
    param_value_size: size_t,
    param_value: *const libc::c_void,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clSetKernelExecInfo",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clSetKernelExecInfo_t,
        >(SYMBOL.address()) {
            Some(function) => function(kernel, param_name, param_value_size, param_value),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelInfo.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetKernelInfo(
    kernel: cl_kernel,
    param_name: cl_kernel_info,
    param_value_size: size_t,
    param_value: *mut libc::c_void,
    param_value_size_ret: *mut size_t,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetKernelInfo",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetKernelInfo_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    kernel,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelArgInfo.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetKernelArgInfo(
    kernel: cl_kernel,
    arg_indx: cl_uint,
    param_name: cl_kernel_arg_info,
    param_value_size: size_t,
    param_value: *mut libc::c_void,
    param_value_size_ret: *mut size_t,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetKernelArgInfo",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetKernelArgInfo_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    kernel,
                    arg_indx,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelWorkGroupInfo.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetKernelWorkGroupInfo(
    kernel: cl_kernel,
    device: cl_device_id,
    param_name: cl_kernel_work_group_info,
    param_value_size: size_t,
    param_value: *mut libc::c_void,
    param_value_size_ret: *mut size_t,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetKernelWorkGroupInfo",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetKernelWorkGroupInfo_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    kernel,
                    device,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 2.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSubGroupInfo.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetKernelSubGroupInfo(
    kernel: cl_kernel,
    device: cl_device_id,
    param_name: cl_kernel_sub_group_info,
    input_value_size: size_t,
    input_value: *const libc::c_void,
    param_value_size: size_t,
    param_value: *mut libc::c_void,
    param_value_size_ret: *mut size_t,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetKernelSubGroupInfo",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetKernelSubGroupInfo_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    kernel,
                    device,
                    param_name,
                    input_value_size,
                    input_value,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clWaitForEvents.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clWaitForEvents(
    num_events: cl_uint,
    event_list: *const cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clWaitForEvents",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clWaitForEvents_t,
        >(SYMBOL.address()) {
            Some(function) => function(num_events, event_list),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetEventInfo.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetEventInfo(
    event: cl_event,
    param_name: cl_event_info,
    param_value_size: size_t,
    param_value: *mut libc::c_void,
    param_value_size_ret: *mut size_t,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetEventInfo",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetEventInfo_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    event,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateUserEvent.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateUserEvent(
    context: cl_context,
    errcode_ret: *mut cl_int,
) -> cl_event {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateUserEvent",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateUserEvent_t,
        >(SYMBOL.address()) {
            Some(function) => function(context, errcode_ret),
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainEvent.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clRetainEvent(event: cl_event) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clRetainEvent",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clRetainEvent_t,
        >(SYMBOL.address()) {
            Some(function) => function(event),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseEvent.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clReleaseEvent(event: cl_event) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clReleaseEvent",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clReleaseEvent_t,
        >(SYMBOL.address()) {
            Some(function) => function(event),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetUserEventStatus.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clSetUserEventStatus(
    event: cl_event,
    execution_status: cl_int,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clSetUserEventStatus",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clSetUserEventStatus_t,
        >(SYMBOL.address()) {
            Some(function) => function(event, execution_status),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetEventCallback.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clSetEventCallback(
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
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clSetEventCallback",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clSetEventCallback_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(event, command_exec_callback_type, pfn_notify, user_data)
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetEventProfilingInfo.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetEventProfilingInfo(
    event: cl_event,
    param_name: cl_profiling_info,
    param_value_size: size_t,
    param_value: *mut libc::c_void,
    param_value_size_ret: *mut size_t,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetEventProfilingInfo",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetEventProfilingInfo_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    event,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFlush.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clFlush(command_queue: cl_command_queue) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(c"clFlush");
    unsafe {
        match core::mem::transmute::<*mut libc::c_void, clFlush_t>(SYMBOL.address()) {
            Some(function) => function(command_queue),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFinish.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clFinish(command_queue: cl_command_queue) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(c"clFinish");
    unsafe {
        match core::mem::transmute::<*mut libc::c_void, clFinish_t>(SYMBOL.address()) {
            Some(function) => function(command_queue),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReadBuffer.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueReadBuffer(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_read: cl_bool,
    offset: size_t,
    size: size_t,
    ptr: *mut libc::c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueReadBuffer",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueReadBuffer_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    buffer,
                    blocking_read,
                    offset,
                    size,
                    ptr,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReadBufferRect.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueReadBufferRect(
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
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueReadBufferRect",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueReadBufferRect_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    buffer,
                    blocking_read,
                    buffer_origin,
                    host_origin,
                    region,
                    buffer_row_pitch,
                    buffer_slice_pitch,
                    host_row_pitch,
                    host_slice_pitch,
                    ptr,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWriteBuffer.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueWriteBuffer(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_write: cl_bool,
    offset: size_t,
    size: size_t,
    ptr: *const libc::c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueWriteBuffer",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueWriteBuffer_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    buffer,
                    blocking_write,
                    offset,
                    size,
                    ptr,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWriteBufferRect.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueWriteBufferRect(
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
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueWriteBufferRect",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueWriteBufferRect_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    buffer,
                    blocking_write,
                    buffer_origin,
                    host_origin,
                    region,
                    buffer_row_pitch,
                    buffer_slice_pitch,
                    host_row_pitch,
                    host_slice_pitch,
                    ptr,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueFillBuffer.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueFillBuffer(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    pattern: *const libc::c_void,
    pattern_size: size_t,
    offset: size_t,
    size: size_t,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueFillBuffer",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueFillBuffer_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    buffer,
                    pattern,
                    pattern_size,
                    offset,
                    size,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBuffer.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueCopyBuffer(
    command_queue: cl_command_queue,
    src_buffer: cl_mem,
    dst_buffer: cl_mem,
    src_offset: size_t,
    dst_offset: size_t,
    size: size_t,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueCopyBuffer",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueCopyBuffer_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    src_buffer,
                    dst_buffer,
                    src_offset,
                    dst_offset,
                    size,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBufferRect.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueCopyBufferRect(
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
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueCopyBufferRect",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueCopyBufferRect_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    src_buffer,
                    dst_buffer,
                    src_origin,
                    dst_origin,
                    region,
                    src_row_pitch,
                    src_slice_pitch,
                    dst_row_pitch,
                    dst_slice_pitch,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReadImage.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueReadImage(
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
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueReadImage",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueReadImage_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    image,
                    blocking_read,
                    origin,
                    region,
                    row_pitch,
                    slice_pitch,
                    ptr,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWriteImage.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueWriteImage(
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
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueWriteImage",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueWriteImage_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    image,
                    blocking_write,
                    origin,
                    region,
                    input_row_pitch,
                    input_slice_pitch,
                    ptr,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueFillImage.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueFillImage(
    command_queue: cl_command_queue,
    image: cl_mem,
    fill_color: *const libc::c_void,
    origin: *const size_t,
    region: *const size_t,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueFillImage",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueFillImage_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    image,
                    fill_color,
                    origin,
                    region,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyImage.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueCopyImage(
    command_queue: cl_command_queue,
    src_image: cl_mem,
    dst_image: cl_mem,
    src_origin: *const size_t,
    dst_origin: *const size_t,
    region: *const size_t,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueCopyImage",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueCopyImage_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    src_image,
                    dst_image,
                    src_origin,
                    dst_origin,
                    region,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyImageToBuffer.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueCopyImageToBuffer(
    command_queue: cl_command_queue,
    src_image: cl_mem,
    dst_buffer: cl_mem,
    src_origin: *const size_t,
    region: *const size_t,
    dst_offset: size_t,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueCopyImageToBuffer",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueCopyImageToBuffer_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    src_image,
                    dst_buffer,
                    src_origin,
                    region,
                    dst_offset,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCopyBufferToImage.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueCopyBufferToImage(
    command_queue: cl_command_queue,
    src_buffer: cl_mem,
    dst_image: cl_mem,
    src_offset: size_t,
    dst_origin: *const size_t,
    region: *const size_t,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueCopyBufferToImage",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueCopyBufferToImage_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    src_buffer,
                    dst_image,
                    src_offset,
                    dst_origin,
                    region,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMapBuffer.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueMapBuffer(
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
) -> *mut libc::c_void {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueMapBuffer",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueMapBuffer_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    buffer,
                    blocking_map,
                    map_flags,
                    offset,
                    size,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                    errcode_ret,
                )
            }
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMapImage.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueMapImage(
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
) -> *mut libc::c_void {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueMapImage",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueMapImage_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    image,
                    blocking_map,
                    map_flags,
                    origin,
                    region,
                    image_row_pitch,
                    image_slice_pitch,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                    errcode_ret,
                )
            }
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueUnmapMemObject.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueUnmapMemObject(
    command_queue: cl_command_queue,
    memobj: cl_mem,
    mapped_ptr: *mut libc::c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueUnmapMemObject",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueUnmapMemObject_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    memobj,
                    mapped_ptr,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMigrateMemObjects.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueMigrateMemObjects(
    command_queue: cl_command_queue,
    num_mem_objects: cl_uint,
    mem_objects: *const cl_mem,
    flags: cl_mem_migration_flags,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueMigrateMemObjects",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueMigrateMemObjects_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    num_mem_objects,
                    mem_objects,
                    flags,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueNDRangeKernel.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueNDRangeKernel(
    command_queue: cl_command_queue,
    kernel: cl_kernel,
    work_dim: cl_uint,
    global_work_offset: *const size_t,
    global_work_size: *const size_t,
    local_work_size: *const size_t,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueNDRangeKernel",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueNDRangeKernel_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    kernel,
                    work_dim,
                    global_work_offset,
                    global_work_size,
                    local_work_size,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueNativeKernel.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueNativeKernel(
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
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueNativeKernel",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueNativeKernel_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    user_func,
                    args,
                    cb_args,
                    num_mem_objects,
                    mem_list,
                    args_mem_loc,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMarkerWithWaitList.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueMarkerWithWaitList(
    command_queue: cl_command_queue,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueMarkerWithWaitList",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueMarkerWithWaitList_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(command_queue, num_events_in_wait_list, event_wait_list, event)
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueBarrierWithWaitList.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueBarrierWithWaitList(
    command_queue: cl_command_queue,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueBarrierWithWaitList",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueBarrierWithWaitList_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(command_queue, num_events_in_wait_list, event_wait_list, event)
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 2.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMFree.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueSVMFree(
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
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueSVMFree",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueSVMFree_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    num_svm_pointers,
                    svm_pointers,
                    pfn_free_func,
                    user_data,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 2.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMemcpy.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueSVMMemcpy(
    command_queue: cl_command_queue,
    blocking_copy: cl_bool,
    dst_ptr: *mut libc::c_void,
    src_ptr: *const libc::c_void,
    size: size_t,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueSVMMemcpy",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueSVMMemcpy_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    blocking_copy,
                    dst_ptr,
                    src_ptr,
                    size,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 2.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMemFill.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueSVMMemFill(
    command_queue: cl_command_queue,
    svm_ptr: *mut libc::c_void,
    pattern: *const libc::c_void,
    pattern_size: size_t,
    size: size_t,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueSVMMemFill",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueSVMMemFill_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    svm_ptr,
                    pattern,
                    pattern_size,
                    size,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 2.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMap.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueSVMMap(
    command_queue: cl_command_queue,
    blocking_map: cl_bool,
    flags: cl_map_flags,
    svm_ptr: *mut libc::c_void,
    size: size_t,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueSVMMap",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueSVMMap_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    blocking_map,
                    flags,
                    svm_ptr,
                    size,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 2.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMUnmap.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueSVMUnmap(
    command_queue: cl_command_queue,
    svm_ptr: *mut libc::c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueSVMUnmap",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueSVMUnmap_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    svm_ptr,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 2.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSVMMigrateMem.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueSVMMigrateMem(
    command_queue: cl_command_queue,
    num_svm_pointers: cl_uint,
    svm_pointers: *mut *const libc::c_void,
    sizes: *const size_t,
    flags: cl_mem_migration_flags,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueSVMMigrateMem",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueSVMMigrateMem_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    num_svm_pointers,
                    svm_pointers,
                    sizes,
                    flags,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetExtensionFunctionAddressForPlatform.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetExtensionFunctionAddressForPlatform(
    platform: cl_platform_id,
    func_name: *const libc::c_char,
) -> *mut libc::c_void {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetExtensionFunctionAddressForPlatform",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetExtensionFunctionAddressForPlatform_t,
        >(SYMBOL.address()) {
            Some(function) => function(platform, func_name),
            None => core::ptr::null_mut(),
        }
    }
}
/// OpenCL 1.0. **Deprecated** after OpenCL 1.0.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clSetCommandQueueProperty.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clSetCommandQueueProperty(
    command_queue: cl_command_queue,
    properties: cl_command_queue_properties,
    enable: cl_bool,
    old_properties: *mut cl_command_queue_properties,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clSetCommandQueueProperty",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clSetCommandQueueProperty_t,
        >(SYMBOL.address()) {
            Some(function) => function(command_queue, properties, enable, old_properties),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0. **Deprecated** after OpenCL 1.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImage2D.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateImage2D(
    context: cl_context,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_width: size_t,
    image_height: size_t,
    image_row_pitch: size_t,
    host_ptr: *mut libc::c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateImage2D",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateImage2D_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    context,
                    flags,
                    image_format,
                    image_width,
                    image_height,
                    image_row_pitch,
                    host_ptr,
                    errcode_ret,
                )
            }
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 1.0. **Deprecated** after OpenCL 1.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateImage3D.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateImage3D(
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
) -> cl_mem {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateImage3D",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateImage3D_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    context,
                    flags,
                    image_format,
                    image_width,
                    image_height,
                    image_depth,
                    image_row_pitch,
                    image_slice_pitch,
                    host_ptr,
                    errcode_ret,
                )
            }
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 1.0. **Deprecated** after OpenCL 1.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueMarker.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueMarker(
    command_queue: cl_command_queue,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueMarker",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueMarker_t,
        >(SYMBOL.address()) {
            Some(function) => function(command_queue, event),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0. **Deprecated** after OpenCL 1.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWaitForEvents.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueWaitForEvents(
    command_queue: cl_command_queue,
    num_events: cl_uint,
    event_list: *const cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueWaitForEvents",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueWaitForEvents_t,
        >(SYMBOL.address()) {
            Some(function) => function(command_queue, num_events, event_list),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0. **Deprecated** after OpenCL 1.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueBarrier.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueBarrier(
    command_queue: cl_command_queue,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueBarrier",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueBarrier_t,
        >(SYMBOL.address()) {
            Some(function) => function(command_queue),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0. **Deprecated** after OpenCL 1.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUnloadCompiler.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clUnloadCompiler() -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clUnloadCompiler",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clUnloadCompiler_t,
        >(SYMBOL.address()) {
            Some(function) => function(),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// OpenCL 1.0. **Deprecated** after OpenCL 1.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetExtensionFunctionAddress.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetExtensionFunctionAddress(
    func_name: *const libc::c_char,
) -> *mut libc::c_void {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetExtensionFunctionAddress",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetExtensionFunctionAddress_t,
        >(SYMBOL.address()) {
            Some(function) => function(func_name),
            None => core::ptr::null_mut(),
        }
    }
}
/// OpenCL 1.0. **Deprecated** after OpenCL 1.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueue.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateCommandQueue(
    context: cl_context,
    device: cl_device_id,
    properties: cl_command_queue_properties,
    errcode_ret: *mut cl_int,
) -> cl_command_queue {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateCommandQueue",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateCommandQueue_t,
        >(SYMBOL.address()) {
            Some(function) => function(context, device, properties, errcode_ret),
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 1.0. **Deprecated** after OpenCL 1.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSampler.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateSampler(
    context: cl_context,
    normalized_coords: cl_bool,
    addressing_mode: cl_addressing_mode,
    filter_mode: cl_filter_mode,
    errcode_ret: *mut cl_int,
) -> cl_sampler {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateSampler",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateSampler_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    context,
                    normalized_coords,
                    addressing_mode,
                    filter_mode,
                    errcode_ret,
                )
            }
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 1.0. **Deprecated** after OpenCL 1.2.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueTask.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueTask(
    command_queue: cl_command_queue,
    kernel: cl_kernel,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueTask",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueTask_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    kernel,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// Extension `cl_khr_gl_sharing`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLBuffer.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateFromGLBuffer(
    context: cl_context,
    flags: cl_mem_flags,
    bufobj: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateFromGLBuffer",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateFromGLBuffer_t,
        >(SYMBOL.address()) {
            Some(function) => function(context, flags, bufobj, errcode_ret),
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// Extension `cl_khr_gl_sharing`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLTexture.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateFromGLTexture(
    context: cl_context,
    flags: cl_mem_flags,
    target: cl_GLenum,
    miplevel: cl_GLint,
    texture: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateFromGLTexture",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateFromGLTexture_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(context, flags, target, miplevel, texture, errcode_ret)
            }
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// Extension `cl_khr_gl_sharing`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLRenderbuffer.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateFromGLRenderbuffer(
    context: cl_context,
    flags: cl_mem_flags,
    renderbuffer: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateFromGLRenderbuffer",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateFromGLRenderbuffer_t,
        >(SYMBOL.address()) {
            Some(function) => function(context, flags, renderbuffer, errcode_ret),
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// Extension `cl_khr_gl_sharing`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLObjectInfo.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetGLObjectInfo(
    memobj: cl_mem,
    gl_object_type: *mut cl_gl_object_type,
    gl_object_name: *mut cl_GLuint,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetGLObjectInfo",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetGLObjectInfo_t,
        >(SYMBOL.address()) {
            Some(function) => function(memobj, gl_object_type, gl_object_name),
            None => CL_INVALID_OPERATION,
        }
    }
}
/// Extension `cl_khr_gl_sharing`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLTextureInfo.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetGLTextureInfo(
    memobj: cl_mem,
    param_name: cl_gl_texture_info,
    param_value_size: size_t,
    param_value: *mut libc::c_void,
    param_value_size_ret: *mut size_t,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetGLTextureInfo",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetGLTextureInfo_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    memobj,
                    param_name,
                    param_value_size,
                    param_value,
                    param_value_size_ret,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// Extension `cl_khr_gl_sharing`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireGLObjects.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueAcquireGLObjects(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueAcquireGLObjects",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueAcquireGLObjects_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    num_objects,
                    mem_objects,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// Extension `cl_khr_gl_sharing`.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseGLObjects.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clEnqueueReleaseGLObjects(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clEnqueueReleaseGLObjects",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clEnqueueReleaseGLObjects_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    num_objects,
                    mem_objects,
                    num_events_in_wait_list,
                    event_wait_list,
                    event,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
/// Extension `cl_khr_gl_sharing`. **Deprecated** after OpenCL 1.1.
/// [Reference page](https://registry.khronos.org/OpenCL/sdk/1.1/docs/man/xhtml/clCreateFromGLTexture2D.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateFromGLTexture2D(
    context: cl_context,
    flags: cl_mem_flags,
    target: cl_GLenum,
    miplevel: cl_GLint,
    texture: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateFromGLTexture2D",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateFromGLTexture2D_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(context, flags, target, miplevel, texture, errcode_ret)
            }
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// Extension `cl_khr_gl_sharing`. **Deprecated** after OpenCL 1.1.
/// [Reference page](https://registry.khronos.org/OpenCL/sdk/1.1/docs/man/xhtml/clCreateFromGLTexture3D.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clCreateFromGLTexture3D(
    context: cl_context,
    flags: cl_mem_flags,
    target: cl_GLenum,
    miplevel: cl_GLint,
    texture: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clCreateFromGLTexture3D",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clCreateFromGLTexture3D_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(context, flags, target, miplevel, texture, errcode_ret)
            }
            None => crate::dynamic::no_object(errcode_ret),
        }
    }
}
/// OpenCL 3.1.
/// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSuggestedLocalWorkSize.html).
///
/// # Safety
///
/// Handles must be live, pointers must be valid for the sizes given with them,
/// and the other rules of the specification must hold.
#[cfg(feature = "dynamic")]
#[inline]
pub unsafe extern "system" fn clGetKernelSuggestedLocalWorkSize(
    command_queue: cl_command_queue,
    kernel: cl_kernel,
    work_dim: cl_uint,
    global_work_offset: *const size_t,
    global_work_size: *const size_t,
    suggested_local_work_size: *mut size_t,
) -> cl_int {
    static SYMBOL: crate::dynamic::Symbol = crate::dynamic::Symbol::new(
        c"clGetKernelSuggestedLocalWorkSize",
    );
    unsafe {
        match core::mem::transmute::<
            *mut libc::c_void,
            clGetKernelSuggestedLocalWorkSize_t,
        >(SYMBOL.address()) {
            Some(function) => {
                function(
                    command_queue,
                    kernel,
                    work_dim,
                    global_work_offset,
                    global_work_size,
                    suggested_local_work_size,
                )
            }
            None => CL_INVALID_OPERATION,
        }
    }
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
pub(crate) mod extensions {
    use super::*;
    /// The functions that have a slot in `cl_icd_dispatch`, each with its extension.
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
    /// The extension functions of one platform. An absent function is `None`.
    #[derive(Clone, Copy, Debug, Default)]
    #[non_exhaustive]
    pub struct Functions {
        /// Extension `cl_khr_gl_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLContextInfoKHR.html).
        pub clGetGLContextInfoKHR: clGetGLContextInfoKHR_fn,
        /// Extension `cl_khr_gl_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLBuffer.html).
        pub clCreateFromGLBuffer: clCreateFromGLBuffer_fn,
        /// Extension `cl_khr_gl_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLTexture.html).
        pub clCreateFromGLTexture: clCreateFromGLTexture_fn,
        /// Extension `cl_khr_gl_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromGLRenderbuffer.html).
        pub clCreateFromGLRenderbuffer: clCreateFromGLRenderbuffer_fn,
        /// Extension `cl_khr_gl_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLObjectInfo.html).
        pub clGetGLObjectInfo: clGetGLObjectInfo_fn,
        /// Extension `cl_khr_gl_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetGLTextureInfo.html).
        pub clGetGLTextureInfo: clGetGLTextureInfo_fn,
        /// Extension `cl_khr_gl_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireGLObjects.html).
        pub clEnqueueAcquireGLObjects: clEnqueueAcquireGLObjects_fn,
        /// Extension `cl_khr_gl_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseGLObjects.html).
        pub clEnqueueReleaseGLObjects: clEnqueueReleaseGLObjects_fn,
        /// Extension `cl_khr_gl_sharing`. **Deprecated** after OpenCL 1.1.
        /// [Reference page](https://registry.khronos.org/OpenCL/sdk/1.1/docs/man/xhtml/clCreateFromGLTexture2D.html).
        pub clCreateFromGLTexture2D: clCreateFromGLTexture2D_fn,
        /// Extension `cl_khr_gl_sharing`. **Deprecated** after OpenCL 1.1.
        /// [Reference page](https://registry.khronos.org/OpenCL/sdk/1.1/docs/man/xhtml/clCreateFromGLTexture3D.html).
        pub clCreateFromGLTexture3D: clCreateFromGLTexture3D_fn,
        /// Extension `cl_khr_gl_event`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateEventFromGLsyncKHR.html).
        pub clCreateEventFromGLsyncKHR: clCreateEventFromGLsyncKHR_fn,
        /// Extension `cl_intel_sharing_format_query`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clGetSupportedGLTextureFormatsINTEL: clGetSupportedGLTextureFormatsINTEL_fn,
        /// Extension `cl_khr_command_buffer`. **Provisional**: check the extension's version.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandBufferKHR.html).
        pub clCreateCommandBufferKHR: clCreateCommandBufferKHR_fn,
        /// Extension `cl_khr_command_buffer`. **Provisional**: check the extension's version.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clFinalizeCommandBufferKHR.html).
        pub clFinalizeCommandBufferKHR: clFinalizeCommandBufferKHR_fn,
        /// Extension `cl_khr_command_buffer`. **Provisional**: check the extension's version.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainCommandBufferKHR.html).
        pub clRetainCommandBufferKHR: clRetainCommandBufferKHR_fn,
        /// Extension `cl_khr_command_buffer`. **Provisional**: check the extension's version.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseCommandBufferKHR.html).
        pub clReleaseCommandBufferKHR: clReleaseCommandBufferKHR_fn,
        /// Extension `cl_khr_command_buffer`. **Provisional**: check the extension's version.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueCommandBufferKHR.html).
        pub clEnqueueCommandBufferKHR: clEnqueueCommandBufferKHR_fn,
        /// Extension `cl_khr_command_buffer`. **Provisional**: check the extension's version.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandBarrierWithWaitListKHR.html).
        pub clCommandBarrierWithWaitListKHR: clCommandBarrierWithWaitListKHR_fn,
        /// Extension `cl_khr_command_buffer`. **Provisional**: check the extension's version.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyBufferKHR.html).
        pub clCommandCopyBufferKHR: clCommandCopyBufferKHR_fn,
        /// Extension `cl_khr_command_buffer`. **Provisional**: check the extension's version.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyBufferRectKHR.html).
        pub clCommandCopyBufferRectKHR: clCommandCopyBufferRectKHR_fn,
        /// Extension `cl_khr_command_buffer`. **Provisional**: check the extension's version.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyBufferToImageKHR.html).
        pub clCommandCopyBufferToImageKHR: clCommandCopyBufferToImageKHR_fn,
        /// Extension `cl_khr_command_buffer`. **Provisional**: check the extension's version.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyImageKHR.html).
        pub clCommandCopyImageKHR: clCommandCopyImageKHR_fn,
        /// Extension `cl_khr_command_buffer`. **Provisional**: check the extension's version.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandCopyImageToBufferKHR.html).
        pub clCommandCopyImageToBufferKHR: clCommandCopyImageToBufferKHR_fn,
        /// Extension `cl_khr_command_buffer`. **Provisional**: check the extension's version.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandFillBufferKHR.html).
        pub clCommandFillBufferKHR: clCommandFillBufferKHR_fn,
        /// Extension `cl_khr_command_buffer`. **Provisional**: check the extension's version.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandFillImageKHR.html).
        pub clCommandFillImageKHR: clCommandFillImageKHR_fn,
        /// Extension `cl_khr_command_buffer`. **Provisional**: check the extension's version.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandNDRangeKernelKHR.html).
        pub clCommandNDRangeKernelKHR: clCommandNDRangeKernelKHR_fn,
        /// Extension `cl_khr_command_buffer`. **Provisional**: check the extension's version.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetCommandBufferInfoKHR.html).
        pub clGetCommandBufferInfoKHR: clGetCommandBufferInfoKHR_fn,
        /// Extension `cl_khr_command_buffer`. **Provisional**: check the extension's version.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandSVMMemcpyKHR.html).
        pub clCommandSVMMemcpyKHR: clCommandSVMMemcpyKHR_fn,
        /// Extension `cl_khr_command_buffer`. **Provisional**: check the extension's version.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCommandSVMMemFillKHR.html).
        pub clCommandSVMMemFillKHR: clCommandSVMMemFillKHR_fn,
        /// Extension `cl_khr_command_buffer_multi_device`. **Provisional**: check the extension's version.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRemapCommandBufferKHR.html).
        pub clRemapCommandBufferKHR: clRemapCommandBufferKHR_fn,
        /// Extension `cl_khr_command_buffer_mutable_dispatch`. **Provisional**: check the extension's version.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clUpdateMutableCommandsKHR.html).
        pub clUpdateMutableCommandsKHR: clUpdateMutableCommandsKHR_fn,
        /// Extension `cl_khr_command_buffer_mutable_dispatch`. **Provisional**: check the extension's version.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetMutableCommandInfoKHR.html).
        pub clGetMutableCommandInfoKHR: clGetMutableCommandInfoKHR_fn,
        /// Extension `cl_APPLE_SetMemObjectDestructor`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/apple/).
        pub clSetMemObjectDestructorAPPLE: clSetMemObjectDestructorAPPLE_fn,
        /// Extension `cl_APPLE_ContextLoggingFunctions`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/apple/).
        pub clLogMessagesToSystemLogAPPLE: clLogMessagesToSystemLogAPPLE_fn,
        /// Extension `cl_APPLE_ContextLoggingFunctions`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/apple/).
        pub clLogMessagesToStdoutAPPLE: clLogMessagesToStdoutAPPLE_fn,
        /// Extension `cl_APPLE_ContextLoggingFunctions`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/apple/).
        pub clLogMessagesToStderrAPPLE: clLogMessagesToStderrAPPLE_fn,
        /// Extension `cl_khr_icd`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clIcdGetPlatformIDsKHR.html).
        pub clIcdGetPlatformIDsKHR: clIcdGetPlatformIDsKHR_fn,
        /// Extension `cl_khr_icd`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clIcdGetFunctionAddressForPlatformKHR.html).
        pub clIcdGetFunctionAddressForPlatformKHR: clIcdGetFunctionAddressForPlatformKHR_fn,
        /// Extension `cl_khr_icd`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clIcdSetPlatformDispatchDataKHR.html).
        pub clIcdSetPlatformDispatchDataKHR: clIcdSetPlatformDispatchDataKHR_fn,
        /// Extension `cl_khr_il_program`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateProgramWithILKHR.html).
        pub clCreateProgramWithILKHR: clCreateProgramWithILKHR_fn,
        /// Extension `cl_khr_terminate_context`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clTerminateContextKHR.html).
        pub clTerminateContextKHR: clTerminateContextKHR_fn,
        /// Extension `cl_khr_create_command_queue`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateCommandQueueWithPropertiesKHR.html).
        pub clCreateCommandQueueWithPropertiesKHR: clCreateCommandQueueWithPropertiesKHR_fn,
        /// Extension `cl_ext_device_fission`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/ext/).
        pub clReleaseDeviceEXT: clReleaseDeviceEXT_fn,
        /// Extension `cl_ext_device_fission`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/ext/).
        pub clRetainDeviceEXT: clRetainDeviceEXT_fn,
        /// Extension `cl_ext_device_fission`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/ext/).
        pub clCreateSubDevicesEXT: clCreateSubDevicesEXT_fn,
        /// Extension `cl_ext_migrate_memobject`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/ext/).
        pub clEnqueueMigrateMemObjectEXT: clEnqueueMigrateMemObjectEXT_fn,
        /// Extension `cl_qcom_ext_host_ptr`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/qcom/).
        pub clGetDeviceImageInfoQCOM: clGetDeviceImageInfoQCOM_fn,
        /// Extension `cl_img_use_gralloc_ptr`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/img/).
        pub clEnqueueAcquireGrallocObjectsIMG: clEnqueueAcquireGrallocObjectsIMG_fn,
        /// Extension `cl_img_use_gralloc_ptr`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/img/).
        pub clEnqueueReleaseGrallocObjectsIMG: clEnqueueReleaseGrallocObjectsIMG_fn,
        /// Extension `cl_img_generate_mipmap`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/img/).
        pub clEnqueueGenerateMipmapIMG: clEnqueueGenerateMipmapIMG_fn,
        /// Extension `cl_khr_subgroups`. **Deprecated** after OpenCL 2.0.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSubGroupInfoKHR.html).
        pub clGetKernelSubGroupInfoKHR: clGetKernelSubGroupInfoKHR_fn,
        /// Extension `cl_khr_suggested_local_work_size`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetKernelSuggestedLocalWorkSizeKHR.html).
        pub clGetKernelSuggestedLocalWorkSizeKHR: clGetKernelSuggestedLocalWorkSizeKHR_fn,
        /// Extension `cl_khr_external_memory`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireExternalMemObjectsKHR.html).
        pub clEnqueueAcquireExternalMemObjectsKHR: clEnqueueAcquireExternalMemObjectsKHR_fn,
        /// Extension `cl_khr_external_memory`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseExternalMemObjectsKHR.html).
        pub clEnqueueReleaseExternalMemObjectsKHR: clEnqueueReleaseExternalMemObjectsKHR_fn,
        /// Extension `cl_khr_external_semaphore`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSemaphoreHandleForTypeKHR.html).
        pub clGetSemaphoreHandleForTypeKHR: clGetSemaphoreHandleForTypeKHR_fn,
        /// Extension `cl_khr_external_semaphore_sync_fd`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReImportSemaphoreSyncFdKHR.html).
        pub clReImportSemaphoreSyncFdKHR: clReImportSemaphoreSyncFdKHR_fn,
        /// Extension `cl_khr_semaphore`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateSemaphoreWithPropertiesKHR.html).
        pub clCreateSemaphoreWithPropertiesKHR: clCreateSemaphoreWithPropertiesKHR_fn,
        /// Extension `cl_khr_semaphore`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueWaitSemaphoresKHR.html).
        pub clEnqueueWaitSemaphoresKHR: clEnqueueWaitSemaphoresKHR_fn,
        /// Extension `cl_khr_semaphore`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueSignalSemaphoresKHR.html).
        pub clEnqueueSignalSemaphoresKHR: clEnqueueSignalSemaphoresKHR_fn,
        /// Extension `cl_khr_semaphore`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetSemaphoreInfoKHR.html).
        pub clGetSemaphoreInfoKHR: clGetSemaphoreInfoKHR_fn,
        /// Extension `cl_khr_semaphore`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clReleaseSemaphoreKHR.html).
        pub clReleaseSemaphoreKHR: clReleaseSemaphoreKHR_fn,
        /// Extension `cl_khr_semaphore`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clRetainSemaphoreKHR.html).
        pub clRetainSemaphoreKHR: clRetainSemaphoreKHR_fn,
        /// Extension `cl_arm_import_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/arm/).
        pub clImportMemoryARM: clImportMemoryARM_fn,
        /// Extension `cl_arm_shared_virtual_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/arm/).
        pub clSVMAllocARM: clSVMAllocARM_fn,
        /// Extension `cl_arm_shared_virtual_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/arm/).
        pub clSVMFreeARM: clSVMFreeARM_fn,
        /// Extension `cl_arm_shared_virtual_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/arm/).
        pub clEnqueueSVMFreeARM: clEnqueueSVMFreeARM_fn,
        /// Extension `cl_arm_shared_virtual_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/arm/).
        pub clEnqueueSVMMemcpyARM: clEnqueueSVMMemcpyARM_fn,
        /// Extension `cl_arm_shared_virtual_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/arm/).
        pub clEnqueueSVMMemFillARM: clEnqueueSVMMemFillARM_fn,
        /// Extension `cl_arm_shared_virtual_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/arm/).
        pub clEnqueueSVMMapARM: clEnqueueSVMMapARM_fn,
        /// Extension `cl_arm_shared_virtual_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/arm/).
        pub clEnqueueSVMUnmapARM: clEnqueueSVMUnmapARM_fn,
        /// Extension `cl_arm_shared_virtual_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/arm/).
        pub clSetKernelArgSVMPointerARM: clSetKernelArgSVMPointerARM_fn,
        /// Extension `cl_arm_shared_virtual_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/arm/).
        pub clSetKernelExecInfoARM: clSetKernelExecInfoARM_fn,
        /// Extension `cl_intel_accelerator`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clCreateAcceleratorINTEL: clCreateAcceleratorINTEL_fn,
        /// Extension `cl_intel_accelerator`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clGetAcceleratorInfoINTEL: clGetAcceleratorInfoINTEL_fn,
        /// Extension `cl_intel_accelerator`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clRetainAcceleratorINTEL: clRetainAcceleratorINTEL_fn,
        /// Extension `cl_intel_accelerator`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clReleaseAcceleratorINTEL: clReleaseAcceleratorINTEL_fn,
        /// Extension `cl_intel_unified_shared_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clHostMemAllocINTEL: clHostMemAllocINTEL_fn,
        /// Extension `cl_intel_unified_shared_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clDeviceMemAllocINTEL: clDeviceMemAllocINTEL_fn,
        /// Extension `cl_intel_unified_shared_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clSharedMemAllocINTEL: clSharedMemAllocINTEL_fn,
        /// Extension `cl_intel_unified_shared_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clMemFreeINTEL: clMemFreeINTEL_fn,
        /// Extension `cl_intel_unified_shared_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clMemBlockingFreeINTEL: clMemBlockingFreeINTEL_fn,
        /// Extension `cl_intel_unified_shared_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clGetMemAllocInfoINTEL: clGetMemAllocInfoINTEL_fn,
        /// Extension `cl_intel_unified_shared_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clSetKernelArgMemPointerINTEL: clSetKernelArgMemPointerINTEL_fn,
        /// Extension `cl_intel_unified_shared_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clEnqueueMemFillINTEL: clEnqueueMemFillINTEL_fn,
        /// Extension `cl_intel_unified_shared_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clEnqueueMemcpyINTEL: clEnqueueMemcpyINTEL_fn,
        /// Extension `cl_intel_unified_shared_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clEnqueueMemAdviseINTEL: clEnqueueMemAdviseINTEL_fn,
        /// Extension `cl_intel_unified_shared_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clEnqueueMigrateMemINTEL: clEnqueueMigrateMemINTEL_fn,
        /// Extension `cl_intel_unified_shared_memory`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clEnqueueMemsetINTEL: clEnqueueMemsetINTEL_fn,
        /// Extension `cl_intel_create_buffer_with_properties`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clCreateBufferWithPropertiesINTEL: clCreateBufferWithPropertiesINTEL_fn,
        /// Extension `cl_intel_program_scope_host_pipe`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clEnqueueReadHostPipeINTEL: clEnqueueReadHostPipeINTEL_fn,
        /// Extension `cl_intel_program_scope_host_pipe`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clEnqueueWriteHostPipeINTEL: clEnqueueWriteHostPipeINTEL_fn,
        /// Extension `cl_ext_image_requirements_info`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/ext/).
        pub clGetImageRequirementsInfoEXT: clGetImageRequirementsInfoEXT_fn,
        /// Extension `cl_loader_info`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetICDLoaderInfoOCLICD.html).
        pub clGetICDLoaderInfoOCLICD: clGetICDLoaderInfoOCLICD_fn,
        /// Extension `cl_pocl_content_size`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/pocl/).
        pub clSetContentSizeBufferPoCL: clSetContentSizeBufferPoCL_fn,
        /// Extension `cl_ext_buffer_device_address`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/ext/).
        pub clSetKernelArgDevicePointerEXT: clSetKernelArgDevicePointerEXT_fn,
        /// Extension `cl_img_cancel_command`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/img/).
        pub clCancelCommandsIMG: clCancelCommandsIMG_fn,
        /// Extension `cl_qcom_perf_hint`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/qcom/).
        pub clSetPerfHintQCOM: clSetPerfHintQCOM_fn,
        /// Extension `cl_khr_d3d10_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDsFromD3D10KHR.html).
        pub clGetDeviceIDsFromD3D10KHR: clGetDeviceIDsFromD3D10KHR_fn,
        /// Extension `cl_khr_d3d10_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D10BufferKHR.html).
        pub clCreateFromD3D10BufferKHR: clCreateFromD3D10BufferKHR_fn,
        /// Extension `cl_khr_d3d10_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D10Texture2DKHR.html).
        pub clCreateFromD3D10Texture2DKHR: clCreateFromD3D10Texture2DKHR_fn,
        /// Extension `cl_khr_d3d10_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D10Texture3DKHR.html).
        pub clCreateFromD3D10Texture3DKHR: clCreateFromD3D10Texture3DKHR_fn,
        /// Extension `cl_khr_d3d10_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireD3D10ObjectsKHR.html).
        pub clEnqueueAcquireD3D10ObjectsKHR: clEnqueueAcquireD3D10ObjectsKHR_fn,
        /// Extension `cl_khr_d3d10_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseD3D10ObjectsKHR.html).
        pub clEnqueueReleaseD3D10ObjectsKHR: clEnqueueReleaseD3D10ObjectsKHR_fn,
        /// Extension `cl_intel_sharing_format_query`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clGetSupportedD3D10TextureFormatsINTEL: clGetSupportedD3D10TextureFormatsINTEL_fn,
        /// Extension `cl_khr_d3d11_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDsFromD3D11KHR.html).
        pub clGetDeviceIDsFromD3D11KHR: clGetDeviceIDsFromD3D11KHR_fn,
        /// Extension `cl_khr_d3d11_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D11BufferKHR.html).
        pub clCreateFromD3D11BufferKHR: clCreateFromD3D11BufferKHR_fn,
        /// Extension `cl_khr_d3d11_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D11Texture2DKHR.html).
        pub clCreateFromD3D11Texture2DKHR: clCreateFromD3D11Texture2DKHR_fn,
        /// Extension `cl_khr_d3d11_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromD3D11Texture3DKHR.html).
        pub clCreateFromD3D11Texture3DKHR: clCreateFromD3D11Texture3DKHR_fn,
        /// Extension `cl_khr_d3d11_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireD3D11ObjectsKHR.html).
        pub clEnqueueAcquireD3D11ObjectsKHR: clEnqueueAcquireD3D11ObjectsKHR_fn,
        /// Extension `cl_khr_d3d11_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseD3D11ObjectsKHR.html).
        pub clEnqueueReleaseD3D11ObjectsKHR: clEnqueueReleaseD3D11ObjectsKHR_fn,
        /// Extension `cl_intel_sharing_format_query`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clGetSupportedD3D11TextureFormatsINTEL: clGetSupportedD3D11TextureFormatsINTEL_fn,
        /// Extension `cl_khr_dx9_media_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetDeviceIDsFromDX9MediaAdapterKHR.html).
        pub clGetDeviceIDsFromDX9MediaAdapterKHR: clGetDeviceIDsFromDX9MediaAdapterKHR_fn,
        /// Extension `cl_khr_dx9_media_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromDX9MediaSurfaceKHR.html).
        pub clCreateFromDX9MediaSurfaceKHR: clCreateFromDX9MediaSurfaceKHR_fn,
        /// Extension `cl_khr_dx9_media_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireDX9MediaSurfacesKHR.html).
        pub clEnqueueAcquireDX9MediaSurfacesKHR: clEnqueueAcquireDX9MediaSurfacesKHR_fn,
        /// Extension `cl_khr_dx9_media_sharing`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseDX9MediaSurfacesKHR.html).
        pub clEnqueueReleaseDX9MediaSurfacesKHR: clEnqueueReleaseDX9MediaSurfacesKHR_fn,
        /// Extension `cl_intel_dx9_media_sharing`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clGetDeviceIDsFromDX9INTEL: clGetDeviceIDsFromDX9INTEL_fn,
        /// Extension `cl_intel_dx9_media_sharing`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clCreateFromDX9MediaSurfaceINTEL: clCreateFromDX9MediaSurfaceINTEL_fn,
        /// Extension `cl_intel_dx9_media_sharing`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clEnqueueAcquireDX9ObjectsINTEL: clEnqueueAcquireDX9ObjectsINTEL_fn,
        /// Extension `cl_intel_dx9_media_sharing`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clEnqueueReleaseDX9ObjectsINTEL: clEnqueueReleaseDX9ObjectsINTEL_fn,
        /// Extension `cl_intel_sharing_format_query`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clGetSupportedDX9MediaSurfaceFormatsINTEL: clGetSupportedDX9MediaSurfaceFormatsINTEL_fn,
        /// Extension `cl_khr_egl_image`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateFromEGLImageKHR.html).
        pub clCreateFromEGLImageKHR: clCreateFromEGLImageKHR_fn,
        /// Extension `cl_khr_egl_image`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueAcquireEGLObjectsKHR.html).
        pub clEnqueueAcquireEGLObjectsKHR: clEnqueueAcquireEGLObjectsKHR_fn,
        /// Extension `cl_khr_egl_image`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clEnqueueReleaseEGLObjectsKHR.html).
        pub clEnqueueReleaseEGLObjectsKHR: clEnqueueReleaseEGLObjectsKHR_fn,
        /// Extension `cl_khr_egl_event`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clCreateEventFromEGLSyncKHR.html).
        pub clCreateEventFromEGLSyncKHR: clCreateEventFromEGLSyncKHR_fn,
        /// Extension `cl_intel_sharing_format_query`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clGetSupportedVA_APIMediaSurfaceFormatsINTEL: clGetSupportedVA_APIMediaSurfaceFormatsINTEL_fn,
        /// Extension `cl_intel_va_api_media_sharing`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clGetDeviceIDsFromVA_APIMediaAdapterINTEL: clGetDeviceIDsFromVA_APIMediaAdapterINTEL_fn,
        /// Extension `cl_intel_va_api_media_sharing`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clCreateFromVA_APIMediaSurfaceINTEL: clCreateFromVA_APIMediaSurfaceINTEL_fn,
        /// Extension `cl_intel_va_api_media_sharing`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clEnqueueAcquireVA_APIMediaSurfacesINTEL: clEnqueueAcquireVA_APIMediaSurfacesINTEL_fn,
        /// Extension `cl_intel_va_api_media_sharing`.
        /// [Specification](https://registry.khronos.org/OpenCL/extensions/intel/).
        pub clEnqueueReleaseVA_APIMediaSurfacesINTEL: clEnqueueReleaseVA_APIMediaSurfacesINTEL_fn,
        /// Extension `cl_loader_layers`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clGetLayerInfo.html).
        pub clGetLayerInfo: clGetLayerInfo_fn,
        /// Extension `cl_loader_layers`.
        /// [Reference page](https://registry.khronos.org/OpenCL/specs/unified/refpages/man/html/clInitLayer.html).
        pub clInitLayer: clInitLayer_fn,
    }
    impl Functions {
        /// Fills the table from any source of addresses, such as a layer or a test double.
        ///
        /// # Safety
        ///
        /// `address` must give null, or a function with the signature of the one named.
        pub unsafe fn load_with(
            mut address: impl FnMut(&core::ffi::CStr) -> *mut libc::c_void,
        ) -> Self {
            unsafe {
                Self {
                    clGetGLContextInfoKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetGLContextInfoKHR_fn,
                    >(address(c"clGetGLContextInfoKHR")),
                    clCreateFromGLBuffer: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateFromGLBuffer_fn,
                    >(address(c"clCreateFromGLBuffer")),
                    clCreateFromGLTexture: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateFromGLTexture_fn,
                    >(address(c"clCreateFromGLTexture")),
                    clCreateFromGLRenderbuffer: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateFromGLRenderbuffer_fn,
                    >(address(c"clCreateFromGLRenderbuffer")),
                    clGetGLObjectInfo: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetGLObjectInfo_fn,
                    >(address(c"clGetGLObjectInfo")),
                    clGetGLTextureInfo: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetGLTextureInfo_fn,
                    >(address(c"clGetGLTextureInfo")),
                    clEnqueueAcquireGLObjects: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueAcquireGLObjects_fn,
                    >(address(c"clEnqueueAcquireGLObjects")),
                    clEnqueueReleaseGLObjects: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueReleaseGLObjects_fn,
                    >(address(c"clEnqueueReleaseGLObjects")),
                    clCreateFromGLTexture2D: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateFromGLTexture2D_fn,
                    >(address(c"clCreateFromGLTexture2D")),
                    clCreateFromGLTexture3D: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateFromGLTexture3D_fn,
                    >(address(c"clCreateFromGLTexture3D")),
                    clCreateEventFromGLsyncKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateEventFromGLsyncKHR_fn,
                    >(address(c"clCreateEventFromGLsyncKHR")),
                    clGetSupportedGLTextureFormatsINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetSupportedGLTextureFormatsINTEL_fn,
                    >(address(c"clGetSupportedGLTextureFormatsINTEL")),
                    clCreateCommandBufferKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateCommandBufferKHR_fn,
                    >(address(c"clCreateCommandBufferKHR")),
                    clFinalizeCommandBufferKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clFinalizeCommandBufferKHR_fn,
                    >(address(c"clFinalizeCommandBufferKHR")),
                    clRetainCommandBufferKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clRetainCommandBufferKHR_fn,
                    >(address(c"clRetainCommandBufferKHR")),
                    clReleaseCommandBufferKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clReleaseCommandBufferKHR_fn,
                    >(address(c"clReleaseCommandBufferKHR")),
                    clEnqueueCommandBufferKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueCommandBufferKHR_fn,
                    >(address(c"clEnqueueCommandBufferKHR")),
                    clCommandBarrierWithWaitListKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCommandBarrierWithWaitListKHR_fn,
                    >(address(c"clCommandBarrierWithWaitListKHR")),
                    clCommandCopyBufferKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCommandCopyBufferKHR_fn,
                    >(address(c"clCommandCopyBufferKHR")),
                    clCommandCopyBufferRectKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCommandCopyBufferRectKHR_fn,
                    >(address(c"clCommandCopyBufferRectKHR")),
                    clCommandCopyBufferToImageKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCommandCopyBufferToImageKHR_fn,
                    >(address(c"clCommandCopyBufferToImageKHR")),
                    clCommandCopyImageKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCommandCopyImageKHR_fn,
                    >(address(c"clCommandCopyImageKHR")),
                    clCommandCopyImageToBufferKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCommandCopyImageToBufferKHR_fn,
                    >(address(c"clCommandCopyImageToBufferKHR")),
                    clCommandFillBufferKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCommandFillBufferKHR_fn,
                    >(address(c"clCommandFillBufferKHR")),
                    clCommandFillImageKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCommandFillImageKHR_fn,
                    >(address(c"clCommandFillImageKHR")),
                    clCommandNDRangeKernelKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCommandNDRangeKernelKHR_fn,
                    >(address(c"clCommandNDRangeKernelKHR")),
                    clGetCommandBufferInfoKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetCommandBufferInfoKHR_fn,
                    >(address(c"clGetCommandBufferInfoKHR")),
                    clCommandSVMMemcpyKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCommandSVMMemcpyKHR_fn,
                    >(address(c"clCommandSVMMemcpyKHR")),
                    clCommandSVMMemFillKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCommandSVMMemFillKHR_fn,
                    >(address(c"clCommandSVMMemFillKHR")),
                    clRemapCommandBufferKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clRemapCommandBufferKHR_fn,
                    >(address(c"clRemapCommandBufferKHR")),
                    clUpdateMutableCommandsKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clUpdateMutableCommandsKHR_fn,
                    >(address(c"clUpdateMutableCommandsKHR")),
                    clGetMutableCommandInfoKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetMutableCommandInfoKHR_fn,
                    >(address(c"clGetMutableCommandInfoKHR")),
                    clSetMemObjectDestructorAPPLE: core::mem::transmute::<
                        *mut libc::c_void,
                        clSetMemObjectDestructorAPPLE_fn,
                    >(address(c"clSetMemObjectDestructorAPPLE")),
                    clLogMessagesToSystemLogAPPLE: core::mem::transmute::<
                        *mut libc::c_void,
                        clLogMessagesToSystemLogAPPLE_fn,
                    >(address(c"clLogMessagesToSystemLogAPPLE")),
                    clLogMessagesToStdoutAPPLE: core::mem::transmute::<
                        *mut libc::c_void,
                        clLogMessagesToStdoutAPPLE_fn,
                    >(address(c"clLogMessagesToStdoutAPPLE")),
                    clLogMessagesToStderrAPPLE: core::mem::transmute::<
                        *mut libc::c_void,
                        clLogMessagesToStderrAPPLE_fn,
                    >(address(c"clLogMessagesToStderrAPPLE")),
                    clIcdGetPlatformIDsKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clIcdGetPlatformIDsKHR_fn,
                    >(address(c"clIcdGetPlatformIDsKHR")),
                    clIcdGetFunctionAddressForPlatformKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clIcdGetFunctionAddressForPlatformKHR_fn,
                    >(address(c"clIcdGetFunctionAddressForPlatformKHR")),
                    clIcdSetPlatformDispatchDataKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clIcdSetPlatformDispatchDataKHR_fn,
                    >(address(c"clIcdSetPlatformDispatchDataKHR")),
                    clCreateProgramWithILKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateProgramWithILKHR_fn,
                    >(address(c"clCreateProgramWithILKHR")),
                    clTerminateContextKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clTerminateContextKHR_fn,
                    >(address(c"clTerminateContextKHR")),
                    clCreateCommandQueueWithPropertiesKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateCommandQueueWithPropertiesKHR_fn,
                    >(address(c"clCreateCommandQueueWithPropertiesKHR")),
                    clReleaseDeviceEXT: core::mem::transmute::<
                        *mut libc::c_void,
                        clReleaseDeviceEXT_fn,
                    >(address(c"clReleaseDeviceEXT")),
                    clRetainDeviceEXT: core::mem::transmute::<
                        *mut libc::c_void,
                        clRetainDeviceEXT_fn,
                    >(address(c"clRetainDeviceEXT")),
                    clCreateSubDevicesEXT: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateSubDevicesEXT_fn,
                    >(address(c"clCreateSubDevicesEXT")),
                    clEnqueueMigrateMemObjectEXT: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueMigrateMemObjectEXT_fn,
                    >(address(c"clEnqueueMigrateMemObjectEXT")),
                    clGetDeviceImageInfoQCOM: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetDeviceImageInfoQCOM_fn,
                    >(address(c"clGetDeviceImageInfoQCOM")),
                    clEnqueueAcquireGrallocObjectsIMG: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueAcquireGrallocObjectsIMG_fn,
                    >(address(c"clEnqueueAcquireGrallocObjectsIMG")),
                    clEnqueueReleaseGrallocObjectsIMG: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueReleaseGrallocObjectsIMG_fn,
                    >(address(c"clEnqueueReleaseGrallocObjectsIMG")),
                    clEnqueueGenerateMipmapIMG: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueGenerateMipmapIMG_fn,
                    >(address(c"clEnqueueGenerateMipmapIMG")),
                    clGetKernelSubGroupInfoKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetKernelSubGroupInfoKHR_fn,
                    >(address(c"clGetKernelSubGroupInfoKHR")),
                    clGetKernelSuggestedLocalWorkSizeKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetKernelSuggestedLocalWorkSizeKHR_fn,
                    >(address(c"clGetKernelSuggestedLocalWorkSizeKHR")),
                    clEnqueueAcquireExternalMemObjectsKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueAcquireExternalMemObjectsKHR_fn,
                    >(address(c"clEnqueueAcquireExternalMemObjectsKHR")),
                    clEnqueueReleaseExternalMemObjectsKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueReleaseExternalMemObjectsKHR_fn,
                    >(address(c"clEnqueueReleaseExternalMemObjectsKHR")),
                    clGetSemaphoreHandleForTypeKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetSemaphoreHandleForTypeKHR_fn,
                    >(address(c"clGetSemaphoreHandleForTypeKHR")),
                    clReImportSemaphoreSyncFdKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clReImportSemaphoreSyncFdKHR_fn,
                    >(address(c"clReImportSemaphoreSyncFdKHR")),
                    clCreateSemaphoreWithPropertiesKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateSemaphoreWithPropertiesKHR_fn,
                    >(address(c"clCreateSemaphoreWithPropertiesKHR")),
                    clEnqueueWaitSemaphoresKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueWaitSemaphoresKHR_fn,
                    >(address(c"clEnqueueWaitSemaphoresKHR")),
                    clEnqueueSignalSemaphoresKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueSignalSemaphoresKHR_fn,
                    >(address(c"clEnqueueSignalSemaphoresKHR")),
                    clGetSemaphoreInfoKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetSemaphoreInfoKHR_fn,
                    >(address(c"clGetSemaphoreInfoKHR")),
                    clReleaseSemaphoreKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clReleaseSemaphoreKHR_fn,
                    >(address(c"clReleaseSemaphoreKHR")),
                    clRetainSemaphoreKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clRetainSemaphoreKHR_fn,
                    >(address(c"clRetainSemaphoreKHR")),
                    clImportMemoryARM: core::mem::transmute::<
                        *mut libc::c_void,
                        clImportMemoryARM_fn,
                    >(address(c"clImportMemoryARM")),
                    clSVMAllocARM: core::mem::transmute::<
                        *mut libc::c_void,
                        clSVMAllocARM_fn,
                    >(address(c"clSVMAllocARM")),
                    clSVMFreeARM: core::mem::transmute::<
                        *mut libc::c_void,
                        clSVMFreeARM_fn,
                    >(address(c"clSVMFreeARM")),
                    clEnqueueSVMFreeARM: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueSVMFreeARM_fn,
                    >(address(c"clEnqueueSVMFreeARM")),
                    clEnqueueSVMMemcpyARM: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueSVMMemcpyARM_fn,
                    >(address(c"clEnqueueSVMMemcpyARM")),
                    clEnqueueSVMMemFillARM: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueSVMMemFillARM_fn,
                    >(address(c"clEnqueueSVMMemFillARM")),
                    clEnqueueSVMMapARM: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueSVMMapARM_fn,
                    >(address(c"clEnqueueSVMMapARM")),
                    clEnqueueSVMUnmapARM: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueSVMUnmapARM_fn,
                    >(address(c"clEnqueueSVMUnmapARM")),
                    clSetKernelArgSVMPointerARM: core::mem::transmute::<
                        *mut libc::c_void,
                        clSetKernelArgSVMPointerARM_fn,
                    >(address(c"clSetKernelArgSVMPointerARM")),
                    clSetKernelExecInfoARM: core::mem::transmute::<
                        *mut libc::c_void,
                        clSetKernelExecInfoARM_fn,
                    >(address(c"clSetKernelExecInfoARM")),
                    clCreateAcceleratorINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateAcceleratorINTEL_fn,
                    >(address(c"clCreateAcceleratorINTEL")),
                    clGetAcceleratorInfoINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetAcceleratorInfoINTEL_fn,
                    >(address(c"clGetAcceleratorInfoINTEL")),
                    clRetainAcceleratorINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clRetainAcceleratorINTEL_fn,
                    >(address(c"clRetainAcceleratorINTEL")),
                    clReleaseAcceleratorINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clReleaseAcceleratorINTEL_fn,
                    >(address(c"clReleaseAcceleratorINTEL")),
                    clHostMemAllocINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clHostMemAllocINTEL_fn,
                    >(address(c"clHostMemAllocINTEL")),
                    clDeviceMemAllocINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clDeviceMemAllocINTEL_fn,
                    >(address(c"clDeviceMemAllocINTEL")),
                    clSharedMemAllocINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clSharedMemAllocINTEL_fn,
                    >(address(c"clSharedMemAllocINTEL")),
                    clMemFreeINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clMemFreeINTEL_fn,
                    >(address(c"clMemFreeINTEL")),
                    clMemBlockingFreeINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clMemBlockingFreeINTEL_fn,
                    >(address(c"clMemBlockingFreeINTEL")),
                    clGetMemAllocInfoINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetMemAllocInfoINTEL_fn,
                    >(address(c"clGetMemAllocInfoINTEL")),
                    clSetKernelArgMemPointerINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clSetKernelArgMemPointerINTEL_fn,
                    >(address(c"clSetKernelArgMemPointerINTEL")),
                    clEnqueueMemFillINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueMemFillINTEL_fn,
                    >(address(c"clEnqueueMemFillINTEL")),
                    clEnqueueMemcpyINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueMemcpyINTEL_fn,
                    >(address(c"clEnqueueMemcpyINTEL")),
                    clEnqueueMemAdviseINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueMemAdviseINTEL_fn,
                    >(address(c"clEnqueueMemAdviseINTEL")),
                    clEnqueueMigrateMemINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueMigrateMemINTEL_fn,
                    >(address(c"clEnqueueMigrateMemINTEL")),
                    clEnqueueMemsetINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueMemsetINTEL_fn,
                    >(address(c"clEnqueueMemsetINTEL")),
                    clCreateBufferWithPropertiesINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateBufferWithPropertiesINTEL_fn,
                    >(address(c"clCreateBufferWithPropertiesINTEL")),
                    clEnqueueReadHostPipeINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueReadHostPipeINTEL_fn,
                    >(address(c"clEnqueueReadHostPipeINTEL")),
                    clEnqueueWriteHostPipeINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueWriteHostPipeINTEL_fn,
                    >(address(c"clEnqueueWriteHostPipeINTEL")),
                    clGetImageRequirementsInfoEXT: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetImageRequirementsInfoEXT_fn,
                    >(address(c"clGetImageRequirementsInfoEXT")),
                    clGetICDLoaderInfoOCLICD: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetICDLoaderInfoOCLICD_fn,
                    >(address(c"clGetICDLoaderInfoOCLICD")),
                    clSetContentSizeBufferPoCL: core::mem::transmute::<
                        *mut libc::c_void,
                        clSetContentSizeBufferPoCL_fn,
                    >(address(c"clSetContentSizeBufferPoCL")),
                    clSetKernelArgDevicePointerEXT: core::mem::transmute::<
                        *mut libc::c_void,
                        clSetKernelArgDevicePointerEXT_fn,
                    >(address(c"clSetKernelArgDevicePointerEXT")),
                    clCancelCommandsIMG: core::mem::transmute::<
                        *mut libc::c_void,
                        clCancelCommandsIMG_fn,
                    >(address(c"clCancelCommandsIMG")),
                    clSetPerfHintQCOM: core::mem::transmute::<
                        *mut libc::c_void,
                        clSetPerfHintQCOM_fn,
                    >(address(c"clSetPerfHintQCOM")),
                    clGetDeviceIDsFromD3D10KHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetDeviceIDsFromD3D10KHR_fn,
                    >(address(c"clGetDeviceIDsFromD3D10KHR")),
                    clCreateFromD3D10BufferKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateFromD3D10BufferKHR_fn,
                    >(address(c"clCreateFromD3D10BufferKHR")),
                    clCreateFromD3D10Texture2DKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateFromD3D10Texture2DKHR_fn,
                    >(address(c"clCreateFromD3D10Texture2DKHR")),
                    clCreateFromD3D10Texture3DKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateFromD3D10Texture3DKHR_fn,
                    >(address(c"clCreateFromD3D10Texture3DKHR")),
                    clEnqueueAcquireD3D10ObjectsKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueAcquireD3D10ObjectsKHR_fn,
                    >(address(c"clEnqueueAcquireD3D10ObjectsKHR")),
                    clEnqueueReleaseD3D10ObjectsKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueReleaseD3D10ObjectsKHR_fn,
                    >(address(c"clEnqueueReleaseD3D10ObjectsKHR")),
                    clGetSupportedD3D10TextureFormatsINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetSupportedD3D10TextureFormatsINTEL_fn,
                    >(address(c"clGetSupportedD3D10TextureFormatsINTEL")),
                    clGetDeviceIDsFromD3D11KHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetDeviceIDsFromD3D11KHR_fn,
                    >(address(c"clGetDeviceIDsFromD3D11KHR")),
                    clCreateFromD3D11BufferKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateFromD3D11BufferKHR_fn,
                    >(address(c"clCreateFromD3D11BufferKHR")),
                    clCreateFromD3D11Texture2DKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateFromD3D11Texture2DKHR_fn,
                    >(address(c"clCreateFromD3D11Texture2DKHR")),
                    clCreateFromD3D11Texture3DKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateFromD3D11Texture3DKHR_fn,
                    >(address(c"clCreateFromD3D11Texture3DKHR")),
                    clEnqueueAcquireD3D11ObjectsKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueAcquireD3D11ObjectsKHR_fn,
                    >(address(c"clEnqueueAcquireD3D11ObjectsKHR")),
                    clEnqueueReleaseD3D11ObjectsKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueReleaseD3D11ObjectsKHR_fn,
                    >(address(c"clEnqueueReleaseD3D11ObjectsKHR")),
                    clGetSupportedD3D11TextureFormatsINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetSupportedD3D11TextureFormatsINTEL_fn,
                    >(address(c"clGetSupportedD3D11TextureFormatsINTEL")),
                    clGetDeviceIDsFromDX9MediaAdapterKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetDeviceIDsFromDX9MediaAdapterKHR_fn,
                    >(address(c"clGetDeviceIDsFromDX9MediaAdapterKHR")),
                    clCreateFromDX9MediaSurfaceKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateFromDX9MediaSurfaceKHR_fn,
                    >(address(c"clCreateFromDX9MediaSurfaceKHR")),
                    clEnqueueAcquireDX9MediaSurfacesKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueAcquireDX9MediaSurfacesKHR_fn,
                    >(address(c"clEnqueueAcquireDX9MediaSurfacesKHR")),
                    clEnqueueReleaseDX9MediaSurfacesKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueReleaseDX9MediaSurfacesKHR_fn,
                    >(address(c"clEnqueueReleaseDX9MediaSurfacesKHR")),
                    clGetDeviceIDsFromDX9INTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetDeviceIDsFromDX9INTEL_fn,
                    >(address(c"clGetDeviceIDsFromDX9INTEL")),
                    clCreateFromDX9MediaSurfaceINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateFromDX9MediaSurfaceINTEL_fn,
                    >(address(c"clCreateFromDX9MediaSurfaceINTEL")),
                    clEnqueueAcquireDX9ObjectsINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueAcquireDX9ObjectsINTEL_fn,
                    >(address(c"clEnqueueAcquireDX9ObjectsINTEL")),
                    clEnqueueReleaseDX9ObjectsINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueReleaseDX9ObjectsINTEL_fn,
                    >(address(c"clEnqueueReleaseDX9ObjectsINTEL")),
                    clGetSupportedDX9MediaSurfaceFormatsINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetSupportedDX9MediaSurfaceFormatsINTEL_fn,
                    >(address(c"clGetSupportedDX9MediaSurfaceFormatsINTEL")),
                    clCreateFromEGLImageKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateFromEGLImageKHR_fn,
                    >(address(c"clCreateFromEGLImageKHR")),
                    clEnqueueAcquireEGLObjectsKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueAcquireEGLObjectsKHR_fn,
                    >(address(c"clEnqueueAcquireEGLObjectsKHR")),
                    clEnqueueReleaseEGLObjectsKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueReleaseEGLObjectsKHR_fn,
                    >(address(c"clEnqueueReleaseEGLObjectsKHR")),
                    clCreateEventFromEGLSyncKHR: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateEventFromEGLSyncKHR_fn,
                    >(address(c"clCreateEventFromEGLSyncKHR")),
                    clGetSupportedVA_APIMediaSurfaceFormatsINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetSupportedVA_APIMediaSurfaceFormatsINTEL_fn,
                    >(address(c"clGetSupportedVA_APIMediaSurfaceFormatsINTEL")),
                    clGetDeviceIDsFromVA_APIMediaAdapterINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetDeviceIDsFromVA_APIMediaAdapterINTEL_fn,
                    >(address(c"clGetDeviceIDsFromVA_APIMediaAdapterINTEL")),
                    clCreateFromVA_APIMediaSurfaceINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clCreateFromVA_APIMediaSurfaceINTEL_fn,
                    >(address(c"clCreateFromVA_APIMediaSurfaceINTEL")),
                    clEnqueueAcquireVA_APIMediaSurfacesINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueAcquireVA_APIMediaSurfacesINTEL_fn,
                    >(address(c"clEnqueueAcquireVA_APIMediaSurfacesINTEL")),
                    clEnqueueReleaseVA_APIMediaSurfacesINTEL: core::mem::transmute::<
                        *mut libc::c_void,
                        clEnqueueReleaseVA_APIMediaSurfacesINTEL_fn,
                    >(address(c"clEnqueueReleaseVA_APIMediaSurfacesINTEL")),
                    clGetLayerInfo: core::mem::transmute::<
                        *mut libc::c_void,
                        clGetLayerInfo_fn,
                    >(address(c"clGetLayerInfo")),
                    clInitLayer: core::mem::transmute::<
                        *mut libc::c_void,
                        clInitLayer_fn,
                    >(address(c"clInitLayer")),
                }
            }
        }
    }
}
