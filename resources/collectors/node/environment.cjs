// @ts-check
// Carries the option that loads our helper from process to process, until it reaches the test tool.
const { ChildProcess, spawnSync } = require("node:child_process");

/** @typedef {{file: string, args?: string[], envPairs?: string[], cwd?: string}} Launch */

/**
 * The listener may change what is started.
 * @type {(listener: (launch: Launch, child: ChildProcess) => void) => () => void} what it gives undoes it
 */
function beforeSpawn(listener) {
  /** @type {any} */
  const prototype = ChildProcess.prototype;
  const spawn = prototype.spawn;
  let isOn = true;
  prototype.spawn = function (/** @type {Launch} */ launch) {
    if (isOn) listener(launch, this);
    return spawn.call(this, launch);
  };
  return () => void (isOn = false);
}

/** @type {(script: string, option: string) => string} */
function withOption(script, option) {
  const quoted = `'${option.replaceAll("'", "'\\''")} '`;
  return script.replace(/'[^']*'|"(?:[^"\\]|\\.)*"|((?<![^\s;&(])NODE_OPTIONS=)/g, (text, assignment) =>
    assignment ? assignment + quoted : text,
  );
}

/** @param {string} option */
function removeOption(option) {
  const others = (process.env.NODE_OPTIONS ?? "").replaceAll(option, "").trim();
  if (others) process.env.NODE_OPTIONS = others;
  else delete process.env.NODE_OPTIONS;
  // Node 24 repeats it among the arguments of a test file's process, which `fork` would pass on.
  const repeated = `--require=${JSON.parse(option.slice(option.indexOf(" ")))}`;
  process.execArgv = process.execArgv.filter((word) => word !== repeated);
}

/**
 * Scripts often set NODE_OPTIONS themselves, as Jest needs for ES modules.
 * @type {(option: string) => () => void} what it gives stops that, and takes the option out of the environment
 */
function passOn(option) {
  const stop = beforeSpawn((launch) => {
    if (launch.args?.[1] === "-c" && launch.args[2]) launch.args[2] = withOption(launch.args[2], option);
    launch.envPairs &&= launch.envPairs.map((pair) =>
      pair.startsWith("NODE_OPTIONS=") && !pair.includes(option) ? `${pair} ${option}` : pair,
    );
  });
  return () => {
    stop();
    removeOption(option);
  };
}

/** Runs a command in place of this process's program. @type {(words: string[]) => never} */
function runInstead([program, ...args]) {
  const { status, error } = spawnSync(program, args, { stdio: "inherit" });
  if (error) console.error(error.message);
  process.exit(status ?? 1);
}

module.exports = { beforeSpawn, passOn, removeOption, runInstead };
