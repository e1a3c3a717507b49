const http = require('http');
const { listen, exchange, request } = require('./fixtures/wire.cjs');

function spy(object, name) {
  const original = object[name];
  object[name] = function (...args) {
    console.log(name);
    object[name] = original;
    return original.apply(this, args);
  };
}
function Response(...args) {
  http.ServerResponse.call(this, ...args);
}
Object.setPrototypeOf(Response.prototype, http.ServerResponse.prototype);
class Request extends http.IncomingMessage {}

async function serve(options) {
  spy(http.ServerResponse.prototype, 'assignSocket');
  const server = http.createServer(options, (req, res) => {
    spy(res, 'writeHead');
    spy(req.socket, 'write');
    console.log(req instanceof Request, res instanceof Response);
    new Proxy(res, {}).statusCode = 202;
    res.end('done');
  });
  server.on('connection', (socket) => socket.on('data', (chunk) => console.log('saw', chunk.length, 'bytes')));
  console.log(JSON.stringify(await exchange(await listen(server), request('GET /', 'Connection: close'))));
  server.close();
}
serve({}).then(() => serve({ IncomingMessage: Request, ServerResponse: Response }));
