package main

// Node's flags that are always on here, that have no effect, or that are refused.

import (
	"fmt"
	"os"
	"strings"
)

// lackingFlags are well-known flags of node's, which deserve better than "bad
// option". A run without what they ask for would mislead, so they are refused.
const lackingFlags = `--inspect --inspect-brk --inspect-wait --permission --prof --heap-prof --frozen-intrinsics
	--disable-proto --disallow-code-generation-from-strings --enable-fips --force-fips --build-snapshot
	--test-coverage-branches --test-coverage-functions --test-coverage-lines
	--test-randomize --test-random-seed --test-rerun-failures
	--allow-addons --allow-child-process --allow-fs-read --allow-fs-write --allow-inspector --allow-wasi --allow-worker
	--experimental-config-file --experimental-default-config-file --entry-url --snapshot-blob --icu-data-dir
	--no-experimental-global-navigator --no-experimental-websocket --no-global-search-paths`

// alwaysOn are switches that ask for what minijs does anyway.
const alwaysOn = `experimental-transform-types experimental-modules experimental-json-modules experimental-top-level-await
	experimental-fetch experimental-global-webcrypto experimental-global-customevent experimental-abortcontroller
	experimental-websocket experimental-worker experimental-repl-await experimental-test-snapshots
	harmony zero-fill-buffers no-force-async-hooks-checks no-node-snapshot jitless no-opt no-lazy
	experimental-wasm-modules experimental-report no-experimental-sqlite no-experimental-webstorage no-webstorage`

// inertFlags are accepted with a warning. A name that ends in "=" takes a value.
var inertFlags = []struct{ names, reason string }{
	{"experimental-test-coverage test-coverage-exclude= test-coverage-include=", noCoverage},
	{"experimental-vm-modules", "vm has no module classes"},
	{"experimental-sqlite experimental-wasi-unstable-preview1 experimental-eventsource experimental-webstorage localstorage-file=", "minijs lacks that API"},
	{"inspect-port= debug-port=", "minijs has no inspector"},
	{"trace-uncaught trace-exit trace-sync-io trace-gc trace-tls trace-sigint trace-promises trace-env experimental-print-required-tla", "minijs does not print that"},
	{"abort-on-uncaught-exception", "an uncaught exception exits with 1"},
	{"report-on-fatalerror report-on-signal report-uncaught-exception heapsnapshot-near-heap-limit= heapsnapshot-signal= diagnostic-dir=", "minijs writes no such file"},
	{"openssl-legacy-provider openssl-config= use-bundled-ca", "minijs uses Go's cryptography and the system's certificates"},
	{"stack-size= max-old-space-size-percentage= optimize-for-size gc-interval= v8-pool-size= use-largepages=", "minijs does not run on V8"},
}

const noCoverage = "minijs does not measure coverage"

func (c *command) nodeFlags() (flags []flag) {
	for name := range strings.FieldsSeq(alwaysOn) {
		flags = append(flags, flag{name: name, set: ignore})
	}
	for _, group := range inertFlags {
		for word := range strings.FieldsSeq(group.names) {
			name, takesValue := strings.CutSuffix(word, "=")
			f := flag{name: name, set: func(string) error {
				c.inert = append(c.inert, fmt.Sprintf("--%s has no effect: %s", name, group.reason))
				return nil
			}}
			if takesValue {
				f.takes = needsValue
			}
			flags = append(flags, f)
		}
	}
	return append(append(flags, c.tlsFlags()...),
		flag{name: "no-addons", set: turnOn(&c.options.Loader.NoAddons)},
		// Go trusts the system's certificates.
		flag{name: "use-openssl-ca", set: ignore},
		flag{name: "use-system-ca", set: ignore},
		// It tunes V8's collector, and changes no result.
		flag{name: "max-semi-space-size", takes: needsValue, set: ignore},
		// Node 24 does nothing with these either.
		flag{name: "experimental-specifier-resolution", takes: needsValue, set: ignore},
		flag{name: "es-module-specifier-resolution", takes: needsValue, set: ignore},
	)
}

// warnOfInertSettings writes straight to stderr: process.emitWarning would add a tick to the run.
func (c *command) warnOfInertSettings() {
	if os.Getenv("NODE_V8_COVERAGE") != "" {
		// Said even under --no-warnings, since c8 would otherwise report 0% and succeed.
		fmt.Fprintln(os.Stderr, "minijs: warning: NODE_V8_COVERAGE has no effect:", noCoverage)
	}
	if !c.options.Warnings.NoWarnings {
		for _, warning := range c.inert {
			fmt.Fprintln(os.Stderr, "minijs: warning:", warning)
		}
	}
}
