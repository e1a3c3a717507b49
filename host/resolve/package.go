package resolve

// Reads package.json.

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// A Package is what resolution needs of a package.json.
type Package struct {
	Directory  string
	Name, Main string
	// Type is "module", "commonjs" or empty.
	Type string

	exports, imports json.RawMessage // nil unless a string, an array or an object
}

// File is the path of the package.json.
func (p *Package) File() string { return path.Join(p.Directory, "package.json") }

// packageIn reads directory/package.json. It returns nil when there is none.
func (r *Resolver) packageIn(directory string) (*Package, error) {
	if known, ok := r.packages[directory]; ok {
		return known, nil
	}
	p := &Package{Directory: directory}
	data, err := fs.ReadFile(r.root, inRoot(p.File()))
	if err != nil {
		return nil, nil
	}
	fields, err := fieldsOf(Text(data))
	if err != nil {
		return nil, invalidPackage(directory, "", err)
	}
	p.Name, p.Main = textOf(fields["name"]), textOf(fields["main"])
	if kind := textOf(fields["type"]); kind == "module" || kind == "commonjs" {
		p.Type = kind
	}
	p.exports, p.imports = asTargets(fields["exports"]), asTargets(fields["imports"])
	r.packages[directory] = p
	return p, nil
}

// fieldsOf returns a map, because a struct would match its fields in any letter case.
func fieldsOf(text string) (fields map[string]json.RawMessage, err error) {
	if failure, failed := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), &fields)); failed {
		return nil, fmt.Errorf("line %d: %w", 1+strings.Count(text[:failure.Offset], "\n"), failure)
	}
	if fields == nil {
		return nil, errors.New("it must hold a JSON object")
	}
	return fields, nil
}

func invalidPackage(directory, context string, cause error) *Error {
	return &Error{
		Code: "ERR_INVALID_PACKAGE_CONFIG", cause: cause,
		Message: "Invalid package config " + path.Join(directory, "package.json") + context + ". " + cause.Error(),
	}
}

// Scope returns the package that a file belongs to, or nil.
func (r *Resolver) Scope(file string) (*Package, error) {
	directory := path.Dir(file)
	if !path.IsAbs(directory) || path.Base(directory) == "node_modules" {
		return nil, nil
	}
	p, err := r.packageIn(directory)
	if p != nil || err != nil {
		return p, err
	}
	r.packages[directory] = nil
	if directory == "/" {
		return nil, nil
	}
	return r.Scope(directory)
}

// textOf returns a JSON string, or "" for any other value.
func textOf(value json.RawMessage) (text string) {
	_ = json.Unmarshal(value, &text)
	return text
}

func asTargets(value json.RawMessage) json.RawMessage {
	if len(value) == 0 || !strings.Contains(`"[{`, string(value[:1])) {
		return nil
	}
	return value
}

type member struct {
	key   string
	value json.RawMessage
}

// membersOf lists a valid JSON object in the order written, which decides
// between conditions. Other values have no members.
func membersOf(object json.RawMessage) (members []member) {
	decoder := json.NewDecoder(bytes.NewReader(object))
	if open, _ := decoder.Token(); open != json.Delim('{') {
		return nil
	}
	for decoder.More() {
		key, _ := decoder.Token()
		next := member{key: key.(string)}
		_ = decoder.Decode(&next.value)
		members = append(members, next)
	}
	return members
}
