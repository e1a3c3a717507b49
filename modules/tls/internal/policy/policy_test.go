package policy

import (
	"crypto/tls"
	"errors"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func names(ids []uint16) (list []string) {
	for _, id := range ids {
		list = append(list, SuiteName(id))
	}
	return list
}

func randomList(random *rand.Rand) string {
	words := strings.Fields(`ALL HIGH MEDIUM kRSA RSA aRSA ECDHE EECDH ECDH kECDHE ECDSA aECDSA AES AES128 AES256 AESGCM AESCCM
		CHACHA20 CBC SHA SHA1 SHA256 SHA384 TLSv1.2 TLSv1.0 TLSv1 SSLv3 FIPS DHE aNULL COMPLEMENTOFDEFAULT nonsense`)
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	list := pick("ALL", "DEFAULT", "ECDHE+AESGCM", "AES256")
	for range random.IntN(7) {
		rule := pick(pick(words...), pick(words...), pick(words...)+"+"+pick(words...), legacySuites[random.IntN(len(legacySuites))].name)
		list += pick(":", ":", ",", " ") + pick(pick("", "", "+", "-", "-", "!")+rule, pick("", "+", "-", "!")+rule, pick("@STRENGTH", rule))
	}
	return list
}

func TestListsSelectWhatOpenSSLSelects(t *testing.T) {
	if _, err := exec.LookPath("openssl"); err != nil && os.Getenv("MINIJS_REQUIRE_TOOLS") == "" {
		t.Skip("needs openssl on PATH")
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		list := randomList(random)
		output, err := exec.Command("openssl", "ciphers", "-ciphersuites", "", list).Output()
		if _, refused := errors.AsType[*exec.ExitError](err); err != nil && !refused {
			t.Fatal(err)
		}
		want := slices.DeleteFunc(strings.Split(strings.TrimSpace(string(output)), ":"), func(name string) bool {
			return !slices.Contains(SuiteNames(), name)
		})
		if ciphers, _ := ParseCiphers(list); !slices.Equal(names(ciphers.Legacy), want) {
			t.Errorf("%s selects\n%v, but in OpenSSL\n%v", list, names(ciphers.Legacy), want)
		}
	}
}

func TestTLS13SuitesAreChosenByName(t *testing.T) {
	for list, want := range map[string]string{
		"HIGH": "TLS_AES_256_GCM_SHA384 TLS_CHACHA20_POLY1305_SHA256 TLS_AES_128_GCM_SHA256",
		"TLS_AES_128_GCM_SHA256:TLS_AES_256_GCM_SHA384": "TLS_AES_128_GCM_SHA256 TLS_AES_256_GCM_SHA384",
		"HIGH:!TLS_AES_256_GCM_SHA384":                  "TLS_CHACHA20_POLY1305_SHA256 TLS_AES_128_GCM_SHA256",
		"HIGH:TLS_AES_128_CCM_SHA256":                   "",
	} {
		if ciphers, err := ParseCiphers(list); err != nil || strings.Join(names(ciphers.Modern), " ") != want {
			t.Errorf("%s selects %v, %v", list, names(ciphers.Modern), err)
		}
	}
}

func TestListsThatCannotBeMetAreErrors(t *testing.T) {
	for list, want := range map[string]error{
		"DHE-RSA-AES128-SHA": ErrNoMatch, "ALL:!AES:!CHACHA20": ErrNoMatch, "TLS_AES_128_CCM_SHA256": ErrNoMatch, "kRSA@SECLEVEL=3": ErrNoMatch,
		"ALL:@SECLEVEL=9": ErrMalformed, "ALL:(": ErrMalformed, "ALL:@SECLEVEL=4": ErrUnsupported, "SUITEB128": ErrUnsupported,
	} {
		if _, err := ParseCiphers(list); !errors.Is(err, want) {
			t.Errorf("%s: %v, want %v", list, err, want)
		}
	}
}

func TestGroupLists(t *testing.T) {
	for list, want := range map[string][]tls.CurveID{
		"P-384:x25519": {tls.CurveP384, tls.X25519}, "X448:*P-256/?other": {tls.CurveP256}, "X448": nil, "P-256:other": nil,
		"DEFAULT:-X25519MLKEM768:-X25519": {tls.CurveP256, tls.CurveP384, tls.CurveP521},
	} {
		if ids, err := ParseGroups(list); !slices.Equal(ids, want) || (err == nil) != (want != nil) {
			t.Errorf("%s selects %v, %v", list, ids, err)
		}
	}
}

// An empty result would mean "the defaults" to crypto/tls.
func FuzzListsNeverSelectNothing(f *testing.F) {
	for _, list := range []string{"", ":", "ECDHE+AESGCM:!SHA1", "ALL@SECLEVEL=0", "?*P-256/-X25519", "?x", "RSA+SHA256:ed448", "!TLS_"} {
		f.Add(list)
	}
	f.Fuzz(func(t *testing.T, list string) {
		if ciphers, err := ParseCiphers(list + ":!SHA1"); err == nil {
			if len(ciphers.Legacy)+len(ciphers.Modern) == 0 || slices.ContainsFunc(ciphers.Legacy, func(id uint16) bool { return SuiteIs(id, "SHA1") }) {
				t.Errorf("%q selects %v", list, ciphers)
			}
		}
		if ids, err := ParseGroups(list); err == nil && len(ids) == 0 {
			t.Errorf("%q selects no group", list)
		}
		if ids, err := ParseSchemes(list); err == nil && len(ids) == 0 {
			t.Errorf("%q selects no scheme", list)
		}
	})
}
