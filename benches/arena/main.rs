//! Sets hints against other players on mirrored deals: each deal is played once from every side.

mod players;

use std::error::Error;
use std::time::{Duration, Instant};

use boneyard_benches::{matches, timing};
use boneyard_engine::inside::bot::{Effort, Skill, Strength};
use boneyard_engine::inside::matches::Rounds;
use boneyard_engine::inside::referee::{Knowledge, Lead, LegalAction, MatchRules, Scoring, Style, Variant};
use boneyard_engine::inside::rules::Seats;
use boneyard_engine::inside::work::{Allowance, Exhausted};
use clap::{Parser, ValueEnum};
use fastrand::Rng;
use indicatif::ProgressBar;
use players::Player;

/// Prints Markdown tables of how well hints play.
#[derive(Parser)]
struct Arguments {
    /// The rounds for each row
    #[arg(long, default_value_t = 4000, value_parser = clap::value_parser!(u32).range(8..))]
    rounds: u32,
    /// Decides the deals
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How long `strong` searches, as a percentage of the usual
    #[arg(long, default_value_t = Effort::USUAL.0)]
    effort: u32,
    /// Only the rows whose first three cells, joined by " | ", hold this text; may be repeated
    #[arg(long)]
    only: Vec<String>,
    /// Who plays whom
    #[arg(long, value_enum, default_value_t = Rows::Levels)]
    rows: Rows,
    /// Play whole matches under the usual rules in place of rounds, and give the share that is won
    #[arg(long)]
    matches: bool,
    /// Cargo passes this to every benchmark
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Rows {
    /// Each level against a weaker player
    Levels,
    /// Each rung of skill against the simple player
    Skills,
    /// Each rung of skill against the one below
    Ladder,
}

const RUNGS: [u8; 6] = [0, 20, 40, 60, 80, 100];

#[derive(Clone, Copy)]
struct Duel {
    variant: Variant,
    hero: Player,
    others: Player,
}

#[derive(Default)]
struct Record {
    times: Vec<Duration>,
    /// For each fifth of the range of chances: how many were forecast, their sum, and how many came true.
    forecasts: [(f64, f64, f64); 5],
}

impl Duel {
    fn all(rows: Rows, effort: Effort) -> Vec<Self> {
        let [easy, medium, strong] =
            [Strength::EASY, Strength::Medium, Strength::STRONG].map(|level| Player::Ranking(level, effort));
        let rungs = RUNGS.map(|points| Player::Ranking(Strength::Skill(Skill::new(points)), effort));
        let duels = |variant| {
            let pairs = match rows {
                Rows::Levels => vec![(strong, Player::simple(variant)), (strong, medium), (medium, easy)],
                Rows::Skills => rungs.map(|rung| (rung, Player::simple(variant))).into(),
                Rows::Ladder => rungs.windows(2).map(|pair| (pair[1], pair[0])).collect(),
            };
            pairs.into_iter().map(move |(hero, others)| Self { variant, hero, others })
        };
        Variant::all().flat_map(duels).collect()
    }

    fn heading(&self) -> String {
        format!("{:?} | {} | {}", self.variant, self.hero.name(), self.others.name())
    }

    /// The variant's rules, but that any tile leads, and the opponents' pips are scored in place of the difference.
    fn rules(&self) -> MatchRules {
        let mut rules = MatchRules::usual(self.variant);
        if let Style::Chain(chain) = &mut rules.style {
            chain.lead = Lead::Any;
            if chain.scoring == Scoring::Difference {
                chain.scoring = Scoring::Opponents;
            }
        }
        rules
    }

    /// What the hero gains on the others' mean, playing `side` in the deal of this seed.
    fn gain(&self, seed: u64, side: usize, record: &mut Record) -> Result<f64, Exhausted> {
        let (rules, rng) = (self.rules(), &mut Rng::with_seed(seed));
        let (mut round, mut history, mut chances) = (*matches::deal(rng, rules).record.round(), Vec::new(), Vec::new());
        while round.outcome().is_none() {
            let seat = round.public().turn.seat;
            let view = Knowledge { public: *round.public(), history: history.clone(), hand: *round.hand(seat) };
            let (player, began) = (if rules.side(seat) == side { self.hero } else { self.others }, Instant::now());
            let (action, forecast) = player.choose(&view, rng)?;
            if let Some(forecast) = forecast {
                record.times.push(began.elapsed());
                chances.push(forecast.win_chance);
            }
            if let LegalAction::Play(legal) = action {
                history.push((legal, Some(seat)));
            }
            round.apply(action);
        }
        let won = round.outcome().and_then(|outcome| outcome.winner).is_some_and(|seat| rules.side(seat) == side);
        for chance in chances {
            let (count, sum, came_true) = &mut record.forecasts[((chance * 5.0) as usize).min(4)];
            (*count, *sum, *came_true) = (*count + 1.0, *sum + chance, *came_true + f64::from(won));
        }
        // What hangs counts too, since these rounds stand alone.
        let scores: [_; Seats::MOST] =
            std::array::from_fn(|side| f64::from(round.public().scores[side] + round.public().hanging[side]));
        let lead = scores[side] - (scores.iter().sum::<f64>() - scores[side]) / (rules.sides() - 1) as f64;
        Ok(if rules.lowest_score_wins() { -lead } else { lead })
    }

    /// 1 if the hero wins the match of this seed, playing `side`, and otherwise -1.
    fn match_result(&self, seed: u64, side: usize) -> Result<f64, Box<dyn Error>> {
        let (rules, rng, allowance) =
            (MatchRules::usual(self.variant), &mut Rng::with_seed(seed), &mut Allowance::unlimited());
        let dealing = &seed.to_string();
        let mut game = Rounds::begin(rules, &dealing.clone(), allowance)?;
        loop {
            while let Some(view) = game.view() {
                let seat = view.public.turn.seat;
                let player = if rules.side(seat) == side { self.hero } else { self.others };
                game.act(seat, player.choose(&view, rng)?.0.into())?;
            }
            match &game.public().winners()[..] {
                [] => game.deal(&dealing.clone(), allowance)?,
                winners => return Ok(if winners.contains(&side) { 1.0 } else { -1.0 }),
            }
        }
    }
}

fn mean(figures: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = figures.len();
    figures.sum::<f64>() / count as f64
}

/// The mean of what `measure` makes of each round, and its standard error over the deals.
fn estimate(deals: &[Vec<f64>], measure: impl Fn(f64) -> f64) -> (f64, f64) {
    let figures = || deals.iter().map(|gains| mean(gains.iter().copied().map(&measure)));
    let middle = mean(figures());
    (middle, (mean(figures().map(|figure| (figure - middle).powi(2))) / (deals.len() - 1) as f64).sqrt())
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { rounds, seed, effort, only, rows, matches, .. } = Arguments::parse();
    let mut duels = Duel::all(rows, Effort(effort));
    duels.retain(|duel| only.is_empty() || only.iter().any(|text| duel.heading().contains(text)));
    if duels.is_empty() {
        let headings: Vec<_> = Duel::all(rows, Effort(effort)).iter().map(Duel::heading).collect();
        return Err(format!("--only matches none of the rows: {}", headings.join("; ")).into());
    }
    let bar = ProgressBar::new(duels.len() as u64 * u64::from(rounds));
    println!(
        "| Game | Player | Against | Ahead in | Gain a round | Median hint | `winChance` forecast: won |\n|---|---|---|---|---|---|---|"
    );
    for duel in duels {
        let (sides, rng, mut record) = (duel.rules().sides(), &mut Rng::with_seed(seed), Record::default());
        let mut deals = Vec::new();
        for _ in 0..rounds as usize / sides {
            let seed = rng.u64(..);
            let play =
                |side| if matches { duel.match_result(seed, side) } else { Ok(duel.gain(seed, side, &mut record)?) };
            deals.push((0..sides).map(play).collect::<Result<_, _>>()?);
            bar.inc(sides as u64);
        }
        let (ahead, ahead_error) =
            estimate(&deals, |gain| if gain == 0.0 { 50.0 } else { 100.0 * f64::from(gain > 0.0) });
        let (gain, gain_error) = estimate(&deals, |gain| gain);
        let time = if record.times.is_empty() {
            "-".to_owned()
        } else {
            format!("{:.1?}", timing::summary(record.times.into_iter()).0)
        };
        let bins = record.forecasts.iter().filter(|(count, ..)| *count >= 100.0);
        let bins: Vec<_> =
            bins.map(|(count, sum, won)| format!("{:.0}: {:.0}", 100.0 * sum / count, 100.0 * won / count)).collect();
        let (heading, bins) = (duel.heading(), bins.join(", "));
        bar.suspend(|| {
            println!("| {heading} | {ahead:.1}% ± {ahead_error:.1} | {gain:+.1} ± {gain_error:.1} | {time} | {bins} |")
        });
    }
    bar.finish_and_clear();
    Ok(())
}
