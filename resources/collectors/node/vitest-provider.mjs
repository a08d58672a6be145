// @ts-check
// Vitest also loads this wherever tests run, even in a browser, so the provider itself is in vitest-main.cjs.
export default { getProvider: () => /** @type {any} */ (globalThis)[Symbol.for("faultline.provider")]() };
