// What the editor and the browser's storage know of a problem's page.

/** All that Undo brings back. A board may have more fields, which are kept as they are if they are JSON. */
type RuledBoard = Pieces & { rules: Record<string, string> };

/** See `edit_state` in bfslab/model/edits.py. */
interface EditState {
  epoch: string;
  revision: number;
  rules: Record<string, string>;
  origin: "example" | "link" | "visitor";
  asked: boolean;
  /** The solvers that wait for a board which they fit, with a comma between them. */
  aside: string;
  locked: boolean;
}

/** How a board was being run when it was stored. */
interface KeptRun {
  /** A link's parameters, with no board but "too-large". */
  settings: Record<string, string>;
  step: number;
  /** The board in the tab's address, if that is older than the stored one. */
  behind: string | null;
}
