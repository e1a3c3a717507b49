package libuv

// A Handle is the part that every long-lived loop object shares. While it is
// both active and ref'd, it keeps its loop alive.
type Handle struct {
	loop                   *Loop
	active, unref, closing bool

	// release stops the object and frees what it holds. It runs once, in Close.
	release func()
	// finish, when set, runs in the close phase just before onClose.
	finish  func()
	onClose func()

	prev, next *Handle
}

func (h *Handle) init(l *Loop, release func()) {
	h.loop, h.release = l, release
	l.handles.add(h)
}

// Ref lets the handle keep the loop alive, as it does when new.
func (h *Handle) Ref() { h.set(h.active, false) }

// Unref lets the loop end even while the handle is active.
func (h *Handle) Unref() { h.set(h.active, true) }

// SetRef is Ref or Unref.
func (h *Handle) SetRef(ref bool) { h.set(h.active, !ref) }

// HasRef reports whether the handle is ref'd.
func (h *Handle) HasRef() bool { return !h.unref }

// Active reports whether the handle is waiting for something.
func (h *Handle) Active() bool { return h.active }

// Closing reports whether Close has been called.
func (h *Handle) Closing() bool { return h.closing }

// Close stops the handle now, and calls onClose, if not nil, in the next close
// phase. Later calls do nothing.
func (h *Handle) Close(onClose func()) {
	if h.closing {
		return
	}
	h.closing, h.onClose = true, onClose
	h.release()
	h.setActive(false)
	h.loop.closing = append(h.loop.closing, h)
}

func (h *Handle) setActive(active bool) { h.set(active, h.unref) }

func (h *Handle) set(active, unref bool) {
	if h.active && !h.unref {
		h.loop.activeHandles--
	}
	h.active, h.unref = active, unref
	if h.active && !h.unref {
		h.loop.activeHandles++
	}
}

// runClosing finishes handles newest first, as libuv does.
func (l *Loop) runClosing() {
	l.enter(PhaseClose)
	batch := l.closing
	l.closing = nil
	for i := len(batch) - 1; i >= 0; i-- {
		h := batch[i]
		l.handles.remove(h)
		if h.finish != nil {
			h.finish()
		}
		if h.onClose != nil {
			h.onClose()
		}
	}
}

// handleList links a loop's handles so that Loop.Close can find them all.
type handleList struct{ first *Handle }

func (list *handleList) add(h *Handle) {
	h.next = list.first
	if h.next != nil {
		h.next.prev = h
	}
	list.first = h
}

func (list *handleList) remove(h *Handle) {
	if h.prev != nil {
		h.prev.next = h.next
	} else {
		list.first = h.next
	}
	if h.next != nil {
		h.next.prev = h.prev
	}
	h.prev, h.next = nil, nil
}
