package press

// Decompresses input that arrives in pieces.

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"runtime"
	"sync"
)

// The libraries' decoders pull their input, whereas ours is pushed. So each
// runs on a goroutine that takes turns with the caller of Step, and waits
// inside Read for input, or inside Write for the output to be taken.

// decoder is the caller's side. When it is dropped unclosed, its goroutine ends too.
type decoder struct {
	requests chan<- Request
	results  <-chan Result
	stop     func()
	ended    bool
}

// pump is the goroutine's side: the library's reader and writer.
type pump struct {
	requests <-chan Request
	results  chan<- Result
	request  Request
	result   Result
	closed   bool
}

func newDecoder(options Options) *decoder {
	requests, results := make(chan Request), make(chan Result, 1)
	d := &decoder{requests: requests, results: results, stop: sync.OnceFunc(func() { close(requests) })}
	runtime.AddCleanup(d, func(stop func()) { stop() }, d.stop)
	go (&pump{requests: requests, results: results}).run(options)
	return d
}

func (d *decoder) Step(request Request) Result {
	if d.ended {
		return Result{}
	}
	defer runtime.KeepAlive(d)
	d.requests <- request
	result := <-d.results
	d.ended = result.last
	return result
}

func (d *decoder) Close() {
	d.ended = true
	d.stop()
}

func (p *pump) run(options Options) {
	defer func() {
		if fault := recover(); fault != nil {
			p.result.Err = dataError(fmt.Sprint("the decoder failed: ", fault))
		}
		p.result.last = true
		p.results <- p.result
	}()
	var open bool
	if p.request, open = <-p.requests; !open {
		return
	}
	input := bufio.NewReaderSize(p, 32<<10)
	unread, err := decode(options, p, input)
	p.result.Consumed -= unread + input.Buffered()
	if truncated := errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF); truncated {
		p.result.Consumed += input.Buffered()
		if p.request.Flush != Salvage {
			p.result.Err = &Error{"Z_BUF_ERROR", -5, "unexpected end of file"}
		}
	} else if err != nil {
		p.result.Err = describe(options, err)
	}
}

// yield ends the current step, and waits for the next.
func (p *pump) yield() error {
	if !p.closed {
		p.results <- p.result
		var open bool
		p.request, open = <-p.requests
		p.result, p.closed = Result{}, !open
	}
	if p.closed {
		return io.ErrClosedPipe
	}
	return nil
}

func (p *pump) Read(room []byte) (int, error) {
	for p.result.Consumed == len(p.request.Input) {
		if p.request.Flush >= Finish {
			return 0, io.EOF
		}
		if err := p.yield(); err != nil {
			return 0, err
		}
	}
	count := copy(room, p.request.Input[p.result.Consumed:])
	p.result.Consumed += count
	return count, nil
}

func (p *pump) Write(data []byte) (int, error) {
	for rest := data; len(rest) > 0; {
		if len(p.result.Output) >= p.request.Limit {
			p.result.Paused = true
			if err := p.yield(); err != nil {
				return 0, err
			}
		}
		count := min(len(rest), p.request.Limit-len(p.result.Output))
		p.result.Output, rest = append(p.result.Output, rest[:count]...), rest[count:]
	}
	return len(data), nil
}
