// The global navigator.
const os = require('os');
const process = require('process');
const { illegalConstructor } = require('internal/errors');

const languages = Object.freeze(['en-US']); // Intl's default locale

class Navigator {
  constructor() {
    throw illegalConstructor();
  }

  get hardwareConcurrency() {
    return os.availableParallelism();
  }

  get locks() {
    return require('worker_threads').locks;
  }

  get language() {
    return languages[0];
  }

  get languages() {
    return languages;
  }

  get userAgent() {
    return `Node.js/${parseInt(process.versions.node)}`;
  }

  get platform() {
    return process.platform === 'darwin' ? 'MacIntel' : `${os.type()} ${os.machine()}`;
  }
}

module.exports = { Navigator, navigator: Object.create(Navigator.prototype) };
