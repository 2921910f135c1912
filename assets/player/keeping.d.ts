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
  locked: boolean;
  /** A page with none shows what only its session has, such as a student's run, and is told of every edit. */
  settings?: Record<string, string>;
  /** Whether any edit would change the page around the player. */
  listens?: boolean;
}

/** All that a run is made of. See `run_for` in bfslab/payload/editing.py. */
interface SentSetup {
  problem: string;
  language: string;
  board: Omit<Pieces, "cells"> & { cells: string };
  rules: Record<string, string>;
  /** `solver`, `compare`, `exercise` and the practice, as in a link. */
  settings: Record<string, string>;
  /** With it, the answer is no run but the picture of a person's own moves. */
  walk?: string[];
}

/** The board as Streamlit is told of it. `settings` come only with a stored board. */
interface Edit {
  epoch: string;
  revision: number;
  board: SentSetup["board"];
  rules: Record<string, string> | null;
  settings: Record<string, string> | null;
}

/** How a board was being run when it was stored. */
interface KeptRun {
  /** A link's parameters, with no board but "too-large". */
  settings: Record<string, string>;
  step: number;
  /** The board in the tab's address, if that is older than the stored one. */
  behind: string | null;
}
