package conformance

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	codeInMarkdown = regexp.MustCompile("(?s)```.*?```")
	localLink      = regexp.MustCompile(`\]\(([\w./-]*)(?:#([\w-]+))?\)`)
	heading        = regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation    = regexp.MustCompile(`[^\w -]`)
)

func proseOf(t *testing.T, page string) string {
	return codeInMarkdown.ReplaceAllString(readFile(t, page), "")
}

// anchorsOf names a page's headings as GitHub does.
func anchorsOf(t *testing.T, page string) (anchors []string) {
	for _, match := range heading.FindAllStringSubmatch(proseOf(t, page), -1) {
		anchors = append(anchors, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return anchors
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages, err := filepath.Glob("../docs/*.md")
	check(t, err)
	for _, page := range append(pages, "../README.md") {
		for _, link := range localLink.FindAllStringSubmatch(proseOf(t, page), -1) {
			target, anchor := filepath.Join(filepath.Dir(page), cmp.Or(link[1], filepath.Base(page))), link[2]
			if _, err := os.Stat(target); err != nil || anchor != "" && !slices.Contains(anchorsOf(t, target), anchor) {
				t.Errorf("%s has a broken link: %s", page, link[0][1:])
			}
		}
	}
}
