// The small methods of process that belong nowhere else.
const { validateString } = require('internal/validators');

function getBuiltinModule(id) {
  validateString(id, 'id');
  return require('module').isBuiltin(id) ? require(id.replace(/^node:/, '')) : undefined;
}

function loadEnvFile(path = '.env') {
  const { env } = binding.process;
  const variables = require('util').parseEnv(require('fs').readFileSync(path, 'utf8'));
  for (const [name, value] of Object.entries(variables)) if (!Object.hasOwn(env, name)) env[name] = value;
}

function ref(target) {
  (target?.[Symbol.for('nodejs.ref')] ?? target?.ref)?.call(target);
}

function unref(target) {
  (target?.[Symbol.for('nodejs.unref')] ?? target?.unref)?.call(target);
}

module.exports = {
  getBuiltinModule,
  loadEnvFile,
  ref,
  unref,
  binding(name) {
    return require('../private_members/shared.js').legacyBinding(`${name}`);
  },
};
