// Who has the keys: the game, one of the page's controls, or the page that this one is framed in.
import { element, openDialog } from "./dom";

export const isInFrame = window.self !== window.top;

/** A control keeps keys only for someone who has come to it with the keyboard. */
let cameByPointer = false;

export function focusGame(): void {
  cameByPointer = false;
  element("picture").focus({ preventScroll: true });
}

/** Whether this key works the control that has the focus. */
export function isForControl({ target, key }: KeyboardEvent): boolean {
  if (cameByPointer) return false;
  if (target instanceof HTMLSelectElement) return /^(Enter| |Arrow.*)$/.test(key);
  return target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
}

export function watchFocus(): void {
  addEventListener("pointerdown", () => {
    cameByPointer = true;
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Tab") cameByPointer = false;
  });
  // A click that a key has made has a `detail` of 0.
  addEventListener("click", ({ target, detail }) => {
    const isOnButton = target instanceof Element && target.closest("button");
    if (isOnButton && detail > 0 && !openDialog()) focusGame();
  });

  // In a frame the keys are the host's until the user clicks here.
  if (isInFrame) return;
  focusGame();
  // Or a thumb that slips off the pad would reload the page, or swipe back from it.
  document.documentElement.style.overscrollBehavior = "none";
}
