package path

// The Windows style of path.

import (
	"iter"
	"path"
	"slices"
	"strings"
)

const eitherSlash = `\/`

type windows struct{ cwd func() string }

func (windows) separators() string          { return eitherSlash }
func (windows) delimiter() string           { return ";" }
func (windows) withSlashes(p string) string { return strings.ReplaceAll(p, `\`, "/") }

func slashAt(p string, at int) bool { return at >= 0 && at < len(p) && (p[at] == '/' || p[at] == '\\') }

func (windows) driveLength(p string) int {
	if len(p) >= 2 && p[1] == ':' && p[0]|0x20 >= 'a' && p[0]|0x20 <= 'z' {
		return 2
	}
	return 0
}

func (s windows) isAbsolute(p string) bool { return slashAt(p, s.driveLength(p)) }

// cutShare takes `\\server\share` off the start of p.
func cutShare(p string) (server, share, rest string, ok bool) {
	if !slashAt(p, 0) || !slashAt(p, 1) {
		return "", "", p, false
	}
	server, rest = cutName(p[2:])
	share, rest = cutName(strings.TrimLeft(rest, eitherSlash))
	return server, share, rest, server != "" && share != ""
}

func cutName(p string) (name, rest string) {
	if at := strings.IndexAny(p, eitherSlash); at >= 0 {
		return p[:at], p[at:]
	}
	return p, ""
}

func (s windows) rootLength(p string) int {
	length := s.driveLength(p)
	if _, _, rest, ok := cutShare(p); ok {
		length = len(p) - len(rest)
	}
	if slashAt(p, length) {
		length++
	}
	return length
}

// A rooted path is split after its drive, share or namespace.
type rooted struct {
	device, tail string
	absolute     bool
}

func (s windows) split(p string) rooted {
	if server, share, rest, ok := cutShare(p); ok {
		if server == "." || server == "?" {
			return rooted{`\\` + server, p[4:], true}
		}
		return rooted{`\\` + server + `\` + share, rest, true}
	}
	drive := s.driveLength(p)
	return rooted{p[:drive], p[drive:], slashAt(p, drive)}
}

// clean resolves the dots in the tail, which is left empty if nothing remains.
func (s windows) clean(r rooted) string {
	tail := strings.TrimLeft(s.withSlashes(r.tail), "/")
	if r.absolute {
		tail = path.Clean("/" + tail)
	} else if tail = path.Clean(tail); tail == "." {
		tail = ""
	}
	return strings.ReplaceAll(tail, "/", `\`)
}

// reservedLength measures a leading device name with its colon, such as "COM1:".
func reservedLength(p string) int {
	name, _, found := strings.Cut(p, ":")
	upper := strings.ToUpper(name)
	isPort := (strings.HasPrefix(upper, "COM") || strings.HasPrefix(upper, "LPT")) &&
		slices.Contains(strings.Split("123456789¹²³", ""), upper[3:])
	if found && (isPort || slices.Contains([]string{"CON", "PRN", "AUX", "NUL"}, upper)) {
		return len(name) + 1
	}
	return 0
}

func (s windows) normalize(p string) string {
	r, reserved := s.split(p), reservedLength(p)
	if reserved > 0 {
		r = rooted{device: p[:reserved], tail: p[reserved:]}
	} else if n := reservedLength(r.tail); n > 0 && len(r.device) == 3 {
		r.device, r.tail = `\\?\`+r.tail[:n], r.tail[n:]
	}
	tail := s.clean(r)
	if tail == "" {
		tail = "."
	}
	if tail != `\` && slashAt(p, len(p)-1) {
		tail += `\`
	}
	// A relative path must not come out looking like a drive or a device.
	looksRooted := s.driveLength(tail) > 0 || strings.Contains(s.withSlashes(p)+"/", ":/")
	if reserved > 0 || !r.absolute && r.device == "" && looksRooted {
		return `.\` + r.device + tail
	}
	return r.device + tail
}

func (s windows) join(parts []string) string {
	joined := strings.Join(parts, `\`)
	// Only the first part can make the result a share.
	if slashAt(joined, 0) && (len(parts[0]) < 3 || !slashAt(joined, 1) || slashAt(joined, 2)) {
		joined = `\` + strings.TrimLeft(joined, eitherSlash)
	}
	for segment := range strings.SplitSeq(joined, `\`) {
		if reservedLength(segment) > 0 {
			return strings.ReplaceAll(joined, "/", `\`)
		}
	}
	return s.normalize(joined)
}

func (s windows) resolve(backwards iter.Seq[string]) string {
	var result rooted
	var tails []string
	prepend := func(p string) (done bool) {
		r := s.split(p)
		if r.device != "" && result.device != "" && !strings.EqualFold(r.device, result.device) {
			return false
		}
		if result.device == "" {
			result.device = r.device
		}
		if !result.absolute {
			tails, result.absolute = append(tails, r.tail), r.absolute
		}
		return result.absolute && result.device != ""
	}
	done := false
	for p := range backwards {
		if done = prepend(p); done {
			break
		}
	}
	if !done && !prepend(s.cwd()) && result.device != "" {
		prepend(`\`)
	}
	slices.Reverse(tails)
	result.tail = strings.Join(tails, `\`)
	if resolved := result.device + s.clean(result); resolved != "" {
		return resolved
	}
	return "."
}

func (s windows) relative(from, to string) string {
	from, to = s.resolve(only(from)), s.resolve(only(to))
	relative, shared := relativeSegments(s, from, to, sameName)
	if shared == 0 && from != `\` && to != `\` {
		return to
	}
	return relative
}

// sameName folds case as JavaScript's toLowerCase does, where İ becomes two characters.
func sameName(a, b string) bool {
	fold := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "İ", "i\u0307")) }
	return strings.Compare(fold(a), fold(b)) == 0
}

func (s windows) namespaced(p string) string {
	if p == "" {
		return p
	}
	resolved := s.resolve(only(p))
	switch {
	case len(resolved) <= 2:
		return p
	case strings.HasPrefix(resolved, `\\`) && resolved[2] != '?' && resolved[2] != '.':
		return `\\?\UNC\` + resolved[2:]
	case s.driveLength(resolved) > 0 && resolved[2] == '\\':
		return `\\?\` + resolved
	}
	return resolved
}
