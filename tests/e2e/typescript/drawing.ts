// Draws a pose with three graphics libraries.

import type { Canvas, Image, Paint } from "canvaskit-wasm";
import type { Object3D } from "three";
import type { Schemas } from "./client.js";

type Game = Schemas["Game"];
type Pose = Schemas["Pose"];
type TileSize = Schemas["TileSize"];

export function drawOnCanvas(context: CanvasRenderingContext2D, sprite: ImageBitmap, pose: Pose, size: TileSize): void {
  const portrait = sprite.height > sprite.width;
  const [width, height] = portrait ? [size.width, size.length] : [size.length, size.width];
  context.save();
  context.translate(pose.x, pose.y);
  context.rotate(((pose.rotation - (portrait ? 90 : 0)) * Math.PI) / 180);
  context.drawImage(sprite, -width / 2, -height / 2, width, height);
  context.restore();
}

export function drawInSkia(canvas: Canvas, sprite: Image, paint: Paint, pose: Pose, size: TileSize): void {
  const portrait = sprite.height() > sprite.width();
  const scale = size.length / Math.max(sprite.width(), sprite.height());
  canvas.save();
  canvas.translate(pose.x, pose.y);
  canvas.rotate(pose.rotation - (portrait ? 90 : 0), 0, 0);
  canvas.scale(scale, scale);
  canvas.drawImage(sprite, -sprite.width() / 2, -sprite.height() / 2, paint);
  canvas.restore();
}

export function placeInThree(model: Object3D, pose: Pose): void {
  model.position.set(pose.x, 0, pose.y);
  model.rotation.y = (-pose.rotation * Math.PI) / 180;
}

/** Call this before drawing the tiles at their new poses. `progress` runs from 0 to 1 over about 400 ms. */
export function easeZoom(context: CanvasRenderingContext2D, game: Game, widthBefore: number, progress: number): void {
  const { x, y, width, height } = game.board;
  const scale = (widthBefore / game.tileSize.width) ** (1 - progress);
  context.translate(x + width / 2, y + height / 2);
  context.scale(scale, scale);
  context.translate(-x - width / 2, -y - height / 2);
}
