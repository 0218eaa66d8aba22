//! The table of keys, and what the generator made of the headers, for checking one by the other.

use rawcl_sys::*;
use std::collections::BTreeMap;
use std::sync::LazyLock;

pub struct Row {
    /// The type in `info::function`.
    pub function: &'static str,
    pub name: &'static str,
    pub constant: &'static str,
    pub rust_type: &'static str,
    pub size: usize,
}

impl Row {
    fn new<F, T>(_: info::Key<F, T>, function: &'static str, names: &[&'static str]) -> Self {
        let (name, constant) = (names[0], names[names.len() - 1]);
        Self {
            function,
            name,
            constant,
            rust_type: std::any::type_name::<T>(),
            size: size_of::<T>(),
        }
    }

    /// The version that has the key, unless an extension does.
    pub fn core_since(&self) -> Option<cl_version> {
        let version = CONSTANTS[self.constant].origin.strip_prefix("OpenCL ")?;
        let mut numbers = version.split('.').map(|it| it.parse().unwrap());
        Some(CL_MAKE_VERSION(numbers.next()?, numbers.next()?, 0))
    }
}

macro_rules! keys {
    ($($function:ident { $($(#[$doc:meta])* $name:ident $(= $constant:ident)?: $type:ty $(, $rest:expr)*;)* })*) => {
        pub static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| vec![$($(
            Row::new(info::$name, stringify!($function), &[stringify!($name) $(, stringify!($constant))?]),
        )*)*]);
    };
}
include!("../../src/info/keys.rs");

pub fn row(name: &str) -> &'static Row {
    ROWS.iter().find(|row| row.name == name).unwrap()
}

pub struct Constant {
    pub c_type: &'static str,
    /// The first line of its docs.
    pub origin: &'static str,
}

pub static CONSTANTS: LazyLock<BTreeMap<&str, Constant>> = LazyLock::new(|| {
    let lines: Vec<&str> = include_str!("../../src/bindings.rs").lines().collect();
    let constant = |pair: &[&'static str]| {
        let (name, c_type) =
            pair[1].strip_prefix("pub const ")?.split_once(" =")?.0.split_once(": ")?;
        Some((name, Constant { c_type, origin: pair[0].strip_prefix("/// ")? }))
    };
    lines.windows(2).filter_map(constant).collect()
});
