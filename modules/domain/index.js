// The stack of entered domains travels with the async context.
const { AsyncLocalStorage } = require('async_hooks');
const EventEmitter = require('events');
const process = require('process');

const entered = new AsyncLocalStorage({ defaultValue: [] });
const active = () => entered.getStore().at(-1) ?? null;

function report(domain, error, details) {
  if (Object(error) === error) {
    Object.defineProperty(error, 'domain', { value: domain, writable: true, configurable: true });
    Object.assign(error, details);
  }
  domain.emit('error', error);
}

function forwardError(error) {
  if (this.listenerCount('error') === 1) report(this.domain, error, { domainEmitter: this, domainThrown: false });
}

class Domain extends EventEmitter {
  members = [];

  enter() {
    entered.enterWith([...entered.getStore(), this]);
  }

  exit() {
    const stack = entered.getStore();
    if (stack.includes(this)) entered.enterWith(stack.slice(0, stack.lastIndexOf(this)));
  }

  run(fn, ...args) {
    return this.bind(fn).apply(this, args);
  }

  bind(fn) {
    const domain = this;
    return function (...args) {
      domain.enter();
      // An exception leaves the domain entered, so that it gets the error.
      const result = Reflect.apply(fn, this, args);
      domain.exit();
      return result;
    };
  }

  intercept(fn) {
    const [domain, bound] = [this, this.bind(fn)];
    return function (error, ...args) {
      if (error instanceof Error) return report(domain, error, { domainBound: fn, domainThrown: false });
      return bound.apply(this, args);
    };
  }

  add(emitter) {
    emitter.domain?.remove(emitter);
    Object.defineProperty(emitter, 'domain', { value: this, writable: true, configurable: true });
    this.members.push(emitter.on('error', forwardError));
  }

  remove(emitter) {
    emitter.off('error', forwardError).domain = null;
    this.members = this.members.filter((member) => member !== emitter);
  }
}

// The monitor runs just before the runtime looks for a callback that captures the exception.
process.on('uncaughtExceptionMonitor', () => {
  const domain = entered.getStore().findLast((candidate) => candidate.listenerCount('error') > 0);
  if (domain === undefined || process.hasUncaughtExceptionCaptureCallback()) return;
  process.setUncaughtExceptionCaptureCallback((error) => {
    process.setUncaughtExceptionCaptureCallback(null);
    domain.exit();
    report(domain, error, { domainThrown: true });
  });
});

const create = () => new Domain();
module.exports = { Domain, create, createDomain: create };
Object.defineProperty(module.exports, 'active', { get: active, enumerable: true, configurable: true });
Object.defineProperty(process, 'domain', { get: active, set() {}, enumerable: true, configurable: true });
