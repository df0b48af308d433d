// The walls RAM as a grid of nibbles, with the chalk RAM, the cursor, the wavefront and the actors.
import type { Inside, Point } from "./core";
import { colour, fitted } from "./dom";

// A nibble's bits, from bit 0 up.
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;
const SMALLEST_WITH_DIGITS = 12;

export function drawRam(canvas: HTMLCanvasElement, inside: Inside): void {
  const context = fitted(canvas);
  const { cols, rows, cursor } = inside;
  const fit = Math.min((canvas.clientWidth - 2) / cols, (canvas.clientHeight - 2) / rows);
  const size = Math.floor(fit * devicePixelRatio) / devicePixelRatio;
  const half = size / 2;
  context.translate(Math.floor((canvas.clientWidth - cols * size) / 2), 1);

  const [walls, chalk, arrows, visited] = [new Path2D(), new Path2D(), new Path2D(), new Path2D()];
  for (const [cell, open] of inside.walls.entries()) {
    const [x, y] = [(cell % cols) * size + half, Math.floor(cell / cols) * size + half];
    if (inside.visited[cell]) visited.rect(x - half, y - half, size, size);
    for (const [bit, [dx, dy]] of SIDES.entries()) {
      const has = (nibble = 0): boolean => ((nibble >> bit) & 1) !== 0;
      const [edgeX, edgeY] = [x + dx * half, y + dy * half];
      if (!has(open)) {
        walls.moveTo(edgeX - dy * half, edgeY - dx * half);
        walls.lineTo(edgeX + dy * half, edgeY + dx * half);
      }
      if (has(inside.chalk[cell])) {
        chalk.moveTo(x, y);
        chalk.lineTo(edgeX, edgeY);
      }
      if (has(inside.nearer[cell])) {
        const tip = size / 7;
        arrows.moveTo(edgeX + (dx * tip) / 2, edgeY + (dy * tip) / 2);
        arrows.lineTo(edgeX - (dx / 2 + dy) * tip, edgeY - (dy / 2 + dx) * tip);
        arrows.lineTo(edgeX - (dx / 2 - dy) * tip, edgeY - (dy / 2 - dx) * tip);
      }
    }
  }
  const fill = (shape: Path2D, name: string): void => {
    context.fillStyle = colour(name);
    context.fill(shape);
  };
  const stroke = (shape: Path2D, name: string, width: number): void => {
    context.strokeStyle = colour(name);
    context.lineWidth = width;
    context.stroke(shape);
  };
  context.lineCap = "square";
  fill(visited, "visited");
  stroke(chalk, "chalk", size / 3);
  stroke(walls, "purple", size > SMALLEST_WITH_DIGITS ? 2 : 1);
  fill(arrows, "cyan");

  // Rings, so that the cell's digit can still be read.
  const rings = (cells: Point[]): Path2D => {
    const shape = new Path2D();
    for (const { x, y } of cells) {
      shape.moveTo((x + 0.9) * size, y * size + half);
      shape.arc(x * size + half, y * size + half, 0.4 * size, 0, 2 * Math.PI);
    }
    return shape;
  };
  stroke(rings(inside.monsters), "red", 3);
  stroke(rings(inside.players), "green", 3);

  context.fillStyle = colour("text");
  context.font = `${Math.min(14, size * 0.6)}px ui-monospace, monospace`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (const [cell, open] of size < SMALLEST_WITH_DIGITS ? [] : inside.walls.entries()) {
    const [x, y] = [(cell % cols) * size + half, Math.floor(cell / cols) * size + half];
    context.fillText(open.toString(16).toUpperCase(), x, y + 1);
  }

  const box = new Path2D();
  box.rect(cursor.x * size, cursor.y * size, size, size);
  stroke(box, "yellow", 2.5);
}
