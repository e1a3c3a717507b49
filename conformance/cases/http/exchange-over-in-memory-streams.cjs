// With no kernel between them, a server's and a client's events have one order.
const http = require('node:http');
const { duplexPair } = require('node:stream');

function watch(label, emitter, events) {
  for (const event of events) emitter.on(event, () => console.log(label, event));
}

const [near, far] = duplexPair();
const server = http.createServer((req, res) => {
  watch('server req', req, ['data', 'end', 'close']);
  watch('server res', res, ['finish', 'close']);
  req.pipe(res);
});
server.emit('connection', far);

const req = http.request({ method: 'POST', createConnection: () => near });
req.on('response', (res) => watch('client res', res, ['data', 'end', 'close']));
watch('client req', req, ['socket', 'finish', 'response', 'close']);
req.end('ping');
