package keys

// Keys as PEM and DER.

import (
	"bytes"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/asn1"
	"encoding/pem"
	"errors"
	"strings"

	"minijs/modules/crypto/internal/ciphers"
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

var errNoPassphrase = errors.New("no passphrase")

// Parse reads the first key in data, or with needPrivate the first private one.
func Parse(data []byte, encoding Encoding, needPrivate bool) (Key, error) {
	for _, block := range blocksOf(data, encoding) {
		if needPrivate && !strings.HasSuffix(block.Type, labelPKCS8) {
			continue
		}
		key, err := parseBlock(block, encoding.Passphrase)
		if !encoding.PEM && errors.Is(err, errNoPassphrase) {
			err = fault.Type("ERR_MISSING_PASSPHRASE", "Passphrase required for encrypted key")
		} else if errors.Is(err, errNoPassphrase) {
			err = fault.OpenSSL("ERR_OSSL_CRYPTO_INTERRUPTED_OR_CANCELLED", "07880109", "common libcrypto routines", "interrupted or cancelled")
		}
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
			return Key{}, errNoPassphrase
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
		return parsePKCS8(der)
	case labelRSA:
		return privateKey(parseRSA(pkix.AlgorithmIdentifier{}, der, true))
	case labelSEC1:
		return privateKey(parseEC(pkix.AlgorithmIdentifier{}, der, true))
	case "DSA PRIVATE KEY":
		return privateKey(parseTraditionalDSA(der))
	case labelSPKI:
		return ParseSPKI(der)
	case labelRSAPublic:
		return publicKey(parseRSA(pkix.AlgorithmIdentifier{}, der, false))
	case "CERTIFICATE":
		certificate, _ := decode[certificateKey](der) // or the key is empty
		return ParseSPKI(certificate.Contents.Key.FullBytes)
	}
	return Key{}, errMalformed
}

// certificateKey is a certificate as far as its key.
type certificateKey struct {
	Contents struct {
		Version                                           int `asn1:"optional,explicit,tag:0"`
		Serial, Algorithm, Issuer, Validity, Subject, Key asn1.RawValue
	}
}

// Export writes a public or private key. The caller has checked that the structure suits it.
func (k Key) Export(encoding Encoding) ([]byte, error) {
	block := k.marshal(encoding.Structure)
	var err error
	if encoding.Cipher != "" {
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

func (k Key) marshal(structure string) *pem.Block {
	switch pair := k.Pair; {
	case structure == "spki":
		return &pem.Block{Type: labelSPKI, Bytes: encode(publicKeyInfo{pair.identifier(), bitString(pair.publicBytes())})}
	case structure == "pkcs8":
		return &pem.Block{Type: labelPKCS8, Bytes: encode(privateKeyInfo{0, pair.identifier(), pair.privateBytes()})}
	case structure == "sec1":
		return &pem.Block{Type: labelSEC1, Bytes: pair.(*ecPair).sec1()}
	case k.Private:
		return &pem.Block{Type: labelRSA, Bytes: pair.privateBytes()}
	}
	return &pem.Block{Type: labelRSAPublic, Bytes: k.Pair.publicBytes()}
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
	if _, err := ciphers.Find(encoding.Cipher); err != nil {
		return nil, err
	}
	return nil, fault.NotSupported("Encrypting a key with " + encoding.Cipher)
}
