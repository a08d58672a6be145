import assert from "node:assert";
import { later } from "../src/wait.mjs";

describe("waiting", () => {
  it("gives the value", async () => assert.equal(await later(1), 1));
  it("is rejected", () => later(-1));
  it("throws where nobody catches", (done) => void setTimeout(() => done(JSON.parse("{"))));
  it("takes too long", () => new Promise(() => {})).timeout(20);
});
