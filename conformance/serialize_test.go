package conformance

import "testing"

func TestBytesSerializedByTheFirstReleaseStillOpen(t *testing.T) {
	const written = `minijs/1[["Object",null,[1,2,3,4,5,0]],["string","n",[]],["bigint","1",[]],["string","m",[]],["Map",null,[6,7]],["string","self",[]],["number","1",[]],["Buffer","aGk=",[]]]`
	got := invocation{args: []string{"-p", "require('v8').deserialize(Buffer.from(process.argv[1]))", written}}.run(t)
	expectSame(t, "<ref *1> {\n  n: 1n,\n  m: Map(1) { 1 => <Buffer 68 69> },\n  self: [Circular *1]\n}\n", got.stdout, got.stderr)
}
