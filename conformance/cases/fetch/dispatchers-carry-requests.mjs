// A dispatcher is how undici's MockAgent and ProxyAgent get hold of fetch.
import { gzipSync } from 'node:zlib';

const toBuffers = (texts) => texts.map((text) => Buffer.from(text));
const named = (name) => ({
  async dispatch({ method, origin, path, headers, body }, handler) {
    let sent = '';
    handler.onConnect((reason) => aborted.add(`${path} ${reason.name}`));
    for await (const chunk of body ?? []) sent += Buffer.from(chunk);
    console.log(name, method, origin, path, headers['x-mine'], headers['content-length'], sent);
    if (path === '/fails') return handler.onError(new Error('no such mock'));
    if (path === '/hangs') return controller.abort();
    const isMoved = path === '/moved';
    const fields = isMoved ? ['location', '/here?q'] : ['content-encoding', 'gzip', 'x-a', '1', 'x-a', '2'];
    handler.onHeaders(isMoved ? 307 : 201, toBuffers(fields), () => {}, 'Made');
    if (!isMoved) handler.onData(gzipSync('answer'));
    handler.onComplete([]);
  },
});
const aborted = new Set();
const controller = new AbortController();

async function show(input, init) {
  try {
    const response = await fetch(input, init);
    console.log(response.status, response.statusText, response.url, response.headers.get('x-a'), await response.text());
  } catch (error) {
    console.log(error.name, error.cause?.message);
  }
}

const origin = 'http://127.0.0.1:2';
await show(`${origin}/moved`, { dispatcher: named('option'), method: 'PUT', body: 'é', headers: { 'x-mine': 'yes' } });
await show(new Request(`${origin}/`, { dispatcher: named('of the request') }));
for (const version of [1, 2]) globalThis[Symbol.for(`undici.globalDispatcher.${version}`)] = named('global');
await show(`${origin}/fails`);
await show(`${origin}/hangs`, { signal: controller.signal });
console.log(aborted.has('/hangs AbortError'));
