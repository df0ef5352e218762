// The games, as the OpenAPI document lists them.

import { readFileSync } from "node:fs";

const document = JSON.parse(readFileSync(`${import.meta.dirname}/../../../openapi/openapi.json`, "utf8"));

export const VARIANTS: string[] = document.components.schemas.Variant.enum;
