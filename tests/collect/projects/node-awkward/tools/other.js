// Stands for a test tool that Faultline has no runner for, and that takes no options.
if (process.argv.length > 2) throw new Error("unknown option");
console.log("TAP version 13\nok 1 - adds\nnot ok 2 - rounds\n1..2");
process.exitCode = 1;
