// A request that an undici Dispatcher carries: a MockAgent, a ProxyAgent, or an Agent with settings of its own.
const { Buffer } = require('buffer');
const { Readable } = require('stream');
const { Body } = require('./body.js');
const { Download } = require('./download.js');

// A mock matches the body as the script gave it.
function bodyFor(dispatcher, body) {
  if (body === null) return null;
  if (dispatcher.isMockActive) return body.text ?? body.source ?? body.stream;
  return (async function* () {
    yield* body.take();
  })();
}

function load(request, headers) {
  const { url, method, signal, dispatcher, body } = request;
  const options = {
    path: url.pathname + url.search,
    origin: url.origin,
    method,
    body: bodyFor(dispatcher, body),
    headers: Object.fromEntries(headers),
    maxRedirections: 0,
  };
  return new Promise((resolve, reject) => {
    let abortRequest;
    let res;
    let isDone = false;

    function stop(error) {
      if (!isDone) abortRequest?.(error);
      isDone = true;
      signal?.removeEventListener('abort', abort);
    }
    function fail(error) {
      stop(error);
      reject(error);
      res?.destroy(error);
    }
    const abort = () => fail(signal.reason);
    signal?.addEventListener('abort', abort);

    function onHeaders(status, raw, resume, statusText) {
      if (status < 200) return true;
      const rawHeaders = raw.flatMap((item, at) =>
        at % 2 === 0 ? [] : [item].flat().flatMap((value) => [raw[at - 1], value]),
      );
      const texts = rawHeaders.map((item) => item.toString('latin1'));
      const valuesOf = (name) => texts.filter((_, at) => at % 2 === 1 && texts[at - 1].toLowerCase() === name);
      res = new Readable({ read: () => void resume?.() });
      res.headers = { 'content-encoding': valuesOf('content-encoding').join(', ') || undefined };
      // Whoever reads the body later finds the error in res.errored.
      res.on('error', () => {}).on('close', stop);
      resolve({
        status,
        statusText: statusText ?? '',
        rawHeaders: texts,
        location: valuesOf('location')[0],
        open: () => new Body({ chunks: new Download(res, signal) }),
        discard: () => void (isDone ? res.resume() : res.destroy()),
      });
      return true;
    }

    const handler = {
      onConnect(given) {
        abortRequest = given;
        if (isDone) given(signal?.reason);
      },
      onHeaders,
      onData: (chunk) => res.push(Buffer.from(chunk)),
      onComplete() {
        isDone = true;
        res.push(null);
      },
      onError(error) {
        isDone = true;
        fail(error);
      },
    };
    try {
      dispatcher.dispatch(options, handler);
    } catch (error) {
      handler.onError(error);
    }
  });
}

module.exports = { load };
