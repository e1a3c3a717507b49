package certificate

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/json"
	"net"
	"strings"
	"testing"

	"minijs/modules/crypto/internal/keys"
)

// checkServerIdentity splits the list at ", ", so no name may add an entry.
func FuzzAltNameStaysOneEntry(f *testing.F) {
	for _, name := range []string{"localhost", "a.test, DNS:b.test", `"quoted"`, "line\nbreak", "é"} {
		f.Add([]byte(name))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		name := latin1(raw)
		shown := strings.TrimPrefix(AltName{"DNS", name}.String(), "DNS:")
		var decoded string
		if strings.Contains(shown, ",") || shown != name && (json.Unmarshal([]byte(shown), &decoded) != nil || decoded != name) {
			t.Errorf("%q is listed as %s", name, shown)
		}
	})
}

func FuzzParse(f *testing.F) {
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: "a\nCN=b"}, DNSNames: []string{"a.test"}, IPAddresses: []net.IP{net.IPv6loopback},
		OCSPServer: []string{"http://a.test"}, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(der)
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := Parse(data)
		if err != nil {
			return
		}
		if subject := c.Subject.String(); len(c.Subject) > 0 && strings.Count(subject, "\n") != len(c.Subject)-1 {
			t.Errorf("%d parts are shown as %q", len(c.Subject), subject)
		}
		for _, name := range append(c.AltNames(), c.Access()...) {
			if strings.ContainsAny(name.String(), ",\n") {
				t.Errorf("a name is shown as %q", name)
			}
		}
		if key, err := keys.ParseSPKI(c.Key.FullBytes); err == nil {
			_, _ = c.Verify(key) // must not panic
		}
	})
}
