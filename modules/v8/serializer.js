// Writes values in V8's format.
const { Buffer } = require('buffer');
const { invalidArgType } = require('internal/errors');
const { types } = require('util');
const { ERROR_CLASS, ERROR_PART, HOST_VIEWS, REGEXP_FLAGS, TAG, VERSION, VIEW_CLASS } = require('./wire.js');

const UNCLONEABLE = `isPromise isWeakMap isWeakSet isGeneratorObject isMapIterator isSetIterator isSharedArrayBuffer
  isSymbolObject isModuleNamespaceObject isArgumentsObject isKeyObject`.split(/\s+/);

const isInt32 = (value) => Object.is(value, value | 0);
const isIndex = (key) => key.charCodeAt(0) <= 57 && `${key >>> 0}` === key && key !== '4294967295';
const bytesOf = (view) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
const classOf = (view) => (types.isDataView(view) ? 'DataView' : view[Symbol.toStringTag]);

class Serializer {
  #bytes = Buffer.alloc(64);
  #length = 0;
  #ids = new Map();
  #transferIds = new Map();
  #viewsAreHostObjects = false;

  writeHeader() {
    this.#byte(TAG.version);
    this.#number(VERSION);
  }

  writeValue(value) {
    this.#value(value);
    return true;
  }

  releaseBuffer() {
    const written = Buffer.from(this.#bytes.subarray(0, this.#length));
    this.#length = 0;
    return written;
  }

  transferArrayBuffer(id, arrayBuffer) {
    if (!types.isArrayBuffer(arrayBuffer)) throw invalidArgType('arrayBuffer', 'ArrayBuffer', arrayBuffer);
    this.#transferIds.set(arrayBuffer, id >>> 0);
  }

  writeUint32(value) {
    this.#number(value >>> 0);
  }

  writeUint64(high, low) {
    let value = (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
    for (; value > 127n; value >>= 7n) this.#byte(Number(value & 127n) | 128);
    this.#byte(Number(value));
  }

  writeDouble(value) {
    this.#double(+value);
  }

  writeRawBytes(source) {
    if (!ArrayBuffer.isView(source)) throw invalidArgType('source', ['TypedArray', 'DataView'], source);
    this.#raw(bytesOf(source));
  }

  _setTreatArrayBufferViewsAsHostObjects(flag) {
    this.#viewsAreHostObjects = Boolean(flag);
  }

  // Returns where the next `count` bytes go. It may replace #bytes.
  #reserve(count) {
    const start = this.#length;
    if ((this.#length += count) > this.#bytes.length) {
      const grown = Buffer.allocUnsafe(Math.max(this.#length, this.#bytes.length * 2));
      grown.set(this.#bytes);
      this.#bytes = grown;
    }
    return start;
  }

  #byte(byte) {
    const at = this.#reserve(1);
    this.#bytes[at] = byte;
  }

  #raw(bytes) {
    const at = this.#reserve(bytes.length);
    this.#bytes.set(bytes, at);
  }

  #number(value) {
    for (; value > 127; value = Math.floor(value / 128)) this.#byte((value % 128) | 128);
    this.#byte(value);
  }

  #tagged(tag, ...numbers) {
    this.#byte(tag);
    for (const number of numbers) this.#number(number);
  }

  #double(value, tag) {
    if (tag !== undefined) this.#byte(tag);
    const at = this.#reserve(8);
    this.#bytes.writeDoubleLE(value, at);
  }

  #string(text) {
    const isWide = /[^\0-\xff]/.test(text);
    const size = isWide ? text.length * 2 : text.length;
    // Wide characters start at an even offset, after the tag and the size.
    if (isWide && (this.#length + 1 + Math.ceil(size.toString(2).length / 7)) % 2 === 1) this.#byte(TAG.padding);
    this.#tagged(isWide ? TAG.utf16 : TAG.latin1, size);
    const at = this.#reserve(size);
    this.#bytes.write(text, at, size, isWide ? 'utf16le' : 'latin1');
  }

  #bigint(value, tag) {
    const hex = value === 0n ? '' : (value < 0n ? -value : value).toString(16);
    const digits = Buffer.from(hex.padStart(Math.ceil(hex.length / 16) * 16, '0'), 'hex').reverse();
    this.#tagged(tag, digits.length * 2 + Number(value < 0n));
    this.#raw(digits);
  }

  #value(value) {
    switch (typeof value) {
      case 'string':
        return this.#string(value);
      case 'number':
        if (!isInt32(value)) return this.#double(value, TAG.double);
        return this.#tagged(TAG.int32, ((value << 1) ^ (value >> 31)) >>> 0);
      case 'bigint':
        return this.#bigint(value, TAG.bigint);
      case 'boolean':
      case 'undefined':
        return this.#byte(TAG[value]);
      case 'object':
        return value === null ? this.#byte(TAG.null) : this.#object(value);
      default:
        throw this.#cloneError(String(value));
    }
  }

  #cloneError(description) {
    return new this._getDataCloneError(`${description} could not be cloned.`);
  }

  #object(object) {
    if (this.#ids.has(object)) return this.#tagged(TAG.reference, this.#ids.get(object));
    if (types.isProxy(object)) throw this.#cloneError('#<Object>');
    const isView = ArrayBuffer.isView(object);
    if (isView && !this.#viewsAreHostObjects) this.#object(object.buffer);
    this.#ids.set(object, this.#ids.size);
    if (isView) return this.#view(object);
    if (Array.isArray(object)) return this.#array(object);
    const isPlain = Object.getPrototypeOf(object) === Object.prototype;
    if (!isPlain && this.#special(object)) return;
    this.#byte(TAG.object);
    this.#tagged(TAG.objectEnd, this.#properties(object, Object.keys(object)));
  }

  // Returns false for an object that is only its properties.
  #special(object) {
    if (types.isDate(object)) this.#double(Date.prototype.getTime.call(object), TAG.date);
    else if (types.isMap(object)) this.#items(TAG.map, [...Map.prototype.entries.call(object)].flat(), TAG.mapEnd);
    else if (types.isSet(object)) this.#items(TAG.set, [...Set.prototype.values.call(object)], TAG.setEnd);
    else if (types.isRegExp(object)) this.#regexp(object);
    else if (types.isNativeError(object)) this.#error(object);
    else if (types.isArrayBuffer(object)) this.#arrayBuffer(object);
    else if (UNCLONEABLE.some((test) => types[test](object))) throw this.#cloneError(`#<${object.constructor?.name}>`);
    else if (types.isBoxedPrimitive(object)) this.#boxed(object.valueOf());
    else return false;
    return true;
  }

  #properties(object, keys) {
    let count = 0;
    for (const key of keys) {
      if (!Object.hasOwn(object, key)) continue; // a getter has deleted it
      const value = object[key];
      this.#value(isIndex(key) ? Number(key) : key);
      this.#value(value);
      count++;
    }
    return count;
  }

  #array(array) {
    const { length } = array;
    const keys = Object.keys(array);
    if (length > 0 && keys[length - 1] !== `${length - 1}`) {
      this.#tagged(TAG.sparseArray, length);
      return this.#tagged(TAG.sparseArrayEnd, this.#properties(array, keys), length);
    }
    this.#tagged(TAG.denseArray, length);
    const items = Array.from({ length }, (_, index) => array[index]);
    // V8 keeps such an array as doubles throughout.
    const areDoubles = items.every((item) => typeof item === 'number') && !items.every(isInt32);
    for (const item of items) {
      if (areDoubles) this.#double(item, TAG.double);
      else this.#value(item);
    }
    this.#tagged(TAG.denseArrayEnd, this.#properties(array, keys.slice(length)), length);
  }

  #items(tag, items, endTag) {
    this.#byte(tag);
    for (const item of items) this.#value(item);
    this.#tagged(endTag, items.length);
  }

  #boxed(value) {
    if (typeof value === 'boolean') return this.#byte(value ? TAG.trueObject : TAG.falseObject);
    if (typeof value === 'number') return this.#double(value, TAG.numberObject);
    if (typeof value === 'bigint') return this.#bigint(value, TAG.bigintObject);
    this.#byte(TAG.stringObject);
    this.#string(value);
  }

  #regexp({ source, flags }) {
    this.#byte(TAG.regexp);
    this.#string(source);
    this.#number([...flags].reduce((bits, flag) => bits | (1 << REGEXP_FLAGS.indexOf(flag)), 0));
  }

  #error(error) {
    this.#byte(TAG.error);
    if (Object.hasOwn(ERROR_CLASS, error.name)) this.#byte(ERROR_CLASS[error.name]);
    const [message, cause] = ['message', 'cause'].map((key) => Object.getOwnPropertyDescriptor(error, key) ?? {});
    const part = (name, value) => {
      this.#byte(ERROR_PART[name]);
      this.#value(value);
    };
    if ('value' in message) part('message', `${message.value}`);
    if (typeof error.stack === 'string') part('stack', error.stack);
    if ('value' in cause) part('cause', cause.value);
    this.#byte(ERROR_PART.end);
  }

  #arrayBuffer(buffer) {
    if (this.#transferIds.has(buffer)) return this.#tagged(TAG.transferredBuffer, this.#transferIds.get(buffer));
    if (buffer.detached) throw this.#cloneError('An ArrayBuffer is detached and');
    this.#tagged(TAG.arrayBuffer, buffer.byteLength);
    this.#raw(new Uint8Array(buffer));
  }

  #view(view) {
    if (!this.#viewsAreHostObjects)
      return this.#tagged(TAG.view, VIEW_CLASS[classOf(view)], view.byteOffset, view.byteLength, 0);
    if (typeof this._writeHostObject !== 'function') throw this.#cloneError(`#<${classOf(view)}>`);
    this.#byte(TAG.hostObject);
    this._writeHostObject(view);
  }
}

Serializer.prototype._getDataCloneError = Error;

class DefaultSerializer extends Serializer {
  constructor() {
    super();
    this._setTreatArrayBufferViewsAsHostObjects(true);
  }

  _writeHostObject(view) {
    this.writeUint32(HOST_VIEWS.indexOf(view.constructor === Buffer ? 'Buffer' : classOf(view)));
    this.writeUint32(view.byteLength);
    this.writeRawBytes(view);
  }
}

function serialize(value) {
  const serializer = new DefaultSerializer();
  serializer.writeHeader();
  serializer.writeValue(value);
  return serializer.releaseBuffer();
}

module.exports = { DefaultSerializer, Serializer, serialize };
