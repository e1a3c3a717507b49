package workerthreads

// The table behind navigator.locks, which all of a program's threads share.

import (
	"cmp"
	"slices"
	"sync"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// A claim is a request for a lock, which may have been granted.
type claim struct {
	client       *lockClient
	id           int64
	order        int
	name         string
	shared, held bool
}

// A lockClient is one thread.
type lockClient struct {
	// news holds the ids of the claims granted since the thread last looked, negated for stolen ones.
	news []int64
	wake func()
}

type lockTable struct {
	mutex sync.Mutex
	// queues has, by name, the claims that are held and then those that wait.
	queues map[string][]*claim
	count  int
}

// add reports false when c would have to wait and may not.
func (t *lockTable) add(c *claim, mayWait, steals bool) bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	queue := t.queues[c.name]
	if !mayWait && len(queue) > 0 && (!c.shared || !queue[len(queue)-1].held || !queue[0].shared) {
		return false
	}
	t.count++
	c.order = t.count
	for steals && len(queue) > 0 && queue[0].held {
		queue[0].tell(-queue[0].id, c.client)
		queue = queue[1:]
	}
	if steals {
		t.update(c.name, append([]*claim{c}, queue...), c.client)
	} else {
		t.update(c.name, append(queue, c), c.client)
	}
	return true
}

func (t *lockTable) remove(client *lockClient, name string, id int64) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.update(name, slices.DeleteFunc(t.queues[name], func(c *claim) bool { return c.client == client && c.id == id }), client)
}

// leave drops all that a thread holds or waits for.
func (t *lockTable) leave(client *lockClient) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for name, queue := range t.queues {
		t.update(name, slices.DeleteFunc(queue, func(c *claim) bool { return c.client == client }), client)
	}
}

// update stores a queue, and grants the claims at its head that go together.
func (t *lockTable) update(name string, queue []*claim, actor *lockClient) {
	if t.queues == nil {
		t.queues = map[string][]*claim{}
	}
	if t.queues[name] = queue; len(queue) == 0 {
		delete(t.queues, name)
	}
	for at, c := range queue {
		if at > 0 && (!c.shared || !queue[0].shared) {
			break
		}
		if !c.held {
			c.held = true
			c.tell(c.id, actor)
		}
	}
}

// The thread that acts looks at its news anyway.
func (c *claim) tell(news int64, actor *lockClient) {
	if c.client.news = append(c.client.news, news); c.client != actor {
		c.client.wake()
	}
}

func (t *lockTable) takeNews(client *lockClient) (news []int64) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	news, client.news = client.news, nil
	return news
}

// snapshot lists one thread's claims, which is all that Node's query() shows.
func (t *lockTable) snapshot(client *lockClient) (claims []claim) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for _, queue := range t.queues {
		for _, c := range queue {
			if c.client == client {
				claims = append(claims, *c)
			}
		}
	}
	slices.SortFunc(claims, func(a, b claim) int { return cmp.Compare(a.order, b.order) })
	return claims
}

// newLockClient returns an object with the table's methods, and a port that gets a message when there is news.
func (r *realm) newLockClient() *goja.Object {
	rt, table, inbox, object := r.rt, &r.family.locks, new(channel).join(), r.rt.VM.NewObject()
	nudge := r.serialize(goja.Null(), rt.Array())
	nudge.manyReaders = true
	client := &lockClient{wake: func() { inbox.put(nudge) }}
	rt.OnClose(func() { table.leave(client) })
	engine.Set(object, "port", r.newPort(inbox).handle)
	// add(name, id, isShared, mayWait, steals)
	rt.SetFunc(object, "add", 5, func(call goja.FunctionCall) goja.Value {
		c := &claim{client: client, name: call.Argument(0).String(), id: call.Argument(1).ToInteger(), shared: call.Argument(2).ToBoolean()}
		return engine.Bool(table.add(c, call.Argument(3).ToBoolean(), call.Argument(4).ToBoolean()))
	})
	// remove(name, id)
	rt.SetFunc(object, "remove", 2, func(call goja.FunctionCall) goja.Value {
		table.remove(client, call.Argument(0).String(), call.Argument(1).ToInteger())
		return nil
	})
	rt.SetFunc(object, "takeNews", 0, func(goja.FunctionCall) goja.Value {
		var news []goja.Value
		for _, id := range table.takeNews(client) {
			news = append(news, engine.Int(id))
		}
		return rt.Array(news...)
	})
	// snapshot() lists [name, isShared, isHeld].
	rt.SetFunc(object, "snapshot", 0, func(goja.FunctionCall) goja.Value {
		var rows []goja.Value
		for _, c := range table.snapshot(client) {
			rows = append(rows, rt.Array(engine.String(c.name), engine.Bool(c.shared), engine.Bool(c.held)))
		}
		return rt.Array(rows...)
	})
	return object
}
