// A sheet of marks, as bfslab/scene/sketch.py has it.

type Box = [x: number, y: number, width: number, height: number];

interface Mark {
  kind: "box" | "line" | "arrow" | "text" | "letters" | "state";
  xy: number[];
  color?: string;
  fill?: string;
  weight?: number;
  dashed?: boolean;
  align?: number;
  of?: number;
  text?: string;
  before?: string;
  say?: string;
  values?: Values;
  since?: number;
  until?: number;
  entry?: number;
  only?: string;
}

type Art = { width: number; height: number; pattern: string; stamps: Record<string, Mark[]> };
type Heat = { box: Box; rows: number; columns: number; counts: boolean };
type Handle = Record<"name" | "say" | "sign" | "text" | "pattern", string> & { box: Box; values: Values };

interface Sheet {
  width: number;
  height: number;
  marks: Mark[];
  scrolled: Mark[];
  tops: number[];
  rows_by: string;
  spots: Record<number, Box>;
  folds: Record<number, Box>;
  entries: number;
  heat: Heat | null;
  film: Mark[][];
  handles: Handle[];
  handles_until: number;
  hint: string;
}

interface PanelSpec {
  sheets: Sheet[];
}

interface Scene {
  art: Art | null;
  /** For a slot, the text of each of its numbers. */
  names: Record<string, string[]>;
}

/** See bfslab/payload/attempt.py. */
interface Attempt {
  walk: string[];
  solved: boolean;
  choices: [state: string, label: string][];
  sheets: Sheet[];
  moves: string[];
}
