package conformance

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
)

const shopRequests = 10_000

// loadShop sends shop.cjs its requests over keep-alive connections, and returns the folder of its traces.
func loadShop(t *testing.T) string {
	dir := withPackages(t, map[string]string{"shop.cjs": readFile(t, "testdata/trace/shop.cjs")})
	check(t, syscall.Mkfifo(filepath.Join(dir, "pipe"), 0o600))
	cmd := invocation{dir: dir, args: []string{"--trace=requests", "--trace-out=shop.txt", "--trace-out=shop.html", "shop.cjs"}}.command(t)
	stdout, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	port, err := bufio.NewReader(stdout).ReadString('\n')
	check(t, err)

	const connections = 50
	client := http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: connections}}
	get := func(path string) {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://127.0.0.1:"+strings.TrimSpace(port)+path, nil)
		response, err := client.Do(request)
		if err != nil {
			t.Error(err)
			return
		}
		_, _ = io.Copy(io.Discard, response.Body)
		_ = response.Body.Close()
	}
	var sent atomic.Int64
	var clients sync.WaitGroup
	for range connections {
		clients.Go(func() {
			for n := sent.Add(1); n < shopRequests-1 && !t.Failed(); n = sent.Add(1) {
				switch n {
				case 6000:
					get("/report")
				case 8000:
					get("/import")
					get("/avatar?user=zaphod")
				default:
					get(fmt.Sprintf("/items/%d", n))
				}
			}
		})
	}
	clients.Wait()
	get("/stop")
	check(t, cmd.Wait())
	return dir
}

func expectPartsAddUp(t *testing.T, text string) {
	lines := regexp.MustCompile(`(?m)^ *R\d+ served .* in ([\d.]+) ms: (.*)$`).FindAllStringSubmatch(text, -1)
	if len(lines) != shopRequests {
		t.Errorf("%d requests have a line", len(lines))
	}
	for _, line := range lines {
		total, _ := strconv.ParseFloat(line[1], 64)
		rest := total
		for part := range strings.SplitSeq(line[2], "; ") {
			number, _, _ := strings.Cut(part, " ")
			took, err := strconv.ParseFloat(number, 64)
			check(t, err)
			rest -= took
		}
		if max(rest, -rest) > total/20 {
			t.Fatalf("the parts are off by %v ms: %s", rest, line[0])
		}
	}
}

func TestTraceFindsTheSlowRequestsOfAnExpressApp(t *testing.T) {
	dir := loadShop(t)
	text := readFile(t, dir+"/shop.txt")
	expectPartsAddUp(t, text)
	expectMatches(t, text,
		`warning: R\d+ GET /report blocked the loop for \d+ ms in #\d+, busy at shop.cjs:14 in buildReport\(\)`,
		`GET /report → 200 in .* ms JavaScript, busy at shop.cjs:14 in buildReport\(\)`,
		`GET /items/\d+ → 200 in .* ms waiting for the loop, held by R\d+ GET /report`,
		`GET /avatar → 200 in .* ms waiting for the pool, fs.stat \(shop.cjs:25\) behind 4 × fs.open \(shop.cjs:20\) for GET /import`)
	if strings.Contains(text+readFile(t, dir+"/shop.html"), "zaphod") {
		t.Error("a query is in the trace")
	}
	drivePages(t, dir, "shop.js")
}
