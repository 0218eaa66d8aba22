//! What each function's generated `read_all` calls, once for each key.

use super::{Key, Value, function::Function};
use crate::{Error, cl_uint, info::Plain, names::Names};
use alloc::{boxed::Box, vec::Vec};
use core::fmt::{Debug, LowerHex};

type Visitor<'a> = dyn FnMut(&'static str, cl_uint, Result<&dyn Debug, Error>) + 'a;

/// The type of a table of names.
pub(super) trait Number: Plain + PartialEq + LowerHex + TryInto<u64> {}
impl<T: Plain + PartialEq + LowerHex + TryInto<u64>> Number for T {}

/// Reads keys of one object, and hands each result to a visitor in a form that prints well.
pub(super) struct Reader<'a, 'v, F: Function>(F::Args<'a>, &'v mut Visitor<'v>);

impl<'a, 'v, F: Function> Reader<'a, 'v, F> {
    /// # Safety
    ///
    /// For as long as the reader lives, `args` must be as [`Key::get`] wants them.
    pub(super) unsafe fn new(args: F::Args<'a>, visit: &'v mut Visitor<'v>) -> Self {
        Self(args, visit)
    }

    pub(super) fn as_it_is<T: Value + Debug>(&mut self, key: Key<F, T>) {
        self.read(key, |value| value);
    }

    pub(super) fn by_name<T: Number>(&mut self, key: Key<F, T>, names: Names<T>) {
        self.read(key, |value| names.show(value));
    }

    /// Shows a list by its names. A 0 in a list means "none", so it shows as 0 even if it has a name.
    pub(super) fn each_by_name<T: Number>(&mut self, key: Key<F, Vec<T>>, names: Names<T>) {
        let show = |value: T| -> Box<dyn Debug> {
            if value == T::zeroed() { Box::new(0) } else { Box::new(names.show(value)) }
        };
        self.read(key, |list| Vec::from_iter(list.into_iter().map(show)));
    }

    fn read<T: Value, S: Debug>(&mut self, key: Key<F, T>, show: impl FnOnce(T) -> S) {
        let Self(args, visit) = self;
        // SAFETY: the caller of `new` vouches for the arguments.
        match unsafe { key.get(*args) } {
            Ok(value) => visit(key.name, key.param, Ok(&show(value))),
            Err(error) => visit(key.name, key.param, Err(error)),
        }
    }
}
