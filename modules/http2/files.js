// respondWithFile() and respondWithFD(): a file as a response's body.
const { Buffer } = require('buffer');
const fs = require('fs');
const { invalidArgType, invalidArgValue } = require('internal/errors');
const { INTERNAL_ERROR, http2Error } = require('./errors.js');
const { completeResponse, forbidsBody, sendResponse, unansweredStateOf } = require('./server_stream.js');
const { checkObject } = require('./settings.js');

const CHUNK_SIZE = 64 * 1024;
const OPTION_TYPES = { offset: 'number', length: 'number', statCheck: 'function' };

/** One response from a file: its checked arguments, and the steps of sending. */
class FileResponse {
  fd;
  /** Whether the descriptor is ours to close. */
  ownsFile = false;

  constructor(stream, headers, options) {
    this.state = unansweredStateOf(stream);
    this.options = { ...checkObject(options, 'options') };
    for (const [name, type] of Object.entries(OPTION_TYPES)) {
      const value = this.options[name];
      if (value !== undefined && typeof value !== type) throw invalidArgValue(`options.${name}`, value);
    }
    this.headers = completeResponse(headers, this.options);
    const status = this.headers[':status'];
    if (forbidsBody(status) || stream.headRequest) throw http2Error('PAYLOAD_FORBIDDEN', status);
    this.range = { offset: this.options.offset ?? 0, length: this.options.length ?? -1 };
  }

  release() {
    if (this.ownsFile) fs.close(this.fd, () => {});
  }

  fail(error) {
    this.release();
    if (this.options.onError) this.options.onError(error);
    else this.state.stream.destroy(error);
  }

  /** Calls back with the file's stats, unless that fails, or the stream has gone meanwhile. */
  stat(callback) {
    fs.fstat(this.fd, (error, stats) => {
      if (error) this.fail(error);
      else if (this.state.closed) this.release();
      else callback(stats);
    });
  }

  /** The script's statCheck may decline, or respond in another way. */
  passesCheck(stats) {
    const verdict = this.options.statCheck?.call(this.state.stream, stats, this.headers, this.range);
    if (verdict !== false && this.state.sentHeaders === undefined && !this.state.closed) return true;
    this.release();
    return false;
  }

  send(position) {
    const { state, headers, options, range } = this;
    try {
      sendResponse(state, headers, headers, false, options.waitForTrailers);
    } catch (error) {
      this.release();
      state.stream.destroy(error);
      return;
    }
    state.sendsFile = true;
    state.stream.end();
    this.#sendFrom(position, range.length < 0 ? Infinity : range.length);
  }

  /** A position of -1 reads on from where the file stands. */
  #sendFrom(position, left) {
    if (left === 0 || this.state.stream.destroyed) return this.#finish();
    const buffer = Buffer.allocUnsafe(Math.min(left, CHUNK_SIZE));
    fs.read(this.fd, buffer, 0, buffer.length, position, (error, size) => {
      if (error) this.state.stream.close(INTERNAL_ERROR);
      if (error || size === 0 || this.state.closed) return this.#finish();
      const next = () => this.#sendFrom(position < 0 ? position : position + size, left - size);
      this.state.handle.write(buffer.subarray(0, size), 'buffer', next);
      this.state.handle.confirmWrite(false);
    });
  }

  #finish() {
    this.release();
    this.state.handle.end();
  }
}

function respondWithFD(stream, file, headers, options) {
  const response = new FileResponse(stream, headers, options);
  response.fd = typeof file?.readFile === 'function' ? file.fd : file;
  if (typeof response.fd !== 'number') throw invalidArgType('fd', ['number', 'FileHandle'], file);
  const send = () => response.send(Math.max(response.range.offset, -1));
  if (response.options.statCheck) response.stat((stats) => response.passesCheck(stats) && send());
  else send();
}

function respondWithFile(stream, path, headers, options) {
  const response = new FileResponse(stream, headers, options);
  fs.open(path, 'r', (error, fd) => {
    if (error) return stream.destroyed || response.fail(error);
    Object.assign(response, { fd, ownsFile: true });
    response.stat((stats) => sendOpenFile(response, stats));
  });
}

function sendOpenFile(response, stats) {
  const { range, options, headers } = response;
  if (stats.isDirectory()) return response.fail(http2Error('SEND_FILE'));
  if (!stats.isFile() && (options.offset >= 0 || options.length >= 0))
    return response.fail(http2Error('SEND_FILE_NOSEEK'));
  if (!response.passesCheck(stats)) return;
  if (!stats.isFile()) return response.send(-1);
  const offset = Math.max(range.offset, 0);
  const available = Math.max(stats.size - offset, 0);
  headers['content-length'] = range.length = range.length < 0 ? available : Math.min(range.length, available);
  response.send(offset);
}

module.exports = { respondWithFD, respondWithFile };
