// Joins the page's parts: input goes to the worker, and its reports to the screen and the speaker.
import { Address } from "./address";
import { stayAwake } from "./awake";
import { Connection, packedFile } from "./connection";
import type { Status } from "./core";
import { type DialogId, setUpDialogs, showDialog, steerDialog } from "./dialogs";
import { attempt, closeNotice, element, notify, onClick, openDialog, setText } from "./dom";
import { listenForFiles } from "./files";
import { focusGame, isInFrame, watchFocus } from "./focus";
import { listenToGamepads } from "./gamepads";
import { InsidePanels } from "./inside";
import { type Command, listenToKeyboard } from "./keyboard";
import { setUpMenu, showScoresInMenu } from "./menu";
import type { Report } from "./messages";
import { Offers } from "./offers";
import { type Button, Pads } from "./pads";
import { Runs } from "./runs";
import { ScoreStore } from "./scores";
import { Screen } from "./screen";
import { setUpSharing } from "./sharing";
import type { Speed, Unit } from "./simulation";
import { Sound } from "./sound";
import { fillSourceView, scrollToMark } from "./source_view";
import { editionLine, statusLine } from "./status_line";
import { listenToSwipes } from "./swipe";
import { listenToTouch } from "./touch";

const SPEEDS: Record<string, Speed | undefined> = {
  frames: [0.1, "frame"],
  lines: [1, "line"],
  system: [0.25, "system"],
  pixels: [0.25, "pixel"],
  frozen: "frozen",
};

class Page {
  private readonly screen = new Screen();
  private readonly sound = new Sound();
  private readonly pads = new Pads();
  private readonly offers = new Offers();
  private readonly panels = new InsidePanels();
  private readonly scores: ScoreStore = new ScoreStore(() =>
    this.game.call("addScores", this.scores.best),
  );
  private readonly runs: Runs;
  private readonly speedChoice = element<HTMLSelectElement>("speed");
  private status: Status | undefined;
  private speed: Speed = "normal";

  constructor(private readonly game: Connection) {
    this.runs = new Runs(game, this.scores);
    game.onReport = (report) => this.follow(report);
    this.runs.onChange = this.pads.onChange = () => this.update();
    this.pads.onPress = (button) => this.offers.take(button);
    this.scores.onChange = () => showScoresInMenu(this.scores);
  }

  async start(): Promise<void> {
    await this.game.call("setDemonstration", await packedFile("demonstration"));
    await this.runs.newGame();
    const address = new Address(this.runs);
    setUpMenu(this.game, this.runs, this.scores, address);
    setUpSharing(this.game, () => this.stopFor("sharing"));
    this.listen();
    this.update();
    await address.open();
  }

  private listen(): void {
    listenToKeyboard(this.pads, (command) => this.obey(command));
    listenToGamepads(this.pads, {
      onPress: (button) => this.takeFromController(button),
      onUnplugged: () => this.game.call("pause"),
    });
    listenToTouch(this.pads);
    listenToSwipes(this.pads, (place) => {
      const { x, y } = this.screen.pixelAt(place);
      this.game.call("tap", x, y);
    });
    listenForFiles(this.game, this.runs, this.scores);
    setUpDialogs(() => this.update());
    watchFocus();
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.game.call("pause");
      this.update();
    });

    for (const button of document.querySelectorAll<HTMLElement>("[data-command]")) {
      const command = button.dataset.command as Command;
      button.addEventListener("click", () => this.obey(command));
      if (command === "full") button.hidden = !document.fullscreenEnabled;
    }
    for (const button of document.querySelectorAll("#inside h2 button")) {
      button.addEventListener("click", () => this.showSource(button.textContent ?? ""));
    }
    onClick("do-menu", () => this.stopFor("menu"));
    onClick("try-again", () => this.game.call("tryAgain"));
    onClick("notice-close", closeNotice);
    for (const unit of ["frame", "line", "system", "pixel"] as const) {
      onClick(`step-${unit}`, () => this.step(unit));
    }
    element("span").addEventListener("change", () => this.updateScope());
    this.speedChoice.addEventListener("change", () => this.update());
  }

  private follow(report: Report): void {
    if (report.kind === "picture") {
      this.screen.show(report.pixels, report.inside?.beam ?? null);
      this.game.call("returnBuffer", report.pixels);
      if (report.inside && this.isInsideOpen()) this.panels.show(report.inside);
    }
    if (report.kind === "picture" || report.kind === "status") this.showStatus(report.status);
    if (report.kind === "sound") this.sound.play(report.samples, report.rate);
    if (report.kind === "serial") this.runs.line?.write(report.bytes);
    if (report.kind === "failure") this.runs.fail(report.error);
  }

  private showStatus(status: Status): void {
    this.status = status;
    if (status.best && this.scores.isBeatenBy(status.best)) this.scores.add(status.best);
    if (status.scoreInLinksMaze > 0) this.runs.daily?.addScore(status.scoreInLinksMaze);
    this.showStatusLine();
    // Until the first frame has run, the chip has said nothing.
    if (status.frames > 0) setText(element("edition"), editionLine(status));
    this.offers.show(status, this.runs.line !== null);
    element("picture").setAttribute("aria-label", `The game: ${status.state}`);
    if (status.checkOver && this.runs.line) {
      this.runs.closeLine();
      Object.assign(element("board-report"), { textContent: status.board, hidden: false });
      this.stopFor("menu");
      // Not scrollIntoView(), which would scroll a frame's host too.
      element("menu").scrollTop = element("board-report").offsetTop;
    }
  }

  private showStatusLine(): void {
    const hasTouchPad = document.body.classList.contains("touch");
    const lacksKeys = isInFrame && !hasTouchPad && !document.hasFocus();
    const line = this.status ? statusLine(this.status, this.speed, this.runs.daily) : "";
    setText(element("status"), line || (lacksKeys ? "Click the picture to use the keys" : ""));
  }

  /** Returns true if this press is the page's, and not the game's. */
  private takeFromController(button: Button): boolean {
    this.sound.open();
    stayAwake();
    const dialog = openDialog();
    if (dialog) {
      steerDialog(dialog, button);
    } else if (button === "Menu") {
      closeNotice();
      this.stopFor("menu");
    }
    return dialog !== null;
  }

  private obey(command: Command): boolean {
    // Without the panel, F5 still reloads.
    if ((command === "freeze" || command === "step") && !this.isInsideOpen()) return false;
    if (command === "escape") {
      closeNotice();
      focusGame();
      this.game.call("pause");
    }
    if (command === "pause") this.game.call("pauseOrResume");
    if (command === "help") this.stopFor("help");
    if (command === "step") this.step("frame");
    if (command === "freeze" && this.canStop()) {
      this.speedChoice.value = this.speed === "frozen" ? "" : "frozen";
    }
    if (command === "mute") this.sound.muted = !this.sound.muted;
    if (command === "inside") {
      element("inside").hidden = !document.body.classList.toggle("inside");
      this.speedChoice.value = "";
      this.updateScope();
    }
    if (command === "full") {
      attempt("No full screen", () =>
        document.fullscreenElement
          ? document.exitFullscreen()
          : document.documentElement.requestFullscreen(),
      );
    }
    this.update();
    return true;
  }

  private canStop(): boolean {
    if (this.runs.line) notify("A board cannot be stopped.");
    return !this.runs.line;
  }

  private step(unit: Unit): void {
    if (!this.canStop()) return;
    this.speedChoice.value = "frozen";
    this.update();
    this.game.call("step", unit);
  }

  private stopFor(dialog: DialogId): void {
    if (dialog === "menu") showScoresInMenu(this.scores);
    showDialog(dialog);
    if (this.runs.line) this.game.call("pause");
    this.update();
  }

  private async showSource(module: string): Promise<void> {
    await fillSourceView(module, this.panels.lastTransition);
    this.stopFor("source");
    scrollToMark();
  }

  private isInsideOpen(): boolean {
    return document.body.classList.contains("inside");
  }

  private updateScope(): void {
    const span = element<HTMLSelectElement>("span").value as Unit;
    this.game.call("setScope", this.isInsideOpen() ? span : null);
  }

  private wantedSpeed(): Speed {
    if (document.hidden || openDialog()) return "frozen";
    if (this.pads.has("Rewind")) return "backwards";
    if (this.pads.has("Forward")) return "fast";
    return SPEEDS[this.speedChoice.value] ?? "normal";
  }

  private update(): void {
    this.game.call("hold", this.pads.names(0), this.pads.names(1));
    const speed = this.wantedSpeed();
    if (speed !== this.speed) this.game.call("setSpeed", speed);
    this.speed = speed;
    this.showStatusLine();
    this.speedChoice.disabled = this.runs.line !== null;
    element("board-leave").hidden = this.runs.line === null;
    element("do-inside").setAttribute("aria-pressed", String(this.isInsideOpen()));
    for (const button of document.querySelectorAll("[data-command=mute]")) {
      button.setAttribute("aria-pressed", String(this.sound.muted));
    }
  }
}

attempt("MazeRunner cannot start in this browser", async () => {
  try {
    await new Page(await Connection.open()).start();
  } catch (error) {
    element("loading").hidden = true;
    throw error;
  }
});
