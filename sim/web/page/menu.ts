// The menu's actions: links, downloads and boards. files.ts has those that open a file.
import type { Address } from "./address";
import { whichPort } from "./boards";
import type { Connection } from "./connection";
import { attempt, element, notify, onClick } from "./dom";
import { fragmentOfRun, linkTo } from "./links";
import type { Runs } from "./runs";
import type { ScoreStore } from "./scores";

function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

async function offerLink(fragment: string): Promise<void> {
  const field = element<HTMLInputElement>("link");
  field.hidden = false;
  field.value = linkTo(fragment);
  field.select();
  const isOnTheWeb = /^https?:$/.test(location.protocol);
  const caveat = isOnTheWeb ? "" : " Others must add the part from # to their own copy's address.";
  try {
    await navigator.clipboard.writeText(field.value);
    notify(`The link is copied.${caveat}`);
  } catch {
    notify(`Copy the link from the box.${caveat}`);
  }
}

function boardAdvice(): string {
  if (navigator.serial) return whichPort();
  if (!isSecureContext) return "Web Serial needs this page from a file, or over HTTPS.";
  return "This browser has no Web Serial. Try Chrome or Edge on a computer.";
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
  action("share-maze", "No link", async () => {
    const fragment = await game.call("mazeUrl");
    if (!fragment) throw new Error("start a game first");
    await offerLink(fragment);
  });
  action("share-run", "No link", async () => {
    await offerLink(await fragmentOfRun(await game.call("recording")));
  });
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
