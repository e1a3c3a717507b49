// A first-in, first-out queue whose shift takes constant time.
class Queue {
  constructor() {
    this.items = [];
    this.head = 0;
    this.length = 0;
  }

  push(item) {
    this.items.push(item);
    this.length++;
  }

  unshift(item) {
    if (this.head > 0) this.items[--this.head] = item;
    else this.items.unshift(item);
    this.length++;
  }

  peek() {
    return this.items[this.head];
  }

  shift() {
    if (this.length === 0) return undefined;
    const item = this.items[this.head];
    this.items[this.head++] = undefined;
    if (--this.length === 0) {
      this.items.length = this.head = 0;
    } else if (this.head > 1024 && this.head > this.length) {
      this.items = this.items.slice(this.head);
      this.head = 0;
    }
    return item;
  }

  // Empties the queue into an array.
  drain() {
    const items = this.items.slice(this.head);
    this.items.length = this.head = this.length = 0;
    return items;
  }
}

module.exports = { Queue };
