// What a TLSSocket can tell about its handshake.
const { nodeError, notSupported } = require('internal/errors');
const { validateBuffer, validateString, validateUint32 } = require('internal/validators');
const { kTLS } = require('./handshake.js');

/** The session, from the end of the handshake until the socket closes. */
const establishedSession = (socket) => (socket._handle && socket[kTLS].agreed ? socket[kTLS].session : null);

const certificates = () => require('../crypto/shared.js');

/** crypto/tls shows only the first of the two Finished messages, and none of TLS 1.3's. */
function finishedMessage(socket, ofServer) {
  const session = establishedSession(socket);
  if (!session) return undefined;
  const message = ofServer === socket[kTLS].agreed.resumed && session.firstFinished;
  if (!message) throw notSupported('Reading a Finished message other than the first of TLS 1.2');
  return message;
}

module.exports = {
  getPeerCertificate(detailed) {
    if (!this._handle) return null;
    const raws = establishedSession(this)?.peerChain ?? [];
    const chain = raws.slice(0, detailed ? undefined : 1).map(certificates().describeCertificate);
    for (const [index, certificate] of detailed ? chain.entries() : []) {
      const isRoot = JSON.stringify(certificate.subject) === JSON.stringify(certificate.issuer);
      if (isRoot || index + 1 < chain.length) certificate.issuerCertificate = chain[index + 1] ?? certificate;
    }
    return chain[0] ?? {};
  },

  getCertificate() {
    const raw = this[kTLS].session?.ownChain[0];
    return this._handle && (raw ? certificates().describeCertificate(raw) : {});
  },

  getPeerX509Certificate() {
    return certificates().linkCertificates(establishedSession(this)?.presentedChain ?? []);
  },

  getX509Certificate() {
    return certificates().linkCertificates(this[kTLS].session?.ownChain.slice(0, 1) ?? []);
  },

  getCipher() {
    if (!establishedSession(this)) return this._handle ? undefined : null;
    const { cipher, standardCipher, cipherVersion } = this[kTLS].agreed;
    return { name: cipher, standardName: standardCipher, version: cipherVersion };
  },

  getProtocol() {
    return this._handle && (this[kTLS].agreed?.version ?? 'unknown');
  },

  getEphemeralKeyInfo() {
    if (!this._handle || this[kTLS].options.isServer) return null;
    const { group, groupBits } = this[kTLS].agreed ?? {};
    return !group || group.includes('MLKEM') ? {} : { type: 'ECDH', name: group, size: groupBits };
  },

  getSharedSigalgs() {
    return this._handle && (establishedSession(this)?.sharedSchemes ?? []);
  },

  getFinished() {
    return finishedMessage(this, Boolean(this[kTLS].options.isServer));
  },

  getPeerFinished() {
    return finishedMessage(this, !this[kTLS].options.isServer);
  },

  getSession() {
    return this._handle && establishedSession(this)?.saved;
  },

  getTLSTicket() {
    return this._handle && establishedSession(this)?.ticket;
  },

  isSessionReused() {
    return this._handle && (this[kTLS].agreed?.resumed ?? false);
  },

  exportKeyingMaterial(length, label, context) {
    validateUint32(length, 'length', 1);
    validateString(label, 'label');
    if (context !== undefined) validateBuffer(context, 'context');
    if (!establishedSession(this)) {
      throw nodeError(Error, 'ERR_TLS_INVALID_STATE', 'TLS socket connection must be securely established');
    }
    return this[kTLS].session.exportKeyingMaterial(length, label, context);
  },
};
