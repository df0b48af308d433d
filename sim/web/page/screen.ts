// The monitor: the picture, as large as fits, and the beam in slow motion.
import type { Point } from "./core";
import { colour, contextOf, element } from "./dom";

const WIDTH = 640;
const HEIGHT = 480;

export class Screen {
  private readonly canvas = element<HTMLCanvasElement>("picture");
  private readonly original = Object.assign(document.createElement("canvas"), {
    width: WIDTH,
    height: HEIGHT,
  });
  private beam: Point | null = null;

  constructor() {
    new ResizeObserver(() => this.fit()).observe(element("screen"));
  }

  show(pixels: ArrayBuffer, beam: Point | null): void {
    const image = new ImageData(new Uint8ClampedArray(pixels), WIDTH, HEIGHT);
    contextOf(this.original).putImageData(image, 0, 0);
    this.beam = beam;
    this.draw();
    element("loading").hidden = true;
  }

  /** The picture's pixel at a place in the window. */
  pixelAt({ x, y }: Point): Point {
    const box = this.canvas.getBoundingClientRect();
    return {
      x: Math.floor(((x - box.left) * WIDTH) / box.width),
      y: Math.floor(((y - box.top) * HEIGHT) / box.height),
    };
  }

  // The canvas is the next whole multiple, which the browser shrinks: pixels stay sharp and even.
  private fit(): void {
    const room = element("screen");
    const most = Math.min(room.clientWidth / WIDTH, room.clientHeight / HEIGHT) * devicePixelRatio;
    const scale = most % 1 < 0.1 * most && most >= 1 ? Math.floor(most) : most;
    const multiple = Math.max(1, Math.ceil(scale));
    Object.assign(this.canvas, { width: WIDTH * multiple, height: HEIGHT * multiple });
    this.canvas.style.width = `${(WIDTH * scale) / devicePixelRatio}px`;
    this.canvas.style.height = `${(HEIGHT * scale) / devicePixelRatio}px`;
    this.draw();
  }

  private draw(): void {
    const context = contextOf(this.canvas);
    const multiple = this.canvas.width / WIDTH;
    context.setTransform(multiple, 0, 0, multiple, 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.original, 0, 0);
    if (this.beam) this.drawBeam(context, this.beam);
  }

  // What the beam has yet to reach is the last picture, dimmed.
  private drawBeam(context: CanvasRenderingContext2D, { x, y }: Point): void {
    context.fillStyle = "#000a";
    if (y >= HEIGHT) {
      context.fillRect(0, 0, WIDTH, HEIGHT);
      return;
    }
    context.fillRect(x, y, WIDTH, 1);
    context.fillRect(0, y + 1, WIDTH, HEIGHT);
    context.fillStyle = context.strokeStyle = colour("yellow");
    context.fillRect(0, y + 1, Math.min(x, WIDTH), 1);
    context.lineWidth = 2;
    context.beginPath();
    context.arc(Math.min(x, WIDTH), y + 0.5, 7, 0, 2 * Math.PI);
    context.stroke();
  }
}
