const { attempt } = require('./fixtures/attempt.cjs');
const { identity, read } = require('./fixtures/identities.cjs');

const [root, intermediate] = [read('chain/root.pem'), read('chain/intermediate.pem')];
const leaf = identity('chain/leaf');
const withChain = ({ cert, key }) => ({ key, cert: Buffer.concat([cert, intermediate]) });
const crl = [read('chain/root.crl'), read('chain/intermediate.crl')];

function show(client) {
  const names = [];
  for (let link = client.getPeerCertificate(true); link && names.at(-1) !== link.subject.CN; link = link.issuerCertificate) {
    names.push(link.subject.CN);
  }
  return names.join(' < ');
}

(async () => {
  const check = (label, server, client) => attempt(label, server, client, { show });
  await check('a whole chain', withChain(leaf), { ca: root });
  await check('the intermediate is missing', leaf, { ca: root });
  await check('the client has it', leaf, { ca: [root, intermediate] });
  await check("the server's ca has it", { ...leaf, ca: intermediate }, { ca: root });
  await check('an unknown root', withChain(leaf), {});
  await check('an unknown root, sent along', { ...leaf, ca: [intermediate, root] }, {});
  await check('an intermediate is no anchor', leaf, { ca: intermediate });
  await check('nor is a leaf', leaf, { ca: leaf.cert });
  await check('unless that is allowed', leaf, { ca: intermediate, allowPartialTrustChain: true });
  await check('signed with SHA-1', { ...identity('chain/sha1'), ciphers: 'DEFAULT@SECLEVEL=0' }, { ca: root });
  await check('for clients only', identity('client'), {});

  await check('not revoked', withChain(leaf), { ca: root, crl });
  await check('revoked', withChain(identity('chain/revoked')), { ca: root, crl });
  await check('a list is missing', withChain(leaf), { ca: root, crl: crl[0] });
  await check('not a list', leaf, { crl: root });
  await check('an empty list', leaf, { crl: '' });

  const pfx = { cert: undefined, key: undefined, pfx: read('chain/leaf.pfx') };
  await check('pfx', { ...pfx, passphrase: 'sécret' }, { ca: root });
  await check('pfx, wrong passphrase', { ...pfx, passphrase: 'secret' }, { ca: root });
  const asksForOne = { requestCert: true, ca: root, maxVersion: 'TLSv1.2' };
  await check("a client's pfx", asksForOne, { pfx: [{ buf: pfx.pfx, passphrase: 'sécret' }] });
  await check('a revoked client', { ...asksForOne, crl }, withChain(identity('chain/revoked')));
})();
