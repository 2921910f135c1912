/** What the Explore page is sent, by bfslab/explore/picture.py and bfslab/ui/explore/stage.py. */

type MapAxis = { first: number; step: number; count: number; title: string };

interface MapPayload {
  /** Changes with the map, and not as it fills in. */
  token: string;
  busy: boolean;
  rows: MapAxis;
  columns: MapAxis;
  form: "table" | "board" | "chart";
  /** Whether each run is held against another. */
  comparing: boolean;
  digits: "plain" | "signed" | "percent";
  /** These four have an entry for each cell that has been run, in reading order. */
  kind: number[];
  value: (number | null)[];
  answer: (number | null)[];
  against: (number | null)[];
  pieces: string[];
  worst: number | null;
  /** From the value `dark` up, digits are white. */
  scale: { low: number; high: number; dark: number; stops: [share: number, color: string][]; title: string };
  legend: [kind: number, words: string][];
  task: string;
  headline: string;
  about: string[];
  progress: string;
  words: Record<string, string>;
  colors: Record<"light" | "dark", Colors>;
  query: Record<string, string>;
  /** The epoch under which to offer a board that the browser has kept, if the server wants one. */
  awaits: string;
  /** The last click that the server has heard, and where it leads, if anywhere. */
  answered: { serial: number; address: string } | null;
}

/** The same for the search for a worst input, by bfslab/explore/worst/telling.py and bfslab/ui/explore/worst.py. */
interface WorstPayload extends Pick<
  MapPayload,
  "busy" | "task" | "headline" | "progress" | "about" | "words" | "colors" | "query"
> {
  caveat: string;
  /** The best figure after so many tries. */
  line: Points;
  /** The address of the best input's picture, once that is drawn. */
  picture: string | null;
  /** Of its run, or empty while there is none. */
  address: string;
}
