// Node's SystemError: a coded error that wraps the details of a failed call as `info`.

const hidden = (value) => ({ value, writable: true, configurable: true });

class SystemError extends Error {
  constructor(code, summary, info) {
    const paths = [info.path, info.dest].filter((path) => path !== undefined).join(' => ');
    super(`${summary}: ${info.syscall} returned ${info.code} (${info.message})${paths && ` ${paths}`}`);
    Object.defineProperty(this, 'stack', hidden(this.stack.replace(/^\w*Error/, `SystemError [${code}]`)));
    Object.defineProperty(this, 'name', hidden('SystemError'));
    this.code = code;
    this.info = info;
    for (const key of ['errno', 'syscall', 'path', 'dest']) {
      if (info[key] !== undefined) this[key] = info[key];
    }
  }

  toString() {
    return `${this.name} [${this.code}]: ${this.message}`;
  }
}

const callFailed = (syscall, errno, code, message) =>
  new SystemError('ERR_SYSTEM_ERROR', 'A system error occurred', { errno, code, message, syscall });

module.exports = { SystemError, callFailed };
