// @ts-check
// Follows one run of Mocha, and credits V8's counters to one test after another.
const path = require("node:path");
const { Choice } = require("./choice.cjs");
const { exitText, failureText, stallText } = require("./errors.cjs");
const { fullName, joinTitles, namer } = require("./names.cjs");
const { whenStalled } = require("./watchdog.cjs");

/** @typedef {{names: import("./names.cjs").Names[], suite: any, parts: string[], outcome?: string, text: string}} Test */

/** In the order in which they run. @type {(suite: any) => any[]} */
const testsBelow = (suite) => [...suite.tests, ...suite.suites.flatMap(testsBelow)];

/** Innermost first. @type {(suite: any) => any[]} */
const suitesAround = (suite) => (suite ? [suite, ...suitesAround(suite.parent)] : []);

/** @param {any} hook */
const kindOf = (hook) => /^"((?:before|after) (?:all|each))" hook/.exec(hook.title)?.[1];

class MochaListener {
  /**
   * @param {import("./recorder.cjs").Recorder} recorder
   * @param {import("./v8-coverage.cjs").Coverage} coverage
   * @param {(file: string) => boolean} isInShard
   */
  constructor(recorder, coverage, isInShard) {
    this.recorder = recorder;
    this.coverage = coverage;
    this.isInShard = isInShard;
    this.choice = new Choice(recorder);
    /** @type {Map<string, ReturnType<typeof namer>>} */
    this.namers = new Map();
    this.seen = new Set();
    /** Those that are asked for, by Mocha's own object. @type {Map<any, Test>} */
    this.tests = new Map();
    /** The coverage of each suite's `before` hooks. @type {Map<any, string[]>} */
    this.setUps = new Map();
    /** It lasts until something else starts, as its `afterEach` hooks come after its result. @type {Test | undefined} */
    this.current = undefined;
    /** Where the coverage of what is running goes. @type {string[] | undefined} */
    this.parts = undefined;
    /** Mocha retries a copy of the test. @type {Test | undefined} */
    this.retried = undefined;
  }

  /** @param {any} runner */
  listenTo(runner) {
    const onExit = () => this.exit();
    runner.on("start", () => {
      this.choose(runner.suite, runner, this.isInShard);
      this.keepHooksForMissingTests(runner);
      this.recorder.note("plan", { found: this.seen.size });
      process.on("exit", onExit);
      whenStalled(this.recorder, () => this.noteStop(stallText()));
    });
    const { runTests } = runner;
    runner.runTests = (/** @type {any} */ suite, /** @type {any} */ done) => {
      // What a suite's hook has added is known only to the shard that has that suite.
      this.choose(suite, runner, suite.root ? this.isInShard : () => true);
      return runTests.call(runner, suite, done);
    };
    const settle = (/** @type {any} */ test, /** @type {string} */ outcome) =>
      this.settle(this.tests.get(test), outcome);
    runner.on("test", (/** @type {any} */ test) => this.begin(test));
    runner.on("hook", (/** @type {any} */ hook) => this.beginHook(hook));
    // These come before the reporter, which turns an error's expected and actual values into text.
    runner.prependListener("fail", (/** @type {any} */ failed, /** @type {unknown} */ error) =>
      this.fail(failed, error),
    );
    runner.prependListener("retry", (/** @type {any} */ test, /** @type {unknown} */ error) => {
      this.retried = this.tests.get(test);
      if (this.retried) this.retried.text ||= failureText(error);
    });
    runner.on("pass", (/** @type {any} */ test) => settle(test, test.currentRetry() ? "flaky" : "passed"));
    runner.on("pending", (/** @type {any} */ test) => settle(test, "skipped"));
    runner.on("suite end", (/** @type {any} */ suite) => {
      this.retried = undefined;
      // A hook that fails keeps the rest of its suite from running.
      for (const test of testsBelow(suite)) settle(test, "skipped");
    });
    // Before the listener that may end the process.
    runner.prependListener("end", () => {
      this.turnTo(undefined);
      process.off("exit", onExit);
    });
  }

  /**
   * Takes out the tests that are not asked for. Hooks may add more, so this is repeated.
   * @type {(suite: any, runner: any, isInShard: (file: string) => boolean) => void}
   */
  choose(suite, runner, isInShard) {
    for (const test of suite.tests.filter((/** @type {any} */ one) => !this.seen.has(one))) {
      this.seen.add(test);
      // A test that a helper adds may have no file.
      const file = path.resolve([test, ...suitesAround(suite)].find((one) => one.file)?.file ?? process.argv[1]);
      const name = this.namers.get(file) ?? namer({ class: this.recorder.pathOf(file), file });
      this.namers.set(file, name);
      const names = this.choice.namesFor(name(test.titlePath()), test.titlePath());
      if (names.length && isInShard(file)) this.tests.set(test, { names, suite, parts: [], text: "" });
    }
    const isGrepped = (/** @type {any} */ test) => test.fullTitle().search(runner._grep) >= 0 !== !!runner._invert;
    suite.tests = suite.tests.filter((/** @type {any} */ test) => this.tests.has(test) && isGrepped(test));
    suite.bail(false);
    for (const inner of suite.suites) this.choose(inner, runner, isInShard);
  }

  /** Mocha passes over a suite without tests. But its hook may be what adds a test that is asked for. @param {any} runner */
  keepHooksForMissingTests(runner) {
    const found = new Set([...this.tests.values()].flatMap(({ names }) => names.map(fullName)));
    const isLoaded = (/** @type {string} */ file) => this.namers.has(file);
    if (this.choice.only.some((name) => !found.has(name) && this.recorder.filesIn(name).some(isLoaded)))
      runner.grepTotal = () => 1;
  }

  /** Ends what was running. @param {string[] | undefined} parts where the coverage of what starts now goes */
  turnTo(parts) {
    const ran = this.coverage.take(this.recorder, Boolean(this.parts));
    this.parts?.push(...ran);
    this.parts = parts;
    const test = this.current;
    this.current = undefined;
    if (test && test !== this.retried) this.report(test);
  }

  /** @param {any} started */
  begin(started) {
    if (this.retried) this.tests.set(started, this.retried);
    const test = this.tests.get(started);
    this.turnTo(test?.parts);
    this.retried = undefined;
    this.current = test;
    if (test) this.recorder.note("start", test.names[0]);
  }

  /** @param {any} hook */
  beginHook(hook) {
    const kind = kindOf(hook);
    if (kind !== "before all" && kind !== "after all") return;
    this.retried = undefined;
    if (!this.setUps.has(hook.parent)) this.setUps.set(hook.parent, []);
    this.turnTo(kind === "before all" ? this.setUps.get(hook.parent) : undefined);
    this.recorder.note("alive");
  }

  /** The first outcome stands, unless a failure follows. @type {(test: Test | undefined, outcome: string, text?: string) => void} */
  settle(test, outcome, text) {
    if (!test || test.outcome === "failed" || (test.outcome && outcome !== "failed")) return;
    test.outcome = outcome;
    test.text = text ?? test.text;
    if (test !== this.current) this.report(test);
  }

  /** A hook that fails does so for the test that it runs for. @type {(failed: any, error: unknown) => void} */
  fail(failed, error) {
    const kind = failed.type === "hook" ? kindOf(failed) : undefined;
    const waiting = () => testsBelow(failed.parent).find((test) => !test.isPending());
    const test = kind?.endsWith("each") ? this.current : this.tests.get(kind === "before all" ? waiting() : failed);
    if (!test || kind === "before all") this.turnTo(undefined);
    this.retried = undefined;
    if (test) return this.settle(test, "failed", failureText(error));
    const file = failed.file ? `${this.recorder.pathOf(path.resolve(failed.file))}: ` : "";
    this.recorder.note("broken", { name: file + joinTitles(failed.titlePath()), text: failureText(error) });
  }

  /** @param {Test} test */
  sharedBy({ parts, suite }) {
    return [...parts, ...suitesAround(suite).flatMap((around) => this.setUps.get(around) ?? [])];
  }

  /** @param {Test} test */
  report(test) {
    const { outcome = "skipped", text } = test;
    const shared = outcome === "skipped" ? [] : this.sharedBy(test);
    for (const names of test.names) this.recorder.note("end", { ...names, outcome, text, shared });
  }

  /** Saves what is known of the running test, in case it never ends. @param {string} text */
  noteStop(text) {
    const test = this.current;
    if (!test) return;
    test.parts.push(...this.coverage.take(this.recorder, true));
    this.recorder.note("stopped", { text, shared: this.sharedBy(test) });
  }

  /** The process is ending before the run has. */
  exit() {
    if (this.current && !this.current.outcome) this.noteStop(exitText());
    else this.turnTo(undefined);
  }
}

module.exports = { MochaListener };
