// What other built-ins may use, beyond the public API.
/** One spelling for each address, or 0 for what is none. */
exports.canonicalIP = (text) => binding.isIP(text) && binding.canonicalIP(text);
exports.createHandle = binding.createHandle;
exports.descriptorKind = binding.descriptorKind;

require('internal/runtime').exportLazily(exports, require, {
  './arguments.js': [
    'addressError',
    'blockListFrom',
    'blockedError',
    'handleFromDescriptor',
    'isHandle',
    'normalizeArgs',
    'timeoutFrom',
  ],
  './connect.js': ['newTCPHandle'],
  './listen.js': ['kListening'],
  './socket.js': ['Socket', 'adopt'],
});
