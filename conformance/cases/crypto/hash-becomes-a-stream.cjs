// A hash or a cipher is a whole stream, whichever of its members is touched first.
const crypto = require('crypto');

const early = crypto.createHash('sha1');
console.log('pipe' in early, '_writableState' in early, early.writable, early.unknown);

const { Transform } = require('stream');
console.log(early instanceof Transform, crypto.createHmac('sha1', 'key') instanceof require('events'));
console.log(crypto.createHash('sha1', { highWaterMark: 7 }).readableHighWaterMark);

const doomed = crypto.createHash('sha1');
doomed.destroyed = true;
console.log(doomed._readableState.destroyed, doomed._writableState.destroyed);

const cipher = crypto.createCipheriv('aes-128-ecb', Buffer.alloc(16), null);
cipher.once('end', () => console.log('end'));
cipher.on('data', (chunk) => console.log(chunk.toString('hex')));
cipher.end('6162', 'hex');
console.log(crypto.createHash('md5').update('a').setEncoding('hex').end('b').read());
