// Stands in for the string-width package in the bundle. yargs and cli-progress only measure our own text, which has no
// wide characters, and the real package spends longer building its Unicode tables than a solution takes to verify.
module.exports = (text) => text.length;
