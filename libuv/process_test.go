package libuv_test

import (
	"errors"
	"os"
	"strconv"
	"testing"

	"golang.org/x/sys/unix"

	"minijs/libuv"
)

func shellCommand(script string, stdio ...libuv.Stdio) libuv.ProcessOptions {
	return libuv.ProcessOptions{File: "sh", Args: []string{"sh", "-c", script}, Env: os.Environ(), Stdio: stdio}
}

func TestChildTalksThroughPipesAndExitsInPoll(t *testing.T) {
	loop := newLoop(t)
	input, output := libuv.NewStream(loop), libuv.NewStream(loop)
	var exit libuv.Exit
	var phase libuv.Phase
	options := shellCommand(`cat; echo " $WORD in $PWD"; exit 3`, libuv.Stdio{Pipe: input}, libuv.Stdio{Pipe: output})
	options.Env, options.Dir = []string{"WORD=alone"}, "/"
	_, err := libuv.Spawn(loop, options, func(e libuv.Exit) { exit, phase = e, loop.Phase() })
	succeed(t, err)
	_, err = input.Write(nil, []byte("home"))
	succeed(t, err)
	input.Close(nil)
	printed := readAll(t, output)
	loop.Run()
	if printed.String() != "home alone in /\n" || exit != (libuv.Exit{Code: 3}) || phase != libuv.PhasePoll {
		t.Errorf("printed %q, then %+v in phase %v", printed, exit, phase)
	}
}

func TestKilledChildReportsItsSignalAndIsGone(t *testing.T) {
	loop := newLoop(t)
	var exit libuv.Exit
	child, err := libuv.Spawn(loop, shellCommand("exec sleep 60"), func(e libuv.Exit) { exit = e })
	succeed(t, err)
	succeed(t, child.Kill(unix.SIGTERM))
	loop.Run()
	if _, err := unix.Wait4(child.PID, nil, unix.WNOHANG, nil); exit.Signal != unix.SIGTERM || !errors.Is(err, unix.ECHILD) {
		t.Errorf("exit %+v, and waiting again gave %v", exit, err)
	}
	if err := child.Kill(unix.SIGTERM); !errors.Is(err, unix.ESRCH) {
		t.Errorf("a second kill gave %v", err)
	}
}

func TestEachLoopHearsOfItsOwnChildren(t *testing.T) {
	loops := []*libuv.Loop{newLoop(t), newLoop(t)}
	codes := map[int]int{}
	for code := range 10 {
		_, err := libuv.Spawn(loops[code%2], shellCommand("exit "+strconv.Itoa(code)), func(e libuv.Exit) { codes[code] = e.Code })
		succeed(t, err)
	}
	loops[0].Run()
	loops[1].Run()
	for code := range 10 {
		if got, ok := codes[code]; !ok || got != code {
			t.Errorf("child %d: code %d, reported %v", code, got, ok)
		}
	}
}

func TestFailedSpawnLeavesItsPipesAtTheirEnd(t *testing.T) {
	loop := newLoop(t)
	output := libuv.NewStream(loop)
	_, err := libuv.Spawn(loop, libuv.ProcessOptions{File: "no-such-program", Stdio: []libuv.Stdio{{}, {Pipe: output}}}, nil)
	readAll(t, output)
	loop.Run()
	if !errors.Is(err, unix.ENOENT) || !output.Closing() {
		t.Errorf("error %v, pipe ended %v", err, output.Closing())
	}
}
