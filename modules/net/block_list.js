// BlockList: rules that cover addresses, ranges and subnets.
const { invalidArgType, invalidArgValue } = require('internal/errors');
const { validateInt32, validateString } = require('internal/validators');
const { SocketAddress } = require('./socket_address.js');

const { inRange, inSubnet, isIP } = binding;

const RULE = /^(Address|Range|Subnet): (IPv[46]) ([\da-fA-F:.]+)(?:[-/]([\da-fA-F:.]+))?$/;

function addressFrom(value, name, family) {
  if (SocketAddress.isSocketAddress(value)) return value;
  return new SocketAddress({ address: validateString(value, name), family: validateString(family, 'family') });
}

const labelOf = ({ address, family }) => `IPv${family.at(-1)} ${address}`;

class BlockList {
  /** Each is { text, covers(ip) }, oldest first. */
  #rules = [];

  static isBlockList(value) {
    return typeof value === 'object' && value !== null && #rules in value;
  }

  addAddress(address, family = 'ipv4') {
    const only = addressFrom(address, 'address', family);
    this.#rules.push({ text: `Address: ${labelOf(only)}`, covers: (ip) => inRange(ip, only.address, only.address) });
  }

  addRange(start, end, family = 'ipv4') {
    const [first, last] = [addressFrom(start, 'start', family), addressFrom(end, 'end', family)];
    const covers = (ip) => inRange(ip, first.address, last.address);
    if (!covers(first.address)) throw invalidArgValue('start', first, 'must come before end');
    this.#rules.push({ text: `Range: ${labelOf(first)}-${last.address}`, covers });
  }

  addSubnet(network, prefix, family = 'ipv4') {
    const base = addressFrom(network, 'network', family);
    validateInt32(prefix, 'prefix', 0, base.family === 'ipv4' ? 32 : 128);
    this.#rules.push({
      text: `Subnet: ${labelOf(base)}/${prefix}`,
      covers: (ip) => inSubnet(ip, base.address, prefix),
    });
  }

  check(address, family = 'ipv4') {
    if (SocketAddress.isSocketAddress(address)) return this.check(address.address, address.family);
    validateString(address, 'address');
    if (validateString(family, 'family').toLowerCase() !== `ipv${isIP(address)}`) return false;
    return this.#rules.some((rule) => rule.covers(address));
  }

  get rules() {
    return this.#rules.map((rule) => rule.text).reverse();
  }

  toJSON() {
    return this.rules;
  }

  fromJSON(data) {
    const texts = typeof data === 'string' ? JSON.parse(data) : data;
    if (!Array.isArray(texts) || texts.some((text) => typeof text !== 'string')) {
      throw invalidArgType('data', ['string', 'string[]'], data);
    }
    for (const text of texts) {
      const [, kind, family, address, extent] = RULE.exec(text) ?? [];
      if (kind === 'Address') this.addAddress(address, family);
      if (kind === 'Range') this.addRange(address, extent, family);
      if (kind === 'Subnet') this.addSubnet(address, Number(extent), family);
    }
  }

  [Symbol.for('nodejs.util.inspect.custom')](depth, options, inspect) {
    return depth < 0 ? '[BlockList]' : `BlockList ${inspect({ rules: this.rules }, options)}`;
  }

  [Symbol.for('minijs.clone')]() {
    return { file: 'net/block_list.js', revive: 'revive', data: this.rules.reverse() };
  }
}

function revive(rules) {
  const list = new BlockList();
  list.fromJSON(rules);
  return list;
}

module.exports = { BlockList, revive };
