const common = { transform: {}, setupFilesAfterEnv: ["./tools/jest-setup.js"] };

export default {
  projects: [
    { ...common, displayName: "plain", testRunner: "./tools/runner.cjs" },
    { ...common, displayName: "page", testEnvironment: "./tools/page.cjs", testMatch: ["**/page.test.js"] },
  ],
};
