package resolve

// A package's "exports" and "imports".

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// A lookup is one search of a package's "exports" or "imports".
type lookup struct {
	*Resolver
	pkg        *Package
	field      string
	conditions []string
	parentURL  string
	// key is the entry that matched. wildcard is what its "*" stood for.
	key, wildcard string
}

const invalidTargetCode = "ERR_INVALID_PACKAGE_TARGET"

// exported returns the URL that a package exports as subpath: "." or "./name".
func (r *Resolver) exported(p *Package, subpath, parentURL string, conditions []string) (string, error) {
	l := lookup{Resolver: r, pkg: p, field: "exports", conditions: conditions, parentURL: parentURL}
	entries := membersOf(p.exports)
	isSubpath := func(m member) bool { return strings.HasPrefix(m.key, ".") }
	if !slices.ContainsFunc(entries, isSubpath) {
		entries = []member{{".", p.exports}}
	} else if slices.ContainsFunc(entries, func(m member) bool { return !isSubpath(m) }) {
		return "", l.invalidConfig(`"exports" cannot contain some keys starting with '.' and some not. ` +
			`The exports object must either be an object of package subpath keys or an object of main entry condition name keys only.`)
	}
	href, err := l.find(entries, subpath)
	if href != "" || err != nil {
		return href, err
	}
	message := fmt.Sprintf(`Package subpath '%s' is not defined by "exports" in %s`, subpath, p.File())
	if subpath == "." {
		message = `No "exports" main defined in ` + p.File()
	}
	return "", &Error{Code: "ERR_PACKAGE_PATH_NOT_EXPORTED", Message: message + importedFrom(parentURL)}
}

// imported returns the URL of a "#name" specifier.
func (r *Resolver) imported(specifier, parentURL string, conditions []string) (string, error) {
	if specifier == "#" || strings.HasSuffix(specifier, "/") {
		return "", invalidSpecifier(specifier, "is not a valid internal imports specifier name", parentURL)
	}
	p, err := r.Scope(Display(parentURL))
	if err != nil {
		return "", err
	}
	where := ""
	if p != nil {
		l := lookup{Resolver: r, pkg: p, field: "imports", conditions: conditions, parentURL: parentURL}
		if href, err := l.find(membersOf(p.imports), specifier); href != "" || err != nil {
			return href, err
		}
		where = " in package " + p.File()
	}
	return "", &Error{
		Code: "ERR_PACKAGE_IMPORT_NOT_DEFINED", IsTypeError: true,
		Message: `Package import specifier "` + specifier + `" is not defined` + where + importedFrom(parentURL),
	}
}

// find picks the entry for name: an exact one, or else the most specific pattern.
func (l *lookup) find(entries []member, name string) (string, error) {
	var best json.RawMessage
	for _, entry := range entries {
		prefix, suffix, isPattern := strings.Cut(entry.key, "*")
		if !isPattern && entry.key == name && !strings.HasSuffix(name, "/") {
			l.key, l.wildcard, best = name, "", entry.value
			break
		}
		matches := isPattern && !strings.Contains(suffix, "*") && len(name) >= len(entry.key) &&
			strings.HasPrefix(name, prefix) && strings.HasSuffix(name, suffix)
		bestPrefix := strings.IndexByte(l.key, '*')
		if matches && (len(prefix) > bestPrefix || len(prefix) == bestPrefix && len(entry.key) > len(l.key)) {
			l.key, l.wildcard, best = entry.key, name[len(prefix):len(name)-len(suffix)], entry.value
		}
	}
	if best == nil {
		return "", nil
	}
	href, _, err := l.target(best)
	return href, err
}

// target evaluates an entry. A null target is decided, and has no URL.
func (l *lookup) target(value json.RawMessage) (href string, decided bool, err error) {
	switch value[0] {
	case '"':
		href, err = l.textTarget(textOf(value))
		return href, true, err
	case '[':
		return l.firstValid(value)
	case '{':
		return l.conditional(membersOf(value))
	case 'n':
		return "", true, nil
	}
	return "", true, l.invalidTarget(string(value), false)
}

func (l *lookup) firstValid(array json.RawMessage) (href string, decided bool, err error) {
	var choices []json.RawMessage
	_ = json.Unmarshal(array, &choices)
	decided = len(choices) == 0
	for _, choice := range choices {
		found, ok, failure := l.target(choice)
		if found != "" || failure != nil && !hasCode(failure, invalidTargetCode) {
			return found, true, failure
		}
		if ok {
			decided, err = true, failure
		}
	}
	return "", decided, err
}

func (l *lookup) conditional(branches []member) (href string, decided bool, err error) {
	for _, branch := range branches {
		if _, err := strconv.ParseUint(branch.key, 10, 32); err == nil {
			return "", true, l.invalidConfig(`"exports" cannot contain numeric property keys.`)
		}
	}
	for _, branch := range branches {
		if branch.key == "default" || slices.Contains(l.conditions, branch.key) {
			if href, decided, err = l.target(branch.value); decided {
				return href, true, err
			}
		}
	}
	return "", false, nil
}

func (l *lookup) textTarget(target string) (string, error) {
	expanded := target
	if l.wildcard != "" {
		expanded = strings.ReplaceAll(target, "*", l.wildcard)
	}
	packageURL := FileURL(l.pkg.File())
	if !strings.HasPrefix(target, "./") {
		_, isURL := joinURL("", target)
		if l.field == "exports" || isURL || strings.HasPrefix(target, "../") || strings.HasPrefix(target, "/") {
			return "", l.invalidTarget(strconv.Quote(target), target != "" && l.field == "exports")
		}
		return l.packageURL(expanded, packageURL, l.conditions)
	}
	if leavesPackage(target[2:]) {
		return "", l.invalidTarget(strconv.Quote(target), false)
	}
	// The URL parser drops tabs and line breaks, which can join dots into "..".
	href, _ := joinURL(packageURL, expanded)
	if leavesPackage(l.wildcard) || !strings.HasPrefix(href, strings.TrimSuffix(packageURL, "package.json")) {
		reason := fmt.Sprintf(`request is not a valid match in pattern "%s" for the "%s" resolution of %s`, l.key, l.field, l.pkg.File())
		return "", invalidSpecifier(strings.Replace(l.key, "*", l.wildcard, 1), reason, l.parentURL)
	}
	return href, nil
}

func leavesPackage(subpath string) bool {
	for segment := range strings.FieldsFuncSeq(subpath, func(r rune) bool { return r == '/' || r == '\\' }) {
		if plain, _ := url.PathUnescape(segment); plain == "." || plain == ".." || strings.EqualFold(plain, "node_modules") {
			return true
		}
	}
	return false
}

func (l *lookup) invalidTarget(target string, needsDot bool) *Error {
	message := fmt.Sprintf(`Invalid "%s" target %s defined for '%s'`, l.field, target, l.key)
	if l.key == "." {
		message = `Invalid "exports" main target ` + target + " defined"
	}
	message += " in the package config " + l.pkg.File() + importedFrom(l.parentURL)
	if needsDot {
		message += `; targets must start with "./"`
	}
	return &Error{Code: invalidTargetCode, Message: message}
}

func (l *lookup) invalidConfig(reason string) *Error {
	context := ""
	if l.parentURL != "" {
		context = " while importing " + l.parentURL
	}
	return invalidPackage(l.pkg.Directory, context, errors.New(reason))
}

func hasCode(err error, code string) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && failure.Code == code
}
