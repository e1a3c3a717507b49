package fs

// fs.constants.

import (
	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host/engine"
)

type constant struct {
	name  string
	value int
}

func accessConstants() []constant {
	return []constant{{"F_OK", 0}, {"R_OK", 4}, {"W_OK", 2}, {"X_OK", 1}}
}

func portableConstants() []constant {
	return []constant{
		{"UV_FS_SYMLINK_DIR", 1}, {"UV_FS_SYMLINK_JUNCTION", 2}, {"UV_FS_O_FILEMAP", 0},
		{"UV_DIRENT_UNKNOWN", 0}, {"UV_DIRENT_FILE", 1}, {"UV_DIRENT_DIR", 2}, {"UV_DIRENT_LINK", 3},
		{"UV_DIRENT_FIFO", 4}, {"UV_DIRENT_SOCKET", 5}, {"UV_DIRENT_CHAR", 6}, {"UV_DIRENT_BLOCK", 7},
		{"O_RDONLY", unix.O_RDONLY}, {"O_WRONLY", unix.O_WRONLY}, {"O_RDWR", unix.O_RDWR}, {"O_CREAT", unix.O_CREAT},
		{"O_EXCL", unix.O_EXCL}, {"O_NOCTTY", unix.O_NOCTTY}, {"O_TRUNC", unix.O_TRUNC}, {"O_APPEND", unix.O_APPEND},
		{"O_DIRECTORY", unix.O_DIRECTORY}, {"O_NOFOLLOW", unix.O_NOFOLLOW}, {"O_SYNC", unix.O_SYNC},
		{"O_NONBLOCK", unix.O_NONBLOCK},
		{"S_IFMT", unix.S_IFMT}, {"S_IFREG", unix.S_IFREG}, {"S_IFDIR", unix.S_IFDIR}, {"S_IFCHR", unix.S_IFCHR},
		{"S_IFBLK", unix.S_IFBLK}, {"S_IFIFO", unix.S_IFIFO}, {"S_IFLNK", unix.S_IFLNK}, {"S_IFSOCK", unix.S_IFSOCK},
		{"S_IRWXU", unix.S_IRWXU}, {"S_IRUSR", unix.S_IRUSR}, {"S_IWUSR", unix.S_IWUSR}, {"S_IXUSR", unix.S_IXUSR},
		{"S_IRWXG", unix.S_IRWXG}, {"S_IRGRP", unix.S_IRGRP}, {"S_IWGRP", unix.S_IWGRP}, {"S_IXGRP", unix.S_IXGRP},
		{"S_IRWXO", unix.S_IRWXO}, {"S_IROTH", unix.S_IROTH}, {"S_IWOTH", unix.S_IWOTH}, {"S_IXOTH", unix.S_IXOTH},
		{"UV_FS_COPYFILE_EXCL", copyExclusive}, {"COPYFILE_EXCL", copyExclusive},
		{"UV_FS_COPYFILE_FICLONE", copyClone}, {"COPYFILE_FICLONE", copyClone},
		{"UV_FS_COPYFILE_FICLONE_FORCE", copyCloneOnly}, {"COPYFILE_FICLONE_FORCE", copyCloneOnly},
	}
}

func (f *fileSystem) exportConstants() {
	constants := f.rt.VM.CreateObject(nil)
	for _, group := range [][]constant{portableConstants(), systemConstants(), accessConstants()} {
		for _, c := range group {
			engine.Check(constants.DefineDataProperty(c.name, engine.Int(c.value), goja.FLAG_FALSE, goja.FLAG_FALSE, goja.FLAG_TRUE))
		}
	}
	engine.Set(f.exports, "constants", constants)
	for _, c := range accessConstants() {
		f.rt.SetAccessor(f.exports, c.name, false, func(goja.FunctionCall) goja.Value {
			f.rt.Deprecate("fs."+c.name+" is deprecated, use fs.constants."+c.name+" instead", "DEP0176")
			return engine.Int(c.value)
		}, nil)
	}
}
