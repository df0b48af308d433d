// The keyboard as two pads and a few commands, with the desktop program's keys.
import { openDialog } from "./dom";
import { focusGame, isForControl } from "./focus";
import { Layout } from "./layout";
import type { Button, Held, Pads } from "./pads";

export type Command = "escape" | "pause" | "mute" | "help" | "inside" | "freeze" | "step" | "full";

// By position, so that the directions keep their shape.
const BY_POSITION: Record<string, Held[] | undefined> = {
  KeyW: [[1, "Up"]],
  KeyA: [[1, "Left"]],
  KeyS: [[1, "Down"]],
  KeyD: [[1, "Right"]],
  KeyE: [[1, "C"]],
};
const PAD_1: Record<string, Button[] | undefined> = {
  arrowup: ["Up"],
  arrowright: ["Right"],
  arrowdown: ["Down"],
  arrowleft: ["Left"],
  numpad8: ["Up"],
  numpad6: ["Right"],
  numpad2: ["Down"],
  numpad4: ["Left"],
  numpad7: ["Up", "Left"],
  numpad9: ["Up", "Right"],
  numpad1: ["Down", "Left"],
  numpad3: ["Down", "Right"],
  numpad0: ["C"],
  backspace: ["A"],
  b: ["B"],
  c: ["C"],
  " ": ["C"],
  enter: ["Start"],
  r: ["Rewind"],
  f7: ["Forward"],
};
const COMMANDS: Record<string, Command | undefined> = {
  escape: "escape",
  p: "pause",
  pause: "pause",
  m: "mute",
  f1: "help",
  f2: "inside",
  f5: "freeze",
  f6: "step",
};

/** `obey` returns false to leave the key to the browser. */
export function listenToKeyboard(pads: Pads, obey: (command: Command) => boolean): void {
  const layout = new Layout(Object.keys(BY_POSITION));
  layout.askBrowser();

  const down = new Map<string, Held[]>();
  const publish = (): void => pads.set("keyboard", [...down.values()].flat());
  const releaseAll = (): void => {
    down.clear();
    publish();
  };

  addEventListener("keydown", (event) => {
    if (openDialog() || event.ctrlKey || event.metaKey || event.getModifierState("AltGraph"))
      return;
    if (event.altKey) {
      if (event.key !== "Enter") return;
      event.preventDefault();
      if (!event.repeat) obey("full");
      return;
    }
    // Such as Shift+F5, which reloads, and Shift+Esc.
    const isBrowsers = event.shiftKey && /^(F\d+|Escape)$/.test(event.key);
    if (isBrowsers || isForControl(event)) return;

    layout.learn(event);
    const meaning = layout.meaningOf(event);
    const held = BY_POSITION[event.code] ?? PAD_1[meaning]?.map((button): Held => [0, button]);
    const command = COMMANDS[meaning];
    if (held) {
      event.preventDefault();
      focusGame();
      if (!event.repeat) down.set(event.code, held);
      publish();
    } else if (command && ((event.repeat && command !== "step") || obey(command))) {
      event.preventDefault();
    }
  });
  addEventListener("keyup", (event) => {
    down.delete(event.code);
    publish();
    // A Mac reports no other key's release while Command is down.
    if (event.key === "Meta") releaseAll();
  });
  // After each of these, a release goes somewhere else.
  addEventListener("blur", releaseAll);
  addEventListener("contextmenu", releaseAll);
}
