//! The manual.

use std::fs;
use std::path::Path;

#[test]
fn every_rust_block_is_compiled_as_a_test() {
    let list = include_str!("../../src/lib.rs");
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs")).unwrap();
    let pages = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension() == Some("md".as_ref()));
    for page in pages {
        let (name, text) =
            (page.file_name().unwrap().to_str().unwrap(), fs::read_to_string(&page).unwrap());
        for fence in text.lines().map(str::trim).filter(|line| line.starts_with("```rust")) {
            assert!(!fence.contains("ignore"), "{name} skips a block");
            assert!(
                list.contains(&format!("\"docs/{name}\"")),
                "add {name} to the list in src/lib.rs"
            );
        }
    }
}

/// Doctests are built as one program, in another folder. If one of them cannot find its file there,
/// each is silently built by itself, which takes several times as long.
#[test]
fn a_doctest_that_reads_a_file_is_built_by_itself() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut paths = ["README.md", "docs", "src"].map(|name| root.join(name)).to_vec();
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|file| file.unwrap().path()));
        } else if path.extension().is_some_and(|kind| kind == "md" || kind == "rs") {
            for block in fs::read_to_string(&path).unwrap().split("```").skip(1).step_by(2) {
                let marks = ["#[path", "include!(", "include_bytes!(", "include_str!("];
                let reads_a_file = marks.iter().any(|mark| block.contains(mark));
                let is_alone = block.lines().next().unwrap().contains("standalone_crate");
                assert!(is_alone || !reads_a_file, "{}: ```{block}", path.display());
            }
        }
    }
}
