// Command vet runs the analyzers of `go vet` on types that it reads from source. For another
// system that is several times quicker than `go vet`, which first compiles every dependency.
package main

import (
	"golang.org/x/tools/go/analysis/multichecker"
	"golang.org/x/tools/go/analysis/suite/vet"
)

func main() { multichecker.Main(vet.Suite...) }
