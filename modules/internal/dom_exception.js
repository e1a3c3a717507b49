// The DOMException class.
const { invalidThis } = require('internal/errors');
const { defineConstants, exposeInterface } = require('./web_interface.js');

// The legacy codes, from 1 up: the constant, and the name that has that code.
const LEGACY = `INDEX_SIZE:IndexSize DOMSTRING_SIZE: HIERARCHY_REQUEST:HierarchyRequest WRONG_DOCUMENT:WrongDocument
  INVALID_CHARACTER:InvalidCharacter NO_DATA_ALLOWED: NO_MODIFICATION_ALLOWED:NoModificationAllowed NOT_FOUND:NotFound
  NOT_SUPPORTED:NotSupported INUSE_ATTRIBUTE:InUseAttribute INVALID_STATE:InvalidState SYNTAX:Syntax
  INVALID_MODIFICATION:InvalidModification NAMESPACE:Namespace INVALID_ACCESS:InvalidAccess VALIDATION:
  TYPE_MISMATCH:TypeMismatch SECURITY:Security NETWORK:Network ABORT:Abort URL_MISMATCH:URLMismatch
  QUOTA_EXCEEDED:QuotaExceeded TIMEOUT:Timeout INVALID_NODE_TYPE:InvalidNodeType DATA_CLONE:DataClone`
  .split(/\s+/)
  .map((entry) => entry.split(':'));
const codes = new Map(LEGACY.map(([, name], index) => [name && `${name}Error`, name ? index + 1 : 0]));
const details = new WeakMap();

function detailsOf(exception) {
  if (!details.has(exception)) throw invalidThis('DOMException');
  return details.get(exception);
}

class DOMException {
  constructor(message = '', options = 'Error') {
    const hasOptions = typeof options === 'object' && options !== null;
    const name = `${hasOptions ? options.name : options}`;
    // A real error, so that util.types.isNativeError() agrees.
    const self = Object.setPrototypeOf(new Error(), new.target.prototype);
    details.set(self, { name, message: `${message}` });
    if (hasOptions && 'cause' in options) {
      Object.defineProperty(self, 'cause', { value: options.cause, writable: true, configurable: true });
    }
    Error.captureStackTrace(self, new.target);
    return self;
  }

  get name() {
    return detailsOf(this).name;
  }

  get message() {
    return detailsOf(this).message;
  }

  get code() {
    return codes.get(detailsOf(this).name) ?? 0;
  }

  [Symbol.for('minijs.clone')]() {
    return { file: 'internal/dom_exception.js', revive: 'revive', data: { ...detailsOf(this), stack: this.stack } };
  }
}
Object.setPrototypeOf(DOMException.prototype, Error.prototype);
exposeInterface(DOMException);
defineConstants(DOMException, Object.fromEntries(LEGACY.map(([constant], index) => [`${constant}_ERR`, index + 1])));

function revive({ name, message, stack }) {
  return Object.assign(new DOMException(message, name), { stack });
}

module.exports = { DOMException, revive };
