package wire

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestAClockThatDriftsIsFollowed(t *testing.T) {
	const greeting, roundTrip = 1 << 50, 20 * time.Millisecond
	for _, drift := range []time.Duration{-time.Hour, -time.Second, 0, time.Second, time.Hour} {
		clock := newAgentClock(greeting)
		truth := func(t time.Time) int64 { return greeting + (t.Sub(clock.greeted) + drift).Microseconds() }
		sent := clock.greeted.Add(24 * time.Hour)
		stamp := clock.Stamp(sent)
		clock.check(truth(sent.Add(roundTrip/2)), sent, sent.Add(roundTrip))

		deadline := sent.Add(time.Minute)
		assert.LessOrEqual(t, clock.AgentTime(deadline), truth(deadline), "drift %v: a step could act after its timeout", drift)
		assert.InDelta(t, truth(deadline), clock.AgentTime(deadline), float64(roundTrip.Microseconds()), "drift %v", drift)
		assert.Equal(t, stamp, clock.Stamp(sent))
	}
}
