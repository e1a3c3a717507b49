package keys

import (
	"crypto"
	"math/big"
	"testing"

	"minijs/modules/crypto/internal/primes"
)

func sampleKeys(t testing.TB) (samples []Key) {
	add := func(key Key, err error) {
		if err != nil {
			t.Fatal(err)
		}
		samples = append(samples, key, key.PublicHalf())
	}
	add(GenerateRSA(1024, 3, false, nil))
	add(GenerateRSA(1024, 65537, true, &PSS{crypto.SHA384, crypto.SHA384, 20}))
	add(GenerateDSA(1024, 0))
	add(GenerateDH(Group{primes.MODP("modp2"), big.NewInt(2)}))
	for i, curve := range Curves() {
		add(GenerateEC(curve, i%2 == 0))
	}
	for _, curve := range octetCurves() {
		add(GenerateOctets(curve.name))
	}
	return samples
}

func encodingsFor(key Key) []Encoding {
	if !key.Private {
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
		jwk, err := key.JWK()
		if err != nil {
			continue
		}
		if back, err := jwk.Key(); err != nil || !back.Equal(key) {
			t.Errorf("%s %s as JWK: %v", key.Kind(), key.Algorithm(), err)
		}
	}
}

func TestSignaturesCoverTheMessage(t *testing.T) {
	for _, key := range sampleKeys(t) {
		if algorithm := key.Algorithm(); !key.Private || algorithm == "dh" || algorithm[0] == 'x' {
			continue
		}
		for _, scheme := range []Scheme{{SaltLength: SaltUnset}, {SaltLength: SaltUnset, FixedWidth: true}} {
			signature, err := key.Sign(scheme, []byte("message"))
			if err != nil {
				t.Fatal(key.Algorithm(), err)
			}
			right, _ := key.PublicHalf().Verify(scheme, []byte("message"), signature)
			wrong, _ := key.PublicHalf().Verify(scheme, []byte("massage"), signature)
			longer, _ := key.PublicHalf().Verify(scheme, []byte("message"), append(signature, 0))
			if !right || wrong || longer {
				t.Errorf("%s: %v for the message, %v for another, %v with a byte more", key.Algorithm(), right, wrong, longer)
			}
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
