//! What each language's source needs before it builds as it would on the site. Whatever is added
//! goes on a line that is already there or after the last, so line numbers stay the user's own.

use super::code::{Code, Function, regex};

pub(super) struct Adapted {
    /// The name to save the text under.
    pub(super) file: String,
    pub(super) text: String,
    /// Where running starts, such as a class, where the language must be told.
    pub(super) entry: String,
    /// The compiler's further arguments, which bring in the harness.
    pub(super) harness: &'static [&'static str],
}

impl Adapted {
    fn new(file: &str, text: String) -> Self {
        Self { file: file.into(), text, entry: String::new(), harness: &[] }
    }
}

pub(super) fn python(code: &Code, _: Option<&Function>) -> Adapted {
    // The text is saved as UTF-8, whatever its first lines say.
    let declaration = regex(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
    Adapted::new("judged.py", declaration.replace(&code.text, "${1}utf-8").into_owned())
}

pub(super) fn cpp(code: &Code, function: Option<&Function>) -> Adapted {
    let Some(Function { name, scopes, .. }) = function else {
        return Adapted {
            harness: &["-include", "gets.h"],
            ..Adapted::new("judged.cpp", code.text.clone())
        };
    };
    let callee = match scopes.last() {
        None => name.clone(),
        Some(scope) if code.has(&format!(r"\bnamespace\s+{scope}\b")) => {
            format!("{}::{name}", scopes.join("::"))
        }
        Some(_) => format!("{}().{name}", scopes.join("::")),
    };
    let call =
        format!("boardmath_rolls boardmath_call(boardmath_board& b) {{ return {callee}(b); }}");
    let text = format!("{}\n{call}\n", code.text);
    Adapted { harness: &["-include", "harness.hpp"], ..Adapted::new("judged.cpp", text) }
}

pub(super) fn c(code: &Code, function: Option<&Function>) -> Adapted {
    let Some(Function { name, .. }) = function else {
        return Adapted::new("judged.c", code.text.clone());
    };
    let call = format!("int boardmath_call(int** b, int n, int* w) {{ return {name}(b, n, w); }}");
    let text = format!("{}\n{call}\n", code.text);
    Adapted { harness: &["-include", "harness.h"], ..Adapted::new("judged.c", text) }
}

pub(super) fn java(code: &Code, function: Option<&Function>) -> Adapted {
    const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
        import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";
    let mut text = code.text.clone();
    let main = code.find(r"\bvoid\s+main\s*\(").map(|main| code.scopes(main.start));
    let mut scopes = function.map(|function| function.scopes.clone()).or(main).unwrap_or_default();
    if function.is_some() && scopes.is_empty() {
        let header = code.find_all(r"\b(?:package|import)\b[^;]*;");
        text.insert_str(header.last().map_or(0, |line| line.end), "class Solution { ");
        text += "\n}\n";
        scopes.push("Solution".into());
    }
    if let Some(package) = code.find(r"\bpackage\s[^;\n]*;") {
        text.replace_range(package, "");
    }
    if function.is_some() {
        text.insert_str(0, IMPORTS);
    }
    // A public class must be in a file of its name.
    let public = code.find_all(r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+(\w+)");
    let public = public.into_iter().find(|name| code.scopes(name.start).is_empty());
    let stem = public.map_or("Judged", |name| &code.text[name]);
    Adapted {
        file: format!("{stem}.java"),
        text,
        entry: if scopes.is_empty() { stem.into() } else { scopes.join("$") },
        harness: if function.is_some() { &["BoardmathHarness.java"] } else { &[] },
    }
}

pub(super) fn javascript(code: &Code, function: Option<&Function>) -> Adapted {
    let is_module = code.has(r"(?m)^\s*(?:import\s*[\w{*;\s]|export\b)");
    script(code, function, if is_module { "judged.mjs" } else { "judged.cjs" })
}

pub(super) fn typescript(code: &Code, function: Option<&Function>) -> Adapted {
    script(code, function, "judged.ts")
}

fn script(code: &Code, function: Option<&Function>, file: &str) -> Adapted {
    let mut text = regex(r"\A#!.*").replace(&code.text, "").into_owned();
    if let Some(Function { name, scopes, .. }) = function {
        // It comes first, so that an example call that throws cannot hide the function.
        let owner = scopes.last().map_or("undefined", String::as_str);
        text.insert_str(0, &format!("boardmathFind({name:?}, () => {name}, () => {owner}); "));
    }
    Adapted::new(file, text)
}

pub(super) fn rust(code: &Code, function: Option<&Function>) -> Adapted {
    let Some(Function { name, scopes, parameters }) = function else {
        return Adapted { harness: &["judged.rs"], ..Adapted::new("judged.rs", code.text.clone()) };
    };
    let path = scopes.join("::");
    let callee = match scopes.is_empty() {
        true => name.clone(),
        false if parameters.contains("self") => format!("{path}.{name}"),
        false => format!("{path}::{name}"),
    };
    let is_borrowed = parameters.rsplit(':').next().is_some_and(|kind| kind.contains('&'));
    let board = if is_borrowed { "&mut board" } else { "board" };
    let text = format!(
        "{}\nuse super::*;\npub fn boardmath_call(mut board: Vec<Vec<i32>>) -> String {{ \
         format!(\"{{:?}}\", {callee}({board})) }}\n",
        code.text
    );
    Adapted { harness: &["harness.rs"], ..Adapted::new("judged.rs", text) }
}

pub(super) fn go(code: &Code, function: Option<&Function>) -> Adapted {
    const PACKAGES: [&str; 10] = [
        "bytes",
        "container/heap",
        "container/list",
        "fmt",
        "math",
        "math/bits",
        "slices",
        "sort",
        "strconv",
        "strings",
    ];
    let mut head = String::from("package main");
    let mut tail = String::new();
    if let Some(Function { name, .. }) = function {
        for path in PACKAGES {
            let package = path.rsplit('/').next().unwrap_or(path);
            let is_used = code.has(&format!(r"[^.\w]{package}\.[A-Z]"));
            let is_own = code.has(&format!(r"\b{package}\s*:=|\b(?:var|type)\s+{package}\b"));
            let is_imported = code.text.contains(&format!("{path:?}"));
            let is_shadowed = is_own && !code.has(&format!(r"\b{package}\.(?:New|Init)\("));
            if is_used && !is_imported && !is_shadowed {
                head += &format!("; import {path:?}");
            }
        }
        tail += &format!("func boardmathCall(board [][]int) int {{ return {name}(board) }}\n");
        // Go has these two built in only from version 1.21.
        for (extreme, sign) in [("min", '<'), ("max", '>')] {
            if !code.has(&format!(r"\b(?:func|var|const)\s+{extreme}\b")) {
                tail += &format!(
                    "func {extreme}(best int, others ...int) int {{ for _, other := range others \
                     {{ if other {sign} best {{ best = other }} }}; return best }}\n"
                );
            }
        }
        if !code.has(r"\bfunc\s+main\s*\(") {
            tail += "func main() {}\n";
        }
    }
    let mut text = format!("{}\n{tail}", code.text);
    match code.find(r"(?m)^\s*(package\s+\w+)") {
        Some(package) => text.replace_range(package, &head),
        None => text.insert_str(0, &format!("{head}; ")),
    }
    let harness: &[&str] = if function.is_some() { &["zharness.go"] } else { &[] };
    Adapted { harness, ..Adapted::new("judged.go", text) }
}
