// A drawing of game_fsm. The bright arrow joins the two states that the chip reports, whether or
// not the drawing has one there.
import type { Inside, Point } from "./core";

const PLACES: Record<string, Point | undefined> = {
  title: { x: 40, y: 20 },
  menu: { x: 40, y: 80 },
  options: { x: 135, y: 55 },
  level: { x: 135, y: 105 },
  generate: { x: 222, y: 80 },
  ready: { x: 290, y: 112 },
  play: { x: 370, y: 80 },
  paused: { x: 262, y: 36 },
  solve: { x: 370, y: 12 },
  key_found: { x: 480, y: 12 },
  caught: { x: 480, y: 44 },
  dying: { x: 480, y: 76 },
  eaten: { x: 480, y: 112 },
  escaped: { x: 370, y: 142 },
  lose: { x: 590, y: 112 },
  win: { x: 590, y: 142 },
};
const USUAL_WAYS = [
  "title menu title",
  "menu options generate play",
  "menu level generate ready play",
  "play paused play solve play key_found play caught play eaten play escaped level",
  "play dying eaten ready",
  "eaten lose",
  "escaped win",
];
const HALF_WIDTH = 36;
const HALF_HEIGHT = 10;

function add(parent: Element, tag: string, attributes: Record<string, string | number>): Element {
  const child = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, String(value));
  parent.append(child);
  return child;
}

// From the edge of one box to the edge of the other.
function path(from: string, to: string): string {
  const [a, b] = [PLACES[from], PLACES[to]];
  if (!a || !b || a === b) return "";
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const part = Math.min((HALF_WIDTH + 2) / Math.abs(dx), (HALF_HEIGHT + 2) / Math.abs(dy));
  return `M${a.x + dx * part} ${a.y + dy * part}L${b.x - dx * part} ${b.y - dy * part}`;
}

export class StateDiagram {
  private readonly boxes = new Map<string, Element>();
  private readonly taken: Element;

  constructor(svg: SVGSVGElement) {
    for (const way of USUAL_WAYS.map((each) => each.split(" "))) {
      for (const [i, to] of way.entries()) add(svg, "path", { d: path(way[i - 1] ?? "", to) });
    }
    for (const [name, { x, y }] of Object.entries(PLACES as Record<string, Point>)) {
      const box = add(svg, "g", { transform: `translate(${x} ${y})` });
      const [width, height] = [2 * HALF_WIDTH, 2 * HALF_HEIGHT];
      add(box, "rect", { x: -HALF_WIDTH, y: -HALF_HEIGHT, width, height, rx: 5 });
      add(box, "text", { y: 4 }).textContent = name;
      this.boxes.set(name, box);
    }
    this.taken = add(svg, "path", { class: "taken" });
  }

  show({ state, from, to }: Inside): void {
    for (const [name, box] of this.boxes) box.classList.toggle("on", name === state);
    const way = path(from, to);
    if (this.taken.getAttribute("d") !== way) this.taken.setAttribute("d", way);
  }
}
