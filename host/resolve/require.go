package resolve

// The algorithm for require, on paths.

import (
	"path"
	"strings"
)

// A Search holds what require's algorithm needs besides the specifier.
type Search struct {
	Extensions, Conditions []string
	// KeepLinks leaves symbolic links in the result.
	KeepLinks bool
}

// RequireNotFoundCode is the code of a require that leads to no file.
const RequireNotFoundCode = "MODULE_NOT_FOUND"

// NodeModulePaths lists the node_modules directories that serve a directory,
// nearest first.
func NodeModulePaths(directory string) (paths []string) {
	for ; ; directory = path.Dir(directory) {
		if path.Base(directory) != "node_modules" {
			paths = append(paths, path.Join(directory, "node_modules"))
		}
		if directory == path.Dir(directory) {
			return paths
		}
	}
}

// Find looks for a request in each directory. It returns "" when none has it.
func (r *Resolver) Find(request string, directories []string, search Search) (string, error) {
	last := request[strings.LastIndexByte(request, '/')+1:]
	onlyDirectory := request != "" && (last == "" || last == "." || last == "..")
	name, subpath, isPackage := splitPackage(request)
	for _, directory := range directories {
		if isPackage {
			if r.Stat(directory) != Directory {
				continue
			}
			p, err := r.packageIn(path.Join(directory, name))
			if err != nil {
				return "", err
			}
			if p != nil && p.exports != nil {
				href, err := r.exported(p, subpath, "", search.Conditions)
				return r.requirable(href, err, p, search)
			}
		}
		file, err := r.fileOrDirectory(request, Join(directory, request), onlyDirectory, search.Extensions)
		if file != "" || err != nil {
			return r.finish(file, search), err
		}
	}
	return "", nil
}

// FindInScope resolves what the package of parentFile answers for itself: its
// "imports" and its own name. It returns "" for other requests.
func (r *Resolver) FindInScope(request, parentFile string, search Search) (string, error) {
	if IsRelative(request) || path.IsAbs(request) {
		return "", nil
	}
	p, err := r.Scope(parentFile)
	if p == nil {
		return "", err
	}
	var href string
	if strings.HasPrefix(request, "#") && p.imports != nil {
		href, err = r.imported(request, FileURL(parentFile), search.Conditions)
		if hasCode(err, importNotFoundCode) {
			err = &Error{Code: RequireNotFoundCode, Message: "Cannot find module '" + request + "'"}
		}
	} else if name, subpath, _ := splitPackage(request); p.exports != nil && name == p.Name {
		href, err = r.exported(p, subpath, FileURL(parentFile), search.Conditions)
	} else {
		return "", nil
	}
	return r.requirable(href, err, p, search)
}

// requirable turns the outcome of a lookup in "exports" or "imports" into a file.
func (r *Resolver) requirable(href string, err error, p *Package, search Search) (string, error) {
	if err != nil || strings.HasPrefix(href, "node:") {
		return href, err
	}
	file, err := filePathOf(href, "")
	if err == nil && r.Stat(file) != File {
		err = &Error{Code: RequireNotFoundCode, Message: "Cannot find module '" + file + "'", Details: [][2]string{{"path", p.File()}}}
	}
	if err != nil {
		return "", err
	}
	return r.finish(file, search), nil
}

func (r *Resolver) finish(file string, search Search) string {
	if file == "" || search.KeepLinks {
		return file
	}
	return r.realPath(file)
}

func (r *Resolver) fileOrDirectory(request, base string, onlyDirectory bool, extensions []string) (string, error) {
	kind := r.Stat(base)
	if !onlyDirectory {
		if kind == File {
			return base, nil
		}
		if file := r.withExtension(base, extensions); file != "" {
			return file, nil
		}
	}
	if kind != Directory {
		return "", nil
	}
	p, err := r.packageIn(base)
	if err != nil {
		return "", err
	}
	if file := r.mainFile(p, extensions); file != "" {
		return file, nil
	}
	index := r.withExtension(path.Join(base, "index"), extensions)
	if p == nil || p.Main == "" {
		return index, nil
	}
	if index == "" {
		return "", &Error{
			Code:    RequireNotFoundCode,
			Message: "Cannot find module '" + Join(base, p.Main) + `'. Please verify that the package.json has a valid "main" entry`,
			Details: [][2]string{{"path", p.File()}, {"requestPath", request}},
		}
	}
	r.options.Deprecate("Invalid 'main' field in '"+p.File()+"' of '"+p.Main+
		"'. Please either fix that or report it to the module author", "DEP0128")
	return index, nil
}

func (r *Resolver) mainFile(p *Package, extensions []string) string {
	if p == nil || p.Main == "" {
		return ""
	}
	main := Join(p.Directory, p.Main)
	if r.Stat(main) == File {
		return main
	}
	if file := r.withExtension(main, extensions); file != "" {
		return file
	}
	return r.withExtension(path.Join(main, "index"), extensions)
}

func (r *Resolver) withExtension(base string, extensions []string) string {
	for _, extension := range extensions {
		if r.Stat(base+extension) == File {
			return base + extension
		}
	}
	return ""
}
