// @ts-check
// The project's own test runner, with a listener that credits Istanbul's counters to one test after another.
const { fullName, testsIn } = require("./names.cjs");
const { recorderFor } = require("./recorder.cjs");
const { tableOf } = require("./sources.cjs");

const MATCHERS = Symbol.for("$$jest-matchers-object");

/** Jest pairs what was thrown with an error made where the test was declared. @param {any} entry */
function textOf(entry) {
  const [thrown, declared] = Array.isArray(entry) ? entry : [entry];
  if (typeof thrown?.stack === "string") return thrown.stack;
  return `Error: ${typeof thrown === "string" ? thrown : thrown?.message}\n${declared?.stack ?? ""}`;
}

/** A test with a new snapshot passes as it does for the user, but no file is written. @param {any} global */
function keepSnapshotsUnsaved(global) {
  const snapshots = global[MATCHERS]?.state.snapshotState;
  if (snapshots) snapshots.save = () => ({ deleted: false, saved: false });
}

/** @type {(recorder: ReturnType<typeof recorderFor>, environment: any, file: string, project?: string) => (event: any, state: any) => void} */
function listener(recorder, environment, file, project) {
  let names = new Map();
  /** @type {Map<any, string>} */
  const setUps = new Map();
  // Jest may start concurrent tests long before it says so. So they share all that runs until the last has ended.
  const concurrent = new Set();
  const together = `concurrent ${file} ${project}`;
  const creditTo = (/** @type {string[]} */ ...contexts) =>
    recorder.credit(
      environment.global.__coverage__,
      concurrent.size ? [...contexts, together] : contexts,
      (path, counters) => tableOf(path, counters.statementMap, counters.inputSourceMap),
    );
  return (event, state) => {
    const test = names.get(event.test);
    if (event.name === "run_start") {
      keepSnapshotsUnsaved(environment.global);
      creditTo();
      names = recorder.nameAll(file, testsIn(state.rootDescribeBlock), project);
      for (const [entry, itsNames] of names) {
        if (!recorder.isChosen(itsNames)) {
          entry.mode = "skip";
          names.delete(entry);
        } else if (entry.concurrent && entry.mode !== "skip") {
          concurrent.add(entry);
        }
      }
    } else if (/^hook_(success|failure)$/.test(event.name) && /All$/.test(event.hook.type)) {
      const block = event.hook.parent;
      if (!setUps.has(block)) setUps.set(block, `set-up ${file} ${project} ${setUps.size}`);
      if (event.hook.type === "beforeAll") creditTo(setUps.get(block) ?? "");
      else creditTo();
      recorder.note("alive");
    } else if (!test) {
      return;
    } else if (event.name === "test_start") {
      recorder.note("start", test);
      if (event.test.concurrent && concurrent.size > 1) recorder.note("overlap");
    } else if (event.name === "test_skip" || event.name === "test_todo") {
      concurrent.delete(event.test);
      recorder.note("end", { ...test, outcome: "skipped" });
    } else if (event.name === "test_done") {
      creditTo(fullName(test));
      concurrent.delete(event.test);
      const shared = event.test.concurrent ? [together] : [];
      for (let block = event.test.parent; block; block = block.parent) shared.push(setUps.get(block) ?? "");
      const { errors, invocations } = event.test;
      const outcome = errors.length ? "failed" : invocations > 1 ? "flaky" : "passed";
      recorder.note("end", { ...test, outcome, text: errors.length ? textOf(errors[0]) : "", shared });
    }
  };
}

/** One that the project wrote may need compiling. @type {(file: string, runtime: any) => Promise<any>} */
async function loadRunner(file, runtime) {
  const compiler = file.includes("/node_modules/") ? undefined : runtime._scriptTransformer;
  const runner = compiler?.requireAndTranspileModule ? await compiler.requireAndTranspileModule(file) : require(file);
  return runner.default ?? runner;
}

/** @type {(global: any, config: any, environment: any, runtime: any, file: string, ...more: any[]) => Promise<any>} */
module.exports = async (global, config, environment, runtime, file, ...more) => {
  const { job, projects, shared } = global.faultline;
  const { runner, title } = projects[config.id ?? config.name];
  const own = environment.handleTestEvent?.bind(environment);
  const ours = listener(recorderFor(job), environment, file, shared[file] && title);
  environment.handleTestEvent = (/** @type {any} */ event, /** @type {any} */ state) => {
    ours(event, state);
    return own?.(event, state);
  };
  // Runners other than jest-circus send no events, but they all load the test file in this way.
  const load = runtime.requireModule;
  runtime.requireModule = function (/** @type {any[]} */ ...args) {
    if (args[0] === file) keepSnapshotsUnsaved(environment.global);
    return load.apply(this, args);
  };
  return (await loadRunner(runner, runtime))(global, config, environment, runtime, file, ...more);
};
