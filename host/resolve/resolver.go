// Package resolve turns module specifiers into files, by Node's two algorithms:
// one for require, on paths, and one for import, on URLs.
package resolve

import (
	"io/fs"
	"path"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Resolver looks files up in one file system. It remembers what package.json
// files said and where symbolic links led.
type Resolver struct {
	root     fs.FS
	options  Options
	packages map[string]*Package // by directory; nil where there is none
	real     map[string]string
}

// Options configure a Resolver.
type Options struct {
	// IsBuiltin reports whether a bare specifier names a built-in module.
	IsBuiltin func(specifier string) bool
	// Deprecate receives warnings about packages that rely on old behaviour.
	Deprecate func(message, code string)
}

// New makes a Resolver. Absolute paths are looked up in root, as in os.DirFS("/").
func New(root fs.FS, options Options) *Resolver {
	return &Resolver{root: root, options: options, packages: map[string]*Package{}, real: map[string]string{}}
}

// An Error is a failure that Node has a code for.
type Error struct {
	Code, Message string
	// IsTypeError picks the JavaScript class.
	IsTypeError bool
	// Details are further properties of the JavaScript error, as name and value.
	Details [][2]string

	cause error
}

func (e *Error) Error() string { return e.Message }

func (e *Error) Unwrap() error { return e.cause }

// A Kind is what a path leads to.
type Kind int

// The kinds of path.
const (
	Missing Kind = iota
	File
	Directory
)

func inRoot(absolute string) string {
	if absolute = path.Clean(absolute); absolute == "/" {
		return "."
	}
	return strings.TrimPrefix(absolute, "/")
}

// Stat follows symbolic links. Anything but a directory counts as a file.
func (r *Resolver) Stat(absolute string) Kind {
	info, err := fs.Stat(r.root, inRoot(absolute))
	switch {
	case err != nil:
		return Missing
	case info.IsDir():
		return Directory
	}
	return File
}

// maxLinks bounds a chain of symbolic links, as the kernel does.
const maxLinks = 40

// realPath resolves the symbolic links in an existing path.
func (r *Resolver) realPath(absolute string) string { return r.follow(path.Clean(absolute), maxLinks) }

func (r *Resolver) follow(absolute string, linksLeft int) string {
	if absolute == "/" || linksLeft == 0 {
		return absolute
	}
	if known, ok := r.real[absolute]; ok {
		return known
	}
	parent := r.follow(path.Dir(absolute), linksLeft)
	resolved := path.Join(parent, path.Base(absolute))
	if target, err := fs.ReadLink(r.root, inRoot(resolved)); err == nil {
		// A pipe behind /dev/stdin has a link that leads to no path.
		if linked := Join(parent, target); r.Stat(linked) != Missing {
			resolved = r.follow(linked, linksLeft-1)
		}
	}
	r.real[absolute] = resolved
	return resolved
}

// Text decodes a source or a package.json: as UTF-8, or as its byte order mark says.
func Text(data []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data) // bad bytes become U+FFFD
	return string(text)
}

// Join resolves name, which may be absolute, against a directory.
func Join(directory, name string) string {
	if path.IsAbs(name) {
		return path.Clean(name)
	}
	return path.Join(directory, name)
}

// IsRelative reports whether a specifier starts from the file that names it.
func IsRelative(specifier string) bool {
	return specifier == "." || specifier == ".." || strings.HasPrefix(specifier, "./") || strings.HasPrefix(specifier, "../")
}

// Extension is path.Ext, except that a leading dot does not start an extension.
func Extension(file string) string { return path.Ext(strings.TrimPrefix(path.Base(file), ".")) }

// InNodeModules reports whether a path or URL lies in an installed package.
func InNodeModules(file string) bool { return strings.Contains(file, "/node_modules/") }
