package fs

// The objects that operations return: Stats, StatFs and Dirent.

import (
	"io/fs"
	"math"
	"math/big"
	"time"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host/engine"
)

// A status is what stat reports, in the same form on every system.
type status struct {
	dev, mode, nlink, uid, gid, rdev, blksize, ino, size, blocks uint64
	// times are of access, modification, change and birth.
	times [4]timestamp
}

type timestamp struct{ seconds, nanoseconds int64 }

func (s *status) kind() uint64 { return s.mode & unix.S_IFMT }

// redate replaces the time of modification, and each other time that is the same.
func (s *status) redate(convert func(time.Time) time.Time) {
	modified := s.times[1]
	converted := convert(time.Unix(modified.seconds, modified.nanoseconds))
	for i := range s.times {
		if s.times[i] == modified {
			s.times[i] = timestamp{converted.Unix(), int64(converted.Nanosecond())}
		}
	}
}

func (s *status) setFrom(raw *unix.Stat_t, birth unix.Timespec) {
	*s = status{
		dev: widen(raw.Dev), mode: widen(raw.Mode), nlink: widen(raw.Nlink), uid: widen(raw.Uid), gid: widen(raw.Gid),
		rdev: widen(raw.Rdev), blksize: widen(raw.Blksize), ino: raw.Ino, size: widen(raw.Size), blocks: widen(raw.Blocks),
	}
	for i, moment := range [...]unix.Timespec{raw.Atim, raw.Mtim, raw.Ctim, birth} {
		s.times[i].seconds, s.times[i].nanoseconds = moment.Unix()
	}
}

// widen takes a field whose type differs between systems.
func widen[T int32 | int64 | uint16 | uint32 | uint64](n T) uint64 { return uint64(n) }

var (
	countNames = [...]string{"dev", "mode", "nlink", "uid", "gid", "rdev", "blksize", "ino", "size", "blocks"}
	dateNames  = [...]string{"atime", "mtime", "ctime", "birthtime"}
	msNames    = [...]string{"atimeMs", "mtimeMs", "ctimeMs", "birthtimeMs"}
)

// kinds are the tests that Stats and Dirent share. A kind's index, plus one, is
// its number in a Dirent.
var kinds = [...]struct {
	test   string
	bits   int64
	goMode fs.FileMode
}{
	{"isFile", unix.S_IFREG, 0},
	{"isDirectory", unix.S_IFDIR, fs.ModeDir},
	{"isSymbolicLink", unix.S_IFLNK, fs.ModeSymlink},
	{"isFIFO", unix.S_IFIFO, fs.ModeNamedPipe},
	{"isSocket", unix.S_IFSOCK, fs.ModeSocket},
	{"isCharacterDevice", unix.S_IFCHR, fs.ModeDevice | fs.ModeCharDevice},
	{"isBlockDevice", unix.S_IFBLK, fs.ModeDevice},
}

func direntType(mode fs.FileMode) goja.Value {
	for i, kind := range kinds {
		if kind.goMode == mode {
			return engine.Int(i + 1)
		}
	}
	return engine.Int(0)
}

// classes holds the prototypes of the objects that operations return.
type classes struct {
	stats, bigIntStats, statFs, dirent *goja.Object
	direntType                         *goja.Symbol
}

func (f *fileSystem) exportClasses() {
	f.classes.stats = f.statsClass("Stats")
	engine.Set(f.exports, "Stats", f.classes.stats.Get("constructor"))

	f.classes.direntType = goja.NewSymbol("type")
	f.classes.dirent = f.class("Dirent", func(js goja.ConstructorCall) {
		f.fillDirent(js.This, js.Argument(0), js.Argument(1), js.Argument(2))
	})
	for i, kind := range kinds {
		f.rt.SetMethod(f.classes.dirent, kind.test, 0, func(js goja.FunctionCall) goja.Value {
			return engine.Bool(engine.Int(i + 1).StrictEquals(engine.OrUndefined(js.This.ToObject(f.rt.VM).GetSymbol(f.classes.direntType))))
		})
	}
	engine.Set(f.exports, "Dirent", f.classes.dirent.Get("constructor"))
}

// constructor makes a function that works with or without `new`.
func (f *fileSystem) constructor(name string, construct func(goja.ConstructorCall) *goja.Object) *goja.Object {
	constructor := f.rt.VM.ToValue(construct).(*goja.Object)
	engine.Check(constructor.DefineDataProperty("name", engine.String(name), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	return constructor
}

// class returns the prototype of a new constructor.
func (f *fileSystem) class(name string, initialize func(goja.ConstructorCall)) *goja.Object {
	return f.constructor(name, func(js goja.ConstructorCall) *goja.Object {
		initialize(js)
		return nil
	}).Get("prototype").(*goja.Object)
}

func (f *fileSystem) statsClass(name string) *goja.Object {
	rt := f.rt
	prototype := f.class(name, func(js goja.ConstructorCall) {
		f.rt.Deprecate("fs.Stats constructor is deprecated.", "DEP0180")
		for at, field := range append(countNames[:], msNames[:]...) {
			engine.Set(js.This, field, js.Argument(at))
		}
	})
	number := func(stats goja.Value, field string) float64 {
		value := property(stats, field)
		if goja.IsBigInt(value) {
			return float64(value.Export().(*big.Int).Int64())
		}
		return value.ToFloat()
	}
	for _, kind := range kinds {
		rt.SetFunc(prototype, kind.test, 0, func(js goja.FunctionCall) goja.Value {
			return engine.Bool(int64(number(js.This, "mode"))&unix.S_IFMT == kind.bits)
		})
	}
	for i, dateName := range dateNames {
		keep := func(stats, date goja.Value) goja.Value {
			_ = stats.ToObject(rt.VM).DefineDataProperty(dateName, date, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_TRUE) // unless frozen
			return date
		}
		rt.SetAccessor(prototype, dateName, true, func(js goja.FunctionCall) goja.Value {
			if js.This == prototype {
				return nil
			}
			return keep(js.This, rt.Construct(rt.VM.Get("Date"), engine.Float(math.Floor(number(js.This, msNames[i])+0.5))))
		}, func(js goja.FunctionCall) goja.Value { return keep(js.This, js.Argument(0)) })
	}
	return prototype
}

func (f *fileSystem) count(n uint64, bigint bool) goja.Value {
	if bigint {
		return f.rt.VM.ToValue(new(big.Int).SetUint64(n))
	}
	return engine.Float(float64(n))
}

func (f *fileSystem) newStats(s *status, bigint bool) goja.Value {
	s.redate(f.rt.FileTime)
	prototype := f.classes.stats
	if bigint {
		if f.classes.bigIntStats == nil {
			f.classes.bigIntStats = f.statsClass("BigIntStats")
		}
		prototype = f.classes.bigIntStats
	}
	stats := f.rt.VM.CreateObject(prototype)
	for i, n := range [...]uint64{s.dev, s.mode, s.nlink, s.uid, s.gid, s.rdev, s.blksize, s.ino, s.size, s.blocks} {
		engine.Set(stats, countNames[i], f.count(n, bigint))
	}
	for i, time := range s.times {
		if bigint {
			engine.Set(stats, msNames[i], f.rt.VM.ToValue(big.NewInt(time.seconds*1e3+time.nanoseconds/1e6)))
		} else {
			engine.Set(stats, msNames[i], engine.Float(float64(time.seconds)*1e3+float64(time.nanoseconds)/1e6))
		}
	}
	if bigint {
		for i, time := range s.times {
			ns := new(big.Int).Mul(big.NewInt(time.seconds), big.NewInt(1e9))
			engine.Set(stats, dateNames[i]+"Ns", f.rt.VM.ToValue(ns.Add(ns, big.NewInt(time.nanoseconds))))
		}
	}
	return stats
}

func (f *fileSystem) newStatFs(s *unix.Statfs_t, bigint bool) goja.Value {
	if f.classes.statFs == nil {
		f.classes.statFs = f.class("StatFs", func(goja.ConstructorCall) {})
	}
	object := f.rt.VM.CreateObject(f.classes.statFs)
	names := [...]string{"type", "bsize", "frsize", "blocks", "bfree", "bavail", "files", "ffree"}
	for i, n := range [...]uint64{widen(s.Type), widen(s.Bsize), fragmentSize(s), s.Blocks, s.Bfree, widen(s.Bavail), s.Files, widen(s.Ffree)} {
		engine.Set(object, names[i], f.count(n, bigint))
	}
	return object
}

func (f *fileSystem) newDirent(name, kind, folder goja.Value) goja.Value {
	dirent := f.rt.VM.CreateObject(f.classes.dirent)
	f.fillDirent(dirent, name, kind, folder)
	return dirent
}

func (f *fileSystem) fillDirent(dirent *goja.Object, name, kind, folder goja.Value) {
	engine.Set(dirent, "name", name)
	engine.Set(dirent, "parentPath", folder)
	engine.Check(dirent.SetSymbol(f.classes.direntType, kind))
}
