import { createBoneyard } from "boneyard";
import { createRoot } from "react-dom/client";
import { App } from "./App";

const root = document.getElementById("app");
if (root) createRoot(root).render(<App engine={await createBoneyard()} />);
