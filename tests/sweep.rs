//! Creates each kind of object on the driver that `RAWCL_PLATFORM` names (PoCL by default), and
//! checks every key against what that driver answers to a plain C call.

mod common;

use common::real::*;
use common::table::{self, Row};
use rawcl_sys::info::function::*;
use rawcl_sys::*;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::ptr::{null, null_mut};

/// The drivers' known faults: a part of the platform's name or version, and how the finding starts.
const QUIRKS: &[(&str, &str)] = &[
    ("", "CL_QUEUE_SIZE: refused"), // needs a queue on the device
    ("", "CL_KERNEL_GLOBAL_WORK_SIZE: refused"), // needs a built-in kernel
    ("PoCL", "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES: 4 bytes are no u64"),
    ("PoCL 3.1", "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR: Err(the array has 1 bytes"),
    ("PoCL 3.1", "CL_COMMAND_BUFFER_QUEUES_KHR: not one of ours"), // the address of its array
    ("Intel", "CL_QUEUE_DEVICE_DEFAULT: refused"),
    ("NVIDIA", "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES: 4 bytes are no u64"),
    ("NVIDIA", "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE: 4 bytes are no size_t"),
    ("NVIDIA", "CL_QUEUE_DEVICE_DEFAULT: 4 bytes are no *mut"),
    ("NVIDIA", "CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR: Err(the value has 14 bytes"),
];

/// Lists, each with the query that gives its length.
const LENGTHS: &[(&str, &str)] = &[
    ("CL_DEVICE_MAX_WORK_GROUP_SIZES", "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS"),
    ("CL_DEVICE_MAX_WORK_ITEM_SIZES", "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS"),
    ("CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR", "CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR"),
    ("CL_CONTEXT_DEVICES", "CL_CONTEXT_NUM_DEVICES"),
    ("CL_PROGRAM_DEVICES", "CL_PROGRAM_NUM_DEVICES"),
    ("CL_PROGRAM_BINARY_SIZES", "CL_PROGRAM_NUM_DEVICES"),
    ("CL_COMMAND_BUFFER_QUEUES_KHR", "CL_COMMAND_BUFFER_NUM_QUEUES_KHR"),
    ("CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR", "CL_MUTABLE_DISPATCH_DIMENSIONS_KHR"),
    ("CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR", "CL_MUTABLE_DISPATCH_DIMENSIONS_KHR"),
    ("CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR", "CL_MUTABLE_DISPATCH_DIMENSIONS_KHR"),
];

struct Sweep {
    version: cl_version,
    /// The address of each object made, with the name of the struct that it points to.
    objects: Vec<(usize, &'static str)>,
    /// What each key that answered gave.
    values: BTreeMap<&'static str, String>,
    answered: usize,
    refused: usize,
    faults: Vec<String>,
}

impl Sweep {
    fn knows<T>(&mut self, handle: *mut T) -> *mut T {
        self.objects.push((handle.addr(), std::any::type_name::<T>().rsplit(':').next().unwrap()));
        handle
    }

    fn visitor<'a, F: Function>(
        &'a mut self,
        args: F::Args<'a>,
    ) -> impl FnMut(&'static str, cl_uint, Result<&dyn Debug, Error>) {
        move |name, param, result| {
            println!("{name} {}", format!("{result:?}").chars().take(200).collect::<String>());
            let (mut words, mut size) = (vec![0_usize; 1 << 13], 0);
            let capacity = match name {
                "CL_PROGRAM_BINARIES" => 0,
                "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT" => size_of::<[size_t; 3]>(),
                _ => size_of_val(&*words),
            };
            let out = if capacity == 0 { null_mut() } else { words.as_mut_ptr().cast() };
            let answer = Error::check(unsafe { F::call(args, param, capacity, out, &mut size) });
            *(if answer.is_ok() { &mut self.answered } else { &mut self.refused }) += 1;
            let shown = result.map(|value| format!("{value:?}"));
            self.values.extend(shown.clone().map(|it| (name, it)));
            let fault = self.fault(table::row(name), shown, answer.map(|()| (size, &*words)));
            self.faults.extend(fault.map(|fault| format!("{name}: {fault}")));
        }
    }

    /// What is wrong with a key's result, given the size and contents of the driver's own answer.
    fn fault(
        &self,
        key: &Row,
        shown: Result<String, Error>,
        answer: Result<(usize, &[usize]), Error>,
    ) -> Option<String> {
        let (size, words) = match answer {
            Err(error) if shown.is_ok() => return Some(format!("{shown:?}, but C gets {error}")),
            Err(error) => {
                let is_due = key.core_since().is_some_and(|since| since <= self.version);
                return is_due.then(|| format!("refused with {error}"));
            }
            Ok(answer) => answer,
        };
        let Ok(shown) = shown else { return Some(format!("{shown:?}, but C gets {size} bytes")) };
        let bytes = &common::model::bytes_of(words)[..size];
        let fits = match key.rust_type.as_str() {
            "String" => {
                let text = bytes.strip_suffix(b"\0").unwrap_or(bytes);
                shown == format!("{:?}", String::from_utf8_lossy(text))
            }
            it if it.starts_with("Vec<") => true, // a partial element would have been an error
            it => size == table::size_of_type(it),
        };
        if !fits {
            return Some(format!("{size} bytes are no {}", key.rust_type));
        }
        // A handle must be one of our objects of its kind, and one of our objects must be a handle.
        let is_handle = key.rust_type.contains("*mut _cl_");
        let first = words[..size / size_of::<usize>()].first().filter(|&&word| word != 0)?;
        match self.objects.iter().find(|(address, _)| address == first) {
            Some((_, kind)) if !key.rust_type.trim_end_matches('>').ends_with(kind) => {
                Some(format!("it is a {kind}"))
            }
            None if is_handle => Some(format!("not one of ours, but a {}", key.rust_type)),
            _ => None,
        }
    }
}

#[test]
fn every_key_agrees_with_the_drivers_own_answer() {
    let bed @ Bed { platform, device, context, queue } = Bed::chosen();
    let version = unsafe { info::device_version(device) }.unwrap();
    let mut it = Sweep {
        version,
        objects: vec![],
        values: BTreeMap::new(),
        answered: 0,
        refused: 0,
        faults: vec![],
    };
    macro_rules! sweep {
        ($($function:ident $args:expr),*) => {{ $($function::read_all($args, it.visitor::<$function>($args));)* }};
    }
    unsafe {
        let (kernel, buffer, image, sampler) =
            (bed.kernel(ADD), bed.buffer(&[0; 4]), bed.image(), bed.sampler());
        let (program, event) =
            (info::CL_KERNEL_PROGRAM.get(kernel).unwrap(), bed.read::<4>(buffer).1);
        _ = (it.knows(platform), it.knows(device), it.knows(context), it.knows(queue));
        _ = (it.knows(program), it.knows(kernel), it.knows(buffer), it.knows(image));
        let functions = ext::Functions::load(platform);
        sweep!(Platform platform, Device device, Context context, Queue queue, Mem buffer, Image image, Sampler sampler);
        sweep!(Program program, ProgramBuild (program, device), Kernel kernel, KernelArg (kernel, 0));
        sweep!(WorkGroup (kernel, device), Event event, Profiling event, Loader functions.clGetICDLoaderInfoOCLICD);

        // A driver may leave the functions of a feature that it lacks as null pointers.
        if info::CL_DEVICE_PIPE_SUPPORT.get(device) == Ok(CL_TRUE) {
            let pipe = made(|code| clCreatePipe(context, 0, 4, 16, null(), code));
            sweep!(Pipe pipe);
        }
        if info::CL_DEVICE_MAX_NUM_SUB_GROUPS.get(device).is_ok_and(|count| count > 0) {
            let (khr, range) = (functions.clGetKernelSubGroupInfoKHR, [16, 2].as_slice());
            sweep!(
                SubGroup(kernel, device),
                SubGroupForRange(kernel, device, range),
                SubGroupForCount(kernel, device, 1)
            );
            sweep!(
                SubGroupKhr(khr, kernel, device),
                SubGroupForRangeKhr(khr, kernel, device, range)
            );
        }
        if bed.has(CL_KHR_COMMAND_BUFFER_EXTENSION_NAME) {
            // These two functions have the same signatures in every version.
            let commands = bed.command_buffer(&functions, null());
            sweep!(CommandBuffer(functions.clGetCommandBufferInfoKHR, commands));
        }
        if bed.version_of(CL_KHR_COMMAND_BUFFER_MUTABLE_DISPATCH_EXTENSION_NAME)
            >= Some(CL_MAKE_VERSION(0, 9, 3))
        {
            let list = properties![CL_COMMAND_BUFFER_FLAGS_KHR, CL_COMMAND_BUFFER_MUTABLE_KHR];
            let commands = it.knows(bed.command_buffer(&functions, list.as_ptr()));
            let (record, mut command) = (functions.clCommandNDRangeKernelKHR.unwrap(), null_mut());
            program::set_arg(kernel, 0, &buffer).and(program::set_arg(kernel, 1, &1_u32)).unwrap();
            ok(record(
                commands,
                null_mut(),
                null(),
                kernel,
                1,
                null(),
                &4,
                &2,
                0,
                null(),
                null_mut(),
                &mut command,
            ));
            sweep!(MutableCommand(functions.clGetMutableCommandInfoKHR, command));
        }
        if bed.has(CL_INTEL_UNIFIED_SHARED_MEMORY_EXTENSION_NAME) {
            let memory = bed.shared_memory(&functions, 64);
            sweep!(MemAlloc(functions.clGetMemAllocInfoINTEL, context, memory.cast_const()));
        }
        if bed.has(CL_KHR_SEMAPHORE_EXTENSION_NAME) {
            let semaphore = bed.semaphore(&functions);
            sweep!(Semaphore(functions.clGetSemaphoreInfoKHR, semaphore));
        }
    }

    let (driver, Sweep { answered, refused, values, mut faults, .. }) = (bed.driver(), it);
    for (list, length) in LENGTHS {
        let (Some(elements), Some(expected)) = (values.get(list), values.get(length)) else {
            continue;
        };
        let count = elements.split(['[', ',', ']']).filter(|it| !it.is_empty()).count();
        if count.to_string() != *expected {
            faults.push(format!("{list}: {count} elements, but {length} is {expected}"));
        }
    }
    faults.retain(|it| {
        !QUIRKS.iter().any(|(on, quirk)| driver.contains(on) && it.starts_with(quirk))
    });
    println!("{driver}: {answered} answered, {refused} refused");
    assert!(faults.is_empty(), "{faults:#?}");
}
