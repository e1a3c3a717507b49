// Runs each program of a JSON list on stdin, and prints a line of what it logged.
const { readFileSync, writeSync } = require('node:fs');
const { types } = require('node:util');

const AsyncFunction = (async () => {}).constructor;
const MAX_STEPS = 300;
const targets = new WeakMap();
const spies = new WeakSet();
let lines, steps, meddled;

/** Describes a value without running any of the program's code. Errors show their class alone. */
function show(value, depth = 0) {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (Object(value) !== value) return Object.is(value, -0) ? '-0' : String(value);
  if (targets.has(value)) return `proxy ${show(targets.get(value), depth)}`;
  if (types.isNativeError(value)) return Object.getPrototypeOf(value)?.name;
  if (typeof value === 'function') return `function ${show(Object.getOwnPropertyDescriptor(value, 'name')?.value, 9)}`;
  if (value === globalThis || depth > 3) return '…';
  if (types.isDate(value)) return `date ${Date.prototype.getTime.call(value)}`;
  const entries = [];
  if (types.isMap(value))
    Map.prototype.forEach.call(value, (...pair) => entries.push(show(pair.slice(0, 2), depth + 1)));
  if (types.isSet(value)) Set.prototype.forEach.call(value, (item) => entries.push(show(item, depth + 1)));
  for (const key of Reflect.ownKeys(value)) {
    const property = Object.getOwnPropertyDescriptor(value, key);
    const flags = ['writable', 'enumerable', 'configurable'].map((flag) => (property[flag] ? '' : flag[0])).join('');
    entries.push(
      `${String(key)}${flags && `/${flags}`}: ${'value' in property ? show(property.value, depth + 1) : 'get'}`,
    );
  }
  return Array.isArray(value) ? `[${entries}]` : `{${entries}}`;
}

/** The last of the rounds that make a function hot. */
const LAST = 24;

function attempt(site, thing, round) {
  try {
    return site(thing, round);
  } catch (error) {
    return error;
  }
}

const helpers = {
  LAST,
  /** Returns what each site last gave for two things. Like the next two, it uses nothing that can be meddled with. */
  hot(sites, first, second) {
    const results = { __proto__: null };
    for (let at = 0; at < sites.length; at++) {
      for (let round = 0; round <= LAST; round++) {
        results[`t${at}`] = attempt(sites[at], first, round);
        if (round % 8 === 0) results[`u${at}`] = attempt(sites[at], second, round);
      }
    }
    return results;
  },
  /** Changes a built-in, until mend(). */
  meddle(object, key, value) {
    meddled = { object, key, former: Object.getOwnPropertyDescriptor(object, key), earlier: meddled };
    object[key] = value;
  },
  mend() {
    for (; meddled; meddled = meddled.earlier) {
      const { object, key, former } = meddled;
      if (former) Object.defineProperty(object, key, former);
      else delete object[key];
    }
    Array.prototype.length = 0;
  },
  log(value) {
    lines.push(show(value));
    return value;
  },
  /** Ends loops and recursion. */
  step() {
    if (++steps > MAX_STEPS) throw new EvalError();
  },
  proxy(target, handler = {}) {
    if (spies.has(target)) return target; // engines differ in the order of their checks on a target
    const made = new Proxy(target, handler);
    targets.set(made, target);
    return made;
  },
  /** A proxy that logs its traps. */
  spy(target) {
    const trap =
      (_, name) =>
      (...args) => {
        helpers.step();
        lines.push(`${name} ${typeof args[1] === 'string' ? args[1] : ''}`);
        return Reflect[name](...args);
      };
    const made = helpers.proxy(target, new Proxy({}, { get: trap }));
    spies.add(made);
    return made;
  },
  zone(name) {
    if (process.env.TZ !== name) process.env.TZ = name;
  },
};

process.on('unhandledRejection', () => {});
(async () => {
  for (const source of JSON.parse(readFileSync(0, 'utf8'))) {
    lines = [];
    steps = 0;
    try {
      await new AsyncFunction(...Object.keys(helpers), source)(...Object.values(helpers));
    } catch (error) {
      lines.push(`threw ${show(error)}`);
    }
    await new Promise(setImmediate);
    let line = Buffer.from(`${JSON.stringify(lines)}\n`);
    while (line.length > 0) line = line.subarray(writeSync(1, line));
  }
})();
