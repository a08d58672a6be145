// @ts-check
// Runs one trial after another in a tool that has started once. docs/extending.md describes the folders.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");

/** Each file's path, with that of its new content. @type {(list: string) => [string, string][]} */
function pairsIn(list) {
  const lines = readFileSync(list, "utf8").split("\n").filter(Boolean);
  return lines.flatMap((path, index) => (index % 2 ? [] : [[path, lines[index + 1]]]));
}

/**
 * It ends the process.
 * @param {string} folder
 * @param {(job: string, written: string[]) => Promise<unknown>} run
 */
async function runTrials(folder, run) {
  for (let number = 0; existsSync(join(folder, `${number}`)); ++number) {
    const job = join(folder, `${number}`);
    if (existsSync(join(job, "done"))) continue;
    const files = new Map([...pairsIn(join(folder, "originals")), ...pairsIn(join(job, "changes"))]);
    const differing = [...files].filter(([path, source]) => !readFileSync(path).equals(readFileSync(source)));
    for (const [path, source] of differing) writeFileSync(path, readFileSync(source));
    await run(
      job,
      differing.map(([path]) => path),
    );
    writeFileSync(join(job, "done"), "");
  }
  process.exit(0);
}

module.exports = { runTrials };
