// A board's serial port, through Web Serial. It only carries bytes: the core speaks the protocol.
import { BOARDS } from "./boards";
import { messageOf } from "./messages";

const BAUD_RATE = 19_200;

/** The browser lists only the known boards' bridges, unless `anyPort` is set. */
export async function choosePort(anyPort: boolean): Promise<SerialPort> {
  const port = await navigator.serial
    ?.requestPort(anyPort ? {} : { filters: BOARDS })
    .catch((error: DOMException) => {
      if (error.name !== "NotFoundError") throw error;
    });
  if (port) return port;
  const advice = anyPort ? "" : '. If yours was not listed, tick "List every serial port"';
  throw new Error(`no port was chosen${advice}`);
}

export class SerialLine {
  /** Whether a byte has ever come. */
  hasHeard = false;

  private reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  private writing: Promise<void> = Promise.resolve();
  private closing = false;

  static async open(port: SerialPort): Promise<SerialLine> {
    await port.open({ baudRate: BAUD_RATE }).catch((error: DOMException) => {
      const isRefused = error.name === "NetworkError"; // the browser does not say why
      const causes = "the port is busy or unplugged, or you have no permission to use it";
      throw new Error(isRefused ? causes : messageOf(error));
    });
    return new SerialLine(port);
  }

  private constructor(private readonly port: SerialPort) {}

  /** Returns once the line is closed, and throws if the port goes. */
  async read(onBytes: (bytes: Uint8Array) => void): Promise<void> {
    while (!this.closing) {
      if (!this.port.readable) throw new Error("the board has gone; check its cable");
      this.reader = this.port.readable.getReader();
      try {
        for (let part = await this.reader.read(); !part.done; part = await this.reader.read()) {
          this.hasHeard = true;
          onBytes(part.value);
        }
        return;
      } catch {
        // After a garbled byte the port has a new stream, and the protocol asks again.
      } finally {
        this.reader.releaseLock();
      }
    }
  }

  /** The protocol makes up for bytes that are lost, and a port that has gone shows in read(). */
  write(bytes: Uint8Array): void {
    this.writing = this.writing.then(() => this.writeNow(bytes)).catch(() => {});
  }

  /** Each step may fail on a port that has gone. */
  async close(): Promise<void> {
    this.closing = true;
    await Promise.allSettled([this.reader?.cancel(), this.writing]);
    await Promise.allSettled([this.port.writable?.close()]);
    await Promise.allSettled([this.port.close()]);
  }

  // After an error the port has a new stream, so no writer is kept.
  private async writeNow(bytes: Uint8Array): Promise<void> {
    const writer = this.port.writable?.getWriter();
    await writer?.write(bytes).finally(() => writer.releaseLock());
  }
}
