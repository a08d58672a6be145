// @ts-check
// In the process that starts one for each file of node:test: leaves out files, and tells how the others ended.
const { existsSync } = require("node:fs");
const path = require("node:path");
const { Choice } = require("./choice.cjs");
const { beforeSpawn } = require("./environment.cjs");
const { endsInTest, eventsOf, hasTests } = require("./journals.cjs");
const { startMain } = require("./recorder.cjs");
const { textOf } = require("./sources.cjs");

const MAX_OUTPUT = 20_000;

/** @typedef {import("./recorder.cjs").Recorder} Recorder */

/** @type {(recorder: Recorder, file: string, events: any[], status: number | string, output: string) => void} */
function noteEnd(recorder, file, events, status, output) {
  const name = recorder.pathOf(file);
  const text = output.trim() || `Error: The process ended with ${status}.`;
  const hasFailure = events.some(({ event, outcome }) => event === "broken" || outcome === "failed");
  // To Node, a script that declares no test is one itself.
  if (!hasTests(events) && (status === 0 || !textOf(file)?.includes("node:test"))) {
    const names = { class: name, name, file };
    const shared = events.find(({ event }) => event === "ran")?.shared;
    const result = { ...names, outcome: status === 0 ? "passed" : "failed", text };
    if (!recorder.isChosen(names)) return;
    recorder.note("end", { ...result, shared });
    recorder.note("result", result);
  } else if (status !== 0 && !hasFailure && !endsInTest(events)) {
    recorder.note("broken", { name, text });
  }
}

/** Asked to stop, as for one test that hangs, Node would fail all the tests that are still to come. */
const stopWithoutVerdicts = () => void process.removeAllListeners("SIGTERM");

/** @type {(job: string) => () => void} what it gives stops it */
function followTestFiles(job) {
  /** @type {{recorder: Recorder, choice: Choice} | undefined} */
  let run;
  let files = 0;
  let hasCrashed = false;
  return beforeSpawn((launch, child) => {
    if (!launch.envPairs?.some((pair) => pair.startsWith("NODE_TEST_CONTEXT="))) return;
    const words = (launch.args ?? []).slice(1).map((word) => path.resolve(launch.cwd ?? "", word));
    const file = words.reverse().find((word) => existsSync(word));
    if (!file) return;
    if (!run) {
      const recorder = startMain(job);
      run = { recorder, choice: new Choice(recorder) };
      recorder.note("plan", { found: 1 });
      stopWithoutVerdicts();
    }
    const { recorder, choice } = run;
    const isInShard = recorder.isInShard(files++);
    // After a crash Faultline starts the run again, for the rest of that file and all that are left out here.
    if (!isInShard || hasCrashed || !choice.needsFile(file) || recorder.skip.has(recorder.pathOf(file)))
      return void Object.assign(launch, { file: "true", args: ["true"] });

    let output = "";
    /** @type {any[]} */
    let events = [];
    child.on("spawn", () => child.stderr?.on("data", (data) => (output = (output + data).slice(-MAX_OUTPUT))));
    child.on("exit", () => {
      events = eventsOf(job, `${child.pid}-0.journal`);
      hasCrashed ||= endsInTest(events);
    });
    child.on("close", (code, signal) => noteEnd(recorder, file, events, code ?? String(signal), output));
  });
}

module.exports = { followTestFiles, stopWithoutVerdicts };
