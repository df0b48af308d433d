// The best scores, in the browser's storage.
//
// Each score is a key of its own, such as "mazerunner.best.lasso.4200", and the highest counts. So
// two tabs never overwrite each other, whichever writes last.
import type { Scores } from "./core";
import { notify } from "./dom";

const PREFIX = "mazerunner.best.";
const MODES = ["progression", "single", "lasso"] as const;

function stored(mode: string): number[] {
  const pattern = new RegExp(`^${PREFIX}${mode}\\.([1-9]\\d{0,4})$`);
  return Object.keys(localStorage).flatMap((key) => Number(pattern.exec(key)?.[1]) || []);
}

export class ScoreStore {
  onChange: () => void = () => {};
  readonly best: Scores = { progression: 0, single: 0, lasso: 0 };

  constructor(onOtherTab: () => void) {
    this.synchronise();
    const catchUp = (): void => {
      this.synchronise();
      this.onChange();
      onOtherTab();
    };
    addEventListener("storage", ({ key }) => {
      if (key === null || key.startsWith(PREFIX)) catchUp();
    });
    // A page hears of no storage while it waits behind the Back button.
    addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
  }

  isBeatenBy(scores: Scores): boolean {
    return MODES.some((mode) => scores[mode] > this.best[mode]);
  }

  /** If they cannot be stored, it tells the user why and returns false. They still count. */
  add(scores: Scores): boolean {
    for (const mode of MODES) this.best[mode] = Math.max(this.best[mode], scores[mode]);
    const isStored = this.synchronise();
    this.onChange();
    return isStored;
  }

  describe(): string {
    const { progression, single, lasso } = this.best;
    return `ten mazes ${progression}, one maze ${single}, Lasso ${lasso}`;
  }

  private synchronise(): boolean {
    try {
      for (const mode of MODES) this.best[mode] = Math.max(this.best[mode], ...stored(mode));
      for (const mode of MODES.filter((each) => this.best[each] > 0)) {
        localStorage.setItem(`${PREFIX}${mode}.${this.best[mode]}`, "");
        for (const score of stored(mode)) {
          if (score < this.best[mode]) localStorage.removeItem(`${PREFIX}${mode}.${score}`);
        }
      }
      return true;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      const hasScores = MODES.some((mode) => this.best[mode] > 0);
      notify(
        `This browser's storage is ${isFull ? "full" : "blocked"}, so new best scores last only ` +
          "until the page is closed. To keep them, export them.",
        hasScores ? "error" : "news",
      );
      return false;
    }
  }
}
