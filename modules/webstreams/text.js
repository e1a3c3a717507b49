// TextEncoderStream and TextDecoderStream.
const { TextDecoder, TextEncoder } = require('encoding');
const { exposeInterface } = require('../internal/web_interface.js');
const { TransformStream } = require('./transform.js');

const endsInsidePair = (text) => (text.charCodeAt(text.length - 1) & 0xfc00) === 0xd800;

class TextEncoderStream {
  #encoder = new TextEncoder();
  #transform;

  constructor() {
    // The first half of a surrogate pair waits for the next chunk.
    let held = '';
    const emit = (text, controller) => text && controller.enqueue(this.#encoder.encode(text));
    this.#transform = new TransformStream({
      transform(chunk, controller) {
        const text = `${held}${chunk}`;
        held = endsInsidePair(text) ? text.slice(-1) : '';
        emit(text.slice(0, text.length - held.length), controller);
      },
      flush: (controller) => emit(held, controller),
    });
  }

  get encoding() {
    return this.#encoder.encoding;
  }

  get readable() {
    return this.#transform.readable;
  }

  get writable() {
    return this.#transform.writable;
  }
}
exposeInterface(TextEncoderStream, ['encoding', 'readable', 'writable']);

class TextDecoderStream {
  #decoder;
  #transform;

  constructor(encoding = 'utf-8', options = undefined) {
    const decoder = (this.#decoder = new TextDecoder(encoding, options));
    const emit = (text, controller) => text && controller.enqueue(text);
    this.#transform = new TransformStream({
      transform: (chunk, controller) => emit(decoder.decode(chunk ?? null, { stream: true }), controller),
      flush: (controller) => emit(decoder.decode(), controller),
    });
  }

  get encoding() {
    return this.#decoder.encoding;
  }

  get fatal() {
    return this.#decoder.fatal;
  }

  get ignoreBOM() {
    return this.#decoder.ignoreBOM;
  }

  get readable() {
    return this.#transform.readable;
  }

  get writable() {
    return this.#transform.writable;
  }
}
exposeInterface(TextDecoderStream, ['encoding', 'fatal', 'ignoreBOM', 'readable', 'writable']);

module.exports = { TextEncoderStream, TextDecoderStream };
