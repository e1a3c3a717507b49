package conformance

import (
	"bufio"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

const certificates = "cases/tls/fixtures/"

// echoServers serves both schemes, and prints each one's URL.
const echoServers = `
const { identity } = require('./` + certificates + `identities.cjs');
for (const scheme of ['http', 'https']) {
  const server = require(scheme).createServer(identity('server'), (req, res) => {
    const chunks = [];
    req.on('data', (chunk) => chunks.push(chunk)).on('end', () => res.end(Buffer.concat(chunks)));
  });
  server.listen(0, '127.0.0.1', () => console.log(scheme + '://127.0.0.1:' + server.address().port));
}`

// fetchEcho posts its stdin to the URL in its argument, and prints the answer.
const fetchEcho = `fetch(process.argv[1], { method: 'POST', body: process.stdin, duplex: 'half' })
  .then((res) => res.text()).then((text) => process.stdout.write(text))`

var (
	longBody    = strings.Repeat("0123456789é", 50_000)
	trustTestCA = []string{"NODE_EXTRA_CA_CERTS=" + certificates + "ca.pem"}
)

// startServer runs a server until the test ends, and returns the first URLs that it prints.
func startServer(t *testing.T, server invocation, urlCount int) (urls []string) {
	t.Helper()
	cmd := server.command(t)
	stdout, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // killed by then, with the test's context
	for lines := bufio.NewScanner(stdout); len(urls) < urlCount; {
		if !lines.Scan() {
			t.Fatal("the server did not start")
		}
		urls = append(urls, strings.TrimPrefix(lines.Text(), "Listening on "))
	}
	return urls
}

func startEchoServers(t *testing.T, flags ...string) (urls []string) {
	t.Helper()
	return startServer(t, invocation{args: append(flags, "-e", echoServers)}, 2)
}

func goClient(t *testing.T) *http.Client {
	t.Helper()
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM([]byte(readFile(t, certificates+"ca.pem")))
	return &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}}
}

func expectEcho(t *testing.T, url, got string) {
	t.Helper()
	if got != longBody {
		t.Errorf("%s echoed %d bytes that are not the %d sent: %.200s", url, len(got), len(longBody), got)
	}
}

func postWithGo(t *testing.T, client *http.Client, url string) string {
	t.Helper()
	res, err := client.Post(url, "text/plain", strings.NewReader(longBody))
	check(t, err)
	defer res.Body.Close()
	body, err := io.ReadAll(res.Body)
	check(t, err)
	return string(body)
}

func TestOtherClientsTalkToOurServers(t *testing.T) {
	urls := startEchoServers(t)
	clients := map[string]func(t *testing.T, url string) string{
		"go": func(t *testing.T, url string) string {
			return postWithGo(t, goClient(t), url)
		},
		"curl": func(t *testing.T, url string) string {
			args := []string{"--silent", "--noproxy", "*", "--cacert", certificates + "ca.pem", "--upload-file", "-", url}
			return invocation{program: needTool(t, "curl"), args: args, stdin: longBody}.run(t).stdout
		},
		"node": func(t *testing.T, url string) string {
			return invocation{program: needNode24(t), args: []string{"-e", fetchEcho, url}, env: trustTestCA, stdin: longBody}.run(t).stdout
		},
	}
	for name, post := range clients {
		t.Run(name, func(t *testing.T) {
			for _, url := range urls {
				expectEcho(t, url, post(t, url))
			}
		})
	}
}

func TestOurClientTalksToGoServers(t *testing.T) {
	echo := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body) // a short read shows in the echo
		_, _ = w.Write(body)
	})
	identity, err := tls.LoadX509KeyPair(certificates+"server.pem", certificates+"server.key")
	check(t, err)
	secure := httptest.NewUnstartedServer(echo)
	secure.TLS = &tls.Config{Certificates: []tls.Certificate{identity}}
	secure.StartTLS()
	for _, server := range []*httptest.Server{httptest.NewServer(echo), secure} {
		got := invocation{args: []string{"-e", fetchEcho, server.URL}, env: trustTestCA, stdin: longBody}.run(t)
		expectEcho(t, server.URL, got.stdout+got.stderr)
		server.Close()
	}
}

func TestFlagRaisesTheHeaderLimit(t *testing.T) {
	for limit, want := range map[int]int{16384: http.StatusRequestHeaderFieldsTooLarge, 32768: http.StatusOK} {
		url := startEchoServers(t, fmt.Sprint("--max-http-header-size=", limit))[0]
		res, err := goClient(t).Get(url + "/" + strings.Repeat("a", 20_000))
		check(t, err)
		check(t, res.Body.Close())
		if res.StatusCode != want {
			t.Errorf("with a limit of %d: got status %d, want %d", limit, res.StatusCode, want)
		}
	}
}

func TestExampleServerAnswers(t *testing.T) {
	url := startServer(t, invocation{args: []string{"../examples/server.js"}, env: []string{"PORT=0"}}, 1)[0]
	for request, want := range map[string]string{
		"GET /":          "200 Hello from minijs!\n",
		"GET /slow?ms=5": "200 Waited 5 ms.\n",
		"POST /echo":     "200 ping",
		"GET /echo":      "404 Not found. Try GET /, GET /slow, POST /echo.\n",
	} {
		method, path, _ := strings.Cut(request, " ")
		req, err := http.NewRequestWithContext(t.Context(), method, url+path, strings.NewReader("ping"))
		check(t, err)
		res, err := goClient(t).Do(req)
		check(t, err)
		body, err := io.ReadAll(res.Body)
		check(t, errors.Join(err, res.Body.Close()))
		expectSame(t, want, fmt.Sprintf("%d %s", res.StatusCode, body), request)
	}
}
