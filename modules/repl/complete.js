// Tab completion.
function namesOf(value) {
  const names = new Set();
  for (let object = Object(value); object !== null; object = Object.getPrototypeOf(object)) {
    for (const name of Object.getOwnPropertyNames(object)) if (/^[a-z_$][\w$]*$/i.test(name)) names.add(name);
  }
  return [...names].sort();
}

// Completes a dotted path such as `process.me`. It calls no function but getters.
function complete(line) {
  const [typed, path, start] = /((?:[a-z_$][\w$]*\.)*)([\w$]*)$/i.exec(line);
  try {
    const owner = path ? binding.evaluate('REPL0', path.slice(0, -1))[0] : globalThis;
    const matches = owner == null || typed === '' ? [] : namesOf(owner).filter((name) => name.startsWith(start));
    return [matches.map((name) => path + name), typed];
  } catch {
    return [[], typed];
  }
}

module.exports = { complete };
