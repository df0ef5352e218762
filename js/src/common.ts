// What every build exports beside its own `createBoneyard`. Programs depend on these, so none may be changed or removed.

export { choiceForDrop } from "./drop.js";
export { BoneyardError, type Boneyard } from "./engine.js";
export type { components, paths } from "./generated/api.js";
