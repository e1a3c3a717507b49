package ciphers

// OCB mode.

import (
	"bytes"
	"crypto/cipher"

	"github.com/ProtonMail/go-crypto/ocb"

	"minijs/modules/crypto/internal/fault"
)

// wholeMessage adapts an AEAD that cannot stream: all its output comes from Final.
type wholeMessage struct {
	aead                   cipher.AEAD
	nonce, aad, input, tag []byte
	decrypt                bool
}

func newOCB(block cipher.Block, options Options) (Cipher, error) {
	if options.TagSize == 0 {
		return nil, fault.Type("ERR_CRYPTO_INVALID_AUTH_TAG", "authTagLength required for OCB mode")
	}
	aead, err := ocb.NewOCBWithNonceAndTagSize(block, len(options.IV), options.TagSize)
	if err != nil {
		return nil, invalidTagSize(options.TagSize)
	}
	return &wholeMessage{aead: aead, nonce: bytes.Clone(options.IV), decrypt: options.Decrypt}, nil
}

func (w *wholeMessage) AddAAD(data []byte) bool {
	w.aad = append(w.aad, data...)
	return true
}

func (w *wholeMessage) Update(input []byte) ([]byte, error) {
	w.input = append(w.input, input...)
	return nil, nil
}

func (w *wholeMessage) Final() ([]byte, error) {
	if !w.decrypt {
		sealed := w.aead.Seal(nil, w.nonce, w.input, w.aad)
		w.tag = bytes.Clone(sealed[len(w.input):])
		return sealed[:len(w.input):len(w.input)], nil
	}
	opened, err := w.aead.Open(nil, w.nonce, append(w.input, w.tag...), w.aad)
	if err != nil || w.tag == nil {
		return nil, notAuthentic()
	}
	return opened, nil
}

func (w *wholeMessage) Tag() []byte { return bytes.Clone(w.tag) }

func (w *wholeMessage) SetTag(tag []byte) error {
	if len(tag) != w.aead.Overhead() {
		return invalidTagSize(len(tag))
	}
	w.tag = bytes.Clone(tag)
	return nil
}
