// Reads values in V8's format.
const { Buffer } = require('buffer');
const { invalidArgType } = require('internal/errors');
const { types } = require('util');
const { ERROR_CLASS, ERROR_PART, HOST_VIEWS, REGEXP_FLAGS, TAG, VERSION, VIEW_CLASS } = require('./wire.js');

const OLDEST_VERSION = 13;
// minijs 0.1 wrote this, and then JSON.
const FORMER_HEADER = 'minijs/1';

const damaged = () => new Error('Unable to deserialize cloned data.');
const nameIn = (table, code) => Object.keys(table).find((name) => table[name] === code);
const define = (object, key, value, enumerable) =>
  Object.defineProperty(object, key, { value, enumerable, writable: true, configurable: true });

function makeView(name, buffer, offset, size) {
  const Class = name === undefined ? undefined : globalThis[name];
  const width = Class?.BYTES_PER_ELEMENT ?? 1;
  if (!Class || offset % width !== 0 || size % width !== 0 || offset + size > buffer.byteLength) throw damaged();
  return new Class(buffer, offset, size / width);
}

class Deserializer {
  #bytes;
  #at = 0;
  #version = 0;
  #objects = [];
  #transferred = new Map();

  constructor(buffer) {
    if (!ArrayBuffer.isView(buffer)) throw invalidArgType('buffer', ['TypedArray', 'DataView'], buffer);
    this.buffer = buffer;
    this.#bytes = Buffer.from(buffer.buffer, buffer.byteOffset, buffer.byteLength);
  }

  readHeader() {
    if (this.#skip(TAG.version)) this.#version = this.#number();
    if (this.#version < OLDEST_VERSION || this.#version > VERSION) {
      throw new Error('Unable to deserialize cloned data due to invalid or unsupported version.');
    }
    return true;
  }

  getWireFormatVersion() {
    return this.#version;
  }

  transferArrayBuffer(id, arrayBuffer) {
    if (!types.isAnyArrayBuffer(arrayBuffer)) throw invalidArgType('arrayBuffer', 'ArrayBuffer', arrayBuffer);
    this.#transferred.set(id >>> 0, arrayBuffer);
  }

  readValue() {
    return this.#value();
  }

  readUint32() {
    return this.#number() >>> 0;
  }

  readUint64() {
    let value = 0n;
    for (let shift = 0n, byte = 128; byte > 127 && shift < 64n; shift += 7n) {
      byte = this.#byte();
      value |= BigInt(byte & 127) << shift;
    }
    return [Number(BigInt.asUintN(32, value >> 32n)), Number(BigInt.asUintN(32, value))];
  }

  readDouble() {
    return this.#bytes.readDoubleLE(this.#take(8));
  }

  readRawBytes(length) {
    return this.#bytes.subarray(this.#take(length >>> 0), this.#at);
  }

  // Returns where the next `count` bytes are.
  #take(count) {
    if (!(this.#at + count <= this.#bytes.length)) throw damaged();
    return (this.#at += count) - count;
  }

  #byte() {
    return this.#bytes[this.#take(1)];
  }

  #number() {
    let value = 0;
    for (let scale = 1, byte = 128; byte > 127; scale *= 128) {
      if (scale > 2 ** 53) throw damaged();
      byte = this.#byte();
      value += (byte & 127) * scale;
    }
    return value;
  }

  #skip(tag) {
    while (this.#bytes[this.#at] === TAG.padding) this.#at++;
    return this.#bytes[this.#at] === tag && ++this.#at > 0;
  }

  #expect(...numbers) {
    if (numbers.some((number) => number !== this.#number())) throw damaged();
  }

  #text(encoding) {
    const size = this.#number();
    if (encoding === 'utf16le' && size % 2 === 1) throw damaged();
    return this.#bytes.toString(encoding, this.#take(size), this.#at);
  }

  #string() {
    const value = this.#value();
    if (typeof value !== 'string') throw damaged();
    return value;
  }

  #bigint() {
    const sizeAndSign = this.#number();
    const digits = Buffer.from(this.#bytes.subarray(this.#take(Math.floor(sizeAndSign / 2)), this.#at));
    const magnitude = BigInt(`0x0${digits.reverse().toString('hex')}`);
    return sizeAndSign % 2 === 1 ? -magnitude : magnitude;
  }

  #keep(object) {
    this.#objects.push(object);
    return object;
  }

  // A view follows the buffer that it looks at.
  #value() {
    const value = this.#plainValue();
    if (typeof value !== 'object' || !types.isAnyArrayBuffer(value) || !this.#skip(TAG.view)) return value;
    const view = makeView(nameIn(VIEW_CLASS, this.#number()), value, this.#number(), this.#number());
    if (this.#version > OLDEST_VERSION) this.#expect(0); // the flags of resizable buffers
    return this.#keep(view);
  }

  #plainValue() {
    this.#skip(TAG.padding);
    const tag = this.#byte();
    switch (tag) {
      case TAG.latin1:
        return this.#text('latin1');
      case TAG.utf16:
        return this.#text('utf16le');
      case TAG.utf8:
        return this.#text('utf8');
      case TAG.int32: {
        const zigzag = this.#number();
        return (zigzag >>> 1) ^ -(zigzag & 1);
      }
      case TAG.uint32:
        return this.#number();
      case TAG.double:
        return this.#bytes.readDoubleLE(this.#take(8));
      case TAG.bigint:
        return this.#bigint();
      case TAG.true:
      case TAG.false:
        return tag === TAG.true;
      case TAG.null:
        return null;
      case TAG.undefined:
        return undefined;
      default: {
        const object = this.#object(tag);
        if (object === undefined) throw damaged();
        return object;
      }
    }
  }

  #object(tag) {
    switch (tag) {
      case TAG.reference:
        return this.#objects[this.#number()];
      case TAG.object:
        return this.#properties(this.#keep({}), TAG.objectEnd);
      case TAG.denseArray:
      case TAG.sparseArray:
        return this.#array(tag === TAG.denseArray);
      case TAG.map:
        return this.#collection(new Map(), TAG.mapEnd, 2, (map) => map.set(this.#value(), this.#value()));
      case TAG.set:
        return this.#collection(new Set(), TAG.setEnd, 1, (set) => set.add(this.#value()));
      case TAG.date:
        return this.#keep(new Date(this.#bytes.readDoubleLE(this.#take(8))));
      case TAG.trueObject:
      case TAG.falseObject:
        return this.#keep(Object(tag === TAG.trueObject));
      case TAG.numberObject:
        return this.#keep(Object(this.#bytes.readDoubleLE(this.#take(8))));
      case TAG.bigintObject:
        return this.#keep(Object(this.#bigint()));
      case TAG.stringObject:
        return this.#keep(Object(this.#string()));
      case TAG.regexp:
        return this.#regexp();
      case TAG.arrayBuffer:
        return this.#keep(new Uint8Array(this.#bytes.subarray(this.#take(this.#number()), this.#at)).buffer);
      case TAG.transferredBuffer:
        return this.#keep(this.#transferred.get(this.#number()));
      case TAG.hostObject: {
        const id = this.#objects.push(undefined) - 1;
        return (this.#objects[id] = this._readHostObject?.());
      }
      case TAG.error:
        return this.#error();
    }
  }

  #properties(object, endTag) {
    let count = 0;
    for (; !this.#skip(endTag); count++) {
      const key = this.#value();
      if (typeof key !== 'string' && typeof key !== 'number') throw damaged();
      if (key in object) {
        if (key === 'length' && Array.isArray(object)) throw damaged();
        define(object, key, this.#value(), true); // past any setter, such as __proto__
      } else {
        object[key] = this.#value();
      }
    }
    this.#expect(count);
    return object;
  }

  #array(isDense) {
    const length = this.#number();
    if (length >= 2 ** 32) throw damaged();
    const array = this.#keep([]);
    for (let index = 0; isDense && index < length; index++) {
      if (!this.#skip(TAG.hole)) array[index] = this.#value();
    }
    array.length = length;
    this.#properties(array, isDense ? TAG.denseArrayEnd : TAG.sparseArrayEnd);
    this.#expect(length);
    return array;
  }

  #collection(collection, endTag, width, readEntry) {
    this.#keep(collection);
    let count = 0;
    for (; !this.#skip(endTag); count += width) readEntry(collection);
    this.#expect(count);
    return collection;
  }

  #regexp() {
    const [source, bits] = [this.#string(), this.#number()];
    try {
      return this.#keep(new RegExp(source, [...REGEXP_FLAGS].filter((_, at) => bits & (1 << at)).join('')));
    } catch {
      throw damaged();
    }
  }

  #error() {
    const name = nameIn(ERROR_CLASS, this.#bytes[this.#at]);
    if (name !== undefined) this.#at++;
    const error = this.#keep(new globalThis[name ?? 'Error']());
    error.stack = undefined;
    for (let part; (part = nameIn(ERROR_PART, this.#byte())) !== 'end';) {
      if (part === undefined) throw damaged();
      define(error, part, part === 'cause' ? this.#value() : this.#string(), false);
    }
    return error;
  }
}

class DefaultDeserializer extends Deserializer {
  _readHostObject() {
    const name = HOST_VIEWS[this.readUint32()];
    let bytes = this.readRawBytes(this.readUint32());
    if (name === 'Buffer') return bytes;
    // As in Node, the view shares the input's memory unless that is misaligned for it.
    if (bytes.byteOffset % globalThis[name]?.BYTES_PER_ELEMENT > 0) bytes = new Uint8Array(bytes);
    return makeView(name, bytes.buffer, bytes.byteOffset, bytes.length);
  }
}

function deserialize(buffer) {
  const deserializer = new DefaultDeserializer(buffer);
  const bytes = Buffer.from(buffer.buffer, buffer.byteOffset, buffer.byteLength);
  if (bytes.toString('latin1', 0, FORMER_HEADER.length) === FORMER_HEADER) {
    return require('../internal/graph.js').rebuild(JSON.parse(bytes.toString('utf8', FORMER_HEADER.length)));
  }
  deserializer.readHeader();
  return deserializer.readValue();
}

module.exports = { DefaultDeserializer, Deserializer, deserialize };
