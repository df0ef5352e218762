// The builds that Node can run.

import * as webAssembly from "boneyard";

const plainFile = new URL("../dist/react-native.js", import.meta.url).href;
export const builds: Record<string, typeof webAssembly> = { webAssembly, plain: await import(plainFile) };
