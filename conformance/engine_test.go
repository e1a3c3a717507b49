package conformance

import "testing"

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
		`new Date().toLocaleString('fr', { timeStyle: 'full' })`:     `timeZoneName "long" in fr is not supported`,
		`new ArrayBuffer(1, { maxByteLength: 2 })`:                   "maxByteLength are not supported",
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
	script := `[Intl.DateTimeFormat('ko').resolvedOptions().locale, Intl.DateTimeFormat.supportedLocalesOf(['ko', 'de-AT'])].join(' ')`
	expectSame(t, "en-US de-AT\nexit 0\n", invocation{args: []string{"-p", script}}.run(t).transcript(), script)
}
