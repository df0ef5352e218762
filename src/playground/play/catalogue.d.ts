// The server makes catalogue.js from the engine's declarations, in src/openapi/catalogue.rs.

import type { Schemas } from "boneyard-api";

export const games: { word: Schemas["Variant"]; title: string; summary: string }[];
export const options: {
  name: string;
  title: string;
  help: string;
  range: [least: number, most: number] | null;
  choices: [value: string, title: string][];
}[];
