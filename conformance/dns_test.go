package conformance

import (
	"encoding/binary"
	"io"
	"net"
	"strings"
	"testing"

	dns "golang.org/x/net/dns/dnsmessage"
)

// askEverything prints what the DNS server in its argument answers.
const askEverything = `
const dns = require('dns');
const resolver = new dns.promises.Resolver({ tries: 1, timeout: 60000 });
resolver.setServers([process.argv[1]]);
const show = (answer) => answer.then(console.log, ({ message, code, syscall, hostname }) => console.log(message, code, syscall, hostname));
(async () => {
  for (const kind of 'A AAAA CAA CNAME MX NAPTR NS PTR SOA SRV TLSA TXT'.split(' ')) await show(resolver.resolve('a.test', kind));
  for (const name of ['long.test', 'absent.test', 'empty.test', 'refused.test', 'a..test']) await show(resolver.resolve4(name, { ttl: true }));
  await show(resolver.resolveAny('a.test'));
  await show(resolver.reverse('192.0.2.1'));
  const unanswered = resolver.resolve4('silent.test');
  resolver.cancel();
  await show(unanswered);
  const impatient = new dns.Resolver({ tries: 1, timeout: 1 });
  impatient.setServers(resolver.getServers());
  impatient.resolveMx('silent.test', (error) => console.log(error.code));
  dns.setServers(['192.0.2.1:53', '[2001:db8::1]:54', '2001:db8::2']);
  console.log(dns.promises.getServers());
})();`

func testRecords() map[dns.Type]dns.ResourceBody {
	host := dns.MustNewName("host.test.")
	return map[dns.Type]dns.ResourceBody{
		dns.TypeA:     &dns.AResource{A: [4]byte{192, 0, 2, 1}},
		dns.TypeAAAA:  &dns.AAAAResource{AAAA: [16]byte{0x20, 0x01, 0x0d, 0xb8, 15: 1}},
		dns.TypeCNAME: &dns.CNAMEResource{CNAME: host},
		dns.TypeMX:    &dns.MXResource{Pref: 10, MX: host},
		dns.TypeNS:    &dns.NSResource{NS: host},
		dns.TypePTR:   &dns.PTRResource{PTR: host},
		dns.TypeSOA:   &dns.SOAResource{NS: host, MBox: dns.MustNewName("me.test."), Serial: 1, Refresh: 2, Retry: 3, Expire: 4, MinTTL: 5},
		dns.TypeSRV:   &dns.SRVResource{Priority: 1, Weight: 2, Port: 3, Target: host},
		dns.TypeTXT:   &dns.TXTResource{TXT: []string{"one", "two"}},
		dns.TypeALL:   &dns.MXResource{Pref: 20, MX: host},
		35:            &dns.UnknownResource{Type: 35, Data: []byte("\x01\x02\x00\x03\x01u\x03sip\x00\x04host\x04test\x00")},
		52:            &dns.UnknownResource{Type: 52, Data: []byte("\x03\x01\x02\xfe\xff")},
		257:           &dns.UnknownResource{Type: 257, Data: []byte("\x80\x05issueca.test")},
	}
}

// answerQuery goes by the name's first label. long.test is answered only over TCP.
func answerQuery(packed []byte, overTCP bool) []byte {
	var message dns.Message
	if message.Unpack(packed) != nil {
		return nil
	}
	question := message.Questions[0]
	message.Response, message.Additionals = true, nil
	switch label, _, _ := strings.Cut(strings.ToLower(question.Name.String()), "."); {
	case label == "silent":
		return nil
	case label == "absent":
		message.RCode = dns.RCodeNameError
	case label == "refused":
		message.RCode = dns.RCodeRefused
	case label == "long" && !overTCP:
		message.Truncated = true
	case label != "empty":
		header := dns.ResourceHeader{Name: question.Name, Class: dns.ClassINET, TTL: 60}
		message.Answers = []dns.Resource{{Header: header, Body: testRecords()[question.Type]}}
	}
	packed, _ = message.Pack() // a failure shows as silence
	return packed
}

func startDNSServer(t *testing.T) (address string) {
	t.Helper()
	streams, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	datagrams, err := net.ListenPacket("udp", streams.Addr().String())
	check(t, err)
	t.Cleanup(func() { _, _ = streams.Close(), datagrams.Close() })
	go func() {
		buffer := make([]byte, 512)
		for n, from, err := datagrams.ReadFrom(buffer); err == nil; n, from, err = datagrams.ReadFrom(buffer) {
			if reply := answerQuery(buffer[:n], false); reply != nil {
				_, _ = datagrams.WriteTo(reply, from)
			}
		}
	}()
	go func() {
		for conn, err := streams.Accept(); err == nil; conn, err = streams.Accept() {
			var size uint16
			_ = binary.Read(conn, binary.BigEndian, &size)
			packed, _ := io.ReadAll(io.LimitReader(conn, int64(size)))
			reply := answerQuery(packed, true)
			_, _ = conn.Write(append(binary.BigEndian.AppendUint16(nil, uint16(len(reply))), reply...))
			_ = conn.Close()
		}
	}()
	return streams.Addr().String()
}

func TestResolverAnswersAsNodeDoes(t *testing.T) {
	t.Parallel()
	args := []string{"-e", askEverything, startDNSServer(t)}
	got := invocation{args: args}.run(t)
	expectContains(t, got.stdout, "exchange: 'host.test'", "queryA ENOTFOUND absent.test", "ECANCELLED", "ETIMEOUT")
	expectSame(t, invocation{program: needNode24(t), args: args}.run(t).transcript(), got.transcript(), got.stderr)
}
