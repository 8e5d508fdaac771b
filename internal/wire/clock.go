package wire

import "time"

// agentClock is what is known of an agent's clock. One on another machine starts elsewhere and drifts, and runs on
// while ours sleeps.
type agentClock struct {
	greeting int64     // what it showed in the greeting, in microseconds
	greeted  time.Time // when that was read
	lead     int64     // how far it has proved to be ahead of what the two suggest
}

func newAgentClock(greeting int64) agentClock {
	c := agentClock{greeting: greeting}
	// A loaded machine may keep a greeting waiting, and every deadline would come that much too soon.
	const latest = 10 * time.Second // a clock that differs by more is another machine's
	if late := monotonicClock() - greeting; 0 < late && late < latest.Microseconds() {
		c.lead = late
	}
	c.greeted = time.Now()
	return c
}

// OnAnotherMachine says that the agent's clock is not ours, however close the two are.
func (c *agentClock) OnAnotherMachine() { c.lead = 0 }

// Stamp converts a time to a number that no other time has, and that is the same whenever it is asked for.
func (c *agentClock) Stamp(t time.Time) int64 { return c.greeting + t.Sub(c.greeted).Microseconds() }

// AgentTime converts a time to the agent's clock. It errs on the early side.
func (c *agentClock) AgentTime(t time.Time) int64 { return c.Stamp(t) + c.lead }

// check sets the estimate anew if it cannot be true of a reading that the agent took between two times.
func (c *agentClock) check(reading int64, sent, received time.Time) {
	if reading < c.AgentTime(sent) || c.AgentTime(received) < reading {
		c.lead = reading - c.Stamp(received)
	}
}
