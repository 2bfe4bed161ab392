//! The table of languages.

use std::ffi::OsString;
use std::path::Path;

use super::adapt::{self, Adapted};
use super::code::{AS_IN_C, AS_IN_JAVASCRIPT, AS_IN_PYTHON, Code, Function};
use crate::terminal::failure::{Failure, Fault};

pub(super) struct Language {
    name: &'static str,
    pub(super) extensions: &'static [&'static str],
    /// A pattern for them.
    pub(super) comments_and_strings: &'static str,
    pub(super) adapt: fn(&Code, Option<&Function>) -> Adapted,
    /// The files that go beside the user's, by their names.
    pub(super) templates: &'static [(&'static str, &'static str)],
    /// Each is tried until one builds the source. The first that is installed explains a failure.
    pub(super) toolchains: &'static [Toolchain],
    /// How many times the problem's limit a long input may take. The limit is meant for compiled
    /// code, and on Codeforces, Python is run by PyPy.
    pub(super) slowness: u32,
}

/// Command lines. A word in braces is a field of [`Adapted`], the `{executable}` to make, the
/// user's own folder (`{home}`), or what the build printed (`{built}`).
pub(super) struct Toolchain {
    pub(super) build: &'static str,
    /// Runs the harness of a function.
    pub(super) call: &'static str,
    /// Runs a program.
    pub(super) run: &'static str,
}

macro_rules! templates {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("templates/", $name)))),*] };
}

const fn native(build: &'static str) -> Toolchain {
    Toolchain { build, call: "{executable}", run: "{executable}" }
}

/// The build prints the interpreter's own path, since a version manager's stand-in is slow to start.
const fn python(build: &'static str) -> Toolchain {
    Toolchain { build, call: "{built} -B harness.py {file} {home}", run: "{built} {file}" }
}

const LANGUAGES: [Language; 8] = [
    Language {
        name: "Python",
        extensions: &["py", "py3", "python3"],
        comments_and_strings: AS_IN_PYTHON,
        adapt: adapt::python,
        templates: templates!["check.py", "harness.py"],
        toolchains: &[python("python3 check.py {file}"), python("python check.py {file}")],
        slowness: 5,
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "hpp"],
        comments_and_strings: AS_IN_C,
        adapt: adapt::cpp,
        templates: templates!["harness.hpp", "gets.h", "include/bits/stdc++.h"],
        // The sites offer several standards, and old code does not build under a new one.
        toolchains: &[
            native(
                "c++ -std=gnu++2b -O2 -w -DONLINE_JUDGE -idirafter include -iquote {home} {harness} {file} -o {executable}",
            ),
            native(
                "c++ -std=gnu++17 -O2 -w -DONLINE_JUDGE -idirafter include -iquote {home} {harness} {file} -o {executable}",
            ),
            native(
                "c++ -std=gnu++11 -O2 -w -DONLINE_JUDGE -idirafter include -iquote {home} {harness} {file} -o {executable}",
            ),
        ],
        slowness: 1,
    },
    Language {
        name: "C",
        extensions: &["c"],
        comments_and_strings: AS_IN_C,
        adapt: adapt::c,
        templates: templates!["harness.h"],
        toolchains: &[
            native(
                "cc -std=gnu11 -O2 -w -DONLINE_JUDGE -iquote {home} {harness} {file} -o {executable} -lm",
            ),
            native(
                "cc -std=gnu89 -O2 -w -DONLINE_JUDGE -iquote {home} {harness} {file} -o {executable} -lm",
            ),
        ],
        slowness: 1,
    },
    Language {
        name: "Java",
        extensions: &["java"],
        comments_and_strings: AS_IN_C,
        adapt: adapt::java,
        templates: templates!["BoardmathHarness.java", "javafx/util/Pair.java"],
        toolchains: &[Toolchain {
            build: "javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -cp . {file} {harness}",
            call: "java -XX:+UseSerialGC -XX:-UsePerfData -cp . BoardmathHarness {entry}",
            // The optimising compiler takes seconds to back out of a recursion a million deep.
            run: "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true -cp . {entry}",
        }],
        slowness: 2,
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        comments_and_strings: AS_IN_JAVASCRIPT,
        adapt: adapt::javascript,
        templates: templates!["harness.cjs", "queues.cjs"],
        toolchains: &[Toolchain {
            build: "node --check {file}",
            call: "node harness.cjs {file} {home}",
            run: "node {file}",
        }],
        slowness: 4,
    },
    Language {
        name: "TypeScript",
        extensions: &["ts", "mts", "cts"],
        comments_and_strings: AS_IN_JAVASCRIPT,
        adapt: adapt::typescript,
        templates: templates!["harness.cjs", "queues.cjs", "transpile.cjs"],
        toolchains: &[Toolchain {
            build: "node transpile.cjs {file} {home}",
            call: "node --enable-source-maps harness.cjs {built} {home}",
            run: "node --enable-source-maps {built}",
        }],
        slowness: 4,
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        comments_and_strings: AS_IN_C,
        adapt: adapt::rust,
        templates: templates!["harness.rs"],
        toolchains: &[
            native(
                "rustc --edition 2021 -O -A warnings --cfg ONLINE_JUDGE {harness} -o {executable}",
            ),
            native(
                "rustc --edition 2024 -O -A warnings --cfg ONLINE_JUDGE {harness} -o {executable}",
            ),
        ],
        slowness: 1,
    },
    Language {
        name: "Go",
        extensions: &["go"],
        comments_and_strings: AS_IN_C,
        adapt: adapt::go,
        templates: templates!["zharness.go"],
        toolchains: &[native("go build -o {executable} {file} {harness}")],
        slowness: 1,
    },
];

/// Runtimes that ignore the system's limit on the stack, each with its own flag for 256 MB.
const STACK_FLAGS: [(&str, &str); 2] = [("java", "-Xss256m"), ("node", "--stack-size=250000")];

impl Language {
    pub(super) fn of(path: &Path) -> Result<&'static Self, Failure> {
        let extension = path.extension().unwrap_or_default();
        let is_its = |language: &&Self| {
            language.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        };
        LANGUAGES.iter().find(is_its).ok_or_else(|| {
            let known = LANGUAGES.map(|language| language.extensions[0]).join(", .");
            let message = format!(
                "the name {} tells no language that is known; end it in one of .{known}, \
                 or put the command that runs it after `--`",
                path.display()
            );
            Failure::new(Fault::BadUsage, message)
        })
    }

    pub(super) fn missing(&self) -> Failure {
        let tool = self.toolchains[0].build.split(' ').next().unwrap_or_default();
        let message = format!(
            "cannot run `{tool}`, which {} needs; install it, or add it to PATH",
            self.name
        );
        Failure::new(Fault::CannotRun, message)
    }
}

/// A command line, with the flag for a large stack if its program needs one. A flag of the user's
/// comes later, and so prevails.
pub(crate) fn with_stack_flag(mut words: Vec<OsString>) -> Vec<OsString> {
    let program = Path::new(&words[0]).file_stem().unwrap_or_default();
    if let Some((_, flag)) = STACK_FLAGS.iter().find(|(runtime, _)| program == *runtime) {
        words.insert(1, flag.into());
    }
    words
}
