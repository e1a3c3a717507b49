package process

// Versions, paths and arguments.

import (
	"cmp"
	"os"
	"runtime"
	"strings"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

// defineIdentity says which program this is, and how it was started.
func (p process) defineIdentity() {
	executable, _ := os.Executable()
	text, yes, no := engine.String, engine.Bool(true), engine.Bool(false)
	p.set("title", text(cmp.Or(p.rt.Options.Title, os.Args[0])))
	p.set("version", text("v"+host.NodeVersion))
	p.lazy("versions", func() goja.Value {
		return p.record(field{"node", text(host.NodeVersion)}, field{"minijs", text(host.Version)},
			field{"go", text(strings.TrimPrefix(runtime.Version(), "go"))},
			// Those of the Node whose behaviour we follow. Packages choose their code by them.
			field{"v8", text("13.6.233.17")}, field{"uv", text("1.52.1")}, field{"modules", text("137")},
			// Packages test this to learn whether crypto exists. Zeros are how builds of
			// Node on another library say that it does, and is not OpenSSL.
			field{"openssl", text("0.0.0")})
	})
	p.set("arch", text(architecture()))
	p.set("platform", text(runtime.GOOS))
	p.lazy("release", func() goja.Value { return p.record(field{"name", text("node")}, field{"lts", text("Krypton")}) })
	p.lazy("features", func() goja.Value {
		typescript := text("transform")
		if p.rt.Options.Loader.NoStripTypes {
			typescript = no
		}
		return p.record(field{"inspector", no}, field{"debug", no}, field{"uv", yes}, field{"ipv6", yes},
			field{"tls_alpn", yes}, field{"tls_sni", yes}, field{"tls_ocsp", no}, field{"tls", yes},
			field{"openssl_is_boringssl", no}, field{"cached_builtins", no}, field{"require_module", engine.Bool(!p.rt.Options.Loader.NoRequireModule)},
			field{"typescript", typescript})
	})
	p.lazy("config", func() goja.Value {
		return p.record(
			field{"target_defaults", p.record(field{"default_configuration", text("Release")})},
			field{"variables", p.record(field{"host_arch", text(architecture())}, field{"target_arch", text(architecture())},
				field{"v8_enable_i18n_support", engine.Int(1)})}) // how programs ask whether Intl exists
	})
	p.set("argv", p.rt.StringArray(append([]string{executable}, p.rt.Options.Args...)))
	p.set("execArgv", p.rt.StringArray(p.rt.Options.ExecArgs))
	p.method("setSourceMapsEnabled", 1, func(call goja.FunctionCall) goja.Value {
		return p.rt.CallMethod(p.rt.Require("module/shared.js"), "setSourceMapsEnabled", call.Argument(0))
	})
	p.rt.SetAccessor(p.object, "sourceMapsEnabled", true, func(goja.FunctionCall) goja.Value {
		return p.rt.CallMethod(p.rt.Require("module/shared.js"), "getSourceMapsSupport").(*goja.Object).Get("enabled")
	}, nil)
	p.lazy("mainModule", func() goja.Value { return p.rt.Loader.MainModule() })
	p.set("argv0", text(os.Args[0]))
	p.set("execPath", text(executable))
	p.set("pid", engine.Int(os.Getpid()))
	p.rt.SetAccessor(p.object, "ppid", true, func(goja.FunctionCall) goja.Value { return engine.Int(os.Getppid()) }, nil)
}

func architecture() string {
	switch runtime.GOARCH {
	case "amd64":
		return "x64"
	case "386":
		return "ia32"
	}
	return runtime.GOARCH
}
