package conformance

// npm and the test runners, with minijs first on PATH as "node".

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
)

// runNpm runs npm on minijs, which is then also the "node" of whatever npm starts.
func runNpm(t *testing.T, dir string, args ...string) outcome {
	npm, links := needTool(t, "npm"), t.TempDir()
	check(t, os.Symlink(minijs, filepath.Join(links, "node")))
	env := []string{
		"PATH=" + links + string(os.PathListSeparator) + os.Getenv("PATH"), "NO_COLOR=1",
		"npm_config_cache=" + t.TempDir(), "npm_config_update_notifier=false", "npm_config_audit=false",
	}
	return invocation{program: npm, dir: dir, args: args, env: env}.run(t)
}

func TestNpmPacksAndInstalls(t *testing.T) {
	t.Parallel()
	library := writeFiles(t, map[string]string{
		"package.json": `{"name": "greeter", "version": "1.0.0", "bin": "greet.js"}`,
		"greet.js":     "#!/usr/bin/env node\nconsole.log('hello from', 'minijs' in process.versions ? 'minijs' : 'node')",
	})
	expectContains(t, runNpm(t, library, "pack").transcript(), "greeter-1.0.0.tgz", "exit 0")
	server := httptest.NewServer(http.FileServer(http.Dir(library)))
	defer server.Close()

	project := writeFiles(t, map[string]string{"package.json": `{"scripts": {"test": "greeter"}}`})
	installed := runNpm(t, project, "install", "--noproxy=127.0.0.1", server.URL+"/greeter-1.0.0.tgz")
	expectContains(t, installed.transcript()+installed.stderr, "added 1 package", "exit 0")
	expectContains(t, runNpm(t, project, "test").transcript(), "hello from minijs", "exit 0")
}

func TestNpmRunsEachTestRunner(t *testing.T) {
	t.Parallel()
	packages := filepath.Join(installPackages(t, "apps"), "node_modules")
	const tests = `
		const assert = require('node:assert');
		test('is on minijs', async (...[t]) => { await require('node:fs/promises').stat('.'); assert(process.versions.minijs); t?.pass?.(); });
		test('miscounts', () => assert.equal(1 + 1, 3));`
	for script, runner := range map[string]struct{ header, passed, failed string }{
		"node --test":    {"const test = require('node:test');", "✔ is on minijs", "✖ miscounts"},
		"mocha -u qunit": {"", "✔ is on minijs", "1) miscounts"},
		"ava":            {"const test = require('ava');", "✔ is on minijs", "[fail]: miscounts"},
		"jest":           {"", "✓ is on minijs", "✕ miscounts"},
	} {
		t.Run(script, func(t *testing.T) {
			t.Parallel()
			project := writeFiles(t, map[string]string{
				"package.json":     `{"scripts": {"test": "` + script + `"}}`,
				"test/sum.test.js": runner.header + tests,
			})
			check(t, os.Symlink(packages, filepath.Join(project, "node_modules")))
			got := runNpm(t, project, "test")
			expectContains(t, got.stderr+got.transcript(), runner.passed, runner.failed, "exit 1")
		})
	}
}
