// @ts-check
// Describes values for Faultline from what the inspector lists, which runs no getter, trap or toString.
const MAX_TEXT = 200;
const MAX_ITEMS = 6;
const MAX_DEPTH = 2;
// The inspector lists all of a container, or nothing.
const MAX_LISTED = 300;

/** @param {(method: string, parameters?: object) => any} ask */
function describer(ask) {
  /** @param {any} object */
  const listed = ({ objectId }) => ask("Runtime.getProperties", { objectId, ownProperties: true });
  /** @type {(listing: any) => any[]} */
  const stored = (listing) =>
    [...(listing.result ?? []), ...(listing.privateProperties ?? [])].filter(
      (property) => property.value && property.enumerable !== false && !property.symbol,
    );

  /** Of an object's fields it gives those among `names`, or else the first few. @type {(remote: any, names?: string[], depth?: number) => unknown} */
  function describe(remote, names = [], depth = 0) {
    const { type, subtype, value, className, description } = remote;
    if (type === "string") return { text: value.slice(0, MAX_TEXT), size: value.length };
    if (subtype === "regexp" || subtype === "date") return description.slice(0, MAX_TEXT);
    if (type === "function" || subtype === "proxy" || subtype === "promise") return { type: className };
    if (type !== "object" || subtype === "null") return String(description ?? value).slice(0, MAX_TEXT);

    const size = Number(/\((\d+)\)$/.exec(description)?.[1] ?? 0);
    const listing = depth < MAX_DEPTH && size <= MAX_LISTED ? listed(remote) : {};
    const inner = (/** @type {any} */ property) => describe(property.value, [], depth + 1);
    if (subtype === "array" || subtype === "typedarray")
      return { type: className, size, items: stored(listing).slice(0, Math.min(size, MAX_ITEMS)).map(inner) };
    if (subtype === "map" || subtype === "set") {
      const entries = listing.internalProperties?.find((/** @type {any} */ { name }) => name === "[[Entries]]");
      const parts = (entries ? stored(listed(entries.value)) : [])
        .slice(0, MAX_ITEMS)
        .map((entry) => stored(listed(entry.value)).map(inner));
      return { type: className, size, ...(subtype === "map" ? { pairs: parts } : { items: parts.flat() }) };
    }
    const all = stored(listing).filter((field) => field.value.type !== "function");
    const named = all.filter(({ name }) => names.includes(name));
    const fields = (named.length ? named : all.slice(0, MAX_ITEMS)).map((field) => [field.name, inner(field)]);
    return { type: className, size: all.length, ...(listing.result && { fields }) };
  }

  /** Those that the source names, as a compiler adds its own. @type {(frame: any, names: string[]) => [string, unknown][]} */
  function localsOf(frame, names) {
    const locals = new Map();
    const own = frame.scopeChain.slice(
      0,
      frame.scopeChain.findIndex((/** @type {any} */ { type }) => type === "local") + 1,
    );
    for (const scope of own.reverse()) {
      for (const { name, value } of stored(listed(scope.object)))
        if (names.includes(name) && value.type !== "function") locals.set(name, describe(value, names));
    }
    if (frame.this?.type === "object" && !/^(?:global|Window|Module|Object)$/.test(frame.this.className))
      locals.set("this", describe(frame.this, names));
    return [...locals];
  }

  return { describe, localsOf };
}

module.exports = { describer };
