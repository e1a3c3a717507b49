package inspect

// Breaks items into lines and columns.

import (
	"math"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"minijs/modules/util/internal/text"
)

// The numbers in this file are Node's: other ones would break lines elsewhere.
const (
	// lineSlack is the room left on a line for the key in front of it.
	lineSlack = 10
	// shortList is the most items that are never set in columns.
	shortList  = 6
	maxColumns = 15
	// cellAspect is how much higher than wide a character is.
	cellAspect = 2.5
	separator  = ", "
)

func (p *printer) layOut(s *shape, parts []string) string {
	if p.packed {
		return p.pack(s, parts)
	}
	open := s.open
	if s.heading != "" {
		open = s.heading + " " + open
	}
	if p.compact > 0 {
		if rows := p.columns(s.list, parts); rows != nil {
			parts = rows
		} else if innermost := float64(p.lastOpened-p.level) < p.compact; innermost && !p.unfolded &&
			p.fits(s, parts, len(parts)+p.indent+text.Length(s.open)+text.Length(s.heading)+lineSlack) &&
			!slices.ContainsFunc(parts, isMultiline) {
			return open + " " + strings.Join(parts, separator) + " " + s.close
		}
	}
	newline := p.newline()
	return open + newline + "  " + strings.Join(parts, ","+newline+"  ") + newline + s.close
}

// pack is the layout of `compact: true`.
func (p *printer) pack(s *shape, parts []string) string {
	open := strings.TrimSuffix(s.open+" "+s.heading, " ")
	if p.fits(s, parts, 0) {
		return open + " " + strings.Join(parts, separator) + " " + s.close
	}
	newline := p.newline() + "  "
	first := newline
	if len(open) == 1 {
		first = " "
	}
	return open + first + strings.Join(parts, ","+newline) + " " + s.close
}

func isMultiline(s string) bool { return strings.Contains(s, "\n") }

func (p *printer) fits(s *shape, parts []string, taken int) bool {
	length := taken + len(parts)
	if float64(length+len(parts)) > p.breakLength {
		return false
	}
	for _, part := range parts {
		if hasBlock(part) {
			length += minBlock
		}
		if length += text.Length(p.uncolored(part)); float64(length) > p.breakLength {
			return false
		}
	}
	return !isMultiline(s.heading)
}

func (p *printer) uncolored(s string) string {
	if p.colors {
		return text.StripEscapes(s)
	}
	return s
}

func (p *printer) width(s string) int { return text.Width(p.uncolored(s)) }

// columns sets a long list of short items as a table. It returns nil when they
// do not suit one.
func (p *printer) columns(list *goja.Object, parts []string) (rows []string) {
	if list == nil || len(parts) <= shortList || slices.ContainsFunc(parts, hasBlock) {
		return nil
	}
	cells := parts
	if len(parts) > p.maxItems {
		cells = parts[:len(parts)-1] // "... more items" has a row to itself
	}
	widths := make([]int, len(cells))
	for i, cell := range cells {
		widths[i] = p.width(cell)
	}
	columns := p.columnCount(widths, len(parts))
	if columns <= 1 {
		return nil
	}
	columnWidths := make([]int, columns)
	for i, width := range widths {
		columnWidths[i%columns] = max(columnWidths[i%columns], width)
	}
	alignRight := startsWithNumbers(list, len(parts))
	var row strings.Builder
	for i, cell := range cells {
		padding := strings.Repeat(" ", columnWidths[i%columns]-widths[i])
		if alignRight {
			cell, padding = padding+cell, ""
		}
		if row.WriteString(cell); (i+1)%columns != 0 && i+1 < len(cells) {
			row.WriteString(separator + padding)
		} else {
			rows = append(rows, row.String())
			row.Reset()
		}
	}
	return append(rows, parts[len(cells):]...)
}

// columnCount aims at a block that looks square.
func (p *printer) columnCount(widths []int, parts int) int {
	cell, total := float64(slices.Max(widths)+len(separator)), 0.0
	for _, width := range widths {
		total += float64(width + len(separator))
	}
	room := p.breakLength - float64(p.indent)
	if uneven := total/cell <= 5 && slices.Max(widths) > 6; uneven || !(3*cell < room) {
		return 1
	}
	typical := max(cell-3-math.Sqrt(cell-total/float64(parts)), 1)
	square := math.Round(math.Sqrt(cellAspect*typical*float64(len(widths))) / typical)
	return int(min(square, math.Floor(room/cell), 4*p.compact, maxColumns))
}

func startsWithNumbers(list *goja.Object, count int) bool {
	for i := range int64(count) {
		if item := list.GetIdx(i); item == nil || !goja.IsNumber(item) && !goja.IsBigInt(item) {
			return false
		}
	}
	return true
}
