// @ts-check
// Joins Node's own test runner. A process either starts one for each test file, or runs tests itself.
const { createHook } = require("node:async_hooks");
const path = require("node:path");
const { runInstead } = require("./environment.cjs");
const { followTestFiles, stopWithoutVerdicts } = require("./node-files.cjs");
const { NodeListener } = require("./node-listener.cjs");
const { keepsReports, measures, recorderFor, startMain } = require("./recorder.cjs");
const { Coverage } = require("./v8-coverage.cjs");

const UNWANTED = /^--(?:watch|watch-preserve-output|experimental-test-coverage|test-rerun-failures=.*)$/;
const TAKES_VALUE =
  /^--test-(?:reporter|reporter-destination|rerun-failures|isolation)$|^--experimental-test-isolation$/;

/** Node's options, with those that matter here joined to their values. */
function optionsOfNode() {
  const words = process.execArgv;
  return words.flatMap((word, at) =>
    TAKES_VALUE.test(word) ? [`${word}=${words[at + 1]}`] : TAKES_VALUE.test(words[at - 1] ?? "") ? [] : [word],
  );
}

/** Node has acted on its options before it loads us, so it is started again without those that are in the way. @param {string} job */
function restartIfNeeded(job) {
  const options = optionsOfNode();
  const reporters = options.filter((option) => option.startsWith("--test-reporter="));
  const unused = `--test-reporter-destination=${path.join(job, "unused")}`;
  const wanted = options
    .filter((option) => !UNWANTED.test(option))
    .map((option) => {
      if (!option.startsWith("--test-reporter-destination=")) return option;
      const isCoverage = reporters.shift() === "--test-reporter=lcov";
      return /=std(?:out|err)$/.test(option) || (!isCoverage && keepsReports(job)) ? option : unused;
    });
  if (wanted.join() !== options.join()) runInstead([process.execPath, ...wanted, ...process.argv.slice(1)]);
}

/**
 * node:test tells a test's own process nothing in time to read the counters. But its tests are asynchronous resources,
 * so the first one, the root of all others, shows their class.
 * @param {(prototype: any) => void} listener
 */
function whenTestsLoad(listener) {
  const hook = createHook({
    init(_id, type, _trigger, resource) {
      if (type !== "Test" || !("createSubtest" in resource)) return;
      hook.disable();
      let prototype = resource;
      while (!Object.hasOwn(prototype, "createSubtest")) prototype = Object.getPrototypeOf(prototype);
      listener(prototype);
    },
  });
  hook.enable();
}

/** The script that this process runs, which may be given without its extension. */
function mainScript() {
  try {
    return require.resolve(process.argv[1]);
  } catch {
    return process.argv[1];
  }
}

/** @type {(job: string, leave: () => void) => void} */
function joinTestFile(job, leave) {
  leave();
  const file = mainScript();
  const listener = new NodeListener(recorderFor(job), new Coverage(measures(job)), file, false);
  whenTestsLoad((prototype) => listener.patch(prototype));
  listener.expectPlainScript();
}

/** @type {(job: string, leave: () => void) => void} */
function join(job, leave) {
  if (process.env.NODE_TEST_CONTEXT) return joinTestFile(job, leave);
  const isRunner = process.execArgv.includes("--test");
  const isPackagesProgram = /\/node_modules\/|\/bin\/(?:p?np[mx]|yarn|corepack)/.test(process.argv[1] ?? "");
  if (isRunner || !isPackagesProgram) restartIfNeeded(job);
  const stopFollowing = followTestFiles(job);
  if (isRunner ? !optionsOfNode().some((option) => option.endsWith("test-isolation=none")) : isPackagesProgram) return;

  // This may be a test file that is run as a script, or any other script.
  const coverage = new Coverage(measures(job));
  whenTestsLoad((prototype) => {
    const own = { createSubtest: prototype.createSubtest, createHook: prototype.createHook };
    for (const [name, method] of Object.entries(own)) {
      prototype[name] = function (/** @type {any[]} */ ...args) {
        // A script that calls `run` has these, for the processes that it starts.
        if (args[0].name === "FileTest") return method.apply(this, args);
        Object.assign(prototype, own);
        stopFollowing();
        leave();
        if (isRunner) stopWithoutVerdicts();
        new NodeListener(startMain(job), coverage, isRunner ? undefined : mainScript(), true).patch(prototype);
        return this[name](...args);
      };
    }
  });
  // Without isolation, Node may have made the root already. A hook is of the same class.
  if (isRunner) require("node:test").beforeEach(() => {});
}

module.exports = { join };
