//! A fake driver's object, for playing faults. Like any driver's, it starts with a dispatch table,
//! so the real loader routes calls on its handle to the functions here.

use super::model::Query;
use rawcl_sys::*;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ptr::null_mut;
use std::sync::LazyLock;

#[repr(C)]
pub struct Object {
    dispatch: &'static cl_icd_dispatch,
    /// Answers by parameter. Any other is `CL_INVALID_VALUE`.
    pub queries: BTreeMap<cl_uint, Query>,
    /// As a program, what `CL_PROGRAM_BINARIES` writes. With none, that query fails.
    pub binaries: Vec<Vec<u8>>,
    /// What a build, compilation or link returns.
    pub build_code: cl_int,
    /// As a context, what a link returns.
    pub linked: cl_program,
    /// As a context, what a link does and returns if it is given a callback.
    pub link_with_callback: Box<dyn Fn(Callback) -> cl_program>,
    pub releases: Cell<u32>,
    /// As a platform, its devices of the types given.
    pub devices: Box<dyn Fn(cl_device_type) -> Vec<usize>>,
    /// The input of the last sub-group query, or the devices of the last build or link.
    pub input: RefCell<Vec<size_t>>,
}

/// A caller's function, with its `user_data`.
pub type Callback = Box<dyn Fn(cl_program) + Send>;

impl Object {
    /// A device's build log is its own answer to `CL_PROGRAM_BUILD_LOG`.
    pub fn new<const N: usize>(answers: [(cl_uint, Vec<u8>); N]) -> Self {
        Self {
            dispatch: &DISPATCH,
            queries: answers.into_iter().map(|(name, value)| (name, Query::new(value))).collect(),
            binaries: vec![],
            build_code: CL_SUCCESS,
            linked: null_mut(),
            link_with_callback: Box::new(|_| null_mut()),
            releases: Cell::new(0),
            devices: Box::new(|_| vec![]),
            input: RefCell::default(),
        }
    }

    pub fn answering(name: cl_uint, query: Query) -> Self {
        Self { queries: [(name, query)].into(), ..Self::new([]) }
    }

    pub fn handle<T>(&self) -> *mut T {
        std::ptr::from_ref(self).cast_mut().cast()
    }

    pub fn calls(&self) -> usize {
        self.queries.values().map(Query::calls).sum()
    }
}

fn object<'a, T>(handle: *mut T) -> &'a Object {
    unsafe { &*handle.cast() }
}

pub extern "system" fn query<T>(
    handle: *mut T,
    name: cl_uint,
    size: size_t,
    out: *mut c_void,
    size_ret: *mut size_t,
) -> cl_int {
    let object = object(handle);
    if name == CL_PROGRAM_BINARIES && !object.binaries.is_empty() {
        assert_eq!(size, object.binaries.len() * size_of::<usize>(), "rusticl aborts here");
        for (index, binary) in object.binaries.iter().enumerate() {
            let block = unsafe { *out.cast::<*mut u8>().add(index) };
            assert!(block.addr() > 4096, "most drivers crash here");
            unsafe { block.copy_from(binary.as_ptr(), binary.len()) };
        }
        return CL_SUCCESS;
    }
    object.queries.get(&name).map_or(CL_INVALID_VALUE, |query| query.call()(size, out, size_ret))
}

extern "system" fn query_of_device<T>(
    _: *mut T,
    device: cl_device_id,
    name: cl_uint,
    size: size_t,
    out: *mut c_void,
    size_ret: *mut size_t,
) -> cl_int {
    query(device, name, size, out, size_ret)
}

extern "system" fn sub_group(
    kernel: cl_kernel,
    _: cl_device_id,
    name: cl_uint,
    input_size: size_t,
    input: *const c_void,
    size: size_t,
    out: *mut c_void,
    size_ret: *mut size_t,
) -> cl_int {
    let inputs = 0..input_size / size_of::<size_t>();
    object(kernel)
        .input
        .replace(inputs.map(|at| unsafe { *input.cast::<size_t>().add(at) }).collect());
    query(kernel, name, size, out, size_ret)
}

type Notify = Option<unsafe extern "system" fn(cl_program, *mut c_void)>;

fn note_devices(object: &Object, count: cl_uint, devices: *const cl_device_id) {
    assert_eq!(count == 0, devices.is_null());
    object
        .input
        .replace((0..count as usize).map(|at| unsafe { *devices.add(at) }.addr()).collect());
}

extern "system" fn build(
    program: cl_program,
    count: cl_uint,
    devices: *const cl_device_id,
    _: *const c_char,
    _: Notify,
    _: *mut c_void,
) -> cl_int {
    note_devices(object(program), count, devices);
    object(program).build_code
}

extern "system" fn compile(
    program: cl_program,
    count: cl_uint,
    devices: *const cl_device_id,
    options: *const c_char,
    _: cl_uint,
    _: *const cl_program,
    _: *mut *const c_char,
    notify: Notify,
    data: *mut c_void,
) -> cl_int {
    build(program, count, devices, options, notify, data)
}

extern "system" fn link(
    context: cl_context,
    count: cl_uint,
    devices: *const cl_device_id,
    _: *const c_char,
    _: cl_uint,
    _: *const cl_program,
    notify: Notify,
    data: *mut c_void,
    code: *mut cl_int,
) -> cl_program {
    let (context, data) = (object(context), data.expose_provenance());
    note_devices(context, count, devices);
    if !code.is_null() {
        unsafe { code.write(context.build_code) };
    }
    let Some(notify) = notify else { return context.linked };
    (context.link_with_callback)(Box::new(move |program| unsafe { notify(program, data as _) }))
}

/// A list that is counted in elements, from the object's answer to parameter 0.
fn counted<H, T>(handle: *mut H, room: cl_uint, out: *mut T, count: *mut cl_uint) -> cl_int {
    let mut size = usize::MAX;
    let code = query(handle, 0, room as usize * size_of::<T>(), out.cast(), &mut size);
    if size != usize::MAX {
        unsafe { count.write((size / size_of::<T>()) as cl_uint) };
    }
    code
}

extern "system" fn kernels(
    program: cl_program,
    room: cl_uint,
    out: *mut cl_kernel,
    count: *mut cl_uint,
) -> cl_int {
    counted(program, room, out, count)
}

extern "system" fn formats(
    context: cl_context,
    _: cl_mem_flags,
    _: cl_mem_object_type,
    room: cl_uint,
    out: *mut cl_image_format,
    count: *mut cl_uint,
) -> cl_int {
    counted(context, room, out, count)
}

extern "system" fn devices(
    platform: cl_platform_id,
    types: cl_device_type,
    room: cl_uint,
    out: *mut cl_device_id,
    count: *mut cl_uint,
) -> cl_int {
    let found = (object(platform).devices)(types);
    unsafe {
        (0..room as usize).zip(&found).for_each(|(at, &it)| out.add(at).write(it as _));
        count.write(found.len() as cl_uint);
    }
    if found.is_empty() { CL_DEVICE_NOT_FOUND } else { CL_SUCCESS }
}

/// An address for every name, as some drivers give.
extern "system" fn any_function(_: cl_platform_id, _: *const c_char) -> *mut c_void {
    release as *mut c_void
}

extern "system" fn release(program: cl_program) -> cl_int {
    object(program).releases.update(|count| count + 1);
    CL_SUCCESS
}

static DISPATCH: LazyLock<cl_icd_dispatch> = LazyLock::new(|| cl_icd_dispatch {
    clGetPlatformInfo: Some(query),
    clGetDeviceIDs: Some(devices),
    clGetDeviceInfo: Some(query),
    clGetExtensionFunctionAddressForPlatform: Some(any_function),
    clGetSupportedImageFormats: Some(formats),
    clGetGLTextureInfo: Some(query),
    clGetContextInfo: Some(query),
    clGetCommandQueueInfo: Some(query),
    clGetMemObjectInfo: Some(query),
    clGetSamplerInfo: Some(query),
    clGetProgramInfo: Some(query),
    clGetEventInfo: Some(query),
    clGetEventProfilingInfo: Some(query),
    clGetProgramBuildInfo: Some(query_of_device),
    clGetKernelWorkGroupInfo: Some(query_of_device),
    clGetKernelSubGroupInfo: Some(sub_group),
    clBuildProgram: Some(build),
    clCompileProgram: Some(compile),
    clLinkProgram: Some(link),
    clCreateKernelsInProgram: Some(kernels),
    clReleaseProgram: Some(release),
    ..Default::default()
});
