//! Gets a value's bytes out of a driver. All sizes here count bytes.
//!
//! This code names no query: a key tells it how to read. Two of those ways each serve one query:
//! `Method::Dimensions` the local size for a count of sub-groups, and `Nul::IsDropped` the build log.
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
