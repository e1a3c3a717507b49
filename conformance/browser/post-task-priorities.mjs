const post = (priority) => scheduler.postTask(() => console.log(priority), { priority });
const tasks = [post('background'), post('user-visible')];
setTimeout(() => console.log('timer'));
await Promise.all([...tasks, post('user-blocking'), post('user-visible')]);
console.log('done');
