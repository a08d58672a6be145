// @ts-check
// What a test threw, as the text of its failure.
const { inspect } = require("node:util");

const FRAME = /^\s+at /;
const EQUALITY = /^(?:deep)?(?:strict)?equal$|^===?$/i;
const MAX_VALUE = 1500;
const MAX_CAUSES = 5;
const MAX_FRAMES = 30;

/** @param {unknown} value */
const shown = (value) =>
  inspect(value, { depth: 4, breakLength: Infinity, compact: true }).replace(/\n\s*/g, " ").slice(0, MAX_VALUE);

/** Reporters print these beside the message, which often cuts them short or leaves them out. @param {any} error */
function comparisonIn(error) {
  const { operator, showDiff, message, expected, actual } = error;
  // Chai sets showDiff for "above" and "not" too, and assert.ok compares with true.
  const isEquality = operator
    ? EQUALITY.test(operator) && !(operator === "==" && expected === true)
    : showDiff && /equal|, got /.test(message) && !/\bnot\b/.test(message);
  return isEquality && "expected" in error ? [`Expected: ${shown(expected)}`, `Received: ${shown(actual)}`] : [];
}

/** @type {(error: any, depth?: number) => string} */
function failureText(error, depth = 0) {
  if (typeof error?.message !== "string") return `Error: ${typeof error === "string" ? error : shown(error)}`;
  /** @type {string} */
  const stack = typeof error.stack === "string" ? error.stack : "";
  // A message may quote frames, or be changed after the stack was made. A syntax error has its place before it.
  const place = stack.indexOf(error.message);
  const end = place < 0 ? 0 : place + error.message.length;
  const heading = place > 0 ? stack.slice(0, end) : `${error.name ?? "Error"}: ${error.message}`;
  const frames = stack
    .slice(end)
    .split("\n")
    .filter((line) => FRAME.test(line) && !line.includes(__dirname));
  const causes = depth < MAX_CAUSES ? [error.cause, error.errors?.[0]].filter((cause) => cause?.stack) : [];
  return [
    heading.trimEnd(),
    ...comparisonIn(error),
    ...frames,
    ...causes.map((cause) => `Caused by: ${failureText(cause, depth + 1)}`),
  ].join("\n");
}

/** The place that the project's code has reached, below our own frames. @param {string} message */
function textOfStack(message) {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = MAX_FRAMES;
  const error = new Error(message);
  Error.stackTraceLimit = limit;
  return failureText(error);
}

/** For a listener of the process's exit, whose stack shows who called `process.exit`. */
const exitText = () => textOfStack("The test ended its process.");

const stallText = () => textOfStack("The test was still running when its time was nearly up.");

module.exports = { exitText, failureText, stallText };
