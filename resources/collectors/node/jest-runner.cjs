// @ts-check
// Jest's usual runner, with a listener. A set-up file given on the command line would replace the project's own.
const { createRequire } = require("node:module");
const { credit, fullName, isChosen, nameAll, note, settings } = require("./recorder.cjs");

/** Goes through Jest's own packages, as pnpm keeps theirs out of the project's reach. @param {string} testFile */
function usualRunner(testFile) {
  let from = createRequire(testFile);
  for (const name of ["jest", "@jest/core", "jest-config"]) from = createRequire(from.resolve(`${name}/package.json`));
  const runner = from("jest-circus/runner");
  return runner.default ?? runner;
}

/** Jest pairs what was thrown with an error made where the test was declared. @param {any} entry */
function textOf(entry) {
  const [thrown, declared] = Array.isArray(entry) ? entry : [entry];
  if (typeof thrown?.stack !== "string") return `Error: ${thrown?.message ?? thrown}\n${declared?.stack ?? ""}`;
  return thrown.stack.includes(thrown.message) ? thrown.stack : `${thrown.message}\n${thrown.stack}`;
}

/** @type {(environment: any, file: string) => (event: any, state: any) => void} */
function listener(environment, file) {
  let names = new Map();
  const passedOver = new Set();
  /** @type {Map<any, string>} */
  const setUps = new Map();
  const creditTo = (/** @type {string} */ context) => credit(environment.global.__coverage__, context);
  return (event, state) => {
    const test = names.get(event.test);
    if (event.name === "run_start") {
      names = nameAll(file, state.rootDescribeBlock);
      creditTo("");
    } else if (/^hook_(success|failure)$/.test(event.name) && /All$/.test(event.hook.type)) {
      if (!setUps.has(event.hook.parent)) setUps.set(event.hook.parent, `set-up ${file} ${setUps.size}`);
      creditTo((event.hook.type === "beforeAll" && setUps.get(event.hook.parent)) || "");
    } else if (!test || passedOver.has(test)) {
      return;
    } else if (event.name === "test_start" && !isChosen(test)) {
      passedOver.add(test);
      event.test.mode = "skip";
    } else if (event.name === "test_start") {
      if (event.test.concurrent) note("overlap");
      note("start", test);
    } else if (event.name === "test_skip" || event.name === "test_todo") {
      note("end", { ...test, outcome: "skipped" });
    } else if (event.name === "test_done") {
      creditTo(fullName(test));
      const shared = [];
      for (let block = event.test.parent; block; block = block.parent) shared.push(setUps.get(block) ?? "");
      const [error] = event.test.errors;
      note("end", { ...test, outcome: error ? "failed" : "passed", text: error ? textOf(error) : "", shared });
    }
  };
}

/** @type {(global: any, config: any, environment: any, runtime: any, file: string, ...more: any[]) => Promise<any>} */
module.exports = async (global, config, environment, runtime, file, ...more) => {
  const own = environment.handleTestEvent?.bind(environment);
  const ours = listener(environment, file);
  environment.handleTestEvent = (/** @type {any} */ event, /** @type {any} */ state) => {
    ours(event, state);
    return own?.(event, state);
  };
  environment.global[Symbol.for("RETRY_TIMES")] = Number(settings.reruns);
  const name = require("node:path").relative(settings.project, file);
  try {
    const result = await usualRunner(file)(global, config, environment, runtime, file, ...more);
    if (result.testExecError) note("broken", { name, text: textOf(result.testExecError) });
    return result;
  } catch (error) {
    note("broken", { name, text: textOf(error) });
    throw error;
  }
};
