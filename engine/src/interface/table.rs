//! A table on which every tile has its place.

use super::board::Board;
use super::error::Result;
use super::table_snapshot::{TableSnapshot, check_figures};
use super::train::{self, BestTrain};
use super::wording::of_tile;
use crate::geometry::{Area, Arrangement, TileSize};
use crate::render::{self, Faces};
use crate::rules::{End, Ends, Seat, TableRules};
use crate::screen::{Aim, Disturbances, Hub, Layout, Move, Mover, Offer, OpenEnd, Play, Source};
use crate::tile::Tile;
use crate::train::Goal;
use crate::work::Allowance;

/// Legal tiles on a board, each in its place. It knows nothing of turns, hands or scores.
///
/// ```
/// use boneyard_engine::{Aim, Board, End, Move, Spot, Table, TableRules};
///
/// let mut table = Table::new(Board::new(390.0, 600.0), TableRules::default())?;
/// table.play(Move::bare("6-6".parse()?, None))?;
///
/// let offers = table.moves(&["6-3".parse()?, "1-2".parse()?], None)?;
/// assert_eq!(offers.len(), 2, "6-3 fits both ends");
///
/// let dropped = |x, y| Ok::<_, boneyard_engine::ParseError>(Move { tile: "6-3".parse()?, aim: Aim::Drop(Spot { x, y }) });
/// assert!(table.judge(dropped(20.0, 20.0)?).is_err());
/// assert_eq!(table.play(dropped(190.0, 350.0)?)?.end, Some(End::BOTTOM));
/// assert!(table.svg().starts_with("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    pub(super) board: Board,
    pub(super) layout: Layout,
    /// In a view of a match, the ends that bind the seat to move.
    pub(super) owed: Option<Ends>,
}

/// Where a train may begin on a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrainStart<'a> {
    /// On any end on which this seat may play now. Of equally good trains, its own wins. On a chain, the seat makes no
    /// difference, and on an empty table the opening rule applies.
    Seat(Seat),
    /// On one of these ends, whatever is owed or closed. That is for planning ahead.
    Ends(&'a [End]),
}

impl Table {
    /// An empty table.
    pub fn new(board: Board, rules: TableRules) -> Result<Self> {
        Self::lay_out(TableSnapshot::new(board, rules, Vec::<Move>::new()))
    }

    /// Checks every play of `snapshot` in order, and gives it its place. That is where playing them one by one lays it.
    pub fn lay_out(snapshot: TableSnapshot) -> Result<Self> {
        Self::lay_out_within(snapshot, &mut Allowance::unlimited())
    }

    /// The same for plays without poses, of which this screen has shown the beginning as `previous`: the
    /// [`snapshot`](Self::snapshot) of its last table. Only the later plays are laid, and [`moved`](Self::moved) says
    /// which tiles to animate. Any other `previous` is ignored.
    pub fn lay_out_after(previous: TableSnapshot, snapshot: TableSnapshot) -> Result<Self> {
        Self::lay_out_after_within(previous, snapshot, &mut Allowance::unlimited())
    }

    /// Plays a move, and gives the tile as it lies. Afterwards [`moved`](Self::moved) says what made room for it.
    pub fn play(&mut self, play: impl Into<Move>) -> Result<Play> {
        self.play_within(play.into(), Mover::default(), &mut Allowance::unlimited())
    }

    /// What [`play`](Self::play) would give, with the table left as it is.
    pub fn judge(&self, play: impl Into<Move>) -> Result<Play> {
        self.clone().play(play)
    }

    /// Every move that the rules allow `hand`, by tile and then by end. In Mexican Train, `seat` decides which trains are
    /// open; without it, all are.
    pub fn moves(&self, hand: &[Tile], seat: Option<Seat>) -> Result<Vec<Offer>> {
        self.moves_within(hand, seat, &mut Allowance::unlimited())
    }

    /// The best train that `hand` can lay on this table.
    pub fn best_train(&self, hand: &[Tile], start: TrainStart<'_>, goal: Goal) -> Result<BestTrain> {
        self.best_train_within(hand, start, goal, &mut Allowance::unlimited())
    }

    /// A picture of the table, as a self-contained SVG.
    pub fn svg(&self) -> String {
        render::picture(&self.layout, &[], None)
    }

    /// The table with every pose, from which [`lay_out`](Self::lay_out) gives it back without planning.
    pub fn snapshot(&self) -> TableSnapshot {
        let plays = self.plays().map(|play| Move { tile: play.tile, aim: Aim::Pose(play.pose, play.end) });
        let mut snapshot = TableSnapshot::new(self.board.clone(), self.rules(), plays);
        (snapshot.tile_size, snapshot.markers) = (Some(self.tile_size()), self.markers().collect());
        snapshot
    }

    /// The board. In a view of a match, it has the defaults that the view chose.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How the table is played.
    pub fn rules(&self) -> TableRules {
        self.layout.rules()
    }

    /// The size at which to draw the tiles. It gets smaller when the table zooms out.
    pub fn tile_size(&self) -> TileSize {
        self.layout.tile_size()
    }

    /// The tiles, in the order of play.
    pub fn plays(&self) -> impl ExactSizeIterator<Item = Play> + DoubleEndedIterator {
        self.layout.plays()
    }

    /// For each tile that came from the snapshot, in the order of play, its index among the plays or in the line.
    pub fn snapshot_indexes(&self) -> impl Iterator<Item = usize> {
        self.layout.sources().filter_map(|source| match source {
            Source::Play(index) | Source::Line(index) => Some(index),
            Source::Held(_) | Source::End(_) | Source::Move => None,
        })
    }

    /// The indexes of the plays that the last move gave another place, rotation or size. Until a move is made, they are
    /// those that no longer lie as the snapshot had them.
    pub fn moved(&self) -> Vec<usize> {
        self.layout.moved()
    }

    /// The open ends, in order.
    pub fn ends(&self) -> impl Iterator<Item = OpenEnd> {
        self.layout.open_ends()
    }

    /// How near to an end's face, or to its target there, a tile must be dropped.
    pub fn drop_radius(&self) -> f64 {
        self.layout.drop_radius()
    }

    /// On an empty table, where the opening tile may be dropped.
    pub fn drop_area(&self) -> Option<Area> {
        self.layout.position().is_empty().then_some(self.board.area)
    }

    /// The sides of spinners that have not opened yet. A player may well drop a tile there, and can be told why not.
    pub fn closed_ends(&self) -> impl Iterator<Item = OpenEnd> {
        self.layout.closed_ends()
    }

    /// Whether the next tile must cover the double on `end`; `None` if the rules never ask for that.
    pub fn is_owed(&self, end: End) -> Option<bool> {
        let may_owe = self.rules().has_owned_ends() || self.rules().fills_spinners();
        may_owe.then(|| self.owed.unwrap_or_else(|| self.layout.position().owed()).contains(end))
    }

    /// Whether every seat may play on the train `end`; `None` if the table has no trains.
    pub fn is_open_to_all(&self, end: End) -> Option<bool> {
        self.rules().has_owned_ends().then(|| self.layout.position().public_trains().contains(end))
    }

    /// The seats whose trains have a marker.
    pub fn markers(&self) -> impl Iterator<Item = Seat> {
        self.layout.position().marked_seats()
    }

    /// The sum of the ends, as All Fives counts it; `None` in Mexican Train.
    pub fn count(&self) -> Option<u32> {
        self.layout.position().count()
    }

    /// The index among the plays of the first spinner, once it is down.
    pub fn spinner_index(&self) -> Option<usize> {
        self.layout.position().spinner_index()
    }

    /// The hub of a Mexican Train table, once its first double is down.
    pub fn hub(&self) -> Option<Hub> {
        self.layout.hub()
    }

    /// The least rectangle around the tiles in view, for a camera; `None` on an empty table.
    pub fn bounds(&self) -> Option<Area> {
        self.layout.bounds()
    }

    /// How often room has had to be made since it was laid out.
    pub fn disturbances(&self) -> Disturbances {
        self.layout.disturbances()
    }

    fn check_seat(&self, seat: Option<Seat>) -> Result<()> {
        let Some((seats, seat)) = self.rules().trains().zip(seat) else { return Ok(()) };
        Ok(seats.check(seat).map_err(|fault| fault.inside("/seat"))?)
    }
}

/// The same calls with all their settings, and an [`Allowance`] that can stop them.
impl Table {
    /// As [`lay_out`](Self::lay_out).
    pub fn lay_out_within(snapshot: TableSnapshot, allowance: &mut Allowance) -> Result<Self> {
        let lay_out = if snapshot.relayout { Layout::afresh } else { Layout::of };
        let (board, setup) = snapshot.into_setup().map_err(|fault| fault.inside("/game"))?;
        Ok(Self { board, layout: lay_out(&setup, allowance).map_err(of_tile)?, owed: None })
    }

    /// As [`lay_out_after`](Self::lay_out_after).
    pub fn lay_out_after_within(
        previous: TableSnapshot,
        snapshot: TableSnapshot,
        allowance: &mut Allowance,
    ) -> Result<Self> {
        snapshot.check_takes_previous()?;
        let Ok((_, previous)) = previous.into_setup() else { return Self::lay_out_within(snapshot, allowance) };
        let (board, setup) = snapshot.into_setup().map_err(|fault| fault.inside("/game"))?;
        Ok(Self { board, layout: Layout::after(previous, &setup, allowance).map_err(of_tile)?, owed: None })
    }

    /// As [`play`](Self::play), by a `mover` whose seat or hand is known.
    pub fn play_within(&mut self, mut play: Move, mover: Mover<'_>, allowance: &mut Allowance) -> Result<Play> {
        check_figures(&play)?;
        self.check_seat(mover.seat)?;
        if play.pose().is_some() && self.rules().has_owned_ends() && self.board.arrangement == Some(Arrangement::Lanes)
        {
            // A lane leaves no choice of place.
            play = Move::bare(play.tile, play.end());
        }
        let placed = self.layout.play(&play, mover, allowance).map_err(of_tile)?;
        self.owed = None;
        Ok(placed)
    }

    /// As [`moves`](Self::moves).
    pub fn moves_within(&self, hand: &[Tile], seat: Option<Seat>, allowance: &mut Allowance) -> Result<Vec<Offer>> {
        self.check_seat(seat)?;
        self.layout.offers(hand, seat, allowance).map_err(of_tile)
    }

    /// As [`best_train`](Self::best_train).
    pub fn best_train_within(
        &self,
        hand: &[Tile],
        start: TrainStart<'_>,
        goal: Goal,
        allowance: &mut Allowance,
    ) -> Result<BestTrain> {
        train::check(hand, goal)?;
        let found = match start {
            TrainStart::Seat(seat) => {
                self.check_seat(Some(seat))?;
                self.layout.best_train(hand, Some(seat), goal, allowance)
            }
            TrainStart::Ends(ends) => self.layout.planned_train(hand, ends, goal, allowance),
        };
        found.map(|(train, end)| BestTrain::new(train, end, hand, goal)).map_err(of_tile)
    }

    /// As [`svg`](Self::svg). `names` go with the plays, and become their tooltips. Without `faces`, tiles have pips
    /// where those can be counted.
    pub fn svg_within(
        &self,
        names: &[Option<String>],
        faces: Option<Faces>,
        allowance: &mut Allowance,
    ) -> Result<String> {
        allowance.spend(render::steps(&self.layout))?;
        Ok(render::picture(&self.layout, names, faces))
    }
}
