// A promise together with the means to settle it.
class Deferred {
  constructor() {
    this.pending = true;
    this.promise = new Promise((resolve, reject) => {
      this.onResolve = resolve;
      this.onReject = reject;
    });
  }

  resolve(value) {
    this.pending = false;
    this.onResolve(value);
    return this;
  }

  reject(error) {
    this.pending = false;
    this.onReject(error);
    return this;
  }

  // For promises such as `closed`, which nobody has to watch.
  rejectQuietly(error) {
    this.promise.catch(() => {});
    return this.reject(error);
  }

  // Rejects this one if it still can be, or else a replacement.
  asRejected(error) {
    return (this.pending ? this : new Deferred()).rejectQuietly(error);
  }
}

module.exports = { Deferred };
