// Blob and File.
const { Buffer } = require('./index.js');
const { invalidArgType, invalidArgValue, invalidThis, missingArgs, nodeError } = require('internal/errors');
const { exposeInterface } = require('../internal/web_interface.js');

const clone = Symbol.for('minijs.clone');
const streamChunkSize = 65536;

// What each Blob holds: { bytes, type }, and for a File { name, lastModified } too.
const contents = new WeakMap();

function contentOf(blob, className = 'Blob') {
  const content = contents.get(blob);
  if (!content || (className === 'File' && content.name === undefined)) throw invalidThis(className);
  return content;
}

function normalizeType(type) {
  const text = `${type}`;
  return /[^ -~]/.test(text) ? '' : text.toLowerCase();
}

function bytesOfPart(part, endings) {
  if (contents.has(part)) return contents.get(part).bytes;
  if (ArrayBuffer.isView(part)) return new Uint8Array(part.buffer, part.byteOffset, part.byteLength);
  if (part instanceof ArrayBuffer) return new Uint8Array(part);
  return Buffer.from(endings === 'native' ? `${part}`.replaceAll('\r\n', '\n') : `${part}`);
}

// Web IDL clamps a position to the nearest integer, with ties going to the even one.
function toPosition(value) {
  const number = +value;
  return Math.abs(number % 1) === 0.5 ? 2 * Math.round(number / 2) : Math.round(number) || 0;
}

class Blob {
  constructor(sources = [], options = undefined) {
    if (sources === null || typeof sources !== 'object' || typeof sources[Symbol.iterator] !== 'function') {
      throw nodeError(TypeError, 'ERR_INVALID_ARG_TYPE', 'Value can not be converted to sequence.');
    }
    if (options != null && Object(options) !== options) throw invalidArgType('options', 'a dictionary', options);
    const { endings = 'transparent', type = '' } = options ?? {};
    const style = `${endings}`;
    if (style !== 'transparent' && style !== 'native') throw invalidArgValue('options.endings', endings);
    const bytes = Buffer.concat(Array.from(sources, (part) => bytesOfPart(part, style)));
    contents.set(this, { bytes, type: normalizeType(type) });
  }

  get size() {
    return contentOf(this).bytes.length;
  }

  get type() {
    return contentOf(this).type;
  }

  slice(start = 0, end = Infinity, type = '') {
    const bytes = contentOf(this).bytes.subarray(toPosition(start), toPosition(end));
    const blob = new Blob();
    contents.set(blob, { bytes, type: normalizeType(type) });
    return blob;
  }

  async arrayBuffer() {
    return new Uint8Array(await contentOf(this).bytes).buffer;
  }

  async bytes() {
    return new Uint8Array(await this.arrayBuffer());
  }

  async text() {
    const text = Buffer.from(await this.arrayBuffer()).toString();
    return text[0] === '\uFEFF' ? text.slice(1) : text;
  }

  stream() {
    let rest = contentOf(this).bytes;
    const { ReadableStream } = require('stream/web');
    return new ReadableStream({
      type: 'bytes',
      pull(controller) {
        if (rest.length > 0) controller.enqueue(new Uint8Array(rest.subarray(0, streamChunkSize)));
        rest = rest.subarray(streamChunkSize);
        if (rest.length > 0) return;
        controller.close();
        controller.byobRequest?.respond(0);
      },
    });
  }

  [clone]() {
    return { file: 'buffer/blob.js', revive: 'revive', data: contentOf(this) };
  }
}

class File extends Blob {
  constructor(fileBits, fileName, options = undefined) {
    if (arguments.length < 2) throw missingArgs('fileBits', 'fileName');
    super(fileBits, options);
    const { lastModified = Date.now() } = options ?? {};
    Object.assign(contentOf(this), { name: Buffer.from(`${fileName}`).toString(), lastModified: +lastModified || 0 });
  }

  get name() {
    return contentOf(this, 'File').name;
  }

  get lastModified() {
    return contentOf(this, 'File').lastModified;
  }
}

exposeInterface(Blob, ['size', 'type']);
exposeInterface(File, ['size', 'type', 'name', 'lastModified']);

function revive({ bytes, name, ...options }) {
  return name === undefined ? new Blob([bytes], options) : new File([bytes], name, options);
}

module.exports = {
  Blob,
  File,
  revive,
  resolveObjectURL(url) {
    const blob = require('../internal/object_urls.js').objectUrls.get(`${url}`);
    return blob?.slice(0, Infinity, blob.type);
  },
};
