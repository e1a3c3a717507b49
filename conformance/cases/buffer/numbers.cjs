const attempt = require('./fixtures/attempt.cjs');

const bytes = Buffer.from('80ff7f0001fe9a3c', 'hex');
for (const name of Object.keys(Buffer.prototype).filter((key) => key.startsWith('read')).sort()) {
  const value = bytes[name](0, 5);
  const copy = Buffer.alloc(8);
  console.log(name, value, copy[name.replace('read', 'write')](value, 0, 5), copy.toString('hex'));
}
attempt(
  () => bytes.readUInt32LE(5),
  () => bytes.readUInt8(0.5),
  () => bytes.readUInt8('0'),
  () => bytes.readIntBE(0, 7),
  () => Buffer.alloc(1).readUInt16BE(),
  () => bytes.writeInt8(128),
  () => bytes.writeUIntLE(2 ** 48, 0, 6),
  () => bytes.writeBigInt64BE(2n ** 63n),
  () => bytes.writeBigUInt64BE(-1n),
);
