// @ts-check
// Follows the tests of node:test in their own process, and credits V8's counters to one after another.
// It wraps methods of Node's internal class Test, which have kept their names and jobs from Node 18 to 24.
const path = require("node:path");
const { Choice } = require("./choice.cjs");
const { exitText, failureText, stallText } = require("./errors.cjs");
const { ownFileAt } = require("./inspector.cjs");
const { clean, fullName, joinTitles, namer } = require("./names.cjs");
const { whenStalled } = require("./watchdog.cjs");

const { queueMicrotask } = globalThis;

/** @typedef {import("./names.cjs").Names} Names */

/**
 * What is known of a test or a suite.
 * @typedef {object} Entry
 * @property {Entry} [parent]
 * @property {Names} own
 * @property {string[]} titles those of its parents and its own, as a log has them
 * @property {Names[]} names what it is recorded as; none for a suite, or if it is not asked for
 * @property {boolean} isWhole it, or a test around it, is asked for
 * @property {boolean} runs
 * @property {string[]} parts the coverage of its own code and hooks so far, which counts for its subtests too
 * @property {string} [failureInside] the first subtest's that failed
 * @property {boolean} [lacksSubtests] some were left out
 * @property {boolean} [isExplained] the tests that its failure cancelled have told of that
 * @property {boolean} [hasEnded]
 */

/** Innermost first. @type {(entry: Entry | undefined) => Entry[]} */
const entriesAround = (entry) => (entry ? [entry, ...entriesAround(entry.parent)] : []);

/** @param {any} test */
const isSuite = (test) => test.reportedType === "suite";

/** @param {any} test */
const failsByItself = (test) => test.error && !/^(?:subtestsFailed|cancelledByParent)$/.test(test.error.failureType);

/** Node wraps what was thrown. @param {any} error */
const textOf = (error) =>
  error?.code !== "ERR_TEST_FAILURE"
    ? failureText(error)
    : error.failureType === "testTimeoutFailure"
      ? `Error: ${error.message}`
      : failureText(error.cause ?? error.message);

class NodeListener {
  /**
   * @param {import("./recorder.cjs").Recorder} recorder
   * @param {import("./v8-coverage.cjs").Coverage} coverage
   * @param {string | undefined} file the one that this process runs, unless it runs them all
   * @param {boolean} isAlone no parent shares the files out, so shards go by the outermost tests
   */
  constructor(recorder, coverage, file, isAlone) {
    this.recorder = recorder;
    this.coverage = coverage;
    this.file = file;
    this.isAlone = isAlone;
    this.choice = new Choice(recorder);
    /** @type {Map<string, ReturnType<typeof namer>>} */
    this.namers = new Map();
    /** By Node's own object. @type {Map<any, Entry>} */
    this.entries = new Map();
    /** @type {Set<Entry>} */
    this.running = new Set();
    /** The test that the journal has as running. @type {Entry | undefined} */
    this.current = undefined;
    /** @type {Set<string>} */
    this.recorded = new Set();
    /** The coverage of the `before` hooks outside any suite. @type {string[]} */
    this.setUp = [];
    this.runningSetUps = 0;
    this.outermost = 0;
    /** None of the project's code can have run since the counters were read. */
    this.isFresh = false;
    /** @type {unknown} */
    this.uncaught = undefined;
    if (file) coverage.unmeasured.add(file);
    process.on("uncaughtExceptionMonitor", (error) => (this.uncaught = error));
    process.on("exit", () => this.noteStop(() => (this.uncaught ? failureText(this.uncaught) : exitText())));
    whenStalled(recorder, () => this.noteStop(stallText));
  }

  /** A file that declares no test is one itself, and its parent knows the outcome. */
  expectPlainScript() {
    const name = this.recorder.pathOf(this.file ?? "");
    if (this.recorder.only.has(name)) this.recorder.note("start", { class: name, name, file: this.file });
    process.on("exit", () => {
      if (!this.entries.size) this.recorder.note("ran", { shared: this.coverage.take(this.recorder, true) });
    });
  }

  /** @param {any} prototype */
  patch(prototype) {
    /** @type {(name: string, wrapper: (test: any, proceed: () => any, ...args: any[]) => any) => void} */
    const wrap = (name, wrapper) => {
      const method = prototype[name];
      prototype[name] = function (/** @type {any[]} */ ...args) {
        return wrapper(this, () => method.apply(this, args), ...args);
      };
    };
    wrap("createSubtest", (_, proceed) => this.declare(proceed()));
    wrap("run", (test, proceed) =>
      test.parentTest?.parent === null ? this.runOutermostHook(test, proceed) : proceed(),
    );
    wrap("postRun", (test, proceed) => {
      if (test.parent) this.excuse(test);
      // A test with a new snapshot passes as it does for the user, but no file is written.
      else if (test.harness?.snapshotManager) test.harness.snapshotManager.writeSnapshotFiles = () => {};
      return proceed();
    });
    wrap("runHook", (test, proceed) => (isSuite(test) && !this.isNeeded(test) ? Promise.resolve() : proceed()));
    // This comes once a test's outcome is known, and before the next test starts.
    wrap("addReadySubtest", (_, proceed, test) => {
      this.end(test);
      return proceed();
    });
    wrap("diagnostic", (test, proceed, message) => {
      if (test.parent === null && /generated asynchronous activity/.test(message))
        this.noteBroken("unhandled error", this.uncaught ? `${failureText(this.uncaught)}\n${message}` : message);
      this.uncaught = undefined;
      return proceed();
    });
  }

  /** @type {(title: string, text: string, file?: string) => void} */
  noteBroken(title, text, file = this.file) {
    this.recorder.note("broken", { name: file ? `${this.recorder.pathOf(file)}: ${title}` : title, text });
    this.current = undefined;
  }

  /** Tests are named as they are declared, so that their numbers do not depend on which of them run. @type {(test: any) => Entry} */
  entryOf(test) {
    const known = this.entries.get(test);
    if (known) return known;
    const parent = test.parent.parent ? this.entryOf(test.parent) : undefined;
    const file = parent?.own.file ?? this.file ?? path.resolve(test.loc?.file ?? test.name);
    const where = { class: clean(this.recorder.pathOf(file)), file };
    const name = this.namers.get(file) ?? namer(where);
    this.namers.set(file, name);
    const steps = [parent?.own.name ?? "", test.name];
    const own = isSuite(test) ? { ...where, name: joinTitles(steps) } : name(steps);
    const titles = [...(parent?.titles ?? []), test.name];

    const mayRun = parent ? parent.runs : !this.isAlone || this.recorder.isInShard(this.outermost++);
    const isDone = !isSuite(test) && this.recorder.skip.has(fullName(own));
    const names = isSuite(test) || !mayRun ? [] : this.choice.namesFor(own, titles);
    const isWhole = names.length > 0 || (parent?.isWhole ?? this.recorder.only.size === 0);
    const runs = mayRun && !isDone && (isWhole || this.choice.hasAnyInside(own, titles));
    const entry = { parent, own, titles, names, isWhole, runs, parts: [] };
    if (!this.entries.size) this.recorder.note("plan", { found: 1 });
    this.entries.set(test, entry);
    this.leaveUnmeasured(test);
    return entry;
  }

  /** A file that declares a test or a hook is test code. @param {any} declared */
  leaveUnmeasured({ loc }) {
    const file = ownFileAt(loc?.file ?? "");
    if (file) this.coverage.unmeasured.add(file);
  }

  /** @param {any} test */
  declare(test) {
    const entry = this.entryOf(test);
    const { run } = test;
    test.run = (/** @type {any[]} */ ...args) => {
      if (!entry.runs && !isSuite(test)) Object.assign(test, { skipped: true, fn() {}, expectedAssertions: undefined });
      else if (entry.runs && !test.skipped) this.begin(entry);
      return run.apply(test, args);
    };
    return test;
  }

  /** Node starts these as soon as they are declared, or else within the first test. @type {(hook: any, run: () => Promise<void>) => Promise<void>} */
  runOutermostHook(hook, run) {
    this.leaveUnmeasured(hook);
    if (hook.hookType === "before") {
      this.credit();
      ++this.runningSetUps;
    }
    const ended = run();
    ended.then(() => {
      if (hook.hookType === "after" && hook.error) this.noteBroken("after hook", textOf(hook.error));
      if (hook.hookType !== "before") return;
      this.credit();
      --this.runningSetUps;
    });
    return ended;
  }

  /** The running tests and suites that are not waiting for one inside them. */
  innermost() {
    const parents = new Set([...this.running].map(({ parent }) => parent));
    return [...this.running].filter((entry) => !parents.has(entry));
  }

  /** Concurrent tests each get all that runs while they do. */
  credit() {
    if (this.isFresh) return;
    const lists = this.runningSetUps ? [this.setUp] : this.innermost().map(({ parts }) => parts);
    const ran = this.coverage.take(this.recorder, lists.length > 0);
    for (const parts of lists) parts.push(...ran);
  }

  /** @param {Entry} entry */
  begin(entry) {
    this.credit();
    this.isFresh = false;
    this.running.add(entry);
    if (!entry.names.length) return this.recorder.note("alive");
    this.noteStart(entry);
    if (this.innermost().filter(({ names }) => names.length).length > 1) this.recorder.note("overlap");
  }

  /** @param {Entry} entry */
  noteStart(entry) {
    if (this.current !== entry) this.recorder.note("start", entry.names[0] ?? entry.own);
    this.current = entry;
  }

  /** A suite is not, once all its tests are left out. @type {(test: any) => boolean} */
  isNeeded(test) {
    const isEmptied = isSuite(test) && test.subtests.length > 0 && !test.subtests.some(this.isNeeded, this);
    return this.entryOf(test).runs && !isEmptied;
  }

  /** A test that only runs for a subtest may miss the others, and that must not fail the run. @param {any} test */
  excuse(test) {
    const entry = this.entryOf(test);
    const hasServed = () => this.choice.inside(entry.own).every((name) => this.recorded.has(name));
    if (!this.isNeeded(test) || (!entry.isWhole && !isSuite(test) && entry.lacksSubtests && hasServed()))
      Object.assign(test, { passed: true, error: null, cancelled: false });
  }

  /** What a test failed with. For one that was cancelled, that is what ended its suite. @type {(test: any) => string} */
  failureOf(test) {
    if (test.error?.failureType === "subtestsFailed") return this.entryOf(test).failureInside ?? textOf(test.error);
    let cause = test;
    while (cause && !failsByItself(cause)) cause = cause.parent;
    if (cause?.parent && cause !== test) this.entryOf(cause).isExplained = true;
    return textOf((cause ?? test).error);
  }

  /** As in Node's log, a test that fails only through its subtests is not listed beside them. @type {(test: any, entry: Entry) => boolean} */
  isListed(test, { names, failureInside, lacksSubtests }) {
    return (
      names.length > 0 && (this.recorder.only.size > 0 || failsByItself(test) || !(failureInside || lacksSubtests))
    );
  }

  /** @param {any} test */
  end(test) {
    const entry = this.entryOf(test);
    if (entry.hasEnded || test.filtered) return;
    entry.hasEnded = true;
    if (this.running.has(entry)) {
      this.credit();
      this.running.delete(entry);
      this.isFresh = true;
      queueMicrotask(() => (this.isFresh = false));
    } else if (entry.runs && test.cancelled) {
      // The hook that kept it from running counts for it.
      this.credit();
    }
    const outcome = test.skipped || test.isTodo ? "skipped" : test.passed ? "passed" : "failed";
    const text = outcome === "failed" ? this.failureOf(test) : "";
    for (const around of entriesAround(entry.parent)) {
      around.failureInside ||= text;
      around.lacksSubtests ||= !entry.runs;
    }
    if (this.isListed(test, entry) || this.current === entry) {
      this.noteEnd(entry, entry.names, outcome, text);
    } else if (!entry.runs && this.current && this.current === entry.parent) {
      // This leaves the journal with no running test, as the parent may never be listed now.
      this.noteEnd(entry, [entry.own], "skipped", "");
    }
    if (text && failsByItself(test)) this.tellOfWhatDidNotRun(test, entry, text);
    const waiting = this.innermost().filter((one) => this.isListed({}, one));
    if (waiting.length) this.noteStart(waiting[waiting.length - 1]);
  }

  /** @type {(test: any, entry: Entry, text: string) => void} */
  tellOfWhatDidNotRun(test, entry, text) {
    if (isSuite(test)) {
      if (!entry.isExplained) this.noteBroken(entry.own.name, text, entry.own.file);
      return;
    }
    const missed = this.choice.inside(entry.own).filter((name) => !this.recorded.has(name));
    for (const name of missed) {
      const names = [{ ...entry.own, name: name.slice(entry.own.class.length + 1) }];
      this.noteEnd({ ...entry, names }, names, "failed", text);
    }
  }

  /** @param {Entry} entry */
  sharedBy(entry) {
    return [...this.setUp, ...entriesAround(entry).flatMap(({ parts }) => parts)];
  }

  /** @type {(entry: Entry, all: Names[], outcome: string, text: string) => void} */
  noteEnd(entry, all, outcome, text) {
    this.noteStart(entry);
    this.current = undefined;
    const shared = outcome === "skipped" ? [] : this.sharedBy(entry);
    for (const names of all) {
      this.recorded.add(fullName(names));
      this.recorder.note("end", { ...names, outcome, text, shared });
    }
  }

  /** Saves what is known of a running test, in case it never ends. @param {() => string} explain */
  noteStop(explain) {
    const entry = this.innermost().find(({ names }) => names.length > 0);
    if (!entry) return;
    this.credit();
    this.noteStart(entry);
    this.recorder.note("stopped", { text: explain(), shared: this.sharedBy(entry) });
  }
}

module.exports = { NodeListener };
