package process

// The process's user and groups.

import (
	"fmt"
	"math"
	"os/user"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/libuv"
)

// defineCredentials uses package syscall, whose setters reach every thread.
func (p process) defineCredentials() {
	for _, c := range [...]struct {
		name, kind string
		get        func() int
		set        func(int) error
	}{
		{"uid", "User", syscall.Getuid, syscall.Setuid}, {"euid", "User", syscall.Geteuid, syscall.Seteuid},
		{"gid", "Group", syscall.Getgid, syscall.Setgid}, {"egid", "Group", syscall.Getegid, syscall.Setegid},
	} {
		p.method("get"+c.name, 0, func(goja.FunctionCall) goja.Value { return engine.Int(c.get()) })
		p.mainThreadMethod("set"+c.name, 1, func(call goja.FunctionCall) goja.Value {
			return p.checkCall(c.set(p.credential(call.Argument(0), "id", c.kind)), "set"+c.name)
		})
	}
	p.method("getgroups", 0, func(goja.FunctionCall) goja.Value {
		ids, err := syscall.Getgroups()
		p.checkCall(err, "getgroups")
		if !slices.Contains(ids, syscall.Getegid()) {
			ids = append(ids, syscall.Getegid())
		}
		groups := make([]goja.Value, len(ids))
		for i, id := range ids {
			groups[i] = engine.Int(id)
		}
		return p.rt.Array(groups...)
	})
	p.mainThreadMethod("setgroups", 1, func(call goja.FunctionCall) goja.Value {
		var ids []int
		for i, group := range engine.Elements(p.rt.Errors.CheckArray(call.Argument(0), "groups")) {
			ids = append(ids, p.credential(group, fmt.Sprintf("groups[%d]", i), "Group"))
		}
		return p.checkCall(syscall.Setgroups(ids), "setgroups")
	})
	p.mainThreadMethod("initgroups", 2, p.initgroups)
}

func (p process) initgroups(call goja.FunctionCall) goja.Value {
	p.checkCredentialType(call.Argument(0), "user")
	ids := []int{p.credential(call.Argument(1), "extraGroup", "Group")}
	if account, err := user.LookupId(strconv.Itoa(p.credential(call.Argument(0), "user", "User"))); err == nil {
		groups, _ := account.GroupIds()
		for _, group := range groups {
			id, _ := strconv.Atoi(group)
			ids = append(ids, id)
		}
	}
	return p.checkCall(syscall.Setgroups(ids), "initgroups")
}

func (p process) checkCall(err error, name string) goja.Value {
	if err != nil {
		failure, text := p.rt.Errors.Syscall(err, name), err.Error()
		engine.SetHidden(failure, "message", engine.String(libuv.ErrnoOf(err).Name()+", "+strings.ToUpper(text[:1])+text[1:]))
		panic(failure)
	}
	return nil
}

func (p process) checkCredentialType(value goja.Value, name string) {
	if !goja.IsNumber(value) && !goja.IsString(value) {
		panic(p.rt.Errors.InvalidArgType(name, value, "number", "string"))
	}
}

// credential returns the id of a "User" or "Group" given by number or name.
func (p process) credential(value goja.Value, name, kind string) int {
	p.checkCredentialType(value, name)
	if goja.IsNumber(value) {
		return int(p.rt.Errors.CheckInteger(value, name, 0, math.MaxUint32))
	}
	var found string
	if account, err := user.Lookup(value.String()); err == nil && kind == "User" {
		found = account.Uid
	} else if group, err := user.LookupGroup(value.String()); err == nil && kind == "Group" {
		found = group.Gid
	}
	id, err := strconv.Atoi(found)
	if err != nil {
		panic(p.rt.Errors.New(engine.Error, "ERR_UNKNOWN_CREDENTIAL", kind+" identifier does not exist: "+value.String()))
	}
	return id
}
