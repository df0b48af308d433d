// Opens the files that the user chooses or drops: replays and save files, told apart by content.
import type { Connection } from "./connection";
import { attempt, element, notify, onClick, openDialog } from "./dom";
import { LARGEST_REPLAY } from "./links";
import type { Runs } from "./runs";
import type { ScoreStore } from "./scores";

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > LARGEST_REPLAY) throw new Error("it is larger than 16 MB");
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error("it is a folder, or the browser cannot read it");
  });
  return new Uint8Array(buffer);
}

export function listenForFiles(game: Connection, runs: Runs, scores: ScoreStore): void {
  const importScores = async (bytes: Uint8Array): Promise<void> => {
    const found = await game.call("readSave", bytes);
    if (Object.values(found).every((score) => score === 0)) throw new Error("it holds no scores");
    const isStored = scores.add(found);
    await game.call("addScores", scores.best);
    if (isStored) notify(`The better score of each mode is kept: ${scores.describe()}.`);
  };

  const open = (file: File, wantsScores: boolean): Promise<void> =>
    attempt(`${file.name} cannot be opened`, async () => {
      const bytes = await bytesOf(file);
      // The name counts too, so that a save file without its header is not called a bad replay.
      if (wantsScores || /\.flash$/i.test(file.name) || (await game.call("isSave", bytes))) {
        await importScores(bytes);
      } else {
        await runs.openReplay(file.name, bytes);
        openDialog()?.close();
      }
    });

  const chooser = element<HTMLInputElement>("file");
  const choose = (wantsScores: boolean): void => {
    chooser.value = "";
    chooser.onchange = () => chooser.files?.[0] && open(chooser.files[0], wantsScores);
    chooser.click();
  };
  onClick("open-replay", () => choose(false));
  onClick("import-scores", () => choose(true));

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault(); // or the browser would leave the page to show what was dropped
    const [file, ...others] = event.dataTransfer?.files ?? [];
    if (others.length > 0) notify("Drop one file at a time.", "error");
    else if (file) open(file, false);
  });
}
