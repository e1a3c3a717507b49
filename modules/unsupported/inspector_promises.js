const inspector = require('./inspector.js');

class Session extends inspector.Session {
  post(method) {
    return new Promise((_, reject) => super.post(method, reject));
  }
}

module.exports = { ...inspector, Session };
