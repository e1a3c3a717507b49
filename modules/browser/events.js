// The events that only a browser has.
const { Event } = require('../events/shared.js');

function withFields(name, defaults) {
  const { [name]: Class } = {
    [name]: class extends Event {
      constructor(type, init = {}) {
        super(type, init);
        for (const [field, fallback] of Object.entries(defaults)) {
          Object.defineProperty(this, field, {
            value: init[field] === undefined ? fallback : init[field],
            enumerable: true,
          });
        }
      }
    },
  };
  return Class;
}

module.exports = {
  ErrorEvent: withFields('ErrorEvent', { message: '', filename: '', lineno: 0, colno: 0, error: undefined }),
  PromiseRejectionEvent: withFields('PromiseRejectionEvent', { promise: undefined, reason: undefined }),
  TaskPriorityChangeEvent: withFields('TaskPriorityChangeEvent', { previousPriority: undefined }),
};
