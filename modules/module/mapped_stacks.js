// Finds the source maps of loaded files, and puts original positions in stacks.
const { validateBoolean, validateObject } = require('internal/validators');

let support = Object.freeze({ __proto__: null, enabled: false, nodeModules: false, generatedCode: false });
const maps = new Map();

const urlOf = (file) => (file.startsWith('/') ? require('url').pathToFileURL(file).href : file);
const pathOf = (url) => (url.startsWith('file:') ? require('url').fileURLToPath(url) : url);

function readMap(url) {
  const text = binding.sourceOf(url) ?? binding.sourceOf(pathOf(url));
  const reference = [...text.matchAll(/\/[*/]#\s+sourceMappingURL=([^\s*]+)/g)].at(-1)[1];
  const { URL } = require('url');
  const isInline = reference.startsWith('data:');
  const base = new URL(isInline ? url : reference, url);
  const json = isInline
    ? require('buffer').Buffer.from(reference.split(',')[1], 'base64')
    : require('fs').readFileSync(base);
  const payload = JSON.parse(json);
  payload.sources &&= payload.sources.map((source) => new URL((payload.sourceRoot ?? '') + source, base).href);
  payload.sourceRoot &&= '';
  const { SourceMap } = require('./source_map.js');
  return new SourceMap(payload, { lineLengths: text.split('\n').map((line) => line.length) });
}

function findSourceMap(file) {
  if (!support.enabled || file.startsWith('node:')) return undefined;
  if (!support.nodeModules && file.includes('/node_modules/')) return undefined;
  const url = urlOf(file);
  if (!maps.has(url) && (binding.sourceOf(url) ?? binding.sourceOf(pathOf(url))) !== undefined) {
    maps.set(url, undefined);
    try {
      maps.set(url, readMap(url));
    } catch {
      // As in Node, a file whose map is missing or broken has none.
    }
  }
  return maps.get(url);
}

function describeFrame(frame) {
  const [file, line, column] = [frame.getFileName(), frame.getLineNumber(), frame.getColumnNumber()];
  const entry = findSourceMap(file ?? '')?.findEntry(line - 1, column - 1);
  if (entry?.originalSource === undefined) return `${frame}`;
  const origin = `${pathOf(entry.originalSource)}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
  return `${frame}`.replace(`${file}:${line}:${column}`, () => origin);
}

let unmappedStack;

function prepareStackTrace(error, frames) {
  if (!support.enabled) return unmappedStack(error, frames);
  return [unmappedStack(error, []), ...frames.map(describeFrame)].join('\n    at ');
}

function setSourceMapsSupport(enabled, options = {}) {
  validateBoolean(enabled, 'enabled');
  const { nodeModules = false, generatedCode = false } = validateObject(options, 'options');
  validateBoolean(nodeModules, 'options.nodeModules');
  validateBoolean(generatedCode, 'options.generatedCode');
  support = Object.freeze({ __proto__: null, enabled, nodeModules, generatedCode });
  if (enabled && unmappedStack === undefined) {
    unmappedStack = Error.prepareStackTrace ?? ((error, frames) => [error, ...frames].join('\n    at '));
    Error.prepareStackTrace = prepareStackTrace;
  }
}

module.exports = {
  findSourceMap,
  getSourceMapsSupport: () => support,
  setSourceMapsSupport,
  setSourceMapsEnabled: (enabled) => setSourceMapsSupport(enabled, { nodeModules: enabled, generatedCode: enabled }),
};
