// The project under test brings its own Vitest, of any version.
declare module "vitest";
