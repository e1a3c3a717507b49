package keys

import (
	"crypto/elliptic"
	_ "crypto/sha256"
	"testing"
)

func sampleKeys(t testing.TB) (samples []Key) {
	for _, algorithm := range []string{"rsa", "ec", "ed25519", "x25519"} {
		key, err := Generate(algorithm, 1024, elliptic.P521())
		if err != nil {
			t.Fatal(err)
		}
		samples = append(samples, key, Key{Public: key.Public})
	}
	return samples
}

func encodingsFor(key Key) []Encoding {
	if key.Private == nil {
		return []Encoding{{Structure: "spki"}, {Structure: "spki", PEM: true}}
	}
	encodings := []Encoding{{Structure: "pkcs8", PEM: true}, {Structure: "pkcs8", Cipher: "aes-256-cbc", Passphrase: []byte("é")}}
	if structure := map[string]string{"rsa": "pkcs1", "ec": "sec1"}[key.Algorithm()]; structure != "" {
		encodings = append(encodings, Encoding{Structure: structure, PEM: true, Cipher: "des-ede3-cbc", Passphrase: []byte("x")})
	}
	return encodings
}

func TestKeysSurviveEveryEncoding(t *testing.T) {
	for _, key := range sampleKeys(t) {
		for _, encoding := range encodingsFor(key) {
			data, err := key.Export(encoding)
			if err != nil {
				t.Fatal(err)
			}
			if back, err := Parse(data, encoding, false); err != nil || !back.Equal(key) {
				t.Errorf("%s %s as %+v: %v", key.Kind(), key.Algorithm(), encoding, err)
			}
			encoding.Passphrase = []byte("wrong")
			if _, err := Parse(data, encoding, false); err == nil && encoding.Cipher != "" {
				t.Errorf("%s opened with the wrong passphrase", key.Algorithm())
			}
		}
		jwk, _ := key.JWK()
		if back, err := jwk.Key(); err != nil || !back.Equal(key) {
			t.Errorf("%s %s as JWK: %v", key.Kind(), key.Algorithm(), err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, key := range sampleKeys(f) {
		for _, encoding := range encodingsFor(key) {
			data, _ := key.Export(encoding)
			f.Add(data, encoding.Structure, encoding.PEM)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte, structure string, pem bool) {
		key, err := Parse(data, Encoding{PEM: pem, Structure: structure, Passphrase: []byte("é")}, false)
		if err == nil && (key.Algorithm() == "" || !key.Equal(key)) {
			t.Errorf("accepted an unusable key: %+v", key)
		}
	})
}
