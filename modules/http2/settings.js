// Settings: the object that scripts use, and the [id, value] pairs that travel.
const { Buffer } = require('buffer');
const { invalidArgType, nodeError } = require('internal/errors');
const { http2Error } = require('./errors.js');

const MAX_UINT32 = 2 ** 32 - 1;
const MAX_ID = 2 ** 16 - 1;
const MAX_CUSTOM = 10;
const PACKED_SIZE = 6;

const SETTINGS = [
  { name: 'headerTableSize', id: 1, initial: 4096 },
  { name: 'enablePush', id: 2, initial: true },
  { name: 'maxConcurrentStreams', id: 3, initial: MAX_UINT32 },
  { name: 'initialWindowSize', id: 4, initial: 65535, max: 2 ** 31 - 1 },
  { name: 'maxFrameSize', id: 5, initial: 16384, min: 16384, max: 2 ** 24 - 1 },
  { name: 'maxHeaderListSize', id: 6, initial: 65535, alias: 'maxHeaderSize' },
  { name: 'enableConnectProtocol', id: 8, initial: false },
];

/** The order in which Node lists a session's settings. */
const LISTED_IDS = [1, 2, 4, 5, 3, 6, 8];

function invalidSetting(Class, name, actual, range) {
  const message = `Invalid value for setting "${name}": ${String(actual)}`;
  return Object.assign(nodeError(Class, 'ERR_HTTP2_INVALID_SETTING_VALUE', message), { actual }, range);
}

function checkRange(name, value, min = 0, max = MAX_UINT32) {
  if (value !== undefined && !(typeof value === 'number' && value >= min && value <= max)) {
    throw invalidSetting(RangeError, name, value, { min, max });
  }
}

/** Lets undefined pass. */
function checkObject(value, name, expected = 'Object') {
  if (value !== undefined && (typeof value !== 'object' || value === null || Array.isArray(value))) {
    throw invalidArgType(name, expected, value);
  }
  return value;
}

function customPairsFrom({ customSettings }) {
  const entries = Object.entries(checkObject(customSettings, 'customSettings', 'Number') ?? {});
  if (entries.length > MAX_CUSTOM) throw http2Error('TOO_MANY_CUSTOM_SETTINGS');
  return entries.map(([id, value]) => {
    checkRange('customSettings:id', Number(id), 0, MAX_ID);
    checkRange('customSettings:value', Number(value));
    return [Number(id), Number(value)];
  });
}

/** Checks a settings object, and returns its pairs. */
function pairsFrom(settings = {}) {
  const pairs = new Map(customPairsFrom(checkObject(settings, 'settings')));
  const standard = [];
  for (const { name, id, initial, min, max, alias } of SETTINGS) {
    for (const key of alias ? [name, alias] : [name]) {
      if (typeof initial === 'number') checkRange(key, settings[key], min, max);
      else if (settings[key] !== undefined && typeof settings[key] !== 'boolean')
        throw invalidSetting(TypeError, key, settings[key]);
    }
    const value = (alias && settings[alias]) ?? settings[name] ?? pairs.get(id);
    if (alias && (settings[name] ?? value) !== value) {
      require('process').emitWarning(`settings.${alias} overwrite settings.${name}`);
    }
    pairs.delete(id);
    if (value !== undefined) standard.push([id, Number(value)]);
  }
  return [...standard, ...pairs];
}

function addPair(settings, id, value) {
  const known = SETTINGS.find((setting) => setting.id === id);
  if (!known) (settings.customSettings ??= {})[id] = value;
  else settings[known.name] = typeof known.initial === 'boolean' ? value !== 0 : value;
  if (known?.alias) settings[known.alias] = value;
}

/** Takes a handle's object of values by id. */
function settingsFrom(values) {
  const settings = {};
  for (const id of new Set([...LISTED_IDS, ...Object.keys(values).map(Number)])) addPair(settings, id, values[id]);
  return settings;
}

function getDefaultSettings() {
  const initials = Object.fromEntries(SETTINGS.map(({ id, initial }) => [id, Number(initial)]));
  const { maxHeaderListSize, enableConnectProtocol, ...others } = settingsFrom(initials);
  return { __proto__: null, ...others, maxHeaderListSize, enableConnectProtocol };
}

function getPackedSettings(settings) {
  const pairs = pairsFrom(settings);
  const packed = Buffer.alloc(pairs.length * PACKED_SIZE);
  pairs.forEach(([id, value], index) =>
    packed.writeUInt32BE(value >>> 0, packed.writeUInt16BE(id, index * PACKED_SIZE)),
  );
  return packed;
}

function getUnpackedSettings(buf, options) {
  if (!ArrayBuffer.isView(buf) || buf.length === undefined) throw invalidArgType('buf', ['Buffer', 'TypedArray'], buf);
  if (buf.length % PACKED_SIZE !== 0) throw http2Error('INVALID_PACKED_SETTINGS_LENGTH');
  const packed = Buffer.from(buf);
  const settings = {};
  for (let at = 0; at < packed.length; at += PACKED_SIZE)
    addPair(settings, packed.readUInt16BE(at), packed.readUInt32BE(at + 2));
  if (options?.validate) pairsFrom(settings);
  return settings;
}

module.exports = {
  MAX_CUSTOM,
  SETTINGS,
  checkObject,
  getDefaultSettings,
  getPackedSettings,
  getUnpackedSettings,
  pairsFrom,
  settingsFrom,
};
