// A graph, as bfslab/scene/network.py has it.

type Point = [x: number, y: number];

interface Network {
  names: string[];
  edges: [source: number, target: number, weight: number][];
  directed: boolean;
  listed: number[][];
  points: Point[];
  /** A board that an older version has stored has none. */
  estimates?: number[];
}

type Walk = Record<"owner" | "neighbor" | "edge" | "tried_at", number[]> & { one_way: boolean };

interface Diagram {
  points: Point[];
  bends: number[];
  labels: number[];
  radius: number;
  columns: [x: number, layer: number][];
  names: [right: number, down: number, width: number][];
  letter: number;
  half: number;
  estimates: Point[];
  too_high: number[];
}

interface PanelSpec {
  diagram: Diagram | null;
}

interface Scene {
  walk: Walk | null;
  live: string[];
  unused: string[];
}

/** An edge or a move that has been begun: the vertex that is held, and where the pointer or the cursor is. */
interface Gesture {
  held: number;
  aim: Point | null;
  /** Whether the aim has been away from the held vertex, so that coming back makes a loop. */
  wandered?: boolean;
}
