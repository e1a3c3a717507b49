// nock answers for fetch and http alike, and lets the rest through.
import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import nock from 'nock';

const server = http.createServer((request, response) => response.end('the real server')).listen(0, '127.0.0.1');
await once(server, 'listening');
const origin = `http://127.0.0.1:${server.address().port}`;

const scope = nock(origin, { allowUnmocked: true }).get('/a').twice().reply(200, 'mocked');
scope.post('/echo', { n: 1 }).reply(201, { saved: true });

console.log(await (await fetch(`${origin}/a`)).text());
const [response] = await once(http.get(`${origin}/a`), 'response');
console.log(await text(response));
const headers = { 'content-type': 'application/json' };
const posted = await fetch(`${origin}/echo`, { method: 'POST', headers, body: '{"n":1}' });
console.log(posted.status, await posted.json(), scope.isDone());
console.log(await (await fetch(`${origin}/other`)).text());
server.closeAllConnections();
server.close();
