// The one screen: the scores, the table, a line of advice, and the hand.

import { Canvas } from "@react-three/fiber";
import { choiceForDrop, type Boneyard } from "boneyard";
import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import { camera, pointUnder, TALL, WIDE } from "./camera";
import { Hand } from "./Hand";
import { Scene } from "./Scene";
import { Result, Seats } from "./Scores";
import { PLAYER, SEATS, tileName, trainName, type Schemas } from "./seats";
import { useMatch } from "./useMatch";

const SKILLS = { Beginner: 0, Casual: 30, Keen: 60, Expert: 100 };
const BUTTONS: Record<string, string> = { draw: "Draw", pass: "Pass", stop: "End turn" };

const upright = matchMedia("(orientation: portrait)");
function onTurning(notify: () => void) {
  upright.addEventListener("change", notify);
  return () => upright.removeEventListener("change", notify);
}

function describeHint({ type, tile, end, reasons }: Schemas["Action"]): string {
  const warning = reasons?.includes("leaves_plan")
    ? " That departs from the underlined train, but is your best move."
    : "";
  return `Hint: ${tile ? `play ${tileName(tile)} on ${trainName(end)}` : BUTTONS[type]}.${warning}`;
}

function advice(match: Schemas["Match"], { table, choices }: Schemas["ViewAnswer"], hint?: Schemas["Action"]): string {
  const owed = table.ends.find((end) => end.owed);
  if (hint) return describeHint(hint);
  if (!match.turn) return "The round is over.";
  if (match.turn.seat !== PLAYER) return `${SEATS[match.turn.seat]?.name} is playing.`;
  if (owed) return `Your turn. The ${owed.pips}-${owed.pips} on ${trainName(owed.end)} must be covered.`;
  if (!choices[0]?.target) return "Your turn. No tile fits.";
  return match.turn.first
    ? "Your first turn. Lay as long a train as you can."
    : "Your turn. Click or drag a bright tile.";
}

export function App({ engine }: { engine: Boneyard }) {
  const board = useSyncExternalStore(onTurning, () => upright.matches) ? TALL : WIDE;
  const [skill, setSkill] = useState(SKILLS.Casual);
  const { state, view, hint, undoable, act, advise, undo, dealAgain } = useMatch(engine, board, skill);
  const [chosen, setChosen] = useState<number>();
  const stage = useRef<HTMLElement>(null);
  useEffect(() => setChosen(hint?.handIndex), [view]);

  const choicesFor = (index?: number) => view.choices.filter(({ action }) => action.handIndex === index);
  const offered = chosen === undefined ? [] : choicesFor(chosen);

  function click(index: number) {
    const [only, ...others] = choicesFor(index);
    if (only && others.length === 0) act(only.action);
    else setChosen(index === chosen ? undefined : index);
  }

  function drop(index: number, pointer?: Schemas["Point"]) {
    const point = pointer && stage.current && pointUnder(pointer, stage.current.getBoundingClientRect());
    const choice = point && choiceForDrop(view, index, point);
    if (choice) act(choice.action);
    else setChosen(undefined);
  }

  return (
    <>
      <Seats match={state.match} />
      <main ref={stage}>
        <Canvas camera={camera} frameloop="demand" flat>
          <Scene board={board} table={view.table} offered={offered} onChoose={({ action }) => act(action)} />
        </Canvas>
        <div className="choices" role="group" aria-label="Choices">
          {[...offered, ...choicesFor(undefined)].map(({ action }) => (
            <button key={action.end ?? action.type} onClick={() => act(action)}>
              {BUTTONS[action.type] ?? `On ${trainName(action.end)}`}
            </button>
          ))}
        </div>
        <Result match={state.match} events={state.events} onDeal={dealAgain} />
      </main>
      <p role="status">{advice(state.match, view, hint)}</p>
      <Hand
        tiles={state.secret.hands[PLAYER] ?? []}
        {...{ view, chosen }}
        onLift={setChosen}
        onClick={click}
        onDrop={drop}
      />
      <footer>
        <button onClick={advise} disabled={!view.plan}>
          Hint
        </button>
        <button onClick={undo} disabled={undoable.length === 0}>
          Undo
        </button>
        <select aria-label="Bots" value={skill} onChange={({ target }) => setSkill(Number(target.value))}>
          {Object.entries(SKILLS).map(([name, points]) => (
            <option key={name} value={points}>
              {name} bots
            </option>
          ))}
        </select>
        <span>Stock {state.match.stockSize}</span>
      </footer>
    </>
  );
}
