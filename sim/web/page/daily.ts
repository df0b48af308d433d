// The maze of the day: a game of Lasso whose code comes from the date, and the user's best in it.
//
// Days are UTC's, so everyone has the same maze at the same moment.

const DAY_MS = 24 * 60 * 60 * 1000;
// Eleven times the step from one level's code to the next. So no two days in 16 years share a maze,
// on any level. Changing it would change what each date plays.
const CODE_STEP = 0xcc5d;
const KEY = "mazerunner.daily";

export class DailyMaze {
  /** Such as "2026-12-31". */
  readonly date: string;
  readonly link: string;
  private unstored = 0;

  constructor(now = Date.now()) {
    const code = (Math.floor(now / DAY_MS) * CODE_STEP) % 0x10000;
    this.date = new Date(now).toISOString().slice(0, 10);
    this.link = `mode=lasso&code=${code.toString(16)}&edition=3`;
  }

  /** The storage holds one day's, as "2026-12-31 4200". */
  best(): number {
    const [date, score] = stored();
    return Math.max(this.unstored, date === this.date ? score : 0);
  }

  /** A tab that is left open overnight does not replace a later day's. */
  addScore(score: number): void {
    if (score <= this.best()) return;
    this.unstored = score;
    try {
      if (stored()[0] <= this.date) localStorage.setItem(KEY, `${this.date} ${score}`);
    } catch {
      // The store of best scores tells the user that the storage is blocked or full.
    }
  }
}

function stored(): [date: string, score: number] {
  try {
    const [, date = "", score = 0] = /^([\d-]{10}) (\d+)$/.exec(localStorage[KEY] ?? "") ?? [];
    return [date, Number(score)];
  } catch {
    return ["", 0];
  }
}
