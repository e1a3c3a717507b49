// How much of its referrer a request gives away (W3C Referrer Policy).
const { URL } = require('url');

const isTrustworthy = ({ protocol, hostname }) =>
  protocol === 'https:' || /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost\.?)$/.test(hostname);

/** Each takes { whole, origin, isSameOrigin, isDowngrade }, and gives '' for no referrer. */
const POLICIES = {
  __proto__: null,
  'no-referrer': () => '',
  'no-referrer-when-downgrade': ({ whole, isDowngrade }) => (isDowngrade ? '' : whole),
  'same-origin': ({ whole, isSameOrigin }) => (isSameOrigin ? whole : ''),
  origin: ({ origin }) => origin,
  'strict-origin': ({ origin, isDowngrade }) => (isDowngrade ? '' : origin),
  'origin-when-cross-origin': ({ whole, origin, isSameOrigin }) => (isSameOrigin ? whole : origin),
  'strict-origin-when-cross-origin': (facts) => (facts.isSameOrigin ? facts.whole : POLICIES['strict-origin'](facts)),
  'unsafe-url': ({ whole }) => whole,
};

function referrerFor({ url, referrer, referrerPolicy }) {
  if (!/^https?:/.test(referrer)) return '';
  const from = new URL(referrer);
  return POLICIES[referrerPolicy || 'strict-origin-when-cross-origin']({
    whole: from.origin + from.pathname + from.search,
    origin: `${from.origin}/`,
    isSameOrigin: from.origin === url.origin,
    isDowngrade: isTrustworthy(from) && !isTrustworthy(url),
  });
}

/** What one step of a redirect has withheld stays withheld, and its reply may set the policy of the next. */
function passReferrerOn(request, rawHeaders = []) {
  request.referrer = referrerFor(request);
  const values = rawHeaders.filter((_, at) => at % 2 === 1 && rawHeaders[at - 1].toLowerCase() === 'referrer-policy');
  const named = values.flatMap((value) => value.split(',')).map((name) => name.trim());
  request.referrerPolicy = named.findLast((name) => name in POLICIES) ?? request.referrerPolicy;
}

module.exports = { passReferrerOn, referrerFor };
