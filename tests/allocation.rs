//! How many calls, allocations and bytes the helpers take, and what they do with a poor allocator.

mod common;

use common::{fake::Object, model::*};
use rawcl_sys::*;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

#[derive(Clone, Copy)]
struct Usage {
    allocations: usize,
    live: isize,
    peak: isize,
    /// A larger allocation fails.
    allowed: usize,
}

const UNUSED: Usage = Usage { allocations: 0, live: 0, peak: 0, allowed: usize::MAX };

thread_local!(static USAGE: Cell<Usage> = const { Cell::new(UNUSED) });

/// Counts each thread's use, and aligns no block more than it must.
struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

fn padded(layout: Layout) -> Layout {
    Layout::from_size_align(layout.size() + layout.align(), layout.align().max(16)).unwrap()
}

unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let Usage { allocations, live, peak, allowed } = USAGE.get();
        if layout.size() > allowed {
            return std::ptr::null_mut();
        }
        let live = live + layout.size() as isize;
        USAGE.set(Usage { allocations: allocations + 1, live, peak: peak.max(live), allowed });
        unsafe { System.alloc(padded(layout)).add(layout.align()) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        USAGE.set(Usage { live: USAGE.get().live - layout.size() as isize, ..USAGE.get() });
        unsafe { System.dealloc(block.sub(layout.align()), padded(layout)) }
    }
}

fn measure<T>(allowed: usize, work: impl FnOnce() -> T) -> (T, Usage) {
    USAGE.set(Usage { allowed, ..UNUSED });
    let result = work();
    (result, USAGE.replace(UNUSED))
}

/// The driver calls and the allocations that `read` takes.
fn cost<T>(
    name: cl_uint,
    value: &[u8],
    read: impl FnOnce(&Object) -> Result<T, Error>,
) -> (usize, usize) {
    let object = Object::new([(name, value.to_vec())]);
    _ = unsafe { clGetDeviceInfo(object.handle(), 0, 0, std::ptr::null_mut(), &mut 0) }; // loads the library
    let (result, usage) = measure(usize::MAX, || read(&object));
    result.unwrap();
    (object.calls(), usage.allocations)
}

#[test]
fn scalars_fixed_arrays_and_reused_buffers_take_one_call_and_no_allocation() {
    let sizes = bytes_of(&[1_usize, 2, 3]);
    let costs = unsafe {
        [
            cost(CL_DEVICE_VENDOR_ID, &[1; 4], |it| info::CL_DEVICE_VENDOR_ID.get(it.handle())),
            cost(CL_DEVICE_PLATFORM, &bytes_of(&[8_usize]), |it| {
                info::CL_DEVICE_PLATFORM.get(it.handle())
            }),
            cost(CL_DEVICE_UUID, &[1; 16], |it| info::CL_DEVICE_UUID.get(it.handle())),
            cost(CL_KERNEL_COMPILE_WORK_GROUP_SIZE, &sizes, |it| {
                info::CL_KERNEL_COMPILE_WORK_GROUP_SIZE.get((it.handle(), it.handle()))
            }),
            cost(CL_DEVICE_NAME, b"name\0", |it| {
                info::CL_DEVICE_NAME.fill(it.handle(), &mut [0; 64]).map(drop)
            }),
            cost(CL_DEVICE_MAX_WORK_ITEM_SIZES, &sizes, |it| {
                info::CL_DEVICE_MAX_WORK_ITEM_SIZES.fill(it.handle(), &mut [0; 4]).map(drop)
            }),
            cost(1, &[1; 8], |it| info::value::<u64>(it.queries[&1].call())),
            cost(1, &sizes, |it| info::fill(&mut [0_usize; 4], it.queries[&1].call())),
        ]
    };
    assert_eq!(costs, [(1, 0); 8]);
}

#[test]
fn ordinary_strings_and_lists_take_one_call_and_one_allocation() {
    let costs = unsafe {
        [
            cost(CL_DEVICE_NAME, b"name\0", |it| info::CL_DEVICE_NAME.get(it.handle())),
            cost(CL_DEVICE_EXTENSIONS, &[[b'x'; 2000], [0; 2000]].concat()[..2001], |it| {
                info::CL_DEVICE_EXTENSIONS.get(it.handle())
            }),
            cost(CL_DEVICE_MAX_WORK_ITEM_SIZES, &[1; 24], |it| {
                info::CL_DEVICE_MAX_WORK_ITEM_SIZES.get(it.handle())
            }),
            cost(CL_DEVICE_EXTENSIONS_WITH_VERSION, &[1; 68 * 55], |it| {
                info::CL_DEVICE_EXTENSIONS_WITH_VERSION.get(it.handle())
            }),
            cost(1, &[[b'x'; 1500], [0; 1500]].concat()[..1501], |it| {
                info::string(it.queries[&1].call())
            }),
            cost(1, &[1; 24], |it| info::vec::<u64>(it.queries[&1].call())),
            cost(1, &[1; 1500], |it| {
                info::Key::<info::function::Device, Vec<u32>>::new("", 1).get(it.handle())
            }),
        ]
    };
    assert_eq!(costs, [(1, 1); 7]);
}

#[test]
fn unbounded_values_take_two_calls_and_empty_ones_a_single_call() {
    let source = |it: &Object| unsafe { info::CL_PROGRAM_SOURCE.get(it.handle()) };
    assert_eq!(cost(CL_PROGRAM_SOURCE, &[b'x'; 50_000], source), (2, 1));
    assert_eq!(cost(CL_PROGRAM_SOURCE, b"", source), (1, 0));
}

#[test]
fn an_empty_list_takes_a_second_call_to_be_sure_and_no_allocation() {
    let list = |it: &Object| unsafe { info::CL_DEVICE_PARTITION_TYPE.get(it.handle()) };
    assert_eq!(cost(CL_DEVICE_PARTITION_TYPE, b"", list), (2, 0));
    assert_eq!(cost(1, b"", |it| info::fill(&mut [0_u32; 4], it.queries[&1].call())), (2, 0));
}

#[test]
fn a_buffer_is_aligned_even_if_the_allocator_does_not_align_it() {
    let query = Query::new((0..10_000).map(|n| n as u8).collect::<Vec<_>>());
    let aligned = |size, out: *mut c_void, ret| {
        assert!(out.addr().is_multiple_of(8));
        query.call()(size, out, ret)
    };
    assert_eq!(info::vec::<u8>(aligned).unwrap(), query.value);
    assert_eq!(bytes_of(&info::vec::<u32>(aligned).unwrap()), query.value);
    assert_eq!(
        info::value::<u8>(|_, out, ret| claiming(0, 1 + out.addr() % 8)(0, out, ret)),
        Ok(0)
    );
}

fn program(log: Vec<u8>, binary: Vec<u8>) -> Object {
    let mut program = Object::new([
        (CL_PROGRAM_BUILD_LOG, log),
        (CL_PROGRAM_NUM_DEVICES, bytes_of(&[1_u32])),
        (CL_PROGRAM_BINARY_SIZES, bytes_of(&[binary.len()])),
    ]);
    (program.binaries, program.build_code) = (vec![binary], CL_BUILD_PROGRAM_FAILURE);
    program
}

#[test]
fn a_failed_allocation_of_a_size_that_the_driver_dictates_is_an_error() {
    type Reader = fn(&Object) -> Result<(), Error>;
    let readers: [Reader; 4] = [
        |it| info::string(it.queries[&CL_PROGRAM_BUILD_LOG].call()).map(drop),
        |it| info::vec::<u32>(it.queries[&CL_PROGRAM_BUILD_LOG].call()).map(drop),
        |it| unsafe { info::CL_PROGRAM_BUILD_LOG.get((it.handle(), it.handle())) }.map(drop),
        |it| unsafe { info::CL_PROGRAM_BINARIES.get(it.handle()) }.map(drop),
    ];
    let it = program(vec![b'x'; 9000], vec![1; 9000]);
    for read in readers {
        read(&it).unwrap(); // loads the library
        let (result, usage) = measure(8999, || read(&it));
        assert_eq!((result, usage.live), (Err(Error::Code(CL_OUT_OF_HOST_MEMORY)), 0));
    }
    let (result, _) = measure(8999, || unsafe { program::build(it.handle(), &[it.handle()], c"") });
    assert_eq!(result.unwrap_err().code, CL_BUILD_PROGRAM_FAILURE);
}

#[test]
fn no_kernel_is_created_unless_its_handle_can_be_returned() {
    let it = Object::new([(0, bytes_of(&[8_usize, 16]))]);
    assert_eq!(unsafe { program::kernels(it.handle()) }.unwrap().len(), 2);
    it.queries[&0].offers.borrow_mut().clear();
    let (result, _) = measure(0, || unsafe { program::kernels(it.handle()) });
    assert_eq!(result, Err(Error::Code(CL_OUT_OF_HOST_MEMORY)));
    assert_eq!(*it.queries[&0].offers.borrow(), [0]);
}

#[test]
fn a_huge_log_or_binary_takes_only_its_own_size() {
    const SIZE: usize = 100_000_000;
    let mut log = vec![b'x'; SIZE];
    log[..5].copy_from_slice(b" a\0b "); // to be trimmed and closed up
    let it = program(log, vec![1; SIZE]);

    let (error, usage) =
        measure(usize::MAX, || unsafe { program::build(it.handle(), &[it.handle()], c"") });
    assert_eq!(error.unwrap_err().logs[0].1.len(), SIZE - 2);
    assert!((usage.peak as usize) < SIZE + 10_000, "{}", usage.peak);

    let (binaries, usage) =
        measure(usize::MAX, || unsafe { info::CL_PROGRAM_BINARIES.get(it.handle()) });
    assert!(binaries.unwrap() == it.binaries);
    assert!((usage.peak as usize) < SIZE + 10_000, "{}", usage.peak);
}
