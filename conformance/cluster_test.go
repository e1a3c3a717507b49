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
