//! From a source file, as its author saved it, to something that runs.
//!
//! [`languages`] has a row for each language, with its tools and its harness from `templates/`.
//! [`code`] finds the function in the user's text, and [`adapt`] adds what the site would, without
//! moving any line. This file builds the result in a temporary folder.

mod adapt;
mod code;
mod languages;

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::{env, fs, io};

use tempfile::TempDir;

use self::adapt::Adapted;
use self::code::Code;
pub(super) use self::languages::with_stack_flag;
use self::languages::{Language, Toolchain};
use super::running::{Deadline, Invocation};
use crate::terminal::failure::{Failure, Fault};
use crate::terminal::input::Input;

/// Far more than a site takes.
const LONGEST_SOURCE: u64 = 4 << 20;
/// A compiler's first errors are the ones that matter.
const MOST_MESSAGE_LINES: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Function,
    Program,
}

pub(super) struct Source {
    /// As the user gave it.
    name: String,
    /// The folder that it is in.
    home: PathBuf,
    language: &'static Language,
    code: Code,
    workspace: TempDir,
}

impl Source {
    pub(super) fn read(path: &Path) -> Result<Self, Failure> {
        let name = path.display().to_string();
        let bytes = Input::open_binary(Some(path.as_os_str()), "solution")?;
        let bytes = bytes.read_up_to(LONGEST_SOURCE + 1)?;
        let language = Language::of(path)?;
        if bytes.len() as u64 > LONGEST_SOURCE {
            return Err(Failure::new(Fault::TooLarge, format!("{name} is over 4 MiB long")));
        }
        let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        let home = path::absolute(path).ok().and_then(|path| Some(path.parent()?.to_owned()));
        Ok(Self {
            name,
            home: home.unwrap_or_default(),
            language,
            code: Code::new(text, language.comments_and_strings),
            workspace: TempDir::with_prefix("boardmath-").map_err(Failure::no_temporary_file)?,
        })
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn has_function(&self) -> bool {
        self.code.function().is_some()
    }

    /// How many times the problem's limit a long input may take in this language.
    pub(super) fn slowness(&self) -> u32 {
        self.language.slowness
    }

    /// Builds it with the first of its language's toolchains that can, and tells how to run it.
    pub(super) fn build(&self, shape: Shape, deadline: &Deadline) -> Result<Invocation, Failure> {
        let function = self.code.function().filter(|_| shape == Shape::Function);
        let adapted = (self.language.adapt)(&self.code, function.as_ref());
        let folder = self.workspace.path().join(if function.is_some() { "call" } else { "run" });
        let folder = self.write(&adapted, &folder).map_err(Failure::no_temporary_file)?;

        let mut first_messages = None;
        for Toolchain { build, call, run } in self.language.toolchains {
            let invocation = |line, built| self.invocation(line, &adapted, &folder, built);
            match invocation(build, "").complete(deadline) {
                Ok(Some((true, built, _))) => {
                    return Ok(invocation(if function.is_some() { call } else { run }, &built));
                }
                Ok(Some((false, out, error))) => first_messages.get_or_insert(out + &error),
                Ok(None) => return Err(Failure::timed_out(deadline.timeout)),
                Err(_) => continue,
            };
        }
        Err(first_messages.map_or_else(|| self.language.missing(), |all| self.not_compiled(&all)))
    }

    /// Gives the folder by the name that tools will print.
    fn write(&self, adapted: &Adapted, folder: &Path) -> io::Result<PathBuf> {
        let own = (adapted.file.as_str(), adapted.text.as_str());
        for (name, text) in self.language.templates.iter().copied().chain([own]) {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().expect("it is in the folder"))?;
            fs::write(path, text)?;
        }
        if cfg!(windows) { Ok(folder.into()) } else { folder.canonicalize() }
    }

    /// A toolchain's `line`, with its placeholders filled in.
    fn invocation(&self, line: &str, adapted: &Adapted, folder: &Path, built: &str) -> Invocation {
        let mut words: Vec<OsString> = Vec::new();
        for word in line.split(' ') {
            match word {
                "{file}" => words.push(adapted.file.clone().into()),
                "{entry}" => words.push(adapted.entry.clone().into()),
                "{harness}" => words.extend(adapted.harness.iter().map(OsString::from)),
                "{home}" => words.push(self.home.clone().into()),
                "{built}" => words.push(built.trim_end().into()),
                "{executable}" => {
                    words.push(
                        folder.join("executable").with_extension(env::consts::EXE_EXTENSION).into(),
                    );
                }
                _ => words.push(word.into()),
            }
        }
        let in_folder = format!("{}{}", folder.display(), path::MAIN_SEPARATOR);
        let aliases = vec![
            (format!("file://{in_folder}"), String::new()),
            (in_folder, String::new()),
            (format!("./{}", adapted.file), adapted.file.clone()),
            (adapted.file.clone(), self.name.clone()),
        ];
        Invocation { words: with_stack_flag(words), folder: Some(folder.into()), aliases }
    }

    fn not_compiled(&self, messages: &str) -> Failure {
        let mut lines: Vec<&str> = messages.trim_end().lines().collect();
        if lines.len() > MOST_MESSAGE_LINES {
            lines.splice(MOST_MESSAGE_LINES.., ["..."]);
        }
        let messages = lines.join("\n").replace('\t', " ");
        Failure::new(Fault::DoesNotCompile, format!("{} does not compile:\n{messages}", self.name))
    }
}
