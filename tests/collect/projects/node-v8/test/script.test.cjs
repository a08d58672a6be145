// To Node, a file that declares no test is one itself.
require("node:assert").equal(require("../src/shop.cjs").discount(100, "silver"), 5);
