// @ts-check
// Records each test's outcome and coverage for Faultline. docs/architecture.md describes the job folder.
const { appendFileSync, readFileSync } = require("node:fs");
const { SourceMap } = require("node:module");
const path = require("node:path");
const { threadId } = require("node:worker_threads");

/** @typedef {{class: string, name: string}} Names */
/** @typedef {{statementMap: Record<string, {start: {line: number, column: number}}>, s: Record<string, number>,
 *             inputSourceMap?: any}} Counters */

const job = /** @type {string} */ (process.env.FAULTLINE_JOB);
const output = path.join(job, `${process.pid}-${threadId}`);
const linesOf = (/** @type {string} */ name) => readFileSync(path.join(job, name), "utf8").split("\n").filter(Boolean);
const settings = Object.fromEntries(linesOf("settings").map((line) => line.split(/=(.*)/)));
const only = new Set(linesOf("only"));
const skip = new Set(linesOf("skip"));
/** @type {WeakMap<Counters, Record<string, number>>} */
const sourceLines = new WeakMap();

/** @type {(event: string, fields?: object) => void} */
const note = (event, fields) => appendFileSync(`${output}.journal`, JSON.stringify({ event, ...fields }) + "\n");

const fullName = (/** @type {Names} */ names) => `${names.class}.${names.name}`.trim().replace(/\s+/g, " ");

const isChosen = (/** @type {Names} */ names) =>
  !skip.has(fullName(names)) && (only.size === 0 || only.has(fullName(names)));

/**
 * The tests below one of Jest's blocks or Vitest's suites, each with the titles of its suites and its own.
 * @type {(suite: any, titles: string[]) => [any, string[]][]}
 */
const testsIn = (suite, titles) =>
  (suite.children ?? suite.tasks).flatMap((/** @type {any} */ child) =>
    child.children || child.tasks ? testsIn(child, [...titles, child.name]) : [[child, [...titles, child.name]]],
  );

/**
 * Names a file's tests. Equal titles are allowed, so later ones are numbered.
 * @param {string} file
 * @param {any} root the suite that holds them all
 * @returns {Map<any, Names>}
 */
function nameAll(file, root) {
  const counts = new Map();
  const names = new Map();
  for (const [test, titles] of testsIn(root, [])) {
    const title = titles.join(" › ");
    counts.set(title, (counts.get(title) ?? 0) + 1);
    const name = counts.get(title) > 1 ? `${title} (${counts.get(title)})` : title;
    names.set(test, { class: path.relative(settings.project, file), name, file });
  }
  return names;
}

/**
 * Each statement's line in the file as it was written, where it was compiled before it was instrumented.
 * @param {Counters} counters
 */
function linesOfStatements(counters) {
  const map = counters.inputSourceMap?.mappings ? new SourceMap(counters.inputSourceMap) : null;
  /** @type {Record<string, number>} */
  const lines = {};
  for (const [id, { start }] of Object.entries(counters.statementMap)) {
    /** @type {any} */
    const entry = map?.findEntry(start.line - 1, start.column);
    // Code that the compiler added has no entry on its line.
    if (!map || entry.generatedLine === start.line - 1) lines[id] = map ? entry.originalLine + 1 : start.line;
  }
  return lines;
}

/**
 * Credits what has run since the last call to `context`; the empty one is nobody's.
 * @param {Record<string, Counters> | undefined} coverage Istanbul's counters, which this sets back to 0
 * @param {string} context
 */
function credit(coverage, context) {
  let text = "";
  for (const [file, counters] of Object.entries(coverage ?? {})) {
    const section = (/** @type {string} */ name, /** @type {number[]} */ lines, /** @type {number} */ count) =>
      `TN:${name}\nSF:${file}\n${lines.map((line) => `DA:${line},${count}\n`).join("")}end_of_record\n`;
    let lines = sourceLines.get(counters);
    if (!lines) {
      sourceLines.set(counters, (lines = linesOfStatements(counters)));
      text += section("", Object.values(lines), 0);
    }
    const ran = [];
    for (const id in lines) {
      if (counters.s[id]) ran.push(lines[id]);
      counters.s[id] = 0;
    }
    if (ran.length) text += section(context, ran, 1);
  }
  if (text) appendFileSync(`${output}.info`, text);
}

module.exports = { credit, fullName, isChosen, nameAll, note, settings };
