package timing

// A thread's Director: its setting up, its clock and its random numbers.

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"minijs/host"
	"minijs/host/engine"
	"minijs/libuv"
)

const (
	// readCost passes at each look at the clock, so that busy waits end.
	readCost = 2 * time.Microsecond
	// pollCost passes in each poll, or a chain of immediates would stop time.
	pollCost = 20 * time.Microsecond
	// timeSlice is how long a callback may be busy before the pool and other threads get a turn.
	timeSlice = time.Millisecond

	settingsVariable = "MINIJS_TIMING"
)

// A Watch says in which code a run notes the uses of variables and properties.
type Watch int

// Each is slower than the one before.
const (
	WatchNothing Watch = iota
	WatchOwnCode
	WatchPackages
)

// Settings reach a run, and from there its children, through the environment.
type Settings struct {
	Token string
	// Folder, when set, is where to leave the Record.
	Folder string `json:",omitempty"`
	Watch  Watch  `json:",omitempty"`
	// Mark is a step at which the trace gets Remark as a warning.
	Mark   Name   `json:",omitempty"`
	Remark string `json:",omitempty"`

	// The rest is for children: the conductor's address, their own name, the step that started them, and the date at time 0.
	Socket string `json:",omitempty"`
	Name   Name   `json:",omitempty"`
	Parent Name   `json:",omitempty"`
	Epoch  int64  `json:",omitempty"`
	Child  bool   `json:",omitempty"`
}

// Variable returns the settings as an entry of the environment.
func (s Settings) Variable() string {
	encoded, _ := json.Marshal(s)
	return settingsVariable + "=" + string(encoded)
}

// TakeSettings returns the settings that this process was given, and hides them from its script.
func TakeSettings() (s Settings, given bool) {
	text := os.Getenv(settingsVariable)
	_ = os.Unsetenv(settingsVariable)
	return s, text != "" && json.Unmarshal([]byte(text), &s) == nil
}

// A Director makes one thread follow a Schedule.
type Director struct {
	settings Settings
	plan     *plan
	// name is the thread's, and 0 for the program's first.
	name     Name
	rt       *host.Runtime
	now      time.Duration
	recorder *recorder

	// A Director either leads the turns, or has a line to the one that does.
	conductor *conductor
	link      *link
	news      status
	stopped   atomic.Bool
	turnBegan time.Duration
	isWaiting bool

	counts  map[Name]int
	lines   map[engine.Site]*line
	sources map[string]*source

	stepper
	pool      pool
	sockets   sockets
	datagrams datagrams
	children  map[*libuv.Process]*child
	uses      uses
	// process is what the threads of one process share.
	process *process
}

type process struct {
	// latest is the last step of any thread, which is what a message most likely comes from.
	latest atomic.Uint64
	// fileTimes holds a *fileTime for each path.
	fileTimes sync.Map
}

// New makes the Director of a process's main thread.
func New(settings Settings) (*Director, error) {
	schedule, err := ParseToken(settings.Token)
	if err != nil {
		return nil, err
	}
	if settings.Socket == "" {
		settings.Epoch = time.Now().UnixMilli()
	}
	d := newDirector(settings, schedule, &process{})
	if d.recorder, err = newRecorder(settings.Folder); err != nil {
		return nil, err
	}
	if settings.Socket != "" {
		d.link = dial(settings.Socket, d.name) // nil for a child that has outlived the run
	}
	return d, nil
}

func newDirector(settings Settings, schedule Schedule, shared *process) *Director {
	return &Director{
		settings: settings, plan: newPlan(schedule), name: settings.Name, process: shared,
		counts: map[Name]int{}, lines: map[engine.Site]*line{}, sources: map[string]*source{},
		stepper:   stepper{tasks: map[uint64]*task{}, step: settings.Parent, stepOrigin: origin{lineage: settings.Name}},
		sockets:   sockets{streams: map[*libuv.Stream]*stream{}, unaccepted: map[string][]*stream{}, listening: map[string]bool{}},
		datagrams: datagrams{map[*libuv.UDP]origin{}, map[string]origin{}, map[*libuv.Datagram]*delivery{}},
		children:  map[*libuv.Process]*child{},
	}
}

// ForWorker implements [host.Director].
func (d *Director) ForWorker() host.Director {
	made, settings := d.here("worker"), d.settings
	settings.Socket, settings.Name, settings.Parent = d.socket(), d.next(made.lineage, "worker"), d.step
	worker := newDirector(settings, d.plan.schedule, d.process)
	worker.now, worker.stepOrigin.Place, worker.stepOrigin.step = d.now, made.Place, d.step
	return worker
}

// Go implements [host.Director]. The thread's turns end only once its parent can know that it has.
func (d *Director) Go(thread func()) {
	d.recorder, _ = newRecorder(d.settings.Folder) // where its parent has made one
	d.link = dial(d.settings.Socket, d.name)
	go func() {
		defer d.leave()
		thread()
	}()
}

// Attach implements [host.Director].
func (d *Director) Attach(rt *host.Runtime) {
	d.rt = rt
	rt.Loop.Pool, rt.Loop.Seam = d, seam{d}
	rt.Loop.Hooks = rt.Loop.Hooks.And(&libuv.Hooks{Phase: func(libuv.Phase) { d.delivering = false }})
	rt.VM.SetTimeSource(d.Date)
	random := RandomSource(d.plan.departures[key{effect: Random}].Amount, d.name)
	rt.VM.SetRandSource(func() float64 {
		d.noteRandom()
		return random.Float64()
	})
	rt.SetSleep(d.sleep)
	d.watchMemory()
	if d.name != 0 {
		thread := &Thread{Name: d.name, Worker: rt.Options.ThreadID, Child: d.settings.Child}
		if len(rt.Options.Args) > 0 {
			thread.Script = rt.Options.Args[0]
		}
		d.recorder.add(entry{Thread: thread})
	}
	if d.link != nil {
		d.awaitTurn()
	}
}

// RandomSource returns what a thread's Math.random draws from.
func RandomSource(seed int, thread Name) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(seed), uint64(thread)))
}

// Now implements [libuv.Clock].
func (d *Director) Now() time.Duration {
	if d.now += readCost; d.now-d.turnBegan > timeSlice && len(d.running) > 0 && !d.isWaiting {
		d.sleep(0, func() bool { return true })
	}
	return d.now
}

// Date implements [host.Director].
func (d *Director) Date() time.Time { return d.dateAt(d.Now()) }

func (d *Director) dateAt(now time.Duration) time.Time {
	return time.UnixMilli(d.settings.Epoch).Add(now)
}

// Close ends the main thread's part. It returns the departures that found nothing to apply to.
func (d *Director) Close() (unfit Schedule) {
	d.recorder.close()
	if d.conductor != nil {
		d.conductor.close()
	}
	if d.name != 0 {
		return nil
	}
	return d.plan.unfit()
}

// giveUp ends a run that would never end.
func (d *Director) giveUp(reason string) {
	for _, resource := range d.rt.Resources(true) {
		if resource.Detail != nil && resource.Detail() != "" {
			reason += fmt.Sprintf("\n  still open: %s %s", resource.Type, resource.Detail())
		}
	}
	d.recorder.send(entry{Hang: reason})
	fmt.Fprintln(os.Stderr, "minijs: the program hangs:", reason)
	d.rt.StopWith(1, "it hung")
}
