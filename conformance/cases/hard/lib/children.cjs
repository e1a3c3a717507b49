const { execFileSync } = require('child_process');

/** Blocks until the children have ended, so that one poll finds all that they did. */
exports.waitForEnd = (...children) => {
  for (const { pid } of children) {
    while (!execFileSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).trim().startsWith('Z'));
  }
  execFileSync('sleep', ['0.02']);
};
