globalThis.hasOwnRunner = true;
globalThis.expectedToFail = test.fails;
globalThis.retried = (title, body) => describe("with retries", () => test(title, { retry: 1 }, body));
