// This is how pngjs reads an image synchronously.
const zlib = require('node:zlib');

const text = Array.from({ length: 400 }, (_, at) => at).join();
const inflater = new zlib.Inflate({ chunkSize: 64 });
let [input, result, room] = [zlib.deflateSync(text), '', 0];
while (room === 0) {
  const target = inflater._outBuffer;
  const left = inflater._handle.writeSync(zlib.constants.Z_FINISH, input, 0, input.length, target, inflater._outOffset, 64);
  room = left ? left[1] : inflater._writeState[0];
  input = input.subarray(input.length - (left ? left[0] : inflater._writeState[1]));
  result += target.toString('latin1', 0, 64 - room);
}
console.log(result === text);
