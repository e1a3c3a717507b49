// The Blobs that URL.createObjectURL has named, by their URL.
exports.objectUrls = new Map();
