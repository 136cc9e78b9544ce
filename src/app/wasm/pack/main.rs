//! `pack MODULE FOLDER` does what the `wasm-bindgen` command would, so that none need be installed.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        return Err("usage: pack MODULE FOLDER".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name("bindings")
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
