// Package precise has the elementary functions for which Go's last digit often
// differs from V8's. They work at double precision twice over and round once.
package precise

import "math"

// A pair is the unrounded sum of a number and a far smaller one.
type pair struct{ high, low float64 }

func exactSum(a, b float64) pair {
	sum := a + b
	fromB := sum - a
	return pair{sum, (a - (sum - fromB)) + (b - fromB)}
}

func exactProduct(a, b float64) pair {
	product := float64(a * b) // the conversion keeps the compiler from fusing it
	return pair{product, math.FMA(a, b, -product)}
}

func (p pair) add(q pair) pair {
	sum := exactSum(p.high, q.high)
	return exactSum(sum.high, sum.low+p.low+q.low)
}

func (p pair) neg() pair { return pair{-p.high, -p.low} }

func (p pair) mul(q pair) pair {
	product := exactProduct(p.high, q.high)
	return exactSum(product.high, product.low+p.high*q.low+p.low*q.high)
}

func (p pair) div(q pair) pair {
	first := p.high / q.high
	return exactSum(first, p.add(q.mul(pair{high: -first})).high/q.high)
}

func (p pair) scaled(by float64) pair { return pair{p.high * by, p.low * by} }

// series sums 1 + x/d(1) + x²/(d(1)d(2)) + ..., for a small x. The later terms need no pairs.
func series(x pair, terms int, divisor func(n float64) float64) pair {
	const exactTerms = 4
	tail := 1.0
	for n := terms; n > exactTerms; n-- {
		tail = 1 + tail*x.high/divisor(float64(n))
	}
	sum := pair{high: tail}
	for n := exactTerms; n > 0; n-- {
		sum = pair{high: 1}.add(sum.mul(x).div(pair{high: divisor(float64(n))}))
	}
	return sum
}
