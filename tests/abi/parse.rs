//! Reads preprocessed C declarations and spells their types in Rust. It shares nothing with the
//! generator, so that a name or a type which the generator gets wrong shows up as a difference.

pub type Tokens<'a> = &'a [&'a str];

/// Splits C into tokens, without the compiler's attributes.
pub fn tokens(mut text: &str) -> Vec<&str> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut all = vec![];
    loop {
        text = text.trim_start();
        if text.is_empty() {
            break;
        }
        let end = text.find(|c| !is_word(c)).unwrap_or(text.len()).max(1);
        all.push(&text[..end]);
        text = &text[end..];
    }
    while let Some(at) = all.iter().position(|it| *it == "__attribute__") {
        all.drain(at..at + inside(&all[at + 1..]).len() + 3);
    }
    all.retain(|it| !["__extension__", "extern"].contains(it));
    all
}

fn depth_change(token: &str) -> i32 {
    i32::from(["(", "{"].contains(&token)) - i32::from([")", "}"].contains(&token))
}

/// What lies between the first bracket and its partner.
pub fn inside(tokens: Tokens<'_>) -> Tokens<'_> {
    let start = tokens.iter().position(|it| depth_change(it) == 1).expect("a bracket");
    let mut depth = 0;
    let length = tokens[start..].iter().position(|it| {
        depth += depth_change(it);
        depth == 0
    });
    &tokens[start + 1..start + length.expect("a closing bracket")]
}

/// Splits at each `separator` outside brackets, and after the body of a static function.
pub fn split<'a>(tokens: Tokens<'a>, separator: &str) -> Vec<Tokens<'a>> {
    let (mut parts, mut start, mut depth) = (vec![], 0, 0);
    for (at, token) in tokens.iter().enumerate() {
        depth += depth_change(token);
        if depth == 0 && (*token == separator || *token == "}" && tokens[start] == "static") {
            parts.push(&tokens[start..at]);
            start = at + 1;
        }
    }
    parts.push(&tokens[start..]);
    parts.retain(|part| !part.is_empty());
    parts
}

/// The name and Rust type in a declaration. A function's type is that of a nullable pointer to it.
pub fn declaration<'a>(tokens: Tokens<'a>, is_parameter: bool) -> (&'a str, String) {
    let end = tokens.iter().position(|it| ["(", "["].contains(it)).unwrap_or(tokens.len());
    let (head, tail) = tokens.split_at(end);
    let (name, head, tail) = match tail {
        ["(", "*", name, ")", tail @ ..] => (*name, head, tail),
        ["(", "*", ")", tail @ ..] => ("", head, tail),
        _ if head.len() == 1 || head.ends_with(&["*"]) => ("", head, tail),
        _ => (head[end - 1], &head[..end - 1], tail),
    };
    let rust = match tail {
        [] => rust_type(head),
        ["[", ..] if is_parameter => rust_type(&[head, &["*"]].concat()),
        ["[", length, "]"] => format!("[{}; {length}]", rust_type(head)),
        _ => {
            let parameters = split(inside(tail), ",").into_iter().filter(|it| *it != ["void"]);
            let parameters: Vec<_> = parameters.map(|it| declaration(it, true).1).collect();
            let result = if head == ["void"] { "()".into() } else { rust_type(head) };
            format!("Option<unsafe extern \"system\" fn({}) -> {result}>", parameters.join(", "))
        }
    };
    (name, rust)
}

fn rust_type(tokens: Tokens) -> String {
    match tokens {
        [function, "*"] if function.starts_with("cl") && function.ends_with("_t") => {
            function.to_string()
        }
        [pointee @ .., "*"] => {
            let is_const = match pointee.contains(&"*") {
                true => pointee.ends_with(&["const"]),
                false => pointee.contains(&"const"),
            };
            format!("*{} {}", if is_const { "const" } else { "mut" }, rust_type(pointee))
        }
        ["const" | "struct", rest @ ..] | [rest @ .., "const"] => rust_type(rest),
        ["unsigned", name] => format!("core::ffi::c_u{name}"),
        [name @ ("void" | "char" | "int" | "float" | "double")] => format!("core::ffi::c_{name}"),
        [name] => name.to_string(),
        _ => panic!("cannot read the type {tokens:?}"),
    }
}
