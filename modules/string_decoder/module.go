// Package stringdecoder is the built-in "string_decoder".
package stringdecoder

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "string_decoder", Private: true}
