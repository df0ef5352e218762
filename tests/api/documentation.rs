//! The manual is current: its answers, its pictures and its links.

use std::path::Path;

use serde_json::Value;

use crate::harness::{Server, assert_current, project_file};

/// Runs each `curl` block that a `json` block follows, and counts them.
fn run_examples(server: &Server, page: &str) -> usize {
    let text = project_file(page);
    let blocks: Vec<&str> = text.split("```").skip(1).step_by(2).collect();
    let examples = blocks
        .windows(2)
        .filter_map(|pair| Some((pair[0].strip_prefix("sh\ncurl ")?, pair[1].strip_prefix("json\n")?)));
    let run = |(command, shown): (&str, &str)| {
        let route = command.split("localhost:8080/v1/").nth(1).and_then(|rest| rest.split(' ').next()).unwrap();
        let answer = server.post(route, command.split('\'').nth(1).unwrap());
        assert_eq!(answer.json(), serde_json::from_str::<Value>(shown).unwrap(), "{page}: {command}");
    };
    examples.map(run).count()
}

#[test]
fn the_examples_give_the_answers_shown() {
    assert_eq!(run_examples(&Server::start(), "docs/reference/api.md"), 1);
}

fn pages_in(folder: &str) -> Vec<String> {
    let entries = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    entries.map(|entry| format!("{folder}/{}", entry.unwrap().file_name().display())).collect()
}

#[test]
fn the_guides_and_the_reference_stay_short() {
    let pages = ["docs/guides", "docs/reference"].map(pages_in).concat();
    let words: usize = pages.iter().map(|page| project_file(page).split_whitespace().count()).sum();
    assert!((10_000..=14_000).contains(&words), "{words}");
}

/// What a link to `heading` has after its `#`.
fn anchor(heading: &str) -> String {
    let kept = heading.trim_start_matches('#').trim().chars().filter(|it| it.is_alphanumeric() || " -_".contains(*it));
    String::from_iter(kept).to_lowercase().replace(' ', "-")
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let others =
        ["", "js/", "examples/colyseus/", "examples/expo/", "examples/three/"].map(|at| format!("{at}README.md"));
    let pages = ["docs/guides", "docs/reference", "docs/internals"].map(pages_in).concat();
    let mut broken = Vec::new();
    for page in pages.into_iter().chain(others).chain(["CHANGELOG.md".to_owned()]) {
        let (text, here) = (project_file(&page), Path::new(env!("CARGO_MANIFEST_DIR")).join(&page));
        for link in text.split("](").skip(1).filter_map(|rest| rest.split(')').next()).filter(|it| !it.contains("://"))
        {
            let (path, heading) = link.split_once('#').unwrap_or((link, ""));
            let file = if path.is_empty() { here.clone() } else { here.with_file_name(path) };
            let has_heading = |text: String| text.lines().any(|line| line.starts_with('#') && anchor(line) == heading);
            if !(file.exists() && (heading.is_empty() || std::fs::read_to_string(file).is_ok_and(has_heading))) {
                broken.push(format!("{page}: {link}"));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_pictures_in_the_docs_are_current() {
    for name in ["placement", "train", "trains", "lanes", "branches"] {
        let picture = Server::start().post("render", project_file(&format!("docs/pictures/{name}.json"))).text;
        assert_current(&format!("docs/pictures/{name}.svg"), &picture);
    }
}
