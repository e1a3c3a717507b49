package keys

// RSA encryption.

import (
	"bytes"
	"crypto"
	"crypto/rand"
	"crypto/rsa"
	"errors"
	"math/big"

	"minijs/modules/crypto/internal/fault"
)

// Padding says how RSA pads a message. Hash and Label are for OAEP.
type Padding struct {
	Mode  int
	Hash  crypto.Hash
	Label []byte
}

// Crypt does one of Node's four RSA operations, by its name, such as "publicEncrypt".
func (k Key) Crypt(operation string, padding Padding, input []byte) (output []byte, err error) {
	pair, ok := k.Pair.(*rsaPair)
	if !ok || pair.onlyPSS {
		return nil, fault.OpenSSL("ERR_OSSL_EVP_OPERATION_NOT_SUPPORTED_FOR_THIS_KEYTYPE", "03000096",
			"digital envelope routines", "operation not supported for this keytype")
	}
	public, private := pair.public, pair.private
	switch oaep, pkcs1 := padding.Mode == PaddingOAEP, padding.Mode == PaddingPKCS1; {
	case operation == "publicEncrypt" && oaep:
		output, err = rsa.EncryptOAEP(padding.Hash.New(), rand.Reader, public, input, padding.Label)
	case operation == "publicEncrypt" && pkcs1:
		output, err = rsa.EncryptPKCS1v15(rand.Reader, public, input) //nolint:staticcheck // the script asked for it
	case operation == "privateDecrypt" && oaep:
		output, err = rsa.DecryptOAEP(padding.Hash.New(), nil, private, input, padding.Label)
	case operation == "privateEncrypt" && pkcs1:
		output, err = rsa.SignPKCS1v15(nil, private, 0, input)
	case operation == "publicDecrypt" && pkcs1:
		output, err = recoverSigned(public, input)
	default:
		// This includes decrypting PKCS #1 v1.5, whose errors would give the message away.
		err = fault.NotSupported("This padding for " + operation + "()")
	}
	switch {
	case errors.Is(err, rsa.ErrMessageTooLong):
		err = tooLargeForKey()
	case errors.Is(err, rsa.ErrDecryption):
		err = fault.OpenSSL("ERR_OSSL_RSA_OAEP_DECODING_ERROR", "02000079", "rsa routines", "oaep decoding error")
	}
	return output, err
}

func tooLargeForKey() error {
	return fault.OpenSSL("ERR_OSSL_RSA_DATA_TOO_LARGE_FOR_KEY_SIZE", "0200006E", "rsa routines", "data too large for key size")
}

// recoverSigned undoes privateEncrypt. The library then checks the padding.
func recoverSigned(public *rsa.PublicKey, signature []byte) ([]byte, error) {
	padded := new(big.Int).Exp(new(big.Int).SetBytes(signature), big.NewInt(int64(public.E)), public.N).Bytes()
	_, message, _ := bytes.Cut(padded, []byte{0})
	if rsa.VerifyPKCS1v15(public, 0, message, signature) != nil {
		return nil, fault.OpenSSL("ERR_OSSL_RSA_INVALID_PADDING", "0200008A", "rsa routines", "invalid padding")
	}
	return message, nil
}
