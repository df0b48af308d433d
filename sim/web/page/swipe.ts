// The picture as a control: a swipe on it steers, and a tap takes the row under the finger.
import type { Point } from "./core";
import { element } from "./dom";
import { directionsOf, type Held, type Pads } from "./pads";

const SWIPE_PIXELS = 18; // a finger that has moved less is still a tap

/** `onTap` gets the finger's place in the window. */
export function listenToSwipes(pads: Pads, onTap: (place: Point) => void): void {
  const screen = element("screen");
  const hold = (held: Held[]): void => pads.set("swipe", held);
  let finger: { id: number; x: number; y: number; swiped: boolean } | null = null;

  screen.addEventListener("pointerdown", ({ pointerType, pointerId, clientX, clientY }) => {
    if (pointerType === "mouse") return;
    finger = { id: pointerId, x: clientX, y: clientY, swiped: false };
  });

  // Each stretch is measured from the end of the last, so a finger can turn without lifting. Its
  // direction is held until then.
  screen.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (finger?.id !== pointerId) return;
    const directions = directionsOf(clientX - finger.x, clientY - finger.y, SWIPE_PIXELS);
    const [direction] = directions;
    if (!direction) return;
    finger = { id: pointerId, x: clientX, y: clientY, swiped: true };
    if (directions.length === 1) hold([[0, direction]]); // a diagonal is part of a turn
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    screen.addEventListener(type, ({ pointerId }) => {
      if (finger?.id !== pointerId) return;
      if (type === "pointerup" && !finger.swiped) onTap(finger);
      finger = null;
      hold([]);
    });
  }
}
