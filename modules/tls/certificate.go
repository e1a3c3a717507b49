package tls

// Shows a certificate to scripts.

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/rsa"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/asn1"
	"fmt"
	"net/netip"
	"strings"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

const (
	validityLayout = "Jan _2 15:04:05 2006 GMT"
	extKeyUsageID  = "2.5.29.37"
)

// describeCertificate makes the object of getPeerCertificate().
func describeCertificate(rt *host.Runtime, certificate *x509.Certificate) goja.Value {
	object := rt.VM.NewObject()
	// Every field is present, in Node's order, whether or not it applies.
	for name := range strings.FieldsSeq(`subject issuer subjectaltname infoAccess ca modulus exponent pubkey bits valid_from
		valid_to fingerprint fingerprint256 fingerprint512 ext_key_usage serialNumber raw asn1Curve nistCurve`) {
		engine.Set(object, name, goja.Undefined())
	}
	text := func(name, value string) {
		if value != "" {
			engine.Set(object, name, engine.String(value))
		}
	}
	engine.Set(object, "subject", describeName(rt, certificate.Subject))
	engine.Set(object, "issuer", describeName(rt, certificate.Issuer))
	text("subjectaltname", alternativeNames(certificate))
	if len(certificate.OCSPServer)+len(certificate.IssuingCertificateURL) > 0 {
		access := rt.VM.CreateObject(nil)
		engine.Set(access, "OCSP - URI", rt.StringArray(certificate.OCSPServer))
		engine.Set(access, "CA Issuers - URI", rt.StringArray(certificate.IssuingCertificateURL))
		engine.Set(object, "infoAccess", access)
	}
	engine.Set(object, "ca", engine.Bool(certificate.IsCA))
	switch key := certificate.PublicKey.(type) {
	case *rsa.PublicKey:
		text("modulus", fmt.Sprintf("%X", key.N))
		engine.Set(object, "bits", engine.Int(key.N.BitLen()))
		text("exponent", fmt.Sprintf("0x%X", key.E))
		engine.Set(object, "pubkey", rt.Buffer(bytes.Clone(certificate.RawSubjectPublicKeyInfo)))
	case *ecdsa.PublicKey:
		point, _ := key.Bytes() // it was parsed, so it is valid
		curve := key.Params()
		engine.Set(object, "bits", engine.Int(curve.BitSize))
		engine.Set(object, "pubkey", rt.Buffer(point))
		text("asn1Curve", strings.Replace(fmt.Sprintf("secp%dr1", curve.BitSize), "secp256r1", "prime256v1", 1))
		text("nistCurve", curve.Name)
	}
	text("valid_from", certificate.NotBefore.UTC().Format(validityLayout))
	text("valid_to", certificate.NotAfter.UTC().Format(validityLayout))
	text("fingerprint", colonHex(sha1.Sum(certificate.Raw)))
	text("fingerprint256", colonHex(sha256.Sum256(certificate.Raw)))
	text("fingerprint512", colonHex(sha512.Sum512(certificate.Raw)))
	if usages := extendedKeyUsages(certificate); usages != nil {
		engine.Set(object, "ext_key_usage", rt.StringArray(usages))
	}
	text("serialNumber", fmt.Sprintf("%X", certificate.SerialNumber.Bytes()))
	engine.Set(object, "raw", rt.Buffer(bytes.Clone(certificate.Raw)))
	return object
}

func colonHex[Digest [sha1.Size]byte | [sha256.Size]byte | [sha512.Size]byte](digest Digest) string {
	return strings.ReplaceAll(fmt.Sprintf("% X", digest), " ", ":")
}

// describeName gives an attribute that occurs twice as an array.
func describeName(rt *host.Runtime, name pkix.Name) goja.Value {
	labels := map[string]string{
		"2.5.4.3": "CN", "2.5.4.5": "serialNumber", "2.5.4.6": "C", "2.5.4.7": "L", "2.5.4.8": "ST", "2.5.4.9": "street",
		"2.5.4.10": "O", "2.5.4.11": "OU", "2.5.4.17": "postalCode", "1.2.840.113549.1.9.1": "emailAddress",
		"0.9.2342.19200300.100.1.1": "UID", "0.9.2342.19200300.100.1.25": "DC",
	}
	object, seen := rt.VM.CreateObject(nil), map[string][]string{}
	for _, attribute := range name.Names {
		label, known := labels[attribute.Type.String()]
		if !known {
			label = attribute.Type.String()
		}
		if seen[label] = append(seen[label], fmt.Sprint(attribute.Value)); len(seen[label]) == 1 {
			engine.Set(object, label, engine.String(seen[label][0]))
		} else {
			engine.Set(object, label, rt.StringArray(seen[label]))
		}
	}
	return object
}

func alternativeNames(certificate *x509.Certificate) string {
	var names []string
	for _, name := range certificate.DNSNames {
		names = append(names, "DNS:"+quoteIfUnsafe(name))
	}
	for _, raw := range certificate.IPAddresses {
		ip, _ := netip.AddrFromSlice(raw)
		groups := strings.Split(strings.ToUpper(ip.StringExpanded()), ":")
		for i := range groups {
			if ip.Is6() {
				groups[i] = strings.TrimLeft(groups[i][:3], "0") + groups[i][3:]
			}
		}
		names = append(names, "IP Address:"+strings.Join(groups, ":"))
	}
	for _, address := range certificate.EmailAddresses {
		names = append(names, "email:"+quoteIfUnsafe(address))
	}
	for _, uri := range certificate.URIs {
		names = append(names, "URI:"+quoteIfUnsafe(uri.String()))
	}
	return strings.Join(names, ", ")
}

// quoteIfUnsafe writes a name as a JSON string without commas when it could
// otherwise pass for several names in the list.
func quoteIfUnsafe(name string) string {
	var escaped strings.Builder
	for _, character := range []byte(name) {
		if character < ' ' || character > '~' || strings.IndexByte(`,"'\`, character) >= 0 {
			fmt.Fprintf(&escaped, `\u%04x`, character)
		} else {
			escaped.WriteByte(character)
		}
	}
	if escaped.Len() == len(name) {
		return name
	}
	return `"` + escaped.String() + `"`
}

func extendedKeyUsages(certificate *x509.Certificate) (usages []string) {
	for _, extension := range certificate.Extensions {
		var ids []asn1.ObjectIdentifier
		if extension.Id.String() == extKeyUsageID {
			_, _ = asn1.Unmarshal(extension.Value, &ids) // x509 has parsed it before
		}
		for _, id := range ids {
			usages = append(usages, id.String())
		}
	}
	return usages
}
