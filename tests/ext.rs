//! Extension functions on the drivers that CI has. tests/vendors.rs runs others.

mod common;

use common::{fake::Object, model::bytes_of, real::*};
use rawcl_sys::*;

#[test]
fn each_platform_has_its_own_pointers() {
    let [pocl, rusticl] =
        [POCL, "rusticl"].map(|name| unsafe { ext::Functions::load(platform(name)) });
    assert!(pocl.clSetContentSizeBufferPoCL.is_some());
    assert!(rusticl.clSetContentSizeBufferPoCL.is_none());

    for (functions, name) in [(pocl, POCL), (rusticl, "rusticl")] {
        let mut found = std::ptr::null_mut();
        ok(unsafe { functions.clIcdGetPlatformIDsKHR.unwrap()(1, &mut found, &mut 0) });
        assert_eq!(found, platform(name));
    }
}

#[test]
fn an_absent_function_is_none_even_if_the_loader_has_a_trampoline_for_it() {
    let (platform, name) = (platform(POCL), c"clCreateFromEGLImageKHR");
    assert!(
        !unsafe { clGetExtensionFunctionAddressForPlatform(platform, name.as_ptr()) }.is_null()
    );
    let functions = unsafe { ext::Functions::load(platform) };
    assert!(functions.clCreateFromEGLImageKHR.is_none());
    assert!(functions.clImportMemoryARM.is_none());
}

#[test]
fn a_key_reads_through_an_extension_function() {
    let functions = unsafe { ext::Functions::load(platform(POCL)) };
    let name = unsafe { info::CL_ICDL_NAME.get(functions.clGetICDLoaderInfoOCLICD) };
    assert!(name.unwrap().contains("ICD Loader"));
}

#[test]
fn pocl_3_1s_recording_functions_are_none_because_they_lack_a_parameter() {
    let bed = Bed::on(POCL);
    assert_eq!(bed.version_of("cl_khr_command_buffer"), Some(CL_MAKE_VERSION(0, 9, 0)));
    let functions = unsafe { ext::Functions::load(bed.platform) };
    assert!(functions.clCommandCopyBufferKHR.is_none());
    assert!(
        functions.clCreateCommandBufferKHR.is_some()
            && functions.clCommandNDRangeKernelKHR.is_some()
    );

    let address = |name: &std::ffi::CStr| unsafe {
        clGetExtensionFunctionAddressForPlatform(bed.platform, name.as_ptr())
    };
    assert!(unsafe { ext::Functions::load_with(address) }.clCommandCopyBufferKHR.is_some());
}

/// The functions of a fake platform. Each device lists one extension, and may state its revision.
fn load(devices: &[(&str, Option<cl_version>)]) -> ext::Functions {
    let device = |&(name, revision): &(&str, Option<cl_version>)| {
        let mut it = Object::new([(CL_DEVICE_EXTENSIONS, format!("{name}\0").into())]);
        if let Some(version) = revision {
            let entry = [bytes_of(&[version]), format!("{name:\0<64}").into()].concat();
            it.queries.insert(CL_DEVICE_EXTENSIONS_WITH_VERSION, common::model::Query::new(entry));
        }
        it
    };
    let devices: Vec<Object> = devices.iter().map(device).collect();
    let mut platform = Object::new([]);
    platform.devices = Box::new(move |types| {
        assert_eq!(types, CL_DEVICE_TYPE_ALL);
        devices.iter().map(|it| it.handle::<u8>() as usize).collect()
    });
    unsafe { ext::Functions::load(platform.handle()) }
}

#[test]
fn a_changed_function_needs_our_revision_on_every_device_that_lists_its_extension() {
    type Has = fn(ext::Functions) -> Vec<bool>;
    let recording: Has = |it| {
        vec![
            it.clCommandBarrierWithWaitListKHR.is_some(),
            it.clCommandCopyBufferKHR.is_some(),
            it.clCommandCopyBufferRectKHR.is_some(),
            it.clCommandCopyBufferToImageKHR.is_some(),
            it.clCommandCopyImageKHR.is_some(),
            it.clCommandCopyImageToBufferKHR.is_some(),
            it.clCommandFillBufferKHR.is_some(),
            it.clCommandFillImageKHR.is_some(),
            it.clCommandSVMMemcpyKHR.is_some(),
            it.clCommandSVMMemFillKHR.is_some(),
        ]
    };
    let cases: [(&str, cl_version, Has); 3] = [
        ("cl_khr_command_buffer", CL_MAKE_VERSION(0, 9, 5), recording),
        ("cl_khr_command_buffer_mutable_dispatch", CL_MAKE_VERSION(0, 9, 2), |it| {
            vec![it.clUpdateMutableCommandsKHR.is_some()]
        }),
        ("cl_ext_buffer_device_address", CL_MAKE_VERSION(1, 0, 2), |it| {
            vec![it.clSetKernelArgDevicePointerEXT.is_some()]
        }),
    ];
    for (name, first, has) in cases {
        let [old, ours, new] = [first - 1, first, first + (1 << 22)].map(|it| (name, Some(it)));
        let (unstated, other) = ((name, None), ("cl_khr_fp64", None));
        for (devices, expected) in [
            (&[ours][..], true),
            (&[other, new, ours], true),
            (&[old], false),
            (&[ours, old], false),
            (&[ours, unstated], false),
            (&[other], false),
        ] {
            assert!(has(load(devices)).iter().all(|&it| it == expected), "{devices:?}");
        }
    }
}

#[test]
fn a_function_is_found_under_each_extension_that_provides_it() {
    let has = |extension| {
        let it = load(&[("cl_khr_fp64", None), (extension, None)]);
        [
            it.clGetKernelSubGroupInfoKHR.is_some(),
            it.clCreateFromGLBuffer.is_some(),
            it.clGetGLContextInfoKHR.is_some(),
        ]
    };
    assert_eq!(has("cl_khr_subgroups"), [true, false, false]);
    assert_eq!(has("cl_intel_subgroups"), [true, false, false]);
    assert_eq!(has("cl_khr_gl_sharing"), [false, true, true]);
    assert_eq!(has("cl_APPLE_gl_sharing"), [false, true, false]);

    let platform = Object::new([(CL_PLATFORM_EXTENSIONS, b"cl_khr_gl_sharing\0".to_vec())]);
    let it = unsafe { ext::Functions::load(platform.handle()) };
    assert!(it.clGetGLContextInfoKHR.is_some(), "the platform's own list counts too");
}
