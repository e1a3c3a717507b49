// TextEncoder and TextDecoder.
const { invalidArgType, invalidThis } = require('internal/errors');
const { validateString } = require('internal/validators');
const { exposeInterface } = require('../internal/web_interface.js');

const inspectCustom = Symbol.for('nodejs.util.inspect.custom');

function checkOptions(options) {
  if (options != null && Object(options) !== options) throw invalidArgType('options', 'Object', options);
  return options ?? {};
}

class TextEncoder {
  #encoding = 'utf-8';

  get encoding() {
    return this.#encoding;
  }

  encode(input = '') {
    return binding.encode(`${input}`);
  }

  encodeInto(source, destination) {
    return binding.encodeInto(validateString(source, 'src'), destination);
  }

  [inspectCustom](depth, options, inspect) {
    return depth < 0 ? this : inspect({ encoding: this.encoding }, options);
  }
}

const decoders = new WeakMap();

function decoderOf(object) {
  const decoder = decoders.get(object);
  if (!decoder) throw invalidThis('TextDecoder');
  return decoder;
}

class TextDecoder {
  constructor(label = 'utf-8', options = undefined) {
    const { fatal, ignoreBOM } = checkOptions(options);
    decoders.set(this, binding.createDecoder(`${label}`, fatal, ignoreBOM));
  }

  get encoding() {
    return decoderOf(this).encoding;
  }

  get fatal() {
    return decoderOf(this).fatal;
  }

  get ignoreBOM() {
    return decoderOf(this).ignoreBOM;
  }

  decode(input = undefined, options = undefined) {
    return decoderOf(this).decode(input, checkOptions(options).stream);
  }

  [inspectCustom](depth, options, inspect) {
    const { encoding, fatal, ignoreBOM } = decoderOf(this);
    return depth < 0 ? this : `TextDecoder ${inspect({ encoding, fatal, ignoreBOM }, options)}`;
  }
}

exposeInterface(TextEncoder);
exposeInterface(TextDecoder);

module.exports = { TextEncoder, TextDecoder };
