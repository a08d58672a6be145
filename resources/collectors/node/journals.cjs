// @ts-check
// Reads what the helper has noted in another process, which has ended.
const { join } = require("node:path");
const { textOf } = require("./sources.cjs");

/** @type {(job: string, journal: string) => any[]} */
const eventsOf = (job, journal) =>
  (textOf(join(job, journal)) ?? "")
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));

/** @param {any[]} events */
const hasTests = (events) => events.some(({ event }) => event === "plan");

/** @param {any[]} events */
const endsInTest = (events) =>
  hasTests(events) && events.filter(({ event }) => event === "start" || event === "end").at(-1)?.event === "start";

module.exports = { endsInTest, eventsOf, hasTests };
