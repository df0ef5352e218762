//! The board.

use boneyard_engine::ViolationCode::Missing;
use boneyard_engine::{Arrangement, Axis, Board, Chair, WhenFull};
use validator::{Validate, ValidationError};

use super::area::{Positive, Rect};
use super::seat::SeatNumber;
use super::words::TurningWord;
use crate::api::json::{Bounds, List, apply, real, request};
use crate::api::violation::{checked, refuse};

type KeepOuts = List<Rect, { Board::MOST_KEEP_OUTS }>;

real!(Extent, Bounds::between(*Board::EXTENTS.start(), *Board::EXTENTS.end()));
real!(Gap, Bounds { min: Some(0.0), ..Bounds::NONE });

/// The play area and the tiles' size, in any one unit: pixels, points, metres. S is the shorter side. Answers
/// fill in the area, `keepOut` and `whenFull`, and repeat the rest only if it was sent.
#[apply(request)]
#[derive(Default, Validate)]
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
    tile_width: Option<Positive>,
    /// A tile's long side, from 1.5 to 3 times `tileWidth`, which it needs. Default: twice `tileWidth`.
    tile_length: Option<Positive>,
    /// The space between joined tiles, up to half of `tileWidth`, which it needs unless it is 0. Default: a fourteenth.
    gap: Option<Gap>,
    /// Rectangles that no tile may enter, such as avatars and buttons. Each stays S/100 clear of the centre.
    keep_out: Option<KeepOuts>,
    /// What happens when a legal tile has no room. Default: `shrink`.
    when_full: Option<WhenFull>,
    /// Poses belong to the `turning` that they were laid with. Default: `near_edge`.
    pub turning: Option<TurningWord>,
    /// Poses belong to the `axis` that they were laid with. Default: `vertical`.
    axis: Option<Axis>,
    /// How far from an end a `drop` may be. Default: 1.5 tile lengths.
    drop_radius: Option<Positive>,
    /// Only Mexican Train heeds it. `lanes` take no `keepOut`, and no `pose` in a move. Default: `hub`.
    pub arrangement: Option<Arrangement>,
    /// In Mexican Train, the seat whose screen this is: its train faces down, or is the lowest. Default: 0.
    viewer: Option<SeatNumber>,
    /// In Mexican Train, the side on which each seat sits, beginning with `viewer` and going on in the order of play. It
    /// begins with `bottom`, keeps to the order `bottom`, `left`, `top`, `right`, and has at most three seats on a side. On
    /// a hub, each seat's train then leaves toward that seat. Poses belong to the `chairs` that they were laid with.
    chairs: Option<List<Chair>>,
}

impl BoardJson {
    pub fn to_board(&self) -> Board {
        let mut board =
            self.width.zip(self.height).map_or_else(Board::default, |(width, height)| Board::new(width.0, height.0));
        (board.area.x, board.area.y) = (self.x.unwrap_or(board.area.x), self.y.unwrap_or(board.area.y));
        board.keep_out = self.keep_out.as_deref().unwrap_or_default().iter().map(|rect| (*rect).into()).collect();
        board.tile_width = self.tile_width.map(|width| width.0);
        board.tile_length = self.tile_length.map(|length| length.0);
        board.gap = self.gap.map(|gap| gap.0);
        board.when_full = self.when_full.unwrap_or(board.when_full);
        board.turning = self.turning.map_or(board.turning, Into::into);
        board.axis = self.axis;
        board.drop_radius = self.drop_radius.map(|radius| radius.0);
        board.arrangement = self.arrangement;
        board.viewer = self.viewer.map(Into::into);
        board.chairs = self.chairs.as_deref().map(<[_]>::to_vec);
        board
    }

    /// Describes `board`. Its `turning` comes back as it was sent, since that may be an older word for it.
    pub fn new(board: &Board, turning: Option<TurningWord>) -> Self {
        Self {
            x: Some(board.area.x),
            y: Some(board.area.y),
            width: Some(Extent(board.area.width)),
            height: Some(Extent(board.area.height)),
            tile_width: board.tile_width.map(Positive),
            tile_length: board.tile_length.map(Positive),
            gap: board.gap.map(Gap),
            keep_out: Some(board.keep_out.iter().map(|area| (*area).into()).collect()),
            when_full: Some(board.when_full),
            turning,
            axis: board.axis,
            drop_radius: board.drop_radius.map(Positive),
            arrangement: board.arrangement,
            viewer: board.viewer.map(Into::into),
            chairs: board.chairs.clone().map(List),
        }
    }
}

fn check_board(board: &BoardJson) -> Result<(), ValidationError> {
    match (board.width, board.height) {
        (None, Some(_)) => refuse(Missing, "/width", "width is required with height"),
        (Some(_), None) => refuse(Missing, "/height", "height is required with width"),
        _ => checked(board.to_board().check(), ""),
    }
}
