package workerthreads

// Builds a value from a message.

import (
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// A deserializer is the second half of HTML's structured clone algorithm.
type deserializer struct {
	*realm
	message
	// objects are those made so far, by number.
	objects []goja.Value
}

// deserialize builds a message's value, and lists the MessagePorts that came with it.
func (r *realm) deserialize(m *message) (value goja.Value, ports []goja.Value) {
	d := &deserializer{realm: r, message: *m}
	for _, t := range m.transfers {
		var object goja.Value
		switch {
		case t.port != nil:
			object = d.revive("worker_threads/port.js", "adopt", r.newPort(t.port).handle)
			ports = append(ports, object)
		case t.data != nil:
			data, _ := r.deserialize(t.data)
			object = d.revive(t.file, t.revive, data)
		default:
			object = d.buffer(t.bytes)
		}
		d.objects = append(d.objects, object)
	}
	return d.read(), ports
}

func (d *deserializer) revive(file, function string, data goja.Value) goja.Value {
	return d.rt.CallMethod(d.rt.Require(file), function, data)
}

func (d *deserializer) buffer(data []byte) *goja.Object {
	return d.rt.VM.ToValue(d.rt.VM.NewArrayBuffer(data)).(*goja.Object)
}

// read builds the next value. It returns nil at the end of a list.
func (d *deserializer) read() goja.Value {
	t := d.tape[0]
	d.tape = d.tape[1:]
	switch t.tag {
	case tagPrimitive, tagEnd:
		return t.value
	case tagSeen:
		return engine.OrUndefined(d.objects[t.count])
	}
	number := len(d.objects)
	d.objects = append(d.objects, nil)
	object := d.create(t)
	d.objects[number] = object // before its contents, which may refer to it
	d.fill(object, t)
	return object
}

func (d *deserializer) create(t token) *goja.Object {
	rt := d.rt
	switch t.tag {
	case tagArray:
		return rt.Array()
	case tagMap:
		return rt.Construct(d.global("Map"))
	case tagSet:
		return rt.Construct(d.global("Set"))
	case tagBoxed:
		return t.value.ToObject(rt.VM)
	case tagDate:
		return rt.Construct(d.global("Date"), t.value)
	case tagRegExp:
		return rt.Construct(d.global("RegExp"), t.value, d.read())
	case tagError:
		return rt.Construct(d.global(t.value.String()))
	case tagBuffer:
		if d.manyReaders {
			return d.buffer(slices.Clone(d.buffers[t.count]))
		}
		return d.buffer(d.buffers[t.count])
	case tagSharedBuffer:
		return rt.SharedArrayBuffer(d.buffers[t.count])
	case tagView:
		return rt.Construct(d.global(t.value.String()), d.read(), d.read(), d.read())
	case tagRevived:
		return d.revive(t.value.String(), d.read().String(), d.read()).ToObject(rt.VM)
	default:
		return rt.VM.NewObject()
	}
}

func (d *deserializer) fill(object *goja.Object, t token) {
	switch t.tag {
	case tagArray:
		for index, element := 0, d.read(); element != nil; index, element = index+1, d.read() {
			engine.DefineKey(object, engine.Int(index), element)
		}
		engine.Set(object, "length", engine.Int(t.count))
		fallthrough
	case tagObject:
		for key := d.read(); key != nil; key = d.read() {
			engine.DefineKey(object, key, d.read())
		}
	case tagError:
		engine.SetHidden(object, "stack", goja.Undefined())
		for key := d.read(); key != nil; key = d.read() {
			engine.SetHidden(object, key.String(), d.read())
		}
	case tagMap:
		for range t.count / 2 {
			d.rt.CallMethod(object, "set", d.read(), d.read())
		}
	case tagSet:
		for range t.count {
			d.rt.CallMethod(object, "add", d.read())
		}
	}
}
