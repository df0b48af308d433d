// Opens the link in the page's address, at the start and whenever it changes.
import { attempt, closeNotice } from "./dom";
import { linkTo } from "./links";
import type { Runs } from "./runs";

export class Address {
  /** The last link that began a run. Coming back to it, as from a refused one, begins none. */
  private opened = "";

  constructor(private readonly runs: Runs) {
    addEventListener("hashchange", () => {
      closeNotice();
      this.open();
    });
  }

  async open(): Promise<void> {
    const fragment = location.hash.slice(1);
    if (!fragment || fragment === this.opened) return;
    await attempt("This link cannot be opened", async () => {
      await this.runs.openLink(fragment);
      this.opened = fragment;
    });
  }

  /** Takes the link out of the address, so that reloading does not open it again. */
  clear(): void {
    this.opened = "";
    if (location.hash) history.replaceState(null, "", linkTo("").slice(0, -1));
  }
}
