import { getDefaultConfig } from "expo/metro-config";

const config = getDefaultConfig(import.meta.dirname);

// Metro does not serve a package's .wasm file, so the web build takes the same plain JavaScript as a phone.
config.resolver.resolveRequest = (context, name, platform) => {
  const asOnPhone = { ...context, unstable_conditionNames: ["react-native"] };
  return context.resolveRequest(name === "boneyard" ? asOnPhone : context, name, platform);
};

export default config;
