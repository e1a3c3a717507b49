// The methods by which a consumer chooses how a Readable gives up its chunks. `flowing` holds the choice: null before
// there is one, true for 'data' events, false for calls of read(). A 'readable' listener outranks a 'data' listener.
const { nextTick } = require('internal/runtime');
const { Stream } = require('./base.js');
const { announce, prime, startFlow } = require('./flow.js');

const emitter = Stream.prototype;

// What the coming and going of each kind of listener does to the choice.
const DATA = {
  came(stream, state) {
    state.dataListening = true;
    if (stream.listenerCount('readable') > 0) state.readableListening = true;
    if (state.flowing !== false) stream.resume();
  },
  went(stream, state) {
    state.dataListening = stream.listenerCount('data') > 0;
  },
};

const READABLE = {
  came(stream, state) {
    if (state.readableListening || state.endEmitted) return;
    const hasNews = state.length > 0;
    state.readableListening = true;
    state.flowing = false;
    state.emittedReadable = hasNews;
    state.needReadable = !hasNews;
    if (hasNews) nextTick(announce, stream, state);
    else if (!state.reading) nextTick(prime, stream);
  },
  // once() removes its listener before calling it, and that call may add the next: so this waits a tick.
  went(stream, state) {
    nextTick(() => {
      const isResuming = state.resumeScheduled && state.paused === false;
      state.readableListening = stream.listenerCount('readable') > 0;
      if (isResuming) state.flowing = true;
      else if (state.dataListening) stream.resume();
      else if (!state.readableListening) state.flowing = null;
    });
  },
};

const modeMethods = {
  on(type, listener) {
    emitter.on.call(this, type, listener);
    if (type === 'data') DATA.came(this, this._readableState);
    else if (type === 'readable') READABLE.came(this, this._readableState);
    return this;
  },

  removeListener(type, listener) {
    emitter.removeListener.call(this, type, listener);
    if (type === 'data') DATA.went(this, this._readableState);
    else if (type === 'readable') READABLE.went(this, this._readableState);
    return this;
  },

  removeAllListeners(...args) {
    emitter.removeAllListeners.apply(this, args);
    const [type] = args;
    if (type === undefined || type === 'readable') READABLE.went(this, this._readableState);
    if (type === undefined || type === 'data') DATA.went(this, this._readableState);
    return this;
  },

  resume() {
    const state = this._readableState;
    if (state.destroyed) return this;
    if (!state.flowing) {
      state.flowing = !state.readableListening;
      if (!state.resumeScheduled) nextTick(startFlow, this, state);
      state.resumeScheduled = true;
    }
    state.paused = false;
    return this;
  },

  pause() {
    const state = this._readableState;
    if (state.destroyed) return this;
    if (state.flowing !== false) {
      state.flowing = false;
      this.emit('pause');
    }
    state.paused = true;
    return this;
  },

  isPaused() {
    return this._readableState.paused === true || this._readableState.flowing === false;
  },
};

module.exports = { modeMethods };
