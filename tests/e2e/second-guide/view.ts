// Makes what one seat may see of a match, laid out for its own screen.

import { answer, type Api, type Schemas } from "./boneyard.js";
import type { Choice, Screen, View } from "./protocol.js";
import type { State } from "./steps.js";

export async function viewOf(api: Api, state: State, seat: number, screen: Screen): Promise<Omit<View, "step">> {
  const [match, hand] = [state.match, state.secret.hands[seat] ?? []];
  const isNarrow = Math.min(screen.width, screen.height) < 500;
  const board: Schemas["BoardInput"] = {
    ...screen,
    turning: match.rules.maxPip <= 6 ? "at_edge" : "early",
    axis: "auto",
    arrangement: isNarrow ? "lanes" : "hub",
    viewer: seat,
  };
  const table = await answer(api.POST("/v1/layout", { body: { game: { ...match.game, board } } }));
  const choices = match.turn?.seat === seat ? await choicesOf(api, state.actions, table, hand) : [];
  return { seat, match, hand, table, choices };
}

/** `actions` says what may be played, and `moves` where it would lie. */
async function choicesOf(api: Api, actions: State["actions"], table: View["table"], hand: View["hand"]) {
  const { moves, ends } = await answer(api.POST("/v1/moves", { body: { game: table.game, hand } }));
  const { x, y, width, height } = table.game.board;
  return actions.map((action): Choice => {
    const move = moves.find(({ handIndex, end }) => handIndex === action.handIndex && end === action.end);
    // A tile for which room must be made has no pose yet.
    const place = move?.pose ?? ends.find(({ end }) => end === action.end) ?? { x: x + width / 2, y: y + height / 2 };
    return move ? { action, target: { x: place.x, y: place.y } } : { action };
  });
}
