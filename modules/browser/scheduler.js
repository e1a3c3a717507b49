// scheduler.postTask and scheduler.yield, with the signals that abort or reprioritize their tasks.
const { getAsyncContext, setAsyncContext } = require('internal/runtime');
const { AbortController, AbortSignal } = require('../events/shared.js');
const { defineEventHandler } = require('../events/shared.js');
const { onAbort } = require('../events/shared.js');
const { TaskPriorityChangeEvent } = require('./events.js');

// Lower goes first, and timers and messages have 0. A continuation has one less than its priority's.
const RANKS = { __proto__: null, 'user-blocking': -2, 'user-visible': 0, background: 2 };

// By TaskSignal: its priority, and a function for each task that follows it.
const signalStates = new WeakMap();

function checkPriority(priority) {
  if (!(priority in RANKS))
    throw new TypeError(`'${priority}' is not a priority: use ${Object.keys(RANKS).join(', ')}`);
  return `${priority}`;
}

class TaskSignal extends AbortSignal {
  // AbortSignal's would give a signal that has no priority.
  static any() {
    throw require('internal/errors').notSupported('TaskSignal.any()');
  }

  get priority() {
    return signalStates.get(this).priority;
  }
}
defineEventHandler(TaskSignal.prototype, 'prioritychange');

class TaskController extends AbortController {
  constructor({ priority = 'user-visible' } = {}) {
    super();
    Object.setPrototypeOf(this.signal, TaskSignal.prototype);
    signalStates.set(this.signal, { priority: checkPriority(priority), followers: new Set() });
  }

  setPriority(priority) {
    const state = signalStates.get(this.signal);
    const previousPriority = state.priority;
    state.priority = checkPriority(priority);
    if (state.priority === previousPriority) return;
    for (const follow of state.followers) follow();
    this.signal.dispatchEvent(new TaskPriorityChangeEvent('prioritychange', { previousPriority }));
  }
}

// Without a callback, the task is a continuation.
function post(name, options, delay, callback) {
  const { signal, priority } = options;
  const followed = priority === undefined ? signalStates.get(signal) : undefined;
  const rank = () => RANKS[priority ?? followed?.priority ?? 'user-visible'] - (callback ? 0 : 1);
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const task = binding.postTask(name, run, rank(), delay, callback);
    const follow = () => task.setRank(rank());
    followed?.followers.add(follow);
    const ignoreSignal =
      signal &&
      onAbort(signal, () => {
        followed?.followers.delete(follow);
        task.cancel();
        reject(signal.reason);
      });

    function run() {
      followed?.followers.delete(follow);
      // The context is how yield() learns of the task that it continues.
      if (callback) setAsyncContext(options);
      try {
        resolve(callback?.());
      } catch (error) {
        reject(error);
      }
      ignoreSignal?.();
    }
  });
}

const scheduler = {
  postTask(callback, options = undefined) {
    try {
      const { priority, signal, delay = 0 } = options ?? {};
      if (typeof callback !== 'function') throw new TypeError('The callback given to postTask is not a function');
      if (signal !== undefined && !(signal instanceof AbortSignal))
        throw new TypeError('The signal is not an AbortSignal');
      if (!(delay >= 0 && delay < 2 ** 31)) throw new TypeError('The delay is out of range');
      return post(
        'scheduler.postTask',
        { signal, priority: priority === undefined ? undefined : checkPriority(priority) },
        delay,
        callback,
      );
    } catch (error) {
      return Promise.reject(error);
    }
  },
  yield: () => post('scheduler.yield', getAsyncContext() ?? {}, 0),
};

module.exports = { TaskController, TaskSignal, scheduler };
