// @ts-check
// Finds the line that a person wrote for each statement that Istanbul counts.
const { existsSync, readFileSync } = require("node:fs");
const { SourceMap } = require("node:module");
const path = require("node:path");
const { fileURLToPath } = require("node:url");

/** @typedef {{file: string, line: number, column: number}} Place lines and columns count from 0 */
/** @typedef {Record<string, [string, number][]>} Table for each file, statements' ids and lines */

/** @param {string} file */
function textOf(file) {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return undefined;
  }
}

/** The map that a build left for a file. @param {string} file */
function mapOnDisk(file) {
  const text = /\.[cm]?js$/.test(file) ? textOf(file) : undefined;
  if (text === undefined) return undefined;
  const url = /^\/\/[#@] sourceMappingURL=(\S+)\s*$/.exec(text.slice(text.lastIndexOf("sourceMappingURL=") - 4))?.[1];
  try {
    let mapFile = file;
    let json;
    if (url?.startsWith("data:")) {
      const data = url.slice(url.indexOf(",") + 1);
      json = url.includes(";base64,") ? Buffer.from(data, "base64").toString() : decodeURIComponent(data);
    } else {
      mapFile = url ? path.resolve(path.dirname(file), decodeURIComponent(url.split("?")[0])) : `${file}.map`;
      json = textOf(mapFile);
    }
    const payload = json && JSON.parse(json);
    return payload?.mappings ? { payload, sources: sourcesOf(payload, path.dirname(mapFile)) } : undefined;
  } catch {
    return undefined;
  }
}

/** The paths of a map's sources. @type {(payload: any, folder: string) => string[]} */
const sourcesOf = (payload, folder) =>
  payload.sources.map((/** @type {string?} */ source) =>
    source?.startsWith("file:///")
      ? fileURLToPath(source)
      : path.resolve(folder, payload.sourceRoot ?? "", (source ?? "").replace(/^webpack:\/\/[^/]*\//, "../")),
  );

/**
 * One step from compiled code towards its source. It gives nothing for code that the compiler added.
 * @type {(payload: any, sources: string[]) => (place: Place) => Place | undefined}
 */
function stepBack({ mappings, names = [] }, sources) {
  const map = new SourceMap(/** @type {any} */ ({ version: 3, sources, names, mappings }));
  return ({ line, column }) => {
    /** @type {any} */
    const entry = map.findEntry(line, column);
    if (entry.generatedLine !== line || !entry.originalSource) return undefined;
    return { file: entry.originalSource, line: entry.originalLine, column: entry.originalColumn };
  };
}

/**
 * @param {string} file
 * @param {any} compiled the map of what the test tool compiled, if it did
 */
function stepsBack(file, compiled) {
  const built = mapOnDisk(file);
  // Plug-ins name the file that they compile in many ways.
  const orItself = (/** @type {string} */ source, /** @type {number} */ _, /** @type {string[]} */ all) =>
    !built && (all.length === 1 || path.basename(source) === path.basename(file)) ? file : source;
  const undoTool = compiled?.mappings && stepBack(compiled, sourcesOf(compiled, path.dirname(file)).map(orItself));
  const undoBuild = built && stepBack(built.payload, built.sources);
  /** @type {(place: Place) => Place | undefined} */
  const steps = (place) => {
    const before = undoTool ? undoTool(place) : place;
    // The tool may have followed the build's map already.
    return undoBuild && before?.file === file ? undoBuild(before) : before;
  };
  return { steps, built, sources: [file, ...(built?.sources ?? [])] };
}

/**
 * @param {string} file
 * @param {Record<string, {start: {line: number, column: number}}>} statements Istanbul's, counting lines from 1
 * @param {any} compiled the map of what the test tool compiled before it was instrumented, if it did
 * @returns {Table}
 */
function tableOf(file, statements, compiled) {
  const { steps, built } = stepsBack(file, compiled);
  /** @type {Table} */
  const table = {};
  for (const [id, { start }] of Object.entries(statements)) {
    const place = steps({ file, line: start.line - 1, column: start.column });
    if (place) (table[place.file] ??= []).push([id, place.line + 1]);
  }
  // One line that never runs is enough for Faultline to say that this file cannot be traced.
  return built && !built.sources.some(existsSync) ? { [file]: [["", 1]] } : table;
}

/** The map in a data URL, as loaders add it to what they compile. @param {string | undefined} url */
function inlineMap(url) {
  const data = /^data:.*?;base64,([\w+/=]*)/.exec(url ?? "")?.[1];
  try {
    return data && JSON.parse(Buffer.from(data, "base64").toString());
  } catch {
    return undefined;
  }
}

/**
 * Leads from a place in a script that V8 runs to the one that a person wrote.
 * @param {string} file
 * @param {string | undefined} mapUrl as the script names it
 */
function tracerOf(file, mapUrl) {
  const { steps, sources } = stepsBack(file, inlineMap(mapUrl));
  return {
    sources,
    trace: (/** @type {number} */ line, /** @type {number} */ column) => steps({ file, line, column }),
  };
}

/** The sources that were edited after a file was built from them. @param {string} file */
function staleSourcesOf(file) {
  const built = mapOnDisk(file);
  const plain = (/** @type {string | undefined} */ text) => text?.replace(/^\ufeff|\r(?=\n)/g, "").trimEnd();
  return (built?.sources ?? []).filter((source, index) => {
    const then = built?.payload.sourcesContent?.[index];
    const now = then && !source.includes("/node_modules/") ? textOf(source) : undefined;
    return now !== undefined && plain(now) !== plain(then);
  });
}

module.exports = { inlineMap, staleSourcesOf, tableOf, textOf, tracerOf };
