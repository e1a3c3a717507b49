package tls

// Holds a handshake to its context's limits. crypto/tls takes only some of them
// as settings, and has its own preferences. So a server makes each choice itself
// and leaves crypto/tls just that one, and both sides check the outcome.

import (
	"cmp"
	"crypto/rsa"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"reflect"
	"slices"

	"minijs/modules/tls/internal/policy"
)

// configure gives crypto/tls the limits that it can take.
func (s *session) configure() {
	config := s.config
	config.MinVersion, config.MaxVersion = s.minVersion, s.maxVersion
	config.CipherSuites = append([]uint16{}, s.ciphers.Legacy...) // nil would mean Go's defaults
	config.CurvePreferences = s.groups
	config.VerifyConnection = s.checkSuite
	config.GetClientCertificate = func(request *tls.CertificateRequestInfo) (*tls.Certificate, error) {
		s.sharedSchemes = common(s.schemes, request.SignatureSchemes)
		// Like OpenSSL, offer it even to a server that names other authorities.
		request.AcceptableCAs = nil
		s.own = s.pickCertificate(request.SupportsCertificate)
		return cmp.Or(s.own, &tls.Certificate{}), nil
	}
}

// common keeps the order of preferred.
func common[T comparable](preferred, others []T) []T {
	return slices.DeleteFunc(slices.Clone(preferred), func(each T) bool { return !slices.Contains(others, each) })
}

func (s *session) pickCertificate(fits func(*tls.Certificate) error) *tls.Certificate {
	for _, scheme := range s.sharedSchemes {
		for _, certificate := range s.certificates {
			certificate.SupportedSignatureAlgorithms = []tls.SignatureScheme{scheme}
			if fits(&certificate) == nil {
				return &certificate
			}
		}
	}
	return nil
}

// choose settles a server's suite, certificate and signature scheme.
func (s *session) choose(hello *tls.ClientHelloInfo) *failure {
	var version uint16
	for _, offered := range hello.SupportedVersions {
		if offered >= s.minVersion && offered <= s.maxVersion {
			version = max(version, offered)
		}
	}
	if version == 0 {
		return sslFailure("unsupported protocol", "").withAlert(alertProtocolVersion)
	}
	if s.sharedSchemes = common(s.schemes, hello.SignatureSchemes); version < tls.VersionTLS12 || len(hello.SignatureSchemes) == 0 {
		s.sharedSchemes = s.schemes // the client has no say
	}
	suites, groups := s.suitesFor(hello, version), common(s.groups, hello.SupportedCurves)
	switch {
	case version == tls.VersionTLS13 && len(suites) > 0 && len(groups) == 0:
		return sslFailure("no suitable key share", "").withAlert(alertHandshakeFailure)
	case len(s.sharedSchemes) == 0:
		return sslFailure("no shared signature algorithms", "").withAlert(alertHandshakeFailure)
	}
	// Names are the script's business, and the groups do not restrict the certificate's curve.
	nameless := *hello
	nameless.ServerName, s.config.CurvePreferences = "", nil
	defer func() { s.config.CurvePreferences = s.groups }()
	for _, suite := range suites {
		if policy.SuiteIs(suite, "ECDHE") && !slices.ContainsFunc(groups, isClassicalGroup) {
			continue
		}
		s.config.CipherSuites = []uint16{suite}
		s.own = s.pickCertificate(func(certificate *tls.Certificate) error {
			if _, isRSA := certificate.PrivateKey.(*rsa.PrivateKey); isRSA && policy.SuiteIs(suite, "kRSA") {
				return nil // it signs nothing
			}
			return nameless.SupportsCertificate(certificate)
		})
		if s.own != nil {
			s.hideOtherSuites(hello, suite)
			return nil
		}
	}
	if (version == tls.VersionTLS13 || s.checksSchemes) && len(suites) > 0 {
		return sslFailure("no suitable signature algorithm", "").withAlert(alertHandshakeFailure)
	}
	return sslFailure("no shared cipher", "").withAlert(alertHandshakeFailure)
}

func isClassicalGroup(group tls.CurveID) bool { return group <= tls.X25519 }

// suitesFor lists the suites that both sides allow, best first.
func (s *session) suitesFor(hello *tls.ClientHelloInfo, version uint16) []uint16 {
	own := s.ciphers.Legacy
	if version == tls.VersionTLS13 {
		own = s.ciphers.Modern
	} else if version < tls.VersionTLS12 {
		own = slices.DeleteFunc(slices.Clone(own), func(suite uint16) bool { return policy.SuiteIs(suite, "TLSv1.2") })
	}
	if !s.ownOrder {
		return common(hello.CipherSuites, own)
	}
	suites := common(own, hello.CipherSuites)
	if isChaCha := func(suite uint16) bool { return policy.SuiteIs(suite, "CHACHA20") }; s.prioritizeChaCha && len(suites) > 0 && isChaCha(hello.CipherSuites[0]) {
		return slices.Concat(slices.DeleteFunc(slices.Clone(suites), func(suite uint16) bool { return !isChaCha(suite) }), suites)
	}
	return suites
}

// hideOtherSuites steers TLS 1.3, whose suites are no setting, through the list
// that hello shares with crypto/tls. The list is whole again before the server
// replies, as a second hello must equal the first. Should a later Go stop
// sharing it, checkSuite still refuses a forbidden suite.
func (s *session) hideOtherSuites(hello *tls.ClientHelloInfo, chosen uint16) {
	offered := slices.Clone(hello.CipherSuites)
	for i, suite := range offered {
		if suite >= tls.TLS_AES_128_GCM_SHA256 && suite <= tls.TLS_CHACHA20_POLY1305_SHA256 {
			hello.CipherSuites[i] = chosen
		}
	}
	s.wire.beforeWrite = func() { copy(hello.CipherSuites, offered) }
}

// checkSuite runs before a client has shown its certificate.
func (s *session) checkSuite(state tls.ConnectionState) error {
	if state.Version == tls.VersionTLS13 && !slices.Contains(s.ciphers.Modern, state.CipherSuite) {
		return sslFailure("wrong cipher returned", fmt.Sprintf("the ciphers option forbids %s, and minijs cannot withhold "+
			"a TLS 1.3 suite from its offer: allow it, or set maxVersion to TLSv1.2", policy.SuiteName(state.CipherSuite)))
	}
	return nil
}

// checkPeerScheme applies the sigalgs option to the peer's signature. crypto/tls
// records its scheme in a private field; without that, the connection is refused.
func (s *session) checkPeerScheme() error {
	state := s.conn.ConnectionState()
	if !s.checksSchemes || state.DidResume || len(state.PeerCertificates) == 0 || !s.isServer && policy.SuiteIs(state.CipherSuite, "kRSA") {
		return nil
	}
	field := reflect.ValueOf(state).FieldByName("testingOnlyPeerSignatureAlgorithm")
	if !field.CanUint() || !slices.Contains(s.schemes, tls.SignatureScheme(field.Uint())) {
		return sslFailure("wrong signature type", "the peer's signature is of a kind that the sigalgs option forbids")
	}
	return nil
}

// askForCertificate names the script's own authorities, so that a client can pick among its certificates.
func (s *session) askForCertificate() {
	if s.config.ClientAuth == tls.NoClientCert {
		return
	}
	s.config.ClientCAs = x509.NewCertPool()
	for _, authority := range s.named {
		s.config.ClientCAs.AddCert(authority)
	}
}
