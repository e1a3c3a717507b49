// Views of a resizable ArrayBuffer follow its end, or fall out of bounds and come back.
const buffer = new ArrayBuffer(4, { maxByteLength: 16 });
const [following, fixed, data] = [new Uint16Array(buffer), new Uint8Array(buffer, 1, 3), new DataView(buffer, 1)];
fixed.fill(7);
for (const length of [9, 2, 4]) {
  buffer.resize(length);
  console.log(buffer.byteLength, following.join(), fixed.length, fixed[2], data.byteLength);
}
console.log(following.map((value, index) => (buffer.resize(2), value ?? index)), buffer.resizable, buffer.transfer().maxByteLength);
for (const misuse of [() => fixed.at(0), () => buffer.resize(1), () => new ArrayBuffer(2, { maxByteLength: 1 })]) {
  try {
    misuse();
  } catch (error) {
    console.log(error.name);
  }
}
