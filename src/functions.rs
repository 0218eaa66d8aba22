//! Makes the public lists of functions from the generator's, and declares the linked functions.

macro_rules! lists {
    ({ $($core:tt)* } { $($gl:tt)* } { $($dispatched:tt)* } { $($other:tt)* }) => {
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
all_functions!(lists);

#[cfg(not(feature = "dynamic"))]
macro_rules! linked {
    ($($(#[$doc:meta])* fn $name:ident $arguments:tt $(-> $result:ty)?;)*) => {
        #[cfg_attr(all(windows, not(target_arch = "x86")), link(name = "OpenCL", kind = "raw-dylib"))]
        #[cfg_attr(
            all(windows, target_arch = "x86"),
            link(name = "OpenCL", kind = "raw-dylib", import_name_type = "undecorated")
        )]
        unsafe extern "system" {
            $($(#[$doc])* pub fn $name $arguments $(-> $result)?;)*
        }
    };
}
#[cfg(not(feature = "dynamic"))]
for_each_function!(linked);
