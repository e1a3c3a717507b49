package conformance

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// A browserTab is a headless browser, pointed at a server on loopback. Its pages
// answer by posting to /report.
type browserTab struct {
	t       *testing.T
	reports chan string
}

// openChromium serves pages, and opens the one at the root.
func openChromium(t *testing.T, pages *http.ServeMux) browserTab {
	return openBrowser(t, pages, needTool(t, "chromium", "chromium-browser", "google-chrome"), func(profile string) []string {
		args := []string{
			"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
			"--disable-component-update", "--disable-sync", "--user-data-dir=" + profile, "--window-size=1280,800",
		}
		if os.Geteuid() == 0 {
			args = append(args, "--no-sandbox")
		}
		return args
	})
}

// firefoxSettings keep a new profile from showing its welcome, and from calling anyone: without DNS, it reaches only our server.
const firefoxSettings = `user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.newtab.preload", false);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
`

func openFirefox(t *testing.T, pages *http.ServeMux) browserTab {
	return openBrowser(t, pages, needTool(t, "firefox-esr", "firefox"), func(profile string) []string {
		check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o644))
		return []string{"--headless", "--no-remote", "--profile", profile}
	})
}

func openBrowser(t *testing.T, pages *http.ServeMux, program string, argsFor func(profile string) []string) browserTab {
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
	profile, err := os.MkdirTemp("", "minijs-browser")
	check(t, err)
	cmd := invocation{program: program, args: append(argsFor(profile), server.URL), env: []string{"HOME=" + profile}}.command(t)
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
		tab.t.Fatal("the browser never reported")
		return ""
	}
}

func servePage(html string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = io.WriteString(w, html)
	}
}
