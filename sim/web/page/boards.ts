// What the page knows of the boards' USB bridges. bundle.py takes it from rtl/boards/*/board.toml.
import { element } from "./dom";

interface Board extends SerialPortFilter {
  title: string;
  /** Which of the bridge's ports is the game's, from 0. */
  usbInterface: number;
}

export const BOARDS: Board[] = JSON.parse(element("boards").textContent ?? "");
const ORDINALS = ["first", "second", "third", "fourth"];

/** A bridge's ports all have one name in the browser's list, and a filter cannot tell them apart. */
export function whichPort(): string {
  const advice = ORDINALS.flatMap((ordinal, number) => {
    const titles = BOARDS.filter((each) => each.usbInterface === number).map(({ title }) => title);
    return titles.length > 0 ? `${titles.join(", ")}: pick the board's ${ordinal} port.` : [];
  });
  return advice.reverse().join(" ");
}
