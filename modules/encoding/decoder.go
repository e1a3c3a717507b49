package encoding

// The Go side of TextDecoder.

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dop251/goja"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/transform"

	"minijs/modules/internal/codec"
)

// A decoder is the state behind a TextDecoder.
type decoder struct {
	name           string
	fatal, keepBOM bool

	// toUTF8 is nil when the input is UTF-8 already.
	toUTF8 transform.Transformer
	// held is input that toUTF8 could not finish with.
	held    []byte
	utf8    codec.Decoder
	started bool
}

// choose sets the encoding by one of its WHATWG labels.
func (d *decoder) choose(label string) (known bool) {
	encoding, err := htmlindex.Get(label)
	if err != nil {
		return false
	}
	d.name, _ = htmlindex.Name(encoding)
	if d.name != "utf-8" {
		d.toUTF8 = encoding.NewDecoder()
	}
	return d.name != "replacement"
}

// decode takes the next piece of input. valid is meaningful only when d.fatal.
func (d *decoder) decode(data []byte, last bool) (text goja.String, valid bool) {
	switch {
	case d.toUTF8 != nil:
		data, valid = d.convert(data, last)
	case last:
		if len(d.utf8.Held) > 0 {
			data, d.utf8.Held = slices.Concat(d.utf8.Held, data), nil
		}
		valid = !d.fatal || utf8.Valid(data)
	default:
		data = d.utf8.Complete(data)
		valid = !d.fatal || utf8.Valid(data)
	}
	if !d.started && len(data) > 0 {
		d.started = true
		if !d.keepBOM && strings.HasPrefix(d.name, "utf-") {
			data = bytes.TrimPrefix(data, []byte("\uFEFF"))
		}
	}
	if last {
		d.started = false
	}
	return codec.UTF8.Decode(data), valid
}

func (d *decoder) convert(data []byte, last bool) (converted []byte, valid bool) {
	input := slices.Concat(d.held, data)
	converted = make([]byte, 3*len(input)+utf8.UTFMax) // no byte decodes to more than three
	written, read, err := d.toUTF8.Transform(converted, input, last)
	converted, d.held = converted[:written], bytes.Clone(input[read:])
	if last {
		d.toUTF8.Reset()
	}
	// x/text reports bad input only by writing U+FFFD, which UTF-16 can also spell out.
	replaced := bytes.Count(converted, []byte("\uFFFD")) - d.countReplacementCharacters(input[:read])
	return converted, replaced == 0 && (err == nil || errors.Is(err, transform.ErrShortSrc))
}

func (d *decoder) countReplacementCharacters(input []byte) (count int) {
	if !d.fatal || !strings.HasPrefix(d.name, "utf-16") {
		return 0
	}
	spelling := "\xFD\xFF"
	if d.name == "utf-16be" {
		spelling = "\xFF\xFD"
	}
	for unit := range slices.Chunk(input, 2) {
		if string(unit) == spelling {
			count++
		}
	}
	return count
}
