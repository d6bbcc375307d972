//! The import rule of `docs/architecture.md`.

use std::path::{Path, PathBuf};

/// From the top down. Modules in one row do not import one another.
const ROWS: [&[&str]; 7] =
    [&["cli"], &["ui"], &["playtest"], &["picture"], &["store"], &["sim", "edit", "check", "format"], &["level"]];

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().expect("a module's folder").map(|entry| entry.expect("an entry").path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// The modules that follow `crate::`, alone or in braces.
fn imports(code: &str) -> Vec<&str> {
    let named = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list[..list.find(';').unwrap_or(list.len())].split(',').collect(),
        None => vec![rest],
    });
    named.filter_map(|path| path.trim_start().split(|c: char| !c.is_alphanumeric()).next()).collect()
}

#[test]
fn a_module_imports_only_the_rows_below_it() {
    for (row, modules) in ROWS.iter().enumerate() {
        for module in *modules {
            for file in files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module)) {
                let text = std::fs::read_to_string(&file).expect("source code");
                let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
                let code = lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
                let is_barred = |import: &&str| import != module && ROWS[..=row].concat().contains(import);
                assert_eq!(imports(&code).into_iter().find(is_barred), None, "in {}", file.display());
                assert!(*module == "ui" || !code.contains("egui"), "{} names egui", file.display());
            }
        }
    }
}
