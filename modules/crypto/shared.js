// What other built-ins may use, beyond the public API.
require('internal/runtime').exportLazily(exports, require, { './x509.js': ['linkCertificates'] });

/** The object that getPeerCertificate() gives. */
exports.describeCertificate = (der) => binding.parseCertificate(der).legacy;
