// What bfslab/payload/program.py adds to a payload. The second run is then a student's program.

interface Program {
  /** As in `check --json`, or empty if it has not been run on this board. */
  verdict: string;
  headline: string;
  /** As in `check --json`, or empty if there is nothing to say of it. `label` is that in words. */
  search: string;
  label: string;
  said: string;
  /** To look at, the likeliest first. */
  lines: [line: number, text: string][];
  distances: Distances | null;
  /** Those that are too long for the headlines. */
  outputs: [label: string, text: string][];
  /** As the judge would give it, unless it is very long. */
  input: string;
  longInput: [described: string, packed: string] | null;
  growth: Growth | null;
  notes: string[];
  /** What one must know to read its steps. */
  keys: string;
  /** Stands in place of its board, if it has no steps. */
  blank: string;
}

/** See bfslab/programs/distances.py. */
interface Distances {
  titles: [own: string, right: string];
  columns: string[];
  rows: [label: string, pairs: [own: string, right: string, differs: boolean][]][];
  notes: string[];
  differ: boolean;
}

/** A time in words, and as a share of the longest. */
type Bar = [text: string, share: number];

interface Growth {
  title: string;
  legend: [own: string, ours: string];
  rows: [size: string, own: Bar, ours: Bar, isStopped: boolean][];
}

/** Programs for a task that we don't list, the person's own first. See bfslab/payload/any_task.py. */
interface Unjudged {
  /** Of the person's own program, as a verdict of `check --json`, or empty. */
  failure: string;
  /** What is said of two programs together. */
  together: string;
  keys: string;
  input: string;
  sides: (Record<"name" | "said" | "output" | "errors", string> & Pick<Program, "lines">)[];
}

interface Scene {
  /** What the input has in each cell. */
  symbols?: string[] | null;
  /** Stands in place of the board. */
  blank?: string;
  /** Of a queue whose items have no place: the text of each row's. */
  items?: string[];
}

interface Payload {
  program?: Program;
  unjudged?: Unjudged;
  /** Whether there is a Python to make a file of this view. */
  savable?: boolean;
}
