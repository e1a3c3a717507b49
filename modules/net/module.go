// Package net is Node's net module: TCP and Unix sockets over package socket.
package net

import (
	"embed"
	"net/netip"
	"strings"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/libuv"
	"minijs/modules/internal/socket"
)

//go:embed *.js
var source embed.FS

// Module is require('net').
var Module = host.Module{Name: "net", Source: source, Binding: bind}

func bind(rt *host.Runtime, binding *goja.Object) {
	engine.Set(binding, "autoSelectFamily", engine.Bool(!rt.Options.Network.NoFamilyAutoselection))
	engine.Set(binding, "attemptTimeout", engine.Int(rt.Options.Network.AttemptTimeout))
	// createHandle(resource type, name of the call)
	rt.SetFunc(binding, "createHandle", 2, func(call goja.FunctionCall) goja.Value {
		return socket.NewStream(rt).Track(call.Argument(0).String(), call.Argument(1).String()).Object
	})
	// isHandle(value) is true for the handle of an unencrypted socket or server.
	rt.SetFunc(binding, "isHandle", 1, func(call goja.FunctionCall) goja.Value {
		conn := socket.Of(rt, call.Argument(0))
		return engine.Bool(conn != nil && conn.Transport() == socket.Transport(conn.Stream))
	})
	rt.SetFunc(binding, "descriptorKind", 1, func(call goja.FunctionCall) goja.Value {
		return engine.String(string(libuv.KindOf(int(call.Argument(0).ToInteger()))))
	})
	rt.SetFunc(binding, "describeErrno", 1, func(call goja.FunctionCall) goja.Value {
		errno, result := libuv.Errno(call.Argument(0).ToInteger()), rt.VM.NewObject()
		engine.Set(result, "code", engine.String(errno.Name()))
		engine.Set(result, "description", engine.String(errno.Error()))
		return result
	})
	rt.SetFunc(binding, "isIP", 1, func(call goja.FunctionCall) goja.Value {
		return engine.Int(ipVersion(call.Argument(0).String()))
	})
	// canonicalIP(text) is the shortest way to write a valid address.
	rt.SetFunc(binding, "canonicalIP", 1, func(call goja.FunctionCall) goja.Value {
		return engine.String(parseIP(call.Argument(0)).String())
	})
	// inRange(ip, first, last) and inSubnet(ip, network, prefix) take an IPv4
	// address and its IPv6-mapped form to be the same.
	rt.SetFunc(binding, "inRange", 3, func(call goja.FunctionCall) goja.Value {
		ip, first, last := parseIP(call.Argument(0)).Unmap(), parseIP(call.Argument(1)).Unmap(), parseIP(call.Argument(2)).Unmap()
		return engine.Bool(ip.Compare(first) >= 0 && ip.Compare(last) <= 0)
	})
	rt.SetFunc(binding, "inSubnet", 3, func(call goja.FunctionCall) goja.Value {
		ip, network := parseIP(call.Argument(0)), parseIP(call.Argument(1))
		bits := int(call.Argument(2).ToInteger()) + 128 - network.BitLen()
		return engine.Bool(netip.PrefixFrom(netip.AddrFrom16(network.As16()), bits).Contains(netip.AddrFrom16(ip.As16())))
	})
}

func parseIP(text goja.Value) netip.Addr {
	ip, _ := netip.ParseAddr(text.String())
	return ip.WithZone("")
}

// ipVersion returns 4, 6, or 0 for text that is no address.
func ipVersion(text string) int {
	const zoneCharacters = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-.:"
	ip, err := netip.ParseAddr(text)
	switch {
	case err != nil || strings.Trim(ip.Zone(), zoneCharacters) != "":
		return 0
	case ip.Is4():
		return 4
	}
	return 6
}
