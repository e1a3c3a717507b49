package inspect

// Sets long text aside while the levels around it are laid out.

import (
	"strconv"
	"strings"
)

const (
	// minBlock is the length from which text is set aside.
	minBlock = 16 << 10
	// blockMark surrounds a block's number. No JavaScript string becomes this byte.
	blockMark = "\xff"
)

// blocks holds long stretches of finished text, with a reference left in their
// place. Otherwise each level of a deep value would copy all the levels in it.
type blocks struct {
	texts []string
	size  int
}

// setAside returns text itself, or a reference that like text has several lines.
func (b *blocks) setAside(text string) string {
	if len(text) < minBlock || !isMultiline(text) {
		return text
	}
	b.texts, b.size = append(b.texts, text), b.size+len(text)
	return blockMark + strconv.Itoa(len(b.texts)-1) + "\n" + blockMark
}

func hasBlock(text string) bool { return strings.Contains(text, blockMark) }

func (b *blocks) expand(text string) string {
	if !hasBlock(text) {
		return text
	}
	return strings.Join(b.appendPieces(nil, text), "")
}

func (b *blocks) appendPieces(pieces []string, text string) []string {
	isReference := false
	for piece := range strings.SplitSeq(text, blockMark) {
		if !isReference {
			pieces = append(pieces, piece)
		} else if index, err := strconv.Atoi(strings.TrimSpace(piece)); err == nil && index < len(b.texts) {
			pieces = b.appendPieces(pieces, b.texts[index])
		}
		isReference = !isReference
	}
	return pieces
}
