// The lines that say what kind of run this is.
import type { Status } from "./core";
import type { DailyMaze } from "./daily";
import type { Speed } from "./simulation";

const FRAMES_A_SECOND = 60;

function minutes(frames: number): string {
  const seconds = Math.floor(frames / FRAMES_A_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function statusLine(status: Status, speed: Speed, daily: DailyMaze | null): string {
  const progress = `${minutes(status.frames)} of ${minutes(status.replayFrames)}`;
  if (status.checkOver) return "The check is over";
  if (status.board) return status.board + (status.replayFrames ? `, ${progress}` : "");
  if (speed === "backwards") return "Rewinding";
  if (speed === "fast") return "Fast-forward";
  if (speed === "frozen") return `Stopped in frame ${status.frames - 1}`;
  if (speed !== "normal") return `Slow motion, frame ${status.frames - 1}`;
  if (status.demonstration) return "Demonstration: press Start";
  if (status.replayFrames) return `Replay, ${progress}`;
  if (!status.best) return "The replay is over: play on, with no scores kept";
  if (status.unranked) return "Rewound: this game sets no best score";
  if (status.challenge === "beaten") return `You have beaten ${status.scoreToBeat}`;
  if (status.challenge === "open") return `Score to beat: ${status.scoreToBeat}`;
  if (status.challenge === "other_game") return "The score to beat is for another game";
  return daily ? dailyLine(daily) : "";
}

function dailyLine(daily: DailyMaze): string {
  const best = daily.best();
  return best > 0 ? `Maze of the day: your best is ${best}` : `Maze of the day, ${daily.date}`;
}

/** Links and replays keep the rules that they were made with. */
export function editionLine({ edition, newestEdition, best }: Status): string {
  if (edition === newestEdition) return "";
  return (
    `This ${best ? "link" : "replay"} plays edition ${edition} of the rules. ` +
    `For edition ${newestEdition}, the current one, choose New game in Menu.`
  );
}
