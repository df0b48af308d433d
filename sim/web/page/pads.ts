// Adds up what the keyboard, the controllers and the touch pad hold.

/** A pad's buttons by their names in a replay, and three that the page itself answers. */
export type Button = Direction | "A" | "B" | "C" | "Start" | "Rewind" | "Forward" | "Menu";
type Direction = "Up" | "Right" | "Down" | "Left";
export type Held = readonly [pad: number, button: Button];

export class Pads {
  onChange: () => void = () => {};
  /** Returns true to keep a new press from the game, until it is let go. */
  onPress: (button: Button) => boolean = () => false;

  private readonly sources = new Map<string, Held[]>();
  private taken = new Set<Button>();

  set(source: string, held: Held[]): void {
    if (String(held) === String(this.sources.get(source) ?? [])) return;
    const pressed = held.map(([, button]) => button).filter((button) => !this.has(button));
    this.sources.set(source, held);
    const stillTaken = [...this.taken].filter((button) => this.has(button));
    this.taken = new Set([...stillTaken, ...pressed.filter((button) => this.onPress(button))]);
    this.onChange();
  }

  has(button: Button): boolean {
    return this.all().some(([, each]) => each === button);
  }

  /** As a replay has it, such as "Up+Right". */
  names(pad: number): string {
    const held = this.all().filter(([its]) => its === pad);
    const buttons = new Set(held.map(([, button]) => button));
    for (const own of ["Rewind", "Forward", "Menu", ...this.taken] as const) buttons.delete(own);
    return [...buttons].join("+") || "-";
  }

  private all(): Held[] {
    return [...this.sources.values()].flat();
  }
}

/** Of a stick or a finger, with 1 as its full travel. Only a clear diagonal holds two. */
export function directionsOf(x: number, y: number, deadZone: number): Direction[] {
  const enough = Math.max(deadZone, 0.7 * Math.max(Math.abs(x), Math.abs(y)));
  const reach = { Up: -y, Right: x, Down: y, Left: -x };
  return (Object.keys(reach) as Direction[]).filter((direction) => reach[direction] > enough);
}
