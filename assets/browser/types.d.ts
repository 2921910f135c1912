/** Where the browser's Python comes from: see `runtime_data` in bfslab/my_code/bundle.py. */
interface Runtime {
  folder: string;
  /** Of the files that every worker is handed. */
  sizes: Record<string, number>;
}

/** Files to unpack, the module that is to answer, or a question for it. Only a student's worker is `guarded`. */
interface WorkerRequest {
  files?: Record<string, ArrayBuffer>;
  module?: string;
  guarded?: boolean;
  question?: string;
}

interface WorkerMessage {
  running?: { input: string; seconds: number } | null;
  progress?: { fraction: number; doing: string };
  /** `answer` is JSON. */
  done?: { answer?: string; worn?: boolean };
  broke?: string;
}

/** What a page's Python says of it: see bfslab/in_browser. */
interface StageReply {
  payload: PagePayload | null;
  errors?: string[];
  notes?: string[];
}
