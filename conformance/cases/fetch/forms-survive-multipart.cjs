const form = new FormData();
form.append('a"\n', 'one\ntwo é');
form.append('file', new Blob([new Uint8Array([0, 13, 10, 45, 45, 255])], { type: 'a/b' }), 'é "x".bin');
form.append('empty', '');
form.append('blob', new Blob([]));
(async () => {
  for (const [name, value] of await new Response(form).formData()) {
    console.log([name], typeof value === 'string' ? [value] : [value.name, value.type, await value.bytes()]);
  }
  console.log(await new Response(new URLSearchParams('a=1&a=2&b=3')).formData());
  const headers = { 'content-type': 'multipart/form-data; boundary=x' };
  await new Response('--x\r\nno end', { headers }).formData().catch((error) => console.log(error.message));
})();
