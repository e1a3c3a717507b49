package press

// Decodes brotli, and finds where in its input the stream ended.

import (
	"bytes"
	"io"

	"github.com/andybalholm/brotli"
)

// brotliBacklog is how much input is kept for a replay. A longer stream is decoded twice as it goes instead.
const brotliBacklog = 16 << 20

// The library says that input goes on past the stream's end, but not by how much. So a
// replay records the input, and if need be decodes it again, the last piece byte by byte.
type replay struct {
	input     io.Reader
	limit     int
	backlog   bytes.Buffer
	lastPiece int
	decoder   *brotli.Reader
}

func decodeBrotli(output io.Writer, input io.Reader, backlogLimit int) (unread int, err error) {
	recorded := &replay{input: input, limit: backlogLimit}
	if _, err = io.Copy(output, brotli.NewReader(recorded)); isExcess(err) {
		return recorded.countExcess(), nil
	}
	return 0, err
}

func isExcess(err error) bool { return err != nil && err.Error() == "brotli: excessive input" }

func (r *replay) Read(room []byte) (int, error) {
	if r.backlog.Len() > r.limit {
		r.catchUp()
	}
	count, err := r.input.Read(room)
	r.backlog.Write(room[:count])
	r.lastPiece = count
	return count, err
}

// catchUp decodes the backlog, and reports whether that went past the stream's end.
func (r *replay) catchUp() bool {
	if r.decoder == nil {
		r.decoder = brotli.NewReader(&r.backlog)
	}
	_, err := io.Copy(io.Discard, r.decoder)
	return isExcess(err)
}

func (r *replay) countExcess() int {
	before := r.backlog.Len() - r.lastPiece
	piece := bytes.Clone(r.backlog.Bytes()[before:])
	r.backlog.Truncate(before)
	r.catchUp()
	for at, next := range piece {
		if r.backlog.WriteByte(next); r.catchUp() {
			return len(piece) - at
		}
	}
	return 0
}
