// @ts-check
// Runs one trial after another in a tool that has started once. docs/extending.md describes the folders.
const { spawnSync } = require("node:child_process");
const { existsSync, readdirSync, readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { endsInTest, eventsOf } = require("./journals.cjs");

/** Each file's path, with that of its new content. @type {(list: string) => [string, string][]} */
function pairsIn(list) {
  const lines = readFileSync(list, "utf8").split("\n").filter(Boolean);
  return lines.flatMap((path, index) => (index % 2 ? [] : [[path, lines[index + 1]]]));
}

/**
 * Puts each trial's files in place, and gives its job with the files written. It is done once the next is asked for.
 * @param {string} folder
 * @returns {Generator<[string, string[]]>}
 */
function* trialsIn(folder) {
  for (let number = 0; existsSync(join(folder, `${number}`)); ++number) {
    const job = join(folder, `${number}`);
    if (existsSync(join(job, "done"))) continue;
    const files = new Map([...pairsIn(join(folder, "originals")), ...pairsIn(join(job, "changes"))]);
    const differing = [...files].filter(([path, source]) => !readFileSync(path).equals(readFileSync(source)));
    for (const [path, source] of differing) writeFileSync(path, readFileSync(source));
    yield [job, differing.map(([path]) => path)];
    writeFileSync(join(job, "done"), "");
  }
}

/**
 * It ends the process.
 * @param {string} folder
 * @param {(job: string, written: string[]) => Promise<unknown>} run
 */
async function runTrials(folder, run) {
  for (const [job, written] of trialsIn(folder)) await run(job, written);
  process.exit(0);
}

/**
 * For a tool that leaves loading to Node, which cannot forget an ES module: this process's command is repeated for each
 * trial. That spares the scripts that led here. It ends the process.
 * @type {(folder: string, option: string, runner: string) => void}
 */
function repeatProcess(folder, option, runner) {
  for (const [job] of trialsIn(folder)) {
    const start = join(job, "start.cjs");
    const its = `--require ${JSON.stringify(start)}`;
    const [preload, ...args] = [join(__dirname, "preload.cjs"), job, its, runner].map((text) => JSON.stringify(text));
    writeFileSync(start, `require(${preload})(${args.join(", ")});\n`);
    const env = { ...process.env, NODE_OPTIONS: process.env.NODE_OPTIONS?.replaceAll(option, its) };
    spawnSync(process.execPath, [...process.execArgv, ...process.argv.slice(1)], { env, stdio: "inherit" });
    // Faultline blames the test that was running when the helper ended.
    const journals = readdirSync(job).filter((name) => name.endsWith(".journal"));
    if (journals.some((name) => endsInTest(eventsOf(job, name)))) process.exit(1);
  }
  process.exit(0);
}

module.exports = { repeatProcess, runTrials };
