/** What the Edge cases page is sent, by bfslab/edge_cases/heatmap.py and bfslab/ui/edge_cases/stage.py. */

/** A visitor's input, as the browser keeps it. */
type OwnInput = { text: string; isSample: boolean };

interface CatchCell {
  /** An index into `looks`. */
  look: number;
  says: string;
  /** Which of its row's `links` opens its run, and what that needs besides. None if there is no run. */
  case?: number;
  link?: Record<string, string>;
}

interface CatchRow {
  name: string;
  /** Whether the name is words, and not the beginning of the input. */
  isNamed?: boolean;
  text: string;
  whose?: string;
  why: string;
  answer?: string;
  step?: string;
  isPending?: boolean;
  /** The parameters of each case's right run. */
  links: Record<string, string>[];
  /** Empty until the row has been run, or if it can't be. */
  cells: CatchCell[];
  entry?: OwnInput;
}

interface CatchesPayload {
  task: string;
  problem: string;
  session: string;
  busy: boolean;
  /** The inputs that the server believes the browser to hold, and those that it is to add. */
  held: OwnInput[];
  adding: OwnInput[];
  headline: string;
  about: string[];
  summary: string[];
  columns: { id: string; name: string; why: string }[];
  groups: { id: string; title: string; score: string; rows: CatchRow[] }[];
  looks: { fill: string; sign: string; ink: string; name: string }[];
  words: Record<string, string>;
  colors: Record<"light" | "dark", Colors>;
  query: Record<string, string>;
}
