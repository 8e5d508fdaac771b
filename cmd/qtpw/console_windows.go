package main

import "golang.org/x/sys/windows"

// A console takes escape sequences, with which codegen rewrites a step, only when it is asked to.
func init() {
	var mode uint32
	if windows.GetConsoleMode(windows.Stdout, &mode) == nil {
		_ = windows.SetConsoleMode(windows.Stdout, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) // Windows 10 and later agree
	}
}
