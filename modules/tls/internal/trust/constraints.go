package trust

// An authority's name constraints (RFC 5280, 4.2.1.10), as they bear on a subject.
// crypto/x509 applies them only to alternative names, since it trusts no others,
// but Node takes a host's name from the common name too.

import (
	"bytes"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/asn1"
	"fmt"
	"slices"
	"strings"
)

const (
	idCommonName      = "2.5.4.3"
	idEmailAddress    = "1.2.840.113549.1.9.1"
	idNameConstraints = "2.5.29.30"
)

func checkSubjects(chain []*x509.Certificate) *Fault {
	for depth, certificate := range chain {
		if depth > 0 && bytes.Equal(certificate.RawSubject, certificate.RawIssuer) {
			continue // an authority's new key
		}
		var hosts []string
		if depth == 0 && len(certificate.DNSNames) == 0 {
			hosts = slices.DeleteFunc(attributes(certificate, idCommonName), func(name string) bool { return !looksLikeHost(name) })
		}
		for _, authority := range chain[depth+1:] {
			if fault := checkSubject(certificate, hosts, authority); fault != nil {
				return fault
			}
		}
	}
	return nil
}

func checkSubject(certificate *x509.Certificate, hosts []string, authority *x509.Certificate) *Fault {
	if fault := constrain(hosts, authority.PermittedDNSDomains, authority.ExcludedDNSDomains, inDomain); fault != nil {
		return fault
	}
	mailboxes := attributes(certificate, idEmailAddress)
	if fault := constrain(mailboxes, authority.PermittedEmailAddresses, authority.ExcludedEmailAddresses, inMailDomain); fault != nil {
		return fault
	}
	permitted, excluded, err := directoryConstraints(authority)
	if err != nil {
		return &Fault{"UNSPECIFIED", "unsupported or invalid name constraint syntax"}
	} else if len(certificate.Subject.Names) == 0 || len(permitted)+len(excluded) == 0 {
		return nil
	}
	subject, err := directoryPath(certificate.RawSubject)
	if err != nil {
		return &Fault{"UNSPECIFIED", "unsupported or invalid name syntax"}
	}
	return constrain([]string{subject}, permitted, excluded, strings.HasPrefix)
}

func constrain(names, permitted, excluded []string, within func(name, subtree string) bool) *Fault {
	for _, name := range names {
		covers := func(subtree string) bool { return within(strings.ToLower(name), strings.ToLower(subtree)) }
		if len(permitted) > 0 && !slices.ContainsFunc(permitted, covers) {
			return &Fault{"UNSPECIFIED", "permitted subtree violation"}
		} else if slices.ContainsFunc(excluded, covers) {
			return &Fault{"UNSPECIFIED", "excluded subtree violation"}
		}
	}
	return nil
}

func attributes(certificate *x509.Certificate, id string) (values []string) {
	for _, attribute := range certificate.Subject.Names {
		if attribute.Type.String() == id {
			values = append(values, fmt.Sprint(attribute.Value))
		}
	}
	return values
}

// looksLikeHost passes over a person's name and, as OpenSSL does, a single word.
func looksLikeHost(name string) bool {
	return strings.Contains(name, ".") && !strings.ContainsFunc(name, func(c rune) bool { return c <= ' ' || c > '~' || c == '@' })
}

func inDomain(host, domain string) bool {
	host = strings.TrimSuffix(host, ".")
	return domain == "" || host == domain || strings.HasSuffix(host, "."+strings.TrimPrefix(domain, "."))
}

// inMailDomain takes a mailbox, a host, or a dot and a domain.
func inMailDomain(mailbox, subtree string) bool {
	return mailbox == subtree || strings.HasSuffix(mailbox, "@"+subtree) || strings.HasPrefix(subtree, ".") && strings.HasSuffix(mailbox, subtree)
}

// directoryConstraints returns subtrees as directoryPath writes them.
func directoryConstraints(authority *x509.Certificate) (permitted, excluded []string, err error) {
	const directoryName = 4
	type subtree struct{ Base asn1.RawValue }
	var constraints struct {
		Permitted []subtree `asn1:"optional,tag:0"`
		Excluded  []subtree `asn1:"optional,tag:1"`
	}
	if der := extension(authority, idNameConstraints); der != nil {
		_, err = asn1.Unmarshal(der, &constraints)
	}
	pathsOf := func(subtrees []subtree) (paths []string) {
		for _, each := range subtrees {
			if each.Base.Tag == directoryName && err == nil {
				var path string
				path, err = directoryPath(each.Base.Bytes)
				paths = append(paths, path)
			}
		}
		return paths
	}
	permitted, excluded = pathsOf(constraints.Permitted), pathsOf(constraints.Excluded)
	return permitted, excluded, err
}

// directoryPath spells a distinguished name so that it starts with the names of the subtrees that hold it.
func directoryPath(der []byte) (string, error) {
	var name pkix.RDNSequence
	_, err := asn1.Unmarshal(der, &name)
	var path strings.Builder
	for _, level := range name {
		for _, attribute := range level {
			fmt.Fprintf(&path, "%s=%q", attribute.Type, strings.Fields(fmt.Sprint(attribute.Value)))
		}
		path.WriteByte('/')
	}
	return path.String(), err
}

func extension(certificate *x509.Certificate, id string) []byte {
	for _, each := range certificate.Extensions {
		if each.Id.String() == id {
			return each.Value
		}
	}
	return nil
}
