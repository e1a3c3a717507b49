package raw

import (
	"io/fs"

	"github.com/dop251/goja"
)

// Scripts are the parts of a realm's built-ins that are written in JavaScript.
// Each file is compiled on first use, as a strict function of (exports, require, binding).
type Scripts struct {
	Realm *Realm
	Files fs.FS
	// Bind fills in the object that the files know as `binding`.
	Bind func(binding *goja.Object)

	binding *goja.Object
	exports map[string]*goja.Object
}

// Export returns one export of a file.
func (s *Scripts) Export(file, name string) *goja.Object {
	return s.require(file).Get(name).(*goja.Object)
}

func (s *Scripts) require(file string) *goja.Object {
	if exports := s.exports[file]; exports != nil {
		return exports
	}
	r := s.Realm
	if s.binding == nil {
		binding := r.NewObject()
		s.Bind(binding)
		s.binding, s.exports = binding, map[string]*goja.Object{}
	}
	source, err := fs.ReadFile(s.Files, file)
	Check(err)
	program, err := goja.Compile("node:internal/plumbing/"+file, "(function (exports, require, binding) {"+string(source)+"\n})", true)
	Check(err)
	body, err := r.RunProgram(program)
	Check(err)
	exports := r.NewObject()
	require := r.Function("require", 1, func(call goja.FunctionCall) goja.Value { return s.require(call.Argument(0).String()) })
	r.Call(body, goja.Undefined(), exports, require, s.binding)
	s.exports[file] = exports
	return exports
}
