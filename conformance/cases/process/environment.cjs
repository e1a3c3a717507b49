// process.env holds strings, and children see it.
const { env } = process;
Object.assign(env, { NUMBER: 1, NOTHING: undefined, EMPTY: '', ACCENT: 'é', '': 'ignored' });
console.log(env.NUMBER, env.NOTHING, env.EMPTY, env.ACCENT, env[''], 'EMPTY' in env, Object.hasOwn(env, 'toString'));
console.log(Object.getOwnPropertyDescriptor(env, 'NUMBER'), delete env.NUMBER, env.NUMBER, env[Symbol.iterator]);
console.log(require('child_process').execSync('echo $ACCENT $NUMBER.').toString(), structuredClone(env).ACCENT, { ...env }.ACCENT);
for (const change of [() => (env.X = Symbol()), () => Object.defineProperty(env, 'X', { get() {} })]) {
  try { change(); } catch (error) { console.log(error.name); }
}
env.TZ = 'Asia/Tokyo';
console.log(new Date(0).getHours());
