package press

// Compresses input that arrives in pieces.

import (
	"bytes"
	"errors"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/zstd"
)

// zstdDictionaryMagic starts a trained dictionary. Any other is plain content.
const zstdDictionaryMagic = "\x37\xA4\x30\xEC"

// An Encoder is a Codec that compresses.
type Encoder struct {
	options             Options
	writer              compressor
	output              bytes.Buffer
	size                int64
	finished, unflushed bool
}

// Step implements Codec.
func (e *Encoder) Step(request Request) Result {
	if e.finished {
		return Result{}
	}
	e.size += int64(len(request.Input))
	e.finished, e.unflushed = request.Flush == Finish, request.Flush == Continue
	if pledged := e.options.PledgedSize; pledged >= 0 && (e.size > pledged || e.finished && e.size != pledged) {
		return Result{Err: &Error{"ZSTD_error_srcSize_wrong", 72, "Src size is incorrect"}}
	}
	if err := e.compress(request); err != nil {
		return Result{Err: &Error{"Z_STREAM_ERROR", -2, err.Error()}}
	}
	output := e.output.Bytes()
	e.output = bytes.Buffer{}
	return Result{Output: output, Consumed: len(request.Input)}
}

func (e *Encoder) compress(request Request) (err error) {
	if e.writer == nil {
		if e.writer, err = e.start(); err != nil {
			return err
		}
	}
	if _, err := e.writer.Write(request.Input); err != nil {
		return err
	}
	switch request.Flush {
	case Continue:
		return nil
	case Finish:
		return e.writer.Close()
	default:
		err = e.writer.Flush()
	}
	if deflater, ok := e.writer.(*deflater); ok && request.Flush == Full {
		err = errors.Join(err, deflater.restart(e.options, nil))
	}
	return err
}

// Retune changes deflate's level from here on. What came before is flushed.
func (e *Encoder) Retune(level int, huffmanOnly bool) error {
	e.options.Level, e.options.HuffmanOnly = level, huffmanOnly
	if deflater, ok := e.writer.(*deflater); ok && !e.finished {
		if e.unflushed {
			if err := deflater.Flush(); err != nil {
				return err
			}
		}
		return deflater.restart(e.options, nil)
	}
	return nil
}

// Close implements Codec. An Encoder holds nothing but memory.
func (e *Encoder) Close() {}

func (e *Encoder) start() (compressor, error) {
	switch options := e.options; options.Format {
	case Brotli:
		return brotli.NewWriterOptions(&e.output, brotli.WriterOptions{Quality: options.Level, LGWin: options.WindowBits}), nil
	case Zstd:
		return e.startZstd()
	default:
		return newDeflater(&e.output, options)
	}
}

func (e *Encoder) startZstd() (compressor, error) {
	options := e.options
	settings := []zstd.EOption{
		zstd.WithEncoderConcurrency(1), zstd.WithZeroFrames(true), zstd.WithEncoderCRC(options.Checksum),
		zstd.WithEncoderLevel(zstd.EncoderLevelFromZstd(options.Level)), zstd.WithWindowSize(1 << options.WindowBits),
		zstd.WithLowerEncoderMem(true),
	}
	if bytes.HasPrefix(options.Dictionary, []byte(zstdDictionaryMagic)) {
		settings = append(settings, zstd.WithEncoderDict(options.Dictionary))
	} else if len(options.Dictionary) > 0 {
		settings = append(settings, zstd.WithEncoderDictRaw(0, options.Dictionary))
	}
	writer, err := zstd.NewWriter(nil, settings...)
	if err != nil {
		return nil, err
	}
	writer.ResetContentSize(&e.output, options.PledgedSize)
	return writer, nil
}
