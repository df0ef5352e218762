// The board is centred on the origin, in the scene's own units. Its x is the scene's x, and its y is the scene's z.

import { PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from "three";
import { SEATS, type Schemas } from "./seats";

const centred = (width: number, height: number) => ({
  x: -width / 2,
  y: -height / 2,
  width,
  height,
  chairs: SEATS.map(({ chair }) => chair),
});
export const [WIDE, TALL] = [centred(16, 10), centred(10, 14)];
export type Board = typeof WIDE;

const FELT = new Plane(new Vector3(0, 1, 0));
/** The way from the table to the player's eyes, and how much of the floor around the table stays in view. */
const SEATED = { toEyes: new Vector3(0, 2, 1).normalize(), margin: 0.9 };
/** On a stage of fewer pixels than this, numerals can be read only from above, with the felt filling it. */
const SMALL_STAGE = 420;
const FROM_ABOVE = { toEyes: new Vector3(0, 8, 1).normalize(), margin: 0 };

export const camera = new PerspectiveCamera(30, 1, 1, 200);

/** Backs the camera away until the whole of `board` is in view. */
export function frame(board: Board, stage: { width: number; height: number }) {
  const { toEyes, margin } = Math.min(stage.width, stage.height) < SMALL_STAGE ? FROM_ABOVE : SEATED;
  camera.aspect = stage.width / stage.height;
  camera.updateProjectionMatrix();
  const corners = [-1, 1].map((side) => new Vector3(board.width / 2 + margin, 0, side * (board.height / 2 + margin)));
  const isInView = (corner: Vector3) => {
    const { x, y } = corner.clone().project(camera);
    return Math.max(Math.abs(x), Math.abs(y)) <= 1;
  };
  for (let distance = board.height; distance < camera.far; distance *= 1.02) {
    camera.position.copy(toEyes).multiplyScalar(distance);
    camera.lookAt(0, 0, margin / 2);
    camera.updateMatrixWorld();
    if (corners.every(isInView)) return;
  }
}

/** The point of the board under a pointer, if that is over `stage`. */
export function pointUnder({ x, y }: Schemas["Point"], stage: DOMRect): Schemas["Point"] | undefined {
  if (x > stage.right || y > stage.bottom) return undefined;
  const ray = new Raycaster();
  ray.setFromCamera(new Vector2((2 * (x - stage.x)) / stage.width - 1, 1 - (2 * (y - stage.y)) / stage.height), camera);
  const hit = ray.ray.intersectPlane(FELT, new Vector3());
  return hit ? { x: hit.x, y: hit.z } : undefined;
}
