//! What the tests share. Each uses only a part.
#![allow(dead_code)]

pub mod fake;
pub mod model;
pub mod process;
pub mod real;
pub mod table;
