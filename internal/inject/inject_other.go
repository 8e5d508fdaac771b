//go:build !linux || !amd64

package inject

import "context"

// Run makes the process perform the call.
func Run(context.Context, int, Call) error { return ErrUnsupported }

// Check says why the process cannot be entered, as far as that shows without trying.
func Check(int) error { return ErrUnsupported }
