// process.report. It has Node's sections and names, and leaves out what minijs cannot measure.
const { notSupported } = require('internal/errors');
const { validateBoolean, validateObject, validateString } = require('internal/validators');

const { process } = binding;
const REPORT_VERSION = 5;

const settings = {
  directory: '',
  filename: '',
  compact: false,
  excludeNetwork: false,
  excludeEnv: false,
  signal: 'SIGUSR2',
};
let written = 0;

function describeHeader(trigger, filename) {
  const os = require('os');
  const now = new Date();
  const interfaces = () =>
    Object.entries(os.networkInterfaces()).flatMap(([name, addresses]) =>
      addresses.map(({ cidr: _, ...rest }) => ({ name, ...rest })),
    );
  return {
    reportVersion: REPORT_VERSION,
    event: 'JavaScript API',
    trigger,
    filename,
    dumpEventTime: now.toISOString().replace(/\.\d+/, ''),
    dumpEventTimeStamp: `${now.getTime()}`,
    processId: process.pid,
    threadId: require('worker_threads').threadId,
    cwd: process.cwd(),
    commandLine: [process.argv0, ...process.execArgv, ...process.argv.slice(1)],
    nodejsVersion: process.version,
    wordSize: 64,
    arch: process.arch,
    platform: process.platform,
    componentVersions: { ...process.versions },
    release: { ...process.release },
    osName: os.type(),
    osRelease: os.release(),
    osVersion: os.version(),
    osMachine: os.machine(),
    cpus: os.cpus().map(({ model, speed, times }) => ({ model, speed, ...times })),
    ...(settings.excludeNetwork ? {} : { networkInterfaces: interfaces() }),
    host: os.hostname(),
  };
}

function describeError(error = Object.assign(new Error('JavaScript Callstack'), { code: 'ERR_SYNTHETIC' })) {
  validateObject(error, 'err');
  const [message, ...frames] =
    typeof error.stack === 'string' ? error.stack.split('\n') : ['No stack.', 'Unavailable.'];
  const properties = Object.entries(error).map(([key, value]) => [key, String(value)]);
  return { message, stack: frames.map((frame) => frame.trim()), errorProperties: Object.fromEntries(properties) };
}

function describeHeap() {
  const heap = require('v8').getHeapStatistics();
  return {
    totalMemory: heap.total_heap_size,
    totalCommittedMemory: heap.total_physical_size,
    availableMemory: heap.total_available_size,
    usedMemory: heap.used_heap_size,
    memoryLimit: heap.heap_size_limit,
  };
}

function describeUsage() {
  const os = require('os');
  const usage = process.resourceUsage();
  return {
    free_memory: os.freemem(),
    total_memory: os.totalmem(),
    rss: process.memoryUsage.rss(),
    available_memory: process.availableMemory(),
    userCpuSeconds: usage.userCPUTime / 1e6,
    kernelCpuSeconds: usage.systemCPUTime / 1e6,
    maxRss: usage.maxRSS * 1024,
    pageFaults: { IORequired: usage.majorPageFault, IONotRequired: usage.minorPageFault },
    fsActivity: { reads: usage.fsRead, writes: usage.fsWrite },
  };
}

const describe = (error, trigger, filename) => ({
  header: describeHeader(trigger, filename),
  javascriptStack: describeError(error),
  javascriptHeap: describeHeap(),
  resourceUsage: describeUsage(),
  ...(settings.excludeEnv ? {} : { environmentVariables: { ...process.env } }),
  sharedObjects: [], // the binary is static
});

function defaultName() {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  const time = local.toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '.');
  return `report.${time}.${process.pid}.${require('worker_threads').threadId}.${`${++written}`.padStart(3, '0')}.json`;
}

const report = {
  writeReport(file, error) {
    if (typeof file === 'object' && file !== null) [file, error] = [undefined, file];
    if (file !== undefined) validateString(file, 'file');
    const name = file || settings.filename || defaultName();
    const text = `${JSON.stringify(describe(error, 'API', name), null, settings.compact ? 0 : 2)}\n`;
    if (name === 'stdout' || name === 'stderr') {
      process[name].write(text);
    } else {
      require('fs').writeFileSync(require('path').resolve(settings.directory, name), text);
      process.stderr.write(`\nWriting Node.js report to file: ${name}\nNode.js report completed\n`);
    }
    return name;
  },
  getReport: (error) => describe(error, 'GetReport', null),
};

const addSetting = (name, get, set) =>
  Object.defineProperty(report, name, { get, set, enumerable: true, configurable: true });
for (const [name, initial] of Object.entries(settings)) {
  const set = (value) => {
    (typeof initial === 'string' ? validateString : validateBoolean)(value, name);
    settings[name] = value;
  };
  addSetting(name, () => settings[name], set);
}
for (const name of ['reportOnFatalError', 'reportOnSignal', 'reportOnUncaughtException']) {
  const set = (value) => {
    validateBoolean(value, 'trigger');
    if (value) throw notSupported(`process.report.${name}`);
  };
  addSetting(name, () => false, set);
}

// What stands for a request or a handle that has no object of its own.
const instanceNamed = (name) => new { [name]: class {} }[name]();

module.exports = { instanceNamed, report };
