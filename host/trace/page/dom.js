// Makes elements. Text only ever enters the page as text nodes and attribute values, never as markup.

export const byId = (id) => document.getElementById(id);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS(byId('wheel').namespaceURI, tag), attributes, children);

export const chip = (classes, text, note, content = [text]) =>
  html(
    'div',
    { class: `chip ${classes}`, title: `${text} ${note}` },
    html('span', {}, ...content),
    html('small', {}, note),
  );

export function button(text, action) {
  const node = html('button', {}, text);
  node.addEventListener('click', action);
  return node;
}

export const faint = (text) => html('div', { class: 'empty' }, text);
