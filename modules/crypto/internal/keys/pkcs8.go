package keys

// Private keys under a passphrase.

import (
	"crypto"
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/asn1"
	"slices"

	"minijs/modules/crypto/internal/ciphers"
	"minijs/modules/crypto/internal/fault"
)

// encryptedKey is PKCS #8's EncryptedPrivateKeyInfo under PBES2 (RFC 8018), which Go lacks.
type encryptedKey struct {
	Scheme struct {
		ID         asn1.ObjectIdentifier
		Parameters struct {
			Derivation struct {
				ID         asn1.ObjectIdentifier
				Parameters struct {
					Salt       []byte
					Iterations int
					KeyLength  int                      `asn1:"optional"`
					HMAC       pkix.AlgorithmIdentifier `asn1:"optional"`
				}
			}
			Cipher struct {
				ID asn1.ObjectIdentifier
				IV []byte
			}
		}
	}
	Data []byte
}

// A keyCipher is one that may protect a private key.
type keyCipher struct {
	name string
	id   asn1.ObjectIdentifier
	pem  x509.PEMCipher
}

func keyCiphers() []keyCipher {
	aes := func(last int) asn1.ObjectIdentifier { return asn1.ObjectIdentifier{2, 16, 840, 1, 101, 3, 4, 1, last} }
	return []keyCipher{
		{"aes-128-cbc", aes(2), x509.PEMCipherAES128}, {"aes128", aes(2), x509.PEMCipherAES128},
		{"aes-192-cbc", aes(22), x509.PEMCipherAES192}, {"aes192", aes(22), x509.PEMCipherAES192},
		{"aes-256-cbc", aes(42), x509.PEMCipherAES256}, {"aes256", aes(42), x509.PEMCipherAES256},
		{"des-ede3-cbc", rsadsi(3, 7), x509.PEMCipher3DES}, {"des3", rsadsi(3, 7), x509.PEMCipher3DES},
	}
}

func rsadsi(arcs ...int) asn1.ObjectIdentifier { return slices.Concat([]int{1, 2, 840, 113549}, arcs) }

func encryptPKCS8(der, passphrase []byte, cipher keyCipher) ([]byte, error) {
	spec, err := ciphers.Find(cipher.name)
	if err != nil {
		return nil, err
	}
	var key encryptedKey
	scheme := &key.Scheme.Parameters
	key.Scheme.ID, scheme.Derivation.ID, scheme.Cipher.ID = rsadsi(1, 5, 13), rsadsi(1, 5, 12), cipher.id
	derivation := &scheme.Derivation.Parameters
	derivation.Salt, scheme.Cipher.IV = make([]byte, 16), make([]byte, spec.IVSize)
	rand.Read(derivation.Salt)
	rand.Read(scheme.Cipher.IV)
	derivation.Iterations = 2048 // as Node writes
	derivation.HMAC = pkix.AlgorithmIdentifier{Algorithm: rsadsi(2, 9), Parameters: asn1.NullRawValue}
	if key.Data, err = key.crypt(der, passphrase, false); err != nil {
		return nil, err
	}
	return asn1.Marshal(key)
}

func decryptPKCS8(der, passphrase []byte) ([]byte, error) {
	var key encryptedKey
	if _, err := asn1.Unmarshal(der, &key); err != nil && key.Scheme.ID != nil {
		return nil, fault.NotSupported("This key's encryption")
	} else if err != nil {
		return nil, err
	}
	if passphrase == nil {
		return nil, errNoPassphrase
	}
	return key.crypt(key.Data, passphrase, true)
}

func (k *encryptedKey) crypt(input, passphrase []byte, decrypt bool) ([]byte, error) {
	scheme := k.Scheme.Parameters
	derivation, known := scheme.Derivation.Parameters, keyCiphers()
	hash := map[string]crypto.Hash{
		"": crypto.SHA1, rsadsi(2, 7).String(): crypto.SHA1, rsadsi(2, 8).String(): crypto.SHA224,
		rsadsi(2, 9).String(): crypto.SHA256, rsadsi(2, 10).String(): crypto.SHA384, rsadsi(2, 11).String(): crypto.SHA512,
	}[derivation.HMAC.Algorithm.String()]
	at := slices.IndexFunc(known, func(c keyCipher) bool { return c.id.Equal(scheme.Cipher.ID) })
	if hash == 0 || at < 0 || !scheme.Derivation.ID.Equal(rsadsi(1, 5, 12)) {
		return nil, fault.NotSupported("This key's encryption")
	}
	spec, err := ciphers.Find(known[at].name)
	if err != nil {
		return nil, err
	}
	secret, err := pbkdf2.Key(hash.New, string(passphrase), derivation.Salt, derivation.Iterations, spec.KeySize)
	if err != nil {
		return nil, err
	}
	cipher, err := spec.Start(ciphers.Options{Key: secret, IV: scheme.Cipher.IV, Decrypt: decrypt})
	if err != nil {
		return nil, err
	}
	front, _ := cipher.Update(input) // CBC fails only at the end
	back, err := cipher.Final()
	return append(front, back...), err
}
