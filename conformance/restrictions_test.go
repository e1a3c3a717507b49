package conformance

// Restrictions that node lets slip or that minijs cannot apply, and so no recording can show.

import "testing"

func TestBlockListHoldsForAPeerThatResetsBeforeItIsAccepted(t *testing.T) {
	t.Parallel()
	got := traced(t, `const net = require('net');
		const blockList = new net.BlockList();
		blockList.addAddress('127.0.0.1');
		const reset = "const s = net.connect(+process.argv[1], '127.0.0.1', () => s.write('x', () => s.resetAndDestroy()))";
		for (const [name, options] of Object.entries({ open: {}, guarded: { blockList } })) {
			const server = net.createServer(options, (socket) => console.log(name, socket.destroy().destroyed));
			server.listen(0, '127.0.0.1', () => {
				require('child_process').execFileSync(process.execPath, ['-e', reset, server.address().port]);
				// Connections are accepted in order, so this one's end shows that the first has been seen.
				const last = net.connect(server.address().port, '127.0.0.1').resume();
				last.on('close', () => server.close());
			});
		}`, "main.js").run(t)
	expectSame(t, "open true\nopen true\nexit 0\n", got.transcript(), got.stderr)
}

func TestASignalThatHasAbortedMakesNoConnection(t *testing.T) {
	t.Parallel()
	got := traced(t, `const net = require('net');
		const server = net.createServer((socket) => console.log('reached', socket.destroy().destroyed));
		server.listen(0, '127.0.0.1', () => {
			const address = { host: '127.0.0.1', port: server.address().port };
			for (const { connect } of [net, require('tls')]) {
				connect({ ...address, signal: AbortSignal.abort() }).on('error', (error) => console.log(error.name));
			}
			net.connect(address).resume().on('close', () => server.close());
		});`, "main.js").run(t)
	expectSame(t, "AbortError\nAbortError\nreached true\nexit 0\n", got.transcript(), got.stderr)
}

func TestOpenSSLsOwnSettingsAreNotPassedOverInSilence(t *testing.T) {
	t.Parallel()
	got := invocation{args: []string{"-e", "require('crypto').fips = true"}}.run(t)
	expectContains(t, got.stderr, "crypto.setFips is not supported")
	got = invocation{args: []string{"-e", "tls.createSecureContext()"}, env: []string{"OPENSSL_CONF=strict.cnf"}}.run(t)
	expectContains(t, got.stderr, "OPENSSL_CONF has no effect")
}
