//! Writes a type of `info::function` from the signature of its C function.

use super::{NO_COMMENT, docs, text};
use syn::{FnArg, Signature};

/// The type `kind`. Its keys take the function's pointer if that is an extension's, then the
/// arguments that come before `param_name`, then a sub-group query's `input`. Its docs list them.
pub fn item(kind: &str, signature: &Signature, is_extension: bool, input: &str) -> String {
    let spell = |it: &FnArg| text(it).replace(" : ", ": ").replace("libc :: ", "");
    let mut args: Vec<String> = signature.inputs.iter().map(spell).collect();
    let (mut function, (passed, _)) = (text(&signature.ident), names_and_types(&args));
    args.truncate(args.iter().take_while(|it| !it.starts_with("param_name")).count());

    let mut checks = String::new();
    if is_extension {
        args.insert(0, format!("function: {function}_fn"));
        checks += "let Some(function) = function else { return CL_INVALID_OPERATION };";
        function = "function".into();
    }
    if let Some((name, _)) = input.split_once(": ") {
        args.push(input.into());
        checks += &format!(
            "let Some((input_value_size, input_value)) = checked_{name}(&{name})
            else {{ return CL_INVALID_VALUE }};"
        );
    } else if passed.contains("input_value") {
        checks += "let (input_value_size, input_value) = (0, core::ptr::null());";
    }

    let doc: String = docs(&format!("`{}`.", args.join("`,\n`").replace("* ", "*")));
    let (names, types) = names_and_types(&args);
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

/// `a, b` and `A, B`, given `a: A` and `b: B`.
fn names_and_types(args: &[String]) -> (String, String) {
    let (names, types): (Vec<&str>, Vec<&str>) =
        args.iter().filter_map(|it| it.split_once(": ")).unzip();
    (names.join(", "), types.join(", "))
}
