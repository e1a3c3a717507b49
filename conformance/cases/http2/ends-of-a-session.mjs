// What each end sees when a session ends while a response is under way.
import { once } from 'node:events';
import { eventsOf, withPair } from './fixtures/pair.mjs';

const endings = {
  'the client closes': ({ client, stream }) => client.close() ?? stream.end(),
  'the server closes': ({ session, stream }) => session.close() ?? stream.end(),
  'the client is destroyed': ({ client }) => client.destroy(),
  'the server is destroyed': ({ session }) => session.destroy(),
  'the client fails': ({ client }) => client.destroy(new Error('failed')),
  'the server fails': ({ session }) => session.destroy(new Error('failed')),
  'the server gives a code': ({ session }) => session.destroy(11),
  'the socket is cut': ({ socket }) => socket.destroy(),
};

for (const [name, end] of Object.entries(endings)) {
  await withPair(async ({ server, client }) => {
    const [accepted, served] = [once(server, 'connection'), once(server, 'stream')];
    const request = client.request({ ':method': 'POST' }).end('question');
    const [[socket], [stream]] = await Promise.all([accepted, served]);
    const { session } = stream;
    stream.resume().write('part');
    await once(request, 'data');
    await new Promise((answered) => client.ping(answered));

    const seen = [client, request, session, stream].map(eventsOf);
    end({ client, session, socket, stream });
    const [ofClient, ofRequest, ofSession, ofStream] = await Promise.all(seen);
    console.log(`${name}\n  client: ${ofClient} | ${ofRequest} (${request.rstCode})`);
    console.log(`  server: ${ofSession} | ${ofStream} (${stream.rstCode})`);
  });
}
