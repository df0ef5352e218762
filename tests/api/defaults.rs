//! Writes `docs/reference/defaults.md` from the declarations and what `/v1/match/rules` answers, so that no default stands twice.

use boneyard::openapi::catalogue;
use boneyard_engine::Word;
use boneyard_engine::inside::referee::{MatchRules, Variant};
use serde_json::{Value, json};

use crate::harness::{Server, assert_current};

const INTRODUCTION: &str = "# The games and their defaults

Any [option](options.md) that you send wins over these presets.
`/v1/match/rules` answers the same for a lobby, and `cargo test` writes this page.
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

fn games() -> String {
    let rows =
        catalogue().games.into_iter().map(|game| format!("| `{}` | {} | {} |\n", game.word, game.title, game.summary));
    format!("\n## The games\n\n| `variant` | Name | In short |\n|---|---|---|\n{}", String::from_iter(rows))
}

/// A row for each option, with its default in those of `games` that have it.
fn all_options(server: &Server, games: [Variant; 3]) -> String {
    let usual = games.map(|game| options(server, game, None));
    let names = games.map(|game| format!("`{game}`")).join(" | ");
    let mut text =
        "\n## The options\n\nSwagger UI says what each means. A dash means that the game lacks it.\n\n".to_owned();
    text += &format!("| Option | Name | Values | {names} |\n{}|\n", "|---".repeat(6));
    for option in catalogue().options {
        let words = Vec::from_iter(option.choices.iter().map(|(word, _)| format!("`{word}`"))).join(", ");
        let values = option.range.map_or(words, |[least, most]| format!("{least} to {most}"));
        let default = |rules: &Value| match &rules[&option.name] {
            Value::Null => "-".to_owned(),
            value => format!("`{}`", value.to_string().trim_matches('"')),
        };
        let defaults = usual.each_ref().map(default).join(" | ");
        text += &format!("| `{}` | {} | {values} | {defaults} |\n", option.name, option.title);
    }
    text
}

fn chain_games(server: &Server) -> String {
    let block = options(server, Variant::Block, None);
    let games = Variant::all().filter(|game| *game != Variant::Block && MatchRules::usual(*game).chain().is_some());
    let rows = games.map(|game| format!("| `{game}` | {} |\n", listed(&options(server, game, None), &block)));
    format!("\n## The other chain games\n\n| Game | Is like `block`, but for |\n|---|---|\n{}", String::from_iter(rows))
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
    page += &games();
    page += &all_options(&server, [Variant::Block, Variant::MexicanTrain, Variant::ChickenFoot]);
    page += &chain_games(&server);
    page += &format!("\n{OTHER_SEATS}\n| Game | Option | 2 | 3 | 4 | 5 | 6 | 7 | 8 |\n{}|\n", "|---".repeat(9));
    page.extend(Variant::all().map(|game| by_seats(&server, game)));
    assert_current("docs/reference/defaults.md", &page);
}
