// The page's end of the worker.
import { fromBase64, gunzip } from "./bytes";
import type { Core } from "./core";
import { element } from "./dom";
import type { Call, Report } from "./messages";
import type { Simulation } from "./simulation";

/** What the page can call. The core answers where the simulation has nothing to add. */
type Game = Simulation & Pick<Core, Controls | Records>;
type Controls = "hold" | "tap" | "tryAgain" | "pause" | "pauseOrResume" | "setDemonstration";
type Records = "recording" | "mazeUrl" | "addScores" | "isSave" | "writeSave";

/** One of the files that bundle.py packs into the page. */
export function packedFile(id: string): Promise<Uint8Array> {
  return gunzip(fromBase64(element(id).textContent ?? ""));
}

export class Connection {
  onReport: (report: Report) => void = () => {};

  private lastId = 0;
  private readonly waiting = new Map<number, (value: unknown, error?: string) => void>();

  static async open(): Promise<Connection> {
    const [script, wasm] = await Promise.all([packedFile("worker"), packedFile("wasm")]);
    // Opened from disk, a page can start only a classic worker, and only from a Blob.
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = new Worker(url);
    worker.postMessage(wasm);
    return new Connection(worker);
  }

  private constructor(private readonly worker: Worker) {
    worker.onerror = (event) => this.onReport({ kind: "failure", error: event.message });
    worker.onmessage = ({ data: report }: MessageEvent<Report>) => {
      if (report.kind !== "answer") return this.onReport(report);
      this.waiting.get(report.id)?.(report.value, report.error);
      this.waiting.delete(report.id);
    };
  }

  call<Method extends keyof Game>(
    method: Method,
    ...args: Parameters<Game[Method]>
  ): Promise<ReturnType<Game[Method]>> {
    const call: Call = { id: ++this.lastId, method, args };
    const buffers = call.args.filter((each): each is ArrayBuffer => each instanceof ArrayBuffer);
    this.worker.postMessage(call, buffers);
    return new Promise((resolve, reject) => {
      this.waiting.set(call.id, (value, error) =>
        error ? reject(new Error(error)) : resolve(value as ReturnType<Game[Method]>),
      );
    });
  }
}
