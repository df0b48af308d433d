// The speaker: plays each frame's samples back to back. The game never waits for it.
import { notify } from "./dom";

const LEAD_SECONDS = 0.06;
const LONGEST_LEAD_SECONDS = 0.2;
const FRAMES_BEFORE_HINT = 120;

export class Sound {
  muted = false;

  private rate: number | undefined;
  private context: AudioContext | null | undefined;
  private playedUntil = 0;
  private framesHeldBack = 0;
  /** One that the browser is sure to count. */
  private hasHadOwnPress = false;

  constructor() {
    // A browser lets sound begin only on a press. A controller's comes through open().
    const onOwnPress = (): void => {
      this.hasHadOwnPress = true;
      this.open();
    };
    for (const type of ["keydown", "pointerup"]) addEventListener(type, onOwnPress, true);
  }

  play(samples: Int16Array, rate: number): void {
    this.rate = rate;
    const context = this.context;
    if (!context || this.muted) return;
    if (context.state !== "running") {
      // Not every browser counts a controller's button as a press.
      if (++this.framesHeldBack === FRAMES_BEFORE_HINT && !this.hasHadOwnPress) {
        notify("This browser starts sound only after a click, a tap or a key.");
      }
      return;
    }
    const lead = this.playedUntil - context.currentTime;
    if (lead > LONGEST_LEAD_SECONDS) return;
    if (lead <= 0) this.playedUntil = Math.ceil((context.currentTime + LEAD_SECONDS) * rate) / rate;

    const buffer = context.createBuffer(1, samples.length, rate);
    buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 2 ** 15));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.playedUntil);
    this.playedUntil += buffer.duration;
  }

  open(): void {
    if (this.context === null || this.rate === undefined) return;
    try {
      // Or an iPhone would take this for a ringtone, and be mute in silent mode.
      if (navigator.audioSession) navigator.audioSession.type = "playback";
      this.context ??= new AudioContext({ sampleRate: this.rate });
      // It is tried again on the next press.
      if (this.context.state !== "running") this.context.resume().catch(() => {});
    } catch {
      this.context = null;
      notify("This browser gives no sound.");
    }
  }
}
