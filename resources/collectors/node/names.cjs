// @ts-check
// Tests' names, as Faultline knows them.

/** @typedef {{class: string, name: string, file: string}} Names */

const CODES = /(?:\x1b|&#27;|&#x1[bB];|#x1B|\[NON-XML-CHAR-0x1B\])\[[0-9;]{0,32}[A-Za-z]|[\x00-\x1f\ufffe\uffff]/g;
const HALF_A_PAIR = /\p{Surrogate}/gu;

const simplified = (/** @type {string} */ text) => text.replace(/[\s\x85]+/g, " ").trim();

/** What fits on a line of a report. @param {string} text */
const clean = (text) => simplified(simplified(text).replace(HALF_A_PAIR, "\ufffd").replace(CODES, ""));

/** @param {Names} names */
const fullName = ({ class: group, name }) => (!group || group === name ? name : `${group}.${name}`);

/**
 * Names a file's tests one after another. Equal titles are allowed, so later ones are numbered.
 * @param {Omit<Names, "name">} where
 * @param {string} [project] given if several of the tool's projects run this file
 * @returns {(titles: string[]) => Names} from the titles of a test's suites and its own
 */
function namer(where, project) {
  const counts = new Map();
  const taken = new Set();
  return (titles) => {
    const title = joinTitles(titles, project ? ` [${project}]` : "");
    let name = title;
    while (taken.has(name)) {
      counts.set(title, (counts.get(title) ?? 1) + 1);
      name = `${title} (${counts.get(title)})`;
    }
    taken.add(name);
    return { class: clean(where.class), name, file: where.file };
  };
}

/** @type {(titles: string[], suffix?: string) => string} */
const joinTitles = (titles, suffix = "") => clean(titles.filter(Boolean).join(" › ") + suffix) || "(no name)";

/**
 * The tests below one of Jest's blocks or Vitest's suites, for `nameAll`.
 * @type {(suite: any, titles?: string[]) => [any, string[]][]}
 */
const testsIn = (suite, titles = []) =>
  (suite.children ?? suite.tasks).flatMap((/** @type {any} */ child) =>
    child.children || child.tasks ? testsIn(child, [...titles, child.name]) : [[child, [...titles, child.name]]],
  );

module.exports = { clean, fullName, joinTitles, namer, testsIn };
