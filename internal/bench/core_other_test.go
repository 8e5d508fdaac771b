//go:build !linux

package bench

import "testing"

func onOneCore(*testing.B) (release func()) { return func() {} }
