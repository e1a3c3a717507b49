package loader

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"minijs/host/transform"
)

// linkedModules compiles each text, and takes its specifiers as the names of the others.
func linkedModules(t *testing.T, texts map[string]string) map[string]*esModule {
	t.Helper()
	modules := map[string]*esModule{}
	for name, text := range texts {
		code, err := transform.CompileModule(transform.Source{Name: name, Text: text})
		if err != nil {
			t.Fatal(err)
		}
		modules[name] = codeModule(name, code)
	}
	for m := range maps.Values(modules) {
		for _, request := range m.code.Requests {
			m.dependencies = append(m.dependencies, modules[request.Specifier])
		}
	}
	return modules
}

func TestFindExport(t *testing.T) {
	modules := linkedModules(t, map[string]string{
		"left":     `export let one, clash; export { one as alias }; export default 0`,
		"right":    `export let clash; export { alias as one } from 'left'`,
		"both":     `export * from 'left'; export * from 'right'`,
		"shadow":   `export * from 'both'; export let clash; export * as all from 'left'`,
		"circle":   `export * from 'circle2'; export { ghost } from 'circle2'`,
		"circle2":  `export * from 'circle'; export let real; export { ghost } from 'circle'`,
		"renaming": `export { default as main } from 'left'`,
	})
	for _, c := range []struct{ module, name, want string }{
		{"both", "one", "left.one"}, // one variable, though it is reached under two names
		{"both", "clash", "ambiguous"},
		{"both", "default", "absent"},
		{"shadow", "clash", "shadow.clash"},
		{"shadow", "all", "left.*"},
		{"circle", "real", "circle2.real"},
		{"circle", "ghost", "absent"},
		{"circle", "other", "absent"},
		{"renaming", "main", "left.default"},
	} {
		got := "absent"
		switch v, found, ambiguous := findExport(modules[c.module], c.name); {
		case ambiguous:
			got = "ambiguous"
		case found && v.index == namespaceIndex:
			got = v.module.url + ".*"
		case found:
			got = v.module.url + "." + strings.Replace(v.module.code.Exports[v.index].Name, "alias", "one", 1)
		}
		if got != c.want {
			t.Errorf("%s of %s is %s, want %s", c.name, c.module, got, c.want)
		}
	}
}

func TestExportNamesFollowStarsAroundACircle(t *testing.T) {
	modules := linkedModules(t, map[string]string{
		"a": `export * from 'b'; export let first; import 'c'`,
		"b": `export * from 'a'; export { hidden as second } from 'c'`,
		"c": `export let hidden`,
	})
	if got := slices.Sorted(slices.Values(exportNames(modules["a"]))); !slices.Equal(got, []string{"first", "second"}) {
		t.Errorf("got %v", got)
	}
}

func TestGraphListsDependenciesFirstAndOnce(t *testing.T) {
	modules := linkedModules(t, map[string]string{
		"a": `import 'b'; import 'c'`, "b": `import 'd'; import 'a'`, "c": `import 'd'; import 'e'`, "d": ``, "e": ``,
	})
	for refused, want := range map[string]string{"": "dbeca", "b": "deca", "c": "dba", "a": ""} {
		got := ""
		for _, m := range graphOf(modules["a"], func(m *esModule) bool { return m.url != refused }) {
			got += m.url
		}
		if got != want {
			t.Errorf("without %q: got %q, want %q", refused, got, want)
		}
	}
}

func TestDestructuringAdvice(t *testing.T) {
	for text, want := range map[string]string{
		"import { a, missing as b } from 'x'":   "const { a, missing: b } = pkg;\n",
		"import {\n  missing,\n} from 'x'":      "",
		"import { a } from 'y'\nimport missing": "",
	} {
		if got := destructuring(text, strings.Index(text, "missing")); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
