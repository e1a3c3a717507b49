// A tracer listens on these, and may add a header. The channels of http's client stay quiet.
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import http from 'node:http';

const steps = ['create', 'bodySent', 'headers', 'trailers', 'error'].map((step) => `undici:request:${step}`);
const connecting = ['beforeConnect', 'connected', 'connectError', 'sendHeaders'].map((step) => `undici:client:${step}`);
for (const name of [...steps, ...connecting, 'http.client.request.created', 'http.client.request.start']) {
  subscribe(name, ({ request, response, error, connectParams }) => {
    const details = [request?.method, request?.path, response?.statusCode, error?.code, connectParams?.hostname];
    console.log(name, ...details.filter(Boolean));
    if (name.endsWith('create')) request.addHeader('x-trace', 't1');
  });
}

const server = http.createServer((req, res) => res.setHeader('connection', 'close').end(`trace ${req.headers['x-trace']}`));
await once(server.listen(0, '127.0.0.1'), 'listening');
const url = `http://127.0.0.1:${server.address().port}/item`;
console.log(await (await fetch(url)).text());
await new Promise((resolve) => server.close(resolve));
await fetch(url).catch((error) => console.log(error.message));
