package loader

// Runs linked ES modules in ECMAScript's order.

import (
	"cmp"
	"slices"

	"github.com/dop251/goja"
)

// evaluation is a module's part in ECMAScript's algorithm for cyclic modules.
// That is Tarjan's: the modules of a cycle finish together, with its root.
type evaluation struct {
	failure         goja.Value // nil unless it threw
	index, lowIndex int
	cycleRoot       *esModule
	// asyncOrder is not 0 while it waits, for its own awaits or for pending dependencies.
	asyncOrder, pending int
	asyncParents        []*esModule
	waiters             []func(failure goja.Value)
	// importers are the import() calls that wait to link it.
	importers []func()
}

// evaluate runs a linked module and those that it needs. It calls done, at once
// if nothing has to wait, with nil or with what was thrown.
func (l *Loader) evaluate(m *esModule, done func(failure goja.Value)) {
	if m.status == linked {
		var stack []*esModule
		if failure := l.visit(m, &stack); failure != nil {
			for _, unfinished := range stack {
				unfinished.status, unfinished.failure, unfinished.cycleRoot = evaluated, failure, unfinished
			}
		}
	}
	if root := cmp.Or(m.cycleRoot, m); root.status == evaluatingAsync {
		root.waiters = append(root.waiters, done)
	} else {
		done(root.failure)
	}
}

func (l *Loader) visit(m *esModule, stack *[]*esModule) (failure goja.Value) {
	if m.status != linked {
		return m.failure
	}
	m.status, m.index, m.lowIndex = evaluating, len(*stack), len(*stack)
	*stack = append(*stack, m)
	for _, dependency := range m.dependencies {
		if failure := l.visit(dependency, stack); failure != nil {
			return failure
		}
		if dependency.status == evaluating {
			m.lowIndex = min(m.lowIndex, dependency.lowIndex)
		} else if dependency = dependency.cycleRoot; dependency.failure != nil {
			return dependency.failure
		}
		if dependency.asyncOrder != 0 {
			m.pending++
			dependency.asyncParents = append(dependency.asyncParents, m)
		}
	}
	if m.pending > 0 || m.awaits() {
		l.es.asyncCount++
		if m.asyncOrder = l.es.asyncCount; m.pending == 0 {
			l.executeAsync(m)
		}
	} else if failure := l.execute(m); failure != nil {
		return failure
	}
	if m.lowIndex == m.index {
		for _, member := range (*stack)[m.index:] {
			if member.status, member.cycleRoot = evaluated, m; member.asyncOrder != 0 {
				member.status = evaluatingAsync
			}
		}
		*stack = (*stack)[:m.index]
	}
	return nil
}

func (m *esModule) awaits() bool { return m.code != nil && m.code.IsAsync }

func (l *Loader) prepareToRun(m *esModule) {
	l.inlineFinalImports(m)
	if l.OnEvaluate != nil {
		l.OnEvaluate(m.url)
	}
}

func (l *Loader) execute(m *esModule) (failure goja.Value) {
	thrown := l.engine.Try(func() {
		if m.code == nil {
			m.facade.fill(m.facade.values)
			return
		}
		l.prepareToRun(m)
		l.engine.Resume(m.generator, nil, false)
	})
	if thrown == nil {
		return nil
	}
	if m.code != nil {
		l.explainMissingCommonJS(m, thrown.Value())
	}
	return thrown.Value()
}

func (l *Loader) executeAsync(m *esModule) {
	e := l.engine
	l.prepareToRun(m)
	finished := e.Func("", 0, func(goja.FunctionCall) goja.Value {
		l.asyncFinished(m)
		return nil
	})
	failed := e.Func("", 1, func(call goja.FunctionCall) goja.Value {
		l.explainMissingCommonJS(m, call.Argument(0))
		m.asyncFailed(call.Argument(0))
		return nil
	})
	e.CallMethod(objectAt(l.supportObject(), "modules"), "runAsync", m.generator, finished, failed)
}

func (l *Loader) asyncFinished(m *esModule) {
	if m.status == evaluated {
		return // it failed meanwhile, with its cycle
	}
	m.settle(nil)
	var ready []*esModule
	m.gatherReady(&ready)
	slices.SortFunc(ready, func(a, b *esModule) int { return a.asyncOrder - b.asyncOrder })
	for _, parent := range ready {
		if parent.status == evaluated {
			continue
		}
		if parent.awaits() {
			l.executeAsync(parent)
		} else if failure := l.execute(parent); failure != nil {
			parent.asyncFailed(failure)
		} else {
			parent.settle(nil)
		}
	}
}

// gatherReady lists the importers that were waiting for m alone.
func (m *esModule) gatherReady(ready *[]*esModule) {
	for _, parent := range m.asyncParents {
		if parent.pending == 0 || parent.cycleRoot.failure != nil {
			continue
		}
		if parent.pending--; parent.pending == 0 {
			if *ready = append(*ready, parent); !parent.awaits() {
				parent.gatherReady(ready)
			}
		}
	}
}

func (m *esModule) asyncFailed(failure goja.Value) {
	if m.status != evaluated {
		m.settle(failure)
		for _, parent := range m.asyncParents {
			parent.asyncFailed(failure)
		}
	}
}

func (m *esModule) settle(failure goja.Value) {
	m.status, m.failure, m.asyncOrder = evaluated, failure, 0
	for _, done := range m.waiters {
		done(failure)
	}
	m.waiters = nil
}
