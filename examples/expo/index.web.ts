import { LoadSkiaWeb } from "@shopify/react-native-skia/lib/module/web";
import { registerRootComponent } from "expo";

// On the web, Skia must be loaded before any module that uses it.
LoadSkiaWeb({ locateFile: (file: string) => `/${file}` })
  .then(() => import("./src/App"))
  .then(({ App }) => registerRootComponent(App));
