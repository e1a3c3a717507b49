package workerthreads

// The form in which values travel.

import "github.com/dop251/goja"

// maxDepth is how deeply a message's objects may nest.
const maxDepth = 10_000

// A message is a value taken apart, so that it belongs to no Runtime.
type message struct {
	// tape lists the value's parts, depth first. Objects are numbered as they
	// appear, after those that are transferred.
	tape []token
	// buffers hold the contents of the ArrayBuffers that the tape copies or shares.
	buffers   [][]byte
	transfers []transfer
	// manyReaders means that each reader must copy the buffers, rather than take them.
	manyReaders bool
}

// A token is one step in building a value. What follows it on the tape is noted by its tag.
type token struct {
	tag   tag
	count int
	// value is a primitive that no Runtime can change.
	value goja.Value
}

type tag uint8

const (
	tagPrimitive    tag = iota
	tagSeen             // count is the object's number
	tagObject           // then properties
	tagArray            // count is the length; then elements, tagEnd, and properties
	tagMap              // then count keys and values, alternating
	tagSet              // then count members
	tagBoxed            // value is the primitive
	tagDate             // value is the time
	tagRegExp           // value is the source; then the flags
	tagError            // value names the class; then properties
	tagBuffer           // count is the index in buffers
	tagSharedBuffer     // likewise
	tagView             // value names the class; then its buffer, offset and length
	tagRevived          // value is a built-in's file; then the name of its function, and the argument
	tagEnd              // ends elements, or properties, which are keys and values alternating
)

// A transfer is an object that moves with a message: a port, an object that a
// built-in revives, or else an ArrayBuffer.
type transfer struct {
	port *endpoint

	file, revive string
	data         *message

	bytes []byte
}

// discard closes the ports in a message that no one will read. m may be nil.
func (m *message) discard() {
	if m == nil {
		return
	}
	for _, t := range m.transfers {
		if t.port != nil {
			t.port.close()
		}
		t.data.discard()
	}
}
