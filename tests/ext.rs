//! Extension functions on the drivers that CI has. tests/vendors.rs runs others.

mod common;

use common::real::*;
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
