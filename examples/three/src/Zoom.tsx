// Shows a zoom as one smooth change of scale.

import { useFrame } from "@react-three/fiber";
import { useRef, useState, type ReactNode } from "react";
import { MathUtils, type Group } from "three";
import { shareOfGlide } from "./Domino";

/** Its children measure in tile widths, in which a zoom moves nothing. The group's scale eases to `width`. */
export function Zoom({ width, children }: { width: number; children: ReactNode }) {
  const group = useRef<Group>(null);
  const [start] = useState(width);
  useFrame(({ invalidate }, seconds) => {
    const scale = group.current?.scale;
    scale?.setScalar(MathUtils.lerp(scale.x, width, shareOfGlide(seconds)));
    if (scale && Math.abs(scale.x / width - 1) > 0.0001) invalidate();
  });
  return (
    <group ref={group} scale={start}>
      {children}
    </group>
  );
}
