package main

// --run: runs a script of the nearest package.json.

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sys/unix"

	"minijs/host/resolve"
)

// runPackageScript replaces this process with the script's shell, so it returns only on failure.
func runPackageScript(name string, args []string) error {
	manifest, programFolders, err := findManifest()
	if err != nil {
		return err
	}
	script, err := readPackageScript(manifest, name)
	if err != nil {
		return err
	}
	if len(args) > 0 {
		script += " " + shellWords(args)
	}
	if err := errors.Join(
		os.Setenv("PATH", strings.Join(append(programFolders, os.Getenv("PATH")), ":")),
		os.Setenv("NODE_RUN_SCRIPT_NAME", name),
		os.Setenv("NODE_RUN_PACKAGE_JSON_PATH", manifest),
		os.Chdir(filepath.Dir(manifest)),
	); err != nil {
		return err
	}
	return unix.Exec("/bin/sh", []string{"sh", "-c", script}, os.Environ())
}

// findManifest returns the nearest package.json, and every node_modules/.bin from here to the root.
func findManifest() (manifest string, programFolders []string, err error) {
	start, err := unix.Getwd()
	if err != nil {
		return "", nil, err
	}
	for folder, below := start, ""; folder != below; folder, below = filepath.Dir(folder), folder {
		if path := filepath.Join(folder, "node_modules", ".bin"); exists(path) {
			programFolders = append(programFolders, path)
		}
		if path := filepath.Join(folder, "package.json"); manifest == "" && exists(path) {
			manifest = path
		}
	}
	if manifest == "" {
		return "", nil, fmt.Errorf("--run finds no package.json in %s or above it", start)
	}
	return manifest, programFolders, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func readPackageScript(manifest, name string) (string, error) {
	data, err := os.ReadFile(manifest)
	if err != nil {
		return "", err
	}
	var content struct{ Scripts map[string]json.RawMessage }
	if err := json.Unmarshal([]byte(resolve.Text(data)), &content); err != nil {
		return "", fmt.Errorf("cannot parse %s: %w", manifest, err)
	}
	var script string
	if raw, found := content.Scripts[name]; !found {
		names := slices.Sorted(maps.Keys(content.Scripts))
		return "", fmt.Errorf("missing script %q in %s\nIts scripts are: %s", name, manifest, strings.Join(names, ", "))
	} else if json.Unmarshal(raw, &script) != nil {
		return "", fmt.Errorf("the script %q in %s is not a string", name, manifest)
	}
	return script, nil
}
