const pending = fetch('data:application/json,{"answer":42}');
queueMicrotask(() => console.log('microtask'));
const response = await pending;
console.log(response.status, (await response.json()).answer);
console.log('done');
