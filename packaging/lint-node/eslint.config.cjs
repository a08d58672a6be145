const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  { ignores: ["**/dist/"] },
  // Names are cleaned of control characters by pattern.
  { languageOptions: { globals: globals.node }, rules: { "no-control-regex": "off" } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.jest, ...globals.vitest, ...globals.browser } } },
];
