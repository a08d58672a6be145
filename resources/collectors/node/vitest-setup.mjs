// @ts-check
// Runs before each of Vitest's test files, and credits Istanbul's counters to one test after another.
import { createRequire } from "node:module";
import { afterAll, afterEach, beforeAll, beforeEach, inject } from "vitest";

/** @type {any} */
const global = globalThis;
const { job, helpers, shared } = /** @type {any} */ (inject)("faultline");
const load = createRequire(`${helpers}/recorder.cjs`);
const { fullName, testsIn } = load("./names.cjs");
const recorder = load("./recorder.cjs").recorderFor(job);
const worker = global.__vitest_worker__;

// A test with a new snapshot passes as it does for the user, but no file is written.
Object.assign(worker.config.snapshotOptions.snapshotEnvironment, {
  async saveSnapshotFile() {},
  async removeSnapshotFile() {},
});

/** @type {Map<any, any>} */
let names = new Map();
/** @type {Map<any, string>} */
const setUps = new Map();
const running = new Set();

/** Concurrent tests each get all that runs while they do. @param {string[]} contexts */
function creditTo(...contexts) {
  const tests = [...running].map((task) => fullName(names.get(task)));
  recorder.credit(
    global.__faultlineCoverage__,
    [...contexts, ...tests],
    (/** @type {string} */ file) => global.__faultlineTables__?.[file],
  );
}

/** Outermost first. @type {(task: any) => any[]} */
const suitesOf = (task) =>
  task.suite ? [...suitesOf(task.suite), task.suite] : task.file && task.file !== task ? [task.file] : [];

/** Skips the tests that are not chosen, and the set-up that only they need. @type {(task: any) => boolean} */
function choose(task) {
  const isWanted = task.tasks
    ? !task.tasks.length || task.tasks.map(choose).includes(true)
    : recorder.isChosen(names.get(task));
  if (!isWanted) task.mode = "skip";
  return isWanted;
}

/** @param {any} task */
function end(task) {
  if (!running.has(task)) return;
  creditTo();
  running.delete(task);
  const { state, errors, pending, retryCount } = task.result ?? {};
  // Vitest turns round the outcome of test.fails only later.
  const failed = (state === "fail") !== Boolean(task.fails);
  const outcome =
    state === "skip" || pending || task.pending ? "skipped" : failed ? "failed" : retryCount ? "flaky" : "passed";
  recorder.note("end", {
    ...names.get(task),
    outcome,
    text: errors?.[0]?.stack ?? "",
    shared: suitesOf(task).map((suite) => setUps.get(suite)),
  });
}

beforeAll(() => {
  const file = worker.current.file ?? worker.current;
  names = recorder.nameAll(file.filepath, testsIn(file), shared.includes(file.filepath) ? file.projectName : undefined);
  file.tasks.forEach(choose);
  creditTo();
});

beforeEach((/** @type {any} */ { task }) => {
  // Old versions call no hook after a test that skips itself.
  for (const earlier of running) if (!earlier.concurrent || !task.concurrent) end(earlier);
  // What ran since the last test is the set-up of the suites that have just been entered.
  const entered = suitesOf(task).filter((suite) => !setUps.has(suite));
  for (const suite of entered) setUps.set(suite, `set-up ${task.file.id} ${setUps.size}`);
  creditTo(...entered.slice(0, 1).map((suite) => setUps.get(suite) ?? ""));
  running.add(task);
  recorder.note("start", names.get(task));
  if (running.size > 1) recorder.note("overlap");
});

afterEach((/** @type {any} */ { task }) => end(task));
// A hook of the project's that throws keeps the one above from running.
afterAll(() => running.forEach(end));
