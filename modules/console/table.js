// console.table().
const { inspect, getStringWidth, previewEntries } = require('internal/inspect');
const { validateArray } = require('internal/validators');

const isObject = (value) => Object(value) === value;

// Returns the table's text, or `data` itself when it has no rows to show.
function tabulate(data, properties, inspectOptions) {
  if (properties !== undefined) validateArray(properties, 'properties');
  if (data === null || typeof data !== 'object') return data;

  const show = (value) => {
    const crowded = isObject(value) && typeof value !== 'function' && !isList(value) && Object.keys(value).length > 2;
    return inspect(value, { depth: crowded ? -1 : 0, maxArrayLength: 3, breakLength: Infinity, ...inspectOptions });
  };
  const entries = previewEntries(data);
  return draw(entries ? collectionColumns(entries, show) : propertyColumns(data, properties, show));
}

const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

// A column is an array of its heading and then its cells.
function collectionColumns({ keys, values }, show) {
  return [
    ['(iteration index)', ...values.map((_, index) => show(index))],
    ...(keys ? [['Key', ...keys.map(show)]] : []),
    ['Values', ...values.map(show)],
  ];
}

function propertyColumns(data, properties, show) {
  const rowNames = Object.keys(data);
  const byProperty = Object.create(null); // an object, so that numeric names come first
  const primitives = ['Values'];
  rowNames.forEach((rowName, index) => {
    const row = data[rowName];
    if (!isObject(row) && !properties) primitives[index + 1] = show(row);
    for (const name of properties ?? (isObject(row) ? Object.keys(row) : [])) {
      const column = (byProperty[name] ??= [String(name)]);
      if (isObject(row) && Object.hasOwn(row, name)) column[index + 1] = show(row[name]);
    }
  });
  return [['(index)', ...rowNames], ...Object.values(byProperty), ...(primitives.length > 1 ? [primitives] : [])];
}

function draw(columns) {
  const widths = columns.map((cells) => cells.reduce((widest, cell) => Math.max(widest, getStringWidth(cell)), 0));
  const rule = (left, joint, right) => left + widths.map((width) => '─'.repeat(width + 2)).join(joint) + right;
  const pad = (cell = '', width) => cell + ' '.repeat(width - getStringWidth(cell));
  const [heading, ...body] = columns[0].map(
    (_, row) => `│ ${columns.map((cells, at) => pad(cells[row], widths[at])).join(' │ ')} │`,
  );
  return [rule('┌', '┬', '┐'), heading, rule('├', '┼', '┤'), ...body, rule('└', '┴', '┘')].join('\n');
}

module.exports = { tabulate };
