// The body of a Request or Response, and the methods that read it.
const { Buffer } = require('buffer');

const webStreams = () => require('stream/web');
const blobs = () => require('buffer');

function toBytes(chunk) {
  if (chunk instanceof Uint8Array) return chunk;
  throw new TypeError('Received non-Uint8Array chunk');
}

/**
 * The content of a Request or Response. Web streams are slow to load and to run,
 * so it becomes one only when a script asks for `body`.
 */
class Body {
  #stream;
  #chunks;
  #taken = false;

  /** Takes a source (a Buffer or Blob, which can be read again), a web stream, or an async iterable of bytes. */
  constructor({ source, text, stream, chunks }) {
    this.source = source;
    this.text = text; // that the source was made from
    this.#stream = stream;
    this.#chunks = chunks;
  }

  get length() {
    return this.source?.size ?? this.source?.length;
  }

  get used() {
    return this.#taken || (this.#stream !== undefined && require('stream').isDisturbed(this.#stream));
  }

  get unusable() {
    return this.used || Boolean(this.#stream?.locked);
  }

  get stream() {
    if (this.#stream === undefined) {
      this.#stream = streamOf(this.#taken ? [] : this.#content());
      if (this.#taken) this.#stream.getReader();
    }
    return this.#stream;
  }

  #content() {
    return (
      this.#stream ??
      this.#chunks ??
      (Buffer.isBuffer(this.source) ? [new Uint8Array(this.source)] : this.source.stream())
    );
  }

  /** Uses the body up, and returns a new one with its content. */
  transfer() {
    this.#taken = true;
    return new Body({ source: this.source, text: this.text, stream: this.#stream, chunks: this.#chunks });
  }

  clone() {
    if (this.#stream === undefined && this.source) return new Body({ source: this.source, text: this.text });
    const [kept, stream] = this.stream.tee();
    this.#stream = kept;
    return new Body({ source: this.source, stream });
  }

  /** Uses the body up, and returns an iterable of its chunks for `for await`. */
  take() {
    this.#taken = true;
    return this.#content();
  }

  /** Resolves with decode(bytes), after as many microtasks as Node's reader takes. */
  async readAll(decode = (bytes) => bytes) {
    if (this.#stream === undefined && Buffer.isBuffer(this.source)) {
      this.#taken = true;
      return decode(await await this.source);
    }
    const content = this.take();
    const reader = content.getReader?.();
    const chunks = [];
    if (reader) {
      for (let next = await reader.read(); !next.done; next = await reader.read()) chunks.push(toBytes(next.value));
    } else {
      for await (const chunk of content) chunks.push(toBytes(chunk));
    }
    return decode(Buffer.concat(chunks));
  }
}

function streamOf(chunks) {
  const iterator = (chunks[Symbol.asyncIterator] ?? chunks[Symbol.iterator]).call(chunks);
  return new (webStreams().ReadableStream)({
    type: 'bytes',
    async pull(controller) {
      let next = await iterator.next();
      while (!next.done && next.value.length === 0) next = await iterator.next();
      if (next.done) {
        controller.close();
        controller.byobRequest?.respond(0);
      } else {
        // A byte stream detaches what it is given, and a Buffer may share its memory.
        controller.enqueue(new Uint8Array(typeof next.value === 'string' ? Buffer.from(next.value) : next.value));
      }
    },
    async cancel() {
      await iterator.return?.();
    },
  });
}

function describeContent(init) {
  const fromText = (type, text = `${init}`) => ({ source: Buffer.from(text), text, type: `${type};charset=UTF-8` });
  if (Object(init) !== init) return fromText('text/plain');
  if (init instanceof ArrayBuffer) return { source: Buffer.from(init.slice(0)) };
  if (ArrayBuffer.isView(init))
    return { source: Buffer.from(new Uint8Array(init.buffer, init.byteOffset, init.byteLength)) };
  switch (init[Symbol.toStringTag]) {
    case 'URLSearchParams':
      return fromText('application/x-www-form-urlencoded');
    case 'FormData':
      return require('./multipart.js').encodeMultipart(init);
    case 'Blob':
    case 'File':
      return { source: init, type: init.type };
    case 'ReadableStream':
      return { stream: init };
    default:
      return typeof init[Symbol.asyncIterator] === 'function' ? { stream: streamOf(init) } : fromText('text/plain');
  }
}

/** Makes a Body of what a script gave, and adds its Content-Type to a header list that has none. */
function extractBody(init, headerList) {
  const content = describeContent(init);
  const body = new Body(content);
  if (body.unusable) throw new TypeError('Response body object should not be disturbed or locked');
  if (content.type) headerList.setDefault('content-type', content.type);
  return body;
}

const decodeText = (bytes) =>
  bytes.toString('utf8', bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0);

function decodeForm(bytes, type) {
  if (/^multipart\/form-data\s*(;|$)/i.test(type)) return require('./multipart.js').decodeMultipart(bytes, type);
  if (!/^application\/x-www-form-urlencoded\s*(;|$)/i.test(type)) {
    throw new TypeError('Content-Type was not one of "multipart/form-data" or "application/x-www-form-urlencoded".');
  }
  const form = new (require('./form_data.js').FormData)();
  for (const [name, value] of new (require('url').URLSearchParams)(bytes.toString())) form.append(name, value);
  return form;
}

const decoders = {
  blob: (bytes, type) =>
    new (blobs().Blob)([bytes], {
      type: type
        .split(';')
        .map((part) => part.trim())
        .join(';'),
    }),
  arrayBuffer: (bytes) => new Uint8Array(bytes).buffer,
  text: decodeText,
  json: (bytes) => JSON.parse(decodeText(bytes)),
  formData: decodeForm,
  bytes: (bytes) => new Uint8Array(bytes),
};

/** Adds body, bodyUsed, text() and the like to a class whose state has { body, headers }. */
function includeBody(Class, stateOf) {
  const members = {
    get body() {
      return stateOf(this).body?.stream ?? null;
    },
    get bodyUsed() {
      return stateOf(this).body?.used ?? false;
    },
  };
  for (const [name, decode] of Object.entries(decoders)) {
    // Not async, which would add microtasks to readAll's.
    members[name] = function () {
      try {
        const { body, headers } = stateOf(this);
        if (body?.unusable) throw new TypeError('Body is unusable: Body has already been read');
        const decodeBytes = (bytes) => decode(bytes, headers.get('content-type') ?? '');
        return body ? body.readAll(decodeBytes) : Promise.resolve(decodeBytes(Buffer.alloc(0)));
      } catch (error) {
        return Promise.reject(error);
      }
    };
  }
  Object.defineProperties(Class.prototype, Object.getOwnPropertyDescriptors(members));
}

module.exports = { Body, extractBody, includeBody, toBytes };
