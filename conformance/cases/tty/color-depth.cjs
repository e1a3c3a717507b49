const { getColorDepth, hasColors } = require('node:tty').WriteStream.prototype;

const environments = [
  {}, { TERM: 'dumb' }, { TERM: 'xterm' }, { TERM: 'xterm-256color' }, { TERM: 'screen' }, { TERM: 'xterm-kitty' },
  { COLORTERM: 'truecolor' }, { FORCE_COLOR: '2' }, { FORCE_COLOR: '0' }, { NO_COLOR: '1', TERM: 'xterm' },
  { CI: '1' }, { CI: '1', GITHUB_ACTIONS: '1' }, { CI: '1', TRAVIS: '1' }, { TMUX: '1' }, { TERM_PROGRAM: 'Apple_Terminal' },
];
for (const env of environments) console.log(env, getColorDepth(env), hasColors(env), hasColors(256, env));
