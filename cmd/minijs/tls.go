package main

// The flags that set the defaults of tls.

import "errors"

func (c *command) tlsFlags() (flags []flag) {
	checkRange := func(string) error {
		if c.has("tls-min-v1.3") && c.has("tls-max-v1.2") {
			return errors.New("leaves no version: either --tls-min-v1.3 or --tls-max-v1.2 can be used, not both")
		}
		return nil
	}
	for _, name := range [...]string{"tls-min-v1.0", "tls-min-v1.1", "tls-min-v1.2", "tls-min-v1.3", "tls-max-v1.2", "tls-max-v1.3"} {
		flags = append(flags, flag{name: name, set: c.keep(name, checkRange)})
	}
	for _, name := range [...]string{"tls-cipher-list", "tls-keylog"} {
		flags = append(flags, flag{name: name, takes: needsValue, set: c.keep(name, ignore)})
	}
	return flags
}
