const headers = new Headers([['B', '1'], ['a', '2'], ['b', '3'], ['Set-Cookie', 'x'], ['set-cookie', 'y']]);
console.log(headers, [...headers], headers.getSetCookie());
console.log(Response.json({ a: 1 }, { status: 201 }).headers, Response.redirect('http://a.example'), Response.error().type);
const attempts = [
  () => headers.set('a b', 1),
  () => headers.append('a', 'b\nc'),
  () => headers.set('a', '€'),
  () => Response.error().headers.set('a', 1),
  () => new Response('', { status: 204 }),
  () => new Response(null, { status: 99 }),
  () => new Request('http://a.example', { body: 'x' }),
  () => new Request('http://u:p@a.example'),
  () => new Request('http://a.example', { method: 'POST', body: new ReadableStream() }),
];
for (const attempt of attempts) {
  try {
    attempt();
  } catch (error) {
    console.log(error.name, error.message);
  }
}
(async () => {
  const first = new Request('http://a.example/#f', { method: 'put', body: '\ufeff{"a":1}' });
  const second = new Request(first);
  console.log(first.bodyUsed, second.url, second.method, await second.clone().json(), (await second.blob()).type);
  await second.text().catch((error) => console.log(error.message));
  const data = await fetch('data:text/x;base64,aGk=');
  console.log(data.headers.get('content-type'), await data.bytes());
})();
