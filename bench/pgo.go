package main

import (
	"bytes"
	"os"
	"path/filepath"

	"github.com/google/pprof/profile"
)

const pgoPath = "cmd/minijs/default.pgo"

// writeProfile runs each workload once under Go's profiler, and merges the profiles.
func writeProfile(binary string, chosen []workload, folder string) error {
	profiles := make([]*profile.Profile, len(chosen))
	for i, w := range chosen {
		var err error
		if profiles[i], err = profileOf(binary, w, folder); err != nil {
			return err
		}
	}
	merged, err := profile.Merge(profiles)
	if err != nil {
		return err
	}
	// The file is committed, and the compiler goes by function names, not by paths.
	for _, mapping := range merged.Mapping {
		mapping.File = filepath.Base(mapping.File)
	}
	for _, function := range merged.Function {
		function.Filename = filepath.Base(function.Filename)
	}
	var encoded bytes.Buffer
	if err := merged.Write(&encoded); err != nil {
		return err
	}
	return os.WriteFile(pgoPath, encoded.Bytes(), 0o644)
}

func profileOf(binary string, w workload, folder string) (*profile.Profile, error) {
	path := filepath.Join(folder, w.script+".pprof")
	if _, err := w.measure(trial{contender{"minijs", []string{binary, "--go-prof=" + path}}, w, folder}); err != nil {
		return nil, err
	}
	encoded, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return profile.ParseData(encoded)
}
