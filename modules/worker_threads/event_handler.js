// Defines an attribute such as `onmessage`, which holds one listener that keeps its place among the others.
function defineEventHandler(prototype, type) {
  const slots = new WeakMap();
  Object.defineProperty(prototype, `on${type}`, {
    configurable: true,
    enumerable: true,
    get() {
      return slots.get(this)?.handler ?? null;
    },
    set(handler) {
      if (!slots.has(this)) slots.set(this, { listener: (event) => slots.get(this).handler.call(this, event) });
      const slot = slots.get(this);
      slot.handler = handler;
      if (typeof handler === 'function') this.addEventListener(type, slot.listener);
      else this.removeEventListener(type, slot.listener);
    },
  });
}

module.exports = { defineEventHandler };
