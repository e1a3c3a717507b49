// A stream that is destroyed after its last chunk, but before its event, has not closed prematurely.
const { Readable, Writable, finished } = require('stream');

const watch = (label, stream) => (finished(stream, (error) => console.log(label, error?.code)), stream);
const accept = (_chunk, _encoding, callback) => callback();

watch('in _final', new Writable({ write: accept, final() {} })).end('a').destroy();
watch('in _write', new Writable({ write() {} })).end('a').destroy();
for (const chunks of [[null], ['unread', null]]) {
  const readable = watch(`after ${JSON.stringify(chunks)}`, new Readable({ read() {} }));
  for (const chunk of chunks) readable.push(chunk);
  readable.destroy();
}
