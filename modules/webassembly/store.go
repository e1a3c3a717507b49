package webassembly

// This file chooses between wazero's compiler and its interpreter, and runs modules on them.

import (
	"context"
	"errors"
	"runtime"
	"strings"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
	"github.com/tetratelabs/wazero/sys"
	"golang.org/x/sys/cpu"

	"minijs/host/engine"
	"minijs/host/shortcuts"
)

const (
	// largestCompiled is the size above which making machine code would hold up start-up for seconds.
	largestCompiled = 1 << 20

	features = api.CoreFeaturesV2 | experimental.CoreFeaturesTailCall | experimental.CoreFeaturesExtendedConst
)

// A store holds the instances that may pass references to functions among
// themselves. They are collected together.
type store struct {
	*realm
	wazero wazero.Runtime
	// isNative says that its code is compiled.
	isNative bool
	// unindexed are the instances whose functions are not yet in byKey.
	unindexed []*instance
	byKey     map[functionKey]functionPlace
	// adopted holds references to the functions of other stores.
	adopted map[*function]uintptr
}

// canCompile says that wazero has a compiler for this machine.
var canCompile = runtime.GOARCH == "arm64" || cpu.X86.HasSSE41

func isWorthCompiling(size int) bool {
	return canCompile && (shortcuts.Eager() || shortcuts.On() && size <= largestCompiled)
}

func (r *realm) newStore(isNative bool, code wazero.CompilationCache) *store {
	config := wazero.NewRuntimeConfigInterpreter()
	if isNative {
		config = wazero.NewRuntimeConfigCompiler()
	}
	// In a worker, each turn of a loop returns to Go, for terminate() and the collector to act.
	config = config.WithCoreFeatures(features).WithCompilationCache(code).WithCloseOnContextDone(r.rt.Options.ThreadID != 0)
	return &store{
		realm: r, wazero: wazero.NewRuntimeWithConfig(context.Background(), config), isNative: isNative,
		byKey: map[functionKey]functionPlace{}, adopted: map[*function]uintptr{},
	}
}

func (s *store) compile(binary []byte) wazero.CompiledModule {
	code, err := s.wazero.CompileModule(experimental.WithCompilationWorkers(context.Background(), runtime.GOMAXPROCS(0)), binary)
	s.check(err, "CompileError")
	return code
}

// start instantiates a binary. into, if not nil, backs its memory. errorClass is what a failure throws.
func (s *store) start(binary []byte, imports map[string]api.Module, into *memory, errorClass string) api.Module {
	ctx := experimental.WithImportResolver(s.callContext(), func(name string) api.Module { return imports[name] })
	if into != nil {
		ctx = experimental.WithMemoryAllocator(ctx, into)
	}
	module, err := s.wazero.InstantiateModule(ctx, s.compile(binary), wazero.NewModuleConfig().WithName("").WithStartFunctions())
	s.check(err, errorClass)
	return module
}

// untilInterrupted is a context that ends when the Runtime is stopped.
type untilInterrupted struct {
	context.Context //nolint:containedctx // it is one
	interrupted     <-chan struct{}
}

func (c untilInterrupted) Done() <-chan struct{} { return c.interrupted }

func (c untilInterrupted) Err() error {
	select {
	case <-c.interrupted:
		return context.Canceled
	default:
		return nil
	}
}

func (r *realm) callContext() context.Context {
	if r.rt.Options.ThreadID == 0 {
		return context.Background()
	}
	return untilInterrupted{context.Background(), r.rt.Interrupted()}
}

// trapWording has V8's words for wazero's.
var trapWording = map[string]string{
	"out of bounds memory access":   "memory access out of bounds",
	"integer divide by zero":        "divide by zero",
	"invalid conversion to integer": "float unrepresentable in integer range",
	"indirect call type mismatch":   "null function or function signature mismatch",
}

func (r *realm) check(err error, class string) {
	if thrown := r.thrown; thrown != nil {
		r.thrown = nil
		panic(thrown)
	}
	if err == nil {
		return
	}
	if _, isStopped := errors.AsType[*sys.ExitError](err); isStopped {
		r.rt.Halt()
	}
	message, _, _ := strings.Cut(err.Error(), "\n")
	if _, trap, isTrap := strings.Cut(message, "wasm error: "); isTrap {
		message = trap
	}
	if strings.HasSuffix(message, "stack overflow") {
		panic(r.rt.NewError(engine.RangeError, "Maximum call stack size exceeded"))
	}
	if worded, ok := trapWording[message]; ok {
		message = worded
	}
	panic(r.newError(class, message))
}
