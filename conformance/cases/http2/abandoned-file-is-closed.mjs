// A stream that is destroyed while its file is being read lets go of the file.
import { once } from 'node:events';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { withPair } from './fixtures/pair.mjs';

const { ino } = fs.statSync(import.meta.filename);

function isOurFile(fd) {
  try {
    return fs.fstatSync(fd).ino === ino;
  } catch {
    return false;
  }
}
const isOpen = () => Array.from({ length: 100 }, (_, fd) => fd).some(isOurFile);

await withPair(async ({ server, client }) => {
  server.on('stream', (stream) => {
    function statCheck() {
      console.log('open at first:', isOpen());
      process.nextTick(() => stream.destroy());
    }
    stream.respondWithFile(import.meta.filename, {}, { statCheck });
  });
  await once(client.request().resume(), 'close');
  for (let tries = 0; tries < 1000 && isOpen(); tries++) await sleep(5);
  console.log('open in the end:', isOpen());
});
