// process.binding(), for Yarn, nyc, tmp, safer-buffer and their like.
const { notSupported } = require('internal/errors');

const pick = (object, names) => Object.fromEntries(names.split(' ').map((name) => [name, object[name]]));

const BINDINGS = {
  buffer: () => pick(require('buffer'), 'kMaxLength kStringMaxLength'),
  constants: () => ({
    os: require('os').constants,
    fs: require('fs').constants,
    crypto: require('crypto').constants,
    zlib: require('zlib').constants,
  }),
  http_parser: () => ({ ...pick(require('./http_common.js'), 'HTTPParser methods') }),
  // Packages read its keys. A value, which in Node is the module's source, is refused.
  natives() {
    const natives = {};
    for (const name of require('module').builtinModules) {
      const get = () => {
        throw notSupported('The source of a built-in module');
      };
      Object.defineProperty(natives, name.replace('node:', ''), { get, enumerable: true, configurable: true });
    }
    return natives;
  },
  spawn_sync: () => require('../child_process/shared.js').syncSpawner,
  util: () =>
    pick(
      require('util/types'),
      'isAnyArrayBuffer isArrayBuffer isArrayBufferView isAsyncFunction isDataView isDate isExternal isMap ' +
        'isMapIterator isNativeError isPromise isRegExp isSet isSetIterator isTypedArray isUint8Array',
    ),
  uv() {
    const { getSystemErrorMap, getSystemErrorName } = require('util');
    const codes = [...getSystemErrorMap()].map(([errno, [name]]) => [`UV_${name}`, errno]);
    return { ...Object.fromEntries(codes), errname: getSystemErrorName, getErrorMap: getSystemErrorMap };
  },
};

const made = new Map();

function legacyBinding(name) {
  if (!Object.hasOwn(BINDINGS, name)) throw notSupported(`process.binding('${name}')`);
  if (!made.has(name)) made.set(name, BINDINGS[name]());
  return made.get(name);
}

module.exports = { legacyBinding };
