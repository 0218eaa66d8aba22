//! What is timed.

use crate::peers::*;
use crate::real::Bed;
use crate::report::{Peers, Report, contestant, race, row};
use ocl_core as ocl;
use rawcl_sys::*;
use std::fmt::{Debug, Write};
use std::hint::black_box;
use std::ptr::null_mut;

/// Typed keys, across the kinds of object.
///
/// # Safety
///
/// The objects must be live.
pub unsafe fn ordinary(report: &mut Report, it: Objects) {
    macro_rules! rows {
        ($($function:ident $key:ident $in_ocl_core:ident;)*) => {$(
            let (ours, peers) = unsafe { query!(it, $function $key $in_ocl_core) };
            report.ordinary(concat!("`", stringify!($key), "`"), ours, peers);
        )*};
    }
    rows! {
        Platform CL_PLATFORM_NAME Name;
        Platform CL_PLATFORM_VERSION Version;
        Device CL_DEVICE_MAX_COMPUTE_UNITS MaxComputeUnits;
        Device CL_DEVICE_NAME Name;
        Device CL_DEVICE_EXTENSIONS Extensions;
        Device CL_DEVICE_MAX_WORK_ITEM_SIZES MaxWorkItemSizes;
        Device CL_DEVICE_GLOBAL_MEM_SIZE GlobalMemSize;
        Device CL_DEVICE_VENDOR Vendor;
        Device CL_DRIVER_VERSION DriverVersion;
        Context CL_CONTEXT_DEVICES Devices;
        Queue CL_QUEUE_REFERENCE_COUNT ReferenceCount;
        Mem CL_MEM_SIZE Size;
        Image CL_IMAGE_WIDTH Width;
        Sampler CL_SAMPLER_REFERENCE_COUNT ReferenceCount;
        Program CL_PROGRAM_KERNEL_NAMES KernelNames;
        Program CL_PROGRAM_DEVICES Devices;
        Build CL_PROGRAM_BUILD_OPTIONS BuildOptions;
        Kernel CL_KERNEL_FUNCTION_NAME FunctionName;
        KernelArg CL_KERNEL_ARG_NAME Name;
        WorkGroup CL_KERNEL_COMPILE_WORK_GROUP_SIZE CompileWorkGroupSize;
        WorkGroup CL_KERNEL_WORK_GROUP_SIZE WorkGroupSize;
        Profiling CL_PROFILING_COMMAND_END End;
        Profiling CL_PROFILING_COMMAND_QUEUED Queued;
        Platform CL_PLATFORM_VENDOR Vendor;
        Platform CL_PLATFORM_PROFILE Profile;
        Device CL_DEVICE_PROFILE Profile;
        Device CL_DEVICE_ADDRESS_BITS AddressBits;
        Device CL_DEVICE_MAX_WORK_GROUP_SIZE MaxWorkGroupSize;
        Context CL_CONTEXT_NUM_DEVICES NumDevices;
        Mem CL_MEM_OFFSET Offset;
        Program CL_PROGRAM_NUM_KERNELS NumKernels;
        Kernel CL_KERNEL_ATTRIBUTES Attributes;
        Kernel CL_KERNEL_NUM_ARGS NumArgs;
        KernelArg CL_KERNEL_ARG_TYPE_NAME TypeName;
    }
}

/// Raw calls, untyped helpers and reused buffers. The peers have one way to do all of these.
///
/// # Safety
///
/// The objects must be live.
#[rustfmt::skip]
pub unsafe fn other_interfaces(it: Objects) {
    let (mut text, mut list): ([u8; 256], [size_t; 8]) = ([0; 256], [0; 8]);
    unsafe {
        let call = |name: cl_uint| move |size, out, ret| clGetDeviceInfo(it.device, name, size, out, ret);
        let units = || query!(it, Device CL_DEVICE_MAX_COMPUTE_UNITS MaxComputeUnits).1;
        let name = || query!(it, Device CL_DEVICE_NAME Name).1;
        let sizes = || query!(it, Device CL_DEVICE_MAX_WORK_ITEM_SIZES MaxWorkItemSizes).1;
        let peers_only = |[cl3, ocl_core, _floor]: Peers<'static>| [cl3, ocl_core, None];

        row("raw call", || u32::floor(4, call(CL_DEVICE_MAX_COMPUTE_UNITS)), units());
        row("`info::value`", || info::value::<u32>(call(CL_DEVICE_MAX_COMPUTE_UNITS)).unwrap(), units());
        row("`info::string`", || info::string(call(CL_DEVICE_NAME)).unwrap(), name());
        row("`info::vec`", || info::vec::<size_t>(call(CL_DEVICE_MAX_WORK_ITEM_SIZES)).unwrap(), sizes());
        race("`info::fill`", contestant(|| info::fill(&mut list, call(CL_DEVICE_MAX_WORK_ITEM_SIZES)).unwrap()), peers_only(sizes()));
        race("a list key's `fill`", contestant(|| info::CL_DEVICE_MAX_WORK_ITEM_SIZES.fill(it.device, &mut list).unwrap().len()), peers_only(sizes()));
        race("a text key's `fill`", contestant(|| info::CL_DEVICE_NAME.fill(it.device, &mut text).unwrap().len()), peers_only(name()));
    }
}

/// Two threads that each call `work` 2,000 times.
fn threaded<T>(work: impl Fn() -> T + Sync) -> impl Fn() {
    move || {
        let repeat = || (0..2000).for_each(|_| _ = black_box(&work()));
        std::thread::scope(|scope| _ = [scope.spawn(repeat), scope.spawn(repeat)]);
    }
}

/// Platforms and devices.
///
/// # Safety
///
/// The objects must be live.
#[rustfmt::skip]
pub unsafe fn enumeration(it: Objects) {
    let (platform, all) = (it.platform.expose_provenance(), CL_DEVICE_TYPE_ALL);
    unsafe {
        let count: usize = info::platforms().unwrap().len();
        let floor = move || Vec::<cl_platform_id>::floor(count * 8, move |_, out: *mut c_void, _| ocl::ffi::clGetPlatformIDs(count as _, out.cast(), null_mut()));
        let peers = [contestant(|| cl3::platform::get_platform_ids().unwrap()), contestant(|| ocl::get_platform_ids().unwrap()), contestant(floor)];
        row("`info::platforms`", || info::platforms().unwrap(), peers.map(Some));

        let ours = move || info::devices(platform as _, all).unwrap();
        let cl3 = move || cl3::device::get_device_ids(platform as _, all).unwrap();
        let ocl = move || ocl::get_device_ids(ocl::PlatformId::from_raw(platform as _), None, None).unwrap();
        let count: usize = ours().len();
        let floor = move || Vec::<cl_device_id>::floor(count * 8, move |_, out: *mut c_void, _| ocl::ffi::clGetDeviceIDs(platform as _, all, count as _, out.cast(), null_mut()));
        row("`info::devices`", ours, [contestant(cl3), contestant(ocl), contestant(floor)].map(Some));
        row("the same, 2,000 times on each of 2 threads", threaded(ours), [contestant(threaded(cl3)), contestant(threaded(ocl)), contestant(threaded(floor))].map(Some));
    }
}

/// Sources, logs and binaries, from small to large.
///
/// # Safety
///
/// The objects must be live.
pub unsafe fn programs(bed: Bed, it: Objects) {
    fn key_row<T: Debug>(name: &str, (ours, peers): (impl FnMut() -> T, Peers)) {
        row(name, ours, peers);
    }
    unsafe {
        for (size, label) in
            [(10, "10 B"), (1000, "1 KB"), (100_000, "100 KB"), (10_000_000, "10 MB")]
        {
            let it = Objects { program: bed.source("// filler\n".repeat(size / 10)), ..it };
            let source = || query!(it, Program CL_PROGRAM_SOURCE Source);
            let call =
                |size, out, ret| clGetProgramInfo(it.program, CL_PROGRAM_SOURCE, size, out, ret);
            key_row(&format!("source of {label}"), source());
            row(&format!("`info::string` of {label}"), || info::string(call).unwrap(), source().1);
        }

        let it = Objects { program: bed.source("kernel void broken() { undeclared = 1; }"), ..it };
        program::build(it.program, &[], c"").unwrap_err();
        key_row("build log", query!(it, Build CL_PROGRAM_BUILD_LOG BuildLog));

        // In rows, because SPIR-V limits the length of an array.
        let number = |n: u64| format!("{}UL,", n.wrapping_mul(0x9E37_79B9_7F4A_7C15));
        let line = |at: u64| {
            format!("{{{}}},", (at * 500..at * 500 + 500).map(number).collect::<String>())
        };
        let large: String = format!(
            "constant ulong table[500][500] = {{{}}};
             kernel void look_up(global ulong *at) {{ *at = table[at[0]][at[1]]; }}",
            (0..500).map(line).collect::<String>()
        );
        for (source, label) in [(SOURCE, "small binary"), (&large, "large binary")] {
            let it = Objects { program: bed.source(source), ..it };
            // GPUs have too little constant memory for the large one.
            if program::build(it.program, &[], c"").is_ok() {
                BINARY_SIZE.set(info::CL_PROGRAM_BINARY_SIZES.get(it.program).unwrap()[0]);
                key_row(label, query!(it, Program CL_PROGRAM_BINARIES Binaries));
            }
        }
    }
}

/// Names, and the table of extension functions.
///
/// # Safety
///
/// The objects must be live.
#[rustfmt::skip]
pub unsafe fn generated(it: Objects) {
    fn printer<T: Debug>(make: impl Fn() -> T) -> impl FnMut() -> usize {
        let mut text = String::new();
        move || {
            text.clear();
            write!(text, "{:?}", make()).map_or(0, |()| text.len())
        }
    }
    let (code, flags) = (|| black_box(CL_INVALID_KERNEL_ARGS), || black_box(CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR));
    assert_eq!(error_name(code()), Some(cl3::error_codes::error_text(code())));
    race("`error_name`", contestant(|| error_name(code())), [Some(contestant(|| cl3::error_codes::error_text(code()))), None, None]);
    race("`names`, the last of 240", contestant(|| names::cl_device_info.name(black_box(CL_DEVICE_PCI_DOMAIN_ID_NV))), [None, None, None]);
    let theirs = printer(|| ocl::MemFlags::from_bits_truncate(flags()));
    race("`names`, printing two flags", contestant(printer(|| names::cl_mem_flags.show(flags()))), [None, Some(contestant(theirs)), None]);

    unsafe {
        let address = |name: &std::ffi::CStr| clGetExtensionFunctionAddressForPlatform(it.platform, name.as_ptr());
        let floor = contestant(|| ext::Functions::load_with(address));
        race("`ext::Functions::load`", contestant(|| ext::Functions::load(it.platform)), [None, None, Some(floor)]);
    }
}
