// @ts-check
// Reads V8's own counters, which are for ranges of the text that it ran, as lines of the files that a person wrote.
const { Session } = require("node:inspector");
const { join } = require("node:path");
const { askThrough, ownFileAt } = require("./inspector.cjs");
const { inlineMap, tableOf, textOf } = require("./sources.cjs");
const { rangeMender } = require("./unreached.cjs");

// A line has run if one of its words has. Brackets say nothing, as V8 gives them to the block before or after.
const WORD = /[\p{L}\d_$]+|(?<![\p{L}\d_$])["'`]/u;
const COMMENT = /^[ \t]*\/\*[^]*?\*\/|(?<!\S)\/\/.*|^#!.*/u;
// These run at each use of an export, and esbuild maps them to the first line.
const GETTERS = /\b__export\(\w+, ?\{[^}]*\}\)/u;
const TOKEN = new RegExp(`${COMMENT.source}|${GETTERS.source}|(${WORD.source})`, "gmu");

/** @typedef {{offset: number, word: string, start: {line: number, column: number}}} Word lines count from 1 */

/**
 * @typedef {object} Script
 * @property {string} file
 * @property {number[]} offsets of its words
 * @property {string[]} lineIds for each word, the counter of the line that it comes from
 * @property {import("./sources.cjs").Table} table
 * @property {{s: Record<string, number>}} counters in the form of Istanbul's
 * @property {ReturnType<typeof rangeMender>} mend
 */

/** @param {string} text */
function wordsIn(text) {
  /** @type {Word[]} */
  const words = [];
  let line = 1;
  let lineStart = 0;
  let lineEnd = text.indexOf("\n");
  for (const { 1: word, index: offset } of text.matchAll(TOKEN)) {
    for (; lineEnd >= 0 && lineEnd < offset; lineEnd = text.indexOf("\n", lineStart)) {
      ++line;
      lineStart = lineEnd + 1;
    }
    if (word) words.push({ offset, word, start: { line, column: offset - lineStart } });
  }
  return words;
}

/** @type {(file: string, text: string, onDisk: string) => Script} */
function scriptOf(file, text, onDisk) {
  let words = wordsIn(text);
  const map = text === onDisk ? undefined : inlineMap(text.slice(text.lastIndexOf("sourceMappingURL=") + 17));
  if (text !== onDisk && !map) {
    // Stripping types or wrapping a module keeps the lines. Where a loader has moved them, no word is believed.
    const lines = onDisk.split("\n");
    words = words.filter(({ word, start }) => lines[start.line - 1]?.includes(word));
  }
  const offsets = words.map(({ offset }) => offset);
  /** @type {Script} */
  const script = { file, offsets, lineIds: [], table: {}, counters: { s: {} }, mend: rangeMender(text) };
  const ofWords = tableOf(file, Object.fromEntries(words.entries()), map);
  for (const [number, [source, places]] of Object.entries(ofWords).entries()) {
    const ids = new Map(places.map(([, line]) => [line, `${number}:${line}`]));
    for (const [index, line] of places) if (index) script.lineIds[Number(index)] = ids.get(line) ?? "";
    script.table[source] = [...ids].map(([line, id]) => [id, line]);
  }
  return script;
}

/** The index of the first that is not below `offset`. @type {(offsets: number[], offset: number) => number} */
function firstFrom(offsets, offset) {
  let [low, high] = [0, offsets.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (offsets[middle] < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Sets the counters of the lines that ran, and tells whether any did. @type {(script: Script, functions: any[]) => boolean} */
function count({ offsets, lineIds, counters, mend }, functions) {
  const ran = new Uint8Array(offsets.length);
  // V8 lists a range before those inside it, which overrule it.
  for (const { ranges } of functions) {
    for (const range of mend(ranges))
      ran.fill(range.count ? 1 : 0, firstFrom(offsets, range.startOffset), firstFrom(offsets, range.endOffset));
  }
  let hasRun = false;
  for (let index = ran.indexOf(1); index >= 0; index = ran.indexOf(1, index + 1)) {
    if (!lineIds[index]) continue;
    counters.s[lineIds[index]] = 1;
    hasRun = true;
  }
  return hasRun;
}

/** Make it before the project's code is loaded, as V8 counts blocks only in what it compiles afterwards. */
class Coverage {
  /** @param {boolean} measures */
  constructor(measures) {
    /** Test files, and the one that loads us. @type {Set<string>} */
    this.unmeasured = new Set();
    /** By V8's id. @type {Map<string, Script | undefined>} */
    this.scripts = new Map();
    /** Tests may load a module anew, many times over. @type {Map<string, Script>} */
    this.versions = new Map();
    this.parts = 0;
    if (!measures) return;
    this.session = new Session();
    this.session.connect();
    this.ask("Profiler.enable");
    this.ask("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
  }

  /** @type {(method: string, parameters?: object) => any} */
  ask(method, parameters) {
    return this.session ? askThrough(this.session, method, parameters) : {};
  }

  /** What a loader made of a file. Only the debugger knows, and it slows some code, so it waits until now. @param {string} scriptId */
  compiledText(scriptId) {
    this.ask("Debugger.enable");
    this.ask("Debugger.setSkipAllPauses", { skip: true });
    return this.ask("Debugger.getScriptSource", { scriptId }).scriptSource ?? "";
  }

  /** @param {any} counted a script as V8 first reports it, with the range of its whole text */
  scriptFor({ scriptId, url, functions }) {
    const file = ownFileAt(url);
    const onDisk = file && !this.unmeasured.has(file) ? textOf(file) : undefined;
    if (!file || onDisk === undefined) return undefined;
    const { startOffset, endOffset } = functions[0].ranges[0];
    const text = startOffset === 0 && endOffset === onDisk.length ? onDisk : this.compiledText(scriptId);
    const version = `${text.length} ${file}`;
    if (!this.versions.has(version)) this.versions.set(version, scriptOf(file, text, onDisk));
    return this.versions.get(version);
  }

  /**
   * Records what has run since the last call.
   * @param {import("./recorder.cjs").Recorder} recorder
   * @param {boolean} isForTests otherwise it counts for nobody
   * @returns {string[]} the context that tests can list as shared, or none if nothing ran for them
   */
  take(recorder, isForTests) {
    const contexts = isForTests ? [`part ${process.pid} ${this.parts++}`] : [];
    let hasRun = false;
    this.unmeasured.add(join(recorder.job, "start.cjs"));
    for (const counted of this.ask("Profiler.takePreciseCoverage").result ?? []) {
      if (!this.scripts.has(counted.scriptId)) this.scripts.set(counted.scriptId, this.scriptFor(counted));
      const script = this.scripts.get(counted.scriptId);
      if (!script || this.unmeasured.has(script.file)) continue;
      if (count(script, counted.functions)) hasRun = true;
      recorder.credit({ [script.file]: script.counters }, contexts, () => script.table);
    }
    return hasRun ? contexts : [];
  }
}

module.exports = { Coverage };
