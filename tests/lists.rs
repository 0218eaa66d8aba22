//! The macros that list functions. Nothing is imported here, as their types need no imports.

/// How many fields a table of functions has.
fn slots<T>() -> usize {
    size_of::<T>() / size_of::<usize>()
}

#[test]
fn the_list_of_the_root_has_the_roots_signatures() {
    macro_rules! names {
        ($($(#[$doc:meta])* fn $name:ident($($arg:ident: $type:ty),* $(,)?) $(-> $result:ty)?;)*) => {
            [$({
                let _: unsafe extern "system" fn($($type),*) $(-> $result)? = rawcl_sys::$name;
                stringify!($name)
            }),*]
        };
    }
    let names = rawcl_sys::for_each_function!(names);
    for name in ["clGetPlatformIDs", "clGetKernelSuggestedLocalWorkSize", "clCreateFromGLBuffer"] {
        assert_eq!(names.iter().filter(|it| **it == name).count(), 1, "{name}");
    }
}

#[test]
fn the_other_lists_have_every_field_of_their_tables() {
    macro_rules! fields {
        ($($(#[$doc:meta])* fn $name:ident($($arg:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
            [$({
                let field: Option<unsafe extern "system" fn($($type),*) $(-> $result)?> = table!().$name;
                field.is_none()
            }),*]
        };
    }
    macro_rules! table(() => { rawcl_sys::ext::Functions::default() });
    assert_eq!(
        rawcl_sys::for_each_extension_function!(fields).len(),
        slots::<rawcl_sys::ext::Functions>()
    );
    macro_rules! table(() => { rawcl_sys::cl_icd_dispatch::default() });
    assert_eq!(
        rawcl_sys::for_each_dispatched_function!(fields).len(),
        slots::<rawcl_sys::cl_icd_dispatch>()
    );
}
