// @ts-check
// Which tests of Mocha or `node --test` are asked for. Their logs name no file, so a test that Faultline knows from a
// log is asked for by its titles alone. It is then recorded under that name, by which its result is looked up.
const { clean, fullName } = require("./names.cjs");

/** @typedef {import("./names.cjs").Names} Names */

const NUMBER = / \(\d+\)$/;
// Mocha's log names the hook that failed, in the suite that has it.
const HOOK = /^(.*?)\.?"(?:before|after) (?:all|each)" hook(?:: .*?)? (?:for "(.*)"|in ".*")(?: \(\d+\))?$/;

class Choice {
  /** @param {import("./recorder.cjs").Recorder} recorder */
  constructor(recorder) {
    this.recorder = recorder;
    this.only = [...recorder.only].filter((name) => !recorder.skip.has(name));
    /** A log numbers namesakes across files, so each of them stands for all. @type {Map<string, string[]>} */
    this.byTitles = new Map();
    for (const name of this.only) {
      for (const key of new Set([name, name.replace(NUMBER, "")]))
        this.byTitles.set(key, [...(this.byTitles.get(key) ?? []), name]);
    }
    /** For each name, the files that it may start with. @type {string[][] | undefined} */
    this.files = undefined;
    this.hooks = this.only.map((name) => HOOK.exec(name)).filter((match) => match !== null);
  }

  /** The names to record a test under; none if it is not asked for. @type {(names: Names, titles: string[]) => Names[]} */
  namesFor(names, titles) {
    const [suites, title] = [clean(titles.slice(0, -1).join(".")), clean(titles.at(-1) ?? "")];
    const hooks = this.hooks.filter(
      ([, suite, test]) => (test ?? title) === title && (!suite || `${suites}.`.startsWith(`${suite}.`)),
    );
    const logged = [...(this.byTitles.get(fullName({ ...names, class: suites, name: title })) ?? [])];
    const asLogged = [...logged, ...hooks.map(([name]) => name)].map((name) =>
      name.startsWith(`${suites}.`)
        ? { ...names, class: suites, name: name.slice(suites.length + 1) }
        : { ...names, class: "", name },
    );
    return this.recorder.isChosen(names) ? [names, ...asLogged] : asLogged;
  }

  /** The full names that are asked for inside a suite or test. @param {Names} names */
  inside(names) {
    return this.only.filter((name) => name.startsWith(`${fullName(names)} › `));
  }

  /** @type {(names: Names, titles: string[]) => boolean} */
  hasAnyInside(names, titles) {
    const logged = `${clean(titles.join("."))}.`;
    return this.inside(names).length > 0 || this.only.some((name) => name.startsWith(logged));
  }

  /** Whether a file may have a test that is asked for. @param {string} file */
  needsFile(file) {
    const files = (this.files ??= this.only.map((name) => this.recorder.filesIn(name)));
    return this.recorder.only.size === 0 || files.some((its) => !its.length || its.includes(file));
  }
}

module.exports = { Choice };
