// The cluster's own messages, which share a process's channel with the script's.
const COMMAND = 'NODE_CLUSTER';

class Link {
  #process;
  #sent = 0;
  /** By the number of a message, what to call with its answer. */
  #awaited = new Map();

  /** actions has a function (message, handle) for each `act` that the other side may send. */
  constructor(process, actions) {
    this.#process = process;
    process.on('internalMessage', (message, handle) => {
      if (message.cmd !== COMMAND) return;
      const action = this.#awaited.get(message.ack) ?? actions[message.act];
      this.#awaited.delete(message.ack);
      action?.(message, handle);
    });
  }

  /** A message to a process that has gone is dropped: its 'disconnect' cleans up. */
  send(message, handle, onAnswer) {
    const seq = this.#sent++;
    if (onAnswer) this.#awaited.set(seq, onAnswer);
    if (this.#process.connected) this.#process.send({ cmd: COMMAND, ...message, seq }, handle, () => {});
  }

  /** Answers with nothing all that a process that has gone was asked. */
  abandon() {
    for (const onAnswer of this.#awaited.values()) onAnswer({});
    this.#awaited.clear();
  }

  answer(question, message, handle) {
    this.send({ ...message, ack: question.seq }, handle);
  }
}

module.exports = { Link };
