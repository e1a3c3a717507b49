// The reporter under --diff --test. It leaves out times and stacks, and lists what
// the tests printed apart from their results, since the two interleave by chance.
export default async function* (events) {
  let printed = '';
  for await (const { type, data } of events) {
    if (type === 'test:stdout') printed += data.message;
    if (type !== 'test:pass' && type !== 'test:fail') continue;
    const { error } = data.details;
    const outcome = data.skip ? 'skipped' : error ? `failed (${error.failureType}: ${error.message})` : 'passed';
    yield `${'  '.repeat(data.nesting)}${data.name}: ${outcome}\n`;
  }
  yield printed;
}
