// A string, so that no formatter adds the semicolons.
const Store = require('node:vm').runInThisContext(`(class {
  #set // a comment
  #get
  keep(value) {
    this.#set = value
    this.#get
      = #set
      in this
    return [this.#set, this.#get, new Error().stack.match(/:(\\d+):/)[1]]
  }
})`);
console.log(new Store().keep(1), String(Store).includes('#set // a comment'));
