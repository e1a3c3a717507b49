// Exports a function that renders a table of 200 rows.
process.env.NODE_ENV = 'production';
const { createContext, createElement: h, useContext, useState } = require('react');
// This build needs none of Node's modules.
const { renderToString } = require('./node_modules/react-dom/cjs/react-dom-server-legacy.browser.production.min.js');

const users = require('./sample-data.cjs').users(200);
const Theme = createContext('light');
const Tag = ({ text }) => h('span', { className: `tag ${useContext(Theme)}` }, text);

function Row({ user }) {
  const [open] = useState(user.active);
  const tags = user.tags.map((text, key) => h(Tag, { key, text }));
  return h(
    'tr',
    { className: open ? 'open' : 'shut', style: { paddingLeft: user.age } },
    h('td', null, h('a', { href: `/users/${user.id}` }, user.name)),
    h('td', null, user.email, ' <', user.role, '>'),
    h('td', null, tags),
  );
}

function Page() {
  const rows = users.map((user) => h(Row, { key: user.id, user }));
  return h(Theme.Provider, { value: 'dark' }, h('table', null, h('tbody', null, rows)));
}

module.exports = function render() {
  if (!renderToString(h(Page)).includes('/users/199')) throw new Error('a row is missing');
};
