package tls

import (
	"crypto/x509"
	"encoding/json"
	"strings"
	"testing"
)

// checkServerIdentity splits the list at ", ", so no name may add an entry.
func FuzzAlternativeNameStaysOneEntry(f *testing.F) {
	for _, name := range []string{"localhost", "a.test, DNS:b.test", `"quoted"`, "line\nbreak", "é"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		list := alternativeNames(&x509.Certificate{DNSNames: []string{name}})
		shown := strings.TrimPrefix(list, "DNS:")
		if strings.Contains(list, ",") || shown != name && !json.Valid([]byte(shown)) {
			t.Errorf("%q is listed as %s", name, list)
		}
	})
}
