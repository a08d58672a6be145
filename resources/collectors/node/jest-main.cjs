// @ts-check
// Changes Jest's settings once it has read them, so its arguments stay the user's own.
const { existsSync } = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");
const { startMain } = require("./recorder.cjs");
const { runTrials } = require("./trials.cjs");

/**
 * Notes each file that several projects run, as Jest finds them.
 * @type {(core: string, shared: Record<string, boolean>) => void}
 */
function watchSharedFiles(core, shared) {
  const { prototype } = createRequire(core)("@jest/core").SearchSource;
  const find = prototype.getTestPaths;
  const firstProjects = new Map();
  prototype.getTestPaths = async function (/** @type {any[]} */ ...args) {
    const found = await find.apply(this, args);
    for (const test of found.tests) {
      if (!firstProjects.has(test.path)) firstProjects.set(test.path, test.context.config);
      if (firstProjects.get(test.path) !== test.context.config) shared[test.path] = true;
    }
    return found;
  };
}

/** What decides which tests run. @param {ReturnType<typeof startMain>} recorder */
function choiceOfTests(recorder) {
  const { shard, shards } = recorder.settings;
  const files = recorder.chosenFiles();
  return {
    // Jest loads a whole file to find its tests, so shards go by files.
    ...(shards !== "1" && { shard: { shardIndex: Number(shard), shardCount: Number(shards) }, passWithNoTests: true }),
    ...(files.length && { runTestsByPath: true, nonFlagArgs: files, findRelatedTests: false, passWithNoTests: true }),
  };
}

/** @type {(job: string, core: string, readConfigs: () => any) => any} */
function join(job, core, readConfigs) {
  const recorder = startMain(job);
  const change = (/** @type {any} */ { globalConfig, configs, ...rest }) => {
    // A project's settings are part of the key of Jest's cache, so all that differs between runs is in the global ones.
    /** @type {any} */
    const faultline = { job, projects: {}, shared: {} };
    for (const [index, config] of configs.entries())
      faultline.projects[config.id ?? config.name] = {
        runner: config.testRunner,
        title: config.displayName?.name ?? `${index + 1}`,
      };
    if (configs.length > 1) watchSharedFiles(core, faultline.shared);
    const reporters = (recorder.keepsReports && globalConfig.reporters) || [["default", {}]];
    return {
      ...rest,
      configs: configs.map((/** @type {any} */ config) =>
        Object.freeze({
          ...config,
          testRunner: path.join(__dirname, "jest-runner.cjs"),
          coveragePathIgnorePatterns: ["/node_modules/"],
        }),
      ),
      globalConfig: Object.freeze({
        ...globalConfig,
        faultline,
        bail: 0,
        watch: false,
        watchAll: false,
        ...(globalConfig.watch && { onlyChanged: false }),
        collectCoverage: recorder.measures,
        collectCoverageFrom: [],
        coverageProvider: "babel",
        coverageReporters: ["none"],
        coverageThreshold: undefined,
        coverageDirectory: path.join(job, "unused"),
        reporters: [...reporters, [path.join(__dirname, "jest-reporter.cjs"), {}]],
        ...(!recorder.keepsReports && { json: false, outputFile: undefined, testResultsProcessor: undefined }),
        ...choiceOfTests(recorder),
      }),
    };
  };
  const read = readConfigs();
  return read.then ? read.then(change) : change(read);
}

/**
 * For what takes the place of Jest's `readConfigs`. With trials, the first call runs Jest anew for each.
 * @type {(job: string, core: string, readConfigs: (...args: any[]) => any) => (...args: any[]) => any}
 */
function configReader(job, core, readConfigs) {
  const trials = path.join(job, "trials");
  /** @type {string | undefined} */
  let next = existsSync(trials) ? undefined : job;
  let hasStarted = false;
  return (...args) => {
    const [current, isFirst] = [next, !hasStarted];
    [next, hasStarted] = [undefined, true];
    if (current) return join(current, core, () => readConfigs(...args));
    if (!isFirst) return readConfigs(...args);
    return runTrials(trials, (trial) => {
      next = trial;
      return createRequire(core)("@jest/core").runCLI({ ...args[0], maxWorkers: undefined, runInBand: true }, args[1]);
    });
  };
}

module.exports = { configReader };
