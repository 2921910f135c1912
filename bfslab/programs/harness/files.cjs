/** For `node --require`. Sends the files that a program opens to a folder of ours, as workplace.py describes. */
/* global process, Buffer */

const fs = require("node:fs");
const paths = require("node:path");
const { fileURLToPath } = require("node:url");

const FOLDER = process.env.BFS_LAB_FILES;
const CASE = paths.join(FOLDER, "input.txt");
const INPUT_SUFFIXES = ["", ".txt", ".in", ".inp", ".dat"];
const list = fs.openSync(paths.join(FOLDER, ".opened"), "a");
const { openSync, readFileSync } = fs;
const main = process.argv[1] ?? "";
const code = fs.existsSync(main) ? readFileSync(main, "utf8").replace(/\/\*[^]*?\*\/|\/\/.*/g, "") : "";
// As in `process.platform === "linux" ? "/dev/stdin" : "./input.txt"`, which is right as it stands.
const choosesByMachine = /\/dev\/stdin|process\.platform/.test(code);

/** @param {unknown} file @param {boolean} writes */
function ours(file, writes) {
  const given = file instanceof URL ? fileURLToPath(file) : Buffer.isBuffer(file) ? String(file) : file;
  if (given === "/dev/stdin") return CASE; // Windows lacks it
  if (typeof given !== "string" || /^\/(dev|proc|sys)\//.test(given) || paths.dirname(given) === FOLDER) return file;
  const name = paths.basename(given);
  const own = paths.join(FOLDER, name);
  const isOwn = writes || fs.existsSync(own);
  if (!isOwn && !INPUT_SUFFIXES.includes(paths.extname(name).toLowerCase())) return file;
  if (writes || !choosesByMachine) fs.writeSync(list, `${name}\n`);
  return isOwn ? own : CASE;
}

/** @typedef {(file: unknown, next: unknown) => unknown} Choice */
/** @type {Choice} */ const read = (file) => ours(file, false);
/** @type {Choice} */ const written = (file) => ours(file, true);
/** @type {Choice} */ const byFlags = (file, flags) =>
  ours(file, typeof flags === "number" ? flags !== fs.constants.O_RDONLY : typeof flags === "string" && flags !== "r");
/** For a program that has seen the student's file to be there. @type {Choice} */
const existing = (file) => {
  const own = written(file);
  if (own !== file) fs.closeSync(openSync(own, "a"));
  return own;
};

/** What becomes of each function's first arguments. */
const CHOICES = {
  open: [byFlags],
  readFile: [read],
  createReadStream: [read],
  writeFile: [written],
  appendFile: [written],
  createWriteStream: [written],
  truncate: [existing],
  unlink: [existing],
  rm: [existing],
  rename: [existing, written],
  copyFile: [read, written],
  cp: [read, written],
};

for (const [plain, choices] of Object.entries(CHOICES))
  for (const [owner, name] of [
    [fs, plain],
    [fs, `${plain}Sync`],
    [fs.promises, plain],
  ]) {
    const real = owner[name];
    if (real) owner[name] = (...given) => real(...given.map((each, at) => choices[at]?.(each, given[at + 1]) ?? each));
  }
require("node:module").syncBuiltinESMExports();
