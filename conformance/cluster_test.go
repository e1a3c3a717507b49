package conformance

import "testing"

func TestWhyAliveNamesAPortThatAWorkerHasBorrowed(t *testing.T) {
	t.Parallel()
	got := traced(t, `const cluster = require('cluster');
		cluster.setupPrimary?.({ execArgv: ['--why-alive'] });
		if (cluster.isWorker) require('net').createServer().listen(0, '127.0.0.1');
		else cluster.fork().on('listening', () => cluster.workers[1].kill('SIGINT'));`, "main.js").run(t)
	expectContains(t, got.stderr, "server, listening on port ", " through the cluster's primary")
}

// Process managers connect a session in every app that they start.
func TestInspectorSessionConnectsButItsCommandsFail(t *testing.T) {
	t.Parallel()
	got := invocation{args: []string{"-e", `const session = new (require('inspector').Session)();
		session.connect();
		session.post('Profiler.enable');
		session.post('Profiler.start', (error) => console.log(error.code));
		new (require('inspector/promises').Session)().post('Profiler.stop').catch((error) => console.log(error.code));`}}.run(t)
	expectSame(t, "ERR_NOT_SUPPORTED\nERR_NOT_SUPPORTED\nexit 0\n", got.transcript(), got.stderr)
	expectContains(t, got.stderr, "The inspector's Profiler.enable is not supported")
}
