// The one screen: the scores, the table, a line of advice, and the hand.

import { Canvas } from "@react-three/fiber";
import { choiceForDrop, type Boneyard } from "boneyard";
import { useEffect, useRef, useState, useSyncExternalStore, type MouseEvent } from "react";
import { camera, pointUnder, TALL, WIDE } from "./camera";
import { Hand } from "./Hand";
import { Scene } from "./Scene";
import { Result, Seats } from "./Scores";
import { PLAYER, trainName, type Schemas } from "./seats";
import { SKILLS, useMatch } from "./useMatch";
import { advice, BUTTONS, news } from "./words";

const upright = matchMedia("(orientation: portrait)");
function onTurning(notify: () => void) {
  upright.addEventListener("change", notify);
  return () => upright.removeEventListener("change", notify);
}

/** After the first click of a double click, another tile or button may be under the pointer. */
function ignoreRepeat(click: MouseEvent) {
  if (click.detail > 1) click.stopPropagation();
}

export function App({ engine }: { engine: Boneyard }) {
  const board = useSyncExternalStore(onTurning, () => upright.matches) ? TALL : WIDE;
  const { local, state, view, hint, advise } = useMatch(engine, board);
  const [chosen, setChosen] = useState<number>();
  const stage = useRef<HTMLElement>(null);
  useEffect(() => setChosen(hint?.handIndex), [view]);

  const choicesFor = (index?: number) => view.choices.filter(({ action }) => action.handIndex === index);
  const offered = chosen === undefined ? [] : choicesFor(chosen);

  function click(index: number) {
    const [only, ...others] = choicesFor(index);
    if (index === hint?.handIndex) local.act(hint);
    else if (only && others.length === 0) local.act(only.action);
    else setChosen(index === chosen ? undefined : index);
  }

  function drop(index: number, pointer?: Schemas["Point"]) {
    const point = pointer && stage.current && pointUnder(pointer, stage.current.getBoundingClientRect());
    const choice = point && choiceForDrop(view, index, point);
    if (choice) local.act(choice.action);
    else setChosen(undefined);
  }

  return (
    <>
      <Seats match={state.match} />
      <main ref={stage} onClickCapture={ignoreRepeat}>
        <Canvas camera={camera} frameloop="demand" flat>
          <Scene board={board} table={view.table} offered={offered} onChoose={({ action }) => local.act(action)} />
        </Canvas>
        <div className="choices" role="group" aria-label="Choices">
          {[...offered, ...choicesFor(undefined)].map(({ action }) => (
            <button key={action.end ?? action.type} onClick={() => local.act(action)}>
              {BUTTONS[action.type] ?? `On ${trainName(action.end)}`}
            </button>
          ))}
        </div>
        {state.match.result && <Result state={state} result={state.match.result} onDeal={local.deal} />}
      </main>
      <div className="words">
        <p role="log">{news(state.events)}</p>
        <p role="status">{advice(state.match, view, hint)}</p>
      </div>
      <div onClickCapture={ignoreRepeat}>
        <Hand
          tiles={state.secret.hands[PLAYER] ?? []}
          {...{ view, chosen }}
          onLift={setChosen}
          onClick={click}
          onDrop={drop}
        />
      </div>
      <footer>
        <button onClick={advise} disabled={!view.plan}>
          Hint
        </button>
        <button onClick={local.undo} disabled={!state.canUndo}>
          Undo
        </button>
        <button onClick={() => confirm("Give this match up, and deal a new one?") && local.restart()}>Quit</button>
        <select
          aria-label="Bots"
          value={state.bots.skill ?? undefined}
          onChange={({ target }) => local.setBots({ skill: Number(target.value) })}
        >
          {Object.entries(SKILLS).map(([name, points]) => (
            <option key={name} value={points}>
              {name} bots
            </option>
          ))}
        </select>
      </footer>
    </>
  );
}
