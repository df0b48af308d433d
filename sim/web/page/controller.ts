// Reads one game controller as the buttons of a pad.
//
// A browser gives the controllers that it knows a standard mapping. Any other comes as its driver
// numbers it, and then the d-pad is on buttons 12 to 15, on axes 6 and 7, or a hat on axis 9.
import { type Button, directionsOf } from "./pads";

type Mapping = Record<number, Button | undefined>;

const DPAD: Mapping = { 12: "Up", 13: "Down", 14: "Left", 15: "Right" };
const EXTRAS: Mapping = { 4: "Rewind", 8: "Menu" };
const STANDARD: Mapping = { 0: "A", 1: "B", 2: "C", 3: "C", 9: "Start", ...EXTRAS, ...DPAD };
const DEAD_ZONE = 0.5;

/** Nobody can tell which button is labelled Start, so all that are left over are. */
function guessedMapping(buttonCount: number): Mapping {
  const mapping: Mapping = { 0: "A", 1: "B", 2: "C" };
  const lastStart = Math.min(buttonCount, 12) - 1;
  for (let number = Math.min(3, lastStart); number <= lastStart; number++) {
    mapping[number] = "Start";
  }
  return { ...mapping, ...(buttonCount >= 10 && EXTRAS), ...(buttonCount >= 16 && DPAD) };
}

/** A hat goes clockwise in eight steps from -1, which is up, to 1. At rest it is beyond 1. */
function directionsOfHat(value: number): Button[] {
  const eighths = (value + 1) * 3.5;
  const isOnAStep = Math.abs(eighths - Math.round(eighths)) < 0.25;
  if (!isOnAStep || eighths > 7.5) return [];
  const angle = (eighths * Math.PI) / 4;
  return directionsOf(Math.sin(angle), -Math.cos(angle), DEAD_ZONE);
}

export class Controller {
  // On other devices these axes are throttles or triggers, which rest at one end. So they count
  // only once they have been seen where a d-pad rests.
  private hasDpadAxes = false;
  private hasHat = false;

  read({ buttons, axes, mapping }: Gamepad): Button[] {
    const isStandard = mapping === "standard";
    const meanings = isStandard ? STANDARD : guessedMapping(buttons.length);
    const held = buttons.flatMap((button, number) => (button.pressed && meanings[number]) || []);
    held.push(...directionsOf(axes[0] ?? 0, axes[1] ?? 0, DEAD_ZONE));
    if (isStandard) return held;

    const { 6: x, 7: y, 9: hat } = axes;
    if (x !== undefined && y !== undefined) {
      const directions = directionsOf(x, y, DEAD_ZONE);
      this.hasDpadAxes ||= directions.length === 0;
      if (this.hasDpadAxes) held.push(...directions);
    }
    if (hat !== undefined) {
      const directions = directionsOfHat(hat);
      this.hasHat ||= directions.length === 0;
      if (this.hasHat) held.push(...directions);
    }
    return held;
  }
}
