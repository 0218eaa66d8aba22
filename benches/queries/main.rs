//! Times each interface beside cl3, ocl-core and the bare C call, on the driver that
//! `RAWCL_PLATFORM` names (PoCL by default). docs/performance.md has the method.

#[path = "../../tests/common/real.rs"]
#[allow(dead_code)]
mod real;

mod floor;
mod report;

use ocl_core::{self as ocl, ffi};
use rawcl_sys::*;
use real::Bed;
use report::{Report, Set::*};
use std::hint::black_box;
use std::ptr::null_mut;

/// The closure for a query, through C's own linked declaration.
macro_rules! bare {
    ($function:ident($($argument:expr),*), $key:ident) => {
        move |size, out, ret| ffi::$function($($argument as _,)* $key, size, out, ret)
    };
}

/// One variant's content, from one of ocl-core's results.
macro_rules! variant {
    ($result:expr, $($path:ident)::+) => {
        match $result.unwrap() {
            $($path)::+(value) => value,
            _ => unreachable!(),
        }
    };
}

/// Rows of keys. For each function: our arguments, how each peer is called, then its rows, as
/// `set: key, shape, ocl-core's variant and its conversion to our type`.
macro_rules! keys {
    ($report:ident $(
        $function:ident $args:tt, $cl3:path, $ocl:ident $ocl_args:tt, $request:ident, $result:ident {
            $($set:ident: $key:ident, $shape:ident, $variant:ident $(, $convert:expr)?;)*
        }
    )*) => {$($(
        keys!(@row $report $function $args, $cl3, $ocl $ocl_args, $request, $result,
            ($set, stringify!($key)), $key, $shape, $variant $(, $convert)?);
    )*)*};
    (@row $report:ident $function:ident ($($arg:expr),*), $cl3:path, $ocl:ident ($($ocl_arg:expr),*), $request:ident,
     $result:ident, $label:expr, $key:ident, $shape:ident, $variant:ident $(, $convert:expr)?) => {{
        let call = bare!($function($($arg),*), $key);
        let _size: usize = floor::size(call);
        #[allow(unused_parens)]
        $report.row(
            $label,
            || info::$key.get(($($arg),*)).unwrap(),
            || keys!(@cl3 $shape $cl3($($arg as _,)* $key).unwrap()),
            || $($convert)? (variant!(ocl::$ocl($($ocl_arg,)* ocl::$request::$variant), ocl::$result::$variant)),
            || keys!(@floor $shape call _size),
        );
    }};
    (@cl3 triple $value:expr) => { <[size_t; 3]>::try_from(Vec::<size_t>::from($value)).unwrap() };
    (@cl3 handles $value:expr) => { Vec::<isize>::from($value).into_iter().map(|it| it as cl_device_id).collect() };
    (@cl3 $other:ident $value:expr) => { $value.into() };
    (@floor string $call:ident $size:ident) => { floor::string($size, $call) };
    (@floor sizes $call:ident $size:ident) => { floor::vec($size / size_of::<size_t>(), $call) };
    (@floor handles $call:ident $size:ident) => { keys!(@floor sizes $call $size) };
    (@floor $fixed:ident $call:ident $size:ident) => { floor::value($call) };
}

const SOURCE: &str = "
    __attribute__((reqd_work_group_size(8, 1, 1)))
    kernel void scale_elements(global float *elements, float factor) { elements[get_global_id(0)] *= factor; }";

fn main() {
    let (bed, mut report) = (Bed::chosen(), Report::new());
    // SAFETY: every handle stays live, and each floor has its query's type and size.
    unsafe {
        ordinary(&mut report, bed);
        other_interfaces(&mut report, bed);
        whole_device(&mut report, bed);
        programs(&mut report, bed);
        let linking: &str = if cfg!(feature = "dynamic") { "dynamic" } else { "linked" };
        println!("\n{}, {linking}\n", info::CL_DEVICE_NAME.get(bed.device).unwrap());
    }
    report.print();
}

fn device_handles(devices: Vec<ocl::DeviceId>) -> Vec<cl_device_id> {
    devices.into_iter().map(|it| it.as_raw().cast()).collect()
}

/// Typed keys, across the kinds of object.
///
/// # Safety
///
/// The bed's handles must be live.
unsafe fn ordinary(report: &mut Report, bed: Bed) {
    let Bed { platform, device, context, queue } = bed;
    let (kernel, buffer, image, sampler) =
        (bed.kernel(SOURCE), bed.buffer(&[0; 4]), bed.image(), bed.sampler());
    unsafe {
        let (program, event) =
            (info::CL_KERNEL_PROGRAM.get(kernel).unwrap(), bed.read::<4>(buffer).1);
        let (o_platform, o_device) =
            (ocl::PlatformId::from_raw(platform.cast()), ocl::DeviceId::from_raw(device.cast()));
        let o_context = &ocl::Context::from_raw_copied_ptr(context.cast());
        let o_queue = &ocl::CommandQueue::from_raw_copied_ptr(queue.cast());
        let [o_buffer, o_image] =
            &[buffer, image].map(|it| ocl::Mem::from_raw_copied_ptr(it.cast()));
        let o_sampler = &ocl::Sampler::from_raw_create_ptr(sampler.cast());
        let o_program = &ocl::Program::from_raw_copied_ptr(program.cast());
        let o_kernel = &ocl::Kernel::from_raw_copied_ptr(kernel.cast());
        let o_event = &ocl::Event::from_raw_copied_ptr(event.cast()).unwrap();
        keys! { report
            clGetPlatformInfo(platform), cl3::platform::get_platform_info, get_platform_info(o_platform), PlatformInfo, PlatformInfoResult {
                Tuned: CL_PLATFORM_NAME, string, Name;
                HeldOut: CL_PLATFORM_VERSION, string, Version;
            }
            clGetDeviceInfo(device), cl3::device::get_device_info, get_device_info(o_device), DeviceInfo, DeviceInfoResult {
                Tuned: CL_DEVICE_MAX_COMPUTE_UNITS, scalar, MaxComputeUnits;
                Tuned: CL_DEVICE_NAME, string, Name;
                Tuned: CL_DEVICE_EXTENSIONS, string, Extensions;
                Tuned: CL_DEVICE_MAX_WORK_ITEM_SIZES, sizes, MaxWorkItemSizes;
                HeldOut: CL_DEVICE_GLOBAL_MEM_SIZE, scalar, GlobalMemSize;
                HeldOut: CL_DEVICE_VENDOR, string, Vendor;
                HeldOut: CL_DRIVER_VERSION, string, DriverVersion;
            }
            clGetContextInfo(context), cl3::context::get_context_info, get_context_info(o_context), ContextInfo, ContextInfoResult {
                Tuned: CL_CONTEXT_DEVICES, handles, Devices, device_handles;
            }
            clGetCommandQueueInfo(queue), cl3::command_queue::get_command_queue_info, get_command_queue_info(o_queue), CommandQueueInfo, CommandQueueInfoResult {
                HeldOut: CL_QUEUE_REFERENCE_COUNT, scalar, ReferenceCount;
            }
            clGetMemObjectInfo(buffer), cl3::memory::get_mem_object_info, get_mem_object_info(o_buffer), MemInfo, MemInfoResult {
                Tuned: CL_MEM_SIZE, scalar, Size;
            }
            clGetImageInfo(image), cl3::memory::get_image_info, get_image_info(o_image), ImageInfo, ImageInfoResult {
                HeldOut: CL_IMAGE_WIDTH, scalar, Width;
            }
            clGetSamplerInfo(sampler), cl3::sampler::get_sampler_info, get_sampler_info(o_sampler), SamplerInfo, SamplerInfoResult {
                HeldOut: CL_SAMPLER_REFERENCE_COUNT, scalar, ReferenceCount;
            }
            clGetProgramInfo(program), cl3::program::get_program_info, get_program_info(o_program), ProgramInfo, ProgramInfoResult {
                HeldOut: CL_PROGRAM_KERNEL_NAMES, string, KernelNames;
                HeldOut: CL_PROGRAM_DEVICES, handles, Devices, device_handles;
            }
            clGetProgramBuildInfo(program, device), cl3::program::get_program_build_info, get_program_build_info(o_program, o_device), ProgramBuildInfo, ProgramBuildInfoResult {
                HeldOut: CL_PROGRAM_BUILD_OPTIONS, string, BuildOptions;
            }
            clGetKernelInfo(kernel), cl3::kernel::get_kernel_info, get_kernel_info(o_kernel), KernelInfo, KernelInfoResult {
                Tuned: CL_KERNEL_FUNCTION_NAME, string, FunctionName;
            }
            clGetKernelWorkGroupInfo(kernel, device), cl3::kernel::get_kernel_work_group_info, get_kernel_work_group_info(o_kernel, o_device), KernelWorkGroupInfo, KernelWorkGroupInfoResult {
                Tuned: CL_KERNEL_COMPILE_WORK_GROUP_SIZE, triple, CompileWorkGroupSize;
                HeldOut: CL_KERNEL_WORK_GROUP_SIZE, scalar, WorkGroupSize;
            }
            clGetEventProfilingInfo(event), cl3::event::get_event_profiling_info, get_event_profiling_info(o_event), ProfilingInfo, ProfilingInfoResult {
                Tuned: CL_PROFILING_COMMAND_END, scalar, End;
            }
        }
        let call = bare!(clGetKernelArgInfo(kernel, 0), CL_KERNEL_ARG_NAME);
        let size: usize = floor::size(call);
        report.row(
            (HeldOut, "CL_KERNEL_ARG_NAME"),
            || info::CL_KERNEL_ARG_NAME.get((kernel, 0)).unwrap(),
            || {
                cl3::kernel::get_kernel_arg_info(kernel.cast(), 0, CL_KERNEL_ARG_NAME)
                    .unwrap()
                    .into()
            },
            || {
                variant!(
                    ocl::get_kernel_arg_info(o_kernel, 0, ocl::KernelArgInfo::Name, None),
                    ocl::KernelArgInfoResult::Name
                )
            },
            || floor::string(size, call),
        );
    }
}

/// Raw calls, untyped helpers, reused buffers and enumeration.
///
/// # Safety
///
/// The bed's handles must be live.
unsafe fn other_interfaces(report: &mut Report, Bed { platform, device, .. }: Bed) {
    unsafe {
        let (o_platform, o_device) =
            (ocl::PlatformId::from_raw(platform.cast()), ocl::DeviceId::from_raw(device.cast()));
        let ours =
            |name: cl_uint| move |size, out, ret| clGetDeviceInfo(device, name, size, out, ret);
        let cl3 = |name: cl_uint| cl3::device::get_device_info(device.cast(), name).unwrap();
        macro_rules! ocl {
            ($variant:ident) => {
                variant!(
                    ocl::get_device_info(o_device, ocl::DeviceInfo::$variant),
                    ocl::DeviceInfoResult::$variant
                )
            };
        }

        let units = bare!(clGetDeviceInfo(device), CL_DEVICE_MAX_COMPUTE_UNITS);
        let (a, b, c) = (
            || cl3(CL_DEVICE_MAX_COMPUTE_UNITS).into(),
            || ocl!(MaxComputeUnits),
            || floor::value(units),
        );
        report.row(
            (Other, "raw call"),
            || floor::value(ours(CL_DEVICE_MAX_COMPUTE_UNITS)),
            a,
            b,
            c,
        );
        report.row(
            (Other, "untyped value"),
            || info::value(ours(CL_DEVICE_MAX_COMPUTE_UNITS)).unwrap(),
            a,
            b,
            c,
        );

        // The peers cannot reuse a buffer, so these rows give the length that each of them read.
        let name = bare!(clGetDeviceInfo(device), CL_DEVICE_NAME);
        let (size, [mut text, mut floor_text]) = (floor::size(name), [[0_u8; 256]; 2]);
        let (a, b) = (|| String::from(cl3(CL_DEVICE_NAME)), || ocl!(Name));
        report.row(
            (Other, "untyped string"),
            || info::string(ours(CL_DEVICE_NAME)).unwrap(),
            a,
            b,
            || floor::string(size, name),
        );
        let padding: usize = a().len() - b().len();
        report.row(
            (Other, "reused text buffer"),
            || info::CL_DEVICE_NAME.fill(device, &mut text).unwrap().len(),
            || black_box(a()).len(),
            || black_box(b()).len() + padding,
            || {
                name(256, floor_text.as_mut_ptr().cast(), null_mut());
                size - 1
            },
        );

        let sizes = bare!(clGetDeviceInfo(device), CL_DEVICE_MAX_WORK_ITEM_SIZES);
        let (a, b) =
            (|| Vec::<size_t>::from(cl3(CL_DEVICE_MAX_WORK_ITEM_SIZES)), || ocl!(MaxWorkItemSizes));
        report.row(
            (Other, "untyped vec"),
            || info::vec(ours(CL_DEVICE_MAX_WORK_ITEM_SIZES)).unwrap(),
            a,
            b,
            || floor::vec(3, sizes),
        );
        let (a, b, mut buffer) = (|| black_box(a()).len(), || black_box(b()).len(), [0_usize; 8]);
        let c = || floor::value::<[size_t; 3]>(sizes).len();
        report.row(
            (Other, "reused list buffer"),
            || info::CL_DEVICE_MAX_WORK_ITEM_SIZES.fill(device, &mut buffer).unwrap().len(),
            a,
            b,
            c,
        );
        report.row(
            (Other, "untyped fill"),
            || info::fill(&mut buffer, ours(CL_DEVICE_MAX_WORK_ITEM_SIZES)).unwrap(),
            a,
            b,
            c,
        );

        let count: usize = info::platforms().unwrap().len();
        report.row(
            (Other, "platforms"),
            || info::platforms().unwrap(),
            || cl3::platform::get_platform_ids().unwrap().into_iter().map(|it| it.cast()).collect(),
            || ocl::get_platform_ids().unwrap().into_iter().map(|it| it.as_ptr().cast()).collect(),
            || {
                floor::vec(count, |_, out, _| {
                    ffi::clGetPlatformIDs(count as cl_uint, out.cast(), null_mut())
                })
            },
        );
        let (all, count) =
            (CL_DEVICE_TYPE_ALL, info::devices(platform, CL_DEVICE_TYPE_ALL).unwrap().len());
        report.row(
            (Other, "devices"),
            || info::devices(platform, all).unwrap(),
            || {
                cl3::device::get_device_ids(platform.cast(), all)
                    .unwrap()
                    .into_iter()
                    .map(|it| it.cast())
                    .collect()
            },
            || {
                device_handles(
                    ocl::get_device_ids(o_platform, Some(ocl::DeviceType::ALL), None).unwrap(),
                )
            },
            || {
                floor::vec(count, |_, out, _| {
                    ffi::clGetDeviceIDs(
                        platform.cast(),
                        all,
                        count as cl_uint,
                        out.cast(),
                        null_mut(),
                    )
                })
            },
        );
    }
}

/// Reads the device's numbers, strings and lists of OpenCL 1.0 that both peers give as plain values.
///
/// # Safety
///
/// The bed's handles must be live.
unsafe fn whole_device(report: &mut Report, Bed { device, .. }: Bed) {
    macro_rules! sweep {
        ($($shape:ident { $($key:ident $variant:ident)* })*) => {{
            let o_device = ocl::DeviceId::from_raw(device.cast());
            let sizes = [$($(floor::size(bare!(clGetDeviceInfo(device), $key))),*),*];
            report.row(
                (Other, &format!("{} device keys", sizes.len())),
                || ($(($(info::$key.get(device).unwrap(),)*),)*),
                || ($(($(cl3::device::get_device_info(device.cast(), $key).unwrap().into(),)*),)*),
                || ($(($(variant!(ocl::get_device_info(o_device, ocl::DeviceInfo::$variant), ocl::DeviceInfoResult::$variant),)*),)*),
                || {
                    let mut sizes = sizes.into_iter();
                    ($(($({
                        let (call, _size) = (bare!(clGetDeviceInfo(device), $key), sizes.next().unwrap());
                        keys!(@floor $shape call _size)
                    },)*),)*)
                },
            );
        }};
    }
    unsafe {
        sweep! {
            scalar {
                CL_DEVICE_VENDOR_ID VendorId  CL_DEVICE_MAX_COMPUTE_UNITS MaxComputeUnits
                CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS MaxWorkItemDimensions  CL_DEVICE_MAX_WORK_GROUP_SIZE MaxWorkGroupSize
                CL_DEVICE_ADDRESS_BITS AddressBits  CL_DEVICE_MAX_PARAMETER_SIZE MaxParameterSize
                CL_DEVICE_MAX_CONSTANT_ARGS MaxConstantArgs  CL_DEVICE_PROFILING_TIMER_RESOLUTION ProfilingTimerResolution
            }
            scalar {
                CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR PreferredVectorWidthChar  CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT PreferredVectorWidthShort
                CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT PreferredVectorWidthInt  CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG PreferredVectorWidthLong
                CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT PreferredVectorWidthFloat  CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE PreferredVectorWidthDouble
            }
            scalar {
                CL_DEVICE_MAX_READ_IMAGE_ARGS MaxReadImageArgs  CL_DEVICE_MAX_WRITE_IMAGE_ARGS MaxWriteImageArgs
                CL_DEVICE_IMAGE2D_MAX_WIDTH Image2dMaxWidth  CL_DEVICE_IMAGE2D_MAX_HEIGHT Image2dMaxHeight
                CL_DEVICE_IMAGE3D_MAX_WIDTH Image3dMaxWidth  CL_DEVICE_IMAGE3D_MAX_HEIGHT Image3dMaxHeight
                CL_DEVICE_IMAGE3D_MAX_DEPTH Image3dMaxDepth  CL_DEVICE_MAX_SAMPLERS MaxSamplers
            }
            scalar {
                CL_DEVICE_MAX_MEM_ALLOC_SIZE MaxMemAllocSize  CL_DEVICE_MEM_BASE_ADDR_ALIGN MemBaseAddrAlign
                CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE GlobalMemCachelineSize  CL_DEVICE_GLOBAL_MEM_CACHE_SIZE GlobalMemCacheSize
                CL_DEVICE_GLOBAL_MEM_SIZE GlobalMemSize  CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE MaxConstantBufferSize
                CL_DEVICE_LOCAL_MEM_SIZE LocalMemSize
            }
            sizes { CL_DEVICE_MAX_WORK_ITEM_SIZES MaxWorkItemSizes }
            string {
                CL_DEVICE_NAME Name  CL_DEVICE_VENDOR Vendor  CL_DRIVER_VERSION DriverVersion
                CL_DEVICE_PROFILE Profile  CL_DEVICE_EXTENSIONS Extensions
            }
        }
    }
}

/// Sources, logs and binaries, from small to large.
///
/// # Safety
///
/// The bed's handles must be live.
unsafe fn programs(report: &mut Report, bed: Bed) {
    unsafe {
        let (device, o_device) = (bed.device, ocl::DeviceId::from_raw(bed.device.cast()));
        for (size, label) in
            [(10, "10 B"), (1000, "1 KB"), (100_000, "100 KB"), (10_000_000, "10 MB")]
        {
            let program = bed.source("// filler\n".repeat(size / 10));
            let o_program = &ocl::Program::from_raw_copied_ptr(program.cast());
            keys!(@row report clGetProgramInfo(program), cl3::program::get_program_info, get_program_info(o_program),
                ProgramInfo, ProgramInfoResult, (Other, &format!("source of {label}")), CL_PROGRAM_SOURCE, string, Source);

            let call = bare!(clGetProgramInfo(program), CL_PROGRAM_SOURCE);
            report.row(
                (Other, &format!("untyped string of {label}")),
                || {
                    info::string(|size, out, ret| {
                        clGetProgramInfo(program, CL_PROGRAM_SOURCE, size, out, ret)
                    })
                    .unwrap()
                },
                || {
                    cl3::program::get_program_info(program.cast(), CL_PROGRAM_SOURCE)
                        .unwrap()
                        .into()
                },
                || {
                    variant!(
                        ocl::get_program_info(o_program, ocl::ProgramInfo::Source),
                        ocl::ProgramInfoResult::Source
                    )
                },
                || floor::string(size + 1, call),
            );
        }

        let program = bed.source("kernel void broken() { undeclared = 1; }");
        program::build(program, &[], c"").unwrap_err();
        let o_program = &ocl::Program::from_raw_copied_ptr(program.cast());
        keys!(@row report clGetProgramBuildInfo(program, device), cl3::program::get_program_build_info,
            get_program_build_info(o_program, o_device), ProgramBuildInfo, ProgramBuildInfoResult,
            (Other, "build log"), CL_PROGRAM_BUILD_LOG, string, BuildLog);

        // In rows, because SPIR-V limits the length of an array.
        let number = |n: u64| format!("{}UL,", n.wrapping_mul(0x9E37_79B9_7F4A_7C15));
        let row = |at: u64| {
            format!("{{{}}},", (at * 500..at * 500 + 500).map(number).collect::<String>())
        };
        let large: String = format!(
            "constant ulong table[500][500] = {{{}}};
             kernel void look_up(global ulong *at) {{ *at = table[at[0]][at[1]]; }}",
            (0..500).map(row).collect::<String>()
        );
        for (source, label) in [(SOURCE, "small binary"), (&large, "large binary")] {
            let program = bed.source(source);
            if let Err(error) = program::build(program, &[], c"") {
                println!("no row for the {label}: {}", Error::Code(error.code)); // GPUs have little constant memory
                continue;
            }
            let o_program = &ocl::Program::from_raw_copied_ptr(program.cast());
            let size: size_t = info::CL_PROGRAM_BINARY_SIZES.get(program).unwrap()[0];
            let call = bare!(clGetProgramInfo(program), CL_PROGRAM_BINARIES);
            report.row(
                (Other, &format!("{label} of {} KB", size.div_ceil(1000))),
                || info::CL_PROGRAM_BINARIES.get(program).unwrap(),
                || {
                    cl3::program::get_program_info(program.cast(), CL_PROGRAM_BINARIES)
                        .unwrap()
                        .into()
                },
                || {
                    variant!(
                        ocl::get_program_info(o_program, ocl::ProgramInfo::Binaries),
                        ocl::ProgramInfoResult::Binaries
                    )
                },
                || {
                    vec![floor::vec(size, |_, mut block, ret| {
                        call(size_of::<usize>(), (&raw mut block).cast(), ret)
                    })]
                },
            );
        }
    }
}
