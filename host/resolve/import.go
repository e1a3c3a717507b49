package resolve

// The algorithm for import, on URLs.

import (
	"errors"
	"fmt"
	"path"
	"strings"
)

// importNotFoundCode is the code of an import that leads to no file or package.
const importNotFoundCode = "ERR_MODULE_NOT_FOUND"

// URL resolves an import specifier, without asking whether the file exists.
func (r *Resolver) URL(specifier, parentURL string, conditions []string) (string, error) {
	if IsRelative(specifier) || strings.HasPrefix(specifier, "/") {
		if href, ok := joinURL(parentURL, specifier); ok {
			return href, nil
		}
		return "", unsupportedRequest(specifier, parentURL)
	}
	if strings.HasPrefix(specifier, "node:") {
		return specifier, nil
	}
	if strings.Contains(specifier, ":") {
		if href, ok := joinURL("", specifier); ok {
			return href, nil
		}
	}
	if !strings.HasPrefix(parentURL, "file:") && !r.options.IsBuiltin(specifier) {
		return "", unsupportedRequest(specifier, parentURL)
	}
	if strings.HasPrefix(specifier, "#") {
		return r.imported(specifier, parentURL, conditions)
	}
	return r.packageURL(specifier, parentURL, conditions)
}

func unsupportedRequest(specifier, parentURL string) *Error {
	return &Error{
		Code: "ERR_UNSUPPORTED_RESOLVE_REQUEST", IsTypeError: true,
		Message: `Failed to resolve module specifier "` + specifier + `" from "` + parentURL +
			`": Invalid relative URL or base scheme is not hierarchical.`,
	}
}

// Existing checks that a file URL leads to a file, and follows its symbolic
// links unless told to keep them. Other URLs pass unchanged.
func (r *Resolver) Existing(href, parentURL string, keepLinks bool) (string, error) {
	if !strings.HasPrefix(href, "file:") {
		return href, nil
	}
	file, err := filePathOf(href, parentURL)
	if err != nil {
		return "", err
	}
	details := [][2]string{{"url", href}}
	switch kind := r.Stat(file); {
	case kind == Directory || strings.HasSuffix(file, "/"):
		return "", &Error{
			Code: "ERR_UNSUPPORTED_DIR_IMPORT", Details: details,
			Message: "Directory import '" + file + "' is not supported resolving ES modules" + importedFrom(parentURL),
		}
	case kind == Missing:
		return "", &Error{Code: importNotFoundCode, Details: details, Message: "Cannot find module '" + file + "'" + importedFrom(parentURL)}
	case keepLinks:
		return href, nil
	}
	_, suffix := splitURL(href)
	return FileURL(r.realPath(file)) + suffix, nil
}

// Suggest returns the specifier that an import needs, to reach the file that
// require would find for it, or "".
func (r *Resolver) Suggest(specifier, href string) string {
	given, err := FilePath(href)
	if err != nil {
		return ""
	}
	file, _ := r.fileOrDirectory(specifier, given, false, defaultExtensions())
	if missing, ok := strings.CutPrefix(file, given); ok {
		return specifier + missing
	}
	return ""
}

func defaultExtensions() []string { return []string{".js", ".json", ".node"} }

// splitPackage separates "@scope/name/sub" into "@scope/name" and "./sub".
func splitPackage(specifier string) (name, subpath string, valid bool) {
	segments := 1
	if strings.HasPrefix(specifier, "@") {
		segments = 2
	}
	parts := strings.SplitN(specifier, "/", segments+1)
	if len(parts) < segments {
		return "", "", false
	}
	name = strings.Join(parts[:segments], "/")
	return name, "." + specifier[len(name):], name != "" && name[0] != '.' && !strings.ContainsAny(name, `%\`)
}

func (r *Resolver) packageURL(specifier, parentURL string, conditions []string) (string, error) {
	if r.options.IsBuiltin(specifier) {
		return "node:" + specifier, nil
	}
	name, subpath, valid := splitPackage(specifier)
	if !valid {
		return "", invalidSpecifier(specifier, "is not a valid package name", parentURL)
	}
	p, err := r.Scope(Display(parentURL))
	if err == nil && (p == nil || p.Name != name || p.exports == nil) {
		p, err = r.Installed(name, parentURL)
	}
	switch {
	case err != nil:
		return "", err
	case p.exports != nil:
		return r.exported(p, subpath, parentURL, conditions)
	case subpath == ".":
		return r.mainURL(p, parentURL)
	}
	href, _ := joinURL(FileURL(p.File()), subpath)
	return href, nil
}

// Installed finds the package of a bare specifier in the node_modules
// directories above a module.
func (r *Resolver) Installed(specifier, parentURL string) (*Package, error) {
	name, _, _ := splitPackage(specifier)
	for _, modules := range NodeModulePaths(path.Dir(Display(parentURL))) {
		if directory := path.Join(modules, name); r.Stat(directory) == Directory {
			if p, err := r.packageIn(directory); err != nil {
				return nil, invalidPackage(directory, fmt.Sprintf(" while importing %q from %s", name, Display(parentURL)), errors.Unwrap(err))
			} else if p != nil {
				return p, nil
			}
			return &Package{Directory: directory}, nil
		}
	}
	return nil, &Error{Code: importNotFoundCode, Message: "Cannot find package '" + name + "'" + importedFrom(parentURL)}
}

// mainURL finds the entry of a package without "exports", as require would.
func (r *Resolver) mainURL(p *Package, parentURL string) (string, error) {
	extensions := defaultExtensions()
	file := r.mainFile(p, extensions)
	if file == "" {
		file = r.withExtension(path.Join(p.Directory, "index"), extensions)
	}
	if file == "" {
		expected := path.Join(p.Directory, "index.js")
		if p.Main != "" {
			expected = Join(p.Directory, p.Main)
		}
		return "", &Error{Code: importNotFoundCode, Message: "Cannot find package '" + expected + "'" + importedFrom(parentURL)}
	}
	switch entry := strings.TrimPrefix(file, p.Directory+"/"); {
	case p.Type != "module" || file == Join(p.Directory, p.Main):
	case p.Main == "":
		r.options.Deprecate(fmt.Sprintf(`No "main" or "exports" field defined in the package.json for %s/ resolving the main entry point %q,%s.`+
			"\nDefault \"index\" lookups for the main are deprecated for ES modules.", p.Directory, entry, importedFrom(parentURL)), "DEP0151")
	default:
		r.options.Deprecate(fmt.Sprintf(`Package %s/ has a "main" field set to %q, excluding the full filename and extension to the resolved file at %q,%s.`+
			"\n Automatic extension resolution of the \"main\" field is deprecated for ES modules.", p.Directory, p.Main, entry, importedFrom(parentURL)), "DEP0151")
	}
	return FileURL(file), nil
}
