import { jest } from "@jest/globals";

globalThis.expectedToFail = test.failing;
globalThis.retried = (title, body) =>
  describe("with retries", () => {
    jest.retryTimes(1);
    test(title, body);
  });
