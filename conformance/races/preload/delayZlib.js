function delayZlib({ line, nth, how, ms }) {
  const isTheOne = nthFrom(line, nth);
  onInit((id, type, trigger, handle) => {
    if (type !== 'ZLIB') return;
    const madeAt = currentLine();
    handle.write = function (...args) {
      const write = () => Object.getPrototypeOf(this).write.apply(this, args);
      if (!isTheOne(madeAt)) write();
      else if (how === 'hold') setTimeout(write, ms);
      else (write(), stall(ms));
    };
  });
}
