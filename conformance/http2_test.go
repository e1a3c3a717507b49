package conformance

import (
	"crypto/tls"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// http2EchoServers serves HTTP/2 in the clear and over TLS, and prints each one's URL.
const http2EchoServers = `
const http2 = require('http2');
const { identity } = require('./` + certificates + `identities.cjs');
const servers = { http: http2.createServer(), https: http2.createSecureServer(identity('server')) };
for (const [scheme, server] of Object.entries(servers)) {
  server.on('request', async (req, res) => res.end(await require('stream/consumers').buffer(req)));
  server.listen(0, '127.0.0.1', () => console.log(scheme + '://127.0.0.1:' + server.address().port));
}`

// http2Echo posts its stdin to the URL in its argument, and prints the answer.
const http2Echo = `const session = require('http2').connect(process.argv[1]);
process.stdin.pipe(session.request({ ':method': 'POST' })).on('close', () => session.close()).pipe(process.stdout)`

func onlyHTTP2() *http.Protocols {
	var protocols http.Protocols
	protocols.SetHTTP2(true)
	protocols.SetUnencryptedHTTP2(true)
	return &protocols
}

func postWithHTTP2Module(t *testing.T, program, url string) string {
	t.Helper()
	return invocation{program: program, args: []string{"-e", http2Echo, url}, env: trustTestCA, stdin: longBody}.run(t).stdout
}

func TestOtherHTTP2ClientsTalkToOurServers(t *testing.T) {
	urls := startServer(t, invocation{args: []string{"-e", http2EchoServers}}, 2)
	clients := map[string]func(t *testing.T, url string) string{
		"go": func(t *testing.T, url string) string {
			client := goClient(t)
			client.Transport.(*http.Transport).Protocols = onlyHTTP2()
			return postWithGo(t, client, url)
		},
		"curl": func(t *testing.T, url string) string {
			args := []string{"--silent", "--noproxy", "*", "--http2-prior-knowledge", "--cacert", certificates + "ca.pem", "--data-binary", "@-", url}
			return invocation{program: needTool(t, "curl"), args: args, stdin: longBody}.run(t).stdout
		},
		"node": func(t *testing.T, url string) string { return postWithHTTP2Module(t, needNode24(t), url) },
	}
	for name, post := range clients {
		t.Run(name, func(t *testing.T) {
			for _, url := range urls {
				expectEcho(t, url, post(t, url))
			}
		})
	}
}

func TestOurHTTP2ClientTalksToOtherServers(t *testing.T) {
	servers := map[string]func(t *testing.T) []string{
		"go": startGoHTTP2Servers,
		"node": func(t *testing.T) []string {
			return startServer(t, invocation{program: needNode24(t), args: []string{"-e", http2EchoServers}}, 2)
		},
	}
	for name, start := range servers {
		t.Run(name, func(t *testing.T) {
			for _, url := range start(t) {
				expectEcho(t, url, postWithHTTP2Module(t, "", url))
			}
		})
	}
}

func startGoHTTP2Servers(t *testing.T) (urls []string) {
	echo := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(w, r.Body) // a failure shows in the echo
	})
	identity, err := tls.LoadX509KeyPair(certificates+"server.pem", certificates+"server.key")
	check(t, err)
	plain, secure := httptest.NewUnstartedServer(echo), httptest.NewUnstartedServer(echo)
	plain.Config.Protocols = onlyHTTP2()
	secure.EnableHTTP2, secure.TLS = true, &tls.Config{Certificates: []tls.Certificate{identity}}
	plain.Start()
	secure.StartTLS()
	t.Cleanup(plain.Close)
	t.Cleanup(secure.Close)
	return []string{plain.URL, secure.URL}
}

// stuckExchange leaves one request unanswered, and a UDP socket open.
const stuckExchange = `const http2 = require('http2');
const udp = require('dgram').createSocket('udp4', function onDatagram() {}).bind(0, '127.0.0.1', () => udp.send('x', udp.address().port));
const server = http2.createServer((req, res) => req.url === '/stuck' || res.end()).listen(0, '127.0.0.1', () => {
  const session = http2.connect('http://127.0.0.1:' + server.address().port);
  session.request({ ':path': '/stuck' });
  session.request({ ':path': '/hello?secret' }).resume().on('close', () => setImmediate(console.error, 'the cue'));
});`

func TestToolsNameHTTP2StreamsAndUDPSockets(t *testing.T) {
	t.Parallel()
	alive := interrupt(t, traced(t, stuckExchange, "--why-alive", "main.js"), "the cue")
	expectContains(t, alive, "HTTP/2 session, waiting on GET /stuck, made at main.js:4", "UDP socket, listening on 127.0.0.1:")
	trace := interrupt(t, traced(t, stuckExchange, "--trace", "main.js"), "the cue")
	expectContains(t, trace, "GET /hello → 200 in", "GET /hello to 127.0.0.1:", "GET /stuck → unfinished", "UDP message → 'message' onDatagram()")
	if strings.Contains(trace, "secret") {
		t.Errorf("the trace holds a query:\n%s", trace)
	}
}
