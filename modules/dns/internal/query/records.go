package query

// Reads the records of an answer.

import (
	"net/netip"
	"strings"

	"golang.org/x/crypto/cryptobyte"
	"golang.org/x/net/dns/dnsmessage"
)

// A Record is one answer. Its numbers and texts are each in the order of the record's RFC.
type Record struct {
	Kind    string
	TTL     uint32
	Numbers []uint32
	Texts   []string
}

// The types that dnsmessage leaves as bytes.
const (
	typeNAPTR dnsmessage.Type = 35
	typeTLSA  dnsmessage.Type = 52
	typeCAA   dnsmessage.Type = 257
)

var kinds = [...]struct {
	name string
	code dnsmessage.Type
}{
	{"A", dnsmessage.TypeA}, {"AAAA", dnsmessage.TypeAAAA}, {"CAA", typeCAA}, {"CNAME", dnsmessage.TypeCNAME},
	{"MX", dnsmessage.TypeMX}, {"NAPTR", typeNAPTR}, {"NS", dnsmessage.TypeNS}, {"PTR", dnsmessage.TypePTR},
	{"SOA", dnsmessage.TypeSOA}, {"SRV", dnsmessage.TypeSRV}, {"TLSA", typeTLSA}, {"TXT", dnsmessage.TypeTXT},
}

func typeOf(name string) dnsmessage.Type {
	for _, kind := range kinds {
		if kind.name == name {
			return kind.code
		}
	}
	return dnsmessage.TypeALL
}

func recordsIn(reply dnsmessage.Parser, wanted dnsmessage.Type) (records []Record, err error) {
	answers, err := reply.AllAnswers()
	if err != nil {
		return nil, errBadResponse
	}
	for _, answer := range answers {
		for _, kind := range kinds {
			if kind.code != answer.Header.Type || wanted != kind.code && wanted != dnsmessage.TypeALL {
				continue
			}
			record := Record{Kind: kind.name, TTL: answer.Header.TTL}
			if !record.fill(answer.Body) {
				return nil, errBadResponse
			}
			records = append(records, record)
		}
	}
	if len(records) == 0 {
		return nil, errNoData
	}
	return records, nil
}

func (r *Record) fill(body dnsmessage.ResourceBody) (ok bool) {
	switch b := body.(type) {
	case *dnsmessage.AResource:
		r.Texts = []string{netip.AddrFrom4(b.A).String()}
	case *dnsmessage.AAAAResource:
		r.Texts = []string{netip.AddrFrom16(b.AAAA).String()}
	case *dnsmessage.CNAMEResource:
		r.addNames(b.CNAME)
	case *dnsmessage.NSResource:
		r.addNames(b.NS)
	case *dnsmessage.PTRResource:
		r.addNames(b.PTR)
	case *dnsmessage.MXResource:
		r.Numbers = []uint32{uint32(b.Pref)}
		r.addNames(b.MX)
	case *dnsmessage.SOAResource:
		r.Numbers = []uint32{b.Serial, b.Refresh, b.Retry, b.Expire, b.MinTTL}
		r.addNames(b.NS, b.MBox)
	case *dnsmessage.SRVResource:
		r.Numbers = []uint32{uint32(b.Priority), uint32(b.Weight), uint32(b.Port)}
		r.addNames(b.Target)
	case *dnsmessage.TXTResource:
		r.Texts = b.TXT
	case *dnsmessage.UnknownResource:
		return r.fillFromBytes(b.Type, b.Data)
	}
	return true
}

func (r *Record) addNames(names ...dnsmessage.Name) {
	for _, name := range names {
		r.Texts = append(r.Texts, strings.TrimSuffix(name.String(), "."))
	}
}

func (r *Record) fillFromBytes(code dnsmessage.Type, data cryptobyte.String) (ok bool) {
	ok = true
	byteNumber := func() uint32 {
		var n uint8
		ok = data.ReadUint8(&n) && ok
		return uint32(n)
	}
	text := func() string {
		var bytes cryptobyte.String
		ok = data.ReadUint8LengthPrefixed(&bytes) && ok
		return string(bytes)
	}
	switch code {
	case typeCAA:
		r.Numbers = []uint32{byteNumber()}
		tag := text()
		r.Texts = []string{tag, string(data)}
	case typeTLSA:
		r.Numbers = []uint32{byteNumber(), byteNumber(), byteNumber()}
		r.Texts = []string{string(data)}
	default:
		r.Numbers = []uint32{byteNumber()<<8 | byteNumber(), byteNumber()<<8 | byteNumber()}
		r.Texts = []string{text(), text(), text()}
		// RFC 3403 forbids compressing the replacement's name.
		var labels []string
		for label := text(); label != ""; label = text() {
			labels = append(labels, label)
		}
		r.Texts = append(r.Texts, strings.Join(labels, "."))
	}
	return ok
}
