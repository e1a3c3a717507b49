package trust

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/asn1"
	"testing"
	"time"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// faultOf signs leaf by authority, and returns the message of the chain's fault.
func faultOf(authority, leaf x509.Certificate) string {
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	issue := func(template, issuer *x509.Certificate) *x509.Certificate {
		template.NotAfter = time.Now().Add(time.Hour)
		return must(x509.ParseCertificate(must(x509.CreateCertificate(rand.Reader, template, issuer, key.Public(), key))))
	}
	authority.Subject.CommonName, authority.IsCA, authority.BasicConstraintsValid = "authority", true, true
	root := issue(&authority, &authority)
	if _, fault := (Store{}).With(root).Verify([]*x509.Certificate{issue(&leaf, root)}, Demands{Usage: x509.ExtKeyUsageServerAuth}); fault != nil {
		return fault.Message
	}
	return ""
}

func named(commonName string, alternatives ...string) x509.Certificate {
	return x509.Certificate{Subject: pkix.Name{CommonName: commonName}, DNSNames: alternatives}
}

func withExtension(id asn1.ObjectIdentifier, value any) x509.Certificate {
	return x509.Certificate{ExtraExtensions: []pkix.Extension{{Id: id, Value: must(asn1.Marshal(value))}}}
}

func TestChainsAreHeldToTheirOwnLimits(t *testing.T) {
	const outside, excluded, unsuitable = "permitted subtree violation", "excluded subtree violation", "unsuitable certificate purpose"
	tagged := func(tag int, contents any) asn1.RawValue {
		return asn1.RawValue{Class: asn1.ClassContextSpecific, Tag: tag, IsCompound: true, Bytes: must(asn1.Marshal(contents))}
	}
	of := func(organization string) x509.Certificate {
		return x509.Certificate{Subject: pkix.Name{Organization: []string{organization}, CommonName: "host"}}
	}
	directory := func(list int) x509.Certificate {
		subtree := []asn1.RawValue{tagged(4, pkix.Name{Organization: []string{"Good Company"}}.ToRDNSequence())}
		return withExtension(asn1.ObjectIdentifier{2, 5, 29, 30}, []asn1.RawValue{tagged(list, subtree)})
	}
	mail := func(address string) x509.Certificate {
		attribute := pkix.AttributeTypeAndValue{Type: asn1.ObjectIdentifier{1, 2, 840, 113549, 1, 9, 1}, Value: address}
		return x509.Certificate{Subject: pkix.Name{ExtraNames: []pkix.AttributeTypeAndValue{attribute}}}
	}
	netscapeType := func(bits byte) x509.Certificate {
		return withExtension(asn1.ObjectIdentifier{2, 16, 840, 1, 113730, 1, 1}, asn1.BitString{Bytes: []byte{bits}, BitLength: 2})
	}
	only := x509.Certificate{PermittedDNSDomains: []string{"good.example"}, PermittedEmailAddresses: []string{"good.example"}}
	allBut := x509.Certificate{ExcludedDNSDomains: []string{"bad.example"}}
	for name, c := range map[string]struct {
		authority, leaf x509.Certificate
		want            string
	}{
		"a common name inside":               {only, named("WWW.Good.example"), ""},
		"a common name outside":              {only, named("bad.example"), outside},
		"a common name that only ends alike": {only, named("notgood.example"), outside},
		"a wildcard outside":                 {only, named("*.bad.example"), outside},
		"a common name beside DNS names":     {only, named("bad.example", "good.example"), ""},
		"a person's name":                    {only, named("J. Smith"), ""},
		"an excluded common name":            {allBut, named("www.bad.example."), excluded},
		"a common name not excluded":         {allBut, named("good.example"), ""},
		"a mailbox inside":                   {only, mail("me@good.example"), ""},
		"a mailbox outside":                  {only, mail("me@sub.good.example"), outside},
		"a directory inside":                 {directory(0), of("good  company"), ""},
		"a directory outside":                {directory(0), of("Good Company Two"), outside},
		"an excluded directory":              {directory(1), of("Good Company"), excluded},
		"any extended usage":                 {leaf: x509.Certificate{ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageAny}}, want: unsuitable},
		"Netscape's type for clients":        {leaf: netscapeType(0x80), want: unsuitable},
		"Netscape's type for servers":        {leaf: netscapeType(0x40)},
	} {
		if got := faultOf(c.authority, c.leaf); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
