//! Plays a whole match between bots: `cargo run --example bots -- mexican_train`

use std::error::Error;

use boneyard_engine::{Bot, Match, Rules, Status, Variant};

fn main() -> Result<(), Box<dyn Error>> {
    let variant = std::env::args().nth(1).map_or(Ok(Variant::Partnership), |word| word.parse())?;
    let rules = Rules::of(variant);
    // The number of the round goes into each shuffle, so one seed gives a different deal every time.
    let seed = "a match between bots";
    let mut game = Match::deal(rules, seed)?;
    loop {
        while let Some(seat) = game.turn() {
            let bot = Bot::of_skill(if rules.side(seat) == 0 { 80 } else { 20 });
            game.act(seat, game.seen_by(seat).hint(bot)?.action)?;
        }
        println!("After round {}, the scores are {:?}.", game.round().number(), game.scores());
        if game.status() == Status::MatchOver {
            println!("The winning sides are {:?}.", game.winners());
            return Ok(());
        }
        game.deal_next(seed)?;
    }
}
