//! Imports point down the list in `docs/internals/architecture.md`, and the files of a folder import each other in no circle.
#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{ItemMod, UseTree};

/// A module, or an item in one, as the names that lead to it from the crate's root.
type Name = Vec<String>;

/// Collects what one file takes from the rest of the crate, outside its tests.
struct Imports {
    module: Name,
    found: Vec<Name>,
}

impl Imports {
    fn of(module: &[String], source: &str) -> Vec<Name> {
        let mut imports = Self { module: module.to_vec(), found: Vec::new() };
        imports.visit_file(&syn::parse_file(source).unwrap());
        imports.found
    }

    fn add(&mut self, path: &[String]) {
        let ups = path.iter().take_while(|name| *name == "super").count();
        if ups > 0 {
            self.found.push([&self.module[..self.module.len() - ups], &path[ups..]].concat());
        } else if path.len() > 1 && path[0] == "crate" {
            self.found.push(path[1..].to_vec());
        }
    }

    fn add_tree(&mut self, before: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [before, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&with(&path.ident), &path.tree),
            UseTree::Name(name) => self.add(&with(&name.ident)),
            UseTree::Rename(rename) => self.add(&with(&rename.ident)),
            UseTree::Glob(_) => self.add(before),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add_tree(before, tree)),
        }
    }
}

impl Visit<'_> for Imports {
    fn visit_use_tree(&mut self, tree: &UseTree) {
        self.add_tree(&[], tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add(&path.segments.iter().map(|segment| segment.ident.to_string()).collect::<Name>());
        visit::visit_path(self, path);
    }

    /// Only tests are modules inside a file.
    fn visit_item_mod(&mut self, _: &ItemMod) {}
}

const CRATES: [&str; 2] = ["src", "engine/src"];

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every module under `folder`, with what it imports.
fn modules(folder: &str) -> BTreeMap<Name, Vec<Name>> {
    let (mut modules, mut paths) = (BTreeMap::new(), vec![in_project(folder)]);
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let stem = path.strip_prefix(in_project(folder)).unwrap().with_extension("");
            let module: Name = stem.iter().filter(|it| *it != "mod").map(|it| it.display().to_string()).collect();
            modules.insert(module.clone(), Imports::of(&module, &fs::read_to_string(&path).unwrap()));
        }
    }
    modules
}

#[test]
fn every_way_to_write_an_import_is_seen() {
    let source = "use crate::{api::Problem, server::{self as s, *}}; use super::aim; fn f() { crate::bot::rank() }";
    let found = Imports::of(&["game", "place"].map(String::from), source);
    let found: Vec<_> = found.iter().map(|name| name.join("::")).collect();
    assert_eq!(found, ["api::Problem", "server::self", "server", "game::aim", "bot::rank"]);
}

#[test]
fn no_module_imports_one_above_it() {
    let page = fs::read_to_string(in_project("docs/internals/architecture.md")).unwrap();
    for folder in CRATES {
        let from_heading = page.lines().skip_while(|line| !line.starts_with(&format!("| Under `{folder}/`")));
        let rows = from_heading.skip(2).take_while(|line| !line.is_empty());
        let paths = rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2));
        let layers: Vec<&str> = paths.map(|path| path.trim_end_matches(".rs").trim_end_matches('/')).collect();
        let depth =
            |name: &Name| layers.iter().position(|layer| *layer == name[0]).expect("a layer is not on the page");
        for (module, imports) in modules(folder) {
            assert_eq!(imports.iter().find(|import| depth(import) < depth(&module)), None, "in {module:?}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let modules: BTreeMap<_, _> = CRATES.into_iter().flat_map(modules).collect();
    // An import is a step between the two modules at which the paths part.
    let step = |from: &Name, to: &Name| {
        let shared = from.iter().zip(to).take_while(|(one, other)| one == other).count();
        Some((from.get(..=shared)?.to_vec(), to.get(..=shared)?.to_vec())).filter(|(_, to)| modules.contains_key(to))
    };
    let mut steps: BTreeSet<_> =
        modules.iter().flat_map(|(from, imports)| imports.iter().filter_map(|to| step(from, to))).collect();
    assert!(steps.len() > 100);
    // A step to a module that imports nothing is in no circle, so only circles outlast this.
    while let Some(last) = steps.iter().find(|(_, to)| steps.iter().all(|(from, _)| from != to)).cloned() {
        steps.remove(&last);
    }
    assert_eq!(steps, BTreeSet::new());
}
