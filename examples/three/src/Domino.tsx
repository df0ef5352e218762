// A tile in 3D, and how it glides to its pose.

import { useFrame } from "@react-three/fiber";
import { useRef, useState } from "react";
import { CanvasTexture, MathUtils, SRGBColorSpace, Vector3, type Group } from "three";
import { inkOf, type Schemas } from "./seats";

/** In tile widths. */
const THICKNESS = 0.36;
const numerals = new Map<number, CanvasTexture>();

function numeral(pips: number): CanvasTexture {
  const known = numerals.get(pips);
  if (known) return known;
  const canvas = Object.assign(document.createElement("canvas"), { width: 128, height: 128 });
  const style = { font: "bold 104px sans-serif", textAlign: "center", textBaseline: "middle", fillStyle: inkOf(pips) };
  Object.assign(canvas.getContext("2d") ?? {}, style);
  canvas.getContext("2d")?.fillText(String(pips), 64, 70, 112);
  const texture = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
  numerals.set(pips, texture);
  return texture;
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** The share of its remaining way that a gliding thing goes in a frame. After a pause, a frame seems very long. */
export const shareOfGlide = (seconds: number) => (stillness.matches ? 1 : 9 * Math.min(seconds, 0.05));

type Props = { play: Schemas["Play"]; width: number; from: Vector3; colour: string };

/** It lies in a `Zoom`. It sets off `from` a chair, and follows its pose if the engine has to shift it. */
export function Domino({ play: { left, right, pose }, width, from, colour }: Props) {
  const group = useRef<Group>(null);
  const [start] = useState(() => from.clone().divideScalar(width));
  // A pose turns clockwise as seen from above, and Three.js the other way.
  const turn = -MathUtils.degToRad(pose.rotation);
  const place = new Vector3(pose.x, 0, pose.y).divideScalar(width);
  useFrame(({ invalidate }, seconds) => {
    const position = group.current?.position.lerp(place, shareOfGlide(seconds));
    if (position && position.distanceTo(place) > 0.003) invalidate();
  });
  return (
    <group ref={group} position={start} rotation-y={turn}>
      <mesh position-y={0.03} rotation-x={-Math.PI / 2}>
        <planeGeometry args={[2.36, 1.36]} />
        <meshBasicMaterial color={colour} />
      </mesh>
      <mesh position-y={THICKNESS / 2}>
        <boxGeometry args={[2, THICKNESS, 1]} />
        <meshStandardMaterial color="#fffaf0" />
      </mesh>
      <mesh position-y={THICKNESS}>
        <boxGeometry args={[0.04, 0.02, 0.8]} />
        <meshBasicMaterial color="#8d8265" />
      </mesh>
      {[left, right].map((pips, half) => (
        // Each numeral turns back, so that it stands upright for the player.
        <mesh key={half} position={[half - 0.5, THICKNESS + 0.02, 0]} rotation={[-Math.PI / 2, 0, -turn]}>
          <planeGeometry args={[0.95, 0.95]} />
          <meshBasicMaterial map={numeral(pips)} transparent />
        </mesh>
      ))}
    </group>
  );
}
