//! The hidden part of a match.

use boneyard_engine::ViolationCode::Conflict;
use boneyard_engine::{Secret, Stock, Tile};
use serde::{Deserialize, Deserializer, Serialize};
use validator::{Validate, ValidationError};

use super::seed::Seed;
use crate::api::json::{Form, Json, List, MAX_LIST, Shape, about, answer, apply, request};
use crate::api::table::{TileJson, tiles};
use crate::api::violation::refuse;

/// The hidden part of a match. Keep it on your server.
#[apply(request)]
#[derive(Validate)]
#[validate(schema(function = check_stock))]
pub struct SecretInput {
    /// One for each seat. Empty hands may be missing from the end, if `match.players` gives them a `tileCount` of 0.
    pub hands: List<HandInput>,
    /// The tiles to draw, in order. Default: the rest of the set, from 0-0 upward.
    pub stock: Option<List<TileJson>>,
    /// Instead of `stock`, for trying one position: all the tiles that may yet be drawn, in order. The rest of the set
    /// goes below them, and `match.reserve` becomes its number.
    pub draws: Option<List<TileJson>>,
    /// The seed of this round. It is only given back.
    pub seed: Option<Seed>,
}

/// The hidden part of a round that is over.
#[apply(request)]
#[ignored(stock, draws, seed)]
pub struct PastSecret {
    /// One for each seat.
    pub hands: Option<List<HandInput>>,
}

impl SecretInput {
    pub fn to_secret(&self) -> Secret {
        let stock = match (&self.stock, &self.draws) {
            (Some(stock), _) => Stock::Whole(tiles(stock)),
            (None, Some(draws)) => Stock::Draws(tiles(draws)),
            (None, None) => Stock::Rest,
        };
        Secret { hands: held_tiles(&self.hands), stock }
    }

    /// All its tiles, with their labels.
    pub fn into_tiles(self) -> impl Iterator<Item = TileJson> {
        let listed = self.stock.or(self.draws).into_iter().flat_map(|tiles| tiles.0);
        self.hands.0.into_iter().flat_map(|hand| hand.0).chain(listed)
    }
}

fn check_stock(secret: &SecretInput) -> Result<(), ValidationError> {
    match (&secret.stock, &secret.draws) {
        (Some(_), Some(_)) => {
            refuse(Conflict, "/draws", "draws and stock both give the tiles to draw; send one of them")
        }
        _ => Ok(()),
    }
}

/// The hidden part of a match.
#[apply(answer)]
pub struct SecretJson {
    /// One for each seat. A drawn tile goes to the end.
    pub hands: List<HandInput>,
    /// The tiles to draw, in order.
    pub stock: Vec<TileJson>,
    /// The seed of this round, for your log. It gives away every hand. `act` has it only if it was sent.
    pub seed: Option<Seed>,
}

/// The tiles of one seat. Stores such as Firebase give an empty list back as `null`.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(transparent)]
pub struct HandInput(pub Vec<TileJson>);

/// Which tiles each of `hands` has.
pub fn held_tiles(hands: &[HandInput]) -> Vec<Vec<Tile>> {
    hands.iter().map(|hand| tiles(&hand.0)).collect()
}

impl Json for HandInput {
    const SHAPE: &'static Shape = &Shape {
        name: Some("HandInput"),
        about: about!("The tiles of one seat. `null` is an empty hand."),
        ..Shape::unnamed(Form::List { item: TileJson::SHAPE, most: MAX_LIST, takes_null: true })
    };
}

impl<'de> Deserialize<'de> for HandInput {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        Ok(Option::<List<_>>::deserialize(json)?.map_or_else(Self::default, |tiles| Self(tiles.0)))
    }
}
