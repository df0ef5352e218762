// The types that the snippets of the guide use.

import type { Schemas } from "./boneyard.js";

export type Screen = { width: number; height: number };

export type View = Schemas["ViewAnswer"] & { step: number };
