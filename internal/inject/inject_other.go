//go:build !windows && (!linux || (!amd64 && !arm64))

package inject

import "context"

// Run makes the process perform the call.
func Run(context.Context, int, Call) error { return ErrUnsupported }

// Check says why the process cannot be entered, or could not open these files, as far as that shows without trying.
func Check(int, ...string) error { return ErrUnsupported }
