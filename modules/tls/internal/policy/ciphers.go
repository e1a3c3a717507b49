// Package policy reads OpenSSL's lists of ciphers, groups and signature
// algorithms. A list selects among what crypto/tls has, and never more than it
// would select in OpenSSL.
package policy

import (
	"crypto/tls"
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// The errors of the parsers.
var (
	ErrNoMatch     = errors.New("the list selects nothing")
	ErrMalformed   = errors.New("the list is malformed")
	ErrUnsupported = errors.New("the list needs something that crypto/tls lacks")
)

// Security levels, as in SSL_CTX_set_security_level(3).
const (
	DefaultLevel = 2
	// ForwardSecretLevel rules out RSA key exchange and session tickets.
	ForwardSecretLevel = 3
)

// Ciphers is what the ciphers option selects, most wanted first.
type Ciphers struct {
	// Legacy holds the suites of TLS 1.2 and before, and Modern those of TLS 1.3.
	Legacy, Modern []uint16
	Level          int
}

type suite struct {
	id   uint16
	name string
	// keywords are the names in openssl-ciphers(1), beyond ALL and HIGH, that include the suite.
	keywords string
}

const (
	ecdhe      = "kECDHE kEECDH ECDHE EECDH ECDH "
	ecdheECDSA = ecdhe + "aECDSA ECDSA "
	ecdheRSA   = ecdhe + "aRSA "
	plainRSA   = "kRSA RSA aRSA "
	gcm        = " AES AESGCM FIPS TLSv1.2"
	cbc        = " AES CBC FIPS"
)

// legacySuites is in the order of OpenSSL's ALL.
var legacySuites = [...]suite{
	{tls.TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384, "ECDHE-ECDSA-AES256-GCM-SHA384", ecdheECDSA + "AES256" + gcm},
	{tls.TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384, "ECDHE-RSA-AES256-GCM-SHA384", ecdheRSA + "AES256" + gcm},
	{tls.TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256, "ECDHE-ECDSA-CHACHA20-POLY1305", ecdheECDSA + "CHACHA20 TLSv1.2"},
	{tls.TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256, "ECDHE-RSA-CHACHA20-POLY1305", ecdheRSA + "CHACHA20 TLSv1.2"},
	{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256, "ECDHE-ECDSA-AES128-GCM-SHA256", ecdheECDSA + "AES128" + gcm},
	{tls.TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256, "ECDHE-RSA-AES128-GCM-SHA256", ecdheRSA + "AES128" + gcm},
	{tls.TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256, "ECDHE-ECDSA-AES128-SHA256", ecdheECDSA + "AES128 SHA256 TLSv1.2" + cbc},
	{tls.TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256, "ECDHE-RSA-AES128-SHA256", ecdheRSA + "AES128 SHA256 TLSv1.2" + cbc},
	{tls.TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA, "ECDHE-ECDSA-AES256-SHA", ecdheECDSA + "AES256 SHA SHA1 TLSv1 TLSv1.0" + cbc},
	{tls.TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA, "ECDHE-RSA-AES256-SHA", ecdheRSA + "AES256 SHA SHA1 TLSv1 TLSv1.0" + cbc},
	{tls.TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA, "ECDHE-ECDSA-AES128-SHA", ecdheECDSA + "AES128 SHA SHA1 TLSv1 TLSv1.0" + cbc},
	{tls.TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA, "ECDHE-RSA-AES128-SHA", ecdheRSA + "AES128 SHA SHA1 TLSv1 TLSv1.0" + cbc},
	{tls.TLS_RSA_WITH_AES_256_GCM_SHA384, "AES256-GCM-SHA384", plainRSA + "AES256" + gcm},
	{tls.TLS_RSA_WITH_AES_128_GCM_SHA256, "AES128-GCM-SHA256", plainRSA + "AES128" + gcm},
	{tls.TLS_RSA_WITH_AES_128_CBC_SHA256, "AES128-SHA256", plainRSA + "AES128 SHA256 TLSv1.2" + cbc},
	{tls.TLS_RSA_WITH_AES_256_CBC_SHA, "AES256-SHA", plainRSA + "AES256 SHA SHA1 SSLv3" + cbc},
	{tls.TLS_RSA_WITH_AES_128_CBC_SHA, "AES128-SHA", plainRSA + "AES128 SHA SHA1 SSLv3" + cbc},
}

var modernSuites = [...]suite{
	{tls.TLS_AES_256_GCM_SHA384, "TLS_AES_256_GCM_SHA384", ""},
	{tls.TLS_CHACHA20_POLY1305_SHA256, "TLS_CHACHA20_POLY1305_SHA256", "CHACHA20"},
	{tls.TLS_AES_128_GCM_SHA256, "TLS_AES_128_GCM_SHA256", ""},
}

func (s suite) is(word string) bool {
	return word == s.name || word == "ALL" || word == "HIGH" || word != "" && strings.Contains(" "+s.keywords+" ", " "+word+" ")
}

func allSuites() []suite { return slices.Concat(legacySuites[:], modernSuites[:]) }

func suiteOf(id uint16) suite {
	for _, s := range allSuites() {
		if s.id == id {
			return s
		}
	}
	return suite{}
}

// SuiteName is OpenSSL's name for a suite.
func SuiteName(id uint16) string { return suiteOf(id).name }

// SuiteIs reports whether a keyword, such as ECDHE, includes a suite.
func SuiteIs(id uint16, keyword string) bool { return suiteOf(id).is(keyword) }

// SuiteVersion names the first version that had a suite.
func SuiteVersion(id uint16) string {
	for _, version := range [...]string{"SSLv3", "TLSv1.0", "TLSv1.2"} {
		if SuiteIs(id, version) {
			return version
		}
	}
	return "TLSv1.3"
}

// SuiteNames lists every suite that a list can select.
func SuiteNames() (names []string) {
	for _, s := range allSuites() {
		names = append(names, s.name)
	}
	return names
}

// ParseCiphers reads Node's ciphers option: an OpenSSL cipher list, mixed with
// the names of TLS 1.3 suites. Where it names none of those, all are allowed.
func ParseCiphers(option string) (Ciphers, error) {
	var rules, named []string
	for entry := range strings.SplitSeq(option, ":") {
		if strings.HasPrefix(strings.TrimPrefix(entry, "!"), "TLS_") {
			named = append(named, entry)
		} else if entry != "" {
			rules = append(rules, entry)
		}
	}
	ciphers := Ciphers{Modern: selectModern(named), Level: DefaultLevel}
	if err := ciphers.apply(strings.Join(rules, ":")); err != nil {
		return Ciphers{}, err
	}
	if len(ciphers.Legacy) == 0 && (len(named) == 0 || len(ciphers.Modern) == 0) {
		return Ciphers{}, ErrNoMatch
	}
	return ciphers, nil
}

func selectModern(entries []string) (ids []uint16) {
	onlyExcludes := !slices.ContainsFunc(entries, func(entry string) bool { return entry[0] != '!' })
	for _, s := range modernSuites {
		if (onlyExcludes || slices.Contains(entries, s.name)) && !slices.Contains(entries, "!"+s.name) {
			ids = append(ids, s.id)
		}
	}
	slices.SortStableFunc(ids, func(a, b uint16) int {
		return slices.Index(entries, SuiteName(a)) - slices.Index(entries, SuiteName(b))
	})
	return ids
}

// rulePattern matches separators, or an operator and the words that it applies to.
var rulePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:[:,; ]+|([-+!@]?)([\w.=-]+(?:\+[\w.=-]+)*))`)
})

// A selection holds the suites that are still possible, in order.
type selection struct{ chosen, spare []suite }

func (c *Ciphers) apply(list string) error {
	state := selection{spare: slices.Clone(legacySuites[:])}
	if rest, ok := strings.CutPrefix(list, "DEFAULT"); ok {
		list = "ALL:" + rest
	}
	for list != "" {
		rule := rulePattern().FindStringSubmatch(list)
		if rule == nil {
			return ErrMalformed
		}
		list = list[len(rule[0]):]
		switch operator, words := rule[1], rule[2]; {
		case operator == "@" && words == "STRENGTH":
			state.apply("+", "AES128")
		case operator == "@":
			level, ok := strings.CutPrefix(words, "SECLEVEL=")
			if !ok || len(level) != 1 || level < "0" || level > "5" {
				return ErrMalformed
			}
			c.Level = int(level[0] - '0')
		case strings.HasPrefix(words, "SUITEB"):
			return ErrUnsupported
		default:
			state.apply(operator, words)
		}
	}
	if c.Level > ForwardSecretLevel {
		return ErrUnsupported
	}
	for _, s := range state.chosen {
		if c.Level < ForwardSecretLevel || s.is("ECDHE") {
			c.Legacy = append(c.Legacy, s.id)
		}
	}
	return nil
}

// apply carries out a rule on the suites that all its words include.
func (s *selection) apply(operator, words string) {
	take := func(from *[]suite) (taken []suite) {
		*from = slices.DeleteFunc(*from, func(candidate suite) bool {
			for word := range strings.SplitSeq(words, "+") {
				if !candidate.is(word) {
					return false
				}
			}
			taken = append(taken, candidate)
			return true
		})
		return taken
	}
	switch operator {
	case "":
		s.chosen = append(s.chosen, take(&s.spare)...)
	case "+":
		moved := take(&s.chosen)
		s.chosen = append(s.chosen, moved...)
	case "-":
		s.spare = append(take(&s.chosen), s.spare...)
	case "!":
		take(&s.chosen)
		take(&s.spare)
	}
}
