// With undici's MockAgent as the global dispatcher, fetch never reaches the server.
import { once } from 'node:events';
import http from 'node:http';
import { Agent, MockAgent, setGlobalDispatcher } from 'undici';

const server = http.createServer((request, response) => response.end('the real server')).listen(0, '127.0.0.1');
await once(server, 'listening');
const origin = `http://127.0.0.1:${server.address().port}`;

const agent = new MockAgent();
agent.disableNetConnect();
agent.get(origin).intercept({ path: '/mocked' }).reply(200, 'mocked');
setGlobalDispatcher(agent);
console.log(await (await fetch(`${origin}/mocked`)).text());
await fetch(`${origin}/other`).catch((error) => console.log(error.message, error.cause.code));

setGlobalDispatcher(new Agent());
console.log(await (await fetch(`${origin}/other`)).text());
server.closeAllConnections();
server.close();
