// @ts-check
// NODE_OPTIONS loads this into each Node process that the user's command starts. It joins the test tool wherever that
// starts, so no script is given an option, and then leaves the environment, so that tests see the user's own.
const { existsSync } = require("node:fs");
const Module = require("node:module");
const { passOn, removeOption } = require("./environment.cjs");
const { disableOwnCoverage } = require("./own-coverage.cjs");

const PROGRAMS = {
  vitest: /\/(?:\.bin\/vitest|vitest\/(?:vitest\.mjs|dist\/cli\.js))$/,
  jest: /\/\.?bin\/jest(?:\.js)?$/,
  mocha: /\/\.?bin\/_?mocha(?:\.[cm]?js)?$/,
  node: /\/(?:\.bin\/borp|borp\/borp\.js)$/,
  other: /\/\.?bin\/(?:ava|tape?|jasmine|karma|uvu|qunit|playwright)(?:\.[cm]?js)?$/,
};

/** The test tool that this process is, as far as its command line tells. */
function toolOfProcess() {
  if (process.execArgv.includes("--test")) return "node";
  return Object.entries(PROGRAMS).find(([, pattern]) => pattern.test(process.argv[1] ?? ""))?.[0];
}

/** A file that uses node:test can be run without `--test`. @param {string} job */
const isChosenScript = (job) =>
  !process.env.NODE_TEST_CONTEXT &&
  new (require("./recorder.cjs").Recorder)(job).chosenFiles().includes(process.argv[1]);

/** The listener gives what `require` is to return. @type {(listener: (loaded: any, request: string, parent: any) => any) => void} */
function afterRequire(listener) {
  /** @type {any} */
  const loader = Module;
  const load = loader._load;
  loader._load = function (/** @type {string} */ request, /** @type {any} */ parent) {
    return listener(load.apply(this, arguments), request, parent);
  };
}

/**
 * Jest is also started as a library, as by react-scripts, but it always reads its settings in this way.
 * @type {(job: string, leave: () => void) => void}
 */
function waitForJest(job, leave) {
  /** @type {((...args: any[]) => any) | undefined} */
  let reader;
  afterRequire((loaded, request, parent) => {
    if (request !== "jest-config" || reader || !/@jest\/core\//.test(parent?.filename)) return loaded;
    const readConfigs = (/** @type {any[]} */ ...args) => {
      if (!reader) leave();
      reader ??= require("./jest-main.cjs").configReader(job, parent.filename, loaded.readConfigs);
      return reader(...args);
    };
    return Object.create(loaded, { readConfigs: { value: readConfigs } });
  });
}

/** Mocha's command line, its workers and the scripts that drive it all load one class. @type {(job: string, leave: () => void) => void} */
function waitForMocha(job, leave) {
  let hasJoined = false;
  afterRequire((loaded, request) => {
    if (/\/run-helpers(?:\.c?js)?$/.test(request) && Object.hasOwn(loaded, "runMocha")) {
      require("./mocha-main.cjs").disableWatching(loaded);
    } else if (!hasJoined && /mocha/.test(request) && typeof loaded === "function" && loaded.prototype?.loadFiles) {
      hasJoined = true;
      require("./mocha-main.cjs").join(job, loaded, leave);
    }
    return loaded;
  });
}

/** @type {(job: string, option: string, runner: string) => void} */
module.exports = (job, option, runner) => {
  if (!require("node:worker_threads").isMainThread) return;
  const tool = toolOfProcess();
  // Either of these two runners takes the other's tool, as projects keep both while they move from one to the other.
  const joined = runner === "jest" || runner === "vitest" ? ["jest", "vitest"] : [runner];
  // Another tool's tests may start ours, and what that then runs are not the project's tests.
  if (tool && !joined.includes(tool)) return removeOption(option);
  if (tool === "vitest") {
    removeOption(option);
    return require("./vitest-main.cjs").join(job);
  }
  disableOwnCoverage(job);
  const trials = `${job}/trials`;
  if (joined.length === 1 && existsSync(trials) && (tool || isChosenScript(job)))
    return require("./trials.cjs").repeatProcess(trials, option, runner);
  const leave = passOn(option);
  if (runner === "node") require("./node-main.cjs").join(job, leave);
  else if (runner === "mocha") waitForMocha(job, leave);
  else waitForJest(job, leave);
};
