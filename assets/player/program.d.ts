// What bfslab/payload/program.py adds to a payload. The second run is then a student's program.

interface Program {
  /** As in `check --json`, or empty if it has not been run on this board. */
  verdict: string;
  said: string;
  outputs: [label: string, text: string][];
  /** As the judge would give it, unless it is very long. */
  input?: [label: string, text: string];
  notes: string[];
}

interface Payload {
  program?: Program;
  /** Whether there is a server to make a file of this view. */
  savable?: boolean;
}
