// How many colours a terminal shows, judged from the environment. Depths are in bits.
const { validateInteger } = require('internal/validators');

const FORCED_DEPTHS = { __proto__: null, '': 4, 1: 4, true: 4, 2: 8, 3: 24 };
const TRUE_COLOR_CI = ['CIRCLECI', 'GITEA_ACTIONS', 'GITHUB_ACTIONS'];
const COLOR_CI = ['APPVEYOR', 'BUILDKITE', 'DRONE', 'GITLAB_CI', 'TRAVIS'];
const COLOR_TERM =
  /ansi|color|linux|direct|^(con(s25|sole|\d*x\d)|cygwin|dtterm|eterm|gnome|hurd|konsole|kterm|mlterm|putty|rxvt|screen|st$|vt[12]|xterm)/;

function getColorDepth(env = require('process').env) {
  const { COLORTERM, TERM = '', TERM_PROGRAM } = env;
  if (env.FORCE_COLOR !== undefined) return FORCED_DEPTHS[env.FORCE_COLOR] ?? 1;
  if (env.NODE_DISABLE_COLORS || env.NO_COLOR || TERM === 'dumb') return 1;
  if (env.TMUX) return 24;
  if ('TF_BUILD' in env && 'AGENT_NAME' in env) return 4;
  if ('CI' in env) {
    if (TRUE_COLOR_CI.some((name) => name in env)) return 24;
    return COLOR_CI.some((name) => name in env) || env.CI_NAME === 'codeship' ? 8 : 1;
  }
  if (TERM_PROGRAM === 'iTerm.app') return Number.parseInt(env.TERM_PROGRAM_VERSION) >= 3 ? 24 : 8;
  if (TERM_PROGRAM === 'Apple_Terminal') return 8;
  if (TERM_PROGRAM === 'HyperTerm' || TERM_PROGRAM === 'MacTerm') return 24;
  if (COLORTERM === 'truecolor' || COLORTERM === '24bit') return 24;
  if (/truecolor|24bit|^(mosh|terminator|xterm-kitty)$/.test(TERM)) return 24;
  if (TERM.startsWith('xterm-256')) return 8;
  return COLORTERM || COLOR_TERM.test(TERM.toLowerCase()) ? 4 : 1;
}

function hasColors(count = 16, env = undefined) {
  if (typeof count === 'object' && count !== null && env === undefined) return hasColors(16, count);
  return validateInteger(count, 'count', 2) <= 2 ** getColorDepth(env);
}

module.exports = { getColorDepth, hasColors };
