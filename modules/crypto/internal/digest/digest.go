// Package digest finds hash functions by OpenSSL's names.
package digest

import (
	"crypto"
	_ "crypto/md5" // each of these registers itself with crypto.Hash
	_ "crypto/sha1"
	_ "crypto/sha256"
	"crypto/sha3"
	_ "crypto/sha512"
	"encoding"
	"hash"
	"slices"
	"strings"

	_ "golang.org/x/crypto/blake2b"
	_ "golang.org/x/crypto/blake2s"
	_ "golang.org/x/crypto/ripemd160" //nolint:staticcheck // old, but Node offers it

	"minijs/modules/crypto/internal/fault"
)

// An Algorithm is a hash function.
type Algorithm struct {
	Name string
	// Hash is 0 for SHAKE, whose output has any length.
	Hash crypto.Hash
}

var algorithms = [...]Algorithm{
	{"blake2b512", crypto.BLAKE2b_512}, {"blake2s256", crypto.BLAKE2s_256}, {"md5", crypto.MD5},
	{"ripemd160", crypto.RIPEMD160}, {"rmd160", crypto.RIPEMD160}, {"sha1", crypto.SHA1},
	{"sha224", crypto.SHA224}, {"sha256", crypto.SHA256}, {"sha3-224", crypto.SHA3_224},
	{"sha3-256", crypto.SHA3_256}, {"sha3-384", crypto.SHA3_384}, {"sha3-512", crypto.SHA3_512},
	{"sha384", crypto.SHA384}, {"sha512", crypto.SHA512}, {"sha512-224", crypto.SHA512_224},
	{"sha512-256", crypto.SHA512_256}, {"shake128", 0}, {"shake256", 0},
}

// Names lists the algorithms, as crypto.getHashes() does.
func Names() []string {
	names := []string{"RSA-MD5", "RSA-RIPEMD160", "RSA-SHA1", "RSA-SHA224", "RSA-SHA256", "RSA-SHA384", "RSA-SHA512"}
	for _, algorithm := range algorithms {
		names = append(names, algorithm.Name)
	}
	return names
}

// Find takes a name in any of its spellings: sha256, SHA-256, RSA-SHA256.
func Find(name string) (Algorithm, bool) {
	name = strings.TrimSuffix(strings.TrimPrefix(strings.ToLower(name), "rsa-"), "withrsaencryption")
	name = strings.Replace(name, "/", "-", 1)
	for _, prefix := range [...]string{"sha-", "sha2-", "shake-", "ripemd-"} {
		if size, ok := strings.CutPrefix(name, prefix); ok {
			name = strings.TrimRight(prefix, "2-") + size
		}
	}
	for _, algorithm := range algorithms {
		if algorithm.Name == name {
			return algorithm, true
		}
	}
	return Algorithm{}, false
}

// identifiers are the hashes that keys and certificates may name.
var identifiers = [...]struct {
	hash crypto.Hash
	id   string
}{
	{crypto.SHA1, "1.3.14.3.2.26"}, {crypto.SHA256, nistHash + "1"}, {crypto.SHA384, nistHash + "2"}, {crypto.SHA512, nistHash + "3"},
	{crypto.SHA224, nistHash + "4"}, {crypto.SHA512_224, nistHash + "5"}, {crypto.SHA512_256, nistHash + "6"},
}

const nistHash = "2.16.840.1.101.3.4.2."

// ID is a hash's object identifier, or empty.
func ID(hash crypto.Hash) string {
	for _, known := range identifiers {
		if known.hash == hash {
			return known.id
		}
	}
	return ""
}

// ByID is the hash with an object identifier, or 0.
func ByID(id string) crypto.Hash {
	for _, known := range identifiers {
		if known.id == id {
			return known.hash
		}
	}
	return 0
}

// NameOf is the usual name of a hash.
func NameOf(hash crypto.Hash) string {
	return algorithms[slices.IndexFunc(algorithms[:], func(a Algorithm) bool { return a.Hash == hash })].Name
}

// DefaultSize is the output's length in bytes when none is asked for.
func (a Algorithm) DefaultSize() int {
	switch a.Name {
	case "shake128":
		return 16
	case "shake256":
		return 32
	}
	return a.Hash.Size()
}

// New starts a hash. Only SHAKE heeds size.
func (a Algorithm) New(size int) hash.Hash {
	switch a.Name {
	case "shake128":
		return shake{sha3.NewSHAKE128(), size}
	case "shake256":
		return shake{sha3.NewSHAKE256(), size}
	}
	return a.Hash.New()
}

// CopyState makes to continue from where from is. Both are of one algorithm.
func CopyState(to, from hash.Hash) error {
	source, ok := from.(encoding.BinaryMarshaler)
	if !ok {
		return fault.NotSupported("Copying this hash")
	}
	state, err := source.MarshalBinary()
	if err != nil {
		return err
	}
	return to.(encoding.BinaryUnmarshaler).UnmarshalBinary(state)
}

// shake is SHAKE with its output length settled.
type shake struct {
	*sha3.SHAKE
	size int
}

func (s shake) Size() int { return s.size }

func (s shake) Sum(prefix []byte) []byte {
	output, squeezed := make([]byte, s.size), *s.SHAKE
	_, _ = squeezed.Read(output) // never fails
	return append(prefix, output...)
}
