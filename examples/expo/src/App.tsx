import { createBoneyard, type Boneyard } from "boneyard";
import { useEffect, useState } from "react";
import { View } from "react-native";
import { GestureHandlerRootView } from "react-native-gesture-handler";
import { SafeAreaProvider, SafeAreaView } from "react-native-safe-area-context";
import { arrange, type Screen } from "./screen";
import { Table } from "./Table";

export function App() {
  const [engine, setEngine] = useState<Boneyard>();
  const [screen, setScreen] = useState<Screen>();
  useEffect(() => void createBoneyard().then(setEngine), []);
  return (
    <GestureHandlerRootView>
      <SafeAreaProvider>
        <SafeAreaView style={{ flex: 1, backgroundColor: "#17573a" }}>
          <View style={{ flex: 1 }} onLayout={({ nativeEvent }) => setScreen(arrange(nativeEvent.layout))}>
            {engine && screen && <Table engine={engine} screen={screen} />}
          </View>
        </SafeAreaView>
      </SafeAreaProvider>
    </GestureHandlerRootView>
  );
}
