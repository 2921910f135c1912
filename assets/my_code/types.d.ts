/** From bfslab/my_code/desk.py. */
interface MyCodeData {
  language: string;
  words: Record<string, string>;
  runtime: Runtime;
  path: { title: string; exercises: { name: string; title: string }[] }[];
  exercise: MyExercise;
}

interface MyExercise extends Record<"name" | "title" | "task" | "input" | "output" | "limits" | "url", string> {
  sample: string;
  starters: { title: string; text: string }[];
}

/** A check, or with an `input` one run. bfslab/my_code/worker/jobs.py answers it. */
interface Job {
  exercise: string;
  source: string;
  language?: string;
  input?: string;
  /** The one to follow, counted from 0. By default it is the first that fails. */
  case?: number;
  ended?: Ending;
}

/** From bfslab/in_browser/program_page.py. */
interface ProgramReply extends StageReply {
  /** Once it has been edited. */
  board?: { edit: string; text: string | null };
  cases?: { label: string; titles: string[]; chosen: number; input: string };
}

interface Ending {
  verdict: "time-out" | "crash";
  input: string;
  cause: string;
}

/** A student's code can forge this, so it is only ever shown as text. */
interface Judgment {
  /** As in `check --json`, or null if nothing could be judged. */
  verdict: string | null;
  /** By language: a headline, and notes. */
  sentences: Record<string, string[]>;
  /** The page's own words, in place of those. */
  notice?: { key: string; values?: Record<string, string> };
  /** As in the player's `Program`, with the label by language. */
  lines?: [line: number, text: string][];
  search?: string;
  label?: Record<string, string>;
  input?: string;
  expected?: string;
  output?: string;
  errors?: string;
  run?: object;
  /** Whether the player has steps or a chart of it. */
  hasPicture?: boolean;
  /** Of an input that is too long for the Input box and the player. All but that is by language. */
  large?: { input: string; described: Record<string, string>; growth: Record<string, Growth | null> } | null;
}

/** A judgment, and the text that it is about. */
interface Found {
  judgment: Judgment | null;
  source: string;
  /** The Input box, if the judgment is of one run on that and not of a check. */
  tried?: string;
}
