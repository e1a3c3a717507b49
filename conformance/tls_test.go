package conformance

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// Each line is the options of one client.
const (
	openSSLClients = `
		-tls1_3
		-tls1_2
		-tls1_1 -cipher DEFAULT@SECLEVEL=0
		-tls1_2 -cipher SHA1
		-tls1_2 -cipher AES128+AESGCM
		-tls1_2 -cipher CHACHA20
		-tls1_2 -cipher kRSA
		-ciphersuites TLS_AES_128_GCM_SHA256
		-ciphersuites TLS_CHACHA20_POLY1305_SHA256 -groups X25519:P-384
		-groups P-256
		-sigalgs RSA-PSS+SHA512
		-cert CERTS/client.pem -key CERTS/client.key
		-cert CERTS/client.pem -key CERTS/client.key -tls1_2
		-cert CERTS/self-signed.pem -key CERTS/self-signed.key
		-cert CERTS/expired.pem -key CERTS/expired.key -tls1_2`
	curlClients = `
		--tlsv1.3
		--tls-max 1.2
		--tls-max 1.2 --ciphers ECDHE-ECDSA-AES128-SHA
		--curves P-384
		--cert CERTS/client.pem --key CERTS/client.key`
)

func TestTLSClientsAreTreatedAsByNode(t *testing.T) {
	t.Parallel()
	openSSL, curl := needTool(t, "openssl"), needTool(t, "curl")
	var ports [2]map[string]int
	for i, runtime := range []string{needNode24(t), minijs} {
		line := startServer(t, invocation{program: runtime, args: []string{"testdata/tls/servers.cjs"}}, 1)[0]
		check(t, json.Unmarshal([]byte(line), &ports[i]))
	}
	clients := map[string]func(port int) invocation{
		openSSLClients: func(port int) invocation {
			// Reading the system's authorities would take half of each run.
			args := []string{"s_client", "-quiet", "-no-CAfile", "-no-CApath", "-no-CAstore", "-connect", fmt.Sprint("127.0.0.1:", port)}
			return invocation{program: openSSL, args: args, stdin: "GET / HTTP/1.0\r\n\r\n"}
		},
		curlClients: func(port int) invocation {
			return invocation{program: curl, args: []string{"--silent", "--insecure", "--noproxy", "*", fmt.Sprint("https://127.0.0.1:", port)}}
		},
	}
	agreement, accepted, refused := regexp.MustCompile(`agreed: .*`), 0, 0
	for server := range ports[0] {
		for table, client := range clients {
			for options := range strings.Lines(strings.TrimSpace(table)) {
				var agreed [2]string
				for i := range ports {
					run := client(ports[i][server])
					run.args = append(run.args, strings.Fields(strings.ReplaceAll(options, "CERTS/", certificates))...)
					agreed[i] = agreement.FindString(run.run(t).stdout)
				}
				if agreed[0] != agreed[1] {
					t.Errorf("server %q, client %s: node %q, minijs %q", server, strings.TrimSpace(options), agreed[0], agreed[1])
				} else if agreed[0] == "" {
					refused++
				} else {
					accepted++
				}
			}
		}
	}
	if t.Logf("%d accepted and %d refused alike", accepted, refused); accepted < 50 || refused < 50 {
		t.Error("the table no longer tests both outcomes")
	}
}
