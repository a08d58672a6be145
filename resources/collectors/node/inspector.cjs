// @ts-check
// Talks to the V8 inspector from the program's own thread, where it answers at once.
const { fileURLToPath } = require("node:url");

/** Gives an empty object for an error. @type {(session: import("node:inspector").Session, method: string, parameters?: object) => any} */
function askThrough(session, method, parameters) {
  let answer = {};
  session.post(method, parameters, (_, result) => void (answer = result ?? {}));
  return answer;
}

/** The file of a script, unless it is Node's, a package's or ours. @param {string} url */
function ownFileAt(url) {
  const file = url.startsWith("file:///") ? fileURLToPath(url) : url;
  return file.startsWith("/") && !file.includes("/node_modules/") && !file.startsWith(__dirname) ? file : undefined;
}

module.exports = { askThrough, ownFileAt };
