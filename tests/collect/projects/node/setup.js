globalThis.currency = "EUR";
