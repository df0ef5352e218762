// What every build exports beside its own `createBoneyard`. Programs depend on these, so none may be changed or removed.

export { BoneyardError, type Boneyard } from "./engine.js";
export { choiceForDrop } from "./generated/drop.js";
export { createLocalMatch, type LocalMatch, type LocalMatchOptions, type LocalState } from "./local-match.js";
export type { components, paths } from "./generated/api.js";
