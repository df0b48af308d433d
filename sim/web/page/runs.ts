// Starts each kind of run: a game, a link, the maze of the day, a replay, and play or the check on a board.
import { whichPort } from "./boards";
import { type Connection, packedFile } from "./connection";
import type { Start } from "./core";
import { DailyMaze } from "./daily";
import { element, notify } from "./dom";
import { runIn, unescaped } from "./links";
import { messageOf } from "./messages";
import type { ScoreStore } from "./scores";
import { choosePort, SerialLine } from "./serial";

export class Runs {
  onChange: () => void = () => {};
  line: SerialLine | null = null;
  /** Null unless the run began with it. */
  daily: DailyMaze | null = null;

  constructor(
    private readonly game: Connection,
    private readonly scores: ScoreStore,
  ) {}

  /** Each of these throws for bad input, and then leaves the run under way alone. */
  newGame(): Promise<void> {
    return this.start({});
  }

  openReplay(replayName: string, replay: Uint8Array): Promise<void> {
    return this.start({ replayName, replay });
  }

  async openDaily(): Promise<void> {
    const daily = new DailyMaze();
    await this.start({ link: daily.link });
    this.daily = daily;
  }

  async openLink(fragment: string): Promise<void> {
    const link = unescaped(fragment);
    if (link.toLowerCase() === "daily") return this.openDaily();
    const replay = await runIn(link);
    if (replay) return this.openReplay("its replay", replay);
    await this.start({ link });
    // A link that names no edition skips the card that teaches Lasso.
    if (/mode=lasso/i.test(link) && !/edition=/i.test(link))
      notify(element("lesson").textContent ?? "");
  }

  async useBoard(purpose: "play" | "check", anyPort: boolean): Promise<void> {
    const port = await choosePort(anyPort);
    if (this.line) await this.leaveBoard();
    const line = await SerialLine.open(port);
    const check = { replayName: "check.replay", replay: await packedFile("check") };
    await this.start({ onBoard: true, ...(purpose === "check" ? check : {}) }, line);
    line
      .read((bytes) => this.game.call("receive", bytes))
      .catch((error: unknown) => this.fail(messageOf(error)));
  }

  /** The run stops, but its replay can still be downloaded. */
  async fail(cause: string): Promise<void> {
    const wasSilent = this.line?.hasHeard === false;
    await this.closeLine();
    const advice = wasSilent
      ? `It may be the wrong port. ${whichPort()}`
      : "Menu has its replay, and a new game.";
    notify(`The game has stopped: ${cause}. ${advice}`, "error");
  }

  async leaveBoard(): Promise<void> {
    await this.closeLine();
    await this.newGame();
  }

  async closeLine(): Promise<void> {
    const line = this.line;
    this.line = null;
    line?.write(await this.game.call("leaveBoard"));
    await line?.close();
    this.onChange();
  }

  private async start(from: Partial<Start>, line: SerialLine | null = null): Promise<void> {
    if (this.line) throw new Error("a board is in use; leave it first, in Menu");
    const [seed = 1] = crypto.getRandomValues(new Uint32Array(1));
    const plain = { seed, link: "", replayName: "", replay: new Uint8Array(), onBoard: false };
    const warning = await this.game.call("start", { ...plain, ...from }, this.scores.best);
    this.line = line;
    this.daily = null;
    if (warning) notify(warning, "error");
    this.onChange();
  }
}
