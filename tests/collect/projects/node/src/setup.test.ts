test("keeps the project's set-up", () => expect((globalThis as any).currency).toBe("EUR"));
