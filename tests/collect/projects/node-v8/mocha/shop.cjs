/* global before, after */
const assert = require("node:assert");
const { close, discount, open } = require("../src/shop.cjs");

describe("a shop", () => {
  before(() => open());
  after(() => close());

  it("gives nothing", () => assert.equal(discount(100, "none"), 0));
  describe("for gold", () => {
    it("takes off 10%", () => assert.deepStrictEqual({ off: discount(100, "gold") }, { off: 10 }));
    it("takes off 10%", () => assert.ok(discount(100, "gold")));
  });
  it("does more later");
  it("skips itself", function () {
    this.skip();
  });
  it("sees the user's environment", () => assert.doesNotMatch(process.env.NODE_OPTIONS ?? "", /start\.cjs/));
});

describe("with retries", function () {
  let tries = 0;
  this.retries(1);
  it("passes the second time", () => assert.equal(++tries, 2));
  it("never passes", () => assert.fail("no"));
});

describe("a broken till", () => {
  before(() => discount(100, "gold").missing.property);
  it("opens", () => {});
  it("closes", () => {});
});

describe("tests from data", () => {
  before(() => {
    describe("made by a hook", () => it("takes off 5%", () => assert.equal(discount(100, "silver"), 5)));
  });
  it("has its own", () => {});
});
