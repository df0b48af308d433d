// The worker: loads the core, and passes each of the page's calls to the simulation or to the core.
import type { Core, LoadCore } from "./core";
import { type Call, messageOf, type Report } from "./messages";
import { Simulation } from "./simulation";

// Emscripten's script comes first in the worker's file.
declare const loadCore: LoadCore;

function report(message: Report, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

// The first message is the module's bytes.
let loading: Promise<Core> | undefined;
let simulation: Simulation | undefined;

self.onmessage = async (event: MessageEvent<Call | Uint8Array>): Promise<void> => {
  const call = event.data;
  if (call instanceof Uint8Array) {
    loading = loadCore({ wasmBinary: call });
    return;
  }
  try {
    const core = (await loading) as Core;
    simulation ??= new Simulation(core, report);
    const target = call.method in simulation ? simulation : core;
    const value = Reflect.apply(Reflect.get(target, call.method), target, call.args);
    report({ kind: "answer", id: call.id, value });
  } catch (error) {
    report({ kind: "answer", id: call.id, error: messageOf(error) });
  }
};
