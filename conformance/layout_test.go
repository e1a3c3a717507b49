package conformance

import (
	"slices"
	"strings"
	"testing"
)

// TestImportsRunOneWay enforces cmd -> modules/* -> host -> libuv.
func TestImportsRunOneWay(t *testing.T) {
	listing := invocation{program: "go", dir: "..", args: []string{"list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./..."}}.run(t)
	if listing.status != 0 {
		t.Fatal(listing.stderr)
	}
	for line := range strings.Lines(listing.stdout) {
		packages := strings.Fields(line)
		for _, imported := range packages[1:] {
			if rule := brokenRule(packages[0], imported); rule != "" {
				t.Errorf("%s imports %s: %s", packages[0], imported, rule)
			}
		}
	}
}

func brokenRule(importer, imported string) string {
	from, to := strings.Split(importer+"//", "/"), strings.Split(imported+"//", "/")
	layers := []string{"libuv", "host", "modules"}
	ours, layer := to[0] == "minijs", slices.Index(layers, from[1])
	switch {
	case from[1] == "libuv" && strings.Contains(imported, "goja"):
		return "libuv knows no JavaScript"
	case imported == "github.com/dop251/goja/ast" && !strings.HasPrefix(importer, "minijs/host/transform"):
		return "goja's ast is unstable, so only host/transform uses it"
	case ours && layer >= 0 && !slices.Contains(layers[:layer+1], to[1]):
		return "imports run from modules to host to libuv"
	case ours && from[1] == "modules" && to[1] == "modules" && from[2] != "" && from[2] != to[2] && to[2] != "internal":
		return "built-ins reach each other through require"
	}
	return ""
}
