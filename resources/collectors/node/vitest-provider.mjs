// @ts-check
// A coverage provider is the one thing that Vitest's command line can add to every project of a workspace.
// This one instruments the code, adds our set-up file, and at the end reports the results with their stacks mapped.
import { createRequire } from "node:module";
import path from "node:path";

const folder = /** @type {string} */ (process.env.FAULTLINE_HELPERS);
const load = createRequire(path.join(folder, "recorder.cjs"));
const { isChosen, nameAll, note, settings } = load("./recorder.cjs");

/** @type {(suite: any) => any[]} */
const errorsOfSuites = (suite) => (suite.tasks ? [...(suite.result?.errors ?? []), ...suite.tasks.flatMap(errorsOfSuites)] : []);

/** @param {any} error */
function textOf(error) {
  if (!error.stacks?.length) return error.stack ?? `${error.name}: ${error.message}`;
  const frames = error.stacks.map((/** @type {any} */ at) => `    at ${at.method || "<anonymous>"} (${at.file}:${at.line}:${at.column})`);
  return [`${error.name}: ${error.message}`, ...frames].join("\n");
}

/** @param {any} file */
function report(file) {
  for (const [task, names] of nameAll(file.filepath, file)) {
    const { state, errors, retryCount } = task.result ?? {};
    const outcome = state === "fail" ? "failed" : state !== "pass" ? "skipped" : retryCount ? "flaky" : "passed";
    if (isChosen(names)) note("result", { ...names, outcome, text: errors?.length ? textOf(errors[0]) : "" });
  }
  const [error] = errorsOfSuites(file);
  if (error) note("broken", { name: path.relative(settings.project, file.filepath), text: textOf(error) });
}

function getProvider() {
  const { createInstrumenter } = createRequire(path.join(settings.cache, "package.json"))("istanbul-lib-instrument");
  const instrumenter = createInstrumenter({
    produceSourceMap: true,
    esModules: true,
    compact: false,
    coverageVariable: "__faultlineCoverage__",
    coverageGlobalScope: "globalThis",
    coverageGlobalScopeFunc: false,
    parserPlugins: ["importAttributes", "jsx"],
  });
  /** @type {any} */
  let vitest;
  const isMeasured = (/** @type {string} */ id) =>
    id.startsWith(settings.project + "/") &&
    !/\/node_modules\/|\.(test|spec)\.\w+$/.test(id) &&
    /\.([cm]?[jt]sx?|vue|svelte)$/.test(id);
  return {
    name: "faultline",
    initialize: (/** @type {any} */ context) => void (vitest = context),
    resolveOptions: () => ({ ...vitest.config.coverage, reportOnFailure: true }),
    clean() {
      for (const project of vitest.projects) project.config.setupFiles.unshift(path.join(folder, "vitest-setup.mjs"));
    },
    /** @type {(code: string, id: string, plugin: any) => object | undefined} */
    onFileTransform(code, id, plugin) {
      if (!isMeasured(id)) return;
      // The lines are mapped here, so that the map which Vite gets is of this step alone.
      const instrumented = instrumenter.instrumentSync(code, id);
      const inputSourceMap = { ...plugin.getCombinedSourcemap(), sourcesContent: undefined };
      const attach = `{const c = globalThis.__faultlineMaps__ ??= {}; c[${JSON.stringify(id)}] = ${JSON.stringify(inputSourceMap)};}`;
      return { code: `${instrumented}\n${attach}`, map: instrumenter.lastSourceMap() };
    },
    onAfterSuiteRun() {},
    generateCoverage() {},
    reportCoverage: () => vitest.state.getFiles().forEach(report),
  };
}

export default { getProvider };
