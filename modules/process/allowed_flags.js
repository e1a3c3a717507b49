// process.allowedNodeEnvironmentFlags: a Set that cannot change, and that knows each flag's spellings.
const flags = binding.environmentFlags();

class NodeEnvironmentFlagsSet extends Set {
  has(flag) {
    if (typeof flag !== 'string') return false;
    const name = flag.replace(/=.*/s, '').replaceAll('_', '-');
    return ['', ...(name.startsWith('-') ? [] : ['-', '--'])].some((dashes) => flags.includes(dashes + name));
  }

  add() {
    return this;
  }

  delete() {
    return false;
  }

  clear() {}
}

exports.allowedNodeEnvironmentFlags = Object.freeze(
  Object.setPrototypeOf(new Set(flags), NodeEnvironmentFlagsSet.prototype),
);
