// What each key means in the user's keyboard layout.
//
// Pad 2's keys go by position, and all others by what they type. Where pad 2's position types a
// letter that the game needs, that letter moves to its position on a US keyboard. This can push
// out another, which moves likewise: on Colemak, R goes to the key that types P, and P to ";".

const LETTERS = ["b", "c", "m", "p", "r"];

function usPositionOf(letter: string): string {
  return `Key${letter.toUpperCase()}`;
}

export class Layout {
  /** What each position types, as far as that is known. */
  private typed = new Map<string, string>();

  constructor(private readonly pad2Positions: string[]) {}

  /** Only Chromium tells, and not in another site's frame. Elsewhere the presses show it. */
  async askBrowser(): Promise<void> {
    const told = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
    this.typed = new Map([...(told ?? []), ...this.typed]);
    showKeys(this);
  }

  learn({ code, key, shiftKey }: KeyboardEvent): void {
    const typed = key.toLowerCase();
    const known = this.typed.get(code);
    const isPlain = typed.length === 1 && !shiftKey && !code.startsWith("Numpad");
    if (!isPlain || typed === known) return;
    // A position that types something new means that the user has switched layouts.
    if (known !== undefined) this.typed.clear();
    this.typed.set(code, typed);
    this.askBrowser();
    showKeys(this);
  }

  /** A letter or a key's name, in lower case. */
  meaningOf({ code, key }: KeyboardEvent): string {
    if (/^Numpad\d$/.test(code)) return code.toLowerCase();
    const moved = this.movedLetters().find((letter) => usPositionOf(letter) === code);
    // A layout without Latin letters has them where a US one does.
    return moved ?? (/^[ -~]+$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
  }

  /** What is printed on the key at a position, such as "KeyW". */
  labelAt(position: string): string {
    return (this.typed.get(position) ?? position.replace("Key", "")).toUpperCase();
  }

  /** What is printed on the key that stands for one of the game's letters. */
  labelFor(letter: string): string {
    const position = usPositionOf(letter);
    if (this.movedLetters().includes(letter)) {
      return this.typed.has(position) ? this.labelAt(position) : `the US ${this.labelAt(position)}`;
    }
    const isLatin = /^[ -~]$/.test(this.labelAt(position));
    const isTyped = [...this.typed.values()].includes(letter);
    return isLatin || isTyped ? letter.toUpperCase() : this.labelAt(position);
  }

  private movedLetters(): string[] {
    const moved: string[] = [];
    const taken = [...this.pad2Positions]; // which grows as the loop goes
    for (const position of taken) {
      const letter = this.typed.get(position) ?? "";
      if (!LETTERS.includes(letter) || moved.includes(letter)) continue;
      moved.push(letter);
      taken.push(usPositionOf(letter));
    }
    return moved;
  }
}

/** Writes the user's own keys into the help and the footer. */
function showKeys(layout: Layout): void {
  for (const label of document.querySelectorAll<HTMLElement>("[data-letter], [data-position]")) {
    const { letter, position = "" } = label.dataset;
    label.textContent = letter ? layout.labelFor(letter) : layout.labelAt(position);
  }
}
