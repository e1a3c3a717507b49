// Resolvers, which send their queries straight to a DNS server. dns and dns/promises each have a class.
const { invalidArgValue, notSupported } = require('internal/errors');
const { validateFunction, validateInt32, validateString, validateUint32 } = require('internal/validators');
const { KINDS, shapeAnswer } = require('./records.js');
const { parseServers, showServer, systemServers } = require('./servers.js');

const DEFAULT_TIMEOUT = 2000;
const DEFAULT_TRIES = 4;
const SUFFIXES = { A: '4', AAAA: '6' };

/** { servers, tries, timeout, maxTimeout, running }, where running holds what cancels each query. */
const kSettings = Symbol('settings');

class ResolverBase {
  constructor(options = undefined) {
    const { timeout = -1, tries = DEFAULT_TRIES, maxTimeout = 0 } = { ...options };
    this[kSettings] = {
      timeout: validateInt32(timeout, 'options.timeout', -1) > 0 ? timeout : DEFAULT_TIMEOUT,
      tries: validateInt32(tries, 'options.tries', 1),
      maxTimeout: validateUint32(maxTimeout, 'options.maxTimeout'),
      servers: systemServers(),
      running: new Set(),
    };
  }

  cancel() {
    for (const cancel of this[kSettings].running) cancel();
  }

  getServers() {
    return this[kSettings].servers.map(showServer);
  }

  setServers(servers) {
    this[kSettings].servers = parseServers(servers);
  }

  setLocalAddress() {
    throw notSupported('resolver.setLocalAddress()');
  }
}

function queryError(code, syscall, hostname) {
  const message = hostname ? `${syscall} ${code} ${hostname}` : `${syscall} ${code}`;
  return Object.assign(new Error(message), { errno: undefined, code, syscall }, hostname ? { hostname } : null);
}

function ask(resolver, { name, kind, syscall, hostname = name, withTtl }, callback) {
  const settings = resolver[kSettings];
  const cancel = binding.ask(name, kind, settings, (code, records) => {
    settings.running.delete(cancel);
    if (code) callback(queryError(code, syscall, hostname));
    else callback(null, shapeAnswer(records, kind, withTtl));
  });
  settings.running.add(cancel);
}

const titleOf = (kind) => kind[0] + kind.slice(1).toLowerCase();

function questionFor(kind, name, options) {
  return { name: validateString(name, 'name'), kind, syscall: `query${titleOf(kind)}`, withTtl: options?.ttl };
}

/** By method, what turns its arguments, less any callback, into a question. */
const QUESTIONS = {
  resolve(name, kind = 'A') {
    if (!KINDS.includes(validateString(kind, 'rrtype'))) throw invalidArgValue('rrtype', kind);
    return questionFor(kind, name);
  },
  reverse(ip) {
    const name = binding.reverseName(validateString(ip, 'name'));
    if (name === '') throw queryError('EINVAL', 'getHostByAddr', ip);
    return { name, kind: 'PTR', syscall: 'getHostByAddr', hostname: ip };
  },
};
for (const kind of KINDS) QUESTIONS[`resolve${SUFFIXES[kind] ?? titleOf(kind)}`] = questionFor.bind(null, kind);

class Resolver extends ResolverBase {}
const { Resolver: PromisesResolver } = { Resolver: class extends ResolverBase {} };

for (const [method, toQuestion] of Object.entries(QUESTIONS)) {
  Resolver.prototype[method] = function (name, option, callback = option) {
    const question = toQuestion(name, typeof option === 'function' ? undefined : option);
    ask(this, question, validateFunction(callback, 'callback'));
  };
  PromisesResolver.prototype[method] = function (name, option) {
    const question = toQuestion(name, option);
    return new Promise((resolve, reject) =>
      ask(this, question, (error, answer) => (error ? reject(error) : resolve(answer))),
    );
  };
}

/** The resolver behind both modules' own functions. */
const shared = new ResolverBase();

function exportsFor(Class) {
  const methods = ['getServers', 'setServers', ...Object.keys(QUESTIONS)];
  return { Resolver: Class, ...Object.fromEntries(methods.map((name) => [name, Class.prototype[name].bind(shared)])) };
}

module.exports = { withCallbacks: exportsFor(Resolver), withPromises: exportsFor(PromisesResolver) };
