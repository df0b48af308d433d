// The buttons at the picture's foot: the maze of the day on the title, and two more after a game.
//
// Directions do nothing on the game's last screen, so there they choose one of these buttons. B, C
// or Start then presses it, and A gives the pad back to the game.
import type { Status } from "./core";
import { element } from "./dom";
import type { Button } from "./pads";

// Whoever has just lost is still steering.
const FRAMES_BEFORE_CHOOSING = 30;
const STEPS: Partial<Record<Button, number>> = { Left: -1, Up: -1, Right: 1, Down: 1 };

export class Offers {
  private readonly afterGame = [element("try-again"), element("challenge")];
  private chosen: HTMLElement | undefined;
  private overSince: number | undefined;
  private canChoose = false;

  show(status: Status, hasBoard: boolean): void {
    const isUsers = !status.replayFrames && !hasBoard;
    const isOver = isUsers && (status.state === "win" || status.state === "lose");
    element("daily").hidden = !isUsers || status.state !== "title";
    element("after-game").hidden = !isOver;
    document.body.classList.toggle("demonstration", status.demonstration);

    this.overSince = isOver ? Math.min(this.overSince ?? Infinity, status.frames) : undefined;
    this.canChoose = status.frames >= (this.overSince ?? Infinity) + FRAMES_BEFORE_CHOOSING;
    if (!isOver) this.choose(undefined);
  }

  /** Returns true if this press is taken from the game. */
  take(button: Button): boolean {
    const afterGame = this.afterGame;
    const chosen = this.chosen;
    const step = STEPS[button];
    if (step && this.canChoose) {
      const next = chosen ? afterGame.indexOf(chosen) + step : 0;
      this.choose(afterGame[(next + afterGame.length) % afterGame.length]);
      return true;
    }
    if (!chosen || !["A", "B", "C", "Start"].includes(button)) return false;
    this.choose(undefined);
    if (button !== "A") chosen.click();
    return true;
  }

  private choose(button: HTMLElement | undefined): void {
    this.chosen = button;
    for (const each of this.afterGame) each.classList.toggle("chosen", each === button);
  }
}
