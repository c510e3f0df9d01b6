//! The manual.

use std::fs;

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
