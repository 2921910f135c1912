// What bfslab/payload/practice.py sends.

/** A choice is the number of a place, -1 for the end of a search, or an index into `numbers`. */
interface Turn {
  step: number;
  title: string;
  ask: string;
  right: number;
  praise: string;
  /** For each wrong choice, the index of its reason. */
  slips: Record<number, number>;
  /** The place whose distance is asked for, or -1 in a turn that asks for a place. */
  cell: number;
  /** Those that are offered for its distance. */
  numbers: number[];
}

interface PracticeOf<Mode> {
  mode: Mode;
  /** The first and the last lines of a summary. */
  title: string;
  board: string;
  /** A round of Predict on a small board, as a lesson's stop. */
  round?: { key: string; stop: unknown } | null;
}

interface SearchPractice extends PracticeOf<"search"> {
  turns: Turn[];
  reasons: string[];
  places: number;
  order: string;
  begin: string;
}

interface BreakPractice extends PracticeOf<"break"> {
  mistake: string;
  /** The title of each that can be broken. */
  mistakes: Record<string, string>;
  /** Null while the two are still running. */
  verdict: string | null;
  found: { right: string; wrong: string } | null;
}

interface TryPractice extends PracticeOf<"try"> {
  attempt: Attempt;
}

interface Payload {
  /** The route's answer to a walk. */
  attempt?: Attempt;
  practice?: PracticeOf<"predict"> | SearchPractice | BreakPractice | TryPractice | null;
}
