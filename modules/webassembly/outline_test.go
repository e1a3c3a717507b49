package webassembly

import (
	"testing"

	"github.com/tetratelabs/wazero"
)

func FuzzOutlineAgreesWithWazero(f *testing.F) {
	// It imports a table, a memory, a global and a function, and exports the function.
	f.Add([]byte("\x00asm\x01\x00\x00\x00\x01\x04\x01\x60\x00\x00" +
		"\x02\x1e\x04\x01a\x01t\x01\x70\x00\x01\x01a\x01m\x02\x01\x01\x02\x01a\x01g\x03\x7f\x00\x01a\x01f\x00\x00" +
		"\x07\x05\x01\x01e\x00\x00"))
	f.Fuzz(func(t *testing.T, binary []byte) {
		found, err := outlineOf(binary)
		if err != nil {
			t.Skip(err)
		}
		code, err := wazero.NewRuntimeWithConfig(t.Context(), wazero.NewRuntimeConfigInterpreter()).CompileModule(t.Context(), binary)
		if err != nil {
			t.Skip(err)
		}
		functions := 0
		for _, e := range append(found.imports, found.exports...) {
			if kindName(e.kind) == "function" {
				functions++
			}
		}
		if want := len(code.ImportedFunctions()) + len(code.ExportedFunctions()); functions != want {
			t.Errorf("found %d functions, want %d", functions, want)
		}
	})
}
