import { resolveObjectURL } from 'node:buffer';

const source = Uint8Array.of(33);
const blob = new Blob(['hé', new Blob(['llo']), source, 7], { type: 'Text/Plain' });
source[0] = 0;
console.log(blob, await blob.text(), await blob.slice(-3, -1).bytes(), (await blob.arrayBuffer()).byteLength);
const streamed = [];
for await (const chunk of blob.stream()) streamed.push(...chunk);
console.log(streamed.join());

const file = new File([blob], 'notes.txt', { lastModified: 5 });
console.log(file, file instanceof Blob, String(file));

const url = URL.createObjectURL(blob);
console.log(await resolveObjectURL(url).text());
URL.revokeObjectURL(url);
console.log(resolveObjectURL(url));
