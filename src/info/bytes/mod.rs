//! Gets a value's bytes out of a driver, and knows no particular query. Sizes count bytes.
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
