// @ts-check
// NODE_OPTIONS loads this into each Node process that the user's command starts. It joins Jest or Vitest wherever they
// start, so no script is given an option, and then leaves the environment, so that tests see the user's own.
const { ChildProcess } = require("node:child_process");
const Module = require("node:module");

const VITEST = /\/(?:\.bin\/vitest|vitest\/(?:vitest\.mjs|dist\/cli\.js))$/;
const OTHER_TOOL = /\/(?:\.bin|bin)\/(?:_?mocha|ava|tape?|jasmine|karma|uvu|qunit|playwright)(?:\.[cm]?js)?$/;

/** @type {(script: string, option: string) => string} */
function withOption(script, option) {
  const quoted = `'${option.replaceAll("'", "'\\''")} '`;
  return script.replace(/'[^']*'|"(?:[^"\\]|\\.)*"|((?<![^\s;&(])NODE_OPTIONS=)/g, (text, assignment) =>
    assignment ? assignment + quoted : text,
  );
}

/**
 * Scripts often set NODE_OPTIONS themselves, as Jest needs for ES modules.
 * @type {(option: string) => () => void} what it gives undoes it
 */
function passOn(option) {
  /** @type {any} */
  const prototype = ChildProcess.prototype;
  const spawn = prototype.spawn;
  let isOn = true;
  prototype.spawn = function (/** @type {{args?: string[], envPairs?: string[]}} */ launch) {
    if (isOn && launch.args?.[1] === "-c" && launch.args[2]) launch.args[2] = withOption(launch.args[2], option);
    if (isOn && launch.envPairs)
      launch.envPairs = launch.envPairs.map((pair) =>
        pair.startsWith("NODE_OPTIONS=") && !pair.includes(option) ? `${pair} ${option}` : pair,
      );
    return spawn.call(this, launch);
  };
  return () => void (isOn = false);
}

/** @param {string} option */
function removeOption(option) {
  const others = (process.env.NODE_OPTIONS ?? "").replaceAll(option, "").trim();
  if (others) process.env.NODE_OPTIONS = others;
  else delete process.env.NODE_OPTIONS;
}

/** @type {(job: string, option: string) => void} */
module.exports = (job, option) => {
  if (!require("node:worker_threads").isMainThread) return;
  const program = process.argv[1] ?? "";
  if (VITEST.test(program)) {
    removeOption(option);
    return require("./vitest-main.cjs").join(job);
  }
  // Another tool's tests may start Jest or Vitest, and what those then run are not the project's tests.
  if (OTHER_TOOL.test(program) || process.execArgv.includes("--test")) return removeOption(option);

  const stopPassingOn = passOn(option);
  // Jest is also started as a library, as by react-scripts, but it always reads its settings in this way.
  /** @type {any} */
  const loader = Module;
  const load = loader._load;
  /** @type {((...args: any[]) => any) | undefined} */
  let reader;
  loader._load = function (/** @type {string} */ request, /** @type {any} */ parent) {
    const loaded = load.apply(this, arguments);
    if (request !== "jest-config" || reader || !/@jest\/core\//.test(parent?.filename)) return loaded;
    const readConfigs = (/** @type {any[]} */ ...args) => {
      if (!reader) {
        stopPassingOn();
        removeOption(option);
      }
      reader ??= require("./jest-main.cjs").configReader(job, parent.filename, loaded.readConfigs);
      return reader(...args);
    };
    return Object.create(loaded, { readConfigs: { value: readConfigs } });
  };
};
