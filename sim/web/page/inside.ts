// The panels that show the inside of the chip.
import type { Inside, Point } from "./core";
import { element, setText } from "./dom";
import { drawRam } from "./ram_view";
import type { Transition } from "./source_view";
import { StateDiagram } from "./state_diagram";
import { drawWaves } from "./waves";

const PERIODS = 10;
const LFSR_BITS = 32;

function boxes(id: string, count: number): HTMLElement[] {
  const all = Array.from({ length: count }, () => document.createElement("span"));
  element(id).append(...all);
  return all;
}

function placeOf(beam: Point | null): string {
  if (!beam) return "the frame is complete";
  if (beam.y >= 480) return `line ${beam.y}, clock ${beam.x}: vertical blank`;
  return `line ${beam.y}, clock ${beam.x}${beam.x >= 640 ? ": horizontal blank" : ""}`;
}

export class InsidePanels {
  lastTransition: Transition | null = null;

  private readonly states = new StateDiagram(element<SVGSVGElement>("states"));
  private readonly periods = boxes("periods", PERIODS);
  private readonly bits = boxes("bits", LFSR_BITS);

  constructor() {
    for (const [i, box] of this.periods.entries()) box.textContent = String(i + 1);
  }

  show(inside: Inside): void {
    this.states.show(inside);
    this.lastTransition = { from: inside.from, to: inside.to };
    const changed = inside.from !== inside.to;
    setText(element("transition"), changed ? `${inside.from} → ${inside.to}` : inside.state);

    for (const [i, box] of this.periods.entries()) {
      box.classList.toggle("on", i + 1 === inside.period);
    }
    for (const [i, box] of this.bits.entries()) {
      box.classList.toggle("on", ((inside.lfsr << i) & (1 << 31)) !== 0);
    }
    const hex = (inside.lfsr >>> 0).toString(16).toUpperCase().padStart(8, "0");
    setText(element("lfsr"), hex);

    drawRam(element<HTMLCanvasElement>("ram"), inside);
    const job = inside.job === "no_job" ? "" : `${inside.job.replace("_", " ")}, `;
    setText(element("cursor"), `${job}cursor at ${inside.cursor.x}, ${inside.cursor.y}`);

    drawWaves(element<HTMLCanvasElement>("waves"), inside.waves);
    setText(element("beam"), placeOf(inside.beam));
  }
}
