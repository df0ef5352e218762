// Text, buttons and cards, at the size that suits the screen.

import { createContext, useContext, useEffect, useState, type ReactNode } from "react";
import { Pressable, Text, View, type TextProps } from "react-native";
import { BUTTON_HEIGHT, GOLD } from "./screen";

/** The screen's `unit`. */
export const Unit = createContext(1);

/** A double tap is over by then. */
const DOUBLE_TAP_MS = 700;

export function Words({ size = 14, style, ...text }: TextProps & { size?: number }) {
  return <Text {...text} style={[{ fontSize: size * useContext(Unit) }, style]} />;
}

type Pressed = { title: string; onPress(): void; isQuiet?: boolean };

/** It takes no press just after it has appeared, since the second half of a double tap may land on it. */
export function Button({ title, onPress, isQuiet }: Pressed) {
  const [unit, [isReady, setIsReady]] = [useContext(Unit), useState(false)];
  useEffect(() => {
    const timer = setTimeout(setIsReady, DOUBLE_TAP_MS, true);
    return () => clearTimeout(timer);
  }, []);
  const box = { height: BUTTON_HEIGHT * unit, paddingHorizontal: 12 * unit, borderRadius: 8 * unit };
  return (
    <Pressable
      role="button"
      disabled={!isReady}
      onPress={onPress}
      style={{ ...box, alignItems: "center", justifyContent: "center", backgroundColor: isQuiet ? "#0d3623" : GOLD }}
    >
      <Words numberOfLines={1} style={{ color: isQuiet ? "white" : "#222", fontWeight: "bold" }}>
        {title}
      </Words>
    </Pressable>
  );
}

export function Row({ children }: { children: ReactNode }) {
  const gap = 8 * useContext(Unit);
  return <View style={{ flexDirection: "row", justifyContent: "space-between", gap }}>{children}</View>;
}

export function Card({ label, title, children }: { label: string; title: string; children: ReactNode }) {
  const unit = useContext(Unit);
  const sizes = { top: 88 * unit, width: 280 * unit, gap: 8 * unit, padding: 14 * unit, borderRadius: 12 * unit };
  return (
    <View
      aria-label={label}
      style={{ ...sizes, position: "absolute", alignSelf: "center", backgroundColor: "#fbf6e9" }}
    >
      <Words size={18} style={{ fontWeight: "bold" }}>
        {title}
      </Words>
      {children}
    </View>
  );
}
