//! A board as a caller describes it: its limits, and its defaults.

use std::ops::RangeInclusive;

use super::limits::{check_tile_size, within};
use super::violation::Violation;
use super::violation::ViolationCode::{Conflict, Missing, OutOfRange};
use crate::geometry::{
    Area, Arrangement, Axis, Chair, Chairs, ChairsFault, CheckedBoard, Figure, Sizing, TileSize, Turning, WhenFull,
    storage_error,
};
use crate::layout;
use crate::referee::MatchRules;
use crate::rules::{Seat, Seats};

const MAX_ASPECT: f64 = 100.0;
// These are multiples of the shorter side.
const MAX_OFFSET: f64 = 1000.0;
const MIN_TILE_WIDTH: f64 = 1e-4;
const MIN_CENTRE_CLEARANCE: f64 = 0.01;

/// The screen on which a table is laid out, in any one unit: pixels, points or metres. S is its shorter side.
///
/// ```
/// use boneyard_engine::{Area, Board};
///
/// let mut board = Board::new(390.0, 700.0);
/// board.tile_width = Some(40.0);
/// board.keep_out.push(Area { x: 163.0, y: 0.0, width: 64.0, height: 80.0 });
/// assert!(board.check().is_ok());
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Board {
    /// The play area. Its longer side is at most 100 S, and its corner is within 1,000 S of zero.
    pub area: Area,
    /// Rectangles that no tile may enter, such as avatars. Each stays S/100 clear of the centre.
    pub keep_out: Vec<Area>,
    /// A tile's short side when a round begins, from S/10,000 to 1,000 S. By default it suits the board and the set.
    pub tile_width: Option<f64>,
    /// A tile's long side, from 1.5 to 3 times `tile_width`, which it needs. By default it is twice that.
    pub tile_length: Option<f64>,
    /// The space between joined tiles, up to half of `tile_width`, which it needs unless it is 0. By default it is a
    /// fourteenth.
    pub gap: Option<f64>,
    /// What happens when a legal tile has no room.
    pub when_full: WhenFull,
    /// When a chain may turn.
    pub turning: Turning,
    /// The line along which a chain begins. By default it is vertical, but in a view of a match it suits the board.
    pub axis: Option<Axis>,
    /// How far from an end a tile may be dropped. By default it is 1.5 tile lengths.
    pub drop_radius: Option<f64>,
    /// How Mexican Train is shown. By default that is around a hub, but a view takes lanes on an upright phone.
    pub arrangement: Option<Arrangement>,
    /// In Mexican Train, the seat whose screen this is. By default it is seat 0, or the seat of a view.
    pub viewer: Option<Seat>,
    /// Around a hub, where each seat sits, clockwise from the viewer at the bottom. Its train then leaves that way.
    pub chairs: Option<Vec<Chair>>,
}

impl Default for Board {
    /// A phone of 390 by 600.
    fn default() -> Self {
        Self::new(390.0, 600.0)
    }
}

impl Board {
    /// The limits of the play area's width and height.
    pub const EXTENTS: RangeInclusive<f64> = 0.01..=1e6;
    /// The most keep-outs that a board may have.
    pub const MOST_KEEP_OUTS: usize = 16;

    /// An open board with its corner at the origin. It chooses its tile size, and zooms out when it is full.
    pub fn new(width: f64, height: f64) -> Self {
        let CheckedBoard { area, keep_out, when_full, turning, .. } = CheckedBoard::new(width, height);
        Self {
            area,
            keep_out,
            tile_width: None,
            tile_length: None,
            gap: None,
            when_full,
            turning,
            axis: None,
            drop_radius: None,
            arrangement: None,
            viewer: None,
            chairs: None,
        }
    }

    /// Checks its limits, as laying out a table does.
    pub fn check(&self) -> Result<(), Violation> {
        let needing_width =
            self.tile_length.map(|_| "tileLength").or(self.gap.filter(|gap| *gap != 0.0).map(|_| "gap"));
        if let (None, Some(present)) = (self.tile_width, needing_width) {
            return Missing.refuse("/tileWidth", format!("tileWidth is required with {present}"));
        } else if self.drop_radius.is_some_and(|radius| radius.is_nan() || radius <= 0.0) {
            return OutOfRange.refuse("/dropRadius", "expected more than 0");
        }
        self.check_area()?;
        self.check_keep_outs()
    }

    /// Checks that it can show the trains of so many `seats`, as laying out Mexican Train does.
    pub fn check_for_trains(&self, seats: Seats) -> Result<(), Violation> {
        if self.arrangement == Some(Arrangement::Lanes) && !self.keep_out.is_empty() {
            return Conflict.refuse("/keepOut", "lanes fill the play area, so make that smaller instead");
        }
        self.chairs.as_deref().map_or(Ok(()), |chairs| check_chairs(chairs, seats))?;
        self.viewer.map_or(Ok(()), |viewer| seats.check(viewer).map_err(|fault| fault.inside("/viewer")))
    }

    /// Checks it for a table with these `trains`, if any, and fills in the defaults.
    pub(super) fn checked(&self, trains: Option<Seats>) -> Result<CheckedBoard, Violation> {
        let check = || self.check().and(trains.map_or(Ok(()), |seats| self.check_for_trains(seats)));
        check().map_err(|fault| fault.inside("/board"))?;
        let usual = CheckedBoard::new(0.0, 0.0);
        Ok(CheckedBoard {
            area: self.area,
            keep_out: self.keep_out.clone(),
            sizing: self.sizing(),
            when_full: self.when_full,
            turning: self.turning,
            axis: self.axis.unwrap_or(usual.axis),
            drop_radius: self.drop_radius,
            arrangement: self.arrangement.unwrap_or(usual.arrangement),
            viewer: self.viewer.map_or(usual.viewer, Seat::index),
            chairs: self.chairs.as_deref().and_then(|chairs| Chairs::new(chairs).ok()),
        })
    }

    /// Takes the defaults that a view of a match has on the screen of `seat`, and gives the result checked.
    pub(super) fn suit(&mut self, rules: &MatchRules, seat: Option<Seat>) -> Result<CheckedBoard, Violation> {
        let table = rules.table();
        (self.axis, self.viewer) = (self.axis.or(Some(Axis::Auto)), self.viewer.or(seat));
        let mut checked = self.checked(table.trains())?;
        if let Some(seats) = table.trains() {
            checked.arrangement = *self.arrangement.get_or_insert(layout::usual_arrangement(&checked));
            if checked.arrangement == Arrangement::Hub {
                let spread = Chairs::spread(seats.count(), checked.is_wide());
                self.chairs = Some(checked.chairs.get_or_insert(spread).sides().collect());
            }
        }
        self.tile_width.get_or_insert_with(|| layout::width_for_match(&checked, table, rules.tiles_in_play()));
        Ok(CheckedBoard { sizing: self.sizing(), ..checked })
    }

    fn sizing(&self) -> Sizing {
        let Some(TileSize { width, length, gap }) = self.tile_width.map(TileSize::of_width) else {
            return if self.gap.is_some() { Sizing::ChosenWithoutGap } else { Sizing::Chosen };
        };
        Sizing::Given(TileSize { width, length: self.tile_length.unwrap_or(length), gap: self.gap.unwrap_or(gap) })
    }

    fn check_area(&self) -> Result<(), Violation> {
        let Area { x, y, width, height } = self.area;
        within("/width", width, Self::EXTENTS, ("the board's unit", 1.0))?;
        within("/height", height, Self::EXTENTS, ("the board's unit", 1.0))?;
        let short = ("the board's shorter side", self.area.short_side());
        within("/width", width, 1.0..=MAX_ASPECT, short)?;
        within("/height", height, 1.0..=MAX_ASPECT, short)?;
        within("/x", x, -MAX_OFFSET..=MAX_OFFSET, short)?;
        within("/y", y, -MAX_OFFSET..=MAX_OFFSET, short)?;
        let Sizing::Given(size) = self.sizing() else { return Ok(()) };
        check_tile_size(size, &self.area, MIN_TILE_WIDTH, ["/tileWidth", "/tileLength", "/gap"])
    }

    fn check_keep_outs(&self) -> Result<(), Violation> {
        if self.keep_out.len() > Self::MOST_KEEP_OUTS {
            return OutOfRange.refuse("/keepOut", format!("expected up to {} rectangles", Self::MOST_KEEP_OUTS));
        }
        let (centre, least) = (self.area.centre(), MIN_CENTRE_CLEARANCE * self.area.short_side());
        // The clearance comes from four figures on each axis, any of which may have been rounded for storing.
        let leeway = 5.0 * storage_error(least);
        for (index, rect @ &Area { x, y, width, height }) in self.keep_out.iter().enumerate() {
            let detail = if !([x, y, width, height].iter().all(|it| it.is_finite()) && width.min(height) > 0.0) {
                "expected finite figures, with a width and a height of more than 0".to_owned()
            } else if rect.nearest_to(centre).distance(centre) < least - leeway {
                format!(
                    "a keepOut must stay {} clear of the centre, {centre}, where the opening tile lies",
                    Figure(least)
                )
            } else {
                continue;
            };
            return OutOfRange.refuse(&format!("/keepOut/{index}"), detail);
        }
        Ok(())
    }
}

fn check_chairs(chairs: &[Chair], seats: Seats) -> Result<(), Violation> {
    let detail = match Chairs::new(chairs) {
        _ if chairs.len() != seats.count() => {
            format!("expected {} sides, one for each seat, got {}", seats.count(), chairs.len())
        }
        Ok(_) => return Ok(()),
        Err(ChairsFault::ViewerElsewhere) => "chairs begin with the viewer's, which is at the bottom".to_owned(),
        Err(ChairsFault::OutOfOrder(index)) => {
            format!("chairs go round in the order bottom, left, top, right, and chairs[{index}] goes back")
        }
        Err(ChairsFault::SideFull(index)) => {
            format!("a side has at most {} chairs, and chairs[{index}] is one more", Chairs::MOST_ON_A_SIDE)
        }
    };
    Conflict.refuse("/chairs", detail)
}
