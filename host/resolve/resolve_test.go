package resolve

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func resolverOver(files map[string]string) *Resolver {
	root := fstest.MapFS{}
	for name, text := range files {
		if target, isLink := strings.CutPrefix(text, "-> "); isLink {
			root[name] = &fstest.MapFile{Data: []byte(target), Mode: fs.ModeSymlink}
		} else {
			root[name] = &fstest.MapFile{Data: []byte(text)}
		}
	}
	return New(root, Options{IsBuiltin: func(name string) bool { return name == "fs" }, Deprecate: func(string, string) {}})
}

// outcome is the result, or the code of the error.
func outcome(result string, err error) string {
	if failure, failed := errors.AsType[*Error](err); failed {
		return failure.Code
	}
	return result
}

func TestFindPrefersFilesThenExtensionsThenDirectories(t *testing.T) {
	r := resolverOver(map[string]string{
		"app/a": "", "app/a.js": "", "app/b.json": "", "app/b/index.js": "", "app/linked": "-> ../store/real",
		"store/real/package.json": `{"Main": "wrong.js", "main": "lib"}`, "store/real/lib/index.json": "",
		"app/stale/package.json": `{"main": "gone"}`, "app/stale/index.js": "", "app/broken/package.json": "{",
	})
	search := Search{Extensions: []string{".js", ".json"}}
	for request, want := range map[string]string{
		"./a": "/app/a", "./b": "/app/b.json", "./b/": "/app/b/index.js", "./none": "",
		"./linked": "/store/real/lib/index.json", "./stale": "/app/stale/index.js", "./broken": "ERR_INVALID_PACKAGE_CONFIG",
	} {
		if got := outcome(r.Find(request, []string{"/app"}, search)); got != want {
			t.Errorf("%s: got %q, want %q", request, got, want)
		}
	}
	search.KeepLinks = true
	if got := outcome(r.Find("./linked", []string{"/app"}, search)); got != "/app/linked/lib/index.json" {
		t.Errorf("keeping links: got %q", got)
	}
}

func TestExportsPickATarget(t *testing.T) {
	const notExported = "ERR_PACKAGE_PATH_NOT_EXPORTED"
	for _, c := range []struct{ exports, specifier, want string }{
		{`"./a.js"`, "p", "a.js"},
		{`"./a.js"`, "p/a.js", notExported},
		{`{"default": "./d.js", "import": "./i.js"}`, "p", "d.js"},
		{`{"browser": "./b.js", "import": {"deno": "./x.js"}, "default": "./d.js"}`, "p", "d.js"},
		{`{"import": null, "default": "./d.js"}`, "p", notExported},
		{`[7, "a.js", "./b.js"]`, "p", "b.js"},
		{`[]`, "p", notExported},
		{`{"./*": "./all/*", "./x/*": "./x/*.js", "./x/*.css": "./css/*/*"}`, "p/x/y.css", "css/y/y"},
		{`{"./x/*": "./*", "./x/y": "./exact.js"}`, "p/x/y", "exact.js"},
		{`{"./*": "./*"}`, "p/a/%2e%2E/b", "ERR_INVALID_MODULE_SPECIFIER"},
		{`"./node_modules/a.js"`, "p", invalidTargetCode},
		{`"../a.js"`, "p", invalidTargetCode},
		{`{"0": "./a.js"}`, "p", "ERR_INVALID_PACKAGE_CONFIG"},
	} {
		r := resolverOver(map[string]string{"node_modules/p/package.json": `{"exports": ` + c.exports + "}"})
		got := outcome(r.URL(c.specifier, "file:///app/main.mjs", []string{"import"}))
		if got = strings.TrimPrefix(got, "file:///node_modules/p/"); got != c.want {
			t.Errorf("%s in %s: got %q, want %q", c.specifier, c.exports, got, c.want)
		}
	}
}

func TestScopeStopsAtNodeModules(t *testing.T) {
	r := resolverOver(map[string]string{"app/package.json": `{"type": "module"}`})
	if p, _ := r.Scope("/app/src/deep/a.js"); p == nil || p.Type != "module" {
		t.Errorf("a source file has scope %+v", p)
	}
	if p, _ := r.Scope("/app/node_modules/bare/a.js"); p != nil {
		t.Errorf("an installed file has scope %+v", p)
	}
}

func TestNodeModulePathsAreNotDoubled(t *testing.T) {
	want := []string{"/a/node_modules/b/node_modules", "/a/node_modules", "/node_modules"}
	if got := NodeModulePaths("/a/node_modules/b"); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestPathsSurviveBeingURLs(t *testing.T) {
	random, alphabet := rand.New(rand.NewPCG(1, 2)), []rune("ab %#?\\\t\né🎉+&:^~[")
	for range 500 {
		file := "/d/f"
		for range random.IntN(8) {
			file += string(alphabet[random.IntN(len(alphabet))])
		}
		href, _ := joinURL("", FileURL(file))
		if got := outcome(FilePath(href)); got != file || href != FileURL(file) {
			t.Fatalf("%q became %q, then %q", file, href, got)
		}
	}
}

func FuzzExportsStayInsideThePackage(f *testing.F) {
	f.Add(`[{"import": "./lib/*.js"}, null]`, "x/y")
	f.Add(`"./*"`, ".\t./x")
	f.Add(`"./.*"`, "a")
	f.Fuzz(func(t *testing.T, exports, subpath string) {
		r := resolverOver(map[string]string{"node_modules/p/package.json": `{"exports": {"./": null, "./*": ` + exports + "}}"})
		if p, _ := r.packageIn("/node_modules/p"); p == nil || p.exports == nil {
			return
		}
		href, err := r.URL("p/"+subpath, "file:///main.mjs", []string{"import"})
		if err == nil && !strings.HasPrefix(href, "file:///node_modules/p/") {
			t.Errorf("led to %s", href)
		}
	})
}

func TestTextFollowsTheByteOrderMark(t *testing.T) {
	for _, saved := range []string{"é1", "\uFEFFé1", "\xFF\xFE\xE9\x001\x00"} {
		if got := Text([]byte(saved)); got != "é1" {
			t.Errorf("Text(%q) = %q", saved, got)
		}
	}
}

func TestBrokenPackageNamesTheLine(t *testing.T) {
	if _, err := fieldsOf("{\r\n\"a\": 1,\r\n}"); err == nil || !strings.HasPrefix(err.Error(), "line 3: ") {
		t.Errorf("got %v", err)
	}
}
