import { Till } from "./till";

describe("a till", () => {
  let till: Till;
  beforeAll(() => {
    till = new Till("silver");
  });

  it("takes off 5% for silver", () => expect(till.total(100)).toBe(95));
  it("takes off 10% for gold", () => expect(new Till("gold").total(100)).toBe(90));
  it.skip("does more later", () => {});
});
