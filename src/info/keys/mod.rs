//! The typed keys. The generator writes one for each line of build/keys.txt.

#![allow(non_upper_case_globals, clippy::unnecessary_cast)] // the headers have names with `4x8BIT`

mod binaries;
pub mod function;
mod guards;
mod key;
mod read_all;
mod value;

pub use {key::Key, value::Value};

use crate::{info::bytes::protocol::Guess::*, *};
use alloc::{string::String, vec::Vec};
use core::fmt::Debug;
use {function::*, read_all::Reader};

// Each `read_all` passes its caller's promise about `args` on to the `Reader`.
include!(concat!(env!("OUT_DIR"), "/keys.rs"));
