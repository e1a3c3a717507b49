// http2-two-services.buggy.cjs without its race.
const assert = require('node:assert');
const { once } = require('node:events');
const http2 = require('node:http2');

async function startService(answer) {
  const server = http2.createServer((_request, response) => response.end(answer));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const session = http2.connect(`http://127.0.0.1:${server.address().port}`);
  await once(session, 'remoteSettings');
  return { ask: () => session.request(), close: () => session.close(() => server.close()) };
}

async function main() {
  const [prices, rates] = [await startService('20'), await startService('3')];
  const order = { price: 0, total: 0 };
  const priced = prices.ask().on('data', (text) => {
    order.price = Number(text);
  });
  await once(priced, 'close');
  const converted = rates.ask().on('data', (text) => {
    order.total = order.price * Number(text);
  });
  await once(converted, 'close');
  assert.strictEqual(order.total, 60);
  prices.close();
  rates.close();
}
main();
