// The WebAssembly module, as ../bindings.cpp defines it.

export type Scores = Record<"progression" | "single" | "lasso", number>;
export type Outcome<Value> = { value: Value } | { error: string };

export interface Start {
  seed: number;
  /** A maze and its settings. */
  link: string;
  /** The replay counts if it has a name. */
  replayName: string;
  replay: Uint8Array;
  /** With a replay, that is the check. */
  onBoard: boolean;
}

export interface Status {
  frames: number;
  state: string;
  score: number;
  scoreToBeat: number;
  /** How the last game stands to that. */
  challenge: "none" | "open" | "beaten" | "other_game";
  /** On the last screen of the link's own game, unless it was rewound. Else 0. */
  scoreInLinksMaze: number;
  /** Of the rules. */
  edition: number;
  newestEdition: number;
  /** The picture and the sound are a demonstration's. All else here is of the user's run. */
  demonstration: boolean;
  /** Null in a run that keeps none. */
  best: Scores | null;
  /** The game on the screen was rewound. */
  unranked: boolean;
  /** The length of the replay, until it is over. */
  replayFrames: number;
  board: string;
  checkOver: boolean;
}

export interface Point {
  x: number;
  y: number;
}

/** Each column has a bit for each name. */
export interface Waves {
  names: string[];
  high: Uint16Array;
  low: Uint16Array;
}

/** The four arrays have a word for each cell, row by row. */
export interface Inside {
  state: string;
  from: string;
  to: string;
  period: number;
  lfsr: number;
  job: string;
  cols: number;
  rows: number;
  cursor: Point;
  players: Point[];
  monsters: Point[];
  walls: Uint8Array;
  chalk: Uint8Array;
  nearer: Uint8Array;
  visited: Uint8Array;
  /** Null at the end of a frame. */
  beam: Point | null;
  waves: Waves;
}

/** Clocks are pixel clocks, and a `clock` counts those of the last frame. */
export interface Core {
  readonly frameClocks: number;
  readonly lineClocks: number;
  readonly systemClocks: number;
  readonly sampleRate: number;

  /** Gives a warning, or "". After an error the last run goes on. */
  start(from: Start): Outcome<string>;
  /** The buttons are written as in a replay. */
  hold(pad1: string, pad2: string): void;
  /** Presses the buttons that take the row at this pixel of the picture. */
  tap(x: number, y: number): void;
  /** After a game, presses the buttons that start its first maze again. */
  tryAgain(): void;
  /** The replay to show while the user's run is idle on the title. */
  setDemonstration(replay: Uint8Array): void;
  pause(): void;
  pauseOrResume(): void;
  /** Gives false if it must wait for the board. */
  runFrame(drawn: boolean): Outcome<boolean>;
  rewind(): boolean;

  /** In milliseconds. Once that is over, beginFrame() says whether there is time to draw. */
  timeToFrame(): number;
  beginFrame(): boolean;
  restartPacing(): void;

  status(): Status;
  /** RGBA, valid until the next call. */
  pixels(clock: number): Uint32Array;
  samples(): Int16Array;
  /** Of the state log, if it is called after every frame. */
  stateLine(): string;
  recording(): string;
  mazeUrl(): string;

  addScores(best: Scores): void;
  isSave(bytes: Uint8Array): boolean;
  readSave(bytes: Uint8Array): Outcome<Scores>;
  writeSave(best: Scores): Uint8Array;

  openScope(open: boolean): void;
  scopeClocks(): number;
  inside(clock: number, span: number): Inside;

  /** These two give the bytes to write. */
  exchangeWithBoard(received: Uint8Array): Uint8Array;
  leaveBoard(): Uint8Array;
}

export type LoadCore = (options: { wasmBinary: Uint8Array }) => Promise<Core>;
