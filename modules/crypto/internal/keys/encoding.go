package keys

// Keys as PEM and DER.

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"strings"

	"minijs/modules/crypto/internal/fault"
)

// The PEM labels, which also name the DER structures here.
const (
	labelPKCS8     = "PRIVATE KEY"
	labelEncrypted = "ENCRYPTED PRIVATE KEY"
	labelRSA       = "RSA PRIVATE KEY"
	labelSEC1      = "EC PRIVATE KEY"
	labelSPKI      = "PUBLIC KEY"
	labelRSAPublic = "RSA PUBLIC KEY"
)

// An Encoding is how a key is written down.
type Encoding struct {
	PEM bool
	// Structure is "pkcs1", "pkcs8", "sec1" or "spki". PEM input names its own.
	Structure string
	// Cipher, when set, encrypts a private key that is being written.
	Cipher string
	// Passphrase is nil when there is none.
	Passphrase []byte
}

func undecodable() error {
	return fault.OpenSSL("ERR_OSSL_UNSUPPORTED", "1E08010C", "DECODER routines", "unsupported")
}

func missingPassphrase() error {
	return fault.OpenSSL("ERR_OSSL_CRYPTO_INTERRUPTED_OR_CANCELLED", "07880109", "common libcrypto routines", "interrupted or cancelled")
}

// Parse reads the first key in data, or with needPrivate the first private one.
func Parse(data []byte, encoding Encoding, needPrivate bool) (Key, error) {
	for _, block := range blocksOf(data, encoding) {
		if needPrivate && !strings.HasSuffix(block.Type, labelPKCS8) {
			continue
		}
		key, err := parseBlock(block, encoding.Passphrase)
		if _, explained := err.(*fault.Error); err == nil || explained { //nolint:errorlint // never wrapped
			return key, err
		}
	}
	return Key{}, undecodable()
}

// blocksOf returns PEM's blocks, or DER under each label that it might deserve.
func blocksOf(data []byte, encoding Encoding) (blocks []*pem.Block) {
	if encoding.PEM {
		data = bytes.TrimPrefix(data, []byte("\uFEFF"))
		for block, rest := pem.Decode(data); block != nil; block, rest = pem.Decode(rest) {
			blocks = append(blocks, block)
		}
		return blocks
	}
	for _, label := range map[string][]string{
		"pkcs1": {labelRSA, labelRSAPublic}, "pkcs8": {labelPKCS8, labelEncrypted}, "sec1": {labelSEC1}, "spki": {labelSPKI},
	}[encoding.Structure] {
		blocks = append(blocks, &pem.Block{Type: label, Bytes: data})
	}
	return blocks
}

//nolint:staticcheck // PEM's own encryption is deprecated, but keys that use it abound
func parseBlock(block *pem.Block, passphrase []byte) (key Key, err error) {
	der := block.Bytes
	if x509.IsEncryptedPEMBlock(block) {
		if passphrase == nil {
			return Key{}, missingPassphrase()
		}
		if der, err = x509.DecryptPEMBlock(block, passphrase); err != nil {
			return Key{}, fault.BadDecrypt()
		}
	}
	switch block.Type {
	case labelEncrypted:
		if der, err = decryptPKCS8(der, passphrase); err != nil {
			return Key{}, err
		}
		fallthrough
	case labelPKCS8:
		return fromPrivate(x509.ParsePKCS8PrivateKey(der))
	case labelRSA:
		return fromPrivate(x509.ParsePKCS1PrivateKey(der))
	case labelSEC1:
		return fromPrivate(x509.ParseECPrivateKey(der))
	case labelSPKI:
		return fromPublic(x509.ParsePKIXPublicKey(der))
	case labelRSAPublic:
		return fromPublic(x509.ParsePKCS1PublicKey(der))
	case "CERTIFICATE":
		certificate, err := x509.ParseCertificate(der)
		if err != nil {
			return Key{}, err
		}
		return fromPublic(certificate.PublicKey, nil)
	}
	return Key{}, x509.ErrUnsupportedAlgorithm
}

// Export writes a public or private key. The caller has checked that the structure suits it.
func (k Key) Export(encoding Encoding) ([]byte, error) {
	block, err := k.marshal(encoding.Structure)
	if err == nil && encoding.Cipher != "" {
		block, err = encryptBlock(block, encoding)
	}
	switch {
	case err != nil:
		return nil, err
	case encoding.PEM:
		return pem.EncodeToMemory(block), nil
	}
	return block.Bytes, nil
}

func (k Key) marshal(structure string) (*pem.Block, error) {
	labelled := func(label string) func([]byte, error) (*pem.Block, error) {
		return func(der []byte, err error) (*pem.Block, error) { return &pem.Block{Type: label, Bytes: der}, err }
	}
	switch {
	case structure == "spki":
		return labelled(labelSPKI)(x509.MarshalPKIXPublicKey(k.Public))
	case structure == "pkcs8":
		return labelled(labelPKCS8)(x509.MarshalPKCS8PrivateKey(k.Private))
	case structure == "sec1":
		return labelled(labelSEC1)(x509.MarshalECPrivateKey(k.Private.(*ecdsa.PrivateKey)))
	case k.Private != nil:
		return labelled(labelRSA)(x509.MarshalPKCS1PrivateKey(k.Private.(*rsa.PrivateKey)), nil)
	}
	return labelled(labelRSAPublic)(x509.MarshalPKCS1PublicKey(k.Public.(*rsa.PublicKey)), nil)
}

func encryptBlock(block *pem.Block, encoding Encoding) (*pem.Block, error) {
	for _, scheme := range keyCiphers() {
		if !strings.EqualFold(scheme.name, encoding.Cipher) {
			continue
		}
		if block.Type != labelPKCS8 {
			return x509.EncryptPEMBlock(rand.Reader, block.Type, block.Bytes, encoding.Passphrase, scheme.pem) //nolint:staticcheck // as in parseBlock
		}
		der, err := encryptPKCS8(block.Bytes, encoding.Passphrase, scheme)
		return &pem.Block{Type: labelEncrypted, Bytes: der}, err
	}
	return nil, fault.New("ERR_CRYPTO_UNKNOWN_CIPHER", "Unknown cipher")
}
