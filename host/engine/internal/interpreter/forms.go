// What the interpreter knows of each of goja's instructions, by the name of its type.

package interpreter

import (
	"slices"
	"strings"
	"sync"

	"minijs/host/engine/internal/patch"
	"minijs/host/engine/internal/raw"
)

// A form describes the instructions of one type.
type form struct {
	// op is the start of their decoded form, and read completes it from one of them.
	op   op
	read func(d *decoder, o *op, instruction raw.Interface)
	// inputs counts the operands that they take off the stack, where the op can read them elsewhere.
	inputs int8
	role   role
	// makes says that they may make an object, a function or the call of an async one.
	makes bool
	// isPatch says that package patch put them over one of goja's.
	isPatch bool
	// isSeenThrough says that the patch changes nothing for the values that ops take on.
	isSeenThrough bool
}

// A role is what [Prepare] looks for.
type role uint8

const (
	_ role = iota
	moves
	holdsFunction
	holdsClass
	usesHome
	suspends
	catches
)

func unary(code opcode, set flags) form {
	return form{op: op{code: code, flags: set, left: last, result: last}, inputs: 1}
}

func binary(code opcode, set flags) form {
	first := place(fromTop, -2)
	return form{op: op{code: code, flags: set, grow: -1, left: first, right: last, result: first}, inputs: 2}
}

func load(read func(*decoder, *op, raw.Interface)) form {
	return form{op: op{code: opMove, grow: 1, result: pushed}, read: read, role: moves}
}

// store describes an instruction that copies the top of the stack, and takes pops values off it.
func store(read func(*decoder, *op, raw.Interface), set flags, pops int8) form {
	return form{op: op{code: opMove, flags: set, grow: -pops, left: last}, read: read, inputs: pops, role: moves}
}

func branch(set flags) form {
	taken := form{op: op{code: opTest, flags: set | branches, grow: -1, left: last}, read: readNumber}
	if set&keeps == 0 {
		taken.inputs = 1
	}
	return taken
}

// unlessMissing describes the branch of a default value or, if loose, of ??.
func unlessMissing(set flags) form {
	taken := branch(falsy | set)
	taken.op.code, taken.op.right = opEqual, place(fromConstants, 0)
	return taken
}

// assignment describes an instruction that takes an object, perhaps a key, and a value.
func assignment(code opcode, set flags, inputs int8) form {
	f := form{op: op{code: code, flags: set, grow: -inputs, left: place(fromTop, -int(inputs)), right: last}, inputs: inputs}
	if code == opSetElement {
		f.op.right, f.op.n = place(fromTop, -2), int32(last)
	}
	if set&(keeps|loose) != 0 {
		f.op.grow++
	}
	return f
}

func (f form) reading(read func(*decoder, *op, raw.Interface)) form {
	f.read = read
	return f
}

// describe has the forms by name. Several names that share one are divided by spaces.
func describe() map[string]form {
	definition := assignment(opSet, loose, 2).reading(readName)
	definition.inputs = 1 // the object stays on the stack
	method := unary(opGet, keeps).reading(readName)
	method.op.grow, method.op.result = 1, pushed
	return map[string]form{
		"loadVal": load(readConstant), "_loadUndef": load(readUndefined), "_dup": load(readTop), "dupN": load(readBelowTop),
		"loadStack loadStackLex": load(readLocal), "loadStack1 loadStack1Lex": load(readLocalAfterThis),
		"_loadCallee":   {op: op{code: opMove, grow: 1}, read: readCallee},
		"loadThisStack": load(readThis), "loadStash loadStashLex loadThisStash": load(readScoped),

		"storeStack initStack": store(writeLocal, 0, 0), "storeStackP initStackP": store(writeLocal, 0, 1),
		"storeStackLex": store(writeLocal, guarded, 0), "storeStackLexP": store(writeLocal, guarded, 1),
		"storeStack1 initStack1": store(writeLocalAfterThis, 0, 0), "storeStack1P initStack1P": store(writeLocalAfterThis, 0, 1),
		"storeStack1Lex": store(writeLocalAfterThis, guarded, 0), "storeStack1LexP": store(writeLocalAfterThis, guarded, 1),
		"storeStash initStash": store(writeScoped, 0, 0), "storeStashP initStashP": store(writeScoped, 0, 1),
		"storeStashLex": store(writeScoped, guarded, 0), "storeStashLexP": store(writeScoped, guarded, 1),
		"rdupN": store(writeBelowTop, 0, 0),
		"_pop":  {op: op{code: opDrop, n: 1}, role: moves}, "_loadNil": {op: op{code: opClear, n: 1}},

		"jump": {op: op{code: opJump}, read: readNumber, role: moves},
		"jeqP": branch(truthy), "jneP": branch(falsy), "jeq": branch(truthy | keeps), "jne": branch(falsy | keeps),
		"jdefP": unlessMissing(0), "jdef": unlessMissing(keeps), "jcoalescP": unlessMissing(loose), "jcoalesc": unlessMissing(loose | keeps),
		"_not": unary(opTest, falsy), "_typeof": unary(opTypeof, 0),
		"_op_lt": binary(opCompare, less), "_op_lte": binary(opCompare, less|equal),
		"_op_gt": binary(opCompare, greater), "_op_gte": binary(opCompare, greater|equal),
		"_op_strict_eq": binary(opEqual, truthy), "_op_strict_neq": binary(opEqual, falsy),
		"_op_eq": binary(opEqual, truthy|loose), "_op_neq": binary(opEqual, falsy|loose),

		"_add add": binary(opAdd, 0), "_sub": binary(opSubtract, 0), "_mul": binary(opMultiply, 0),
		"_div": binary(opDivide, 0), "_mod": binary(opRemainder, 0),
		"_inc": unary(opAdd, 0).reading(readOne), "_dec": unary(opSubtract, 0).reading(readOne),
		"_neg": unary(opMultiply, 0).reading(readMinusOne), "_bnot": unary(opXor, 0).reading(readMinusOne),
		"_and": binary(opAnd, 0), "_or": binary(opOr, 0), "_xor": binary(opXor, 0),
		"_sal": binary(opShiftLeft, 0), "_sar": binary(opShiftRight, 0), "_shr": binary(opShiftUnsigned, 0),
		"_toNumber _plus":                  {op: op{code: opExpectInt, left: last}},
		"_checkObjectCoercible jopt joptc": {op: op{code: opExpectObject, left: last}},
		"_toPropertyKey":                   {op: op{code: opExpectText, left: last}},
		"_boxThis":                         {op: op{code: opExpectObject, left: receiver}},

		"getProp": unary(opGet, 0).reading(readName), "getPropCallee": method,
		"setProp setPropStrict":      assignment(opSet, keeps, 2).reading(readName),
		"setPropP setPropStrictP":    assignment(opSet, 0, 2).reading(readName),
		"putProp definePropKeyed":    definition,
		"_getElem _getKey":           binary(opGetElement, 0),
		"_setElem _setElemStrict":    assignment(opSetElement, keeps, 3),
		"_setElemP _setElemStrictP":  assignment(opSetElement, 0, 3),
		"loadDynamic loadDynamicRef": {op: op{code: opGlobal, grow: 1}, read: readName},
		"loadDynamicCallee":          {op: op{code: opGlobal, flags: keeps, grow: 2, result: place(fromTop, 1)}, read: readName},

		"call": {op: op{code: opCall}, read: readNumber, makes: true}, "_ret": {op: op{code: opReturn, left: last}, inputs: 1},
		"enterFunc": {read: readEntry}, "enterFuncStashless": {read: readScopelessEntry}, "enterFuncBody": {read: readBody},
		"enterBlock": {read: readBlock, role: moves}, "leaveBlock": {read: readBlockEnd}, "copyStash": {op: op{code: opCopyScope}},

		"_newObject": {op: op{code: opNewObject}, read: addHint, makes: true},
		"_new":       {op: op{code: opNew}, read: readConstruction, makes: true},
		"superCall":  {op: op{code: opSuper}, read: readConstruction, makes: true, role: usesHome},
		"newArray":   {op: op{code: opNewArray}, read: readNumber}, "_pushArrayItem": {op: op{code: opAppend}},
		"newFunc":      {op: op{code: opClosure}, read: keepInstruction, makes: true, role: holdsFunction},
		"newArrowFunc": {op: op{code: opClosure, flags: loose}, read: keepInstruction, makes: true, role: holdsFunction},

		"createArgsUnmapped": {op: op{code: opArguments}, read: readNumber}, "createArgsMapped": {op: op{code: opArguments, flags: loose}, read: readNumber},
		"_copySpread": {op: op{code: opSpread}},

		"_enumerate": {op: op{code: opEnumerate}}, "iterNext": {op: op{code: opNextValue}}, "_enumGet": {op: op{code: opLoopValue, grow: 1}},

		"newAsyncFunc newGeneratorFunc newMethod newAsyncMethod newGeneratorMethod newAsyncArrowFunc newStaticFieldInit": {role: holdsFunction},
		"newClass newDerivedClass": {role: holdsClass},
		"_loadSuper _superCallVariadic callEval callEvalStrict _callEvalVariadic _callEvalVariadicStrict": {role: usesHome},
		"yieldMarker":                   {read: readSuspension, role: suspends},
		"_asyncIterNext asyncIterClose": {role: suspends},
		"try":                           {role: catches},
	}
}

// seenThrough names the patches that the interpreter may pass by. Any other, such as a new fix, leaves its instruction to goja.
const seenThrough = "binary increment getElement setElement equality step newClosure enumerate enumerateProxies await checkCallee checkSuper"

var formsByName = sync.OnceValue(func() map[string]*form {
	byName := map[string]*form{}
	for names, described := range describe() {
		for name := range strings.FieldsSeq(names) {
			byName[name] = &described
		}
	}
	return byName
})

var knownForms = byKind[form]{learn: learnForm}

func formOf(instruction raw.Interface) *form { return knownForms.of(instruction) }

func learnForm(instruction raw.Interface) form {
	name := instruction.TypeName()
	if patch.Original(instruction) != instruction {
		isSeenThrough := slices.Contains(strings.Fields(seenThrough), name)
		return form{isPatch: true, isSeenThrough: isSeenThrough, makes: name == "newClosure" || name == "checkCallee" || name == "checkSuper"}
	}
	if described := formsByName()[name]; described != nil {
		return *described
	}
	return form{}
}

// plain returns the instruction whose work an op may do, and its form.
func plain(instruction raw.Interface) (raw.Interface, *form) {
	instruction = behindGate(instruction)
	for formOf(instruction).isSeenThrough {
		instruction = patch.Beneath(instruction)
	}
	return instruction, formOf(instruction)
}
