package loader

// Native addons, which minijs cannot load.

import (
	"path"
	"slices"

	"github.com/dop251/goja"
)

// RefuseAddon returns the error for an attempt to load a .node file.
func (l *Loader) RefuseAddon(file string) *goja.Object {
	addon := file
	for folder := file; folder != path.Dir(folder); folder = path.Dir(folder) {
		// The nearest package.json may be a nameless one inside the package.
		if scope, _ := l.resolver.Scope(folder); scope != nil && scope.Name != "" {
			addon = "of " + scope.Name + " (" + file + ")"
			break
		}
	}
	if !slices.Contains(l.refusedAddons, addon) {
		l.refusedAddons = append(l.refusedAddons, addon)
	}
	return l.errors.NotSupported("Loading the native addon " + addon)
}

// RefusedAddons describes those that scripts have tried to load. Packages tend
// to catch the error and throw one of their own, which blames the installation.
func (l *Loader) RefusedAddons() []string { return l.refusedAddons }
