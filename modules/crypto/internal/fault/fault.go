// Package fault carries Node's crypto errors out of code that may run on the
// pool, where no JavaScript value can be made.
package fault

// An Error becomes a JavaScript error of the given class and code.
type Error struct {
	// Class names the constructor. Empty means Error.
	Class, Code, Message string
	// Library and Reason are set on errors that Node takes from OpenSSL.
	Library, Reason string
}

func (e *Error) Error() string { return e.Message }

// New makes a plain Error.
func New(code, message string) error { return &Error{Code: code, Message: message} }

// Type makes a TypeError.
func Type(code, message string) error {
	return &Error{Class: "TypeError", Code: code, Message: message}
}

// Range makes a RangeError.
func Range(code, message string) error {
	return &Error{Class: "RangeError", Code: code, Message: message}
}

// OpenSSL makes an error worded as OpenSSL's is, since scripts match on those.
func OpenSSL(code, number, library, reason string) error {
	return &Error{Code: code, Message: "error:" + number + ":" + library + "::" + reason, Library: library, Reason: reason}
}

// BadDecrypt reports wrong padding, which usually means a wrong key.
func BadDecrypt() error {
	return OpenSSL("ERR_OSSL_BAD_DECRYPT", "1C800064", "Provider routines", "bad decrypt")
}

// NotSupported reports a part of Node's crypto that minijs lacks.
func NotSupported(what string) error {
	return New("ERR_NOT_SUPPORTED", what+" is not supported by minijs")
}
