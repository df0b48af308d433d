// What TypeScript's own library lacks: compression streams, Web Serial and a few newer parts.
declare class CompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: "gzip");
}
declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: "gzip");
}

interface SerialPort {
  readonly readable: ReadableStream<Uint8Array> | null;
  readonly writable: WritableStream<Uint8Array> | null;
  open(options: { baudRate: number }): Promise<void>;
  close(): Promise<void>;
}
interface SerialPortFilter {
  usbVendorId: number;
  usbProductId: number;
}
interface WakeLockSentinel {
  release(): Promise<void>;
}
interface Navigator {
  readonly serial?: { requestPort(options: { filters?: SerialPortFilter[] }): Promise<SerialPort> };
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  readonly audioSession?: { type: string };
  readonly wakeLock?: { request(type: "screen"): Promise<WakeLockSentinel> };
}
