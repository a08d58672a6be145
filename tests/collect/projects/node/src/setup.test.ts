let attempts = 0;

test("keeps the project's set-up", () => expect((globalThis as any).currency).toBe("EUR"));
test("fails once", () => expect(++attempts).toBeGreaterThan(1));
