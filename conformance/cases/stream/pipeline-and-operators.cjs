const { Duplex, PassThrough, Readable, Writable, compose, duplexPair } = require('stream');
const { json, text } = require('stream/consumers');
const { pipeline } = require('stream/promises');

async function* upper(source) {
  for await (const chunk of source) yield `${chunk}`.toUpperCase();
}
const failure = (promise) => promise.then(null, (error) => error.code ?? error.message);
const numbers = () => Readable.from([1, 2, 3, 4, 5]);

(async () => {
  console.log(await pipeline(['a', 'b'], upper, new PassThrough(), text));
  const source = new Readable({ read: () => source.push('x') });
  const refusing = new Writable({ write: (_chunk, _encoding, callback) => callback(new Error('refused')) });
  console.log(await failure(pipeline(source, refusing)), source.destroyed);
  const signal = AbortSignal.abort();
  console.log(await failure(pipeline(new PassThrough(), new PassThrough(), { signal })));

  const doubled = numbers().map(async (n) => n * 2, { concurrency: 2 });
  console.log(await doubled.filter((n) => n > 2).drop(1).take(2).toArray());
  console.log(await numbers().flatMap((n) => [n, n]).reduce((sum, n) => sum + n));
  console.log(await numbers().some((n) => n > 4), await numbers().every((n) => n > 4), await numbers().find((n) => n > 2));
  console.log(await failure(numbers().forEach(() => Promise.reject(new Error('stopped')))));

  console.log(await text(compose(upper, new PassThrough(), upper).end('composed')));
  console.log(await json(Duplex.from(Promise.resolve('{"a":1}'))));
  const [left, right] = duplexPair();
  left.end('across');
  console.log(await text(right));

  const abandoned = numbers();
  for await (const n of abandoned) if (n === 2) break;
  console.log(abandoned.destroyed);
  const split = new PassThrough().setEncoding('utf8');
  for (const byte of Buffer.from('é🎉')) split.write(Buffer.of(byte));
  console.log((await split.end().toArray()).join(''));
})();
