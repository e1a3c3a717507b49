// JUnit's XML.
const { inspect } = require('internal/inspect');

// XML cannot hold most control characters, even as entities.
const printable = (text) => `${text}`.replace(/[\0-\b\v\f\x0e-\x1f]/g, '');
const escape = (text) => printable(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll(']]>', ']]&gt;');
const quote = (text) => `"${escape(text).replaceAll('"', '&quot;').replaceAll('\n', '&#10;')}"`;

// content is a list of lines.
function element(depth, tag, attributes, content = []) {
  const tabs = '\t'.repeat(depth);
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const opening = `${tabs}<${tag}${given.map(([name, value]) => ` ${name}=${quote(value)}`).join('')}`;
  return content.length === 0 ? `${opening}/>` : `${opening}>\n${content.join('\n')}\n${tabs}</${tag}>`;
}

function testCase({ name, nesting, file, skip, todo, details: { error } }, time, comments) {
  const content = [...comments];
  if (skip || todo)
    content.push(element(nesting + 2, 'skipped', { type: skip ? 'skipped' : 'todo', message: skip || todo }));
  if (error) {
    const attributes = { type: error.failureType, message: error.message.trim() };
    content.push(element(nesting + 2, 'failure', attributes, [escape(inspect(error, { breakLength: Infinity }))]));
  }
  return element(nesting + 1, 'testcase', { name, time, classname: 'test', file, failure: error?.message }, content);
}

function testSuite({ name, nesting }, time, { results, content }) {
  const counts = {
    tests: results.length,
    failures: results.filter(({ details }) => details.error).length,
    skipped: results.filter(({ skip, todo }) => skip || todo).length,
  };
  const attributes = { name, time, disabled: 0, errors: 0, ...counts, hostname: require('os').hostname() };
  return element(nesting + 1, 'testsuite', attributes, content);
}

function createFormatter() {
  // What lies inside the document, and inside each test that has started.
  const open = [{ results: [], content: [] }];

  function result(data) {
    const inside = open.length > 1 ? open.pop() : { results: [], content: [] };
    const time = (data.details.duration_ms / 1000).toFixed(6);
    open.at(-1).results.push(data);
    open
      .at(-1)
      .content.push(inside.results.length > 0 ? testSuite(data, time, inside) : testCase(data, time, inside.content));
  }

  return {
    begin: () => '<?xml version="1.0" encoding="utf-8"?>\n<testsuites>\n',
    'test:start'({ nesting }) {
      open.length = Math.min(open.length, nesting + 1); // a process that died leaves its tests open
      open.push({ results: [], content: [] });
    },
    'test:pass': result,
    'test:fail': result,
    'test:diagnostic'({ message }) {
      open
        .at(-1)
        .content.push(`${'\t'.repeat(open.length)}<!-- ${printable(message).replaceAll('--', '&#45;&#45;')} -->`);
    },
    end: () => `${open[0].content.map((line) => `${line}\n`).join('')}</testsuites>\n`,
  };
}

module.exports = { createFormatter };
