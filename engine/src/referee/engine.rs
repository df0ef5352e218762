//! Finds the double with which a round of Mexican Train or Chicken Foot begins.

use super::options::EngineSource;
use super::public::Public;
use crate::rules::Seat;
use crate::tile::Tile;

/// The double of this round's number: the highest in the first round, the next in the second, and so on.
pub fn of_round(public: &Public) -> Option<Tile> {
    let pips = i64::from(public.rules.max_pip.get()) + 1 - i64::from(public.round);
    Tile::new(pips, pips)
}

/// Takes the engine out of `hands`, and gives it with its holder. While no hand has one, the seats draw in turn from
/// the leader on, and `on_draw` is told of each.
pub fn take_from_hands(
    public: &Public,
    source: EngineSource,
    hands: &mut [Vec<Tile>],
    stock: &mut impl Iterator<Item = Tile>,
    mut on_draw: impl FnMut(Seat),
) -> Option<(Tile, Seat)> {
    let seats = public.rules.seats;
    let qualifies =
        |tile: &Tile| tile.is_double() && (source == EngineSource::Highest || Some(*tile) == of_round(public));
    let held = seats.iter().flat_map(|seat| hands[seat.index()].iter().map(move |tile| (*tile, seat)));
    let mut found = held.filter(|(tile, _)| qualifies(tile)).max_by_key(|(tile, _)| tile.total());
    let mut drawer = public.leader;
    while found.is_none() {
        let tile = stock.next()?;
        hands[drawer.index()].push(tile);
        on_draw(drawer);
        found = Some((tile, drawer)).filter(|_| qualifies(&tile));
        drawer = seats.after(drawer);
    }
    found.inspect(|(engine, holder)| hands[holder.index()].retain(|tile| tile != engine))
}
