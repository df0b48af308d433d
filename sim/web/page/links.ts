// A whole run as the end of a link. The core reads and writes the links of mazes.
import { fromBase64, gunzip, gzip, toBase64Url } from "./bytes";

export const LARGEST_REPLAY = 16_000_000;
const LONGEST_LINK = 100_000;
const RUN = "run=";

export function linkTo(fragment: string): string {
  return `${location.href.split("#")[0]}#${fragment}`;
}

export async function fragmentOfRun(replay: string): Promise<string> {
  const fragment = RUN + toBase64Url(await gzip(replay.replace(/ +/g, " ")));
  if (fragment.length > LONGEST_LINK) throw new Error("the run is too long; download its replay");
  return fragment;
}

/** Undoes the %26 and the like that chat and mail programs put into a link. */
export function unescaped(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    throw new Error("it is damaged or cut short");
  }
}

/** Null if it is another kind of link. */
export async function runIn(fragment: string): Promise<Uint8Array | null> {
  if (fragment.length > LONGEST_LINK) throw new Error("it has more than 100,000 characters");
  if (!fragment.toLowerCase().startsWith(RUN)) return null;
  let replay: Uint8Array;
  try {
    replay = await gunzip(fromBase64(fragment.slice(RUN.length)), LARGEST_REPLAY);
  } catch {
    throw new Error("it is damaged or cut short");
  }
  if (replay.length > LARGEST_REPLAY) throw new Error("its replay is larger than 16 MB");
  return replay;
}
