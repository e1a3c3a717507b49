package main

// Writes a profile as .cpuprofile, the Profile type of Chrome's DevTools protocol.

import (
	"encoding/json"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/google/pprof/profile"
)

type cpuProfile struct {
	Nodes []*cpuNode `json:"nodes"`
	// Times are in microseconds.
	StartTime  int64   `json:"startTime"`
	EndTime    int64   `json:"endTime"`
	Samples    []int   `json:"samples"`
	TimeDeltas []int64 `json:"timeDeltas"`
}

type cpuNode struct {
	ID            int         `json:"id"`
	CallFrame     callFrame   `json:"callFrame"`
	HitCount      int         `json:"hitCount"`
	Children      []int       `json:"children,omitempty"`
	PositionTicks []lineTicks `json:"positionTicks,omitempty"`

	// function is nil at the root. spent is its own time, in microseconds.
	function *profile.Function
	spent    int64
}

// A callFrame counts lines and columns from 0, and has -1 for what is unknown.
type callFrame struct {
	FunctionName string `json:"functionName"`
	ScriptID     string `json:"scriptId"`
	URL          string `json:"url"`
	LineNumber   int64  `json:"lineNumber"`
	ColumnNumber int    `json:"columnNumber"`
}

// lineTicks counts lines from 1.
type lineTicks struct {
	Line  int64 `json:"line"`
	Ticks int   `json:"ticks"`
}

// cpuProfileStep is the time that one written sample stands for, at most.
const cpuProfileStep = int64(time.Millisecond / time.Microsecond)

// writeCPUProfile lays the samples out by stack, because goja keeps no order of time.
func writeCPUProfile(sampled *profile.Profile, out io.Writer) error {
	p := &cpuProfile{Samples: []int{}, TimeDeltas: []int64{}}
	p.Nodes = []*cpuNode{{ID: 1, CallFrame: callFrame{FunctionName: "(root)", ScriptID: "0", LineNumber: -1, ColumnNumber: -1}}}
	frames := callFramesOf(sampled)
	for _, sample := range sampled.Sample {
		node, line := p.Nodes[0], int64(0)
		for _, location := range slices.Backward(sample.Location) {
			if at := location.Line[0]; at.Function.Filename != "node:root" {
				node, line = p.child(node, at.Function, frames[at.Function]), at.Line
			}
		}
		if node == p.Nodes[0] {
			node = p.child(node, nil, callFrame{FunctionName: "(program)", ScriptID: "0", LineNumber: -1, ColumnNumber: -1})
		}
		node.add(sample.Value[1]/int64(time.Microsecond), line)
	}
	var last int64
	p.layOut(p.Nodes[0], &last)
	return json.NewEncoder(out).Encode(p)
}

// callFramesOf places each function on its first sampled line, since goja does not say where it starts.
func callFramesOf(sampled *profile.Profile) map[*profile.Function]callFrame {
	frames, scripts := map[*profile.Function]callFrame{}, map[string]int{}
	for _, location := range sampled.Location {
		at := location.Line[0]
		frame, known := frames[at.Function]
		if !known {
			// goja numbers a name that it has used before.
			name := strings.TrimSuffix(at.Function.Name, "."+strconv.FormatUint(at.Function.ID, 10))
			frame = callFrame{FunctionName: strings.TrimPrefix(name, "<anonymous>"), URL: at.Function.Filename, LineNumber: at.Line - 1, ColumnNumber: -1}
			if filepath.IsAbs(frame.URL) {
				frame.URL = (&url.URL{Scheme: "file", Path: frame.URL}).String()
			}
			if scripts[frame.URL] == 0 {
				scripts[frame.URL] = len(scripts) + 1
			}
			frame.ScriptID = strconv.Itoa(scripts[frame.URL])
		}
		if frame.LineNumber = min(frame.LineNumber, at.Line-1); frame.FunctionName == "(idle)" {
			frame = callFrame{FunctionName: "(idle)", ScriptID: "0", LineNumber: -1, ColumnNumber: -1}
		}
		frames[at.Function] = frame
	}
	return frames
}

func (p *cpuProfile) child(parent *cpuNode, function *profile.Function, frame callFrame) *cpuNode {
	for _, id := range parent.Children {
		if p.Nodes[id-1].function == function {
			return p.Nodes[id-1]
		}
	}
	node := &cpuNode{ID: len(p.Nodes) + 1, CallFrame: frame, function: function}
	p.Nodes, parent.Children = append(p.Nodes, node), append(parent.Children, node.ID)
	return node
}

func (n *cpuNode) add(spent, line int64) {
	ticks := int((spent + cpuProfileStep - 1) / cpuProfileStep)
	n.spent, n.HitCount = n.spent+spent, n.HitCount+ticks
	if n.CallFrame.URL == "" {
		return
	}
	if at := slices.IndexFunc(n.PositionTicks, func(known lineTicks) bool { return known.Line == line }); at >= 0 {
		n.PositionTicks[at].Ticks += ticks
	} else {
		n.PositionTicks = append(n.PositionTicks, lineTicks{line, ticks})
	}
}

// layOut adds a node's samples and then its children's. A sample lasts until the next, so each delta is the last one's length.
func (p *cpuProfile) layOut(node *cpuNode, last *int64) {
	for range node.HitCount {
		p.Samples, p.TimeDeltas = append(p.Samples, node.ID), append(p.TimeDeltas, *last)
		*last = node.spent / int64(node.HitCount)
		p.EndTime += *last
	}
	for _, id := range node.Children {
		p.layOut(p.Nodes[id-1], last)
	}
}
