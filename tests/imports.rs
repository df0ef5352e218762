//! Imports point down the list in `docs/architecture.md`, never up.
#![cfg(test)]

use std::fs;
use std::path::Path;

fn sources(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn no_module_imports_one_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let rows = page.lines().skip_while(|line| !line.starts_with("| Under")).skip(2).take_while(|line| !line.is_empty());
    let paths: Vec<&str> = rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2)).collect();
    assert_eq!(
        paths.len() + ["lib.rs", "playground", "swagger-ui"].len(),
        fs::read_dir(root.join("src")).unwrap().count()
    );
    for (index, path) in paths.iter().enumerate() {
        let text = sources(&root.join("src").join(path));
        let imports: Vec<&str> = text.split("crate::").skip(1).map(|rest| rest.split(';').next().unwrap()).collect();
        for above in paths[..index].iter().map(|above| above.trim_end_matches(".rs").trim_end_matches('/')) {
            let names_it = |import: &&&str| match import.strip_prefix('{') {
                Some(list) => list.split([',', ' ', '}']).any(|name| name == above),
                None => import.split("::").next() == Some(above),
            };
            assert_eq!(imports.iter().find(names_it), None, "{path}");
        }
    }
}
