// Package dns is Node's dns module. As in Node, a lookup asks the system's
// resolver and takes a thread of the pool, while a Resolver asks servers itself.
package dns

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"net"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/net/idna"

	"minijs/host"
	"minijs/host/engine"
	"minijs/libuv"
)

//go:embed *.js
var source embed.FS

// Module is require('dns').
var Module = host.Module{
	Name: "dns", Source: source, Binding: bind,
	Subpaths: []host.Subpath{{Specifier: "dns/promises", File: "promises.js"}},
}

func bind(rt *host.Runtime, binding *goja.Object) {
	bindResolver(rt, binding)
	engine.Set(binding, "resultOrder", engine.String(cmp.Or(rt.Options.Network.DNSResultOrder, "verbatim")))
	// Each ends with callback(code, errno, results), where code is undefined on success.
	submit := func(name, kind string, callback goja.Value, work func() ([]string, error)) {
		var results []string
		var err error
		rt.Submit(host.Request{
			Name: name, Type: kind, Kind: libuv.SlowIO,
			Work: func() { results, err = work() },
			Done: func() {
				if err != nil {
					errno := errnoOf(err)
					rt.Call(callback, nil, engine.String(errno.Name()), engine.Int(errno))
					return
				}
				rt.Call(callback, nil, goja.Undefined(), engine.Int(0), rt.StringArray(results))
			},
		})
	}
	// addressesOf(hostname, 'ip' | 'ip4' | 'ip6', callback)
	rt.SetFunc(binding, "addressesOf", 3, func(call goja.FunctionCall) goja.Value {
		hostname, network := call.Argument(0).String(), call.Argument(1).String()
		submit("dns.lookup", "GetAddrInfoReqWrap", call.Argument(2), func() ([]string, error) { return addressesOf(hostname, network) })
		return nil
	})
	// namesOf(ip, port, callback) gives [hostname, service].
	rt.SetFunc(binding, "namesOf", 3, func(call goja.FunctionCall) goja.Value {
		ip, port := call.Argument(0).String(), call.Argument(1).String()
		submit("dns.lookupService", "GetNameInfoReqWrap", call.Argument(2), func() ([]string, error) {
			names, err := net.LookupAddr(ip)
			if len(names) == 0 {
				return nil, errors.Join(err, libuv.EAINoName)
			}
			return []string{strings.TrimSuffix(names[0], "."), serviceName(port)}, nil
		})
		return nil
	})
}

func asciiName(hostname string) string {
	if ascii, err := idna.Lookup.ToASCII(hostname); err == nil {
		return ascii
	}
	return hostname // names with "_" fail the conversion, yet may resolve
}

func addressesOf(hostname, network string) ([]string, error) {
	found, err := net.DefaultResolver.LookupNetIP(context.Background(), network, asciiName(hostname))
	texts := make([]string, len(found))
	for i, ip := range found {
		texts[i] = ip.Unmap().String()
	}
	return texts, err
}

func errnoOf(err error) libuv.Errno {
	if failure, ok := errors.AsType[*net.DNSError](err); ok && !failure.IsNotFound {
		return libuv.EAIAgain
	}
	return libuv.EAINoName
}
