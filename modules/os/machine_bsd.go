//go:build !linux

package os

// The machine's figures on macOS and the BSDs, from sysctl.

import (
	"cmp"
	"encoding/binary"
	"os"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sys/unix"
)

var dlopenFlags = func() []constant {
	if runtime.GOOS == "darwin" {
		return []constant{{"RTLD_LAZY", 1}, {"RTLD_NOW", 2}, {"RTLD_GLOBAL", 8}, {"RTLD_LOCAL", 4}}
	}
	return []constant{{"RTLD_LAZY", 1}, {"RTLD_NOW", 2}, {"RTLD_GLOBAL", 256}, {"RTLD_LOCAL", 0}}
}()

// sysctlNumber reads the first of the names that this system has.
func sysctlNumber(names ...string) uint64 {
	for _, name := range names {
		switch raw, _ := unix.SysctlRaw(name); len(raw) {
		case 4:
			return uint64(binary.NativeEndian.Uint32(raw))
		case 8:
			return binary.NativeEndian.Uint64(raw)
		}
	}
	return 0
}

func totalMemory() uint64 { return sysctlNumber("hw.memsize", "hw.physmem") }

func freeMemory() uint64 {
	return sysctlNumber("vm.page_free_count", "vm.stats.vm.v_free_count") * uint64(os.Getpagesize())
}

func uptime() float64 {
	boot, err := unix.SysctlTimeval("kern.boottime")
	if err != nil {
		return 0
	}
	return time.Since(time.Unix(boot.Unix())).Truncate(time.Second).Seconds()
}

func loadAverages() (load [3]float64) {
	const scale = 1 << 11 // FSCALE
	if raw, _ := unix.SysctlRaw("vm.loadavg"); len(raw) >= 4*len(load) {
		for i := range load {
			load[i] = float64(binary.NativeEndian.Uint32(raw[4*i:])) / scale
		}
	}
	return load
}

func availableParallelism(cpus int) int { return cpus }

// processors leaves the times at zero: macOS gives them only through Mach calls, which need cgo.
func processors() []processor {
	brand, _ := unix.Sysctl("machdep.cpu.brand_string")
	model, _ := unix.Sysctl("hw.model")
	megahertz := cmp.Or(sysctlNumber("hw.clockrate"), sysctlNumber("hw.cpufrequency")/1e6)
	return slices.Repeat([]processor{{model: cmp.Or(brand, model), megahertz: int(megahertz)}}, runtime.NumCPU())
}

func niceness(priority int) int { return priority }

func setPriority(pid, priority int) error { return unix.Setpriority(unix.PRIO_PROCESS, pid, priority) }
