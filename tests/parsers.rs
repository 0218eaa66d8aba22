//! Seeded properties of the code that reads drivers' text.

mod common;

use common::fake::Object;
use fastrand::Rng;
use rawcl_sys::*;

/// Up to `most` of the pieces, joined.
fn jumble(rng: &mut Rng, pieces: &[&[u8]], most: usize) -> Vec<u8> {
    (0..rng.usize(..=most)).flat_map(|_| rng.choice(pieces).unwrap().to_vec()).collect()
}

const NOISE: &[&[u8]] = &[
    b"OpenCL",
    b"OpenCL ",
    b" ",
    b".",
    b"0",
    b"3",
    b"12",
    b"1024",
    b"4294967297",
    b"+",
    b"-",
    b"C",
    b"\xFF",
    "é".as_bytes(),
    "٣".as_bytes(),
];

fn version(text: &[u8]) -> Result<cl_version, Error> {
    let platform = Object::new([(CL_PLATFORM_VERSION, [text, b"\0"].concat())]);
    unsafe { info::platform_version(platform.handle()) }
}

#[test]
fn a_version_reads_back_whatever_the_vendor_adds_unless_it_does_not_fit() {
    for seed in 0..5000 {
        let rng = &mut Rng::with_seed(seed);
        let [major, minor] = [(); 2].map(|()| {
            let limit = rng.choice([4, 1030, u64::MAX]).unwrap();
            rng.u64(..limit)
        });
        let (gap, vendor) = (rng.choice([" ", "-", ".", "("]).unwrap(), jumble(rng, NOISE, 5));
        let text = [format!("OpenCL {major}.{minor}{gap}").as_bytes(), &vendor].concat();
        let fits = major < 1024 && minor < 1024;
        let expected = fits.then_some((major << 22 | minor << 12) as u32).ok_or(Error::NoVersion);
        assert_eq!(version(&text), expected, "seed {seed}");
    }
}

#[test]
fn any_other_text_is_no_version() {
    let mut accepted = 0;
    for seed in 0..5000 {
        let rng = &mut Rng::with_seed(seed);
        // A right text, with one part replaced.
        let mut parts = ["", "OpenCL", " ", "2", ".", "1", " "].map(|it| it.as_bytes().to_vec());
        parts[rng.usize(..parts.len())] = jumble(rng, NOISE, 3);
        let text = parts.concat();
        match version(&text) {
            Err(error) => assert_eq!(error, Error::NoVersion),
            Ok(it) => {
                let text = String::from_utf8_lossy(&text);
                let word = text.split_whitespace().nth(1).unwrap();
                let numbers = word.split(|it: char| !it.is_ascii_digit()).map(str::parse);
                let numbers: Vec<Result<u32, _>> = numbers.take(2).collect();
                assert!(text.trim_start().starts_with("OpenCL "), "{text}");
                assert_eq!(numbers, [Ok(CL_VERSION_MAJOR(it)), Ok(CL_VERSION_MINOR(it))], "{text}");
                accepted += 1;
            }
        }
    }
    assert!(accepted > 500, "the property was hardly tried: {accepted}");
}

#[test]
fn a_list_has_exactly_the_extensions_that_were_put_in() {
    let names = ["cl_khr_fp", "cl_khr_fp64", "khr_fp64", "cl_KHR_fp64", "cl_khr_fp64_é", "c"];
    let gaps: &[&[u8]] = &[b" ", b"\t", b"\n", b"\r\n", b"\0"];
    for seed in 0..5000 {
        let rng = &mut Rng::with_seed(seed);
        let mut chosen: Vec<&str> = names.into_iter().filter(|_| rng.bool()).collect();
        rng.shuffle(&mut chosen);
        let gap = [rng.choice(gaps).unwrap().to_vec(), jumble(rng, gaps, 2)].concat();
        let words = chosen.iter().map(|it| it.as_bytes()).collect::<Vec<_>>().join(&gap[..]);
        let list = [jumble(rng, gaps, 1), words, jumble(rng, gaps, 1)].concat();
        for name in names.into_iter().chain(["", " ", "cl_khr_fp cl_khr_fp64"]) {
            assert_eq!(
                info::has_extension(&list, name),
                chosen.contains(&name),
                "seed {seed}: {name}"
            );
        }
    }
}
