// What prom-client, pm2 and detect-libc read.
const fs = require('node:fs');
const net = require('node:net');
const v8 = require('node:v8');

const namesOf = (objects) => objects.map((object) => object.constructor.name);
const server = net.createServer().listen(0, '127.0.0.1', () => {
  const timer = setTimeout(() => {}, 1000);
  fs.stat(__filename, () => {});
  const [handles, requests] = [process._getActiveHandles(), process._getActiveRequests()];
  const unreferenced = server.unref() && process._getActiveHandles();
  console.log(handles.includes(server), namesOf(handles), namesOf(requests), unreferenced);
  clearTimeout(timer);

  const { v8: engine, uv, modules } = process.versions;
  console.log(engine.split('.')[0], uv.split('.')[0], modules);
  const space = v8.getHeapSpaceStatistics().find(({ space_name }) => space_name === 'old_space');
  console.log(Object.keys(space), space.space_used_size > 0 && space.space_used_size <= space.space_size);

  process.report.excludeNetwork = true;
  const { header, javascriptStack, javascriptHeap, resourceUsage, sharedObjects } = process.report.getReport(new TypeError('why'));
  console.log(header.processId === process.pid, header.trigger, header.networkInterfaces, javascriptStack.message);
  console.log(javascriptHeap.usedMemory > 0, resourceUsage.rss > 0, Array.isArray(sharedObjects));
});
