import { createBoneyard, type Boneyard } from "boneyard";
import { useEffect, useState } from "react";
import { View } from "react-native";
import { GestureHandlerRootView } from "react-native-gesture-handler";
import { SafeAreaProvider, SafeAreaView } from "react-native-safe-area-context";
import { arrange, type Screen } from "./screen";
import { load, type Stored } from "./storage";
import { Table } from "./Table";

export function App() {
  const [loaded, setLoaded] = useState<[Boneyard, Stored]>();
  const [screen, setScreen] = useState<Screen>();
  useEffect(() => void Promise.all([createBoneyard(), load()]).then(setLoaded), []);
  return (
    <GestureHandlerRootView>
      <SafeAreaProvider>
        <SafeAreaView style={{ flex: 1, backgroundColor: "#17573a" }}>
          <View
            style={{ flex: 1, alignItems: "center", justifyContent: "center", overflow: "hidden" }}
            onLayout={({ nativeEvent }) => setScreen(arrange(nativeEvent.layout))}
          >
            {loaded && screen && <Table engine={loaded[0]} stored={loaded[1]} screen={screen} />}
          </View>
        </SafeAreaView>
      </SafeAreaProvider>
    </GestureHandlerRootView>
  );
}
