// Hands the user a link to a maze or a run: copied, in a box, or through the device's own sharing.
import type { Connection } from "./connection";
import { attempt, element, notify, onClick, setText } from "./dom";
import { fragmentOfRun, linkTo } from "./links";

async function copyFrom(field: HTMLInputElement): Promise<void> {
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

function offerInMenu(fragment: string): Promise<void> {
  const field = element<HTMLInputElement>("link");
  Object.assign(field, { hidden: false, value: linkTo(fragment) });
  return copyFrom(field);
}

/** `openChallenge` opens the dialog that the game's last screen leads to. */
export function setUpSharing(game: Connection, openChallenge: () => void): void {
  const action = (id: string, act: () => unknown): void =>
    onClick(id, () => attempt("No link", act));
  const mazeFragment = async (): Promise<string> => {
    const fragment = await game.call("mazeUrl");
    if (!fragment) throw new Error("start a game first");
    return fragment;
  };

  action("share-maze", async () => offerInMenu(await mazeFragment()));
  action("share-run", async () => offerInMenu(await fragmentOfRun(await game.call("recording"))));

  const field = element<HTMLInputElement>("challenge-link");
  const words = element("challenge-words");
  action("challenge", async () => {
    const fragment = await mazeFragment();
    const score = new URLSearchParams(fragment).get("score");
    setText(words, score ? `Can you beat my ${score} in this maze?` : "Can you beat this maze?");
    field.value = linkTo(fragment);
    openChallenge();
    await copyFrom(field);
  });
  action("challenge-copy", () => copyFrom(field));

  element("challenge-send").hidden = !navigator.share;
  action("challenge-send", async () => {
    try {
      await navigator.share({ text: words.textContent ?? "", url: field.value });
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === "AbortError";
      if (!wasCancelled) throw error;
    }
  });
}
