// One function of fs may make several trips to the pool, so this works beneath them.
function delayFileCall({ line, nth, kind, how, ms }) {
  const binding = process.binding('fs');
  const isTheOne = nthFrom(line, nth);
  const names = Object.keys(binding).filter((name) =>
    new RegExp(`^${kind}(FileHandle|String|Buffers?)?$`, 'i').test(name),
  );
  for (const name of names) binding[name] = delayed(binding[name]);
  if (kind === 'close') binding.FileHandle.prototype.close = delayed(binding.FileHandle.prototype.close, true);

  function delayed(real, isPromised) {
    return function (...args) {
      const request = args.find((arg) => arg?.oncomplete);
      const start = () => real.apply(this, args);
      if (!(request || isPromised || args.includes(binding.kUsePromises)) || !isTheOne()) return start();
      const wait = how === 'stall' ? async () => stall(ms) : () => new Promise((resolve) => setTimeout(resolve, ms));
      if (how === 'hold') return wait().then(start);
      if (how === 'early') return [start(), stall(ms)][0];
      if (!request) return start().finally(wait);
      const { oncomplete } = request;
      request.oncomplete = (...results) =>
        wait().then(() => process.nextTick(() => oncomplete.apply(request, results)));
      return start();
    };
  }
}
