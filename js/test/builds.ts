// The builds that Node can run.

import * as webAssembly from "boneyard";
import * as plain from "boneyard/plain";

export const builds = { webAssembly, plain };
