// Game controllers, which take pads 1 and 2 in the order they appear.
import { Controller } from "./controller";
import { notify } from "./dom";
import type { Button, Held, Pads } from "./pads";

const POLL_MS = 4;

interface Plugged {
  controller: Controller;
  /** One that the browser does not know may be no controller at all, so it must be used first. */
  wantsPad: boolean;
  held: Set<Button>;
  /** Those of `held` that the page has taken. The game sees none until it is pressed again. */
  taken: Set<Button>;
}

export interface GamepadListener {
  /** Returns true to keep this press from the game. */
  onPress(button: Button): boolean;
  onUnplugged(): void;
}

export function listenToGamepads(pads: Pads, listener: GamepadListener): void {
  const plugged = new Map<number, Plugged>();
  const ports: (Plugged | undefined)[] = [undefined, undefined];
  let timer: number | undefined;

  const read = (device: Plugged, gamepad: Gamepad): void => {
    const before = device.held;
    device.held = new Set(device.controller.read(gamepad));
    device.taken = new Set([...device.taken].filter((button) => device.held.has(button)));
    for (const button of device.held) {
      if (before.has(button)) continue;
      device.wantsPad = true;
      if (listener.onPress(button)) device.taken.add(button);
    }
  };
  const giveOutPort = (device: Plugged): void => {
    const free = ports.indexOf(undefined);
    if (free < 0 || !device.wantsPad || ports.includes(device)) return;
    ports[free] = device;
    notify(`A controller is pad ${free + 1}.`);
  };
  const poll = (): void => {
    const gamepads = navigator.getGamepads();
    for (const [index, device] of plugged) {
      const gamepad = gamepads[index];
      if (gamepad) read(device, gamepad);
      giveOutPort(device);
    }
    const held = ports.flatMap((device, pad) => {
      const buttons = [...(device?.held ?? [])].filter((button) => !device?.taken.has(button));
      return buttons.map((button): Held => [pad, button]);
    });
    pads.set("gamepads", held);
  };
  const restartPolling = (): void => {
    clearInterval(timer);
    if (plugged.size > 0) timer = setInterval(poll, POLL_MS);
    poll();
  };
  const plugIn = ({ index, mapping }: Gamepad): void => {
    if (plugged.has(index)) return;
    const wantsPad = mapping === "standard";
    plugged.set(index, {
      controller: new Controller(),
      wantsPad,
      held: new Set(),
      taken: new Set(),
    });
    restartPolling();
  };

  addEventListener("gamepadconnected", ({ gamepad }) => plugIn(gamepad));
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    const device = plugged.get(gamepad.index);
    plugged.delete(gamepad.index);
    const pad = device ? ports.indexOf(device) : -1;
    if (pad >= 0) {
      ports[pad] = undefined;
      notify(`The controller of pad ${pad + 1} is gone.`);
      listener.onUnplugged();
    }
    restartPolling();
  });
  try {
    // Those that were announced while the core was loading.
    for (const gamepad of navigator.getGamepads()) if (gamepad) plugIn(gamepad);
  } catch {
    // The host of a frame can forbid controllers.
  }
}
