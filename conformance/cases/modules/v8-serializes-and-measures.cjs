const v8 = require('node:v8');

const value = { map: new Map([[1n, new Set([/a/g])]]), when: new Date(0), bytes: Buffer.from('é'), text: '\ud800' };
value.self = value;
console.log(v8.deserialize(v8.serialize(value)));
for (const action of [() => v8.serialize(() => {}), () => v8.deserialize(Buffer.from('other'))]) {
  try {
    action();
  } catch (error) {
    console.log(error.message);
  }
}
const heap = v8.getHeapStatistics();
console.log(heap.used_heap_size > 0, heap.used_heap_size < heap.heap_size_limit, v8.startupSnapshot.isBuildingSnapshot() ? 'building' : 'running');
