package os

// The machine's figures on Linux, from /proc and /sys.

import (
	"os"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

var dlopenFlags = [...]constant{{"RTLD_LAZY", 1}, {"RTLD_NOW", 2}, {"RTLD_GLOBAL", 256}, {"RTLD_LOCAL", 0}, {"RTLD_DEEPBIND", 8}}

// readText gives nothing for a file that cannot be read, so that its figures come out as zero.
func readText(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

// numberAt reads one of the blank-separated fields of text.
func numberAt(text string, index int) float64 {
	fields := strings.Fields(text)
	if index >= len(fields) {
		return 0
	}
	number, _ := strconv.ParseFloat(fields[index], 64)
	return number
}

// valuesOf collects the values of the "key: value" lines that have the key.
func valuesOf(text, key string) (values []string) {
	for line := range strings.Lines(text) {
		if name, value, _ := strings.Cut(line, ":"); strings.TrimSpace(name) == key {
			values = append(values, strings.TrimSpace(value))
		}
	}
	return values
}

func memory(key string) uint64 {
	return uint64(numberAt(strings.Join(valuesOf(readText("/proc/meminfo"), key), " "), 0)) * 1024
}

func freeMemory() uint64  { return memory("MemAvailable") }
func totalMemory() uint64 { return memory("MemTotal") }
func uptime() float64     { return numberAt(readText("/proc/uptime"), 0) }

func loadAverages() [3]float64 {
	text := readText("/proc/loadavg")
	return [...]float64{numberAt(text, 0), numberAt(text, 1), numberAt(text, 2)}
}

// availableParallelism lowers the number of usable CPUs to the control group's quota.
func availableParallelism(cpus int) int {
	_, group, _ := strings.Cut(strings.TrimSpace(readText("/proc/self/cgroup")), "0::")
	limit := readText("/sys/fs/cgroup" + group + "/cpu.max")
	if quota, period := numberAt(limit, 0), numberAt(limit, 1); quota > 0 && period > 0 {
		return max(min(cpus, int(quota/period)), 1)
	}
	return cpus
}

func processors() (list []processor) {
	const millisecondsPerTick = 10 // USER_HZ is 100 wherever Go runs
	models := valuesOf(readText("/proc/cpuinfo"), "model name")
	for line := range strings.Lines(readText("/proc/stat")) {
		name, ticks, _ := strings.Cut(line, " ")
		if name == "cpu" || !strings.HasPrefix(name, "cpu") {
			continue
		}
		kilohertz := numberAt(readText("/sys/devices/system/cpu/"+name+"/cpufreq/scaling_cur_freq"), 0)
		cpu := processor{megahertz: int(kilohertz / 1000)}
		if len(list) < len(models) {
			cpu.model = models[len(list)]
		}
		for i, column := range [...]int{0, 1, 2, 3, 5} {
			cpu.times[i] = int64(numberAt(ticks, column)) * millisecondsPerTick
		}
		list = append(list, cpu)
	}
	return list
}

// niceness undoes the bias that keeps the raw system call's result positive.
func niceness(priority int) int { return 20 - priority }

// setPriority covers all threads of this process, since Linux keeps a priority for each.
func setPriority(pid, priority int) error {
	err := unix.Setpriority(unix.PRIO_PROCESS, pid, priority)
	if err == nil && pid == os.Getpid() {
		threads, _ := os.ReadDir("/proc/self/task")
		for _, thread := range threads {
			id, _ := strconv.Atoi(thread.Name())
			_ = unix.Setpriority(unix.PRIO_PROCESS, id, priority) // it may have ended
		}
	}
	return err
}
