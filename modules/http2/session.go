package http2

// The handle behind an Http2Session.

import (
	"math"

	"github.com/dop251/goja"
	"golang.org/x/net/http2"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/modules/http2/internal/protocol"
	"minijs/modules/internal/codec"
)

type session struct {
	*realm
	wire  *protocol.Session
	owner goja.Value
	cause host.Cause
	timer idleTimer
	transport
	isServer, destroyed bool
	// allowsRepeats lets a script send several values for a header that takes one.
	allowsRepeats bool
}

func (s *session) init(r *realm, owner goja.Value, isServer bool, options *goja.Object) {
	*s = session{realm: r, wire: protocol.New(r.configFrom(isServer, options)), owner: owner, isServer: isServer}
	s.allowsRepeats = isOff(options, "strictSingleValueFields")
	s.cause = r.rt.NewCause(trace.IO, "HTTP/2 session", nil)
}

func isOff(options *goja.Object, name string) bool {
	return engine.Get(options, name).StrictEquals(engine.Bool(false))
}

func (r *realm) configFrom(isServer bool, options *goja.Object) protocol.Config {
	const megabyte, pseudoFields = 1_000_000, 4
	number := func(name string, fallback uint32) uint32 {
		if value := engine.Get(options, name); goja.IsNumber(value) {
			return uint32(min(max(value.ToInteger(), 0), math.MaxUint32))
		}
		return fallback
	}
	config := protocol.Config{
		IsServer:        isServer,
		Now:             r.rt.Loop.UpdateTime,
		Padding:         protocol.Padding(number("paddingStrategy", 0)),
		AllowOuterSpace: isOff(options, "strictFieldWhitespaceValidation"),
		Limits: protocol.Limits{
			MaxMemory:          int64(max(number("maxSessionMemory", 10), 1)) * megabyte,
			MaxFields:          max(number("maxHeaderListPairs", 128), 1),
			MaxSentBlock:       number("maxSendHeaderBlockLength", 64<<10),
			MaxSettings:        max(number("maxSettings", 32), 1),
			MaxReserved:        number("maxReservedRemoteStreams", 200),
			MaxInvalidFrames:   number("maxSessionInvalidFrames", 1000),
			MaxRejectedStreams: number("maxSessionRejectedStreams", 100),
			ResetBurst:         max(number("streamResetBurst", 1000), 1),
			ResetRate:          max(number("streamResetRate", 33), 1),
			MaxEncoderTable:    number("maxDeflateDynamicTableSize", 4<<10),
			AssumedPeerStreams: number("peerMaxConcurrentStreams", 100),
		},
	}
	if isServer {
		config.MaxFields = max(config.MaxFields, pseudoFields)
	}
	if ids, ok := options.Get("remoteCustomSettings").(*goja.Object); ok {
		for _, id := range engine.Elements(ids) {
			config.CustomSettings = append(config.CustomSettings, http2.SettingID(id.ToInteger()))
		}
	}
	return config
}

func (r *realm) sessionClass() *engine.Class[session] {
	class := engine.NewClass[session](r.rt.Engine)
	// Each of these leaves something to send.
	action := func(name string, act func(s *session, call goja.FunctionCall)) {
		class.Method(name, 0, func(s *session, call goja.FunctionCall) goja.Value {
			act(s, call)
			s.flushSoon()
			return nil
		})
	}
	action("writeThrough", func(s *session, call goja.FunctionCall) { s.write = call.Argument(0) })
	action("destroy", func(s *session, call goja.FunctionCall) { s.destroy(codeFrom(call.Argument(0))) })
	action("setWindow", func(s *session, call goja.FunctionCall) { s.wire.SetWindow(call.Argument(0).ToInteger()) })
	action("ping", func(s *session, call goja.FunctionCall) { s.wire.Ping([8]byte(bytesFrom(call.Argument(0)))) })
	// goaway(code, lastStreamID, opaqueData)
	action("goaway", func(s *session, call goja.FunctionCall) {
		s.wire.GoAway(codeFrom(call.Argument(0)), uint32(max(call.Argument(1).ToInteger(), 0)), bytesFrom(call.Argument(2)))
	})
	// extension(frameType, streamID, payload)
	action("extension", func(s *session, call goja.FunctionCall) {
		s.wire.SendExtension(http2.FrameType(call.Argument(0).ToInteger()), uint32(call.Argument(1).ToInteger()), bytesFrom(call.Argument(2)))
	})
	// settings([[id, value]])
	action("settings", func(s *session, call goja.FunctionCall) {
		var settings []http2.Setting
		for _, entry := range engine.Elements(call.Argument(0).(*goja.Object)) {
			pair := engine.Elements(entry.(*goja.Object))
			settings = append(settings, http2.Setting{ID: http2.SettingID(pair[0].ToInteger()), Val: uint32(pair[1].ToInteger())})
		}
		s.wire.SendSettings(settings)
	})
	class.Method("divert", 1, func(s *session, call goja.FunctionCall) goja.Value { return engine.Bool(s.divert(call.Argument(0))) })
	class.Method("receive", 1, func(s *session, call goja.FunctionCall) goja.Value {
		s.receive(bytesFrom(call.Argument(0)))
		return nil
	})
	// whenFlushed(callback) calls back at once if no output waits. A later callback replaces an earlier one.
	class.Method("whenFlushed", 1, func(s *session, call goja.FunctionCall) goja.Value {
		if s.isFlushed() {
			return r.rt.Call(call.Argument(0), nil)
		}
		s.onFlushed = call.Argument(0)
		return nil
	})
	// setNextStreamID(id) ignores an id that is used up, or is the peer's to use.
	class.Method("setNextStreamID", 1, func(s *session, call goja.FunctionCall) goja.Value {
		if id := call.Argument(0).ToInteger(); id >= int64(s.wire.NextID) && id <= math.MaxInt32 && uint32(id)%2 == s.wire.NextID%2 {
			s.wire.NextID = uint32(id)
		}
		return nil
	})
	// setTimeout(milliseconds, callback)
	class.Method("setTimeout", 2, func(s *session, call goja.FunctionCall) goja.Value {
		s.timer.set(r.rt, call)
		return nil
	})
	class.Method("createStream", 1, (*session).createStream)
	class.Getter("localSettings", func(s *session) goja.Value { return r.settingsObject(s.wire.Local) })
	class.Getter("remoteSettings", func(s *session) goja.Value { return r.settingsObject(s.wire.Remote) })
	class.Getter("state", (*session).state)
	return class
}

func (r *realm) settingsObject(settings protocol.Settings) goja.Value {
	object := r.rt.VM.CreateObject(nil)
	for id, value := range settings {
		engine.DefineKey(object, engine.Int(id), engine.Int(value))
	}
	return object
}

func (s *session) state() goja.Value {
	status := s.wire.Status()
	return s.numbers(
		figure{"effectiveLocalWindowSize", status.WindowSize}, figure{"effectiveRecvDataLength", status.Unreported},
		figure{"nextStreamID", int64(s.wire.NextID)}, figure{"localWindowSize", status.WindowLeft},
		figure{"lastProcStreamID", int64(status.LastAccepted)}, figure{"remoteWindowSize", status.SendWindow},
		figure{"outboundQueueSize", int64(status.QueuedFrames)},
		figure{"deflateDynamicTableSize", status.EncoderTable}, figure{"inflateDynamicTableSize", status.DecoderTable},
	)
}

type figure struct {
	name  string
	value int64
}

func (r *realm) numbers(figures ...figure) goja.Value {
	object := r.rt.VM.NewObject()
	for _, f := range figures {
		engine.Set(object, f.name, engine.Int(f.value))
	}
	return object
}

func codeFrom(value goja.Value) http2.ErrCode { return http2.ErrCode(value.ToInteger()) }

func bytesFrom(value goja.Value) []byte {
	data, _ := engine.Bytes(value)
	return data
}

func latin1(data []byte) goja.Value { return codec.Latin1.Decode(data) }
