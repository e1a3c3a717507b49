// Package explore runs a script under the different timings that Node could
// give it, to learn whether the order of its output is guaranteed.
//
// A [Director] runs inside the script's process. It owns the clock and the
// pool, and meets a choice wherever timing could go several ways. A [Schedule]
// says how to choose. [Search] starts one process per Schedule.
package explore

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// tokenVersion changes whenever a token would come to mean another run.
const tokenVersion = "v1"

// A Schedule lists the choices that depart from their first option, in order.
type Schedule []departure

type departure struct {
	choice position
	option int
}

// A position numbers a choice. Waits longer than slowestQuickJob are counted apart, from 1
// after each other choice, so that they do not change what a stored token means.
type position struct{ Number, Wait int }

func (p position) before(other position) bool {
	return p.Number < other.Number || p.Number == other.Number && p.Wait != 0 && (other.Wait == 0 || p.Wait < other.Wait)
}

// Token returns the schedule as --schedule takes it: "v1-0.1-4.2-5.w1".
func (s Schedule) Token() string {
	token := tokenVersion
	for _, d := range s {
		if d.choice.Wait == 0 {
			token += fmt.Sprintf("-%d.%d", d.choice.Number, d.option)
		} else {
			token += fmt.Sprintf("-%d.w%d", d.choice.Number, d.choice.Wait)
		}
	}
	return token
}

// ParseToken is the inverse of Token.
func ParseToken(token string) (Schedule, error) {
	malformed := fmt.Errorf("takes a token that --explore printed, or --find-races, such as %s-0.1, not %q", tokenVersion, token)
	parts := strings.Split(token, "-")
	if number, err := strconv.Atoi(strings.TrimPrefix(parts[0], "v")); err == nil && parts[0] != tokenVersion && parts[0][0] == 'v' {
		return nil, fmt.Errorf("has a token of version %d, and this minijs knows only %s and v2", number, tokenVersion)
	}
	schedule, previous := Schedule{}, position{Number: -1}
	for _, part := range parts[1:] {
		var d departure
		if _, err := fmt.Sscanf(part, "%d.w%d", &d.choice.Number, &d.choice.Wait); err == nil && d.choice.Wait > 0 {
			d.option = 1
		} else {
			_, _ = fmt.Sscanf(part, "%d.%d", &d.choice.Number, &d.option)
		}
		if !previous.before(d.choice) || d.option < 1 {
			return nil, malformed
		}
		schedule, previous = append(schedule, d), d.choice
	}
	if schedule.Token() != token {
		return nil, malformed
	}
	return schedule, nil
}

// branch follows s up to a choice, and there takes option.
func (s Schedule) branch(choice position, option int) Schedule {
	branch := slices.DeleteFunc(slices.Clone(s), func(d departure) bool { return !d.choice.before(choice) })
	if option == 0 {
		return branch
	}
	return append(branch, departure{choice, option})
}

// taken returns the option to which s departs at a choice, if it does.
func (s Schedule) taken(c *choice) Option {
	if at := slices.IndexFunc(s, func(d departure) bool { return d.choice == c.At && d.option < len(c.Options) }); at >= 0 {
		return c.Options[s[at].option]
	}
	return Option{}
}
