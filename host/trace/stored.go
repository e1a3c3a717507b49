package trace

// Reads a .jsonl trace back, one line at a time.

import (
	"bufio"
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
)

// A Stored is a .jsonl trace that is being read from its start.
type Stored struct {
	lines *bufio.Scanner
	first Event
	// line is the number of the latest line, which starts at offset and ends before next.
	line         int
	offset, next int64
	hasNewline   bool
	// Ended says that the program's exit has been read. A trace that was cut off has none.
	Ended bool
}

// longestLine bounds the memory that reading takes. Only one huge write comes near it.
const longestLine = 64 << 20

var (
	errNotATrace = errors.New("it is not a .jsonl trace from minijs --trace-out")
	errLongLine  = fmt.Errorf("a line is longer than %d MiB", longestLine>>20)
)

// OpenStored checks that a file starts as a trace does.
func OpenStored(file io.Reader) (*Stored, error) {
	s := &Stored{lines: bufio.NewScanner(file)}
	s.lines.Buffer(make([]byte, 64<<10), longestLine)
	s.lines.Split(func(data []byte, atEnd bool) (int, []byte, error) {
		length, line, err := bufio.ScanLines(data, atEnd)
		if length > 0 {
			s.line, s.offset, s.next, s.hasNewline = s.line+1, s.next, s.next+int64(length), data[length-1] == '\n'
		}
		return length, line, err
	})
	switch {
	case !s.lines.Scan() && s.lines.Err() == nil:
		return nil, errors.New("it is empty")
	case s.lines.Err() != nil && !errors.Is(s.lines.Err(), bufio.ErrTooLong):
		return nil, s.lines.Err()
	case decodeLine(s.lines.Bytes(), &s.first) != nil || s.first.Type != Start || s.first.Version < 1:
		return nil, errNotATrace
	case s.first.Version > formatVersion:
		return nil, newerFormat(s.first.Version)
	}
	return s, nil
}

func decodeLine(line []byte, event *Event) error {
	*event = Event{}
	switch err := json.Unmarshal(bytes.TrimPrefix(line, []byte("\uFEFF")), event); {
	case err != nil:
		return err
	case event.Type == "":
		return errors.New("it has no type")
	case event.Type == Exit && event.Summary == nil:
		return errors.New("it is an exit without a summary")
	}
	return nil
}

// events yields each event, or one error and no more. It reuses the event.
func (s *Stored) events() iter.Seq2[*Event, error] {
	return func(yield func(*Event, error) bool) {
		event := s.first
		for more := yield(&event, nil); more; {
			if !s.lines.Scan() {
				if err := s.lines.Err(); errors.Is(err, bufio.ErrTooLong) {
					yield(nil, errLongLine)
				} else if err != nil {
					yield(nil, err)
				}
				return
			}
			line := bytes.TrimSpace(s.lines.Bytes())
			if len(line) == 0 {
				continue
			}
			err := decodeLine(line, &event)
			if err != nil && !s.hasNewline && !s.Ended && line[0] == '{' && !json.Valid(line) {
				return // the writer was cut off here
			}
			if err == nil && event.Type == Start && event.Thread == 0 {
				err = errors.New("it starts a second trace")
			}
			if err != nil {
				yield(nil, fmt.Errorf("line %d is not an event of this trace: %w", s.line, err))
				return
			}
			s.Ended = s.Ended || event.Type == Exit && event.Thread == 0
			more = yield(&event, nil)
		}
	}
}

// Replay gives every event to the writers, and closes them.
func (s *Stored) Replay(writers ...Writer) error {
	var failures []error
	wantsSource := hasPage(writers)
	for event, err := range s.events() {
		if err != nil {
			failures = append(failures, err)
			break
		}
		if event.Type == Source && wantsSource {
			event.Text = unchangedSource(event)
		}
		for _, w := range writers {
			w.Write(event)
		}
	}
	for _, w := range writers {
		failures = append(failures, w.Close())
	}
	return errors.Join(failures...)
}

func digestOf(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:16])
}

// unchangedSource returns a file's text if it is still what ran. A stored trace has only its digest.
func unchangedSource(e *Event) string {
	path := pathOf(e.File)
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > pageSourceBytes {
		return ""
	}
	saved, _ := os.ReadFile(path)
	for _, text := range [...][]byte{saved, bytes.TrimPrefix(saved, []byte("\uFEFF"))} {
		if digestOf(string(text)) == e.Digest {
			return string(text)
		}
	}
	return ""
}

// eventsBefore yields the events that end before an offset, latest first. Reading up to there has checked them.
func eventsBefore(file io.ReaderAt, offset int64) iter.Seq2[*Event, error] {
	return func(yield func(*Event, error) bool) {
		var unread []byte
		var event Event
		for offset > 0 || len(unread) > 0 {
			newline := bytes.LastIndexByte(unread, '\n')
			if newline < 0 && offset > 0 {
				block := make([]byte, min(offset, int64(max(64<<10, len(unread)))))
				offset -= int64(len(block))
				if _, err := file.ReadAt(block, offset); err != nil {
					yield(nil, cmp.Or(errors.Unwrap(err), err))
					return
				}
				unread = append(block, unread...)
				continue
			}
			line := unread[newline+1:]
			if unread = unread[:max(newline, 0)]; decodeLine(line, &event) == nil && !yield(&event, nil) {
				return
			}
		}
	}
}
