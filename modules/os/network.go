package os

// os.networkInterfaces().

import (
	"cmp"
	"net"
	"net/netip"
	"strconv"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

func (s system) networkInterfaces(goja.FunctionCall) goja.Value {
	const running = net.FlagUp | net.FlagRunning
	interfaces, err := net.Interfaces()
	s.check(err, "uv_interface_addresses")
	byName := s.VM.NewObject()
	for _, device := range interfaces {
		if device.Flags&running != running {
			continue
		}
		addresses, err := device.Addrs()
		s.check(err, "uv_interface_addresses")
		var list []goja.Value
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok {
				list = append(list, s.describeAddress(device, network))
			}
		}
		if len(list) > 0 {
			engine.Set(byName, device.Name, s.Array(list...))
		}
	}
	return byName
}

func (s system) describeAddress(device net.Interface, network *net.IPNet) goja.Value {
	family := "IPv6"
	if network.IP.To4() != nil {
		family = "IPv4"
	}
	mask, _ := netip.AddrFromSlice(network.Mask)
	prefix, _ := network.Mask.Size()
	entry := s.VM.NewObject()
	engine.Set(entry, "address", engine.String(network.IP.String()))
	engine.Set(entry, "netmask", engine.String(mask.String()))
	engine.Set(entry, "family", engine.String(family))
	engine.Set(entry, "mac", engine.String(cmp.Or(device.HardwareAddr.String(), "00:00:00:00:00:00")))
	engine.Set(entry, "internal", engine.Bool(device.Flags&net.FlagLoopback != 0))
	engine.Set(entry, "cidr", engine.String(network.IP.String()+"/"+strconv.Itoa(prefix)))
	if family == "IPv6" {
		scope := 0
		if network.IP.IsLinkLocalUnicast() {
			scope = device.Index
		}
		engine.Set(entry, "scopeid", engine.Int(scope))
	}
	return entry
}
