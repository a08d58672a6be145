// @ts-check
// Records the values in some functions through the V8 inspector. docs/extending.md describes the files.
// A session on the program's own thread hears of each pause at once, and the program goes on when its listener returns.
const { openSync, readFileSync, writeSync } = require("node:fs");
const { Session } = require("node:inspector");
const { join } = require("node:path");
const { threadId } = require("node:worker_threads");
const { describer } = require("./describe.cjs");
const { askThrough, ownFileAt } = require("./inspector.cjs");
const { tracerOf } = require("./sources.cjs");
const { stringify } = JSON;

const STEPS_PER_METHOD = 300;
const STEPS_IN_ALL = 600;
const LOOP = /^\s*(?:while\b|do\b|for\s*\(\s*;)/;

/** @typedef {{number: number, first: number, last: number, names: string[], path: string, source: string[], steps: number, stops: string[]}} Method */
/** @typedef {{id: number, method: Method, key: string, depth: number, locals: string[], mayHaveEnded: boolean}} Call */

/** @param {any} at */
const keyOf = (at) => `${at.scriptId}:${at.lineNumber}:${at.columnNumber}`;

class Watcher {
  /** @param {string} folder */
  constructor(folder) {
    /** @type {Method[]} */
    this.methods = readFileSync(join(folder, "watch"), "utf8")
      .split("\n")
      .filter(Boolean)
      .map((row, number) => {
        const [first, last, , names, path] = row.split("\t");
        const place = {
          path,
          first: Number(first),
          last: Number(last),
          source: readFileSync(path, "utf8").split("\n"),
        };
        return { number, ...place, names: names.split(" "), steps: 0, stops: [] };
      });
    this.output = openSync(join(folder, `${process.pid}-${threadId}.values`), "a");
    this.session = new Session();
    this.describer = describer((method, parameters) => this.ask(method, parameters));
    /** @type {Map<string, {method: Method, line: number, lineOf: (at: any) => number}>} */
    this.places = new Map();
    /** Where each function was first met. @type {Map<string, string>} */
    this.entries = new Map();
    /** @type {Call[]} */
    this.open = [];
    this.calls = 0;
    this.isOn = false;
  }

  /** @type {(method: string, parameters?: object) => any} */
  ask(method, parameters) {
    return askThrough(this.session, method, parameters);
  }

  /** @param {boolean} isOn */
  turn(isOn) {
    if (isOn === this.isOn) return;
    this.isOn = isOn;
    if (!isOn) return this.session.removeAllListeners().disconnect();
    /** @type {any[]} */
    const loaded = [];
    this.session.connect();
    this.session.on("Debugger.scriptParsed", ({ params }) => loaded.push(params));
    this.ask("Debugger.enable");
    this.session.removeAllListeners();
    for (const script of loaded) this.addStops(script);
    this.session.on("Debugger.scriptParsed", ({ params }) => this.addStops(params));
    this.session.on("Debugger.paused", ({ params }) => this.pause(params));
    this.ask("Debugger.setPauseOnExceptions", { state: "all" });
  }

  /** At each place where the script can stop within a method: the first of each line, and each return. @param {any} script */
  addStops({ scriptId, url, sourceMapURL }) {
    const file = ownFileAt(url);
    if (!file) return;
    const { sources, trace } = tracerOf(file, sourceMapURL);
    const methods = this.methods.filter(({ path }) => sources.includes(path));
    const lineOf = (/** @type {any} */ at) => (trace(at.lineNumber, at.columnNumber)?.line ?? -1) + 1;
    let previous = 0;
    for (const location of methods.length ? this.possibleStops({ scriptId, lineNumber: 0, columnNumber: 0 }) : []) {
      const place = trace(location.lineNumber, location.columnNumber);
      const line = (place?.line ?? -1) + 1;
      const method = methods.find(({ path, first, last }) => path === place?.file && first <= line && line <= last);
      if (method && (line !== previous || location.type === "return")) {
        this.places.set(keyOf(location), { method, line, lineOf });
        method.stops.push(this.ask("Debugger.setBreakpoint", { location }).breakpointId);
      }
      previous = line;
    }
  }

  /** V8 gives a thousand at a time. @type {(start: any) => any[]} */
  possibleStops(start) {
    const { locations = [] } = this.ask("Debugger.getPossibleBreakpoints", { start });
    return locations.length < 1000 ? locations : [...locations.slice(0, -1), ...this.possibleStops(locations.at(-1))];
  }

  /** @type {(call: Call, fields: object) => void} */
  note(call, fields) {
    writeSync(this.output, stringify({ call: call.id, ...fields }) + "\n");
  }

  /** @param {any} paused */
  pause({ callFrames, reason, data }) {
    const [frame] = callFrames;
    const place = this.places.get(keyOf(frame.location));
    if (reason === "exception" || reason === "promiseRejection") {
      for (const call of this.open) {
        if (keyOf(callFrames.at(-call.depth)?.functionLocation ?? {}) !== call.key) continue;
        call.mayHaveEnded = true;
        this.note(call, { raised: data?.className ?? data?.type });
      }
    } else if (place && (frame.functionName || frame.functionLocation.lineNumber > 0 || place.method.first === 1)) {
      // What is left out is a module's own code, on the line where it defines the function.
      const { method, line } = place;
      const locals = this.describer.localsOf(frame, method.names);
      const call = this.callOf(frame, callFrames.length, place, locals);
      const start = place.lineOf(frame.functionLocation);
      this.note(call, { method: method.number, start, line, locals, limits: [STEPS_PER_METHOD, STEPS_IN_ALL] });
      if (frame.returnValue) {
        this.note(call, { returned: this.describer.describe(frame.returnValue) });
        this.open.splice(this.open.indexOf(call), 1);
      }
      ++method.steps;
      this.stopIfSpent();
    }
    this.ask("Runtime.releaseObjectGroup", { objectGroup: "backtrace" });
  }

  /**
   * The inspector does not name frames. One that goes on after an await is at another depth, and is known by its values.
   * @type {(frame: any, depth: number, place: {method: Method, line: number}, variables: unknown[]) => Call}
   */
  callOf(frame, depth, { method, line }, variables) {
    const key = keyOf(frame.functionLocation);
    const locals = variables.map((pair) => stringify(pair));
    if (!this.entries.has(key)) this.entries.set(key, keyOf(frame.location));
    let rivals = this.open.filter((call) => call.key === key).reverse();
    // Only a function that starts with a loop comes to its first stop again.
    if (this.entries.get(key) === keyOf(frame.location)) {
      const loops = [line, line - 1].some((near) => LOOP.test(method.source[near - 1] ?? ""));
      rivals = rivals.filter((call) => loops && call.depth === depth && !call.mayHaveEnded);
    }
    const likeness = (/** @type {Call} */ call) =>
      2 * call.locals.filter((value) => locals.includes(value)).length + Number(call.depth === depth);
    const [known] = rivals.sort((one, other) => likeness(other) - likeness(one));
    const call = known ?? { id: this.calls++, method, key };
    if (!known) this.open.push(call);
    return Object.assign(call, { depth, locals, mayHaveEnded: false });
  }

  stopIfSpent() {
    const isAllSpent = this.methods.reduce((sum, { steps }) => sum + steps, 0) >= STEPS_IN_ALL;
    for (const method of this.methods.filter(({ steps }) => isAllSpent || steps >= STEPS_PER_METHOD)) {
      for (const breakpointId of method.stops.splice(0)) this.ask("Debugger.removeBreakpoint", { breakpointId });
      for (const call of this.open) if (call.method === method && !call.mayHaveEnded) this.note(call, { cut: true });
      this.open = this.open.filter((call) => call.method !== method);
    }
    if (isAllSpent) this.ask("Debugger.setPauseOnExceptions", { state: "none" });
  }
}

module.exports = { Watcher };
