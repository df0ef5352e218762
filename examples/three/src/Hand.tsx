// The player's tiles. One can be clicked, or dragged onto the table.

import { useRef, useState, type PointerEvent } from "react";
import { inkOf, tileKey, tileName, type Schemas } from "./seats";

/** A pointer that moves fewer pixels than this only clicks. */
const LEAST_DRAG = 8;

type Point = Schemas["Point"];
type Props = {
  tiles: Schemas["Tile"][];
  view: Schemas["ViewAnswer"];
  chosen?: number;
  onLift(index: number): void;
  onClick(index: number): void;
  onDrop(index: number, pointer?: Point): void;
};

export function Hand({ tiles, view: { choices, plan }, chosen, onLift, onClick, onDrop }: Props) {
  const [drag, setDrag] = useState<{ index: number; from: Point; to?: Point }>();
  /** A drag ends with a click too. */
  const wasDragged = useRef(false);
  const isSorted = plan?.train.every(({ handIndex }, place) => handIndex === place);

  function move({ clientX: x, clientY: y }: PointerEvent) {
    if (!drag || (!drag.to && Math.hypot(x - drag.from.x, y - drag.from.y) < LEAST_DRAG)) return;
    onLift(drag.index);
    setDrag({ ...drag, to: { x, y } });
  }

  function letGo(index: number, pointer?: Point) {
    wasDragged.current = drag?.to !== undefined;
    if (wasDragged.current) onDrop(index, pointer);
    setDrag(undefined);
  }

  return (
    <div className="hand" role="group" aria-label="Your hand">
      {tiles.map((tile, index) => (
        <button
          key={tileKey(tile)}
          aria-label={tileName(tile)}
          aria-pressed={index === chosen}
          className={isSorted && index < (plan?.length ?? 0) ? "tile in-train" : "tile"}
          disabled={!choices.some(({ action }) => action.handIndex === index)}
          style={
            drag?.index === index && drag.to
              ? { translate: `${drag.to.x - drag.from.x}px ${drag.to.y - drag.from.y}px`, transition: "none" }
              : {}
          }
          onPointerDown={(event) => {
            if (event.currentTarget.disabled || event.button !== 0) return;
            event.currentTarget.setPointerCapture(event.pointerId);
            setDrag({ index, from: { x: event.clientX, y: event.clientY } });
          }}
          onPointerMove={move}
          onPointerUp={() => letGo(index, drag?.to)}
          onPointerCancel={() => letGo(index)}
          // A click without a count comes from the keyboard.
          onClick={({ detail }) => (detail === 0 || !wasDragged.current) && onClick(index)}
        >
          <span style={{ color: inkOf(tile.left) }}>{tile.left}</span>
          <span style={{ color: inkOf(tile.right) }}>{tile.right}</span>
        </button>
      ))}
    </div>
  );
}
