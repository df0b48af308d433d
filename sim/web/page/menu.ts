// The menu's actions: new games, downloads and boards. files.ts has those that open a file, and
// sharing.ts those that make a link.
import type { Address } from "./address";
import { whichPort } from "./boards";
import type { Connection } from "./connection";
import { DailyMaze } from "./daily";
import { attempt, element, onClick, setText } from "./dom";
import type { Runs } from "./runs";
import type { ScoreStore } from "./scores";

function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

function boardAdvice(): string {
  if (navigator.serial) return whichPort();
  if (!isSecureContext) return "Web Serial needs this page from a file, or over HTTPS.";
  return "This browser has no Web Serial. Try Chrome or Edge on a computer.";
}

export function showScoresInMenu(scores: ScoreStore): void {
  const all = { ...scores.best, daily: new DailyMaze().best() };
  for (const [mode, score] of Object.entries(all)) {
    setText(element(`best-${mode}`), score > 0 ? String(score) : "none yet");
  }
}

export function setUpMenu(
  game: Connection,
  runs: Runs,
  scores: ScoreStore,
  address: Address,
): void {
  const menu = element<HTMLDialogElement>("menu");
  const action = (id: string, failure: string, act: () => unknown): void =>
    onClick(id, () => attempt(failure, act));

  action("new-game", "No new game", async () => {
    await runs.leaveBoard();
    address.clear();
    menu.close();
  });
  for (const id of ["daily", "menu-daily"]) {
    action(id, "No maze of the day", async () => {
      await runs.openDaily();
      address.clear();
      menu.close();
    });
  }
  action("save-replay", "No replay", async () => {
    download("mazerunner.replay", await game.call("recording"));
  });
  action("export-scores", "No file", async () => {
    download("scores.flash", await game.call("writeSave", scores.best));
  });

  element("board-actions").hidden = !navigator.serial;
  element("board-advice").textContent = boardAdvice();
  for (const purpose of ["play", "check"] as const) {
    action(`board-${purpose}`, "No board", async () => {
      await runs.useBoard(purpose, element<HTMLInputElement>("any-port").checked);
      menu.close();
    });
  }
  action("board-leave", "No new game", () => runs.leaveBoard());
}
