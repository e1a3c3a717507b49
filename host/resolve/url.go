package resolve

// Converts between paths and file URLs.

import (
	"fmt"
	"net/url"
	"runtime"
	"strings"

	whatwg "github.com/nlnwa/whatwg-url/url"
)

// FileURL is url.pathToFileURL for an absolute path.
func FileURL(absolute string) string {
	var href strings.Builder
	href.WriteString("file://")
	for _, c := range []byte(absolute) {
		if c <= ' ' || c >= 0x7f || strings.IndexByte("\"#%<>?[\\]^`{|}~", c) >= 0 {
			fmt.Fprintf(&href, "%%%02X", c)
		} else {
			href.WriteByte(c)
		}
	}
	return href.String()
}

// splitURL separates the query and fragment from a URL.
func splitURL(href string) (location, suffix string) {
	if at := strings.IndexAny(href, "?#"); at >= 0 {
		return href[:at], href[at:]
	}
	return href, ""
}

// FilePath is url.fileURLToPath for a normalised URL.
func FilePath(href string) (string, error) {
	location, _ := splitURL(href)
	escaped, isFile := strings.CutPrefix(location, "file://")
	if !isFile {
		return "", &Error{Code: "ERR_INVALID_URL_SCHEME", Message: "The URL must be of scheme file", IsTypeError: true}
	}
	if !strings.HasPrefix(escaped, "/") {
		return "", &Error{
			Code: "ERR_INVALID_FILE_URL_HOST", IsTypeError: true,
			Message: `File URL host must be "localhost" or empty on ` + runtime.GOOS,
		}
	}
	file, err := url.PathUnescape(escaped)
	if err != nil {
		return "", &Error{Code: "ERR_INVALID_FILE_URL_PATH", Message: "File URL path is malformed: " + href, IsTypeError: true}
	}
	return file, nil
}

// Display shows a file URL as a path, and any other URL as it is.
func Display(href string) string {
	if file, err := FilePath(href); err == nil {
		return file
	}
	return href
}

// joinURL is new URL(reference, base).href. base may be empty.
func joinURL(base, reference string) (string, bool) {
	parsed, err := whatwg.ParseRef(base, reference)
	if err != nil {
		return "", false
	}
	return parsed.Href(false), true
}

// filePathOf is FilePath for a resolved specifier, which may not hide separators.
func filePathOf(href, parentURL string) (string, error) {
	location, _ := splitURL(href)
	if lower := strings.ToLower(location); strings.Contains(lower, "%2f") || strings.Contains(lower, "%5c") {
		return "", invalidSpecifier(strings.TrimPrefix(location, "file://"), `must not include encoded "/" or "\" characters`, parentURL)
	}
	return FilePath(href)
}

func importedFrom(parentURL string) string {
	if parentURL == "" {
		return ""
	}
	return " imported from " + Display(parentURL)
}

func invalidSpecifier(specifier, reason, parentURL string) *Error {
	return &Error{
		Code: "ERR_INVALID_MODULE_SPECIFIER", IsTypeError: true,
		Message: `Invalid module "` + specifier + `" ` + reason + importedFrom(parentURL),
	}
}
