// SocketAddress: a checked address and port.
const { nodeError, invalidArgValue } = require('internal/errors');
const { validateObject, validateString, validateUint32 } = require('internal/validators');
const { validatePort } = require('../internal/port.js');

class SocketAddress {
  #fields;

  constructor(options = {}) {
    validateObject(options, 'options');
    const { family: givenFamily = 'ipv4', port = 0, flowlabel = 0 } = options;
    const family = typeof givenFamily === 'string' ? givenFamily.toLowerCase() : givenFamily;
    if (family !== 'ipv4' && family !== 'ipv6') throw invalidArgValue('options.family', givenFamily);
    const { address = family === 'ipv4' ? '127.0.0.1' : '::' } = options;
    validateString(address, 'options.address');
    validatePort(port, 'options.port');
    validateUint32(flowlabel, 'options.flowlabel');
    if (`ipv${binding.isIP(address)}` !== family) {
      throw nodeError(Error, 'ERR_INVALID_ADDRESS', 'Invalid socket address');
    }
    this.#fields = {
      address: binding.canonicalIP(address),
      port: +port,
      family,
      flowlabel: family === 'ipv6' ? flowlabel & 0xfffff : 0,
    };
  }

  static isSocketAddress(value) {
    return typeof value === 'object' && value !== null && #fields in value;
  }

  static parse(input) {
    validateString(input, 'input');
    const url = require('url').URL.parse(`http://${input}`);
    const address = url?.hostname.replace(/^\[|\]$/g, '');
    const version = binding.isIP(address);
    return version === 0 ? undefined : new SocketAddress({ address, port: +url.port, family: `ipv${version}` });
  }

  get address() {
    return this.#fields.address;
  }

  get port() {
    return this.#fields.port;
  }

  get family() {
    return this.#fields.family;
  }

  get flowlabel() {
    return this.#fields.flowlabel;
  }

  toJSON() {
    return { ...this.#fields };
  }

  [Symbol.for('nodejs.util.inspect.custom')](depth, options, inspect) {
    return `SocketAddress ${inspect(this.toJSON(), options)}`;
  }

  [Symbol.for('minijs.clone')]() {
    return { file: 'net/socket_address.js', revive: 'revive', data: this.toJSON() };
  }
}

module.exports = { SocketAddress, revive: (fields) => new SocketAddress(fields) };
