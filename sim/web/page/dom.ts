// Small helpers on the document. Text always goes in as text, never as markup.
import { messageOf } from "./messages";

export function element<Kind extends Element = HTMLElement>(id: string): Kind {
  const found = document.querySelector<Kind>(`#${id}`);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

export function openDialog(): HTMLDialogElement | null {
  return document.querySelector("dialog[open]");
}

export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/** Gives a canvas one pixel for each of the display's, and units of CSS pixels. */
export function fitted(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = contextOf(canvas);
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, canvas.clientWidth, canvas.clientHeight);
  return context;
}

const colours = new Map<string, string>();

/** One of style.css's. */
export function colour(name: string): string {
  const known = colours.get(name) ?? getComputedStyle(document.body).getPropertyValue(`--${name}`);
  colours.set(name, known);
  return known;
}

const NOTICE_MS = 5000;
let noticeTimer: number | undefined;

/** An error stays until it is closed, or another notice takes its place. */
export function notify(text: string, kind: "news" | "error" = "news"): void {
  const notice = element("notice");
  // An open dialog covers all that is outside it.
  (openDialog() ?? document.body).append(notice);
  element("notice-text").textContent = text;
  notice.className = kind;
  notice.hidden = false;
  clearTimeout(noticeTimer);
  if (kind === "news") noticeTimer = setTimeout(closeNotice, NOTICE_MS);
}

export function closeNotice(): void {
  element("notice").hidden = true;
}

/** If the action fails, the notice begins with `failure`. */
export async function attempt(failure: string, action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    notify(`${failure}: ${messageOf(error)}`, "error");
  }
}

export function onClick(id: string, action: () => void): void {
  element(id).addEventListener("click", action);
}
