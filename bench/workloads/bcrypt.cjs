// Prints the time of one hash at the default cost.
const { hashSync } = require('bcryptjs');

const start = performance.now();
const hash = hashSync('correct horse', '$2a$10$abcdefghijklmnopqrstuu');
console.log(performance.now() - start);
if (hash !== '$2a$10$abcdefghijklmnopqrstuu23JPZtHcGhwXSF41f93o/7vBdDut3Xu') throw new Error(`the hash is ${hash}`);
