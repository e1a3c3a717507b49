// The FormData class.
const { Blob, File } = require('buffer');
const { exposePairs, needArguments } = require('../internal/web_idl.js');

const toText = (value) => `${value}`.toWellFormed();

function toEntry(args, where) {
  needArguments(args, 2, where);
  const [name, value, filename] = args;
  if (!(value instanceof Blob)) {
    if (args.length > 2) throw new TypeError(`${where}: parameter 2 is not of type 'Blob'`);
    return [toText(name), toText(value)];
  }
  if (value instanceof File && filename === undefined) return [toText(name), value];
  const { type, lastModified } = value;
  return [toText(name), new File([value], filename === undefined ? 'blob' : toText(filename), { type, lastModified })];
}

function named(args, where) {
  needArguments(args, 1, where);
  const name = toText(args[0]);
  return (entry) => entry[0] === name;
}

let entriesOf;

class FormData {
  #entries = [];

  static {
    entriesOf = (form) => form.#entries;
  }

  constructor(form = undefined) {
    if (form !== undefined)
      throw new TypeError('FormData constructor: Argument 1 could not be converted to: undefined.');
  }

  append(...args) {
    this.#entries.push(toEntry(args, 'FormData.append'));
  }

  delete(...args) {
    const matches = named(args, 'FormData.delete');
    this.#entries = this.#entries.filter((entry) => !matches(entry));
  }

  get(...args) {
    return this.#entries.find(named(args, 'FormData.get'))?.[1] ?? null;
  }

  getAll(...args) {
    return this.#entries.filter(named(args, 'FormData.getAll')).map((entry) => entry[1]);
  }

  has(...args) {
    return this.#entries.some(named(args, 'FormData.has'));
  }

  set(...args) {
    const given = toEntry(args, 'FormData.set');
    const first = this.#entries.findIndex((entry) => entry[0] === given[0]);
    this.#entries = this.#entries.filter((entry) => entry[0] !== given[0]);
    this.#entries.splice(first < 0 ? this.#entries.length : first, 0, given);
  }
}
exposePairs(FormData, entriesOf, (form) => {
  const shown = (values) => (values.length === 1 ? values[0] : values);
  return Object.fromEntries([...form.keys()].map((name) => [name, shown(form.getAll(name))]));
});

module.exports = { FormData };
