//! The untyped helpers against every way of answering, sound or not. No OpenCL call is made.

mod common;

use common::model::*;
use fastrand::Rng;
use rawcl_sys::info::{MAX_SIZE, Plain};
use rawcl_sys::*;
use std::cell::Cell;

/// Runs a property for each element type and many seeds.
macro_rules! for_types_and_seeds {
    ($property:ident) => {
        for seed in 0..120 {
            println!("seed {seed}");
            let rng = &mut Rng::with_seed(seed);
            for property in [
                $property::<u8>,
                $property::<u32>,
                $property::<u64>,
                $property::<cl_device_id>,
                $property::<[u8; 3]>,
                $property::<cl_name_version>,
                $property::<cl_double16>,
                $property::<[u32; 2000]>,
            ] {
                property(rng);
            }
        }
    };
}

/// A size near one of those at which the helpers change course.
fn any_size(rng: &mut Rng) -> usize {
    (rng.choice([0, 8, 256, 2048, 4096, 9000]).unwrap() + rng.usize(..5)).saturating_sub(2)
}

fn any_query<T>(rng: &mut Rng) -> Query {
    let mut value = vec![0; (any_size(rng) / size_of::<T>() + rng.usize(..2)) * size_of::<T>()];
    rng.fill(&mut value);
    Query {
        on_short: rng.choice(ALL_ON_SHORT).unwrap(),
        scribbles: rng.bool(),
        ..Query::new(value)
    }
}

#[test]
fn vec_gives_the_whole_value_however_a_short_buffer_is_treated() {
    fn property<T: Plain>(rng: &mut Rng) {
        let query = any_query::<T>(rng);
        let result = info::vec::<T>(|size, out, ret| {
            assert!(out.addr().is_multiple_of(align_of::<T>().max(8)));
            query.call()(size, out, ret)
        });
        assert_eq!(bytes_of(&result.unwrap()), query.value);
        assert!(query.calls() <= 3);
    }
    for_types_and_seeds!(property);
}

#[test]
fn fill_gives_the_whole_value_or_the_size_needed() {
    fn property<T: Plain>(rng: &mut Rng) {
        let query = any_query::<T>(rng);
        let count = query.value.len() / size_of::<T>();
        let mut buffer = vec![T::zeroed(); rng.choice([0, count / 2, count, count + 1]).unwrap()];
        let result = info::fill(&mut buffer, query.call());
        if buffer.len() < count {
            let (capacity, reported) = (size_of_val(&*buffer), query.value.len());
            assert_eq!(result, Err(Error::TooLarge { capacity, reported }));
        } else {
            assert_eq!(result, Ok(count));
            assert_eq!(bytes_of(&buffer[..count]), query.value);
        }
    }
    for_types_and_seeds!(property);
}

#[test]
fn arbitrary_codes_and_sizes_give_zeros_or_an_error_in_a_bounded_number_of_calls() {
    fn property<T: Plain>(rng: &mut Rng) {
        let calls = Cell::new(0);
        let mut liar = |capacity: usize, out: *mut c_void, size: *mut usize| {
            calls.update(|count| count + 1);
            if !out.is_null() {
                unsafe { out.cast::<u8>().add(capacity - 1).write(0) }; // for valgrind to check
            }
            let sizes =
                [any_size(rng), capacity, capacity + size_of::<T>(), MAX_SIZE + 1, usize::MAX];
            let code =
                rng.choice([0, 0, 0, CL_INVALID_VALUE, CL_OUT_OF_RESOURCES, 1, i32::MIN]).unwrap();
            if rng.u8(..8) == 0 {
                code
            } else {
                claiming(code, rng.choice(sizes).unwrap())(capacity, out, size)
            }
        };
        let is_zero = |elements: &[T]| bytes_of(elements).iter().all(|&byte| byte == 0);
        let mut buffer = [T::zeroed(); 3];
        assert!(info::vec::<T>(&mut liar).iter().all(|it| is_zero(it)));
        assert!(info::value::<T>(&mut liar).iter().all(|&it| is_zero(&[it])));
        assert!(info::string(&mut liar).iter().all(String::is_empty));
        assert!(info::fill(&mut buffer, &mut liar).iter().all(|&count| count <= 3));
        assert!(calls.get() <= 4 * 18);
    }
    for_types_and_seeds!(property);
}

#[test]
fn a_value_that_changes_size_between_calls_is_read_as_one_of_its_versions() {
    for seed in 0..2000 {
        let mut rng = Rng::with_seed(seed);
        let on_short = rng.choice(ALL_ON_SHORT).unwrap();
        let versions: Vec<Query> = (1..=4)
            .map(|n| Query { on_short, ..Query::new(vec![n; 10 + 1500 * rng.usize(..6)]) })
            .collect();
        let mut next = versions.iter();
        let result = info::vec::<u8>(|size, out, ret| {
            next.next().unwrap_or(&versions[3]).call()(size, out, ret)
        });
        let result = result.unwrap();
        assert!(versions.iter().any(|version| version.value == result), "seed {seed}");
    }
}

#[test]
fn a_retry_is_not_fooled_by_a_value_that_grows_and_shrinks_back() {
    let on_short = OnShort::TruncateAndReportBytesCopied;
    let [long, short] = [vec![1; 9000], vec![2; 10]].map(|it| Query { on_short, ..Query::new(it) });
    // Long whenever a buffer is offered and short whenever the size is asked, for four calls.
    let flickering = || {
        let mut versions = [&long, &short, &long, &short].into_iter();
        let last = &short;
        move |size, out, ret| versions.next().unwrap_or(last).call()(size, out, ret)
    };
    assert_eq!(info::vec::<u8>(flickering()).unwrap(), short.value);
    let mut buffer = [0_u8; 100];
    let count = info::fill(&mut buffer, flickering()).unwrap();
    assert_eq!(buffer[..count], short.value);
}

#[test]
fn a_value_that_never_stops_growing_is_an_error() {
    let mut size = 5000;
    let result = info::vec::<u8>(|capacity, out, ret| {
        size += 100;
        claiming(CL_SUCCESS, size)(capacity, out, ret)
    });
    assert_eq!(result, Err(Error::Unstable { capacity: 5801, reported: 5900 }));
}

#[test]
fn a_full_buffer_is_not_taken_for_the_whole_value_when_the_size_cannot_be_asked() {
    let query =
        Query { on_short: OnShort::TruncateAndReportBytesCopied, ..Query::new([7; 20_000]) };
    let result = info::vec::<u8>(|size, out, ret| {
        if out.is_null() { CL_INVALID_VALUE } else { query.call()(size, out, ret) }
    });
    assert_eq!(result.unwrap(), query.value);
}

#[test]
fn a_driver_that_wants_the_exact_size_is_read() {
    for length in [12, 5000] {
        let query = Query::new(vec![7; length]);
        let strict = |size, out, ret| {
            if size > length { CL_INVALID_VALUE } else { query.call()(size, out, ret) }
        };
        assert_eq!(info::vec::<u8>(strict).unwrap(), query.value);
        assert_eq!(info::fill(&mut [0_u8; 6000], strict), Ok(length));
    }
}

#[test]
fn a_fixed_size_is_never_probed() {
    for size_only_code in [CL_SUCCESS, CL_INVALID_VALUE] {
        let query = Query::new(bytes_of(&[1_usize, 2, 3]));
        let call = |size, out: *mut c_void, ret| {
            if out.is_null() { size_only_code } else { query.call()(size, out, ret) }
        };
        assert_eq!(info::value(call), Ok([1_usize, 2, 3]));
        assert_eq!(query.calls(), 1);
        assert_eq!(info::fill(&mut [0_usize; 3], call), Ok(3));
    }
}

#[test]
fn value_wants_the_exact_size() {
    let read = |length| info::value::<u64>(claiming(CL_SUCCESS, length));
    for reported in [0, 4, 14, usize::MAX] {
        assert_eq!(read(reported), Err(Error::WrongSize { expected: 8, reported }));
    }
    assert_eq!(info::value::<u32>(Query::new([0; 8]).call()), Err(Error::Code(CL_INVALID_VALUE)));
}

#[test]
fn a_partial_element_is_an_error_with_both_sizes() {
    for reported in [4, 12, 10_001] {
        let (query, error) =
            (Query::new(vec![0; reported]), Error::PartialElement { element: 8, reported });
        assert_eq!(info::vec::<u64>(query.call()), Err(error));
        assert_eq!(info::fill(&mut [0_u64; 2000], query.call()), Err(error));
    }
    assert_eq!(info::vec::<[u8; 0]>(claiming(CL_SUCCESS, 0)), Ok(vec![]));
    assert_eq!(
        info::vec::<[u8; 0]>(claiming(CL_SUCCESS, 1)),
        Err(Error::PartialElement { element: 0, reported: 1 })
    );
}

#[test]
fn a_size_above_the_limit_is_refused() {
    for reported in [MAX_SIZE + 1, usize::MAX] {
        assert_eq!(
            info::string(claiming(CL_SUCCESS, reported)),
            Err(Error::TooLarge { capacity: 1 << 31, reported })
        );
    }
}

#[test]
fn a_code_is_passed_on_and_the_size_beside_it_ignored() {
    for code in [CL_INVALID_VALUE, CL_INVALID_DEVICE, -9999, 7] {
        assert_eq!(info::vec::<u8>(claiming(code, usize::MAX)), Err(Error::Code(code)));
        assert_eq!(info::fill(&mut [0_u8; 8], claiming(code, 4)), Err(Error::Code(code)));
        assert_eq!(info::value::<u32>(claiming(code, 4)), Err(Error::Code(code)));
    }
}

#[test]
fn a_driver_that_gives_a_size_and_refuses_every_buffer_is_a_refusal() {
    let refuser = |size, out, ret| {
        claiming(if size == 0 { CL_SUCCESS } else { CL_INVALID_VALUE }, 8)(size, out, ret)
    };
    assert_eq!(info::vec::<u8>(refuser), Err(Error::Code(CL_INVALID_VALUE)));
    assert_eq!(info::fill(&mut [0_u8; 9], refuser), Err(Error::Code(CL_INVALID_VALUE)));
}

#[test]
fn a_size_left_unset_is_an_empty_array() {
    assert_eq!(info::vec::<u64>(|_, _, _| CL_SUCCESS), Ok(vec![]));
}

#[test]
fn the_first_buffer_is_modest_and_takes_an_ordinary_value() {
    let query = Query::new([b'x'; 1500]);
    info::string(query.call()).unwrap();
    assert!(matches!(query.offers.borrow()[..], [..=4096]));
}

#[test]
fn a_string_ends_at_its_first_nul_and_is_otherwise_kept() {
    for (bytes, text) in [
        (&b""[..], ""),
        (b"\0", ""),
        (b" padded \n\0", " padded \n"),
        (b"no nul", "no nul"),
        (b"name\0\xFFgarbage\0", "name"),
        (b"caf\xE9 \xC3\xA9\xF0\x9F\0", "caf\u{FFFD} é\u{FFFD}"),
    ] {
        assert_eq!(info::string(Query::new(bytes).call()).unwrap(), text);
    }
}

#[test]
fn an_extension_is_matched_as_a_whole_word() {
    let list = " cl_khr_fp64  cl_khr_gl_sharing_x\tcl_khr_icd\0";
    assert!(info::has_extension(list, "cl_khr_fp64") && info::has_extension(list, "cl_khr_icd"));
    for absent in ["cl_khr_gl_sharing", "khr_fp64", "", "cl_khr_fp64  cl_khr_gl_sharing_x"] {
        assert!(!info::has_extension(list, absent), "{absent}");
    }
}
