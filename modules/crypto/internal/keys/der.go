package keys

// The structures that wrap a key of any algorithm: SPKI and PKCS #8.

import (
	"crypto/x509/pkix"
	"encoding/asn1"
	"errors"
	"strconv"
	"strings"
)

var errMalformed = errors.New("malformed key")

type publicKeyInfo struct {
	Algorithm pkix.AlgorithmIdentifier
	Key       asn1.BitString
}

type privateKeyInfo struct {
	Version   int
	Algorithm pkix.AlgorithmIdentifier
	Key       []byte
}

// ParseSPKI reads a public key, as certificates hold it.
func ParseSPKI(der []byte) (Key, error) {
	info, err := decode[publicKeyInfo](der)
	if err != nil {
		return Key{}, err
	}
	return publicKey(parsePair(info.Algorithm, info.Key.RightAlign(), false))
}

func parsePKCS8(der []byte) (Key, error) {
	info, err := decode[privateKeyInfo](der)
	if err != nil {
		return Key{}, err
	}
	return privateKey(parsePair(info.Algorithm, info.Key, true))
}

func parsePair(algorithm pkix.AlgorithmIdentifier, der []byte, isPrivate bool) (Pair, error) {
	switch algorithm.Algorithm.String() {
	case idRSA, IDPSS:
		return parseRSA(algorithm, der, isPrivate)
	case idEC:
		return parseEC(algorithm, der, isPrivate)
	case idDSA:
		return parseDSA(algorithm, der, isPrivate)
	case idDH:
		return parseDH(algorithm, der, isPrivate)
	}
	return parseOctets(algorithm, der, isPrivate)
}

func decode[Structure any](der []byte) (value Structure, err error) {
	_, err = asn1.Unmarshal(der, &value)
	return value, err
}

// encode is for this package's own structures, which always have an encoding.
func encode[Structure any](value Structure) []byte {
	der, _ := asn1.Marshal(value)
	return der
}

func identify[Parameters any](id string, parameters Parameters) pkix.AlgorithmIdentifier {
	return pkix.AlgorithmIdentifier{Algorithm: oid(id), Parameters: asn1.RawValue{FullBytes: encode(parameters)}}
}

func oid(dotted string) (id asn1.ObjectIdentifier) {
	for arc := range strings.SplitSeq(dotted, ".") {
		value, _ := strconv.Atoi(arc) // always one of our constants
		id = append(id, value)
	}
	return id
}

func bitString(data []byte) asn1.BitString {
	return asn1.BitString{Bytes: data, BitLength: 8 * len(data)}
}
