// Keys that EventTarget shares with other built-ins, apart so that using one does not load it.
module.exports = {
  // A target's Map of event type to { records }, a Set of its listeners.
  kListeners: Symbol('kEvents'),
  kMaxListeners: Symbol('events.maxEventTargetListeners'),
  // A method, called as (type, count) after a listener is added or removed.
  kListenersChanged: Symbol('kListenersChanged'),
  // An option: the listener runs even after stopImmediatePropagation().
  kUnstoppable: Symbol('kUnstoppable'),
};
