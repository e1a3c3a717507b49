// Reads the records that page_records.go writes: sites, sources, shapes, and batches of rows in base64.

const COLUMNS = (
  't run task parent request microtasks duration resolver ready delay iteration timeout started wait poolThread ' +
  'frame dropped within'
).split(' ');

const SHAPE_FIELDS = (
  'type thread browser kind name fn builtin at origin busy stack parentName resolverName requestName threw summed ' +
  'poolSize fd file code text peer status summary'
).split(' ');

// An event has the fields of docs/trace-format.md, with 0 for a number that is absent. It shares its words with
// others of its shape, because a page may have a million.
export class TraceEvent {
  constructor(shape, numbers, hasRare) {
    this.shape = shape;
    this.t = numbers[0];
    this.run = numbers[1];
    this.task = numbers[2];
    this.parent = numbers[3];
    this.request = numbers[4];
    this.microtasks = numbers[5];
    this.duration = numbers[6];
    this.resolver = numbers[7];
    this.ready = numbers[8];
    this.delay = numbers[9];
    this.iteration = numbers[10];
    this.timeout = numbers[11];
    this.rare = hasRare ? numbers.slice(FIRST_RARE) : undefined;
    // The rest is for replay.js to fill in.
    this.index = 0;
    this.phase = shape.phase;
    this.running = undefined;
    this.isScripts = false;
    // The event at its other end: an enter's leave, a poll's wake, a submit's job, a queued's enter.
    this.end = undefined;
  }

  // These three are read for every event, and are much faster when each has code of its own.
  get type() {
    return this.shape.type;
  }

  get thread() {
    return this.shape.thread;
  }

  get kind() {
    return this.shape.kind;
  }
}

const FIRST_RARE = COLUMNS.indexOf('started');

function defineGetter(name, get) {
  Object.defineProperty(TraceEvent.prototype, name, { get });
}

for (const name of SHAPE_FIELDS.filter((field) => !(field in TraceEvent.prototype))) {
  defineGetter(name, function fromShape() {
    return this.shape[name];
  });
}
COLUMNS.slice(FIRST_RARE).forEach((name, position) =>
  defineGetter(name, function fromRare() {
    return this.rare?.[position] ?? 0;
  }),
);

const BLANK_SHAPE = Object.fromEntries([...SHAPE_FIELDS, 'phase'].map((name) => [name, undefined]));

export const shapeOf = (fields) => ({ ...BLANK_SHAPE, thread: 0, ...fields });

export const numbersOf = (fields) => COLUMNS.map((name) => fields[name] ?? 0);

function readBatch(base64, shapes, events) {
  const bytes = atob(base64);
  const numbers = numbersOf({});
  let offset = 0;
  const unsigned = () => {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = bytes.charCodeAt(offset++);
      value += (byte & 127) * scale;
      if (!(byte >= 128)) return value;
    }
  };
  while (offset < bytes.length) {
    const shape = shapes[unsigned()];
    const mask = unsigned();
    for (let column = 0; column < numbers.length; column++) {
      const zigzag = mask & (1 << column) ? unsigned() : 0;
      numbers[column] = zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2;
    }
    const event = new TraceEvent(shape, numbers, mask >= 1 << FIRST_RARE);
    if (shape.type === 'part') (events.at(-1).parts ??= []).push(event);
    else if (shape.type === 'link') (events.at(-1).chain ??= []).push(event);
    else events.push(event);
  }
}

export function decode(records) {
  const sites = [undefined];
  const shapes = [undefined];
  const sources = new Map();
  const events = [];
  for (const record of records.slice(0, -1)) {
    if (typeof record === 'string') {
      readBatch(record, shapes, events);
    } else if (record.type === 'site') {
      sites.push(record);
    } else if (record.type === 'source') {
      sources.set(record.file, record.text);
    } else {
      const [at, origin, busy] = [record.at, record.origin, record.busy].map((site) => sites[site]);
      shapes.push(shapeOf({ ...record, at, origin, busy, stack: record.stack?.map((site) => sites[site]) }));
    }
  }
  // A page that was made from a stored trace has only the stacks of errors and warnings.
  const hasStacks = shapes.some((shape) => shape?.stack && shape.type !== 'error' && shape.type !== 'warning');
  return { sources, events, hasStacks, end: records.at(-1) };
}
