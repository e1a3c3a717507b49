// A Writable's flags and its backlog of writes. Fields without a comment of their own are those that packages read.
const { configureState, defineMembers, sharedDefaults } = require('./base.js');
const { hearAnswer } = require('./write_queue.js');

const SIDE = { objectMode: 'writableObjectMode', highWaterMark: 'writableHighWaterMark' };

function WritableState(options, stream, isDuplex) {
  configureState(this, options, isDuplex && SIDE);
  if (options?.decodeStrings === false) this.decodeStrings = false;
  this.onwrite = (error) => hearAnswer(stream, this, error);
}

Object.assign(WritableState.prototype, sharedDefaults, {
  decodeStrings: true,
  corked: 0,
  bufferedRequestCount: 0,
  writing: false,
  writelen: 0,
  writecb: null,
  pendingcb: 0,
  needDrain: false,
  ending: false,
  finalCalled: false,
  prefinished: false,
  finished: false,

  // The backlog is in two lists. Writes join the first, which takes the place of the second whenever that is used up.
  arriving: null,
  leaving: null,
  leftCount: 0,
  // True while the backlog is being handed to the subclass.
  isPumping: false,
  // The receipt that the next write with the same callback may join.
  openReceipt: null,
  // True from the posting of a receipt to the delivery of any.
  expectsReceipt: false,
  // The callbacks of end().
  endWaiters: null,

  dequeue() {
    if (this.leaving === null) {
      this.leaving = this.arriving;
      this.arriving = null;
      this.leftCount = 0;
    }
    const { leaving } = this;
    const write = leaving[this.leftCount];
    leaving[this.leftCount++] = null;
    if (this.leftCount === leaving.length) this.leaving = null;
    this.bufferedRequestCount--;
    return write;
  },

  dequeueAll() {
    const writes = this.leaving === null ? this.arriving : this.getBuffer();
    this.arriving = this.leaving = null;
    this.bufferedRequestCount = 0;
    return writes;
  },

  getBuffer() {
    return [...(this.leaving?.slice(this.leftCount) ?? []), ...(this.arriving ?? [])];
  },

  takeEndWaiters() {
    const waiters = this.endWaiters ?? [];
    this.endWaiters = null;
    return waiters;
  },
});

defineMembers(WritableState.prototype, {
  get buffered() {
    return this.getBuffer();
  },
});

module.exports = { WritableState };
