package dns

// Names of ports.

import (
	"os"
	"strings"
)

// serviceName returns the system's name for a TCP port, or else the number.
// Package net looks only from name to port.
func serviceName(port string) string {
	table, _ := os.ReadFile("/etc/services")
	for line := range strings.Lines(string(table)) {
		if fields := strings.Fields(line); len(fields) > 1 && fields[1] == port+"/tcp" && fields[0][0] != '#' {
			return fields[0]
		}
	}
	return port
}
