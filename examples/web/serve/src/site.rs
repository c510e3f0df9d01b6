//! Making the folder of static files: the page as it is written, and the WebAssembly modules.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const MODULES: [&str; 2] = ["games", "perfect"];

/// Builds the site afresh, and returns its folder.
pub fn build() -> Result<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("the package has moved")?;
    check_target()?;
    let compiled = compile(root)?;

    let site = root.join("target").join("site");
    if site.exists() {
        fs::remove_dir_all(&site).with_context(|| format!("cannot replace {}", site.display()))?;
    }
    let page = root.join("page");
    for file in files_in(&page)? {
        let copy = site.join(&file);
        fs::create_dir_all(copy.parent().unwrap_or(&site))?;
        fs::copy(page.join(&file), copy)?;
    }
    for module in MODULES {
        Bindgen::new()
            .input_path(compiled.join(module).with_extension("wasm"))
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .remove_name_section(true)
            .generate(site.join("wasm"))?;
    }
    Ok(site)
}

/// The path of every file under `folder`, relative to it.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            files.extend(files_in(&entry.path())?.into_iter().map(|file| name.join(file)));
        } else {
            files.push(name);
        }
    }
    Ok(files)
}

fn check_target() -> Result<()> {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let query = Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    let folder = String::from_utf8(query.context("cannot run rustc")?.stdout)?;
    ensure!(
        Path::new(folder.trim()).is_dir(),
        "Rust's WebAssembly target is missing. Install it with:\n\n    rustup target add {TARGET}\n"
    );
    Ok(())
}

/// Compiles the modules, and returns the folder that they are in.
fn compile(root: &Path) -> Result<PathBuf> {
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .current_dir(root)
        .args(["build", "--release", "--target", TARGET, "--target-dir", "target"])
        .args(MODULES.iter().flat_map(|module| ["--package", module]))
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "the WebAssembly modules did not compile; see the messages above");
    Ok(root.join("target").join(TARGET).join("release"))
}
