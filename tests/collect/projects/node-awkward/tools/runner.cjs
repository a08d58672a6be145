const circus = require("jest-circus/runner");

module.exports = (globalConfig, config, environment, ...rest) => {
  environment.global.hasOwnRunner = true;
  return (circus.default ?? circus)(globalConfig, config, environment, ...rest);
};
