// Shows a module's SystemVerilog, which bundle.py packs into the page.
import { packedFile } from "./connection";
import { element } from "./dom";

export interface Transition {
  from: string;
  to: string;
}

/** "key_found" is "KeyFound" in the RTL. */
function inRtl(state: string): RegExp {
  const name = state.replace(/(?:^|_)(\w)/g, (_, letter: string) => letter.toUpperCase());
  return new RegExp(`\\b${name}\\b`);
}

/**
 * The lines of game_fsm that make a transition. In the `case` arm of the old state, that is the one
 * that names the new state. If none does, the arm goes through the list that sets `after_play`.
 */
function linesOf(lines: string[], { from, to }: Transition): number[] {
  let label = ""; // of the arm that a line is in
  const direct: number[] = [];
  const throughList: number[] = [];
  for (const [i, line] of lines.entries()) {
    const [code = ""] = line.split("//");
    label = /^ {6}([A-Z][\w, ]*):/.exec(code)?.[1] ?? label;
    const [, target, value = ""] = /(state_d|after_play) = (.*)/.exec(code) ?? [];
    const isInArm = target === "state_d" && inRtl(from).test(label);
    if (isInArm && inRtl(to).test(value)) direct.push(i);
    if (isInArm && value.includes("after_play")) throughList.push(i);
    if (target === "after_play" && inRtl(to).test(value)) throughList.push(i);
  }
  return direct.length > 0 ? direct : throughList;
}

/** Fills the dialog. The state machine gets its `last` transition marked. */
export async function fillSourceView(module: string, last: Transition | null): Promise<void> {
  const packed = new TextDecoder().decode(await packedFile("sources"));
  const sources: Record<string, { path: string; text: string } | undefined> = JSON.parse(packed);
  const { path = "", text = "" } = sources[module] ?? {};
  const lines = text.trimEnd().split("\n");
  const transition = module === "game_fsm" && last?.from !== last?.to ? last : null;
  const marked = transition ? linesOf(lines, transition) : [];

  element("source-name").textContent = path;
  element("source-note").textContent = transition
    ? `The marked lines took the game from ${transition.from} to ${transition.to}.`
    : "";
  element("source-text").replaceChildren(
    ...lines.map((line, i) => {
      const [code = "", ...comment] = line.split("//");
      const row = document.createElement(marked.includes(i) ? "mark" : "span");
      const remark = document.createElement("i");
      remark.textContent = ["", ...comment].join("//");
      row.append(code, remark);
      return row;
    }),
  );
}

/** Call once the dialog is open. Not scrollIntoView(), which would scroll a frame's host too. */
export function scrollToMark(): void {
  const listing = element("source-text");
  const mark = listing.querySelector("mark");
  listing.scrollTop = mark ? mark.offsetTop - listing.clientHeight / 3 : 0;
}
