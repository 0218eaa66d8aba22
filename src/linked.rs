//! The OpenCL functions, linked to the library.

macro_rules! linked {
    ($($(#[$doc:meta])* fn $name:ident $arguments:tt $(-> $result:ty)?;)*) => {
        #[cfg_attr(all(windows, not(target_arch = "x86")), link(name = "OpenCL", kind = "raw-dylib"))]
        #[cfg_attr(
            all(windows, target_arch = "x86"),
            link(name = "OpenCL", kind = "raw-dylib", import_name_type = "undecorated")
        )]
        unsafe extern "system" {$(
            $(#[$doc])*
            #[doc = include_str!("safety.md")]
            pub fn $name $arguments $(-> $result)?;
        )*}
    };
}
for_each_function!(linked);
