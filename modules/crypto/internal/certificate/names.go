package certificate

// A certificate's names as text, in which no name can pass for several.

import (
	"cmp"
	"encoding/asn1"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"
)

// A Name is a subject or an issuer.
type Name []attributeSET

// The suffix makes encoding/asn1 expect a SET.
type attributeSET []Attribute

// An Attribute is one part of a Name, such as its CN.
type Attribute struct {
	Type  asn1.ObjectIdentifier
	Value asn1.RawValue
}

const attributeLabels = ` 2.5.4.3=CN 2.5.4.4=SN 2.5.4.5=serialNumber 2.5.4.6=C 2.5.4.7=L 2.5.4.8=ST 2.5.4.9=street 2.5.4.10=O
 2.5.4.11=OU 2.5.4.12=title 2.5.4.13=description 2.5.4.15=businessCategory 2.5.4.17=postalCode 2.5.4.41=name 2.5.4.42=GN
 2.5.4.43=initials 2.5.4.46=dnQualifier 2.5.4.65=pseudonym 2.5.4.97=organizationIdentifier 1.2.840.113549.1.9.1=emailAddress
 1.2.840.113549.1.9.2=unstructuredName 0.9.2342.19200300.100.1.1=UID 0.9.2342.19200300.100.1.25=DC
 1.3.6.1.4.1.311.60.2.1.1=jurisdictionL 1.3.6.1.4.1.311.60.2.1.2=jurisdictionST 1.3.6.1.4.1.311.60.2.1.3=jurisdictionC `

// Label is OpenSSL's short name for the attribute.
func (a Attribute) Label() string {
	if _, rest, known := strings.Cut(attributeLabels, " "+a.Type.String()+"="); known {
		return rest[:strings.IndexAny(rest, " \n")]
	}
	return a.Type.String()
}

// Text is the attribute's value.
func (a Attribute) Text() (text string) {
	if !decode(a.Value.FullBytes, &text) {
		return latin1(a.Value.Bytes)
	}
	return text
}

func latin1(data []byte) string {
	text, _ := charmap.ISO8859_1.NewDecoder().Bytes(data) // every byte has a character
	return string(text)
}

// Attributes lists them all, in order.
func (n Name) Attributes() []Attribute { return slices.Concat(n...) }

// String has a line for each part, as X509Certificate's subject does.
func (n Name) String() string { return strings.Join(n.parts(" + ", true), "\n") }

// parts escapes values as RFC 2253 says.
func (n Name) parts(plus string, escapeControls bool) (parts []string) {
	for _, set := range n {
		var members []string
		for _, attribute := range set {
			value, escaped := attribute.Text(), []byte(attribute.Label()+"=")
			for i, c := range []byte(value) {
				switch {
				case escapeControls && (c < ' ' || c == 0x7f):
					escaped = fmt.Appendf(escaped, `\%02X`, c)
				case strings.IndexByte(`,+"\<>;`, c) >= 0, i == 0 && c == '#', c == ' ' && (i == 0 || i == len(value)-1):
					escaped = append(escaped, '\\', c)
				default:
					escaped = append(escaped, c)
				}
			}
			members = append(members, string(escaped))
		}
		parts = append(parts, strings.Join(members, plus))
	}
	return parts
}

// An AltName is a GeneralName, such as a host's.
type AltName struct{ Kind, Value string }

func parseAltName(raw asn1.RawValue) AltName {
	const otherName, email, dns, directory, uri, ip, registered = 0, 1, 2, 4, 6, 7, 8
	var name Name
	var id asn1.ObjectIdentifier
	switch raw.Tag {
	case email, dns, uri:
		return AltName{[...]string{email: "email", dns: "DNS", uri: "URI"}[raw.Tag], latin1(raw.Bytes)}
	case ip:
		return AltName{"IP Address", formatAddress(raw.Bytes)}
	case otherName:
		return AltName{"othername", formatOtherName(raw)}
	case directory:
		if decode(raw.Bytes, &name) {
			parts := name.parts("+", false)
			slices.Reverse(parts)
			return AltName{"DirName", strings.Join(parts, ",")}
		}
	case registered:
		if _, err := asn1.UnmarshalWithParams(raw.FullBytes, &id, "tag:8"); err == nil {
			return AltName{"Registered ID", id.String()}
		}
	}
	return AltName{cmp.Or(map[int]string{3: "X400Name", 5: "EdiPartyName"}[raw.Tag], "othername"), "<unsupported>"}
}

func formatAddress(address []byte) string {
	if len(address) == 4 {
		return fmt.Sprintf("%d.%d.%d.%d", address[0], address[1], address[2], address[3])
	} else if len(address) != 16 {
		return fmt.Sprintf("<invalid length=%d>", len(address))
	}
	var groups []string
	for group := range slices.Chunk(address, 2) {
		groups = append(groups, fmt.Sprintf("%X", binary.BigEndian.Uint16(group)))
	}
	return strings.Join(groups, ":")
}

func formatOtherName(raw asn1.RawValue) string {
	var other struct {
		Type  asn1.ObjectIdentifier
		Value string `asn1:"explicit,tag:0"`
	}
	_, err := asn1.UnmarshalWithParams(raw.FullBytes, &other, "tag:0")
	label := map[string]string{
		"1.3.6.1.5.5.7.8.5": "XmppAddr", "1.3.6.1.5.5.7.8.7": "SRVName", "1.3.6.1.5.5.7.8.8": "NAIRealm",
		"1.3.6.1.5.5.7.8.9": "SmtpUTF8Mailbox", "1.3.6.1.4.1.311.20.2.3": "UPN",
	}[other.Type.String()]
	if err != nil || label == "" {
		return "<unsupported>"
	}
	return label + ":" + other.Value
}

// String writes a value that is not plain as a JSON string without commas.
func (n AltName) String() string {
	unicode := strings.HasSuffix(n.Kind, "DirName") || strings.HasSuffix(n.Kind, "othername")
	var escaped strings.Builder
	plain := true
	for _, c := range n.Value {
		switch {
		case c == '"' || c == '\\':
			escaped.WriteByte('\\')
			escaped.WriteRune(c)
		case c < ' ' || c == ',' || c == 0x7f || c > '~' && !unicode:
			fmt.Fprintf(&escaped, `\u%04x`, c)
		default:
			escaped.WriteRune(c)
			plain = plain && c != '\''
		}
	}
	if plain && escaped.String() == n.Value {
		return n.Kind + ":" + n.Value
	}
	return n.Kind + `:"` + escaped.String() + `"`
}

// AltNames lists the subject's alternative names.
func (c *Certificate) AltNames() (names []AltName) {
	list, _ := extension[[]asn1.RawValue](c, "2.5.29.17")
	for _, raw := range list {
		names = append(names, parseAltName(raw))
	}
	return names
}

// Access lists where to learn about the issuer. Each Kind starts with the method, as in "OCSP - URI".
func (c *Certificate) Access() (places []AltName) {
	list, _ := extension[[]struct {
		Method asn1.ObjectIdentifier
		Place  asn1.RawValue
	}](c, "1.3.6.1.5.5.7.1.1")
	for _, entry := range list {
		place, method := parseAltName(entry.Place), entry.Method.String()
		place.Kind = cmp.Or(map[string]string{"1.3.6.1.5.5.7.48.1": "OCSP", "1.3.6.1.5.5.7.48.2": "CA Issuers"}[method], method) + " - " + place.Kind
		places = append(places, place)
	}
	return places
}
