//! The requests in the README and the docs give the answers that stand beside them.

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
    let server = Server::start();
    assert_eq!(
        ["README.md", "docs/reference/api.md", "docs/reference/mexican-train.md", "docs/reference/matches.md", "docs/reference/branches.md"]
            .map(|page| run_examples(&server, page)),
        [1, 5, 1, 1, 1]
    );
}

#[test]
fn the_pictures_in_the_docs_are_current() {
    for name in ["table", "trains", "lanes", "branches"] {
        let picture = Server::start().post("render", project_file(&format!("docs/pictures/{name}.json"))).text;
        assert_current(&format!("docs/pictures/{name}.svg"), &picture);
    }
}
