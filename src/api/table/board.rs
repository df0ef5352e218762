//! The board, and the limits that its members set for each other.

use validator::ValidationError;

use super::area::{Positive, Rect, check_tile_size, within};
use super::seat::{SeatNumber, check_seat};
use super::words::Turning;
use crate::api::json::{Bounds, List, apply, real, request};
use crate::api::violation::Violation;
use crate::api::violation::ViolationCode::{Conflict, Missing, OutOfRange};
use crate::geometry::{
    Area, Arrangement, Axis, Chair, Chairs, ChairsFault, CheckedBoard, Figure, Sizing, TileSize, WhenFull,
    storage_error,
};
use crate::layout;
use crate::referee::MatchRules;
use crate::rules::{Seat, Seats};

const DEFAULT_SIDES: (f64, f64) = (390.0, 600.0);
const MAX_ASPECT: f64 = 100.0;
const MAX_KEEP_OUTS: usize = 16;
// These are multiples of the shorter side.
const MAX_OFFSET: f64 = 1000.0;
const MIN_TILE_WIDTH: f64 = 1e-4;
const MIN_CENTRE_CLEARANCE: f64 = 0.01;

real!(Extent, Bounds::between(0.01, 1e6));
real!(Gap, Bounds { min: Some(0.0), ..Bounds::NONE });

/// The play area and the tiles' size, in any one unit: pixels, points, metres. S is the shorter side. Answers
/// fill in the area, `keepOut` and `whenFull`, and repeat the rest only if it was sent.
#[apply(request)]
#[derive(Default)]
#[validate(schema(function = check_board))]
#[always(x, y, width, height, keep_out, when_full)]
pub struct BoardJson {
    /// The left edge, within 1,000 S of zero. Negative for a centred origin. Default: 0.
    x: Option<f64>,
    /// The top edge, within 1,000 S of zero. Default: 0.
    y: Option<f64>,
    /// Give both `width` and `height`, or neither; the longer is at most 100 S. Default: 390.
    width: Option<Extent>,
    /// Default: 600.
    height: Option<Extent>,
    /// A tile's short side, from S/10,000 to 1,000 S. By default the service chooses one that suits `whenFull`.
    pub tile_width: Option<Positive>,
    /// A tile's long side, from 1.5 to 3 times `tileWidth`, which it needs. Default: twice `tileWidth`.
    pub tile_length: Option<Positive>,
    /// The space between joined tiles, up to half of `tileWidth`, which it needs unless it is 0. Default: a fourteenth.
    pub gap: Option<Gap>,
    /// Rectangles that no tile may enter, such as avatars and buttons. Each stays S/100 clear of the centre.
    keep_out: Option<List<Rect, MAX_KEEP_OUTS>>,
    /// What happens when a legal tile has no room. Default: `shrink`.
    when_full: Option<WhenFull>,
    /// Poses belong to the `turning` that they were laid with. Default: `near_edge`.
    pub turning: Option<Turning>,
    /// Poses belong to the `axis` that they were laid with. Default: `vertical`.
    pub axis: Option<Axis>,
    /// How far from an end a `drop` may be. Default: a tile's length.
    pub drop_radius: Option<Positive>,
    /// Only Mexican Train heeds it. `lanes` take no `keepOut`, and no `pose` in a move. Default: `hub`.
    pub arrangement: Option<Arrangement>,
    /// In Mexican Train, the seat whose screen this is: its train faces down, or is the lowest. Default: 0.
    pub viewer: Option<SeatNumber>,
    /// In Mexican Train, the side on which each seat sits, beginning with `viewer` and going on in the order of play. It
    /// begins with `bottom`, keeps to the order `bottom`, `left`, `top`, `right`, and has at most three seats on a side. On
    /// a hub, each seat's train then leaves toward that seat. Poses belong to the `chairs` that they were laid with.
    chairs: Option<List<Chair>>,
}

impl BoardJson {
    pub fn to_board(&self) -> CheckedBoard {
        let (area, usual) = (self.area(), CheckedBoard::new(0.0, 0.0));
        CheckedBoard {
            area,
            keep_out: self.keep_out.as_deref().unwrap_or_default().iter().map(|rect| (*rect).into()).collect(),
            sizing: match (self.given_size(), self.gap) {
                (Some(size), _) => Sizing::Given(size),
                (None, Some(_)) => Sizing::ChosenWithoutGap,
                (None, None) => Sizing::Chosen,
            },
            when_full: self.when_full.unwrap_or(usual.when_full),
            turning: self.turning.map_or(usual.turning, Into::into),
            axis: self.axis.unwrap_or(usual.axis),
            drop_radius: self.drop_radius.map(|radius| radius.0),
            arrangement: self.arrangement.unwrap_or(usual.arrangement),
            viewer: self.viewer.map_or(usual.viewer, |seat| Seat::from(seat).index()),
            chairs: self.chairs.as_deref().and_then(|sides| Chairs::new(sides).ok()),
        }
    }

    /// The board as an answer gives it.
    pub fn with_defaults_of(self, &CheckedBoard { area, when_full, .. }: &CheckedBoard) -> Self {
        Self {
            x: Some(area.x),
            y: Some(area.y),
            width: Some(Extent(area.width)),
            height: Some(Extent(area.height)),
            keep_out: self.keep_out.or(Some(List(Vec::new()))),
            when_full: Some(when_full),
            ..self
        }
    }

    /// The board with the defaults that a view of a match has, for the screen of `seat`.
    pub fn for_match(mut self, rules: &MatchRules, seat: Option<SeatNumber>) -> Result<Self, Violation> {
        if let Some(seats) = rules.table().trains() {
            self.check_for_trains(seats)?;
            let board = self.to_board();
            if *self.arrangement.get_or_insert(layout::usual_arrangement(&board)) == Arrangement::Hub {
                self.chairs.get_or_insert_with(|| Chairs::spread(seats.count(), board.is_wide()).sides().collect());
            }
        }
        self.turning = self.turning.or(Some(Turning::NearEdge));
        self.axis = self.axis.or(Some(Axis::Auto));
        self.viewer = self.viewer.or(seat);
        if self.tile_width.is_none() {
            self.tile_width =
                Some(Positive(layout::width_for_match(&self.to_board(), rules.table(), rules.tiles_in_play())));
        }
        Ok(self)
    }

    /// Checks that it can show the trains of so many `seats`. Pointers lead from the object that holds the board.
    pub fn check_for_trains(&self, seats: Seats) -> Result<(), Violation> {
        if self.arrangement == Some(Arrangement::Lanes)
            && self.keep_out.as_deref().is_some_and(|rects| !rects.is_empty())
        {
            return Conflict.at("/board/keepOut", "lanes fill the play area, so make that smaller instead");
        }
        self.chairs.as_deref().map_or(Ok(()), |sides| check_chairs(sides, seats))?;
        self.viewer.map_or(Ok(()), |viewer| check_seat(viewer, seats, "/board/viewer"))
    }

    fn area(&self) -> Area {
        let (width, height) = self.width.zip(self.height).map_or(DEFAULT_SIDES, |(width, height)| (width.0, height.0));
        Area { x: self.x.unwrap_or(0.0), y: self.y.unwrap_or(0.0), width, height }
    }

    fn given_size(&self) -> Option<TileSize> {
        let TileSize { width, length, gap } = TileSize::of_width(self.tile_width?.0);
        Some(TileSize {
            width,
            length: self.tile_length.map_or(length, |sent| sent.0),
            gap: self.gap.map_or(gap, |sent| sent.0),
        })
    }

    fn check_pairs(&self) -> Result<(), Violation> {
        let (absent, present) = match (self.width, self.height, self.tile_width) {
            (None, Some(_), _) => ("width", "height"),
            (Some(_), None, _) => ("height", "width"),
            (_, _, None) if self.tile_length.is_some() => ("tileWidth", "tileLength"),
            (_, _, None) if self.gap.is_some_and(|gap| gap.0 != 0.0) => ("tileWidth", "gap"),
            _ => return Ok(()),
        };
        Missing.at(&format!("/{absent}"), format!("{absent} is required with {present}"))
    }

    fn check_area(&self) -> Result<(), Violation> {
        let area = self.area();
        let side = ("the board's shorter side", area.short_side());
        within("/width", area.width, 1.0..=MAX_ASPECT, side)?;
        within("/height", area.height, 1.0..=MAX_ASPECT, side)?;
        within("/x", area.x, -MAX_OFFSET..=MAX_OFFSET, side)?;
        within("/y", area.y, -MAX_OFFSET..=MAX_OFFSET, side)?;
        let names = ["/tileWidth", "/tileLength", "/gap"];
        self.given_size().map_or(Ok(()), |size| check_tile_size(size, &area, MIN_TILE_WIDTH, names))
    }

    fn check_keep_outs(&self) -> Result<(), Violation> {
        let (area, rects) = (self.area(), self.keep_out.as_deref().unwrap_or_default());
        let (centre, least) = (area.centre(), MIN_CENTRE_CLEARANCE * area.short_side());
        // The clearance comes from four figures on each axis, any of which may have been rounded for storing.
        let leeway = 5.0 * storage_error(least);
        let is_too_near = |rect: &Rect| Area::from(*rect).nearest_to(centre).distance(centre) < least - leeway;
        let Some(index) = rects.iter().position(is_too_near) else { return Ok(()) };
        let detail =
            format!("a keepOut must stay {} clear of the centre, {centre}, where the opening tile lies", Figure(least));
        OutOfRange.at(&format!("/keepOut/{index}"), detail)
    }
}

fn check_chairs(sides: &[Chair], seats: Seats) -> Result<(), Violation> {
    let detail = match Chairs::new(sides) {
        _ if sides.len() != seats.count() => {
            format!("expected {} sides, one for each seat, got {}", seats.count(), sides.len())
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
    Conflict.at("/board/chairs", detail)
}

fn check_board(board: &BoardJson) -> Result<(), ValidationError> {
    board.check_pairs()?;
    board.check_area()?;
    Ok(board.check_keep_outs()?)
}
