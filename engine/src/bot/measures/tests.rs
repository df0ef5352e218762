//! Holds each measure against a count that is made from the referee's events.

use super::*;
use crate::referee::{Deal, Event, MatchRules, Record, ScoreReason, Variant};
use crate::rules::Seats;
use crate::work::Allowance;

fn actor(event: &Event) -> Option<Seat> {
    match *event {
        Event::Play(play) => play.seat,
        Event::Draw(seat) | Event::Pass(seat) | Event::Stop(seat) => Some(seat),
        _ => None,
    }
}

/// `events` cut into turns, each with what its actions scored.
fn turns(events: &[Event]) -> Vec<Vec<Event>> {
    let mut turns: Vec<Vec<Event>> = Vec::new();
    for event in events {
        match turns.last_mut() {
            Some(turn) if actor(event).is_none() || actor(event) == actor(&turn[0]) => turn.push(*event),
            _ => turns.push(vec![*event]),
        }
    }
    turns
}

fn count(measure: Measure, start: &Public, round: &Round, events: &[Event]) -> f32 {
    let (rules, own, turns) = (&start.rules, start.turn.seat, turns(events));
    let (side, others) = (rules.side(own), (rules.sides() - 1) as f32);
    let is_own = |seat: Seat| rules.side(seat) == side;
    let is_miss = |event: &Event| matches!(event, Event::Draw(_) | Event::Pass(_));
    let next_turn = |seat: Seat| turns.iter().skip(1).find(|turn| actor(&turn[0]) == Some(seat));
    let is_stuck = |seat: Option<Seat>| f32::from(seat.and_then(next_turn).is_some_and(|turn| is_miss(&turn[0])));
    let counts =
        |turn: &Vec<Event>| -> f32 {
            turn.iter()
                .map(|event| {
                    if let Event::Score { points, reason: ScoreReason::Count, .. } = event {
                        *points as f32
                    } else {
                        0.0
                    }
                })
                .sum()
        };
    let misses =
        |wanted| events.iter().filter(|it| is_miss(it) && actor(it).map(is_own) == Some(wanted)).count() as f32;
    let pips = |wanted| -> f32 {
        let seats = rules.seats.iter().filter(|seat| is_own(*seat) == wanted);
        seats
            .flat_map(|seat| round.hand(seat).iter().map(move |tile| (seat, tile)))
            .map(|(seat, tile)| {
                tile.counted(if rules.double_blank_alone && round.hand(seat).count() > 1 {
                    0
                } else {
                    rules.double_blank_pips
                }) as f32
            })
            .sum()
    };
    let points = |wanted| -> f32 {
        let of = |event: &Event| {
            if let Event::Score { side: to, points, .. } = *event
                && (to == side) == wanted
            {
                points
            } else {
                0
            }
        };
        events.iter().map(of).sum::<i32>() as f32
    };
    let outcome = round.outcome().unwrap();
    let ended = |reason, wanted| f32::from(outcome.reason == reason && outcome.winner.map(is_own) == Some(wanted));
    let is_winner = events.contains(&Event::MatchOver).then(|| round.public().winners().contains(&side));
    match measure {
        Measure::PointsNow => counts(&turns[0]),
        Measure::TilesLaid => turns[0].iter().filter(|event| matches!(event, Event::Play(..))).count() as f32,
        Measure::NextStuck => is_stuck(Some(rules.seats.after(own))),
        Measure::PartnerStuck => is_stuck(rules.partner(own)),
        Measure::SelfStuck => is_stuck(Some(own)),
        Measure::ReplyPoints => {
            let replies = turns.iter().skip(1).take_while(|turn| actor(&turn[0]) != Some(own));
            replies.filter(|turn| actor(&turn[0]).map(is_own) == Some(false)).map(counts).sum()
        }
        Measure::NextTurnPoints => next_turn(own).map_or(0.0, counts),
        Measure::OwnMisses => misses(true),
        Measure::OpponentMisses => misses(false) / others,
        Measure::GoesOut => ended(Reason::Out, true),
        Measure::OpponentGoesOut => ended(Reason::Out, false),
        Measure::WinsBlock => ended(Reason::Blocked, true),
        Measure::LosesBlock => ended(Reason::Blocked, false),
        Measure::OwnPips => pips(true),
        Measure::OpponentPips => pips(false) / others,
        Measure::OwnPoints => points(true),
        Measure::OpponentPoints => points(false) / others,
        Measure::WinsMatch => f32::from(is_winner == Some(true)),
        Measure::LosesMatch => f32::from(is_winner == Some(false)),
    }
}

#[test]
fn each_measure_equals_a_count_from_the_events() {
    let (rng, mut seen) = (&mut fastrand::Rng::with_seed(1), Figures::default());
    for (seed, variant) in Variant::all().cycle().take(1000).enumerate() {
        // Close to the target, some rounds end the match.
        let scores = [MatchRules::usual(variant).chain().map_or(0, |chain| chain.target * 3 / 4); Seats::MOST];
        let undealt = Public::new(MatchRules::usual(variant), 1, Seat::default(), scores);
        let mut record = Deal::shuffled(undealt, &seed.to_string(), &mut Allowance::unlimited()).unwrap().record;
        let mut step = |record: &mut Record| {
            let (public, action) = (*record.round().public(), rng.choice(record.round().actions())?);
            record.act(public.turn.seat, action.into()).unwrap();
            Some((public, action))
        };
        for _ in 0..seed % 5 {
            step(&mut record);
        }
        if record.round().outcome().is_some() {
            continue;
        }
        let (start, earlier) = (*record.round().public(), record.events().len());
        let mut observer = Observer::new(&start);
        while let Some((public, action)) = step(&mut record) {
            observer.see(&public, action);
        }
        let (figures, events) = (observer.finish(record.round()), &record.events()[earlier..]);
        for measure in Measure::VALUES.iter().copied() {
            assert_eq!(
                figures[measure],
                count(measure, &start, record.round(), events),
                "{measure:?} in {variant:?}, {seed}"
            );
            seen[measure] += figures[measure];
        }
    }
    assert!(Measure::VALUES.iter().all(|measure| seen[*measure] > 0.0), "{seen:?}");
}
