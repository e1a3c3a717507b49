package dns

// The Go side of Resolver.

import (
	"context"
	"time"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/libuv"
	"minijs/modules/dns/internal/query"
	"minijs/modules/internal/codec"
)

// maxOpenQueries keeps a burst of queries from using up the descriptors. The rest wait.
const maxOpenQueries = 64

// bindResolver adds the queries that go straight to a server. As in Node, they do not use the pool.
func bindResolver(rt *host.Runtime, binding *goja.Object) {
	open := make(chan struct{}, maxOpenQueries)
	running, stop := context.WithCancel(context.Background())
	rt.OnClose(stop)

	rt.SetFunc(binding, "reverseName", 1, func(call goja.FunctionCall) goja.Value {
		return engine.String(query.ReverseName(call.Argument(0).String()))
	})
	// ask(name, kind, { servers, tries, timeout, maxTimeout }, callback) returns a
	// function that cancels. It ends with callback(code) or callback(null, records).
	rt.SetFunc(binding, "ask", 4, func(call goja.FunctionCall) goja.Value {
		name, kind, callback := asciiName(call.Argument(0).String()), call.Argument(1).String(), call.Argument(3)
		client := clientFrom(call.Argument(2).(*goja.Object))
		cause := rt.NewCause(trace.IO, "dns.resolve", nil)
		release := rt.Track(host.Resource{Type: "QueryReqWrap", Cause: cause}, nil)
		var records []query.Record
		var err error
		ctx, cancel := context.WithCancel(running)
		rt.Loop.Submit(&libuv.Job{Kind: libuv.Query, Work: func() {
			defer cancel()
			select {
			case open <- struct{}{}:
				defer func() { <-open }()
			case <-ctx.Done():
			}
			records, err = client.Ask(ctx, name, kind)
		}, Done: func() {
			release()
			if err != nil {
				rt.Callback(cause, callback, nil, engine.String(err.Error()))
			} else {
				rt.Callback(cause, callback, nil, goja.Null(), recordList(rt, records))
			}
		}})
		return rt.Func("cancel", 0, func(goja.FunctionCall) goja.Value {
			cancel()
			return nil
		})
	})
}

func clientFrom(settings *goja.Object) query.Client {
	milliseconds := func(name string) time.Duration {
		return time.Duration(settings.Get(name).ToInteger()) * time.Millisecond
	}
	return query.Client{
		Servers: engine.Strings(settings.Get("servers").(*goja.Object)), Tries: int(settings.Get("tries").ToInteger()),
		Timeout: milliseconds("timeout"), MaxTimeout: milliseconds("maxTimeout"),
	}
}

// recordList makes each record an array: its kind, its TTL, its numbers, its texts.
func recordList(rt *host.Runtime, records []query.Record) goja.Value {
	list := make([]goja.Value, len(records))
	for at, record := range records {
		fields := []goja.Value{engine.String(record.Kind), engine.Int(record.TTL)}
		for _, number := range record.Numbers {
			fields = append(fields, engine.Int(number))
		}
		for _, text := range record.Texts {
			fields = append(fields, codec.Latin1.Decode([]byte(text)))
		}
		list[at] = rt.Array(fields...)
	}
	return rt.Array(list...)
}
