//! Checks the table of keys against the headers, and the functions that no driver here has against
//! a fake. tests/sweep.rs and tests/khronos.rs check the keys' types.

mod common;

use common::fake::Object;
use common::model::{Query, bytes_of};
use common::table::{CONSTANTS, ROWS};
use rawcl_sys::*;
use std::collections::BTreeSet;
use std::ptr::{without_provenance as at, without_provenance_mut as fake};

/// Keys whose constant also serves elsewhere, and has the type of that use.
const TYPED_FOR_ANOTHER_USE: &[(&str, &str)] = &[
    ("Queue", "CL_QUEUE_FAMILY_INTEL"),
    ("Queue", "CL_QUEUE_INDEX_INTEL"),
    ("Mem", "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL"),
    ("Semaphore", "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR"),
    ("MemAlloc", "CL_MEM_ALLOC_FLAGS_INTEL"),
    ("MemAlloc", "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL_USM"),
    ("DeviceImage", "CL_IMAGE_ROW_PITCH_QCOM"),
    ("DeviceImage", "CL_IMAGE_SLICE_PITCH_QCOM"),
];

#[test]
fn each_key_is_filed_under_the_function_that_takes_its_constant() {
    for key in ROWS.iter() {
        let (name, has, needs) = (key.constant, CONSTANTS[key.constant].c_type, key.name_type());
        match TYPED_FOR_ANOTHER_USE.contains(&(key.function, key.name)) {
            true => assert_ne!(has, needs, "remove {} from TYPED_FOR_ANOTHER_USE", key.name),
            false => assert!(
                has == needs,
                "{name} is a {has}, but the keys under [{}] need a {needs}. Put its #define under \
                 the heading /* {needs} */ if it is in build/include, or else list it in \
                 build/generate/constant_types.rs. Or its line of build/keys.txt is in the wrong section.",
                key.function
            ),
        }
    }
}

/// Constants typed as query names that have no key, and why.
const WITHOUT_KEY: &[(&str, &str)] =
    &[("CL_ACCELERATOR_DESCRIPTOR_INTEL", "its type depends on the kind of accelerator")];

#[test]
fn every_query_constant_has_a_key_or_a_reason() {
    // `cl_kernel_exec_info` names are for setting, and have no query.
    let is_query = |ty: &str| ty.contains("_info") && !ty.starts_with("cl_kernel_exec_info");
    let keyless: BTreeSet<&str> = (CONSTANTS.iter())
        .filter(|(name, it)| is_query(it.c_type) && !ROWS.iter().any(|key| key.name == **name))
        .map(|(name, _)| *name)
        .collect();
    assert_eq!(
        keyless,
        WITHOUT_KEY.iter().map(|(name, _reason)| *name).collect(),
        "give each new query a line in build/keys.txt, or its reason in WITHOUT_KEY"
    );
}

/// A query function that answers `$value` only to the leading arguments given.
macro_rules! expecting {
    ($($argument:ident: $type:ty = $expected:expr),* => $value:expr) => {{
        extern "system" fn query($($argument: $type,)* size: size_t, out: *mut c_void, ret: *mut size_t) -> cl_int {
            if $($argument != $expected)||* { return CL_INVALID_ARG_VALUE; }
            Query::new(bytes_of(&[$value])).call()(size, out, ret)
        }
        Some(query as _)
    }};
}

#[test]
fn gl_keys_pass_their_arguments() {
    let image = Object::new([(CL_GL_MIPMAP_LEVEL, bytes_of(&[3_i32]))]);
    assert_eq!(unsafe { info::CL_GL_MIPMAP_LEVEL.get(image.handle()) }, Ok(3));

    let function = expecting!(
        list: *const cl_context_properties = fake(8), name: cl_uint = 0x2006 => 16_usize
    );
    let device = unsafe { info::CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR.get((function, fake(8))) };
    assert_eq!(device, Ok(fake(16)));
}

#[test]
fn image_requirement_keys_pass_their_arguments() {
    let function = expecting!(
        context: cl_context = fake(8), list: *const cl_mem_properties = fake(16), flags: cl_mem_flags = 1 << 40,
        format: *const cl_image_format = fake(24), shape: *const cl_image_desc = fake(32), name: cl_uint = 0x12B2
        => 4096_usize
    );
    let args = (function, fake(8), at(16), 1 << 40, at(24), at(32));
    assert_eq!(unsafe { info::CL_IMAGE_REQUIREMENTS_SIZE_EXT.get(args) }, Ok(4096));
}

#[test]
fn qualcomm_keys_pass_their_arguments() {
    let function = expecting!(
        device: cl_device_id = fake(8), width: size_t = 640, height: size_t = 480,
        format: *const cl_image_format = fake(16), name: cl_uint = 0x1112 => 2560_u32
    );
    let pitch =
        unsafe { info::CL_IMAGE_ROW_PITCH_QCOM.get((function, fake(8), 640, 480, fake(16))) };
    assert_eq!(pitch, Ok(2560));
}

#[test]
fn accelerator_keys_pass_their_arguments() {
    let function =
        expecting!(it: cl_accelerator_intel = fake(8), name: cl_uint = 0x4092 => 16_usize);
    assert_eq!(
        unsafe { info::CL_ACCELERATOR_CONTEXT_INTEL.get((function, fake(8))) },
        Ok(fake(16))
    );
}

#[test]
fn unified_svm_keys_pass_their_arguments() {
    let function = expecting!(
        context: cl_context = fake(8), device: cl_device_id = fake(16), pointer: *const c_void = at(24),
        name: cl_uint = 0x419C => 64_usize
    );
    assert_eq!(
        unsafe { info::CL_SVM_INFO_SIZE_KHR.get((function, fake(8), fake(16), at(24))) },
        Ok(64)
    );
}

#[test]
fn amds_topology_has_its_bus_device_and_function_last() {
    let it = Object::new([(0x4037, [&1_u32.to_ne_bytes()[..], &[0; 17], &[0xC1, 2, 3]].concat())]);
    let place = unsafe { info::CL_DEVICE_TOPOLOGY_AMD.get(it.handle()) }.unwrap();
    assert_eq!(place.type_, CL_DEVICE_TOPOLOGY_TYPE_PCIE_AMD);
    assert_eq!([place.bus, place.device, place.function], [0xC1, 2, 3]);
}
