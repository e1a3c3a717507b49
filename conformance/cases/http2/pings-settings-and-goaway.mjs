import { once } from 'node:events';
import http2 from 'node:http2';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { withPair } from './fixtures/pair.mjs';

const packed = http2.getPackedSettings({ enablePush: false, maxFrameSize: 20_000, customSettings: { 77: 1 } });
console.log(packed.toString('hex'), http2.getUnpackedSettings(packed), http2.getDefaultSettings());

const serverOptions = { settings: { maxConcurrentStreams: 5, customSettings: { 77: 1, 78: 2 } } };
await withPair(
  async ({ server, client }) => {
    const accepted = once(server, 'session');
    console.log(client.connecting, client.remoteSettings, client.state);
    console.log((await once(client, 'remoteSettings'))[0]);
    const [session] = await accepted;
    console.log(await promisify(client.settings).call(client, { initialWindowSize: 10 }), client.pendingSettingsAck);

    session.on('ping', (payload) => console.log('ping', String(payload)));
    await promisify(client.ping).call(client, Buffer.from('12345678'));
    session.altsvc('h2=":8000"', 'https://example.test:81/path');
    console.log(await once(client, 'altsvc'));

    // A stream that is under way outlives the GOAWAY, ten bytes at a time.
    server.on('stream', (stream) => {
      session.goaway(0, 0, Buffer.from('bye'));
      stream.end('longer than the window of ten bytes');
    });
    client.on('goaway', (code, lastStreamID, data) => data && console.log('goaway', code, lastStreamID, String(data)));
    const body = text(client.request());
    await once(client, 'goaway');
    try {
      client.request();
    } catch (error) {
      console.log(error.code);
    }
    console.log(await body, client.closed);
  },
  serverOptions,
  { remoteCustomSettings: [77] },
);
