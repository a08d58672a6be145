// @ts-check
// Finds the line that a person wrote for each statement that Istanbul counts.
const { readFileSync } = require("node:fs");
const { SourceMap } = require("node:module");
const path = require("node:path");
const { fileURLToPath } = require("node:url");

/** @typedef {{file: string, line: number, column: number}} Place lines and columns count from 0 */
/** @typedef {{lines: Record<string, [string, number][]>, stale: string[]}} Table for each file, statements' ids and lines */

/** @param {string} file */
function textOf(file) {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return undefined;
  }
}

/** The map that a build left for a file, and the folder that its paths start from. @param {string} file */
function mapOnDisk(file) {
  const text = /\.[cm]?js$/.test(file) ? textOf(file) : undefined;
  if (text === undefined) return undefined;
  const url = /^\/\/[#@] ?sourceMappingURL=(\S+)\s*$/.exec(text.slice(text.lastIndexOf("sourceMappingURL=") - 4).trim())?.[1];
  try {
    if (url?.startsWith("data:")) {
      const data = url.slice(url.indexOf(",") + 1);
      const json = url.includes(";base64,") ? Buffer.from(data, "base64").toString() : decodeURIComponent(data);
      return { payload: JSON.parse(json), folder: path.dirname(file) };
    }
    const mapFile = url ? path.resolve(path.dirname(file), decodeURIComponent(url)) : `${file}.map`;
    const json = textOf(mapFile);
    return json ? { payload: JSON.parse(json), folder: path.dirname(mapFile) } : undefined;
  } catch {
    return undefined;
  }
}

/** One step from compiled code towards its source. */
class Step {
  /** @param {any} payload a source map @param {string} folder @param {string} file what it is the map of */
  constructor(payload, folder, file) {
    const { sourceRoot, sourcesContent } = payload;
    /** @type {string[]} */
    const sources = payload.sources.map((/** @type {string?} */ source) => {
      // Plug-ins name the file that they compile in many ways.
      if (!source || (payload.sources.length === 1 && !/\.[cm]?js$/.test(file))) return file;
      if (source.startsWith("file://")) return fileURLToPath(source);
      const found = path.resolve(folder, sourceRoot ?? "", source.replace(/^webpack:\/\/[^/]*\//, "../"));
      return path.basename(found) === path.basename(file) && textOf(found) === undefined ? file : found;
    });
    const plain = (/** @type {string | undefined} */ text) => text?.replace(/\r\n/g, "\n").trim();
    this.stale = sources.filter((source, index) => {
      const now = source !== file && sourcesContent?.[index] ? plain(textOf(source)) : undefined;
      return now !== undefined && now !== plain(sourcesContent[index]);
    });
    this.map = new SourceMap({ version: 3, sources, names: payload.names ?? [], mappings: payload.mappings, file, sourceRoot: "", sourcesContent: [] });
  }

  /** Nothing for code that the compiler added. @param {Place} place @returns {Place | undefined} */
  back({ line, column }) {
    /** @type {any} */
    const entry = this.map.findEntry(line, column);
    if (entry.generatedLine !== line || !entry.originalSource || this.stale.includes(entry.originalSource)) return;
    return { file: entry.originalSource, line: entry.originalLine, column: entry.originalColumn };
  }
}

/**
 * @param {string} file
 * @param {Record<string, {start: {line: number, column: number}}>} statements Istanbul's, counting lines from 1
 * @param {any} compiled the map of what the test tool compiled before it was instrumented, if it did
 * @returns {Table}
 */
function tableOf(file, statements, compiled) {
  const first = compiled?.mappings ? new Step(compiled, path.dirname(file), file) : undefined;
  // The tool may have followed the build's map already. Then no place is in this file.
  const built = mapOnDisk(file);
  const second = built?.payload.mappings ? new Step(built.payload, built.folder, "") : undefined;
  /** @type {Table} */
  const table = { lines: {}, stale: second?.stale ?? [] };
  for (const [id, { start }] of Object.entries(statements)) {
    /** @type {Place | undefined} */
    let place = { file, line: start.line - 1, column: start.column };
    if (first) place = first.back(place);
    if (second && place?.file === file) place = second.back(place);
    if (place && !table.stale.includes(place.file)) (table.lines[place.file] ??= []).push([id, place.line + 1]);
  }
  return table;
}

module.exports = { tableOf };
