// @ts-check
// Mends V8's ranges of code that did not run. After an early exit, V8 ends that range at the next `||`, `?:` or `?.`,
// so the statements that follow seem to have run. In fact nothing of the rest of their block has.

const TOKEN = /\/\/.*|\/\*[^]*?\*\/|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'|[\p{L}\d_$]+|\S/gu;
const TEMPLATE_TEXT = /(?:\\[^]|[^`\\$]|\$(?!\{))*(?:`|\$\{)?/y;
const REGEXP_TEXT = /(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])*\/?/y;
const BEFORE_REGEXP = /^(?:[(,=:[!&|?{};>+]|return|typeof|case)$/;
const STARTS_STATEMENT = /^(?!(?:else|catch|finally|while|in|instanceof)$)[\p{L}_$]/u;

/** @typedef {{startOffset: number, endOffset: number, count: number}} Range */

/**
 * The tokens from `start` to the brace that closes its block, each with its offset, and without those in inner braces.
 * @param {string} text
 * @param {number} start
 * @returns {Generator<[string, number]>}
 */
function* restOfBlock(text, start) {
  /** For each open brace, whether it is a template's. @type {boolean[]} */
  const open = [];
  let [next, previous] = [start, ";"];
  const skip = (/** @type {RegExp} */ pattern) => {
    pattern.lastIndex = next;
    next += pattern.exec(text)?.[0].length ?? 0;
  };
  for (;;) {
    TOKEN.lastIndex = next;
    const match = TOKEN.exec(text);
    const token = match?.[0];
    if (!match || !token || (token === "}" && !open.length)) return yield ["", match?.index ?? text.length];
    next = match.index + token.length;
    if (/^\/[/*]/.test(token)) continue;
    if (token === "{") {
      open.push(false);
    } else if (token === "`" || (token === "}" && open.pop())) {
      skip(TEMPLATE_TEXT);
      if (text[next - 1] === "{") open.push(true);
    } else if (token === "/" && BEFORE_REGEXP.test(previous)) {
      skip(REGEXP_TEXT);
    }
    if (!open.length) yield [token, match.index];
    previous = text[next - 1] === "{" ? "{" : token;
  }
}

/** Where the block or case ends, if the range holds one of its statements; otherwise 0. @type {(text: string, range: Range) => number} */
function endOfStatements(text, { startOffset, endOffset }) {
  // The range of what follows a statement starts right at its end. That of a branch starts at its first token.
  let isAfterStatement = /\s/.test(text[startOffset]) || /[;}]/.test(text[startOffset - 1]);
  let holdsStatement = false;
  for (const [token, offset] of restOfBlock(text, startOffset)) {
    if (!holdsStatement && offset >= endOffset) break;
    if (token === "" || token === "case" || token === "default") return holdsStatement ? offset : 0;
    holdsStatement ||= isAfterStatement && STARTS_STATEMENT.test(token);
    isAfterStatement = token === "}";
  }
  return 0;
}

/**
 * @param {string} text the script's
 * @returns {(ranges: Range[]) => Range[]} from and to those of one function, each before those inside it
 */
function rangeMender(text) {
  const ends = new Map();
  return (ranges) =>
    ranges.map((range, index) => {
      if (range.count || index === 0) return range;
      const key = `${range.startOffset} ${range.endOffset}`;
      if (!ends.has(key)) ends.set(key, endOfStatements(text, range));
      let end = ends.get(key);
      // What is known to have run stays so, as when a function goes on after an await.
      for (const other of end ? ranges : []) {
        if (other.count && other.startOffset >= range.endOffset) end = Math.min(end, other.startOffset);
        else if (other !== range && other.startOffset <= range.startOffset && other.endOffset >= range.endOffset)
          end = Math.min(end, other.endOffset);
      }
      return end > range.endOffset ? { ...range, endOffset: end } : range;
    });
}

module.exports = { rangeMender };
