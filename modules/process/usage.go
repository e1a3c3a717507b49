package process

// Clocks, and the use of CPU and memory.

import (
	"math/big"
	"os"
	"runtime"
	"time"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host/engine"
	"minijs/host/errcode"
)

// defineUsage adds the measures of time and memory.
func (p process) defineUsage() {
	p.method("uptime", 0, func(goja.FunctionCall) goja.Value { return engine.Float(p.rt.Loop.PreciseNow().Seconds()) })
	p.method("hrtime", 1, p.hrtime)
	p.rt.SetFunc(p.object.Get("hrtime").(*goja.Object), "bigint", 0, func(goja.FunctionCall) goja.Value {
		return p.rt.VM.ToValue(big.NewInt(int64(p.rt.Loop.PreciseNow())))
	})
	p.method("cpuUsage", 1, p.cpuUsage)
	p.method("resourceUsage", 0, p.resourceUsage)
	p.method("memoryUsage", 0, func(goja.FunctionCall) goja.Value {
		var heap runtime.MemStats
		runtime.ReadMemStats(&heap)
		// Buffers live on the Go heap with everything else, so nothing is external.
		return p.record(field{"rss", engine.Int(residentBytes())}, field{"heapTotal", engine.Int(heap.HeapSys - heap.HeapReleased)},
			field{"heapUsed", engine.Int(heap.HeapAlloc)}, field{"external", engine.Int(0)}, field{"arrayBuffers", engine.Int(0)})
	})
	p.rt.SetFunc(p.object.Get("memoryUsage").(*goja.Object), "rss", 0, func(goja.FunctionCall) goja.Value {
		return engine.Int(residentBytes())
	})
	p.method("constrainedMemory", 0, func(goja.FunctionCall) goja.Value {
		limit, _ := groupMemory(os.DirFS("/"))
		return engine.Float(float64(limit))
	})
	p.method("availableMemory", 0, func(goja.FunctionCall) goja.Value {
		limit, used := groupMemory(os.DirFS("/"))
		if limit == 0 || limit > uint64(p.rt.CallMethod(p.rt.Require("os"), "totalmem").ToInteger()) {
			return p.rt.CallMethod(p.rt.Require("os"), "freemem")
		}
		return engine.Int(limit - min(used, limit))
	})
}

func (p process) hrtime(call goja.FunctionCall) goja.Value {
	elapsed := p.rt.Loop.PreciseNow()
	if since := call.Argument(0); !goja.IsUndefined(since) {
		parts := engine.Elements(p.rt.Errors.CheckArray(since, "time"))
		if len(parts) != 2 {
			panic(p.rt.Errors.OutOfRange("time", "2", engine.Int(len(parts))))
		}
		elapsed -= time.Duration(parts[0].ToInteger())*time.Second + time.Duration(parts[1].ToInteger())
	}
	seconds, rest := elapsed/time.Second, elapsed%time.Second
	if rest < 0 {
		seconds, rest = seconds-1, rest+time.Second
	}
	return p.rt.Array(engine.Int(seconds), engine.Int(rest))
}

func selfUsage() (usage unix.Rusage) {
	_ = unix.Getrusage(unix.RUSAGE_SELF, &usage) // fails only on bad arguments
	return usage
}

func microseconds(t unix.Timeval) int64 { return time.Duration(t.Nano()).Microseconds() }

func (p process) cpuUsage(call goja.FunctionCall) goja.Value {
	since := func(name string, total unix.Timeval) field {
		previous := call.Argument(0)
		if !previous.ToBoolean() {
			return field{name, engine.Int(microseconds(total))}
		}
		value := engine.Get(p.rt.Errors.CheckObject(previous, "prevValue"), name)
		if !goja.IsNumber(value) {
			panic(p.rt.Errors.InvalidArgType("prevValue."+name, value, "number"))
		}
		if n := value.ToFloat(); !(n >= 0 && n <= errcode.MaxSafeInteger) {
			panic(p.rt.Errors.InvalidArgValue(engine.RangeError, "prevValue."+name, value, "is invalid"))
		}
		return field{name, engine.Int(microseconds(total) - value.ToInteger())}
	}
	usage := selfUsage()
	return p.record(since("user", usage.Utime), since("system", usage.Stime))
}

func (p process) resourceUsage(goja.FunctionCall) goja.Value {
	u := selfUsage()
	return p.record(
		field{"userCPUTime", engine.Int(microseconds(u.Utime))}, field{"systemCPUTime", engine.Int(microseconds(u.Stime))},
		field{"maxRSS", engine.Int(peakResidentBytes() >> 10)}, field{"sharedMemorySize", engine.Int(u.Ixrss)},
		field{"unsharedDataSize", engine.Int(u.Idrss)}, field{"unsharedStackSize", engine.Int(u.Isrss)},
		field{"minorPageFault", engine.Int(u.Minflt)}, field{"majorPageFault", engine.Int(u.Majflt)},
		field{"swappedOut", engine.Int(u.Nswap)}, field{"fsRead", engine.Int(u.Inblock)}, field{"fsWrite", engine.Int(u.Oublock)},
		field{"ipcSent", engine.Int(u.Msgsnd)}, field{"ipcReceived", engine.Int(u.Msgrcv)}, field{"signalsCount", engine.Int(u.Nsignals)},
		field{"voluntaryContextSwitches", engine.Int(u.Nvcsw)}, field{"involuntaryContextSwitches", engine.Int(u.Nivcsw)})
}

func peakResidentBytes() int {
	if runtime.GOOS == "darwin" {
		return int(selfUsage().Maxrss)
	}
	return int(selfUsage().Maxrss) << 10
}
