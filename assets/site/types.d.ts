/** What stands around every page, in one language: see bfslab/publishing/pages.py. */
interface Frame {
  /** By the page's name, in the order of the top bar. */
  titles: Record<string, string>;
  /** The pages that share a menu. */
  folded: string[];
  /** Of My code, which opens on the first. */
  exercises: string[];
  other: [language: string, title: string];
  lessons: [name: string, title: string][];
  words: Record<string, string>;
}

type MenuEntry = { key: string; title: string; is_chosen?: boolean; is_unfit?: boolean };

/** See bfslab/in_browser/problem_page.py. */
interface ProblemReply extends StageReply {
  payload: PagePayload;
  menus: { name: string; label: string; entries: MenuEntry[] }[];
  fields: Record<string, number>;
  questions: { name: string; label: string; value: string; options: [value: string, title: string][] }[];
  paste: { label: string; text: string };
  toast: string;
}

/** See bfslab/in_browser/lesson_page.py. */
interface LessonReply extends StageReply {
  payload: PagePayload;
  stops: string[];
  /** The parameters that open the stop's board on its problem's page, unless it fits no link. */
  board: Record<string, string> | null;
}

/** What a page is given by the site. */
interface Visit {
  name: string;
  link: Record<string, string>;
  language: string;
  frame: Frame;
  python: import("../browser/lab-python.js").LabPython;
  /** A page as it was published. */
  built: (name: string) => Promise<any>;
  go: (address: string, outlook?: Visit["outlook"]) => void;
  /** The picture and such of the lesson's stop that led here. */
  outlook?: Partial<Outlook>;
}

interface SitePage {
  node: HTMLElement;
  /** Resolves once all that can be shown without Python is. */
  open(): Promise<unknown>;
  /** Draws it again, for another language or theme. */
  refresh(): unknown;
  close(): void;
}
