// WebAssembly.Memory, Table and Global.
const { notSupported } = require('internal/errors');
const { TYPES, checkDescriptor, defaultOf, readLimits, toIndex } = require('./conversions.js');

const MOST_PAGES = 65536;
const LONGEST_TABLE = 10_000_000;

// For each kind, the handles of its objects. A handle has one object, kept as its `owner`.
const handles = { memory: new WeakMap(), table: new WeakMap(), global: new WeakMap() };

function adopt(kind, object, handle) {
  handles[kind].set(object, handle);
  return (handle.owner = object);
}

function handleOf(kind, object) {
  const handle = handles[kind].get(object);
  if (handle === undefined) throw new TypeError(`Receiver is not a WebAssembly.${classes[kind].name}`);
  return handle;
}

class Memory {
  constructor(descriptor) {
    const where = 'WebAssembly.Memory()';
    checkDescriptor(descriptor, where, 'memory');
    const limits = readLimits(descriptor, where, MOST_PAGES, MOST_PAGES);
    if (descriptor.shared) throw notSupported('A shared WebAssembly.Memory');
    adopt('memory', this, binding.newMemory(...limits));
  }

  grow(pages) {
    const previous = handleOf('memory', this).growMemory(toIndex(pages, 'WebAssembly.Memory.grow()', 'Argument 0'));
    if (previous < 0) throw new RangeError('WebAssembly.Memory.grow(): Maximum memory size exceeded');
    return previous;
  }

  get buffer() {
    return handleOf('memory', this).buffer;
  }
}

function indexIn(handle, value, where) {
  const index = toIndex(value, where, 'Argument 0');
  if (index >= handle.length)
    throw new RangeError(`${where}: invalid address ${index} in table of size ${handle.length}`);
  return index;
}

class Table {
  constructor(descriptor, value = undefined) {
    const where = 'WebAssembly.Table()';
    checkDescriptor(descriptor, where, 'table');
    const type = TYPES[`${descriptor.element}`];
    if (type !== TYPES.anyfunc && type !== TYPES.externref) {
      throw new TypeError(`${where}: Descriptor property 'element' must be a WebAssembly reference type`);
    }
    const limits = readLimits(descriptor, where, LONGEST_TABLE, Infinity);
    adopt('table', this, binding.newTable(type, ...limits, value === undefined ? defaultOf(type) : value));
  }

  get length() {
    return handleOf('table', this).length;
  }

  grow(count, ...fill) {
    const handle = handleOf('table', this);
    count = toIndex(count, 'WebAssembly.Table.grow()', 'Argument 0');
    const previous = handle.growTable(count, fill.length > 0 ? fill[0] : defaultOf(handle.valueType));
    if (previous < 0) throw new RangeError(`WebAssembly.Table.grow(): failed to grow table by ${count}`);
    return previous;
  }

  set(index, ...value) {
    const handle = handleOf('table', this);
    index = indexIn(handle, index, 'WebAssembly.Table.set()');
    handle.setElement(index, value.length > 0 ? value[0] : defaultOf(handle.valueType));
  }

  get(index) {
    const handle = handleOf('table', this);
    return handle.getElement(indexIn(handle, index, 'WebAssembly.Table.get()'));
  }
}

class Global {
  constructor(descriptor, value = undefined) {
    const where = 'WebAssembly.Global()';
    checkDescriptor(descriptor, where, 'global');
    const isMutable = Boolean(descriptor.mutable);
    const type = TYPES[`${descriptor.value}`];
    if (type === undefined) throw new TypeError(`${where}: Descriptor property 'value' must be a WebAssembly type`);
    adopt('global', this, binding.newGlobal(type, isMutable, value === undefined ? defaultOf(type) : value));
  }

  valueOf() {
    return handleOf('global', this).getValue();
  }

  get value() {
    return handleOf('global', this).getValue();
  }

  set value(value) {
    if (arguments.length === 0) throw new TypeError('set WebAssembly.Global.value: Argument 0 is required');
    handleOf('global', this).setValue(value);
  }
}

const classes = { memory: Memory, table: Table, global: Global };

const objectFor = (kind, handle) => handle.owner ?? adopt(kind, Object.create(classes[kind].prototype), handle);

module.exports = { Global, Memory, Table, classes, handles, objectFor };
