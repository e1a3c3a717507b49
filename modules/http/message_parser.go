package http

// The parser on its own, for _http_common's HTTPParser.

import (
	"cmp"
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/http/internal/parser"
	"minijs/modules/internal/codec"
)

// A messageParser reports to a listener with the methods onHead, onBody and onEnd.
type messageParser struct {
	reader
	listener *goja.Object
}

func (r *realm) bindMessageParser(binding *goja.Object) {
	class := engine.NewClass[messageParser](r.rt.Engine)
	class.Method("execute", 1, func(p *messageParser, call goja.FunctionCall) goja.Value {
		return p.take(r.rt.Errors.CheckBytes(call.Argument(0), "chunk"))
	})
	class.Method("finish", 0, func(p *messageParser, _ goja.FunctionCall) goja.Value {
		switch p.Finish() {
		case parser.MessageDone:
			r.rt.CallMethod(p.listener, "onEnd", r.rt.Array())
		case parser.Failed:
			return p.parseError()
		}
		return nil
	})
	// createMessageParser(readsResponses, maxHeaderSize, isLenient, listener)
	r.rt.SetFunc(binding, "createMessageParser", 4, func(call goja.FunctionCall) goja.Value {
		object, p := class.New()
		p.realm, p.listener = r, call.Argument(3).ToObject(r.rt.VM)
		p.Responses, p.Lenient = call.Argument(0).ToBoolean(), call.Argument(2).ToBoolean()
		p.MaxHeaderSize = cmp.Or(int(call.Argument(1).ToInteger()), r.maxHeaderSize())
		return object
	})
}

// take returns how much of data was HTTP, or the error in it.
func (p *messageParser) take(data []byte) goja.Value {
	for rest := data; ; {
		var event parser.Event
		var body []byte
		switch event, body, rest = p.Next(rest); event {
		case parser.NeedMore:
			return engine.Int(len(data))
		case parser.HeadDone:
			answer := p.rt.CallMethod(p.listener, "onHead", p.headObject()).ToObject(p.rt.VM)
			if p.switching = isTrue(answer, "switches"); p.switching || isTrue(answer, "skipsBody") {
				p.SkipBody()
			}
		case parser.Body:
			p.rt.CallMethod(p.listener, "onBody", p.rt.Buffer(slices.Clone(body)))
		case parser.MessageDone:
			if p.rt.CallMethod(p.listener, "onEnd", p.fieldList(p.Trailers)); p.switching {
				return engine.Int(len(data) - len(rest))
			}
		case parser.Failed:
			p.packet, p.input = data, rest
			return p.parseError()
		}
	}
}

func (p *messageParser) headObject() *goja.Object {
	head, object := p.Head, p.rt.VM.NewObject()
	engine.Set(object, "major", engine.Int(head.Major))
	engine.Set(object, "minor", engine.Int(head.Minor))
	engine.Set(object, "fields", p.fieldList(head.Fields))
	engine.Set(object, "method", engine.String(head.Method))
	engine.Set(object, "target", codec.FromLatin1(head.Target))
	engine.Set(object, "status", engine.Int(head.Status))
	engine.Set(object, "reason", codec.FromLatin1(head.Reason))
	engine.Set(object, "upgrade", engine.Bool(head.Upgrade))
	engine.Set(object, "keepAlive", engine.Bool(head.KeepAlive))
	return object
}

func (p *messageParser) fieldList(fields parser.Fields) *goja.Object {
	var list []goja.Value
	for name, value := range fields.All() {
		list = append(list, codec.FromLatin1(name), codec.FromLatin1(value))
	}
	return p.rt.Array(list...)
}
