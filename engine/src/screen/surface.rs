//! The two ways in which tiles get their places: winding from joint to joint, or in lanes.

use std::borrow::Cow;

use super::setup::Pose;
use super::{Disturbances, Ghost, Hub, Play};
use crate::geometry::{Area, CheckedBoard, Direction, Joint, Kind, Lanes, Pattern, Slot, Spot, TileSize, WhenFull};
use crate::layout::{self, Plan, Planner, Tariff};
use crate::rules::{End, Ends, Legal, Position, Seats, TableRules};
use crate::tile::Tile;
use crate::work::{Allowance, Exhausted};

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a game has one, and it is nearly always a table")]
pub enum Surface {
    Winding(Pattern, Tariff),
    Lanes(Box<Lanes>, Rows),
}

/// Which lane each train has on one screen.
#[derive(Clone, Copy, Debug)]
pub struct Rows {
    seats: Seats,
    viewer: usize,
}

impl Rows {
    /// From the top, they are the seats that follow the viewer, the Mexican train, and the viewer.
    fn of(self, train: End) -> usize {
        let seats = self.seats.count();
        match train.owner().map(|seat| (seat.index() + seats - self.viewer % seats) % seats) {
            Some(0) => seats,
            Some(places) => places - 1,
            None => seats - 1,
        }
    }
}

/// How a tile came to have room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    Found,
    Zoomed,
    Rearranged,
    Shrunk,
}

impl Disturbances {
    pub(super) fn count(&mut self, room: Room) {
        self.zooms += u64::from(room == Room::Zoomed);
        self.rearrangements += u64::from(room == Room::Rearranged);
        self.shrinks += u64::from(room == Room::Shrunk);
    }
}

impl Surface {
    pub fn new(board: &CheckedBoard, rules: TableRules, size: TileSize, tariff: Tariff) -> Self {
        match layout::seats_in_lanes(board, rules) {
            Some(seats) => Self::Lanes(
                Box::new(Lanes::new(board.area, seats.count() + 1, size)),
                Rows { seats, viewer: board.viewer },
            ),
            None => Self::Winding(layout::empty_pattern(board, rules, size), tariff),
        }
    }

    pub fn size(&self) -> TileSize {
        match self {
            Self::Winding(pattern, _) => pattern.size(),
            Self::Lanes(lanes, _) => lanes.size(),
        }
    }

    pub fn bounds(&self) -> Option<Area> {
        match self {
            Self::Winding(pattern, _) => pattern.bounds(),
            Self::Lanes(lanes, _) => lanes.bounds(),
        }
    }

    /// The work of judging one move, in the steps of an [`Allowance`].
    pub fn move_cost(&self) -> u64 {
        match self {
            Self::Winding(pattern, _) => 2 * pattern.space().probe_cost(),
            Self::Lanes(..) => 8,
        }
    }

    /// The play of this index, which `legal` made.
    pub fn play(&self, index: usize, legal: Legal) -> Play {
        let (tile, end) = (legal.tile(), legal.end());
        let (pose, direction, is_hidden, link) = match self {
            Self::Winding(pattern, _) => {
                let slot = pattern.placements()[index].slot;
                (pose_in(pattern, slot, tile, legal.is_left_first()), slot.direction, false, pattern.link(index))
            }
            Self::Lanes(lanes, rows) => {
                let row = end.map(|end| rows.of(end));
                let centre = lanes.centre(index, row, layout::piece(tile, end).kind);
                (pose_in_lane(centre, legal), Direction::Right, lanes.is_hidden(index, row), None)
            }
        };
        Play { tile, pose, end, direction: end.map(|_| direction), is_hidden, link }
    }

    /// The middle of an end's open face, and the way that it looks.
    pub fn face(&self, end: End) -> Option<(Spot, Direction)> {
        match self {
            Self::Winding(pattern, _) => {
                pattern.tip(end.index()).map(|tip| (pattern.frame().spot(tip.face), tip.direction))
            }
            Self::Lanes(lanes, rows) => Some((lanes.face(rows.of(end)), Direction::Right)),
        }
    }

    pub fn hub(&self, trains: Ends) -> Option<Hub> {
        Some(match self {
            Self::Winding(pattern, _) => {
                let station = |end: End| {
                    pattern.first_tip(end.index()).map(|tip| (end, pattern.frame().spot(tip.face), tip.direction))
                };
                Hub {
                    area: pattern.frame().area(pattern.hub()?),
                    stations: trains.iter().filter_map(station).collect(),
                }
            }
            Self::Lanes(lanes, rows) => {
                let station = |end| (end, lanes.station(rows.of(end)), Direction::Right);
                Hub { area: lanes.hub(), stations: trains.iter().map(station).collect() }
            }
        })
    }

    /// Where the service would lay a tile, unless earlier ones would have to jump.
    pub fn offer(
        &self,
        board: &CheckedBoard,
        legal: Legal,
        after: &Position,
        allowance: &mut Allowance,
    ) -> Result<Option<Ghost>, Exhausted> {
        let piece = layout::piece(legal.tile(), legal.end());
        Ok(match self {
            Self::Winding(pattern, tariff) => {
                let pattern = &*layout::prepared(pattern, legal.tile(), legal.end());
                Planner { board, tariff, pattern, piece, after }.plan(allowance)?.map(|Plan { joint, zoomed }| Ghost {
                    pose: pose_in(pattern, pattern.slot(piece, joint), legal.tile(), legal.is_left_first()),
                    zoom: zoomed.map(|zoomed| zoomed.size().width / pattern.size().width),
                })
            }
            Self::Lanes(lanes, rows) => (legal.end().is_some() || lanes.has_room()).then(|| Ghost {
                pose: pose_in_lane(lanes.next_centre(legal.end().map(|end| rows.of(end)), piece.kind), legal),
                zoom: None,
            }),
        })
    }

    /// Lays a tile after the `earlier` ones, by the `proposed` joint if there is one. Without room, it changes nothing.
    pub fn lay(
        &mut self,
        board: &CheckedBoard,
        legal: Legal,
        proposed: Option<Joint>,
        after: &Position,
        earlier: impl Iterator<Item = Legal>,
        allowance: &mut Allowance,
    ) -> Result<Option<Room>, Exhausted> {
        let piece = layout::piece(legal.tile(), legal.end());
        match self {
            Self::Winding(pattern, tariff) => {
                let prepared = layout::prepared(pattern, legal.tile(), legal.end());
                let planner = Planner { board, tariff, pattern: &prepared, piece, after };
                let plan = match proposed {
                    Some(joint) => Some(Plan { joint, zoomed: None }),
                    None => planner.plan(allowance)?,
                };
                let (roomier, room) = match plan {
                    Some(Plan { joint, zoomed: None }) => {
                        if let Cow::Owned(prepared) = prepared {
                            *pattern = prepared;
                        }
                        pattern.lay(piece, joint);
                        return Ok(Some(Room::Found));
                    }
                    Some(Plan { zoomed: Some(zoomed), .. }) => (zoomed, Room::Zoomed),
                    None => match planner.make_room(earlier.chain([legal]), allowance)? {
                        Some(rearranged) if rearranged.size() == pattern.size() => (rearranged, Room::Rearranged),
                        Some(shrunk) => (shrunk, Room::Shrunk),
                        None => return Ok(None),
                    },
                };
                *pattern = roomier;
                Ok(Some(room))
            }
            Self::Lanes(lanes, rows) => {
                // Only the engine can lack room.
                let room = if legal.end().is_some() || lanes.has_room() {
                    Room::Found
                } else if board.when_full == WhenFull::Shrink {
                    lanes.shrink();
                    Room::Shrunk
                } else {
                    return Ok(None);
                };
                lanes.lay(legal.end().map(|end| rows.of(end)), piece.kind);
                Ok(Some(room))
            }
        }
    }
}

/// The pose of a tile in `slot`.
pub fn pose_in(pattern: &Pattern, slot: Slot, tile: Tile, is_left_first: bool) -> Pose {
    let facing = if tile.is_double() {
        let is_upright = slot.direction.is_vertical() == (slot.kind == Kind::Plain);
        if is_upright { Direction::Down } else { Direction::Right }
    } else if is_left_first {
        slot.direction
    } else {
        slot.direction.reversed()
    };
    Pose { centre: pattern.frame().spot(slot.centre), facing }
}

fn pose_in_lane(centre: Spot, legal: Legal) -> Pose {
    let facing = match legal.end() {
        Some(_) if legal.tile().is_double() => Direction::Down,
        Some(_) if !legal.is_left_first() => Direction::Left,
        _ => Direction::Right,
    };
    Pose { centre, facing }
}
