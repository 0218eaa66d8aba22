//! The Rust side of the comparison that build.rs sets up.
#![cfg(test)]

mod names;

use rawcl_sys::*;
use std::{ffi::CStr, mem::offset_of};

#[allow(non_camel_case_types, clippy::type_complexity, clippy::unused_unit)]
mod types_and_signatures {
    use rawcl_sys::*;
    use std::primitive::{i8 as int8_t, i16 as int16_t, i32 as int32_t, i64 as int64_t};
    use std::primitive::{u8 as uint8_t, u16 as uint16_t, u32 as uint32_t, u64 as uint64_t};

    include!(concat!(env!("OUT_DIR"), "/types.rs"));
}

trait Show {
    fn show(self) -> String;
}

macro_rules! show_as_displayed {
    ($($type:ty),*) => {$(
        impl Show for $type {
            fn show(self) -> String { self.to_string() }
        }
    )*};
}
show_as_displayed!(i8, u8, i16, u16, i32, u32, i64, u64, isize, usize, &str);

impl Show for f64 {
    fn show(self) -> String {
        if self.is_nan() { "f64 NaN".into() } else { format!("f64 {:x}", self.to_bits()) }
    }
}

impl Show for f32 {
    fn show(self) -> String {
        f64::from(self).show().replacen("f64", "f32", 1)
    }
}

unsafe extern "C" {
    fn report(sink: extern "C" fn(*const c_char, *mut c_void), context: *mut c_void);
}

#[test]
fn values_and_layouts_equal_the_c_compilers() {
    extern "C" fn collect(text: *const c_char, list: *mut c_void) {
        unsafe { (*list.cast::<Vec<String>>()).push(CStr::from_ptr(text).to_str().unwrap().into()) }
    }
    let mut in_c = Vec::<String>::new();
    unsafe { report(collect, (&raw mut in_c).cast()) };
    let in_rust: Vec<(&str, String)> = include!(concat!(env!("OUT_DIR"), "/values.rs"));
    let types = include_str!(concat!(env!("OUT_DIR"), "/types.rs")).lines().count();
    println!("{} values and layouts, {types} types and signatures", in_c.len());

    assert_eq!(in_c.len(), in_rust.len());
    assert!(in_c.len() > 2500 && types > 1000, "the headers were not all read");
    let differences: Vec<String> = (in_rust.iter().zip(&in_c))
        .filter(|((_, rust), c)| rust != *c)
        .map(|((name, rust), c)| format!("{name} is {c} in C and {rust} in Rust"))
        .collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}
