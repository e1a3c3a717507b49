const { tracingChannel } = require('node:diagnostics_channel');

for (const name of ['module.require', 'module.import']) {
  const show = (event) => (message) => console.log(name, event, message.id ?? message.url, message.error?.code);
  tracingChannel(name).subscribe({ start: show('start'), end: show('end'), error: show('error') });
}
require('node:os');
try {
  require('./absent.cjs');
} catch {}
import('node:path').then(() => import('./absent.mjs')).catch(() => {});
