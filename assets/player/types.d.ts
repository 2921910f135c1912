// What Python sends: bfslab/payload/building.py makes a Payload, and scenes.py beside it each Scene in it.

interface Window {
  Plotly: typeof import("plotly.js");
}

type Values = Record<string, string | number>;
type Message = { key: string; values: Values };
type Figure = { data: any[]; layout: any };
type Colors = Record<string, string>;
/** Compressed numbers as text, or where they are in the scene's bulk. */
type Packed = string | [start: number, end: number];
type Margins = Record<"left" | "head" | "right" | "foot", number>;
type Spot = [row: number, column: number];

type Space =
  | { kind: "cells"; height: number; width: number }
  | { kind: "cells with state"; height: number; width: number; states: number }
  | { kind: "positions" }
  | { kind: "vertices" | "discovered"; names: string[] };

interface StepLook {
  say: string;
  effects: [operation: string, target: string, operand: string | number][];
  unit: number;
  probe: string;
  item: string;
  now: string;
  counts: string[];
}

/** See bfslab/scene/coloring.py. */
type Coloring = { every: number; colors: string[]; sample: string[]; ringed: boolean };

interface PanelSpec {
  rows: number;
  columns: number;
  low: number;
  high: number;
  coloring: Coloring;
  layer: string;
  scale: string;
  kind: "grid" | "line" | "layers" | "diagram" | "matrix" | "lists" | "sketch";
  tint: string;
  digits: string;
  suffix: string;
  corner: string;
  search: boolean;
  up_to: string;
  search_while: [register: string, value: number] | null;
  title: Message | null;
  share: number;
  wave: Wave | null;
}

interface Wave {
  first: number;
  doubling: boolean;
  route: { seconds: number; position: number; jump: boolean; label: string }[];
}

/** See bfslab/scene/shapes.py. */
interface Shapes {
  kind: "trail" | "discs" | "rings" | "patches";
  color: string;
  spots: Spot[];
  steps: number[];
  passing: boolean;
  labels: (number | string)[];
  ink: string;
}

type Picture = { name: string; panels: PanelSpec[]; legend: string[]; shapes: Shapes[]; charted: boolean };

interface StepList {
  name: string;
  title: string;
  divided: boolean;
  back_first: boolean;
  sort: string[];
  lit: [column: string, register: string] | null;
  arrows: boolean;
  best: string;
}

type BoardOf<Cells> = {
  height: number;
  width: number;
  cells: Cells;
  marks: Record<string, number>;
  network?: Network | null;
  /** See WrittenBoard in bfslab/scene/board.py. */
  text?: string;
  presses?: [handle: string, typed: string][];
};
type Pieces = BoardOf<Uint8Array<ArrayBuffer>>;
type Figures = {
  answer: number | null;
  cut: boolean;
  work: Record<string, number>;
  measures?: Record<string, number>;
  /** Of the frontier. It is null for a solver that has none, and a student's program lacks it. */
  peak?: number | null;
};
type Points = { x: number[]; y: number[] };

interface Scene extends Figures {
  id: string;
  solver: string;
  /** The frontier's size at some of the steps, its peak among them. */
  sizes?: Points;
  /** Whether these are only the first steps of the run. */
  partial?: boolean;
  /** The digest under which the server has the numbers, unless they are in here. */
  bulk?: string;
  space: Space;
  steps: number;
  mistaken: boolean;
  headline: Message;
  now: string;
  summary: Message | null;
  status: string;
  remark: string;
  facts: Values;
  registers: Record<string, number>;
  places: string[];
  units: string[];
  pictures: Picture[];
  lists: StepList[];
  finale: string;
  layers: Record<string, number[]>;
  chart:
    | (Record<"x" | "y" | "steps", number[]> &
        Record<"title" | "register", string> & { colors: string[]; first: number; last: number })
    | null;
  table: { title: string; columns: string[]; rows: (number | string)[][]; steps: number[]; goals?: number[] } | null;
  board: BoardOf<Packed>;
  code: Code;
  stepLooks: StepLook[];
  look: Packed;
  line: Packed;
  columns: Record<string, Packed>;
  paths: { rows: number[]; ends: number[]; cells: Packed };
}

/** A scene with its numbers unpacked. */
interface Run {
  scene: Scene;
  space: Space;
  /** The length of a layer. */
  size: number;
  board: Pieces;
  look: Uint8Array;
  line: Uint16Array;
  columns: Record<string, Int32Array>;
  paths: Map<number, Int32Array>;
}

type Look = { name: string; fill: string; disc: string; ring: string; radius: number; text: string; ink: string };
type Marker = { name: string; glyph: string; letter: string; badge: string; filled: string };
type Brush = { name: string; piece: number; mark: string };
type Difference = { steps: number[]; cell: number; text: string };

/** A step, or "restart": the end for someone who was looking at the end, else the beginning. */
type Opening = number | "end" | "difference" | "restart";

interface Question {
  step: number;
  reveal: number;
  cell: number;
  ask: string;
  elsewhere: string | null;
  kind: AnswerKind;
  options: { label: string | null; why: string; right: boolean; cell: number; value: string }[];
}

/** A stop of a lesson: see bfslab/model/lessons.py. */
interface Stop extends Record<"title" | "text" | "question" | "answer" | "unit" | "picture" | "tab", string> {
  number: number;
  count: number;
  step: Opening;
  until: Opening;
  arrows: boolean;
  hidesResult: boolean;
  /** Whether the class has come back to it from the next one. */
  returning: boolean;
  task?: FirstTask;
}

/** What a beginner does at a stop: see bfslab/model/first_steps.py. */
interface FirstTask {
  options: { label: string; right: boolean; cell: number }[];
  /** If they are to draw: where a wall is drawn for them. */
  wall: Spot | null;
  showsQueue: boolean;
}

/** How a run is looked at. */
type Outlook = { unit: string; picture: string; tab: string; arrows: boolean };

interface Payload {
  questions?: Question[] | null;
  stop?: Stop;
  /** Whether there is a server to search for an input that breaks the mistake. */
  searchable?: boolean;
  problem: string;
  language: string;
  words: Record<string, string>;
  judge: string;
  palette: {
    colors: Record<"light" | "dark", Colors>;
    keys: Record<string, Record<string, string>>;
  };
  glyphs: Record<string, [color: string, points: number[]][]>;
  figures: Record<"board" | "progress", Figure>;
  looks: Look[][];
  looksBy: string;
  markers: Marker[];
  tools: { brushes: Brush[]; maxSide: number; square: boolean; limits: Record<string, number> };
  /** A digest of the board and the solvers. */
  subject: string;
  runs: Scene[] | null;
  titles: string[];
  beyond: boolean;
  mistake: { run: number; why: string; diff: Diff; difference: Difference | null } | null;
  comparison: { rows: { title: string; run: Figures | null }[]; chart: Figure | null; measuring: boolean } | null;
  /** What the runs or their first difference still wait for. */
  progress: Message | null;
  /** Whether to ask again. */
  busy: boolean;
  /** Why the server has given up. */
  failure: string | null;
  /** Only the board, playing by itself for ever. */
  demo?: boolean;
  /** The token is new whenever the player should go to the step. */
  opening: { token: string; step: Opening; asked: boolean; outlook?: Partial<Outlook> | null };
}

/** What bfslab/ui/frame/player.py adds to a payload. */
interface PagePayload extends Payload {
  place: string;
  session: string;
  task?: string;
  edit: EditState | null;
  query: Record<string, string> | null;
}
