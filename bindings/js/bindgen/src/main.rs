//! Writes the JavaScript bindings of a WebAssembly file. It stands in for the `wasm-bindgen`
//! command, so that the lock file keeps the tool and the crate at one version.

use std::error::Error;
use std::fs;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder] = &arguments[..] else { return Err("usage: bindgen WASM FOLDER".into()) };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(input).web(true)?.typescript(true).omit_default_module_path(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?;

    // The types mention `Symbol.dispose`, which a user's own settings may not declare.
    let types = Path::new(folder).join("native.d.ts");
    let declarations = fs::read_to_string(&types)?;
    Ok(fs::write(types, format!("/// <reference lib=\"esnext.disposable\" />\n{declarations}"))?)
}
