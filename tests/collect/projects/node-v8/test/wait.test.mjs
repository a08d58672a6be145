import assert from "node:assert";
import { describe, it } from "node:test";
import { later } from "../src/wait.mjs";

describe("waiting", () => {
  it("gives the value", async () => assert.equal(await later(1), 1));
  it("is rejected", () => later(-1));
  it("throws where nobody catches", (_, done) => void setTimeout(() => done(JSON.parse("{"))));
  it("takes too long", { timeout: 20 }, () => new Promise((resolve) => setTimeout(resolve, 300)));
});
