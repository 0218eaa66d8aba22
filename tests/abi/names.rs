//! Every table of names has its constants, and what it prints reads back. tables.rs lists them.

use fastrand::Rng;
use rawcl_sys::names::{Names, Shown};
use rawcl_sys::*;
use std::fmt::{Debug, Display};

/// The types that tables have, as bits.
trait Bits: Copy + PartialEq + Debug + 'static {
    fn from_bits(bits: u64) -> Self;
    fn bits(self) -> u64;
}

macro_rules! bits {
    ($($type:ty),*) => {$(
        impl Bits for $type {
            fn from_bits(bits: u64) -> Self { bits as Self }
            fn bits(self) -> u64 { self as u64 }
        }
    )*};
}
bits!(i32, u32, u64, isize);

/// The value of what `show` printed.
fn read<T: Bits>(table: Names<T>, text: &str) -> T {
    let part =
        |part: &str| match (part.strip_prefix("0x"), &part.split('.').collect::<Vec<_>>()[..]) {
            (Some(hex), _) => u64::from_str_radix(hex, 16).unwrap(),
            (_, [major, minor, patch]) => {
                let [major, minor, patch] =
                    [major, minor, patch].map(|it| it.parse::<u64>().unwrap());
                major << 22 | minor << 12 | patch
            }
            _ => table.value(part).expect(part).bits(),
        };
    // Exclusive or, so that a bit which is printed twice is noticed.
    T::from_bits(text.split(" | ").map(part).fold(0, |all, bits| all ^ bits))
}

/// Checks one table, and gives the constants that it lacks.
fn check<T: Bits>(title: &str, table: Names<T>, constants: &[(&str, T)]) -> Vec<String>
where
    Shown<T>: Display,
{
    let (entries, mut rng) = (table.entries(), Rng::with_seed(title.len() as u64));
    for &(name, value) in entries {
        assert_eq!(table.value(name), Some(value), "{title}");
        assert_eq!(table.name(value).and_then(|it| table.value(it)), Some(value), "{title}");
    }
    for _ in 0..200 {
        let known = [(); 2].map(|()| rng.choice(entries).unwrap().1.bits());
        let (bit, any) = (1 << rng.u32(..64), rng.u64(..));
        for bits in [0, known[0], known[0] | known[1], known[0] ^ bit, any, u64::MAX] {
            let (value, text) = (T::from_bits(bits), table.show(T::from_bits(bits)).to_string());
            assert_eq!(read(table, &text), value, "{title}: {text}");
        }
    }
    let lacking = constants.iter().filter(|(name, value)| table.value(name) != Some(*value));
    lacking.map(|(name, _)| format!("{title} lacks {name}")).collect()
}

#[test]
#[allow(clippy::unnecessary_cast)]
fn every_table_has_its_constants_and_prints_what_reads_back() {
    let faults = include!(concat!(env!("OUT_DIR"), "/tables.rs"));
    assert!(faults.len() > 100, "the tables were not all found");
    assert!(faults.concat().is_empty(), "{:#?}", faults.concat());
}
