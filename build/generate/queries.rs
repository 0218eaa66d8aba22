//! Writes a type of `info::function` from the signature of its C function.

use super::{NO_COMMENT, docs, text};
use syn::{FnArg, Signature};

/// Writes the type `kind`, whose docs list the arguments of its keys. Those are the function's
/// pointer if that is an extension's, then the C arguments that come before `param_name`, then a
/// sub-group query's input. `input` is the name and type of that, and both are empty if it has none.
pub fn item(kind: &str, signature: &Signature, is_extension: bool, input: (&str, &str)) -> String {
    let mut args: Vec<(String, String)> = signature.inputs.iter().filter_map(declared).collect();
    let passed: String = args.iter().map(|(name, _)| format!("{name},")).collect();
    args.truncate(args.iter().take_while(|(name, _)| name != "param_name").count());

    let (mut function, mut checks) = (text(&signature.ident), String::new());
    if is_extension {
        args.insert(0, ("function".into(), format!("{function}_fn")));
        checks += "let Some(function) = function else { return CL_INVALID_OPERATION };";
        function = "function".into();
    }
    let (name, rust_type) = input;
    if !name.is_empty() {
        args.push((name.into(), rust_type.into()));
        checks += &format!(
            "let Some((input_value_size, input_value)) = checked_{name}(&{name})
            else {{ return CL_INVALID_VALUE }};"
        );
    } else if passed.contains("input_value") {
        checks += "let (input_value_size, input_value) = (0, core::ptr::null());";
    } else if function == "clGetProgramInfo" {
        checks += "if param_name == CL_PROGRAM_KERNEL_NAMES && let Some(code) = unsafe {
            kernel_names(program, param_value_size, param_value, param_value_size_ret)
        } { return code; }";
    }

    let listed: Vec<String> = args.iter().map(|(name, it)| format!("`{name}: {it}`")).collect();
    let (names, types): (Vec<String>, Vec<String>) = args.into_iter().unzip();
    let (doc, names, types) = (docs(&(listed.join(",\n") + ".")), names.join(","), types.join(","));
    format!(
        "{doc} #[derive(Debug)] pub enum {kind} {{}}
        impl Sealed for {kind} {{}}
        impl Function for {kind} {{
            type Args<'a> = ({types});
            const IS_EXTENSION: bool = {is_extension};
            #[inline(always)] {NO_COMMENT}
            unsafe fn call(
                ({names}): Self::Args<'_>, param_name: cl_uint,
                param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t,
            ) -> cl_int {{ {checks} unsafe {{ {function}({passed}) }} }}
        }}"
    )
}

/// An argument's name, and its type as a reader would write it.
fn declared(argument: &FnArg) -> Option<(String, String)> {
    let FnArg::Typed(it) = argument else { return None };
    Some((text(&it.pat), text(&it.ty).replace("* ", "*").replace("libc :: ", "")))
}
