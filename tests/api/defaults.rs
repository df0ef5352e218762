//! Writes `docs/defaults.md` from what `/v1/match/rules` answers, so that no default stands twice.

use boneyard_engine::Word;
use boneyard_engine::inside::referee::{MatchRules, Variant};
use serde_json::{Value, json};

use crate::harness::{Server, assert_current};

const INTRODUCTION: &str = "# The defaults of each game

Any [option](options.md) that you send wins over these presets.
`/v1/match/rules` answers the same for a lobby, and `cargo test` writes this page from its answers.
";

const OTHER_SEATS: &str = "## With other numbers of seats

A dash is a number of seats that teams cannot have. If the set cannot fill a game's usual hands, each seat gets an equal share of
three quarters of the set, rounded down.
";

fn options(server: &Server, game: Variant, seats: Option<u8>) -> Value {
    server.post("match/rules", json!({"rules": {"variant": game.word(), "seats": seats}})).json()["rules"].take()
}

/// Those of `rules` that are not as in `base`.
fn listed(rules: &Value, base: &Value) -> String {
    let own = rules.as_object().unwrap().iter().filter(|(name, value)| *name != "variant" && base[*name] != **value);
    Vec::from_iter(own.map(|(name, value)| format!("`{name}: {value}`"))).join(", ")
}

/// Names the options of `base` that `rules` does not have at all.
fn lacking(rules: &Value, base: &Value) -> String {
    let names = base.as_object().unwrap().keys().filter(|name| rules.get(name).is_none());
    names.map(|name| format!(", no `{name}`")).collect()
}

fn family(server: &Server, title: &str, base: Variant) -> String {
    let (usual, name) = (options(server, base, None), base.word());
    let mut text = format!(
        "\n## {title}\n\n`{name}` has {}.\n\n| Game | Is like `{name}`, but for |\n|---|---|\n",
        listed(&usual, &json!({}))
    );
    let is_alike = |game: &Variant| {
        *game != base && MatchRules::usual(*game).chain().is_some() == MatchRules::usual(base).chain().is_some()
    };
    for game in Variant::all().filter(is_alike) {
        let rules = options(server, game, None);
        text += &format!("| `{}` | {}{} |\n", game.word(), listed(&rules, &usual), lacking(&rules, &usual));
    }
    text
}

/// A row for each option of `game` whose default depends on the seats.
fn by_seats(server: &Server, game: Variant) -> String {
    let all = Vec::from_iter((2..=8).map(|seats| options(server, game, Some(seats))));
    let usual = options(server, game, None);
    let varies =
        |name: &&String| *name != "seats" && all.iter().any(|rules| rules.is_object() && rules[*name] != usual[*name]);
    let row = |name: &String| {
        let cells = all.iter().map(|rules| if rules.is_object() { rules[name].to_string() } else { "-".to_owned() });
        format!("| `{}` | `{name}` | {} |\n", game.word(), Vec::from_iter(cells).join(" | "))
    };
    usual.as_object().unwrap().keys().filter(varies).map(row).collect()
}

#[test]
fn the_page_of_defaults_is_current() {
    let server = Server::start();
    let mut page = INTRODUCTION.to_owned();
    page += &family(&server, "The chain games", Variant::Block);
    page += &family(&server, "Mexican Train and Chicken Foot", Variant::MexicanTrain);
    page += &format!("\n{OTHER_SEATS}\n| Game | Option | 2 | 3 | 4 | 5 | 6 | 7 | 8 |\n{}|\n", "|---".repeat(9));
    page.extend(Variant::all().map(|game| by_seats(&server, game)));
    assert_current("docs/defaults.md", &page);
}
