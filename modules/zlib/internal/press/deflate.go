package press

// Writes deflate, zlib and gzip.

import (
	"bytes"
	"encoding/binary"
	"hash"
	"hash/adler32"
	"hash/crc32"
	"sync"

	"github.com/klauspost/compress/flate"
)

const (
	maxWindowBits = 15
	defaultLevel  = 6
)

// spareWriters keeps flate's writers, by level: each takes about a megabyte to make.
var spareWriters [flate.BestCompression - flate.HuffmanOnly + 1]sync.Pool

// A deflater writes deflate in zlib's or gzip's frame, or bare. The library's
// own framing cannot change level or forget its history midway.
type deflater struct {
	*flate.Writer
	// spares is where Writer goes afterwards. It is nil for an unusual window.
	spares *sync.Pool

	output   *bytes.Buffer
	format   Format
	checksum hash.Hash32
	size     uint32
}

func newDeflater(output *bytes.Buffer, options Options) (*deflater, error) {
	d := &deflater{output: output, format: options.Format}
	switch options.Format {
	case Gzip:
		d.checksum, options.Dictionary = crc32.NewIEEE(), nil
		output.Write(gzipHeader(options))
	case Zlib:
		d.checksum = adler32.New()
		output.Write(zlibHeader(options))
	default:
	}
	return d, d.restart(options, options.Dictionary)
}

func gzipHeader(options Options) []byte {
	const unix = 3
	var effort byte
	switch options.Level {
	case flate.BestCompression:
		effort = 2
	case flate.NoCompression, flate.BestSpeed:
		effort = 4
	}
	return []byte{0x1F, 0x8B, 8, 0, 0, 0, 0, 0, effort, unix}
}

func zlibHeader(options Options) []byte {
	effort := [...]uint16{2, 0, 0, 1, 1, 1, 1, 2, 3, 3, 3}[options.Level+1]
	header := uint16(options.WindowBits-8)<<12 | 8<<8 | effort<<6
	var dictionaryID []byte
	if len(options.Dictionary) > 0 {
		header |= 1 << 5
		dictionaryID = binary.BigEndian.AppendUint32(nil, adler32.Checksum(options.Dictionary))
	}
	return append(binary.BigEndian.AppendUint16(nil, header+31-header%31), dictionaryID...)
}

// restart continues with a writer whose only history is dictionary.
func (d *deflater) restart(options Options, dictionary []byte) (err error) {
	d.release()
	level := options.Level
	switch {
	case options.HuffmanOnly && level != flate.NoCompression:
		level = flate.HuffmanOnly
	case level == flate.DefaultCompression:
		level = defaultLevel
	}
	if options.WindowBits < maxWindowBits && level > flate.NoCompression {
		d.spares = nil
		d.Writer, err = flate.NewWriterWindow(d.output, 1<<options.WindowBits)
	} else {
		d.spares = &spareWriters[level-flate.HuffmanOnly]
		if d.Writer, _ = d.spares.Get().(*flate.Writer); d.Writer == nil {
			d.Writer, err = flate.NewWriter(d.output, level)
		}
	}
	if err == nil {
		d.ResetDict(d.output, dictionary)
	}
	return err
}

func (d *deflater) release() {
	if d.spares != nil {
		d.spares.Put(d.Writer)
	}
	d.Writer, d.spares = nil, nil
}

func (d *deflater) Write(data []byte) (int, error) {
	if d.checksum != nil {
		d.checksum.Write(data)
	}
	d.size += uint32(len(data))
	return d.Writer.Write(data)
}

func (d *deflater) Close() error {
	err := d.Writer.Close()
	d.release()
	switch d.format {
	case Gzip:
		d.output.Write(binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(nil, d.checksum.Sum32()), d.size))
	case Zlib:
		d.output.Write(d.checksum.Sum(nil))
	default:
	}
	return err
}
