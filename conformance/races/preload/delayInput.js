// Holds back what a socket or a pipe receives, from one byte on.
function delayInput({ line, nth, kind, how, byte = 0, ms }) {
  const isTheOne = nthFrom(line, nth);
  const servers = new Map();
  let handle, held;
  onInit((id, type, trigger, resource) => {
    if (type.endsWith('SERVERWRAP')) servers.set(id, currentLine());
    if (!/^(TCP|PIPE)WRAP$/.test(type) || servers.has(trigger) !== (kind === 'accepted')) return;
    // _consumed keeps an HTTP server from reading past the stream.
    if (isTheOne(servers.get(trigger))) handle = Object.assign(resource, { _consumed: true });
  });

  const { prototype } = require('node:net').Socket;
  const { push } = prototype;
  prototype.push = function (chunk) {
    if (held?.socket === this) return held.chunks.push(chunk) > 0;
    if (!handle || this._handle !== handle) return push.call(this, chunk);
    if (chunk?.length <= byte) return ((byte -= chunk.length), push.call(this, chunk));
    handle = undefined;
    if (how === 'stall') return (stall(ms), push.call(this, chunk));
    held = { socket: this, chunks: [chunk && chunk.subarray(byte)] };
    setTimeout(() => {
      const { chunks } = held;
      held = undefined;
      for (const late of chunks) push.call(this, late);
      this.read(0);
    }, ms);
    return !chunk || byte === 0 || push.call(this, chunk.subarray(0, byte));
  };
}
