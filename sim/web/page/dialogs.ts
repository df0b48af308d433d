// The page's dialogs: opening and closing them, and working them with a controller.
import { element, openDialog } from "./dom";
import { focusGame } from "./focus";
import type { Button } from "./pads";

export type DialogId = "menu" | "help" | "source" | "sharing";

export function showDialog(id: DialogId): void {
  const dialog = element<HTMLDialogElement>(id);
  if (dialog.open) return;
  openDialog()?.close();
  element("link").hidden = true;
  dialog.classList.remove("steered");
  dialog.showModal();
}

/** The buttons mean what they do in the game's own menus. */
export function steerDialog(dialog: HTMLDialogElement, button: Button): void {
  const controls = [...dialog.querySelectorAll<HTMLElement>("button, input")];
  const shown = controls.filter((control) => control.getClientRects().length > 0);
  const at = shown.indexOf(document.activeElement as HTMLElement);
  const moveBy = (step: number): void => shown[(at + step + shown.length) % shown.length]?.focus();

  dialog.classList.add("steered");
  if (button === "Down" || button === "Right") moveBy(1);
  if (button === "Up" || button === "Left") moveBy(-1);
  if (button === "B" || button === "C" || button === "Start") shown[at]?.click();
  if (button === "A" || button === "Menu") dialog.close();
}

export function setUpDialogs(onClose: () => void): void {
  for (const dialog of document.querySelectorAll("dialog")) {
    // Not a form, which a sandboxed frame would block.
    dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
    dialog.addEventListener("close", () => {
      (openDialog() ?? document.body).append(element("notice"));
      if (!openDialog()) focusGame();
      onClose();
    });
  }
}
