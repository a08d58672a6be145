// @ts-check
// A coverage provider is the one thing that Vitest's command line can add to every project of a workspace.
// Ours instruments the code, adds our set-up file, and at the end reports the results with their stacks mapped.
const { existsSync } = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");
const { testsIn } = require("./names.cjs");
const { recorderFor, startMain } = require("./recorder.cjs");
const { tableOf } = require("./sources.cjs");
const { runTrials } = require("./trials.cjs");

const SET_UP = path.join(__dirname, "vitest-setup.mjs");

/** @typedef {ReturnType<typeof startMain>} Recorder */

/** @type {(suite: any) => any[]} */
const errorsOfSuites = (suite) =>
  suite.tasks ? [...(suite.result?.errors ?? []), ...suite.tasks.flatMap(errorsOfSuites)] : [];

/** @type {(error: any, depth?: number) => string} */
function textOf(error, depth = 0) {
  if (typeof error !== "object" || !error) return `Error: ${error}`;
  const frames = error.stacks?.length
    ? error.stacks.map(
        (/** @type {any} */ at) => `    at ${at.method || "<anonymous>"} (${at.file}:${at.line}:${at.column})`,
      )
    : String(error.stack ?? "")
        .split("\n")
        .filter((line) => /^\s+at /.test(line));
  const cause = error.cause?.message && depth < 5 ? `Caused by: ${textOf(error.cause, depth + 1)}` : "";
  return [`${error.name ?? "Error"}: ${error.message}`, error.diff, ...frames, cause].filter(Boolean).join("\n");
}

/** @type {(recorder: Recorder, file: any, project: string | undefined) => void} */
function report(recorder, file, project) {
  const tests = recorder.nameAll(file.filepath, testsIn(file), project);
  const [error] = errorsOfSuites(file);
  const results = [];
  for (const [task, names] of tests) {
    const { state, errors, retryCount } = task.result ?? {};
    // Its process ended under it, or before its turn came.
    const isUnfinished = state === "run" || (!state && task.mode === "run" && !error);
    const outcome =
      state === "fail" ? "failed" : state !== "pass" ? "skipped" : retryCount && !task.fails ? "flaky" : "passed";
    if (!isUnfinished) results.push({ ...names, outcome, text: errors?.length ? textOf(errors[0]) : "" });
  }
  recorder.settle(results);
  if (error) recorder.note("broken", { name: recorder.pathOf(file.filepath), text: textOf(error) });
}

/** The provider's part that measures. @param {Recorder} recorder */
function instrumenting({ settings }) {
  const { createInstrumenter } = createRequire(path.join(settings.cache, "package.json"))("istanbul-lib-instrument");
  const instrumenter = createInstrumenter({
    produceSourceMap: true,
    esModules: true,
    compact: false,
    coverageVariable: "__faultlineCoverage__",
    coverageGlobalScope: "globalThis",
    coverageGlobalScopeFunc: false,
    parserPlugins: ["importAttributes", "jsx", "decorators-legacy", "explicitResourceManagement"],
  });
  const isMeasured = (/** @type {string} */ id) =>
    id.startsWith(settings.project + "/") &&
    !id.startsWith(__dirname) &&
    !/\/node_modules\/|\.(test|spec)\.\w+$/.test(id) &&
    /\.([cm]?[jt]sx?|vue|svelte)$/.test(id);
  return {
    // These go into the keys of Vitest's cache, where a plain "true" would be mistaken for another provider's work.
    version: path.basename(__dirname),
    requiresTransform: (/** @type {string} */ id) => isMeasured(id) && path.basename(__dirname),
    /** @type {(code: string, id: string, plugin: any) => object | undefined} */
    onFileTransform(code, id, plugin) {
      if (!isMeasured(id)) return;
      let instrumented;
      try {
        instrumented = instrumenter.instrumentSync(code, id);
      } catch {
        // Vitest may still be able to run it, and otherwise says best what is wrong.
        return;
      }
      // The lines are mapped here, so that the map which Vite gets is of this step alone.
      const table = tableOf(id, instrumenter.lastFileCoverage().statementMap, plugin.getCombinedSourcemap());
      const attach = `(globalThis.__faultlineTables__ ??= {})[${JSON.stringify(id)}] = ${JSON.stringify(table)};`;
      return { code: `${instrumented}\n;${attach}`, map: instrumenter.lastSourceMap() };
    },
  };
}

/** The files that several projects run. @param {any[]} projects */
async function sharedFiles(projects) {
  const seen = new Set();
  const shared = [];
  for (const project of projects.length > 1 ? projects : []) {
    const found = await project.globTestFiles();
    for (const file of found.testFiles ?? found) seen.has(file) ? shared.push(file) : seen.add(file);
  }
  return shared;
}

/**
 * Turns Vitest's one run into one for each trial.
 * @type {(vitest: any, trials: string, start: (job: string) => Recorder) => void}
 */
function repeatForTrials(vitest, trials, start) {
  const runFiles = vitest.runFiles.bind(vitest);
  vitest.runFiles = (/** @type {any[]} */ specifications) =>
    runTrials(trials, (job, written) => {
      for (const file of written) {
        (vitest.watcher?.invalidates ?? vitest.invalidates).add(file);
        for (const { moduleGraph } of vitest.projects.map(
          (/** @type {any} */ project) => project.vite ?? project.server,
        ))
          moduleGraph.onFileChange(file);
        vitest.invalidateFile?.(file);
      }
      vitest.state.filesMap.clear();
      const files = start(job).chosenFiles();
      return runFiles(
        specifications.filter((one) => files.includes(one.moduleId ?? one[1])),
        true,
      );
    });
}

/** @type {(recorder: Recorder, restoreArguments: () => void) => object} */
function provider(recorder, restoreArguments) {
  /** @type {any} */
  let vitest;
  /** @type {string[]} */
  let shared = [];
  return {
    name: "faultline",
    ...(recorder.measures && instrumenting(recorder)),
    initialize(/** @type {any} */ context) {
      vitest = context;
      restoreArguments();
      const trials = path.join(recorder.job, "trials");
      if (existsSync(trials))
        repeatForTrials(vitest, trials, (job) => {
          for (const project of vitest.projects) project.provide("faultline", { job, helpers: __dirname, shared });
          return (recorder = recorderFor(job));
        });
    },
    resolveOptions: () => ({ ...vitest.config.coverage, reportOnFailure: true }),
    async clean() {
      shared = await sharedFiles(vitest.projects);
      vitest.config.bail = 0;
      if (!recorder.keepsReports)
        vitest.reporters = vitest.reporters.filter(
          (/** @type {any} */ one) => !/json|junit|html|blob/i.test(one.constructor.name),
        );
      for (const project of vitest.projects) {
        project.config.bail = 0;
        if (project.config.browser?.enabled) continue;
        if (!project.config.setupFiles.includes(SET_UP)) project.config.setupFiles.unshift(SET_UP);
        project.provide("faultline", { job: recorder.job, helpers: __dirname, shared });
        // Under jsdom and happy-dom, Vite serves only these folders.
        (project.vite ?? project.server).config.server.fs.allow.push(__dirname);
      }
      recorder.note("alive");
    },
    onAfterSuiteRun() {},
    generateCoverage() {},
    reportCoverage() {
      for (const file of vitest.state.getFiles())
        report(recorder, file, shared.includes(file.filepath) ? file.projectName : undefined);
      const errors = vitest.config.dangerouslyIgnoreUnhandledErrors ? [] : vitest.state.getUnhandledErrors();
      for (const error of errors) {
        const name = error?.VITEST_TEST_PATH
          ? `${recorder.pathOf(error.VITEST_TEST_PATH)}: unhandled error`
          : "Unhandled error";
        recorder.note("broken", { name, text: textOf(error) });
      }
      recorder.note("finished");
    },
  };
}

/** The user's arguments without those that ours replace, as Vitest refuses an option twice. @type {(words: string[], options: Record<string, string>) => string[]} */
function withOptions(words, options) {
  const end = words.includes("--") ? words.indexOf("--") : words.length;
  const plain = (/** @type {string} */ name) =>
    name
      .replace(/^--no-/, "--")
      .replaceAll("-", "")
      .toLowerCase();
  const replaced = new Set([...Object.keys(options), "coverage", "watch", "w", "ui"].map(plain));
  const kept = [];
  for (let index = 0; index < end; ++index) {
    const word = words[index];
    if (!word.startsWith("-") || !replaced.has(plain(word.split("=")[0]))) kept.push(word);
    else if (/(?:provider|module|directory|shard)$/i.test(word) && !word.includes("=")) ++index;
    else if (/^(?:true|false)$/.test(words[index + 1])) ++index;
  }
  if (/^(?:watch|dev)$/.test(kept[0])) kept[0] = "run";
  return [...kept, ...Object.entries(options).map(([name, value]) => `--${name}=${value}`), ...words.slice(end)];
}

/** @param {string} job */
function join(job) {
  const words = process.argv.slice(2);
  if (/^(?:bench|list|init)$/.test(words[0])) return;
  const recorder = startMain(job);
  const { shard, shards, cache } = recorder.settings;
  if (recorder.measures && !existsSync(cache)) {
    recorder.note("needs", { helper: "Istanbul" });
    process.exit(1);
  }
  const files = recorder.chosenFiles();
  const options = {
    run: "true",
    "coverage.enabled": "true",
    "coverage.provider": "custom",
    "coverage.reportOnFailure": "true",
    "coverage.reportsDirectory": path.join(job, "unused"),
    "coverage.customProviderModule": path.join(__dirname, "vitest-provider.mjs"),
    // Vitest loads a whole file to find its tests, so shards go by files.
    ...(shards !== "1" && { shard: `${shard}/${shards}` }),
    ...((shards !== "1" || files.length > 0) && { passWithNoTests: "true" }),
  };
  const setArguments = (/** @type {string[]} */ list) => void process.argv.splice(2, Infinity, ...list);
  const ours = withOptions(words, options);
  ours.splice(ours.findIndex((word) => word === "--run=true") + 1, 0, ...files);
  setArguments(ours);
  Object.defineProperty(globalThis, Symbol.for("faultline.provider"), {
    value: () => provider(recorder, () => setArguments(words)),
  });
}

module.exports = { join };
