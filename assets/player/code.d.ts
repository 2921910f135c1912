// What bfslab/payload/code sends.

/** `colors` is a length in code points and a letter for each stretch of the text: `3k1p3f` for `def bfs`. */
type Colored = { text: string; colors: string };

/** `lit` has a row of the text, or -1, for each value in a run's `line`. */
type Listing = Colored & { lit: number[] };

/** A student's program is only `plain`. */
type Code = { plain: Listing; generator?: Listing; java?: Listing; cpp?: Listing };

/** A side for each row of the text. */
type Diff = Colored & { sides: ("same" | "right" | "mistake" | "gap")[] };
