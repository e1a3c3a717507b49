// ALPN chooses the protocol, and one handler serves both.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import http2 from 'node:http2';
import https from 'node:https';
import { text } from 'node:stream/consumers';

const [ca, cert, key] = ['ca.pem', 'server.pem', 'server.key'].map((name) =>
  readFileSync(new URL(`../tls/fixtures/${name}`, import.meta.url)),
);

for (const allowHTTP1 of [true, false]) {
  const server = http2.createSecureServer({ cert, key, allowHTTP1, origins: ['https://other.test'] }, (request, response) =>
    response.end(`${request.httpVersion} ${request.socket.alpnProtocol} ${request.socket.encrypted}`),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const options = { ca, host: '127.0.0.1', port: server.address().port, servername: 'localhost' };

  const client = http2.connect(`https://localhost:${options.port}`, options);
  console.log(await text(client.request()), client.alpnProtocol, client.originSet.at(-1));
  const [response] = await once(https.get({ ...options, agent: false }), 'response');
  const body = await text(response);
  console.log(response.statusCode, allowHTTP1 && body);

  server.close();
  await once(client, 'close');
}
