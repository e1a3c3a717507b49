package main

// --env-file, and the variables that stand for flags.

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"minijs/host/dotenv"
)

type envFile struct {
	path     string
	optional bool
}

// loadEnvFiles sets the variables that the environment lacks. Of two files, the
// later one wins.
func loadEnvFiles(files []envFile) error {
	loaded := map[string]bool{}
	for _, file := range files {
		text, err := os.ReadFile(file.path)
		switch missing := errors.Is(err, fs.ErrNotExist); {
		case missing && file.optional:
			fmt.Fprintf(os.Stderr, "%s not found. Continuing without it.\n", file.path)
		case missing:
			return fmt.Errorf("%s: not found", file.path)
		case err != nil:
			return err
		}
		for _, variable := range dotenv.Parse(string(text)) {
			if _, set := os.LookupEnv(variable.Name); !set || loaded[variable.Name] {
				loaded[variable.Name] = true
				if err := os.Setenv(variable.Name, variable.Value); err != nil {
					return fmt.Errorf("%s: cannot set %q: is the file UTF-8 text?", file.path, variable.Name)
				}
			}
		}
	}
	return nil
}

// readWarningEnvironment applies the variables that stand for warning flags.
func (c *command) readWarningEnvironment() {
	w := &c.options.Warnings
	w.NoWarnings = w.NoWarnings || os.Getenv("NODE_NO_WARNINGS") == "1"
	w.PendingDeprecation = w.PendingDeprecation || os.Getenv("NODE_PENDING_DEPRECATION") == "1"
	c.options.Loader.PreserveSymlinks = c.options.Loader.PreserveSymlinks || os.Getenv("NODE_PRESERVE_SYMLINKS") == "1"
	if w.RedirectTo == "" {
		w.RedirectTo = os.Getenv("NODE_REDIRECT_WARNINGS")
	}
}
