//! The half conversions, against the definition of the format, for all 65,536 values.
#![cfg(feature = "half")]

use rawcl_sys::*;

const MODES: [cl_half_rounding_mode; 4] = [CL_HALF_RTE, CL_HALF_RTZ, CL_HALF_RTP, CL_HALF_RTN];
const INFINITY: u16 = 0x7C00;

/// The value of a finite half. Infinity's bits give 65,536, the point that rounding treats as next.
fn value(half: u16) -> f64 {
    let (exponent, fraction) = (i32::from(half >> 10 & 31), f64::from(half & 1023));
    let magnitude =
        if exponent == 0 { 2.0 * fraction } else { 1024.0 + fraction } * 2_f64.powi(exponent - 25);
    if half >> 15 == 1 { -magnitude } else { magnitude }
}

fn both_conversions(number: f64, mode: cl_half_rounding_mode) -> [u16; 2] {
    unsafe { [cl_half_from_double(number, mode), cl_half_from_float(number as f32, mode)] }
}

#[test]
fn every_half_converts_exactly_and_back_in_every_mode() {
    for half in 0..=u16::MAX {
        let float = f64::from(unsafe { cl_half_to_float(half) });
        let results = MODES.map(|mode| both_conversions(float, mode));
        match half & 0x7FFF {
            ..INFINITY => assert_eq!(float.to_bits(), value(half).to_bits()),
            INFINITY => assert_eq!(float, value(half) * f64::INFINITY),
            _ => {
                assert!(
                    float.is_nan()
                        && results.as_flattened().iter().all(|it| it & 0x7FFF > INFINITY)
                );
                continue;
            }
        }
        assert_eq!(results, [[half; 2]; 4]);
    }
}

#[test]
fn every_gap_between_halves_rounds_as_its_mode_says() {
    for inner in (0..=u16::MAX).filter(|half| half & 0x7FFF < INFINITY) {
        let outer = inner + 1;
        let (up, down) = if inner >> 15 == 0 { (outer, inner) } else { (inner, outer) };
        for (share, nearest) in [(0.25, inner), (0.5, inner + inner % 2), (0.75, outer)] {
            let number = value(inner) + share * (value(outer) - value(inner));
            let results = MODES.map(|mode| both_conversions(number, mode));
            assert_eq!(results, [nearest, inner, up, down].map(|it| [it; 2]), "{number}");
        }
    }
}
