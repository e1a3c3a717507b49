// Package modules lists the built-ins. Each lives in the folder of its name.
package modules

import (
	"minijs/host"
	"minijs/modules/assert"
	asynchooks "minijs/modules/async_hooks"
	"minijs/modules/buffer"
	childprocess "minijs/modules/child_process"
	"minijs/modules/cluster"
	"minijs/modules/console"
	"minijs/modules/crypto"
	"minijs/modules/dgram"
	diagnosticschannel "minijs/modules/diagnostics_channel"
	"minijs/modules/dns"
	"minijs/modules/domain"
	"minijs/modules/encoding"
	"minijs/modules/events"
	"minijs/modules/fetch"
	"minijs/modules/fs"
	"minijs/modules/http"
	"minijs/modules/http2"
	"minijs/modules/https"
	"minijs/modules/internal"
	"minijs/modules/internal/errors"
	"minijs/modules/internal/runtime"
	"minijs/modules/internal/validators"
	"minijs/modules/module"
	"minijs/modules/net"
	"minijs/modules/os"
	"minijs/modules/path"
	perfhooks "minijs/modules/perf_hooks"
	privatemembers "minijs/modules/private_members"
	"minijs/modules/process"
	"minijs/modules/punycode"
	"minijs/modules/querystring"
	"minijs/modules/readline"
	"minijs/modules/repl"
	"minijs/modules/stream"
	stringdecoder "minijs/modules/string_decoder"
	"minijs/modules/test"
	"minijs/modules/timers"
	"minijs/modules/tls"
	"minijs/modules/tty"
	"minijs/modules/unsupported"
	"minijs/modules/url"
	"minijs/modules/util"
	"minijs/modules/v8"
	"minijs/modules/vm"
	"minijs/modules/watch"
	"minijs/modules/webassembly"
	"minijs/modules/websocket"
	"minijs/modules/webstreams"
	workerthreads "minijs/modules/worker_threads"
	"minijs/modules/zlib"
)

// All returns the built-ins that make a Runtime behave like Node.
func All() []*host.Module {
	return []*host.Module{
		&errors.Module,
		&runtime.Module,
		&validators.Module,
		&util.Inspection,
		&internal.Module,
		&unsupported.Module,

		&assert.Module,
		&asynchooks.Module,
		&buffer.Module,
		&childprocess.Module,
		&cluster.Module,
		&console.Module,
		&crypto.Module,
		&dgram.Module,
		&diagnosticschannel.Module,
		&dns.Module,
		&domain.Module,
		&encoding.Module,
		&events.Module,
		&fetch.Module,
		&fs.Module,
		&http.Module,
		&http2.Module,
		&https.Module,
		&module.Module,
		&net.Module,
		&os.Module,
		&path.Module,
		&perfhooks.Module,
		&privatemembers.Module,
		&process.Module,
		&punycode.Module,
		&querystring.Module,
		&readline.Module,
		&repl.Module,
		&stream.Module,
		&stringdecoder.Module,
		&test.Module,
		&timers.Module,
		&tls.Module,
		&tty.Module,
		&url.Module,
		&util.Module,
		&v8.Module,
		&vm.Module,
		&watch.Module,
		&webassembly.Module,
		&websocket.Module,
		&webstreams.Module,
		&workerthreads.Module,
		&zlib.Module,
	}
}
