const count = Number(process.argv[2]);
const rows = [];
for (let id = 0; id < count; id++) rows.push({ id, name: `user ${id}`, score: id % 1000, ok: id % 2 === 0 });
if (JSON.parse(JSON.stringify(rows)).length !== count) throw new Error('rows were lost');
