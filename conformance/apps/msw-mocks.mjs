// msw's handlers answer for fetch and http alike. Nothing listens on the port.
import { once } from 'node:events';
import nodeHttp from 'node:http';
import { json } from 'node:stream/consumers';
import { http, HttpResponse } from 'msw';
import { setupServer } from 'msw/node';

const origin = 'http://127.0.0.1:9999';
const mocks = setupServer(
  http.get(`${origin}/users/:id`, ({ params }) => HttpResponse.json({ id: params.id })),
  http.post(`${origin}/upper`, async ({ request }) => HttpResponse.text((await request.text()).toUpperCase())),
  http.get(`${origin}/down`, () => HttpResponse.error()),
);
mocks.listen();

console.log(await (await fetch(`${origin}/users/1`)).json());
const [response] = await once(nodeHttp.get(`${origin}/users/2`), 'response');
console.log(await json(response));
console.log(await (await fetch(`${origin}/upper`, { method: 'POST', body: 'quiet' })).text());
await fetch(`${origin}/down`).catch((error) => console.log(error.name));
mocks.close();
