package process

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestGroupMemory(t *testing.T) {
	const noLimit = "9223372036854771712"
	for _, test := range []struct {
		name, membership, folder, files string
		limit, used                     uint64
	}{
		{"version 2", "0::/app\n", "app/", "max=900 high=max current=100", 900, 100},
		{"version 2, throttled sooner", "0::/app\n", "app/", "max=900 high=500 current=100", 500, 100},
		{"version 2, no limit", "0::/\n", "", "max=max high=max current=7", unlimited, 7},
		{"version 1", "5:cpu:/\n4:memory:/a:b\n0::/\n", "memory/a:b/", "limit_in_bytes=800 soft_limit_in_bytes=" + noLimit + " usage_in_bytes=50", 800, 50},
		{"version 1, in a container", "4:memory:/docker/1\n", "memory/", "limit_in_bytes=" + noLimit + " soft_limit_in_bytes=" + noLimit, unlimited, 0},
		{"no groups", "", "", "", 0, 0},
	} {
		root := fstest.MapFS{"proc/self/cgroup": {Data: []byte(test.membership)}}
		for file := range strings.FieldsSeq(test.files) {
			name, value, _ := strings.Cut(file, "=")
			root["sys/fs/cgroup/"+test.folder+"memory."+name] = &fstest.MapFile{Data: []byte(value + "\n")}
		}
		if limit, used := groupMemory(root); limit != test.limit || used != test.used {
			t.Errorf("%s: %d of %d, want %d of %d", test.name, used, limit, test.used, test.limit)
		}
	}
}
