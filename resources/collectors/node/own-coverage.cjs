// @ts-check
// Keeps c8 and nyc from measuring. They would write into the project, and fail a run of a few tests at a threshold.
const path = require("node:path");
const { runInstead } = require("./environment.cjs");

const COVERAGE_TOOL = /\/\.?bin\/(c8|nyc)(?:\.js)?$/;
const REPORTING = /^(?:report|check-coverage|merge)$/;
const PROGRAM = /(?:^|\/)(?:node|tsx|ts-node|_?mocha|ts-mocha|borp|npm|npx|pnpm|yarn|cross-env)(?:\.js)?$/;
const NYC_SWITCH = /^(?:--(?:check-coverage|all|cache|instrument|silent)|-[acs])(?:=.*)?$/;

/** Does nothing in other programs. @param {string} job */
function disableOwnCoverage(job) {
  const tool = COVERAGE_TOOL.exec(process.argv[1] ?? "")?.[1];
  if (!tool) return;
  const words = process.argv.slice(2);
  if (REPORTING.test(words[0])) process.exit(0);
  const start = words.findIndex((word) => !word.startsWith("-") && PROGRAM.test(word));
  if (start < 0) return;
  if (tool === "c8") runInstead(words.slice(start));

  // Tests may need the modules that nyc loads for them, so it stays.
  const kept = words
    .slice(0, start)
    .filter((word, at) => !NYC_SWITCH.test(word) && !/^(?:--temp-dir|-t$)/.test(word) && !isTempOption(words[at - 1]));
  const off = ["instrument", "check-coverage", "all", "cache"].map((name) => `--${name}=false`);
  const folder = path.join(job, "nyc");
  process.argv.splice(2, start, ...off, "--silent=true", `--temp-dir=${folder}`, ...kept);
}

/** @param {string | undefined} word */
const isTempOption = (word) => /^(?:--temp-dir(?:ectory)?|-t)$/.test(word ?? "");

module.exports = { disableOwnCoverage };
