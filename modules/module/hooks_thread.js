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

function serve() {
  const { port, sent } = require('worker_threads').workerData;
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
    const importFromParent = require('vm').compileFunction('return import(name)', ['name'], { filename: parentURL });
    const hooks = await importFromParent(specifier);
    await hooks.initialize?.(data);
    registered.push(hooks);
  }

  function runChain(step, subject, context) {
    const chain = registered.map((hooks) => hooks[step]).filter((hook) => hook !== undefined);
    let reachedEnd = false;
    const nextAfter = (count) => async (nextSubject, changes) => {
      Object.assign(context, changes);
      reachedEnd ||= count === 0;
      if (count === 0) return askLoader(nextSubject, context);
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

module.exports = { outcomeOf, serve, unwrap };
