// Lists of DNS servers. Each is kept as "ip:port", with an IPv6 address in brackets.
const { nodeError } = require('internal/errors');
const { validateArray, validateString } = require('internal/validators');
const { isIP } = require('net');
const { validatePort } = require('../internal/port.js');

const DNS_PORT = 53;

function parseServer(text, index) {
  validateString(text, `servers[${index}]`);
  const [, ip = text, port] = (!isIP(text) && (/^\[(.*)\](?::(\d+))?$/.exec(text) ?? /^(.*):(\d+)$/.exec(text))) || [];
  if (!isIP(ip)) throw nodeError(TypeError, 'ERR_INVALID_IP_ADDRESS', `Invalid IP address: ${text}`);
  return `${isIP(ip) === 6 ? `[${ip}]` : ip}:${validatePort(port ?? 0) || DNS_PORT}`;
}

const parseServers = (texts) => validateArray(texts, 'servers').flatMap(parseServer);

const showServer = (server) => server.replace(/^\[?(.*?)\]?:53$/, '$1');

function systemServers() {
  const fs = require('fs');
  const settings = fs.existsSync('/etc/resolv.conf') ? fs.readFileSync('/etc/resolv.conf', 'latin1') : '';
  const listed = Array.from(settings.matchAll(/^\s*nameserver\s+(\S+)/gm), (match) => match[1]).filter(isIP);
  return parseServers(listed.length > 0 ? listed : ['127.0.0.1']);
}

module.exports = { parseServers, showServer, systemServers };
