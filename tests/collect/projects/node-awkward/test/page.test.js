let attempts = 0;

test("has a document", () => expect(typeof document).toBe("object"));
retried("passes the second time", () => expect(++attempts).toBe(2));

/* global retried */
