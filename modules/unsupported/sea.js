// require('node:sea'). minijs never runs as a single executable application.
const { nodeError } = require('internal/errors');

exports.isSea = () => false;
for (const name of ['getAsset', 'getAssetAsBlob', 'getAssetKeys', 'getRawAsset']) {
  exports[name] = () => {
    const message = 'Operation cannot be invoked when not in a single-executable application';
    throw nodeError(Error, 'ERR_NOT_IN_SINGLE_EXECUTABLE_APPLICATION', message);
  };
}
