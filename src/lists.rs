//! Makes the public lists of functions from the generator's one list.

/// Its sections are the core functions, the GL functions that have no suffix, the other extension
/// functions that have a dispatch slot, and the rest.
macro_rules! lists {
    (core { $($core:tt)* } gl { $($gl:tt)* } dispatched { $($dispatched:tt)* } other { $($other:tt)* }) => {
        /// Invokes the macro given, once, with every OpenCL function of the crate root.
        ///
        /// Each function comes with its docs, in the form that this example matches. The types
        /// have full paths, so the caller needs no imports.
        ///
        /// ```
        /// macro_rules! arities {
        ///     ($($(#[$doc:meta])* fn $name:ident($($arg:ident: $type:ty),* $(,)?) $(-> $result:ty)?;)*) => {
        ///         const ARITIES: &[(&str, &[&str])] = &[$((stringify!($name), &[$(stringify!($arg)),*])),*];
        ///     };
        /// }
        /// rawcl_sys::for_each_function!(arities);
        /// assert!(ARITIES.contains(&("clFinish", &["command_queue"])));
        /// ```
        #[macro_export]
        macro_rules! for_each_function {
            ($m:ident) => { $m! { $($core)* $($gl)* } };
        }

        /// As [`for_each_function!`], with every function of [`ext::Functions`](crate::ext::Functions).
        #[macro_export]
        macro_rules! for_each_extension_function {
            ($m:ident) => { $m! { $($gl)* $($dispatched)* $($other)* } };
        }

        /// As [`for_each_function!`], with every field of [`cl_icd_dispatch`](crate::cl_icd_dispatch):
        /// the same functions, and the extension functions that a loader passes through layers.
        #[macro_export]
        macro_rules! for_each_dispatched_function {
            ($m:ident) => { $m! { $($core)* $($gl)* $($dispatched)* } };
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/signatures.rs"));
