// @ts-check
// Runs before each of Vitest's test files, and credits Istanbul's counters to one test after another.
import { createRequire } from "node:module";
import { afterEach, beforeAll, beforeEach } from "vitest";

const folder = /** @type {string} */ (process.env.FAULTLINE_HELPERS);
const { credit, fullName, isChosen, nameAll, note } = createRequire(`${folder}/recorder.cjs`)("./recorder.cjs");

/** @type {Map<any, any> | undefined} */
let names;
/** @type {Map<any, string>} */
const setUps = new Map();

/** @param {string} context */
function creditTo(context) {
  const { __faultlineCoverage__: coverage, __faultlineMaps__: maps } = /** @type {any} */ (globalThis);
  for (const file in coverage) coverage[file].inputSourceMap = maps?.[file];
  credit(coverage, context);
}

/** Outermost first. @type {(task: any) => any[]} */
const suitesOf = (task) => (task.suite ? [...suitesOf(task.suite), task.suite] : task.file && task.file !== task ? [task.file] : []);

beforeAll(() => creditTo(""));

beforeEach((/** @type {any} */ context) => {
  const { task } = context;
  names ??= nameAll(task.file.filepath, task.file);
  // What ran since the last test is the set-up of the suites that have just been entered.
  const entered = suitesOf(task).filter((suite) => !setUps.has(suite));
  for (const suite of entered) setUps.set(suite, `set-up ${task.file.filepath} ${setUps.size}`);
  creditTo(setUps.get(entered[0]) ?? "");
  if (!isChosen(names?.get(task))) return context.skip();
  if (task.concurrent) note("overlap");
  note("start", names?.get(task));
});

afterEach((/** @type {any} */ { task }) => {
  const test = names?.get(task);
  if (!test || !isChosen(test)) return;
  creditTo(fullName(test));
  const failed = task.result?.state === "fail";
  const shared = suitesOf(task).map((suite) => setUps.get(suite));
  note("end", { ...test, outcome: failed ? "failed" : "passed", text: failed ? task.result.errors?.[0]?.stack : "", shared });
});
