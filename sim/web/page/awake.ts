// Keeps the screen on for someone who plays with a controller, which a system does not count as use.

const IDLE_MS = 120_000;

let lock: Promise<WakeLockSentinel | undefined> | undefined;
let timer: number | undefined;

function letSleep(): void {
  lock?.then((held) => held?.release());
  lock = undefined;
}

/** Call on each press. */
export function stayAwake(): void {
  lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  clearTimeout(timer);
  timer = setTimeout(letSleep, IDLE_MS);
}

// A hidden page loses its lock, so the next press must ask again.
document.addEventListener("visibilitychange", letSleep);
