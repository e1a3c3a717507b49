// Package press drives Go's compression libraries the way zlib is driven: a
// step at a time, each with whatever input has arrived.
package press

import "io"

// A Format is a compressed format, by the name that the binding uses.
type Format string

// The formats.
const (
	Raw    Format = "raw"
	Zlib   Format = "zlib"
	Gzip   Format = "gzip"
	Brotli Format = "brotli"
	Zstd   Format = "zstd"
	// GzipOrZlib is for decoding: the first bytes decide.
	GzipOrZlib Format = "unzip"
)

// A Flush says how much of the input so far a step must account for.
type Flush uint8

const (
	// Continue lets the codec hold data back.
	Continue Flush = iota
	// Sync makes everything so far decodable.
	Sync
	// Full is Sync, after which decoding can start afresh.
	Full
	// Finish ends the stream.
	Finish
	// Salvage ends a decoder's input, and keeps what a cut-off stream held.
	Salvage
)

// Options configure a Codec. Each format heeds those that it has.
type Options struct {
	Format Format
	Decode bool

	Level, WindowBits int
	HuffmanOnly       bool
	Checksum          bool
	Dictionary        []byte
	// PledgedSize is how much input there will be, or negative when unknown.
	PledgedSize int64
	// OneMember stops a gzip decoder from going on to a second member.
	OneMember bool
}

// A Request is one step's work.
type Request struct {
	Input []byte
	Flush Flush
	// Limit is how much output makes a decoder pause.
	Limit int
}

// A Result is what a step did.
type Result struct {
	Output []byte
	// Consumed is below the input's length after a pause, or past the stream's end.
	// It is negative when an earlier step read past that end.
	Consumed int
	// Paused asks for another step, with the input that was not consumed.
	Paused bool
	Err    *Error

	last bool // the decoder's goroutine has ended
}

// A Codec compresses or decompresses one stream. Its calls must not overlap.
type Codec interface {
	Step(request Request) Result
	Close()
}

// New makes a Codec.
func New(options Options) Codec {
	if options.Decode {
		return newDecoder(options)
	}
	return &Encoder{options: options}
}

// An Error has zlib's wording and numbering, on which scripts rely.
type Error struct {
	Code    string
	Errno   int
	Message string
}

func (e *Error) Error() string { return e.Message }

func dataError(message string) *Error { return &Error{"Z_DATA_ERROR", -3, message} }

// A compressor is a library's writer.
type compressor interface {
	io.WriteCloser
	Flush() error
}
