// A running timer is listed; a running immediate is not.
const list = (label) => console.log(label, process.getActiveResourcesInfo().filter((type) => /Timeout|Immediate/.test(type)).join());
setImmediate(() => {
  list('in an immediate');
  setImmediate(() => {}).unref();
  const interval = setInterval(() => {
    list('in an interval');
    clearInterval(interval);
    list('cleared');
    setTimeout(() => { list('in a timer'); process.nextTick(list, 'its tick'); });
  });
  setTimeout(() => {}, 1e6).unref();
});
setImmediate(() => {});
list('entry');
