// Runs the core by the clock, in the worker. The page can call each public method.
import type { Core, Outcome, Scores, Start } from "./core";
import { messageOf, type Report } from "./messages";

export type Unit = "frame" | "blank" | "line" | "system" | "pixel";
/** A number and its unit, for each sixtieth of a second. */
export type Speed = "normal" | "fast" | "backwards" | "frozen" | [number, Unit];

const FAST_FORWARD = 8;
const BLANK_LINES = 45;
const BOARD_POLL_MS = 4;
const PICTURE_BYTES = 640 * 480 * 4;

function unwrapped<Value>(outcome: Outcome<Value>): Value {
  if ("error" in outcome) throw new Error(outcome.error);
  return outcome.value;
}

export class Simulation {
  private running = false;
  private onBoard = false;
  private speed: Speed = "normal";
  /** What the waveforms span, or null with the panel closed. */
  private span: Unit | null = null;
  /** How far the last frame has been shown. */
  private clock = Infinity;
  private lastWasSkipped = false;

  // The page returns each, so a slow page holds back pictures and never the game.
  private readonly buffers = [new ArrayBuffer(PICTURE_BYTES), new ArrayBuffer(PICTURE_BYTES)];
  private pictureOwed = false;

  private timer: number | undefined;
  private tickPosted = false;
  private readonly soon = new MessageChannel();

  constructor(
    private readonly core: Core,
    private readonly report: (message: Report, transfer?: Transferable[]) => void,
  ) {
    this.soon.port1.onmessage = () => {
      this.tickPosted = false;
      this.tick();
    };
  }

  start(from: Start, best: Scores): string {
    const warning = unwrapped(this.core.start(from));
    this.running = true;
    this.onBoard = from.onBoard;
    this.core.addScores(best);
    this.core.openScope(this.span !== null);
    this.core.restartPacing();
    this.clock = Infinity;
    this.lastWasSkipped = false;
    if (this.speed === "frozen" && !this.onBoard) this.step("frame");
    this.schedule(0);
    return warning;
  }

  setSpeed(speed: Speed): void {
    this.speed = speed;
    // Or it would freeze on a picture that is older than the game.
    if (speed === "frozen" && this.running && this.lastWasSkipped) this.step("frame");
    this.core.restartPacing();
    this.schedule(0);
  }

  setScope(span: Unit | null): void {
    this.span = span;
    this.core.openScope(span !== null);
    if (span === null) this.clock = Infinity;
    this.show();
  }

  /** A frame is stepped to its end, and anything else by its length. */
  step(unit: Unit): void {
    if (unit !== "frame") {
      this.advance(this.clocksOf(unit));
      return;
    }
    if (this.clock >= this.core.scopeClocks()) this.runFrame(true);
    this.clock = Infinity;
    this.show();
  }

  readSave(bytes: Uint8Array): Scores {
    return unwrapped(this.core.readSave(bytes));
  }

  receive(bytes: Uint8Array): void {
    if (!this.onBoard) return;
    this.exchangeWithBoard(bytes);
    this.schedule(0);
  }

  /** Gives the last bytes to write. The run is then over. */
  leaveBoard(): Uint8Array {
    if (!this.onBoard) return new Uint8Array();
    this.running = this.onBoard = false;
    return this.core.leaveBoard();
  }

  returnBuffer(buffer: ArrayBuffer): void {
    this.buffers.push(buffer);
    if (this.pictureOwed) this.show();
  }

  private clocksOf(unit: Unit): number {
    const { frameClocks, lineClocks, systemClocks } = this.core;
    const blank = BLANK_LINES * lineClocks;
    return { frame: frameClocks, blank, line: lineClocks, system: systemClocks, pixel: 1 }[unit];
  }

  // A timer waits 4 ms at least, which a late frame cannot spare.
  private schedule(milliseconds: number): void {
    clearTimeout(this.timer);
    if (milliseconds > 0) {
      this.timer = setTimeout(() => this.tick(), Math.ceil(milliseconds));
    } else if (!this.tickPosted) {
      this.tickPosted = true;
      this.soon.port2.postMessage(null);
    }
  }

  private tick(): void {
    if (!this.running || (this.speed === "frozen" && !this.onBoard)) return;
    try {
      this.schedule(this.onBoard ? this.followBoard() : this.runWhenDue());
    } catch (error) {
      this.running = false;
      this.report({ kind: "failure", error: messageOf(error) });
    }
  }

  // This and the next return how long to wait.
  private runWhenDue(): number {
    const wait = this.core.timeToFrame();
    if (wait > 0) return wait;
    const drawn = this.core.beginFrame();
    if (Array.isArray(this.speed)) {
      if (drawn) this.advance(this.speed[0] * this.clocksOf(this.speed[1]));
    } else if (this.speed === "backwards") {
      this.clock = Infinity;
      if (drawn && this.core.rewind()) {
        this.lastWasSkipped = false;
        this.show();
      }
    } else {
      for (let i = 1; this.speed === "fast" && i < FAST_FORWARD; i++) this.runFrame(false);
      this.runFrame(drawn);
      if (this.speed === "normal") this.playSound();
      if (drawn) this.show();
    }
    return 0;
  }

  private followBoard(): number {
    const ran = this.runFrame(true);
    this.exchangeWithBoard(new Uint8Array());
    const status = this.core.status();
    if (ran) {
      this.playSound();
      this.show();
    } else if (status.checkOver) {
      this.running = false;
      this.report({ kind: "status", status });
    }
    return ran ? 0 : BOARD_POLL_MS;
  }

  private exchangeWithBoard(received: Uint8Array): void {
    const bytes = this.core.exchangeWithBoard(received);
    if (bytes.length > 0) this.report({ kind: "serial", bytes });
  }

  // The chip reads the pads once a frame, so showing a frame's recording slowly equals running it so.
  private advance(clocks: number): void {
    const length = this.core.scopeClocks();
    if (this.clock >= length) {
      this.runFrame(true);
      this.clock = 0;
    }
    this.clock += clocks;
    this.show();
  }

  private runFrame(drawn: boolean): boolean {
    this.clock = Infinity;
    this.lastWasSkipped = !drawn;
    return unwrapped(this.core.runFrame(drawn));
  }

  private playSound(): void {
    const samples = this.core.samples();
    this.report({ kind: "sound", samples, rate: this.core.sampleRate }, [samples.buffer]);
  }

  private show(): void {
    const pixels = this.buffers.pop();
    this.pictureOwed = pixels === undefined;
    if (pixels === undefined) return;
    const clock = Math.min(Math.floor(this.clock), this.core.scopeClocks());
    new Uint32Array(pixels).set(this.core.pixels(clock));
    const inside = this.span && this.core.inside(clock, this.clocksOf(this.span));
    this.report({ kind: "picture", pixels, status: this.core.status(), inside }, [pixels]);
  }
}
