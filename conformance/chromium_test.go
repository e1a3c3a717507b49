package conformance

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"
	"time"
)

// A browserTab is headless Chromium, pointed at a server on loopback. Its pages
// answer by posting to /report.
type browserTab struct {
	t       *testing.T
	reports chan string
}

// openChromium serves pages, and opens the one at the root.
func openChromium(t *testing.T, pages *http.ServeMux) browserTab {
	chromium := needTool(t, "chromium", "chromium-browser", "google-chrome")
	tab := browserTab{t, make(chan string, 1)}
	pages.HandleFunc("POST /report", func(_ http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		select {
		case tab.reports <- string(body):
		case <-request.Context().Done():
		}
	})
	server := httptest.NewServer(pages)
	t.Cleanup(server.Close)

	// Not t.TempDir, which fails the test if a dying helper process still writes there.
	profile, err := os.MkdirTemp("", "minijs-chromium")
	check(t, err)
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir=" + profile, "--window-size=1280,800", server.URL,
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	cmd := invocation{program: chromium, args: args}.command(t)
	check(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Wait() // the test's context has ended it
		_ = os.RemoveAll(profile)
	})
	return tab
}

func (tab browserTab) nextReport() string {
	tab.t.Helper()
	select {
	case report := <-tab.reports:
		return report
	case <-time.After(hangLimit):
		tab.t.Fatal("Chromium never reported")
		return ""
	}
}

func servePage(html string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = io.WriteString(w, html)
	}
}
