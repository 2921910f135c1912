// Questions that take an answer, and the class's vote. See bfslab/model/answers.py and bfslab/server/votes.

type AnswerKind = "choice" | "number" | "place";

interface Stop {
  /** Empty, unless it takes an answer. */
  key: string;
  questions: Question[];
  /** How many of the payload's questions it asks. */
  predict: number;
  isSlide: boolean;
  /** `asking` has the number of each stop that takes an answer, by its key. */
  lesson: { key: string; title: string; asking: Record<string, number> };
}

/** A board for a page that has no player. Lengths are in the units of `width` and `height`. */
interface Places {
  width: number;
  height: number;
  side: number;
  round: boolean;
  places: {
    name: string;
    at: Point;
    text: string;
    fill: string;
    ink: string;
    mark: string;
    glyph: [string, number[]][];
  }[];
  edges: { path: string; weight: string; at: Point }[];
}

/** All that a phone is shown. */
interface Card {
  language: string;
  ask: string;
  kind: AnswerKind;
  choices: { value: string; label: string }[];
  board: Places | null;
}

type Tally = [value: string, count: number][];

/** What is put to the vote. Only the card leaves the teacher's tab. */
interface Motion {
  key: string;
  lesson: string;
  stop: string;
  card: Card;
  options: { value: string; label: string; right: boolean }[];
}

interface Vote extends Motion {
  id: string;
  /** 2 for the vote after a discussion. */
  round: number;
  /** The id of the vote that it repeats. */
  after: string;
  state: "open" | "closing" | "closed";
  tally: Tally;
  /** Whether the server knows that it is closed. */
  isTold: boolean;
  isShown: boolean;
}

interface ClosedVote extends Pick<Vote, "id" | "key" | "lesson" | "stop" | "round"> {
  time: number;
  question: string;
  answers: { value: string; label: string; right: boolean; count: number }[];
}

/** What lies over the board for a question about a place. */
interface VoteHeat {
  counts: [place: number, count: number][];
  right: number;
}
