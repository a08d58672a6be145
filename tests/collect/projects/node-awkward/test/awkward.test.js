import { fee, refund } from "../fees/dist/index.js";
import { later, nextId, twice } from "../src/state.js";

test("sees its own arguments and variables", () => {
  expect(process.argv.filter((word) => /^--(?:ci|cov|testRunner|bail)/.test(word))).toEqual([]);
  expect(process.env.NODE_OPTIONS ?? "").not.toContain("--require");
  expect(process.env.NO_COLOR).toBeUndefined();
});
test("has the project's own runner", () => expect(globalThis.hasOwnRunner).toBe(true));
test("fails on the first call", () => expect(nextId()).toBeGreaterThan(0));
test("sends a function elsewhere", () => expect(new Function(`return ${twice}`)()(2)).toBe(4));
test("has a new snapshot", () => expect(twice(2)).toMatchSnapshot());
test("has an empty inline snapshot", () => expect(twice(2)).toMatchInlineSnapshot());
test("half \ud83d and \x1b[31mred\x00", () => expect(1).toBe(2));
test.each([2, 3])("has a namesake", (number) => expect(twice(number)).toBe(4));
expectedToFail("is expected to fail", () => expect(1).toBe(2));
expectedToFail("should have failed", () => {});
test.todo("is still to write");

describe("side by side", () => {
  test.concurrent("one passes", async () => expect(await later(1)).toBe(1));
  test.concurrent("one fails", async () => expect(await later(1)).toBe(2));
});

describe("compiled code", () => {
  test("charges for a card", () => expect(fee(100, "card")).toBe(2));
  test("charges for cash", () => expect(fee(100, "cash")).toBe(0));
  test("refunds", () => expect(refund(1)).toBe(-1));
});

/* global expectedToFail */
