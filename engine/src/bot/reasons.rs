//! Facts about an action that a good player would give as its reasons. None depends on a search.

use crate::referee::{Knowledge, LegalAction};
use crate::rules::{End, Legal, Seat};
use crate::tile::{PipSet, Tile};
use crate::word::words;

words! {
    /// A fact about an action.
    #[non_exhaustive]
    pub enum HintReason {
        /// The seat has no other action.
        Forced => "forced",
        /// It plays the seat's last tile.
        GoesOut => "goes_out",
        /// It scores at once.
        Scores => "scores",
        /// It stops short of the plan, lays another tile on the seat's own train, or spends one of the plan's elsewhere.
        LeavesPlan => "leaves_plan",
        /// In a first turn, it leads to fewer tiles being laid than the best train has.
        HoldsBack => "holds_back",
        /// It takes the marker off the seat's own train.
        LiftsMarker => "lifts_marker",
        /// It lays the first tile of the hint's own best train, on the seat's own.
        FollowsTrain => "follows_train",
        /// It goes on another train, keeps to the plan, and leaves the seat's longest train as long as it was.
        SavesTrain => "saves_train",
        /// It leaves tiles in the hand, and no tile off the table matches any end.
        BlocksRound => "blocks_round",
        /// The next seat has shown that it lacks every number on which it could then play.
        BlocksNext => "blocks_next",
        /// It covers a number that the partner lacks with one that the partner is not known to lack.
        SparesPartner => "spares_partner",
        /// It leaves a number that only this hand still has.
        HoldsEnd => "holds_end",
        /// It leaves the number that the rest of the hand has most of, and at least two of.
        OpensLongSuit => "opens_long_suit",
        /// The rest of the hand has a tile for an end that the seat may then play on.
        KeepsAPlay => "keeps_a_play",
        /// It plays a double.
        ShedsDouble => "sheds_double",
        /// It plays the heaviest of the tiles that can be played, and they differ.
        ShedsHeaviest => "sheds_heaviest",
    }
}

/// What an action means for the seat's own train.
#[derive(Clone, Copy, Debug)]
pub struct OwnTrain {
    /// The most tiles that the hand could lay there, before the action and after it.
    pub before: usize,
    pub after: usize,
    /// Whether it lays the first tile of the plan there.
    pub is_planned: bool,
    pub leaves_plan: bool,
}

/// The facts of strategy that hold for all `actions`, and so speak for none of them.
pub fn common(view: &Knowledge, actions: &[LegalAction]) -> Vec<HintReason> {
    let mut plays = actions.iter().filter_map(|action| action.play());
    let mut common = plays.next().map_or_else(Vec::new, |first| holding(of_strategy(view, first)));
    for legal in plays {
        if common.is_empty() {
            break;
        }
        let own = holding(of_strategy(view, legal));
        common.retain(|reason| own.contains(reason));
    }
    common
}

/// The reasons for one of the mover's `actions`, the weightiest first, but for the `common` ones.
pub fn of(
    view: &Knowledge,
    actions: &[LegalAction],
    action: LegalAction,
    train: Option<OwnTrain>,
    common: &[HintReason],
) -> Vec<HintReason> {
    let is_forced = actions.len() == 1;
    let mut facts = vec![(HintReason::Forced, is_forced)];
    let LegalAction::Play(legal) = action else {
        let stops_short = train.is_some_and(|train| train.leaves_plan);
        facts.extend([HintReason::LeavesPlan, HintReason::HoldsBack].map(|reason| (reason, stops_short)));
        return holding(facts.into_iter());
    };
    let (public, tile) = (&view.public, legal.tile());
    facts.extend([(HintReason::GoesOut, view.hand.count() == 1), (HintReason::Scores, public.points(legal) > 0)]);
    let of_train = train.into_iter().flat_map(|train| of_train(view, legal, train));
    facts.extend(of_train.filter(|(reason, _)| !is_forced || *reason != HintReason::SavesTrain));
    facts.push((HintReason::BlocksRound, view.hand.count() > 1 && blocks_round(view, legal)));
    facts.extend(of_strategy(view, legal).filter(|(reason, _)| !common.contains(reason)));
    let weight = |tile: Tile| tile.counted(public.rules.double_blank_pips_among(view.hand.count()));
    let weights = actions.iter().filter_map(|action| action.play()).map(|legal| weight(legal.tile()));
    let is_heaviest = weights.clone().max() == Some(weight(tile)) && weights.min() < Some(weight(tile));
    holding(facts.into_iter().chain([(HintReason::ShedsHeaviest, is_heaviest)]))
}

/// The facts that are a reason to prefer one play to another, and say nothing by themselves.
fn of_strategy(view: &Knowledge, legal: Legal) -> impl Iterator<Item = (HintReason, bool)> {
    let of_ends = (view.hand.count() > 1).then(|| of_ends(view, legal));
    of_ends.into_iter().flatten().chain([(HintReason::ShedsDouble, legal.tile().is_double())])
}

fn holding(facts: impl Iterator<Item = (HintReason, bool)>) -> Vec<HintReason> {
    facts.filter(|(_, holds)| *holds).map(|(reason, _)| reason).collect()
}

fn of_train(view: &Knowledge, legal: Legal, train: OwnTrain) -> [(HintReason, bool); 5] {
    let OwnTrain { before, after, is_planned, leaves_plan } = train;
    let (public, own) = (&view.public, End::train(view.public.turn.seat));
    let is_own = legal.end() == Some(own);
    [
        (HintReason::LeavesPlan, leaves_plan),
        (HintReason::HoldsBack, public.turn.first && after + 1 < before),
        (HintReason::LiftsMarker, is_own && public.position.marked().contains(own)),
        (HintReason::FollowsTrain, is_planned),
        (HintReason::SavesTrain, !is_own && !leaves_plan && after == before && before > 0),
    ]
}

fn blocks_round(view: &Knowledge, legal: Legal) -> bool {
    let position = view.public.position.after(legal);
    position.open_ends().all(|(_, pips)| !position.unplayed().has(pips))
        || view.public.rules.is_blocked_by_dead_foot(&position)
}

/// The facts about the ends that a play leaves, for a hand that has more tiles.
fn of_ends(view: &Knowledge, legal: Legal) -> [(HintReason, bool); 5] {
    let (rules, seat, opened) = (&view.public.rules, view.public.turn.seat, legal.open_half());
    let (after, mut rest) = (view.public.after(LegalAction::Play(legal)), view.hand);
    rest.remove(legal.tile());
    let (position, next) = (&after.position, after.turn.seat);
    let lacks = |seat: Seat| after.players[seat.index()].lacks;
    let numbers = |access| position.permitted_ends(access).map(|(_, pips)| pips).collect::<PipSet>();
    let own_numbers = numbers(if next == seat { after.access() } else { position.access(seat) });
    let spares = |lacks: PipSet| lacks.contains(legal.tile().opposite(opened)) && !lacks.contains(opened);
    // No other seat can play on a private train, so what it shows is the seat's own affair.
    let is_shared =
        !position.rules().has_owned_ends() || legal.end().is_some_and(|end| position.public_trains().contains(end));
    let followers = rest.count_with(opened);
    let is_longest = rules.max_pip.and_below().all(|pips| rest.count_with(pips) <= followers);
    [
        (HintReason::BlocksNext, next != seat && lacks(next).includes(numbers(after.access()))),
        (HintReason::SparesPartner, rules.partner(seat).map(lacks).is_some_and(spares)),
        (HintReason::HoldsEnd, is_shared && followers > 0 && followers == position.unplayed().count_with(opened)),
        (HintReason::OpensLongSuit, is_shared && followers > 1 && is_longest),
        (HintReason::KeepsAPlay, own_numbers.iter().any(|pips| rest.has(pips)) && !after.is_barred(seat, &rest)),
    ]
}
