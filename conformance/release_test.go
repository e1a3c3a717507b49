package conformance

import (
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestPackagesInstallAndCarryTheirLicences(t *testing.T) {
	t.Parallel()
	npm, npx := needTool(t, "npm"), needTool(t, "npx")
	project := writeFiles(t, map[string]string{"package.json": "{}"})
	succeed := func(in invocation) string {
		t.Helper()
		got := in.run(t)
		if got.status != 0 {
			t.Fatalf("%s %v: exit %d\n%s", in.program, in.args, got.status, got.stderr)
		}
		return got.stdout
	}
	written := strings.Split(succeed(invocation{program: "../scripts/package", args: []string{minijs, runtime.GOOS, runtime.GOARCH, project}}), "\n")
	archive, tarball := written[0], written[1]
	expectContains(t, succeed(invocation{program: "tar", args: []string{"-tf", archive}}), "/minijs\n", "/LICENSE\n", "/THIRD-PARTY-NOTICES\n")

	succeed(invocation{program: npm, dir: project, args: []string{"install", "-D", "--offline", "--ignore-scripts", "--no-audit", tarball}})
	name := succeed(invocation{program: npx, dir: project, args: []string{"--offline", "minijs", "-p", "path.basename(process.execPath)"}})
	expectSame(t, "minijs\n", name, "")
	notices := readFile(t, filepath.Join(project, "node_modules/minijs/THIRD-PARTY-NOTICES"))
	expectContains(t, notices, "==== Go (LICENSE)", "==== github.com/dop251/goja v", "(ftoa/LICENSE_LUCENE)", "UNICODE LICENSE V3")
}
