package conformance

import (
	"strings"
	"testing"
)

func TestHeapLimitEndsTheProcess(t *testing.T) {
	got := invocation{args: []string{"--max-old-space-size=32", "-e", "for (const kept = []; ; ) kept.push({})"}}.run(t)
	if got.status != 134 {
		t.Errorf("the status is %d", got.status)
	}
	expectContains(t, got.stderr, "JavaScript heap out of memory", "32 MB")
}

// Node accepts these, or refuses them in other words, so no recorded case can cover them.
func TestEngineRefusesWhatItLacks(t *testing.T) {
	for script, message := range map[string]string{
		`(1).toLocaleString('de', { notation: 'compact' })`:          "compact notation in de is not supported",
		`(1).toLocaleString('en', { style: 'unit', unit: 'acre' })`:  `the unit "acre" is not supported`,
		`new Date().toLocaleString('en', { dayPeriod: 'long' })`:     "dayPeriod is not supported",
		`new Date().toLocaleString('en', { calendar: 'hebrew' })`:    `the calendar "hebrew" in en is not supported`,
		`new SharedArrayBuffer(1, { maxByteLength: 2 })`:             "maxByteLength is not supported",
		`require('vm').runInThisContext('['.repeat(1e5))`:            "nested too deeply",
		`require('vm').runInThisContext('1' + '+1'.repeat(100_000))`: "nested too deeply",
	} {
		got := invocation{args: []string{"-e", "try {" + script + "} catch (error) { console.log(error.message) }"}}.run(t)
		expectContains(t, got.stdout, message)
	}
}

// Node loops for ever on the first two, and runs out of memory on the third.
func TestEndlessWorkIsARangeError(t *testing.T) {
	for _, script := range []string{
		`const list = [Reflect.apply, null]; list.push(list); Reflect.apply(...list)`,
		`const { apply } = Function, list = [apply]; list.push(list); apply.apply(apply, list)`,
		`[...new Array(2 ** 32 - 1)]`,
	} {
		got := invocation{args: []string{"-e", "try {" + script + "} catch (error) { console.log(error.name) }"}}.run(t)
		expectSame(t, "RangeError\nexit 0\n", got.transcript(), script)
	}
}

func TestIntlNamesTheLocaleThatItFallsBackOn(t *testing.T) {
	script := `[Intl.DateTimeFormat('sw').resolvedOptions().locale, new Date(0).toLocaleDateString('sw', { timeZone: 'UTC' }),
		new Date(0).toLocaleDateString('pt-BR', { timeZone: 'UTC' }), Intl.DateTimeFormat.supportedLocalesOf(['sw', 'de-AT'])].join(' ')`
	got := invocation{args: []string{"-p", script}}.run(t)
	expectSame(t, "en-US 1/1/1970 01/01/1970 de-AT\nexit 0\n", got.transcript(), script)
	expectContains(t, got.stderr, "no Intl.DateTimeFormat data for sw, and uses en-US instead")
	if count := strings.Count(got.stderr, "Warning:"); count != 1 {
		t.Errorf("%d warnings:\n%s", count, got.stderr)
	}
}
