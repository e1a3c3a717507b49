package diff

// Runs a script as a server, for as long as a client needs it.

import (
	"context"
	"errors"
	"fmt"
	"net"
	"runtime"
	"time"

	"golang.org/x/sys/unix"

	"minijs/conformance/internal/launch"
)

const (
	probeInterval = 10 * time.Millisecond
	// quietTime is how long a server must print nothing before it is stopped.
	quietTime = 250 * time.Millisecond
	// quietWaits bounds that wait, for a server that never falls quiet.
	quietWaits = 8
)

func freePort() (int, error) {
	listener, err := net.Listen("tcp", ":0")
	if err != nil {
		return 0, err
	}
	return listener.Addr().(*net.TCPAddr).Port, listener.Close()
}

// serve leaves client zero if the server never listens.
func (t *trial) serve(ctx context.Context, command launch.Command) (server, client launch.Result, err error) {
	if isListening(t.port) {
		return server, client, fmt.Errorf("something else listens on port %d", t.port)
	}
	command.Env = []string{fmt.Sprint("PORT=", t.port)}
	var clientErr error
	command.Meanwhile = func(running context.Context, printed func() int) {
		for !isListening(t.port) {
			if !sleep(running, probeInterval) {
				return
			}
		}
		client, clientErr = launch.Command{
			Program: "/bin/sh", Args: []string{"-c", t.Client}, Env: command.Env, Timeout: t.Timeout,
		}.Run(ctx)
		for range quietWaits {
			if before := printed(); !sleep(running, quietTime) || printed() == before {
				return
			}
		}
	}
	server, err = command.Run(ctx)
	return server, client, errors.Join(err, clientErr)
}

// sleep returns false as soon as ctx ends.
func sleep(ctx context.Context, duration time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(duration):
		return true
	}
}

// isListening asks without connecting where it can, since a server would see that.
func isListening(port int) bool {
	if runtime.GOOS == "linux" {
		return refusesBind(unix.AF_INET, &unix.SockaddrInet4{Port: port}) || refusesBind(unix.AF_INET6, &unix.SockaddrInet6{Port: port})
	}
	connection, err := net.Dial("tcp", fmt.Sprint("localhost:", port))
	return err == nil && connection.Close() == nil
}

// refusesBind relies on Linux letting sockets with SO_REUSEADDR share an address
// until one of them listens, so the probe never keeps the server out.
func refusesBind(family int, address unix.Sockaddr) bool {
	fd, err := unix.Socket(family, unix.SOCK_STREAM, 0)
	if err != nil {
		return false
	}
	defer unix.Close(fd)
	_ = unix.SetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_REUSEADDR, 1)
	return errors.Is(unix.Bind(fd, address), unix.EADDRINUSE)
}
