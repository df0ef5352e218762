//! What the document says of each operation. Its request and its answer describe themselves.

use crate::api::ProblemCode;

pub struct Route {
    pub path: &'static str,
    pub tag: &'static str,
    pub summary: &'static str,
    pub description: &'static str,
    /// Named requests, as JSON: those that are `answered`, and those that are `refused` with status 422.
    pub examples: &'static str,
    /// What an answer with status 200 means.
    pub answer: &'static str,
    /// The problems with status 422 that it can give, besides `invalid_request`.
    pub problems: &'static [ProblemCode],
}

pub const ROUTES: &[Route] = &[
    Route {
        path: "/v1/validate",
        tag: "Table",
        summary: "Validate a snapshot and a move",
        description: "Answers 200 whatever the verdict, and agrees with `place` on every request.",
        examples: include_str!("examples/validate.json"),
        answer: "The verdict.",
        problems: &[],
    },
    Route {
        path: "/v1/place",
        tag: "Table",
        summary: "Place a tile",
        description: "Checks a move, and answers with the tile's coordinates and the game after it. A move that \
            breaks a rule gets `illegal_move`, with the violations that `validate` would give.",
        examples: include_str!("examples/place.json"),
        answer: "The move was legal, and is made.",
        problems: &[ProblemCode::IllegalGame, ProblemCode::IllegalMove],
    },
    Route {
        path: "/v1/layout",
        tag: "Table",
        summary: "Lay out a table",
        description: "Gives every tile of a game its coordinates. A server can store bare plays, and each screen can \
            ask for its own layout.",
        examples: include_str!("examples/layout.json"),
        answer: "The game, laid out.",
        problems: &[ProblemCode::IllegalGame],
    },
    Route {
        path: "/v1/render",
        tag: "Table",
        summary: "Draw a table",
        description: "Draws the play area, each `keepOut`, the tiles and the open ends as a self-contained SVG. A \
            tile's `id` is its tooltip.",
        examples: include_str!("examples/render.json"),
        answer: "The picture.",
        problems: &[ProblemCode::IllegalGame],
    },
    Route {
        path: "/v1/moves",
        tag: "Hand",
        summary: "List a hand's moves",
        description: "Says what a hand can play, and where each tile would lie. The size of the screen never decides \
            what is listed.",
        examples: include_str!("examples/moves.json"),
        answer: "The moves.",
        problems: &[ProblemCode::IllegalGame],
    },
    Route {
        path: "/v1/train",
        tag: "Hand",
        summary: "Find the best train",
        description: "Finds the longest or heaviest line of matching tiles in a hand of up to 256, and proves that \
            none is better.",
        examples: include_str!("examples/train.json"),
        answer: "The best train, which may be empty.",
        problems: &[ProblemCode::IllegalGame],
    },
    Route {
        path: "/v1/match/rules",
        tag: "Match",
        summary: "Fill in a game's options",
        description: "Checks the options of a match before anybody is dealt a tile, and gives each at the value that it would take.\n\n\
            Send only `rules`. The answer's `rules` can go to `deal`, as `match.rules`.",
        examples: include_str!("examples/rules.json"),
        answer: "Every option that this game has.",
        problems: &[],
    },
    Route {
        path: "/v1/match/deal",
        tag: "Match",
        summary: "Deal a round",
        description: "Begins a match, or deals its next round. Without a `seed` it draws a safe one. The tiles are sorted by the SHA-256 of \
            `SEED:ROUND:LOW-HIGH`, so players can check a deal afterwards.\n\n\
            To begin, send `match` with only its `rules`. For the next round, send the last answer's `match`.",
        examples: include_str!("examples/deal.json"),
        answer: "The round, dealt.",
        problems: &[ProblemCode::IllegalGame, ProblemCode::IllegalMove],
    },
    Route {
        path: "/v1/match/act",
        tag: "Match",
        summary: "Take an action",
        description: "Plays, draws, passes or stops for the seat to move, scores, and lists what may be done next. Any seat may resign.\n\n\
            Send the last answer's `match` and `secret`, its `match.turn.seat` as `seat`, and one of its `actions` as `action`.",
        examples: include_str!("examples/act.json"),
        answer: "The match after the action.",
        problems: &[ProblemCode::IllegalGame, ProblemCode::IllegalMove],
    },
    Route {
        path: "/v1/match/hint",
        tag: "Match",
        summary: "Get a hint",
        description: "Ranks the actions of the seat to move: for a hint button, a bot in an empty seat, or a turn that times out.\n\n\
            Send the last answer's `match`, and as `hand` the entry of its `secret.hands` for `match.turn.seat`.",
        examples: include_str!("examples/hint.json"),
        answer: "The actions, best first.",
        problems: &[ProblemCode::IllegalGame, ProblemCode::IllegalMove],
    },
    Route {
        path: "/v1/match/view",
        tag: "Match",
        summary: "Show a match on one screen",
        description: "Gives all that a seat or a spectator draws: the table with its coordinates, and each choice with \
            its drop target and ghost pose.\n\n\
            Send the last answer's `match`, a `seat`, and as `hand` that seat's entry of `secret.hands`. From the \
            second view on, add the last view's `table.game` as `previous`.",
        examples: include_str!("examples/view.json"),
        answer: "The table, and the seat's choices.",
        problems: &[ProblemCode::IllegalGame],
    },
    Route {
        path: "/v1/match/replay",
        tag: "Match",
        summary: "Replay a log",
        description: "Answers what the same `deal` and `act` requests would have led to, with the events of all. The \
            first n entries of a log give the match at step n.\n\n\
            Send `match` with only the first answer's `match.rules`. In `log`, give each deal with its answer's \
            `secret.seed`, and each action as it went to `act`.",
        examples: include_str!("examples/replay.json"),
        answer: "The match after the last entry.",
        problems: &[ProblemCode::IllegalGame, ProblemCode::IllegalMove],
    },
    Route {
        path: "/v1/match/review",
        tag: "Match",
        summary: "Review a round",
        description: "Grades each decision of one seat in one round of a log, on what that seat knew at the time.\n\n\
            Send `match` and `log` as for `replay`, and the `seat` to judge.",
        examples: include_str!("examples/review.json"),
        answer: "The seat's decisions.",
        problems: &[ProblemCode::IllegalGame, ProblemCode::IllegalMove],
    },
];
