// ReadableByteStreamController and ReadableStreamBYOBRequest.
const { illegalConstructor, invalidState, invalidThis } = require('internal/errors');
const { validateBuffer } = require('internal/validators');
const { exposeInterface } = require('../internal/web_interface.js');
const { ByteSource } = require('./byte_source.js');
const { createFace, kCore, unwrapper } = require('./support.js');

const sourceOf = unwrapper(ByteSource, 'ReadableByteStreamController');

function openSourceOf(controller) {
  const source = sourceOf(controller);
  if (source.closeRequested) throw invalidState('Controller is already closed');
  if (!source.isOpen) throw invalidState('ReadableStream is already closed');
  return source;
}

function offerOf(request) {
  if (request?.[kCore]?.request !== request) throw invalidThis('ReadableStreamBYOBRequest');
  return request[kCore];
}

function offeringSourceOf(request) {
  const { source } = offerOf(request);
  if (!source) throw invalidState('This BYOB request has been invalidated');
  return source;
}

class ReadableStreamBYOBRequest {
  constructor() {
    throw illegalConstructor();
  }

  get view() {
    return offerOf(this).view;
  }

  respond(bytesWritten) {
    offeringSourceOf(this).respond(Math.trunc(bytesWritten));
  }

  respondWithNewView(view) {
    offeringSourceOf(this).respondWithView(validateBuffer(view, 'view'));
  }
}
exposeInterface(ReadableStreamBYOBRequest, ['view']);

class ReadableByteStreamController {
  constructor() {
    throw illegalConstructor();
  }

  get byobRequest() {
    const offer = sourceOf(this).currentOffer();
    return offer && (offer.request ??= createFace(ReadableStreamBYOBRequest, offer));
  }

  get desiredSize() {
    return sourceOf(this).desiredSize;
  }

  close() {
    openSourceOf(this).close();
  }

  enqueue(chunk) {
    sourceOf(this);
    if (validateBuffer(chunk, 'buffer').byteLength === 0) {
      throw invalidState('chunk ArrayBuffer is zero-length or detached');
    }
    openSourceOf(this).enqueue(chunk);
  }

  error(error = undefined) {
    sourceOf(this).error(error);
  }
}
exposeInterface(ReadableByteStreamController, []);

const createController = (source) => createFace(ReadableByteStreamController, source);

module.exports = { ReadableByteStreamController, ReadableStreamBYOBRequest, createController };
