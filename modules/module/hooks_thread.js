// The thread behind module.register, and the messages that it trades with register.js.
const { nodeError } = require('internal/errors');

// Cloning an error drops its code.
const failure = (error) => ({ failed: true, error, code: error?.code });

function outcomeOf(action) {
  try {
    return { value: action() };
  } catch (error) {
    return failure(error);
  }
}

function unwrap({ value, failed, error, code }) {
  if (failed) throw code === undefined ? error : Object.assign(error, { code });
  return value;
}

// Asynchronous hooks get none, which tells them that the CommonJS loader will read it.
const withoutCommonJSSource = (result) => (result.format === 'commonjs' ? { ...result, source: null } : result);

// Imports a module on this thread, through hooks that answer later than the loader can wait.
// So each attempt stops at the first question without an answer, and the next gets further.
async function importThrough(runChain, parentURL, specifier) {
  const answers = new Map();
  let pending;
  const hookFor = (step) => (subject, context, next) => {
    if (!context.conditions.includes('import')) return next(subject, context);
    const key = `${step} ${context.parentURL} ${subject}`;
    const answer = answers.get(key);
    if (answer)
      return { ...(step === 'load' && answer.source == null ? next(subject, answer) : answer), shortCircuit: true };
    pending = async () => answers.set(key, await runChain(step, subject, context, next));
    throw new Error('The answer is pending');
  };
  for (;;) {
    pending = undefined;
    const hooks = require('./hooks.js').registerHooks({ resolve: hookFor('resolve'), load: hookFor('load') });
    const imported = binding.importFrom(parentURL, specifier);
    hooks.deregister();
    if (!pending) return imported;
    await imported.catch(pending);
  }
}

function serve() {
  const threads = require('worker_threads');
  threads.isInternalThread = true;
  const { port, sent } = threads.workerData;
  const registered = [];
  const awaitingLoader = [];

  function send(message) {
    port.postMessage(message);
    Atomics.add(sent, 0, 1);
    Atomics.notify(sent, 0);
  }

  function askLoader(subject, context) {
    port.ref();
    send({ next: [subject, context] });
    return new Promise((resolve) => awaitingLoader.push(resolve)).then(unwrap);
  }

  async function register(specifier, parentURL, data) {
    const hooks = await (registered.length > 0
      ? importThrough(runChain, parentURL, specifier)
      : binding.importFrom(parentURL, specifier));
    await hooks.initialize?.(data);
    registered.push(hooks);
  }

  function runChain(step, subject, context, byDefault = askLoader) {
    const chain = registered.map((hooks) => hooks[step]).filter((hook) => hook !== undefined);
    let reachedEnd = false;
    const nextAfter = (count) => async (nextSubject, changes) => {
      Object.assign(context, changes);
      reachedEnd ||= count === 0;
      if (count === 0) return byDefault(nextSubject, context);
      const result = await chain[count - 1](nextSubject, context, nextAfter(count - 1));
      if (reachedEnd || result?.shortCircuit) return result;
      const message = `The "${step}" hook neither called the next one nor returned shortCircuit: true`;
      throw nodeError(Error, 'ERR_LOADER_CHAIN_INCOMPLETE', message);
    };
    return nextAfter(chain.length)(subject);
  }

  port.on('message', async ({ step, args, ...answer }) => {
    if (step === undefined) awaitingLoader.shift()(answer);
    // While a hook is at work only it keeps the thread alive, so one that never answers ends it.
    if (awaitingLoader.length === 0) port.unref();
    if (step === undefined) return;
    try {
      send({ value: await (step === 'register' ? register(...args) : runChain(step, ...args)) });
    } catch (error) {
      send(failure(error));
    }
    port.ref();
  });
  require('process').on('exit', () => send({ ended: true }));
}

module.exports = { outcomeOf, serve, unwrap, withoutCommonJSSource };
