// A socket's _handle as Node shapes it. nock 15 and msw 3 replace its connect() to answer in place of a server.
const diverted = new WeakSet();
let isShaped = false;

// Each of Node's methods takes a request, and calls its oncomplete.
function addNodeMethods(prototype) {
  if (isShaped) return;
  isShaped = true;
  const { connect: open, write } = prototype;
  function connect(request, address, port) {
    diverted.delete(request.socket);
    return open.call(this, address, port, (status) => request.oncomplete(status, this, request, true, true));
  }
  function writeBuffer(request, bytes) {
    write.call(this, bytes, 'buffer', (error) => request.oncomplete?.(error?.errno ?? 0));
    return 0;
  }
  Object.assign(prototype, { connect, connect6: connect, writeBuffer });
}

// Returns 0, and later calls oncomplete(errno); or returns an errno.
function startConnecting(socket, { address, family, port }, oncomplete) {
  diverted.add(socket);
  return (
    socket._handle[family === 6 ? 'connect6' : 'connect']({ socket, address, port, oncomplete }, address, port) ?? 0
  );
}

// Whether a script kept the socket's handle from connecting.
const isDiverted = (socket) => diverted.has(socket);

module.exports = { addNodeMethods, isDiverted, startConnecting };
