package conformance

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"
)

// descriptorLimit is low, so that a flood of connections runs into it.
const descriptorLimit = 48

// carelessServer listens for no error. /open counts its sockets: Go opens other descriptors when it likes.
const carelessServer = `
const fs = require('fs');
const isSocket = (fd) => { try { return fs.fstatSync(Number(fd)).isSocket(); } catch { return false; } };
const server = require('http').createServer({ headersTimeout: 1000, connectionsCheckingInterval: 50 }, (req, res) => {
  const pour = () => res.write(Buffer.alloc(1 << 16), (error) => error || setImmediate(pour));
  if (req.url === '/open') res.end(String(fs.readdirSync('/dev/fd').filter(isSocket).length));
  else if (req.url === '/endless') pour();
  else if (req.url === '/huge') res.end(Buffer.alloc(8 << 20));
  else if (req.url === '/late') req.socket.on('close', () => res.end('too late'));
  else req.resume().on('end', () => res.end());
});
server.listen(0, '127.0.0.1', () => console.log('127.0.0.1:' + server.address().port));`

func requestFor(start string, fields ...string) string {
	return strings.Join(append([]string{start + " HTTP/1.1", "Host: a"}, fields...), "\r\n") + "\r\n\r\n"
}

// A badClient sends its text on several connections, reads the start of each answer, and leaves.
type badClient struct {
	name, sends, reads string
	connections        int
	resets             bool
}

func (c badClient) visit(t *testing.T, address string) {
	t.Helper()
	connections := make([]*net.TCPConn, c.connections)
	for i := range connections {
		connection, err := net.Dial("tcp", address)
		check(t, err)
		connections[i] = connection.(*net.TCPConn)
		_, _ = io.WriteString(connection, c.sends) // the server may have hung up already
	}
	for _, connection := range connections {
		answer := make([]byte, len(c.reads))
		check(t, connection.SetDeadline(time.Now().Add(hangLimit)))
		_, err := io.ReadFull(connection, answer)
		expectSame(t, c.reads, string(answer), fmt.Sprint(c.name, ": ", err))
		if c.resets {
			_ = connection.SetLinger(0) // as above
		}
		check(t, connection.Close())
	}
}

// openSockets returns "" while the server turns clients away.
func openSockets(address string) string {
	res, err := (&http.Client{Transport: &http.Transport{DisableKeepAlives: true}}).Get("http://" + address + "/open")
	if err != nil {
		return ""
	}
	defer res.Body.Close()
	count, _ := io.ReadAll(res.Body)
	return string(count)
}

func TestBadClientsLeaveTheServerAsItWas(t *testing.T) {
	t.Parallel()
	limited := fmt.Sprintf(`ulimit -n %d && exec "$0" -e "$1"`, descriptorLimit)
	address := startServer(t, invocation{program: "sh", args: []string{"-c", limited, minijs, carelessServer}}, 1)[0]
	atFirst := openSockets(address)
	if atFirst != "2" {
		t.Fatalf("the server has %q sockets, not its own and ours", atFirst)
	}
	upload := requestFor("POST /", "Content-Length: 9") + "half"
	for _, client := range []badClient{
		{"malformed", "BREW /\r\n\r\n", "HTTP/1.1 400", 5, false},
		{"conflicting lengths", requestFor("POST /", "Content-Length: 1", "Transfer-Encoding: chunked"), "HTTP/1.1 400", 5, false},
		{"huge head", requestFor("GET /", "A: "+strings.Repeat("a", 16<<10)), "HTTP/1.1 431", 5, false},
		{"slow head", "GET / HTTP/1.1\r\nHo", "HTTP/1.1 408", 5, false},
		{"leaves in silence", "", "", 5, false},
		{"leaves in mid-upload", upload, "", 5, false},
		{"resets in mid-upload", upload, "", 5, true},
		{"resets before the answer", requestFor("GET /late"), "", 5, true},
		{"resets in mid-download", requestFor("GET /huge"), "HTTP/1.1 200", 5, true},
		{"breaks the pipe", requestFor("GET /endless"), "", 5, false},
		{"resets with requests queued", strings.Repeat(requestFor("GET /endless"), 3), "HTTP/1.1 200", 5, true},
		{"uses up the descriptors", requestFor("GET /late"), "", 2 * descriptorLimit, false},
	} {
		client.visit(t, address)
		for start := time.Now(); openSockets(address) != atFirst; time.Sleep(10 * time.Millisecond) {
			if time.Since(start) > hangLimit/4 {
				t.Fatalf("%s: the server had %s sockets, and now has %q", client.name, atFirst, openSockets(address))
			}
		}
	}
}
