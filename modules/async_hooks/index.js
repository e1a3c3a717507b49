// require('async_hooks').
const { notSupported } = require('internal/errors');
const { AsyncResource, currentResource } = require('./resource.js');
const { AsyncLocalStorage } = require('./storage.js');

const topLevelResource = {};

// Only AsyncResources have ids. Outside one the id is 0, Node's "no resource".
module.exports = {
  AsyncLocalStorage,
  AsyncResource,
  executionAsyncId: () => currentResource()?.asyncId() ?? 0,
  triggerAsyncId: () => currentResource()?.triggerAsyncId() ?? 0,
  executionAsyncResource: () => currentResource() ?? topLevelResource,
  createHook() {
    return {
      enable() {
        throw notSupported('Enabling a hook from async_hooks.createHook()');
      },
      disable() {
        return this;
      },
    };
  },
};
