const punycode = require('node:punycode');

for (const text of ['', 'plain', 'mañana', 'Ü.b-c!', '日本語', '😀a', '-é']) {
  console.log([text, punycode.encode(text), punycode.decode(punycode.encode(text))]);
}
for (const name of ['bücher。example', 'é@mañana.example.', 'a..b']) {
  console.log(punycode.toASCII(name), punycode.toUnicode(punycode.toASCII(name)));
}
for (const text of ['é-a', 'a-!', '9']) {
  try {
    console.log(punycode.decode(text));
  } catch (error) {
    console.log(error.name, error.message);
  }
}
console.log(punycode.ucs2.decode('a😀\ud800'), punycode.ucs2.encode([97, 0x1f600]));
