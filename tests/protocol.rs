//! The untyped helpers where the two-call way fails, or has no say. No OpenCL call is made.

mod common;

use common::model::*;
use fastrand::Rng;
use rawcl_sys::info::{MAX_SIZE, Plain};
use rawcl_sys::*;
use std::assert_matches;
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
        let on_short =
            rng.choice([OnShort::Fail, OnShort::SucceedWritingNothing, OnShort::Truncate]).unwrap();
        let ways = Ways { on_short, ..Ways::default() };
        let versions: Vec<Query> =
            (1..=4).map(|n| Query::with(ways, vec![n; 10 + 1500 * rng.usize(..6)])).collect();
        let mut next = versions.iter();
        let result = info::vec::<u8>(|size, out, ret| {
            next.next().unwrap_or(&versions[3]).call()(size, out, ret)
        });
        // A value that changes and changes back looks steady, and fools the two-call way too.
        if versions[1].value.len() != versions[3].value.len() {
            let result = result.unwrap();
            assert!(versions.iter().any(|version| version.value == result), "seed {seed}");
        }
    }
}

#[test]
fn a_text_that_grows_after_its_size_was_asked_is_not_cut_short_by_beignet() {
    let ways = Ways { on_short: OnShort::TruncateAndReportRoomLeft, ..Ways::default() };
    let [old, new] = [3000, 4000].map(|size| Query::with(ways, vec![b'x'; size]));
    let mut answers = [&old, &old].into_iter();
    let text = info::string(|size, out, ret| answers.next().unwrap_or(&new).call()(size, out, ret));
    assert_eq!(text.unwrap().len(), 4000);
}

#[test]
fn a_value_that_never_stops_growing_is_an_error() {
    let mut size = 5000;
    let result = info::vec::<u8>(|capacity, out, ret| {
        size += 100;
        claiming(CL_SUCCESS, size)(capacity, out, ret)
    });
    assert_eq!(result, Err(Error::Unstable { capacity: 5900, reported: 6000 }));
}

#[test]
fn when_the_size_is_refused_cut_text_is_an_error_and_an_exact_array_is_whole() {
    for ways in all_ways(false).into_iter().filter(|it| it.size == Size::True) {
        let ways = Ways { withholds_size: Some(CL_INVALID_VALUE), ..ways };
        let text = Query::with(ways, b"cl_khr_fp64 ".repeat(500));
        assert_matches!(info::string(text.call()), Err(_), "{ways:?}");
        assert_matches!(info::fill(&mut [0_u8; 8], text.call()), Err(_), "{ways:?}");

        let (array, mut buffer) = (Query::with(ways, bytes_of(&[1_usize, 2, 3])), [0_usize; 3]);
        assert_eq!((info::fill(&mut buffer, array.call()), buffer), (Ok(3), [1, 2, 3]), "{ways:?}");
    }
}

#[test]
fn a_size_that_is_never_set_is_not_taken_for_a_full_buffer() {
    assert_eq!(info::vec::<u64>(|_, _, _| CL_SUCCESS), Ok(vec![]));
    assert_eq!(info::fill(&mut [0_u64; 4], |_, _, _| CL_SUCCESS), Ok(0));
}

#[test]
fn fill_zeroes_the_first_of_its_bytes_and_no_other_element() {
    fn check<T: Plain>(given: &[T], expected: &[u8]) {
        // The value is empty, leaves room, fits exactly, or is too large.
        for size in [0, 1, given.len(), given.len() + 1].map(|count| count * size_of::<T>()) {
            let mut buffer = given.to_vec();
            _ = info::fill(&mut buffer, |capacity, out, ret| {
                if !out.is_null() {
                    let seen = unsafe { std::slice::from_raw_parts(out.cast::<u8>(), capacity) };
                    assert_eq!(seen, &expected[..capacity]);
                }
                claiming(CL_SUCCESS, size)(capacity, out, ret)
            });
            assert_eq!(bytes_of(&buffer), expected);
        }
    }
    check(b"old", b"\0ld");
    check(&[7_i8], &[0]);
    check(&b"old"[..0], b"");
    check(&[0x0707_u16; 3], &[7; 6]);
    let pointers = [std::ptr::without_provenance_mut::<u8>(0x1234); 2];
    check(&pointers, &bytes_of(&pointers));

    let mut bytes = *b"old";
    assert_eq!(info::fill(&mut bytes[..0], claiming(CL_SUCCESS, 0)), Ok(0));
    assert_eq!(&bytes, b"old", "an empty buffer has no first byte");
}

#[test]
fn fill_reads_a_value_that_starts_with_any_byte_in_one_call() {
    for byte in 0..=u8::MAX {
        let (query, mut buffer) = (Query::new([byte, 0]), [7_u8; 4]);
        assert_eq!(info::fill(&mut buffer, query.call()), Ok(2));
        assert_eq!((buffer, query.calls()), ([byte, 0, 7, 7], 1));

        let (query, mut buffer) = (Query::new([byte; 4]), [[7_u8; 2]; 3]);
        assert_eq!(info::fill(&mut buffer, query.call()), Ok(2));
        assert_eq!((buffer, query.calls()), ([[byte; 2], [byte; 2], [7; 2]], 1));
    }
}

#[test]
fn a_fixed_size_value_needs_no_size_only_call() {
    for code in [CL_SUCCESS, CL_INVALID_VALUE] {
        let query = Query::with(Ways { withholds_size: Some(code), ..Ways::default() }, [7; 16]);
        assert_eq!(info::value(query.call()), Ok([7_u8; 16]));
        assert_eq!(query.calls(), 1);
        assert_eq!(info::fill(&mut [0_u64; 2], query.call()), Ok(2));
        let mut bytes = [0_u8; 16];
        assert_eq!((info::fill(&mut bytes, query.call()), bytes), (Ok(16), [7; 16]));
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
        // In the second case the size-only call counts whole elements and only the filling call does not.
        for overstates in [0, 8 - reported % 8] {
            let query = Query::with(Ways { overstates, ..Ways::default() }, vec![0; reported]);
            let error = Error::PartialElement { element: 8, reported };
            assert_eq!(info::vec::<u64>(query.call()), Err(error));
            assert_eq!(info::fill(&mut [0_u64; 2000], query.call()), Err(error));
        }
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
fn the_first_buffer_is_modest_and_takes_an_ordinary_value() {
    let query = Query::new([&[b'x'; 1500][..], b"\0"].concat());
    info::string(query.call()).unwrap();
    assert_matches!(query.offers.borrow()[..], [..=4096]);

    // It is rounded down to whole elements, and so never outgrows the stack that holds it.
    let query = Query::new([1; 1500]);
    info::vec::<[u8; 1500]>(query.call()).unwrap();
    assert_eq!(query.offers.borrow()[0], 1500);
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
fn text_that_is_proven_whole_takes_no_second_call() {
    let ways = Ways { withholds_size: Some(CL_SUCCESS), ..Ways::default() };
    for (bytes, text) in
        [(&b"name\0\0\0"[..], "name"), (b"caf\xE9\0", "caf\u{FFFD}"), (b"a\0\xFF\0", "a")]
    {
        let query = Query::with(ways, bytes);
        assert_eq!((info::string(query.call()).unwrap().as_str(), query.calls()), (text, 1));
    }
}

#[test]
fn a_report_of_no_bytes_proves_nothing() {
    let query = Query::new(bytes_of(&[1_u32, 2, 3]));
    let silent = |size, out: *mut c_void, ret| match query.call()(size, out, ret) {
        code if out.is_null() => code,
        code => claiming(code, 0)(size, out, ret),
    };
    assert_eq!(info::vec::<u32>(silent), Ok(vec![1, 2, 3]));
    assert_eq!(info::fill(&mut [0_u32; 8], silent), Ok(3));
}

#[test]
fn an_extension_is_matched_as_a_whole_word() {
    let list = " cl_khr_fp64  cl_khr_gl_sharing_x\tcl_khr_icd\0";
    assert!(info::has_extension(list, "cl_khr_fp64") && info::has_extension(list, "cl_khr_icd"));
    for absent in ["cl_khr_gl_sharing", "khr_fp64", "", "cl_khr_fp64  cl_khr_gl_sharing_x"] {
        assert!(!info::has_extension(list, absent), "{absent}");
    }
}

#[test]
fn a_short_buffer_is_told_the_size_needed_by_whichever_call_gives_it() {
    let on_short = OnShort::SucceedWritingNothing;
    let ways = Ways { on_short, withholds_size: Some(CL_INVALID_VALUE), ..Ways::default() };
    let result = info::fill(&mut [0_u32; 2], Query::with(ways, [1; 12]).call());
    assert_eq!(result, Err(Error::TooLarge { capacity: 8, reported: 12 }));
}
