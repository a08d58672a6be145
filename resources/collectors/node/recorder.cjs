// @ts-check
// Records each test's outcome and coverage for Faultline. docs/extending.md describes the job folder.
// Tests may replace these functions, so they are taken now.
const { appendFileSync, existsSync, openSync, readFileSync, writeSync } = require("node:fs");
const { join, relative, resolve } = require("node:path");
const { threadId } = require("node:worker_threads");
const { fullName, namer } = require("./names.cjs");
const { staleSourcesOf } = require("./sources.cjs");
const { stringify } = JSON;

/** @typedef {import("./names.cjs").Names} Names */
/** @typedef {{s: Record<string, number>}} Counters */

/** Opens a file to add to. What cannot be written while a test fakes the file system waits. @param {string} file */
function appender(file) {
  const descriptor = openSync(file, "a");
  let waiting = "";
  return (/** @type {string} */ text) => {
    try {
      writeSync(descriptor, (waiting += text));
      waiting = "";
    } catch {
      // The text waits for the next write.
    }
  };
}

/** @type {(job: string, name: string) => string[]} */
const linesOf = (job, name) => readFileSync(join(job, name), "utf8").split("\n").filter(Boolean);

/** @param {string} job */
const measures = (job) => linesOf(job, "settings").includes("measures=1");

/** Otherwise the project's own reports would be replaced by those of a few tests. @param {string} job */
const keepsReports = (job) => linesOf(job, "only").length + linesOf(job, "skip").length === 0;

class Recorder {
  /** @param {string} job */
  constructor(job) {
    this.job = job;
    this.settings = Object.fromEntries(linesOf(job, "settings").map((line) => line.split(/=(.*)/)));
    this.measures = measures(job);
    this.only = new Set(linesOf(job, "only"));
    this.skip = new Set(linesOf(job, "skip"));
    this.keepsReports = keepsReports(job);
    const output = join(job, `${process.pid}-${threadId}`);
    this.journal = appender(`${output}.journal`);
    this.coverage = this.measures ? appender(`${output}.info`) : () => {};
    this.stale = appender(join(job, "stale"));
    /** @type {WeakMap<Counters, [string, [string, number][]][]>} */
    this.tables = new WeakMap();
    this.onNote = () => {};
    this.watcher = this.settings.values ? new (require("./values.cjs").Watcher)(this.settings.values) : undefined;
  }

  /** @type {(event: string, fields?: object) => void} */
  note(event, fields) {
    if (event === "start" || event === "end")
      this.watcher?.turn(event === "start" && this.isChosen(/** @type {Names} */ (fields)));
    this.journal(stringify({ event, ...fields }) + "\n");
    this.onNote();
  }

  /** The file's path from the project's folder. @param {string} file */
  pathOf(file) {
    return relative(this.settings.project, file);
  }

  /** @type {(file: string, tests: [any, string[]][], project?: string) => Map<any, Names>} */
  nameAll(file, tests, project) {
    const name = namer({ class: this.pathOf(file), file }, project);
    return new Map(tests.map(([test, titles]) => [test, name(titles)]));
  }

  /** @param {Names} names */
  isChosen(names) {
    return !this.skip.has(fullName(names)) && (this.only.size === 0 || this.only.has(fullName(names)));
  }

  /**
   * The tool's last word on some tests. A script may run the tool twice, and then a failure in either run stands.
   * @param {(Names & {outcome: string, text: string})[]} results
   */
  settle(results) {
    const list = join(this.job, "failed");
    const failed = new Set(existsSync(list) ? readFileSync(list, "utf8").split("\n") : []);
    this.note("plan", { found: results.length });
    for (const result of results.filter((names) => this.isChosen(names) && !failed.has(fullName(names)))) {
      if (result.outcome === "failed") appendFileSync(list, `${fullName(result)}\n`);
      // Jest no longer has the text of a failure that it retried, and an "end" keeps the one that was noted.
      this.note(result.outcome === "flaky" && !result.text ? "end" : "result", result);
    }
  }

  /** The files that a test's full name may start with. @param {string} name */
  filesIn(name) {
    return [...name.matchAll(/\.\w+(?=\.|$)/g)]
      .map((end) => resolve(this.settings.project, name.slice(0, end.index) + end[0]))
      .filter((file) => existsSync(file));
  }

  /** The files of the only tests to run. */
  chosenFiles() {
    return [...new Set([...this.only].flatMap((name) => this.filesIn(name)))];
  }

  /** Whether this run has the file or test with that place in the whole run's order. @param {number} index */
  isInShard(index) {
    return index % Number(this.settings.shards) === Number(this.settings.shard) - 1;
  }

  /**
   * Credits what has run since the last call to each of `contexts`, or to nobody if there is none.
   * @param {Record<string, Counters> | undefined} coverage Istanbul's counters, which this sets back to 0
   * @param {string[]} contexts
   * @param {(file: string, counters: any) => import("./sources.cjs").Table | undefined} tableOf
   */
  credit(coverage, contexts, tableOf) {
    if (!this.measures) return;
    const section = (/** @type {string} */ name, /** @type {string} */ file, /** @type {string} */ records) =>
      `TN:${name}\nSF:${file}\n${records}end_of_record\n`;
    let text = "";
    for (const [file, counters] of Object.entries(coverage ?? {})) {
      let sources = this.tables.get(counters);
      if (!sources) {
        const table = tableOf(file, counters);
        if (!table) continue;
        // The table may come from the tool's cache, so this is checked only now.
        const stale = file in table ? [] : staleSourcesOf(file);
        for (const source of stale) this.stale(`${this.pathOf(source)}\n`);
        this.tables.set(counters, (sources = Object.entries(table).filter(([source]) => !stale.includes(source))));
        for (const [source, lines] of sources)
          text += section("", source, lines.map(([, line]) => `DA:${line},0\n`).join(""));
      }
      const counts = counters.s;
      for (const [source, lines] of sources) {
        let records = "";
        for (let index = 0; index < lines.length; ++index) {
          const id = lines[index][0];
          if (!counts[id]) continue;
          records += `DA:${lines[index][1]},1\n`;
          counts[id] = 0;
        }
        if (records) for (const context of contexts.length ? contexts : [""]) text += section(context, source, records);
      }
    }
    if (text) this.coverage(text);
  }
}

/** @type {Recorder | undefined} */
let recorder;

/** For the process that the user's command started. @param {string} job */
function startMain(job) {
  if (!recorder) process.on("exit", () => recorder?.note("exit"));
  recorder = new Recorder(job);
  recorder.note("alive");
  return recorder;
}

/** For wherever tests run, which may be that same process. @param {string} job */
function recorderFor(job) {
  if (recorder?.job !== job) {
    recorder = new Recorder(job);
    // A worker is ended without warning, and the run never waits for it alone.
    recorder.note("finished");
    recorder.note("exit");
  }
  recorder.note("alive");
  return recorder;
}

module.exports = { Recorder, keepsReports, measures, recorderFor, startMain };
