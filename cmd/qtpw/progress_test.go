package main

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestLongWorkSaysSoAndShortWorkDoesNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var said strings.Builder
		for _, length := range []time.Duration{time.Second, 7 * time.Second} {
			done := working(&said, "writing")
			time.Sleep(length) // on the test's own clock
			done()
		}
		assert.Equal(t, "qtpw: writing (3s)\nqtpw: writing (6s)\n", said.String())
	})
}
