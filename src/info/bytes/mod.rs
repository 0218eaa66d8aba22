//! Gets a value's bytes out of a driver. All sizes here count bytes.
//!
//! This code does not know which query it is reading. A key tells it how to ask, with a `Method`, and
//! for a text also what a NUL means, with a `Nul`.
//!
//! `protocol` is the part to read first. `array`, `text` and `fill` make results with it.
//!
//! Every function here is generic or `#[inline]`, so that only the programs that use it compile it.

pub(crate) mod array;
pub(crate) mod fill;
pub(crate) mod memory;
pub(crate) mod plain;
pub(crate) mod protocol;
pub(crate) mod text;
