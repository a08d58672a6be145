// @ts-check
// Jest's last word on each test, whichever runner and environment the project has.
const { recorderFor } = require("./recorder.cjs");

module.exports = class {
  /** @param {any} globalConfig */
  constructor(globalConfig) {
    this.ours = globalConfig.faultline;
    this.recorder = recorderFor(this.ours.job);
  }

  /** @type {(test: any, result: any) => void} */
  onTestResult({ path: file, context: { config } }, { testResults, testExecError, failureMessage }) {
    const { recorder, ours } = this;
    const tests = testResults.map((/** @type {any} */ test) => [test, [...test.ancestorTitles, test.title]]);
    const project = ours.shared[file] && ours.projects[config.id ?? config.name].title;
    recorder.settle(
      [...recorder.nameAll(file, tests, project)].map(([{ status, invocations, failureMessages }, names]) => ({
        ...names,
        outcome:
          status === "failed" ? "failed" : status !== "passed" ? "skipped" : invocations > 1 ? "flaky" : "passed",
        text: failureMessages?.[0] ?? "",
      })),
    );
    if (testExecError) {
      const { message, stack } = testExecError;
      const text = stack?.includes(message) ? stack : [message, stack].filter(Boolean).join("\n");
      recorder.note("broken", { name: recorder.pathOf(file), text: text || failureMessage });
    }
  }

  onRunComplete() {
    this.recorder.note("finished");
  }
};
