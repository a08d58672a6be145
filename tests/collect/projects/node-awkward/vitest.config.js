const common = { globals: true, setupFiles: ["./tools/vitest-setup.js"] };

export default {
  test: {
    projects: [
      { test: { ...common, name: "plain" } },
      { test: { ...common, name: "page", environment: "happy-dom", include: ["**/page.test.js"] } },
    ],
  },
};
