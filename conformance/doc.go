// Package conformance tests minijs from outside, through its binary.
//
// A case is a script in cases/ or apps/ beside a .out file, which holds what
// Node 24 wrote to stdout and then its exit status. See docs/testing.md.
package conformance
