package press

// Reads each format, and words its errors.

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"reflect"
	"strings"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"
)

const gzipMagic = "\x1F\x8B"

// decode copies one stream to output. unread counts what it took from input beyond the stream's end.
func decode(options Options, output io.Writer, input *bufio.Reader) (unread int, err error) {
	format := options.Format
	if format == GzipOrZlib {
		format = Zlib
		if start, _ := input.Peek(2); string(start) == gzipMagic {
			format = Gzip
		}
	}
	var reader io.Reader
	switch format {
	case Gzip:
		return 0, decodeGzip(options, output, input)
	case Brotli:
		return decodeBrotli(output, input, brotliBacklog)
	case Zstd:
		return 0, decodeZstd(options, output, input)
	case Zlib:
		if reader, err = zlib.NewReaderDict(input, options.Dictionary); err != nil {
			return 0, err
		}
	default:
		reader = flate.NewReaderOpts(input, flate.WithDict(options.Dictionary), flate.WithPartialBlock())
	}
	_, err = io.Copy(output, reader)
	return 0, err
}

// decodeGzip reads member after member. Zeros after one are padding.
func decodeGzip(options Options, output io.Writer, input *bufio.Reader) error {
	var member gzip.Reader
	for {
		// The library waits for ten bytes before it judges any.
		if start, _ := input.Peek(2); len(start) == 2 && string(start) != gzipMagic {
			return gzip.ErrHeader
		}
		if start, _ := input.Peek(4); len(start) == 4 && start[2] != 8 {
			return dataError("unknown compression method")
		}
		if err := member.Reset(input); err != nil {
			return err
		}
		member.Multistream(false)
		if _, err := io.Copy(output, struct{ io.Reader }{&member}); err != nil || options.OneMember {
			return err
		}
		if next, _ := input.Peek(1); len(next) == 0 || next[0] == 0 {
			return nil
		}
	}
}

func decodeZstd(options Options, output io.Writer, input *bufio.Reader) error {
	settings := []zstd.DOption{zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(1 << options.WindowBits)}
	if bytes.HasPrefix(options.Dictionary, []byte(zstdDictionaryMagic)) {
		settings = append(settings, zstd.WithDecoderDicts(options.Dictionary))
	} else if len(options.Dictionary) > 0 {
		settings = append(settings, zstd.WithDecoderDictRaw(0, options.Dictionary))
	}
	reader, err := zstd.NewReader(input, settings...)
	if err != nil {
		return err
	}
	defer reader.Close()
	_, err = io.Copy(output, reader)
	return err
}

// describe puts a library's error in zlib's terms.
func describe(options Options, err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	switch {
	case options.Format == Brotli:
		return &Error{"ERR__ERROR_FORMAT_" + strings.TrimPrefix(err.Error(), "brotli: "), errnoOf(err), "Decompression failed"}
	case errors.Is(err, zstd.ErrMagicMismatch):
		return &Error{"ZSTD_error_prefix_unknown", 10, "Unknown frame descriptor"}
	case errors.Is(err, zstd.ErrCRCMismatch):
		return &Error{"ZSTD_error_checksum_wrong", 22, "Restored data doesn't match checksum"}
	case options.Format == Zstd:
		return &Error{"ZSTD_error_corruption_detected", 20, "Data corruption detected: " + err.Error()}
	case errors.Is(err, gzip.ErrHeader), errors.Is(err, zlib.ErrHeader):
		return dataError("incorrect header check")
	case errors.Is(err, gzip.ErrChecksum), errors.Is(err, zlib.ErrChecksum):
		return dataError("incorrect data check")
	case errors.Is(err, zlib.ErrDictionary) && len(options.Dictionary) == 0:
		return &Error{"Z_NEED_DICT", 2, "Missing dictionary"}
	case errors.Is(err, zlib.ErrDictionary):
		return &Error{"Z_NEED_DICT", 2, "Bad dictionary"}
	}
	return dataError("invalid compressed data")
}

// errnoOf returns the number behind one of brotli's errors, whose type is private.
func errnoOf(err error) int {
	if value := reflect.ValueOf(err); value.CanInt() {
		return int(value.Int())
	}
	return -1
}
