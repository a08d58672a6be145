// @ts-check
// Joins Mocha through its class, so its arguments stay the user's own. With --parallel, each worker is joined too.
const path = require("node:path");
const { Choice } = require("./choice.cjs");
const { failureText } = require("./errors.cjs");
const { MochaListener } = require("./mocha-listener.cjs");
const { measures, recorderFor, startMain } = require("./recorder.cjs");
const { Coverage } = require("./v8-coverage.cjs");

const UNWATCHED = Symbol("does not watch");

/** @param {any} helpers the module through which Mocha's command line starts a run */
function disableWatching(helpers) {
  const { runMocha } = helpers;
  if (runMocha[UNWATCHED]) return;
  /** @type {(mocha: any, options: any) => any} */
  const runOnce = (mocha, options) => runMocha(mocha, { ...options, watch: false });
  helpers.runMocha = Object.assign(runOnce, { [UNWATCHED]: true });
}

/** @type {(job: string, Mocha: any, leave: () => void) => void} */
function join(job, Mocha, leave) {
  const coverage = new Coverage(measures(job));
  const { loadFiles, loadFilesAsync, run } = Mocha.prototype;
  /** The project's tests may run Mocha themselves, and those runs are left alone. @type {any} */
  let active;
  /** @type {import("./recorder.cjs").Recorder} */
  let recorder;
  /** @type {string | undefined} */
  let loading;
  /** @type {(file: string) => boolean} */
  let isInShard = () => true;

  /** Tells whether it is the project's own run. @param {any} mocha */
  function adopt(mocha) {
    if (active) return active === mocha;
    active = mocha;
    const isWorker = mocha.options.isWorker;
    recorder = isWorker ? recorderFor(job) : startMain(job);
    const files = mocha.files.map((/** @type {string} */ file) => path.resolve(file));
    for (const file of files) coverage.unmeasured.add(file);
    const sorted = [...files].sort();
    if (!isWorker) isInShard = (file) => recorder.isInShard(Math.max(0, sorted.indexOf(file)));
    if (!isWorker && !recorder.keepsReports) mocha.reporter("spec");
    if (!isWorker && mocha._runnerClass?.prototype.isParallelMode?.()) {
      const choice = new Choice(recorder);
      recorder.note("plan", { found: files.length });
      mocha.files = mocha.files.filter(
        (/** @type {any} */ _, /** @type {number} */ at) => isInShard(files[at]) && choice.needsFile(files[at]),
      );
      return true;
    }
    // All the files are loaded even for one test, as any of them may add hooks or globals that the others need.
    leave();
    mocha.suite.on("pre-require", (/** @type {any} */ _, /** @type {string} */ file) => {
      loading = path.resolve(file);
      recorder.note("alive");
    });
    return true;
  }

  /** @type {(mocha: any, error: unknown) => never} */
  function failToLoad(mocha, error) {
    if (mocha === active) {
      recorder.note("broken", { name: loading ? recorder.pathOf(loading) : "Mocha", text: failureText(error) });
      active = undefined;
    }
    throw error;
  }

  Mocha.prototype.loadFiles = function (/** @type {any[]} */ ...args) {
    adopt(this);
    try {
      return loadFiles.apply(this, args);
    } catch (error) {
      failToLoad(this, error);
    }
  };
  if (loadFilesAsync) {
    Mocha.prototype.loadFilesAsync = function (/** @type {any[]} */ ...args) {
      adopt(this);
      return loadFilesAsync.apply(this, args).catch((/** @type {unknown} */ error) => failToLoad(this, error));
    };
  }
  Mocha.prototype.run = function (/** @type {((failures: number) => void) | undefined} */ done) {
    if (!adopt(this)) return run.call(this, done);
    return run.call(this, (/** @type {number} */ failures) => {
      active = undefined;
      recorder.note("finished");
      done?.(failures);
    });
  };

  // The runner that hands files to workers has a `run` of its own.
  const runTests = Mocha.Runner.prototype.run;
  Mocha.Runner.prototype.run = function (/** @type {any[]} */ ...args) {
    if (this.suite === active?.suite) new MochaListener(recorder, coverage, isInShard).listenTo(this);
    return runTests.apply(this, args);
  };
}

module.exports = { disableWatching, join };
