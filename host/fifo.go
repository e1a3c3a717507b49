package host

// A fifo is a queue in two slices that trade places, so it reuses its memory.
type fifo[T any] struct {
	front, back []T
	head        int
}

func (q *fifo[T]) len() int { return len(q.front) - q.head + len(q.back) }

func (q *fifo[T]) push(item T) { q.back = append(q.back, item) }

func (q *fifo[T]) pop() (item T) {
	if q.head == len(q.front) {
		q.front, q.back, q.head = q.back, q.front[:0], 0
	}
	item, q.front[q.head] = q.front[q.head], item
	q.head++
	return item
}
