// @ts-check
// Saves the stack and the coverage of a test that is about to be stopped at the time limit. A test that spins never
// gives way to a timer or a signal's listener, but the inspector can interrupt it from another thread.
const { Session } = require("node:inspector");
const { Worker, workerData } = require("node:worker_threads");

const KEY = "faultline watchdog";
const SHARE_OF_LIMIT = 0.7;

/** It goes up with each event in the journal. */
const progress = new Int32Array(new SharedArrayBuffer(4));

/** @type {(recorder: import("./recorder.cjs").Recorder, listener: () => void) => void} */
function whenStalled(recorder, listener) {
  const milliseconds = Number(recorder.settings.limit) * 1000 * SHARE_OF_LIMIT;
  if (!recorder.measures || !milliseconds) return;
  if (!(Symbol.for(KEY) in process))
    new Worker(__filename, { workerData: { progress, milliseconds }, execArgv: [], env: {} })
      .on("error", () => {})
      .unref();
  Object.defineProperty(process, Symbol.for(KEY), { value: listener, configurable: true });
  recorder.onNote = () => {
    Atomics.add(progress, 0, 1);
    Atomics.notify(progress, 0);
  };
}

/** @param {{progress: Int32Array, milliseconds: number}} watched */
function watch({ progress, milliseconds }) {
  for (;;) {
    if (Atomics.wait(progress, 0, Atomics.load(progress, 0), milliseconds) !== "timed-out") continue;
    const session = new Session();
    session.connectToMainThread();
    session.post("Runtime.evaluate", { expression: `process[Symbol.for("${KEY}")]()` });
    session.disconnect();
  }
}

if (require.main === module) watch(workerData);

module.exports = { whenStalled };
