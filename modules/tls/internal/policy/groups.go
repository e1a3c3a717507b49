package policy

// The ecdhCurve option.

import (
	"crypto/tls"
	"slices"
	"strings"
)

// A Group is a way to exchange keys.
type Group struct {
	ID tls.CurveID
	// Names starts with the one that getEphemeralKeyInfo() gives.
	Names string
	Bits  int
}

const defaultGroupCount = 5

// groups starts with those that are on by default.
var groups = [...]Group{
	{tls.X25519MLKEM768, "X25519MLKEM768", 768},
	{tls.X25519, "X25519", 253},
	{tls.CurveP256, "prime256v1 secp256r1 P-256", 256},
	{tls.CurveP384, "secp384r1 P-384", 384},
	{tls.CurveP521, "secp521r1 P-521", 521},
	{tls.SecP256r1MLKEM768, "SecP256r1MLKEM768", 768},
	{tls.SecP384r1MLKEM1024, "SecP384r1MLKEM1024", 1024},
}

// lackingGroups are OpenSSL's too. A list may name them beside others.
const lackingGroups = `X448 secp224r1 P-224 secp256k1 brainpoolP256r1 brainpoolP384r1 brainpoolP512r1
	brainpoolP256r1tls13 brainpoolP384r1tls13 brainpoolP512r1tls13 MLKEM512 MLKEM768 MLKEM1024
	ffdhe2048 ffdhe3072 ffdhe4096 ffdhe6144 ffdhe8192`

func hasName(names, wanted string) bool {
	return slices.ContainsFunc(strings.Fields(names), func(name string) bool { return strings.EqualFold(name, wanted) })
}

// GroupOf describes a group that [ParseGroups] gave.
func GroupOf(id tls.CurveID) (Group, bool) {
	for _, group := range groups {
		if group.ID == id {
			return group, true
		}
	}
	return Group{}, false
}

// ParseGroups reads "auto", or a list as in SSL_CTX_set1_groups_list(3).
func ParseGroups(list string) (ids []tls.CurveID, err error) {
	if list == "auto" {
		list = "DEFAULT"
	}
	for entry := range strings.SplitSeq(strings.ReplaceAll(list, "/", ":"), ":") {
		name := strings.TrimLeft(entry, "*?-")
		prefixes, known := strings.TrimSuffix(entry, name), hasName(lackingGroups, name)
		for i, group := range groups {
			if !hasName(group.Names, name) && (name != "DEFAULT" || i >= defaultGroupCount) {
				continue
			}
			if known = true; strings.Contains(prefixes, "-") {
				ids = slices.DeleteFunc(ids, func(id tls.CurveID) bool { return id == group.ID })
			} else if !slices.Contains(ids, group.ID) {
				ids = append(ids, group.ID)
			}
		}
		if !known && !strings.Contains(prefixes, "?") {
			return nil, ErrMalformed
		}
	}
	if len(ids) == 0 {
		return nil, ErrUnsupported
	}
	return ids, nil
}
