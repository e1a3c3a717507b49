function delayCallback({ line, nth, kind, how, ms }) {
  const isTheOne = nthFrom(line, nth);
  onInit((id, type, trigger, resource) => {
    if (!type.endsWith(kind) || !isTheOne()) return;
    if (how === 'pause') return stall(ms);
    if (how === 'stall')
      return require('node:async_hooks')
        .createHook({ before: (running) => running === id && stall(ms) })
        .enable();
    // The callback is set before some resources are announced, and after others.
    for (const name of ['oncomplete', 'ondone', 'onexit', 'onconnection']) {
      let callback;
      const early = resource[name];
      Object.defineProperty(resource, name, {
        get: () => callback,
        set(real) {
          callback = real && ((...args) => void setTimeout(() => real.apply(resource, args), ms));
        },
      });
      resource[name] = early;
    }
  });
}
