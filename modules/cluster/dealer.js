// Deals a port's connections out to workers. Each worker asks for its next connection when it has answered for the
// last, so one that is busy is passed over.

class Dealer {
  #key;
  /** At most one of these two lines has anybody in it. */
  #connections = [];
  #askers = [];
  #players = new Set();

  constructor(key) {
    this.#key = key;
  }

  /** The event of a listening handle. */
  connection(errno, handle) {
    if (errno !== 0) return;
    if (this.#askers.length > 0) this.#offer(this.#askers.shift(), handle);
    else this.#connections.push(handle);
  }

  seat(link) {
    this.#players.add(link);
    this.#ask(link);
  }

  unseat(link) {
    this.#players.delete(link);
    this.#askers = this.#askers.filter((asker) => asker !== link);
    if (this.#players.size === 0) for (const handle of this.#connections.splice(0)) handle.close();
  }

  #ask(link) {
    if (this.#connections.length > 0) this.#offer(link, this.#connections.shift());
    else this.#askers.push(link);
  }

  #offer(link, handle) {
    link.send({ act: 'newconn', key: this.#key }, handle, ({ accepted }) => {
      if (accepted || this.#players.size === 0) handle.close();
      else this.connection(0, handle);
      if (this.#players.has(link) && !this.#askers.includes(link)) this.#ask(link);
    });
  }
}

module.exports = { Dealer };
