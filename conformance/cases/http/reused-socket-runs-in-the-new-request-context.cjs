const { AsyncLocalStorage } = require('node:async_hooks');
const { ca, identity, listen } = require('../tls/fixtures/identities.cjs');

const storage = new AsyncLocalStorage();
let finishResponse;

function answerInTwoParts(req, res) {
  req.resume();
  res.write('a');
  finishResponse = () => res.end('b');
}

function ask(protocol, options) {
  const req = protocol.request({ ...options, method: 'POST' });
  const stores = {};
  const note = (event) => () => (stores[event] = storage.getStore());
  for (const event of ['socket', 'finish', 'response', 'timeout', 'close']) req.on(event, note(event));
  req.on('response', (res) => {
    res.on('data', note('data')).on('end', note('end'));
    req.setTimeout(20, () => finishResponse());
  });
  req.end('x');
  return new Promise((resolve) => req.on('close', () => setImmediate(resolve))).then(() => {
    console.log(req.reusedSocket, Object.keys(stores).length, new Set(Object.values(stores)));
  });
}

(async () => {
  for (const protocol of [require('node:http'), require('node:https')]) {
    const server = protocol.createServer(identity('server'), answerInTwoParts);
    const options = { ...(await listen(server)), agent: new protocol.Agent({ ca, keepAlive: true, maxSockets: 1 }) };
    await storage.run('one', ask, protocol, options);
    await storage.run('two', ask, protocol, options);
    await ask(protocol, options);
    options.agent.destroy();
    server.close();
  }
})();
