const cluster = require('node:cluster');

console.log(cluster.settings, cluster.isPrimary, cluster.isMaster, cluster.schedulingPolicy === cluster.SCHED_RR);
cluster.on('setup', (settings) => console.log('setup', settings.exec, settings.args));
cluster.setupMaster({ exec: 'app.js', windowsHide: true });
cluster.setupPrimary({ args: ['--flag'] });
console.log(Object.keys(cluster.settings));
