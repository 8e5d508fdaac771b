package testcache

import "os"

// spoil pads the log, as Windows deletes no file that is open. Go takes one that does not end in a newline for cut short.
func spoil(log string) error {
	const beyondAnyLog = 64 << 20
	return os.Truncate(log, beyondAnyLog)
}
