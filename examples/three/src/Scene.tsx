// The table, its chairs, and all that lies on it. Every coordinate on the felt comes from the view.

import { useThree, type ThreeElements } from "@react-three/fiber";
import { useLayoutEffect } from "react";
import { Vector3 } from "three";
import { frame, type Board } from "./camera";
import { Domino } from "./Domino";
import { colourOf, SEATS, tileKey, type Schemas } from "./seats";
import { Zoom } from "./Zoom";

const OWED = "#ff2d2d";

function Block({ size, colour, ...place }: { size: [number, number, number]; colour: string } & ThreeElements["mesh"]) {
  return (
    <mesh {...place}>
      <boxGeometry args={size} />
      <meshStandardMaterial color={colour} />
    </mesh>
  );
}

/** Where the chair of `seat` stands, and how it is turned. The seats go clockwise from the near side. */
function chairOf(seat: number, { width, height }: Board) {
  const turn = (-seat * Math.PI) / 2;
  return { turn, at: new Vector3(Math.sin(turn) * (width / 2 + 0.8), 0, Math.cos(turn) * (height / 2 + 0.8)) };
}

type Props = {
  board: Board;
  table: Schemas["LayoutAnswer"];
  /** Where the chosen tile may go. */
  offered: Schemas["Choice"][];
  onChoose(choice: Schemas["Choice"]): void;
};

export function Scene({ board, table: { game, ends, hub }, offered, onChoose }: Props) {
  const { size, invalidate } = useThree();
  useLayoutEffect(() => {
    frame(board, size);
    invalidate();
  }, [board, size]);

  const { width } = game.tileSize;
  const owed = game.plays.findLast((play) => ends.some(({ end, owed }) => owed && end === play.end));
  const marked = ends.filter(({ end }) => game.markers?.some((seat) => end === `train_${seat}`));
  const stationOf = (train: string) => hub?.stations.find(({ end }) => end === train);
  return (
    <>
      <ambientLight intensity={1.5} />
      <directionalLight position={[-4, 10, 3]} intensity={1.8} />
      <Block size={[board.width + 0.8, 0.5, board.height + 0.8]} colour="#5b3a21" position-y={-0.3} />
      <Block size={[board.width + 0.2, 0.1, board.height + 0.2]} colour="#1c6b48" position-y={-0.06} />
      {SEATS.map(({ colour }, seat) => (
        <group key={seat} position={chairOf(seat, board).at} rotation-y={chairOf(seat, board).turn}>
          <Block size={[2, 0.25, 1.6]} colour={colour} position={[0, -1.2, -0.2]} />
          <Block size={[2, 1.6, 0.2]} colour={colour} position={[0, -0.5, 0.6]} />
        </group>
      ))}
      <Zoom width={width}>
        {hub && <Block size={[hub.width / width, 0.02, hub.height / width]} colour="#0b3527" />}
        {game.plays.map((play) => (
          <Domino
            key={tileKey(play)}
            play={play}
            width={width}
            from={play.seat === undefined ? new Vector3() : chairOf(play.seat, board).at.setY(1)}
            colour={play === owed ? OWED : play.end ? colourOf(play.end) : "#0b3527"}
          />
        ))}
        {marked.map(({ end, ...tip }) => {
          const { x, y } = stationOf(end) ?? tip;
          return (
            <mesh key={end} position={[(0.75 * x) / width, 0.7, (0.75 * y) / width]}>
              <coneGeometry args={[0.45, 1.4]} />
              <meshStandardMaterial color={colourOf(end)} />
            </mesh>
          );
        })}
      </Zoom>
      {offered.map((choice) => (
        <mesh
          key={choice.action.end}
          position={[choice.target?.x ?? 0, 0.05, choice.target?.y ?? 0]}
          rotation-x={-Math.PI / 2}
          onClick={() => onChoose(choice)}
        >
          <circleGeometry args={[0.9 * width]} />
          <meshBasicMaterial color="white" transparent opacity={0.6} />
        </mesh>
      ))}
    </>
  );
}
