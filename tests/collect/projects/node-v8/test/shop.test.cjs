const assert = require("node:assert");
const { after, before, describe, it, test } = require("node:test");
const { close, discount, open } = require("../src/shop.cjs");

describe("a shop", () => {
  before(() => open());
  after(() => close());

  it("gives nothing", () => assert.equal(discount(100, "none"), 0));
  describe("for gold", () => {
    it("takes off 10%", () => assert.deepStrictEqual({ off: discount(100, "gold") }, { off: 10 }));
    it("takes off 10%", () => assert.ok(discount(100, "gold")));
  });
  it.todo("does more later", () => assert.fail("not yet"));
  it("skips itself", (t) => t.skip());
  it("sees the user's environment", () => assert.doesNotMatch(process.env.NODE_OPTIONS ?? "", /start\.cjs/));
});

describe("a broken till", () => {
  before(() => discount(100, "gold").missing.property);
  it("opens", () => {});
});

test("steps", async (t) => {
  const door = open();
  await t.test("first", () => assert.equal(door, "open"));
  const shut = close();
  await t.test("second", () => assert.equal(shut, "shut"));
});
